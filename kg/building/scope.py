"""The part of a hub that bears on one source's statements, so that linking can skip the rest."""

from collections.abc import Iterable, Sequence

from ..linking.drift import Resolver
from ..linking.index import PredicateIndex
from ..linking.outline import PredicateOutline, Statement
from ..model import ids
from ..model.families import FRAMENET, PROPBANK, VERBNET
from ..model.lexicons import Lexicons


def has_rivals(statements: Iterable[Statement], lexicons: Lexicons) -> bool:
    """Whether the outcome of one of these statements can depend on other sources' statements.

    Several sources link rolesets and verb classes, and a correction overrides any of them.
    """
    return any(
        statement.status != "stated" or lexicons.family(statement.subject) in (PROPBANK, VERBNET)
        for statement in statements
    )


def prefixes_needed(statements: Sequence[Statement], lexicons: Lexicons) -> set[str]:
    """The lexicons that these statements, or their rivals, can name."""
    prefixes = {ids.prefix(id) for id in ends_of(statements)}
    if has_rivals(statements, lexicons):
        prefixes.update(lexicons.members(PROPBANK, VERBNET, FRAMENET))
    return prefixes


def predicates_needed(
    predicates: Iterable[PredicateOutline], statements: Sequence[Statement], lexicons: Lexicons
) -> list[PredicateOutline]:
    """Leave out the rolesets that no statement names, since linking would visit each of them.

    A name counts in every lexicon, since a link may mean that of its own language. A lexicon's
    first roleset always stays, to show that the lexicon is there.
    """
    names = {id.partition(":")[2] for id in ends_of(statements)}
    with_rolesets = set(lexicons.members(PROPBANK))
    present = set()
    needed = []
    for predicate in predicates:
        prefix, _, name = predicate.id.partition(":")
        if name in names or prefix not in with_rolesets or prefix not in present:
            needed.append(predicate)
            present.add(prefix)
    return needed


def rivals(
    of_source: Sequence[Statement], others: Sequence[Statement], index: PredicateIndex
) -> list[Statement]:
    """Those of `others` that share a roleset or a class family with `of_source`."""
    resolver = Resolver(index, "")

    def verb_classes(statements: Iterable[Statement]) -> list[str]:
        return [id for id in ends_of(statements) if index.lexicons.family(id) is VERBNET]

    def top_classes(written: str) -> set[str]:
        return {index.top(successor.id) for successor in resolver.successors(written)}

    subjects = {statement.subject for statement in of_source}
    subjects.update(statement.target for statement in of_source if statement.status != "stated")
    same_subjects = [statement for statement in others if statement.subject in subjects]
    tops: set[str] = set()
    for verb_class in verb_classes([*of_source, *same_subjects]):
        tops |= top_classes(verb_class)
    if tops:
        related = {id for id in verb_classes(others) if not tops.isdisjoint(top_classes(id))}
        subjects |= related
        # A row of SemLink's table holds wherever any roleset of the class has the frame.
        subjects.update(statement.subject for statement in others if statement.target in related)
    return [other for other in others if other.subject in subjects and other.says != "synset"]


def ends_of(statements: Iterable[Statement]) -> set[str]:
    """The predicates that statements name, as written."""
    return {end for statement in statements for end in (statement.subject, statement.target)}
