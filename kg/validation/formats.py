"""A report for other programs: SARIF, GitHub's annotations, Markdown, and SHACL's report graph."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from ..model.lexicons import BUILT_IN
from ..model.wording import counted
from ..store.layout import POINTER
from ..triples.turtle import header, quoted
from .answers import Finding, MappingChange, Report

_SARIF_LEVELS = {"violation": "error", "warning": "warning", "info": "note"}
_GITHUB_LEVELS = {"violation": "error", "warning": "warning", "info": "notice"}
_MOST_SUMMARISED = 20


def sarif(report: Report) -> Iterator[str]:
    """Yield the report as SARIF 2.1.0."""
    rules: dict[str, object] = {}
    for row in report["rules"]:  # a rule with two severities has two rows, the graver first
        description = {
            "id": row["rule"],
            "shortDescription": {"text": row["description"] or row["rule"]},
            "defaultConfiguration": {"level": _SARIF_LEVELS[row["severity"]]},
        }
        rules.setdefault(row["rule"], description)
    driver = {"name": "semroles", "version": version("semroles"), "rules": list(rules.values())}
    notes = [{"level": "warning", "message": {"text": text}} for text in not_checked(report)]
    # GitHub refuses a whole upload for one result without a file.
    elsewhere = next(iter(report["inputs"]), POINTER)
    run = {
        "tool": {"driver": driver},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notes}],
        "results": [_sarif_result(finding, elsewhere) for finding in report["findings"]],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    yield json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, ensure_ascii=False)


def _sarif_result(finding: Finding, elsewhere: str) -> dict[str, object]:
    """A finding as a result. One that stands in no file is put on the file `elsewhere`."""
    path = _in_workspace(finding["file"] or elsewhere)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix())
    region = {"startLine": max(finding["line"], 1)}
    location = {
        "logicalLocations": [{"fullyQualifiedName": finding["focus"]}],
        "physicalLocation": {"artifactLocation": {"uri": uri}, "region": region},
    }
    return {
        "ruleId": finding["rule"],
        "level": _SARIF_LEVELS[finding["severity"]],
        "message": {"text": headline(finding)},
        "locations": [location],
        "partialFingerprints": {"semroles/v1": finding["fingerprint"]},
    }


def github(report: Report) -> Iterator[str]:
    """Yield a workflow command of GitHub Actions for each finding, and for what did not run."""
    for text in not_checked(report):
        yield f"::warning title=Not checked::{_escaped(text)}"
    for finding in report["findings"]:
        properties = {}
        if finding["file"]:
            properties["file"] = _in_workspace(finding["file"]).as_posix()
            properties["line"] = str(finding["line"])
        properties["title"] = finding["rule"]
        listed = ",".join(f"{name}={_escaped(value, ':,')}" for name, value in properties.items())
        text = _escaped(headline(finding))
        yield f"::{_GITHUB_LEVELS[finding['severity']]} {listed}::{text}"


def markdown(report: Report) -> Iterator[str]:
    """Yield a summary that fits a comment. Text from files is code, so it cannot be markup."""
    yield f"### semroles validate: {'failed' if report['failed'] else 'passed'}"
    yield f"\n{total(report)}"
    findings = report["findings"]
    if findings:
        yield ""
    for finding in findings[:_MOST_SUMMARISED]:
        place = ""
        if finding["file"]:
            path = _in_workspace(finding["file"]).as_posix()
            place = " at " + _code(f"{path}:{finding['line']}")
        yield f"- **{finding['severity'].title()}** {_code(finding['rule'])}{place}<br>"
        yield f"  {_code(headline(finding))}"
    if len(findings) > _MOST_SUMMARISED:
        yield f"- ... and {len(findings) - _MOST_SUMMARISED:,} more"
    if report["change"] and report["change"]["mappings"]:
        yield from _folded_mappings(report["change"]["mappings"])
    if report["passed_over"]:
        yield f"\nPassed over {counted(len(report['passed_over']), 'file')}."
    for text in not_checked(report):
        yield f"\n> {_code(text, longest=5000)}"


def _folded_mappings(mappings: Sequence[MappingChange]) -> Iterator[str]:
    yield f"\n<details><summary>{mappings_total(mappings)}</summary>"
    yield ""  # or the list would be taken for part of the HTML
    for change in ("lost", "gained"):
        rows = [row for row in mappings if row["change"] == change]
        for row in rows[:_MOST_SUMMARISED]:
            yield f"- {change}: {_code(row['source'])} to {_code(row['target'])}"
        if len(rows) > _MOST_SUMMARISED:
            yield f"- ... and {len(rows) - _MOST_SUMMARISED:,} more"
    yield "\n</details>"


def _code(text: str, longest: int = 1000) -> str:
    """Text as a code span, on one line and inside more backticks than it has in a row."""
    text = " ".join(text.split())
    if len(text) > longest:
        text = f"{text[:longest]}…"
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def turtle(report: Report) -> Iterator[str]:
    """Yield the report as SHACL's report graph."""
    yield header(BUILT_IN)  # a finding's own terms are whole IRIs
    conforms = str(not report["findings"]).lower()
    yield f"_:report a sh:ValidationReport ; sh:conforms {conforms} ."
    for text in not_checked(report):
        yield f"_:report rdfs:comment {quoted(text)} ."
    for finding in report["findings"]:
        terms = "".join(f" ;\n    sh:{k} {term}" for k, term in finding["shacl"].items() if term)
        if finding["file"]:
            terms += f" ;\n    sr:file {quoted(finding['file'])} ; sr:line {finding['line']}"
        yield (
            f"_:report sh:result [ a sh:ValidationResult ;\n"
            f"    sh:resultMessage {quoted(finding['message'])}{terms} ] ."
        )


