"""Where two layers annotate one sentence: annotators' copies, and links attested by both."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, combinations

from ..model import ids
from ..model.corpus import CURATOR
from .index import PredicateIndex
from .mappings import Claim, Mappings
from .outline import Anchor, DocumentOutline, SentenceOutline, Statement

MIN_COUNT = 2
MIN_SHARE = 0.25
"""An attested link is in default answers if it was seen this often, and in this share of the
aligned occurrences of one of its ends."""

_Located = tuple[DocumentOutline, SentenceOutline]


def is_frequent(count: int, out_of: int) -> bool:
    return count >= MIN_COUNT and count >= MIN_SHARE * out_of


def copies(documents: Iterable[DocumentOutline]) -> Iterator[tuple[str, int, str, int]]:
    """For each later copy of a sentence: its document and index, then those of each earlier one."""
    layers: dict[tuple[object, ...], dict[str, int]] = defaultdict(dict)
    for document in sorted(documents, key=_precedence):
        for sentence in document.sentences:
            if identity := _identity(document, sentence):
                earlier = layers[document.language, document.scheme, *identity]
                for id, number in earlier.items():
                    if id != document.id:
                        yield document.id, sentence.number, id, number
                earlier.setdefault(document.id, sentence.number)


def _precedence(document: DocumentOutline) -> tuple[object, ...]:
    """People before a model, and WebAnno's adjudicated layer before any annotator's."""
    return (
        document.automatic,
        document.annotator != CURATOR,
        document.annotator,
        document.id,
    )


def _identity(document: DocumentOutline, sentence: SentenceOutline) -> tuple[object, ...]:
    """WebAnno names no sentences, but keeps the annotators' copies of a text in one folder."""
    if sentence.name or not document.annotator:
        return (sentence.name,) if sentence.name else ()
    return document.source, document.file.rpartition("/")[0], sentence.number, sentence.text


def _originals(documents: Sequence[DocumentOutline]) -> Iterator[_Located]:
    """The sentences that have instances, but not the later copies of those."""
    annotated = {
        (document.id, sentence.number): (document, sentence)
        for document in sorted(documents, key=lambda document: document.automatic)
        for sentence in document.sentences
        if sentence.instances
    }
    repeated = {copy[:2] for copy in copies(documents) if copy[2:] in annotated}
    return (located for key, located in annotated.items() if key not in repeated)


def german_roles(documents: Iterable[DocumentOutline], lexicon: PredicateIndex) -> dict[str, Claim]:
    """The RI-II roles that annotators used with each GermaNet unit, with the first such use."""
    first: dict[str, _Located] = {}
    counts = Counter[str]()
    for document in documents:
        for sentence in document.sentences if document.scheme == "ri" else ():
            for predicate, *arguments in sentence.instances:
                for role in (argument.id for argument in arguments):
                    if predicate.id in lexicon and _general(role) in lexicon:
                        first.setdefault(role, (document, sentence))
                        counts[role] += 1
    return {r: _claim(first[r], r, _general(r), {"count": counts[r]}) for r in first}


def _general(role: str) -> str:
    return f"ri:{role.rpartition(':')[2]}"


def attest(
    documents: Sequence[DocumentOutline], lexicon: PredicateIndex, mappings: Mappings
) -> list[Claim]:
    pairs: dict[bool, Counter[tuple[str, str]]] = {False: Counter(), True: Counter()}
    seen: dict[tuple[bool, str, str], _Located] = {}
    for one, other in _shared_sentences(documents):
        automatic = one[0].automatic or other[0].automatic
        for a, b in _aligned(one[1], other[1]):
            if a in lexicon and b in lexicon and ids.prefix(a) != ids.prefix(b):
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
    (document, sentence), (subject, target) = where, map(ids.owner, (a, b))
    roles = (a if a != subject else ""), (b if b != target else "")
    statement = Statement(
        *(document.source, document.file, "", sentence.line),
        *(subject, roles[0] and ids.name(a), target, roles[1] and ids.name(b)),
        says="co-occurs",
        status="suggested" if automatic else "attested",
        details=details,
    )
    return Claim(statement, subject, target, *roles, predicates_hold=True)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).lower()


def _shared_sentences(documents: Sequence[DocumentOutline]) -> Iterator[tuple[_Located, _Located]]:
    """Sentences with the same letters, whatever their tokens, in two schemes.

    Each counts once, however many annotators have a copy. People's layers go before a model's.
    """
    found: dict[str, dict[str, list[_Located]]] = defaultdict(lambda: defaultdict(list))
    for document, sentence in _originals(documents):
        found[_letters(sentence.text)][document.scheme].append((document, sentence))
    for schemes in found.values():
        for one, other in combinations(sorted(schemes), 2):
            yield from zip(schemes[one], schemes[other], strict=False)


def _aligned(one: SentenceOutline, other: SentenceOutline) -> Iterator[tuple[str, str]]:
    """Pairs of senses on the same word, and of their roles on the same words."""
    ours, theirs = _in_letters(one), _in_letters(other)
    for predicate, *arguments in ours:
        matches = [instance for instance in theirs if instance[0][1] & predicate[1]]
        if len(matches) != 1:
            continue
        yield predicate[0], matches[0][0][0]
        for role, words, head in arguments:
            fitting = [
                their_role
                for their_role, their_words, their_head in matches[0][1:]
                if head <= their_words or their_head <= words
            ]
            if len(fitting) == 1:
                yield role, fitting[0]


def _in_letters(sentence: SentenceOutline) -> list[list[tuple[str, set[int], set[int]]]]:
    """Each anchor's id, words and head, as positions among the sentence's letters."""
    before = [0, *accumulate(map(str.isalnum, sentence.text))]

    def letters(spans: Sequence[Sequence[int]]) -> set[int]:
        return {n for start, end in spans for n in range(before[start], before[end])}

    def place(anchor: Anchor) -> tuple[str, set[int], set[int]]:
        words = letters(anchor.spans)
        return anchor.id, words, (letters([anchor.head]) if anchor.head else None) or words

    placed = [[place(anchor) for anchor in instance] for instance in sentence.instances]
    return [[first, *(a for a in rest if a[1])] for first, *rest in placed]
