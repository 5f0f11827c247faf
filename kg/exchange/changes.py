"""How two sets of facts about one thing differ."""

import json
from collections import Counter
from collections.abc import Mapping
from itertools import product
from typing import Any

from .answers import PropertyChange


def changes(old: Mapping[str, Any], new: Mapping[str, Any], path: str = "") -> list[PropertyChange]:
    """What each property lost and gained. The order of its values does not count."""
    differences = []
    for name in sorted(old.keys() | new.keys()):
        if old.get(name) == new.get(name):
            continue
        before, after = _counted(old.get(name, [])), _counted(new.get(name, []))
        removed, added = _listed(before - after), _listed(after - before)
        for old_part, new_part in _take_revised(removed, added):
            differences += changes(old_part, new_part, f"{path}{name}[{old_part['label']}].")
        if removed or added:
            differences.append(PropertyChange(property=path + name, removed=removed, added=added))
    return differences


def _counted(values: Any) -> Counter[str]:
    return Counter(map(json.dumps, values if isinstance(values, list) else [values]))


def _listed(values: Counter[str]) -> list[Any]:
    return [json.loads(value) for value in sorted(values.elements())]


def _labelled_parts(values: list[Any]) -> list[dict[str, Any]]:
    return [part for part in values if isinstance(part, dict) and "label" in part]


def _shared_facts(one: Mapping[str, Any], other: Mapping[str, Any]) -> int:
    return sum(other.get(name) == value for name, value in one.items())


def _take_revised(removed: list[Any], added: list[Any]) -> list[tuple[Any, Any]]:
    """Take out the parts whose label stayed, each with its new form, the most alike first."""
    old, new = _labelled_parts(removed), _labelled_parts(added)
    candidates = [(a, b) for a, b in product(old, new) if a["label"] == b["label"]]
    candidates.sort(key=lambda pair: -_shared_facts(*pair))
    revised = []
    for old_part, new_part in candidates:
        if old_part in removed and new_part in added:
            removed.remove(old_part)
            added.remove(new_part)
            revised.append((old_part, new_part))
    return revised
