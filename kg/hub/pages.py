"""The look-ups that only the workbench's pages need."""

import weakref
from collections.abc import Iterable, Sequence

from .. import stats
from ..lookup import alignment, cited, documents, entries, links, review, trees, uses
from ..lookup.answers import Entry, Example, ExamplesAnswer, Mapping, Mention
from ..lookup.examples import Selection, occurrences
from ..lookup.glosses import glosses
from ..lookup.graph import Graph
from ..lookup.review import Queue, QueuedLink, QueueKind
from ..model import ids
from ..model.families import FRAMENET, Family
from ..model.lexicons import Lexicons

__all__ = ["Pages", "Queue", "QueueKind", "QueuedLink"]


class Pages:
    """The look-ups of one build. They keep to it even if the hub is rebuilt meanwhile."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph

    @property
    def build_key(self) -> object:
        """A value that is equal only for one build, and does not keep that build open."""
        return weakref.ref(self._graph)

    @property
    def sample(self) -> bool:
        return self._graph.sample

    @property
    def lexicons(self) -> Lexicons:
        """The built-in lexicons, whether or not the hub holds them, and the hub's own."""
        return self._graph.lexicons

    def held_lexicons(self, family: Family) -> list[str]:
        """The prefixes of the family's lexicons that have predicates in the hub."""
        return [p for p in self.lexicons.members(family) if p in self._graph.frameworks]

    def resolve(self, text: str) -> Sequence[str]:
        """The ids that a text stands for, even if they are only cited. Raises if there is none."""
        return cited.resolve_or_cited(self._graph, text)

    def known(self, wanted: Iterable[str]) -> set[str]:
        """Those of the ids of lexicons and corpora that have a page."""
        return cited.known(self._graph, wanted)

    def only_id(self, text: str) -> str:
        """The id that a text stands for. Raises if there is none, or if there are several."""
        return alignment.only_id(self._graph, text)

    def queue(self, kind: QueueKind) -> Queue:
        """The links of one kind that await review, the commonest first."""
        return review.queue(self._graph, kind)

    def side(self, id: str) -> review.Side:
        """What a reviewer needs to see of one end of a link."""
        return review.side(self._graph, id)

    def roles_within_reach(self, id: str, to: str) -> list[str]:
        """For a role, those of its predicate's counterparts in one lexicon."""
        return alignment.roles_within_reach(self._graph, id, to)

    def glosses(self, wanted: Sequence[str]) -> dict[str, str]:
        """A line to know each of these predicates by."""
        return glosses(self._graph, wanted)

    def entry(self, id: str, *, brief: bool = False) -> Entry:
        """All that is said of an id; if `brief`, without its links and its words' details."""
        return entries.entry(self._graph, id, brief=brief)

    def aligned(self, entry: Entry, *, all: bool, per_cell: int) -> alignment.AlignedEntry:
        """An entry and its roles as rows, with their counterparts in a column for each lexicon."""
        return alignment.alignment(self._graph, entry, all, per_cell)

    def cell(
        self, id: str, to: str, *, all: bool, limit: int, offset: int
    ) -> alignment.AlignmentCell:
        """A page of an id's counterparts in one lexicon."""
        return alignment.cell(self._graph, id, to, all, limit, offset)

    def path(self, source: str, target: str) -> Mapping:
        """One mapping of any status, with its paths."""
        return alignment.path(self._graph, source, target)

    def sentences(self, id: str, limit: int) -> ExamplesAnswer:
        """The first corpus sentences of exactly this id."""
        return occurrences(self._graph, [id], [], Selection(limit, varied=True))

    def links_to(self, id: str, *, limit: int, offset: int) -> links.LinksAnswer:
        """A page of the links that end at an id, or at one of its roles."""
        return links.ending_at(self._graph, id, limit, offset)

    def words_of(self, wanted: Iterable[str]) -> dict[str, Mention]:
        """Where in their documents these instances, arguments and mentions stand."""
        return documents.words_of(self._graph, wanted)

    def role_order(self, id: str) -> list[str]:
        """The roles of an id's predicate, in the order that gives them their colours."""
        return alignment.role_order(self._graph, id)

    def own_roles(self, id: str, examples: Sequence[Example]) -> dict[str, str]:
        """For each role in the examples that has one, its counterpart among the id's roles."""
        return alignment.own_roles(self._graph, id, examples)

    def frame_relations(self, id: str) -> list[trees.RelatedFrames]:
        """The relations of a frame or a frame element. Nothing else has any."""
        if self.lexicons.family(id) is not FRAMENET:
            return []
        return trees.frame_relations(self._graph, id)

    def table_sizes(self) -> dict[str, int]:
        """The number of rows of each table of statistics that has been counted so far."""
        return stats.sizes(self._graph)

    def ri_tree(self) -> list[trees.Subtree]:
        return trees.ri_tree(self._graph)

    def class_tree(self, prefix: str) -> list[trees.Subtree]:
        """The top classes of one lexicon, each with its subclasses."""
        return [top for top in trees.class_tree(self._graph) if ids.prefix(top["id"]) == prefix]

    def frames(self, prefix: str) -> list[str]:
        """The frames of one lexicon, in alphabetical order."""
        return [id for id in trees.frames(self._graph) if ids.prefix(id) == prefix]

    def document_list(
        self, source: str, text: str, *, limit: int, offset: int
    ) -> documents.DocumentsAnswer:
        """The documents of one source, or of all, whose names hold the text."""
        return documents.documents(self._graph, source, text, limit, offset)

    @property
    def has_corpus(self) -> bool:
        return bool(self._graph.languages)

    def load_implicit_arguments(self) -> None:
        """List the implicit arguments now, which the first large page would otherwise wait for."""
        uses.all_implicit(self._graph)
