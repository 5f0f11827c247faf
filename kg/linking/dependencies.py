"""Which entries must be linked so that some of them come out as in a whole hub.

An *entry* is a predicate with all below it: a roleset, a frame, a family of classes, or an AnCora
sense with its frames. `Neighbours` says which entries have mappings between them. `LinkingScope`
knows what each step of linking reads, so a new step that looks beyond its own entry needs a line
there.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ..model import ids
from ..model.families import ANCORA, FRAMENET, PROPBANK, RI, VERBNET, WORDNET, Family
from ..model.lexicons import Lexicons
from . import mappings as linked
from .outline import PredicateOutline


class Entries(dict[str, str]):
    """The entry of any id."""

    def __init__(self, predicates: Mapping[str, PredicateOutline]) -> None:
        self._predicates = predicates

    def __missing__(self, id: str) -> str:
        entry = ids.owner(id)
        while entry in self._predicates and self._predicates[entry].parent in self._predicates:
            entry = self._predicates[entry].parent
        self[id] = entry
        return entry


class Neighbours:
    """The entries that each entry's mappings lead to and come from. One too many does no harm."""

    def __init__(self) -> None:
        self.targets: dict[str, set[str]] = defaultdict(set)
        self.sources: dict[str, set[str]] = defaultdict(set)
        self.unread: set[str] = set()
        """The entries with a frame that no reading gives them. Only those chain through classes."""

    def join(self, source: str, target: str) -> None:
        self.targets[source].add(target)
        self.sources[target].add(source)

    def note(
        self, mappings: Iterable[linked.Mapping], entries: Entries, lexicons: Lexicons
    ) -> None:
        to_frames, to_ri = f"{FRAMENET.reference}:", f"{RI.reference}:"
        pairs, direct = set(), set()
        for mapping in mappings:
            pair = entries[mapping.a], entries[mapping.b]
            pairs.add(pair)
            if not mapping.via:
                direct.add(pair)
            for end, frame in (mapping.a, mapping.b), (mapping.b, mapping.a):
                if frame.startswith(to_frames) and not ids.is_role(frame) and _is_unread(mapping):
                    self.unread.add(entries[end])
        for a, b in pairs:
            if a.startswith(to_ri) or b.startswith(to_ri):
                continue
            self.join(a, b)
            if (a, b) in direct and not lexicons.runs_forward(a, b):
                self.join(b, a)

    def as_json(self) -> dict[str, Any]:
        targets = {source: sorted(own) for source, own in self.targets.items() if own}
        return {"targets": targets, "unread": sorted(self.unread)}

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "Neighbours":
        neighbours = cls()
        neighbours.unread.update(fields["unread"])
        for source, targets in fields["targets"].items():
            neighbours.targets[source].update(targets)
            for target in targets:
                neighbours.sources[target].add(source)
        return neighbours


def _is_unread(mapping: linked.Mapping) -> bool:
    if mapping.status == "rejected":
        return False
    return all(claim.statement.says != "reading" for claim in mapping.evidence)


