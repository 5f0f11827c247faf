"""The predicates of one hub, indexed for linking."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from copy import copy

from ..model import ids
from ..model.families import VERBNET, Family
from ..model.lexicons import BUILT_IN, Lexicons
from .outline import PredicateOutline, RoleOutline


class PredicateIndex:
    """Predicates by id, by lexicon and by parent. `id in index` holds for their roles too."""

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
        self._linked = self._by_prefix
        self._explained: Container[str] = self.predicates
        self._roles: dict[str, dict[str, RoleOutline]] = {}
        self._members = {one.id: frozenset(one.verbs) for one in self.in_family(VERBNET)}

    def __contains__(self, id: str) -> bool:
        owner = ids.owner(id)
        return owner in self.predicates and (id == owner or id in self.roles(owner))

    def narrowed(self, linked: Iterable[str], explained: Container[str]) -> "PredicateIndex":
        """The same index, but linking visits only these predicates, and explains fewer still."""
        narrow = copy(self)
        narrow._linked, narrow._explained = defaultdict(list), explained
        for id in linked:
            narrow._linked[ids.prefix(id)].append(self.predicates[id])
        return narrow

    def of(self, *prefixes: str) -> Iterator[PredicateOutline]:
        """The predicates of these lexicons that are being linked."""
        for prefix in prefixes:
            yield from self._linked.get(prefix, ())

    def all_of(self, *prefixes: str) -> Iterator[PredicateOutline]:
        """All predicates of these lexicons: what a statement may name."""
        for prefix in prefixes:
            yield from self._by_prefix.get(prefix, ())

    def linked(self) -> Iterator[PredicateOutline]:
        return self.of(*self._linked)

    def explained(self) -> Iterator[PredicateOutline]:
        """The predicates whose gaps are wanted."""
        return (predicate for predicate in self.linked() if predicate.id in self._explained)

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
