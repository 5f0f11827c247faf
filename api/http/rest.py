"""/api: `Hub`'s answers as JSON."""

import asyncio
import codecs
import io
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic_core import to_json

from ...kg.errors import SemrolesError, UnknownIdError
from ...kg.hub import Hub, preparation, reach, standalone
from ...kg.hub.answers import Health
from ...kg.lookup.answers import (
    BatchAnswer,
    DocumentAnswer,
    ExamplesAnswer,
    MapAnswer,
    SearchAnswer,
    ShowAnswer,
)
from ...kg.model import ids
from ...kg.model.families import RI
from ...kg.model.lexicons import BUILT_IN
from ...kg.sparql.limits import Limits
from ...kg.stats.answers import Table
from ...kg.table.answers import MEDIA_TYPES, TableAnswer
from ...kg.validation.answers import FindingsPage, Severity
from ..state import Offset, hub_of, limits_of
from . import models, problems
from .models import Follow, Id, Language, Limit, text

router = APIRouter(
    prefix="/api",
    responses={
        "4XX": problems.documented("A fault in the request, an unknown id, or a limit."),
        "5XX": problems.documented("The hub cannot be read or served at present."),
    },
)

# Each kind of request waits only for its own kind, and none runs in the event loop.
_QUICK, _LONGER, _SLOW = (ThreadPoolExecutor(threads) for threads in (2, 4, 2))


async def _answer(
    request: Request, threads: ThreadPoolExecutor, ask: Callable[[Hub], object]
) -> Response:
    """Ask the hub in one of these threads. FastAPI does not validate a `Response` again."""
    _check_parameters(request)
    hub = hub_of(request)
    body = await asyncio.get_running_loop().run_in_executor(threads, lambda: to_json(ask(hub)))
    return Response(body, media_type="application/json")


def _check_parameters(request: Request) -> None:
    """Refuse an unknown or repeated parameter, which FastAPI would ignore."""
    known = [field.alias for field in request.scope["route"].dependant.query_params]
    for name, value in request.query_params.items():
        if name not in known and (name, value) != ("format", "json"):
            raise SemrolesError(
                f"there is no parameter {name!r} here; this takes {', '.join(known) or 'none'}"
            )
        if len(request.query_params.getlist(name)) > 1:
            raise SemrolesError(f"the parameter {name!r} takes one value")


@router.get("/map", response_model=MapAnswer)
async def map_one(
    request: Request,
    id: Id,
    to: Annotated[str, text("Only the lexicon with this prefix.")] = "",
    all: Annotated[bool, Query(description="Add suggested and rejected mappings.")] = False,
    best: Annotated[bool, Query(description="Only the best in each lexicon.")] = False,
    explain: Annotated[bool, Query(description="Add the paths behind each mapping.")] = False,
) -> Response:
    """The counterparts of a predicate or role, best first, and the reason for each gap."""

    def ask(hub: Hub) -> MapAnswer:
        if explain:
            reach.check_explain(hub, limits_of(request), id, to)
        return hub.map(id, to, all=all, best=best, explain=explain)

    threads = _LONGER if explain or _may_have_many(id) else _QUICK
    return await _answer(request, threads, ask)


def _may_have_many(id: str) -> bool:
    """Whether an id may be an RI-II role, which has thousands of counterparts.

    This runs in the event loop, so it goes by the spelling and does not ask the hub.
    """
    reference = ids.prefix(ids.typed(id)).partition("-")[0]
    return BUILT_IN.family(reference) in (None, RI)


@router.post("/map", response_model=BatchAnswer)
async def map_batch(request: Request, batch: models.Batch) -> Response:
    """The counterparts of many ids. Those that cannot be mapped are listed under `unknown`."""
    limits = limits_of(request)
    if 0 < limits.batch_size < len(batch.ids):
        raise limits.exceeded("batch_size")
    wanted = _within_limits(hub_of(request), batch, limits)
    return await _answer(
        request,
        _SLOW,
        lambda hub: hub.map_many(
            wanted, batch.to, all=batch.all, best=batch.best, explain=batch.explain
        ),
    )


def _within_limits(hub: Hub, batch: models.Batch, limits: Limits) -> Iterator[str]:
    """Yield each distinct id of a batch, and raise as soon as the batch passes a limit."""
    start = time.monotonic()
    for id in dict.fromkeys(batch.ids):
        if 0 < limits.timeout < time.monotonic() - start:
            raise limits.exceeded("timeout")
        if batch.explain:
            reach.check_explain(hub, limits, id, batch.to)
        yield id


@router.get("/show", response_model=ShowAnswer)
async def show(
    request: Request,
    id: Id,
    limit: Annotated[int, Query(description="How many matches in full.", ge=0, le=100)] = 10,
    sentences: Annotated[int, Query(description="How many sentences.", ge=0, le=100)] = 5,
    follow: Follow = False,
) -> Response:
    """Whole entries, with their mappings and some sentences from the corpora."""

    def ask(hub: Hub) -> ShowAnswer:
        if follow:
            reach.check_follow(hub, limits_of(request), id)
        return hub.show(id, limit=limit, sentences=sentences, follow=follow)

    return await _answer(request, _LONGER, ask)


