"""Training a tagger on a whole corpus, and tagging new text with it."""

import zipfile
from collections.abc import Sequence
from pathlib import Path

from ...analysis.layers import Where
from ...errors import SemrolesError
from . import examples, storage, tagger, text


def train(
    sources: Sequence[Where] | Where,
    model: str | Path,
    *,
    encoder: str = "",
    epochs: int = tagger.EPOCHS,
    seed: int = 0,
) -> int:
    """Train on every annotated sentence, save the model, and return how many sentences there were.

    `encoder` is a folder or a name on Hugging Face; its upper half is tuned for `epochs`.
    """
    path = Path(model)
    if path.is_dir() or not path.parent.is_dir():
        raise SemrolesError(f"cannot save the model as {path}: name a file in a folder that exists")
    if path.exists() and not zipfile.is_zipfile(path):
        raise SemrolesError(f"{path} exists and is not a model; it was left as it is")
    corpus = examples.annotated(sources)
    pretrained = tagger.open_encoder(encoder) if encoder else None
    storage.save(tagger.fit(corpus, pretrained, epochs, seed), path)
    return len(corpus)


def apply(model: str | Path, source: Where) -> str:
    """Tag a corpus, or a text file with a segmented sentence on each line. Tags that the source
    has are not looked at. The result is in the format of the event-nominal corpus."""
    sentences = text.read(source)
    tags = storage.load(Path(model)).tag([sentence.words for sentence in sentences])
    return text.written(sentences, tags)
