"""Evalita 2011 anaphora: mentions as BIO marks, in column 17 of a key or the last of a response."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...model.corpus import Document, Extent, Mention, Sentence
from ...model.records import Details, Problem
from .. import labelled
from ..file import File
from ..noting import SeenIds
from . import columns, coreference, dividing, languages
from .columns import BLANK, Block, TokenColumns
from .coreference import BIO

_SIMPLE, _DISCONTINUOUS, _BRACKETS, _MINIMAL = 16, 17, 18, 19
_OUTSIDE = BLANK | {"O", "0"}
_MARK = re.compile(rf"(?:^|\s){BIO.pattern}")


@dataclass(slots=True)
class _ColumnMention:
    """One mention, as one column has it."""

    id: str
    entity: str
    category: str
    semantic_type: str
    sentence: int
    line: int
    tokens: list[int]


def recognise(file: File) -> bool:
    rows = columns.first_rows(file)
    if any(len(row) >= 19 and BIO.match(row[_SIMPLE]) for row in rows):
        return True
    return columns.mostly(rows, lambda row: len(row) >= 3 and row[0].isdecimal()) and (
        bool(_MARK.search(file.tabbed_head)) or all(row[-1] == "O" for row in rows)
    )


def read(file: File) -> Iterator[Document | Problem]:
    problems: list[Problem] = []
    language = languages.of_file(file, problems, certain="it")
    for document, blocks in coreference.documents(file, language):
        rows = [row for block in blocks for row in block.rows]
        width = columns.usual_width(rows)
        is_key = width in (19, 20) and not any(
            BIO.match(row[_BRACKETS]) for row in rows if len(row) == width
        )
        damaged: set[int] = set()
        for block in blocks:
            damaged.update(block.lines[i] for i in columns.even_out(block, width, 1, problems))
        layout = columns.CONLL_2009 if width >= 17 else TokenColumns(1, number=0)
        sentences = [coreference.sentence(block, layout, problems) for block in blocks]
        document.sentences = sentences
        if is_key:
            mentions = _mentions_of_key(blocks, sentences, damaged, problems)
        else:  # a response may give any types, so they say nothing
            marks = _column(blocks, width - 1, damaged, problems)
            mentions = [(m.entity, Mention(_extent(m, sentences), m.line)) for m in marks]
        document.entities = coreference.entities(mentions)
        yield document
        # Columns 17 and 18 say the same, so they mostly have the same faults.
        yield from {(p.line, p.message): p for p in dividing.drain(problems)}.values()


def _mentions_of_key(
    blocks: list[Block], sentences: Sequence[Sentence], damaged: set[int], problems: list[Problem]
) -> list[tuple[str, Mention]]:
    simple = _column(blocks, _SIMPLE, damaged, problems)
    whole = _by_id(_column(blocks, _DISCONTINUOUS, damaged, problems))
    minimal = _by_id(_column(blocks, _MINIMAL, damaged, problems))
    # One that is marked twice on the same word is left to the rule repeated-mention.
    mention_ids = SeenIds("the mention id", problems)
    for id, line in dict.fromkeys((mark.id, mark.line) for mark in simple):
        mention_ids.add(id, line)
    mentions = []
    for mark in simple:
        mention = Mention(_extent(mark, sentences), mark.line, mark.category, None, _details(mark))
        key = (mark.sentence, mark.id)
        if whole.get(key):
            mention.extent = _extent(_containing(mark, whole[key].pop(0), problems), sentences)
        if minimal.get(key):
            spans = _extent(minimal[key].pop(0), sentences).spans
            (start, _), (_, end) = spans[0], spans[-1]
            mention.minimal = (start, end)
        mentions.append((mark.entity, mention))

    cells = []
    for block in blocks:
        brackets = [row[_BRACKETS] for row in block.rows]
        cells.append(list(zip(block.lines, brackets, strict=True)))
    known = {_extent(mark, sentences) for mark in simple}
    bracketed = coreference.bracketed(sentences, cells, problems)
    for column, lines in (
        (18, [mark.line for left in whole.values() for mark in left]),
        (19, [mention.line for _, mention in bracketed if mention.extent not in known]),
        (20, [mark.line for left in minimal.values() for mark in left]),
    ):
        message = f"column {column} has a mention that column 17 lacks; it is not read"
        problems += [Problem("odd-value", message, line) for line in lines]
    return mentions


def _containing(
    simple: _ColumnMention, whole: _ColumnMention, problems: list[Problem]
) -> _ColumnMention:
    if whole.entity == simple.entity and set(simple.tokens) <= set(whole.tokens):
        return whole
    message = f"columns 17 and 18 disagree about {simple.id}; column 17 is read"
    problems.append(Problem("odd-value", message, simple.line))
    return simple


def _by_id(marks: list[_ColumnMention]) -> dict[tuple[int, str], list[_ColumnMention]]:
    by_id: dict[tuple[int, str], list[_ColumnMention]] = {}
    for mark in marks:
        by_id.setdefault((mark.sentence, mark.id), []).append(mark)
    return by_id


def _extent(mark: _ColumnMention, sentences: Sequence[Sentence]) -> Extent:
    return Extent(mark.sentence, labelled.spans(sentences[mark.sentence].tokens, mark.tokens))


def _details(mark: _ColumnMention) -> Details:
    refers = mark.semantic_type not in BLANK and mark.semantic_type != "null"
    details: Details = {"referentType": mark.semantic_type} if refers else {"nonReferring": True}
    if mark.category == "verbale":
        details["clitic"] = True
    return details


def _column(
    blocks: list[Block], column: int, damaged: set[int], problems: list[Problem]
) -> list[_ColumnMention]:
    """Return the mentions of a BIO column, in the order in which they begin."""
    mentions: list[_ColumnMention] = []
    latest: dict[tuple[str, str, int], _ColumnMention] = {}
    for sentence, block in enumerate(blocks):
        for index, (row, line) in enumerate(zip(block.rows, block.lines, strict=True)):
            if column >= len(row) or row[column] in _OUTSIDE:
                continue
            seen: list[tuple[str, str]] = []
            for written in row[column].split("@"):
                match = BIO.fullmatch(written)
                if not match:
                    message = f"{written!r} is not a mark such as B-M_1=set_2=nom=person"
                    problems.append(Problem("odd-value", message, line))
                    continue
                place, id, entity, category, semantic_type = match.groups("")
                seen.append((id, entity))
                key = (id, entity, seen.count((id, entity)))  # a repeated mention is two
                if place == "B":
                    latest[key] = _ColumnMention(
                        id, entity, category, semantic_type, sentence, line, [index]
                    )
                    mentions.append(latest[key])
                elif not (mark := latest.get(key)):
                    message = f"{place}-{id} of {entity} has no B-{id} before it"
                    problems.append(Problem("unbalanced-bracket", message, line))
                elif mark.sentence != sentence:
                    message = f"{id} goes on in another sentence; only its first part is read"
                    problems.append(Problem("span-outside-sentence", message, mark.line))
                else:
                    if place == "I":
                        problems += _close_gap(mark, index, block, damaged)
                    mark.tokens.append(index)
    return mentions


def _close_gap(
    mark: _ColumnMention, index: int, block: Block, damaged: set[int]
) -> Iterator[Problem]:
    """Add the words before an I- mark to its mention, if only damage hid their own marks."""
    gap = range(mark.tokens[-1] + 1, index)
    if damaged.issuperset(block.lines[skipped] for skipped in gap):
        mark.tokens += gap
    else:
        message = f"I-{mark.id} follows a word outside {mark.id}; it is read as M-{mark.id}"
        yield Problem("unbalanced-bracket", message, block.lines[index])
