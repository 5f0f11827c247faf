"""The predicates of one hub, indexed for linking."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ..model import ids
from ..model.families import VERBNET, Family
from ..model.lexicons import BUILT_IN, Lexicons
from .outline import PredicateOutline, RoleOutline


class PredicateIndex:
    def __init__(
        self, predicates: Iterable[PredicateOutline], lexicons: Lexicons = BUILT_IN
    ) -> None:
        self.lexicons = lexicons
        self.predicates = {predicate.id: predicate for predicate in predicates}
        self.children: dict[str, list[str]] = defaultdict(list)
        self._by_prefix: dict[str, list[PredicateOutline]] = defaultdict(list)
        for predicate in self.predicates.values():
            self._by_prefix[ids.prefix(predicate.id)].append(predicate)
            if predicate.parent:
                self.children[predicate.parent].append(predicate.id)
        self.frameworks = set(self._by_prefix)
        """The prefixes of the lexicons that have predicates."""
        self._roles: dict[str, dict[str, RoleOutline]] = {}
        self._members = {one.id: frozenset(one.verbs) for one in self.in_family(VERBNET)}

    def __contains__(self, id: str) -> bool:
        owner = ids.owner(id)
        return owner in self.predicates and (id == owner or id in self.roles(owner))

    def of(self, *prefixes: str) -> Iterator[PredicateOutline]:
        """The predicates of these lexicons."""
        for prefix in prefixes:
            yield from self._by_prefix.get(prefix, ())

    def in_family(self, *families: Family) -> Iterator[PredicateOutline]:
        """The predicates of all lexicons of these families."""
        return self.of(*self.lexicons.members(*families))

    def roles(self, predicate: str) -> dict[str, RoleOutline]:
        """A predicate's roles, by id."""
        if predicate not in self._roles:
            roles = self.predicates[predicate].roles
            self._roles[predicate] = {ids.child(predicate, role.name): role for role in roles}
        return self._roles[predicate]

    def with_roles(self, predicate: str) -> list[str]:
        """The id of a predicate, then those of its roles."""
        return [predicate, *self.roles(predicate)]

    def top(self, id: str) -> str:
        """The class at the top of a VerbNet class's family."""
        while self.predicates[id].parent in self.predicates:
            id = self.predicates[id].parent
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
