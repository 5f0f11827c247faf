"""The links of a user's files, resolved as a build would resolve them among a hub's."""

from collections.abc import Collection, Iterator, Sequence

from .. import linking
from ..building import merge
from ..building.merge import Converted
from ..linking.drift import Resolver
from ..linking.index import PredicateIndex
from ..linking.mappings import Claim
from ..linking.outline import Statement
from ..model import ids
from ..triples import links

_CONTESTED = ("pb:", "nb:", "vn:")
"""Several sources link these, so what becomes of one link depends on the others."""


def turtle(
    own: Converted, hub: Sequence[Converted], release: str, held: Collection[str]
) -> tuple[str, set[str]]:
    """The links and their doubted mappings, and the frameworks that they name in vain.

    `release` is that of the hub's VerbNet, and `held` are the hub's frameworks.
    """
    statements = merge.statements([own])
    if not statements:
        return "", set()
    parts = [*hub, own]
    named = {ids.prefix(end) for s in statements for end in (s.subject, s.target)}
    contested = any(s.subject.startswith(_CONTESTED) or s.status != "stated" for s in statements)
    named |= {"pb", "nb", "vn", "fn"} if contested else set()
    lexicon = merge.lexicon([part for part in parts if not named.isdisjoint(part.frameworks)])
    rivals = _neighbours(statements, merge.statements(hub), lexicon) if contested else []
    lexicon = _narrowed(lexicon, [*rivals, *statements])
    tables = merge.key_tables(parts) if any(s.says == "synset" for s in statements) else []
    linked = linking.link(lexicon, [*rivals, *statements], release, tables, chains=False)
    ours = [claim for claim in linked.claims if claim.statement.source == own.source.name]
    unchecked = {framework for claim in ours for framework in _set_aside(claim, lexicon, held)}
    doubted = [
        mapping
        for mapping in linked.mappings.all()
        if (mapping.against or mapping.suspicion) and own.source.name in mapping.sources
    ]
    cited = (claim for m in doubted for claim in (*m.evidence, *m.against, *m.conditions))
    names = links.name_claims(dict.fromkeys([*ours, *cited]))
    writer = links.MappingWriter(linked.mappings, names)
    lines = [*map(links.link, names, names.values()), *map(writer.mapping, doubted)]
    return "".join(lines), unchecked


def _narrowed(lexicon: PredicateIndex, statements: Sequence[Statement]) -> PredicateIndex:
    """Without the rolesets that no statement names: linking would visit each of them."""
    named = {end for s in statements for end in (s.subject, s.target)}
    narrow = PredicateIndex(
        predicate
        for id, predicate in lexicon.predicates.items()
        if id in named or not id.startswith(("pb:", "nb:"))
    )
    narrow.frameworks = lexicon.frameworks
    return narrow


def _set_aside(claim: Claim, lexicon: PredicateIndex, held: Collection[str]) -> Iterator[str]:
    """A few files are not a whole resource: what they lack is missing only if the hub lacks it."""
    ends = (end for end in (claim.subject, claim.target) if end and end not in lexicon)
    for framework in {ids.prefix(end) for end in ends} & ids.FRAMEWORKS.keys() - {*held}:
        if claim.outcome not in ("", "placeholder", "no-counterpart"):
            claim.outcome = "not-in-hub"
            yield framework


def _neighbours(
    own: Sequence[Statement], others: Sequence[Statement], lexicon: PredicateIndex
) -> list[Statement]:
    """The hub's statements that bear on ours: those about the same rolesets and class families."""
    resolver = Resolver(lexicon, "")

    def families(id: str) -> set[str]:
        if not id.startswith("vn:"):
            return set()
        return {lexicon.top(candidate) for candidate, _ in resolver.candidates(id)}

    def classes(statements: Sequence[Statement]) -> set[str]:
        return {end for s in statements for end in (s.subject, s.target) if end.startswith("vn:")}

    subjects = {s.subject for s in own} | {s.target for s in own if s.status != "stated"}
    near = [*own, *(s for s in others if s.subject in subjects)]
    wanted = {family for id in classes(near) for family in families(id)}
    kin = {id for id in classes(others) if wanted and not wanted.isdisjoint(families(id))}
    # A row of SemLink's table holds wherever any roleset of the class has the frame.
    subjects |= kin | {s.subject for s in others if s.target in kin}
    return [s for s in others if s.subject in subjects and s.says != "synset"]
