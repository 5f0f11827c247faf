"""What a query can ask for: its forms, and the formats of results by name."""

from ..errors import QueryError

GRAPH_FORMS = ("CONSTRUCT", "DESCRIBE")
NO_UPDATES = "updates are not offered: a hub is read-only, and changes with `semroles build`"

# The first of each table is the default.
SOLUTIONS = {
    "json": "application/sparql-results+json",
    "xml": "application/sparql-results+xml",
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
}
GRAPHS = {
    "turtle": "text/turtle",
    "ntriples": "application/n-triples",
    "json": "application/ld+json",
    "xml": "application/rdf+xml",
}
SPREADSHEET = "spreadsheet"
"""CSV with short ids and no formulas. Like `ROWS`, it gives a graph as three columns."""
ROWS = "rows"
"""For `Sparql.rows`."""
PLAN = "plan"
"""Not the result, but the text that the engine is given. For `Sparql.explain`."""
HINTS = WHY_NO_ROW, WHY_ZERO = "why-no-row", "why-zero"
"""Not the result, but why it has no row, or is a count of 0 or false. For `Sparql.hints`."""


def offered(form: str) -> dict[str, str]:
    """The standard formats for this form of query, with their media types."""
    return GRAPHS if form in GRAPH_FORMS else SOLUTIONS


def check(form: str, format: str) -> None:
    """Raise unless the result of this form of query can be written in the format."""
    if form and format not in (*offered(form), SPREADSHEET, ROWS, PLAN, *HINTS, "tsv"):
        choices = ", ".join(offered(form))
        raise QueryError(f"the result of {form} cannot be written as {format}; choose {choices}")
