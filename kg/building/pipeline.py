"""The stages of a build, in order: fetch, convert, link, load, reconcile, switch."""

import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import pyoxigraph as ox

from .. import linking, queries
from ..errors import HubError, InputError, SemrolesError, UnusableInputError
from ..readers import nothing_to_read
from ..sources import bundled, catalogue, download
from ..sources.catalogue import Source
from ..store import layout
from ..store.embedded import Embedded
from ..system import places
from ..system.memory import without_collector
from . import graphs, merge, workers
from .merge import Converted

log = logging.getLogger("semroles")


def plan(
    names: Iterable[str | Path],
    mirror: str = "",
    corrections: Iterable[str | Path] = (),
    bundled_corrections: bool = True,
    languages: Mapping[str, str] | None = None,
    schemes: Mapping[str, str] | None = None,
    sample: bool = False,
    prefixes: Mapping[str, str] | None = None,
) -> list[Source]:
    """The sources of a build in order of precedence, each with its path on this machine."""
    names = list(names) or ([] if sample else [catalogue.DEFAULT])
    chosen = catalogue.select(names, languages, schemes, prefixes)
    own: list[Source] = []
    for path in map(Path, corrections):
        if not path.is_file():
            raise SemrolesError(f"the corrections file {path} does not exist")
        name = catalogue.unique_name(path, [source.name for source in (*chosen, *own)])
        own.append(Source(name, path.name, path=str(path), group="corrections"))
    fetched = [download.fetched(source, mirror) for source in chosen]
    ours = [*bundled.CROSSWALKS, *([bundled.CORRECTIONS] if bundled_corrections else [])]
    return [*(bundled.sample() if sample else []), *ours, *fetched, *own]


def build(hub: Path, sources: Sequence[Source], wait: bool = False) -> dict[str, Any]:
    """Build a hub, and return its manifest. Whatever goes wrong, the previous one stays whole."""
    try:
        with layout.new_build(hub, wait) as folder:
            earlier = None
            with suppress(HubError):
                earlier = layout.current(hub)
                _note_dropped_corrections(earlier, sources)
            log.info("reading %s", ", ".join(s.name for s in sources if s.group != "bundled"))
            parts = convert(
                sources, folder / "converted", earlier.path / "converted" if earlier else None
            )
            del earlier
            manifest = _assemble(parts, folder)
            (folder / "manifest.json").write_text(json.dumps(manifest))
            return manifest
    except OSError as error:
        raise SemrolesError(
            f"cannot write the hub in {hub}: {error.strerror or error}. Nothing was changed."
        ) from None


def convert(
    sources: Sequence[Source], folder: Path, earlier: Path | None = None
) -> list[Converted]:
    jobs = [(s, folder / s.name, earlier and earlier / s.name) for s in sources]
    reports = workers.convert_all(jobs)
    parts = [Converted(s, path, report) for (s, path, _), report in zip(jobs, reports, strict=True)]
    for part in parts:
        source, report = part.source, part.report
        if source.group == "corrections" and report.unreadable:
            file, line, cause = report.unreadable[0]
            raise InputError(source.locate(file), line, cause)
        if not report.formats and not report.unreadable:
            raise nothing_to_read(source.path, report.skipped)
    return parts


def _assemble(parts: list[Converted], folder: Path) -> dict[str, Any]:
    theirs = [part for part in parts if part.source.group not in ("bundled", "corrections")]
    if not any(part.report.formats for part in theirs):
        raise UnusableInputError(
            [
                InputError(part.source.locate(file), line, cause)
                for part in theirs
                for file, line, cause in part.report.unreadable
            ]
        )
    merge.settle(parts)
    store = ox.Store(folder / "store")
    log.info("linking and loading")
    # Oxigraph loads on one core while Python links on another.
    with ThreadPoolExecutor(1) as loader:
        loading = loader.submit(_load, store, graphs.write_contents(parts, folder / "graphs"))
        with without_collector():
            release, files = _link(parts, folder)
        loading.result()
    _load(store, files)
    with ThreadPoolExecutor(1) as optimizer:
        optimizing = optimizer.submit(store.optimize)
        triples = len(store)
        written = {(s, what): n for s, what, n in queries.run(Embedded(store), "written")}
        lemmas = [key for (key,) in queries.run(Embedded(store), "lemma-keys")]
        optimizing.result()
    (folder / "lemmas.txt").write_text("\n".join(sorted(lemmas)), "utf-8")
    store.flush()
    return {
        "format": layout.FORMAT,
        "built": datetime.now(UTC).isoformat(timespec="seconds"),
        "fingerprint": places.fingerprint(),
        "triples": triples,
        "verbnet_release": release,
        "graphs": sorted(path.name for path in (folder / "graphs").iterdir()),
        "sources": [
            {
                "source": asdict(part.source),
                "report": asdict(part.report),
                "replaced": part.replaced,
                "renamed": part.renamed,
                "lost": dict(part.lost),
                "frameworks": dict(part.frameworks),
                "written": {
                    w: written.get((f"src:{part.source.name}", w), 0) for w in part.report.read
                },
            }
            for part in parts
        ],
    }


def _link(parts: list[Converted], folder: Path) -> tuple[str, list[Path]]:
    lexicon, statements = merge.lexicon(parts), merge.statements(parts)
    release = merge.verbnet_release(parts, lexicon, statements)
    tables, documents = merge.key_tables(parts), merge.layered_documents(parts)
    linked = linking.link(lexicon, statements, release, tables, documents)
    groups = {part.source.name: part.source for part in parts}
    errors = []
    for claim in linked.claims:
        source = groups[claim.statement.source]
        if claim.outcome in ("dangling", "invalid", "not-in-hub"):
            if source.group == "corrections":
                file = source.locate(claim.statement.file)
                errors.append(InputError(file, claim.statement.line, claim.note))
            elif source.group == "bundled":  # written for the catalogue's releases
                claim.outcome = "not-in-hub"
    if errors:
        raise UnusableInputError(errors)
    return release, graphs.write_links(parts, linked, folder / "graphs")


def _load(store: ox.Store, files: Sequence[Path]) -> None:
    for path in files:
        if path.stat().st_size > 200_000:
            store.bulk_load(path=path, lenient=True)
        else:  # a bulk load has a fixed cost, and leaves files of its own
            store.load(path=path)


def _note_dropped_corrections(earlier: layout.Build, sources: Sequence[Source]) -> None:
    kept = {source.name for source in sources}
    for entry in earlier.manifest.get("sources", ()):
        source = entry["source"]
        if source["group"] == "corrections" and source["name"] not in kept:
            log.warning(
                "the previous build had the corrections in %s; pass --corrections to keep them",
                source["path"],
            )
