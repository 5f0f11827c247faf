"""`diff`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from ...kg.exchange.answers import DiffAnswer, PropertyChange
from ...kg.hub import Hub
from ...kg.model.wording import first_few
from .options import format_option
from .output import columns, say, say_json, short

_MARKS = {"added": "+", "removed": "-", "changed": "~"}
_VALUES, _LINES = 5, 8
"""How many values of one property the text shows, and how many lines for one item."""


@click.command("diff")
@click.argument("hub_a", type=click.Path(file_okay=False, path_type=Path))
@click.argument("hub_b", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--limit",
    type=click.IntRange(min=0),
    default=10,
    show_default=True,
    help="Items of each list in the text. JSON is always complete.",
)
@format_option("text", "json")
def diff_command(hub_a: Path, hub_b: Path, limit: int, format: str) -> None:
    """The predicates, roles and mappings that HUB_B adds, removes or changes against HUB_A."""
    answer = Hub(hub_a).diff(Hub(hub_b))
    if format == "json":
        say_json(answer)
    else:
        say(_lines(answer, limit))


def _lines(answer: DiffAnswer, limit: int) -> Iterator[str]:
    kinds: dict[str, Any] = dict(answer)
    counts = {kind: [len(lists[how]) for how in _MARKS] for kind, lists in kinds.items()}
    if not any(map(any, counts.values())):
        yield "The two hubs have the same predicates, roles and mappings."
        return
    yield from columns([["", *_MARKS], *([kind, *numbers] for kind, numbers in counts.items())])
    for kind, lists in kinds.items():
        for how in _MARKS:
            if lists[how] and limit:
                yield ""
                yield f"{kind.capitalize()} {how}"
                yield from _items(lists[how], how, limit)


def _items(items: list[Any], how: str, limit: int) -> Iterator[str]:
    for item in items[:limit]:
        yield f"  {_MARKS[how]} {_name(item)}"
        if how == "changed":
            lines = [f"      {line}" for change in item["changes"] for line in _change(change)]
            yield from lines[:_LINES]
            if len(lines) > _LINES:
                yield f"      … and {len(lines) - _LINES:,} more"
    if len(items) > limit:
        yield f"  … and {len(items) - limit:,} more: raise --limit, or use --format json"


def _name(item: Any) -> str:
    if isinstance(item, str):
        return item
    return str(item.get("id") or f"{item['source']} > {item['target']}  {item['status']}")


def _change(change: PropertyChange) -> Iterator[str]:
    removed = [_text(value) for value in change["removed"]]
    added = [_text(value) for value in change["added"]]
    if len(removed) == len(added) == 1:
        yield f"{change['property']}: {' → '.join(_contrasted(removed[0], added[0]))}"
        return
    for mark, values in ("-", removed), ("+", added):
        if values:
            yield f"{change['property']}: {mark} {first_few(map(short, values), _VALUES)}"


def _text(value: Any) -> str:
    shown = value.get("label", value) if isinstance(value, dict) else value
    return json.dumps(shown, ensure_ascii=False)


def _contrasted(old: str, new: str) -> list[str]:
    """Two long texts, from shortly before the place where they part."""
    differing = (place for place, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    first = next(differing, 0)
    if first <= 40:
        return [short(old), short(new)]
    return [short(f"…{text[first - 20 :]}") for text in (old, new)]
