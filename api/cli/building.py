"""`build` and `sources`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import click

from ...kg.errors import HubError
from ...kg.hub import Hub
from ...kg.sources.catalogue import Source, catalogue
from ...kg.store import layout
from ...kg.system import places
from .options import format_option, given, hint_options, hub_options, notice, open_hub
from .output import columns, say, say_json


@click.command()
@click.argument("names", nargs=-1, metavar="[SOURCE]...")
@click.option(
    "--mirror",
    default="",
    metavar="DIR_OR_URL",
    help="Get archives from here. Default: SEMROLES_MIRROR.",
)
@click.option(
    "--corrections", multiple=True, metavar="FILE", help="An SSSOM table that adds or denies links."
)
@click.option("--no-bundled-corrections", is_flag=True, help="Keep the upstream links as they are.")
@hint_options
@format_option("text", "json")
@hub_options
def build(
    names: tuple[str, ...],
    mirror: str,
    corrections: tuple[str, ...],
    no_bundled_corrections: bool,
    languages: dict[str, str],
    schemes: dict[str, str],
    format: str,
) -> int:
    """Build a hub that holds exactly these sources.

    A SOURCE is a name from `semroles sources`, a group (lexicons, the default, or corpora), or
    your own file, folder or archive. Where two define one id, the later wins. With --sample and
    --hub, your sources are added to a copy of the sample.
    """
    sample, path = bool(given("sample")), given("hub")
    if given("endpoint"):
        raise click.UsageError("a hub is built in a folder; `semroles push` then loads a store")
    if sample and not path and (names or corrections or no_bundled_corrections):
        raise click.UsageError("to build on the sample, say where with --hub")
    hub = Hub.build(
        names,
        path or (places.sample_hub() if sample else None),
        mirror=mirror,
        corrections=corrections,
        bundled_corrections=not no_bundled_corrections,
        languages=languages,
        schemes=schemes,
        sample=sample,
    )
    manifest = hub.manifest
    for line in _notices(manifest):
        notice(line)
    if format == "json":
        say_json(manifest)
    else:
        say([*_summary(manifest), f"{manifest['triples']:,} triples in {hub.path}"])
    return int(any(entry["report"]["unreadable"] for entry in manifest["sources"]))


def _summary(manifest: dict[str, Any]) -> list[str]:
    rows: list[list[object]] = [["source", "what", "read", "replaced", "written", ""]]
    for entry in manifest["sources"]:
        report, name = entry["report"], entry["source"]["name"]
        if entry["source"]["group"] == "bundled":
            continue
        notes = [
            f"{len(report[key]):,} {words}"
            for key, words in (("skipped", "passed over"), ("unreadable", "unreadable"))
            if report[key]
        ] + ["unchanged"] * report["reused"]
        rows.append([name, "files", sum(report["formats"].values()), None, None, ", ".join(notes)])
        for what, count in report["read"].items():
            lost, written = entry["lost"].get(what, 0), entry["written"][what]
            if count:
                alarm = "" if count - lost == written else "DOES NOT ADD UP"
                rows.append(["", what, count, lost or None, written, alarm])
    return columns(rows)


def _notices(manifest: dict[str, Any]) -> Iterator[str]:
    skipped = problems = 0
    for entry in manifest["sources"]:
        source, report = Source(**entry["source"]), entry["report"]
        for file, line, cause in report["unreadable"]:
            yield f"{source.locate(file)}:{line}: {cause}"
        for winner, count in Counter(entry["replaced"].values()).items():
            first = next(id for id, name in entry["replaced"].items() if name == winner)
            yield f"{winner} replaces {first}{_and_more(count, ' ids')} of {source.name}"
        if renamed := entry["renamed"]:
            old, new = next(iter(renamed.items()))
            yield (
                f"another source has another document called {old}; "
                f"{source.name}'s is {new}{_and_more(len(renamed), ' are renamed so')}"
            )
        for what in ("language", "scheme"):
            if count := report["problems"].get(f"unknown-{what}"):
                unknown = " (it is now und)" if what == "language" else ""
                option = f"--{what} '{source.path}=CODE'"
                yield f"the {what} of {count:,} files is unknown{unknown}; give {option}"
        if not source.archive:
            reasons = Counter(reason for _, reason in report["skipped"])
            for reason, count in reasons.items():
                first = next(file for file, why in report["skipped"] if why == reason)
                yield f"passed over {source.locate(first)}{_and_more(count)}: {reason}"
        if report["restricted"]:
            yield f"{source.name} is restricted: it will not be exported or served unless you ask"
        if entry["frameworks"].get("vn") and not source.version:
            release = manifest["verbnet_release"]
            yield (
                f"{source.name} fits the links written for VerbNet {release}, so those win"
                if release
                else f"no links were written for {source.name}; each needs its verb to be a member"
            )
        skipped += len(report["skipped"])
        problems += sum(report["problems"].values()) - len(report["unreadable"])
    if skipped:
        yield f"{skipped:,} files were passed over: `semroles sources --skipped` lists them"
    if problems:
        yield f"{problems:,} odd values were kept: `semroles validate` lists them"


def _and_more(count: int, what: str = "") -> str:
    return f" and {count - 1:,} more{what}" if count > 1 else ""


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
