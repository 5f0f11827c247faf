"""Linking only what a change can reach, once without the change and once with it.

What lies at the edge of the scope lacks some of its neighbours, and may come out wrong, but in the
same way both times. Whatever differs is taken into the scope with all that it depends on, until
nothing more is needed. The difference is then that of two whole builds.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..linking import Linked, crosswalks, synsets
from ..linking.dependencies import Entries, LinkingScope, Neighbours
from ..linking.drift import Resolver
from ..linking.mappings import Claim, Mapping
from ..linking.outline import Statement
from ..model import ids
from ..model.families import FRAMENET, VERBNET, WORDNET
from ..model.lexicons import Lexicons
from .link import LinkingInputs

_MOST_LINKED, _FEW = 0.6, 2000
"""Past this share of a hub's predicates, linking all of them is as quick, unless they are few."""
_EVERYWHERE = "*"
"""The home of a crosswalk's rows, which any entry may need."""


class Relinked(NamedTuple):
    before: Linked
    after: Linked
    reached: Callable[[str], bool] | None = None
    """Whether anything that is said of an id may differ; `None` if that holds for all."""


def reaches_everything(old: LinkingInputs, new: LinkingInputs) -> bool:
    """Whether something changed that any statement may depend on."""

    def foundation(inputs: LinkingInputs) -> tuple[object, ...]:
        index = inputs.index
        return (
            list(index.all_of(VERBNET.reference, FRAMENET.reference)),
            index.frameworks.intersection(index.lexicons.expected),
            list(filter(crosswalks.is_crosswalk, inputs.statements)),
            inputs.release,
            inputs.tables,
            inputs.has_readings,
        )

    return foundation(old) != foundation(new)


def relink(old: LinkingInputs, new: LinkingInputs, neighbours: Neighbours) -> Relinked:
    """Link as much as the difference of two inputs needs. `neighbours` gains what is new."""
    lexicons = Lexicons([*old.index.lexicons.own, *new.index.lexicons.own])
    entries = Entries(old.index.predicates | new.index.predicates)
    homes = _Homes(new, entries, lexicons)
    changed = _changed_predicates(old, new)
    statements = [*_changed_statements(old, new), *_naming(changed, old, new)]
    seeds = {entry for statement in statements for entry in homes.of_both_ends(statement)}
    seeds.update(entries[id] for id in _depending_by_name(changed, new))
    homes.join_rivals([*old.statements, *statements], neighbours)
    if changed or any(statement.says == "synset" for statement in statements):
        _join_synonyms(new, entries, neighbours)

    # Expecting that a correction changes its own pair mostly saves a round.
    corrections = [one for one in statements if one.status != "stated"]
    moved = {(entries[one.subject], entries[one.target], False) for one in corrections}
    result, done = None, LinkingScope(neighbours, lexicons)
    while True:
        scope = LinkingScope(neighbours, lexicons)
        for id in changed:
            scope.neighbourhood(entries[id])
        for entry in seeds:
            scope.entry(entry)
        for a, b, chained in moved:
            scope.changed_mapping(a, b, chained)
        if result and scope.linked <= done.linked and scope.explained <= done.explained:
            return result._replace(reached=partial(_is_among, scope.explained, entries))
        if len(scope.linked) > max(_FEW, _MOST_LINKED * len(neighbours.targets)):
            return link_whole(old, new, neighbours)
        result = Relinked(homes.narrow(old, scope).link(), homes.narrow(new, scope).link())
        mappings = list(_differing_mappings(result))
        neighbours.note(mappings, entries, lexicons)
        moved.update((entries[one.a], entries[one.b], bool(one.via)) for one in mappings)
        seeds.update(entries[id] for id in _ids_with_other_facts(result))
        done = scope


def _is_among(chosen: set[str], entries: Entries, id: str) -> bool:
    return entries[id] in chosen


