"""FrameNet 1.5 and 1.7: frame/*.xml, frRelation.xml and semTypes.xml."""

import posixpath
import re
from collections.abc import Iterator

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
from ..outline import Outline
from .definitions import Definitions, plain

_OUTLINE = Outline(
    {
        "frame": "definition semType FE FEcoreSet frameRelation lexUnit",
        "FE": "@name definition semType requiresFE excludesFE",
        "requiresFE": "@name",
        "excludesFE": "@name",
        "FEcoreSet": "memberFE",
        "memberFE": "@name",
        "frameRelation": "@type relatedFrame",
        "lexUnit": "@name definition sentenceCount lexeme semType",
        "semTypes": "semType",
        "semType": "@name definition superType",
        "superType": "@superTypeName",
    }
)
_RELATIONS_OUTLINE = Outline(
    {
        "frameRelations": "frameRelationType",
        "frameRelationType": "@name frameRelation",
        "frameRelation": "@subFrameName @superFrameName FERelation",
        "FERelation": "@subFEName @superFEName",
    }
)

# The name in frRelation.xml: the property from child to parent, then what the child's file and the
# parent's file call the relation.
_RELATIONS = {
    "Inheritance": ("inheritsFrom", "Inherits from", "Is Inherited by"),
    "Using": ("uses", "Uses", "Is Used by"),
    "Subframe": ("subframeOf", "Subframe of", "Has Subframe(s)"),
    "Perspective_on": ("perspectiveOn", "Perspective on", "Is Perspectivized in"),
    "Precedes": ("precededBy", "Is Preceded by", "Precedes"),
    "Causative_of": ("hasCausative", "", "Is Causative of"),
    "Inchoative_of": ("hasInchoative", "", "Is Inchoative of"),
    "See_also": ("refersToMainEntry", "", ""),
    "Metaphor": ("metaphorSource", "", ""),
    "ReFraming_Mapping": ("reframedFrom", "", ""),
}
_TO_PARENT = {label: term for term, label, _ in _RELATIONS.values() if label}
_TO_PARENT["See also"] = "seeAlsoFrame"  # both files say this, so neither tells the main entry
_TO_CHILD = {label: term for term, _, label in _RELATIONS.values() if label}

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
    problems = (_RELATIONS_OUTLINE if xml.tag(root) == "frameRelations" else _OUTLINE).prune(root)
    if root.tag == "frameRelations":
        yield from _relations(root, lexicon.prefix)
    elif root.tag == "semTypes":
        yield from (_semantic_type(element, problems) for element in root)
    elif not clean(root.get("name")):
        raise file.error(xml.line(root), "<frame> has no name")
    else:
        frame = _frame(root, lexicon, problems)
        yield frame
        if not _has_relation_table(file):
            yield from _related_frames(root, Ref(frame.id))
    yield from problems


