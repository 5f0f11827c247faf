"""FrameNet 1.5 and 1.7: frame/*.xml, frRelation.xml and semTypes.xml."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from ...model import ids
from ...model.families import FRAMENET
from ...model.ids import Ref
from ...model.lexicons import Lexicon
from ...model.records import (
    Addition,
    Details,
    Lemma,
    Part,
    Predicate,
    Problem,
    Role,
    RoleName,
    Thing,
)
from .. import xml
from ..file import File, clean
from ..schema import TEXT, Schema, Tag, repeated_children, repeated_ids
from .definitions import Definitions, plain

_EDITING = "cBy cDate"
"""Who made an entry in FrameNet's database, and when."""
_BY_NAME = Tag(required="name", ignored="ID")
"""A reference. Its ID repeats the name, as the IDs in relations do."""
_FRAMES = Schema(
    {
        "frame": Tag(
            "definition semType FE FEcoreSet frameRelation lexUnit",
            optional="name ID",
            ignored=_EDITING,
        ),
        "definition": TEXT,
        "FE": Tag(
            "definition semType requiresFE excludesFE",
            required="name",
            optional="ID coreType abbrev",
            ignored=f"{_EDITING} bgColor fgColor",  # the colours of FrameNet's own pages
        ),
        "semType": _BY_NAME,
        "requiresFE": _BY_NAME,
        "excludesFE": _BY_NAME,
        "FEcoreSet": Tag("memberFE"),
        "memberFE": _BY_NAME,
        "frameRelation": Tag("relatedFrame", required="type"),
        "relatedFrame": Tag(ignored="ID", text=True),
        "lexUnit": Tag(
            "definition sentenceCount lexeme semType",
            required="name",
            optional="ID POS status incorporatedFE",
            ignored=f"{_EDITING} lemmaID",  # a key of a table that is not released
        ),
        # The total includes sentences that nobody has looked at.
        "sentenceCount": Tag(optional="annotated", ignored="total"),
        # The unit's name has the same words, in order.
        "lexeme": Tag(optional="name headword", ignored="order POS breakBefore"),
        "semTypes": Tag("semType", ignored="XMLCreated"),
        "semTypes/semType": Tag("definition superType", required="name", optional="ID abbrev"),
        "superType": Tag(required="superTypeName", ignored="supID"),
    }
)
_RELATION_TABLE = Schema(
    {
        "frameRelations": Tag("frameRelationType", ignored="XMLCreated"),
        # What a type calls its two ends, such as Child and Parent, is in the property's definition.
        "frameRelationType": Tag(
            "frameRelation", required="name", ignored="ID subFrameName superFrameName"
        ),
        "frameRelation": Tag(
            "FERelation", required="subFrameName superFrameName", ignored="ID subID supID"
        ),
        "FERelation": Tag(required="subFEName superFEName", ignored="ID subID supID"),
    }
)


class _Relation(NamedTuple):
    term: str
    """The property from child to parent."""
    in_child: str = ""
    """What the child's file calls the relation."""
    in_parent: str = ""
    """What the parent's file calls it."""


# By the name in frRelation.xml.
_RELATIONS = {
    "Inheritance": _Relation("inheritsFrom", "Inherits from", "Is Inherited by"),
    "Using": _Relation("uses", "Uses", "Is Used by"),
    "Subframe": _Relation("subframeOf", "Subframe of", "Has Subframe(s)"),
    "Perspective_on": _Relation("perspectiveOn", "Perspective on", "Is Perspectivized in"),
    "Precedes": _Relation("precededBy", "Is Preceded by", "Precedes"),
    "Causative_of": _Relation("hasCausative", in_parent="Is Causative of"),
    "Inchoative_of": _Relation("hasInchoative", in_parent="Is Inchoative of"),
    "See_also": _Relation("refersToMainEntry"),
    "Metaphor": _Relation("metaphorSource"),
    "ReFraming_Mapping": _Relation("reframedFrom"),
}
_TO_PARENT = {each.in_child: each.term for each in _RELATIONS.values() if each.in_child}
_TO_PARENT["See also"] = "seeAlsoFrame"  # both files say this, so neither tells the main entry
_TO_CHILD = {each.in_parent: each.term for each in _RELATIONS.values() if each.in_parent}

