"""From the bytes of a text file to its text."""

import codecs

from ..errors import InputError


def decode(name: str, data: bytes) -> str:
    """Return the text of UTF-8, or of UTF-16 with a byte-order mark, as Excel and PowerShell write.

    Raises `InputError`, with the file's name and the line, for any other encoding.
    """
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(name, line, "this is not UTF-8; save the file as UTF-8") from None
