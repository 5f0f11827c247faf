"""What a source's options, --language, --scheme and --prefix, mean for its files."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ..errors import InputError, SemrolesError
from ..model.families import Family
from ..model.lexicons import BUILT_IN, Lexicon, for_files
from ..sources import files
from ..sources.catalogue import Source
from . import Format, NothingToReadError, recognise
from .file import Folder


def declared_lexicons(sources: Iterable[Source]) -> dict[str, list[Lexicon]]:
    """Return the lexicons that sources add to the built-in ones, by source name.

    Files are only recognised, not read. A source that adds none has no entry.
    A catalogue source must have been fetched.
    """
    declared: dict[str, list[Lexicon]] = {}
    first_uses: dict[str, tuple[Source, Lexicon]] = {}
    for source in sources:
        for lexicon in _lexicons_of(source):
            first_source, first = first_uses.setdefault(lexicon.prefix, (source, lexicon))
            if _kind(first) != _kind(lexicon):
                raise SemrolesError(
                    f"the prefix {lexicon.prefix} cannot stand for both {_kind(first)} in "
                    f"{first_source.path} and {_kind(lexicon)} in {source.path}; give each "
                    "lexicon a path of its own, and its prefix as --prefix PATH=NAME"
                )
            declared.setdefault(source.name, []).append(lexicon)
    return declared


def _kind(lexicon: Lexicon) -> str:
    return f"{lexicon.family.title} files ({lexicon.language.lower()})"


def _lexicons_of(source: Source) -> list[Lexicon]:
    is_english = source.language.partition("-")[0].lower() in ("", "en")
    if source.group == "corpora" or (is_english and not source.prefix):
        return []
    families: list[Family] = []
    for format in _formats(source):
        if format.family and format.family not in families:
            families.append(format.family)
    rows = [for_files(each, source.language, source.prefix, source.licence) for each in families]
    return [row for row in rows if row.prefix not in BUILT_IN]


def _formats(source: Source) -> Iterator[Format]:
    """Yield the format of each file that has one. Reading the others reports what is wrong."""
    with suppress(InputError), files.opened(Path(source.path), source.files) as (contents, _):
        folder = Folder(contents.names, contents.read)
        for name in folder.names:
            with suppress(InputError, NothingToReadError):
                format = recognise(folder.file(name))
                if format:
                    yield format
