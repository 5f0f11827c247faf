"""AnCora-Verb and AnCora-Nom: a file is one lemma, with senses that have a frame a diathesis."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...model.records import (
    Details,
    Example,
    Filler,
    Lemma,
    Link,
    Predicate,
    Problem,
    Role,
    SynsetLink,
)
from .. import xml
from ..file import File, clean
from ..schema import Schema, Tag
from ..xml_values import flag, value
from .common import argument_details, language_of, predicate_id, role_name

_SYNSET = re.compile(r"16[:.]([0-9]{8})([nv]?)")
_CONSTITUENTS = Tag("constituent reference_modifier")
_SCHEMA = Schema(
    {
        # The origin of every noun is "deverbal", as its senses' links say.
        "lexentry": Tag("sense", optional="lemma type lng", ignored="origin"),
        "sense": Tag(
            "frame",
            required="id",
            optional="originlink originlemma wordnetsynset denotation cousin undocumented "
            "lexicalized lexicalizationtype alternativelemma",
        ),
        "frame": Tag(
            "argument specifiers reference_modifiers examples example",
            required="type",
            optional="lss default undocumented appearsinplural",
        ),
        "argument": Tag(
            "constituent",
            required="argument",
            optional="thematicrole function functype foundincorporated",
            ignored="type tem",  # once each, for what its constituent and thematicrole say
            text=True,
        ),
        "specifiers": _CONSTITUENTS,
        "reference_modifiers": _CONSTITUENTS,
        "reference_modifier": _CONSTITUENTS,
        "constituent": Tag(optional="type postype preposition frequency"),
        "examples": Tag("example"),
        # The paths are places in the trees of corpus 2.0. The corpus itself has the syntax.
        "example": Tag(
            optional="file argument thematicrole",
            ignored="nodepath sentencenodepath type function tem",
            running_text=True,
        ),
    },
    brief=True,
)


def read(file: File) -> Iterator[Predicate | Problem]:
    root = file.root
    lemma, pos = value(root, "lemma"), value(root, "type")
    if not lemma:
        raise file.error(xml.line(root), "<lexentry> has no lemma")
    if pos not in ("verb", "noun"):
        raise file.error(xml.line(root), f"the type of <lexentry> is {pos!r}, not verb or noun")
    problems: list[Problem] = []
    entry = _LexicalEntry(lemma, pos, language_of(file, problems), problems)
    if root.find("sense") is None:
        problems.append(Problem("missing-value", f"{lemma} has no <sense>", xml.line(root)))
    problems += _SCHEMA.check(root)
    for sense in root:
        key = f"{pos}.{lemma}.{value(sense, 'id')}"
        yield entry.sense(sense, key)
        for frame in sense:
            yield entry.frame(frame, key, value(frame, "type"))
    yield from problems


@dataclass
class _LexicalEntry:
    lemma: str
    pos: str
    language: str
    problems: list[Problem]

    def sense(self, element: xml.Element, key: str) -> Predicate:
        id, line = predicate_id(key, self.language), xml.line(element)
        links: list[Link | SynsetLink] = []
        origin = value(element, "originlink")
        if origin:
            links.append(Link(id, predicate_id(origin, self.language), line, says="origin"))
        codes = []
        for code in value(element, "wordnetsynset").replace("+", " ").split():
            synset = _SYNSET.fullmatch(code)
            if synset:
                links.append(SynsetLink(id, f"pwn16:{synset[1]}-{synset[2] or self.pos[0]}", line))
            else:
                codes.append(code)
        return Predicate(
            id,
            f"AnCora{self.pos.title()}Sense",
            self.lemma,
            self.language,
            line,
            lemmas=[Lemma(self.lemma, self.pos, line)],
            links=links,
            details={
                "denotation": value(element, "denotation"),
                "originLemma": value(element, "originlemma"),
                "cousin": flag(element, "cousin"),
                "synsetCode": codes,
                "lexicalized": flag(element, "lexicalized"),
                "lexicalizationType": value(element, "lexicalizationtype"),
                "lexicalizedForm": value(element, "alternativelemma"),
                "undocumented": flag(element, "undocumented"),
            },
        )

    def frame(self, element: xml.Element, sense_key: str, diathesis: str) -> Predicate:
        code, _, class_name = value(element, "lss").partition(".")
        roles = []
        examples: list[Example] = []
        specifiers: list[str] = []
        modifiers: list[str] = []
        for child in element:
            if child.tag == "argument":
                roles.append(self._role(child, value(child, "argument")))
            elif child.tag == "specifiers":
                specifiers += _attested(child)
            elif child.tag == "reference_modifiers":
                modifiers += _attested(child)
            elif child.tag == "examples":
                examples += map(_example, child)
            else:  # as first published, "distinción" has an example outside <examples>
                examples.append(_example(child))
        return Predicate(
            predicate_id(f"{sense_key}.{diathesis}", self.language),
            f"AnCora{self.pos.title()}Frame",
            self.lemma,
            self.language,
            xml.line(element),
            description=class_name,
            parent=predicate_id(sense_key, self.language),
            roles=roles,
            examples=[example for example in examples if example.text],
            details={
                "diathesis": diathesis,
                "semanticClass": code,
                "defaultFrame": flag(element, "default"),
                "undocumented": flag(element, "undocumented"),
                "appearsInPlural": flag(element, "appearsinplural"),
                "attestedSpecifier": specifiers,
                "attestedModifier": modifiers,
            },
        )

    def _role(self, element: xml.Element, position: str) -> Role:
        line = xml.line(element)
        thematic_role, function = value(element, "thematicrole"), value(element, "function")
        stray = clean(" ".join(element.itertext()))
        if stray:
            self.problems.append(Problem("odd-value", f"stray text in <argument>: {stray}", line))
        written = [value(constituent, "preposition") for constituent in element]
        prepositions = list(dict.fromkeys(filter(None, written)))
        description = [thematic_role, function]
        if prepositions:
            description.append("with " + "/".join(prepositions))
        return Role(
            role_name(position, thematic_role),
            line,
            ", ".join(filter(None, description)),
            "AnCoraArgument",
            details={
                **argument_details(position, thematic_role, function),
                "preposition": prepositions,
                "functionType": value(element, "functype"),
                "foundIncorporated": flag(element, "foundincorporated"),
                # A verb's constituents are all "sp", and uncounted.
                "attestedConstituent": _attested(element) if self.pos == "noun" else None,
            },
        )


def _attested(element: xml.Element) -> list[str]:
    """Return each constituent with its frequency in the corpus: "sp de (5)"."""
    attested = []
    for constituent in element.iter("constituent"):
        words = [value(constituent, name) for name in ("type", "postype", "preposition")]
        frequency = value(constituent, "frequency")
        if frequency:
            words.append(f"({frequency})")
        attested.append(" ".join(filter(None, words)))
    return attested


def _example(element: xml.Element) -> Example:
    """Read an example with its marked phrases.

    The files leave out the blanks between marked phrases, so every tag is a word break.
    """
    text = ""
    target, fillers = [], []

    def visit(node: xml.Element) -> None:
        nonlocal text
        start = len(text)
        words = clean(node.text)
        if words:
            text += words + " "
        for child in node:
            visit(child)
            words = clean(child.tail)
            if words:
                text += words + " "
        span = (start, len(text) - 1) if len(text) > start else None
        if node.tag == "head" and span:
            target.append(span)
        position = value(node, "argument")
        if position:
            thematic_role = value(node, "thematicrole")
            name = role_name(position, thematic_role)
            details: Details = {
                "thematicRole": thematic_role,
                "incorporated": node.tag == "head" or None,
            }
            fillers.append(Filler(position, text[start:-1], xml.line(node), name, span, details))

    visit(element)
    source = value(element, "file").removesuffix(".tbf.xml")
    return Example(text[:-1], xml.line(element), target, fillers, {"corpusDocument": source})
