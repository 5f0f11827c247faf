"""How often a role is left unsaid in one corpus, beside its counterpart in another."""

from collections import Counter, defaultdict
from itertools import product
from typing import NamedTuple, TypeAlias

from ..lookup.graph import Graph
from ..model import ids
from .answers import Cell
from .counted import Counted, share
from .selection import CountedDocuments

_IMPLICIT = "sr:ImplicitArgument"


class _CorpusKey(NamedTuple):
    source: str
    scheme: str


class _RoleInCorpus(NamedTuple):
    role: str
    corpus: _CorpusKey


_Uses: TypeAlias = dict[str, dict[_CorpusKey, Counter[str]]]
"""For each role and corpus, how many of its arguments are explicit and how many implicit."""


def side_by_side(selection: CountedDocuments) -> Counted:
    uses = _uses(selection)
    pairs = []
    for role, counterpart in _corresponding(selection.graph, uses):
        for one, other in product(uses[role], uses[counterpart]):
            if one < other:
                pairs.append((_RoleInCorpus(role, one), _RoleInCorpus(counterpart, other)))

    def fewest_uses(pair: tuple[_RoleInCorpus, _RoleInCorpus]) -> int:
        return min(uses[side.role][side.corpus].total() for side in pair)

    def cells(side: _RoleInCorpus) -> list[Cell]:
        kinds = uses[side.role][side.corpus]
        omitted = share(kinds[_IMPLICIT], kinds.total())
        return [side.role, ids.name(side.corpus.source), kinds.total(), omitted]

    pairs.sort(key=lambda pair: (-fewest_uses(pair), pair))
    columns = ["role", "corpus", "uses", "omitted_pct"]
    columns += [f"other_{name}" for name in columns]
    rows = [cells(left) + cells(right) for left, right in pairs]
    rates = ["omitted_pct", "other_omitted_pct"]
    return Counted(columns, rows, ["role", "other_role"], rates, stacked=False)


def _corresponding(graph: Graph, uses: _Uses) -> set[tuple[str, str]]:
    """The used roles that map to each other, both ways round, and each role with itself."""
    # One end of each pair is outside the corpus with the most roles, so its own need no look-up.
    sizes = Counter(corpus for corpora in uses.values() for corpus in corpora)
    largest = {corpus for corpus, _ in sizes.most_common(1)}
    asked = [role for role in uses if uses[role].keys() - largest]
    pairs = {(role, role) for role in uses}
    for role, counterpart in graph.run_for("maps-to", asked):
        if counterpart in uses:
            pairs.update([(role, counterpart), (counterpart, role)])
    return pairs


def _uses(selection: CountedDocuments) -> _Uses:
    """Each role's explicit and implicit uses, in the corpora that mark both."""
    rows = selection.rows("role-uses") + selection.rows("noun-role-uses")
    kinds = defaultdict(set)
    for source, scheme, _role, kind, _n in rows:
        kinds[source, scheme].add(kind)
    uses: _Uses = defaultdict(lambda: defaultdict(Counter))
    for source, scheme, role, kind, n in rows:
        if len(kinds[source, scheme]) > 1:
            uses[role][_CorpusKey(source, scheme)][kind] += n
    return dict(uses)
