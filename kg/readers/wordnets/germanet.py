"""A GermaNet release: synsets, relations, the interlingual index and Wiktionary paraphrases."""

import re
from collections.abc import Iterator

from ...model import ids
from ...model.records import (
    Addition,
    Details,
    Example,
    Lemma,
    Part,
    Predicate,
    Problem,
    SynsetLink,
    Thing,
)
from .. import Record, xml
from ..file import File, clean
from ..schema import TEXT, UNCHECKED, Schema, Tag
from ..xml_values import child_texts, flag, value
from .relations import GERMANET_RELATIONS, relation_node

_POS = {"verben": "verb", "nomen": "noun", "adj": "adjective"}
_VARIANTS = ("orthVar", "oldOrthForm", "oldOrthVar")
_TEXT_DETAILS = {"comment": "note", "particle": "particle", "baseVerb": "baseVerb"}
_RELATION = Tag(required="name from to", optional="dir inv")
_CONSTITUENT = Tag(optional="category property", text=True)
_SCHEMA = Schema(
    {
        "synsets": Tag("synset"),
        "synset": Tag(
            "lexUnit paraphrase comment",
            required="id",
            optional="category wordCategory class wordClass",
        ),
        "lexUnit": Tag(
            " ".join(["orthForm frame example compound", *_VARIANTS, *_TEXT_DETAILS]),
            required="id",
            optional="sense namedEntity artificial styleMarking",
            ignored="source",  # where the editors took the unit from, such as core
        ),
        **dict.fromkeys(("paraphrase", "orthForm", "frame", *_VARIANTS, *_TEXT_DETAILS), TEXT),
        "example": Tag("text exframe"),
        "text": TEXT,
        "exframe": TEXT,
        "compound": Tag("modifier head"),
        "modifier": _CONSTITUENT,
        "head": _CONSTITUENT,
        "relations": Tag("con_rel lex_rel"),
        "con_rel": _RELATION,
        "lex_rel": _RELATION,
        "interLingualIndex": Tag("iliRecord"),
        # Links go by WordNet 3.0, so the copies from WordNet 2.0 add nothing.
        "iliRecord": Tag(
            "pwn20Synonyms",
            required="lexUnitId ewnRelation pwn30Id",
            optional="pwnWord",
            ignored="pwn20Id pwn20Sense pwn20paraphrase source",
        ),
        "pwn20Synonyms": UNCHECKED,
        "wiktionaryParaphrases": Tag("wiktionaryParaphrase"),
        # The ids are those of one Wiktionary dump.
        "wiktionaryParaphrase": Tag(
            required="lexUnitId wiktionarySense", ignored="wiktionaryId wiktionarySenseId edited"
        ),
    },
    brief=True,
)
_PWN30 = re.compile(r"ENG30-(\d{8})-([nvasrb])")
_PWN_POS = {"s": "a", "b": "r"}
_COMPLEMENTS = {
    "NN": "subject",
    "NE": "expletive subject",
    "NG": "predicative nominative",
    "AN": "accusative object",
    "AR": "accusative reflexive",
    "AI": "bare infinitive",
    "AZ": "zu-infinitive",
    "DN": "dative object",
    "DR": "dative reflexive",
    "DS": "dass-clause",
    "FS": "interrogative clause",
    "FSO": "ob-clause",
    "FSW": "wh-clause",
    "GN": "genitive object",
    "PP": "prepositional object",
    "BC": "causal adverbial",
    "BD": "directional adverbial",
    "BL": "locative adverbial",
    "BM": "manner adverbial",
    "BO": "comitative adverbial",
    "BR": "role adverbial",
    "BS": "instrumental adverbial",
    "BT": "temporal adverbial",
}


def read(file: File) -> Iterator[Record]:
    problems = _SCHEMA.check(file.root)
    match xml.tag(file.root):
        case "synsets":
            for synset in file.root:
                yield from _synset(synset, problems)
        case "relations":
            yield from _relations(file.root, problems)
        case "interLingualIndex":
            yield from _index(file.root, problems)
        case _:
            yield from _paraphrases(file.root)
    yield from problems


def _synset(synset: xml.Element, problems: list[Problem]) -> Iterator[Record]:
    name = value(synset, "id")
    id, line = ids.make("gn", name), xml.line(synset)
    # The makers' own example writes wordCategory.
    category = value(synset, "category") or value(synset, "wordCategory")
    if category not in _POS:
        message = f"the category is {category!r}, not verben, nomen or adj"
        problems.append(Problem("odd-value" if category else "missing-value", message, line, id))
    paraphrase = "; ".join(child_texts(synset, "paraphrase"))
    pos = _POS.get(category, "")
    units = [_unit(unit, id, pos, paraphrase, problems) for unit in synset.iterchildren("lexUnit")]
    details: Details = {
        "label": ", ".join([unit.label for unit in units]) or name,
        "definition": paraphrase,
        "semanticField": value(synset, "class") or value(synset, "wordClass"),
        "note": child_texts(synset, "comment"),
    }
    yield Thing(id, "Synset", line, details)
    yield from units


