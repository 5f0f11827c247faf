"""A tagger's JSON, as AllenNLP writes it: a sentence's words, and BIO tags for each predicate."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ..model.corpus import Document, Instance, Mark, Sentence, Token
from ..model.records import Problem
from . import labelled, tagsets
from .file import File, clean
from .json_text import JsonObject, KeyCheck, decoding, is_json
from .labelled import LabelledRun
from .tabular import columns, dividing, languages

_KEYS = re.compile(r'"tags"\s*:\s*\[\s*"(?:O"|[BI]-)|"verbs"\s*:\s*\[\s*[\]{]')
_BETWEEN = re.compile(r"[\s,\[\]]*")
_TAG = re.compile(r"([BIESLU])-(.+)")
_STRING = r'"((?:[^"\\]++|\\.)*+)"'
_WITHOUT_LABELS = r'(?:"O"(?!\s*:)[\s,]*+)++|"words"\s*:\s*\[(?:"(?:[^"\\]++|\\.)*+"|[\s,]++)*+'
_STRING_OR_BRACE = re.compile(rf"{_WITHOUT_LABELS}|{_STRING}(\s*:)?|[{{}}]")
_IN_DESCRIPTION = re.compile(r"\[([^\s\[\]]+): ")
_DECODER = json.JSONDecoder(object_pairs_hook=JsonObject.of)
_SENSE_KEYS = ("frame", "sense", "roleset")
_PREDICATE_KEYS = ("tags", "lemma", "verb", "description")
"""The last two only repeat what the tags say."""


class _SentenceJson(NamedTuple):
    """One sentence's JSON, and where it stands."""

    value: Any
    text: str
    line: int
    column: int


_Strings = dict[str, list[Mark]]
"""For each key of an object, the strings of its value, but for the tag O."""


def recognise(file: File) -> bool:
    return is_json(file) and bool(_KEYS.search(file.head))


def read(file: File) -> Iterator[Document | Problem]:
    problems: list[Problem] = []
    scheme = labelled.scheme(file, _labels(file), problems, unlabelled="pb")
    language = languages.of_file(file, problems)
    reader = _TaggerReader(file, labelled.senses(file, scheme, language), problems)
    template = Document("", language, scheme, 0, automatic=True)
    yield from dividing.records(file, template, _objects(file), problems, reader.add_sentence)


def _labels(file: File) -> Iterator[str]:
    for each in _objects(file):
        for predicate in _predicates(file, each):
            yield from (tag[2:] for tag in predicate["tags"] if tag.startswith(("B-", "S-", "U-")))


def _objects(file: File) -> Iterator[_SentenceJson]:
    """Yield the sentences of JSON Lines, of an array, or of objects that follow each other."""
    if not _has_an_object_a_line(file):
        yield from _decode(file, file.text, 1)
        return
    for number, line in enumerate(file.lines(), 1):
        yield from _decode(file, line, number)


def _has_an_object_a_line(file: File) -> bool:
    first = next((line for line in file.lines() if line.strip()), "")
    with suppress(ValueError, RecursionError):
        return isinstance(json.loads(first), dict)
    return False


def _decode(file: File, text: str, first_line: int) -> Iterator[_SentenceJson]:
    line, line_start, start, end = first_line, 0, 0, 0
    while True:
        between = _BETWEEN.match(text, end)
        assert between
        previous, start = start, between.end()
        line += text.count("\n", previous, start)
        line_start = text.rfind("\n", previous, start) + 1 or line_start
        if start == len(text):
            return
        with decoding(file, first_line):
            value, end = _DECODER.raw_decode(text, start)
        yield _SentenceJson(value, text[start:end], line, start - line_start)


def _are_strings(value: object) -> bool:
    return isinstance(value, list) and set(map(type, value)) <= {str}


def _predicates(file: File, sentence: _SentenceJson) -> list[dict[str, Any]]:
    """Return the objects that have tags: those under "verbs", or the sentence itself."""
    value = sentence.value
    if not isinstance(value, dict) or not _are_strings(value.get("words", value.get("tokens"))):
        raise file.error(sentence.line, 'a sentence needs "words", a list of strings')
    predicates = value.get("verbs", [value])
    if not isinstance(predicates, list) or not all(
        isinstance(each, dict) and _are_strings(each.get("tags")) for each in predicates
    ):
        raise file.error(sentence.line, 'a sentence needs "verbs", each with a list of "tags"')
    return predicates


def _located(sentence: _SentenceJson) -> list[_Strings]:
    """Return where the strings of each predicate stand, which the json module does not tell."""
    line_starts = [-sentence.column, *(m.end() for m in re.finditer("\n", sentence.text))]
    open_objects: list[tuple[str, _Strings]] = []
    strings: _Strings = {}
    key, predicates = "", []
    for match in _STRING_OR_BRACE.finditer(sentence.text):
        if match[0] == "{":
            open_objects.append((key, strings))
            strings = {}
            if len(open_objects) == 1 or (len(open_objects) == 2 and key == "verbs"):
                predicates.append(strings)
        elif match[0] == "}":
            key, strings = open_objects.pop()
        elif match[2]:
            key = match[1]
            strings[key] = []
            if key == "verbs" and len(open_objects) == 1:  # if it is there twice, the last counts
                del predicates[1:]
        elif match[1] is not None:
            row = bisect_right(line_starts, match.start()) - 1
            start = match.start(1) - line_starts[row]
            strings[key].append(Mark(sentence.line + row, None, start, match[1], "json"))
    return predicates[1:] if "verbs" in sentence.value else predicates


