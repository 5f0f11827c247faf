"""`annotate export`: a project's layers as files, in the folders of an INCEpTION export."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from ..model.corpus import CURATOR, Document, Instance
from ..system.memory import without_collector
from ..system.writing import new_folder
from . import decisions, webanno
from .answers import Answer, ExportedLayer
from .database import Database, Item


@without_collector()
def export(
    database: Database, output: Path, layer: str, only: Collection[int] = ()
) -> ExportedLayer:
    """Write the layer `gold` or `annotators`, of all documents or `only` some.

    The folder appears only when it is whole.
    """
    counts = ExportedLayer(files=0, decided=0, undecided=0)
    documents = _gold if layer == "gold" else _annotators
    with new_folder(output) as folder:
        taken: set[str] = set()
        for id, name in database.rows("SELECT id, name FROM documents"):
            if only and id not in only:
                continue
            place = folder / ("curation" if layer == "gold" else "annotation") / _safe(name, taken)
            for document in documents(database, id, counts):
                place.mkdir(parents=True, exist_ok=True)
                text = webanno.text(document).encode(errors="replace")
                (place / f"{document.annotator}.tsv").write_bytes(text)
                counts["files"] += 1
    return counts


def _safe(name: str, taken: set[str]) -> str:
    """Return a folder's name for a document, which is unique even in small letters."""
    stem = re.sub(r"[^\w-]+", ".", name).strip(".")[:60] or "document"
    unique, number = stem, 1
    while unique.lower() in taken:
        number += 1
        unique = f"{stem}-{number}"
    taken.add(unique.lower())
    return f"{unique}.txt"


def _gold(database: Database, id: int, counts: ExportedLayer) -> Iterator[Document]:
    """Yield the whole document. An item that is not settled stays as the project found it."""
    document = database.document(id)
    instances: dict[object, Instance] = dict(enumerate(document.instances))
    for item in database.items("document", id):
        answer = decisions.gold(database.work(item.id), database.settings.adjudicator)
        counts["decided" if answer else "undecided"] += 1
        if answer and answer.is_predicate:
            key = f"item {item.id}" if item.place is None else item.place
            instances[key] = _instance(item, answer, document)
        elif answer:
            instances.pop(item.place, None)
    yield _layer(document, CURATOR, list(instances.values()))


def _annotators(database: Database, id: int, counts: ExportedLayer) -> Iterator[Document]:
    """Yield a copy for each annotator, with only the items that they finished."""
    finished: dict[str, list[tuple[Item, Answer]]] = defaultdict(list)
    for item in database.items("document", id):
        for name, work in database.work(item.id).items():
            if name == database.settings.adjudicator:
                continue
            counts["decided" if work.answer and work.answer.done else "undecided"] += 1
            if work.answer and work.answer.done:
                finished[name].append((item, work.answer))
    if not finished:
        return
    document = database.document(id)
    document.details["givenTargets"] = True
    for name, answers in finished.items():
        instances = [_instance(item, a, document) for item, a in answers if a.is_predicate]
        yield _layer(document, name, instances)


def _instance(item: Item, answer: Answer, document: Document) -> Instance:
    instance = decisions.instance(item, answer, document.scheme)
    instance.details["itemNumber"] = item.id
    return instance


def _layer(document: Document, annotator: str, instances: list[Instance]) -> Document:
    """Return a copy with these instances, and with the new mentions that they point to."""
    entities = {entity.name: entity for entity in document.entities}
    for name in (n for i in instances for argument in i.arguments for n in argument.antecedents):
        new = decisions.new_entity(name)
        if new:
            entities.setdefault(name, new)
    sentences = [
        replace(sentence, name=sentence.name or f"{document.name}/{number}")
        for number, sentence in enumerate(document.sentences, 1)
    ]
    return replace(
        document,
        annotator=annotator,
        sentences=sentences,
        instances=instances,
        entities=list(entities.values()),
    )
