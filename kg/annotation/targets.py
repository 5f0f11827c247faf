"""Which predicates of the documents become a project's items."""

import logging
from collections.abc import Iterator, Sequence

from ..analysis.antecedents import implicit
from ..errors import SemrolesError
from ..model.corpus import Argument, Document, Extent, Instance, Sentence, Token
from ..readers.tagsets import part_of_speech
from .answers import ProjectPlan
from .database import Item
from .inventory import SenseInventory, plain

log = logging.getLogger("semroles")
_PARTICLE_RELATIONS = ("compound:prt", "svp", "prt")


def items(
    documents: Sequence[Document], inventory: SenseInventory, scheme: str, plan: ProjectPlan
) -> list[Item]:
    """Return the items, in the order of the text.

    They are a document's own predicates, or else its words that the lexicon has. A document in
    another scheme loses its instances, which become items without senses and labels.
    """
    finder = _TargetWords(inventory, plan, _parts_of_speech(documents, plan))
    result: list[Item] = []
    relabelled = 0
    for number, document in enumerate(documents):
        starts: Sequence[tuple[int | None, Instance]]
        if not document.instances:
            starts = [(None, word) for word in finder.words(document)]
        elif document.scheme == scheme:
            starts = finder.instances(document)
        else:
            starts = [(None, _bare(instance)) for _, instance in finder.instances(document)]
            document.instances = []
            relabelled += 1
        for place, start in sorted(starts, key=_in_text_order):
            result.append(Item(len(result) + 1, number, place, start, {}))
    if relabelled:
        message = "%d documents are in another scheme: their spans are kept, but not their labels"
        log.warning(message, relabelled)
    if not result:
        raise SemrolesError("nothing to annotate: no word of the text is such a predicate")
    missing = set(map(plain, plan.lemmas)) - {plain(item.start.lemma) for item in result}
    if missing:
        log.warning("not found in the text: %s", ", ".join(sorted(missing)))
    return result


def _in_text_order(start: tuple[int | None, Instance]) -> tuple[object, ...]:
    _, instance = start
    return instance.extent.sentence, instance.extent.spans


def _parts_of_speech(documents: Sequence[Document], plan: ProjectPlan) -> set[str]:
    """Return those that are wanted; none if any will do."""
    if plan.parts_of_speech or plan.lemmas:
        return set(plan.parts_of_speech)
    instances = [instance for document in documents for instance in document.instances]
    if not instances:
        return {"noun" if plan.task == "implicit" else "verb"}
    if plan.task == "implicit":
        return {instance.pos for instance in instances if implicit(instance)}
    return set()


def _bare(instance: Instance) -> Instance:
    """Return an instance with its spans, but without its sense and labels."""
    arguments = [Argument("", 0, extent=each.extent) for each in instance.arguments if each.extent]
    return Instance(instance.extent, 0, instance.lemma, instance.pos, arguments=arguments)


class _TargetWords:
    def __init__(
        self, inventory: SenseInventory, plan: ProjectPlan, parts_of_speech: set[str]
    ) -> None:
        self._inventory, self._task, self._kinds = inventory, plan.task, parts_of_speech
        self._lemmas = set(map(plain, plan.lemmas))

    def instances(self, document: Document) -> list[tuple[int, Instance]]:
        """Return the corpus's own predicates that are to be annotated, each with its index."""
        numbered = enumerate(document.instances)
        return [
            (index, instance) for index, instance in numbered if self._wants(document, instance)
        ]

    def _wants(self, document: Document, instance: Instance) -> bool:
        """Whether a corpus's own predicate is to be annotated."""
        if self._lemmas and plain(lemma_of(document, instance)) not in self._lemmas:
            return False
        if self._kinds and instance.pos not in self._kinds:
            return False
        if self._task == "roles" or implicit(instance) or not instance.sense:
            return True
        expressed = {argument.label for argument in instance.arguments}
        return any(role.name not in expressed for role in self._inventory.core(instance.sense))

    def words(self, document: Document) -> Iterator[Instance]:
        for index, sentence in enumerate(document.sentences):
            for number, token in enumerate(sentence.tokens):
                span = (token.start, token.end)
                extent, lemma = Extent(index, (span,)), token.lemma or sentence.text[slice(*span)]
                for particle, is_separated in _particles(sentence, number):
                    word = sentence.text[particle.start : particle.end]
                    joined = self._inventory.joined(lemma, [word], document.language)
                    if joined and (is_separated or " " in joined):
                        spans = tuple(sorted([span, (particle.start, particle.end)]))
                        extent, lemma = Extent(index, spans, span), joined
                        break
                pos = self._part_of_speech(lemma, token, document.language)
                if pos is not None:
                    yield Instance(extent, 0, lemma, pos)

    def _part_of_speech(self, lemma: str, token: Token, language: str) -> str | None:
        """Return a word's part of speech if the word is wanted: the tag's, else the lexicon's."""
        if self._lemmas and plain(lemma) not in self._lemmas:
            return None
        kinds = {reading.pos for reading in self._inventory.readings(lemma, language)}
        if self._lemmas and not kinds:  # asked for by name, though the lexicon lacks it
            kinds = {part_of_speech(token.pos)}
        if token.pos:
            kinds &= {part_of_speech(token.pos)}
        if self._kinds:
            kinds &= self._kinds
        return max(kinds, default=None)


def lemma_of(document: Document, instance: Instance) -> str:
    """Return a predicate's lemma; its words, in a corpus that has no lemmas."""
    return instance.lemma or document.words(instance.extent)


def _particles(sentence: Sentence, verb: int) -> Iterator[tuple[Token, bool]]:
    """Yield what may be a word's particle, and whether it can be a separated prefix.

    Without a parse, that is the next word (gave up), or the last of the clause (gibt ... auf).
    """
    tokens = sentence.tokens
    if tokens[verb].head is not None:
        for token in tokens:
            if token.head == verb + 1 and token.relation.lower() in _PARTICLE_RELATIONS:
                yield token, True
        return
    rest = []
    for token in tokens[verb + 1 :]:
        if sentence.text[token.start : token.end] in ",.;:!?":
            break
        rest.append(token)
    if rest:
        yield rest[0], False
        yield rest[-1], True
