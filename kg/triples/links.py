"""What linking found, as Turtle: the links that sources state, the mappings, and the gaps."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..linking import Linked
from ..linking.drift import written
from ..linking.gaps import Gap
from ..linking.mappings import Claim, Mapping, Mappings
from ..linking.synsets import is_identity
from ..model import ids
from .corpus import sentence_id
from .provenance import origin
from .turtle import Writer, quoted

_NOTATION = {"letter-case", "class-number", "class-family"}
"""Repairs that most older links need, and that say nothing of their age."""


def name_claims(claims: Iterable[Claim]) -> dict[Claim, str]:
    """Ids from what a statement says, so that they stay when its line moves.

    Statements that one file repeats on several lines, as AnCoraNet does, are one link.
    """
    names, times = dict[Claim, str](), Counter[tuple[str, int]]()
    for claim in claims:
        s = claim.statement
        text = f"{s.source} {s.file} {s.subject} {s.subject_role} {written(s)}"
        text += f" {s.says} {s.release} {s.verb} {s.status} {s.details}"
        times[text, s.line] += 1
        names[claim] = ids.hashed("link", f"{text} {times[text, s.line]}")
    return names


def repeat(claim: Claim, id: str) -> str:
    return f"{id} sr:line {claim.statement.line} .\n"


def link(claim: Claim, id: str) -> str:
    statement, (a, b) = claim.statement, claim.ends
    text = f"a sr:Link; {origin(statement.source, statement.file)}; sr:line {statement.line}"
    text += f"; sr:from {a}"
    as_written = statement.target if statement.says == "synset" else written(statement)
    if b and statement.says != "no-counterpart":
        text += f"; sr:to {b}"
    if as_written != b and statement.says != "no-counterpart":
        text += f"; sr:writtenTarget {quoted(as_written)}"
    if statement.subject != claim.subject:
        text += f"; sr:writtenSubject {quoted(statement.subject)}"
    if statement.release:
        text += f"; sr:release {quoted(statement.release)}"
    if statement.verb:
        text += f"; sr:verb {quoted(statement.verb)}"
    if statement.status != "stated":
        text += f'; sr:status "{statement.status}"'
    if claim.rules:
        text += "; sr:rule " + ", ".join(f'"{rule}"' for rule in claim.rules)
    if claim.outcome:
        text += f'; sr:outcome "{claim.outcome}"'
    if claim.code:
        text += f'; sr:code "{claim.code}"'
    if claim.outdated and (claim.outcome or {*claim.rules} - _NOTATION):
        text += "; sr:outdated true"
    if claim.unlisted:
        text += "; sr:unlisted true"
    if claim.note:
        text += f"; rdfs:comment {quoted(claim.note)}"
    out = Writer(id)
    out.say(id, text, statement.details)
    if statement.says == "origin" and not claim.outcome and not claim.subject_role:
        out.say(a, f"sr:originVerb {b}")
    if statement.says == "synset" and is_identity(claim):
        member = statement.verb and ids.child(a, f"{statement.verb.replace(' ', '_')}.verb")
        out.say(member or a, f"sr:ili {b}")
    return out.line()


class MappingWriter:
    """Mappings share the nodes that say what they rest on; gaps share their reasons."""

    def __init__(self, mappings: Mappings, names: dict[Claim, str]) -> None:
        self._mappings, self._names = mappings, names
        self._bases: dict[tuple[object, ...], str] = {}
        self._gaps: dict[Gap, str] = {}

    def mapping(self, m: Mapping) -> str:
        a, b = m.a, m.b
        owners = ids.owner(a), ids.owner(b)
        basis, text = self._basis(m)
        kind = "Class" if owners == (a, b) else "Role"
        text += (
            f"{ids.mapping(a, b)} a pmo:Semantic{kind}Mapping; pmo:item {a}, {b}; sr:basis {basis}"
            f'; sr:status "{m.status}"'
        )
        if m.via:
            text += f"; sr:via {', '.join(m.via)}"
        if m.rule:
            text += f'; sr:rule "{m.rule}"'
        if m.evidence:
            text += f"; sr:evidence {self._list(m.evidence)}"
        if m.conditions:
            text += f"; sr:condition {self._list(m.conditions)}"
        if m.against:
            text += f"; sr:contradictedBy {self._list(m.against)}"
        if m.suspicion:
            text += f"; sr:suspicion {quoted(m.suspicion)}"
        if m.default:
            text += f" . {a} sr:mapsTo {b} . {b} sr:mapsTo {a}"
        if kind == "Role" and self._mappings.between(*owners):
            text += f" . {ids.mapping(*owners)} pmo:semRoleMapping {ids.mapping(a, b)}"
        return text + " .\n"

    def gap(self, id: str, gap: Gap) -> str:
        text = ""
        if gap not in self._gaps:
            self._gaps[gap] = ids.hashed("gap", " ".join(gap))
            text = (
                f'{self._gaps[gap]} sr:framework "{gap.framework}"; sr:code "{gap.code}"'
                f"; rdfs:comment {quoted(gap.reason)} . "
            )
        return f"{text}{id} sr:gap {self._gaps[gap]} .\n"

    def _list(self, claims: Iterable[Claim]) -> str:
        return ", ".join({self._names[claim]: None for claim in claims})

    def _basis(self, m: Mapping) -> tuple[str, str]:
        key = m.status, m.default, m.steps, m.disputed, m.suspect, m.sources
        if key in self._bases:
            return self._bases[key], ""
        sources = ", ".join(f"src:{source}" for source in sorted(m.sources))
        out = Writer(ids.hashed("basis", f"{key[:-1]} {sources}"))
        details = {"steps": m.steps, "inDefault": m.default, "disputed": m.disputed}
        text = f'a sr:Basis; sr:grade "{m.status}"; sr:restsOn {sources}'
        out.say(out.id, text, {**details, "suspect": m.suspect})
        self._bases[key] = out.id
        return out.id, out.line()


def layer_facts(linked: Linked) -> Iterator[tuple[str, str]]:
    """For each fact that comes from comparing corpora: the id that it is about, and its line."""
    for role in linked.german_roles:
        label = quoted(ids.name(role))
        text = f"{role} a pmo:SemanticRole, sr:AttestedRole; rdfs:label {label} ."
        yield role, f"{text} {ids.owner(role)} pmo:semRole {role} .\n"
    for copy, index, original, original_index in linked.copies:
        text = f"{sentence_id(copy, index)} sr:copyOf {sentence_id(original, original_index)} .\n"
        yield copy, text
