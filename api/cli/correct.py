"""`correct`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from ...kg.building.answers import Change, Changes, DecisionInfo
from ...kg.hub import Hub
from ...kg.model import ids
from ...kg.model.wording import counted
from .options import format_option, hub_options, notice, open_hub
from .output import columns, say, say_json

_FILE = click.Path(dir_okay=False, path_type=Path)
_MOST_LINES = 40
_WORDS = {"gained": "gains", "lost": "loses", "now-best": "has as best", "status": "keeps"}


@click.command()
@click.argument("ends", nargs=-1, metavar="[SUBJECT OBJECT]")
@click.option("--deny", is_flag=True, help="Deny the link, and all that follows from it.")
@click.option("--prefer", is_flag=True, help="Make the link the best answer, before your others.")
@click.option("--confirm", is_flag=True, help="Make the link your own, but leave it in its place.")
@click.option("--comment", "-m", default="", metavar="TEXT", help="Why.")
@click.option("--author", default="", metavar="NAME", help="Who decides. Default: your login name.")
@click.option("--dry-run", is_flag=True, help="Only print what would change.")
@click.option("--list", "log", is_flag=True, help="List the decisions.")
@click.option(
    "--undo",
    type=click.IntRange(min=0),
    is_flag=False,
    flag_value=0,
    metavar="[NUMBER]",
    help="Take a decision back. Default: the last one.",
)
@click.option("--export", "output", type=_FILE, help="Write the decisions as an SSSOM table.")
@click.option("--import", "table", type=_FILE, help="Make an SSSOM table's rows decisions.")
@format_option("text", "json")
@hub_options
def correct(
    ends: tuple[str, ...],
    deny: bool,
    prefer: bool,
    confirm: bool,
    comment: str,
    author: str,
    dry_run: bool,
    log: bool,
    undo: int | None,
    output: Path | None,
    table: Path | None,
    format: str,
) -> int:
    """Add, deny or prefer a link, and print what that changes. The hub keeps the decision.

    SUBJECT and OBJECT are two predicates or two roles, typed as for `map`.
    """
    jobs = [bool(ends), log, undo is not None, bool(output), bool(table)]
    if sum(jobs) != 1 or len(ends) not in (0, 2):
        raise click.UsageError("give SUBJECT and OBJECT, or --list, --undo, --export or --import")
    if (not ends and (deny or prefer or confirm or comment)) or (dry_run and (log or output)):
        raise click.UsageError("a verdict, --comment and --dry-run go with a change")
    hub = open_hub()
    if log:
        decisions = hub.decisions()
        if format == "json":
            say_json({"decisions": decisions})
        else:
            say(_log_lines(decisions))
        return 0
    if output:
        notice(f"{counted(hub.editor.export_decisions(output), 'decision')} in {output}")
        return 0
    if table:
        result = hub.editor.import_decisions(table, author=author, dry_run=dry_run)
    elif undo is not None:
        result = hub.undo(undo or _last(hub), author=author, dry_run=dry_run)
    else:
        subject, object = ends
        result = hub.correct(
            subject,
            object,
            deny=deny,
            prefer=prefer,
            confirm=confirm,
            comment=comment,
            author=author,
            dry_run=dry_run,
        )
    if format == "json":
        say_json(result)
    else:
        say(_result_lines(result))
    return int(any(one["state"] == "not-applied" for one in result["decisions"]))


def _last(hub: Hub) -> int:
    standing = [one["number"] for one in hub.decisions() if not one["undone"]]
    if not standing:
        raise click.UsageError("there is no decision to undo")
    return standing[-1]


def _log_lines(decisions: Sequence[DecisionInfo]) -> list[str]:
    rows = []
    for decision in decisions:
        state = (
            f"{decision['state']}: {decision['reason']}"
            if decision["reason"]
            else decision["state"]
        )
        who = [decision["author"], decision["time"]]
        rows.append([decision["number"], _said(decision), *who, state, decision["comment"]])
    return columns(rows) if rows else ["No decisions."]


def _said(decision: DecisionInfo) -> str:
    return f"{decision['verdict']} {decision['subject']} {decision['object']}"


def _result_lines(result: Changes) -> Iterator[str]:
    for decision in result["decisions"]:
        remark = ", undone" if decision["undone"] else ""
        if decision["reason"]:
            remark = f", {decision['state'].replace('-', ' ')}: {decision['reason']}"
        yield f"Decision {decision['number']}: {_said(decision)}{remark}"
    yield from _change_lines(result["changes"])
    if result["dry_run"]:
        yield "This was a dry run. Nothing was changed."


def _change_lines(changes: Sequence[Change]) -> list[str]:
    """A line for each change. Those of roles are only counted where their predicates have one."""
    if not changes:
        return ["No answer changes."]
    listed = {(change["source"], change["target"], change["change"]) for change in changes}
    rows = []
    for change in changes:
        source, target = change["source"], change["target"]
        owners = ids.owner(source), ids.owner(target), change["change"]
        if not (ids.is_role(source) and owners in listed):
            status = "" if change["change"] == "lost" else change["status"]
            rows.append([source, _WORDS[change["change"]], target, status])
    lines = columns(rows[:_MOST_LINES], "  ")
    if more := len(changes) - len(lines):
        what = "changes" if len(rows) > _MOST_LINES else "changes of their roles"
        lines.append(f"  and {more:,} more {what}; --format json has all")
    return lines
