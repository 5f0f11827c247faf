"""Turns of phrase that many messages share."""

from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "file"), counted(1200, "file")
    ('1 file', '1,200 files')
    """
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def first_few(names: Iterable[str], most: int) -> str:
    """Up to `most` names, and how many more there are.

    >>> first_few(["Giving", "Sending", "Supply"], 2)
    'Giving, Sending and 1 more'
    """
    listed = list(names)
    text = ", ".join(listed[:most])
    if len(listed) > most:
        text += f" and {len(listed) - most:,} more"
    return text
