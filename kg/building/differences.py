"""Where two results of linking differ in any detail. `changes` has what a user sees of that."""

from collections.abc import Iterable, Iterator, Sequence

from ..linking import Linked
from ..linking.mappings import Claim, Mapping, Mappings
from ..linking.outline import Statement


def mappings(before: Mappings, after: Mappings) -> Iterator[Mapping]:
    """Each mapping that differs, in its old and in its new form, as far as it has them."""
    for old in before.all():
        new = after.between(old.a, old.b)
        if not new:
            yield old
        elif _state(old) != _state(new):
            yield old
            yield new
    yield from (new for new in after.all() if not before.between(new.a, new.b))


def _state(mapping: Mapping) -> tuple[object, ...]:
    """All that a mapping holds, in a form that two runs can compare."""
    return (
        mapping.a,
        mapping.status,
        mapping.steps,
        mapping.weak,
        mapping.model_labelled,
        mapping.misfit,
        mapping.preferred,
        mapping.disputed,
        mapping.suspect,
        mapping.suspicion,
        mapping.sources,
        mapping.rule,
        mapping.via,
        mapping.when,
        _statements(mapping.against),
        _statements(mapping.evidence),
        _statements(mapping.conditions),
    )


def _statements(claims: Iterable[Claim]) -> Sequence[Statement]:
    return [claim.statement for claim in claims] if claims else ()


def ids_with_other_facts(before: Linked, after: Linked) -> Iterator[str]:
    """The ids whose order of answers, gaps or links differ."""
    pairs = before.mappings.best ^ after.mappings.best
    pairs.update(pair for pair, _ in before.mappings.ranks.items() ^ after.mappings.ranks.items())
    for id, other in pairs:
        yield other if after.mappings.is_keyed(id) else id
    yield from (id for id, _ in set(before.gaps) ^ set(after.gaps))
    yield from (subject for subject, _ in _outcomes(before) ^ _outcomes(after))


def _outcomes(linked: Linked) -> set[tuple[str, object]]:
    """Each claim's subject, with which statement it is and what became of that."""
    outcomes: set[tuple[str, object]] = set()
    for claim in linked.claims:
        statement = claim.statement
        which = statement.source, statement.file, statement.line, str(statement.details)
        outcome = claim.ends, claim.rules, claim.outcome, claim.note, claim.unlisted
        outcomes.add((claim.subject, (which, outcome)))
    return outcomes
