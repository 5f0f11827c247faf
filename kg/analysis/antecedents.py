"""Implicit arguments as things to compare: which ones count, and where their antecedents are."""

from collections.abc import Callable, Hashable

from ..corpus import Argument, Instance, Mention
from .alignment import Copy
from .layers import Layer


def _suggested(argument: Argument) -> bool:
    return argument.details.get("status") == "suggested"


def has_suggestions(layer: Layer) -> bool:
    return any(
        _suggested(argument)
        for _, document in layer.documents
        for instance in document.instances
        for argument in instance.arguments
    )


def implicit(instance: Instance, suggestions: bool) -> list[Argument]:
    """Either a model's first choices or the annotation. A file may hold both, and the annotation
    must not be credited to the model."""
    return [
        argument
        for argument in instance.arguments
        if not (argument.extent or argument.details.get("incorporated"))
        and _suggested(argument) == suggestions
        and argument.details.get("rank", 1) == 1
    ]


class Antecedents:
    """Annotators number their entities as they like, so an entity is known by its mentions."""

    def __init__(self, copy: Copy, locate: Callable[[Copy, Mention], Hashable]) -> None:
        self._copy, self._locate = copy, locate
        self._entities = {entity.name: entity for entity in copy.document.entities}

    def places(self, argument: Argument) -> frozenset[Hashable]:
        """Where any part of its antecedent is mentioned. An entity without mentions is its name."""
        found: set[Hashable] = set()
        for name in argument.antecedents:
            mentions = self._mentions(name)
            found.update([self._locate(self._copy, mention) for mention in mentions] or [name])
        return frozenset(found)

    def words(self, argument: Argument) -> str:
        return " + ".join(
            self._copy.document.words(mentions[0].extent) or "(elliptic)" if mentions else name
            for name in argument.antecedents
            for mentions in [self._mentions(name)]
        )

    def _mentions(self, name: str) -> list[Mention]:
        return self._entities[name].mentions if name in self._entities else []
