"""The SPARQL page. Users' queries run only in the server's pool of workers."""

from contextlib import closing
from itertools import chain, islice
from typing import Any

from fastapi import APIRouter, Request, Response

from ...kg.errors import QueryError
from ...kg.queries import example_queries
from ...kg.sparql import formats
from ...kg.sparql.limits import LimitError
from ...kg.sparql.text import PlacedError, form
from .rendering import hub_of, pool_of, render

router = APIRouter()

_SHOWN, _COUNTED = 300, 5000
_TABLE_FILES = {"csv": formats.SPREADSHEET, "json": "json", "xml": "xml"}
_GRAPH_FILES = {"ttl": "turtle", "nt": "ntriples", "jsonld": "json", "csv": formats.SPREADSHEET}


@router.get("/query")
def page(request: Request, query: str = "", example: str = "") -> Response:
    examples = example_queries.all()
    if example and example not in examples:
        raise QueryError(f"there is no example {example!r}; choose from {', '.join(examples)}")
    text = examples[example].text if example else query.removeprefix("\ufeff")
    data: dict[str, Any] = {"query": text, "example": example, "result": None, "error": None}
    status = 200
    try:
        if text.strip():
            data["result"] = _result(request, text)
    except QueryError as error:
        if isinstance(error, LimitError) and error.limit == "query_workers":
            raise  # the query is not at fault, and the answer says when to try again
        status = 422 if isinstance(error, LimitError) else 400
        data["error"] = {"detail": str(error)}
        if isinstance(error, PlacedError):
            data["error"] |= {"line": error.line, "column": error.column}
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    files = _files(text) if data["result"] else {}
    return render(
        request, "query", data, status=status, examples=examples, lines=lines, files=files
    )


@router.get("/download")
def download(request: Request, query: str, type: str) -> Response:
    """The whole result, as a file."""
    files = _files(query)
    if type not in files:
        raise QueryError(f"this result is offered as {', '.join(files)}")
    content = pool_of(request).run(hub_of(request), query, files[type])
    return Response(
        content,
        media_type=formats.offered(form(query)).get(files[type], "text/csv"),
        headers={"Content-Disposition": f'attachment; filename="result.{type}"'},
    )


def _result(request: Request, text: str) -> dict[str, Any]:
    """The first rows. `total` is null if there are too many to count."""
    batches = pool_of(request).rows(hub_of(request), text)
    with closing(batches):  # which ends a query that has more to give
        columns, *rows = islice(chain.from_iterable(batches), _COUNTED + 2)
    total = len(rows) if len(rows) <= _COUNTED else None
    return {"columns": columns, "rows": rows[:_SHOWN], "total": total}


def _files(query: str) -> dict[str, str]:
    return _GRAPH_FILES if form(query) in formats.GRAPH_FORMS else _TABLE_FILES
