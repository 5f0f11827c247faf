"""What validation returns: plain data, the same from Python, the command line and HTTP."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

Severity: TypeAlias = Literal["violation", "warning", "info"]
SEVERITIES: tuple[Severity, ...] = ("violation", "warning", "info")


class ShaclResult(TypedDict):
    """A result as SHACL defines it. Each term is in N-Triples syntax, or ""."""

    focusNode: str
    value: str
    resultPath: str
    resultSeverity: str
    sourceShape: str
    sourceConstraintComponent: str


class Finding(TypedDict):
    rule: str
    severity: Severity
    focus: str
    """The predicate, role, instance or argument; the file, for a fault that concerns no id."""
    message: str
    file: str
    line: int
    source: str
    """The hub's source; "" for a file that was given as a path."""
    sentence: str
    """In a corpus, the sentence that it stands in."""
    fingerprint: str
    """Stays the same when lines, sentences, files or folders move."""
    shacl: ShaclResult


class RuleInfo(TypedDict):
    id: str
    severity: Severity
    description: str
    scheme: str
    """The name of its shapes file."""
    needs_hub: bool


class RuleCount(TypedDict):
    rule: str
    severity: Severity
    description: str
    count: int


class PassedOver(TypedDict):
    file: str
    reason: str


IdChangeKind: TypeAlias = Literal["removed", "renamed", "redefined", "reworded"]


class BrokenLink(TypedDict):
    subject: str
    target: str
    source: str
    """The hub's source; "" for a file of the checkout."""
    file: str
    line: int


class BrokenInstances(TypedDict):
    source: str
    file: str
    count: int


class ChangedId(TypedDict):
    id: str
    change: IdChangeKind
    successor: str
    """The id that now has its meaning, if there is one."""
    file: str
    line: int
    links: list[BrokenLink]
    """Those that name it, its roles or what is below it, and that the change did not mend."""
    instances: list[BrokenInstances]


class MappingChange(TypedDict):
    source: str
    target: str
    change: Literal["gained", "lost"]


class RevisionChange(TypedDict):
    """What differs from a git revision."""

    base: str
    """The commit that was compared with."""
    files: list[str]
    """The changed files that are in a known format, also the deleted ones."""
    ids: list[ChangedId]
    mappings: list[MappingChange]


class Report(TypedDict):
    findings: list[Finding]
    """The gravest first, then by file and line. Without those that the baseline has."""
    rules: list[RuleCount]
    """The rules that have findings."""
    counts: dict[str, int]
    """By severity."""
    failed: bool
    files: int
    """How many files were read; 0 for a hub."""
    inputs: list[str]
    """The files of the user's own shapes, and then the paths, as they were given."""
    passed_over: list[PassedOver]
    skipped_rules: list[str]
    """Those that need a hub, when there is none."""
    ignored_rules: list[str]
    """Those that `rules` and `ignore` left out."""
    rules_run: list[str]
    unchecked: list[str]
    """The prefixes of the lexicons that the files refer to and the hub does not hold."""
    known: int
    """How many findings the baseline has already."""
    fixed: int
    """How many of the baseline's findings, in what was checked, are gone; or the revision's."""
    change: RevisionChange | None
    """With `since`, what else the change does."""


class FindingsPage(TypedDict):
    findings: list[Finding]
    total: int
    """How many match, on all pages."""
    rules: list[RuleCount]
    """Counted under the other filters, so that each count is what choosing that rule gives."""
    sources: dict[str, int]
    """By source, also counted under the other filters."""
    counts: dict[str, int]
    """By severity, also counted under the other filters."""


@dataclass
class Outcome:
    """What a check gives before any baseline is applied. Most fields are those of `Report`."""

    findings: list[Finding]
    files: int = 0
    passed_over: list[PassedOver] = field(default_factory=list)
    skipped_rules: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    needs_hub: bool = False
    """Whether the files hold links, or name senses."""
    change: RevisionChange | None = None
    old: list[Finding] = field(default_factory=list)
    """With a change, the findings in its files that are not new."""
    fixed: int = 0


def by_severity(findings: Iterable[Finding]) -> dict[str, int]:
    """Count findings by severity, with a zero for each that has none."""
    counts = Counter(finding["severity"] for finding in findings)
    return {severity: counts[severity] for severity in SEVERITIES}


def by_rule(findings: Iterable[Finding], rules: Iterable[RuleInfo]) -> list[RuleCount]:
    """Count findings by rule, the gravest first."""
    descriptions = {rule["id"]: rule["description"] for rule in rules}
    counts = Counter((finding["rule"], finding["severity"]) for finding in findings)
    rows = [
        RuleCount(rule=rule, severity=severity, description=descriptions[rule], count=count)
        for (rule, severity), count in counts.items()
    ]
    return sorted(rows, key=lambda row: (SEVERITIES.index(row["severity"]), row["rule"]))
