"""Tables over a hub's corpora and mappings. SPARQL counts; these modules pivot and take shares."""

from difflib import get_close_matches
from functools import partial

from ..errors import SemrolesError
from ..lookup.cache import cached, peek
from ..lookup.graph import Graph
from .answers import About, Cell, Chart, Table
from .catalogue import COUNTERS, ON_IMPLICIT, TABLES
from .counted import Counted
from .selection import CountedDocuments, select

__all__ = ["TABLES", "About", "Table", "sizes", "table"]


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
            graph,
            "stats",
            (name, documents),
            partial(_count, name, selection, documents),
            Counted._make,
        )
    counted = selection.tables[name]
    where = "these documents" if documents else "this hub"
    empty = f"Nothing in {where} has what it counts: it needs {about['needs']}."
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


def sizes(graph: Graph) -> dict[str, int]:
    """How many rows each table has, as far as they have been counted. Nothing is counted now."""
    tables = select(graph, "").tables
    for name in TABLES.keys() - tables.keys():
        if counted := peek(graph, "stats", (name, ""), Counted._make):
            tables[name] = counted
    return {name: len(tables[name].rows) for name in TABLES if name in tables}


def _count(name: str, selection: CountedDocuments, glob: str) -> Counted:
    if name in ON_IMPLICIT and not glob:
        selection = selection.searched_for_implicit
    counted = COUNTERS[name](selection)
    return counted._replace(note=f"{counted.note} {selection.note}".strip())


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
