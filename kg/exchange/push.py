"""`push`: load a hub into a SPARQL 1.1 store by the Graph Store Protocol."""

import logging
import sqlite3
from contextlib import closing

from tqdm import tqdm

from ..errors import SemrolesError, StoreError
from ..lookup.graph import Graph
from ..store import layout, pushed
from .answers import Pushed, PushedGraph
from .chunks import Chunks
from .graph_store import GraphStore
from .selection import Restricted, select

_NEEDS_ACCOUNT = "Pushing needs an account that may write there."
_WRONG_SERVICE = "Is that the store's Graph Store Protocol service?"
_ADVICE = {
    401: _NEEDS_ACCOUNT,
    403: _NEEDS_ACCOUNT,
    404: _WRONG_SERVICE,
    405: _WRONG_SERVICE,
    409: _WRONG_SERVICE,
    415: _WRONG_SERVICE,
    413: "Push again with a smaller --chunk-size.",
}

log = logging.getLogger("semroles")


def push(
    graph: Graph,
    url: str,
    *,
    query_url: str,
    chunk_size: int,
    restricted: Restricted,
    progress: bool,
) -> Pushed:
    """Send the graphs that the store lacks, and remove those that the hub no longer has."""
    if chunk_size < 1:
        raise SemrolesError("a chunk holds at least one triple")
    build = graph.local()
    names = select(graph, "push", (), restricted).graphs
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
