"""Predicates, their words, roles and examples as Turtle."""

from collections import Counter

from ..model import ids
from ..model.families import ANCORA
from ..model.records import Addition, Example, Lemma, Predicate, Role, Thing, spans_text
from .turtle import TurtleWriter, quoted, term

_ROLE_TYPES = {
    "Roleset": "pmopb:SemanticRole",
    "NounRoleset": "pmonb:SemanticRole",
    "VerbClass": "pmovn:SemanticRole",
}
"""PreMOn's type for the roles of each kind of predicate whose roles state no kind themselves."""


def predicate(record: Predicate, origin: str) -> str:
    """A predicate with its roles, words and examples. `origin` states its source and file."""
    id, language = record.id, record.language
    out = TurtleWriter(id)
    out.say(id, _head(record, origin), record.details)
    for role in record.roles:
        out.say(ids.child(id, role.name), _role(role, record.kind), role.details)
    seen: Counter[str] = Counter()
    for lemma in record.lemmas:
        name = f"{lemma.text.replace(' ', '_')}.{lemma.pos or 'word'}"
        seen[name] += 1
        sense = ids.child(id, name if seen[name] == 1 else ids.repeat(name, seen[name]))
        _lemma(out, sense, ids.make("entry", f"{language}.{name}"), lemma, language)
    for number, example in enumerate(record.examples, 1):
        _example(out, f"{id}:example.{number}", example, language)
    return out.line()


def _head(record: Predicate, origin: str) -> str:
    id = record.id
    text = f"a pmo:SemanticClass, {term(record.kind)}; rdfs:label {quoted(record.label)}"
    text += f"; {origin}; sr:line {record.line}"
    for key in _keys(record):
        text += f"; sr:key {quoted(key)}"
    if record.description:
        text += f"; skos:definition {quoted(record.description)}"
    if record.parent:
        text += f"; sr:parent {record.parent}"
        if record.kind == "VerbClass":
            text += f"; pmovn:subclassOf {record.parent}"
    if record.roles:
        text += "; pmo:semRole " + ", ".join([ids.child(id, role.name) for role in record.roles])
    if record.examples:
        numbers = range(1, len(record.examples) + 1)
        text += "; sr:example " + ", ".join(f"{id}:example.{n}" for n in numbers)
    return text


def _keys(record: Predicate) -> list[str]:
    """What a forgiving look-up finds a predicate by: its name, also as 13.1-1 or pagar.1."""
    short = name = ids.name(record.id)
    if record.kind == "VerbClass":
        short = ids.class_number(name)
    elif ids.prefix(record.id) == ANCORA.reference:
        short = name.partition(".")[2]
    return list(dict.fromkeys([ids.fold(name), ids.fold(short)]))


def _role(role: Role, predicate_kind: str) -> str:
    specific = term(role.kind) if role.kind else _ROLE_TYPES.get(predicate_kind)
    kind = f", {specific}" if specific else ""
    text = f"a pmo:SemanticRole{kind}; rdfs:label {quoted(role.name)}; sr:line {role.line}"
    if role.description:
        text += f"; skos:definition {quoted(role.description)}"
    if role.inherited_from:
        text += f"; sr:inheritedFrom {role.inherited_from}"
    return text


def _lemma(out: TurtleWriter, sense: str, entry: str, lemma: Lemma, language: str) -> None:
    kind = f", {term(lemma.kind)}" if lemma.kind else ""
    out.say(
        sense,
        f"a pmo:Conceptualization{kind}; pmo:evokingEntry {entry}; pmo:evokedConcept {out.id}"
        f"; sr:line {lemma.line}",
        lemma.details,
    )
    written = lemma.text.replace("_", " ")
    text = (
        f"a ontolex:LexicalEntry; rdfs:label {quoted(written)}@{language}"
        f'; lime:language "{language}"; sr:lemmaKey {quoted(ids.fold(written))}'
        f"; ontolex:evokes {out.id}; ontolex:canonicalForm {entry}:form"
    )
    if lemma.pos:
        text += f"; lexinfo:partOfSpeech lexinfo:{lemma.pos}"
    for variant in lemma.variants:
        text += f"; sr:lemmaKey {quoted(ids.fold(variant))}"
    out.say(entry, text)
    forms = ", ".join(f"{quoted(form)}@{language}" for form in (written, *lemma.variants))
    out.say(f"{entry}:form", f"ontolex:writtenRep {forms}")


def _example(out: TurtleWriter, id: str, example: Example, language: str) -> None:
    text = f"a sr:Example; nif:isString {quoted(example.text)}@{language}; sr:line {example.line}"
    if example.target:
        text += f'; sr:targetSpans "{spans_text(example.target)}"'
    if example.fillers:
        numbers = range(1, len(example.fillers) + 1)
        text += "; sr:filler " + ", ".join(f"{id}:{n}" for n in numbers)
    out.say(id, text, example.details)
    for number, filler in enumerate(example.fillers, 1):
        text = f"rdfs:label {quoted(filler.label)}; nif:anchorOf {quoted(filler.text)}"
        if filler.line != example.line:
            text += f"; sr:line {filler.line}"
        if filler.role:
            text += f"; sr:role {ids.child(out.id, filler.role)}"
        if filler.span:
            text += f'; sr:spans "{spans_text([filler.span])}"'
        out.say(f"{id}:{number}", text, filler.details)


def thing(record: Thing, origin: str) -> str:
    out = TurtleWriter(record.id)
    out.say(record.id, f"a {term(record.kind)}; {origin}; sr:line {record.line}", record.details)
    return out.line()


def addition(record: Addition) -> str:
    out = TurtleWriter(record.subject)
    out.say(record.subject, "", record.details)
    return out.line()
