"""VerbNet's syntactic frames and restrictions, each as parts to query and as a line to read."""

from ...model.records import Details, Part, RoleName
from .. import xml
from ..file import clean

SLOTS = ("NP", "VERB", "PREP", "LEX", "ADJ", "ADV", "VP")
_WORD_SLOTS = ("VERB", "PREP", "LEX")
_OPERATORS = {"": "&", "and": "&", "or": "|"}


def restriction(owner: xml.Element, atom: str) -> str:
    """``+animate | (+location & -region)``. `atom` is SELRESTR or SYNRESTR."""
    return _expression(owner, atom)[0]


def _expression(element: xml.Element, atom: str) -> tuple[str, bool]:
    """The expression, and whether it needs brackets as an operand."""
    if element.tag == atom:
        return _atom(element), False
    operands = [_expression(child, atom) for child in element.iterchildren(atom, atom + "S")]
    operands = [operand for operand in operands if operand[0]]
    if len(operands) == 1:
        return operands[0]
    logic = clean(element.get("logic")).lower()
    operator = f" {_OPERATORS.get(logic, logic)} "
    return operator.join([f"({text})" if nested else text for text, nested in operands]), True


def restriction_atoms(owner: xml.Element) -> list[str]:
    return list(dict.fromkeys(map(_atom, owner.iter("SELRESTR", "SYNRESTR"))))


def _atom(element: xml.Element) -> str:
    return clean(element.get("Value")) + clean(element.get("type"))


def syntactic_frame(element: xml.Element, index: int) -> Part:
    slots = [_slot(slot, n) for n, slot in enumerate(element.iter(*SLOTS), 1)]
    predicates = [_predicate(pred, n) for n, pred in enumerate(element.iter("PRED"), 1)]

    def described(attribute: str) -> str:
        return "; ".join([clean(each.get(attribute)) for each in element.iter("DESCRIPTION")])

    details: Details = {
        "index": index,
        "label": described("primary"),
        "secondaryDescription": described("secondary"),
        "descriptionNumber": described("descriptionNumber"),
        "xtag": described("xtag"),
        "exampleText": [clean(example.text) for example in element.iter("EXAMPLE")],
        "syntax": " ".join([text for text, _ in slots]),
        "semantics": " & ".join([text for text, _ in predicates]),
        "slot": [part for _, part in slots],
        "semanticPredicate": [part for _, part in predicates],
    }
    return Part("SyntacticFrame", details, xml.line(element))


def _slot(element: xml.Element, index: int) -> tuple[str, Part]:
    """Written as ``NP.Theme[+plural]``, ``V`` or ``PREP{to into}``."""
    category, value = str(element.tag), clean(element.get("value"))
    selectional, syntactic = restriction(element, "SELRESTR"), restriction(element, "SYNRESTR")
    details: Details = {
        "index": index,
        "slotCategory": category,
        "optional": value.startswith("?") or None,
        "selectionalRestriction": selectional,
        "syntacticRestriction": syntactic,
        "restrictionAtom": restriction_atoms(element),
    }
    text = "V" if category == "VERB" else category
    if name := value.lstrip("? "):
        if category not in _WORD_SLOTS:
            details["role"] = RoleName(name)
            text += f".{value}"
        else:
            text += f"{{{value}}}"
            if category == "PREP":
                # Alternatives are set off by spaces, or by bars where one has several words.
                choices = name.split("|") if "|" in name else name.split()
                details["preposition"] = [choice.strip("? ") for choice in choices]
            else:
                details["slotWord"] = name
    text += "".join([f"[{expression}]" for expression in (selectional, syntactic) if expression])
    return text, Part("SyntacticSlot", details, xml.line(element))


def _predicate(element: xml.Element, index: int) -> tuple[str, Part]:
    """Written as ``!has_possession(e2, Agent, ?Theme)``."""
    name, mark = clean(element.get("value")), clean(element.get("bool"))
    arguments = [
        (clean(argument.get("type")), clean(argument.get("value")))
        for group in element.iterchildren("ARGS")
        for argument in group
    ]
    listed = ", ".join([value for _, value in arguments])
    details: Details = {
        "index": index,
        "label": name,
        "negated": mark == "!",
        "qualifier": "" if mark == "!" else mark,
        "argumentList": listed,
        "typedArgument": [f"{type}:{value}" for type, value in arguments],
    }
    text = f"{mark}{' ' if mark.isalnum() else ''}{name}({listed})"
    return text, Part("SemanticPredicate", details, xml.line(element))
