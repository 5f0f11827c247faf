"""A build's Turtle files: a folder for each source, and one for what is derived from several."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from ..linking import Linked
from ..linking.mappings import Claim
from ..model import ids
from ..model.lexicons import Lexicons
from ..store.layout import MAPPINGS, ONTOLOGY, RESTRICTED
from ..system import places
from ..triples import links, provenance, turtle
from . import outlines
from .converted import CONTENT, Converted
from .merge import merged_lines
from .reuse import link_or_copy

LINKS = "links.ttl"
DERIVED = (MAPPINGS, RESTRICTED)


def ontology_files() -> list[Path]:
    return sorted(places.ONTOLOGY.glob("*.ttl"))


def write_contents(parts: Sequence[Converted], graphs: Path) -> list[Path]:
    """Write the ontology, and what remains of each source after merging. Return the files."""
    (graphs / ONTOLOGY).mkdir(parents=True)
    written = []
    for module in ontology_files():
        path = graphs / ONTOLOGY / module.name
        path.write_bytes(module.read_bytes())
        written.append(path)
    for part in parts:
        path = graphs / part.source.name / CONTENT
        path.parent.mkdir()
        if part.replaced or part.renamed:
            with path.open("wb") as out:
                out.writelines(merged_lines(part))
        else:
            link_or_copy(part.folder / CONTENT, path)
        written.append(path)
    return written


def write_links(
    parts: Sequence[Converted], linked: Linked, lexicons: Lexicons, graphs: Path
) -> list[Path]:
    """Write each source's description and links, and the mappings. Return the files."""
    paths = []
    streams: dict[str, TextIO] = {}
    with ExitStack() as stack:
        for graph, text in lines_by_graph(parts, linked):
            if graph not in streams:
                path = graphs / graph / LINKS
                path.parent.mkdir(parents=True, exist_ok=True)
                paths.append(path)
                stream = stack.enter_context(path.open("w", encoding="utf-8", errors="replace"))
                stream.write(turtle.header(lexicons))
                streams[graph] = stream
            streams[graph].write(text)
    return paths


def links_of_source(source: str, linked: Linked) -> str:
    """Turtle for one source's links, its disputed or suspect mappings, and the links they cite."""
    claims = [claim for claim in linked.claims if claim.statement.source == source]
    doubted = []
    for mapping in linked.mappings.all():
        if (mapping.against or mapping.suspicion) and source in mapping.sources:
            doubted.append(mapping)
            claims += [*mapping.evidence, *mapping.against, *mapping.conditions]
    names = links.name_claims(dict.fromkeys(claims))
    writer = links.MappingWriter(linked.mappings, names)
    lines = [links.link(claim, id) + links.implied(claim) for claim, id in names.items()]
    lines += map(writer.mapping, doubted)
    return "".join([*lines, *writer.shared])


class _Restrictions:
    """Sends whatever touches a restricted source to a graph of its own, which can be left out."""

    def __init__(self, parts: Iterable[Converted]) -> None:
        self._sources: set[str] = set()
        self._ids: set[str] = set()
        for part in parts:
            if part.report.restricted:
                self._sources.add(part.source.name)
                self._ids.update(each.id for each in outlines.definitions(part.folder))

    def graph(self, usual: str, about: Iterable[str], sources: Iterable[str] = ()) -> str:
        """The graph for a fact about these ids that rests on these sources."""
        if not self._ids or usual in self._sources:
            return usual
        if self._ids.isdisjoint(map(ids.owner, about)) and self._sources.isdisjoint(sources):
            return usual
        return RESTRICTED


def lines_by_graph(
    parts: Sequence[Converted], linked: Linked, about: Callable[[str], bool] | None = None
) -> Iterator[tuple[str, str]]:
    """Yield each line of Turtle after the name of its graph.

    With `about`, links and mappings are left out unless it holds for one of their ends.
    """
    for part in parts:
        yield part.source.name, _description(part)
        for lexicon in part.lexicons:
            yield part.source.name, provenance.lexicon(lexicon)
    restrictions = _Restrictions(parts)
    names = links.name_claims(linked.claims)
    claims, mappings = names, linked.mappings.all()
    if about:
        claims = {one: id for one, id in names.items() if about(one.subject) or about(one.target)}
        mappings = (one for one in mappings if about(one.a) or about(one.b))
    for claim, text in _link_lines(claims):
        yield restrictions.graph(claim.statement.source, claim.ends), text
    writers = {name: links.MappingWriter(linked.mappings, names) for name in DERIVED}
    for mapping in mappings:
        graph = restrictions.graph(MAPPINGS, (mapping.a, mapping.b), mapping.sources)
        yield graph, writers[graph].mapping(mapping)
    for id, gap in linked.gaps:
        graph = restrictions.graph(MAPPINGS, [id])
        yield graph, writers[graph].gap(id, gap)
    for graph, writer in writers.items():
        yield from ((graph, line) for line in writer.shared)
    for id, line in links.layer_facts(linked):
        yield restrictions.graph(MAPPINGS, [id]), line


def _link_lines(names: dict[Claim, str]) -> Iterator[tuple[Claim, str]]:
    """Yield each claim with its Turtle. One that repeats a link only adds its line to that."""
    seen = set()
    for claim, id in names.items():
        if id in seen:
            yield claim, links.repeat(claim, id)
        else:
            seen.add(id)
            yield claim, links.link(claim, id)
            if implied := links.implied(claim):
                yield claim, implied


def _description(part: Converted) -> str:
    """Turtle for a source."""
    source, report = part.source, part.report
    if report.licences and not source.group:
        source = replace(source, licence="; ".join(report.licences))
    if not source.group:
        source = replace(source, **report.credits)
    return provenance.source(source, report.digest, report.restricted, part.frameworks, report.read)
