"""How often a role is left unsaid in one corpus, beside its counterpart in another."""

from collections import Counter, defaultdict
from itertools import product

from ..model import ids
from .answers import Cell, Counted, percent
from .selection import Selection

_IMPLICIT = "sr:ImplicitArgument"
_Corpus = tuple[str, str]
"""Source and scheme."""


def side_by_side(selection: Selection) -> Counted:
    uses = _uses(selection)
    # One end of each pair is outside the corpus with the most roles, so its own need no look-up.
    sizes = Counter(corpus for corpora in uses.values() for corpus in corpora)
    largest = {corpus for corpus, _ in sizes.most_common(1)}
    asked = [role for role in uses if uses[role].keys() - largest]
    found = selection.graph.run_for("maps-to", asked)
    mapped = {pair for a, b in found if b in uses for pair in ((a, b), (b, a))}
    pairs = [
        ((role, one), (counterpart, other))
        for role, counterpart in [*mapped, *zip(uses, uses, strict=True)]
        for one, other in product(uses[role], uses[counterpart])
        if one < other
    ]
    pairs.sort(key=lambda pair: (-min(uses[role][corpus].total() for role, corpus in pair), pair))

    def cells(role: str, corpus: _Corpus) -> list[Cell]:
        kinds = uses[role][corpus]
        return [role, ids.name(corpus[0]), kinds.total(), percent(kinds[_IMPLICIT], kinds.total())]

    columns = ["role", "corpus", "uses", "omitted_pct"]
    columns += [f"other_{name}" for name in columns]
    rows = [[*cells(*one), *cells(*other)] for one, other in pairs]
    rates = ["omitted_pct", "other_omitted_pct"]
    return Counted(columns, rows, ["role", "other_role"], rates, stacked=False)


def _uses(selection: Selection) -> dict[str, dict[_Corpus, Counter[str]]]:
    """Each role's explicit and implicit uses, in the corpora that mark both."""
    rows = [*selection.rows("role-uses"), *selection.rows("noun-role-uses")]
    kinds = defaultdict(set)
    for source, scheme, _, kind, _ in rows:
        kinds[source, scheme].add(kind)
    uses: dict[str, dict[_Corpus, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for source, scheme, role, kind, n in rows:
        if len(kinds[source, scheme]) > 1:
            uses[role][source, scheme][kind] += n
    return dict(uses)
