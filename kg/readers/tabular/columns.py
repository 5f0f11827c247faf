"""What the formats with one token a line share: sentences of rows, and their tokens."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate, chain, count, islice, pairwise, repeat
from operator import add
from typing import NamedTuple

from ...model import ids
from ...model.corpus import Token
from ...model.languages import LANGUAGE
from ...model.records import Problem
from .. import tagsets
from ..file import File

BLANK = frozenset({"_", "-", ""})
NUMBER = re.compile(r"([0-9]{1,6})(?:([-.])[0-9]{1,6})?")
_HASH_AS_WORD = re.compile("#\t")
_ENGLISH_TAG = re.compile(r"VB[DGNPZ]|NNS|NNPS?")
_LANGUAGE = re.compile(r"^#\s*language\s*[=:]\s*([a-z]{2,3}(?:-[a-z\d]{2,8})*)\s*$", re.M | re.I)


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


CONLL_2009 = TokenColumns(1, (2, 3), (4, 5), (8, 9), (10, 11), number=0)
"""SemEval-2010 and Evalita begin with the same twelve columns."""


def cells(line: str) -> list[str]:
    """Split a row. A cell may hold spaces, so they separate only in a line without tabs."""
    if " " not in line:
        return line.split("\t")
    return [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()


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
    last, this = NUMBER.fullmatch(block.rows[-1][0]), NUMBER.fullmatch(row[0])
    if not last or not this:
        return False
    return int(this[1]) == int(last[1]) + (last[2] != "-" and this[2] != ".")


def _split(block: Block) -> Iterator[Block]:
    numbers = [row[0] for row in block.rows]
    if numbers.count("1") < 2:
        yield block
        return
    firsts = [i - numbers[i - 1].startswith("1-") for i, n in enumerate(numbers) if n == "1"]
    for start, end in pairwise([0, *firsts[1:], len(numbers)]):
        part = block.select(range(start, end))
        part.headers = [] if start else block.headers
        yield part


def first_rows(file: File, split: Callable[[str], list[str]] = cells) -> list[list[str]]:
    """Return enough rows to tell a format by."""
    first = blocks([file.tabbed_head], split=split)
    return list(islice((row for block in first for row in block.rows), 60))


def mostly(rows: Sequence[list[str]], test: Callable[[list[str]], object]) -> bool:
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
        block.rows[index] = (row[: (form or 0) + 1] + ["_"] * width)[:width]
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
    return list(map(as_token, zip(starts, ends, *map(repeat, ("", "", None, "")), strict=False)))


def tokens(
    block: Block, layout: TokenColumns, starts: list[int], ends: list[int], problems: list[Problem]
) -> list[Token]:
    """Return the tokens of a block whose rows all have the same width."""
    table = list(zip(*block.rows, strict=True))
    numbers = dict(zip(table[0], count(1))) | {"0": 0} if layout.head else {}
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


def file_name(file: File) -> str:
    """Return the file's name, after as many folders as tell it from its source's other files."""
    if "namesakes" not in file.folder.memo:
        file.folder.memo["namesakes"] = paths = defaultdict(list)
        for name in file.folder.names:
            paths[name.rpartition("/")[2]].append(name.split("/"))
    parts = file.name.split("/")
    others = [path for path in file.folder.memo["namesakes"][parts[-1]] if path != parts]
    depth = 1
    while any(path[-depth:] == parts[-depth:] for path in others):
        depth += 1
    return "/".join(parts[-depth:])


class DocumentNames:
    """Names for the documents of one file: the file's name, then the document's own."""

    def __init__(self, file: File) -> None:
        self._file = file_name(file)
        self._seen: Counter[str] = Counter()

    def new(self, own: str) -> str:
        name = f"{self._file}/{own}" if own else self._file
        self._seen[name] += 1
        return name if self._seen[name] == 1 else ids.repeat(name, self._seen[name])


def language(file: File, problems: list[Problem], named: str = "", certain: str = "") -> str:
    """Return the language that the file or its name states, else the user's, else `certain`."""
    stated = _LANGUAGE.search(file.tabbed_head)
    if stated and not LANGUAGE.fullmatch(stated[1]):
        line = file.tabbed_head.count("\n", 0, stated.start()) + 1
        problems.append(Problem("odd-value", f"{stated[1]!r} is not a language tag", line))
        stated = None
    if stated:
        return stated[1].lower()
    known = named or tagsets.given_language(file) or certain
    if known:
        return known
    message = "the file does not state its language: give one, or add a line '# language = CODE'"
    problems.append(Problem("unknown-language", message, 1))
    return "und"


def language_of_tags(file: File) -> str:
    """Return en if a file's first rows have tags that only the Penn Treebank has, else ""."""
    cells = (cell for row in first_rows(file) for cell in row[1:6])
    return "en" if any(map(_ENGLISH_TAG.fullmatch, cells)) else ""


def drain(problems: list[Problem]) -> list[Problem]:
    """Return the problems in the order of their lines, and empty the list."""
    in_order = sorted(problems, key=lambda problem: problem.line)
    problems.clear()
    return in_order
