"""The proposals that a hub holds, as arguments of the instances that they are about."""

from collections.abc import Sequence

from ..model.ids import Ref
from .answers import Antecedent, Argument, Example
from .graph import Graph


def add_proposals(graph: Graph, document: Ref, instances: Sequence[Example]) -> None:
    """One that does not fit the hub's text is not shown: it is the finding `stray-proposal`."""
    nodes = graph.describe(id for (id,) in graph.run("proposals", id=document))
    order = ("sr:source", "rdfs:label", "sr:rank", "sr:line")
    proposals = sorted(nodes.values(), key=lambda node: [node.one(name) for name in order])
    graph.describe((node.one("sr:antecedentSentence") for node in proposals), nodes)
    by_sense: dict[tuple[str, str], list[Example]] = {}
    for instance in instances:
        by_sense.setdefault((instance["sentence"], instance["sense"]), []).append(instance)
    for node in proposals:
        (here, start, end, word), (there, first, last, words) = (
            [node.one(f"sr:{what}{part}") for part in ("Sentence", "Begin", "End", "Words")]
            for what in ("predicate", "antecedent")
        )
        text = nodes[there].one("nif:isString")
        if text[first:last] != words or last > len(text):
            continue
        antecedent = Antecedent(
            entity="", text=words, sentence=there, sentence_text=text, spans=[[first, last]]
        )
        for instance in by_sense.get((here, node.one("sr:proposedSense")), ()):
            covers = instance["target"][0][0] <= start and end <= instance["target"][-1][1]
            if covers and instance["text"][start:end] == word:
                instance["arguments"].append(
                    Argument(
                        label=node.one("rdfs:label"),
                        role=node.one("sr:proposedRole"),
                        text="",
                        spans=[],
                        implicit=True,
                        antecedents=[antecedent],
                        details={k: node.one(f"sr:{k}") for k in ("status", "modelScore", "rank")},
                    )
                )
