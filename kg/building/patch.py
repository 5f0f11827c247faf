"""Applying a difference to a build's Turtle files and to its store.

Each line of Turtle starts with the id of its record. A difference is, for each id, its lines before
and after. These need not be whole or right, as long as their difference is.
"""

import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import pyoxigraph as ox

from .. import queries
from ..model import ids
from ..model.lexicons import Lexicons
from ..store import compressed
from ..store.counts import Counts
from ..store.embedded import Embedded
from ..triples import turtle

Lines = dict[str, set[str]]
"""Lines of Turtle, by the id that they start with."""
SHARED = ("basis:", "gap:")
"""Nodes that many records point to. One is there for as long as any of them is."""
CITED = re.compile(r"sr:(?:basis|gap) (\w+:\w+)")
_PREFIX = b"@prefix"


def id_of(line: str) -> str:
    return line[: line.find(" ")]


class Patch:
    """The triples that a change removes and adds. `lexicons` are those of before and after."""

    def __init__(self, lexicons: Lexicons) -> None:
        self._header = turtle.header(lexicons)
        self.before: set[ox.Quad] = set()
        self.after: set[ox.Quad] = set()
        self._shared: set[ox.Quad] = set()
        """The triples of shared nodes that may no longer be needed."""

    def triples(self, lines: Iterable[str]) -> set[ox.Quad]:
        text = (self._header + "".join(lines)).encode(errors="replace")
        return set(ox.parse(text, ox.RdfFormat.TURTLE, lenient=True))

    def note(self, before: list[str], after: list[str]) -> None:
        """Add the triples of these lines to the two sides of the difference."""
        self.before |= self.triples(line for line in before if not line.startswith(SHARED))
        self.after |= self.triples(after)
        self._shared |= self.triples(line for line in before + after if line.startswith(SHARED))

    def keep_what_is_still_said(self, files: Iterable[Path], store: ox.Store) -> None:
        """Do not remove a triple that another record has too, as a word's entry often is."""
        subjects = {_id(quad.subject) for quad in self.before - self.after}
        records = set(map(ids.owner, subjects))
        evokes = _node("ontolex:evokes")
        for word in [id for id in records if ids.prefix(id) == "entry"]:
            quads = store.quads_for_pattern(_node(word), evokes, None)
            records.update(_id(quad.object) for quad in quads)
        if not records:
            return
        wanted = {id.encode() for id in records}
        lines = []
        for path in files:
            with compressed.reading(path) as stream:
                lines += [line.decode() for line in stream if line[: line.find(b" ")] in wanted]
        self.after |= self.triples(lines) & self.before

    def apply(self, store: ox.Store, counted: Counts) -> set[str]:
        """Change a store and its counts. Return the shared nodes that went."""
        added = [quad for quad in self.after - self.before if quad not in store]
        removed = [quad for quad in self.before - self.after if quad in store]
        for quad in removed:
            store.remove(quad)
        store.extend(added)
        nodes = {quad.subject for quad in self._shared}
        unused = {
            node for node in nodes if not next(store.quads_for_pattern(None, None, node), None)
        }
        dropped = [quad for quad in self._shared if quad.subject in unused and quad in store]
        for quad in dropped:
            store.remove(quad)
        counted.add(added, 1)
        counted.add(removed + dropped, -1)
        return set(map(_id, unused))

    def rewrite(self, old: Path, new: Path, before: Lines, after: Lines, unused: set[str]) -> None:
        """Write a file of links with the difference applied, unless that leaves nothing."""
        touched = {id.encode() for id in (*before, *after, *unused)} | {_PREFIX}
        old_text = compressed.read(old) if compressed.stored(old).exists() else b""
        stored: Lines = defaultdict(set)
        new_lines = []
        for line in io.BytesIO(old_text):
            start = line[: line.find(b" ")]
            if start in touched:
                stored[start.decode()].add(line.decode())
            else:
                new_lines.append(line)
        for id in sorted((before.keys() | after.keys()) - unused):
            lines = self._patched(id, stored[id], before.get(id, set()), after.get(id, set()))
            new_lines += [line.encode(errors="replace") for line in sorted(lines)]
        if new_lines:
            new.parent.mkdir(exist_ok=True)
            with compressed.writing(new) as out:
                out.write(b"".join([self._header.encode(), *new_lines]))

    def _patched(self, id: str, stored: set[str], before: set[str], after: set[str]) -> set[str]:
        """The new lines of one id: its stored lines with the difference applied."""
        if id.startswith(SHARED):
            return stored or after
        if stored == before:
            return after
        # The scope lacked something that did not change, such as a place in a far group.
        old, new = self.triples(before), self.triples(after)
        removed, added = old - new, new - old
        triples = (self.triples(stored) - removed) | added
        statements = sorted(_statement(quad) for quad in triples)
        statements.sort(key=lambda statement: not statement.startswith(f"{id} "))
        return {" ".join(statements) + "\n"} if statements else set()

    def counts(self) -> Iterator[tuple[str, str, int]]:
        """Yield by how much each count of what the store has of a source goes up or down."""
        for quads, sign in (self.before, -1), (self.after, 1):
            store = ox.Store()
            store.extend(quads)
            for source, what, count in queries.run(Embedded(store), "written"):
                yield source, what, sign * count


def _node(id: str) -> ox.NamedNode:
    return ox.NamedNode(ids.iri(id))


def _id(term: object) -> str:
    if not isinstance(term, ox.NamedNode):
        return str(term)
    id = ids.compact(term.value)
    return str(term) if id == term.value else id


def _statement(quad: ox.Quad) -> str:
    return f"{_id(quad.subject)} {_id(quad.predicate)} {_id(quad.object)} ."
