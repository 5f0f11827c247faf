"""Which documents, and which of their sentences, are copies of each other."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from difflib import SequenceMatcher

from rapidfuzz.distance import Indel

from ...model.corpus import Document, Sentence
from ...model.letters import letters

_ALIKE = 0.8
"""The share of their letters that two copies of a sentence have in common, at least."""


def title(document: Document) -> str:
    """Return what follows `#begin document`. The document's name has the file's before it."""
    return str(document.details.get("written") or "")


def has_words(sentences: Sequence[Sentence]) -> bool:
    return any(sentence.text.strip("_ ") for sentence in sentences)


def all_letters(sentences: Sequence[Sentence]) -> str:
    return "".join(letters(sentence.text) for sentence in sentences)


def _text(document: Document) -> str:
    return all_letters(document.sentences) if has_words(document.sentences) else ""


_IDENTIFIERS: tuple[Callable[[Document], str], ...] = (
    title,
    lambda document: document.name,
    _text,
    lambda document: "" if title(document) else document.name.rpartition("/")[2],
)


def documents(ours: dict[int, Document], theirs: dict[int, Document]) -> dict[int, int]:
    """Pair documents by the first of `_IDENTIFIERS` that exactly one of each side has."""
    pairs: dict[int, int] = {}
    for identify in _IDENTIFIERS:
        left = _identified(ours, identify, paired=pairs.keys())
        right = _identified(theirs, identify, paired=set(pairs.values()))
        for identifier, number in left.items():
            if identifier in right:
                pairs[number] = right[identifier]
    return pairs


def _identified(
    documents: dict[int, Document], identify: Callable[[Document], str], paired: Container[int]
) -> dict[str, int]:
    """Return the unpaired documents that have an identifier to themselves, by that identifier."""
    numbers = defaultdict(list)
    for number, document in documents.items():
        if number not in paired:
            numbers[identify(document)].append(number)
    return {
        identifier: own[0] for identifier, own in numbers.items() if identifier and len(own) == 1
    }


def alike(ours: str, theirs: str) -> bool:
    """Whether these are the letters of two copies of one sentence."""
    return Indel.normalized_similarity(ours, theirs) >= _ALIKE


def sentences(ours: Sequence[Sentence], theirs: Sequence[Sentence]) -> list[tuple[slice, slice]]:
    """Pair single sentences, or runs that are the same text divided differently."""
    left = [letters(sentence.text) for sentence in ours]
    right = [letters(sentence.text) for sentence in theirs]
    if left == right:
        return [_single(n, n) for n in range(len(left))]
    pairs: list[tuple[slice, slice]] = []
    for kind, i, end, j, stop in SequenceMatcher(None, left, right, autojunk=False).get_opcodes():
        if kind == "equal":
            pairs += map(_single, range(i, end), range(j, stop))
        elif kind == "replace" and "".join(left[i:end]) == "".join(right[j:stop]):
            pairs.append((slice(i, end), slice(j, stop)))
        elif kind == "replace":
            pairs += _edited(left, range(i, end), right, range(j, stop))
    return pairs


def _edited(
    ours: Sequence[str], left: range, theirs: Sequence[str], right: range
) -> Iterator[tuple[slice, slice]]:
    """Pair each sentence in `left` with the next one in `right` that is alike."""
    for i in left:
        # Looking further would make two unrelated texts cost the product of their lengths.
        j = next((j for j in right[:20] if alike(ours[i], theirs[j])), None)
        if j is not None:
            yield _single(i, j)
            right = range(j + 1, right.stop)


def _single(i: int, j: int) -> tuple[slice, slice]:
    return slice(i, i + 1), slice(j, j + 1)


def positions(
    ours: Sequence[Sentence], theirs: Sequence[Sentence]
) -> list[tuple[slice, slice]] | None:
    """Pair sentences by token counts alone, as coreference scorers do, if the counts allow it."""
    left = [len(sentence.tokens) for sentence in ours]
    right = [len(sentence.tokens) for sentence in theirs]
    if left == right:
        return [_single(n, n) for n in range(len(left))]
    if sum(left) == sum(right) and not (has_words(ours) and has_words(theirs)):
        return [(slice(len(left)), slice(len(right)))]
    return None
