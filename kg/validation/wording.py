"""A result's message in the user's terms: ids for IRIs, and what would have been right."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cached_property

import pyoxigraph as ox

from ..lookup.graph import Graph
from ..model import ids
from .shapes import Result, Shapes

_IRI = re.compile(re.escape(ids.BASE) + r"[^\s,“”]*")
_ENTITY = re.compile(r"doc:[^\s:]+:e\.(\S+)")
_PAIR_RULES = ("ancora-implicit-pair", "ancora-explicit-pair")
_ROLE_RULES = ("undeclared-argument", "verbnet-undeclared-role")
_INVENTORY_RULES = ("ancora-unknown-role", "propbank-function-tag")
"""Their queries list what is allowed, as sh:in does elsewhere."""
_NOT_IN = re.compile(r"\?value NOT IN \(([^)]*)\)")
_LISTED = 12
"""More choices than these are no help in one line."""


class Wording:
    def __init__(self, graph: Graph, shapes: Shapes) -> None:
        self._graph, self._shapes = graph, shapes

    def message(self, result: Result) -> str:
        if result.rule in _PAIR_RULES:
            return self._pair(result.value.value, implicit=result.rule == _PAIR_RULES[0])
        text = _IRI.sub(lambda match: _shown(match[0]), result.message or self._plain(result))
        if result.rule in _ROLE_RULES:
            rows = self._graph.run_for("validation/roles", [ids.owner(_shown(result.value.value))])
            if 0 < len(rows) <= _LISTED:
                text += f"; it has {_listed((ids.name(role) for (role,) in rows), 'and')}"
        elif result.component.endswith("#InConstraintComponent"):
            members = self._shapes.items(self._shapes.one(result.shape, "sh:in"))
            text += _advice(result.value.value, [_shown(member.value) for member in members])
        elif result.rule in _INVENTORY_RULES:
            select = self._shapes.text(self._shapes.one(result.shape, "sh:sparql"), "sh:select")
            (inventory,) = _NOT_IN.findall(select)
            text += _advice(result.value.value, re.findall('"(.*?)"', inventory))
        return text

    def _plain(self, result: Result) -> str:
        """For a team's shape that has no message."""
        constraint = re.split("[/#]", result.component)[-1].removesuffix("ConstraintComponent")
        path = self._shapes.one(result.shape, "sh:path")
        on = f" on {ids.compact(path.value)}" if isinstance(path, ox.NamedNode) else ""
        by = f" by {result.value.value}" if result.value not in (None, result.focus) else ""
        return f"the {constraint} constraint{on} is not met{by}"

    def _pair(self, pair: str, implicit: bool) -> str:
        position, _, role = pair.partition("-")
        roles = (r for p, r, extra in self._pairs if p == position and not (implicit and extra))
        fault = f"cannot be {role}" if role else "has no thematic role"
        return f"{'i' * implicit}{position} {fault}; it takes {_listed(roles, 'or')}"

    @cached_property
    def _pairs(self) -> list[tuple[str, str, bool]]:
        return self._graph.run("validation/pairs")


def _shown(iri: str) -> str:
    """An id; but a source or an entity by its name."""
    id = ids.compact(iri)
    entity = _ENTITY.fullmatch(id)
    return ids.name(entity[1]) if entity else id.removeprefix("src:")


def _advice(value: str, choices: Sequence[str]) -> str:
    """The choices if they are few, else what may have been meant, whatever its case."""
    if 0 < len(choices) <= _LISTED:
        return f"; use {_listed(choices, 'or')}"
    folded = {choice.casefold(): choice for choice in choices}
    near = [folded[match] for match in get_close_matches(value.casefold(), folded, cutoff=0.75)]
    return f"; did you mean {_listed(near, 'or')}?" if near else ""


def _listed(names: Iterable[str], conjunction: str) -> str:
    ordered = sorted(names)
    return f" {conjunction} ".join(filter(None, [", ".join(ordered[:-1]), *ordered[-1:]]))
