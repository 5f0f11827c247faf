"""`push`: load a hub into a SPARQL 1.1 store by the Graph Store Protocol."""

import logging
import sqlite3
from contextlib import closing
from typing import TypedDict

from tqdm import tqdm

from ..errors import SemrolesError
from ..lookup.graph import Graph
from ..store import layout, pushed
from ..store.connection import StoreError
from .chunks import Chunks
from .graph_store import GraphStore
from .selection import select

_ADVICE = {
    **dict.fromkeys((401, 403), "Pushing needs an account that may write there."),
    **dict.fromkeys((404, 405, 409, 415), "Is that the store's Graph Store Protocol service?"),
    413: "Push again with a smaller --chunk-size.",
}

log = logging.getLogger("semroles")


class PushedGraph(TypedDict):
    graph: str
    triples: int
    sent: bool
    """False if the store had it already."""


class Pushed(TypedDict):
    endpoint: str
    triples: int
    graphs: list[PushedGraph]
    removed: list[str]


def push(
    graph: Graph,
    url: str,
    *,
    query_url: str,
    chunk_size: int,
    without_restricted: bool,
    include_restricted: bool,
    progress: bool,
) -> Pushed:
    if chunk_size < 1:
        raise SemrolesError("a chunk holds at least one triple")
    build = graph.local()
    names = select(graph, "push", (), without_restricted, include_restricted).graphs
    store = GraphStore(url, query_url)
    earlier = store.contents()
    try:
        with closing(Chunks(chunk_size)) as chunks:
            log.info("preparing %d graphs", len(names))
            for name in names:
                chunks.add(name, build.graph_files(name))
            total = sum(chunks.counts.values())
            if names == build.manifest["graphs"] and total != build.manifest["triples"]:
                held = build.manifest["triples"]
                raise layout.damaged(f"its files hold {total:,} triples, not {held:,}")
            with tqdm(total=total, unit=" triples", unit_scale=True, disable=not progress) as bar:
                sent = store.replace(earlier, chunks, bar.update)
    except sqlite3.OperationalError as error:
        raise SemrolesError(f"cannot prepare the push in the temporary folder: {error}") from None
    except StoreError as error:
        advice = _ADVICE.get(error.status, "Push again to go on from here.")
        raise StoreError(f"{error}. {advice}", error.status) from None
    return Pushed(
        endpoint=store.endpoint.connection.name,
        triples=total,
        graphs=[
            PushedGraph(graph=pushed.iri(name), triples=count, sent=name in sent)
            for name, count in chunks.counts.items()
        ],
        removed=[pushed.iri(name) for name in earlier.digests if name not in names],
    )
