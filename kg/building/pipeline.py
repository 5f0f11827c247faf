"""A whole build, in order: fetch, convert, merge, link, load, count, and switch to it."""

import json
import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path
from typing import Any

import pyoxigraph as ox

from .. import queries
from ..errors import HubError, InputError, SemrolesError, UnusableInputError
from ..linking.mappings import Claim
from ..model.lexicons import Lexicons
from ..readers import nothing_to_read
from ..readers.options import declared_lexicons, select
from ..sources import bundled, catalogue, download
from ..sources.catalogue import Source
from ..store import layout
from ..store.embedded import Embedded
from ..store.ledger import Ledger
from ..system import places
from ..system.memory import without_collector
from . import converted, decisions, graphs, workers
from .convert import ConversionJob
from .converted import Converted
from .link import link
from .merge import merge

log = logging.getLogger("semroles")
_BULK_LOAD_BYTES = 200_000
"""A bulk load has a fixed cost and leaves files of its own, so smaller files are loaded plainly."""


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
    names = list(names)
    if not names and not sample:
        names = [catalogue.DEFAULT]
    chosen = select(names, languages, schemes, prefixes)
    own: list[Source] = []
    for path in map(Path, corrections):
        if not path.is_file():
            raise SemrolesError(f"the corrections file {path} does not exist")
        name = catalogue.unique_name(path, [source.name for source in (*chosen, *own)])
        own.append(Source(name, path.name, path=str(path), group="corrections"))
    sources = list(bundled.sample()) if sample else []
    sources += bundled.CROSSWALKS
    if bundled_corrections:
        sources.append(bundled.CORRECTIONS)
    sources += [download.fetched(source, mirror) for source in chosen]
    return sources + own


def build(hub: Path, sources: Sequence[Source], wait: bool = False) -> dict[str, Any]:
    """Build a hub, and return its manifest. Whatever goes wrong, the previous one stays whole."""
    try:
        with layout.new_build(hub, wait) as folder:
            parts, lexicons = _convert(sources, folder, hub)
            _refuse_unusable(parts)
            standing = Ledger(hub).standing()
            parts += decisions.convert(standing, lexicons, folder)
            merge(parts)
            manifest = link_and_load(parts, lexicons, folder)
            manifest["decisions"] = [decision.number for decision in standing]
            (folder / "manifest.json").write_text(json.dumps(manifest))
            return manifest
    except OSError as error:
        raise SemrolesError(
            f"cannot write the hub in {hub}: {error.strerror or error}. Nothing was changed."
        ) from None


def _convert(
    sources: Sequence[Source], folder: Path, hub: Path
) -> tuple[list[Converted], Lexicons]:
    """Convert the sources into a new build's folder, reusing what the hub's current build has."""
    earlier = _earlier_build(hub, sources)
    log.info("reading %s", ", ".join(s.name for s in sources if s.group != "bundled"))
    declared = declared_lexicons(sources)
    lexicons = Lexicons(chain.from_iterable(declared.values()))
    jobs = []
    for source in sources:
        place = Path(converted.FOLDER, source.name)
        reusable = earlier.path / place if earlier else None
        jobs.append(ConversionJob(source, lexicons, folder / place, reusable))
    reports = workers.convert_all(jobs)
    parts = []
    for job in jobs:
        name = job.source.name
        parts.append(Converted(job.source, job.target, reports[name], declared.get(name, ())))
    return parts, lexicons


def _earlier_build(hub: Path, sources: Sequence[Source]) -> layout.Build | None:
    """Open the hub's current build, if any, and warn of corrections that the new one lacks."""
    try:
        earlier = layout.current(hub)
        earlier_parts = converted.sources_of(earlier)
    except HubError:
        return None
    names = {source.name for source in sources}
    for part in earlier_parts:
        if part.source.group == "corrections" and part.source.name not in names:
            log.warning(
                "the previous build had the corrections in %s; pass --corrections to keep them",
                part.source.path,
            )
    return earlier


