"""Where and why a query does not parse, in terms of the text as it was typed.

The engine's own message is of little use: it tries a keyword by first skipping its length, so it
reports a place up to a keyword too far, and "expected OPTIONAL" for nearly everything.
"""

import re
from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate, zip_longest
from typing import NamedTuple

from ..errors import QueryError
from ..model import ids
from . import guard
from .text import QueryToken, declared, error_at, significant, spelling

_GAP = "\n" * 24
"""Longer than any keyword. With this after each word, the engine's place is in the right word.
Blanks would let a string that is not closed run on."""
_PLACE = re.compile(r"error at (\d+):(\d+): (.*)", re.DOTALL)
_SENTENCE = re.compile(r"(?:expected (?:one of )?|, )((?!one of)[A-Za-z]+(?: [\w*()'-]+){2,})")
_SEPARATORS = set("{}()[],;")
_UNGROUPED = "a selected variable must be in GROUP BY, or inside an aggregate such as SAMPLE"
_NUMBERED_NAME = re.compile(r"[^:]+[.-]\d")
_CURLY_QUOTES = set("“”„‘’«»")
_TRIALS = 20
_CLOSING = {"{": "}", "(": ")", "[": "]"}


def diagnose(
    text: str, error: SyntaxError, namespaces: Mapping[str, str] = ids.PREFIXES
) -> QueryError:
    """The error to show for a query that the engine refused, with its place if that is found."""
    words = list(significant(text))
    if not words:
        return error_at(text, len(text), "the query is empty")
    spell = spelling(text, namespaces)
    pieces = [
        guard.disarmed(spell(word)) + _gap(word, following)
        for word, following in zip_longest(words, words[1:])
    ]
    failure = _failure(pieces, namespaces)
    if not failure:
        return QueryError(f"the query does not parse: {error}")
    index, expected = failure
    for word in words[max(index - 1, 0) : index + 1]:
        if cause := _fault(text, word, namespaces):
            return error_at(text, word.start(), cause)
    if rebound := _rebound(words, pieces, index, namespaces):
        return error_at(text, rebound.start(), f"{rebound[0]} is bound already")
    if index == len(words):
        return error_at(text, words[-1].end(), _rule(expected) or _unfinished(words))
    word = words[index]
    return error_at(text, word.start(), _rule(expected) or f"unexpected {word[0][:40]!r}")


def _gap(word: QueryToken, following: QueryToken | None) -> str:
    """What to put after a word. Words that touch, as in "a"@en or ?a<=1, must go on touching."""
    if following and following.start() == word.end():
        return _GAP if {word[0], following[0]} & _SEPARATORS else ""
    return _GAP


class _Failure(NamedTuple):
    piece: int
    """The index of the piece at which the engine gives up."""
    expected: str


def _failure(pieces: list[str], namespaces: Mapping[str, str]) -> _Failure | None:
    """Where the engine gives up on a query, or `None` if it parses or names no place."""
    query = "".join(pieces)
    try:
        guard.parse(query, namespaces)
    except SyntaxError as error:
        if match := _PLACE.match(str(error)):
            line, column, expected = match.groups()
            lines_before = query.split("\n")[: int(line) - 1]
            offset = sum(len(text) + 1 for text in lines_before) + int(column) - 1
            ends_of_pieces = list(accumulate(map(len, pieces)))
            return _Failure(bisect_right(ends_of_pieces, offset), expected)
    except RuntimeError:  # it parses, and has a function that the engine lacks
        pass
    return None


def _rebound(
    words: list[QueryToken], pieces: list[str], index: int, namespaces: Mapping[str, str]
) -> QueryToken | None:
    """The variable after an AS, if the engine gets further when it has another name."""
    after_as = [n for n in range(1, index) if words[n - 1][0].upper() == "AS"]
    variables = [n for n in after_as if words[n]["atom"]]
    for n in variables[-_TRIALS:]:
        failure = _failure([*pieces[:n], f"?_{n}_{_GAP}", *pieces[n + 1 :]], namespaces)
        if not failure or failure.piece > index:
            return words[n]
    return None


def _rule(expected: str) -> str:
    """A rule beyond the grammar, which the engine lists as a sentence among what it expected."""
    rules = [rule for rule in _SENTENCE.findall(expected) if "parsing failed" not in rule]
    rule = next((rule for rule in rules if rule != "Prefix not found"), "")
    return _UNGROUPED if rule == "The SELECT contains a variable that is unbound" else rule


def _fault(text: str, word: QueryToken, namespaces: Mapping[str, str]) -> str:
    """What is wrong with this word, wherever it may stand."""
    if word["word"] and "service" in word[0].lower():
        return "SERVICE is not offered: a query reads this hub, and nothing is fetched"
    is_undeclared = word["name"] and word["prefix"] not in {*namespaces, *declared(text)}
    if (word["word"] or is_undeclared) and _NUMBERED_NAME.match(word[0]):
        return f"in a query, the id {word[0][:40]} needs its lexicon's prefix, such as pb: or vn:"
    if word[0] in _CURLY_QUOTES:
        return 'text needs straight quotation marks, as in "pay"'
    if is_undeclared:
        return f"the prefix {word['prefix']}: is not declared"
    if word["string"] and not (word["end"] or word["long_end"]):
        return "this string is not closed"
    if word["iri"] and ":" not in word[0] and not _has_base(text):
        return f"{word[0][:40]} is not a full IRI"
    return ""


def _has_base(text: str) -> bool:
    return any(word[0].upper() == "BASE" for word in significant(text))


def _unfinished(words: list[QueryToken]) -> str:
    waiting = []
    for word in words:
        if word[0] in _CLOSING:
            waiting.append(_CLOSING[word[0]])
        elif waiting and word[0] == waiting[-1]:
            waiting.pop()
    if waiting:
        return f"the query ends where {waiting[-1]} is missing"
    return "the query ends too soon"
