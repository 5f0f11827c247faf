"""Implicit arguments as things to compare: which ones count, and where their antecedents are."""

import re
from collections.abc import Callable, Hashable, Iterable

from ..model.corpus import Argument, Instance, Mention
from .alignment import Copy, Place

_MODIFIER = re.compile(r"arg[A-Z]\b", re.IGNORECASE)


def is_core(label: str) -> bool:
    """All but the modifiers of the numbered schemes: ARGM-TMP, argM, argL."""
    return not _MODIFIER.match(label)


def implicit(instance: Instance) -> list[Argument]:
    """Of a linker's proposals, only the first choices."""
    return [
        argument
        for argument in instance.arguments
        if not (argument.extent or argument.details.get("incorporated"))
        and argument.details.get("rank", 1) == 1
    ]


class Antecedents:
    """Annotators number their entities as they like, so an entity is known by its mentions."""

    def __init__(self, copy: Copy, locate: Callable[[Copy, Mention], Iterable[Place]]) -> None:
        self._copy, self._locate = copy, locate
        self._entities = {entity.name: entity for entity in copy.document.entities}

    def places(self, argument: Argument) -> frozenset[Hashable]:
        """Where any part of its antecedent is mentioned. An entity without mentions is its name."""
        found: set[Hashable] = set()
        for name in argument.antecedents:
            places = [at for m in self._mentions(name) for at in self._locate(self._copy, m)]
            found.update(places or [name])
        return frozenset(found)

    def words(self, argument: Argument) -> str:
        return " + ".join(
            self._copy.document.words(mentions[0].extent) or "(elliptic)" if mentions else name
            for name in argument.antecedents
            for mentions in [self._mentions(name)]
        )

    def _mentions(self, name: str) -> list[Mention]:
        return self._entities[name].mentions if name in self._entities else []
