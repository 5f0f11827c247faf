"""The syntax of WebAnno TSV 3: layers, sentences, and annotations stacked in the cells of rows."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from ...model.corpus import Extent, Sentence, Token
from ...model.records import Problem, Span
from ..file import File
from ..noting import SeenIds, repeated

FIRST_LAYER = 3
"""The first column of layers. Those before it have a token's number, offsets and word."""

_LAYER = re.compile(r"#T_(SP|CH|RL)=(.*)")
_ADDRESS = re.compile(r"[0-9]+-[0-9]+(\.[0-9]+)?")
_OFFSETS = re.compile(r"([0-9]{1,12})-([0-9]{1,12})")
_ESCAPE = re.compile(r"\\([\\\[\]|_;*tnrf]|->)")
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}
_NUMBERED = re.compile(r"((?:\\.|[^\\])*?)\[([0-9]+)\]")


@dataclass
class Annotation:
    number: str
    """The n of [n], which joins the rows of a longer span and tells stacked ones apart."""
    values: dict[str, str]
    """For each feature its part of the cell, still escaped."""
    rows: list["TokenRow"]
    depths: list[int] = field(default_factory=list)
    """For each row, its place among the annotations that are stacked there."""

    def goes_on(self, row: "TokenRow", values: dict[str, str]) -> bool:
        """Whether a row with its number is more of it: no word is between, and no value differs."""
        last = self.rows[-1]
        if last.token is not None and row.token is not None:
            following = last.token + 1 if row.sentence == last.sentence else 0
            if row.token != following:
                return False
        return all(values.get(name, text) == text for name, text in self.values.items())

    def value(self, *features: str) -> str:
        """Return the value of the first of these features that has one."""
        return next(filter(None, (value(self.values.get(name, "")) for name in features)), "")


class TokenRow(NamedTuple):
    address: str
    line: int
    sentence: int
    span: Span
    token: int | None
    """Its index in the sentence's tokens; `None` for a part of a token."""
    cells: list[str]


@dataclass
class AnnotationLayer:
    kind: str
    type: str
    features: list[str]
    """One for each column. A slot has two: ROLE_..., then the type of its targets."""
    column: int

    @property
    def name(self) -> str:
        return self.type.rpartition(".")[2]


@dataclass
class Export:
    """One file: its layers, its sentences, and its rows by address."""

    problems: list[Problem]
    layers: list[AnnotationLayer] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)
    rows: dict[str, TokenRow] = field(default_factory=dict)

    def annotations(self, layer: AnnotationLayer) -> list[Annotation]:
        annotations: list[Annotation] = []
        by_number: dict[str, Annotation] = {}
        for row in self.rows.values():
            cells = row.cells[layer.column : layer.column + len(layer.features)]
            stacks = {
                feature: split(cell, "|")
                for feature, cell in zip(layer.features, cells, strict=False)
                if cell != "_"
            }
            depths = {len(stack) for stack in stacks.values()}
            if len(depths) > 1:
                message = f"the cells of {layer.name} do not stack the same number of values"
                self.report("odd-value", message, row.line)
                continue
            for depth in range(max(depths, default=0)):
                values = {feature: stack[depth] for feature, stack in stacks.items()}
                number = _number(layer, values)
                annotation = by_number.get(number)
                if annotation and not annotation.goes_on(row, values):
                    self.problems.append(
                        repeated(f"in {layer.name}, the number {number}", row.line)
                    )
                    annotation = None
                if not annotation:
                    annotation = Annotation(number, values, [])
                    annotations.append(annotation)
                    if number:
                        by_number[number] = annotation
                annotation.rows.append(row)
                annotation.depths.append(depth)
        return annotations

    def extent(self, annotation: Annotation) -> Extent | None:
        first, last = annotation.rows[0], annotation.rows[-1]
        if first.sentence != last.sentence:
            self.report("span-outside-sentence", "the span runs into another sentence", first.line)
            return None
        starts, ends = zip(*(row.span for row in annotation.rows), strict=True)
        return Extent(first.sentence, ((min(starts), max(ends)),))

    def report(self, code: str, message: str, line: int) -> None:
        self.problems.append(Problem(code, message, line))


class _WrittenSentence(NamedTuple):
    line: int
    text_lines: list[str]
    rows: list[tuple[int, list[str]]]
    """Each row's line and cells."""


