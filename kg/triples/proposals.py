"""A linker's proposals as Turtle. They have terms of their own, so no query or rule about
annotation meets them, and they point into their document by offsets alone."""

from collections.abc import Iterator

from ..model import ids
from ..model.corpus import Document, Extent
from ..model.proposals import each
from .corpus import sentence_id
from .turtle import TurtleWriter, quoted


def proposals(record: Document, origin: str) -> Iterator[str]:
    """Yield a line of Turtle for each proposal of a document."""

    def place(what: str, extent: Extent) -> str:
        ((start, end),) = extent.spans
        return (
            f"; sr:{what}Sentence {sentence_id(record.id, extent.sentence)}; sr:{what}Begin {start}"
            f"; sr:{what}End {end}; sr:{what}Words {quoted(record.words(extent))}"
        )

    for instance, argument, antecedent in each(record):
        name = ids.name(ids.hashed("doc", f"{origin} {argument.line}"))
        out = TurtleWriter(f"{record.id}:proposal.{name}")
        text = (
            f"a sr:Proposal; sr:proposedFor {record.id}; sr:proposedSense {instance.sense}"
            f"; sr:proposedRole {argument.role}; rdfs:label {quoted(argument.label)}"
            f"{place('predicate', instance.extent)}{place('antecedent', antecedent)}"
            f"; {origin}; sr:line {argument.line}"
        )
        out.say(out.id, text, argument.details)
        yield out.line()
