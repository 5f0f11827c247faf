"""The counterparts of a modifier that no lexicon declares, such as pay.01:ARGM-TMP."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..errors import UnknownIdError
from ..model import ids, modifiers
from ..model.families import ANCORA, FRAMENET, VERBNET
from .graph import Graph
from .pairs import Pair
from .resolve import bare_label, resolve

_MODIFIER = re.compile(r"(?:ARG|A)M[-_]([a-z]{3})", re.IGNORECASE)


def named_in(graph: Graph, text: str) -> list[tuple[str, str]]:
    """Each predicate that the text names a modifier of, with the label as its family spells it."""
    name, _, label = text.strip().rpartition(":")
    modifier = _MODIFIER.fullmatch(bare_label(label))
    try:
        predicates = resolve(graph, name) if modifier and name else []
    except UnknownIdError:
        return []
    named = []
    for predicate in predicates:
        family = graph.lexicons.family(predicate)
        if modifier and family and family.numbered and not ids.is_role(predicate):
            kind = modifier[1]
            label = f"argM-{kind.lower()}" if family is ANCORA else f"ARGM-{kind.upper()}"
            named.append((str(predicate), label))
    return named


def pairs(graph: Graph, label: str, of_predicate: Sequence[Pair]) -> list[Pair]:
    """A modifier's counterparts in the frames and classes that its predicate maps to."""
    with_roles = [p for p in of_predicate if graph.lexicons.family(p.target) in (VERBNET, FRAMENET)]
    free_roles = FreeRoles(graph)
    free_roles.prepare((pair.source, pair.target) for pair in with_roles)
    derived = []
    for pair in with_roles:
        role = free_roles.counterpart(label, pair.source, pair.target)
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

    def prepare(self, wanted: Iterable[tuple[str, str]]) -> None:
        """Look up at once all that is new in these pairs."""
        wanted = list(wanted)
        targets = {target for _, target in wanted} - self._roles.keys()
        sources = {source for source, _ in wanted} - self._taken.keys()
        roles, taken = defaultdict(set), defaultdict(set)
        for (role,) in self._graph.run_for("roles", targets):
            roles[ids.owner(role)].add(role)
        for source, role in self._graph.run_for("taken-roles", sources):
            taken[source].add(role)
        self._roles |= {target: roles[target] for target in targets}
        self._taken |= {source: taken[source] for source in sources}

    def counterpart(self, label: str, source: str, target: str) -> str:
        """The role of a prepared target that a modifier of the source is; "" if it has none."""
        family = self._graph.lexicons[ids.prefix(target)].family
        free = self._roles[target] - self._taken[source]
        return modifiers.counterpart(label, target, family, free)
