"""What can be said of one argument, or of one role of a frame or class, by itself."""

import re
from functools import cache

from ...model import ids
from .bags import stem, words
from .inventory import CLASSES, FRAMES, Inventory, KnownRole
from .questions import Pairing
from .valence import ADJACENT, CLAUSE, OBJECT, SUBJECT, Valence

_UPWARD = ("sr:inheritsFrom", "sr:uses", "sr:perspectiveOn", "sr:subframeOf", "sr:hasCausative")
_CORENESS = {"Core": 2, "": 2, "Core-Unexpressed": 1.5, "Peripheral": 1, "Extra-Thematic": 0}
_DOER = re.compile(r"\w{3,}([eo]r|ant|ent|ist)s?\b")
_NO_PLACE = 12
"""The place of a role that is not in a list: after nearly all that are."""

ARGUMENT_ORDER = 1
ROLE_ORDERS = (1, 2)
"""The figures that say where an argument, or a role, stands among its predicate's."""


class Traits:
    def __init__(self, inventory: Inventory, valence: Valence) -> None:
        self.inventory, self.valence = inventory, valence
        self.ancestors, self.slots = cache(self._ancestors), cache(self._slots)

    def _ancestors(self, role: KnownRole) -> list[KnownRole]:
        """Return the elements that an element specialises, uses or is a view of, nearest first."""
        lineage = [role]
        for lower in lineage:
            ids_above = [id for relation in _UPWARD for id in lower.facts.all(relation)]
            above = filter(None, map(self.inventory.roles.get, ids_above))
            lineage += [upper for upper in above if upper not in lineage]
        return lineage[1:]

    def thematic_roles(self, argument: KnownRole, pairing: Pairing) -> list[str]:
        linked = () if pairing.blind else self.inventory.trusted(argument.id, f"{CLASSES}:")
        return sorted({ids.name(id) for id in linked})

    def _slots(self, role: KnownRole) -> dict[str, float]:
        """The share of each slot among its uses."""
        counts = {slot: n for slot, n in self.valence.slots[role.id].items() if slot != ADJACENT}
        return {slot: n / sum(counts.values()) for slot, n in counts.items()}

    def of_argument(self, argument: KnownRole, pairing: Pairing) -> dict[str, float]:
        """Return an argument's symbols with weights. The model learns which go with a role's."""
        description = words(argument.definition)[:8]
        first = argument is pairing.roleset.roles[0]
        tag = argument.facts.one("sr:functionTag")
        symbols = ["any", argument.name, f"tag {tag}", f"{argument.name} {tag} {first}"]
        symbols += [f"role {name}" for name in self.thematic_roles(argument, pairing)]
        symbols += [f"ending {word[-2:]}" for word in description[:1] + description[-1:]]
        return {
            **dict.fromkeys(symbols, 1.0),
            **{f"word {stem(word)}": len(description) ** -0.25 for word in description},
            **{f"slot {slot}": share for slot, share in self.slots(argument).items()},
        }

    def of_role(self, role: KnownRole) -> dict[str, float]:
        """Return the symbols of a frame's or a class's role, with weights."""
        kin = [role, *self.ancestors(role)]
        types = []
        for other in kin:
            types += [*other.facts.all("sr:semanticType"), *other.facts.all("sr:restrictionAtom")]
        opening = words(role.definition)[:12] if ids.prefix(role.id) == FRAMES else []
        return {
            **{f"word {stem(word)}": 0.25 for word in opening},
            **{f"name {word}": 0.7 for other in kin for word in words(other.name)},
            **{f"own {word}": 0.7 for word in words(role.name)},
            **{f"type {name}": 0.7 for name in types},
            **{f"slot {slot}": share for slot, share in self.slots(role).items() if share > 0.15},
            f"ending {role.name[-2:]}": 0.5,
            f"core {role.facts.one('sr:coreType')}": 1.0,
            "any": 1.0,
        }

    def argument_figures(self, argument: KnownRole, pairing: Pairing) -> list[float]:
        arguments, tag = pairing.roleset.roles, argument.facts.one("sr:functionTag")
        return [
            int(argument.name[3]),
            arguments.index(argument),  # ARGUMENT_ORDER
            len(arguments),
            arguments[0].name == "ARG0",
            *(tag == name for name in ("PAG", "PPT", "GOL", "DIR", "LOC", "MNR", "PRD")),
            bool(_DOER.match(argument.definition.lower())),
            *self._usage(argument),
        ]

    def role_figures(self, role: KnownRole) -> list[float]:
        owner = self.inventory.predicates[ids.owner(role.id)]
        # The top grade only: a Core-Unexpressed element is core, but has no place in a sentence.
        core = [other for other in owner.roles if coreness(other) == _CORENESS["Core"]]
        mentions = {}
        for other in core:
            match = re.search(rf"\b{re.escape(other.name)}\b", owner.definition)
            if match:
                mentions[other] = match.start()
        most_uses = max(map(self._uses, (role, *owner.roles)))
        kin = [role, *self.ancestors(role)]
        kin_names = {other.name for other in kin}
        return [
            coreness(role),
            core.index(role) if role in core else _NO_PLACE,  # ROLE_ORDERS: this and the next
            sorted(mentions.values()).index(mentions[role]) if role in mentions else _NO_PLACE,
            len(core),
            self._uses(role) / (most_uses + 1),
            any("semtype:Sentient" in other.facts.all("sr:semanticType") for other in kin),
            *(name in kin_names for name in ("Agent", "Cause", "Patient", "Theme")),
            bool(role.facts.all("sr:excludes")),
            *self._usage(role),
        ]

    def _uses(self, role: KnownRole) -> int:
        return sum(self.valence.slots.get(role.id, {}).values())

    def _usage(self, role: KnownRole) -> list[float]:
        """The shares of its slots and of persons among its fillers, and how sure those are."""
        slots, uses = self.slots(role), self._uses(role)
        shares = [slots.get(slot, 0.0) for slot in (SUBJECT, OBJECT, CLAUSE)]
        oblique = sum(slots.values()) - sum(shares)
        return [*shares, oblique, self.valence.persons[role.id] / (uses + 1), 1 - 3 / (uses + 3)]


def coreness(role: KnownRole) -> float:
    """Grade a role from 0, for extra-thematic, to 2. It is a feature, and decides nothing."""
    return _CORENESS.get(role.facts.one("sr:coreType"), 1)
