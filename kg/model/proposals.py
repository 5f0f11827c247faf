"""The record for a model's proposals of implicit arguments."""

from collections.abc import Iterator

from .corpus import Argument, Document, Extent, Instance


class Proposals(Document):
    """A model's proposals for one document, with that document's id and sentences.

    Its arguments are all suggested, and each has one entity of one mention.
    """

    __slots__ = ()


def each(document: Document) -> Iterator[tuple[Instance, Argument, Extent]]:
    """Every proposal, with its antecedent."""
    extents = {entity.name: entity.mentions[0].extent for entity in document.entities}
    for instance in document.instances:
        for argument in instance.arguments:
            yield instance, argument, extents[argument.antecedents[0]]
