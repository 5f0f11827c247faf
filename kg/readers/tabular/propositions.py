"""Predicates marked in one column, with one further column of arguments for each of them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from ...model.corpus import Document, Instance, Mark, Sentence, Token
from ...model.records import Problem
from .. import NothingToReadError, labelled, tagsets
from ..file import File
from ..labelled import LabelledRun
from ..noting import SeenIds
from ..standoff.entities import separate_implicit
from ..tagsets import Senses
from . import columns, dividing, numbering
from .columns import BLANK, Block, TokenColumns
from .dividing import Start

_HEADER = re.compile(
    r"#\s*(?:(?P<newdoc>newdoc)(?:\s+id\s*=\s*(?P<id>.*))?"
    r"|(?:sentence-)?text\s*[=:]\s*(?P<text>.*)|sent_id\s*=\s*(?P<sentence>.*))"
)
_FLAGS = BLANK | {"Y"}
_PREDICATE_CELL = re.compile(r"Y|\S+\.\w+")

WordsOfBlock = Callable[[Block, Block, list[Problem]], tuple[str, list[int], list[int]]]
"""From all rows of a sentence and its word rows to its text, and each word's start and end."""


@dataclass(frozen=True)
class Columns:
    layout: TokenColumns
    sense: int
    """The argument columns follow it."""
    flagged: bool
    """Whether the column before the sense has Y for a predicate."""

    def marks_predicate(self, row: Sequence[str]) -> bool:
        return len(row) > self.sense and (
            row[self.sense] not in BLANK or (self.flagged and row[self.sense - 1] == "Y")
        )


@dataclass(frozen=True)
class CorpusConventions:
    """What holds for all the documents of a file."""

    columns: Columns
    language: str
    scheme: str
    wording: WordsOfBlock
    senses: Senses
    noun_senses: Senses | None = None
    """Those of nouns, where they are in another lexicon."""
    automatic: bool = False
    check: Callable[[Block], None] | None = None
    """What reports on the columns that only this format has."""


def scheme(file: File, shape: Columns, problems: list[Problem], unlabelled: str = "") -> str:
    """Return the scheme that the labels show, else the user's, else `unlabelled` if it has none."""
    return labelled.scheme(file, _labels(file, shape), problems, unlabelled)


def _labels(file: File, shape: Columns) -> Iterator[str]:
    for row in columns.all_rows(file):
        for cell in row[shape.sense + 1 :]:
            if cell not in BLANK:
                yield from cell.split("|")


def require_predicates(file: File, shape: Columns) -> None:
    if not any(map(shape.marks_predicate, columns.all_rows(file))):
        raise NothingToReadError("it has no semantic layer: no word is marked as a predicate")


def documents(
    file: File, corpus: CorpusConventions, problems: list[Problem]
) -> Iterator[Document | Problem]:
    template = Document("", corpus.language, corpus.scheme, 0, automatic=corpus.automatic)
    add = partial(_add_sentence, corpus, problems)
    finish = _add_antecedents if corpus.scheme == "ancora" else None
    return dividing.records(file, template, marked_blocks(file, problems), problems, add, finish)


def _add_antecedents(document: Document) -> None:
    document.entities = separate_implicit(document.instances)


def marked_blocks(file: File, problems: list[Problem]) -> Iterator[Start | Block]:
    """Yield the sentences of a file with numbered rows, and each `# newdoc` between them."""
    sentence_ids = SeenIds("the sent_id", problems)
    for block in columns.numbered(columns.blocks(file.chunks(), _HEADER)):
        for line, header in block.headers:
            if header["newdoc"]:
                yield Start(line, header["id"] or "")
            elif header["sentence"] and not file.folder.piecemeal:  # whose memory must not grow
                sentence_ids.add(header["sentence"], line)
        if any(row[0].isdecimal() for row in block.rows):
            yield block
        else:
            word_rows(block, 1, problems)  # which reports them


