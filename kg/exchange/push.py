"""`push`: load a hub into a SPARQL 1.1 store by the Graph Store Protocol."""

import hashlib
import logging
import sqlite3
from collections.abc import Mapping, Sequence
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
    origin = _digest_of_files(build, names)
    counts: Mapping[str, int] = earlier.counts
    sent: list[str] = []
    try:
        if not store.holds(earlier, origin):
            with closing(Chunks(chunk_size)) as chunks:
                total = _prepare(build, names, chunks)
                bar = tqdm(total=total, unit=" triples", unit_scale=True, disable=not progress)
                with bar:
                    sent = store.replace(earlier, chunks, origin, bar.update)
                counts = chunks.counts
    except sqlite3.OperationalError as error:
        raise SemrolesError(f"cannot prepare the push in the temporary folder: {error}") from None
    except StoreError as error:
        advice = _ADVICE.get(error.status, "Push again to go on from here.")
        raise StoreError(f"{error}. {advice}", error.status) from None
    return Pushed(
        endpoint=store.endpoint.connection.name,
        triples=sum(counts.values()),
        graphs=[
            PushedGraph(graph=pushed.iri(name), triples=counts[name], sent=name in sent)
            for name in names
        ],
        removed=[pushed.iri(name) for name in earlier.digests if name not in names],
    )


def _digest_of_files(build: layout.Build, names: Sequence[str]) -> str:
    """One digest of all that decides what a push sends: these graphs' files, in their order."""
    digest = hashlib.sha256(f"format {layout.FORMAT}".encode())
    for name in names:
        for path in build.graph_files(name):
            with path.open("rb") as stream:
                digest.update(
                    f"\n{name} ".encode() + hashlib.file_digest(stream, "sha256").digest()
                )
    return digest.hexdigest()


def _prepare(build: layout.Build, names: Sequence[str], chunks: Chunks) -> int:
    """Put these graphs into the chunks, and return the number of their triples."""
    log.info("preparing %d graphs", len(names))
    for name in names:
        chunks.add(name, build.graph_files(name))
    total, held = sum(chunks.counts.values()), build.manifest["triples"]
    if names == build.manifest["graphs"] and total != held:
        raise layout.damaged(f"its files hold {total:,} triples, not {held:,}")
    return total
