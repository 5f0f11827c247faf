"""`validate`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from ...kg.hub import validation
from ...kg.hub.validation import formats
from ...kg.model.wording import counted
from ...kg.validation.answers import Finding, Report, RevisionChange
from .options import (
    format_option,
    given,
    hint_options,
    hub_options,
    notice,
    open_hub,
    prefix_option,
)
from .output import columns, say, say_json


def _rule_ids(ctx: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> list[str]:
    return [id.strip() for value in values for id in value.split(",")]


_RULES: dict[str, Any] = {"multiple": True, "metavar": "ID", "callback": _rule_ids}


@click.command("validate")
@click.argument("paths", nargs=-1, type=click.Path())
@click.option("--since", metavar="REF", help="Report only what changed since this git revision.")
@click.option("--pre-commit", is_flag=True, help="As --since, for what pre-commit asks about.")
@format_option("text", "json", *formats.WRITERS)
@click.option(
    "--summary",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also append the Markdown report to this file.",
)
@click.option(
    "--fail-on",
    type=click.Choice(validation.THRESHOLDS),
    default="violation",
    show_default=True,
    help="The least severity that gives exit status 1.",
)
@click.option("--rule", "--select", "rules", help="Only these rules, such as ancora-*.", **_RULES)
@click.option("--ignore", help="Not these rules.", **_RULES)
@click.option("--shapes", multiple=True, metavar="PATH", help="Add your own SHACL, in Turtle.")
@click.option("--baseline", metavar="FILE", help="Report only findings that this file lacks.")
@click.option("--update-baseline", is_flag=True, help="Accept the present findings into that file.")
@click.option("--engine", type=click.Choice(validation.ENGINES), default="fast", show_default=True)
@click.option("--reason", is_flag=True, help="Also check OWL consistency. Needs Java.")
@click.option("--no-hub", is_flag=True, help="Use no hub, and skip the rules that need one.")
@click.option("--allow-empty", is_flag=True, help="Pass if no file is in a known format.")
@click.option(
    "--limit",
    type=click.IntRange(0),
    default=10,
    show_default=True,
    help="How many findings of each rule the text shows; 0 for all.",
)
@click.option("--list-rules", is_flag=True, help="List the rules, and check nothing.")
@click.option("--list-sources", is_flag=True, help="List the sources that a hub for them needs.")
@hint_options
@prefix_option
@hub_options
def validate_command(
    paths: tuple[str, ...],
    format: str,
    limit: int,
    summary: Path | None,
    list_rules: bool,
    list_sources: bool,
    **options: Any,
) -> int:
    """Check files, folders or archives with SHACL; without any, the hub.

    Files are checked against the hub, and only they are reported on. With --since and no path,
    the whole git checkout is compared.
    """
    if list_rules:
        since = bool(options["since"] or options["pre_commit"])
        rules = validation.catalogue(options["shapes"], options["rules"], options["ignore"], since)
        if format == "json":
            say_json({"rules": rules})
        else:
            say(columns([(rule["id"], rule["severity"], rule["description"]) for rule in rules]))
        return 0
    if list_sources:
        asked = validation.Options(**options)
        names = validation.sources_needed([Path(path) for path in paths or ["."]], asked)
        if format == "json":
            say_json({"sources": names})
        else:
            say(names)
        return 0
    if options["no_hub"] and (given("hub") or given("sample")):
        raise click.UsageError("give only one of --no-hub, --hub and --sample")
    report = open_hub().validate(paths, **options)
    _show(report, format, limit)
    if summary:
        validation.append_summary(report, summary)
    return int(report["failed"])


def _show(report: Report, format: str, limit: int) -> None:
    for line in _notices(report):
        notice(line)
    if format == "json":
        say_json(report)
    elif format == "text":
        say(_lines(report, limit))
    elif format in ("github", "markdown"):
        say(formats.WRITERS[format](report))
    else:
        click.echo("\n".join(formats.WRITERS[format](report)))
    if format != "text":
        for line in (*formats.not_checked(report), formats.total(report)):
            notice(line)


def _notices(report: Report) -> Iterator[str]:
    passed = report["passed_over"]
    if passed:
        some = "; ".join(f"{each['file']}: {each['reason']}" for each in passed[:3])
        if len(passed) > 3:
            some += "; --format json lists all"
        yield f"Passed over {counted(len(passed), 'file')} ({some})."
    if report["fixed"] and not report["change"]:
        gone = counted(report["fixed"], "finding")
        yield f"Fixed since the baseline: {gone}. --update-baseline takes that in."


def _lines(report: Report, limit: int) -> Iterator[str]:
    if report["findings"]:
        rows = [(r["count"], r["severity"], r["rule"], r["description"]) for r in report["rules"]]
        yield from columns(rows)
        yield ""
        yield from _finding_lines(report["findings"], limit)
        yield ""
    if report["change"]:
        yield from _change_lines(report["change"], limit)
    yield from formats.not_checked(report)
    yield formats.total(report)


def _finding_lines(findings: list[Finding], limit: int) -> Iterator[str]:
    """Up to `limit` findings of each rule, or all if that is 0."""
    seen, hidden = Counter[str](), 0
    for finding in findings:
        rule = finding["rule"]
        seen[rule] += 1
        if limit and seen[rule] > limit:
            hidden += 1
            continue
        place = f"{finding['file']}:{finding['line']}: " if finding["file"] else ""
        source = f" in {finding['source']}" if finding["source"] else ""
        message = " ".join(formats.headline(finding).splitlines())
        yield f"{place}{finding['severity']}: {message} [{rule}{source}]"
    if hidden:
        yield f"... and {hidden:,} more: --limit 0 shows all, --rule ID one rule's."


def _change_lines(change: RevisionChange, limit: int) -> Iterator[str]:
    """What each id breaks, and the mappings that come and go: up to `limit` lines of each."""
    for changed in change["ids"]:
        rows: list[tuple[str, ...]] = []
        for link in changed["links"]:
            place = f"{link['file']}:{link['line']}"
            rows.append((link["subject"], link["target"], link["source"], place))
        for row in changed["instances"]:
            rows.append((counted(row["count"], "instance"), "", row["source"], row["file"]))
        if rows:
            yield f"What depends on {changed['id']}:"
            yield from _first_rows(rows, limit)
            yield ""
    if change["mappings"]:
        yield formats.mappings_total(change["mappings"])
        for kind in ("lost", "gained"):
            pairs = [row for row in change["mappings"] if row["change"] == kind]
            yield from _first_rows([(kind, row["source"], row["target"]) for row in pairs], limit)
        yield ""


def _first_rows(rows: Sequence[Sequence[str]], limit: int) -> Iterator[str]:
    yield from columns(rows[: limit or None], "  ")
    if 0 < limit < len(rows):
        yield f"  ... and {len(rows) - limit:,} more: --limit 0 shows all."
