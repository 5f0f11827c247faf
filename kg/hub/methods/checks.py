"""What the methods accept as a list, a language and a limit."""

from collections.abc import Iterable
from pathlib import Path

from ...errors import SemrolesError
from ...model.languages import LANGUAGE


def as_list(given: Iterable[str | Path] | Path) -> list[str | Path]:
    """One name or path, or several, as a list."""
    return [given] if isinstance(given, str | Path) else list(given)


def language_tag(language: str) -> str:
    """The tag in small letters; "" stands for every language. Raises if it is no tag."""
    if language and not LANGUAGE.fullmatch(language):
        raise SemrolesError(f"{language!r} is not a language tag, such as es or de")
    return language.lower()


def non_negative(number: int) -> int:
    """A limit or an offset. Raises if it is negative."""
    if number < 0:
        raise SemrolesError("a limit or offset cannot be negative")
    return number
