"""What `relabel` can be given: paths, or sentences in memory or in a stream."""

import io
import json
import os
import shutil
import tempfile
import weakref
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import IO, Any, TypeAlias

from ..errors import SemrolesError
from ..readers.options import select
from ..sources.catalogue import ByPath, Source

CorpusItem: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]
Corpus: TypeAlias = CorpusItem | Iterable[CorpusItem] | IO[bytes]

_NAME = "input"


class _Copied(Source):
    """Sentences that were written to a temporary file, whose path means nothing to the user."""

    def locate(self, file: str) -> str:
        return file or _NAME


def sources(corpus: Corpus, languages: ByPath, schemes: ByPath) -> list[Source]:
    """Return the sources of a corpus. A temporary file lasts as long as its source does."""
    folder = Path(tempfile.mkdtemp(prefix="semroles-"))
    try:
        with (folder / _NAME).open("wb") as copy:
            paths = _copy(corpus, copy)
            copied = copy.tell()
        if paths and copied:
            raise SemrolesError("give either paths or sentences to relabel, not both")
        if not paths and not copied:
            raise SemrolesError("there is nothing to relabel: the input is empty")
        chosen = select(paths or [folder / _NAME], languages, schemes)
    except BaseException:
        shutil.rmtree(folder)
        raise
    if paths:
        shutil.rmtree(folder)
        return chosen
    source = _Copied(**asdict(chosen[0]))
    weakref.finalize(source, shutil.rmtree, folder, ignore_errors=True)
    return [source]


def _copy(corpus: Any, copy: IO[bytes]) -> list[str | Path]:
    """Write a corpus's sentences to a file, and return those of its items that are paths."""
    if isinstance(corpus, io.RawIOBase | io.BufferedIOBase):
        shutil.copyfileobj(corpus, copy)
        return []
    if isinstance(corpus, io.TextIOBase):
        copy.writelines(map(_encoded, corpus))
        return []
    is_one = isinstance(corpus, str | bytes | Mapping) or not isinstance(corpus, Iterable)
    paths: list[str | Path] = []
    for number, item in enumerate([corpus] if is_one else corpus, 1):
        if isinstance(item, Mapping):
            copy.write(_encoded(_json_line(item, number)))
        elif isinstance(item, str) and _is_text(item):
            copy.write(_encoded(item if is_one else item.rstrip("\r\n") + "\n\n"))
        elif isinstance(item, str | os.PathLike):
            paths.append(item if isinstance(item, str) else Path(item))
        else:
            raise SemrolesError(
                f"cannot relabel item {number}, of type {type(item).__name__}: give a path, "
                "a tagger's dictionary, or the text of a sentence"
            )
    return paths


def _is_text(item: str) -> bool:
    if "\n" in item:
        return True
    return item.lstrip().startswith(("(", "{", "[")) and not os.path.exists(item)  # noqa: PTH110


def _json_line(sentence: Mapping[str, Any], number: int) -> str:
    try:
        return json.dumps(dict(sentence), ensure_ascii=False) + "\n"
    except (TypeError, ValueError) as error:
        raise SemrolesError(f"cannot relabel item {number}: {error}") from None


def _encoded(text: str) -> bytes:
    """Half of a surrogate pair is kept, for the reader to report with its line."""
    return text.encode(errors="surrogatepass")
