"""`validate`."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import click

from ...kg.hub import validation
from ...kg.hub.validation import formats
from ...kg.validation.answers import Finding, Report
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
@click.argument("paths", nargs=-1, type=click.Path(exists=True))
@format_option("text", "json", *formats.WRITERS)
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
@hint_options
@prefix_option
@hub_options
def validate_command(
    paths: tuple[str, ...], format: str, limit: int, list_rules: bool, **options: Any
) -> int:
    """Check files, folders or archives with SHACL; without any, the hub.

    Files are checked against the hub, and only they are reported on.
    """
    if list_rules:
        rules = validation.catalogue(options["shapes"], options["rules"], options["ignore"])
        if format == "json":
            say_json({"rules": rules})
        else:
            say(columns([(rule["id"], rule["severity"], rule["description"]) for rule in rules]))
        return 0
    if options["no_hub"] and (given("hub") or given("sample")):
        raise click.UsageError("give only one of --no-hub, --hub and --sample")
    report = open_hub().validate(paths, **options)
    for line in _notices(report):
        notice(line)
    if format == "json":
        say_json(report)
    elif format == "text":
        say(_lines(report, limit))
    elif format == "github":
        say(formats.github(report))
    else:
        click.echo("\n".join(formats.WRITERS[format](report)))
    if format != "text":
        for line in (*formats.not_checked(report), _total(report)):
            notice(line)
    return int(report["failed"])


def _notices(report: Report) -> Iterator[str]:
    passed = report["passed_over"]
    if passed:
        some = "; ".join(f"{each['file']}: {each['reason']}" for each in passed[:3])
        if len(passed) > 3:
            some += "; --format json lists all"
        yield f"Passed over {_counted(len(passed), 'file')} ({some})."
    if report["fixed"]:
        gone = _counted(report["fixed"], "finding")
        yield f"Fixed since the baseline: {gone}. --update-baseline takes that in."


def _lines(report: Report, limit: int) -> Iterator[str]:
    if report["findings"]:
        rows = [(r["count"], r["severity"], r["rule"], r["description"]) for r in report["rules"]]
        yield from columns(rows)
        yield ""
        yield from _finding_lines(report["findings"], limit)
        yield ""
    yield from formats.not_checked(report)
    yield _total(report)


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


def _total(report: Report) -> str:
    counts = report["counts"]
    text = f"{_counted(counts['violation'], 'violation')}, {_counted(counts['warning'], 'warning')}"
    text += f", {counts['info']:,} for information"
    if report["files"]:
        text += f" in {_counted(report['files'], 'file')}"
    if report["known"]:
        text += f"; {report['known']:,} known from the baseline"
    return text + "."


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