PARTS_OF_SPEECH = {
    "N": "noun",
    "V": "verb",
    "A": "adjective",
    "ADV": "adverb",
    "PREP": "preposition",
    "NUM": "numeral",
    "SCON": "subordinatingConjunction",
    "C": "conjunction",
    "ART": "article",
    "INTJ": "interjection",
    "PRON": "pronoun",
    "IDIO": "",
}
# What a unit's name adds to its lemma: "bank (on).v", "snow [event].n", "import_((act)).n".
NOT_LEMMA = re.compile(r"_?(?:(?<!\()\(++[^()]*+\)+|\[[^\[\]]*\])|\.[a-z]+$")


def read(file: File) -> Iterator[Predicate | Thing | Addition | Problem]:
    root = file.root
    lexicon = file.folder.lexicon(FRAMENET)
    schema = _RELATION_TABLE if xml.tag(root) == "frameRelations" else _FRAMES
    problems = schema.check(root)
    # A FrameNet in another language uses the English semantic types, unless it brings its own.
    has_own_types = root.tag == "semTypes" or _source_has(file, "semTypes.xml")
    types = f"{lexicon.prefix}." if has_own_types and not lexicon.is_reference else ""
    if root.tag == "frameRelations":
        yield from _relations(root, lexicon.prefix)
        problems += repeated_ids(root.iter("frameRelation"), "ID")
        problems += repeated_ids(root.iter("FERelation"), "ID")
    elif root.tag == "semTypes":
        for element in root:
            yield _semantic_type(element, types, problems)
        problems += repeated_ids(root, "ID")
    elif not clean(root.get("name")):
        raise file.error(xml.line(root), "<frame> has no name")
    else:
        frame = _frame(root, lexicon, types, problems)
        yield frame
        if not _source_has(file, "frRelation.xml"):
            yield from _related_frames(root, Ref(frame.id))
    yield from problems


def _frame(root: xml.Element, lexicon: Lexicon, types: str, problems: list[Problem]) -> Predicate:
    """Read a frame. `types` is what the names of its lexicon's semantic types start with."""
    name = clean(root.get("name"))
    id = ids.make(lexicon.prefix, name)
    for tag, attribute in ("FE", "ID"), ("lexUnit", "ID"), ("lexUnit", "name"):
        problems += repeated_ids(root.iterchildren(tag), attribute)
    problems += repeated_children(root.iter("sentenceCount"))
    definitions = Definitions(root, id, problems)
    description = definitions.read(root)
    roles = [_element(fe, definitions.read(fe), types, problems) for fe in root.iterchildren("FE")]
    lemmas = [_unit(unit, definitions.read(unit), types, problems) for unit in root.iter("lexUnit")]
    problems += _unknown_incorporated(id, lemmas, roles)
    details: Details = {
        "framenetId": _number(root, "ID", problems),
        "semanticType": _semantic_types(root, types),
        "coreSet": [_core_set(group) for group in root.iterchildren("FEcoreSet")],
    }
    return Predicate(
        id,
        "Frame",
        name,
        lexicon.language,
        xml.line(root),
        description,
        lemmas=lemmas,
        roles=roles,
        examples=definitions.examples,
        details=details,
    )


def _unknown_incorporated(frame: str, units: list[Lemma], roles: list[Role]) -> Iterator[Problem]:
    names = {role.name for role in roles}
    for unit in units:
        name = unit.details["incorporatedElement"]
        if name and name not in names:
            message = f"{unit.details['label']} incorporates {name}, which the frame does not have"
            yield Problem("dangling-reference", message, unit.line, frame)


def _element(fe: xml.Element, definition: str, types: str, problems: list[Problem]) -> Role:
    details: Details = {
        "framenetId": _number(fe, "ID", problems),
        "coreType": clean(fe.get("coreType")),
        "abbreviation": clean(fe.get("abbrev")),
        "semanticType": _semantic_types(fe, types),
        "requires": _names(fe, "requiresFE"),
        "excludes": _names(fe, "excludesFE"),
        "danglingName": _dangling_names(fe),
    }
    return Role(clean(fe.get("name")), xml.line(fe), definition, "FrameElement", details=details)


def _core_set(group: xml.Element) -> Part:
    details: Details = {
        "coreSetMember": _names(group, "memberFE"),
        "danglingName": _dangling_names(group),
    }
    return Part("CoreSet", details, xml.line(group))


def _dangling_names(owner: xml.Element) -> list[Part]:
    """Return the elements that it names and its frame lacks, each with its line, for a finding."""
    named = owner.iterchildren("requiresFE", "excludesFE", "memberFE")
    lines = {clean(child.get("name")): xml.line(child) for child in named}
    if not lines:
        return []
    frame = next(owner.iterancestors())
    for fe in frame.iterchildren("FE"):
        lines.pop(clean(fe.get("name")), None)
    return [Part("DanglingName", {"names": RoleName(name)}, line) for name, line in lines.items()]


