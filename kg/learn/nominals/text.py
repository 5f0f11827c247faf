"""Sentences to tag, and the tagged text in the format of the event-nominal corpus."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ... import readers
from ...analysis.layers import Where
from ...errors import SemrolesError
from ...readers.file import File, Folder
from ...readers.tabular.event_nominals import MODEL_MARK
from ...sources import files
from . import examples
from .examples import TaggedSentence

_HAN = re.compile("[\u3400-\u9fff]")
_TAGGED = re.compile(r".+[/_][A-Za-z]+")
_LONGEST_MEAN_WORD = 5
"""In characters. The mean in newspaper text is under two."""


def read(source: Where) -> list[TaggedSentence]:
    """The sentences of a corpus, or of one text file with a segmented sentence on each line."""
    if Path(source).is_file():
        with files.opened(Path(source)) as (contents, _):
            folder = Folder(contents.names, contents.read)
            if len(folder.names) == 1:
                file = folder.file(folder.names[0])
                if not readers.recognise(file):
                    return _checked(source, list(_plain(file)))
    distinct: dict[tuple[str, tuple[str, ...]], TaggedSentence] = {}
    for document in examples.documents(source):
        for number, example in enumerate(examples.sentences(document), 1):
            example.name = example.name or f"{document.name}-{number}"
            distinct.setdefault((example.name, example.words), example)
    return _checked(source, list(distinct.values()))


def _plain(file: File) -> Iterator[TaggedSentence]:
    for number, line in enumerate(unicodedata.normalize("NFC", file.text).split("\n"), 1):
        words = tuple(line.split())
        if words:
            yield TaggedSentence(words, f"{Path(file.name).stem}-{number}")


def _checked(source: Where, sentences: list[TaggedSentence]) -> list[TaggedSentence]:
    """Return the sentences, or raise if they are not segmented, untagged Chinese."""
    chinese = [[word for word in sentence.words if _HAN.search(word)] for sentence in sentences]
    words = [word for own in chinese for word in own]
    if not words:
        raise SemrolesError(f"{source} has no Chinese words")
    if 2 * sum(bool(_TAGGED.fullmatch(word)) for word in words) > len(words):
        raise SemrolesError(f"{source} has tags on its words, as in {words[0]}: remove them")
    letters = len(_HAN.findall("".join(words)))
    if max(map(len, chinese)) == 1 or letters > _LONGEST_MEAN_WORD * len(words):
        raise SemrolesError(
            f"{source} is not segmented: put a sentence on each line, with spaces between its words"
        )
    return sentences


def written(sentences: Iterable[TaggedSentence], tags: Iterable[Sequence[str]]) -> str:
    lines = [MODEL_MARK]
    for sentence, own in zip(sentences, tags, strict=True):
        name = sentence.name.replace("/", "-").replace("\\", "-")  # a header's folder is not read
        lines.append(f"# {name}.json")
        # A space keeps a word such as #话题 from being read as a comment.
        words = [f" {word}" if word[0] == "#" else word for word in sentence.words]
        lines += [*map("\t".join, zip(words, own, strict=True)), ""]
    return "\n".join(lines)
