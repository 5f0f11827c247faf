"""The review queue: one link at a time, the commonest first. Only --edit has this route."""

import threading
from bisect import bisect_left
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response

from ...kg.building.answers import DecisionInfo
from ...kg.errors import UnknownIdError
from ...kg.hub.pages import Pages, Queue, QueuedLink, QueueKind
from ...kg.model import ids
from ..state import hub_of, writer_of
from . import waiting
from .marking import Palette
from .rendering import render, wants_json

router = APIRouter()

_PATIENCE = 0.5
_RIVALS = 6


class Queues:
    """Each kind's queue. After a decision the last one serves, while the next is looked up."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "queues")
        self._lock = threading.Lock()
        self._jobs: dict[QueueKind, tuple[object, Future[Queue]]] = {}
        self._ready: dict[QueueKind, Queue] = {}

    def latest(self, pages: Pages, kind: QueueKind, patience: float | None) -> Queue | None:
        """Return the newest queue that is ready; `None` if even the first takes too long."""
        with self._lock:
            build, job = self._jobs.get(kind, (None, None))
            if not job or (job.done() and (build != pages.build_key or job.exception())):
                if job and not job.exception():
                    self._ready[kind] = job.result()
                job = self._thread.submit(pages.queue, kind)
                self._jobs[kind] = pages.build_key, job
        if patience and kind in self._ready:  # an older queue can serve meanwhile
            patience = _PATIENCE / 10
        wait([job], patience)
        return job.result() if job.done() else self._ready.get(kind)


@router.get("/review")
def review(
    request: Request,
    kind: QueueKind = "conflicts",
    lexicon: str = "",
    source: str = "",
    target: str = "",
) -> Response:
    """Show the first undecided link at or after the pair of `source` and `target`."""
    pages = hub_of(request).pages
    queues: Queues = request.app.state.queues
    queue = queues.latest(pages, kind, None if wants_json(request) else _PATIENCE)
    if queue is None:
        return waiting.page(request, "Review", "The links are being put in order.")
    undecided = _undecided(queue.candidates, writer_of(request).log())
    counts = Counter(ids.prefix(candidate.source) for candidate in undecided)
    if lexicon:
        undecided = [link for link in undecided if ids.prefix(link.source) == lexicon]
    place = bisect_left(undecided, queue.candidate(source, target)) if source else 0
    data: dict[str, Any] = {
        "kind": kind,
        "lexicon": lexicon,
        "counts": {prefix: counts[prefix] for prefix in sorted(counts, key=pages.lexicons.place)},
        "total": len(undecided),
        "place": place,
        "previous": _ends(undecided, place - 1),
        "next": _ends(undecided, place + 1),
        "link": _link(pages, queue, undecided[place]) if place < len(undecided) else None,
    }
    return render(request, "review", data, palette_for=_palette)


def _undecided(candidates: list[QueuedLink], log: list[DecisionInfo]) -> list[QueuedLink]:
    """Return the links that nobody has decided, without the roles of rejected predicate links."""
    denied: dict[tuple[str, str], bool] = {}
    for decision in log:
        if not decision["undone"]:
            a, b = decision["subject"], decision["object"]
            denied[a, b] = denied[b, a] = decision["verdict"] == "deny"
    undecided = []
    for link in candidates:
        is_decided = (link.source, link.target) in denied
        if not is_decided and not denied.get((link.predicate, link.counterpart)):
            undecided.append(link)
    return undecided


def _ends(candidates: list[QueuedLink], place: int) -> dict[str, str] | None:
    if not 0 <= place < len(candidates):
        return None
    return {"source": candidates[place].source, "target": candidates[place].target}


def _link(pages: Pages, queue: Queue, candidate: QueuedLink) -> dict[str, Any]:
    source, target = candidate.source, candidate.target
    link: dict[str, Any] = {"source": source, "target": target, "mapping": None}
    link |= {"uses": queue.uses(source, target), "sides": [], "rivals": [], "more_rivals": False}
    with suppress(UnknownIdError):  # a build has removed it since the queue was looked up
        link["sides"] = [pages.side(source), pages.side(target)]
        cell = pages.cell(source, ids.prefix(target), all=False, limit=_RIVALS, offset=0)
        link["rivals"] = [other for other in cell["mappings"] if other["target"] != target]
        link["more_rivals"] = cell["total"] > _RIVALS
        link["mapping"] = pages.path(source, target)
    return link


def _palette(id: str) -> Palette:
    """Return the colours for an id's sentences. For a role, only its arguments have one."""
    return Palette([id], {id: id}) if ids.is_role(id) else Palette()
