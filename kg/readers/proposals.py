"""A linker's proposals for implicit arguments, as `learn implicit apply` writes them.

JSON Lines: a row for a document, one for each of its sentences, then one for each proposal. With
its sentences the file can be scored, and checked, without the corpus.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any, TypeVar, cast

from ..model import ids
from ..model.corpus import Argument, Document, Entity, Extent, Instance, Mention, Sentence
from ..model.languages import LANGUAGE
from ..model.lexicons import Lexicons
from ..model.proposals import Proposals, each
from ..model.records import Problem
from .file import File
from .json_text import JsonObject, KeyCheck, decoding
from .noting import SeenIds

T = TypeVar("T")
_KEY = re.compile(r'^ *\{[^\n{]*"(proposalsFor|predicate": \{"sentence)"\s*:', re.MULTILINE)
_KINDS = {str: "text", int: "a whole number", float: "a number", dict: "an object"}


class _RowError(Exception):
    """The code and the message of a problem."""


def recognise(file: File) -> bool:
    return bool(_KEY.search(file.head[:1000]))


def read(file: File) -> Iterator[Proposals | Problem]:
    document = None
    instances: dict[tuple[Extent, str], Instance] = {}
    check = _RowCheck()
    for line, text in enumerate(unicodedata.normalize("NFC", file.text).split("\n"), 1):
        if not text.strip():
            continue
        row = _row(file, line, text)
        check.add(row, line)
        try:
            if "proposalsFor" in row:
                if document:
                    yield document
                document, instances = _document(row, line), {}
            elif not document:
                raise file.error(line, 'this comes before any row with "proposalsFor"')
            elif "sentence" in row:
                document.sentences.append(_sentence(row, line, len(document.sentences) + 1))
            else:
                _add(document, instances, row, line, file.folder.lexicons)
        except _RowError as error:
            code, message = error.args
            if "proposalsFor" in row or "sentence" in row:  # the rows below depend on it
                raise file.error(line, message) from None
            yield Problem(code, message, line)
    if document:
        yield document
    yield from check.problems


class _RowCheck:
    """Finds the keys that are not read, and the documents that are there twice."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._keys = KeyCheck(self.problems)
        self._documents = SeenIds("the document", self.problems)

    def add(self, row: dict[str, Any], line: int) -> None:
        if "proposalsFor" in row:
            self._keys.add(row, ("proposalsFor", "language", "scheme", "annotator"), line)
            self._documents.add(f"{row['proposalsFor']} {row.get('annotator', '')}".strip(), line)
        elif "sentence" in row:
            self._keys.add(row, ("sentence", "name", "text"), line)
        else:
            places = ("predicate", "antecedent")
            self._keys.add(row, (*places, "sense", "label", "rank", "modelScore"), line)
            for key in places:
                self._keys.add(row.get(key), ("sentence", "start", "end", "text"), line)


def lines(document: Document) -> Iterator[str]:
    """Yield the rows that `read` takes."""

    def place(extent: Extent) -> dict[str, object]:
        ((start, end),) = extent.spans
        words = document.words(extent)
        return {"sentence": extent.sentence + 1, "start": start, "end": end, "text": words}

    head = {"proposalsFor": document.name, "language": document.language, "scheme": document.scheme}
    if document.annotator:
        head["annotator"] = document.annotator
    rows: list[object] = [head]
    for number, sentence in enumerate(document.sentences, 1):
        name = {"name": sentence.name} if sentence.name else {}
        rows.append({"sentence": number, **name, "text": sentence.text})
    rows += [
        {
            "predicate": place(instance.extent),
            "sense": instance.sense,
            "label": argument.label,
            "rank": argument.details["rank"],
            "modelScore": argument.details["modelScore"],
            "antecedent": place(antecedent),
        }
        for instance, argument, antecedent in each(document)
    ]
    # Reading composes accents, which would move the offsets in a text that has them apart.
    escape = not all(unicodedata.is_normalized("NFC", s.text) for s in document.sentences)
    return (json.dumps(row, ensure_ascii=escape) + "\n" for row in rows)


