"""The rows that a sentence has in a format of columns, and which of them bear a label."""

import re
from collections.abc import Sequence

from ..model.corpus import Extent, Sentence, Token
from ..model.records import Span

_WORD = re.compile(r"\w+|\S")


class TokenRows:
    def __init__(self, sentence: Sentence) -> None:
        self.tokens = _complete(sentence)
        self.forms = sentence.forms or [sentence.text[t.start : t.end] for t in self.tokens]
        self._by_span = {token[:2]: n for n, token in reversed(list(enumerate(self.tokens)))}

    def head(self, extent: Extent) -> int | None:
        """The head that the corpus marks, or the only word, or the top of the dependencies."""
        inside = self.within([extent.head] if extent.head else extent.spans)
        if extent.head or len(inside) == 1:
            return inside[0] if inside else None
        for index in inside:
            governor = self.tokens[index].head  # counted from 1
            if governor is not None and governor - 1 not in inside:
                return index
        return None

    def within(self, spans: Sequence[Span]) -> list[int]:
        """The tokens that these spans touch. A span of no length is an elliptic token's."""
        if len(spans) == 1 and spans[0] in self._by_span:
            return [self._by_span[spans[0]]]
        return [
            n
            for start, end in spans
            for n, token in enumerate(self.tokens)
            if token.start < end and start < token.end
        ]


def _complete(sentence: Sentence) -> Sequence[Token]:
    """A sentence's tokens, with words for any text that they leave out, as FrameNet's may."""
    if sentence.forms or any(token.head is not None for token in sentence.tokens):
        return sentence.tokens
    text, tokens, end = sentence.text, [], 0
    for token in (*sentence.tokens, Token(len(text), len(text))):
        if text[end : token.start].strip():
            tokens += [Token(*word.span()) for word in _WORD.finditer(text, end, token.start)]
        tokens.append(token)
        if token.end > end:
            end = token.end
    return tokens[:-1]