def word_rows(block: Block, first_label: int, problems: list[Problem]) -> Block:
    """Return the rows of words: not those of multiword tokens (6-7) or empty nodes (10.1).

    What the others have from the column `first_label` on is reported.
    """
    indexes = [index for index, row in enumerate(block.rows) if row[0].isdecimal()]
    if len(indexes) < len(block.rows):
        for row, line in zip(block.rows, block.lines, strict=True):
            if row[0].isdecimal():
                continue
            if not columns.NUMBER.fullmatch(row[0]):
                message = f"this row starts with {row[0]!r}, not a token number, and is not read"
                problems.append(Problem("odd-value", message, line))
            elif not BLANK.issuperset(row[first_label:]):
                message = f"row {row[0]} is not a word, so its sense and roles are not read"
                problems.append(Problem("unknown-element", message, line))
    words = block.select(indexes) if len(indexes) < len(block.rows) else block
    last = words.rows[-1][0] if indexes else ""
    if last and last.lstrip("0") != str(len(indexes)):
        message = f"the sentence has {len(indexes)} words, but its last is numbered {last}"
        problems.append(Problem("odd-value", message, words.lines[-1]))
    else:
        problems += numbering.out_of_order([row[0] for row in words.rows], words.lines)
        if words is not block:
            problems += numbering.misplaced(block, len(indexes))
    return words


def _add_sentence(
    corpus: CorpusConventions, problems: list[Problem], document: Document, block: Block
) -> None:
    shape = corpus.columns
    words = word_rows(block, shape.sense, problems)
    predicates, aligned = _predicates(words, shape, problems)
    if corpus.check:
        corpus.check(words)
    text, starts, ends = corpus.wording(block, words, problems)
    tokens = columns.tokens(words, shape.layout, starts, ends, problems)
    sentence, forms = len(document.sentences), [row[1] for row in words.rows]
    document.sentences.append(Sentence(text, words.lines[0], tokens, forms=forms))
    table = list(zip(*words.rows, strict=True))
    if shape.flagged and len(table) > shape.sense and not _FLAGS.issuperset(table[shape.sense - 1]):
        for flag, line in zip(table[shape.sense - 1], words.lines, strict=True):
            if flag not in _FLAGS:
                message = f"column {shape.sense} has {flag!r}, not Y for a predicate or else _"
                problems.append(Problem("odd-value", message, line))
    for column, index in enumerate(predicates, shape.sense + 1):
        row = words.rows[index]
        if not shape.marks_predicate(row):
            continue  # a damaged row: it holds its column's place, and no more
        instance = _instance(sentence, tokens[index], row[shape.sense], words.lines[index], corpus)
        document.instances.append(instance)
        parts = _parts(table[column], column, words.lines, corpus.scheme) if aligned else []
        labelled.add_arguments(instance, index, parts, tokens, on_heads=True)


def _parts(
    cells: Sequence[str], column: int, lines: Sequence[int], scheme: str
) -> list[LabelledRun]:
    """Return each label in one predicate's column. A word with two has them joined by a bar."""
    parts = []
    for index, cell in enumerate(cells):
        if cell in BLANK:
            continue
        start, line = 0, lines[index]
        for written in cell.split("|"):
            if written:
                marks = (labelled.label_mark(line, column, start, written),)
                parts.append(
                    LabelledRun(tagsets.label(written, scheme), index, index, line, marks, index)
                )
            start += len(written) + 1
    return parts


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


def _instance(
    sentence: int, token: Token, written: str, line: int, corpus: CorpusConventions
) -> Instance:
    senses = corpus.senses
    if corpus.noun_senses and tagsets.part_of_speech(token.pos) == "noun":
        senses = corpus.noun_senses
    if written in BLANK:
        return labelled.instance(sentence, token, "", line, senses)
    instance = labelled.instance(sentence, token, written, line, senses)
    instance.marks = (Mark(line, corpus.columns.sense, 0, written),)
    return instance