def propose(
    document: Proposals,
    instance: Instance,
    label: str,
    antecedent: Extent,
    rank: int,
    score: float,
    line: int = 0,
) -> None:
    entity = Entity(f"proposal{len(document.entities) + 1}", [Mention(antecedent, line)])
    role = ids.child(instance.sense, label)
    argument = Argument(label, line, role, antecedents=[entity.name])
    argument.details = {"status": "suggested", "rank": rank, "modelScore": score}
    document.entities.append(entity)
    if not instance.arguments:
        document.instances.append(instance)
    instance.arguments.append(argument)


def _row(file: File, line: int, text: str) -> dict[str, Any]:
    with decoding(file, line):
        row = json.loads(text.strip(), object_pairs_hook=JsonObject.of)
    if not isinstance(row, dict):
        raise file.error(line, "a row must be a JSON object")
    return row


def _field(row: dict[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    value = row.get(key, default)
    if value is None or (value == "" and default is None):
        raise _RowError("missing-value", f'"{key}" is missing')
    if type(value) is not kind and (kind, type(value)) not in ((float, int), (dict, JsonObject)):
        raise _RowError("odd-value", f'"{key}" must be {_KINDS[kind]}, not {value!r:.40}')
    return cast(T, value.encode(errors="replace").decode() if kind is str else value)


def _document(row: dict[str, Any], line: int) -> Proposals:
    language, scheme = _field(row, "language", str, "und"), _field(row, "scheme", str, "")
    if not LANGUAGE.fullmatch(language):
        raise _RowError("odd-value", f"{language!r} is not a language tag")
    name, annotator = _field(row, "proposalsFor", str), _field(row, "annotator", str, "")
    return Proposals(name, language, scheme, line, annotator=annotator, automatic=True)


def _sentence(row: dict[str, Any], line: int, expected: int) -> Sentence:
    number = _field(row, "sentence", int)
    if number != expected:
        raise _RowError("odd-value", f"sentence {number} stands where {expected} is expected")
    return Sentence(_field(row, "text", str, ""), line, name=_field(row, "name", str, ""))


def _add(
    document: Proposals,
    instances: dict[tuple[Extent, str], Instance],
    row: dict[str, Any],
    line: int,
    lexicons: Lexicons,
) -> None:
    target, antecedent = (_extent(document, row, key) for key in ("predicate", "antecedent"))
    sense, label = ids.typed(_field(row, "sense", str)), _field(row, "label", str)
    rank, score = _field(row, "rank", int), _field(row, "modelScore", float)
    if ids.prefix(sense) not in lexicons or sense.count(":") != 1:
        raise _RowError("odd-value", f"{row['sense']!r} is not the id of a sense, like pb:pay.01")
    if not (0 < rank < 10**6 and 0 <= score <= 1):
        raise _RowError("odd-value", "a rank counts from 1, and a score lies between 0 and 1")
    instance = instances.setdefault((target, sense), Instance(target, line, sense=sense))
    propose(document, instance, label, antecedent, rank, float(score), line)


def _extent(document: Document, row: dict[str, Any], key: str) -> Extent:
    place = _field(row, key, dict)
    number, start, end = (_field(place, name, int) for name in ("sentence", "start", "end"))
    sentences, words = document.sentences, _field(place, "text", str, "")
    if not (0 < number <= len(sentences) and 0 <= start <= end <= len(sentences[number - 1].text)):
        message = f"the {key}, {start} to {end} in sentence {number}, is outside the text"
        raise _RowError("span-outside-sentence", message)
    extent = Extent(number - 1, ((start, end),))
    if document.words(extent) != words:
        message = f"the {key}'s offsets give {document.words(extent)!r}, not {words!r}"
        raise _RowError("odd-value", message)
    return extent
