"""The last stages of a whole build: link, load the store, and count what it holds."""

import json
import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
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
from . import corrections, graphs, link, loader
from .converted import Converted

log = logging.getLogger("semroles")
LEMMAS, NEIGHBOURS = "lemmas.txt", "neighbours.json"


def link_and_load(
    parts: Sequence[Converted], contents: Sequence[Path], folder: Path
) -> dict[str, Any]:
    """Finish a build whose sources are merged and written, and return its manifest."""
    store = ox.Store(folder / "store")
    log.info("linking and loading")
    with loader.loading(store, contents) as load:
        release = _link(parts, folder, load)
    with ThreadPoolExecutor(1) as background:
        optimizing = background.submit(store.optimize)
        counted = counts.count(store)
        counted.write(folder)
        written: dict[str, Counter[str]] = defaultdict(Counter)
        for source, what, count in queries.run(Embedded(store), "written"):
            written[source][what] = count
        write_lemmas(store, folder)
        optimizing.result()
    store.flush()
    return manifest(parts, folder, counted.triples, release, written)


def _link(parts: Sequence[Converted], folder: Path, load: Callable[[bytes], None]) -> str:
    """Link, write what follows, and return the release of the hub's VerbNet."""
    inputs = link.inputs(parts)
    linked = inputs.link()
    corrections.report_unapplied(corrections.judge(parts, linked))
    corrections.count_readings(parts, inputs, linked.readings)
    corrections.report_outdated(linked)
    lexicons = inputs.index.lexicons
    graphs.write_links(parts, linked, lexicons, folder / "graphs", load)
    neighbours = Neighbours()
    neighbours.note(linked.mappings.all(), Entries(inputs.index.predicates), lexicons)
    write_neighbours(neighbours, folder)
    return inputs.release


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
