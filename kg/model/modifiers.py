"""Modifiers, such as ARGM-TMP, in the terms of another family. See ontology/modifiers.toml."""

import tomllib
from collections.abc import Container
from functools import cache

from ..system import places
from . import ids
from .families import Family


def counterpart(label: str, target: str, family: Family, free_roles: Container[str]) -> str:
    """The id of the role of `target` that a modifier is; "" if it has none.

    `free_roles` are the ids of the target's roles that no core argument takes.
    """
    for name in _kinds().get(label.lower(), {}).get(family.name, ()):
        role = ids.child(target, name)
        if family.numbered or role in free_roles:
            return role
    return ""


def is_kind(label: str) -> bool:
    """Whether a label or a frame element has the name of a kind of modifier."""
    return label.lower() in _kinds()


@cache
def _kinds() -> dict[str, dict[str, list[str]]]:
    """For each label or frame element, in small letters, the names in each family."""
    table = tomllib.loads((places.ONTOLOGY / "modifiers.toml").read_text("utf-8"))
    kinds = {}
    for names in table.values():
        for label in (*names.get("propbank", ()), *names.get("ancora", ()), *names["framenet"]):
            kinds[label.lower()] = names
    return kinds
