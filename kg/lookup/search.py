"""Lemmas across all resources: exact, then by prefix, then with a typo."""

from bisect import bisect_left
from itertools import islice, takewhile

from ..errors import SemrolesError
from ..model import ids
from .answers import Hit, SearchAnswer
from .graph import Graph

MAX_LENGTH = 200
_BATCH = 12


def search(graph: Graph, text: str, limit: int, offset: int, language: str) -> SearchAnswer:
    key = ids.fold(text)
    if not 0 < len(key) <= MAX_LENGTH:
        raise SemrolesError(f"the text to search for must be 1 to {MAX_LENGTH} characters long")
    keys = graph.lemma_keys
    starting = takewhile(lambda k: k.startswith(key), islice(keys, bisect_left(keys, key), None))
    ranked = {k: "exact" if k == key else "prefix" for k in sorted(starting, key=len)}
    if key not in ranked and ":" not in key:
        ranked |= {k: "typo" for k in similar_keys(graph, key) if k not in ranked}

    hits: dict[tuple[str, str], Hit] = {}
    pending, order = list(ranked), list(ids.FRAMEWORKS)
    while pending and len(hits) <= offset + limit:
        size = max(_BATCH, len(ranked) - len(pending))
        batch, pending = pending[:size], pending[size:]
        rows = graph.run("search", keys=batch)
        rows.sort(
            key=lambda row: (
                batch.index(row[0]),
                row[2] != text,
                order.index(ids.prefix(row[1])),
                not ids.fold(ids.name(row[1])).startswith(row[0] + "."),
                ids.natural(row[1]),
                row[4] != "lexinfo:verb",
                row[2],
            )
        )
        for found, id, lemma, tag, pos, description in rows:
            if language in ("", tag.lower()):
                hit = Hit(
                    id=id,
                    lemma=lemma,
                    language=tag,
                    pos=ids.name(pos or ""),
                    description=description or "",
                    match=ranked[found],
                )
                hits.setdefault((id, lemma), hit)
    results = list(hits.values())
    more = len(results) > offset + limit
    return SearchAnswer(
        results=results[offset : offset + limit], named=[], more=more, sample=graph.sample
    )


def similar_keys(graph: Graph, key: str) -> list[str]:
    """The lemmas one edit away; failing those, for a long word, two edits."""
    from rapidfuzz import distance, process

    edits = 0 if len(key) < 3 else 1 if len(key) < 6 else 2
    found = process.extract(
        key, graph.lemma_keys, scorer=distance.OSA.distance, score_cutoff=edits, limit=None
    )
    return [lemma for lemma, score, _ in found if score == found[0][1]]
