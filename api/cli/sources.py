"""`sources`."""

from dataclasses import asdict

import click

from ...kg.errors import HubError
from ...kg.hub import Hub
from ...kg.sources.catalogue import catalogue
from ...kg.store import layout
from .options import format_option, hub_options, notice, open_hub
from .output import columns, say, say_json


@click.command()
@click.option("--skipped", is_flag=True, help="List the files that the build passed over.")
@click.option("--downloads", is_flag=True, help="List the files that a mirror needs.")
@format_option("text", "json")
@hub_options
def sources(skipped: bool, downloads: bool, format: str) -> None:
    """The catalogue, and what the hub holds: version, licence, citation, counts."""
    if skipped or downloads:
        table = _skipped(open_hub()) if skipped else _downloads()
        if format == "json":
            say_json({"files": table})
        else:
            say(columns([list(row.values()) for row in table]))
        return
    hub = open_hub()
    try:
        held = hub.sources()
    except HubError as error:
        if hub.endpoint or layout.stamp(hub.path):
            raise
        notice(str(error))
        held = []
    if format == "json":
        say_json({"sources": held, "catalogue": [asdict(s) for s in catalogue().values()]})
        return
    for source in held:
        counts = ", ".join(f"{n:,} {what}" for what, n in source["counts"].items() if n)
        restricted = " (restricted)" if source["restricted"] else ""
        lines = [counts, f"Licence: {source['licence']}{restricted}", source["citation"]]
        say([f"{source['name']} {source['version']}".rstrip() + f": {source['title']}"])
        say(f"  {line}" for line in lines if line)
    names = {source["name"] for source in held}
    rows = [
        [s.name, s.version, s.group, "in the hub" if s.name in names else "", s.licence]
        for s in catalogue().values()
    ]
    say([*[""] * bool(held), "Catalogue:", *columns(rows, "  ")])


def _skipped(hub: Hub) -> list[dict[str, str]]:
    return [
        {"source": entry["source"]["name"], "file": file, "reason": reason}
        for entry in hub.manifest["sources"]
        for file, reason in entry["report"]["skipped"]
    ]


def _downloads() -> list[dict[str, str]]:
    urls = {source.archive: source.url for source in catalogue().values()}
    return [{"file": file, "url": url} for file, url in urls.items()]
