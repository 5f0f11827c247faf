"""Where and why a query does not parse, in terms of the text as it was typed.

The engine's own message is of little use: it tries a keyword by first skipping its length, so it
reports a place up to a keyword too far, and "expected OPTIONAL" for nearly everything.
"""

import re
from bisect import bisect_right
from itertools import accumulate

from .. import ids
from ..errors import QueryError
from . import guard
from .text import Token, declared, error_at, significant, spelling, tokens

_GAP = " " * 24
"""Longer than any keyword. With this after each word, the engine's place is in the right word."""
_PLACE = re.compile(r"error at (\d+):(\d+): (.*)", re.DOTALL)
_SENTENCE = re.compile(r"(?:expected (?:one of )?|, )((?!one of)[A-Za-z]+(?: [\w*()'-]+){2,})")
_CLOSING = {"{": "}", "(": ")", "[": "]"}


def diagnose(text: str, error: SyntaxError) -> QueryError:
    found = list(tokens(text))
    words = [token for token in found if not token["space"]]
    if not words:
        return QueryError("the query is empty")
    spell = spelling(text)
    pieces = [guard.disarmed(_spaced(token, spell(token))) for token in found]
    place = _failure("".join(pieces))
    if not place:
        return QueryError(f"the query does not parse: {error}")
    offset, expected = place
    ends = list(accumulate(map(len, pieces)))
    if offset >= ends[-1]:
        return error_at(text, words[-1].end(), _rule(expected) or _unfinished(words))
    start = found[bisect_right(ends, offset)].start()
    index = max(bisect_right(words, start, key=lambda word: word.start()) - 1, 0)
    for word in words[max(index - 1, 0) : index + 1]:
        if cause := _fault(text, word):
            return error_at(text, word.start(), cause)
    word = words[index]
    return error_at(text, word.start(), _rule(expected) or f"unexpected {word[0][:40]!r}")


def _spaced(token: Token, spelt: str) -> str:
    if token["space"]:
        return _GAP
    return f"{_GAP}{spelt}{_GAP}" if spelt in ("{", "}", "(", ")", "[", "]", ",", ";") else spelt


def _failure(query: str) -> tuple[int, str] | None:
    """The offset at which the engine gives up, and what it expected."""
    try:
        guard.parse(query)
    except SyntaxError as error:
        if match := _PLACE.match(str(error)):
            before = query.split("\n")[: int(match[1]) - 1]
            return sum(len(line) + 1 for line in before) + int(match[2]) - 1, match[3]
    return None


def _rule(expected: str) -> str:
    """A rule beyond the grammar, which the engine lists as a sentence among what it expected."""
    rules = [rule for rule in _SENTENCE.findall(expected) if "parsing failed" not in rule]
    return next((rule for rule in rules if rule != "Prefix not found"), "")


def _fault(text: str, word: Token) -> str:
    """What is wrong with this word, wherever it may stand."""
    if (word["word"] or word["name"]) and _is_service(text, word):
        return "SERVICE is not offered: a query reads this hub, and nothing is fetched"
    if word["name"] and word["prefix"] not in {*ids.PREFIXES, *declared(text)}:
        return f"the prefix {word['prefix']}: is not declared"
    if word["string"] and not (word["end"] or word["long_end"]):
        return "this string is not closed"
    if word["iri"] and ":" not in word[0] and not _has_base(text):
        return f"{word[0][:40]} is not a full IRI"
    return ""


def _is_service(text: str, word: Token) -> bool:
    if word["name"]:
        return "servqice" in word["prefix"].lower().replace("service", "servqice") and (
            word["prefix"] not in declared(text)
        )
    return "service" in word[0].lower()


def _has_base(text: str) -> bool:
    return any(word[0].upper() == "BASE" for word in significant(text))


def _unfinished(words: list[Token]) -> str:
    waiting = []
    for word in words:
        if word[0] in _CLOSING:
            waiting.append(_CLOSING[word[0]])
        elif waiting and word[0] == waiting[-1]:
            waiting.pop()
    return (
        f"the query ends where {waiting[-1]} is missing" if waiting else "the query ends too soon"
    )
