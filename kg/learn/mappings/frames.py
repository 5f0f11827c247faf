"""Judging the frames that list a roleset's words: missing links, and doubtful ones."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import scale

from . import evidence, frame_features, trials
from .inventory import FRAMES
from .questions import Pairing, SuggestedMapping
from .traits import Traits
from .trials import FOLDS, Trial

_STATED = 10
"""How much a source's word multiplies the odds of a frame. Set by reading samples."""


class FrameModel:
    """Scores each pair of a roleset and a frame that lists one of its words.

    A score is the chance that such a pair is linked, from a model that never saw the frame. The
    pairs that are right but not linked count as wrong.
    """

    def __init__(self, traits: Traits, random: np.random.Generator) -> None:
        inventory = self._inventory = traits.inventory
        self.trial: Trial | None = None
        self.proposals: dict[Pairing, SuggestedMapping] = {}
        """The best frame of each roleset without one, however low its score."""
        self._scores: dict[Pairing, float] = {}

        pairings = frame_features.candidates(inventory)
        linked = np.array(
            [f.id in inventory.linked(r.id, f"{FRAMES}:") for r, f, _ in pairings], bool
        )
        fold = trials.fold_of([pairing.target.id for pairing in pairings], random)
        if any(len(set(linked[fold != n])) < 2 for n in range(FOLDS)):
            return
        matches, figures = frame_features.features(pairings, inventory, traits.valence)
        figures, scores = scale(figures), np.zeros(len(pairings))
        for n in np.unique(fold):
            model = LogisticRegression(max_iter=500).fit(figures[fold != n], linked[fold != n])
            scores[fold == n] = model.predict_proba(figures[fold == n])[:, 1]
        self._scores = dict(zip(pairings, scores, strict=True))
        self.trial = Trial(scores, linked, np.ones(len(scores)))

        best = {pairings[n].roleset: int(n) for n in np.argsort(scores, kind="stable")}
        for roleset, n in best.items():
            if not inventory.linked(roleset.id, f"{FRAMES}:"):
                reasons = evidence.of_frame(pairings[n], {k: v[n] for k, v in matches.items()})
                proposal = SuggestedMapping(roleset, pairings[n].target, scores[n], reasons)
                self.proposals[pairings[n]] = proposal

    def discounted(self, element: SuggestedMapping) -> SuggestedMapping:
        """Lower an element's score by the chance that its frame is wrong.

        PropBank often gives a frame to every sense of a word: crown.04, of a dentist, has
        Change_of_leadership. So a link counts in full only if curated or borne out by elements.
        """
        inventory = self._inventory
        roleset, frame = (inventory.predicates[id] for id in element.owners)
        chance = self._scores.get(Pairing(roleset, frame), 0.5)
        if frame.id not in inventory.linked(roleset.id, f"{FRAMES}:"):
            note = [f"The frame is itself a suggestion ({chance:.2f})."]
        elif inventory.curated(roleset.id, frame.id) or any(
            inventory.linked(role.id, f"{frame.id}:") for role in roleset.roles
        ):
            return element
        else:
            chance = _STATED * chance / (_STATED * chance + 1 - chance)
            note = ["The frame may be that of another sense."] if chance < 0.9 else []
        return element._replace(score=element.score * chance, evidence=element.evidence + note)
