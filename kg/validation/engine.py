"""The default engine: shapes translated to SPARQL, and run on the store."""

import logging
import os
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial

import pyoxigraph as ox

from ..model import ids
from .shapes import Result, Rule, Shapes, Term, node, severity, sparql_message
from .translate import Check, Translator, UnsupportedError

log = logging.getLogger("semroles")
_SUBCLASS_OF = node("rdfs:subClassOf")


def run(
    store: ox.Store, shapes: Shapes, rules: Sequence[Rule], rewritten: Collection[Term] = ()
) -> tuple[list[Result], list[Rule]]:
    """Return the results of the rules that can be translated, and the rules that cannot."""
    translator = Translator(shapes, cache(partial(_with_subclasses, store)), rewritten)
    checks: list[Check] = []
    untranslated = []
    for rule in rules:
        try:
            checks += _translate(translator, rule)
        except UnsupportedError as error:
            log.info("%s goes to pySHACL, which is slower, because of %s", rule.info["id"], error)
            untranslated.append(rule)

    results = []
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        for of_one_check in pool.map(partial(_results, store, shapes), checks):
            results += of_one_check
    finally:
        pool.shutdown(cancel_futures=True)
    return results, untranslated


def prepared(
    ontology: ox.Store, shapes: Shapes, rules: Sequence[Rule]
) -> Callable[[ox.Store], list[Result]]:
    """Translate bundled rules once, and return a function that runs them on a small store."""
    translator = Translator(shapes, partial(_with_subclasses, ontology))
    checks = [check for rule in rules for check in translator.checks(rule)]

    def run_checks(store: ox.Store) -> list[Result]:
        results = []
        for check in checks:
            results += _results(store, shapes, check)
        return results

    return run_checks


def _with_subclasses(store: ox.Store, top: Term) -> list[Term]:
    classes = {top: None}
    unvisited = [top]
    while unvisited:
        for quad in store.quads_for_pattern(None, _SUBCLASS_OF, unvisited.pop(), ox.DefaultGraph()):
            if quad.subject not in classes:
                classes[quad.subject] = None
                unvisited.append(quad.subject)
    return list(classes)


def _translate(translator: Translator, rule: Rule) -> list[Check]:
    """A rule's checks. Those of a team's own rule are first tried on an empty store."""
    try:
        checks = translator.checks(rule)
        if not rule.bundled:
            for check in checks:
                ox.Store().query(check.query, custom_functions=check.functions)
    except SyntaxError:
        raise UnsupportedError("its query") from None
    return checks


def _results(store: ox.Store, shapes: Shapes, check: Check) -> list[Result]:
    solutions = store.query(check.query, custom_functions=check.functions)
    assert isinstance(solutions, ox.QuerySolutions)
    names = [variable.value for variable in solutions.variables]
    grade = severity(shapes.value(check.shape, "sh:severity"))
    component = ids.expand(f"sh:{check.component}ConstraintComponent")
    focus_is_value = not shapes.value(check.shape, "sh:path") and check.component != "HasValue"
    results = []
    for solution in solutions:
        values = dict(zip(names, solution, strict=True))
        if focus_is_value and values.get("value") is None:
            values["value"] = values["this"]
        result = Result(
            rule=check.rule,
            severity=grade,
            focus=values["this"],
            value=values.get("value"),
            shape=check.shape,
            component=component,
            message=sparql_message(check.message, values),
            path=values.get("path"),
        )
        results.append(result)
    return results
