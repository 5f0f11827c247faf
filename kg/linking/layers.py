"""Where two layers annotate one sentence: annotators' copies, and links attested by both."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from ..model import ids
from ..model.corpus import CURATOR
from ..model.families import RI
from ..model.letters import align, letters
from ..model.records import Span
from .index import PredicateIndex
from .mappings import Claim, Mappings
from .outline import Anchor, DocumentOutline, SentenceOutline, Statement

MIN_COUNT = 2
MIN_SHARE = 0.25
"""An attested link is in default answers if it was seen this often, and in this share of the
aligned occurrences of one of its ends."""


class _Located(NamedTuple):
    document: DocumentOutline
    sentence: SentenceOutline


class _LabelledWords(NamedTuple):
    """A sense or a role, with the letters of its words and of their head."""

    id: str
    words: set[int]
    head: set[int]


class _Proposition(NamedTuple):
    predicate: _LabelledWords
    arguments: list[_LabelledWords]


def is_frequent(count: int, out_of: int) -> bool:
    return count >= MIN_COUNT and count >= MIN_SHARE * out_of


def copies(documents: Iterable[DocumentOutline]) -> Iterator[tuple[str, int, str, int]]:
    """Yield the document and index of each later copy of a sentence, then an earlier copy's."""
    layers: dict[tuple[object, ...], dict[str, int]] = defaultdict(dict)
    for document in sorted(documents, key=_precedence):
        for sentence in document.sentences:
            identity = _identity(document, sentence)
            if not identity:
                continue
            earlier = layers[document.language, document.scheme, identity]
            for id, number in earlier.items():
                if id != document.id:
                    yield document.id, sentence.number, id, number
            earlier.setdefault(document.id, sentence.number)


def _precedence(document: DocumentOutline) -> tuple[object, ...]:
    """Sort people before a model, and WebAnno's adjudicated layer before any annotator's."""
    return (
        document.automatic,
        document.annotator != CURATOR,
        document.annotator,
        document.id,
    )


def _identity(document: DocumentOutline, sentence: SentenceOutline) -> tuple[object, ...]:
    """Return what all copies of a sentence share, or nothing if they cannot be told."""
    if sentence.name:
        return (sentence.name,)
    if not document.annotator:
        return ()
    # WebAnno names no sentences, but keeps the annotators' copies of a text in one folder.
    folder = document.file.rpartition("/")[0]
    return document.source, folder, sentence.number, sentence.text


def _originals(documents: Sequence[DocumentOutline]) -> list[_Located]:
    """Return the sentences that have instances, but not the later copies of those."""
    annotated = {}
    for document in sorted(documents, key=lambda document: document.automatic):
        for sentence in document.sentences:
            if sentence.instances:
                annotated[document.id, sentence.number] = _Located(document, sentence)
    repeated = set()
    for id, number, earlier_id, earlier_number in copies(documents):
        if (earlier_id, earlier_number) in annotated:
            repeated.add((id, number))
    return [located for key, located in annotated.items() if key not in repeated]


def german_roles(documents: Iterable[DocumentOutline], index: PredicateIndex) -> dict[str, Claim]:
    """The RI-II roles that annotators used with each GermaNet unit, with the first such use."""
    first: dict[str, _Located] = {}
    counts = Counter[str]()
    for document in documents:
        if document.scheme != RI.reference:
            continue
        for sentence in document.sentences:
            for predicate, *arguments in sentence.instances:
                for role in (argument.id for argument in arguments):
                    if predicate.id in index and _general(role) in index:
                        first.setdefault(role, _Located(document, sentence))
                        counts[role] += 1
    return {
        role: _claim(where, role, _general(role), {"count": counts[role]})
        for role, where in first.items()
    }


def _general(role: str) -> str:
    """Return the RI-II role that a unit's role is an instance of."""
    return f"{RI.reference}:{role.rpartition(':')[2]}"


