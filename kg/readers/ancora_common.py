"""What AnCora's lexicons, AnCoraNet and the corpus share: ids, labels and a file's language."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from .. import ids
from ..errors import InputError
from ..model import Details, Problem
from . import xml
from .file import File, clean

_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*", re.IGNORECASE)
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


def value(element: xml.Element, attribute: str) -> str:
    text = element.get(attribute, "")
    return text if not text or text.isalnum() else clean(text)  # most values are clean already


def flag(element: xml.Element, attribute: str) -> bool | None:
    """True for "yes". Anything else is not worth a triple."""
    return value(element, attribute) == "yes" or None


def required(element: xml.Element, attribute: str, problems: list[Problem]) -> str:
    """An attribute without which the element cannot be kept."""
    if not (found := value(element, attribute)):
        message = f"<{xml.tag(element)}> has no {attribute}, so it is not kept"
        problems.append(Problem("missing-value", message, xml.line(element)))
    return found


def children(
    element: xml.Element, known: Collection[str], problems: list[Problem]
) -> Iterator[xml.Element]:
    """The children that have a known tag. The others are reported."""
    for child in element:
        if child.tag in known:
            yield child
        else:
            message = f"<{xml.tag(child)}> is not known inside <{xml.tag(element)}>"
            problems.append(Problem("unknown-element", message, xml.line(child)))


def language_of(file: File, problems: list[Problem]) -> str:
    """As the file states it, else as the user does, else as the files beside it agree."""
    language = value(file.root, "lng") or file.folder.language or _of_neighbours(file)
    if _TAG.fullmatch(language):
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
