"""The views of the hub as a whole: statistics, findings and sources."""

from fastapi import APIRouter, Request, Response

from ...kg.errors import HubError, SemrolesError, StoreError
from ...kg.hub import preparation, standalone
from ..state import Offset, hub_of
from . import charts, prose, spreadsheets, waiting
from .rendering import render
from .spreadsheets import EVERY_ROW, wants_csv

router = APIRouter()

_FINDINGS, _ROWS = 50, 100


@router.get("/stats")
def stats(request: Request, name: str = "", documents: str = "", offset: Offset = 0) -> Response:
    tables = standalone.tables()
    pages = hub_of(request).pages
    if not name:
        return render(request, "tables", {"tables": tables, "sizes": pages.table_sizes()})
    if wants_csv(request):
        whole = hub_of(request).stats(name, documents=documents).answer
        return spreadsheets.of_rows(name, [whole["columns"], *whole["rows"]])
    try:
        table = waiting.if_ready(
            request, lambda: hub_of(request).stats(name, documents=documents).answer
        )
    except SemrolesError as error:
        is_pattern = documents and name in tables and tables[name]["by_documents"]
        if not is_pattern or isinstance(error, HubError | StoreError):
            raise
        data = {"name": name, "documents": documents, "detail": str(error)}
        return render(request, "wrong_pattern", data, status=400, title=tables[name]["title"])
    if not table:
        title = tables[name]["title"] if name in tables else "Statistics"
        return waiting.page(request, title, "The table is being counted.")
    bars = [] if offset else charts.bars(table)
    cells = (cell for row in table["rows"][offset : offset + _ROWS] for cell in row)
    return render(
        request,
        "stats",
        table,
        tables=tables,
        sizes={} if documents else pages.table_sizes(),
        known=pages.known(prose.ids_in(cells)),
        bars=bars,
        offset=offset,
        size=_ROWS,
    )


@router.get("/findings")
def findings(
    request: Request, rule: str = "", source: str = "", severity: str = "", offset: Offset = 0
) -> Response:
    chosen = {"rule": rule, "source": source, "severity": severity}
    hub = hub_of(request)
    if wants_csv(request):
        every = preparation.findings(hub, **chosen, limit=EVERY_ROW)["findings"]
        return spreadsheets.of_records("findings", spreadsheets.FINDINGS, every)
    page = waiting.if_ready(
        request, lambda: preparation.findings(hub, **chosen, limit=_FINDINGS, offset=offset)
    )
    if not page:
        return waiting.page(request, "Findings", "The whole hub is being validated.")
    pages, shown = hub.pages, page["findings"]
    return render(
        request,
        "findings",
        {**page, "words": pages.words_of(finding["focus"] for finding in shown)},
        known=pages.known(prose.ids_in(finding["message"] for finding in shown)),
        chosen=chosen,
        offset=offset,
        size=_FINDINGS,
    )


@router.get("/sources")
def sources(request: Request, table: str = "") -> Response:
    hub = hub_of(request)
    lexicons = hub.lexicons()
    if wants_csv(request) and table == "lexicons":
        return spreadsheets.of_records("lexicons", spreadsheets.LEXICONS, lexicons)
    if wants_csv(request):
        return spreadsheets.of_records("sources", spreadsheets.SOURCES, hub.sources())
    return render(
        request, "sources", {"sources": hub.sources(), "lexicons": lexicons}, held=lexicons
    )
