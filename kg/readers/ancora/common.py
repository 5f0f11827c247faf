"""What AnCora's lexicons, AnCoraNet and the corpus share: ids, labels and a file's language."""

import re
from contextlib import suppress

from ... import ids
from ...errors import InputError
from ...model import Details, Problem
from .. import xml
from ..elements import value
from ..file import File

_STATED = re.compile(rb"""<(?:lexentry|ancoranet|article)\s[^>]*?\blng\s*=\s*["']\s*([\w-]+)""")


def predicate_id(key: str, language: str) -> ids.Ref:
    """The id for a key such as verb.pagar.1.default. Catalan and Spanish share many keys."""
    catalan = language.partition("-")[0].lower() in ("ca", "cat")
    return ids.make("ancora", f"ca.{key}" if catalan else key)


def role_name(position: str, thematic_role: str) -> str:
    """A frame may have several argM, which only their thematic roles tell apart."""
    return f"argM-{thematic_role}" if position == "argM" and thematic_role else position


def argument_details(position: str, thematic_role: str, function: str = "") -> Details:
    return {
        "position": position,
        "thematicRole": thematic_role,
        "pair": f"{position}-{thematic_role}",
        "function": function,
    }


def language_of(file: File, problems: list[Problem]) -> str:
    """As the file states it, else as the user does, else as the files beside it agree."""
    language = value(file.root, "lng") or file.folder.language or _of_neighbours(file)
    if ids.LANGUAGE.fullmatch(language):
        return language
    message = (
        f"lng={language!r} is not a language tag such as es or ca"
        if language
        else "the file has no lng attribute, and the files beside it do not settle its language"
    )
    problems.append(Problem("unknown-language", message, xml.line(file.root)))
    return "und"


def _of_neighbours(file: File) -> str:
    folder, directory = file.folder, file.name.rpartition("/")[0]
    key = f"ancora languages in {directory}"
    if key not in folder.memo:
        stated = set()
        for name in folder.names:
            if name.rpartition("/")[0] == directory and name.lower().endswith(".xml"):
                with suppress(InputError):  # reported when that file's turn comes
                    if match := _STATED.search(folder.read(name)):
                        stated.add(match[1].decode())
        folder.memo[key] = stated.pop() if len(stated) == 1 else ""
    return str(folder.memo[key])