def link_whole(old: LinkingInputs, new: LinkingInputs, neighbours: Neighbours) -> Relinked:
    result = Relinked(old.link(), new.link())
    neighbours.note(result.after.mappings.all(), Entries(new.index.predicates), new.index.lexicons)
    return result


class _Homes:
    """The entries whose linking needs a statement."""

    def __init__(self, inputs: LinkingInputs, entries: Entries, lexicons: Lexicons) -> None:
        self._resolver = Resolver(inputs.index, inputs.release)
        self._entries, self._lexicons = entries, lexicons
        self._places: dict[int, dict[str, list[int]]] = {}
        self._meant: dict[str, frozenset[str]] = {}
        self._homes: dict[tuple[str, str], frozenset[str]] = {}

    def of_both_ends(self, statement: Statement) -> frozenset[str]:
        homes = self._of(statement)
        return homes | {self._entries[statement.target]} if statement.status != "stated" else homes

    def join_rivals(self, statements: Iterable[Statement], neighbours: Neighbours) -> None:
        """Join the classes among which an outdated row of a table of roles is shared out."""
        for subject in {statement.subject for statement in statements if not statement.verb}:
            if subject.startswith(f"{VERBNET.reference}:"):
                classes = self._meanings(subject)
                for one in classes:
                    for other in classes - {one}:
                        neighbours.join(one, other)

    def narrow(self, inputs: LinkingInputs, scope: LinkingScope) -> LinkingInputs:
        """The inputs that belong to the scope, in their order. Any id can still be looked up."""
        linked, entries = scope.linked, self._entries
        chosen = [id for id in inputs.index.predicates if entries[id] in linked]
        explained = {id for id in chosen if entries[id] in scope.explained}
        places = self._places_in(inputs)
        needed = {place for entry in (*linked, _EVERYWHERE) for place in places.get(entry, ())}
        statements = [inputs.statements[place] for place in sorted(needed)]
        index = inputs.index.narrowed(chosen, explained)
        return replace(inputs, index=index, statements=statements)

    def _places_in(self, inputs: LinkingInputs) -> dict[str, list[int]]:
        """Where each entry's statements stand among all."""
        if id(inputs) not in self._places:
            places = self._places[id(inputs)] = defaultdict(list)
            for place, statement in enumerate(inputs.statements):
                for home in self._of(statement):
                    places[home].append(place)
        return self._places[id(inputs)]

    def _of(self, statement: Statement) -> frozenset[str]:
        """Those of its subject, and those of its target if it runs backwards."""
        ends = statement.subject, statement.target
        homes = self._homes.get(ends)
        if homes is None:
            homes = self._meanings(statement.subject)
            if crosswalks.is_crosswalk(statement):
                homes = frozenset([_EVERYWHERE])
            elif not self._lexicons.runs_forward(*ends):
                homes |= self._meanings(statement.target)
            self._homes[ends] = homes
        return homes

    def _meanings(self, written: str) -> frozenset[str]:
        if written not in self._meant:
            meant = [written, *self._resolver.meanings(written)]
            self._meant[written] = frozenset(self._entries[id] for id in meant)
        return self._meant[written]


def _changed_predicates(old: LinkingInputs, new: LinkingInputs) -> set[str]:
    ours, theirs = old.index.predicates, new.index.predicates
    return {id for id in ours.keys() | theirs.keys() if ours.get(id) != theirs.get(id)}


def _changed_statements(old: LinkingInputs, new: LinkingInputs) -> Iterator[Statement]:
    """The statements that only one of two inputs has."""
    ours, theirs = _by_file(old.statements), _by_file(new.statements)
    for file in ours.keys() | theirs.keys():
        if ours[file] != theirs[file]:
            before = {repr(statement): statement for statement in ours[file]}
            after = {repr(statement): statement for statement in theirs[file]}
            either = before | after
            yield from (either[text] for text in before.keys() ^ after.keys())


