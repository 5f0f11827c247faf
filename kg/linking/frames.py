"""VerbNet classes to frames, and rolesets through them, but only for a verb that has that frame."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..model import ids
from ..model.families import FRAMENET, PROPBANK, VERBNET
from ..model.statuses import ADDED, Status
from .drift import Resolver
from .index import PredicateIndex
from .mappings import Claim, Mapping, Mappings
from .readings import Readings

_CLASSES, _FRAMES = VERBNET.reference, FRAMENET.reference


class MemberFrames:
    """Which frames each member verb of a class family is linked to, and by which claims."""

    def __init__(self, claims: Iterable[Claim], resolver: Resolver, mappings: Mappings) -> None:
        self._top, self._mappings = resolver.index.top, mappings
        self._links: dict[tuple[str, str], dict[str, list[Claim]]] = {}
        current: dict[tuple[str, str], list[str]] = defaultdict(list)
        for claim in sorted(claims, key=lambda claim: not resolver.is_current(claim.statement)):
            verb = ids.fold(claim.statement.verb)
            member = self._top(claim.subject), verb
            is_current = resolver.is_current(claim.statement)
            if not is_current and current[member] and claim.target not in current[member]:
                frames = ", ".join(current[member])
                claim.set_aside("superseded", f"VerbNet links {verb} to {frames} instead")
                continue
            mappings.state(claim)
            if not claim.outcome:
                self._links.setdefault(member, {}).setdefault(claim.target, []).append(claim)
                if is_current:
                    current[member].append(claim.target)

    def chain(self, id: str, verb_class: str, verbs: Iterable[str]) -> None:
        """Take a predicate through its class to the frames of these verbs."""
        link = self._mappings.between(id, verb_class)
        status: Status = link.status_onward if link else "suggested"
        for verb in verbs:
            for frame, claims in self._links.get((self._top(verb_class), verb), {}).items():
                self._mappings.imply(verb_class, frame, status, claims, "class-family")
                if self._mappings.usable(verb_class, frame):
                    self._mappings.chain(id, verb_class, frame, claims)


def class_verbs(index: PredicateIndex, roleset: str, link: Mapping) -> list[str]:
    """A roleset's verbs, and any that its links to a class name."""
    named = [ids.fold(claim.statement.verb) for claim in link.evidence if claim.statement.verb]
    return list(dict.fromkeys([*index.predicates[roleset].verbs, *named]))


def chain_rolesets(
    members: MemberFrames, readings: Readings, index: PredicateIndex, mappings: Mappings
) -> None:
    """Take each English roleset that was not read through its classes to its verbs' frames."""
    for roleset in index.of(*_english_rolesets(index)):
        if readings.fits(roleset.id, _FRAMES) is None:
            for verb_class, link in mappings.of(roleset.id, _CLASSES).items():
                members.chain(roleset.id, verb_class, class_verbs(index, roleset.id, link))


def _english_rolesets(index: PredicateIndex) -> list[str]:
    """The PropBanks whose verbs can be members of the reference VerbNet's classes."""
    language = index.lexicons[_CLASSES].language
    return [lexicon.prefix for lexicon in index.lexicons.in_language(PROPBANK, language)]


def link_role_table(
    rows: Sequence[Claim], readings: Readings, resolver: Resolver, mappings: Mappings
) -> None:
    """Link roles to frame elements by SemLink's table.

    The table names top classes. A row holds below its class wherever a verb has the frame.
    """
    index = resolver.index
    rolesets, framenets = _english_rolesets(index), index.lexicons.members(FRAMENET)
    frames_of: dict[str, set[str]] = defaultdict(set)
    for verb_class in index.in_family(VERBNET):
        for id in (verb_class.id, *mappings.defaults(verb_class.id, *rolesets)):
            frames_of[verb_class.id].update(mappings.defaults(id, *framenets))

    for row in rows:
        tops = [row.subject]
        if row.statement.status not in ADDED:
            tops = [successor.id for successor in resolver.successors(row.statement.subject)]
        family = dict.fromkeys(id for top in tops for id in index.below(top))
        _link_row(row, [id for id in family if row.target in frames_of[id]], resolver, mappings)
    _extend_readings_to_subclasses(frames_of, readings, index, mappings)


