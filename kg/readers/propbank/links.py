"""What a roleset says about English VerbNet, FrameNet and PropBank, and about its source verb.

A link with the role `nm` still links the roleset to its class. A VerbNet link with the version UNK,
and every one in the older schema, is for an unknown release.
"""

import re
from collections.abc import Iterator

from ...model import ids
from ...model.families import FRAMENET, PROPBANK, VERBNET, Family
from ...model.languages import primary_language
from ...model.records import Link, Problem
from .. import xml
from ..file import clean
from ..xml_values import value
from .examples import argument_name
from .placement import Placement

_RESOURCES = {"verbnet": VERBNET, "framenet": FRAMENET, "propbank": PROPBANK}
_PLACEHOLDERS = {"best_guess", "expired", "nm", "-", "--"}
_RELEASE = re.compile(r"(?<!\d)\d++(?:\.\d+)+")
_ROLESET = re.compile(r"[^\W\d][\w'-]*\.[0-9]+")
_ARGUMENT = re.compile(r"(?:ARG|A)?([0-9]|A|M-[A-Z]+)", re.IGNORECASE)
_CONFIDENCE = re.compile(r"0?\.[0-9]+|0|1(\.0+)?")


def read_links(
    roleset: xml.Element, id: str, placement: Placement, problems: list[Problem]
) -> list[Link]:
    """Return a roleset's links. Whatever its own language, they name the English lexicons."""
    links = list(_origins(roleset, id, placement.verb_prefix, problems))
    links += _listed(roleset, "vncls", VERBNET, id)
    links += _framnet(roleset, id, placement.language, problems)
    for element in roleset.iter("alias", "vnrole", "rolelink", "lexlink"):
        if element.tag == "alias":
            links += _listed(element, "verbnet", VERBNET, id)
            links += _listed(element, "framenet", FRAMENET, id)
        elif element.tag == "vnrole":
            link = _link(id, VERBNET, value(element, "vncls"), element)
            links.append(_with_roles(link, element, value(element, "vntheta"), problems))
        else:
            links += _to_resource(element, id, problems)
    return links + _classes_of_unmapped_roles(links)


def _link(id: str, family: Family, name: str, element: xml.Element) -> Link:
    link = Link(id, ids.make(family.reference, name), xml.line(element))
    release = _RELEASE.search(element.get("version", ""))
    if family is VERBNET:
        link.release = release[0] if release else "?"
    elif release:
        link.details["targetRelease"] = release[0]
    if name.lower() in _PLACEHOLDERS:
        link.says = "placeholder"
    return link


def _names(element: xml.Element, attribute: str) -> list[str]:
    return value(element, attribute).replace(",", " ").split()


def _listed(element: xml.Element, attribute: str, family: Family, id: str) -> list[Link]:
    return [_link(id, family, name, element) for name in _names(element, attribute)]


def _framnet(
    roleset: xml.Element, id: str, language: str, problems: list[Problem]
) -> Iterator[Link]:
    """Yield the links in the attribute `framnet`.

    `framnet` names frames in PropBank 2, and English rolesets in the Portuguese PropBank.
    """
    is_english = primary_language(language) == "en"
    for name in _names(roleset, "framnet"):
        # English files also have frames in lower case. In others such a word may be any verb.
        is_frame = name[0].isupper() or (is_english and name[0].isalpha())
        if _ROLESET.fullmatch(name):
            yield _link(id, PROPBANK, name, roleset)
        elif is_frame or name in _PLACEHOLDERS:
            yield _link(id, FRAMENET, name, roleset)
        else:
            message = f"framnet has {name!r}, not a frame such as Giving or a roleset like give.01"
            problems.append(Problem("odd-value", message, xml.line(roleset), id))


def _to_resource(element: xml.Element, id: str, problems: list[Problem]) -> Iterator[Link]:
    """Read a <lexlink> or a <rolelink>."""
    family = _RESOURCES.get(value(element, "resource").lower())
    if not family or family.reference == ids.prefix(id):
        message = f"a link to {element.get('resource')!r}, not VerbNet or FrameNet, is left out"
        problems.append(Problem("odd-value", message, xml.line(element), id))
        return
    link = _link(id, family, value(element, "class"), element)
    if element.tag == "lexlink":
        yield _with_evidence(link, element, problems)
        return
    role = clean(element.text)
    if family is PROPBANK:
        argument = _ARGUMENT.fullmatch(role)
        role = argument_name(argument[1]) if argument else role
    yield _with_roles(link, element, role, problems)


def _with_roles(link: Link, element: xml.Element, role: str, problems: list[Problem]) -> Link:
    owner = next(element.iterancestors("role"), None)
    if owner is None or not role:
        cause = "is outside any <role>" if role else "names no role"
        message = f"the <{element.tag!s}> to {link.target} {cause}, so it links the roleset only"
        problems.append(Problem("missing-value", message, link.line, link.subject))
        return link
    link.subject_role, link.target_role = _role_name(owner), role
    if role.lower() in _PLACEHOLDERS:
        link.says = "placeholder"
    return link


def _with_evidence(link: Link, element: xml.Element, problems: list[Problem]) -> Link:
    link.details["linkMethod"] = value(element, "src")
    confidence = value(element, "confidence")
    if _CONFIDENCE.fullmatch(confidence):
        link.details["confidence"] = float(confidence)
    elif confidence:
        message = f"the confidence {confidence!r} is not a number from 0 to 1, such as 0.8"
        problems.append(Problem("odd-value", message, link.line, link.subject))
    return link


def _classes_of_unmapped_roles(links: list[Link]) -> list[Link]:
    """Return the links to classes that only placeholders imply.

    The role `nm` of a real class names no role, but still puts the roleset in that class.
    """
    linked = {(link.target, link.release) for link in links if link.says == "corresponds"}
    implied = []
    for link in links:
        key = (link.target, link.release)
        if link.says != "placeholder" or key in linked:
            continue
        if ids.name(link.target).lower() not in _PLACEHOLDERS:
            linked.add(key)
            implied.append(Link(link.subject, link.target, link.line, release=link.release))
    return implied


def _origins(roleset: xml.Element, id: str, prefix: str, problems: list[Problem]) -> Iterator[Link]:
    """Yield a noun's link to its verb, and those of the roles that the verb numbers differently."""
    source = value(roleset, "source")
    verb = ids.make(prefix, source.removeprefix("verb-")) if source else ""
    if verb:
        yield Link(id, verb, xml.line(roleset), says="origin")
    for role in roleset.iter("role"):
        number = value(role, "source")
        if not number:
            continue
        name, line = _role_name(role), xml.line(role)
        if verb:
            yield Link(id, verb, line, name, argument_name(number), says="origin")
        else:
            message = f"{name} has the source {number}, but its roleset names no source verb"
            problems.append(Problem("missing-value", message, line, id))


def _role_name(role: xml.Element) -> str:
    return argument_name(value(role, "n"), value(role, "f"))
