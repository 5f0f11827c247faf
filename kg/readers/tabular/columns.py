"""What the formats with one token a line share: sentences of rows, and their tokens."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate, chain, count, islice, pairwise, repeat
from operator import add
from typing import NamedTuple

from ...model.corpus import Token
from ...model.records import Problem
from ..file import File

BLANK = frozenset({"_", "-", ""})
NUMBER = re.compile(r"(?P<word>[0-9]{1,6})(?:(?P<mark>[-.])(?P<second>[0-9]{1,6}))?")
"""The number of a word (6), a multiword token (6-7) or an empty node (10.1)."""
_HASH_AS_WORD = re.compile("#\t")


as_token: Callable[[Iterable[object]], Token] = partial(tuple.__new__, Token)
"""As `Token._make`, in half the time."""


@dataclass(slots=True)
class Block:
    """The rows of one sentence, and the header comments above them. Either may be missing."""

    headers: list[tuple[int, re.Match[str]]] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)

    def select(self, indexes: Sequence[int]) -> "Block":
        return Block([], [self.rows[i] for i in indexes], [self.lines[i] for i in indexes])


class TokenColumns(NamedTuple):
    """Which columns describe a token. Where there are two, the gold one comes first."""

    form: int | None
    lemma: tuple[int, ...] = ()
    pos: tuple[int, ...] = ()
    head: tuple[int, ...] = ()
    relation: tuple[int, ...] = ()
    number: int | None = None
    """The column that counts the words, in the formats that have nothing else in it."""


CONLL_2009 = TokenColumns(
    form=1, lemma=(2, 3), pos=(4, 5), head=(8, 9), relation=(10, 11), number=0
)
"""SemEval-2010 and Evalita begin with the same twelve columns."""


def cells(line: str) -> list[str]:
    """Split a row. A cell may hold spaces, so they separate only in a line without tabs."""
    if " " not in line:
        return line.split("\t")
    if "\t" in line:
        return [cell.strip() for cell in line.split("\t")]
    return line.split()


def blocks(
    chunks: Iterable[str],
    header: re.Pattern[str] | None = None,
    split: Callable[[str], list[str]] = cells,
    not_comment: re.Pattern[str] = _HASH_AS_WORD,
) -> Iterator[Block]:
    """Yield each sentence, which a blank line or a header ends. Other comments are skipped."""
    block = Block()
    lines = chain.from_iterable(unicodedata.normalize("NFC", text).split("\n") for text in chunks)
    for number, line in enumerate(lines, 1):
        line = line.rstrip()
        if line and (line[0] != "#" or not_comment.match(line)):
            block.rows.append(split(line))
            block.lines.append(number)
            continue
        match = header.fullmatch(line) if header else None
        if block.rows and (match or not line):
            yield block
            block = Block()
        if match:
            block.headers.append((number, match))
    if block.rows or block.headers:
        yield block


def numbered(blocks: Iterable[Block]) -> Iterator[Block]:
    """Yield the sentences that the token numbers show, where a blank line is missing or extra."""
    pending = Block()
    for block in blocks:
        if pending.rows and block.rows and not block.headers and _follows(block.rows[0], pending):
            pending.rows += block.rows
            pending.lines += block.lines
        else:
            yield from _split(pending)
            pending = block
    yield from _split(pending)


def _follows(row: list[str], block: Block) -> bool:
    """Whether a row's number is the next after that of a block's last row."""
    last, this = NUMBER.fullmatch(block.rows[-1][0]), NUMBER.fullmatch(row[0])
    if not last or not this:
        return False
    if last["mark"] == "-" or this["mark"] == ".":  # as in 6-7 then 6, and in 10 then 10.1
        return int(this["word"]) == int(last["word"])
    return int(this["word"]) == int(last["word"]) + 1


def _split(block: Block) -> Iterator[Block]:
    """Yield the sentences of a block in which the numbers may start anew."""
    numbers = [row[0] for row in block.rows]
    if numbers.count("1") < 2:
        yield block
        return
    firsts = []
    for index, number in enumerate(numbers):
        if number == "1":
            starts_with_multiword = numbers[index - 1].startswith("1-")
            firsts.append(index - 1 if starts_with_multiword else index)
    for start, end in pairwise([0, *firsts[1:], len(numbers)]):
        part = block.select(range(start, end))
        part.headers = [] if start else block.headers
        yield part


def all_rows(file: File, split: Callable[[str], list[str]] = cells) -> Iterator[list[str]]:
    """Yield the rows of all of a file's sentences."""
    for block in blocks(file.chunks(), split=split):
        yield from block.rows


