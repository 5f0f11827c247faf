"""What `Hub.query` returns."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from rdflib import Literal, URIRef
from rdflib.query import Result
from rdflib.term import Node

from ..model import ids
from ..sparql.answers import Hint, hint_text
from ..system import notebooks


class QueryResult(Result, notebooks.NotebookTable):
    """An rdflib result that is also at home in a notebook.

    `to_pandas` gives a column for each variable, with short ids and with numbers as numbers. A
    graph has the columns subject, predicate and object, and ASK has the column answer.
    """

    hints: Sequence[Hint] = ()
    """Why the query found nothing, if that is so."""

    def _note(self) -> str:
        return " ".join(map(hint_text, self.hints))

    def _columns_and_rows(self) -> tuple[list[str], list[list[object]]]:
        if self.type == "ASK":
            return ["answer"], [[self.askAnswer]]
        rows: Iterable[Iterable[Node | None]]
        if self.graph is not None:
            columns, rows = ["subject", "predicate", "object"], sorted(self.graph, key=str)
        else:
            variables = self.vars or []
            columns = [str(variable) for variable in variables]
            rows = (map(binding.get, variables) for binding in self.bindings)
        return columns, [list(map(_value, row)) for row in rows]


def _value(term: Node | None) -> object:
    if isinstance(term, URIRef):
        return str(ids.compact(str(term)))
    if isinstance(term, Literal) and isinstance(term.value, int | float):
        return term.value
    if isinstance(term, Literal) and isinstance(term.value, Decimal):
        return float(term.value)
    return None if term is None else str(term)
