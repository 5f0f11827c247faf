"""The words and empty nodes of a CoNLL-U sentence, any of which can bear a role or a mention."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model.corpus import Extent, Token
from ...model.records import Span
from ..tabular import columns
from ..tabular.columns import Block
from ..tabular.misc import MISC

WIDTH = 10
ID, FORM, LEMMA, UPOS = 0, 1, 2, 3
HEAD = 6
DEPS = 8


class ConlluNode(NamedTuple):
    id: str
    line: int
    row: list[str]
    token: Token
    word: int | None
    """Its index among the sentence's tokens; `None` for an empty node."""

    @property
    def span(self) -> Span:
        return self.token.start, self.token.end

    @property
    def governor(self) -> str:
        """The id of its head. An empty node has that among its enhanced dependencies."""
        return self.row[DEPS].partition(":")[0] if self.word is None else self.row[HEAD]

    def items(self, column: int) -> Iterator[tuple[int, str]]:
        """Yield what bars separate in a cell, each with its offset."""
        start = 0
        for item in self.row[column].split("|"):
            yield start, item
            start += len(item) + 1

    def attribute(self, name: str) -> tuple[int, str]:
        """Return the offset and the value of an attribute of MISC; the value is "" without one."""
        if name in self.row[MISC]:
            for start, item in self.items(MISC):
                key, _, value = item.partition("=")
                if key == name:
                    return start + len(name) + 1, value
        return 0, ""


class SentenceNodes:
    def __init__(self, sentence: int, block: Block, tokens: Sequence[Token], length: int) -> None:
        """`length` is that of the text. An empty node lies where the next word starts."""
        self.sentence = sentence
        self.all: list[ConlluNode] = []
        words = 0
        for row, line in zip(block.rows, block.lines, strict=True):
            if row[ID].isdecimal():
                self.all.append(ConlluNode(row[ID], line, row, tokens[words], words))
                words += 1
            elif "." in row[ID] and columns.NUMBER.fullmatch(row[ID]):
                point = tokens[words].start if words < len(tokens) else length
                token = Token(point, point, row[LEMMA].strip("_"), row[UPOS].strip("_"))
                self.all.append(ConlluNode(row[ID], line, row, token, None))
        self.by_id = {node.id: node for node in self.all}
        self.copulas: dict[str, ConlluNode] = {}
        """The first copula of each node that has one, by that node's id."""
        for node in self.all:
            if node.token.relation == "cop":
                self.copulas.setdefault(node.governor, node)

    def extent(self, nodes: Sequence[ConlluNode], head: ConlluNode) -> Extent:
        """Return the extent of some nodes, which are in the order of the sentence."""
        spans: list[Span] = []
        previous = -2
        for node in nodes:
            if node.word is not None:
                start = spans.pop()[0] if node.word == previous + 1 else node.token.start
                spans.append((start, node.token.end))
                previous = node.word
        empty = dict.fromkeys(node.id for node in (head, *nodes) if node.word is None)
        return Extent(self.sentence, tuple(spans) or (head.span,), head.span, tuple(empty))
