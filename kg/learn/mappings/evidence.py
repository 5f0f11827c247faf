"""What speaks for a proposal, in words that a reviewer can check against the lexicons."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from ...model import ids
from ..arrays import Array
from .bags import stem, stems, words
from .frame_features import shared_words
from .inventory import KnownRole
from .questions import Grid, Pairing
from .traits import Traits
from .valence import CLAUSE, COMPLEMENT, OBJECT, SUBJECT

_LEAST = {"spelling": 0.3}
"""Words share a few letters by chance."""
_SLOTS = {
    SUBJECT: "the subject",
    OBJECT: "the object",
    CLAUSE: "a clause",
    COMPLEMENT: "a second complement",
}


class RoleEvidence:
    def __init__(self, grid: Grid, matches: dict[str, Array], traits: Traits) -> None:
        self._grid, self._traits = grid, traits
        self._leads = {
            name: (values > _LEAST.get(name, 0.05)) & (values == grid.questions.max(values))
            for name, values in matches.items()
        }
        self._holders: dict[KnownRole, dict[KnownRole, None]] = defaultdict(dict)
        for row in np.flatnonzero(grid.trusted):
            self._holders[grid.roles[grid.role[row]]][grid.arguments[grid.question[row]]] = None

    def of(self, question: int, row: int) -> list[str]:
        """The respects in which no other role fits the argument better."""
        grid = self._grid
        argument, pairing, role = (
            grid.arguments[question],
            grid.asked[question],
            grid.roles[grid.role[row]],
        )
        leads = {name for name, values in self._leads.items() if values[row]}
        reasons = [
            *self._wording(argument, role, pairing, leads),
            *self._usage(argument, role, leads),
            *self._siblings(argument, role, leads),
        ]
        tag = argument.facts.one("sr:functionTag")
        kind = f"{argument.name} with the tag {tag}" if tag else argument.name
        return reasons or [
            f"Only the general pattern: an {kind}, so described, tends to have such a role."
        ]

    def _wording(
        self, argument: KnownRole, role: KnownRole, pairing: Pairing, leads: set[str]
    ) -> Iterator[str]:
        above = self._traits.ancestors(role)
        if leads & {"name", "spelling"}:
            yield f"Its description resembles the name {role.name}."
        elif "ancestors" in leads:
            named = _named(argument.definition, above)
            if named:
                yield f"Its description resembles {named.id}, which is above {role.name}."
        if "definition" in leads:
            shared = _shared(argument.definition, role.definition)
            if shared:
                yield f"Its description shares {shared} with that of {role.name}."
        thematic = " and ".join(self._traits.thematic_roles(argument, pairing))
        if "thematic name" in leads:
            yield f"Its VerbNet role is {thematic}."
        elif "thematic ancestors" in leads:
            named = _named(thematic, above)
            if named:
                yield f"Its VerbNet role is {thematic}, and {named.id} is above {role.name}."

    def _usage(self, argument: KnownRole, role: KnownRole, leads: set[str]) -> Iterator[str]:
        ours, theirs = self._traits.slots(argument), self._traits.slots(role)
        common = [slot for slot in ours if slot in theirs]
        if common and leads & {"slots", "slots in frame", "slots of lemma"}:
            slot = max(common, key=lambda slot: ours[slot] * theirs[slot])
            place = _SLOTS.get(slot, f"introduced by ‘{slot}’")
            shares = f"{ours[slot]:.0%} of its examples, and {role.name} in {theirs[slot]:.0%}"
            yield f"It is {place} in {shares}."

    def _siblings(self, argument: KnownRole, role: KnownRole, leads: set[str]) -> Iterator[str]:
        description = set(words(argument.definition))

        def likeness(other: KnownRole) -> tuple[float, bool]:
            its = set(words(other.definition))
            return len(description & its) / (
                len(description | its) or 1
            ), other.name == argument.name

        others = [a for a in self._holders[role] if ids.owner(a.id) != ids.owner(argument.id)]
        if others and any(name.startswith("siblings") for name in leads):
            nearest = max(others, key=likeness)
            more = f", as one of {len(others)} arguments" if others[1:] else ""
            yield f"{nearest.id} ‘{nearest.definition}’ is {role.name}{more}."


def of_frame(pairing: Pairing, matches: dict[str, float]) -> list[str]:
    """Return the reasons for giving a roleset a frame."""
    roleset, frame, _ = pairing
    word = shared_words(pairing)[0]
    reasons = [f"The frame lists the {word.pos} ‘{word.lemma}’."]
    gloss = " ".join(w for w in words(roleset.definition) if stem(w) != stem(word.lemma))
    for text, reason in (
        (frame.words[word], "That unit's definition shares {} with the roleset's."),
        (" ".join(other.lemma for other in frame.words), "The frame also lists {}."),
        (frame.definition, "The frame's definition has {}."),
    ):
        shared = _shared(gloss, text)
        if shared:
            reasons.append(reason.format(shared))
    if matches["classmates"]:
        reasons.append("Other verbs of its VerbNet class have the frame.")
    if matches["alike"] > 0.6:
        reasons.append("A roleset with a similar description has the frame.")
    return reasons


def _shared(ours: str, theirs: str) -> str:
    """Quote up to three of our words whose stems the other text has."""
    there = set(stems(theirs))
    return ", ".join([f"‘{w}’" for w in dict.fromkeys(words(ours)) if there & {*stems(w)}][:3])


def _named(text: str, roles: list[KnownRole]) -> KnownRole | None:
    return next((role for role in roles if _shared(text, role.name)), None)
