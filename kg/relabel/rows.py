"""One row for each argument, as data, TSV or JSON Lines."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from typing_extensions import TypedDict

from ..model.corpus import Document, Extent
from ..model.records import spans_text
from ..system import tables
from .choice import Use


class Relabelled(NamedTuple):
    """A document, and what each of its instances is in the wanted lexicon."""

    file: str
    document: Document
    uses: list[Use]
    lexicon: str
    """The prefix of the lexicon whose labels the document has."""


class ArgumentRow(TypedDict):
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
    best: str
    """The one label that is chosen for this sentence; "" if `best_sense` has none for it."""
    best_sense: str
    """The one frame, class or roleset that is chosen for this use of the predicate."""
    best_status: str
    model_labelled: bool
    """Whether `best` would not hold without a model-labelled link."""
    guessed_sense: bool
    """Whether the corpus marks its sense as a guess, or names none so that one was guessed."""


def rows(relabelled: Relabelled) -> Iterator[ArgumentRow]:
    file, document, uses, _ = relabelled
    for instance, use in zip(document.instances, uses, strict=True):
        word, place = _words(document, instance.extent), spans_text(instance.extent.spans)
        for argument, targets, best in zip(
            instance.arguments, use.roles, use.best_roles, strict=True
        ):
            extent = argument.extent
            yield {
                "file": file,
                "line": argument.line,
                "document": document.name,
                "sentence": document.sentences_before + instance.extent.sentence + 1,
                "predicate": word,
                "predicate_spans": place,
                "sense": instance.sense,
                "sense_targets": [*use.sense.ids],
                "text": _words(document, extent) if extent else "",
                "spans": spans_text(extent.spans) if extent else "",
                "implicit": not extent,
                "label": argument.label,
                "role": argument.role,
                "outcome": targets.outcome,
                "labels": [*targets.labels],
                "targets": [*targets.ids],
                "statuses": [*targets.statuses],
                "via": [*targets.via],
                "reason": targets.reason,
                "best": best.label,
                "best_sense": use.best_sense.id,
                "best_status": best.status,
                "model_labelled": best.model_labelled,
                "guessed_sense": bool(instance.details.get("doubtful")),
            }


def _words(document: Document, extent: Extent) -> str:
    """A node of a graph that is aligned to no word is shown by its concept."""
    return document.words(extent) or extent.concept


def json_lines(rows: Iterable[ArgumentRow]) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    return (encode(row) + "\n" for row in rows)


def tsv(rows: Iterable[ArgumentRow]) -> Iterator[str]:
    cells = map(_cells, rows)
    first = list(islice(cells, 1))  # a path that holds no corpus is an error, with no header
    yield from tables.lines(chain([list(ArgumentRow.__annotations__)], first, cells), "\t")


def _cells(row: ArgumentRow) -> list[object]:
    """Lists are joined by a bar, which no id contains."""
    return ["|".join(value) if type(value) is list else value for value in row.values()]
