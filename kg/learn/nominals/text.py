"""Sentences to tag, and the tagged text in the format of the event-nominal corpus."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ... import readers
from ...analysis.layers import Where
from ...errors import SemrolesError
from ...readers.file import File
from ...sources import files
from . import examples
from .examples import Example

MARK = "# Model-labelled by semroles learn nominals."
_LONGEST_MEAN_WORD = 5
"""In characters. The mean in newspaper text is under two."""


def read(source: Where) -> list[Example]:
    """The sentences of a corpus, or of one text file with a segmented sentence on each line."""
    if Path(source).is_file():
        with files.opened(Path(source)) as (folder, _):
            if len(folder.names) == 1 and not readers.recognise(file := folder.file(*folder.names)):
                return _checked(source, list(_plain(file)))
    found: dict[tuple[str, tuple[str, ...]], Example] = {}
    for document in examples.documents(source):
        for number, example in enumerate(examples.sentences(document), 1):
            example.name = example.name or f"{document.name}-{number}"
            found.setdefault((example.name, example.words), example)
    return _checked(source, list(found.values()))


def _plain(file: File) -> Iterator[Example]:
    for number, line in enumerate(unicodedata.normalize("NFC", file.text).split("\n"), 1):
        if words := tuple(line.split()):
            yield Example(words, f"{Path(file.name).stem}-{number}")


def _checked(source: Where, sentences: list[Example]) -> list[Example]:
    words = [word for sentence in sentences for word in sentence.words]
    han = [sum("\u3400" <= character <= "\u9fff" for character in word) for word in words]
    if not any(han):
        raise SemrolesError(f"{source} has no Chinese words")
    if len(words) == len(sentences) or sum(han) > _LONGEST_MEAN_WORD * sum(map(bool, han)):
        raise SemrolesError(
            f"{source} is not segmented: put a sentence on each line, with spaces between its words"
        )
    return sentences


def written(sentences: Iterable[Example], tags: Iterable[Sequence[str]]) -> str:
    lines = [MARK]
    for sentence, own in zip(sentences, tags, strict=True):
        name = sentence.name.replace("/", "-").replace("\\", "-")  # a header's folder is not read
        lines.append(f"# {name}.json")
        # A space keeps a word such as #话题 from being read as a comment.
        words = [f" {word}" if word[0] == "#" else word for word in sentence.words]
        lines += [*map("\t".join, zip(words, own, strict=True)), ""]
    return "\n".join(lines)