def _label_mark(string: Mark, start: int, written: str) -> Mark:
    """Return the mark of a label within a string."""
    return labelled.label_mark(string.line, None, string.start + start, written, "json")


class _TaggerReader:
    def __init__(self, file: File, senses: tagsets.Senses, problems: list[Problem]) -> None:
        self._file, self._senses, self._problems = file, senses, problems
        self._keys = KeyCheck(problems)

    def add_sentence(self, document: Document, sentence: _SentenceJson) -> None:
        predicates = _predicates(self._file, sentence)
        self._check_keys(sentence, predicates)
        words = sentence.value.get("words", sentence.value.get("tokens"))
        forms = [clean(word) or "_" for word in words]
        text, starts, ends = columns.join(forms)
        with decoding(self._file, sentence.line):
            text.encode()  # JSON can spell half of a surrogate pair
        tokens = columns.bare_tokens(starts, ends)
        located = _located(sentence) if self._file.folder.with_marks else [{}] * len(predicates)
        for predicate, strings in zip(predicates, located, strict=True):
            instance = self._instance(
                predicate, strings, tokens, len(document.sentences), sentence.line
            )
            if instance:
                document.instances.append(instance)
        document.sentences.append(Sentence(text, sentence.line, tokens, forms=forms))

    def _check_keys(self, sentence: _SentenceJson, predicates: list[dict[str, Any]]) -> None:
        words = "words" if "words" in sentence.value else "tokens"
        if "verbs" in sentence.value:
            self._keys.add(sentence.value, (words, "verbs"), sentence.line)
        for predicate in predicates:
            read = [*_PREDICATE_KEYS, *(key for key in _SENSE_KEYS if not predicate.get(key))]
            read.append(_sense_key(predicate))
            if predicate is sentence.value:
                read.append(words)
            if predicate.get("lemma") and not _text(predicate, "lemma"):
                read.remove("lemma")
            self._keys.add(predicate, read, sentence.line)

    def _instance(
        self,
        predicate: dict[str, Any],
        strings: _Strings,
        tokens: list[Token],
        sentence: int,
        line: int,
    ) -> Instance | None:
        tags = predicate["tags"]
        if len(tags) != len(tokens):
            message = f"a predicate has {len(tags)} tags for {len(tokens)} words, and is not read"
            self._problems.append(Problem("column-count", message, line))
            return None
        parts = self._parts(tags, strings, line)
        index = next((part.first for part in parts if part.label.name == "V"), None)
        if index is None:
            if parts:
                message = f"the tags of {predicate.get('verb', 'a predicate')!a} have no B-V"
                self._problems.append(
                    Problem("missing-value", f"{message}, and are not read", line)
                )
            return None
        key = _sense_key(predicate)
        token = tokens[index]._replace(lemma=_text(predicate, "lemma"))
        instance = labelled.instance(sentence, token, _text(predicate, key), line, self._senses)
        instance.marks = tuple(strings.get(key, ()))
        labelled.add_arguments(instance, index, parts, tokens)
        return instance

    def _parts(self, tags: list[str], strings: _Strings, line: int) -> list[LabelledRun]:
        """Return the spans of the tags. An I- that continues nothing begins one."""
        runs: list[tuple[str, list[int]]] = []
        current = ""
        for index, tag in enumerate(tags):
            if tag == "O":
                current = ""
            elif not _TAG.fullmatch(tag) or not tag.isprintable():
                self._problems.append(Problem("odd-value", f"{tag!a} is not a BIO tag", line))
                current = ""
            elif tag[0] in "IEL" and tag[2:] == current:
                _, indexes = runs[-1]
                indexes.append(index)
            else:
                current = tag[2:]
                runs.append((current, [index]))
        described = _described(strings)
        places = [index for index, tag in enumerate(tags) if tag != "O"] if strings else []
        by_index = dict(zip(places, strings.get("tags", ()), strict=False))
        parts = []
        for written, indexes in runs:
            marks = described.pop(written, [])
            if strings:
                tagged = [by_index[index] for index in indexes]
                marks += [_label_mark(tag, 2, tag.written[2:]) for tag in tagged]
            label = tagsets.label(written, self._senses.scheme)
            parts.append(LabelledRun(label, indexes[0], indexes[-1], line, tuple(marks)))
        return parts


def _described(strings: _Strings) -> dict[str, list[Mark]]:
    """Return the marks of each label in a description: [ARG0: The boy] [V: left]."""
    marks: dict[str, list[Mark]] = {}
    for description in strings.get("description", ()):
        for match in _IN_DESCRIPTION.finditer(description.written):
            marks.setdefault(match[1], []).append(
                _label_mark(description, match.start(1), match[1])
            )
    return marks


def _sense_key(predicate: dict[str, Any]) -> str:
    return next((key for key in _SENSE_KEYS if _text(predicate, key)), "")


def _text(predicate: dict[str, Any], key: str) -> str:
    value = predicate.get(key)
    return clean(value) if isinstance(value, str) and value.isprintable() else ""
