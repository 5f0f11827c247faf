"""What the readers of FrameNet, SALSA, WebAnno and SemEval annotation have in common."""

from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from ..corpus import Entity, Extent, Mention, Sentence, Token
from ..model import Problem, Span
from .file import File


def stem(file: File) -> str:
    return PurePosixPath(file.name).stem


def language(file: File, implied: str, problems: list[Problem]) -> str:
    """The language of a file that states none. `implied` is what its labels make certain."""
    if known := file.folder.language or implied:
        return known
    message = "the file does not state its language, and its labels do not show it"
    problems.append(Problem("unknown-language", message, 1))
    return "und"


def spaced_sentence(words: Iterable[tuple[str, str, str]], line: int) -> Sentence:
    """A sentence from the form, lemma and tag of each word, with single spaces between them."""
    forms, tokens, start = [], [], 0
    for form, lemma, tag in words:
        forms.append(form)
        tokens.append(Token(start, start + len(form), lemma, tag))
        start += len(form) + 1
    return Sentence(" ".join(forms), line, tokens)


def joined(spans: Iterable[Span], text: str) -> tuple[Span, ...]:
    """The spans in order, those with no letter or digit between them as one."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and not any(map(str.isalnum, text[result[-1][1] : start])):
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return tuple(result)


class Entities:
    """A document's coreference chains. Add them all before asking for an antecedent."""

    def __init__(self) -> None:
        self._chain_of: dict[tuple[int, tuple[Span, ...]], Entity] = {}
        self._by_name: dict[str, Entity] = {}
        self._made = 0

    def add(self, mentions: Sequence[Mention]) -> None:
        """Say that these mentions corefer. Chains that share a mention become one."""
        chain, *others = [self._entity(mention) for mention in mentions]
        for other in others:
            if other is not chain and other.name in self._by_name:
                del self._by_name[other.name]
                chain.mentions += other.mentions
                for mention in other.mentions:
                    self._chain_of[_place(mention.extent)] = chain

    def antecedent(self, mention: Mention) -> str:
        """The name of the mention's chain, or of a new entity if it is in none."""
        return self._entity(mention).name

    def all(self) -> list[Entity]:
        for entity in self._by_name.values():
            entity.mentions.sort(key=lambda mention: _place(mention.extent))
        return list(self._by_name.values())

    def _entity(self, mention: Mention) -> Entity:
        place = _place(mention.extent)
        if place not in self._chain_of:
            self._made += 1
            entity = Entity(f"entity{self._made}", [mention])
            self._chain_of[place] = self._by_name[entity.name] = entity
        return self._chain_of[place]


def _place(extent: Extent) -> tuple[int, tuple[Span, ...]]:
    return extent.sentence, extent.spans
