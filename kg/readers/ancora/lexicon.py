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
from ..elements import children, flag, required, value
from ..file import File, clean
from .common import argument_details, language_of, predicate_id, role_name

_SYNSET = re.compile(r"16[:.]([0-9]{8})([nv]?)")
_IN_FRAME = ("argument", "specifiers", "reference_modifiers", "examples", "example")


def read(file: File) -> Iterator[Predicate | Problem]:
    root = file.root
    lemma, pos = value(root, "lemma"), value(root, "type")
    if not lemma:
        raise file.error(xml.line(root), "<lexentry> has no lemma")
    if pos not in ("verb", "noun"):
        raise file.error(xml.line(root), f"the type of <lexentry> is {pos!r}, not verb or noun")
    problems: list[Problem] = []
    entry = _Entry(lemma, pos, language_of(file, problems), problems)
    if root.find("sense") is None:
        problems.append(Problem("missing-value", f"{lemma} has no <sense>", xml.line(root)))
    for sense in children(root, ("sense",), problems):
        if number := required(sense, "id", problems):
            key = f"{pos}.{lemma}.{number}"
            yield entry.sense(sense, key)
            for frame in children(sense, ("frame",), problems):
                if diathesis := required(frame, "type", problems):
                    yield entry.frame(frame, key, diathesis)
    yield from problems


@dataclass
class _Entry:
    lemma: str
    pos: str
    language: str
    problems: list[Problem]

    def sense(self, element: xml.Element, key: str) -> Predicate:
        id, line = predicate_id(key, self.language), xml.line(element)
        links: list[Link | SynsetLink] = []
        if origin := value(element, "originlink"):
            links.append(Link(id, predicate_id(origin, self.language), line, says="origin"))
        codes = []
        for code in value(element, "wordnetsynset").replace("+", " ").split():
            if synset := _SYNSET.fullmatch(code):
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
        for child in children(element, _IN_FRAME, self.problems):
            if child.tag == "argument":
                if position := required(child, "argument", self.problems):
                    roles.append(self._role(child, position))
            elif child.tag == "specifiers":
                specifiers += _attested(child)
            elif child.tag == "reference_modifiers":
                modifiers += _attested(child)
            elif child.tag == "examples":
                examples += map(_example, children(child, ("example",), self.problems))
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
        if stray := clean(" ".join(element.itertext())):
            self.problems.append(Problem("odd-value", f"stray text in <argument>: {stray}", line))
        constituents = children(element, ("constituent",), self.problems)
        prepositions = [*filter(None, dict.fromkeys(value(c, "preposition") for c in constituents))]
        description = (thematic_role, function, prepositions and "with " + "/".join(prepositions))
        return Role(
            role_name(position, thematic_role),
            line,
            ", ".join(str(part) for part in description if part),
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
    """Each constituent with its frequency in the corpus: "sp de (5)"."""
    found = []
    for constituent in element.iter("constituent"):
        words = [value(constituent, name) for name in ("type", "postype", "preposition")]
        if frequency := value(constituent, "frequency"):
            words.append(f"({frequency})")
        found.append(" ".join(filter(None, words)))
    return found


def _example(element: xml.Element) -> Example:
    """The files leave out the blanks between marked phrases, so every tag is a word break."""
    text = ""
    target, fillers = [], []

    def visit(node: xml.Element) -> None:
        nonlocal text
        start = len(text)
        if words := clean(node.text):
            text += words + " "
        for child in node:
            visit(child)
            if words := clean(child.tail):
                text += words + " "
        span = (start, len(text) - 1) if len(text) > start else None
        if node.tag == "head" and span:
            target.append(span)
        if position := value(node, "argument"):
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
