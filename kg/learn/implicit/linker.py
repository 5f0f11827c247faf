"""A model with its settings: trained on documents, applied to others, and kept in a file."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...analysis.core_roles import SenseRoles
from ...model import ids
from ...model.corpus import Document, Extent, Instance
from ...model.proposals import Proposals
from ...readers.proposals import propose
from ..archive import ModelFacts, ModelFormat
from ..arrays import Array, np
from .features.table import NUMBERS, WORDS, FeatureTable, Rows, of_discourse
from .ranking.network import Network
from .ranking.stages import Model
from .ranking.tallies import Tallies
from .ranking.trees import Trees
from .text.discourse import Discourse

FORMAT = ModelFormat("implicit-argument linker", version=1, entry="header", command="implicit")
_FEATURES = [FORMAT.format, *NUMBERS, *WORDS]


def digest(document: Document) -> str:
    """Return a name that all copies of a text share."""
    return ids.name(ids.hashed("doc", "\n".join(s.text for s in document.sentences)))


@dataclass(frozen=True)
class Setting:
    parts_of_speech: Sequence[str]
    """Of the predicates that get slots."""
    chains: bool
    """Whether the corpus's coreference chains are used."""

    def table(self, document: Document, senses: Mapping[str, SenseRoles]) -> FeatureTable:
        return of_discourse(Discourse(document, senses, self.chains), self.parts_of_speech)


@dataclass
class Linker:
    setting: Setting
    model: Model
    languages: Collection[str]
    texts: Collection[str]
    """The languages and the `digest`s of the training documents."""

    def proposals(self, document: Document, table: FeatureTable, top: int = 1) -> Proposals:
        """The best candidates of each slot for which the model does not abstain."""
        proposed = Proposals(
            document.name, document.language, document.scheme, 1, document.sentences
        )
        proposed.annotator, proposed.automatic = document.annotator, True
        rows, chances = self.model.rank(table.rows)
        ranks = rows.slots.rank(chances)
        chosen = (ranks < top) & (rows.slots.max(chances) >= self.model.threshold)
        instances: dict[object, Instance] = {}
        for row in sorted(np.flatnonzero(chosen), key=lambda row: (rows.slot[row], ranks[row])):
            event, role = table.slots[rows.slot[row]]
            target = Extent(event.extent.sentence, (event.extent.head or event.extent.spans[0],))
            instance = instances.setdefault(event, Instance(target, 0, sense=event.sense_id))
            antecedent = table.discourse.antecedent(rows.entity[row], event)
            score = round(float(chances[row]), 4)
            propose(proposed, instance, role.label, antecedent, int(ranks[row]) + 1, score)
        return proposed

    def save(self, path: Path) -> None:
        model = self.model
        facts = {
            "format": _FEATURES,
            "setting": vars(self.setting),
            "languages": sorted(self.languages),
            "texts": sorted(self.texts),
            "threshold": model.threshold,
        }
        arrays = {
            "trees": model.trees.text,
            **{f"ranker/{n}": ranker.text for n, ranker in enumerate(model.rankers)},
            **{f"tally/{name}": array for name, array in model.tallies.arrays.items()},
            **{f"network/{name}": array for name, array in model.network.arrays.items()},
        }
        FORMAT.save(path, facts, arrays)

    @classmethod
    def load(cls, path: Path) -> "Linker":
        return FORMAT.load(path, cls._restore)

    @classmethod
    def _restore(cls, facts: ModelFacts, arrays: dict[str, Array]) -> "Linker":
        def folder(prefix: str) -> dict[str, Array]:
            return {k.removeprefix(prefix): v for k, v in arrays.items() if k.startswith(prefix)}

        if facts["format"] != _FEATURES:
            raise ValueError("it has other features")
        model = Model(
            [Trees(arrays["ranker/0"]), Trees(arrays["ranker/1"])],
            Tallies(folder("tally/")),
            Trees(arrays["trees"]),
            Network(folder("network/")),
            float(facts["threshold"]),
        )
        model.rank(Rows.blank())
        return cls(Setting(**facts["setting"]), model, facts["languages"], set(facts["texts"]))

    def adjusted(self, parts_of_speech: Sequence[str], threshold: float | None) -> "Linker":
        """Return the linker with these settings in place of its own, where they are given."""
        setting = replace(
            self.setting, parts_of_speech=parts_of_speech or self.setting.parts_of_speech
        )
        model = self.model if threshold is None else replace(self.model, threshold=threshold)
        return replace(self, setting=setting, model=model)
