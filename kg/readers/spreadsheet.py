"""Undoing what a spreadsheet does to a file of tab-separated columns.

The csv module will not do: in a corpus a lone " is a word, and every line must keep its number.
"""

import re

_QUOTED = r'"((?:[^"\t\n]|"")*+)"'
_FIRST_SEPARATOR = re.compile(rf'(?:{_QUOTED}|[,;]|[^\s",;]*+)([,;])[^\t]*')
# The quotation mark comes first, since a literal is found much faster than a look-behind.
_QUOTED_CELL = re.compile(rf'"(?<![^\t\n]"){_QUOTED[1:]}(?![^\t\n])')
_REASONS_TO_QUOTE = '",; '


def undo(text: str) -> str:
    """Return the text with tabs between cells and no quotes around them.

    Most files come back as is.
    """
    separator = separator_of(text)
    if separator:
        # A row's word may start with # too, but then it has no space, and another cell follows.
        comment = rf"^(?!#[^\s={separator}]*+{separator}[^\s{separator}])(#[^{separator}\n].*)"
        piece = re.compile(
            rf"{comment}|(?<![^{separator}\n]){_QUOTED}(?![^{separator}\n])|{separator}",
            re.MULTILINE,
        )
        return piece.sub(lambda match: _restored(match, separator), text)
    if _is_quoted(text):
        return _QUOTED_CELL.sub(lambda cell: _unquoted(cell[1]), text)
    return text


def pieces(line: str, separator: str) -> list[str]:
    """Return a line in pieces, with its cells at the odd places and all else between them."""
    if separator == "\t":
        cells = line.split("\t")
    else:
        cell = rf'(?:^|{separator})("(?:[^"]|"")*+"(?![^{separator}\r\n])[\r\n]*|[^{separator}]*)'
        cells = re.findall(cell, line)
    between = [separator] * (2 * len(cells))
    between[0], between[1::2] = "", cells
    return between


def separator_of(text: str) -> str:
    """Return the comma or semicolon that ends the first cell of most rows."""
    rows = _rows(text[:16384])
    marks = [match[2] for match in map(_FIRST_SEPARATOR.fullmatch, rows) if match]
    for mark in ",;":
        if 2 * marks.count(mark) > len(rows):
            return mark
    return ""


def _is_quoted(text: str) -> bool:
    """Whether a spreadsheet put the quotation marks there: a word may have its own.

    A spreadsheet's are around every cell that has a comma, say, or else around all text.
    """
    cells = _QUOTED_CELL.findall(text)
    if not cells:
        return False
    if '\n""\n' in text:  # a blank row in a sheet of one column
        return True
    inside, outside = "".join(cells), _QUOTED_CELL.sub("", text)
    if any(mark in inside and mark not in outside for mark in _REASONS_TO_QUOTE):
        return True
    rows = _rows(text)
    return 2 * sum(1 for row in rows if _QUOTED_CELL.search(row)) > len(rows)


def _rows(text: str) -> list[str]:
    """Return the lines that are neither blank nor comments."""
    lines = filter(str.strip, text.split("\n"))
    return [line for line in lines if line[0] != "#"]


def _restored(match: re.Match[str], separator: str) -> str:
    comment, quoted = match.groups()
    if comment:
        return comment.rstrip(separator)
    return "\t" if quoted is None else _unquoted(quoted)


def _unquoted(content: str) -> str:
    return content.replace('""', '"')
