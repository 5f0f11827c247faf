"""How two sets of facts about one thing differ."""

import json
from collections import Counter
from collections.abc import Mapping
from itertools import product
from typing import Any, TypedDict


class Change(TypedDict):
    property: str
    """Inside a part, a path: ``syntacticFrame[NP V NP].semantics``."""
    removed: list[Any]
    added: list[Any]


def changes(old: Mapping[str, Any], new: Mapping[str, Any], path: str = "") -> list[Change]:
    """The order of a property's values does not count."""
    found = []
    for name in sorted(old.keys() | new.keys()):
        if old.get(name) == new.get(name):
            continue
        before, after = _counted(old.get(name, [])), _counted(new.get(name, []))
        removed, added = _listed(before - after), _listed(after - before)
        for one, other in _take_revised(removed, added):
            found += changes(one, other, f"{path}{name}[{one['label']}].")
        if removed or added:
            found.append(Change(property=path + name, removed=removed, added=added))
    return found


def _counted(values: Any) -> Counter[str]:
    return Counter(map(json.dumps, values if isinstance(values, list) else [values]))


def _listed(values: Counter[str]) -> list[Any]:
    return [json.loads(value) for value in sorted(values.elements())]


def _take_revised(removed: list[Any], added: list[Any]) -> list[tuple[Any, Any]]:
    """Take out the parts that kept their label, each with its new form, the most alike first."""
    old, new = (
        [part for part in values if isinstance(part, dict) and "label" in part]
        for values in (removed, added)
    )
    candidates = [(a, b) for a, b in product(old, new) if a["label"] == b["label"]]
    candidates.sort(key=lambda pair: -sum(pair[1].get(k) == v for k, v in pair[0].items()))
    revised = []
    for one, other in candidates:
        if one in removed and other in added:
            removed.remove(one)
            added.remove(other)
            revised.append((one, other))
    return revised
