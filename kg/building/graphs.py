"""A build's Turtle files: a folder for each source, and one for what is derived from several."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from ..linking import Linked
from ..linking.mappings import Claim
from ..model import ids
from ..model.lexicons import Lexicons
from ..store import compressed
from ..store.layout import MAPPINGS, ONTOLOGY, RESTRICTED
from ..system import places
from ..triples import links, provenance, turtle
from . import outlines
from .converted import CONTENT, Converted
from .merge import merged_lines
from .reuse import link_or_copy

LINKS = "links.ttl"
DERIVED = (MAPPINGS, RESTRICTED)
_LINES_AT_ONCE = 5000


def write_contents(parts: Sequence[Converted], graphs: Path) -> list[Path]:
    """Write the ontology, and what remains of each source after merging. Return the files."""
    (graphs / ONTOLOGY).mkdir(parents=True)
    written = []
    for module in places.ontology_files():
        path = graphs / ONTOLOGY / module.name
        path.write_bytes(module.read_bytes())
        written.append(path)
    for part in parts:
        path = graphs / part.source.name / CONTENT
        path.parent.mkdir()
        if part.replaced or part.renamed:
            with path.open("wb") as out:
                out.writelines(merged_lines(part))
            compressed.compress(path)
        else:
            content = compressed.stored(part.folder / CONTENT)
            link_or_copy(content, path.with_name(content.name))
        written.append(path)
    return written


def write_links(
    parts: Sequence[Converted],
    linked: Linked,
    lexicons: Lexicons,
    graphs: Path,
    load: Callable[[bytes], None],
) -> None:
    """Write each source's description and links, and the mappings. `load` gets the same Turtle."""
    header = turtle.header(lexicons).encode()
    lines = lines_by_graph(parts, linked)
    streams: dict[str, BinaryIO] = {}
    with ExitStack() as stack:
        while block := _next_block(lines):
            for graph, text in block.items():
                if graph not in streams:
                    (graphs / graph).mkdir(exist_ok=True)
                    streams[graph] = stack.enter_context(compressed.writing(graphs / graph / LINKS))
                    streams[graph].write(header)
                streams[graph].write(text)
            load(b"".join([header, *block.values()]))


def _next_block(lines: Iterator[tuple[str, str]]) -> dict[str, bytes]:
    """Take some lines, and join those of each graph."""
    by_graph = defaultdict(list)
    for graph, line in islice(lines, _LINES_AT_ONCE):
        by_graph[graph].append(line)
    return {graph: "".join(block).encode(errors="replace") for graph, block in by_graph.items()}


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
                self._ids.update(defined.id for defined in outlines.definitions(part.folder))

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
        claims = {
            claim: id for claim, id in names.items() if about(claim.subject) or about(claim.target)
        }
        mappings = (mapping for mapping in mappings if about(mapping.a) or about(mapping.b))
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
    if not source.group:  # a user's source is described by what its files state
        if report.licences:
            source = replace(source, licence="; ".join(report.licences))
        source = replace(source, **report.credits)
    return provenance.source(source, report.digest, report.restricted, part.frameworks, report.read)
