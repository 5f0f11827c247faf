"""The kinds of lexicon, from ontology/families.toml, which explains each field."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass

from ..system import places

TABLE = tomllib.loads((places.ONTOLOGY / "families.toml").read_text("utf-8"))


@dataclass(frozen=True, eq=False)
class Family:
    name: str
    title: str
    reference: str
    """The prefix of the member that the others link to."""
    predicate: str
    role: str
    numbered: bool = False
    label: str = ""
    modifier: str = ""
    free: Sequence[str] = ()
    named: bool = False
    expected: bool = False
    to_ri: Sequence[str] = ()
    verb_starts: Sequence[str] = ()
    noun_starts: Sequence[str] = ()

    def is_verb(self, id: str) -> bool:
        """Whether an id is that of one of this family's verbs, where its ids tell."""
        return id.startswith(tuple(self.verb_starts))

    def is_noun(self, id: str) -> bool:
        """Whether an id is that of one of this family's nouns, where its ids tell.

        >>> ANCORA.is_noun("ancora:noun.pago.1"), ANCORA.is_noun("ancora:verb.pagar.1")
        (True, False)
        """
        return id.startswith(tuple(self.noun_starts))

    def __reduce__(self) -> str:
        """Pickle a family as its constant's name, so that `is` works in another process too."""
        return self.name.upper()


FAMILIES = {name: Family(name, **fields) for name, fields in TABLE["families"].items()}
"""In the order in which links run."""

WORDNET = FAMILIES["wordnet"]
ANCORA = FAMILIES["ancora"]
PROPBANK = FAMILIES["propbank"]
VERBNET = FAMILIES["verbnet"]
FRAMENET = FAMILIES["framenet"]
RI = FAMILIES["ri"]

_MODIFIER = re.compile(
    "|".join(family.modifier for family in FAMILIES.values() if family.modifier), re.IGNORECASE
)


def is_core(label: str, core_type: str = "") -> bool:
    """Whether a role is core. `core_type` is what FrameNet says of an element.

    >>> [is_core(label) for label in ("ARG0", "ARGA", "Agent", "R-ARGM-TMP", "argL")]
    [True, True, True, False, False]
    """
    if core_type:
        return core_type.startswith("Core")
    return not _MODIFIER.fullmatch(label)
