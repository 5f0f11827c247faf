"""The fixed guesses by which Oxigraph orders a join, in its own arithmetic."""

from math import prod

from .triples import Triple, Values, is_variable

_MATCHES = {
    (True, True, True): 1,
    (True, False, True): 2,
    (True, True, False): 10,
    (True, False, False): 100,
    (False, True, True): 1000,
    (False, False, True): 10_000,
    (False, True, False): 1_000_000,
    (False, False, False): 1_000_000_000,
}
"""The matches that Oxigraph expects, by whether subject, verb and object are bound."""
_LARGEST = 2**64


def matches(part: Triple | Values, bound: set[str]) -> int:
    """How many matches the engine expects of a part, once these variables are bound."""
    if isinstance(part, Values):
        return len(part.rows)
    has_subject, has_verb, has_object = (
        term in bound or not is_variable(term) for term in part.terms
    )
    guess = _MATCHES[has_subject, has_verb, has_object]
    if part.verb in ("a", "rdf:type"):
        guess += 1
    if part.verb.endswith(("*", "+")) and not (has_subject and has_object):
        guess *= 1000
    return guess


def looks_up_optional(parts: list[Triple | Values], bound: set[str], solutions: int) -> bool:
    """Whether the engine looks an OPTIONAL up for each solution, or else reads all its matches.

    With several patterns, the engine's numbers soon reach their upper bound.
    """
    keys = bound.intersection(variable for part in parts for variable in part.variables)
    looking_up = min(solutions * prod(matches(part, bound) for part in parts), _LARGEST)
    hashing = min(solutions * prod(matches(part, set()) for part in parts), _LARGEST)
    return bool(looking_up <= hashing // 1000 ** len(keys) * 100)
