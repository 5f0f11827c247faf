"""Aligning two copies of a text letter by letter, however each is cut into tokens and sentences.

A letter is any character but white space. With `loose`, punctuation and case are ignored too.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class LetterRun(NamedTuple):
    """A letter or a token: the index of its sentence, and its offsets there."""

    sentence: int
    start: int
    end: int


def letters(text: str, loose: bool = False) -> str:
    """Return a text as it is compared.

    >>> letters("Do n't!"), letters("Do n't!", loose=True)
    ("Don't!", 'dont')
    """
    if loose:
        return "".join(filter(str.isalnum, text)).lower()
    return "".join(text.split())


def align(
    copy: Sequence[str], original: Sequence[str], loose: bool = False
) -> Iterator[tuple[LetterRun, LetterRun]]:
    """Pair each letter of the copy's sentences with the original's, if both have it.

    >>> [(ours.start, theirs.start) for ours, theirs in align(["a b"], ["axb"])]
    [(0, 0), (2, 2)]
    """
    ours, theirs = _stretches(copy, loose), _stretches(original, loose)
    our_text, their_text = letters("".join(copy), loose), letters("".join(original), loose)
    if our_text == their_text:
        yield from zip(ours, theirs, strict=True)
        return
    from rapidfuzz.distance import Indel  # slow to import, and a build never comes here

    for block in Indel.opcodes(our_text, their_text).as_matching_blocks():
        for step in range(block.size):
            yield ours[block.a + step], theirs[block.b + step]


def _stretches(sentences: Sequence[str], loose: bool) -> list[LetterRun]:
    """Return where each character of the sentences' `letters` comes from."""
    stretches = []
    for number, text in enumerate(sentences):
        for offset, character in enumerate(text):
            for _ in letters(character, loose):  # none or one; in lower case, İ is two
                stretches.append(LetterRun(number, offset, offset + 1))
    return stretches
