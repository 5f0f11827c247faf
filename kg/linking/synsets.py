"""The bridge between languages: sense keys and synset offsets meet at interlingual ids."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..model import ids
from ..model.families import ANCORA, FRAMENET, PROPBANK, VERBNET, WORDNET
from .frames import MemberFrames, class_verbs
from .index import PredicateIndex
from .mappings import Claim, Mappings
from .outline import Statement


class KeyTable(NamedTuple):
    source: str
    file: str
    rows: dict[str, tuple[str, int]]


def resolve(
    statements: Iterable[Statement], tables: Sequence[KeyTable], index: PredicateIndex
) -> list[Claim]:
    """Each statement with the interlingual id that its key leads to, from table to table."""
    kinds_of_key = {ids.prefix(next(iter(table.rows), "")) for table in tables}
    claims = []
    for statement in statements:
        key, trail = _follow(statement.target, tables)
        arrived = key.startswith("ili:")
        claim = Claim(statement, statement.subject, key if arrived else "", note=" = ".join(trail))
        if statement.subject not in index.predicates:
            claim.set_aside("dangling", f"{statement.subject} is not in this release")
        elif not arrived and ids.prefix(key) in kinds_of_key:
            claim.set_aside("unknown-synset", f"{key} is not in WordNet or the interlingual index")
        elif not arrived:
            claim.set_aside("not-in-hub", f"this hub has no table of {ids.prefix(key)} keys")
        claims.append(claim)
    return claims


def _follow(key: str, tables: Sequence[KeyTable]) -> tuple[str, list[str]]:
    """The last key that this one leads to, and each step in words. A later table wins."""
    for table in reversed(tables):
        if key in table.rows:
            key, line = table.rows[key]
            last, trail = _follow(key, tables)
            return last, [f"{key} ({table.source}, {table.file}:{line})", *trail]
    return key, []


def is_identity(claim: Claim) -> bool:
    """Whether a claim says that a sense has its synset's meaning, as only a synonym's does."""
    return not claim.outcome and (claim.statement.details or {}).get("relation") == "synonym"


def bridge(
    claims: Iterable[Claim], members: MemberFrames, index: PredicateIndex, mappings: Mappings
) -> None:
    """A sense maps to its synset's classes, Spanish nouns and German units, and onward."""
    senses: list[Claim] = []
    by_synset: dict[str, list[Claim]] = defaultdict(list)
    for claim in filter(is_identity, claims):
        if index.lexicons.family(claim.subject) is WORDNET:
            senses.append(claim)
        if ids.prefix(claim.subject) != WORDNET.reference:  # or each pair would be linked twice
            by_synset[claim.target].append(claim)

    rolesets = _RolesetsOfMembers(index, mappings)
    for sense in senses:
        for other in by_synset.get(sense.target, ()):
            if ids.prefix(other.subject) == ids.prefix(sense.subject):
                continue
            link = mappings.add(
                sense.subject, other.subject, "derived", [sense, other], "shared-synset"
            )
            if ids.prefix(other.subject) == VERBNET.reference and link.status != "rejected":
                members.chain(sense.subject, other.subject, [ids.fold(other.statement.verb)])
                rolesets.chain(sense.subject, other)
    _chain_through_rolesets(index, mappings)


def _chain_through_rolesets(index: PredicateIndex, mappings: Mappings) -> None:
    """Chain a wordnet's senses through their rolesets to frames and Spanish verb senses."""
    for sense in index.in_family(WORDNET):
        for roleset in mappings.of(sense.id, PROPBANK.reference):
            for end in mappings.of(roleset, FRAMENET.reference, ANCORA.reference):
                if not index.predicates[end].parent and not ANCORA.is_noun(end):
                    mappings.chain(sense.id, roleset, end)


class _RolesetsOfMembers:
    """The rolesets of each member of a class family. Only the verb with the sense key leads on."""

    def __init__(self, index: PredicateIndex, mappings: Mappings) -> None:
        self._index, self._mappings = index, mappings
        self._families: dict[str, dict[str, list[tuple[str, str]]]] = {}

    def chain(self, sense: str, member: Claim) -> None:
        mappings, own_class = self._mappings, member.subject
        by_verb = self._family(self._index.top(own_class))
        for verb_class, roleset in by_verb.get(ids.fold(member.statement.verb), ()):
            own, link = mappings.between(sense, own_class), mappings.between(verb_class, roleset)
            assert own and link
            if verb_class != own_class:  # PropBank may name the class above the verb's
                if own_class not in self._index.below(verb_class) or not link.default:
                    continue
                mappings.imply(sense, verb_class, "derived", own.evidence, "class-family")
            if mappings.usable(sense, verb_class):
                mappings.chain(sense, verb_class, roleset, [member])

    def _family(self, top: str) -> dict[str, list[tuple[str, str]]]:
        """For each verb, the classes below `top` and the rolesets that are linked there."""
        if top not in self._families:
            by_verb = self._families[top] = defaultdict(list)
            for verb_class in self._index.below(top):
                for roleset, link in self._mappings.of(verb_class, PROPBANK.reference).items():
                    for verb in class_verbs(self._index, roleset, link):
                        by_verb[verb].append((verb_class, roleset))
        return self._families[top]
