"""The senses and labels by which two layers are compared: the response's, in the key's lexicon."""

from collections import Counter
from typing import NamedTuple

from ...errors import SemrolesError
from ...lookup.graph import Graph
from ...model import ids
from ...model.corpus import Document, Instance
from ...model.families import is_core
from ...model.lexicons import BUILT_IN
from ...relabel.choice import Chooser
from ...relabel.guessing import Guesser
from ...relabel.relabelling import check_target
from ..aligning.alignment import Alignment, Copy, Place
from ..layers import HasGraph, Layer, written_sense
from .mentions import KEY, RESPONSE


class Labelled(NamedTuple):
    sense: str
    labels: list[str]
    """One for each argument."""


class Translation:
    def __init__(self, alignment: Alignment, hub: HasGraph | None) -> None:
        key, response = alignment.layers
        ours, theirs = _lexicon(key), _lexicon(response)
        self.target = ours if ours and theirs and ours != theirs else ""
        """The prefix of the key's lexicon, if the response has another."""
        self._chooser: Chooser | None = None
        self._wanted: dict[Place, str] = {}
        if self.target and not hub:
            raise SemrolesError(
                f"{key.name} has the labels of {ours}, and {response.name} those of {theirs}; "
                "comparing them needs a hub that holds both"
            )
        if self.target and hub:
            self._prepare(alignment, hub.graph, theirs)

    def _prepare(self, alignment: Alignment, graph: Graph, source: str) -> None:
        check_target(graph, self.target)
        documents = [document for _, document in alignment.layers[RESPONSE].documents]
        Guesser(graph, source).complete(documents)
        self._chooser = Chooser(graph, self.target, suggested=False)
        self._chooser.prepare([i for document in documents for i in document.instances])
        for copy in alignment.copies:
            if copy.layer == KEY:
                self._wanted |= {copy.anchor(i.extent): i.sense for i in copy.document.instances}

    def labelled(self, copy: Copy, instance: Instance, predicate: Place) -> Labelled:
        """Return an instance's sense and labels. What the hub cannot map gets ? before it.

        Of several counterparts of a sense the key's is taken, since the response cannot tell them
        apart.
        """
        own = Labelled(written_sense(instance), [each.full_label for each in instance.arguments])
        if copy.layer == KEY or not self._chooser:
            return own
        use = self._chooser.use(copy.document.scheme, instance)
        if self._wanted.get(predicate) in use.sense.ids:
            use = self._chooser.use(
                copy.document.scheme, instance, frozenset([self._wanted[predicate]])
            )
        labels = []
        for written, label in zip(own.labels, use.labels, strict=True):
            label = label.removesuffix("null")  # as `full_label` has AnCora's
            if label:
                labels.append(f"R-{label}" if written.startswith("R-") else label)
            else:
                labels.append(f"?{written}" if is_core(written) else written)
        return Labelled(use.best_sense.id or f"?{own.sense}", labels)


def _lexicon(layer: Layer) -> str:
    """Return the prefix of the lexicon that most of a layer's labels are of."""
    counts = Counter(_lexicon_of(document) for _, document in layer.documents if document.instances)
    return max(counts, key=counts.__getitem__, default="")


def _lexicon_of(document: Document) -> str:
    """A lexicon of a hub's own, such as pb-pt, shows only in the senses."""
    sense = next((instance.sense for instance in document.instances if instance.sense), "")
    if sense and ids.prefix(sense) not in BUILT_IN:
        return ids.prefix(sense)
    return document.scheme if document.scheme in BUILT_IN else ""
