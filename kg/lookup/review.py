"""The queue of links to review, and what a reviewer needs to see of each end."""

from collections import Counter, defaultdict
from itertools import product
from math import log2
from typing import Literal, NamedTuple, TypeAlias

from typing_extensions import TypedDict

from ..model import ids
from ..model.families import VERBNET
from . import entries
from .answers import Example
from .examples import Selection, occurrences
from .glosses import glosses
from .graph import Graph

QueueKind: TypeAlias = Literal["conflicts", "suggested", "model-labelled"]

_SENTENCES = 3
_TO_CHOOSE_FROM = 20
"""Corpus sentences, of which the shortest are shown."""


class QueuedLink(NamedTuple):
    """A link to review. In their natural order the commonest come first, each before its roles."""

    rarity: float
    """Minus how common its source's predicate is, on the scale of `sr:commonness`."""
    predicate: str
    rank: int
    """That of the target's predicate among the answers of the source's."""
    counterpart: str
    """The target's predicate."""
    source: str
    target: str


class Queue(NamedTuple):
    candidates: list[QueuedLink]
    counts: Counter[str | tuple[str, str]]
    """Uses in the hub's corpora: of a predicate, and of a class together with a frame."""
    commonness: dict[str, int]
    """In each lexicon's own corpora, which the hub need not hold."""
    ranks: dict[str, int]
    """By mapping, where it is not 1."""

    def uses(self, source: str, target: str) -> int:
        """Return how many uses in the hub's corpora a link bears on."""
        owner = ids.owner(source)
        return self.counts[owner] or self.counts[owner, ids.owner(target)]

    def candidate(self, source: str, target: str) -> QueuedLink:
        """Return a pair as the queue would have it, whether or not it does."""
        owner = ids.owner(source)
        commonness = max(self.commonness.get(owner, 0), 2 * log2(1 + self.uses(source, target)))
        counterpart = ids.owner(target)
        rank = self.ranks.get(ids.mapping(owner, counterpart), 1)
        return QueuedLink(-commonness, owner, rank, counterpart, source, target)


class Side(TypedDict):
    """One end of a link."""

    id: str
    description: str
    predicate_description: str
    """For a role, that of its predicate."""
    words: list[str]
    roles: dict[str, str]
    """Those of its predicate, each with its description."""
    sentences: list[Example]
    plain_sentences: list[str]
    """A VerbNet class's examples, in which nothing is marked."""


def queue(graph: Graph, kind: QueueKind) -> Queue:
    """Return the links of one kind, each turned the way that links run."""
    if kind == "conflicts":
        rows = graph.run("web/review-conflicts")
    else:
        rows = graph.run("web/review-status", status=kind)
    ends = defaultdict(list)
    for mapping, end in rows:
        ends[mapping].append(end)
    if not ends:
        return Queue([], Counter(), {}, {})
    commonness: dict[str, int] = dict(graph.run("property", property=ids.Ref("sr:commonness")))
    result = Queue([], _uses(graph), commonness, dict(graph.run("web/review-ranks")))
    for source, target in ends.values():
        if not graph.lexicons.comes_first(source, target):
            source, target = target, source
        result.candidates.append(result.candidate(source, target))
    result.candidates.sort()
    return result


def _uses(graph: Graph) -> Counter[str | tuple[str, str]]:
    """Count each predicate's uses: its own, and those of the senses whose best answer it is.

    A class has many frames, so its uses count only for the frame that each of them gets.
    """
    counts: dict[str, int] = {}
    reached: dict[str, set[str]] = defaultdict(set)
    for sense, count, parent, best in graph.run("web/review-uses"):
        counts[sense] = count
        reached[sense] |= {sense, parent or sense}
        if best and graph.lexicons.comes_first(sense, best):
            reached[sense].add(best)
    uses: Counter[str | tuple[str, str]] = Counter()
    for sense, predicates in reached.items():
        classes = {id for id in predicates if graph.lexicons.family(id) is VERBNET}
        for predicate in predicates - classes:
            uses[predicate] += counts[sense]
        for pair in product(classes, predicates):
            uses[pair] += counts[sense]
    return uses


def side(graph: Graph, id: str) -> Side:
    """Return an id's definitions and a few sentences: its lexicon's, then a corpus's."""
    owner = ids.owner(id)
    predicate = entries.entry(graph, owner, brief=True)
    own = predicate if id == owner else entries.entry(graph, id, brief=True)
    examples = list(own["examples"])
    for frame in own["frames"]:
        examples += frame["examples"]
    examples.sort(key=lambda example: len(example["text"]))
    in_corpora = occurrences(graph, [id], [], Selection(_TO_CHOOSE_FROM))["examples"]
    sure = [example for example in in_corpora if not example["guessed"]]
    sure.sort(key=lambda example: len(example["text"]))
    own_first, own_rest = examples[: _SENTENCES - 1], examples[_SENTENCES - 1 :]
    sentences = [*own_first, *sure, *own_rest][:_SENTENCES]
    plain: list[str] = []
    for syntactic_frame in predicate["details"].get("syntacticFrame", ()):
        text = syntactic_frame.get("exampleText", [])
        plain += [text] if isinstance(text, str) else text
    gloss = glosses(graph, [owner])[owner]
    words = dict.fromkeys(word["lemma"] for word in predicate["words"])
    return Side(
        id=id,
        description=gloss if id == owner else own["description"],
        predicate_description="" if id == owner else gloss,
        words=list(words),
        roles={role["id"]: role["description"] for role in predicate["roles"]},
        sentences=sentences,
        plain_sentences=plain[:_SENTENCES],
    )
