"""Predicates marked in one column, with one further column of arguments for each of them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from ...model import ids
from ...model.corpus import Argument, Document, Extent, Instance, Sentence, Token
from ...model.records import Problem
from .. import NothingToReadError, tagsets
from ..file import File
from ..tagsets import Label, Senses
from . import columns
from .columns import BLANK, Block, Layout

_HEADER = re.compile(
    r"#\s*(?:(?P<newdoc>newdoc)(?:\s+id\s*=\s*(?P<id>.*))?"
    r"|(?:sentence-)?text\s*[=:]\s*(?P<text>.*))"
)
_PREDICATE_CELL = re.compile(r"Y|\S+\.\w+")
_LABELS_TO_JUDGE_BY = 500

Wording = Callable[[Block, Block, list[Problem]], tuple[str, list[int], list[int]]]
"""From all rows of a sentence and its word rows to its text, and each word's start and end."""


@dataclass(frozen=True)
class Columns:
    layout: Layout
    sense: int
    """The argument columns follow it."""
    flagged: bool
    """Whether the column before the sense has Y for a predicate."""

    def marks_predicate(self, row: Sequence[str]) -> bool:
        return len(row) > self.sense and (
            row[self.sense] not in BLANK or (self.flagged and row[self.sense - 1] == "Y")
        )


@dataclass(frozen=True)
class Corpus:
    """What holds for all the documents of a file."""

    columns: Columns
    language: str
    scheme: str
    wording: Wording
    senses: Senses
    noun_senses: Senses | None = None
    """Those of nouns, where they are in another lexicon."""
    automatic: bool = False


def scheme(file: File, shape: Columns, problems: list[Problem], unlabelled: str = "") -> str:
    """Return the scheme that the labels show, else the user's, else `unlabelled` if it has none."""
    rows = (row for block in columns.blocks(file.tabbed) for row in block.rows)
    cells = (cell for row in rows for cell in row[shape.sense + 1 :] if cell not in BLANK)
    labels = list(islice(cells, _LABELS_TO_JUDGE_BY))
    shown, given = tagsets.scheme_of(labels), tagsets.given_scheme(file)
    if shown and (shown, given) != ("pb", "nb"):
        return shown
    if given or (unlabelled and not labels):
        return given or unlabelled
    such = f" ({', '.join(list(dict.fromkeys(labels))[:3])})" if labels else ""
    message = f"the role labels{such} do not tell their scheme: give one of pb, fn, vn, ri, ancora"
    problems.append(Problem("unknown-scheme", message, 1))
    return ""


def require_predicates(file: File, shape: Columns) -> None:
    if not any(shape.marks_predicate(r) for b in columns.blocks(file.tabbed) for r in b.rows):
        raise NothingToReadError("it has no semantic layer: no word is marked as a predicate")


def documents(file: File, corpus: Corpus, problems: list[Problem]) -> Iterator[Document | Problem]:
    names = columns.DocumentNames(file)
    document = None
    for block in columns.numbered(columns.blocks(file.tabbed, _HEADER)):
        starts = [(line, match["id"] or "") for line, match in block.headers if match["newdoc"]]
        words = _words(block, corpus.columns, problems)
        if not document and not starts and words.rows:
            starts = [(words.lines[0], "")]
        for line, own in starts:
            if document:
                yield document
                yield from columns.drain(problems)
            document = Document(names.new(own), corpus.language, corpus.scheme, line)
            document.automatic = corpus.automatic
            if own:
                document.details["written"] = own
        if document and words.rows:
            _add_sentence(document, block, words, corpus, problems)
    if document:
        yield document
    yield from columns.drain(problems)


def _words(block: Block, shape: Columns, problems: list[Problem]) -> Block:
    """Return the rows of words: not those of multiword tokens (6-7) or empty nodes (10.1)."""
    indexes = [index for index, row in enumerate(block.rows) if row[0].isdecimal()]
    if len(indexes) < len(block.rows):
        for row, line in zip(block.rows, block.lines, strict=True):
            if row[0].isdecimal():
                continue
            if not columns.NUMBER.fullmatch(row[0]):
                message = f"this row starts with {row[0]!r}, not a token number, and is not read"
                problems.append(Problem("odd-value", message, line))
            elif not BLANK.issuperset(row[shape.sense :]):
                message = f"row {row[0]} is not a word, so its sense and roles are not read"
                problems.append(Problem("unknown-element", message, line))
    words = block.select(indexes)
    last = words.rows[-1][0] if indexes else ""
    if last and last.lstrip("0") != str(len(indexes)):
        message = f"the sentence has {len(indexes)} words, but its last is numbered {last}"
        problems.append(Problem("odd-value", message, words.lines[-1]))
    return words


