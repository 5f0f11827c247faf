"""What AnCora's lexicons, AnCoraNet and the corpus share: ids, labels and a file's language."""

import re

from ...model import ids
from ...model.languages import LANGUAGE, primary_language
from ...model.records import Details, Problem
from .. import xml
from ..file import File
from ..xml_values import value

_STATED = re.compile(rb"""<(?:lexentry|ancoranet|article)\s[^>]*?\blng\s*=\s*["']\s*([\w-]+)""")


def predicate_id(key: str, language: str) -> ids.Ref:
    """Return the id for a key such as verb.pagar.1.default. Catalan and Spanish share many keys."""
    catalan = primary_language(language) in ("ca", "cat")
    return ids.make("ancora", f"ca.{key}" if catalan else key)


def role_name(position: str, thematic_role: str) -> str:
    """Return the last part of an argument's id.

    A frame may have several argM, which only their thematic roles tell apart.
    """
    return f"argM-{thematic_role}" if position == "argM" and thematic_role else position


def argument_details(position: str, thematic_role: str, function: str = "") -> Details:
    return {
        "position": position,
        "thematicRole": thematic_role,
        "pair": f"{position}-{thematic_role}",
        "function": function,
    }


def language_of(file: File, problems: list[Problem]) -> str:
    """Return the language that the file states, else the user, else the files beside it."""
    language = value(file.root, "lng") or file.folder.language or _of_neighbours(file)
    if LANGUAGE.fullmatch(language):
        return language
    message = (
        f"lng={language!r} is not a language tag such as es or ca"
        if language
        else "the file has no lng attribute, and the files beside it do not settle its language"
    )
    problems.append(Problem("unknown-language", message, xml.line(file.root)))
    return "und"


def _of_neighbours(file: File) -> str:
    memo, key = file.folder.memo, f"ancora languages in {file.name.rpartition('/')[0]}"
    if key not in memo:
        matches = (_STATED.search(other.markup) for other in file.siblings())
        stated = {match[1].decode() for match in matches if match}
        memo[key] = stated.pop() if len(stated) == 1 else ""
    return str(memo[key])
