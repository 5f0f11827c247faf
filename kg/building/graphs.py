"""A build's Turtle files: a folder for each source, and one for what is derived from several."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from ..linking import Linked
from ..model import ids
from ..system import places
from ..triples import links, provenance, turtle
from .convert import CONTENT, load
from .merge import Converted
from .reuse import share

MAPPINGS, RESTRICTED, ONTOLOGY = "mappings", "restricted-mappings", "ontology"


def write_contents(parts: Sequence[Converted], graphs: Path) -> list[Path]:
    (graphs / ONTOLOGY).mkdir(parents=True)
    written = []
    for module in sorted(places.ONTOLOGY.glob("*.ttl")):
        written.append(path := graphs / ONTOLOGY / module.name)
        path.write_bytes(module.read_bytes())
    for part in parts:
        written.append(path := graphs / part.source.name / CONTENT)
        path.parent.mkdir()
        if part.replaced or part.renamed:
            with path.open("wb") as out:
                out.writelines(part.lines())
        else:
            share(part.folder / CONTENT, path)
    return written


def write_links(parts: Sequence[Converted], linked: Linked, graphs: Path) -> list[Path]:
    """Whatever touches a restricted source goes to a graph of its own, which can be left out."""
    restricted = [part for part in parts if part.report.restricted]
    closed_sources = {part.source.name for part in restricted}
    closed_ids = {id for part in restricted for id, _, _ in load(part.folder, "defined")}

    def graph(usual: str, about: Iterable[str], sources: Iterable[str] = ()) -> str:
        if closed_ids and usual not in closed_sources:
            touched = not closed_ids.isdisjoint(map(ids.owner, about))
            return RESTRICTED if touched or not closed_sources.isdisjoint(sources) else usual
        return usual

    with ExitStack() as stack:
        files: dict[str, TextIO] = {}

        def file(name: str) -> TextIO:
            if name not in files:
                (graphs / name).mkdir(parents=True, exist_ok=True)
                path = graphs / name / "links.ttl"
                files[name] = stack.enter_context(
                    path.open("w", encoding="utf-8", errors="replace")
                )
                files[name].write(turtle.HEADER)
            return files[name]

        for part in parts:
            report = part.report
            licence = "; ".join(report.licences) if not part.source.group else ""
            text = provenance.source(
                replace(part.source, licence=licence or part.source.licence),
                report.digest,
                report.restricted,
                part.frameworks,
                report.read,
            )
            file(part.source.name).write(text)
        names = links.name_claims(linked.claims)
        seen = set()
        for claim, id in names.items():
            text = links.repeat(claim, id) if id in seen else links.link(claim, id)
            file(graph(claim.statement.source, claim.ends)).write(text)
            seen.add(id)
        writers = {n: links.MappingWriter(linked.mappings, names) for n in (MAPPINGS, RESTRICTED)}
        for mapping in linked.mappings.all():
            name = graph(MAPPINGS, (mapping.a, mapping.b), mapping.sources)
            file(name).write(writers[name].mapping(mapping))
        for id, gap in linked.gaps:
            name = graph(MAPPINGS, [id])
            file(name).write(writers[name].gap(id, gap))
        for id, line in links.layer_facts(linked):
            file(graph(MAPPINGS, [id])).write(line)
        return [graphs / name / "links.ttl" for name in files]
