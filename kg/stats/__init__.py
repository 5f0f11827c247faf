"""Tables over a hub's corpora and mappings. SPARQL counts; these modules pivot and take shares."""

from difflib import get_close_matches

from ..errors import SemrolesError
from ..lookup.cache import cached
from ..lookup.graph import Graph
from .answers import About, Cell, Chart, Table
from .catalogue import COUNTERS, TABLES
from .counted import Counted
from .selection import select

__all__ = ["TABLES", "About", "Table", "table"]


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
        selection.tables[name] = cached(
            graph, "stats", (name, documents), lambda: COUNTERS[name](selection), Counted._make
        )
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
    """The row of sums. A column with an unknown cell has none."""
    if not (counted.summed and counted.rows):
        return []
    total: list[Cell] = ["total"]
    for place, name in enumerate(counted.columns[1:], 1):
        cells = [row[place] for row in counted.rows]
        numbers = [cell for cell in cells if isinstance(cell, int | float)]
        is_summed = name in counted.summed and len(numbers) == len(cells)
        total.append(sum(numbers) if is_summed else None)
    return total
