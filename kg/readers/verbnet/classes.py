"""VerbNet classes, 2.1 to 3.4: members, roles and subclasses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...model import ids
from ...model.families import VERBNET
from ...model.lexicons import Lexicon
from ...model.records import Details, Lemma, Link, Predicate, Problem, Role, SynsetLink
from .. import xml
from ..file import File, clean
from ..outline import Outline
from .frames import SLOTS, restriction, restriction_atoms, syntactic_frame

# Released files leave out a wrapper here and there, write SUBCLASS, and put a PRED in a PRED.
_CLASS = "@ID MEMBERS MEMBER THEMROLES THEMROLE FRAMES FRAME SUBCLASSES SUBCLASS VNSUBCLASS"
_OUTLINE = Outline(
    {
        "VNCLASS": _CLASS,
        "VNSUBCLASS": _CLASS,
        "SUBCLASSES": "VNSUBCLASS",
        "SUBCLASS": "VNSUBCLASS",
        "MEMBERS": "MEMBER",
        "MEMBER": "@name",
        "THEMROLES": "THEMROLE",
        "THEMROLE": "@type SELRESTRS SELRESTR",
        "SELRESTRS": "SELRESTRS SELRESTR",
        "SELRESTR": "@type @Value",
        "SYNRESTRS": "SYNRESTRS SYNRESTR",
        "SYNRESTR": "@type @Value",
        "FRAMES": "FRAME",
        "FRAME": "DESCRIPTION EXAMPLES SYNTAX SEMANTICS",
        "EXAMPLES": "EXAMPLE",
        "SYNTAX": " ".join(SLOTS),
        **dict.fromkeys(SLOTS, "SELRESTRS SELRESTR SYNRESTRS SYNRESTR"),
        "SEMANTICS": "PRED",
        "PRED": "@value ARGS PRED",
        "ARGS": "ARG",
        "ARG": "@value",
    }
)


def read(file: File) -> Iterator[Predicate | Problem]:
    if not clean(file.root.get("ID")):
        raise file.error(xml.line(file.root), "<VNCLASS> has no ID")
    problems = _OUTLINE.prune(file.root)
    for group in file.root.iter("SELRESTRS", "SYNRESTRS"):
        if (logic := clean(group.get("logic"))).lower() not in ("", "and", "or"):
            message = f"the logic {logic!r} is neither 'and' nor 'or'"
            problems.append(Problem("odd-value", message, xml.line(group)))
    yield from _classes(file.root, file.folder.lexicon(VERBNET), "", ())
    yield from problems


def _classes(
    element: xml.Element, lexicon: Lexicon, parent: str, above: Sequence[Role]
) -> Iterator[Predicate]:
    name = clean(element.get("ID"))
    id = ids.make(lexicon.prefix, name)
    own = [_role(role) for role in _own(element, "THEMROLE")]
    redeclared = {role.name for role in own}
    roles = [
        replace(role, inherited_from=role.inherited_from or parent)
        for role in above
        if role.name not in redeclared
    ] + own
    members = [(_member(member), member) for member in _own(element, "MEMBER")]
    yield Predicate(
        id,
        "VerbClass",
        name,
        lexicon.language,
        xml.line(element),
        parent=parent,
        lemmas=[lemma for lemma, _ in members],
        roles=roles,
        links=[link for lemma, member in members for link in _links(id, lemma, member)],
        details={
            "features": clean(element.get("features")),
            "syntacticFrame": [
                syntactic_frame(frame, index)
                for index, frame in enumerate(_own(element, "FRAME"), 1)
            ],
        },
    )
    for subclass in _own(element, "VNSUBCLASS"):
        yield from _classes(subclass, lexicon, id, roles)


def _own(verb_class: xml.Element, tag: str) -> Iterator[xml.Element]:
    """The elements of a class itself, in their wrapper or not, without those of its subclasses."""
    for child in verb_class:
        if child.tag == tag:
            yield child
        elif child.tag != "VNSUBCLASS":
            yield from child.iterchildren(tag)


def _role(element: xml.Element) -> Role:
    name = clean(element.get("type"))
    expression = restriction(element, "SELRESTR")
    details: Details = {
        "verbnetRole": ids.make("vn", f"role.{name}"),
        "selectionalRestriction": expression,
        "restrictionAtom": restriction_atoms(element),
    }
    return Role(name, xml.line(element), expression, details=details)


def _member(element: xml.Element) -> Lemma:
    name = clean(element.get("name"))
    details: Details = {
        "grouping": clean(element.get("grouping")).split(),
        "features": clean(element.get("features")),
        "memberKey": clean(element.get("verbnet_key")),
        "doubtful": name.startswith("?") or None,
    }
    return Lemma(name.lstrip("? ") or name, "verb", xml.line(element), "Member", details=details)


def _links(id: str, member: Lemma, element: xml.Element) -> Iterator[Link | SynsetLink]:
    for frame in clean(element.get("fn_mapping")).replace(",", " ").split():
        if frame != "None":
            yield Link(id, ids.make("fn", frame), member.line, verb=member.text)
    for written in clean(element.get("wn")).split():
        key = written.lstrip("?")
        key += "::" if key.count(":") == 2 else ""
        details: Details = {"doubtful": True} if written.startswith("?") else {}
        yield SynsetLink(id, f"sense:{key}", member.line, member.text, details=details)
