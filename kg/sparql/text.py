"""A query as typed, and the text that an engine is given for it.

Nothing here decides what is safe: the guard asks the engine's own parser about the final text.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from ..errors import PlacedError
from ..model import ids
from .formats import NO_UPDATES

Token: TypeAlias = re.Match[str]

FORMS = ("SELECT", "ASK", "CONSTRUCT", "DESCRIBE")
_UPDATES = ("INSERT", "DELETE", "LOAD", "CLEAR", "DROP", "CREATE", "ADD", "MOVE", "COPY", "WITH")

_LETTER = (
    r"A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02ff\u0370-\u037d\u037f-\u1fff\u200c\u200d"
    r"\u2070-\u218f\u2c00-\u2fef\u3001-\ud7ff\uf900-\ufdcf\ufdf0-\ufffd\U00010000-\U000effff"
)
_INNER = _LETTER + r"0-9_\u00b7\u0300-\u036f\u203f\u2040"
_ESCAPE = r"%[0-9A-Fa-f]{2}|\\[_~.\-!$&'()*+,;=/?\#@%]"
_WORD = rf"[{_LETTER}](?:\.*+[{_INNER}\-])*+"
_LOCAL = rf"(?:[{_INNER}:]|{_ESCAPE})(?:\.*+(?:[{_INNER}:\-]|{_ESCAPE}))*+"
# A string's closing quote is optional and nothing backtracks, so any text takes linear time.
_TOKEN = re.compile(
    rf"""(?P<space>[ \t\r\n]+|\#[^\r\n]*)
    |(?P<string>(?P<long>"{{3}}|'{{3}})(?:\\.|(?!(?P=long)).)*+(?P<long_end>(?P=long))?
        |(?P<quote>["'])(?:\\.|(?!(?P=quote))[^\r\n])*+(?P<end>(?P=quote))?)
    |(?P<iri><(?:[^<>"{{}}|^`\\\x00-\x20]|\\[uU])*+>)
    |(?P<atom>[?$][{_INNER}]+|@[A-Za-z0-9-]+|_:(?:\.*+[{_INNER}\-])*+|[0-9]+(?:[eE][0-9]+)?)
    |(?P<name>(?P<prefix>(?:{_WORD})?):(?P<local>(?:{_LOCAL})?))
    |(?P<word>{_WORD})
    |(?P<other>.)""",
    re.VERBOSE | re.DOTALL,
)


def error_at(text: str, offset: int, cause: str) -> PlacedError:
    lines = re.split(r"\r\n|\r|\n", text[:offset])
    return PlacedError(len(lines), len(lines[-1]) + 1, cause)


def tokens(text: str) -> Iterator[Token]:
    """Split a query so that every character is in exactly one token."""
    return _TOKEN.finditer(text)


def significant(text: str) -> Iterator[Token]:
    """The tokens that are neither blanks nor comments."""
    return (token for token in tokens(text) if not token["space"])


def form(text: str) -> str:
    """SELECT, ASK, CONSTRUCT or DESCRIBE; "" for what is no query. An update is refused."""
    text = text.removeprefix("\ufeff")
    for token in significant(text):
        word = token[0].upper()
        if word in _UPDATES:
            raise error_at(text, token.start(), NO_UPDATES)
        if word.startswith(FORMS) and not word.endswith(":"):
            return next(name for name in FORMS if word.startswith(name))
    return ""


def declared(text: str) -> set[str]:
    """The prefixes that the query declares itself."""
    prefixes, previous = set(), ""
    for token in significant(text):
        if token["name"] and previous.upper() == "PREFIX":
            prefixes.add(token["prefix"])
        elif token["name"] and token["prefix"].upper().startswith("PREFIX"):
            # The engine needs no blank after a keyword.
            prefixes.add(token["prefix"][len("PREFIX") :])
        previous = token[0]
    return prefixes


def spelling(
    text: str, namespaces: Mapping[str, str], expand: bool = False
) -> Callable[[Token], str]:
    """A function that writes each token of this query for an engine."""
    ours = namespaces.keys() - declared(text)

    def spell(token: Token) -> str:
        prefix, local = token["prefix"], token["local"]
        if prefix in ours:
            local = unicodedata.normalize("NFC", local)
            if expand:
                return "<" + namespaces[prefix] + local.replace("\\", "") + ">"
        if not local:
            return token[0]
        # Oxigraph rejects a name with two dots unless they are escaped.
        return prefix + ":" + re.sub(r"(?<!\\)\.", r"\\.", local)

    return spell


def prepare(text: str, expand: bool = False, namespaces: Mapping[str, str] = ids.PREFIXES) -> str:
    """The query for an engine that knows these prefixes or, with `expand`, for any engine."""
    return "".join(map(spelling(text, namespaces, expand), tokens(text)))