def total(report: Report) -> str:
    """The sentence that sums up a report."""
    counts, change = report["counts"], report["change"]
    text = f"{counted(counts['violation'], 'violation')}, {counted(counts['warning'], 'warning')}"
    text += f", {counts['info']:,} for information"
    if change:
        text += f" in {counted(report['files'], 'changed file')} since {change['base'][:7]}"
    elif report["files"]:
        text += f" in {counted(report['files'], 'file')}"
    if change and report["fixed"]:
        text += f"; {report['fixed']:,} gone"
    if report["known"]:
        text += f"; {report['known']:,} known from the baseline"
    return text + "."


def mappings_total(mappings: Sequence[MappingChange]) -> str:
    lost = sum(row["change"] == "lost" for row in mappings)
    return f"Mappings: {lost:,} lost, {len(mappings) - lost:,} gained."


def not_checked(report: Report) -> Iterator[str]:
    """Yield sentences that name the rules which did not run, and the lexicons that were missing."""
    if report["skipped_rules"]:
        skipped = ", ".join(report["skipped_rules"])
        yield f"There is no hub, so these rules were skipped: {skipped}."
    elif report["unchecked"]:
        names = ", ".join(map(BUILT_IN.title, report["unchecked"]))
        yield f"References to what the hub does not hold were not checked: {names}."
    if len(report["ignored_rules"]) > len(report["rules_run"]):
        yield f"As was asked, no rules ran but these: {', '.join(report['rules_run']) or 'none'}."
    elif report["ignored_rules"]:
        yield f"As was asked, these rules did not run: {', '.join(report['ignored_rules'])}."


def headline(finding: Finding) -> str:
    """The message, after the id that it is about, unless its place or its own words say that."""
    focus, message = finding["focus"], finding["message"]
    implied = focus == finding["file"] or focus.startswith("doc:") or f"{focus} " in f"{message} "
    return message if implied else f"{focus}: {message}"


def _in_workspace(file: str) -> Path:
    """A path from the top of the git checkout, without which GitHub shows no finding."""
    here = Path.cwd()
    top = next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)
    path = Path(os.path.normpath(here / file))
    return path.relative_to(top) if path.is_relative_to(top) else path


def _escaped(text: str, also: str = "") -> str:
    return text.translate({ord(char): f"%{ord(char):02X}" for char in "%\r\n" + also})


WRITERS = {"sarif": sarif, "github": github, "markdown": markdown, "turtle": turtle}
