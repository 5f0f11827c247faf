"""The SPARQL page. Users' queries run only in the server's pool of workers."""

import re
import threading
import unicodedata
from collections.abc import Mapping
from contextlib import closing
from itertools import chain, islice
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse
from starlette.exceptions import HTTPException

from ...kg.errors import PlacedError, QueryError, SemrolesError, StoreError, WorkerError
from ...kg.hub import standalone
from ...kg.sparql import formats
from ...kg.sparql.answers import Hint
from ...kg.sparql.limits import LimitError
from ..guard import form_fields
from ..state import limits_of, sparql_of, stopping_on_disconnect
from . import guide, spreadsheets
from .rendering import links_of, render

router = APIRouter()

_SHOWN, _COUNTED = 300, 5000
_LONGEST_ADDRESS = 6000
"""Characters of an encoded query. Proxies commonly refuse an address of over 8,000."""
_TABLE_FILES = {"csv": formats.SPREADSHEET, "json": "json", "xml": "xml"}
_GRAPH_FILES = {"ttl": "turtle", "nt": "ntriples", "jsonld": "json", "csv": formats.SPREADSHEET}
_PAST_A_LIMIT = {
    "timeout": (
        422,
        "The query was stopped after {:g} s, which is all that this server allows. Start from an "
        "id or a word, and check that each pattern shares a variable with another.",
    ),
    "memory": (
        422,
        "The query needs more than the {:g} MB of memory that this server allows. Sorting and "
        "grouping hold every row, so narrow the pattern first.",
    ),
    "result_size": (
        422,
        "The result is larger than the {:g} MB that this server sends. Select fewer variables, or "
        "take it in parts with LIMIT and OFFSET.",
    ),
    "query_size": (
        413,
        "The query is longer than the {:g} KB that this server takes. Split it into several.",
    ),
    "query_workers": (
        503,
        "This server is busy with as many queries as it runs at once ({:g}). Run yours again in a "
        "moment.",
    ),
}
"""For each limit, the status and the advice."""


@router.get("/query")
async def page(request: Request) -> Response:
    return await _respond(request, request.query_params)


@router.post("/query")
async def submit(request: Request) -> Response:
    """Take the form, and lead on to the query's own address if it fits into one."""
    try:
        fields = await form_fields(request)
    except HTTPException as error:
        if not isinstance(error.__cause__, LimitError):
            raise
        return await run_in_threadpool(_page, request, "", error=error.__cause__)
    text = _typed(fields.get("query", ""))
    if "type" in fields or not _fits_an_address(text):
        return await _respond(request, fields)
    return RedirectResponse(links_of(request).to("/query", query=text), 303)


@router.get("/download")
async def download(request: Request, query: str, type: str) -> Response:
    """The whole result, as a file."""
    return await _respond(request, {"query": query, "type": type})


@router.get("/completions")
def completions(request: Request, text: str = "") -> Response:
    return JSONResponse(sparql_of(request).complete(text))


async def _respond(request: Request, fields: Mapping[str, str]) -> Response:
    """Run the query in a thread. It is killed if the visitor stops waiting for it."""
    async with stopping_on_disconnect(request) as stop:
        return await run_in_threadpool(_answer, request, fields, stop)


def _answer(request: Request, fields: Mapping[str, str], stop: threading.Event) -> Response:
    """The page with the result or, given a `type`, the file. An error keeps the form."""
    examples, example = standalone.examples(), fields.get("example", "")
    if example and example not in examples:
        error = QueryError(f"There is no example {example!r}. Choose one from the list.")
        return _page(request, "", error=error)
    text = examples[example].text if example else _typed(fields.get("query", ""))
    try:
        if "type" in fields:
            return _file(request, text, fields["type"], stop)
        result = _result(request, text, stop) if text.strip() else None
    except (QueryError, StoreError, WorkerError) as error:
        return _page(request, text, example, error=error)
    return _page(request, text, example, result)


def _page(
    request: Request,
    text: str,
    example: str = "",
    result: dict[str, Any] | None = None,
    error: SemrolesError | None = None,
) -> Response:
    status, problem = _problem(request, error) if error else (200, None)
    response = render(
        request,
        "query",
        {"query": text, "example": example, "result": result, "error": problem},
        status=status,
        view=("/query", {"type": ""}),
        examples=standalone.examples(),
        guide=guide.questions(),
        files=_files(sparql_of(request).form(text)) if result else {},
        fits=_fits_an_address(text),
        longest=_LONGEST_ADDRESS,
        mended=lambda hint, instead: _mended(text, hint, instead),
    )
    if status == 503:
        response.headers["Retry-After"] = "2"
    return response


def _problem(request: Request, error: SemrolesError) -> tuple[int, dict[str, Any]]:
    """The status for an error, and what the page says of it."""
    if isinstance(error, LimitError):
        status, advice = _PAST_A_LIMIT[error.limit]
        detail = advice.format(getattr(limits_of(request), error.limit))
        return status, {"detail": detail, "limit": error.limit}
    if isinstance(error, PlacedError):
        return 400, {"detail": str(error), "line": error.line, "column": error.column}
    if isinstance(error, QueryError):
        return 400, {"detail": str(error)}
    if isinstance(error, StoreError):
        return 502, {"detail": str(error)}
    return 503, {"detail": str(error)}


def _result(request: Request, text: str, stop: threading.Event) -> dict[str, Any]:
    """The first rows. `total` is null if there are too many to count."""
    sparql = sparql_of(request)
    with closing(sparql.rows(text, stop)) as batches:  # which ends a query that has more to give
        table = list(islice(chain.from_iterable(batches), _COUNTED + 2))
    columns, *rows = table
    return {
        "columns": columns,
        "rows": rows[:_SHOWN],
        "total": len(rows) if len(rows) <= _COUNTED else None,
        "hints": sparql.hints(text, table, stop),
    }


def _file(request: Request, text: str, type: str, stop: threading.Event) -> Response:
    sparql = sparql_of(request)
    form = sparql.form(text)
    files = _files(form)
    if type == "plan":
        return PlainTextResponse(sparql.run(text, formats.PLAN, stop))
    if type not in files:
        raise QueryError(f"This result is offered as {', '.join(files)}.")
    content = sparql.run(text, files[type], stop)
    if files[type] == formats.SPREADSHEET:
        return spreadsheets.file("result", content)
    return Response(
        content,
        media_type=formats.offered(form)[files[type]],
        headers={"Content-Disposition": f'attachment; filename="result.{type}"'},
    )


def _files(form: str) -> dict[str, str]:
    """The downloads for a form of query: the format for each extension."""
    return _GRAPH_FILES if form in formats.GRAPH_FORMS else _TABLE_FILES


def _typed(text: str) -> str:
    """A query with the line ends that its editor has, and its accents composed as in the hub."""
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))


def _fits_an_address(text: str) -> bool:
    return len(quote(text)) <= _LONGEST_ADDRESS


def _mended(text: str, hint: Hint, instead: str) -> str:
    """The query with a hint's remedy. An unknown name is replaced wherever it stands."""
    start, end = hint["start"], hint["end"]
    before, written, after = text[:start], text[start:end], text[end:]
    if hint["kind"] == "name":
        after = re.sub(rf"(?<![\w:]){re.escape(written)}(?![\w:-]|\.\w)", lambda _: instead, after)
    return before + instead + after
