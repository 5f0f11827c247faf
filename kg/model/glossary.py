"""What the codes in answers stand for, from ontology/glossary.toml."""

import tomllib

from ..system import places

_MEANINGS: dict[str, dict[str, str]] = tomllib.loads(
    (places.ONTOLOGY / "glossary.toml").read_text("utf-8")
)


def meaning(field: str, code: object) -> str:
    """What a code means in a field; "" if it is no code.

    >>> meaning("function", "suj"), meaning("label", "suj")
    ('subject', '')
    """
    return _MEANINGS.get(field, {}).get(str(code), "")


def spelt_out(description: str) -> str:
    """The description of an AnCora argument, with the meaning of each code after it.

    >>> spelt_out("ben, ci, with a")
    'ben (beneficiary), ci (indirect object), with a'
    >>> spelt_out("atr, atr")
    'atr (attribute), atr (complement of a copula)'
    """
    words = description.split(", ")
    place = 0
    for field in "thematicRole", "function":
        if place < len(words) and meaning(field, words[place]):
            words[place] += f" ({meaning(field, words[place])})"
            place += 1
    return ", ".join(words)


def language_name(tag: str) -> str:
    """The English name of a language, or else its tag."""
    return meaning("language", tag.lower()) or tag
