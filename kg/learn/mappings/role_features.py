"""The evidence that an argument has a role, as numbers: a row for each row of a grid."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Array
from .bags import Bag, Matrix, counts, dots, letters, stems, vectors, words
from .questions import Grid
from .traits import ARGUMENT_ORDER, ROLE_ORDERS, Traits


class Features(NamedTuple):
    matches: dict[str, Array]
    """How well the two fit, in one respect each. More is better."""
    dense: Array
    """The matches, how far each is behind its best rivals, and figures of either side."""
    argument_symbols: Matrix
    """A row for each question."""
    role_symbols: Matrix
    """A row for each of the grid's roles."""


def features(grid: Grid, traits: Traits) -> Features:
    matches = {**_wording(grid, traits), **_usage(grid, traits), **_siblings(grid, traits)}
    behind = [v - grid.questions.max(v) for v in matches.values()]
    behind += [v - grid.of_column(v) for v in matches.values()]
    ours = np.array(list(map(traits.argument_figures, grid.arguments, grid.asked)))[grid.question]
    theirs = np.array([traits.role_figures(role) for role in grid.roles])[grid.role]
    order = [abs(ours[:, ARGUMENT_ORDER] - theirs[:, n]) for n in ROLE_ORDERS]
    dense = np.column_stack([*matches.values(), *behind, *order, ours, theirs])
    return Features(
        matches=matches,
        dense=dense.astype(np.float32),
        argument_symbols=counts(map(traits.of_argument, grid.arguments, grid.asked)),
        role_symbols=counts(map(traits.of_role, grid.roles)),
    )


def _cosines(grid: Grid, ours: Sequence[Bag], theirs: Sequence[Bag]) -> Array:
    one, other = vectors(ours, theirs)
    return dots(one[grid.question], other[grid.role])


def _wording(grid: Grid, traits: Traits) -> dict[str, Array]:
    said = [argument.definition for argument in grid.arguments]
    said_stems = [stems(text) for text in said]
    thematic = [
        words(" ".join(traits.thematic_roles(*question)))
        for question in zip(grid.arguments, grid.asked, strict=True)
    ]
    names = [role.name for role in grid.roles]
    above = [" ".join(dict.fromkeys(r.name for r in traits.ancestors(role))) for role in grid.roles]
    return {
        "name": _cosines(grid, said_stems, [stems(name) for name in names]),
        "spelling": _cosines(grid, [letters(t) for t in said], [letters(n) for n in names]),
        "ancestors": _cosines(grid, said_stems, [stems(text) for text in above]),
        "definition": _cosines(grid, said_stems, [stems(r.definition)[:25] for r in grid.roles]),
        "phrase": _cosines(
            grid, [words(t) for t in said], [words(r.definition)[:25] for r in grid.roles]
        ),
        "thematic name": _cosines(grid, thematic, [words(name) for name in names]),
        "thematic ancestors": _cosines(grid, thematic, [words(text) for text in above]),
    }


def _usage(grid: Grid, traits: Traits) -> dict[str, Array]:
    valence = traits.valence
    slots = counts([*map(traits.slots, grid.arguments), *map(traits.slots, grid.roles)]).sqrt()
    ours, theirs = slots[: len(grid.arguments)], slots[len(grid.arguments) :]
    by_frame, by_lemma = [], []
    for argument, pairing in zip(grid.arguments, grid.asked, strict=True):
        shares, roles = traits.slots(argument), pairing.target.roles
        by_frame += _owners(shares, [valence.slots[role.id] for role in roles])
        lemmas = {word.lemma for word in pairing.roleset.words}
        own = [valence.slots_with(role.id, lemmas) for role in roles]
        by_lemma += _owners(shares, own)
    fillers = [
        [valence.fillers.get(r.id, []) for r in side] for side in (grid.arguments, grid.roles)
    ]
    return {
        "slots": dots(ours[grid.question], theirs[grid.role]),
        "slots in frame": np.array(by_frame),
        "slots of lemma": np.array(by_lemma),
        "fillers": _cosines(grid, *fillers),
    }


def _owners(shares: dict[str, float], uses: Sequence[Mapping[str, int]]) -> list[float]:
    """For each role, the chance that what stands in the argument's slots has that role."""
    chances = [0.0] * len(uses)
    for slot, share in shares.items():
        seen = [count.get(slot, 0) for count in uses]
        total = sum(seen)
        if total:
            chances = [c + share * n / (total + 1) for c, n in zip(chances, seen, strict=True)]
    return chances


def _siblings(grid: Grid, traits: Traits) -> dict[str, Array]:
    """Votes of the linked arguments of other rolesets with the same target.

    The elements of a VerbNet family's rolesets were all made from the same rows of SemLink, so
    they do not vote for each other.
    """
    inventory = traits.inventory
    by_target = defaultdict(list)
    for n, pairing in enumerate(grid.asked):
        by_target[pairing.target].append(n)
    (said,) = vectors([words(argument.definition) for argument in grid.arguments])
    place = (
        counts([[f"{a.name} {a.facts.one('sr:functionTag')}", a.name] for a in grid.arguments])
        / 2**0.5
    )
    (thematic,) = vectors(list(map(traits.thematic_roles, grid.arguments, grid.asked)))
    kin = counts(inventory.kin(p.roleset.id, p.target.id) for p in grid.asked)
    kernels = {"siblings' wording": said, "siblings' place": place, "siblings' role": thematic}
    votes = {name: np.zeros(len(grid.role)) for name in kernels}
    for target, questions in by_target.items():
        rows = grid.questions.starts[questions][:, None] + np.arange(len(target.roles))
        once = np.zeros(len(questions), bool)
        once[list({grid.arguments[q]: n for n, q in enumerate(questions)}.values())] = True
        voting = np.flatnonzero(once & grid.trusted[rows].any(axis=1))
        if not len(voting):
            continue
        answers = grid.trusted[rows[voting]] / grid.trusted[rows[voting]].sum(1, keepdims=True)
        voters = np.array(questions)[voting]
        apart = (kin[questions] @ kin[voters].T).toarray() == 0
        for name, kernel in kernels.items():
            weights = (kernel[questions] @ kernel[voters].T).toarray() ** 2 * apart
            votes[name][rows] = weights @ answers / (weights.sum(axis=1, keepdims=True) + 0.5)
    return votes
