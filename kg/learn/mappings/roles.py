"""Proposing frame elements, or VerbNet roles, for the arguments that have none."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from ...model import ids
from ..arrays import Array
from . import trials
from .evidence import RoleEvidence
from .inventory import CLASSES, ROLESETS
from .questions import Grid, Pairing, SuggestedMapping, reaches
from .role_features import features
from .role_model import NO_COUNTERPART, RoleModel, joint_chances
from .traits import Traits
from .trials import FOLDS, Trial


def propose(
    framework: str,
    pairings: Sequence[Pairing],
    traits: Traits,
    random: np.random.Generator,
    threshold: float,
) -> tuple[list[SuggestedMapping], Trial | None]:
    """The best role in these pairings for each argument without one, if it reaches `threshold`.

    There is no trial, and so no proposal, if the hub has no link of this kind to learn from.
    """
    inventory = traits.inventory
    # Most linked arguments have a VerbNet role and most others none, so half must do without.
    known = [
        pairing._replace(blind=framework == CLASSES or random.random() < 0.5)
        for pairing in linked_pairings(framework, traits)
        if any(inventory.trusted(a.id, f"{pairing.target.id}:") for a in pairing.roleset.roles)
    ]
    if not known:
        return [], None
    wanted = [
        pairing._replace(blind=framework == CLASSES)
        for pairing in pairings
        if pairing.target.roles
        and not all(inventory.linked(a.id, f"{framework}:") for a in pairing.roleset.roles)
    ]
    grid = Grid([*known, *wanted], inventory)
    measured = features(grid, traits)
    is_known = grid.pairing_of[grid.question] < len(known)
    examples = is_known & _examples(grid, framework)

    groups = np.array([inventory.family(pairing.target.id) for pairing in grid.asked])
    weights = np.zeros(len(groups))
    answered = np.logical_or.reduceat(examples, grid.questions.starts)
    weights[answered] = trials.weights(groups[answered].tolist())
    fold = trials.fold_of(groups.tolist(), random)[grid.question]
    model = RoleModel(grid, measured, np.flatnonzero(examples), weights[grid.question])
    scores = _held_out_scores(model, fold, is_known)
    # The trial, like the gaps, must have arguments without a counterpart.
    withheld = random.random(len(groups)) < NO_COUNTERPART / (1 + NO_COUNTERPART)
    scores[grid.denied | (is_known & withheld[grid.question] & grid.linked)] = -np.inf
    chances, best = _assign(grid, scores)

    trial = Trial(chances[best[answered]], grid.trusted[best[answered]], weights[answered])
    chances = trial.calibrated(chances)
    evidence = RoleEvidence(grid, measured.matches, traits)
    proposals = [
        SuggestedMapping(
            grid.arguments[q], grid.roles[grid.role[row]], chances[row], evidence.of(q, row)
        )
        for q, row in enumerate(best)
        if not is_known[row] and not grid.denied[row] and reaches(chances[row], threshold)
    ]
    return list(_new(proposals, framework, traits)), trial._replace(scores=chances[best[answered]])


def linked_pairings(framework: str, traits: Traits) -> list[Pairing]:
    inventory = traits.inventory
    return [
        Pairing(roleset, inventory.predicates[target])
        for roleset in inventory.of(ROLESETS)
        for target in inventory.linked(roleset.id, f"{framework}:")
    ]


def _held_out_scores(model: RoleModel, fold: Array, is_known: Array) -> Array:
    """Score each known row by the model that lacks its fold, and the others by the models' mean."""
    with ThreadPoolExecutor(2) as pool:
        fitted = list(pool.map(model.fit, (fold != n for n in range(FOLDS))))
    scores = np.zeros(len(is_known))
    for n, coefficients in enumerate(fitted):
        rows = np.flatnonzero(is_known & (fold == n))
        scores[rows] = model.score(coefficients, rows)
    scores[~is_known] = model.score(np.mean(fitted, axis=0), np.flatnonzero(~is_known))
    return scores


def _examples(grid: Grid, framework: str) -> Array:
    """The rows of the questions whose answer is known."""
    known = grid.questions.max(grid.trusted)
    if framework == CLASSES:
        # An argument that was passed over when the others got their VerbNet roles mostly has none.
        # Elements came through SemLink's table, which has many holes: a missing one says nothing.
        known |= ~grid.questions.max(grid.linked)
    return np.asarray(known & ~grid.denied)


def _assign(grid: Grid, scores: Array) -> tuple[Array, Array]:
    """The chance of each row, and each question's best row."""
    chances, best = np.zeros(len(scores)), []
    for n in range(len(grid.pairings)):
        block = grid.block(chances, n)
        block[:] = joint_chances(grid.block(scores, n))
        best += block.argmax(axis=1).tolist()
    return chances, grid.questions.starts + best


def _new(
    proposals: list[SuggestedMapping], framework: str, traits: Traits
) -> Iterator[SuggestedMapping]:
    """Yield the proposals for arguments without a role, unless another argument has that role.

    Where the model wants a role that is taken, one of the two is wrong, so it abstains.
    """
    inventory, taken = traits.inventory, set()
    for proposal in sorted(proposals, key=lambda proposal: -proposal.score):
        roleset = inventory.predicates[ids.owner(proposal.subject.id)]
        held = {id for a in roleset.roles for id in inventory.linked(a.id, f"{framework}:")}
        free = proposal.target.id not in held and (roleset, proposal.target) not in taken
        if free and not inventory.linked(proposal.subject.id, f"{framework}:"):
            taken.add((roleset, proposal.target))
            yield proposal
