"""SHACL validation of a hub, or of a team's files against one."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import pyoxigraph as ox

from ..errors import SemrolesError
from ..store import layout
from . import built
from . import engine as fast
from .answers import SEVERITIES, Finding, FindingsPage, Report, RuleInfo, by_rule, by_severity
from .baseline import Baseline
from .locate import order
from .shapes import Result, Rule, Shapes, matching

if TYPE_CHECKING:
    from ..hub import Hub

Paths: TypeAlias = str | Path | Iterable[str | Path]

ENGINES = ("fast", "pyshacl")
THRESHOLDS = (*SEVERITIES, "never")


def validate(
    hub: "Hub",
    paths: Paths,
    *,
    rules: Iterable[str],
    ignore: Iterable[str],
    shapes: Paths,
    fail_on: str,
    baseline: str | Path | None,
    update_baseline: bool,
    engine: str,
    reason: bool,
    allow_empty: bool,
    languages: Mapping[str, str] | None,
    schemes: Mapping[str, str] | None,
) -> Report:
    """Validate these files, folders or archives against the hub; without any, the hub itself."""
    _refuse_remote(hub)
    _one_of("the engine", engine, ENGINES)
    _one_of("the level to fail on", fail_on, THRESHOLDS)
    if update_baseline and not baseline:
        raise SemrolesError("--update-baseline needs --baseline FILE")
    given, selected, book = [*map(Path, _several(paths))], _several(rules), _shapes(shapes)
    chosen = _chosen(book, selected, ignore)
    if not chosen and not reason:
        raise SemrolesError("--ignore leaves no rule, so nothing would be checked")
    old = Baseline(Path(baseline), update_baseline) if baseline else None

    if given:
        from .assemble import assemble

        graph = hub.graph if layout.stamp(hub.path) else None
        whole = bool(book.own) or reason or engine != "fast"
        with assemble(given, graph, languages, schemes, allow_empty, whole) as ours:
            skipped = [rule for rule in chosen if ours.alone and rule.info["needs_hub"]]
            chosen = [rule for rule in chosen if rule not in skipped]
            found = ours.findings(book, partial(_check, book, chosen, engine, reason))
    else:
        ours, skipped, found, to_run = None, [], [], chosen
        graph = hub.graph
        if engine == "fast" and not selected:
            wanted = {rule.info["id"] for rule in chosen}
            found = deepcopy([f for f in built.findings(graph) if f["rule"] in wanted])
            to_run = [rule for rule in chosen if not rule.bundled]
        results = _check(book, to_run, engine, reason, built.store(graph))
        found += built.locator(graph, book).findings(results)
    found.sort(key=order)

    infos = [rule.info for rule in chosen]
    if reason:
        from .reasoning import RULE

        infos.append(RULE)
    new, fixed = old.sift(found, given, {info["id"] for info in infos}) if old else (found, 0)
    counts = by_severity(new)
    failing = () if fail_on == "never" else SEVERITIES[: THRESHOLDS.index(fail_on) + 1]
    return Report(
        findings=new,
        rules=by_rule(new, infos),
        counts=counts,
        failed=any(counts[severity] for severity in failing),
        files=ours.files if ours else 0,
        passed_over=ours.passed_over if ours else [],
        skipped_rules=[rule.info["id"] for rule in skipped],
        unchecked=sorted(ours.unchecked) if ours else [],
        known=len(found) - len(new),
        fixed=fixed,
    )


def findings(
    hub: "Hub", rule: str, source: str, severity: str, limit: int, offset: int
) -> FindingsPage:
    """A page of the hub's own findings. The first call for a build validates all of it."""
    _refuse_remote(hub)
    graph, infos = hub.graph, catalogue()
    rules = matching([info["id"] for info in infos], [rule or "*"])
    if source:
        _one_of("the source", source, list(graph.sources))
    if severity:
        _one_of("the severity", severity, SEVERITIES)

    def matches(rules: set[str] | None, source: str, severity: str) -> list[Finding]:
        return [
            f
            for f in built.findings(graph)
            if (rules is None or f["rule"] in rules)
            and source in ("", f["source"])
            and severity in ("", f["severity"])
        ]

    found = matches(rules, source, severity)
    return FindingsPage(
        findings=deepcopy(found[offset : offset + limit]),
        total=len(found),
        rules=by_rule(matches(None, source, severity), infos),
        sources=dict(sorted(Counter(f["source"] for f in matches(rules, "", severity)).items())),
        counts=by_severity(matches(rules, source, "")),
    )


def catalogue(
    shapes: Paths = (), rules: Iterable[str] = (), ignore: Iterable[str] = ()
) -> list[RuleInfo]:
    """The rules that `validate` would run: the bundled ones, then those in these shapes files."""
    return [rule.info for rule in _chosen(_shapes(shapes), rules, ignore)]


def _chosen(shapes: Shapes, rules: Iterable[str], ignore: Iterable[str]) -> list[Rule]:
    known = [*shapes.rules]
    wanted = matching(known, _several(rules) or ["*"]) - matching(known, _several(ignore))
    return [rule for id, rule in shapes.rules.items() if id in wanted]


def _check(
    shapes: Shapes, rules: Sequence[Rule], engine: str, reason: bool, store: ox.Store
) -> list[Result]:
    """owlready2 and pySHACL are slow to import."""
    results = []
    if reason:
        from . import reasoning

        results = reasoning.run(store)
    if engine == "fast":
        return results + fast.run(store, shapes, rules)
    from . import reference

    return results + reference.run(store, shapes, rules)


def _refuse_remote(hub: "Hub") -> None:
    if hub.endpoint:
        raise SemrolesError("validation needs a hub on this machine, not --endpoint")


def _shapes(own: Paths) -> Shapes:
    shapes = Shapes(_several(own))
    if shapes.own:
        from .reference import refuse_malformed

        refuse_malformed(shapes.own)
    return shapes


def _several(values: Paths) -> list[str]:
    return [str(values)] if isinstance(values, str | Path) else [*map(str, values)]


def _one_of(what: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise SemrolesError(f"{what} is one of {', '.join(choices)}, not {value!r}")
