"""The bridge between languages: sense keys and synset offsets meet at interlingual ids."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..model import ids
from .drift import Resolver
from .frames import MemberFrames, class_verbs
from .index import PredicateIndex
from .mappings import Claim, Mappings
from .outline import Statement


class KeyTable(NamedTuple):
    source: str
    file: str
    rows: dict[str, tuple[str, int]]


def resolve(
    statements: Iterable[Statement], tables: Sequence[KeyTable], lexicon: PredicateIndex
) -> list[Claim]:
    known = {ids.prefix(next(iter(table.rows), "")) for table in tables}
    claims = []
    for statement in statements:
        key, trail = statement.target, []
        while table := next((t for t in reversed(tables) if key in t.rows), None):
            key, line = table.rows[key]
            trail.append(f"{key} ({table.source}, {table.file}:{line})")
        found = key.startswith("ili:")
        claim = Claim(statement, statement.subject, key if found else "", note=" = ".join(trail))
        if statement.subject not in lexicon.predicates:
            claim.set_aside("dangling", f"{statement.subject} is not in this release")
        elif not found and ids.prefix(key) in known:
            claim.set_aside("unknown-synset", f"{key} is not in WordNet or the interlingual index")
        elif not found:
            claim.set_aside("not-in-hub", f"this hub has no table of {ids.prefix(key)} keys")
        claims.append(claim)
    return claims


def is_identity(claim: Claim) -> bool:
    """Only a synonym record says that a sense has the synset's meaning."""
    return not claim.outcome and (claim.statement.details or {}).get("relation") == "synonym"


def bridge(
    claims: Iterable[Claim], members: MemberFrames, resolver: Resolver, mappings: Mappings
) -> None:
    """A sense maps to its synset's classes, Spanish nouns and German units, and onward."""
    senses: list[Claim] = []
    meeting: dict[str, list[Claim]] = defaultdict(list)
    for claim in filter(is_identity, claims):
        if claim.subject.startswith(("gn:", "wn:")):
            senses.append(claim)
        if not claim.subject.startswith("wn:"):
            meeting[claim.target].append(claim)
    for sense in senses:
        for other in meeting.get(sense.target, ()):
            if ids.prefix(other.subject) == ids.prefix(sense.subject):
                continue
            mappings.add(sense.subject, other.subject, "derived", [sense, other], "shared-synset")
            if other.subject.startswith("vn:") and mappings.usable(sense.subject, other.subject):
                _through_class(sense.subject, other, members, resolver, mappings)
    for predicate in resolver.lexicon.of("gn", "wn"):
        for roleset in mappings.of(predicate.id, "pb:"):
            for end in mappings.of(roleset, "fn:", "nb:", *ids.ANCORA_VERBS):
                if not resolver.lexicon.predicates[end].parent:
                    mappings.chain(predicate.id, roleset, end)


def _through_class(
    sense: str, member: Claim, members: MemberFrames, resolver: Resolver, mappings: Mappings
) -> None:
    """Only the member verb that carries the sense key leads on."""
    lexicon, verb = resolver.lexicon, ids.fold(member.statement.verb)
    members.chain(sense, member.subject, [verb])
    for verb_class in lexicon.below(lexicon.top(member.subject)):
        for roleset, link in mappings.of(verb_class, "pb:").items():
            if verb not in class_verbs(resolver, mappings, roleset, verb_class):
                continue
            # PropBank may name the class above the one that lists the verb.
            if verb_class != member.subject and (own := mappings.between(sense, member.subject)):
                if member.subject not in lexicon.below(verb_class) or not link.default:
                    continue
                mappings.imply(sense, verb_class, "derived", own.evidence, "class-family")
            if mappings.usable(sense, verb_class):
                mappings.chain(sense, verb_class, roleset, [member])
