"""Writing answers to the terminal."""

import json
import re
from collections.abc import Iterable, Sequence
from numbers import Number

import click

from ...kg.lookup.answers import Frequency

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(lines: Iterable[str], err: bool = False) -> None:
    """Print lines. Text from data never reaches the terminal as a control sequence."""
    text = "".join(f"{line.rstrip()}\n" for line in lines)
    click.echo(_CONTROL.sub("\ufffd", text), nl=False, err=err)


def say_json(answer: object) -> None:
    click.echo(json.dumps(answer, ensure_ascii=False))


def short(text: str, width: int = 60) -> str:
    """The text on one line, cut to a width."""
    text = " ".join(text.split())
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"


def frequency_text(frequency: Frequency, implicit: bool = False) -> str:
    """The uses in the hub's corpora; failing any, the estimate."""
    if not frequency["sure"] and not frequency["guessed"]:
        return f"about {frequency['estimate']:,}" if frequency["estimate"] else ""
    text = f"{frequency['sure']:,}"
    if frequency["guessed"]:
        text += f" + {frequency['guessed']:,} guessed"
    if implicit and frequency["implicit"]:
        text += f" ({frequency['implicit']:,} implicit)"
    return text


def columns(rows: Sequence[Sequence[object]], indent: str = "") -> list[str]:
    """Rows as aligned lines. Numbers go to the right."""
    cells = [[_cell(value) for value in row] for row in rows]
    widths = [min(max(map(len, column)), 60) for column in zip(*cells, strict=True)]
    numeric = [any(map(_is_number, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in cells:
        padded = [
            cell.rjust(width) if right else cell.ljust(width)
            for cell, width, right in zip(row, widths, numeric, strict=True)
        ]
        lines.append(indent + "  ".join(padded))
    return lines


def _is_number(value: object) -> bool:
    return isinstance(value, Number) and not isinstance(value, bool)


def _cell(value: object) -> str:
    if value is None:
        return ""
    return f"{value:,}" if type(value) is int else " ".join(str(value).split())
