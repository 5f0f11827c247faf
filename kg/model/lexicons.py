"""The lexicons of a hub. Each owns a prefix, and belongs to one of the `families`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ..errors import SemrolesError
from . import ids
from .families import ANCORA, FAMILIES, RI, TABLE, Family
from .languages import primary_language

_PREFIX = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_LONGEST_PREFIX = 40


@dataclass(frozen=True)
class Lexicon:
    prefix: str
    family: Family
    language: str
    """A BCP 47 tag; "" if it holds several languages."""
    title: str
    licence: str = ""
    nominal: bool = False
    """Whether its predicates are nouns, as NomBank's are."""

    @property
    def is_reference(self) -> bool:
        return self.prefix == self.family.reference


class Lexicons(Mapping[str, Lexicon]):
    """Lexicons by prefix, in the order in which answers list them.

    Those of ontology/families.toml are always there, whether or not a hub holds any of their
    predicates. `own` are those that a hub's sources add.
    """

    def __init__(self, own: Iterable[Lexicon] = ()) -> None:
        self.own = sorted(
            {row.prefix: row for row in own if row.prefix not in _BUILT_IN}.values(),
            key=lambda row: (_FAMILY_PLACES[row.family], row.prefix),
        )
        rows = sorted([*_BUILT_IN.values(), *self.own], key=lambda row: row.family is RI)
        self._rows = {row.prefix: row for row in rows}
        self._places = {prefix: place for place, prefix in enumerate(self._rows)}
        as_links_run = sorted(
            rows, key=lambda row: (_FAMILY_PLACES[row.family], row.is_reference, row.prefix)
        )
        self._stages = {row.prefix: stage for stage, row in enumerate(as_links_run)}
        self.namespaces = ids.PREFIXES | {row.prefix: ids.namespace(row.prefix) for row in self.own}
        """Every prefix that a query or a Turtle file of this hub may use."""
        self.expected = [row.prefix for row in rows if row.is_reference and row.family.expected]
        """The lexicons in which a missing counterpart is explained without being asked for."""

    def __getitem__(self, prefix: str) -> Lexicon:
        return self._rows[prefix]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def of(self, id: str) -> Lexicon | None:
        """The lexicon that an id, or a bare prefix, belongs to."""
        return self._rows.get(id.partition(":")[0])

    def family(self, id: str) -> Family | None:
        """The family of an id or a bare prefix; `None` if it is no lexicon's."""
        lexicon = self.of(id)
        return lexicon.family if lexicon else None

    def title(self, id: str) -> str:
        """The title of the lexicon of an id or a bare prefix; the prefix, if there is none."""
        lexicon = self.of(id)
        return lexicon.title if lexicon else ids.prefix(id)

    def place(self, id: str) -> int:
        """A sort key that puts ids, or bare prefixes, in the order of their lexicons."""
        return self._places.get(id.partition(":")[0], len(self._places))

    def members(self, *families: Family) -> list[str]:
        """The prefixes of these families' lexicons."""
        return [row.prefix for row in self._rows.values() if row.family in families]

    def runs_forward(self, a: str, b: str) -> bool:
        """Whether a link between two ids runs from `a` to `b`, as the resources' own links do."""
        return self._stage(a) <= self._stage(b)

    def comes_first(self, a: str, b: str) -> bool:
        """As `runs_forward`, but true one way only: within one stage, by the order of the ids."""
        return (self._stage(a), a) < (self._stage(b), b)

    def _stage(self, id: str) -> int:
        """How far along the way of the links an id is. A noun links to its verb."""
        of_lexicon = self._stages.get(id.partition(":")[0], len(self._stages))
        return 2 * of_lexicon + (not ANCORA.is_noun(id))

    def in_language(self, family: Family, language: str) -> list[Lexicon]:
        """The family's lexicons in a language: for pt-BR, those in pt-BR, or else in any pt."""
        rows = [row for row in self._rows.values() if row.family is family]
        exact = [row for row in rows if row.language.lower() == language.lower()]
        return exact or [
            row for row in rows if primary_language(row.language) == primary_language(language)
        ]


def for_files(family: Family, language: str = "", prefix: str = "", licence: str = "") -> Lexicon:
    """The lexicon that files in a family's schema belong to, given `--language` and `--prefix`.

    >>> for_files(FAMILIES["propbank"], "pt").prefix
    'pb-pt'
    """
    reference = _BUILT_IN[family.reference]
    language = language or reference.language
    if prefix:
        check_prefix(prefix)
    elif primary_language(language) == reference.language:
        return reference
    usual = f"{reference.prefix}-{language.lower()}"
    if prefix in ("", usual):
        return Lexicon(usual, family, language, f"{family.title} ({language})", licence)
    return Lexicon(prefix, family, language, f"{prefix} ({family.title}, {language})", licence)


def check_prefix(prefix: str) -> None:
    """Raise unless a user may give this prefix to a lexicon."""
    if not _PREFIX.fullmatch(prefix) or len(prefix) > _LONGEST_PREFIX:
        raise SemrolesError(
            f"{prefix!r} cannot be a prefix: use up to {_LONGEST_PREFIX} small letters, digits and "
            "hyphens, starting with a letter, as in pb-br"
        )
    if prefix in ids.PREFIXES or prefix in ids.URI_SCHEMES or prefix == "ontology":
        raise SemrolesError(f"the prefix {prefix} is taken; choose another, such as my-{prefix}")


_FAMILY_PLACES = {family: place for place, family in enumerate(FAMILIES.values())}
_BUILT_IN = {
    prefix: Lexicon(prefix, **{**row, "family": FAMILIES[row["family"]]})
    for prefix, row in TABLE["lexicons"].items()
}
BUILT_IN = Lexicons()
"""The lexicons of a hub whose sources add none, and of the tools that work without a hub."""
