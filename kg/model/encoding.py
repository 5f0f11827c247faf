"""From the bytes of a text file to its text."""

import codecs

from ..errors import InputError

UTF_16_MARKS = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE
NOT_UTF_8 = "this is not UTF-8; save the file as UTF-8"


def decode(name: str, data: bytes) -> str:
    """Return the text of UTF-8, or of UTF-16 with a byte-order mark, as Excel and PowerShell write.

    Raises `InputError`, with the file's name and the line, for any other encoding.
    """
    try:
        return data.decode("utf-16" if data.startswith(UTF_16_MARKS) else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(name, line, NOT_UTF_8) from None
