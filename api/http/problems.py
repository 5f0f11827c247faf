"""Errors as problem details (RFC 9457), or as a page for a browser."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from http import HTTPStatus
from typing import Any, NotRequired, TypeAlias

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from typing_extensions import TypedDict

from ...kg.errors import (
    HubError,
    PlacedError,
    SemrolesError,
    StoreError,
    UnknownIdError,
    WorkerError,
)
from ...kg.sparql.limits import LimitError
from .negotiation import wants_page

MEDIA_TYPE = "application/problem+json"
_LIMIT_STATUS = {"query_size": 413, "batch_size": 413, "query_workers": 503}
_STATUS: dict[type[Exception], int] = {
    UnknownIdError: 404,
    StoreError: 502,
    HubError: 503,
    WorkerError: 503,
    SemrolesError: 400,
    ClientDisconnect: 400,
}


class Problem(TypedDict):
    """What went wrong."""

    type: str
    title: str
    status: int
    detail: str
    nearest: NotRequired[list[str]]
    limit: NotRequired[str]
    line: NotRequired[int]
    column: NotRequired[int]


ErrorPage: TypeAlias = Callable[[Request, int, str, Sequence[str]], Response]
"""Draws an error for a browser, given its status, its message and the nearest ids."""


def install(app: FastAPI, error_page: ErrorPage) -> None:
    """Make the application answer every error with a problem."""
    for kind in (SemrolesError, HTTPException, RequestValidationError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, partial(_respond, error_page))


def describe(error: Exception) -> Problem:
    if isinstance(error.__cause__, LimitError):
        error = error.__cause__
    if isinstance(error, HTTPException):
        return _problem(error.status_code, error.detail)
    if isinstance(error, RequestValidationError):
        faults = []
        for fault in error.errors()[:5]:
            place = ".".join(map(str, fault["loc"]))
            faults.append(f"{place}: {fault['msg']}")
        return _problem(400, "; ".join(faults))
    if isinstance(error, LimitError):
        # Not 503, on which clients try again: the same query would pass the same limit.
        return _problem(_LIMIT_STATUS.get(error.limit, 422), str(error)) | {"limit": error.limit}
    status = next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 500)
    problem = _problem(status, "the server's log has the cause" if status == 500 else str(error))
    if isinstance(error, UnknownIdError):
        problem["nearest"] = error.nearest
    if isinstance(error, PlacedError):
        problem["line"], problem["column"] = error.line, error.column
    return problem


def _respond(error_page: ErrorPage, request: Request, error: Exception) -> Response:
    problem = describe(error)
    status = problem["status"]
    if wants_page(request) and not request.scope["path"].startswith(("/api/", "/sparql")):
        detail = error.without_option() if isinstance(error, LimitError) else problem["detail"]
        response = error_page(request, status, detail, problem.get("nearest", []))
    else:
        response = as_json(problem)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    if status == 503:
        response.headers["Retry-After"] = "2"
    return response


def as_json(problem: Problem) -> Response:
    return Response(json.dumps(problem), problem["status"], media_type=MEDIA_TYPE)


def documented(what: str) -> dict[str, Any]:
    """A response in the OpenAPI description."""
    schema = {"$ref": "#/components/schemas/Problem"}
    return {"description": what, "content": {MEDIA_TYPE: {"schema": schema}}}


def _problem(status: int, detail: str) -> Problem:
    return Problem(
        type="about:blank", title=HTTPStatus(status).phrase, status=status, detail=detail
    )
