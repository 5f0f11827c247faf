"""What a roleset says about VerbNet, FrameNet and, in NomBank, the verb it derives from."""

import re
from collections.abc import Iterator

from ...model import ids
from ...model.records import Link, Problem
from .. import xml
from ..file import clean
from .examples import argument_name

_PREFIXES = {"verbnet": "vn", "framenet": "fn"}
_PLACEHOLDERS = {"best_guess", "expired", "nm", "-", "--"}
_RELEASE = re.compile(r"(?<!\d)\d++(?:\.\d+)+")


def links(roleset: xml.Element, id: str, problems: list[Problem]) -> list[Link]:
    found = [*_origin(roleset, id, problems), *_listed(roleset, "vncls", "vn", id)]
    for element in roleset.iter("alias", "vnrole", "rolelink", "lexlink"):
        if element.tag == "alias":
            found += _listed(element, "verbnet", "vn", id)
            found += _listed(element, "framenet", "fn", id)
        elif element.tag == "vnrole":
            link = _link(id, "vn", clean(element.get("vncls")), element)
            found.append(_with_roles(link, element, clean(element.get("vntheta")), problems))
        elif prefix := _PREFIXES.get(clean(element.get("resource")).lower()):
            link = _link(id, prefix, clean(element.get("class")), element)
            if element.tag == "rolelink":
                found.append(_with_roles(link, element, clean(element.text), problems))
            else:
                found.append(_with_evidence(link, element, problems))
        else:
            message = f"a link to {element.get('resource')!r}, not VerbNet or FrameNet, is left out"
            problems.append(Problem("odd-value", message, xml.line(element), id))
    return found + _classes_of_unmapped_roles(found)


def _link(id: str, prefix: str, name: str, element: xml.Element) -> Link:
    link = Link(id, ids.make(prefix, name), xml.line(element))
    if prefix == "vn":
        release = _RELEASE.search(element.get("version", ""))
        link.release = release[0] if release else "?"
    if name.lower() in _PLACEHOLDERS:
        link.says = "placeholder"
    return link


def _listed(element: xml.Element, attribute: str, prefix: str, id: str) -> list[Link]:
    names = clean(element.get(attribute)).replace(",", " ").split()
    return [_link(id, prefix, name, element) for name in names]


def _with_roles(link: Link, element: xml.Element, role: str, problems: list[Problem]) -> Link:
    owner = next(element.iterancestors("role"), None)
    if owner is None or not role:
        cause = "is outside any <role>" if role else "names no role"
        message = f"the <{element.tag!s}> to {link.target} {cause}, so it links the roleset only"
        problems.append(Problem("missing-value", message, link.line, link.subject))
        return link
    link.subject_role, link.target_role = _name(owner), role
    if role.lower() in _PLACEHOLDERS:
        link.says = "placeholder"
    return link


def _with_evidence(link: Link, element: xml.Element, problems: list[Problem]) -> Link:
    link.details["linkMethod"] = clean(element.get("src"))
    if confidence := clean(element.get("confidence")):
        if re.fullmatch(r"0?\.[0-9]+|0|1(\.0+)?", confidence):
            link.details["confidence"] = float(confidence)
        else:
            message = f"the confidence {confidence!r} is not a number from 0 to 1, such as 0.8"
            problems.append(Problem("odd-value", message, link.line, link.subject))
    return link


def _classes_of_unmapped_roles(found: list[Link]) -> list[Link]:
    """The role `nm` of a real class names no role, but still puts the roleset in that class."""
    linked = {(link.target, link.release) for link in found if link.says == "corresponds"}
    implied = []
    for link in found:
        key = (link.target, link.release)
        if link.says != "placeholder" or key in linked:
            continue
        if ids.name(link.target).lower() not in _PLACEHOLDERS:
            linked.add(key)
            implied.append(Link(link.subject, link.target, link.line, release=link.release))
    return implied


def _origin(roleset: xml.Element, id: str, problems: list[Problem]) -> Iterator[Link]:
    """A role has a source of its own where the verb numbers that argument differently."""
    source = clean(roleset.get("source"))
    verb = ids.make("pb", source.removeprefix("verb-")) if source else ""
    if verb:
        yield Link(id, verb, xml.line(roleset), says="origin")
    for role in roleset.iter("role"):
        if not (number := clean(role.get("source"))):
            continue
        if verb:
            yield Link(id, verb, xml.line(role), _name(role), argument_name(number), "origin")
        else:
            message = f"{_name(role)} has the source {number}, but its roleset names no source verb"
            problems.append(Problem("missing-value", message, xml.line(role), id))


def _name(role: xml.Element) -> str:
    return argument_name(clean(role.get("n")), clean(role.get("f")))
