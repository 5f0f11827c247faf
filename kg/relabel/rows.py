"""One row for each argument, as data, TSV or JSON Lines."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, cast

from typing_extensions import TypedDict

from ..model.corpus import Document, Extent
from ..model.records import spans_text
from ..system import tables
from .choice import Use
from .targets import Target, Targets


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


class _ArgumentPlace(NamedTuple):
    """The columns that say where an argument stands. `_NewLabel` has the others."""

    file: str
    line: int
    document: str
    sentence: int
    predicate: str
    predicate_spans: str
    sense: str
    sense_targets: tuple[str, ...]
    text: str
    spans: str
    implicit: bool
    label: str
    role: str


class _NewLabel(NamedTuple):
    """What an argument becomes. Many arguments share one, so its text is made only once."""

    targets: Targets
    best: Target
    best_sense: str
    guessed_sense: bool

    def columns(self) -> dict[str, object]:
        targets = self.targets
        return {
            "outcome": targets.outcome,
            "labels": list(targets.labels),
            "targets": list(targets.ids),
            "statuses": list(targets.statuses),
            "via": list(targets.via),
            "reason": targets.reason,
            "best": self.best.label,
            "best_sense": self.best_sense,
            "best_status": self.best.status,
            "model_labelled": self.best.model_labelled,
            "guessed_sense": self.guessed_sense,
        }


HEADER = tables.line(list(ArgumentRow.__annotations__), "\t") + "\n"
_DECISIONS_KEPT = 1 << 16
_LISTS = {list, tuple}
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def rows(relabelled: Relabelled) -> Iterator[ArgumentRow]:
    for place, decision in _arguments(relabelled):
        row = place._asdict() | decision.columns()
        row["sense_targets"] = list(place.sense_targets)
        yield cast(ArgumentRow, row)


def json_lines(relabelled: Relabelled) -> Iterator[str]:
    for place, decision in _arguments(relabelled):
        yield f"{_encode(place._asdict())[:-1]}, {_as_json(decision)[1:]}\n"


def tsv(relabelled: Relabelled) -> Iterator[str]:
    """Yield the lines that go below the `HEADER`."""
    for place, decision in _arguments(relabelled):
        yield f"{_line(place)}\t{_as_tsv(decision)}\n"


def _arguments(relabelled: Relabelled) -> Iterator[tuple[_ArgumentPlace, _NewLabel]]:
    file, document, uses, _ = relabelled
    for instance, use in zip(document.instances, uses, strict=True):
        sentence = document.sentences_before + instance.extent.sentence + 1
        predicate = _words(document, instance.extent)
        predicate_spans = spans_text(instance.extent.spans)
        guessed = bool(instance.details.get("doubtful"))
        for argument, targets, best in zip(
            instance.arguments, use.roles, use.best_roles, strict=True
        ):
            extent = argument.extent
            place = _ArgumentPlace(
                file=file,
                line=argument.line,
                document=document.name,
                sentence=sentence,
                predicate=predicate,
                predicate_spans=predicate_spans,
                sense=instance.sense,
                sense_targets=use.sense.ids,
                text=_words(document, extent) if extent else "",
                spans=spans_text(extent.spans) if extent else "",
                implicit=not extent,
                label=argument.label,
                role=argument.role,
            )
            yield place, _NewLabel(targets, best, use.best_sense.id, guessed)


def _words(document: Document, extent: Extent) -> str:
    """A node of a graph that is aligned to no word is shown by its concept."""
    return document.words(extent) or extent.concept


@lru_cache(_DECISIONS_KEPT)
def _as_json(decision: _NewLabel) -> str:
    return _encode(decision.columns())


@lru_cache(_DECISIONS_KEPT)
def _as_tsv(decision: _NewLabel) -> str:
    return _line(decision.columns().values())


def _line(values: Iterable[Any]) -> str:
    """Lists are joined by a bar, which no id contains."""
    cells = ["|".join(value) if type(value) in _LISTS else str(value) for value in values]
    return tables.line(cells, "\t")