def _refuse_unusable(parts: Sequence[Converted]) -> None:
    """Raise if corrections are unreadable, a source has no known file, or all files are broken."""
    for part in parts:
        if part.source.group == "corrections" and part.report.unreadable:
            raise _read_errors([part])[0]
        if not part.report.formats and not part.report.unreadable:
            raise nothing_to_read(part.source.path, part.report.skipped)
    chosen = [part for part in parts if part.source.group not in ("bundled", "corrections")]
    if not any(part.report.formats for part in chosen):
        raise UnusableInputError(_read_errors(chosen))


def _read_errors(parts: Iterable[Converted]) -> list[InputError]:
    errors = []
    for part in parts:
        for each in part.report.unreadable:
            errors.append(InputError(part.source.locate(each.file), each.line, each.cause))
    return errors


def link_and_load(parts: list[Converted], lexicons: Lexicons, folder: Path) -> dict[str, Any]:
    """Write the graphs, the store and the lemmas of a build, and return its manifest."""
    store = ox.Store(folder / "store")
    log.info("linking and loading")
    # Oxigraph loads on one core while Python links on another.
    with ThreadPoolExecutor(1) as loader:
        loading = loader.submit(_load, store, graphs.write_contents(parts, folder / "graphs"))
        with without_collector():
            verbnet_release, link_files = _link(parts, lexicons, folder / "graphs")
        loading.result()
    _load(store, link_files)
    with ThreadPoolExecutor(1) as optimizer:
        optimizing = optimizer.submit(store.optimize)
        triples = len(store)
        written = _count_written(store)
        lemmas = [key for (key,) in queries.run(Embedded(store), "lemma-keys")]
        optimizing.result()
    (folder / "lemmas.txt").write_text("\n".join(sorted(lemmas)), "utf-8")
    store.flush()
    return {
        "format": layout.FORMAT,
        "built": datetime.now(UTC).isoformat(timespec="seconds"),
        "fingerprint": places.fingerprint(),
        "triples": triples,
        "verbnet_release": verbnet_release,
        "graphs": sorted(path.name for path in (folder / "graphs").iterdir()),
        "sources": [part.manifest_entry(written[f"src:{part.source.name}"]) for part in parts],
    }


def _link(parts: list[Converted], lexicons: Lexicons, folder: Path) -> tuple[str, list[Path]]:
    """Link the sources and write the result. Return VerbNet's release, and the files."""
    result = link(parts, lexicons)
    _check_corrections(parts, result.linked.claims)
    return result.verbnet_release, graphs.write_links(parts, result.linked, lexicons, folder)


def _check_corrections(parts: Sequence[Converted], claims: Iterable[Claim]) -> None:
    """Raise for a user's corrections that cannot be applied.

    The bundled tables were written for the catalogue's releases, so theirs are only set aside.
    A reading that names something missing is a finding, as an outdated link is.
    """
    sources = {part.source.name: part.source for part in parts}
    errors = []
    for claim in claims:
        if claim.outcome not in ("dangling", "invalid", "not-in-hub"):
            continue
        statement = claim.statement
        source = sources[statement.source]
        if source.group == "corrections":
            errors.append(InputError(source.locate(statement.file), statement.line, claim.note))
        elif source.group == "bundled" and statement.says != "reading":
            claim.outcome = "not-in-hub"
    if errors:
        raise UnusableInputError(errors)


def _load(store: ox.Store, files: Sequence[Path]) -> None:
    for path in files:
        if path.stat().st_size > _BULK_LOAD_BYTES:
            store.bulk_load(path=path, lenient=True)
        else:
            store.load(path=path)


def _count_written(store: ox.Store) -> defaultdict[str, dict[str, int]]:
    """For each source's id, how many predicates, links and so on the store has of it."""
    counts: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for source, what, count in queries.run(Embedded(store), "written"):
        counts[source][what] = count
    return counts
