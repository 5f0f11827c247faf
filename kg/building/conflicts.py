"""Annotations and links that cannot both be right, in whichever format they came.

Shapes could find these too, but only by joining every pair of arguments, mentions or links.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..model import ids
from ..model.corpus import Argument, Document, Extent, Instance, Mention, Sentence
from ..model.families import FRAMENET, VERBNET
from ..model.lexicons import Lexicons
from ..model.records import Link, Problem, Span
from ..model.spans import within

_MAY_OVERLAP = frozenset(("incorporated", "layerRank"))


def in_document(id: str, document: Document) -> Iterator[Problem]:
    """Report the words that have two roles, the mentions that cross, and entities of two types."""
    for instance in document.instances:
        if len(instance.arguments) > 1:
            yield from _shared_words(id, document, instance)
    by_sentence = defaultdict(list)
    for entity in document.entities:
        first_type = None
        for mention in entity.mentions:
            by_sentence[mention.extent.sentence].append(mention)
            referent_type = mention.details.get("referentType")
            first_type = first_type or referent_type
            if referent_type and referent_type != first_type:
                message = (
                    f"{entity.name} is of the type {referent_type} here, and {first_type} before"
                )
                yield Problem("odd-value", message, mention.line, id)
    for mentions in by_sentence.values():
        if len(mentions) > 1:
            yield from _crossing(id, document, mentions)


def _shared_words(id: str, document: Document, instance: Instance) -> Iterator[Problem]:
    """Report the words that fill two roles of one instance.

    A graph's node may fill two, as may an incorporated word or FrameNet's second layer.
    """
    pieces = []
    for number, argument in enumerate(instance.arguments):
        extent = argument.extent
        if extent and not extent.concept and _MAY_OVERLAP.isdisjoint(argument.details):
            pieces += [(start, end, number) for start, end in extent.spans if start < end]
    reach, holder = 0, 0  # the furthest end so far, and the number of the argument that has it
    for start, end, number in sorted(pieces):
        if start < reach:
            one, other = instance.arguments[holder], instance.arguments[number]
            shared = (start, min(end, reach))
            if _are_in_conflict(document, one, other, shared):
                words = document.words(instance.extent._replace(spans=(shared,)))
                predicate = document.words(instance.extent)
                message = f"“{words}” is both {one.label} and {other.label} of “{predicate}”"
                yield Problem("overlapping-arguments", message, other.line, id)
        if end > reach:
            reach, holder = end, number


def _are_in_conflict(document: Document, one: Argument, other: Argument, shared: Span) -> bool:
    assert one.extent
    assert other.extent
    if one.label == other.label or one.extent.sentence != other.extent.sentence:
        return False
    # SALSA has no second layer, so there an element may lie within another: "his" in "his hand".
    our_spans, their_spans = one.extent.spans, other.extent.spans
    is_nested = within(our_spans, their_spans) != within(their_spans, our_spans)
    if document.scheme == FRAMENET.reference and is_nested:
        return False
    return not _is_contraction(document.sentences[one.extent.sentence], shared)


def _crossing(id: str, document: Document, mentions: Sequence[Mention]) -> Iterator[Problem]:
    """Report the mentions of one sentence that share words while neither holds the other."""
    unfinished: list[Mention] = []
    for mention in sorted(mentions, key=_outermost_first):
        while unfinished and unfinished[-1].extent.end <= mention.extent.start:
            unfinished.pop()
        if unfinished and unfinished[-1].extent.end < mention.extent.end:
            earlier = unfinished[-1]
            if _share_a_word(document, earlier.extent, mention.extent):
                first, second = document.words(earlier.extent), document.words(mention.extent)
                message = f"the mentions “{first}” and “{second}” cross"
                yield Problem("crossing-mentions", message, mention.line, id)
        unfinished.append(mention)


def _outermost_first(mention: Mention) -> tuple[int, int]:
    return mention.extent.start, -mention.extent.end


def _share_a_word(document: Document, one: Extent, other: Extent) -> bool:
    sentence = document.sentences[one.sentence]
    for start, end in one.spans:
        for other_start, other_end in other.spans:
            shared_start, shared_end = max(start, other_start), min(end, other_end)
            if shared_start >= shared_end:
                continue
            if not _is_contraction(sentence, (shared_start, shared_end)):
                return True
    return False


def _is_contraction(sentence: Sentence, span: Span) -> bool:
    """Whether several words have this span, as a and el both have that of al."""
    return sum((token.start, token.end) == span for token in sentence.tokens) > 1


class VerbNetRoles:
    """The VerbNet role that each argument or element has been given in each class, in one file."""

    def __init__(self, lexicons: Lexicons) -> None:
        self._prefixes = tuple(f"{prefix}:" for prefix in lexicons.members(VERBNET))
        self._roles: dict[tuple[str, ...], str] = {}

    def clear(self) -> None:
        self._roles.clear()

    def add(self, link: Link) -> Problem | None:
        """Return a problem if a link gives a second one. Theme and Co-Theme count as one."""
        if link.says != "corresponds" or link.status != "stated":
            return None
        if link.target_role and link.target.startswith(self._prefixes):
            verb_class, role = link.target, link.target_role
            predicate, argument = link.subject, link.subject_role
        elif link.subject_role and link.subject.startswith(self._prefixes):
            verb_class, role = link.subject, link.subject_role
            predicate, argument = link.target, link.target_role
        else:
            return None
        first = self._roles.setdefault((predicate, argument, verb_class, link.release), role)
        if first == role or _base(first) == _base(role):
            return None
        id = ids.child(predicate, argument)
        message = f"{id} is linked to both {first} and {role} of {verb_class}"
        return Problem("two-verbnet-roles", message, link.line, id)


def _base(role: str) -> str:
    return role.lower().replace("_", "-").removeprefix("co-")
