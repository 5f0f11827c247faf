"""Arguments as bracketed spans, one column a predicate: CoNLL-2005, CoNLL-2012 and .gold_skel."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...model.corpus import Document, Instance, Mark, Token
from ...model.records import Problem
from .. import NothingToReadError, labelled, tagsets
from ..file import File
from ..labelled import LabelledRun
from . import columns, coreference, dividing, languages
from .columns import BLANK, Block, TokenColumns

_SPANS = re.compile(r"(?:\([^\s()*]+)*+\*(?:[^\s()*]*\))*+")
_OPENS = re.compile(r"\(([^()*]+)")
_CLOSES = re.compile(r"([^()*]*)\)")
_SENSE_NUMBER = re.compile(r"[0-9]+|LV|XX|YY|yy")
_NO_WORD = "[WORD]"


class _Shape(NamedTuple):
    layout: TokenColumns
    lemma: int
    sense: int | None
    roles: int
    """The first predicate's column."""
    has_chains: bool = False
    """Whether a column of coreference brackets follows the last predicate's."""

    def marks_predicate(self, row: Sequence[str]) -> bool:
        """OntoNotes gives a lemma to many words, and a roleset only to predicates."""
        if self.has_chains and self.sense:
            return row[self.sense] not in BLANK
        return row[self.lemma] not in BLANK


_PARSE, _SPEAKER, _NAMED_ENTITIES = 5, 9, 10
_ONTONOTES = TokenColumns(3, lemma=(6,), pos=(4,), number=2)
_CONLL_2012 = _Shape(_ONTONOTES, lemma=6, sense=7, roles=11, has_chains=True)
_SKELETON = _Shape(_ONTONOTES, lemma=6, sense=7, roles=8)


def recognise(file: File) -> bool:
    return _shape(columns.first_rows(file, str.split)) is not None


def _shape(rows: list[list[str]]) -> _Shape | None:
    if columns.mostly(rows, _is_ontonotes):
        if columns.mostly(rows, _is_conll_2012):
            return _CONLL_2012
        if columns.mostly(rows, _is_skeleton):
            return _SKELETON
    return _conll_2005(rows)


def _is_ontonotes(row: list[str]) -> bool:
    """Whether the document's name is followed by the numbers of its part and of the word."""
    if len(row) < _SKELETON.roles:
        return False
    _, part, word, *_ = row
    return (part + word).isdecimal()


def _is_skeleton(row: list[str]) -> bool:
    """Whether its first roles are spans, or in a sentence without predicates, its parse is."""
    if len(row) > _SKELETON.roles:
        return "*" in row[_SKELETON.roles]
    return len(row) == _SKELETON.roles and "*" in row[_PARSE]


def _is_conll_2012(row: list[str]) -> bool:
    """Whether it has a speaker, and its parse, named entities or first roles are spans."""
    if len(row) <= _CONLL_2012.roles or "*" in row[_SPEAKER]:
        return False
    return "*" in row[_PARSE] + row[_NAMED_ENTITIES] + row[_CONLL_2012.roles]


def _conll_2005(rows: list[list[str]]) -> _Shape | None:
    """Return the shape of a CoNLL-2005 file; `None` if these are not the rows of one.

    Any columns may come first. The last one that holds no spans has the predicates' lemmas.
    """
    with_spans = [row for row in rows if _ends_in_spans(row)]
    if not any("(" in row[-1] for row in with_spans):
        return None
    ((lemma, _),) = Counter(map(_last_without_spans, with_spans)).most_common(1)
    full = [row for row in rows if len(row) > lemma]
    if not any(row[lemma] in BLANK for row in full) and len(full) > 3:
        return None
    before = [row[lemma - 1] for row in full if row[lemma] in BLANK]
    sense = lemma - 1 if lemma > 1 and BLANK.issuperset(before) else None
    columns_before = sense or lemma  # the first has the words, and a second their tags
    layout = TokenColumns(
        form=0 if columns_before else None,
        lemma=(lemma,),
        pos=(1,) if columns_before > 1 else (),
    )
    return _Shape(layout, lemma, sense, roles=lemma + 1)