def _unit(
    unit: xml.Element, synset: ids.Ref, pos: str, paraphrase: str, problems: list[Problem]
) -> Predicate:
    name = value(unit, "id")
    id, line = ids.make("gn", name), xml.line(unit)
    forms: list[str] = []
    variants: list[str] = []
    frames: dict[str, str] = {}
    examples = []
    constituents = []
    other_details: dict[str, list[str]] = {}
    for child in unit:
        tag, text = str(child.tag), clean(child.text)
        if tag == "example":
            examples += _example(child, id, problems)
        elif tag == "compound":
            constituents += _constituents(child)
        elif not text:
            continue
        elif tag == "frame":
            frames[text] = _decoded(text, xml.line(child), id, problems)
        elif tag == "orthForm":
            forms.append(text)
        elif tag in _VARIANTS:
            variants.append(text)
        else:
            other_details.setdefault(_TEXT_DETAILS[tag], []).append(text)
    if not forms:
        problems.append(Problem("missing-value", "<lexUnit> has no orthForm", line, id))
    forms = list(dict.fromkeys(forms + variants))
    return Predicate(
        id,
        "GermaNetUnit",
        forms[0] if forms else name,
        "de",
        line,
        paraphrase,
        lemmas=[Lemma(forms[0], pos, line, variants=forms[1:])] if forms else (),
        examples=examples,
        details={
            "synset": synset,
            "readingNumber": _reading_number(unit, id, problems),
            "properName": flag(unit, "namedEntity"),
            "artificial": flag(unit, "artificial"),
            "styleMarked": flag(unit, "styleMarking"),
            "frameCode": list(frames),
            "subcategorisationFrame": list(frames.values()),
            "compoundPart": constituents,
            **other_details,
        },
    )


def _reading_number(unit: xml.Element, id: str, problems: list[Problem]) -> int | None:
    sense = value(unit, "sense")
    if re.fullmatch(r"[0-9]{1,9}", sense):
        return int(sense)
    if sense:
        message = f"sense={sense!r} is not a number"
        problems.append(Problem("odd-value", message, xml.line(unit), id))
    return None


def _example(example: xml.Element, unit: str, problems: list[Problem]) -> list[Example]:
    line = xml.line(example)
    codes = child_texts(example, "exframe")
    texts = child_texts(example, "text")
    if not texts:
        problems.append(Problem("missing-value", "<example> has no text", line, unit))
    return [Example(text, line, details={"frameCode": codes}) for text in texts]


def _constituents(compound: xml.Element) -> list[Part]:
    return [
        Part(
            "CompoundHead" if part.tag == "head" else "CompoundModifier",
            {
                "label": clean(part.text),
                "note": [value(part, "category"), value(part, "property")],
            },
        )
        for part in compound
    ]


def _decoded(frame: str, line: int, unit: str, problems: list[Problem]) -> str:
    """Spell out a frame's codes.

    ``NN.Dn: subject, optional dative object``. A lower-case second letter means optional.
    """
    words = []
    for code in frame.split("."):
        complement = _COMPLEMENTS.get(code.upper())
        if complement:
            words.append(f"optional {complement}" if code[1].islower() else complement)
        else:
            words.append(code)
            message = f"{code!r} in the frame {frame} is not a known code, and is kept as written"
            problems.append(Problem("odd-value", message, line, unit))
    return f"{frame}: {', '.join(words)}"


def _relations(root: xml.Element, problems: list[Problem]) -> Iterator[Record]:
    nodes: dict[str, Thing] = {}  # a file may state a relation and also have it as an inverse
    for element in root:
        name, line = value(element, "name"), xml.line(element)
        start, end = ids.make("gn", value(element, "from")), ids.make("gn", value(element, "to"))
        direction = value(element, "dir")
        inverse = value(element, "inv") or (name if direction == "both" else "")
        if not inverse and direction != "one":
            code = "missing-value" if direction in ("", "revert") else "odd-value"
            message = f"dir={direction!r} with no inv does not tell the inverse of {name}"
            problems.append(Problem(code, message, line, start))
        for subject, relation, target in ((start, name, end), (end, inverse, start)):
            term = GERMANET_RELATIONS.get(relation)
            if term:
                yield Addition(subject, line, {term: target})
            elif relation:
                node = relation_node(subject, relation, target, line)
                nodes.setdefault(node.id, node)
    yield from nodes.values()


def _index(root: xml.Element, problems: list[Problem]) -> Iterator[Record]:
    for record in root:
        id, line = ids.make("gn", value(record, "lexUnitId")), xml.line(record)
        relation, synset = value(record, "ewnRelation"), value(record, "pwn30Id")
        match = _PWN30.fullmatch(synset)
        if match:
            key = f"pwn30:{match[1]}-{_PWN_POS.get(match[2], match[2])}"
            details: Details = {"englishWord": value(record, "pwnWord")}
            yield SynsetLink(id, key, line, relation=relation, details=details)
        else:
            message = f"pwn30Id={synset!r} is not a synset such as ENG30-02251743-v"
            problems.append(Problem("odd-value", message, line, id))


def _paraphrases(root: xml.Element) -> Iterator[Record]:
    for record in root:
        unit = ids.make("gn", value(record, "lexUnitId"))
        details: Details = {"wiktionaryParaphrase": value(record, "wiktionarySense")}
        yield Addition(unit, xml.line(record), details)
