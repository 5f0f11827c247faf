"""The predicates of one hub, indexed for linking."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ..model import ids
from .outline import PredicateOutline, RoleOutline


class Lexicon:
    def __init__(self, predicates: Iterable[PredicateOutline]) -> None:
        self.predicates = {p.id: p for p in predicates}
        self.children: dict[str, list[str]] = defaultdict(list)
        self.by_framework: dict[str, list[PredicateOutline]] = defaultdict(list)
        for predicate in self.predicates.values():
            self.by_framework[ids.prefix(predicate.id)].append(predicate)
            if predicate.parent:
                self.children[predicate.parent].append(predicate.id)
        self.frameworks = set(self.by_framework)
        self._roles: dict[str, dict[str, RoleOutline]] = {}
        self._members = {p.id: frozenset(p.verbs) for p in self.by_framework.get("vn", ())}

    def __contains__(self, id: str) -> bool:
        owner = ids.owner(id)
        return owner in self.predicates and (id == owner or id in self.roles(owner))

    def of(self, *frameworks: str) -> Iterator[PredicateOutline]:
        for framework in frameworks:
            yield from self.by_framework.get(framework, ())

    def roles(self, predicate: str) -> dict[str, RoleOutline]:
        """A predicate's roles, by id."""
        if predicate not in self._roles:
            roles = self.predicates[predicate].roles
            self._roles[predicate] = {ids.child(predicate, role.name): role for role in roles}
        return self._roles[predicate]

    def top(self, id: str) -> str:
        """The class at the top of a VerbNet class's family."""
        while (parent := self.predicates[id].parent) in self.predicates:
            id = parent
        return id

    def below(self, id: str) -> Iterator[str]:
        """A class and all its subclasses, each before its own."""
        yield id
        for child in self.children.get(id, ()):
            yield from self.below(child)

    def holder(self, verb_class: str, verbs: Sequence[str]) -> str:
        """The class of that family which lists one of the verbs: itself or one below, if any."""
        for start in (verb_class, self.top(verb_class)):
            for id in self.below(start):
                if not self._members[id].isdisjoint(verbs):
                    return id
        return ""
