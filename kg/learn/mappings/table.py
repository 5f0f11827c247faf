"""Proposals as an SSSOM table that is laid out for review."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from ...errors import InputError
from ...exchange import sssom
from ...lookup.answers import SourceInfo
from ...model import ids
from ...readers.file import Folder
from ...readers.sssom import read
from ...system.writing import replacing
from .inventory import CLASSES, FRAMES, ROLESETS
from .questions import SuggestedMapping

_FRAMEWORKS = (ROLESETS, CLASSES, FRAMES)


class _Suggestion(NamedTuple):
    """A row of the table. The fields are its columns."""

    subject_id: str
    subject_label: str
    predicate_id: str
    object_id: str
    object_label: str
    review: str
    confidence: str
    frequency: int
    comment: str
    mapping_justification: str = "semapv:CompositeMatching"
    mapping_tool: str = "semroles learn mappings"


def objection(path: Path) -> str:
    """Say why a file must not be replaced: it is no earlier output, or has been reviewed."""
    file = Folder([path.name], lambda _: path.read_bytes()).file(path.name)
    try:
        lines = [r.line for r in read(file) if getattr(r, "status", "") != "suggested"]
    except InputError as error:
        return f"it is not a table of suggestions (line {error.line}: {error.cause})"
    return f"line {lines[0]} holds a reviewer's verdict" if lines else ""


def write(
    path: Path,
    proposals: Sequence[SuggestedMapping],
    frequencies: Mapping[str, int],
    sources: Iterable[SourceInfo],
) -> None:
    """Write the table, frequent rolesets first, and a roleset's frame before its elements."""

    def place(proposal: SuggestedMapping) -> tuple[object, ...]:
        roleset, target = proposal.owners
        return -frequencies.get(roleset, 0), ids.natural(roleset), target, proposal.subject.id

    mapping_set = sssom.MappingSet(
        title="Mappings suggested by a model",
        columns=_Suggestion._fields,
        prefixes=_FRAMEWORKS,
        sources=[source for source in sources if set(source["frameworks"]) & set(_FRAMEWORKS)],
        instructions="Write accept or reject in the column review.",
        extensions={"review": "string", "frequency": "integer"},
    )
    rows = [_suggestion(proposal, frequencies) for proposal in sorted(proposals, key=place)]
    with replacing(path) as out:
        sssom.write(out, mapping_set, rows)


def _suggestion(proposal: SuggestedMapping, frequencies: Mapping[str, int]) -> _Suggestion:
    subject, target = proposal.subject, proposal.target
    return _Suggestion(
        subject_id=sssom.curie(subject.id),
        subject_label=shorten(subject.definition, 120, placeholder=" ..."),
        predicate_id=sssom.PREDICATE,
        object_id=sssom.curie(target.id),
        object_label=shorten(target.definition, 120, placeholder=" ..."),
        review="",
        confidence=f"{min(proposal.score, 0.999):.3f}",
        frequency=frequencies.get(ids.owner(subject.id), 0),
        comment=" ".join(proposal.evidence),
    )
