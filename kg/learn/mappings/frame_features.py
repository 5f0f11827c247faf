"""The evidence that a roleset has a frame which lists one of its words."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence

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
    """Return the words that both list: the roleset's own lemma first, and verbs before others."""
    shared = (word for word in pairing.roleset.words if word in pairing.target.words)
    return sorted(shared, key=lambda w: (w.lemma != _lemma(pairing.roleset), w.pos != "verb"))


def features(
    pairings: Sequence[Pairing], inventory: Inventory, valence: Valence
) -> tuple[dict[str, Array], Array]:
    """The matches by name, and all the figures. None depends on the roleset's own frame links."""
    matches = {**_wording(pairings, valence), **_neighbours(pairings, inventory)}
    matches["all"] = np.sum([values / (values.std() or 1) for values in matches.values()], axis=0)
    rolesets = [pairing.roleset for pairing in pairings]
    senses = Counter(word for roleset in inventory.of(ROLESETS) for word in roleset.words)
    frames = Counter(rolesets)
    units, figures = [], []
    for pairing in pairings:
        roleset, words = pairing.roleset, shared_words(pairing)
        word = words[0]
        units.append((pairing.target, word))
        has_verb = any(own.pos == "verb" for own in roleset.words)
        fillers = sum(len(valence.fillers.get(role.id, ())) for role in roleset.roles)
        figures.append(
            [
                word.lemma == _lemma(roleset),
                word.pos == "verb",
                word.pos != "verb" and has_verb,
                " " in _lemma(roleset),
                len(words) / len(roleset.words),
                np.log(len(words)),
                np.log(senses[word]),
                senses[word] == 1,
                np.log(frames[roleset]),
                roleset.id.endswith(".01"),
                bool(inventory.families(roleset.id)),
                np.log1p(fillers),
                _has_agent(roleset) != _has_agent(pairing.target),
            ]
        )
    behind = []
    for values in matches.values():
        behind += [_behind(values, units), _behind(values, rolesets)]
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
    """Measure how alike the texts of each roleset and its frame are, in several respects."""
    rolesets, ours = _numbered([pairing.roleset for pairing in pairings])
    frames, theirs = _numbered([pairing.target for pairing in pairings])

    def cosines(of_rolesets: Sequence[Bag], frame_text: Callable[[KnownPredicate], str]) -> Array:
        left, right = vectors(of_rolesets, [stems(frame_text(frame)) for frame in frames])
        return np.sqrt(dots(left[ours], right[theirs]))

    def fillers(predicate: KnownPredicate) -> str:
        return " ".join(
            word for role in predicate.roles for word in valence.fillers.get(role.id, ())
        )

    short = [_gloss(roleset, roles=False) for roleset in rolesets]
    long = [_gloss(roleset, roles=True) for roleset in rolesets]
    glosses, unit_glosses = vectors(long, list(map(_shared_units, pairings)))
    return {
        "unit": np.sqrt(dots(glosses[ours], unit_glosses)),
        "synonyms": cosines(short, _lemmas),
        "units": cosines(long, _unit_definitions),
        "frame": cosines(long, _name_and_definition),
        "elements": cosines(long, _first_elements),
        "fillers": cosines([stems(fillers(roleset)) for roleset in rolesets], fillers),
    }


def _numbered(predicates: Sequence[KnownPredicate]) -> tuple[list[KnownPredicate], list[int]]:
    """Return the different predicates, and for each given one its place among those."""
    places: dict[KnownPredicate, int] = {}
    for predicate in predicates:
        places.setdefault(predicate, len(places))
    return list(places), [places[predicate] for predicate in predicates]


def _shared_units(pairing: Pairing) -> list[str]:
    """Return the stems of the frame's definitions of the words that the roleset has too."""
    return stems(" ".join(pairing.target.words[word] for word in shared_words(pairing)))


def _lemmas(frame: KnownPredicate) -> str:
    return " ".join(word.lemma for word in frame.words)


def _unit_definitions(frame: KnownPredicate) -> str:
    return " ".join(frame.words.values())


def _name_and_definition(frame: KnownPredicate) -> str:
    return f"{ids.name(frame.id)} {frame.definition}"


def _first_elements(frame: KnownPredicate) -> str:
    return " ".join(f"{role.name} {role.definition}" for role in frame.roles[:6])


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
