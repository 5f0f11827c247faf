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
from ..elements import children, flag, required, value
from ..file import File, clean
from .relations import GERMANET_RELATIONS, relation_node

_POS = {"verben": "verb", "nomen": "noun", "adj": "adjective"}
_VARIANTS = ("orthVar", "oldOrthForm", "oldOrthVar")
_IN_UNIT = frozenset(("orthForm", *_VARIANTS, "frame", "example", "compound"))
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
    problems: list[Problem] = []
    match xml.tag(file.root):
        case "synsets":
            for synset in children(file.root, ("synset",), problems):
                yield from _synset(synset, problems)
        case "relations":
            yield from _relations(file.root, problems)
        case "interLingualIndex":
            yield from _index(file.root, problems)
        case _:
            yield from _paraphrases(file.root, problems)
    yield from problems


def _synset(synset: xml.Element, problems: list[Problem]) -> Iterator[Record]:
    if not (name := required(synset, "id", problems)):
        return
    id, line = ids.make("gn", name), xml.line(synset)
    # The makers' own example writes wordCategory.
    category = value(synset, "category") or value(synset, "wordCategory")
    if category not in _POS:
        message = f"the category is {category!r}, not verben, nomen or adj"
        problems.append(Problem("odd-value" if category else "missing-value", message, line, id))
    content = list(children(synset, ("lexUnit", "paraphrase"), problems))
    paraphrases = [text for e in content if e.tag == "paraphrase" and (text := clean(e.text))]
    paraphrase = "; ".join(paraphrases)
    units = [
        unit
        for element in content
        if element.tag == "lexUnit"
        and (unit := _unit(element, id, _POS.get(category, ""), paraphrase, problems))
    ]
    details: Details = {
        "label": ", ".join([unit.label for unit in units]) or name,
        "definition": paraphrase,
        "semanticField": value(synset, "class") or value(synset, "wordClass"),
    }
    yield Thing(id, "Synset", line, details)
    yield from units


def _unit(
    unit: xml.Element, synset: ids.Ref, pos: str, paraphrase: str, problems: list[Problem]
) -> Predicate | None:
    if not (name := required(unit, "id", problems)):
        return None
    id, line = ids.make("gn", name), xml.line(unit)
    forms: list[str] = []
    variants: list[str] = []
    frames: dict[str, str] = {}
    examples = []
    constituents = []
    for child in children(unit, _IN_UNIT, problems):
        if child.tag == "example":
            examples += _example(child, id, problems)
        elif child.tag == "compound":
            constituents += _constituents(child, problems)
        elif not (text := clean(child.text)):
            continue
        elif child.tag == "frame":
            frames[text] = _decoded(text, xml.line(child), id, problems)
        else:
            (forms if child.tag == "orthForm" else variants).append(text)
    if not forms:
        problems.append(Problem("missing-value", "<lexUnit> has no orthForm", line, id))
    forms = list(dict.fromkeys(forms + variants))
    sense = value(unit, "sense")
    number = int(sense) if re.fullmatch(r"[0-9]{1,9}", sense) else None
    if sense and number is None:
        problems.append(Problem("odd-value", f"sense={sense!r} is not a number", line, id))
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
            "readingNumber": number,
            "properName": flag(unit, "namedEntity"),
            "artificial": flag(unit, "artificial"),
            "styleMarked": flag(unit, "styleMarking"),
            "frameCode": list(frames),
            "subcategorisationFrame": list(frames.values()),
            "compoundPart": constituents,
        },
    )


def _example(example: xml.Element, unit: str, problems: list[Problem]) -> list[Example]:
    line = xml.line(example)
    parts = list(children(example, ("text", "exframe"), problems))
    codes = [clean(part.text) for part in parts if part.tag == "exframe"]
    texts = [text for part in parts if part.tag == "text" and (text := clean(part.text))]
    if not texts:
        problems.append(Problem("missing-value", "<example> has no text", line, unit))
    return [Example(text, line, details={"frameCode": codes}) for text in texts]


def _constituents(compound: xml.Element, problems: list[Problem]) -> list[Part]:
    return [
        Part(
            "CompoundHead" if part.tag == "head" else "CompoundModifier",
            {
                "label": clean(part.text),
                "note": [value(part, "category"), value(part, "property")],
            },
        )
        for part in children(compound, ("modifier", "head"), problems)
    ]


def _decoded(frame: str, line: int, unit: str, problems: list[Problem]) -> str:
    """``NN.Dn: subject, optional dative object``. A lower-case second letter means optional."""
    words = []
    for code in frame.split("."):
        if complement := _COMPLEMENTS.get(code.upper()):
            words.append(f"optional {complement}" if code[1].islower() else complement)
        else:
            words.append(code)
            message = f"{code!r} in the frame {frame} is not a known code, and is kept as written"
            problems.append(Problem("odd-value", message, line, unit))
    return f"{frame}: {', '.join(words)}"


def _relations(root: xml.Element, problems: list[Problem]) -> Iterator[Record]:
    nodes: dict[str, Thing] = {}  # a file may state a relation and also have it as an inverse
    for element in children(root, ("con_rel", "lex_rel"), problems):
        name, start, end = (required(element, key, problems) for key in ("name", "from", "to"))
        if not (name and start and end):
            continue
        line, one, other = xml.line(element), ids.make("gn", start), ids.make("gn", end)
        direction = value(element, "dir")
        inverse = value(element, "inv") or (name if direction == "both" else "")
        if not inverse and direction != "one":
            code = "missing-value" if direction in ("", "revert") else "odd-value"
            message = f"dir={direction!r} with no inv does not tell the inverse of {name}"
            problems.append(Problem(code, message, line, one))
        for subject, relation, target in ((one, name, other), (other, inverse, one)):
            if term := GERMANET_RELATIONS.get(relation):
                yield Addition(subject, line, {term: target})
            elif relation:
                node = relation_node(subject, relation, target, line)
                nodes.setdefault(node.id, node)
    yield from nodes.values()


def _index(root: xml.Element, problems: list[Problem]) -> Iterator[Record]:
    for record in children(root, ("iliRecord",), problems):
        unit, relation, synset = (
            required(record, key, problems) for key in ("lexUnitId", "ewnRelation", "pwn30Id")
        )
        if not (unit and relation and synset):
            continue
        id, line = ids.make("gn", unit), xml.line(record)
        if match := _PWN30.fullmatch(synset):
            key = f"pwn30:{match[1]}-{_PWN_POS.get(match[2], match[2])}"
            details: Details = {"englishWord": value(record, "pwnWord")}
            yield SynsetLink(id, key, line, relation=relation, details=details)
        else:
            message = f"pwn30Id={synset!r} is not a synset such as ENG30-02251743-v"
            problems.append(Problem("odd-value", message, line, id))


def _paraphrases(root: xml.Element, problems: list[Problem]) -> Iterator[Record]:
    for record in children(root, ("wiktionaryParaphrase",), problems):
        unit, text = (required(record, key, problems) for key in ("lexUnitId", "wiktionarySense"))
        if unit and text:
            yield Addition(ids.make("gn", unit), xml.line(record), {"wiktionaryParaphrase": text})
