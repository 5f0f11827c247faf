"""From a hub to a file of suggestions."""

import logging
from pathlib import Path
from typing import TypedDict

import numpy as np

from ...errors import SemrolesError
from ...lookup.graph import Graph
from ...model import ids
from ...system.memory import without_collector
from .. import one_thread, outputs
from . import roles, table
from .frames import Frames
from .inventory import Inventory
from .proposals import Proposal, reaches
from .traits import Traits
from .valence import Valence
from .validation import Point, Trial

_FEW = 500


class Kind(TypedDict):
    suggested: int
    examples: int
    """How many cases the hub offers to learn from."""
    cross_validation: list[Point]


class Summary(TypedDict):
    frames: Kind
    elements: Kind
    verbnet_roles: Kind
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

    def sure(proposals: list[Proposal]) -> list[Proposal]:
        return [proposal for proposal in proposals if reaches(proposal.score, threshold)]

    judged = Frames(traits, random)
    framed = roles.linked_pairings("fn", traits)
    elements, element_trial = roles.propose(
        "fn", [*framed, *judged.proposals], traits, random, threshold
    )
    thematic, thematic_trial = roles.propose(
        "vn", roles.linked_pairings("vn", traits), traits, random, threshold
    )
    if not (judged.trial or element_trial or thematic_trial):
        raise SemrolesError(
            "this hub has no links from PropBank to FrameNet or VerbNet to learn from; "
            "`semroles build` gives one that has"
        )
    if any(t and len(t.scores) < _FEW for t in (judged.trial, element_trial, thematic_trial)):
        logging.getLogger("semroles").warning(
            "This hub has few links to learn from, so the scores are not reliable."
        )
    new = sure(list(judged.proposals.values()))
    elements = sure([judged.discounted(p) for p in elements])
    frequencies = {row[0]: row[1] for row in graph.run("learn/mappings-frequencies")}
    table.write(output, [*new, *elements, *thematic], frequencies, graph.sources.values())

    arguments = [id for id in inventory.roles if ids.prefix(id) == "pb"]
    covered = {id for id in arguments if inventory.linked(id, "fn:")}
    return Summary(
        frames=_kind(len(new), judged.trial),
        elements=_kind(len(elements), element_trial),
        verbnet_roles=_kind(len(thematic), thematic_trial),
        arguments=len(arguments),
        with_element=len(covered),
        with_element_or_suggestion=len(covered | {p.subject.id for p in elements}),
    )


def _kind(suggested: int, trial: Trial | None) -> Kind:
    examples, curve = (len(trial.scores), trial.curve()) if trial else (0, [])
    return Kind(suggested=suggested, examples=examples, cross_validation=curve)
