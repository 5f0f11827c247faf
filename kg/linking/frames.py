"""VerbNet classes to frames, and rolesets through them, but only for a verb that has that frame."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..model import ids
from ..model.statuses import Status
from .drift import Resolver
from .mappings import Claim, Mappings


class MemberFrames:
    """Which frames each member verb of a class family is linked to, and by which claims."""

    def __init__(self, claims: Iterable[Claim], resolver: Resolver, mappings: Mappings) -> None:
        self._top, self._mappings = resolver.lexicon.top, mappings
        self._links: dict[tuple[str, str], dict[str, list[Claim]]] = {}
        current: dict[tuple[str, str], list[str]] = defaultdict(list)
        for claim in sorted(claims, key=lambda claim: not resolver.is_current(claim.statement)):
            member = self._top(claim.subject), ids.fold(claim.statement.verb)
            is_current = resolver.is_current(claim.statement)
            if not is_current and current[member] and claim.target not in current[member]:
                frames = ", ".join(current[member])
                claim.set_aside("superseded", f"VerbNet links {member[1]} to {frames} instead")
                continue
            mappings.state(claim)
            if not claim.outcome:
                self._links.setdefault(member, {}).setdefault(claim.target, []).append(claim)
                if is_current:
                    current[member].append(claim.target)

    def chain(self, id: str, verb_class: str, verbs: Iterable[str]) -> None:
        """Take a predicate through its class to the frames of these verbs."""
        link = self._mappings.between(id, verb_class)
        status: Status = "derived" if link and link.default else "suggested"
        for verb in verbs:
            for frame, claims in self._links.get((self._top(verb_class), verb), {}).items():
                self._mappings.imply(verb_class, frame, status, claims, "class-family")
                if self._mappings.usable(verb_class, frame):
                    self._mappings.chain(id, verb_class, frame, claims)


def class_verbs(resolver: Resolver, mappings: Mappings, roleset: str, verb_class: str) -> list[str]:
    """A roleset's verbs, and any that its links to the class name."""
    mapping = mappings.between(roleset, verb_class)
    named = [ids.fold(c.statement.verb) for c in mapping.evidence] if mapping else []
    return list(dict.fromkeys(filter(None, [*resolver.lexicon.predicates[roleset].verbs, *named])))


def link_role_table(rows: Sequence[Claim], resolver: Resolver, mappings: Mappings) -> None:
    """SemLink's table names top classes. It holds below them wherever a verb has the frame."""
    lexicon = resolver.lexicon
    wanted: dict[str, set[str]] = defaultdict(set)
    for verb_class in (predicate.id for predicate in lexicon.of("vn")):
        for id in (verb_class, *mappings.defaults(verb_class, "pb:", "nb:")):
            wanted[verb_class].update(mappings.defaults(id, "fn:"))
    for row in rows:
        families = dict.fromkeys(c for c, _ in resolver.candidates(row.statement.subject))
        if row.statement.status == "curated":
            families = {row.subject: None}
        users = [c for top in families for c in lexicon.below(top) if row.target in wanted[c]]
        if not users and row.statement.status == "stated":
            row.predicates_hold = False
            row.set_aside("no-member", f"no verb of {row.subject} is linked to {row.target}")
            continue
        if row.subject in (*users, *map(lexicon.top, users)) or row.statement.status == "curated":
            mappings.state(row)
        if mappings.denial(*row.ends):
            continue
        for verb_class in dict.fromkeys(users):
            copy = resolver.move(row, verb_class)
            if verb_class != row.subject and not copy.outcome:
                mappings.imply(verb_class, row.target, "derived", [row], "class-family")
                mappings.add(*copy.ends, "derived", [row], "class-family")
                if row.outcome == "dangling":  # only a subclass has the role
                    row.subject_role, row.rules = copy.subject_role, copy.rules
                    row.set_aside("", "")


def chain_rolesets(members: MemberFrames, resolver: Resolver, mappings: Mappings) -> None:
    lexicon = resolver.lexicon
    for roleset in lexicon.of("pb", "nb"):
        for verb_class in mappings.of(roleset.id, "vn:"):
            verbs = class_verbs(resolver, mappings, roleset.id, verb_class)
            members.chain(roleset.id, verb_class, verbs)


def chain_arguments(resolver: Resolver, mappings: Mappings) -> None:
    """An argument reaches an element through its VerbNet role, where PropBank states none."""
    lexicon = resolver.lexicon
    for roleset in lexicon.of("pb", "nb"):
        frames = mappings.of(roleset.id, "fn:")
        if not frames:
            continue
        stated = {role: mappings.defaults(role, "fn:") for role in lexicon.roles(roleset.id)}
        taken = {element for elements in stated.values() for element in elements}
        # Where a model has assigned the elements, a suggested chain would only add unscored rivals.
        modelled = {
            ids.owner(element)
            for role in stated
            for element, mapping in mappings.of(role, "fn:").items()
            if not mapping.default
        }
        for role, own in stated.items():
            reached = defaultdict(list)
            for via, first in mappings.of(role, "vn:").items():
                for element, second in mappings.of(via, "fn:").items():
                    if ids.owner(element) in frames:
                        reached[ids.owner(element)].append((via, element, first, second))
            for frame, routes in reached.items():
                rivals = [element for element in own if ids.owner(element) == frame]
                agree = any(element in rivals for _, element, _, _ in routes)
                for via, element, first, second in routes:
                    if frame in modelled and not (first.default and frames[frame].default):
                        continue
                    if not rivals and element not in taken:
                        mappings.chain(role, via, element, suggested=not frames[frame].default)
                    elif not agree and first.default and not mappings.denial(role, element):
                        for rival in rivals:
                            own[rival].contradict(second.evidence[0])