def attest(
    documents: Sequence[DocumentOutline], index: PredicateIndex, mappings: Mappings
) -> list[Claim]:
    """Add the links between senses, and between roles, that two layers put on the same words."""
    pairs: dict[bool, Counter[tuple[str, str]]] = {False: Counter(), True: Counter()}
    seen: dict[tuple[bool, str, str], _Located] = {}
    for one, other in _shared_sentences(documents):
        automatic = one.document.automatic or other.document.automatic
        for a, b in _aligned(one.sentence, other.sentence):
            if a in index and b in index and ids.prefix(a) != ids.prefix(b):
                pairs[automatic][a, b] += 1
                seen.setdefault((automatic, a, b), one)
    claims = []
    for automatic, counts in pairs.items():
        totals = Counter[tuple[str, str]]()
        for (a, b), count in counts.items():
            totals[a, ids.prefix(b)] += count
            totals[b, ids.prefix(a)] += count
        for (a, b), count in counts.items():
            total = min(totals[a, ids.prefix(b)], totals[b, ids.prefix(a)])
            details = {"count": count, "outOf": total}
            claim = _claim(seen[automatic, a, b], a, b, details, automatic)
            claims.append(claim)
            mappings.attest(claim, weak=not is_frequent(count, total))
    return claims


def _claim(
    where: _Located, a: str, b: str, details: dict[str, int], automatic: bool = False
) -> Claim:
    """Return the claim that two senses, or two roles, occur together."""
    subject, target = ids.owner(a), ids.owner(b)
    subject_role = a if a != subject else ""
    target_role = b if b != target else ""
    statement = Statement(
        source=where.document.source,
        file=where.document.file,
        owner="",
        line=where.sentence.line,
        subject=subject,
        subject_role=subject_role and ids.name(a),
        target=target,
        target_role=target_role and ids.name(b),
        says="co-occurs",
        status="suggested" if automatic else "attested",
        details=details,
    )
    return Claim(statement, subject, target, subject_role, target_role, predicates_hold=True)


def _shared_sentences(documents: Sequence[DocumentOutline]) -> Iterator[tuple[_Located, _Located]]:
    """Sentences with the same letters, whatever their tokens, in two schemes.

    Each counts once, however many annotators have a copy. People's layers go before a model's.
    """
    by_text: dict[str, dict[str, list[_Located]]] = defaultdict(lambda: defaultdict(list))
    for located in _originals(documents):
        text = letters(located.sentence.text, loose=True)
        by_text[text][located.document.scheme].append(located)
    for schemes in by_text.values():
        for one, other in combinations(sorted(schemes), 2):
            yield from zip(schemes[one], schemes[other], strict=False)


def _aligned(one: SentenceOutline, other: SentenceOutline) -> Iterator[tuple[str, str]]:
    """Yield pairs of senses on the same word, and of their roles on the same words."""
    our_letters, their_letters = {}, {}
    for number, (our, their) in enumerate(align([one.text], [other.text], loose=True)):
        our_letters[our.start] = their_letters[their.start] = number
    theirs = _propositions(other, their_letters)
    for predicate, arguments in _propositions(one, our_letters):
        matches = [each for each in theirs if each.predicate.words & predicate.words]
        if len(matches) != 1:
            continue
        (match,) = matches
        yield predicate.id, match.predicate.id
        for argument in arguments:
            fitting = [each for each in match.arguments if _same_phrase(argument, each)]
            if len(fitting) == 1:
                yield argument.id, fitting[0].id


def _same_phrase(one: _LabelledWords, other: _LabelledWords) -> bool:
    return one.head <= other.words or other.head <= one.words


def _propositions(sentence: SentenceOutline, numbers: Mapping[int, int]) -> list[_Proposition]:
    """Return a sentence's instances. `numbers` has the number of the letter at each offset."""

    def within(spans: Sequence[Span]) -> set[int]:
        return {numbers[n] for start, end in spans for n in range(start, end) if n in numbers}

    def marked(anchor: Anchor) -> _LabelledWords:
        words = within(anchor.spans)
        head = within([anchor.head]) if anchor.head else set()
        return _LabelledWords(anchor.id, words, head or words)

    propositions = []
    for instance in sentence.instances:
        predicate, *arguments = map(marked, instance)
        propositions.append(_Proposition(predicate, [each for each in arguments if each.words]))
    return propositions
