"""Both versions of the files linked among the hub's sources, and what differs between the two.

As for any files that are validated, the bundled readings play no part.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from posixpath import basename
from typing import Literal

from ...building import outlines
from ...building.converted import Converted
from ...building.link import LinkResult
from ...linking import positions
from ...linking.drift import Resolver
from ...linking.index import PredicateIndex
from ...linking.mappings import Claim
from ...linking.outline import PredicateOutline, Statement
from ...linking.readings import Readings
from ...lookup.graph import Graph
from ...model import ids
from ...model.lexicons import Lexicons
from ...sources.catalogue import Source
from ..answers import BrokenLink, MappingChange
from .meanings import IdChange
from .survey import content

_IMPLIED = ("equal-number", "same-name", "same-position")
"""The rules by which a link between two predicates joins their roles."""


def hub_statements(others: Sequence[Converted], ours: Iterable[Statement]) -> list[Statement]:
    """The hub's statements, but for its own, perhaps older, copy of what the checkout has.

    Those inside a definition go with that. A file of links is known by what it says.
    """
    our_tables = _by_file(one for one in ours if not one.owner)
    statements = []
    for part in others:
        own = [one for one in outlines.statements(part.folder) if one.owner not in part.replaced]
        copies = set(_copies(own, our_tables)) if our_tables else set()
        statements += [one for one in own if one.file not in copies] if copies else own
    return statements


def _by_file(statements: Iterable[Statement]) -> dict[str, set[Hashable]]:
    """Return what each file says."""
    said: dict[str, set[Hashable]] = defaultdict(set)
    for statement in statements:
        said[statement.file].add(content(statement))
    return said


def _copies(theirs: Sequence[Statement], our_tables: dict[str, set[Hashable]]) -> Iterator[str]:
    """Yield their files that share a link with our file of that name, or most links with any."""
    for file, said in _by_file(one for one in theirs if not one.owner).items():
        for our_file, ours in our_tables.items():
            shared = len(said & ours)
            is_namesake = basename(our_file) == basename(file)
            if 2 * shared > len(said) or (shared and is_namesake):
                yield file


def naming(
    predicates: Collection[str], statements: Sequence[Statement], lexicons: Lexicons
) -> list[Statement]:
    """The statements that may mean one of these predicates, however they spell it."""
    if not predicates:
        return []
    stubs = [PredicateOutline(id, kind="", parent="", verbs=(), roles=()) for id in predicates]
    resolver = Resolver(PredicateIndex(stubs, lexicons), "")
    starts = tuple({f"{ids.prefix(id)}:" for id in predicates})
    ends = {one.subject for one in statements} | {one.target for one in statements}
    named = {e for e in ends if e.startswith(starts) and (e in predicates or resolver.meanings(e))}
    return [one for one in statements if one.subject in named or one.target in named]


class Difference:
    """Two results of linking the same part of a hub. `sources` are those whose links count."""

    def __init__(self, before: LinkResult, after: LinkResult, sources: dict[str, Source]) -> None:
        self._before, self._after, self._sources = before, after, sources
        for result in (before, after):
            holding = [claim for claim in result.linked.claims if claim.holds]
            index, mappings = result.index, result.linked.mappings
            positions.link_parallel_roles(holding, Readings((), index), index, mappings)
            positions.link_nouns(index, mappings)
        self._still_stated = {content(claim.statement): claim for claim in after.linked.claims}
        self._by_end: dict[str, list[Claim]] = defaultdict(list)
        for claim in before.linked.claims:
            for end in {claim.subject, claim.target, *claim.ends}:
                self._by_end[end].append(claim)

    def broken(self, change: IdChange) -> list[BrokenLink]:
        """The links that relied on an id, and that the change leaves as they were."""
        links: dict[tuple[object, ...], BrokenLink] = {}
        for id, successor in change.successors.items():
            stated = self._stated(id, successor, change)
            for claim, (subject, target) in (*stated, *self._implied(id)):
                statement = claim.statement
                source = self._sources.get(statement.source)
                if source:
                    link = BrokenLink(
                        subject=subject,
                        target=target,
                        source=source.name,
                        file=source.locate(statement.file),
                        line=statement.line,
                    )
                    links.setdefault((source.name, link["file"], subject, target), link)
        return sorted(links.values(), key=lambda one: (one["source"], one["file"], one["line"]))

    def mappings(self, changes: Iterable[IdChange], hub: Graph | None) -> list[MappingChange]:
        """The direct mappings that appear or vanish, and all that the hub has of a vanished id."""
        lost, gained = _only_in(self._before, self._after), _only_in(self._after, self._before)
        gone = [id for change in changes if change.is_gone for id in change.successors]
        if hub and gone:
            roles = [role for (role,) in hub.run_for("validation/roles", gone)]
            lost.update(hub.run_for("maps-to", [*gone, *roles]))
        return [*self._rows(lost, "lost"), *self._rows(gained, "gained")]

    def _rows(
        self, pairs: Iterable[tuple[str, str]], change: Literal["gained", "lost"]
    ) -> list[MappingChange]:
        """Each pair once, in the direction in which links run."""
        comes_first = self._after.index.lexicons.comes_first
        directed = {(a, b) if comes_first(a, b) else (b, a) for a, b in pairs}
        return [MappingChange(source=a, target=b, change=change) for a, b in sorted(directed)]

    def _stated(
        self, id: str, successor: str, change: IdChange
    ) -> Iterator[tuple[Claim, tuple[str, str]]]:
        for claim in self._by_end.get(id, ()):
            now = self._still_stated.get(content(claim.statement))
            if not now or claim.statement.owner in change.successors or self._was_void(claim):
                continue
            # A link that names a class by its number follows it to its new name.
            follows = successor in (now.subject, now.target) and now.rules == claim.rules
            if not (change.is_gone and follows):
                yield claim, claim.ends

    def _was_void(self, claim: Claim) -> bool:
        """Whether a link gave nothing before. One of the checkout's may name what the hub lacks."""
        if claim.outcome == "dangling":
            return bool(claim.statement.source)
        return claim.outcome in ("placeholder", "rejected") or claim.statement.status == "rejected"

    def _implied(self, id: str) -> Iterator[tuple[Claim, tuple[str, str]]]:
        """AnCoraNet, for one, lists only the exceptions: other arguments go by their number."""
        for other, mapping in self._before.linked.mappings.defaults(id).items():
            if mapping.rule not in _IMPLIED or other not in self._after.index:
                continue
            claim = mapping.first_evidence
            now = self._after.linked.mappings.defaults(other)
            is_mended = any(end != id and ids.owner(end) == ids.owner(id) for end in now)
            if content(claim.statement) in self._still_stated and not is_mended:
                yield claim, (mapping.a, mapping.b)


def _only_in(result: LinkResult, other: LinkResult) -> set[tuple[str, str]]:
    """The ends of the direct mappings that one result has, and the other not even as a chain."""
    pairs = set()
    for mapping in result.linked.mappings.all():
        if _is_of_duplicate(mapping.a) or _is_of_duplicate(mapping.b):
            continue
        counterpart = other.linked.mappings.between(mapping.a, mapping.b)
        if mapping.default and not mapping.via and not (counterpart and counterpart.default):
            pairs.add((mapping.a, mapping.b))
    return pairs


def _is_of_duplicate(id: str) -> bool:
    """Whether an id is that of a second definition, or of one of its roles."""
    predicate = ids.owner(id)
    return ids.original(predicate) != predicate
