"""`build`."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import click

from ...kg.hub import Hub
from ...kg.sources.catalogue import Source
from ...kg.system import places
from .options import format_option, given, hint_options, hub_options, notice, prefix_option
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
@prefix_option
@format_option("text", "json")
@hub_options
def build(
    names: tuple[str, ...],
    mirror: str,
    corrections: tuple[str, ...],
    no_bundled_corrections: bool,
    languages: dict[str, str],
    schemes: dict[str, str],
    prefixes: dict[str, str],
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
        prefixes=prefixes,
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