def _by_file(statements: Iterable[Statement]) -> dict[tuple[str, str], list[Statement]]:
    by_file = defaultdict(list)
    for statement in statements:
        by_file[statement.source, statement.file].append(statement)
    return by_file


def _naming(changed: set[str], old: LinkingInputs, new: LinkingInputs) -> list[Statement]:
    """The statements that may mean a changed predicate, or name a lexicon that comes or goes.

    A name counts in any lexicon, since a link may mean that of its own language.
    """
    if not changed:
        return []
    names, prefixes = set(map(_name, changed)), old.index.frameworks ^ new.index.frameworks
    ends = {end for one in new.statements for end in (one.subject, one.target)}
    named = {end for end in ends if _name(end) in names or ids.prefix(end) in prefixes}
    return [one for one in new.statements if one.subject in named or one.target in named]


def _name(id: str) -> str:
    return id.partition(":")[2].lower()


def _depending_by_name(changed: set[str], new: LinkingInputs) -> Iterator[str]:
    """The predicates with a reading that names a changed one, whether or not it was there."""
    if changed:
        for row in new.readings():
            if row.reading.target in changed:
                yield row.reading.subject


def _join_synonyms(inputs: LinkingInputs, entries: Entries, neighbours: Neighbours) -> None:
    """Join each wordnet sense to all that shares its synset, since no statement names both."""
    lexicons = inputs.index.lexicons
    if inputs.index.frameworks.isdisjoint(lexicons.members(WORDNET)):
        return
    statements = [statement for statement in inputs.statements if statement.says == "synset"]
    by_synset = defaultdict(set)
    for claim in synsets.resolve(statements, inputs.tables, inputs.index):
        if synsets.is_identity(claim):
            by_synset[claim.target].add(entries[claim.subject])
    for synonyms in by_synset.values():
        for sense in synonyms:
            for other in synonyms:
                if lexicons.family(sense) is WORDNET and ids.prefix(sense) != ids.prefix(other):
                    neighbours.join(sense, other)


def _differing_mappings(result: Relinked) -> Iterator[Mapping]:
    before, after = result.before.mappings, result.after.mappings
    for old in before.all():
        new = after.between(old.a, old.b)
        if not new or _state(old) != _state(new):
            yield from [old, new] if new else [old]
    yield from (new for new in after.all() if not before.between(new.a, new.b))


def _state(one: Mapping) -> tuple[object, ...]:
    """All that a mapping holds, in a form that two runs can compare."""
    grade = one.a, one.status, one.steps, one.weak, one.model_labelled, one.misfit, one.preferred
    doubts = one.disputed, one.suspect, one.suspicion, _statements(one.against)
    grounds = one.sources, one.rule, one.via, _statements(one.evidence), _statements(one.conditions)
    return grade, doubts, grounds, one.when


def _statements(claims: Iterable[Claim]) -> Sequence[Statement]:
    return [claim.statement for claim in claims] if claims else ()


def _ids_with_other_facts(result: Relinked) -> Iterator[str]:
    """The ids whose order of answers, gaps or links differ."""
    before, after = result.before, result.after
    pairs = before.mappings.best ^ after.mappings.best
    pairs.update(pair for pair, _ in before.mappings.ranks.items() ^ after.mappings.ranks.items())
    for id, other in pairs:
        yield other if after.mappings.is_keyed(id) else id
    yield from (id for id, _ in set(before.gaps) ^ set(after.gaps))
    yield from (subject for subject, _ in _outcomes(before) ^ _outcomes(after))


def _outcomes(linked: Linked) -> set[tuple[str, object]]:
    """Each claim's subject, with which statement it is and what became of that."""
    outcomes: set[tuple[str, object]] = set()
    for claim in linked.claims:
        statement = claim.statement
        which = statement.source, statement.file, statement.line, str(statement.details)
        outcome = claim.ends, claim.rules, claim.outcome, claim.note, claim.unlisted
        outcomes.add((claim.subject, (which, outcome)))
    return outcomes
