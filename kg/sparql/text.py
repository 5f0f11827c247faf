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

QueryToken: TypeAlias = re.Match[str]

FORMS = ("SELECT", "ASK", "CONSTRUCT", "DESCRIBE")
_UPDATES = ("INSERT", "DELETE", "LOAD", "CLEAR", "DROP", "CREATE", "ADD", "MOVE", "COPY", "WITH")

_NEVER_IN_NAMES = (
    r"\x80-\xb6\xb8-\xbf\xd7\xf7\u037e\u2000-\u200b\u200e-\u203e\u2041-\u206f\u2190-\u2bff"
    r"\u2ff0-\u3000\ud800-\uf8ff\ufdd0-\ufdef\ufffe\uffff\U000f0000-\U0010ffff"
)
_NEVER_FIRST = r"0-9_\xb7\u0300-\u036f\u203f\u2040"


def _name_character(also: str = "", but: str = "") -> str:
    """The grammar's class of characters. Said by what it lacks, it compiles five times as fast."""
    signs = (chr(n) for n in range(128) if not chr(n).isalnum() and chr(n) not in f"_{also}")
    return f"[^{re.escape(''.join(signs))}{_NEVER_IN_NAMES}{but}]"


_ESCAPE = r"%[0-9A-Fa-f]{2}|\\[_~.\-!$&'()*+,;=/?\#@%]"
_REST = rf"(?:\.*+{_name_character('-')})*+"
_WORD = _name_character(but=_NEVER_FIRST) + _REST
_LOCAL = rf"(?:{_name_character(':')}|{_ESCAPE})(?:\.*+(?:{_name_character(':-')}|{_ESCAPE}))*+"
# A string's closing quote is optional and nothing backtracks, so any text takes linear time.
_TOKEN = re.compile(
    rf"""(?P<space>[ \t\r\n]+|\#[^\r\n]*)
    |(?P<string>(?P<long>"{{3}}|'{{3}})(?:\\.|(?!(?P=long)).)*+(?P<long_end>(?P=long))?
        |(?P<quote>["'])(?:\\.|(?!(?P=quote))[^\r\n])*+(?P<end>(?P=quote))?)
    |(?P<iri><(?:[^<>"{{}}|^`\\\x00-\x20]|\\[uU])*+>)
    |(?P<atom>[?$]{_name_character()}+|@[A-Za-z0-9-]+|_:{_REST}|[0-9]+(?:[eE][0-9]+)?)
    |(?P<name>(?P<prefix>(?:{_WORD})?):(?P<local>(?:{_LOCAL})?))
    |(?P<word>{_WORD})
    |(?P<other>.)""",
    re.VERBOSE | re.DOTALL,
)


def error_at(text: str, offset: int, cause: str) -> PlacedError:
    lines = re.split(r"\r\n|\r|\n", text[:offset])
    return PlacedError(len(lines), len(lines[-1]) + 1, cause)


def tokens(text: str) -> Iterator[QueryToken]:
    """Split a query so that every character is in exactly one token."""
    return _TOKEN.finditer(text)


def significant(text: str) -> Iterator[QueryToken]:
    """The tokens that are neither blanks nor comments."""
    return (token for token in tokens(text) if not token["space"])


def is_variable(word: str) -> bool:
    return word.startswith(("?", "$"))


def is_string(word: str) -> bool:
    return word.startswith(('"', "'"))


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


def split_prologue(text: str) -> tuple[str, str]:
    """A query's declarations, and the rest from its form on."""
    for token in significant(text):
        if token["word"] and token[0].upper() in FORMS:
            return text[: token.start()], text[token.start() :]
    return text, ""


def declared(text: str) -> set[str]:
    """The prefixes that the query declares itself."""
    prefixes, previous = set(), ""
    for token in significant(split_prologue(text)[0]):
        if token["name"] and previous.upper() == "PREFIX":
            prefixes.add(token["prefix"])
        elif token["name"] and token["prefix"].upper().startswith("PREFIX"):
            # The engine needs no blank after a keyword.
            prefixes.add(token["prefix"][len("PREFIX") :])
        previous = token[0]
    return prefixes


def spelling(
    text: str, namespaces: Mapping[str, str], expand: bool = False
) -> Callable[[QueryToken], str]:
    """A function that writes each token of this query for an engine."""
    ours = namespaces.keys() - declared(text)

    def spell(token: QueryToken) -> str:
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