def first_rows(file: File, split: Callable[[str], list[str]] = cells) -> list[list[str]]:
    """Return enough rows to tell a format by."""
    first = blocks([file.tabbed_head], split=split)
    return list(islice((row for block in first for row in block.rows), 60))


def mostly(rows: Sequence[list[str]], test: Callable[[list[str]], object]) -> bool:
    """Whether more than half of the rows pass a test."""
    return 2 * sum(1 for row in rows if test(row)) > len(rows)


def usual_width(rows: Iterable[list[str]]) -> int:
    """Return the commonest number of cells; in a tie the larger, as cells are more often lost."""
    counts = Counter(map(len, rows))
    return max(counts, key=lambda width: (counts[width], width), default=0)


def even_out(block: Block, width: int, form: int | None, problems: list[Problem]) -> set[int]:
    """Give every row this width, and return the indexes of those that had another.

    Those are blanked after their word, so that no cell is read in the wrong column and no token
    moves.
    """
    if set(map(len, block.rows)) == {width}:
        return set()
    damaged = {index for index, row in enumerate(block.rows) if len(row) != width}
    for index in sorted(damaged):
        row = block.rows[index]
        message = f"this row has {len(row)} columns where {width} are expected"
        problems.append(Problem("column-count", message, block.lines[index]))
        up_to_word = row[: (form or 0) + 1]
        block.rows[index] = (up_to_word + ["_"] * width)[:width]
    return damaged


def join(words: Sequence[str]) -> tuple[str, list[int], list[int]]:
    """Return the words with spaces between them, and where each starts and ends. "" is elliptic."""
    starts = list(accumulate([len(word) + 1 if word else 0 for word in words], initial=0))[:-1]
    text = " ".join(filter(None, words))
    if words and not words[-1]:
        starts = [min(start, len(text)) for start in starts]
    return text, starts, list(map(add, starts, map(len, words)))


def bare_tokens(starts: list[int], ends: list[int]) -> list[Token]:
    """Return tokens of which only the places are known."""
    no_text, no_head = repeat(""), repeat(None)
    fields = zip(starts, ends, no_text, no_text, no_head, no_text, strict=False)
    return list(map(as_token, fields))


def tokens(
    block: Block, layout: TokenColumns, starts: list[int], ends: list[int], problems: list[Problem]
) -> list[Token]:
    """Return the tokens of a block whose rows all have the same width."""
    table = list(zip(*block.rows, strict=True))
    numbers = {}
    if layout.head:
        numbers = dict(zip(table[0], count(1))) | {"0": 0}
    written = _values(table, layout.head)
    heads = list(map(numbers.get, written))
    if layout.head and None in heads:
        for cell, head, line in zip(written, heads, block.lines, strict=True):
            if head is None and cell not in BLANK:
                message = f"the head {cell!r} is not a token of this sentence"
                problems.append(Problem("odd-value", message, line))
    lemmas, tags, relations = (
        _values(table, choice) for choice in (layout.lemma, layout.pos, layout.relation)
    )
    return list(map(as_token, zip(starts, ends, lemmas, tags, heads, relations, strict=True)))


def _values(table: Sequence[Sequence[str]], choice: tuple[int, ...]) -> Sequence[str]:
    """Return the first of these columns that says anything, with "" for its blanks."""
    for index in choice:
        if index >= len(table) or BLANK.issuperset(table[index]):
            continue
        if "_" not in table[index]:
            return table[index]
        return ["" if cell == "_" else cell for cell in table[index]]
    return [""] * len(table[0])
