"""The proposals that a hub holds, as arguments of the instances that they are about."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..model.ids import Ref
from .answers import Antecedent, Argument, Example
from .graph import Graph, Node

_ORDER = ("sr:source", "rdfs:label", "sr:rank", "sr:line")


class Proposal(NamedTuple):
    node: Node
    sentence: str
    """That of its predicate."""
    antecedent: Antecedent


def proposals_in(graph: Graph, document: Ref) -> list[Proposal]:
    """A document's proposals.

    One that does not fit the hub's text is not shown: it is the finding `stray-proposal`.
    """
    nodes = graph.describe(id for (id,) in graph.run("proposals", id=document))
    in_order = sorted(nodes.values(), key=lambda node: [node.one(name) for name in _ORDER])
    sentences = graph.describe(node.one("sr:antecedentSentence") for node in in_order)
    proposals = []
    for node in in_order:
        text = sentences[node.one("sr:antecedentSentence")].one("nif:isString")
        if antecedent := _antecedent(node, text):
            proposals.append(Proposal(node, node.one("sr:predicateSentence"), antecedent))
    return proposals


def add_as_arguments(proposals: Iterable[Proposal], instances: Sequence[Example]) -> list[Proposal]:
    """Add proposals to the instances that they are about, and return those that had one."""
    by_sense = defaultdict(list)
    for instance in instances:
        by_sense[instance["sentence"], instance["sense"]].append(instance)
    added = []
    for proposal in proposals:
        for instance in by_sense[proposal.sentence, proposal.node.one("sr:proposedSense")]:
            if _is_about(proposal.node, instance):
                instance["arguments"].append(_argument(proposal.node, proposal.antecedent))
                added.append(proposal)
    return added


def _antecedent(proposal: Node, text: str) -> Antecedent | None:
    """A proposal's antecedent, if the sentence has its words at its offsets."""
    start, end = proposal.one("sr:antecedentBegin"), proposal.one("sr:antecedentEnd")
    words = proposal.one("sr:antecedentWords")
    if text[start:end] != words or end > len(text):
        return None
    sentence = proposal.one("sr:antecedentSentence")
    return Antecedent(
        entity="",
        text=words,
        sentence=sentence,
        sentence_text=text,
        spans=[[start, end]],
        mentions=1,
    )


def _is_about(proposal: Node, instance: Example) -> bool:
    start, end = proposal.one("sr:predicateBegin"), proposal.one("sr:predicateEnd")
    (first, _), (_, last) = instance["target"][0], instance["target"][-1]
    words = proposal.one("sr:predicateWords")
    return bool(first <= start and end <= last and instance["text"][start:end] == words)


def _argument(proposal: Node, antecedent: Antecedent) -> Argument:
    return Argument(
        label=proposal.one("rdfs:label"),
        role=proposal.one("sr:proposedRole"),
        text="",
        spans=[],
        implicit=True,
        antecedents=[antecedent],
        details={name: proposal.one(f"sr:{name}") for name in ("status", "modelScore", "rank")},
    )