class LinkingScope:
    """The entries to link. Each public method asks that something come out right."""

    def __init__(self, neighbours: Neighbours, lexicons: Lexicons) -> None:
        self._neighbours, self._lexicons = neighbours, lexicons
        self.linked: set[str] = set()
        self.explained: set[str] = set()
        """Those whose gaps are needed too."""
        self._asked: set[tuple[str, str]] = set()
        self._waiting: list[tuple[Callable[[str], None], str]] = []

    def entry(self, entry: str) -> None:
        """All that is said of an entry, and whatever reads that."""
        self._need(self._whole, [entry])
        self._follow()

    def neighbourhood(self, entry: str) -> None:
        """For an entry that is itself new or changed: it, and all that it leads to."""
        self._need(self._whole, [entry, *self._neighbours.targets[entry]])
        self._follow()

    def changed_mapping(self, a: str, b: str, chained: bool) -> None:
        """Both ends of a mapping that changed, and what depends on it further down."""
        if not self._lexicons.runs_forward(a, b):
            a, b = b, a
        ours, theirs = self._lexicons.family(a), self._lexicons.family(b)
        self._need(self._whole, [a] if theirs is RI else [a, b])
        if ours is PROPBANK:  # a class has the frames of its rolesets, and is ranked by them
            self._need(self._mappings, self._targets(a, VERBNET))
        if ours in (PROPBANK, VERBNET) and theirs in (VERBNET, RI):
            self._need(self._whole, self._targets(a, FRAMENET))
        if ours is ANCORA and theirs is RI and not chained:
            self._need(self._whole, self._targets(a, PROPBANK))
        self._follow()

    def _whole(self, entry: str) -> None:
        """Its answers in both directions, and the answers of those that chain through it."""
        self._need(self._answers, [entry])
        family = self._lexicons.family(entry)
        for source in self._neighbours.sources[entry]:
            reads_it = family not in (VERBNET, FRAMENET) or self._lexicons.family(source) is family
            self._need(self._answers if reads_it else self._mappings, [source])

    def _answers(self, entry: str) -> None:
        """Its own mappings and gaps. A member of a family has all that its reference has."""
        self.explained.add(entry)
        self._need(self._roles_of_ri, [entry])
        lexicon = self._lexicons.of(entry)
        if lexicon and lexicon.family in (PROPBANK, VERBNET, FRAMENET) and not lexicon.is_reference:
            self._need(self._whole, self._targets(entry, lexicon.family))

    def _roles_of_ri(self, entry: str) -> None:
        """Its mappings, also those to RI-II, which may come from either side."""
        self._need(self._mappings, [entry])
        family = self._lexicons.family(entry)
        if ids.prefix(entry) == PROPBANK.reference:
            self._need(self._mappings, self._sources(entry, ANCORA))
        elif family in (ANCORA, PROPBANK):
            self._need(self._roles_of_ri, self._targets(entry, PROPBANK))
            if family is PROPBANK:
                self._need(self._roles_of_ri, self._sources(entry, ANCORA))
        elif family is FRAMENET:
            self._need(self._roles_of_ri, self._sources(entry, PROPBANK, VERBNET))

    def _mappings(self, entry: str) -> None:
        """The mappings that lead from it, but for those to RI-II."""
        self.linked.add(entry)
        family = self._lexicons.family(entry)
        if family is ANCORA:
            self._need(self._mappings, self._targets(entry, ANCORA, PROPBANK))
        elif family is PROPBANK:
            self._need(self._mappings, self._targets(entry, ANCORA, PROPBANK, WORDNET))
            self.linked.update(self._targets(entry, VERBNET))
            self._need(self._mappings, self._classes_chained_through(entry))
        else:
            self._need(self._mappings, self._neighbours.targets[entry])
        if family is VERBNET:  # its rolesets can make a row of its table of roles suspect
            self._need(self._role_table, [entry])
            for roleset in self._sources(entry, PROPBANK):
                self._need(self._role_table, self._classes_chained_through(roleset))

    def _role_table(self, verb_class: str) -> None:
        """A class's frames, which its rolesets and wordnet senses bring, and their rows."""
        self.linked.add(verb_class)
        self._need(self._role_table, self._targets(verb_class, VERBNET))
        for source in self._sources(verb_class, PROPBANK, WORDNET):
            self.linked.add(source)
            self.linked.update(self._classes_chained_through(source))

    def _classes_chained_through(self, entry: str) -> list[str]:
        return self._targets(entry, VERBNET) if entry in self._neighbours.unread else []

    def _targets(self, entry: str, *families: Family) -> list[str]:
        family = self._lexicons.family
        return [other for other in self._neighbours.targets[entry] if family(other) in families]

    def _sources(self, entry: str, *families: Family) -> list[str]:
        family = self._lexicons.family
        return [other for other in self._neighbours.sources[entry] if family(other) in families]

    def _need(self, need: Callable[[str], None], entries: Iterable[str]) -> None:
        for entry in entries:
            if (need.__name__, entry) not in self._asked:
                self._asked.add((need.__name__, entry))
                self._waiting.append((need, entry))

    def _follow(self) -> None:
        while self._waiting:
            need, entry = self._waiting.pop()
            need(entry)
