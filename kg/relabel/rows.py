"""One row for each argument, as data, TSV or JSON Lines."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from typing_extensions import TypedDict

from ..model.corpus import Document
from ..system import tables
from ..triples.lexicon import spans
from .targets import Targets


class Relabelled(NamedTuple):
    """A document, and for each of its instances the targets of the sense and of each argument."""

    file: str
    document: Document
    senses: list[Targets]
    roles: list[list[Targets]]


class Row(TypedDict):
    file: str
    line: int
    document: str
    sentence: int
    """Counted from 1 in the document."""
    predicate: str
    predicate_spans: str
    sense: str
    sense_targets: list[str]
    text: str
    spans: str
    """Offsets in the sentence, as in `sr:spans`. Empty for an implicit argument."""
    implicit: bool
    label: str
    role: str
    outcome: str
    """mapped, several, none or modifier."""
    labels: list[str]
    targets: list[str]
    statuses: list[str]
    via: list[str]
    reason: str


def rows(relabelled: Relabelled) -> Iterator[Row]:
    file, document, senses, roles = relabelled
    for instance, sense, found in zip(document.instances, senses, roles, strict=True):
        word, place = document.words(instance.extent), spans(instance.extent.spans)
        for argument, targets in zip(instance.arguments, found, strict=True):
            extent = argument.extent
            yield {
                "file": file,
                "line": argument.line,
                "document": document.name,
                "sentence": instance.extent.sentence + 1,
                "predicate": word,
                "predicate_spans": place,
                "sense": instance.sense,
                "sense_targets": [*sense.ids],
                "text": document.words(extent) if extent else "",
                "spans": spans(extent.spans) if extent else "",
                "implicit": not extent,
                "label": argument.label,
                "role": argument.role,
                "outcome": targets.outcome,
                "labels": [*targets.labels],
                "targets": [*targets.ids],
                "statuses": [*targets.statuses],
                "via": [*targets.via],
                "reason": targets.reason,
            }


def json_lines(rows: Iterable[Row]) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    return (encode(row) + "\n" for row in rows)


def tsv(rows: Iterable[Row]) -> Iterator[str]:
    """Lists are joined by a bar, which no id contains."""
    cells = (["|".join(v) if type(v) is list else v for v in row.values()] for row in rows)
    first = list(islice(cells, 1))  # a path that holds no corpus is an error, with no header
    yield from tables.lines(chain([list(Row.__annotations__)], first, cells), "\t")
