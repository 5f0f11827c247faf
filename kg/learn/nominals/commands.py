"""Training a tagger on a whole corpus, and tagging new text with it."""

from collections.abc import Sequence
from pathlib import Path

from ...analysis.layers import Where
from . import examples, tagger, text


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
    tagger.FORMAT.check_output(path)
    corpus = examples.annotated(sources)
    pretrained = tagger.open_encoder(encoder) if encoder else None
    tagger.save(tagger.fit(corpus, pretrained, epochs, seed), path)
    return len(corpus)


def apply(model: str | Path, source: Where) -> str:
    """Tag a corpus, or a text file with a segmented sentence on each line. Tags that the source
    has are not looked at. The result is in the format of the event-nominal corpus."""
    sentences = text.read(source)
    tags = tagger.load(Path(model)).tag([sentence.words for sentence in sentences])
    return text.written(sentences, tags)
