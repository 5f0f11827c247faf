"""XML parsing for every reader: no DTD, no external entity, true line numbers."""

import re
from typing import TypeAlias

from lxml import etree

from ..errors import InputError

Element: TypeAlias = etree._Element

_PARSER = etree.XMLParser(
    load_dtd=False,
    no_network=True,
    resolve_entities="internal",
    remove_comments=True,
    remove_pis=True,
)
_COMMENT_OR_CDATA = re.compile(rb"<!--(?:(.*?)-->|.*)|<!\[CDATA\[.*?(?:\]\]>|\Z)", re.DOTALL)
_LAST_EXACT_LINE = 65534


def parse(name: str, data: bytes) -> Element:
    if b"\n" not in data and b"\0" not in data:  # libxml2 counts no line at a lone CR
        data = data.replace(b"\r", b"\n")
    try:
        try:
            return etree.fromstring(data, _PARSER)
        except etree.XMLSyntaxError as error:
            # AnCoraNet was published with runs of dashes in its licence comment.
            if error.code != etree.ErrorTypes.ERR_HYPHEN_IN_COMMENT:
                raise
            return etree.fromstring(_COMMENT_OR_CDATA.sub(_without_dashes, data), _PARSER)
    except etree.XMLSyntaxError as error:
        cause = re.sub(r", line \d+, column \d+$|,? (use|see|try) (XML_|xml).*", "", error.msg)
        raise InputError(name, error.lineno or 1, f"not well-formed XML: {cause}") from None


def _without_dashes(match: re.Match[bytes]) -> bytes:
    return match[0] if match[1] is None else b"<!--" + match[1].replace(b"-", b" ") + b"-->"


def line(element: Element) -> int:
    number = element.sourceline or 1
    if number <= _LAST_EXACT_LINE:
        return number
    # Past that line, libxml2 reports where the next piece of text ends.
    following = element.text if element.text or len(element) else element.tail
    return number - (following or "").count("\n")


def tag(element: Element) -> str:
    """Return the element's name without its namespace."""
    return str(element.tag).rpartition("}")[2]
