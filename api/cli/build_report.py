"""What `build`, `add` and `remove` print about the build that they made."""

from collections import defaultdict
from collections.abc import Container, Iterator
from typing import Any

from ...kg.hub import Hub, standalone
from ...kg.model.families import VERBNET
from ...kg.model.lexicons import BUILT_IN
from ...kg.model.wording import counted
from .options import notice
from .output import columns, say, say_json


def report(hub: Hub, format: str, only: Container[str] | None = None) -> int:
    """Print how a build went, for all sources or `only` these, and return the exit status."""
    manifest = hub.manifest
    for line in _unapplied(hub):
        notice(line)
    if only is not None:
        entries = [entry for entry in manifest["sources"] if _concerns(entry, only)]
        manifest = {**manifest, "sources": entries}
    for line in _notices(manifest):
        notice(line)
    for lexicon in hub.lexicons():
        is_news = only is None or any(name in only for name in lexicon["sources"])
        if lexicon["prefix"] not in BUILT_IN and is_news:
            sources = ", ".join(lexicon["sources"])
            notice(f"{lexicon['title']}, from {sources}, has the prefix {lexicon['prefix']}:")
    if format == "json":
        say_json(hub.manifest)
    else:
        say([*_summary(manifest), f"{manifest['triples']:,} triples in {hub.path}"])
    return int(any(entry["report"]["unreadable"] for entry in manifest["sources"]))


def _concerns(entry: dict[str, Any], sources: Container[str]) -> bool:
    """Whether a manifest's entry is that of one of these sources, or loses something to one."""
    names = entry["source"]["name"], *entry["replaced"].values()
    return any(name in sources for name in names)


def _unapplied(hub: Hub) -> Iterator[str]:
    for decision in hub.decisions():
        if decision["state"] == "not-applied":
            yield f"decision {decision['number']} is kept, but not applied: {decision['reason']}"


def _summary(manifest: dict[str, Any]) -> list[str]:
    rows: list[list[object]] = [["source", "what", "read", "replaced", "written", ""]]
    for entry in manifest["sources"]:
        report, name = entry["report"], entry["source"]["name"]
        if entry["source"]["group"] in ("bundled", "decisions"):
            continue
        rows.append([name, "files", sum(report["formats"].values()), None, None, _remarks(report)])
        for what, count in report["read"].items():
            lost, written = entry["lost"].get(what, 0), entry["written"][what]
            if count:
                alarm = "" if count - lost == written else "DOES NOT ADD UP"
                rows.append(["", what, count, lost or None, written, alarm])
    return columns(rows) if len(rows) > 1 else []


def _remarks(report: dict[str, Any]) -> str:
    remarks = []
    if report["skipped"]:
        remarks.append(f"{len(report['skipped']):,} passed over")
    if report["unreadable"]:
        remarks.append(f"{len(report['unreadable']):,} unreadable")
    if report["reused"]:
        remarks.append("unchanged")
    return ", ".join(remarks)


def _notices(manifest: dict[str, Any]) -> Iterator[str]:
    """What the builder should know of each source, and then of all."""
    skipped = problems = 0
    for entry in manifest["sources"]:
        source, report = entry["source"], entry["report"]
        for file, line, cause in report["unreadable"]:
            yield f"{standalone.locate(source, file)}:{line}: {cause}"
        yield from _clashes(entry)
        yield from _missing_hints(source, report)
        if not source["archive"]:
            yield from _passed_over(source, report)
        if report["restricted"]:
            name = source["name"]
            yield f"{name} is restricted: it will not be exported or served unless you ask"
        if entry["frameworks"].get(VERBNET.reference) and not source["version"]:
            yield _verbnet_fit(source["name"], manifest["verbnet_release"])
        skipped += len(report["skipped"])
        unused = report["problems"].get("unused-row", 0)
        if unused:
            what = f"{unused:,} rows or columns of {source['path']} neither add nor deny a link"
            yield f"{what}: `semroles validate --rule unused-row` says why"
        problems += sum(report["problems"].values()) - len(report["unreadable"]) - unused
    if skipped:
        yield f"passed over {counted(skipped, 'file')}: see `semroles sources --skipped`"
    if problems:
        yield f"found {counted(problems, 'fault')} while reading: see `semroles validate`"


def _clashes(entry: dict[str, Any]) -> Iterator[str]:
    """The ids of this source that another replaces, and the documents that had to be renamed."""
    name = entry["source"]["name"]
    replaced = defaultdict(list)
    for id, winner in entry["replaced"].items():
        replaced[winner].append(id)
    for winner, lost in replaced.items():
        yield f"{winner} replaces {lost[0]}{_and_more(len(lost), ' ids')} of {name}"
    if entry["renamed"]:
        old, new = next(iter(entry["renamed"].items()))
        others = _and_more(len(entry["renamed"]), " are renamed so")
        yield f"another source has another document called {old}; {name}'s is {new}{others}"


def _missing_hints(source: dict[str, Any], report: dict[str, Any]) -> Iterator[str]:
    for what, outcome in (("language", " (it is now und)"), ("scheme", "")):
        count = report["problems"].get(f"unknown-{what}")
        if count:
            option = f"--{what} '{source['path']}=CODE'"
            yield f"the {what} of {count:,} files is unknown{outcome}; give {option}"


def _passed_over(source: dict[str, Any], report: dict[str, Any]) -> Iterator[str]:
    by_reason = defaultdict(list)
    for file, reason in report["skipped"]:
        by_reason[reason].append(file)
    for reason, files in by_reason.items():
        first = standalone.locate(source, files[0])
        yield f"passed over {first}{_and_more(len(files))}: {reason}"


def _verbnet_fit(name: str, release: str) -> str:
    """Which links apply to a VerbNet whose release is not stated."""
    if release:
        return f"{name} fits the links written for VerbNet {release}, so those win"
    return f"no links were written for {name}; each needs its verb to be a member"


def _and_more(count: int, what: str = "") -> str:
    return f" and {count - 1:,} more{what}" if count > 1 else ""
