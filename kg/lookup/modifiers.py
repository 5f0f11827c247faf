"""The counterparts of a modifier that no lexicon declares, such as pay.01:ARGM-TMP."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..errors import UnknownIdError
from ..model import ids, modifiers
from ..model.families import ANCORA, FRAMENET, VERBNET, Family
from .graph import Graph
from .pairs import Pair
from .resolve import bare_label, resolve

_MODIFIER = re.compile(r"(?:ARG|A)M[-_]([a-z]{3})", re.IGNORECASE)


class Modifier(NamedTuple):
    """A modifier of the predicate `source`, which is sought among the roles of `target`."""

    label: str
    source: str
    target: str


def named_in(graph: Graph, text: str) -> list[tuple[str, str]]:
    """Each predicate that the text names a modifier of, with the label as its family spells it."""
    name, _, label = text.strip().rpartition(":")
    modifier = _MODIFIER.fullmatch(bare_label(label))
    if not (modifier and name):
        return []
    try:
        predicates = resolve(graph, name)
    except UnknownIdError:
        return []
    named = []
    for predicate in predicates:
        family = graph.lexicons.family(predicate)
        if family and family.numbered and not ids.is_role(predicate):
            kind = modifier[1]
            label = f"argM-{kind.lower()}" if family is ANCORA else f"ARGM-{kind.upper()}"
            named.append((str(predicate), label))
    return named


def pairs(graph: Graph, label: str, of_predicate: Sequence[Pair]) -> list[Pair]:
    """A modifier's counterparts in the frames and classes that its predicate maps to."""
    with_roles = [p for p in of_predicate if graph.lexicons.family(p.target) in (VERBNET, FRAMENET)]
    free_roles = FreeRoles(graph)
    free_roles.prepare(Modifier(label, pair.source, pair.target) for pair in with_roles)
    derived = []
    for pair in with_roles:
        role = free_roles.counterpart(Modifier(label, pair.source, pair.target))
        if role and pair.basis.in_default:
            basis = pair.basis._replace(status="derived", model_labelled=True)
            derived.append(Pair(ids.child(pair.source, label), role, basis, best=pair.best))
    return derived


class FreeRoles:
    """For pairs of predicates, the target's roles that none of the source's roles maps to."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._roles: dict[str, set[str]] = {}
        self._taken: dict[str, set[str]] = {}

    def prepare(self, wanted: Iterable[Modifier]) -> None:
        """Look up at once all that is new for these modifiers."""
        # A lexicon with numbered roles declares no modifiers, so there nothing is looked up.
        named = [each for each in wanted if not self._family(each.target).numbered]
        targets = {each.target for each in named} - self._roles.keys()
        self._roles |= {target: set() for target in targets}
        for (role,) in self._graph.run_for("roles", targets):
            self._roles[ids.owner(role)].add(role)
        sources = {
            each.source
            for each in named
            if each.source not in self._taken and self._among(each, self._roles[each.target])
        }
        self._taken |= {source: set() for source in sources}
        for source, role in self._graph.run_for("taken-roles", sources):
            self._taken[source].add(role)

    def counterpart(self, modifier: Modifier) -> str:
        """Return the role of its target that a prepared modifier is; "" if there is none."""
        roles = self._roles.get(modifier.target, set())
        return self._among(modifier, roles - self._taken.get(modifier.source, set()))

    def _among(self, modifier: Modifier, roles: set[str]) -> str:
        family = self._family(modifier.target)
        return modifiers.counterpart(modifier.label, modifier.target, family, roles)

    def _family(self, predicate: str) -> Family:
        return self._graph.lexicons[ids.prefix(predicate)].family
