"""From a hub to a file of suggestions."""

import logging
from collections import Counter
from pathlib import Path
from typing import TypedDict

import numpy as np

from ...errors import SemrolesError
from ...lookup.graph import Graph
from ...model import ids
from ...model.families import FRAMENET, VERBNET
from ...system.memory import without_collector
from .. import one_thread, outputs
from . import roles, table
from .frames import FrameModel
from .inventory import CLASSES, FRAMES, ROLESETS, Inventory
from .questions import SuggestedMapping, reaches
from .traits import Traits
from .trials import Point, Trial
from .valence import Valence

_FEW = 500


class KindSummary(TypedDict):
    suggested: int
    examples: int
    """How many cases the hub offers to learn from."""
    cross_validation: list[Point]


class Summary(TypedDict):
    frames: KindSummary
    elements: KindSummary
    verbnet_roles: KindSummary
    arguments: int
    """The numbered ones of PropBank."""
    with_element: int
    with_element_or_suggestion: int


@one_thread()
@without_collector()
def run(graph: Graph, output: Path, threshold: float, seed: int) -> Summary:
    outputs.check(output, table.objection)
    inventory = Inventory(graph)
    traits, random = Traits(inventory, Valence(graph, inventory)), np.random.default_rng(seed)

    def sure(proposals: list[SuggestedMapping]) -> list[SuggestedMapping]:
        return [proposal for proposal in proposals if reaches(proposal.score, threshold)]

    judged = FrameModel(traits, random)
    framed = roles.linked_pairings(FRAMES, traits)
    elements, element_trial = roles.propose(
        FRAMES, [*framed, *judged.proposals], traits, random, threshold
    )
    thematic, thematic_trial = roles.propose(
        CLASSES, roles.linked_pairings(CLASSES, traits), traits, random, threshold
    )
    if not (judged.trial or element_trial or thematic_trial):
        raise SemrolesError(
            "this hub has no links from PropBank to FrameNet or VerbNet to learn from; "
            "`semroles add lexicons` adds them"
        )
    if any(t and len(t.scores) < _FEW for t in (judged.trial, element_trial, thematic_trial)):
        logging.getLogger("semroles").warning(
            "This hub has few links to learn from, so the scores are not reliable."
        )
    new = sure(list(judged.proposals.values()))
    elements = sure([judged.discounted(p) for p in elements])
    frequencies = _frequencies(graph)
    table.write(output, [*new, *elements, *thematic], frequencies, graph.sources.values())

    arguments = [id for id in inventory.roles if ids.prefix(id) == ROLESETS]
    covered = {id for id in arguments if inventory.linked(id, f"{FRAMES}:")}
    return Summary(
        frames=_kind(len(new), judged.trial),
        elements=_kind(len(elements), element_trial),
        verbnet_roles=_kind(len(thematic), thematic_trial),
        arguments=len(arguments),
        with_element=len(covered),
        with_element_or_suggestion=len(covered | {p.subject.id for p in elements}),
    )


def _frequencies(graph: Graph) -> Counter[str]:
    """Count each roleset in the corpora, itself or as a counterpart that is about as narrow."""
    own, through_others = {}, Counter[str]()
    for sense, count, other in graph.run("learn/mappings-frequencies"):
        own[sense] = count
        if other and graph.lexicons.family(sense) not in (VERBNET, FRAMENET):
            through_others[other] += count
    return Counter(own) + through_others


def _kind(suggested: int, trial: Trial | None) -> KindSummary:
    examples, curve = (len(trial.scores), trial.curve()) if trial else (0, [])
    return KindSummary(suggested=suggested, examples=examples, cross_validation=curve)
