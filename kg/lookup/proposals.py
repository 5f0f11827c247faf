"""The proposals that a hub holds, as arguments of the instances that they are about."""

from collections import defaultdict
from collections.abc import Sequence

from ..model.ids import Ref
from .answers import Antecedent, Argument, Example
from .graph import Graph, Node

_ORDER = ("sr:source", "rdfs:label", "sr:rank", "sr:line")


def add_proposals(graph: Graph, document: Ref, instances: Sequence[Example]) -> None:
    """Add a document's proposals to the instances that they fit.

    One that does not fit the hub's text is not shown: it is the finding `stray-proposal`.
    """
    nodes = graph.describe(id for (id,) in graph.run("proposals", id=document))
    proposals = sorted(nodes.values(), key=lambda node: [node.one(name) for name in _ORDER])
    sentences = graph.describe(node.one("sr:antecedentSentence") for node in proposals)
    by_sense = defaultdict(list)
    for instance in instances:
        by_sense[instance["sentence"], instance["sense"]].append(instance)
    for proposal in proposals:
        text = sentences[proposal.one("sr:antecedentSentence")].one("nif:isString")
        antecedent = _antecedent(proposal, text)
        if not antecedent:
            continue
        place = proposal.one("sr:predicateSentence"), proposal.one("sr:proposedSense")
        for instance in by_sense[place]:
            if _is_about(proposal, instance):
                instance["arguments"].append(_argument(proposal, antecedent))


def _antecedent(proposal: Node, text: str) -> Antecedent | None:
    """A proposal's antecedent, if the sentence has its words at its offsets."""
    start, end = proposal.one("sr:antecedentBegin"), proposal.one("sr:antecedentEnd")
    words = proposal.one("sr:antecedentWords")
    if text[start:end] != words or end > len(text):
        return None
    sentence = proposal.one("sr:antecedentSentence")
    return Antecedent(
        entity="", text=words, sentence=sentence, sentence_text=text, spans=[[start, end]]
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
