"""A tagger as one .npz file: numbers, and a JSON text for the rest. Loading it runs no code."""

import json
import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import SemrolesError
from .context import ContextModel
from .tagger import Tagger, open_encoder

_FORMAT = "semroles event-nominal tagger 1"
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError)


def save(tagger: Tagger, path: Path) -> None:
    """An earlier model stays until the new one is whole."""
    facts, arrays = tagger.model.state()
    text = json.dumps({"format": _FORMAT, "lexicon": tagger.lexicon, **facts}, ensure_ascii=False)
    contents: dict[str, Any] = {"facts": np.frombuffer(text.encode(), np.uint8), **arrays}
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        np.savez_compressed(whole := Path(folder, "model.npz"), **contents)
        whole.replace(path)


def load(path: Path) -> Tagger:
    try:
        with path.open("rb") as stream:
            arrays = dict(np.load(stream, allow_pickle=False))
        facts = json.loads(arrays.pop("facts").tobytes())
        if facts["format"] != _FORMAT:
            raise ValueError(facts["format"])
        if "encoder" not in facts:
            return Tagger(facts["lexicon"], ContextModel(facts["features"], arrays["weights"]))
        encoder = open_encoder(facts["encoder"])
        from .neural import NeuralModel

        return Tagger(facts["lexicon"], NeuralModel.restore(encoder, arrays))
    except _DAMAGED:
        raise SemrolesError(
            f"{path} is damaged, or is not a model from this version's `learn nominals train`"
        ) from None
