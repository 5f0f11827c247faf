"""The words of a sentence, as the editor selects them and as an export has a row for each."""

import re
from collections.abc import Iterable
from itertools import pairwise

from ..model.corpus import Sentence
from ..model.records import Span

WORD = re.compile(r"\d+(?:[.,]\d+)+|[\w\u0300-\u036f]+(?:[-'’]\w+)*|\S")


def words(sentence: Sentence, marked: Iterable[Span] = ()) -> list[Span]:
    """Return spans that cover all but white space, and that no token or marked span cuts."""
    text = sentence.text
    tokens = [(token.start, token.end) for token in sentence.tokens]
    tokens = tokens or [match.span() for match in WORD.finditer(text)]
    cuts = {0, len(text), *(cut for span in (*tokens, *marked) for cut in span)}
    spans = []
    for start, end in pairwise(sorted(cuts)):
        piece = text[start:end]
        if piece.strip():
            spans.append((start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans
