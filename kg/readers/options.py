"""What a source's options, --language, --scheme and --prefix, mean for its files."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from ..errors import InputError, SemrolesError
from ..model.families import Family
from ..model.languages import primary_language
from ..model.lexicons import BUILT_IN, Lexicon, Lexicons, check_prefix, for_files
from ..sources import catalogue, files
from ..sources.catalogue import Source
from . import FORMATS, Format, NothingToReadError, recognise
from .file import Folder
from .tagsets import SCHEMES

_OPEN_FAMILIES = {format.family for format in FORMATS if format.family}
"""The families to which a hub can add lexicons."""
_PURPOSES = {
    "language": "frame files, and corpora that do not state their language",
    "scheme": "corpora whose labels can be of that scheme, and pb or nb for PropBank's frame files",
    "prefix": "files in the schema of PropBank, VerbNet or FrameNet",
}


def select(
    names: Iterable[str | Path],
    languages: Mapping[str, str] | None = None,
    schemes: Mapping[str, str] | None = None,
    prefixes: Mapping[str, str] | None = None,
) -> list[Source]:
    """Return the sources that `catalogue.select` does, but refuse an option that does nothing.

    An option without a path must apply to at least one source.
    """
    sources = catalogue.select(names, languages, schemes, prefixes)
    user_sources = [source for source in sources if not source.group]
    for option, values in (("language", languages), ("scheme", schemes), ("prefix", prefixes)):
        for path, value in (values or {}).items():
            _check_option(option, path, value, user_sources)
    return sources


def check_scheme(scheme: str, lexicons: Lexicons) -> None:
    """Raise unless --scheme names a built-in scheme, or one of the hub's own lexicons."""
    known = [*SCHEMES, *(lexicon.prefix for lexicon in lexicons.own)]
    if scheme and scheme not in known:
        raise SemrolesError(f"--scheme {scheme} is not known; it can be {', '.join(known)}")


def _check_option(option: str, path: str, value: str, sources: Sequence[Source]) -> None:
    if not value:
        return
    if option == "prefix":
        check_prefix(value)
    given_to = [source for source in sources if getattr(source, option) == value]
    if path:
        given_to = [each for each in given_to if Path(each.path).resolve() == Path(path).resolve()]
    titles = set()
    for source in given_to:
        for format in _formats(source):
            if _applies(option, value, format):
                return
            titles.add(format.title)
    if given_to and not titles:  # reading the files says why they have no format
        return
    written = f"{path}={value}" if path else value
    where = f"for {', '.join(sorted(titles))}" if titles else "here"
    raise SemrolesError(
        f"--{option} {written} does nothing {where}; it is for your own {_PURPOSES[option]}"
    )


def _applies(option: str, value: str, format: Format) -> bool:
    if option == "language":
        return format.takes_language
    if option == "prefix":
        return format.family is not None
    if value in SCHEMES:
        return value in format.schemes
    # Whether the hub has such a lexicon is known only later, to `check_scheme`.
    takes_lexicon = any(family.reference in format.schemes for family in _OPEN_FAMILIES)
    return takes_lexicon and format.family is None


def declared_lexicons(
    sources: Iterable[Source], known: Mapping[str, Sequence[Lexicon]] | None = None
) -> dict[str, list[Lexicon]]:
    """Return the lexicons that sources add to the built-in ones, by source name.

    Files are only recognised, not read. A source that adds none has no entry.
    A catalogue source must have been fetched. Those of `known` sources are not looked for again.
    """
    known = known or {}
    declared: dict[str, list[Lexicon]] = {}
    first_uses: dict[str, tuple[Source, Lexicon]] = {}
    for source in sources:
        lexicons = known.get(source.name)
        if lexicons is None:
            lexicons = _lexicons_of(source)
        for lexicon in lexicons:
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
    is_english = primary_language(source.language) in ("", "en")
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
