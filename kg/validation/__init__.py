"""SHACL validation of a hub, or of a team's files against one.

`whole_hub` and `files` each supply a graph. An engine runs the `shapes` on it, and `locate` turns
the results into findings.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from ..errors import HubError, SemrolesError
from ..lookup.graph import Graph
from ..system import places
from . import whole_hub
from .answers import (
    SEVERITIES,
    Finding,
    FindingsPage,
    Outcome,
    Report,
    RuleInfo,
    by_rule,
    by_severity,
)
from .baseline import Baseline
from .checker import ENGINES, Checker
from .locate import order
from .shapes import Rule, Shapes, matching

__all__ = [
    "ENGINES",
    "THRESHOLDS",
    "Options",
    "Paths",
    "as_list",
    "catalogue",
    "findings",
    "validate",
]

Paths: TypeAlias = str | Path | Iterable[str | Path]
THRESHOLDS = (*SEVERITIES, "never")


@dataclass(frozen=True)
class Options:
    """The options of `semroles validate`, which docs/reference/validation.md describes."""

    rules: Iterable[str] = ()
    ignore: Iterable[str] = ()
    shapes: Paths = ()
    fail_on: str = "violation"
    baseline: str | Path | None = None
    update_baseline: bool = False
    engine: str = "fast"
    reason: bool = False
    allow_empty: bool = False
    no_hub: bool = False
    languages: Mapping[str, str] | None = None
    schemes: Mapping[str, str] | None = None
    prefixes: Mapping[str, str] | None = None


def validate(hub: Graph | None, paths: Sequence[Path], options: Options) -> Report:
    """Validate these files, folders or archives against the hub; without any, the hub itself."""
    _check_options(options)
    shapes, selected = _shapes(options.shapes), as_list(options.rules)
    rules = _chosen(shapes, selected, options.ignore)
    if not rules and not options.reason:
        raise SemrolesError("--ignore leaves no rule, so nothing would be checked")
    checker = Checker(shapes, rules, options.engine, options.reason)
    baseline = None
    if options.baseline:
        baseline = Baseline(Path(options.baseline), options.update_baseline)

    if paths:
        outcome = _check_files(hub, paths, checker, options)
    elif hub:
        outcome = Outcome(whole_hub.check(hub, checker, use_cache=not selected))
    else:
        raise SemrolesError("--no-hub needs a path to validate")
    outcome.findings.sort(key=order)

    checked = [info for info in checker.infos() if info["id"] not in outcome.skipped_rules]
    new, fixed = outcome.findings, 0
    if baseline:
        new, fixed = baseline.compare(outcome.findings, paths, {info["id"] for info in checked})
    counts = by_severity(new)
    return Report(
        findings=new,
        rules=by_rule(new, checked),
        counts=counts,
        failed=_fails(counts, options.fail_on),
        files=outcome.files,
        inputs=[Path(path).as_posix() for path in (*as_list(options.shapes), *paths)],
        passed_over=outcome.passed_over,
        skipped_rules=outcome.skipped_rules,
        ignored_rules=[id for id, rule in shapes.rules.items() if rule not in rules],
        rules_run=[info["id"] for info in checked],
        unchecked=outcome.unchecked,
        known=len(outcome.findings) - len(new),
        fixed=fixed,
    )


def findings(
    hub: Graph, rule: str, source: str, severity: str, limit: int, offset: int
) -> FindingsPage:
    """A page of the hub's own findings. The first call for a build validates all of it."""
    infos = catalogue()
    rules = matching([info["id"] for info in infos], [rule or "*"])
    if source:
        _one_of("the source", source, list(hub.sources))
    if severity:
        _one_of("the severity", severity, SEVERITIES)

    def of_rule(some: list[Finding]) -> list[Finding]:
        return [finding for finding in some if finding["rule"] in rules]

    def of_source(some: list[Finding]) -> list[Finding]:
        return [finding for finding in some if source in ("", finding["source"])]

    def of_severity(some: list[Finding]) -> list[Finding]:
        return [finding for finding in some if severity in ("", finding["severity"])]

    everything = whole_hub.findings(hub)
    in_any_source = of_rule(of_severity(everything))
    matches = of_source(in_any_source)
    by_source = Counter(finding["source"] for finding in in_any_source)
    return FindingsPage(
        findings=deepcopy(matches[offset : offset + limit]),
        total=len(matches),
        rules=by_rule(of_source(of_severity(everything)), infos),
        sources=dict(sorted(by_source.items())),
        counts=by_severity(of_rule(of_source(everything))),
    )


def catalogue(
    shapes: Paths = (), rules: Iterable[str] = (), ignore: Iterable[str] = ()
) -> list[RuleInfo]:
    """The rules that `validate` would run: the bundled ones, then those in these shapes files."""
    return [rule.info for rule in _chosen(_shapes(shapes), rules, ignore)]


def as_list(values: Paths) -> list[str]:
    """One path or name, or several, as a list."""
    if isinstance(values, str | Path):
        return [str(values)]
    return [str(value) for value in values]


def _check_files(
    hub: Graph | None, paths: Sequence[Path], checker: Checker, options: Options
) -> Outcome:
    from . import files, inputs  # the readers are slow to import, and a hub does not need them

    sources = inputs.sources(paths, hub, options.languages, options.schemes, options.prefixes)
    outcome = files.check(sources, hub, checker, options.allow_empty)
    if outcome.needs_hub and outcome.skipped_rules and not options.no_hub:
        raise HubError(
            f"these files name what only a hub can check, and there is none in {places.hub()}. "
            "Run `semroles build` to get one, or name yours with --hub. "
            "To check everything else without one, pass --no-hub."
        )
    return outcome


def _check_options(options: Options) -> None:
    _one_of("the engine", options.engine, ENGINES)
    _one_of("the level to fail on", options.fail_on, THRESHOLDS)
    if options.update_baseline and not options.baseline:
        raise SemrolesError("--update-baseline needs --baseline FILE")


def _fails(counts: Mapping[str, int], fail_on: str) -> bool:
    """Whether any finding is at least as grave as `fail_on`."""
    if fail_on == "never":
        return False
    return any(counts[severity] for severity in SEVERITIES[: THRESHOLDS.index(fail_on) + 1])


def _chosen(shapes: Shapes, rules: Iterable[str], ignore: Iterable[str]) -> list[Rule]:
    known = list(shapes.rules)
    wanted = matching(known, as_list(rules) or ["*"]) - matching(known, as_list(ignore))
    return [rule for id, rule in shapes.rules.items() if id in wanted]


def _shapes(own: Paths) -> Shapes:
    shapes = Shapes(as_list(own))
    if shapes.own:
        from .pyshacl_engine import refuse_malformed

        refuse_malformed(shapes.own)
    return shapes


def _one_of(what: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise SemrolesError(f"{what} is one of {', '.join(choices)}, not {value!r}")
