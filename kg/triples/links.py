"""What linking found, as Turtle: the links that sources state, the mappings, and the gaps."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..linking import Linked
from ..linking.drift import written
from ..linking.gaps import GapReason
from ..linking.mappings import Claim, Mapping, Mappings
from ..linking.outline import Statement
from ..linking.synsets import is_identity
from ..model import ids
from ..model.records import Details
from .corpus import sentence_id
from .provenance import origin
from .turtle import TurtleWriter, quoted

_NOTATION = {"letter-case", "class-number", "class-family"}
"""Repairs that most older links need, and that say nothing of their age."""


def name_claims(claims: Iterable[Claim]) -> dict[Claim, str]:
    """Ids from what a statement says, so that they stay when its line moves.

    Statements that one file repeats on several lines, as AnCoraNet does, are one link.
    """
    names: dict[Claim, str] = {}
    times: Counter[tuple[str, int]] = Counter()
    for claim in claims:
        text = _content(claim.statement)
        times[text, claim.statement.line] += 1
        names[claim] = ids.hashed("link", f"{text} {times[text, claim.statement.line]}")
    return names


def _content(statement: Statement) -> str:
    """What a statement says. Baselines know links by this, so it must not change."""
    details = statement.details
    if details and "targetRelease" in details:
        details = {name: value for name, value in details.items() if name != "targetRelease"}
    place = f"{statement.source} {statement.file}"
    ends = f"{statement.subject} {statement.subject_role} {written(statement)}"
    kind = f"{statement.says} {statement.release} {statement.verb} {statement.status}"
    return f"{place} {ends} {kind} {details or None}"


def repeat(claim: Claim, id: str) -> str:
    """Turtle that adds a further line number to a link which is written already."""
    return f"{id} sr:line {claim.statement.line} .\n"


def link(claim: Claim, id: str) -> str:
    statement = claim.statement
    text = f"a sr:Link; {origin(statement.source, statement.file)}; sr:line {statement.line}"
    out = TurtleWriter(id)
    out.say(id, text + _as_stated(claim) + _as_understood(claim), statement.details)
    return out.line()


def implied(claim: Claim) -> str:
    """What a link says of its subject, if anything: a noun's origin, or a sense's concept."""
    statement, (a, b) = claim.statement, claim.ends
    if statement.says == "origin" and not claim.outcome and not claim.subject_role:
        return f"{a} sr:originVerb {b} .\n"
    if statement.says == "synset" and is_identity(claim):
        sense = a
        if statement.verb:  # a member of a class
            sense = ids.child(a, f"{statement.verb.replace(' ', '_')}.verb")
        return f"{sense} sr:ili {b} .\n"
    return ""


def _as_stated(claim: Claim) -> str:
    statement, (a, b) = claim.statement, claim.ends
    text = f"; sr:from {a}"
    if statement.says != "no-counterpart":
        as_written = statement.target if statement.says == "synset" else written(statement)
        if b:
            text += f"; sr:to {b}"
        if as_written != b:
            text += f"; sr:writtenTarget {quoted(as_written)}"
    if statement.subject != claim.subject:
        text += f"; sr:writtenSubject {quoted(statement.subject)}"
    if statement.release:
        text += f"; sr:release {quoted(statement.release)}"
    if statement.verb:
        text += f"; sr:verb {quoted(statement.verb)}"
    if statement.status != "stated":
        text += f'; sr:status "{statement.status}"'
    return text


def _as_understood(claim: Claim) -> str:
    text = "".join(f'; sr:rule "{rule}"' for rule in claim.rules)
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
    return text


class MappingWriter:
    """Writes mappings and gaps. Mappings share their bases, and gaps their reasons."""

    def __init__(self, mappings: Mappings, names: dict[Claim, str]) -> None:
        self._mappings, self._names = mappings, names
        self._bases: dict[tuple[object, ...], str] = {}
        self._gaps: dict[GapReason, str] = {}
        self.shared: list[str] = []
        """A line for each basis and each reason that has been named so far."""

    def mapping(self, mapping: Mapping) -> str:
        """A mapping, with the short forms `sr:mapsTo` and `sr:bestMatch`."""
        a, b = mapping.a, mapping.b
        id, owners = ids.mapping(a, b), (ids.owner(a), ids.owner(b))
        basis = self._basis(mapping)
        kind = "Class" if owners == (a, b) else "Role"
        text = (
            f"{id} a pmo:Semantic{kind}Mapping; pmo:item {a}, {b}; sr:basis {basis}"
            f'; sr:status "{mapping.status}"{self._grounds(mapping)}{self._ranks(a, b)}'
        )
        if mapping.default:
            for end, other in (a, b), (b, a):
                text += f" . {end} sr:mapsTo {other}"
                if (end, other) in self._mappings.best:
                    text += f"; sr:bestMatch {other}"
        if kind == "Role" and self._mappings.between(*owners):
            text += f" . {ids.mapping(*owners)} pmo:semRoleMapping {id}"
        return text + " .\n"

    def _grounds(self, mapping: Mapping) -> str:
        """The properties that say what a mapping rests on, and what speaks against it."""
        text = ""
        if mapping.via:
            text += f"; sr:via {', '.join(mapping.via)}"
        if mapping.rule:
            text += f'; sr:rule "{mapping.rule}"'
        if mapping.evidence:
            text += f"; sr:evidence {self._list(mapping.evidence)}"
        if mapping.conditions:
            text += f"; sr:condition {self._list(mapping.conditions)}"
        if mapping.against:
            text += f"; sr:contradictedBy {self._list(mapping.against)}"
        if mapping.suspicion:
            text += f"; sr:suspicion {quoted(mapping.suspicion)}"
        return text

    def _ranks(self, a: str, b: str) -> str:
        """A mapping's rank in each direction. A rank of 1, which most have, is not written."""
        rank, reverse = self._mappings.ranks.get((a, b)), self._mappings.ranks.get((b, a))
        if not (rank or reverse):
            return ""
        if not self._mappings.lexicons.comes_first(a, b):
            rank, reverse = reverse, rank
        text = f"; sr:matchRank {rank}" if rank else ""
        return f"{text}; sr:reverseMatchRank {reverse}" if reverse else text

    def gap(self, id: str, gap: GapReason) -> str:
        if gap not in self._gaps:
            self._gaps[gap] = ids.hashed("gap", " ".join(gap))
            self.shared.append(
                f'{self._gaps[gap]} sr:framework "{gap.framework}"; sr:code "{gap.code}"'
                f"; rdfs:comment {quoted(gap.reason)} .\n"
            )
        return f"{id} sr:gap {self._gaps[gap]} .\n"

    def _list(self, claims: Iterable[Claim]) -> str:
        return ", ".join({self._names[claim]: None for claim in claims})

    def _basis(self, mapping: Mapping) -> str:
        """The id of a mapping's basis."""
        grade = mapping.status, mapping.default, mapping.steps, mapping.disputed, mapping.suspect
        model_labelled = mapping.model_labelled and mapping.status != "rejected"
        key = grade, mapping.sources, model_labelled, mapping.when
        if key in self._bases:
            return self._bases[key]
        sources = ", ".join(f"src:{source}" for source in sorted(mapping.sources))
        label = " model-labelled" if model_labelled else ""
        out = TurtleWriter(ids.hashed("basis", f"{grade} {sources}{label}{mapping.when}"))
        details: Details = {
            "steps": mapping.steps,
            "inDefault": mapping.default,
            "disputed": mapping.disputed,
            "suspect": mapping.suspect,
            "modelLabelled": model_labelled or None,
            "when": mapping.when,
        }
        out.say(out.id, f'a sr:Basis; sr:grade "{mapping.status}"; sr:restsOn {sources}', details)
        self._bases[key] = out.id
        self.shared.append(out.line())
        return out.id


def layer_facts(linked: Linked) -> Iterator[tuple[str, str]]:
    """For each fact that comes from corpora: the id that it is about, and its line."""
    for role in linked.german_roles:
        label = quoted(ids.name(role))
        text = f"{role} a pmo:SemanticRole, sr:AttestedRole; rdfs:label {label} ."
        yield role, f"{text} {ids.owner(role)} pmo:semRole {role} .\n"
    for copy, index, original, original_index in linked.copies:
        text = f"{sentence_id(copy, index)} sr:copyOf {sentence_id(original, original_index)} .\n"
        yield copy, text
    for id, commonness in linked.commonness.items():
        if commonness:
            yield id, f"{id} sr:commonness {commonness} .\n"
