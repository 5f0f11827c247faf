"""The ids that a change removes, renames or gives another meaning.

A predicate's meaning is told by its description, words, roles and examples, and a role's by its
description. A meaning has moved if another id now has most of that, and more than its own id has.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import product
from typing import TypeAlias

from ...model import ids
from ...model.families import VERBNET
from ...model.lexicons import Lexicons
from ...model.records import Role
from ..answers import IdChangeKind
from .survey import Survey, SurveyedPredicate

_Traits: TypeAlias = frozenset[tuple[str, str]]
_ALIKE = 0.6
"""The share of their traits, or of their letters, that two things of one meaning have in common."""
_COMMONPLACE = 50
"""A trait that more candidates have does not single any out."""


@dataclass
class IdChange:
    kind: IdChangeKind
    id: str
    file: str
    line: int
    old_meaning: str = ""
    new_meaning: str = ""
    successors: dict[str, str] = field(default_factory=dict)
    """This id and those that go with it, each with the id that has its meaning now, or "".

    Subclasses and frames go with their parent, and inherited roles with the declared one.
    """

    @property
    def is_gone(self) -> bool:
        return self.kind in ("removed", "renamed")


def compare(before: Survey, after: Survey, lexicons: Lexicons) -> list[IdChange]:
    """What became of the predicates and roles. A file that can no longer be read loses none."""
    old, new = _versions(before, after)
    old_traits, new_traits = _traits(old, lexicons), _traits(new, lexicons)
    moves = _moves(old_traits, new_traits)
    taken = set(moves.values())
    changes: dict[str, IdChange] = {}
    owners: dict[str, str] = {}
    for id, entry in old.items():
        present, successor = new.get(id), moves.get(id, "")
        owners[id] = entry.parent
        if not present and entry.file in after.unreadable | after.unrecognised:
            continue
        if not present:
            place = new.get(successor, entry)
            kind: IdChangeKind = "renamed" if successor else "removed"
            changes[id] = IdChange(kind, id, place.file, place.line, successors={id: successor})
        elif successor or id in taken or _is_replaced(entry, present):
            meanings = entry.description, present.description
            place_now = present.file, present.line
            changes[id] = IdChange("redefined", id, *place_now, *meanings, {id: successor})
        else:
            for change in _compare_roles(entry, present, lexicons):
                changes[change.id] = change
                role = entry.roles[change.id]
                owners[change.id] = role.inherited_from and ids.child(
                    role.inherited_from, role.name
                )
    return _grouped(changes, owners)


def _versions(
    before: Survey, after: Survey
) -> tuple[dict[str, SurveyedPredicate], dict[str, SurveyedPredicate]]:
    """Each id's definition in both versions. Of several, the two that are most alike."""
    old = {id: entries[0] for id, entries in before.entries.items()}
    new = {id: entries[0] for id, entries in after.entries.items()}
    for id in old.keys() & new.keys():
        if len(before.entries[id]) + len(after.entries[id]) > 2:
            pairs = product(before.entries[id], after.entries[id])
            old[id], new[id] = max(pairs, key=lambda pair: _likeness(*map(_own_traits, pair)))
    return old, new


def _own_traits(entry: SurveyedPredicate) -> _Traits:
    traits = [("word", word) for word in entry.words]
    traits += [("example", text) for text in entry.examples]
    traits += [("role", _meaning(role)) for role in entry.roles.values()]
    return frozenset(trait for trait in [*traits, ("description", entry.description)] if trait[1])


def _traits(entries: Mapping[str, SurveyedPredicate], lexicons: Lexicons) -> dict[str, _Traits]:
    """Each predicate's traits. A sense that has no roles itself has the traits of its frames."""
    traits = {}
    for id, entry in entries.items():
        traits[id] = _own_traits(entry)
        if _has_named_roles(id, lexicons):
            traits[id] |= {("name", role.name) for role in entry.roles.values()}
        parent = entries.get(entry.parent)
        if parent and parent.id in traits and not parent.roles:
            traits[parent.id] |= traits[id]
    return traits


