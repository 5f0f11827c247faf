"""SHACL validation of a hub, or of a team's files against one."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import pyoxigraph as ox

from ..errors import SemrolesError
from ..lookup.graph import Graph
from ..sources.catalogue import Source
from ..store import layout
from . import engine as fast
from .answers import SEVERITIES, Finding, FindingsPage, Report, RuleInfo, by_rule, by_severity
from .baseline import Baseline
from .locate import Locator, order
from .remembered import remembered
from .shapes import Result, Rule, Shapes, matching

if TYPE_CHECKING:
    from ..hub import Hub

log = logging.getLogger("semroles")
T = TypeVar("T")

ENGINES = ("fast", "pyshacl")
THRESHOLDS = (*SEVERITIES, "never")


def validate(
    hub: "Hub",
    paths: Iterable[str | Path] = (),
    *,
    rules: Iterable[str] = (),
    ignore: Iterable[str] = (),
    shapes: Iterable[str | Path] = (),
    fail_on: str = "violation",
    baseline: str | Path | None = None,
    update_baseline: bool = False,
    engine: str = "fast",
    reason: bool = False,
    allow_empty: bool = False,
    languages: Mapping[str, str] | None = None,
    schemes: Mapping[str, str] | None = None,
) -> Report:
    """Validate these files, folders or archives against the hub; without any, the hub itself."""
    _one_of("the engine", engine, ENGINES)
    _one_of("the level to fail on", fail_on, THRESHOLDS)
    if update_baseline and not baseline:
        raise SemrolesError("--update-baseline needs --baseline FILE")
    given = [Path(path) for path in _several(paths)]
    all_shapes = Shapes(_several(shapes))
    known_ids = list(all_shapes.rules)
    wanted = matching(known_ids, _several(rules) or ["*"]) - matching(known_ids, _several(ignore))
    chosen = [rule for id, rule in all_shapes.rules.items() if id in wanted]
    report = Report(
        findings=[], rules=[], counts={}, failed=False, files=0,
        passed_over=[], skipped_rules=[], unchecked=[], known=0, fixed=0,
    )  # fmt: skip

    if given:
        from .assemble import assemble
        from .inputs import opened

        graph = hub.graph if hub.endpoint or layout.stamp(hub.path) else None
        with opened(given, languages, schemes) as inputs:
            whole = assemble(inputs, given, graph)
        if not whole.files and not allow_empty:
            raise _nothing_to_read(given, whole.passed_over)
        report["files"], report["passed_over"] = whole.files, whole.passed_over
        report["unchecked"] = sorted(whole.unchecked)
        if whole.alone:
            report["skipped_rules"] = [r.info["id"] for r in chosen if r.info["needs_hub"]]
            chosen = [rule for rule in chosen if not rule.info["needs_hub"]]
        store = whole.store
        locator = Locator(store, all_shapes, {whole.source: Source("")}, whole.rdf)
    else:
        graph = hub.graph
        store, locator = _hub_locator(graph, all_shapes)
    ran = {rule.info["id"] for rule in chosen}
    old = Baseline(Path(baseline), given, ran, update_baseline) if baseline else None

    if graph and not given and engine == "fast" and not _several(rules):
        own = [rule for rule in chosen if not rule.bundled]
        found = [finding for finding in _hub_findings(graph) if finding["rule"] in ran]
        found += locator.findings(_run(engine, store, all_shapes, own))
    else:
        found = locator.findings(_run(engine, store, all_shapes, chosen))
    infos = [rule.info for rule in chosen]
    if reason:
        from . import reasoning

        found += locator.findings(reasoning.run(store))
        infos.append(reasoning.RULE)
    found.sort(key=order)

    if old:
        if update_baseline:
            old.update(found)
        new, report["fixed"] = old.sift(found)
        report["known"], found = len(found) - len(new), new
    report["findings"], report["rules"] = found, by_rule(found, infos)
    report["counts"] = by_severity(found)
    failing = () if fail_on == "never" else SEVERITIES[: THRESHOLDS.index(fail_on) + 1]
    report["failed"] = any(report["counts"][severity] for severity in failing)
    return report


def findings(
    hub: "Hub",
    *,
    rule: str = "",
    source: str = "",
    severity: str = "",
    limit: int = 50,
    offset: int = 0,
) -> FindingsPage:
    """A page of the hub's own findings. The first call for a build validates all of it."""
    graph = hub.graph
    graph.local()
    infos = catalogue()
    if limit < 0 or offset < 0:
        raise SemrolesError("a limit or offset cannot be negative")
    rules = matching([info["id"] for info in infos], [rule or "*"])
    _one_of("the source", source, list(graph.sources), optional=True)
    _one_of("the severity", severity, SEVERITIES, optional=True)
    everything = _hub_findings(graph)

    def matches(rules: set[str] | None, source: str, severity: str) -> list[Finding]:
        return [
            f
            for f in everything
            if (rules is None or f["rule"] in rules)
            and source in ("", f["source"])
            and severity in ("", f["severity"])
        ]

    found = matches(rules, source, severity)
    return FindingsPage(
        findings=found[offset : offset + limit],
        total=len(found),
        rules=by_rule(matches(None, source, severity), infos),
        sources=dict(sorted(Counter(f["source"] for f in matches(rules, "", severity)).items())),
        counts=by_severity(matches(rules, source, "")),
    )


def catalogue(shapes: Iterable[str | Path] = ()) -> list[RuleInfo]:
    """Every rule: the bundled ones, then those in these shapes files."""
    return [rule.info for rule in Shapes(_several(shapes)).rules.values()]


def _run(engine: str, store: ox.Store, shapes: Shapes, rules: Sequence[Rule]) -> list[Result]:
    if engine == "fast" or not rules:
        return fast.run(store, shapes, rules)
    from . import reference

    return reference.run(store, shapes, rules)


def _hub_locator(graph: Graph, shapes: Shapes) -> tuple[ox.Store, Locator]:
    from .assemble import store_of

    sources = (Source(**entry["source"]) for entry in graph.local().manifest["sources"])
    store = store_of(graph)
    return store, Locator(store, shapes, {source.name: source for source in sources})


def _hub_findings(graph: Graph) -> list[Finding]:
    def work() -> list[Finding]:
        if not graph.sample:
            log.info("validating %s triples", f"{graph.local().manifest['triples']:,}")
        shapes = Shapes()
        store, locator = _hub_locator(graph, shapes)
        return locator.findings(fast.run(store, shapes, list(shapes.rules.values())))

    return remembered(graph, work)


def _several(values: Iterable[T]) -> list[T]:
    return [values] if isinstance(values, str | Path) else list(values)  # type: ignore[list-item]


def _one_of(what: str, value: str, choices: Sequence[str], optional: bool = False) -> None:
    if value not in choices and (value or not optional):
        raise SemrolesError(f"{what} is one of {', '.join(choices)}, not {value!r}")


def _nothing_to_read(
    paths: Sequence[Path], passed_over: Sequence[Mapping[str, object]]
) -> SemrolesError:
    from ..readers import FORMATS

    files = "".join(f"\n  {each['file']}: {each['reason']}" for each in passed_over[:10])
    known = "".join(f"\n  {title}" for title in (*(format.title for format in FORMATS), "RDF"))
    where = ", ".join(map(str, paths[:10]))
    return SemrolesError(f"nothing to read in {where}{files}\nThese formats are known:{known}")
