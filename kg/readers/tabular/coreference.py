"""What the coreference formats share: documents between #begin and #end, brackets, entities."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from ...model.corpus import Document, Entity, Extent, Mention, Sentence
from ...model.records import Details, Problem
from ..file import File
from . import columns, dividing, numbering
from .columns import BLANK, Block, TokenColumns
from .dividing import Start

BEGIN = re.compile(r"^#\s*begin document\b", re.M | re.I)
BIO = re.compile(r"([BIM])-([^\s=@]+)=([^\s=@]+)(?:=([^=@]*))?(?:=([^=@]*))?")
"""Evalita's mark: its place in the mention, mention id, entity id, mention type, semantic type."""
_ID = r"(?:[^\W\d]++-[0-9]++(?:-[^\s()|]++)?|(?=[^\W\d]*\d)\w++)"
"""7, e7, or as GUM has it, place-7 and place-7-Portsmouth."""
BRACKETS = re.compile(rf"(?:\|?(?:\({_ID}\)?|{_ID}\)))++")
_BRACKET = re.compile(r"(\(?)(\w+(?:-[0-9]+)?)[^()|]*(\)?)")
_HEADER = re.compile(r"#\s*(begin|end) document\b\s*(.*)", re.I)
_RESTART = re.compile(r"^[0-9].*\n[ \t]*\n1[ \t].*\n2[ \t]", re.M)
_PARTS = re.compile(r"\((.*)\);?\s*(?:part\s+(\S+))?")


def is_marked(file: File) -> bool:
    """Whether a file with CoNLL's syntax columns is one of the coreference formats."""
    return bool(BEGIN.search(file.tabbed_head)) or any(
        BRACKETS.fullmatch(row[-1]) or BIO.match(row[-1]) for row in columns.first_rows(file)
    )


def marked_blocks(file: File, split: Callable[[str], list[str]]) -> Iterator[Start | Block]:
    """Yield a file's sentences, and between them the start of each document or part."""
    blocks = columns.blocks(file.chunks(), _HEADER, split)
    if _RESTART.search(file.tabbed_head):  # the numbers start anew in each sentence
        blocks = columns.numbered(blocks)
    inside = False
    for block in blocks:
        for line, header in block.headers:
            inside = header[1].lower() == "begin"
            if inside:
                yield Start(line, _title(header[2]))
        if block.rows:
            if not inside:
                inside = True
                yield Start(block.lines[0], "")
            yield block


def _title(written: str) -> str:
    parts = _PARTS.fullmatch(written)
    if not parts:
        return written
    return f"{parts[1]}/part-{parts[2]}" if parts[2] else parts[1]


def documents(
    file: File, language: str, split: Callable[[str], list[str]] = columns.cells
) -> Iterator[tuple[Document, list[Block]]]:
    """Yield each document or part, still empty, with the rows of its sentences."""
    blocks: list[Block] = []
    template = Document("", language, "coreference", 0)
    items = marked_blocks(file, split)
    for document in dividing.documents(
        file, template, items, lambda _, block: blocks.append(block)
    ):
        yield document, blocks.copy()
        blocks.clear()


def last_cells(
    block: Block, width: int, form: int | None, problems: list[Problem]
) -> list[tuple[int, str]]:
    """Return each row's line and its last cell, which has the brackets, and even the rows out."""
    last = [row[-1] for row in block.rows]
    for index in columns.even_out(block, width, form, problems):
        if not BRACKETS.fullmatch(last[index]):
            last[index] = "-"
    return list(zip(block.lines, last, strict=True))


def sentence(
    block: Block, layout: TokenColumns, problems: list[Problem], no_word: str = ""
) -> Sentence:
    """Return the sentence of a block.

    Every row is a token; it is written "_" if the file has no word for it, or `no_word`.
    """
    if layout.number is not None:
        numbers = [row[layout.number] if layout.number < len(row) else "" for row in block.rows]
        problems += numbering.out_of_order(numbers, block.lines)
    form = layout.form
    if form is None:
        words = ["_"] * len(block.rows)
    else:
        words = [row[form] if form < len(row) else "" for row in block.rows]
        if "" in words:
            words = [word or "_" for word in words]
    if no_word in words:
        words = ["_" if word == no_word else word for word in words]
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
                    mention = Mention(Extent(number, ()), line, details=_typed(entity))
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
    problems += _never_closed(waiting)
    return [(entity, mention) for entity, mention in mentions if mention.extent.spans]


def _never_closed(waiting: Mapping[str, list[tuple[int, Mention]]]) -> Iterator[Problem]:
    for entity, unclosed in waiting.items():
        for _, mention in unclosed:
            yield Problem("unbalanced-bracket", f"'({entity}' is never closed", mention.line)


def _typed(entity: str) -> Details:
    """Return the type that GUM writes before an entity's number: person-6."""
    return {"referentType": entity.partition("-")[0]} if "-" in entity else {}


def entities(mentions: Iterable[tuple[str, Mention]]) -> list[Entity]:
    chains = defaultdict(list)
    for name, mention in mentions:
        chains[name].append(mention)
    return [Entity(name, chain) for name, chain in chains.items()]
