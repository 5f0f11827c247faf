"""The evidence that a roleset has a frame which lists one of its words."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

import numpy as np

from ...model import ids
from ..arrays import Array
from .bags import Bag, counts, dots, stem, stems, vectors
from .inventory import FRAMES, ROLESETS, EvokingWord, Inventory, KnownPredicate
from .questions import Pairing
from .valence import Valence


def candidates(inventory: Inventory) -> list[Pairing]:
    """Pair each roleset with each frame that lists one of its words, unless that is denied."""
    frames = defaultdict(list)
    for frame in inventory.of(FRAMES):
        for word in frame.words:
            frames[word].append(frame)
    return [
        Pairing(roleset, frame)
        for roleset in inventory.of(ROLESETS)
        for frame in dict.fromkeys(frame for word in roleset.words for frame in frames[word])
        if not inventory.denied(roleset.id, frame.id)
    ]


def shared_words(pairing: Pairing) -> list[EvokingWord]:
    """Return the words that both list: the roleset's own lemma first, and a verb before the
    rest.
    """
    shared = (word for word in pairing.roleset.words if word in pairing.target.words)
    return sorted(shared, key=lambda w: (w.lemma != _lemma(pairing.roleset), w.pos != "verb"))


def features(
    pairings: Sequence[Pairing], inventory: Inventory, valence: Valence
) -> tuple[dict[str, Array], Array]:
    """The matches by name, and all the figures. None depends on the roleset's own frame links."""
    matches = {**_wording(pairings, valence), **_neighbours(pairings, inventory)}
    matches["all"] = np.sum([values / (values.std() or 1) for values in matches.values()], axis=0)
    shared = [shared_words(pairing) for pairing in pairings]
    units = [(pairing.target, words[0]) for pairing, words in zip(pairings, shared, strict=True)]
    rolesets = [pairing.roleset for pairing in pairings]
    senses = Counter(word for roleset in inventory.of(ROLESETS) for word in roleset.words)
    frames = Counter(rolesets)
    figures = [
        [
            words[0].lemma == _lemma(roleset),
            words[0].pos == "verb",
            words[0].pos != "verb" and any(word.pos == "verb" for word in roleset.words),
            " " in _lemma(roleset),
            len(words) / len(roleset.words),
            np.log(len(words)),
            np.log(senses[words[0]]),
            senses[words[0]] == 1,
            np.log(frames[roleset]),
            roleset.id.endswith(".01"),
            bool(inventory.families(roleset.id)),
            np.log1p(sum(len(valence.fillers.get(role.id, ())) for role in roleset.roles)),
            _has_agent(roleset) != _has_agent(frame),
        ]
        for (roleset, frame, _), words in zip(pairings, shared, strict=True)
    ]
    behind = [_behind(v, rivals) for v in matches.values() for rivals in (units, rolesets)]
    return matches, np.column_stack([*matches.values(), *behind, figures])


def _lemma(roleset: KnownPredicate) -> str:
    return ids.fold(ids.name(roleset.id).rpartition(".")[0])


def _has_agent(predicate: KnownPredicate) -> bool:
    return any(
        role.name == "ARG0" or "semtype:Sentient" in role.facts.all("sr:semanticType")
        for role in predicate.roles[:2]
    )


def _behind(values: Array, groups: Sequence[Hashable]) -> Array:
    """Return how far each value is below the best of its group."""
    best: dict[Hashable, float] = {}
    for group, value in zip(groups, values, strict=True):
        best[group] = max(best.get(group, value), value)
    behind: Array = values - np.array([best[group] for group in groups])
    return behind


def _gloss(roleset: KnownPredicate, roles: bool) -> list[str]:
    """Return the stems of a roleset's description, but not of its own words."""
    own = {stem(word.lemma) for word in roleset.words}
    texts = [roleset.definition]
    if roles:
        texts += [role.definition for role in roleset.roles]
    return [word for word in stems(" ".join(texts)) if word not in own]


def _wording(pairings: Sequence[Pairing], valence: Valence) -> dict[str, Array]:
    rolesets = {roleset: n for n, roleset in enumerate(dict.fromkeys(p.roleset for p in pairings))}
    frames = {frame: n for n, frame in enumerate(dict.fromkeys(p.target for p in pairings))}
    ours, theirs = [rolesets[p.roleset] for p in pairings], [frames[p.target] for p in pairings]

    def cosines(one: Sequence[Bag], other: Sequence[Bag]) -> Array:
        left, right = vectors(one, other)
        return np.sqrt(dots(left[ours], right[theirs]))

    def fillers(predicate: KnownPredicate) -> list[str]:
        return stems(" ".join(w for r in predicate.roles for w in valence.fillers.get(r.id, ())))

    short = [_gloss(roleset, roles=False) for roleset in rolesets]
    long = [_gloss(roleset, roles=True) for roleset in rolesets]
    units = [stems(" ".join(p.target.words[w] for w in shared_words(p))) for p in pairings]
    glosses, unit_glosses = vectors(long, units)
    elements = [" ".join(f"{r.name} {r.definition}" for r in f.roles[:6]) for f in frames]
    return {
        "unit": np.sqrt(dots(glosses[ours], unit_glosses)),
        "synonyms": cosines(short, [stems(" ".join(w.lemma for w in f.words)) for f in frames]),
        "units": cosines(long, [stems(" ".join(frame.words.values())) for frame in frames]),
        "frame": cosines(long, [stems(f"{ids.name(f.id)} {f.definition}") for f in frames]),
        "elements": cosines(long, [stems(text) for text in elements]),
        "fillers": cosines([fillers(r) for r in rolesets], [fillers(f) for f in frames]),
    }


def _neighbours(pairings: Sequence[Pairing], inventory: Inventory) -> dict[str, Array]:
    """Measure how like the roleset are those of other lemmas that have the frame."""
    rolesets = inventory.of(ROLESETS)
    number = {roleset: n for n, roleset in enumerate(rolesets)}
    holders, rows = defaultdict(list), defaultdict(list)
    for roleset in rolesets:
        for frame in inventory.linked(roleset.id, f"{FRAMES}:"):
            holders[frame].append(number[roleset])
    for row, pairing in enumerate(pairings):
        rows[pairing.target.id].append(row)
    (glosses,) = vectors([_gloss(roleset, True) for roleset in rolesets])
    classes = counts(inventory.families(roleset.id) for roleset in rolesets)
    lemmas = np.array([_lemma(roleset) for roleset in rolesets])
    alike, classmates = np.zeros((2, len(pairings)))
    for frame in rows.keys() & holders.keys():
        ours, theirs = [number[pairings[row].roleset] for row in rows[frame]], holders[frame]
        apart = lemmas[ours][:, None] != lemmas[theirs]
        alike[rows[frame]] = ((glosses[ours] @ glosses[theirs].T).toarray() * apart).max(axis=1)
        same = ((classes[ours] @ classes[theirs].T).toarray() > 0) & apart
        classmates[rows[frame]] = 1 - 1 / (1 + same.sum(axis=1))
    return {"alike": np.sqrt(alike), "classmates": classmates}
