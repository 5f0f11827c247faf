"""The default engine: translated shapes, run on the store. The others go to pySHACL."""

import logging
import os
import re
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pyoxigraph as ox

from .. import queries
from ..model import ids
from ..model.ids import Ref
from ..store.embedded import Embedded
from .shapes import Result, Rule, Shapes, Term, node, severity
from .translate import Check, Translator, UnsupportedError

log = logging.getLogger("semroles")
_VARIABLE = re.compile(r"\{[?$](\w+)\}")


def run(store: ox.Store, shapes: Shapes, rules: Sequence[Rule]) -> list[Result]:
    @cache
    def subclasses(of: Term) -> list[Term]:
        rows = queries.run(Embedded(store), "validation/subclasses", of=Ref(of.value))
        return list(dict.fromkeys([of, *(node(id) for (id,) in rows if isinstance(id, Ref))]))

    translator = Translator(shapes, subclasses)
    jobs: list[tuple[Rule, Check]] = []
    others = []
    for rule in rules:
        try:
            checks = translator.checks(rule)
            for check in () if rule.bundled else checks:
                ox.Store().query(check.query)
            jobs += [(rule, check) for check in checks]
        except (UnsupportedError, SyntaxError) as error:
            what = error if isinstance(error, UnsupportedError) else "its query"
            log.info("%s goes to pySHACL, which is slower, because of %s", rule.info["id"], what)
            others.append(rule)

    def results(job: tuple[Rule, Check]) -> list[Result]:
        return _results(store, shapes, *job)

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        found = [result for some in pool.map(results, jobs) for result in some]
    finally:
        pool.shutdown(cancel_futures=True)
    if others:
        from . import reference

        found += reference.run(store, shapes, others)
    return found


def fill(message: str, values: Mapping[str, Term]) -> str:
    """A message with each {?name} replaced."""

    def replace(match: re.Match[str]) -> str:
        term = values.get(match[1])
        return match[0] if term is None else str(term.value)

    return _VARIABLE.sub(replace, message)


def _results(store: ox.Store, shapes: Shapes, rule: Rule, check: Check) -> list[Result]:
    solutions = store.query(check.query)
    assert isinstance(solutions, ox.QuerySolutions)
    names = [variable.value for variable in solutions.variables]
    grade = severity(shapes.one(check.shape, "sh:severity"))
    component = ids.expand(f"sh:{check.component}ConstraintComponent")
    on_node = not shapes.one(check.shape, "sh:path")
    found = []
    for solution in solutions:
        values = dict(zip(names, solution, strict=True))
        if values.get("value") is None and on_node and check.component != "HasValue":
            values["value"] = values["this"]
        focus, value, message = values["this"], values.get("value"), fill(check.message, values)
        found.append(Result(rule.info["id"], grade, focus, value, check.shape, component, message))
    return found
