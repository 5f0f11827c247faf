"""VerbNet classes, 2.1 to 3.4, and VerbeNet's: members, roles and subclasses.

The hierarchy comes from the nesting and not from the ids: odge-46-1 sits under lodge-46. The real
files misplace some elements, such as a THEMROLE directly under its class. Those are read as if they
stood in their place.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...model import ids
from ...model.families import FRAMENET, VERBNET
from ...model.lexicons import Lexicon
from ...model.records import Details, Lemma, Link, Predicate, Problem, Role, SynsetLink
from .. import xml
from ..file import File, clean
from ..schema import TEXT, Schema, Tag
from ..xml_values import value
from .frames import SLOT_FEATURES, SLOTS, restriction, restriction_atoms, syntactic_frame

# Released files leave out a wrapper here and there, write SUBCLASS, and put a PRED in a PRED.
_CLASS = Tag(
    "MEMBERS MEMBER THEMROLES THEMROLE FRAMES FRAME SUBCLASSES SUBCLASS VNSUBCLASS",
    required="ID",
    optional="features ladl lvf",
    ignored="*:noNamespaceSchemaLocation",  # one file of 3.2 misspells its namespace
)
_SLOT = Tag("SELRESTRS SELRESTR SYNRESTRS SYNRESTR", optional=" ".join(["value", *SLOT_FEATURES]))
_SELECTIONAL = Tag("SELRESTRS SELRESTR", optional="logic")
_ATOM = Tag(required="type Value")
_SCHEMA = Schema(
    {
        "VNCLASS": _CLASS,
        "VNSUBCLASS": _CLASS,
        "SUBCLASSES": Tag("VNSUBCLASS"),
        "SUBCLASS": Tag("VNSUBCLASS"),
        "MEMBERS": Tag("MEMBER"),
        "MEMBER": Tag(required="name", optional="wn grouping features verbnet_key fn_mapping"),
        "THEMROLES": Tag("THEMROLE"),
        "THEMROLE": Tag("SELRESTRS SELRESTR", required="type"),
        "SELRESTRS": _SELECTIONAL,
        "SELRESTR": _ATOM,
        "SYNRESTRS": Tag("SYNRESTRS SYNRESTR", optional="logic"),
        "SYNRESTR": _ATOM,
        "FRAMES": Tag("FRAME"),
        "FRAME": Tag("DESCRIPTION EXAMPLES SYNTAX SEMANTICS"),
        "DESCRIPTION": Tag(optional="primary secondary descriptionNumber xtag syntax"),
        "EXAMPLES": Tag("EXAMPLE"),
        "EXAMPLE": TEXT,
        "SYNTAX": Tag(" ".join(SLOTS)),
        **dict.fromkeys(SLOTS, _SLOT),
        # VerbeNet names prepositions by restrictions without a type.
        "PREP/SELRESTRS": _SELECTIONAL,
        "PREP/SELRESTRS/SELRESTR": Tag(required="Value", optional="type"),
        "SEMANTICS": Tag("PRED", text=True),
        "PRED": Tag("ARGS PRED", required="value", optional="bool"),
        "ARGS": Tag("ARG"),
        "ARG": Tag(required="value", optional="type"),
    }
)


def read(file: File) -> Iterator[Predicate | Problem]:
    root = file.root
    if not value(root, "ID"):
        raise file.error(xml.line(root), "<VNCLASS> has no ID")
    problems = _SCHEMA.check(root)
    for group in root.iter("SELRESTRS", "SYNRESTRS"):
        logic = value(group, "logic")
        if logic.lower() not in ("", "and", "or"):
            message = f"the logic {logic!r} is neither 'and' nor 'or'"
            problems.append(Problem("odd-value", message, xml.line(group)))
    for atom in root.findall(".//PREP/SELRESTRS/SELRESTR"):
        if value(atom, "Value") in ("+", "-") and not value(atom, "type"):  # no preposition
            problems.append(_SCHEMA.missing(atom, "type"))
            atom.clear()
    yield from _classes(root, file.folder.lexicon(VERBNET), "", ())
    yield from problems


def _classes(
    element: xml.Element, lexicon: Lexicon, parent: str, above: Sequence[Role]
) -> Iterator[Predicate]:
    name = clean(element.get("ID"))
    id = ids.make(lexicon.prefix, name)
    declared = [_role(role) for role in _of_class(element, "THEMROLE")]
    redeclared = {role.name for role in declared}
    inherited = []
    for role in above:
        if role.name not in redeclared:
            inherited.append(replace(role, inherited_from=role.inherited_from or parent))
    roles = inherited + declared
    lemmas = []
    links: list[Link | SynsetLink] = []
    for member in _of_class(element, "MEMBER"):
        lemma = _member(member)
        lemmas.append(lemma)
        links += _links(id, lemma, member)
    yield Predicate(
        id,
        "VerbClass",
        name,
        lexicon.language,
        xml.line(element),
        parent=parent,
        lemmas=lemmas,
        roles=roles,
        links=links,
        details={
            "features": clean(element.get("features")),
            "ladlTables": value(element, "ladl"),
            "lvfClasses": value(element, "lvf"),
            "syntacticFrame": [
                syntactic_frame(frame, index)
                for index, frame in enumerate(_of_class(element, "FRAME"), 1)
            ],
        },
    )
    for subclass in _of_class(element, "VNSUBCLASS"):
        yield from _classes(subclass, lexicon, id, roles)


def _of_class(verb_class: xml.Element, tag: str) -> Iterator[xml.Element]:
    """Yield a class's elements, in their wrapper or not, but not those of its subclasses."""
    for child in verb_class:
        if child.tag == tag:
            yield child
        elif child.tag != "VNSUBCLASS":
            yield from child.iterchildren(tag)


def _role(element: xml.Element) -> Role:
    name = clean(element.get("type"))
    expression = restriction(element, "SELRESTR")
    details: Details = {
        "verbnetRole": ids.make(VERBNET.reference, f"role.{name}"),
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
            yield Link(id, ids.make(FRAMENET.reference, frame), member.line, verb=member.text)
    for written in clean(element.get("wn")).split():
        key = written.lstrip("?")
        if key.count(":") == 2:  # VerbNet leaves out the two empty fields at the end
            key += "::"
        details: Details = {"doubtful": True} if written.startswith("?") else {}
        yield SynsetLink(id, f"sense:{key}", member.line, member.text, details=details)