def parse(file: File, problems: list[Problem]) -> Export:
    table = Export(problems)
    sentence_ids = SeenIds("the Sentence.id", problems)
    width = 0
    blocks: list[_WrittenSentence] = []
    for number, line in enumerate(file.tabbed.split("\n"), 1):
        if line.startswith("#Text="):
            if not blocks or blocks[-1].rows:
                blocks.append(_WrittenSentence(number, [], []))
            blocks[-1].text_lines.append(line.removeprefix("#Text=").rstrip("\t"))
        elif line.startswith("#Sentence.id="):
            sentence_ids.add(line.partition("=")[2].strip(), number)
        elif declared := _LAYER.match(line):
            type, *features = declared[2].strip().split("|")
            table.layers.append(AnnotationLayer(declared[1], type, features or [""], width))
            width += len(features) or 1
        elif line.strip() and not line.startswith("#"):
            if not blocks:
                raise file.error(number, "this row comes before any #Text= line")
            cells = [cell.strip(" ") for cell in line.rstrip().split("\t")]
            blocks[-1].rows.append((number, cells))
    for block in blocks:
        text = _unescaped("\n".join(block.text_lines)).rstrip()
        _add_sentence(table, text, block.line, block.rows, width)
    return table


def split(cell: str, separator: str) -> list[str]:
    """Split where the separator is not escaped."""
    parts = [""]
    for piece in re.findall(r"\\.|.", cell):
        if piece == separator:
            parts.append("")
        else:
            parts[-1] += piece
    return parts


def numbered(text: str) -> tuple[str, str]:
    """Return what stands before a final [n], and the n."""
    match = _NUMBERED.fullmatch(text)
    return (match[1], match[2]) if match else (text, "")


def value(text: str) -> str:
    bare, _ = numbered(text)
    return "" if bare in ("*", "_") else _composed(_unescaped(bare)).strip()


def _number(layer: AnnotationLayer, values: dict[str, str]) -> str:
    """Return the number that joins an annotation's rows; "" if it has none."""
    if layer.kind == "CH":  # ends in ->chain-link
        return values.get("referenceRelation", "").rpartition("->")[2]
    # In a slot's second column, [n] numbers the target.
    before = dict(zip(layer.features[1:], layer.features, strict=False))
    for feature, text in values.items():
        if not before.get(feature, "").startswith("ROLE_"):
            _, number = numbered(text)
            if number:
                return number
    return ""


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: _CONTROLS.get(match[1], match[1]), text)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


class _TsvToken(NamedTuple):
    address: str
    line: int
    start: int
    end: int
    form: str
    cells: list[str]


def _add_sentence(
    table: Export, written: str, line: int, rows: list[tuple[int, list[str]]], width: int
) -> None:
    parsed = [_word(table, cells, number, width) for number, cells in rows]
    words = [word for word in parsed if word]
    text = _composed(written)
    # An editor that decomposes accents leaves offsets that count the composed text.
    spans = max(
        (_spans(words, counted, text) for counted in dict.fromkeys((written, text))),
        key=lambda spans: sum(span is not None for span in spans),
    )
    tokens: list[Token] = []
    for word, span in zip(words, spans, strict=True):
        if span is None:
            message = f"the sentence does not have {word.form!r} at {word.start}-{word.end}"
            table.report("span-outside-sentence", message, word.line)
        elif word.address in table.rows:
            table.report("odd-value", f"a second row is numbered {word.address}", word.line)
        else:
            token = None if "." in word.address else len(tokens)
            row = TokenRow(word.address, word.line, len(table.sentences), span, token, word.cells)
            table.rows[word.address] = row
            if token is not None:
                tokens.append(Token(*span))
    table.sentences.append(Sentence(text, line, tokens))


def _word(table: Export, cells: list[str], line: int, width: int) -> _TsvToken | None:
    expected = FIRST_LAYER + width
    if len(cells) != expected:
        message = f"the row has {len(cells)} columns, but the layers declare {expected}"
        table.report("column-count", message, line)
        if len(cells) < FIRST_LAYER:
            return None
        cells = cells[:FIRST_LAYER]
    address, written_offsets, written_form = cells[:FIRST_LAYER]
    offsets = _OFFSETS.fullmatch(written_offsets)
    if offsets and _ADDRESS.fullmatch(address):
        form = _composed(_unescaped(written_form))
        return _TsvToken(address, line, int(offsets[1]), int(offsets[2]), form, cells[FIRST_LAYER:])
    message = f"the row starts with {address!r} and {written_offsets!r}, not like 1-1 and 0-4"
    table.report("odd-value", message, line)
    return None


def _spans(words: list[_TsvToken], counted: str, text: str) -> list[Span | None]:
    """Return where each word is in the text, if it is.

    Offsets count UTF-16 units of the document.
    """
    if not words:
        return []
    units = counted.encode("utf-16-le")
    plain = counted == text and len(units) == 2 * len(text)

    def place(unit: int) -> int:
        return unit if plain else len(_composed(units[: 2 * unit].decode("utf-16-le", "ignore")))

    # No line gives the sentence's own offset, so its first word does.
    before = text[: max(text.find(words[0].form), 0)]
    origin = words[0].start - len(before.encode("utf-16-le")) // 2
    spans: list[Span | None] = []
    for word in words:
        start, end = word.start - origin, word.end - origin
        span = (place(start), place(end)) if 0 <= start <= end <= len(units) // 2 else None
        spans.append(span if span and text[span[0] : span[1]] == word.form else None)
    return spans