def _ends_in_spans(row: list[str]) -> bool:
    return len(row) > 1 and bool(_SPANS.fullmatch(row[-1]))


def _last_without_spans(row: list[str]) -> int:
    """Return the last column of a row that holds no spans; 0 if all do."""
    return max((n for n, cell in enumerate(row) if not _SPANS.fullmatch(cell)), default=0)


def read(file: File) -> Iterator[Document | Problem]:
    shape = _shape(columns.first_rows(file, str.split))
    if not shape:
        raise file.error(1, "its columns hold no spans such as (ARG0* and *)")
    problems: list[Problem] = []
    if not shape.has_chains and not any(_labels(file, shape)):
        raise NothingToReadError("it has no semantic layer: no column holds a predicate's spans")
    scheme = labelled.scheme(file, _labels(file, shape), problems, unlabelled="pb")
    language = languages.of_file(file, problems, certain=languages.of_tags(file))
    reader = _SpanReader(shape, labelled.senses(file, scheme, language), problems)
    template = Document("", language, scheme, 0)
    blocks = coreference.marked_blocks(file, str.split)
    finish = reader.add_entities if shape.has_chains else None
    yield from dividing.records(file, template, blocks, problems, reader.add_sentence, finish)


def _labels(file: File, shape: _Shape) -> Iterator[str]:
    end = -1 if shape.has_chains else None
    for row in columns.all_rows(file, str.split):
        for cell in row[shape.roles : end]:
            yield from _OPENS.findall(cell)


class _Brackets(NamedTuple):
    """Those of one cell, each with the offset and the text of its label."""

    opening: list[tuple[int, str]]
    closing: list[tuple[int, str]]


@lru_cache(maxsize=1024)
def _brackets(cell: str) -> _Brackets | None:
    if not _SPANS.fullmatch(cell):
        return None
    return _Brackets(
        [(match.start(1), match[1]) for match in _OPENS.finditer(cell)],
        [(match.start(), match[1]) for match in _CLOSES.finditer(cell, cell.index("*") + 1)],
    )


