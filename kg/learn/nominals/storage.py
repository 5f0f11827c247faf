"""A tagger in a file."""

from pathlib import Path

from ..archive import Facts, Kind
from .context import ContextModel
from .lexicon import Floats
from .tagger import Tagger, open_encoder

KIND = Kind("event-nominal tagger", 1, "facts", "nominals")


def save(tagger: Tagger, path: Path) -> None:
    facts, arrays = tagger.model.state()
    KIND.save(path, {"lexicon": tagger.lexicon, **facts}, arrays)


def load(path: Path) -> Tagger:
    return KIND.load(path, _restore)


def _restore(facts: Facts, arrays: dict[str, Floats]) -> Tagger:
    if "encoder" in facts:
        encoder = open_encoder(facts["encoder"])
        from .neural import NeuralModel

        tagger = Tagger(facts["lexicon"], NeuralModel.restore(encoder, arrays))
    else:
        tagger = Tagger(facts["lexicon"], ContextModel(facts["features"], arrays["weights"]))
    tagger.tag([("a new word",)])
    return tagger
