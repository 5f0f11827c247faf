"""Implicit arguments as things to compare: which ones count, and where their antecedents are."""

from collections.abc import Callable, Hashable, Iterable

from ..model.corpus import Argument, Instance, Mention
from .aligning.alignment import Copy, Place


def implicit(instance: Instance) -> list[Argument]:
    """Return an instance's implicit arguments; of a linker's proposals, only the first choices."""
    return [
        argument
        for argument in instance.arguments
        if not (argument.extent or argument.details.get("incorporated"))
        and argument.details.get("rank", 1) == 1
    ]


class Antecedents:
    """The antecedents of one copy. Annotators number entities freely, so mentions identify them."""

    def __init__(self, copy: Copy, locate: Callable[[Copy, Mention], Iterable[Place]]) -> None:
        self._copy, self._locate = copy, locate
        self._entities = {entity.name: entity for entity in copy.document.entities}

    def places(self, argument: Argument) -> frozenset[Hashable]:
        """Where any part of its antecedent is mentioned. An entity without mentions is its name."""
        mentioned: set[Hashable] = set()
        for name in argument.antecedents:
            places = [at for m in self._mentions(name) for at in self._locate(self._copy, m)]
            mentioned.update(places or [name])
        return frozenset(mentioned)

    def words(self, argument: Argument) -> str:
        """Return the first mention of each part of its antecedent, for display."""
        parts = []
        for name in argument.antecedents:
            mentions = self._mentions(name)
            if mentions:
                parts.append(self._copy.document.words(mentions[0].extent) or "(elliptic)")
            else:
                parts.append(name)
        return " + ".join(parts)

    def _mentions(self, name: str) -> list[Mention]:
        return self._entities[name].mentions if name in self._entities else []
