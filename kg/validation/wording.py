"""A result's message in the user's terms: ids for IRIs, and what would have been right."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache, cached_property
from typing import NamedTuple

import pyoxigraph as ox

from ..lookup.graph import Graph
from ..model import ids
from .shapes import Result, Shapes, Term

_IRI = re.compile(re.escape(ids.BASE) + r"[^\s,“”]*")
_ENTITY = re.compile(r"doc:[^\s:]+:e\.(\S+)")
_MOST_CHOICES = 12
"""More choices than these are no help in one line."""


class _AncoraPair(NamedTuple):
    position: str
    role: str
    only_explicit: bool


class _Choices:
    """The values that are allowed somewhere."""

    def __init__(self, choices: Sequence[str]) -> None:
        self._choices = choices
        self._by_folded = {choice.casefold(): choice for choice in choices}

    def offer(self, value: str) -> str:
        """A clause with the choices if they are few, else with those near the value in any case."""
        if 0 < len(self._choices) <= _MOST_CHOICES:
            return f"; use {_listed(self._choices, 'or')}"
        from rapidfuzz import fuzz, process

        # difflib, whose choice is in the baselines, would take a second for ten thousand.
        folded = value.casefold()
        likeliest = process.extract(
            folded, self._by_folded.keys(), scorer=fuzz.ratio, limit=50, score_cutoff=74
        )
        near = get_close_matches(folded, [choice for choice, _, _ in likeliest], cutoff=0.75)
        if not near:
            return ""
        return f"; did you mean {_listed((self._by_folded[match] for match in near), 'or')}?"


class Wording:
    """Words the results on one graph. Allowed values come from `sh:in`, or from the graph."""

    def __init__(self, graph: Graph, shapes: Shapes) -> None:
        self._graph, self._shapes = graph, shapes
        self._choices = cache(self._members)

    def message(self, result: Result) -> str:
        if result.rule == "ancora-implicit-pair":
            return self._about_pair(result.value.value, implicit=True)
        if result.rule == "ancora-explicit-pair":
            return self._about_pair(result.value.value, implicit=False)
        text = result.message or self._default_message(result)
        return _IRI.sub(lambda match: _shown(match[0]), text) + self._advice(result)

    def _advice(self, result: Result) -> str:
        """A clause that says what is allowed; "" if that is unknown, or too much to list."""
        if result.rule in ("undeclared-argument", "verbnet-undeclared-role"):
            predicate = ids.owner(_shown(result.value.value))
            rows = self._graph.run_for("validation/roles", [predicate])
            if 0 < len(rows) <= _MOST_CHOICES:
                return f"; it has {_listed((ids.name(role) for (role,) in rows), 'and')}"
        elif result.rule == "ancora-unknown-role":
            return self._thematic_roles.offer(result.value.value)
        elif result.component == ids.expand("sh:InConstraintComponent"):
            return self._choices(result.shape).offer(result.value.value)
        return ""

    def _members(self, shape: Term) -> _Choices:
        members = self._shapes.items(self._shapes.value(shape, "sh:in"))
        return _Choices([_shown(member.value) for member in members])

    def _default_message(self, result: Result) -> str:
        """The message for a team's shape that has none."""
        constraint = re.split("[/#]", result.component)[-1].removesuffix("ConstraintComponent")
        text = f"the {constraint} constraint"
        path = result.path or self._shapes.value(result.shape, "sh:path")
        if isinstance(path, ox.NamedNode):
            text += f" on {ids.compact(path.value)}"
        text += " is not met"
        if result.value not in (None, result.focus):
            text += f" by {result.value.value}"
        return text

    def _about_pair(self, written: str, implicit: bool) -> str:
        """The message for one of AnCora's pairs of position and role, such as arg1-agt."""
        position, _, role = written.partition("-")
        pairs = [pair for pair in self._pairs if pair.position == position]
        if implicit:
            pairs = [pair for pair in pairs if not pair.only_explicit]
            position = f"i{position}"
        fault = f"cannot be {role}" if role else "has no thematic role"
        return f"{position} {fault}; it takes {_listed((pair.role for pair in pairs), 'or')}"

    @cached_property
    def _pairs(self) -> list[_AncoraPair]:
        return [_AncoraPair._make(row) for row in self._graph.run("validation/pairs")]

    @cached_property
    def _thematic_roles(self) -> _Choices:
        return _Choices([code for (code,) in self._graph.run("validation/thematic-roles")])


def _shown(iri: str) -> str:
    """An IRI as messages show it: as an id, but a source or an entity by its name."""
    id = ids.compact(iri)
    entity = _ENTITY.fullmatch(id)
    if entity:
        return ids.name(entity[1])
    return id.removeprefix("src:")


def _listed(names: Iterable[str], conjunction: str) -> str:
    """Names in alphabetical order, as in "a, b or c"."""
    ordered = sorted(names)
    if len(ordered) < 2:
        return "".join(ordered)
    return f"{', '.join(ordered[:-1])} {conjunction} {ordered[-1]}"
