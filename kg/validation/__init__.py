"""SHACL validation of a hub, or of a team's files against one.

`whole_hub` and `files` each supply a graph. An engine runs the `shapes` on it, and `locate` turns
the results into findings. `since` does that for two versions of the files that a change touches.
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
from .shapes import Shapes, matching
from .since.rules import RULES

__all__ = [
    "ENGINES",
    "THRESHOLDS",
    "Options",
    "Paths",
    "as_list",
    "catalogue",
    "findings",
    "sources_needed",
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
    since: str | None = None
    pre_commit: bool = False
    languages: Mapping[str, str] | None = None
    schemes: Mapping[str, str] | None = None
    prefixes: Mapping[str, str] | None = None

    @property
    def is_about_change(self) -> bool:
        return self.since is not None or self.pre_commit


def validate(hub: Graph | None, paths: Sequence[Path], options: Options) -> Report:
    """Validate these files, folders or archives against the hub; without any, the hub itself."""
    _check_options(options)
    shapes = _shapes(options.shapes)
    offered = _offered(shapes, options.is_about_change)
    chosen = _chosen(shapes, options.rules, options.ignore).intersection(offered)
    if not chosen and not options.reason:
        raise SemrolesError("--ignore leaves no rule, so nothing would be checked")
    rules = [rule for id, rule in shapes.rules.items() if id in chosen]
    checker = Checker(shapes, rules, options.engine, options.reason)
    baseline = None
    if options.baseline:
        baseline = Baseline(Path(options.baseline), options.update_baseline)

    if paths or options.is_about_change:
        outcome = _check_files(hub, paths, checker, options)
    elif hub:
        outcome = Outcome(whole_hub.check(hub, checker, use_cache=not as_list(options.rules)))
    else:
        raise SemrolesError("--no-hub needs a path to validate")
    infos = checker.infos() + [info for info in RULES.values() if info["id"] in chosen]
    checked = [info for info in infos if info["id"] not in outcome.skipped_rules]
    rules_run = [info["id"] for info in checked]
    findings = sorted((each for each in outcome.findings if each["rule"] in rules_run), key=order)

    new, fixed = findings, outcome.fixed
    if baseline and outcome.change:
        new = baseline.unknown(findings, outcome.old)
    elif baseline:
        new, fixed = baseline.compare(findings, paths, rules_run)
    counts = by_severity(new)
    return Report(
        findings=new,
        rules=by_rule(new, checked),
        counts=counts,
        failed=_fails(counts, options.fail_on),
        files=outcome.files,
        inputs=[Path(path).as_posix() for path in as_list(options.shapes) + as_list(paths)],
        passed_over=outcome.passed_over,
        skipped_rules=outcome.skipped_rules,
        ignored_rules=[id for id in offered if id not in chosen],
        rules_run=rules_run,
        unchecked=outcome.unchecked,
        known=len(findings) - len(new),
        fixed=fixed,
        change=outcome.change,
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
    shapes: Paths = (), rules: Iterable[str] = (), ignore: Iterable[str] = (), since: bool = False
) -> list[RuleInfo]:
    """The rules that `validate` would run: the bundled ones, then those in these shapes files."""
    all_shapes = _shapes(shapes)
    chosen = _chosen(all_shapes, rules, ignore)
    return [info for id, info in _offered(all_shapes, since).items() if id in chosen]


def sources_needed(paths: Sequence[Path], options: Options) -> list[str]:
    """The catalogue's sources that a hub must have to check these files and changes to them."""
    from . import inputs, list_sources

    hints = inputs.Hints(options.languages, options.schemes, options.prefixes)
    return list_sources.needed_for(inputs.sources(paths, None, hints))


def as_list(values: Paths) -> list[str]:
    """One path or name, or several, as a list."""
    if isinstance(values, str | Path):
        return [str(values)]
    return [str(value) for value in values]


def _check_files(
    hub: Graph | None, paths: Sequence[Path], checker: Checker, options: Options
) -> Outcome:
    from . import files, inputs  # the readers are slow to import, and a hub does not need them

    hints = inputs.Hints(options.languages, options.schemes, options.prefixes)
    if options.is_about_change:
        from .since import comparison

        question = comparison.ChangeInQuestion(
            paths, options.since or "", options.pre_commit, hints
        )
        outcome = comparison.check(question, hub, checker)
    else:
        outcome = files.check(inputs.sources(paths, hub, hints), hub, checker, options.allow_empty)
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
    if options.update_baseline and options.is_about_change:
        raise SemrolesError("--update-baseline needs all findings, so it cannot go with --since")
    if options.since == "":
        raise SemrolesError("--since needs a revision, such as main or HEAD")


def _fails(counts: Mapping[str, int], fail_on: str) -> bool:
    """Whether any finding is at least as grave as `fail_on`."""
    if fail_on == "never":
        return False
    grave_enough = SEVERITIES[: THRESHOLDS.index(fail_on) + 1]
    return any(counts[severity] for severity in grave_enough)


def _offered(shapes: Shapes, since: bool) -> dict[str, RuleInfo]:
    """The rules that there are, by id. Some compare two versions."""
    infos = [rule.info for rule in shapes.rules.values()]
    if since:
        infos += RULES.values()
    return {info["id"]: info for info in infos}


def _chosen(shapes: Shapes, rules: Iterable[str], ignore: Iterable[str]) -> set[str]:
    known = list(_offered(shapes, since=True))
    return matching(known, as_list(rules) or ["*"]) - matching(known, as_list(ignore))


def _shapes(team_paths: Paths) -> Shapes:
    shapes = Shapes(as_list(team_paths))
    if shapes.team_triples:
        from .pyshacl_engine import refuse_malformed

        refuse_malformed(shapes.team_triples)
    return shapes


def _one_of(what: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise SemrolesError(f"{what} is one of {', '.join(choices)}, not {value!r}")
