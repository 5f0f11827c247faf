"""`sources`."""

from collections.abc import Iterator, Sequence
from typing import Any

import click

from ...kg.errors import HubError
from ...kg.hub import Hub, standalone
from ...kg.hub.answers import LexiconInfo
from ...kg.lookup.answers import SourceInfo
from .options import format_option, hub_options, notice, open_hub
from .output import columns, say, say_json


@click.command()
@click.option("--skipped", is_flag=True, help="List the files that the build passed over.")
@click.option("--downloads", is_flag=True, help="List the files that a mirror needs.")
@click.option("--write", metavar="FILE", help="Write the list that `build --from` builds again.")
@format_option("text", "json")
@hub_options
def sources(skipped: bool, downloads: bool, write: str | None, format: str) -> None:
    """The hub's sources (version, licence, citation, counts) and lexicons, and the catalogue."""
    if write:
        open_hub().write_sources(write)
        return
    if skipped or downloads:
        files = _skipped(open_hub()) if skipped else _downloads()
        if format == "json":
            say_json({"files": files})
        else:
            say(columns([list(file.values()) for file in files]))
        return
    hub = open_hub()
    held, lexicons = _contents(hub)
    fingerprint = hub.fingerprint() if held and not hub.endpoint else ""
    catalogue = standalone.catalogue()
    if format == "json":
        say_json(
            {
                "sources": held,
                "lexicons": lexicons,
                "catalogue": catalogue,
                "fingerprint": fingerprint,
            }
        )
        return
    if held:
        say(_source_lines(held))
        say(["", "Lexicons:", *_lexicon_lines(lexicons), ""])
    if fingerprint:
        say([f"Fingerprint, to cite: {fingerprint}", ""])
    say(["Catalogue:", *_catalogue_lines(catalogue, held)])


def _contents(hub: Hub) -> tuple[list[SourceInfo], list[LexiconInfo]]:
    """The hub's sources and lexicons. Before the first build there are none, which is no error."""
    try:
        return hub.sources(), hub.lexicons()
    except HubError as error:
        if hub.exists:
            raise
        notice(str(error))
        return [], []


def _source_lines(held: Sequence[SourceInfo]) -> Iterator[str]:
    for source in held:
        yield f"{source['name']} {source['version']}".rstrip() + f": {source['title']}"
        counts = [f"{n:,} {what}" for what, n in source["counts"].items() if n]
        if counts:
            yield f"  {', '.join(counts)}"
        restricted = " (restricted)" if source["restricted"] else ""
        yield f"  Licence: {source['licence']}{restricted}"
        if source["citation"]:
            yield f"  {source['citation']}"


def _lexicon_lines(lexicons: Sequence[LexiconInfo]) -> list[str]:
    rows = []
    for lexicon in lexicons:
        names = ", ".join(lexicon["sources"])
        rows.append([f"{lexicon['prefix']}:", lexicon["title"], lexicon["language"], names])
    return columns(rows, "  ")


def _catalogue_lines(catalogue: Sequence[dict[str, Any]], held: Sequence[SourceInfo]) -> list[str]:
    names = {source["name"] for source in held}
    rows = []
    for source in catalogue:
        mark = "in the hub" if source["name"] in names else ""
        rows.append([source["name"], source["version"], source["group"], mark, source["licence"]])
    return columns(rows, "  ")


def _skipped(hub: Hub) -> list[dict[str, str]]:
    files = []
    for entry in hub.manifest["sources"]:
        for file, reason in entry["report"]["skipped"]:
            files.append({"source": entry["source"]["name"], "file": file, "reason": reason})
    return files


def _downloads() -> list[dict[str, str]]:
    urls = {source["archive"]: source["url"] for source in standalone.catalogue()}
    return [{"file": file, "url": url} for file, url in urls.items()]