def _add_sentence(
    document: Document, block: Block, words: Block, corpus: Corpus, problems: list[Problem]
) -> None:
    shape = corpus.columns
    predicates, aligned = _predicates(words, shape, problems)
    text, starts, ends = corpus.wording(block, words, problems)
    tokens = columns.tokens(words, shape.layout, starts, ends, problems)
    sentence, forms = len(document.sentences), [row[1] for row in words.rows]
    document.sentences.append(Sentence(text, words.lines[0], tokens, forms=forms))
    table = list(zip(*words.rows, strict=True))
    for column, index in enumerate(predicates, shape.sense + 1):
        row = words.rows[index]
        if not shape.marks_predicate(row):
            continue  # a damaged row: it holds its column's place, and no more
        instance = _instance(sentence, tokens[index], row[shape.sense], words.lines[index], corpus)
        instance.tokens = (index,)
        document.instances.append(instance)
        if aligned:
            marks = _marks(table[column], corpus.scheme)
            _add_arguments(instance, index, marks, tokens, words.lines)


def _marks(cells: Sequence[str], scheme: str) -> list[tuple[int, Label]]:
    """Return each label in one predicate's column, with the index of its word."""
    marks = []
    for index, cell in enumerate(cells):
        if cell not in BLANK:
            for label in tagsets.labels(cell, scheme):
                marks.append((index, label))
    return marks


def _predicates(words: Block, shape: Columns, problems: list[Problem]) -> tuple[list[int], bool]:
    """Return the predicates' rows, and whether there is a column for each. Evens the rows out."""
    widths = [len(row) for row in words.rows]
    usual = columns.usual_width(words.rows)
    predicates = []
    for index, row in enumerate(words.rows):
        if len(row) == usual:
            is_predicate = shape.marks_predicate(row)
        else:  # its cells may have moved
            is_predicate = any(map(_PREDICATE_CELL.fullmatch, row[shape.sense - 4 :]))
        if is_predicate:
            predicates.append(index)
    expected = shape.sense + 1 + len(predicates)
    aligned = widths.count(expected) == widths.count(usual)
    # English Universal Propositions leaves the sense column empty in unannotated sentences.
    unannotated = usual == shape.sense and not shape.flagged and not predicates
    if not aligned and not unannotated:
        message = (
            f"this sentence has {usual} columns, but with {len(predicates)} predicates"
            f" {expected} are expected; its arguments are not read"
        )
        problems.append(Problem("column-count", message, words.lines[0]))
    columns.even_out(words, expected if aligned else max(usual, 2), shape.layout.form, problems)
    return predicates, aligned


def _instance(sentence: int, token: Token, written: str, line: int, corpus: Corpus) -> Instance:
    pos = tagsets.part_of_speech(token.pos)
    senses = corpus.senses
    if pos == "noun" and corpus.noun_senses:
        senses = corpus.noun_senses
    written = "" if written in BLANK else written
    sense, details = senses.read(written)
    span = (token.start, token.end)
    return Instance(Extent(sentence, (span,), span), line, token.lemma, pos, sense, details=details)


def _arguments(marks: list[tuple[int, Label]]) -> list[tuple[Label, list[int]]]:
    """Return each argument's label and the indexes of its words.

    A C- part joins the nearest argument of its label before it, else the first one after it.
    """
    marks = [(index, label) for index, label in marks if label.name != "V"]
    arguments = [(label, [index]) for index, label in marks if not label.continues]
    for index, label in marks:
        if not label.continues:
            continue
        same = [parts for other, parts in arguments if other.name == label.name]
        before = [parts for parts in same if parts[0] < index]
        if before:
            before[-1].append(index)
        elif same:
            same[0].append(index)
        else:
            arguments.append((label, [index]))
    return arguments


def _add_arguments(
    instance: Instance,
    predicate: int,
    marks: list[tuple[int, Label]],
    tokens: Sequence[Token],
    lines: Sequence[int],
) -> None:
    """Give an instance the arguments, and the further words of its own, that its column marks."""
    own = [index for index, label in marks if label.name == "V" and index != predicate]
    if own:
        instance.tokens = (predicate, *own)
        instance.extent = instance.extent._replace(spans=columns.spans(tokens, instance.tokens))
    sentence = instance.extent.sentence
    for label, parts in _arguments(marks):
        head = (tokens[parts[0]].start, tokens[parts[0]].end)
        spans = columns.spans(tokens, parts) if len(parts) > 1 else (head,)
        extent = Extent(sentence, spans, head)
        role = ids.child(instance.sense, label.role) if instance.sense and label.role else ""
        details = dict(label.details)
        if label.continues:
            details["written"] = f"C-{label.name}"
        line = lines[parts[0]]
        instance.arguments.append(
            Argument(label.name, line, role, extent, details=details, tokens=parts)
        )