def _moves(old: Mapping[str, _Traits], new: Mapping[str, _Traits]) -> dict[str, str]:
    """For each id whose meaning has gone to another id, that id."""
    own = {id: _likeness(old[id], new[id]) for id in old.keys() & new.keys()}
    holders = defaultdict(list)
    for id, traits in new.items():
        if own.get(id, 0) < 1:
            for trait in traits:
                holders[trait].append(id)
    scored = []
    for id, traits in old.items():
        if own.get(id, 0) == 1:
            continue
        rare = [holders[trait] for trait in traits if len(holders[trait]) <= _COMMONPLACE]
        for other in set().union(*rare):
            likeness = _likeness(traits, new[other])
            if likeness >= _ALIKE and likeness > max(own.get(id, 0), own.get(other, 0)):
                scored.append((-likeness, -_likeness_of_text(id, other), id, other))
    moves: dict[str, str] = {}
    taken = set()
    for _, _, id, other in sorted(scored):
        if id not in moves and other not in taken and ids.prefix(id) == ids.prefix(other):
            moves[id] = other
            taken.add(other)
    return moves


def _is_replaced(old: SurveyedPredicate, new: SurveyedPredicate) -> bool:
    """Whether two definitions have nothing in common but their words."""
    shared = {kind for kind, _ in _own_traits(old) & _own_traits(new)}
    return shared <= {"word"} and _is_unlike(old.description, new.description)


def _compare_roles(
    old: SurveyedPredicate, new: SurveyedPredicate, lexicons: Lexicons
) -> Iterator[IdChange]:
    # A VerbNet role's description is only a restriction, such as +animate.
    is_described = lexicons.family(old.id) is not VERBNET
    gone, added = old.roles.keys() - new.roles.keys(), new.roles.keys() - old.roles.keys()
    if is_described:
        moves = _moves(_role_traits(old, old.roles), _role_traits(new, new.roles))
    else:
        moves = _moves(_role_traits(old, gone), _role_traits(new, added))
    gone, added = gone - moves.keys(), added - set(moves.values())
    if len(gone) == len(added) == 1 and _has_named_roles(old.id, lexicons):
        moves[gone.pop()] = added.pop()

    for id, role in reversed(old.roles.items()):
        present, successor = new.roles.get(id), moves.get(id, "")
        was, now = _meaning(role), _meaning(present) if present else ""
        kind: IdChangeKind
        if not present:
            kind = "renamed" if successor else "removed"
        elif successor or id in moves.values():
            kind = "redefined"
        elif is_described and (_is_unlike(was, now) or _has_other_thematic_role(role, present)):
            kind = "reworded"
        else:
            continue
        place = present or new.roles.get(successor) or new
        yield IdChange(kind, id, new.file, place.line, was, now, {id: successor})


def _role_traits(entry: SurveyedPredicate, roles: Iterable[str]) -> dict[str, _Traits]:
    traits = {}
    for id in roles:
        role = entry.roles[id]
        words = _words(_meaning(role))
        if _thematic_role(role):  # AnCora's are too short to count among the words
            words.add(ids.fold(_thematic_role(role)))
        traits[id] = frozenset(("word", word) for word in words)
    return traits


def _grouped(changes: Mapping[str, IdChange], owners: Mapping[str, str]) -> list[IdChange]:
    """Put each change into that of its owner, if the owner has one of the same sort."""
    groups: dict[str, IdChange] = {}
    for id, change in changes.items():  # an owner comes before what it owns
        group = groups.get(owners[id])
        if group and group.is_gone == change.is_gone:
            group.successors |= change.successors
            groups[id] = group
        else:
            groups[id] = change
    return [group for id, group in groups.items() if group.id == id]


def _meaning(role: Role) -> str:
    return role.description or _thematic_role(role)


def _thematic_role(role: Role) -> str:
    return str(role.details.get("thematicRole") or "")


def _has_other_thematic_role(old: Role, new: Role) -> bool:
    """Whether one was put in place of another, and not only filled in."""
    was, now = _thematic_role(old), _thematic_role(new)
    return bool(was and now) and was != now


def _has_named_roles(id: str, lexicons: Lexicons) -> bool:
    family = lexicons.family(id)
    return bool(family and family.named)


def _is_unlike(old: str, new: str) -> bool:
    """Whether a text was written anew, and not only mended, cut or filled in."""
    if not (old and new) or not _words(old).isdisjoint(_words(new)):
        return False
    return _likeness_of_text(old.casefold(), new.casefold()) < _ALIKE


def _words(text: str) -> set[str]:
    """A text's words. Those of up to three letters count only if there are no others."""
    words = set(re.findall(r"\w+", ids.fold(text)))
    return {word for word in words if len(word) > 3} or words


def _likeness(one: Collection[object], other: Collection[object]) -> float:
    shared = len(set(one).intersection(other))
    return 2 * shared / (len(one) + len(other)) if one or other else 1


def _likeness_of_text(one: str, other: str) -> float:
    return SequenceMatcher(None, one[:200], other[:200]).ratio()
