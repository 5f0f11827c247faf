"""Proposals as an SSSOM table that is laid out for review."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import blake2b
from pathlib import Path
from textwrap import shorten
from urllib.parse import quote

from ...errors import InputError
from ...exchange.answers import credit
from ...lookup.answers import SourceInfo
from ...model import ids
from ...readers import sssom
from ...readers.file import Folder
from ...system import tables
from .. import outputs
from .inventory import CLASSES, FRAMES, ROLESETS
from .questions import Proposal

_COLUMNS = (
    *("subject_id", "subject_label", "predicate_id", "object_id", "object_label", "review"),
    *("confidence", "frequency", "comment", "mapping_justification", "mapping_tool"),
)
_FRAMEWORKS = (ROLESETS, CLASSES, FRAMES)


def objection(path: Path) -> str:
    """Only an earlier run's output is replaced, and only while nobody has reviewed it."""
    file = Folder([path.name], lambda _: path.read_bytes()).file(path.name)
    try:
        lines = [r.line for r in sssom.read(file) if getattr(r, "status", "") != "suggested"]
    except InputError as error:
        return f"it is not a table of suggestions (line {error.line}: {error.cause})"
    return f"line {lines[0]} holds a reviewer's verdict" if lines else ""


def write(
    path: Path,
    proposals: Sequence[Proposal],
    frequencies: Mapping[str, int],
    sources: Iterable[SourceInfo],
) -> None:
    """Frequent rolesets come first. A roleset's rows stay together, a frame before its elements."""

    def place(p: Proposal) -> tuple[object, ...]:
        roleset, target = p.owners
        return -frequencies.get(roleset, 0), ids.natural(roleset), target, p.subject.id

    rows = (_row(p, frequencies.get(p.owners[0], 0)) for p in sorted(proposals, key=place))
    body = "".join(tables.lines([_COLUMNS, *rows], "\t"))
    header = "".join(f"# {line}\n" for line in _header(body, sources))
    outputs.write(path, (header + body).encode())


def _row(proposal: Proposal, frequency: int) -> tuple[object, ...]:
    subject, target = (
        (quote(end.id, safe=":%"), shorten(end.definition, 120, placeholder=" ..."))
        for end in (proposal.subject, proposal.target)
    )
    score, comment = f"{min(proposal.score, 0.999):.3f}", " ".join(proposal.evidence)
    method = "semapv:CompositeMatching", "semroles learn mappings"
    return *subject, "sr:mapsTo", *target, "", score, frequency, comment, *method


def _header(body: str, sources: Iterable[SourceInfo]) -> Iterator[str]:
    yield "curie_map:"
    yield from (
        f"  {prefix}: {ids.PREFIXES[prefix]}" for prefix in (*_FRAMEWORKS, "sr", "semapv", "xsd")
    )
    digest = blake2b(body.encode(), digest_size=8).hexdigest()
    yield f"mapping_set_id: {ids.BASE}mapping-set/{digest}"
    yield "mapping_set_title: Mappings suggested by a model"
    yield "license: https://w3id.org/sssom/license/unspecified"
    yield "extension_definitions:"
    for name, kind in (("review", "string"), ("frequency", "integer")):
        yield f"  - {{slot_name: {name}, property: 'sr:{name}', type_hint: 'xsd:{kind}'}}"
    yield "comment: |-"
    yield "  Write accept or reject in the column review. The licences of these sources apply."
    for source in sources:
        if set(source["frameworks"]) & set(_FRAMEWORKS):
            yield f"  {' '.join(credit(source).split())}"