def _frame(root: xml.Element, lexicon: Lexicon, problems: list[Problem]) -> Predicate:
    name = clean(root.get("name"))
    id = ids.make(lexicon.prefix, name)
    definitions = Definitions(root, id, problems)
    description = definitions.read(root)
    roles = [_element(fe, definitions.read(fe), problems) for fe in root.iterchildren("FE")]
    lemmas = [_unit(unit, definitions.read(unit), problems) for unit in root.iter("lexUnit")]
    details: Details = {
        "framenetId": _number(root, "ID", problems),
        "semanticType": _semantic_types(root),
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


def _element(fe: xml.Element, definition: str, problems: list[Problem]) -> Role:
    details: Details = {
        "framenetId": _number(fe, "ID", problems),
        "coreType": clean(fe.get("coreType")),
        "abbreviation": clean(fe.get("abbrev")),
        "semanticType": _semantic_types(fe),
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
    """The elements that it names and its frame lacks, each with its line, for a finding."""
    named = owner.iterchildren("requiresFE", "excludesFE", "memberFE")
    lines = {clean(child.get("name")): xml.line(child) for child in named}
    for fe in next(owner.iterancestors()).iterchildren("FE") if lines else ():
        lines.pop(clean(fe.get("name")), None)
    return [Part("DanglingName", {"names": RoleName(name)}, line) for name, line in lines.items()]


def _unit(unit: xml.Element, definition: str, problems: list[Problem]) -> Lemma:
    name, pos, line = clean(unit.get("name")), clean(unit.get("POS")).upper(), xml.line(unit)
    if pos not in PARTS_OF_SPEECH:
        message = f"{name} has the part of speech {pos!r}, not one of {', '.join(PARTS_OF_SPEECH)}"
        problems.append(Problem("odd-value", message, line))
    counts = [_number(count, "annotated", problems) for count in unit.iter("sentenceCount")]
    lexemes = list(unit.iter("lexeme"))
    heads = [word for word in lexemes if len(lexemes) > 1 and word.get("headword") == "true"]
    details: Details = {
        "label": name,
        "definition": definition,
        "framenetId": _number(unit, "ID", problems),
        "annotationStatus": clean(unit.get("status")),
        "incorporatedElement": RoleName(clean(unit.get("incorporatedFE"))),
        "annotatedCount": counts[0] if counts else None,
        "semanticType": _semantic_types(unit),
        "headword": [clean(word.get("name")) for word in heads],
    }
    text = clean(NOT_LEMMA.sub("", name)) or name
    return Lemma(text, PARTS_OF_SPEECH.get(pos, ""), line, "LexicalUnit", details=details)


def _semantic_type(element: xml.Element, problems: list[Problem]) -> Thing:
    name = clean(element.get("name"))
    details: Details = {
        "label": name,
        "definition": [plain(each.text or "") for each in element.iter("definition")],
        "framenetId": _number(element, "ID", problems),
        "abbreviation": clean(element.get("abbrev")),
        "superType": [
            ids.make("semtype", clean(above.get("superTypeName")))
            for above in element.iter("superType")
        ],
    }
    return Thing(ids.make("semtype", name), "SemanticType", xml.line(element), details)


def _semantic_types(owner: xml.Element) -> list[Ref]:
    return [ids.make("semtype", name) for name in _names(owner, "semType")]


def _names(owner: xml.Element, tag: str) -> list[RoleName]:
    return [RoleName(clean(child.get("name"))) for child in owner if child.tag == tag]


def _number(element: xml.Element, attribute: str, problems: list[Problem]) -> int | None:
    value = element.get(attribute, "").strip()
    if value.isdecimal() and len(value) < 19:
        return int(value)
    if value:
        message = f"the {attribute} of <{element.tag!s}> is {value!r}, not a whole number"
        problems.append(Problem("odd-value", message, xml.line(element)))
    return None


def _relations(root: xml.Element, prefix: str) -> Iterator[Addition | Problem]:
    for group in root:
        if (name := clean(group.get("name"))) not in _RELATIONS:
            yield _unknown_relation(name, group)
            continue
        term = _RELATIONS[name][0]
        for relation in group:
            child = ids.make(prefix, clean(relation.get("subFrameName")))
            parent = ids.make(prefix, clean(relation.get("superFrameName")))
            yield Addition(child, xml.line(relation), {term: parent})
            for pair in relation:
                below = ids.child(child, clean(pair.get("subFEName")))
                above = ids.child(parent, clean(pair.get("superFEName")))
                yield Addition(below, xml.line(pair), {term: above})


def _has_relation_table(file: File) -> bool:
    memo = file.folder.memo
    if "framenet:relations" not in memo:
        memo["framenet:relations"] = "frRelation.xml" in map(posixpath.basename, file.folder.names)
    return bool(memo["framenet:relations"])


def _related_frames(root: xml.Element, id: Ref) -> Iterator[Addition | Problem]:
    """A frame's file repeats most of what frRelation.xml says about it, without the elements."""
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
