"""The numbers of a sentence's rows: its words, multiword tokens (6-7) and empty nodes (10.1)."""

from collections.abc import Iterator, Sequence

from ...model.records import Problem
from ..noting import repeated
from .columns import NUMBER, Block

_COUNTING = [str(number) for number in range(1000)]


def out_of_order(numbers: list[str], lines: Sequence[int]) -> Iterator[Problem]:
    """Report each word whose number is not one more than that of the word before it."""
    first = 0 if numbers[:1] == ["0"] else 1
    if numbers == _COUNTING[first : first + len(numbers)]:
        return
    previous = None
    for written, line in zip(numbers, lines, strict=True):
        number = int(written) if written.isdecimal() and len(written) < 10 else None
        if number is not None and previous is not None and number != previous + 1:
            if number == previous:
                yield repeated(f"the token number {number}", line)
            else:
                yield Problem("odd-value", f"word {number} follows word {previous}", line)
        previous = number


def misplaced(block: Block, words: int) -> Iterator[Problem]:
    """Report the multiword tokens and empty nodes that do not fit a sentence's `words` words."""
    before = covered = 0
    seen = set()
    for row, line in zip(block.rows, block.lines, strict=True):
        id = row[0]
        if id.isdecimal():
            before += 1
            continue
        number = NUMBER.fullmatch(id)
        if not number:
            continue
        first, mark, last = int(number["word"]), number["mark"], int(number["second"])
        if id in seen:
            yield repeated(f"the token number {id}", line)
        elif mark == "." and first != before:
            yield Problem("odd-value", f"the empty node {id} stands after word {before}", line)
        elif mark == "-" and last > words:
            message = f"the multiword token {id} needs word {last}, but the sentence has {words}"
            yield Problem("dangling-reference", message, line)
        elif mark == "-" and not (covered < first < last and first == before + 1):
            message = f"the multiword token {id} does not stand before words of its own"
            yield Problem("odd-value", message, line)
        elif mark == "-":
            covered = last
        seen.add(id)
