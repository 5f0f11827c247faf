"""VerbNet's syntactic frames and restrictions, each as parts to query and as a line to read."""

from typing import NamedTuple

from ...model.records import Details, Part, RoleName
from .. import xml
from ..file import clean
from ..xml_values import value

# VerbeNet adds an infinitive, three kinds of clause, and three French words.
_ROLE_SLOTS = ("NP", "ADJ", "ADV", "VP", "VINF", "P", "PIND", "PSUBJ")
_WORD_SLOTS = ("VERB", "PREP", "LEX", "IL", "LUI", "ensemble")
SLOTS = (*_ROLE_SLOTS, *_WORD_SLOTS)
SLOT_FEATURES = ("introduced_by", "emptysubjectrole", "modifier", "pronominal", "restr")
"""The attributes that VerbeNet adds to a slot."""
_OPERATORS = {"": "&", "and": "&", "or": "|"}


class _Formula(NamedTuple):
    text: str
    needs_brackets: bool = False
    """Whether it has an operator, so that it needs brackets as an operand."""

    def as_operand(self) -> str:
        return f"({self.text})" if self.needs_brackets else self.text


class _FrameTerm(NamedTuple):
    """A slot or a semantic predicate."""

    text: str
    part: Part


def restriction(owner: xml.Element, atom: str) -> str:
    """Write restrictions as ``+animate | (+location & -region)``.

    `atom` is SELRESTR or SYNRESTR.
    """
    return _expression(owner, atom).text


def _expression(element: xml.Element, atom: str) -> _Formula:
    if element.tag == atom:
        return _Formula(_atom(element))
    operands = []
    for child in element.iterchildren(atom, atom + "S"):
        operand = _expression(child, atom)
        if operand.text:
            operands.append(operand)
    if len(operands) == 1:
        return operands[0]
    logic = value(element, "logic").lower()
    operator = f" {_OPERATORS.get(logic, logic)} "
    return _Formula(operator.join(map(_Formula.as_operand, operands)), needs_brackets=True)


def restriction_atoms(owner: xml.Element) -> list[str]:
    """Return each signed feature in an element's restrictions, once."""
    atoms = map(_atom, owner.iter("SELRESTR", "SYNRESTR"))
    return list(dict.fromkeys(filter(None, atoms)))


def _atom(element: xml.Element) -> str:
    """Return a feature such as +animate, or "" for a list of prepositions."""
    if value(element, "type"):
        return value(element, "Value") + value(element, "type")
    return ""


def syntactic_frame(element: xml.Element, index: int) -> Part:
    slots = [_slot(slot, n) for n, slot in enumerate(element.iter(*SLOTS), 1)]
    predicates = [_predicate(pred, n) for n, pred in enumerate(element.iter("PRED"), 1)]
    # VerbeNet writes the semantics as plain text.
    conjuncts = [clean(semantics.text) for semantics in element.iterchildren("SEMANTICS")]
    conjuncts += [predicate.text for predicate in predicates]

    def described(attribute: str) -> str:
        return "; ".join([value(each, attribute) for each in element.iter("DESCRIPTION")])

    details: Details = {
        "index": index,
        "label": described("primary"),
        "secondaryDescription": described("secondary"),
        "descriptionNumber": described("descriptionNumber"),
        "xtag": described("xtag"),
        "syntaxDescription": described("syntax").strip("; "),
        "exampleText": [clean(example.text) for example in element.iter("EXAMPLE")],
        "syntax": " ".join([slot.text for slot in slots]),
        "semantics": " & ".join(filter(None, conjuncts)),
        "slot": [slot.part for slot in slots],
        "semanticPredicate": [predicate.part for predicate in predicates],
    }
    return Part("SyntacticFrame", details, xml.line(element))


def _slot(element: xml.Element, index: int) -> _FrameTerm:
    """Read a slot, and write it as ``NP.Theme[+plural]``, ``V`` or ``PREP{to into}``."""
    category, written = str(element.tag), value(element, "value")
    name = written.lstrip("? ")
    selectional, syntactic = restriction(element, "SELRESTR"), restriction(element, "SYNRESTR")
    features = [f"{key}={value(element, key)}" for key in SLOT_FEATURES if value(element, key)]
    details: Details = {
        "index": index,
        "slotCategory": category,
        "optional": written.startswith("?") or None,
        "selectionalRestriction": selectional,
        "syntacticRestriction": syntactic,
        "restrictionAtom": restriction_atoms(element),
    }
    if features:
        details["slotFeature"] = features
    text = "V" if category == "VERB" else category
    if category == "PREP":
        listed = _listed_prepositions(element)
        if name or listed:
            details["preposition"] = _stated_prepositions(name) + listed
            text += "{" + " | ".join(filter(None, [written, *listed])) + "}"
    elif name and category in _WORD_SLOTS:
        details["slotWord"] = name
        text += f"{{{written}}}"
    elif name:
        details["role"] = RoleName(name)
        text += f".{written}"
    for addition in (selectional, syntactic, " ".join(features)):
        if addition:
            text += f"[{addition}]"
    return _FrameTerm(text, Part("SyntacticSlot", details, xml.line(element)))


def _stated_prepositions(written: str) -> list[str]:
    """Return the prepositions in a slot's value.

    Alternatives are set off by spaces, or by bars where one has several words.
    """
    choices = written.split("|") if "|" in written else written.split()
    return [choice.strip("? ") for choice in choices]


def _listed_prepositions(slot: xml.Element) -> list[str]:
    """Return the prepositions in a slot's restrictions.

    VerbeNet lists prepositions as a restriction without a type: Value="à;pour".
    """
    prepositions = []
    for atom in slot.iter("SELRESTR"):
        if not value(atom, "type"):
            prepositions += [word.strip() for word in value(atom, "Value").split(";")]
    return list(filter(None, prepositions))


def _predicate(element: xml.Element, index: int) -> _FrameTerm:
    """Read a semantic predicate, and write it as ``!has_possession(e2, Agent, ?Theme)``."""
    name, mark = value(element, "value"), value(element, "bool")
    arguments: list[xml.Element] = []
    for group in element.iterchildren("ARGS"):
        arguments += group
    listed = ", ".join([value(argument, "value") for argument in arguments])
    details: Details = {
        "index": index,
        "label": name,
        "negated": mark == "!",
        "qualifier": "" if mark == "!" else mark,
        "argumentList": listed,
        "typedArgument": [f"{value(each, 'type')}:{value(each, 'value')}" for each in arguments],
    }
    space = " " if mark.isalnum() else ""
    part = Part("SemanticPredicate", details, xml.line(element))
    return _FrameTerm(f"{mark}{space}{name}({listed})", part)
