"""The evidence that an argument has a role, as numbers: a row for each row of a grid."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Array
from .bags import Bag, Matrix, counts, dots, letters, stems, vectors, words
from .inventory import KnownRole
from .questions import Grid
from .traits import ARGUMENT_ORDER, ROLE_ORDERS, Traits

_OPENING = 25
"""How many words of a role's definition are compared."""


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
    behind = [values - grid.questions.max(values) for values in matches.values()]
    behind += [values - grid.of_column(values) for values in matches.values()]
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


def _cosines(grid: Grid, ours: Iterable[Bag], theirs: Iterable[Bag]) -> Array:
    """For each row, how alike its argument's bag and its role's are."""
    one, other = vectors(list(ours), list(theirs))
    return dots(one[grid.question], other[grid.role])


def _wording(grid: Grid, traits: Traits) -> dict[str, Array]:
    """How alike what is said of an argument is to what is said of a role."""
    descriptions = [argument.definition for argument in grid.arguments]
    description_stems = list(map(stems, descriptions))
    thematic = []
    for argument, pairing in zip(grid.arguments, grid.asked, strict=True):
        thematic.append(words(" ".join(traits.thematic_roles(argument, pairing))))
    names, ancestors, opening_stems, opening_words = [], [], [], []
    for role in grid.roles:
        names.append(role.name)
        ancestors.append(" ".join(dict.fromkeys(above.name for above in traits.ancestors(role))))
        opening_stems.append(stems(role.definition)[:_OPENING])
        opening_words.append(words(role.definition)[:_OPENING])
    return {
        "name": _cosines(grid, description_stems, map(stems, names)),
        "spelling": _cosines(grid, map(letters, descriptions), map(letters, names)),
        "ancestors": _cosines(grid, description_stems, map(stems, ancestors)),
        "definition": _cosines(grid, description_stems, opening_stems),
        "phrase": _cosines(grid, map(words, descriptions), opening_words),
        "thematic name": _cosines(grid, thematic, map(words, names)),
        "thematic ancestors": _cosines(grid, thematic, map(words, ancestors)),
    }


def _usage(grid: Grid, traits: Traits) -> dict[str, Array]:
    """How alike an argument and a role are used: in which slots, and with which words."""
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
    our_fillers = [valence.fillers.get(argument.id, []) for argument in grid.arguments]
    their_fillers = [valence.fillers.get(role.id, []) for role in grid.roles]
    return {
        "slots": dots(ours[grid.question], theirs[grid.role]),
        "slots in frame": np.array(by_frame),
        "slots of lemma": np.array(by_lemma),
        "fillers": _cosines(grid, our_fillers, their_fillers),
    }


def _owners(shares: dict[str, float], uses: Sequence[Mapping[str, int]]) -> list[float]:
    """For each role, the chance that what stands in the argument's slots has that role."""
    chances = [0.0] * len(uses)
    for slot, share in shares.items():
        seen = [count.get(slot, 0) for count in uses]
        total = sum(seen)
        if total:
            for role, times in enumerate(seen):
                chances[role] += share * times / (total + 1)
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
    (wording,) = vectors([words(argument.definition) for argument in grid.arguments])
    place = counts(map(_place, grid.arguments)) / 2**0.5
    (thematic,) = vectors(list(map(traits.thematic_roles, grid.arguments, grid.asked)))
    kin = counts(inventory.kin(p.roleset.id, p.target.id) for p in grid.asked)
    kernels = {"siblings' wording": wording, "siblings' place": place, "siblings' role": thematic}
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


def _place(argument: KnownRole) -> list[str]:
    """An argument's number, with and without its function tag."""
    return [f"{argument.name} {argument.facts.one('sr:functionTag')}", argument.name]