def _unit(unit: xml.Element, definition: str, types: str, problems: list[Problem]) -> Lemma:
    name, pos, line = clean(unit.get("name")), clean(unit.get("POS")).upper(), xml.line(unit)
    if pos not in PARTS_OF_SPEECH:
        message = f"{name} has the part of speech {pos!r}, not one of {', '.join(PARTS_OF_SPEECH)}"
        problems.append(Problem("odd-value", message, line))
    counts = [_number(count, "annotated", problems) for count in unit.iter("sentenceCount")]
    lexemes = list(unit.iter("lexeme"))
    heads = []
    if len(lexemes) > 1:
        heads = [word for word in lexemes if word.get("headword") == "true"]
    details: Details = {
        "label": name,
        "definition": definition,
        "framenetId": _number(unit, "ID", problems),
        "annotationStatus": clean(unit.get("status")),
        "incorporatedElement": RoleName(clean(unit.get("incorporatedFE"))),
        "annotatedCount": counts[0] if counts else None,
        "semanticType": _semantic_types(unit, types),
        "headword": [clean(word.get("name")) for word in heads],
    }
    text = clean(NOT_LEMMA.sub("", name)) or name
    return Lemma(text, PARTS_OF_SPEECH.get(pos, ""), line, "LexicalUnit", details=details)


def _semantic_type(element: xml.Element, types: str, problems: list[Problem]) -> Thing:
    name = clean(element.get("name"))
    details: Details = {
        "label": name,
        "definition": [plain(each.text or "") for each in element.iter("definition")],
        "framenetId": _number(element, "ID", problems),
        "abbreviation": clean(element.get("abbrev")),
        "superType": [
            ids.make("semtype", types + clean(above.get("superTypeName")))
            for above in element.iter("superType")
        ],
    }
    return Thing(ids.make("semtype", types + name), "SemanticType", xml.line(element), details)


def _semantic_types(owner: xml.Element, types: str) -> list[Ref]:
    return [ids.make("semtype", types + name) for name in _names(owner, "semType")]


def _names(owner: xml.Element, tag: str) -> list[RoleName]:
    return [RoleName(clean(child.get("name"))) for child in owner if child.tag == tag]


def _number(element: xml.Element, attribute: str, problems: list[Problem]) -> int | None:
    text = element.get(attribute, "").strip()
    if text.isdecimal() and len(text) < 19:
        return int(text)
    if text:
        message = f"the {attribute} of <{element.tag!s}> is {text!r}, not a whole number"
        problems.append(Problem("odd-value", message, xml.line(element)))
    return None


def _relations(root: xml.Element, prefix: str) -> Iterator[Addition | Problem]:
    for group in root:
        name = clean(group.get("name"))
        if name not in _RELATIONS:
            yield _unknown_relation(name, group)
            continue
        term = _RELATIONS[name].term
        for relation in group:
            child = ids.make(prefix, clean(relation.get("subFrameName")))
            parent = ids.make(prefix, clean(relation.get("superFrameName")))
            yield Addition(child, xml.line(relation), {term: parent})
            for pair in relation:
                below = ids.child(child, clean(pair.get("subFEName")))
                above = ids.child(parent, clean(pair.get("superFEName")))
                yield Addition(below, xml.line(pair), {term: above})


def _source_has(file: File, base_name: str) -> bool:
    """Whether the file's source has a file of this name, in any directory."""
    memo, key = file.folder.memo, f"framenet:{base_name}"
    if key not in memo:
        memo[key] = base_name in map(posixpath.basename, file.folder.names)
    return bool(memo[key])


def _related_frames(root: xml.Element, id: Ref) -> Iterator[Addition | Problem]:
    """Yield the relations that a frame's own file states.

    A frame's file repeats most of what frRelation.xml says about it, without the elements.
    """
    for group in root.iterchildren("frameRelation"):
        label = clean(group.get("type"))
        for related in group:
            other, line = ids.make(ids.prefix(id), clean(related.text)), xml.line(related)
            if not clean(related.text):
                yield Problem("missing-value", "a <relatedFrame> is empty", line, id)
            elif label in _TO_PARENT:
                yield Addition(id, line, {_TO_PARENT[label]: other})
            elif label in _TO_CHILD:
                yield Addition(other, line, {_TO_CHILD[label]: id})
            else:
                yield _unknown_relation(label, related)


def _unknown_relation(name: str, element: xml.Element) -> Problem:
    message = f"the relation type {name!r} is not known, so its relations are left out"
    return Problem("unknown-element", message, xml.line(element))