@router.get("/search", response_model=SearchAnswer)
async def search(
    request: Request,
    q: Annotated[str, text("A lemma, or its beginning.", examples=["pagar"])],
    language: Language = "",
    limit: Limit = 50,
    offset: Offset = 0,
    counts: Annotated[bool, Query(description="Add glosses and counts; commonest first.")] = False,
) -> Response:
    """Predicates by lemma, inflected form, prefix or near miss, ignoring case and accents."""

    def ask(hub: Hub) -> SearchAnswer:
        return hub.search(q, language=language, limit=limit, offset=offset, counts=counts)

    return await _answer(request, _LONGER, ask)


@router.get(
    "/table",
    response_model=TableAnswer,
    responses={200: {"content": {media_type: {} for media_type in MEDIA_TYPES.values()}}},
)
async def sense_table(
    request: Request,
    q: Annotated[str, text("Lemmas, ids, frames or classes, with commas.", examples=["pagar,pay"])],
    to: Annotated[str, text("Only these lexicons' columns: prefixes, with commas.")] = "",
    language: Language = "",
    nouns: Annotated[bool, Query(description="List the verbs' nouns too.")] = True,
    modifiers: Annotated[bool, Query(description="Add the roles that are not core.")] = False,
    format: Annotated[Literal["json", "csv", "xlsx"], Query(description="Or a file.")] = "json",
) -> Response:
    """Senses and their arguments, with the best counterpart in each lexicon."""
    _check_parameters(request)
    hub, terms = hub_of(request), q.split(",")

    def content() -> bytes:
        table = hub.table(
            terms,
            to=[prefix.strip() for prefix in to.split(",")],
            language=language,
            nouns=nouns,
            modifiers=modifiers,
            max_senses=models.LARGEST_PAGE,
        )
        if format == "json":
            return to_json(table)
        file = io.BytesIO()
        if format == "csv":
            file.write(codecs.BOM_UTF8)  # or Excel misreads every accent
        table.write(file, format)
        return file.getvalue()

    body = await asyncio.get_running_loop().run_in_executor(_SLOW, content)
    if format == "json":
        return Response(body, media_type="application/json")
    name = quote(ids.local(ids.name(terms[0].strip())[:60]), safe="%")
    disposition = f"attachment; filename*=UTF-8''{name}.{format}"
    return Response(body, 200, {"Content-Disposition": disposition}, MEDIA_TYPES[format])


@router.get("/examples", response_model=ExamplesAnswer)
async def examples(
    request: Request,
    id: Id,
    follow: Follow = False,
    language: Language = "",
    implicit: Annotated[bool, Query(description="Only implicit arguments.")] = False,
    expressed: Annotated[bool, Query(description="Only those that are expressed.")] = False,
    limit: Limit = 20,
    offset: Offset = 0,
) -> Response:
    """Corpus sentences for a role or predicate."""

    def ask(hub: Hub) -> ExamplesAnswer:
        if follow:
            reach.check_follow(hub, limits_of(request), id)
        return hub.examples(
            id,
            follow=follow,
            language=language,
            implicit=implicit,
            expressed=expressed,
            limit=limit,
            offset=offset,
        )

    return await _answer(request, _LONGER, ask)


@router.get("/document", response_model=DocumentAnswer)
async def document(
    request: Request,
    id: Annotated[str, text("A document's id, as an example gives it.")],
    all: Annotated[bool, Query(description="Add the arguments that a model suggests.")] = False,
    limit: Limit = 50,
    offset: Offset = 0,
) -> Response:
    """A document's sentences, with their predicates and arguments."""
    return await _answer(
        request, _LONGER, lambda hub: hub.document(id, suggested=all, limit=limit, offset=offset)
    )


@router.get("/stats", response_model=models.TablesAnswer)
async def tables(request: Request) -> Response:
    """The tables that /api/stats/{name} offers."""
    return await _answer(request, _QUICK, lambda hub: {"tables": standalone.tables()})


@router.get("/stats/{name}", response_model=Table)
async def table(
    request: Request,
    name: Annotated[str, Path(description="A name from /api/stats.", examples=["realisation"])],
    documents: Annotated[str, text("Only documents whose names match this glob.")] = "",
) -> Response:
    """A corpus or coverage table."""
    if name not in standalone.tables():
        raise UnknownIdError(name, list(standalone.tables()))
    return await _answer(request, _SLOW, lambda hub: hub.stats(name, documents=documents))


@router.get("/findings", response_model=FindingsPage)
async def findings(
    request: Request,
    rule: Annotated[str, text("Only this rule; * stands for any text.")] = "",
    source: Annotated[str, text("Only this source.")] = "",
    severity: Annotated[Literal["", Severity], Query(description="Only this severity.")] = "",
    limit: Limit = 50,
    offset: Offset = 0,
) -> Response:
    """What validation finds in the hub. It waits until the build has been validated."""
    return await _answer(
        request,
        _SLOW,
        lambda hub: preparation.findings(
            hub, rule=rule, source=source, severity=severity, limit=limit, offset=offset
        ),
    )


@router.get("/sources", response_model=models.SourcesAnswer)
async def sources(request: Request) -> Response:
    """What the hub holds: version, licence, citation and counts."""
    return await _answer(request, _QUICK, lambda hub: {"sources": hub.sources()})


@router.get("/lexicons", response_model=models.LexiconsAnswer)
async def lexicons(request: Request) -> Response:
    """The lexicons that the hub holds: prefix, family, language and sources."""
    return await _answer(request, _QUICK, lambda hub: {"lexicons": hub.lexicons()})


@router.get("/health", response_model=Health)
async def health(request: Request) -> Response:
    """Whether the hub's store answers, and when the hub was built."""
    return await _answer(request, _QUICK, Hub.health)
