"""What the coreference formats share: documents between #begin and #end, brackets, entities."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from ...model.corpus import Document, Entity, Extent, Mention, Sentence
from ...model.records import Details, Problem
from ..file import File
from . import columns
from .columns import BLANK, Block, Layout

BEGIN = re.compile(r"^#\s*begin document\b", re.M)
BIO = re.compile(r"([BIM])-([^\s=@]+)=([^\s=@]+)(?:=([^=@]*))?(?:=([^=@]*))?")
"""Evalita's mark: its place in the mention, mention id, entity id, mention type, semantic type."""
_ID = r"(?=[^\W\d]*\d)\w++"
BRACKETS = re.compile(rf"(?:\|?(?:\({_ID}\)?|{_ID}\)))++")
_BRACKET = re.compile(r"(\(?)(\w+)(\)?)")
_HEADER = re.compile(r"#\s*(begin|end) document\b\s*(.*)")
_RESTART = re.compile(r"^[0-9].*\n[ \t]*\n1[ \t].*\n2[ \t]", re.M)
_PARTS = re.compile(r"\((.*)\);?\s*(?:part\s+(\S+))?")


def is_marked(file: File) -> bool:
    """Whether a file with CoNLL's syntax columns is one of the coreference formats."""
    return bool(BEGIN.search(file.tabbed_head)) or any(
        BRACKETS.fullmatch(row[-1]) or BIO.match(row[-1]) for row in columns.first_rows(file)
    )


def documents(
    file: File, language: str, split: Callable[[str], list[str]] = columns.cells
) -> Iterator[tuple[Document, list[Block]]]:
    """Yield each document or part, still empty, with the rows of its sentences."""
    names = columns.DocumentNames(file)

    def begin(line: int, title: str) -> tuple[Document, list[Block]]:
        parts = _PARTS.fullmatch(title)
        if parts:
            title = f"{parts[1]}/part-{parts[2]}" if parts[2] else parts[1]
        details: Details = {"written": title} if title else {}
        return Document(names.new(title), language, "coreference", line, details=details), []

    blocks = columns.blocks(file.tabbed, _HEADER, split)
    if _RESTART.search(file.tabbed_head):  # the numbers start anew in each sentence
        blocks = columns.numbered(blocks)
    current = None
    for block in blocks:
        for line, header in block.headers:
            if current:
                yield current
            current = begin(line, header[2]) if header[1] == "begin" else None
        if block.rows:
            current = current or begin(block.lines[0], "")
            _, sentences = current
            sentences.append(block)
    if current:
        yield current


def sentence(block: Block, layout: Layout, problems: list[Problem]) -> Sentence:
    """Return the sentence of a block.

    Every row is a token; it is written "_" if the file has no word for it.
    """
    form = layout.form
    words = ["_" if form is None or form >= len(row) else row[form] or "_" for row in block.rows]
    text, starts, ends = columns.join(words)
    return Sentence(text, block.lines[0], columns.tokens(block, layout, starts, ends, problems))


def bracketed(
    sentences: Sequence[Sentence],
    cells: Iterable[Iterable[tuple[int, str]]],
    problems: list[Problem],
) -> list[tuple[str, Mention]]:
    """Return the mentions in the order in which they open, each with its entity.

    `cells` gives the line and the brackets of each token of each sentence.
    """
    mentions: list[tuple[str, Mention]] = []
    waiting: defaultdict[str, list[tuple[int, Mention]]] = defaultdict(list)
    for number, row in enumerate(cells):
        for token, (line, cell) in zip(sentences[number].tokens, row, strict=True):
            if cell in BLANK:
                continue
            if not BRACKETS.fullmatch(cell):
                message = f"{cell!r} is not a list of brackets such as (1, 1) or (1)|(2"
                problems.append(Problem("odd-value", message, line))
                continue
            for opens, entity, closes in _BRACKET.findall(cell):
                if opens:
                    mention = Mention(Extent(number, ()), line)
                    mentions.append((entity, mention))
                    waiting[entity].append((token.start, mention))
                if closes and not waiting[entity]:
                    message = f"'{entity})' closes a mention that was not opened"
                    problems.append(Problem("unbalanced-bracket", message, line))
                elif closes:
                    start, mention = waiting[entity].pop()
                    if mention.extent.sentence == number:
                        mention.extent = Extent(number, ((start, token.end),))
                    else:
                        message = f"'({entity}' is closed in another sentence, at line {line}"
                        problems.append(Problem("span-outside-sentence", message, mention.line))
    problems += [
        Problem("unbalanced-bracket", f"'({entity}' is never closed", mention.line)
        for entity, unclosed in waiting.items()
        for _, mention in unclosed
    ]
    return [(entity, mention) for entity, mention in mentions if mention.extent.spans]


def entities(mentions: Iterable[tuple[str, Mention]]) -> list[Entity]:
    chains = defaultdict(list)
    for name, mention in mentions:
        chains[name].append(mention)
    return [Entity(name, chain) for name, chain in chains.items()]
