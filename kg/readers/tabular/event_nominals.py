"""Mandarin event nominals: a header for each sentence, then a word and its reading on each line."""

import re
from collections.abc import Iterator

from ...model.corpus import Document, Extent, Instance, Sentence, Token
from ...model.records import Problem
from ..file import File
from . import columns, dividing
from .columns import Block

_HEADER = re.compile(r"#\s*+(?:.*[/\\])?([^/\\]+)\.json|#\s*+(?=\S*\d)(\S++)")
_WITHOUT_TAB = re.compile(r"(.*\S)\s*(NULL|VV|VN|NN)")
_HASHTAG = re.compile(r"#\t|#\S+\t *(NULL|VV|VN|NN)$")
MODEL_MARK = "# Model-labelled by semroles learn nominals."
_ANNOTATOR = re.compile(r"Anno\d+(?:-Anno\d+)*", re.I)
_TAGS = {"NULL", "VV", "VN", "NN"}


def recognise(file: File) -> bool:
    rows = columns.first_rows(file)
    # VV and NN alone could be the Chinese Treebank's parts of speech.
    return columns.mostly(rows, lambda row: len(row) > 1 and row[1] in _TAGS) and (
        ".json" in file.tabbed_head or any({"NULL", "VN"}.intersection(row[1:2]) for row in rows)
    )


def read(file: File) -> Iterator[Document | Problem]:
    annotator = _ANNOTATOR.search(file.name.rpartition("/")[2])
    given = file.folder.language
    language = given if given.lower().startswith("zh-") else "zh"  # such as zh-Hant
    document = Document(dividing.file_name(file), language, "event-nominals", 1)
    document.annotator = annotator[0] if annotator else ""
    document.automatic = MODEL_MARK in file.tabbed_head
    problems: list[Problem] = []
    named = False
    for block in columns.blocks(file.chunks(), _HEADER, _cells, _HASHTAG):
        stray_headers = block.headers[:-1] if block.rows else block.headers
        for line, _ in stray_headers:
            problems.append(Problem("missing-value", "this header has no sentence below it", line))
        if block.rows:
            if named and not block.headers:
                message = "this sentence has no header: one is missing, or a blank line splits it"
                problems.append(Problem("missing-value", message, block.lines[0]))
            named = named or bool(block.headers)
            _add_sentence(document, block, problems)
    yield document
    yield from dividing.drain(problems)


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.split("\t")]


def _add_sentence(document: Document, block: Block, problems: list[Problem]) -> None:
    for row, line in zip(block.rows, block.lines, strict=True):
        if len(row) == 1 and (match := _WITHOUT_TAB.fullmatch(row[0])):
            row[:] = match.groups()
            message = f"no tab before the tag; read as {row[0]!r} with the tag {row[1]}"
            problems.append(Problem("column-count", message, line))
        elif not row[0]:
            problems.append(Problem("missing-value", "this row has no word", line))
    columns.even_out(block, 2, 0, problems)
    text, starts, ends = columns.join([row[0] for row in block.rows])
    sentence = Sentence(text, block.lines[0], list(map(Token, starts, ends)))
    if block.headers:
        sentence.line, header = block.headers[-1]
        sentence.name = header[1] or header[2]
    for (word, tag), line, token in zip(block.rows, block.lines, sentence.tokens, strict=True):
        if tag not in ("NULL", "_"):
            span = (token.start, token.end)
            extent = Extent(len(document.sentences), (span,), span)
            document.instances.append(Instance(extent, line, word, details={"reading": tag}))
    document.sentences.append(sentence)
