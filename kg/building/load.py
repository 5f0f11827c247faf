"""The last stages of a whole build: link, load the store, and count what it holds."""

import json
import logging
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pyoxigraph as ox

from .. import queries
from ..linking.dependencies import Entries, Neighbours
from ..store import counts, layout
from ..store.embedded import Embedded
from ..system import places
from . import graphs, link
from .converted import Converted

log = logging.getLogger("semroles")
LEMMAS, NEIGHBOURS = "lemmas.txt", "neighbours.json"
_BULK_LOAD_BYTES = 200_000
"""A bulk load has a fixed cost and leaves files of its own, so smaller files are loaded plainly."""


def link_and_load(
    parts: Sequence[Converted], contents: Sequence[Path], folder: Path
) -> dict[str, Any]:
    """Finish a build whose sources are merged and written, and return its manifest."""
    store = ox.Store(folder / "store")
    log.info("linking and loading")
    # Oxigraph loads on one core while Python links on another, and then on both.
    with ThreadPoolExecutor(2) as loader:
        loading = loader.submit(load, store, contents)
        inputs = link.inputs(parts)
        linked = inputs.link()
        link.report_unapplied(link.judge_corrections(parts, linked))
        link.count_readings(parts, inputs, linked.readings)
        link.report_outdated(linked)
        lexicons = inputs.index.lexicons
        link_files = graphs.write_links(parts, linked, lexicons, folder / "graphs")
        loading.result()
        *smaller, largest = sorted(link_files, key=lambda path: path.stat().st_size)
        loading_links = [loader.submit(load, store, files) for files in ([largest], smaller)]
        neighbours = Neighbours()
        neighbours.note(linked.mappings.all(), Entries(inputs.index.predicates), lexicons)
        write_neighbours(neighbours, folder)
        release = inputs.release
        del inputs, linked, neighbours
        for loading in loading_links:
            loading.result()
        optimizing = loader.submit(store.optimize)
        counted = counts.count(store)
        counted.write(folder)
        written: dict[str, Counter[str]] = defaultdict(Counter)
        for source, what, count in queries.run(Embedded(store), "written"):
            written[source][what] = count
        write_lemmas(store, folder)
        optimizing.result()
    store.flush()
    return manifest(parts, folder, counted.triples, release, written)


def load(store: ox.Store, files: Sequence[Path]) -> None:
    for path in files:
        if path.stat().st_size > _BULK_LOAD_BYTES:
            store.bulk_load(path=path, lenient=True)
        else:
            store.load(path=path)


def write_lemmas(store: ox.Store, folder: Path) -> None:
    lemmas = [key for (key,) in queries.run(Embedded(store), "lemma-keys")]
    (folder / LEMMAS).write_text("\n".join(sorted(lemmas)), "utf-8")


def write_neighbours(neighbours: Neighbours, folder: Path) -> None:
    (folder / NEIGHBOURS).write_text(json.dumps(neighbours.as_json()))


def written_of(build: layout.Build) -> dict[str, Counter[str]]:
    """For each source's id, how many predicates, links and so on a build's store has of it."""
    written: dict[str, Counter[str]] = defaultdict(Counter)
    for entry in build.manifest["sources"]:
        written[f"src:{entry['source']['name']}"].update(entry["written"])
    return written


def manifest(
    parts: Sequence[Converted],
    folder: Path,
    triples: int,
    verbnet_release: str,
    written: Mapping[str, Counter[str]],
) -> dict[str, Any]:
    return {
        "format": layout.FORMAT,
        "built": datetime.now(UTC).isoformat(timespec="seconds"),
        "release": version("semroles"),
        "fingerprint": places.fingerprint(),
        "triples": triples,
        "verbnet_release": verbnet_release,
        "graphs": sorted(path.name for path in (folder / "graphs").iterdir()),
        "sources": [part.manifest_entry(written[f"src:{part.source.name}"]) for part in parts],
    }
