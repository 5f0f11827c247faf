"""Tables over a hub's corpora and mappings. SPARQL counts; these modules pivot and take shares."""

from collections.abc import Callable
from difflib import get_close_matches

from ..errors import SemrolesError
from ..lookup.graph import Graph
from . import antecedents, nouns
from .selection import Selection, select
from .shape import About, Cell, Chart, Counted, Table

__all__ = ["TABLES", "About", "Table", "table"]

TABLES: dict[str, About] = {}
_COUNTERS: dict[str, Callable[[Selection], Counted]] = {}


def table(graph: Graph, name: str, documents: str = "") -> Table:
    """The table of that name, over the documents whose names match a glob."""
    if name not in TABLES:
        offered = get_close_matches(name, TABLES, 1, 0.8) or TABLES
        raise SemrolesError(f"there is no table {name!r}; try {', '.join(offered)}")
    about, documents = TABLES[name], documents.strip()
    if documents and not about["by_documents"]:
        raise SemrolesError(f"{name} is about the whole hub's mappings, so takes no documents")
    selection = select(graph, documents)
    if name not in selection.tables:
        selection.tables[name] = _COUNTERS[name](selection)
    counted = selection.tables[name]
    empty = f"Nothing in {'these documents' if documents else 'this hub'} has what it counts."
    return Table(
        name=name,
        title=about["title"],
        note=f"{about['description']} {counted.note if counted.rows else empty}".strip(),
        documents=documents,
        columns=list(counted.columns),
        rows=[list(row) for row in counted.rows],
        total=_total(counted),
        chart=Chart(
            labels=list(counted.labels), values=list(counted.values), stacked=counted.stacked
        ),
        sample=graph.sample,
    )


def _total(counted: Counted) -> list[Cell]:
    if not (counted.summed and counted.rows):
        return []
    total: list[Cell] = ["total"]
    for name, cells in list(zip(counted.columns, zip(*counted.rows, strict=True), strict=True))[1:]:
        total.append(sum(cells) if name in counted.summed and None not in cells else None)
    return total


def _add(
    name: str,
    count: Callable[[Selection], Counted],
    title: str,
    description: str,
    by_documents: bool = True,
) -> None:
    TABLES[name] = About(title=title, description=description, by_documents=by_documents)
    _COUNTERS[name] = count


_add(
    "realisation",
    nouns.realisation,
    "How the arguments of deverbal nouns are realised",
    "A position is unresolved if the noun's frame or its origin verb has it, and the text does not.",
)
_add(
    "combinations",
    nouns.combinations,
    "Deverbal nouns by their numbers of explicit and implicit arguments",
    "Core arguments only.",
)
_add(
    "thematic-roles",
    nouns.thematic_roles,
    "The arguments of deverbal nouns by thematic role",
    "The columns arg0 to arg4 are explicit, and iarg0 to iarg4 implicit.",
)
_add(
    "distance",
    antecedents.distance,
    "The sentence in which an antecedent is found",
    "The nearest mention counts, and each part of a split antecedent.",
)
_add(
    "antecedents",
    antecedents.chains,
    "Antecedents in coreference chains, and singletons",
    "Each part of a split antecedent counts.",
)
_add(
    "valency",
    nouns.valency,
    "AnCora's verbs and deverbal nouns by their number of core arguments",
    "For nouns, implicit arguments count too; those of verbs are not annotated.",
)
_add(
    "nouns",
    nouns.by_lemma,
    "Deverbal nouns, with their implicit and explicit arguments",
    "Core arguments only. `frames` is how many different ones the instances have.",
)
