"""The steps of a plan, and the SPARQL that makes Oxigraph take them in that order.

Oxigraph sorts the parts of a join by fixed guesses, but leaves `LATERAL` where it stands: the right
side is looked up for each solution on the left. It hashes a join with a subquery, and builds the
table from the side that it guesses to be smaller. A count of nothing is one solution that it
guesses to be none, so the table is built from whatever starts with such a count.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..text import QueryToken, significant
from .names import Names

_LINE = 80


class Method(Enum):
    LOOK_UP = auto()
    """Evaluate the step for each solution so far."""
    SCAN = auto()
    """Hash the solutions so far, and read all of the step's past them."""
    HASH = auto()
    """Hash all of the step's solutions, and read those so far past them."""
    COMPARE = auto()
    """Compare each solution so far with each row of the step, which is VALUES."""
    CLAUSE = auto()
    """The step is a whole clause, such as BIND or MINUS."""


class Step(NamedTuple):
    method: Method
    text: str
    first: str = ""
    """A BIND that the solutions so far need for this step."""


def apart(pattern: str) -> str:
    """A pattern that the engine evaluates by itself, and does not merge with its neighbours."""
    return f"{{ SELECT * {{ {pattern} }} }}"


def written(steps: Sequence[Step], names: Names) -> str:
    """The inside of a group that takes these steps."""

    def smallest() -> str:
        return f"{{ SELECT (COUNT(*) AS {names.new()}) {{ FILTER (false) }} }}"

    joins = [step.method for step in steps if step.method not in (Method.LOOK_UP, Method.CLAUSE)]
    text = smallest() if joins and joins[0] is not Method.HASH else ""
    for method, step, first in steps:
        text = f"{text} {first}".strip()
        if method is Method.SCAN:
            text += f" {apart(step)}"
        elif method is Method.HASH:
            built = apart(step) if "MINUS" in step else step  # which must not see the count
            text = f"{smallest()} LATERAL {{ {built} }} {apart(text)}"
        elif method is Method.LOOK_UP and (text or step.startswith("FILTER")):
            text += f" LATERAL {{ {step} }}"
        else:
            text += f" {step}"
    return text.strip()


def laid_out(query: str) -> str:
    """The same query with a line for each step, for people to read."""
    words = list(significant(query))
    ends = _ends_of_braces(words)
    text, depth = "", 0
    previous_end = 0
    unbroken_until = 0  # the end of a group that is short enough for one line
    for word in words:
        gap = " " if word.start() > previous_end else ""
        if word.start() >= unbroken_until:
            if word[0] == "}":
                depth -= 1
            follows_brace = text.endswith("{") or (text.endswith("}") and word[0] != ")")
            if follows_brace or word[0] in ("}", "LATERAL", "OPTIONAL", "MINUS", "BIND"):
                gap = "\n" + "  " * depth
            if word[0] == "{" and ends[word.start()] - word.start() <= _LINE:
                unbroken_until = ends[word.start()]
            elif word[0] == "{":
                depth += 1
        text += gap + word[0]
        previous_end = word.end()
    return text


def _ends_of_braces(words: list[QueryToken]) -> dict[int, int]:
    """For the offset of each opening brace, the offset just after the brace that closes it."""
    ends, opened = {}, []
    for word in words:
        if word[0] == "{":
            opened.append(word.start())
        elif word[0] == "}":
            ends[opened.pop()] = word.end()
    return ends
