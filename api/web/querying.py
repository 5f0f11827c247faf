"""The SPARQL page. Users' queries run only in the server's pool of workers."""

from contextlib import closing
from itertools import chain, islice
from typing import Any

from fastapi import APIRouter, Request, Response

from ...kg.errors import PlacedError, QueryError
from ...kg.hub import standalone
from ...kg.sparql import formats
from ...kg.sparql.limits import LimitError
from ..state import sparql_of
from .rendering import render

router = APIRouter()

_SHOWN, _COUNTED = 300, 5000
_TABLE_FILES = {"csv": formats.SPREADSHEET, "json": "json", "xml": "xml"}
_GRAPH_FILES = {"ttl": "turtle", "nt": "ntriples", "jsonld": "json", "csv": formats.SPREADSHEET}


@router.get("/query")
def page(request: Request, query: str = "", example: str = "") -> Response:
    examples = standalone.examples()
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
    files = _files(sparql_of(request).form(text)) if data["result"] else {}
    return render(
        request, "query", data, status=status, examples=examples, lines=lines, files=files
    )


@router.get("/download")
def download(request: Request, query: str, type: str) -> Response:
    """The whole result, as a file."""
    sparql = sparql_of(request)
    form = sparql.form(query)
    files = _files(form)
    if type not in files:
        raise QueryError(f"this result is offered as {', '.join(files)}")
    content = sparql.run(query, files[type])
    return Response(
        content,
        media_type=formats.offered(form).get(files[type], "text/csv"),
        headers={"Content-Disposition": f'attachment; filename="result.{type}"'},
    )


def _result(request: Request, text: str) -> dict[str, Any]:
    """The first rows. `total` is null if there are too many to count."""
    batches = sparql_of(request).rows(text)
    with closing(batches):  # which ends a query that has more to give
        columns, *rows = islice(chain.from_iterable(batches), _COUNTED + 2)
    total = len(rows) if len(rows) <= _COUNTED else None
    return {"columns": columns, "rows": rows[:_SHOWN], "total": total}


def _files(form: str) -> dict[str, str]:
    """The downloads for a form of query: the format for each extension."""
    return _GRAPH_FILES if form in formats.GRAPH_FORMS else _TABLE_FILES
