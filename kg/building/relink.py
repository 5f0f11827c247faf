"""Linking only what a change can reach, once without the change and once with it.

What lies at the edge of the scope lacks some of its neighbours, and may come out wrong, but in the
same way both times. Whatever differs is taken into the scope with all that it depends on, until
nothing more is needed. The difference is then that of two whole builds.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations
from typing import NamedTuple

from ..linking import Linked, crosswalks, synsets
from ..linking.dependencies import Entries, LinkingScope, Neighbours
from ..linking.drift import Resolver
from ..linking.outline import Statement
from ..model import ids
from ..model.families import FRAMENET, VERBNET, WORDNET
from ..model.lexicons import Lexicons
from . import differences
from .link import LinkingInputs
from .scope import ends_of

_MOST_LINKED, _FEW = 0.6, 2000
"""Past this share of a hub's predicates, linking all of them is as quick, unless they are few."""
_EVERYWHERE = "*"
"""The home of a crosswalk's rows, which any entry may need."""


class Relinked(NamedTuple):
    before: Linked
    after: Linked
    reached: Callable[[str], bool] | None = None
    """Whether anything that is said of an id may differ; `None` if that holds for all."""


class _Moved(NamedTuple):
    """Two entries between which a mapping changes."""

    a: str
    b: str
    chained: bool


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

    moved = _corrected(statements, entries)  # expecting these to change mostly saves a round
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
        mappings = list(differences.mappings(result.before.mappings, result.after.mappings))
        neighbours.note(mappings, entries, lexicons)
        for mapping in mappings:
            moved.add(_Moved(entries[mapping.a], entries[mapping.b], chained=bool(mapping.via)))
        differing = differences.ids_with_other_facts(result.before, result.after)
        seeds.update(entries[id] for id in differing)
        done = scope


def _corrected(statements: Iterable[Statement], entries: Entries) -> set[_Moved]:
    """The pairs of entries that the corrections among these statements are about."""
    return {
        _Moved(entries[statement.subject], entries[statement.target], chained=False)
        for statement in statements
        if statement.status != "stated"
    }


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
        """A statement's entries, with that of its target if it is a correction."""
        homes = self._of(statement)
        if statement.status == "stated":
            return homes
        return homes | {self._entries[statement.target]}

    def join_rivals(self, statements: Iterable[Statement], neighbours: Neighbours) -> None:
        """Join the classes among which an outdated row of a table of roles is shared out."""
        for subject in {statement.subject for statement in statements if not statement.verb}:
            if subject.startswith(f"{VERBNET.reference}:"):
                for verb_class, rival in permutations(self._meanings(subject), 2):
                    neighbours.join(verb_class, rival)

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
        """The entries of a statement's subject, and of its target if it runs backwards."""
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
    of_old, of_new = old.index.predicates, new.index.predicates
    return {id for id in of_old.keys() | of_new.keys() if of_old.get(id) != of_new.get(id)}


def _changed_statements(old: LinkingInputs, new: LinkingInputs) -> Iterator[Statement]:
    """The statements that only one of two inputs has."""
    of_old, of_new = _by_file(old.statements), _by_file(new.statements)
    for file in of_old.keys() | of_new.keys():
        if of_old[file] != of_new[file]:
            before = {repr(statement): statement for statement in of_old[file]}
            after = {repr(statement): statement for statement in of_new[file]}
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
    ends = ends_of(new.statements)
    named = {end for end in ends if _name(end) in names or ids.prefix(end) in prefixes}
    return [
        statement
        for statement in new.statements
        if statement.subject in named or statement.target in named
    ]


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
        for sense, other in permutations(synonyms, 2):
            if lexicons.family(sense) is WORDNET and ids.prefix(sense) != ids.prefix(other):
                neighbours.join(sense, other)
