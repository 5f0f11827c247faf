"""Validating a hub of format 1, whose links have no `sr:code`.

There, the rule left-class also finds what belongs to unlisted-multiword. Only the note that
release 0.2.0 wrote on the link tells the two apart, and that wording can no longer change.
"""

from dataclasses import replace

import pyoxigraph as ox

from .checker import Checker
from .shapes import Result


def run(checker: Checker, store: ox.Store) -> list[Result]:
    """Return the results that the checker would give if the links had their codes."""
    left_class = checker.shapes.rules["left-class"]
    multiword = checker.shapes.rules["unlisted-multiword"]
    rules = list(checker.rules)
    if multiword in rules and left_class not in rules:
        rules.append(left_class)
    results = []
    for result in replace(checker, rules=rules).run(store):
        if result.rule == left_class.info["id"] and _is_about_multiword(result):
            id, severity = multiword.info["id"], multiword.info["severity"]
            results.append(result._replace(rule=id, severity=severity, shape=multiword.shape))
        else:
            results.append(result)
    wanted = {info["id"] for info in checker.infos()}
    return [result for result in results if result.rule in wanted]


def _is_about_multiword(result: Result) -> bool:
    verb = result.message.partition(" is not a member of ")[0]
    return " " in verb
