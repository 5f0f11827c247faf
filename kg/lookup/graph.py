"""One build of a hub, as the look-ups see it, with the little that is worth remembering."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from .. import queries
from ..errors import SemrolesError
from ..model import ids
from ..model.families import FAMILIES, RI
from ..model.ids import Ref
from ..model.lexicons import Lexicon, Lexicons
from ..model.statuses import Status
from ..store import Row, Store
from ..store.layout import Build
from .answers import SourceInfo

_BATCH = 400
"""Ids in one query. Remote stores refuse long ones."""


class Node(dict[str, list[Any]]):
    """What the graph says of one id: its values, by property."""

    def one(self, property: str, default: Any = "") -> Any:
        """The value of a property that has at most one."""
        values = self.get(property)
        return values[0] if values else default

    def all(self, property: str) -> list[Any]:
        """The values of a property, in natural order."""
        return sorted(self.get(property, ()), key=ids.natural)


Nodes: TypeAlias = defaultdict[str, Node]


class Basis(NamedTuple):
    """What mappings rest on. Many share one."""

    status: Status
    in_default: bool
    model_labelled: bool
    conflict: bool
    suspect: bool
    steps: int
    when: str
    sources: tuple[str, ...]


class Graph:
    """Runs the queries of `kg/queries` on a store. A remote store has no `build`."""

    def __init__(self, store: Store, build: Build | None = None) -> None:
        self.store, self.build = store, build
        self._bases: dict[str, Basis] = {}

    def local(self) -> Build:
        """The build's folder, for what only a hub on this machine can do."""
        if not self.build:
            raise SemrolesError("this needs a hub on this machine, not --endpoint")
        return self.build

    def run(self, name: str, **parameters: str | int | Iterable[str]) -> list[Row]:
        """The rows of `kg/queries/NAME.rq`, with these values for its `$parameters`."""
        return queries.run(self.store, name, **parameters)

    def run_for(self, name: str, wanted: Iterable[str], **parameters: str) -> list[Row]:
        """Run a query that takes `$ids`, for any number of them."""
        refs = [Ref(id) for id in dict.fromkeys(wanted)]
        rows = []
        for start in range(0, len(refs), _BATCH):
            rows += self.run(name, ids=refs[start : start + _BATCH], **parameters)
        return rows

    def bases(self, wanted: set[str]) -> dict[str, Basis]:
        """All bases that are known, by id, after looking up those that were not."""
        if not wanted <= self._bases.keys():
            for id, node in self.describe(wanted - self._bases.keys()).items():
                self._bases[id] = Basis(
                    status=node.one("sr:grade"),
                    in_default=bool(node.one("sr:inDefault")),
                    model_labelled=bool(node.one("sr:modelLabelled")),
                    conflict=bool(node.one("sr:disputed")),
                    suspect=bool(node.one("sr:suspect")),
                    steps=node.one("sr:steps"),
                    when=node.one("sr:when"),
                    sources=tuple(sorted(map(ids.name, node["sr:restsOn"]))),
                )
        return self._bases

    def describe(self, wanted: Iterable[str], into: Nodes | None = None) -> Nodes:
        """Everything said of these ids, added to the nodes that are known already."""
        nodes: Nodes = defaultdict(Node) if into is None else into
        nodes.update(_nodes(self.run_for("describe", (id for id in wanted if id not in nodes))))
        return nodes

    @cached_property
    def sources(self) -> dict[str, SourceInfo]:
        return {
            ids.name(id): SourceInfo(
                name=ids.name(id),
                title=node.one("dct:title"),
                version=node.one("owl:versionInfo"),
                licence=node.one("dct:rights"),
                citation=node.one("dct:bibliographicCitation"),
                url=node.one("prov:wasDerivedFrom"),
                group=node.one("sr:group"),
                digest=node.one("sr:digest"),
                restricted=bool(node.one("sr:restricted")),
                frameworks=node.all("sr:framework"),
                counts=_counts_read(node),
            )
            for id, node in sorted(_nodes(self.run("sources")).items())
        }

    @cached_property
    def lexicons(self) -> Lexicons:
        """The built-in lexicons and this hub's own. `frameworks` says which have predicates."""
        return Lexicons(
            Lexicon(ids.prefix(id), FAMILIES[family], language, title, licence or "")
            for id, family, language, title, licence in sorted(self.run("lexicons"), key=str)
        )

    @cached_property
    def frameworks(self) -> frozenset[str]:
        """The prefixes of the lexicons that this hub holds predicates of."""
        defined = [prefix for source in self.sources.values() for prefix in source["frameworks"]]
        return frozenset([RI.reference, *defined])

    @cached_property
    def releases(self) -> dict[str, str]:
        """Each lexicon's release, by prefix: "PropBank 3.4". A user's source has its name."""
        versions = defaultdict(list)
        for source in self.sources.values():
            for prefix in source["frameworks"]:
                versions[prefix].append(source["version"] or source["name"])
        title = self.lexicons.title
        return {prefix: f"{title(prefix)} {', '.join(own)}" for prefix, own in versions.items()}

    @cached_property
    def has_ranks(self) -> bool:
        """Whether its build ranked the answers, as every release after 0.2 does."""
        return bool(self.run("any-best"))

    @cached_property
    def sample(self) -> bool:
        return any(source["group"] == "sample" for source in self.sources.values())

    @cached_property
    def lemma_keys(self) -> list[str]:
        """Every lemma, folded and sorted."""
        if self.build:
            return self.build.read("lemmas.txt").decode().split("\n")
        return sorted(key for (key,) in self.run("lemma-keys"))

    @cached_property
    def lemma_languages(self) -> list[str]:
        """The languages that have lemmas, as tags in small letters."""
        return sorted({tag.lower() for (tag,) in self.run("lemma-languages")})

    @cached_property
    def names(self) -> dict[str, list[str]]:
        """Frames, classes and RI-II roles, by folded name. Several lexicons may have one name."""
        names = defaultdict(list)
        in_both_languages = {(ids.fold(label), id) for label, id in self.run("ri-labels")}
        for key, id in sorted({*self.run("keys"), *in_both_languages}):
            names[key].append(id)
        return {key: sorted(own, key=self.lexicons.place) for key, own in names.items()}

    @cached_property
    def subclasses(self) -> dict[str, list[str]]:
        """All the classes below each VerbNet class."""
        parents: dict[str, str] = dict(sorted(self.run("subclasses")))
        below = defaultdict(list)
        for subclass in parents:
            ancestor = parents.get(subclass)
            while ancestor:
                below[ancestor].append(subclass)
                ancestor = parents.get(ancestor)
        return dict(below)

    @cached_property
    def languages(self) -> dict[str, str]:
        """The language of each document."""
        return dict(self.run("languages"))


def _nodes(rows: list[Row]) -> Nodes:
    nodes: Nodes = defaultdict(Node)
    for subject, property, value in rows:
        nodes[subject].setdefault(property, []).append(value)
    return nodes


def _counts_read(source: Node) -> dict[str, int]:
    """How much of each kind was read from a source: "roles" has its `sr:rolesRead`."""
    counts = {}
    for property in sorted(source):
        if property.endswith("Read"):
            counts[property.removeprefix("sr:").removesuffix("Read")] = source.one(property)
    return counts