class _SpanReader:
    def __init__(self, shape: _Shape, senses: tagsets.Senses, problems: list[Problem]) -> None:
        self._shape, self._senses, self._problems = shape, senses, problems
        self._chain_cells: list[list[tuple[int, str]]] = []

    def add_entities(self, document: Document) -> None:
        """Add the chains of the sentences that were added since the last call."""
        cells, self._chain_cells = self._chain_cells, []
        mentions = coreference.bracketed(document.sentences, cells, self._problems)
        document.entities = coreference.entities(mentions)
        if not document.instances and not document.sentences_before:
            document.scheme = "coreference"

    def add_sentence(self, document: Document, block: Block) -> None:
        shape = self._shape
        chain_columns = 1 if shape.has_chains else 0
        width = max(columns.usual_width(block.rows), shape.roles + chain_columns)
        if shape.has_chains:
            chain_cells = coreference.last_cells(block, width, shape.layout.form, self._problems)
            self._chain_cells.append(chain_cells)
        else:
            columns.even_out(block, width, shape.layout.form, self._problems)
        sentence = coreference.sentence(block, shape.layout, self._problems, _NO_WORD)
        document.sentences.append(sentence)
        flagged = [n for n, row in enumerate(block.rows) if shape.marks_predicate(row)]
        table = list(zip(*block.rows, strict=True))
        by_column = [
            self._parts(table[column], column, block.lines)
            for column in range(shape.roles, width - chain_columns)
            if not BLANK.issuperset(table[column])
        ]
        for index, parts in self._predicates(flagged, by_column, block.lines):
            instance = self._instance(len(document.sentences) - 1, sentence.tokens, index, block)
            verbs = [part for part in parts if part.label.name == "V"]
            if verbs and not any(part.first <= index <= part.last for part in verbs):
                message = "this V is not on the word that its column belongs to"
                self._problems.append(Problem("odd-value", message, verbs[0].line))
            labelled.add_arguments(instance, index, parts, sentence.tokens)
            document.instances.append(instance)

    def _predicates(
        self, flagged: list[int], by_column: list[list[LabelledRun]], lines: list[int]
    ) -> list[tuple[int, list[LabelledRun]]]:
        """Pair the predicates' rows with the columns: in order, or else by each column's V."""
        if len(flagged) == len(by_column):
            return list(zip(flagged, by_column, strict=True))
        paired = []
        for parts in by_column:
            verb = next((part for part in parts if part.label.name == "V"), None)
            if verb:
                inside = [index for index in flagged if verb.first <= index <= verb.last]
                paired.append((inside[0] if inside else verb.first, parts))
            elif parts:
                message = "this column has no V, nor a predicate to go with; it is not read"
                self._problems.append(Problem("column-count", message, parts[0].line))
        for index in sorted(set(flagged).difference(index for index, _ in paired)):
            message = "this predicate has no column of arguments"
            self._problems.append(Problem("column-count", message, lines[index]))
            paired.append((index, []))
        return sorted(paired, key=lambda pair: pair[0])

    def _instance(
        self, sentence: int, tokens: Sequence[Token], index: int, block: Block
    ) -> Instance:
        shape, row, line = self._shape, block.rows[index], block.lines[index]
        token, column = tokens[index], shape.sense
        if token.lemma in BLANK:
            token = token._replace(lemma="")
        if column is None and token.lemma.rpartition(".")[2].isdecimal():  # give.01 for give
            column, token = shape.lemma, token._replace(lemma=token.lemma.rpartition(".")[0])
        if column is None or row[column] in BLANK:
            return labelled.instance(sentence, token, "", line, self._senses)
        written = row[column]
        if _SENSE_NUMBER.fullmatch(written):
            written = "" if written == "XX" else f"{token.lemma}.{written}"
        instance = labelled.instance(sentence, token, written, line, self._senses)
        instance.marks = (Mark(line, column, 0, row[column]),)
        return instance

    def _parts(self, cells: Sequence[str], column: int, lines: list[int]) -> list[LabelledRun]:
        """Return the spans of one predicate's column, in the order in which they open."""
        parts: list[LabelledRun] = []
        waiting: list[tuple[int, Mark, str]] = []
        for index, cell in enumerate(cells):
            if cell == "*" or cell in BLANK:
                continue
            line = lines[index]
            brackets = _brackets(cell)
            if not brackets:
                message = f"{cell!r} is not part of a span, as (ARG0*, * and *) are"
                self._problems.append(Problem("odd-value", message, line))
                continue
            for start, written in brackets.opening:
                waiting.append((index, labelled.label_mark(line, column, start, written), written))
            for start, repeated in brackets.closing:
                if not waiting:
                    message = f"{cell!r} closes a span that was not opened"
                    self._problems.append(Problem("unbalanced-bracket", message, line))
                    continue
                first, mark, written = waiting.pop()
                marks: tuple[Mark, ...] = (mark,)
                if repeated and repeated != written:
                    message = f"'({written}' is closed as '{repeated})'"
                    self._problems.append(Problem("unbalanced-bracket", message, line))
                if repeated:  # CoNLL-2004 repeats the label: *A0)
                    marks += (labelled.label_mark(line, column, start, repeated),)
                label = tagsets.label(written, self._senses.scheme)
                parts.append(LabelledRun(label, first, index, mark.line, marks))
        for _, mark, written in waiting:
            message = f"'({written}' is never closed"
            self._problems.append(Problem("unbalanced-bracket", message, mark.line))
        return sorted(parts, key=lambda part: part.first)