def _extend_readings_to_subclasses(
    frames_of: dict[str, set[str]], readings: Readings, index: PredicateIndex, mappings: Mappings
) -> None:
    """A class's reading holds for each subclass that has the frame, and no reading of its own."""
    for verb_class in index.of(_CLASSES):
        fits = readings.fits(verb_class.id, _FRAMES) or {}
        for frame, fit in fits.items():
            for subclass in index.below(verb_class.id):
                has_own = subclass == verb_class.id or readings.fit(subclass, frame)
                if has_own or fit.claim.outcome or frame not in frames_of[subclass]:
                    continue
                mappings.add(subclass, frame, "derived", [fit.claim], "class-family", fit.misfit)
                readings.add_roles(fit, subclass, mappings)


def _link_row(row: Claim, classes: list[str], resolver: Resolver, mappings: Mappings) -> None:
    """State a row of the table, and copy it to the `classes` whose verbs have its frame."""
    added = row.statement.status in ADDED
    if not classes and not added:
        row.discard("no-member", f"no verb of {row.subject} is linked to {row.target}")
        return
    if added or row.subject in classes or row.subject in map(resolver.index.top, classes):
        mappings.state(row)
    if mappings.denial(*row.ends):
        return
    for verb_class in classes:
        copy = resolver.move(row, verb_class)
        if verb_class != row.subject and not copy.outcome:
            mappings.imply(verb_class, row.target, "derived", [row], "class-family")
            mappings.add(*copy.ends, "derived", [row], "class-family")
            if row.outcome == "dangling":  # only a subclass has the role
                row.subject_role, row.rules = copy.subject_role, copy.rules
                row.reinstate()


class _Route(NamedTuple):
    """From an argument, through its VerbNet role, to a frame element."""

    via: str
    element: str
    first: Mapping
    second: Mapping


def chain_arguments(readings: Readings, index: PredicateIndex, mappings: Mappings) -> None:
    """An argument reaches an element through its VerbNet role, where nothing else gives it one."""
    for roleset in index.in_family(PROPBANK):
        frames = mappings.of(roleset.id, _FRAMES)
        for frame in readings.fits(roleset.id, _FRAMES) or ():
            frames.pop(frame, None)
        if frames:
            _chain_arguments_of(list(index.roles(roleset.id)), frames, mappings)


def _chain_arguments_of(
    arguments: list[str], frames: dict[str, Mapping], mappings: Mappings
) -> None:
    stated = {argument: mappings.defaults(argument, _FRAMES) for argument in arguments}
    taken = {element for elements in stated.values() for element in elements}
    # Where a model has assigned the elements, a suggested chain would only add unscored rivals.
    modelled = {
        ids.owner(element)
        for argument in arguments
        for element, mapping in mappings.of(argument, _FRAMES).items()
        if not mapping.default
    }
    for argument, elements in stated.items():
        for frame, routes in _routes(argument, frames, mappings).items():
            rivals = [one for element, one in elements.items() if ids.owner(element) == frame]
            agree = any(route.element in elements for route in routes)
            for route in routes:
                if frame in modelled and not (route.first.default and frames[frame].default):
                    continue
                if not rivals and route.element not in taken:
                    suggested = not frames[frame].default
                    mappings.chain(argument, route.via, route.element, suggested=suggested)
                elif not agree and not mappings.denial(argument, route.element):
                    _contradict(rivals, route)


def _routes(
    argument: str, frames: dict[str, Mapping], mappings: Mappings
) -> dict[str, list[_Route]]:
    """The routes from an argument into each of these frames."""
    routes = defaultdict(list)
    for via, first in mappings.of(argument, _CLASSES).items():
        for element, second in mappings.of(via, _FRAMES).items():
            if ids.owner(element) in frames:
                routes[ids.owner(element)].append(_Route(via, element, first, second))
    return routes


def _contradict(stated: list[Mapping], route: _Route) -> None:
    """Mark the stated elements as disputed by a route that leads to another one."""
    if route.first.default:
        for mapping in stated:
            mapping.contradict(route.second.first_evidence)
