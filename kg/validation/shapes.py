"""The shapes graph. A rule is a shape with a target, and is named by its IRI's last part."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import pyoxigraph as ox

from ..errors import SemrolesError
from ..model import ids
from ..system import places
from .answers import RuleInfo, Severity

Term: TypeAlias = Any
"""A term of pyoxigraph's."""

TARGETS = ("sh:targetClass", "sh:targetSubjectsOf", "sh:targetObjectsOf", "sh:targetNode")
_SEVERITIES: dict[str, Severity] = {"sh:Warning": "warning", "sh:Info": "info"}
_VARIABLE = re.compile(r"\{[?$](\w+)\}")


class Rule(NamedTuple):
    info: RuleInfo
    shape: Term
    bundled: bool


class Result(NamedTuple):
    """What an engine reports."""

    rule: str
    severity: Severity
    focus: Term
    value: Term
    shape: Term
    """The rule's shape, or a property shape of it."""
    component: str
    message: str
    path: Term = None
    """The property at fault, where that is not the shape's own path."""


def node(id: str) -> ox.NamedNode:
    """The term for an id or an IRI."""
    return ox.NamedNode(ids.iri(id))


def severity(term: Term) -> Severity:
    """Our name for a value of `sh:severity`. A shape without one finds violations."""
    if term is None:
        return "violation"
    return _SEVERITIES.get(ids.compact(term.value), "violation")


def fill(message: str, values: Mapping[str, Term]) -> str:
    """A message with each {?name} replaced by that variable's value, if it has one."""

    def replace(match: re.Match[str]) -> str:
        term = values.get(match[1])
        return match[0] if term is None else str(getattr(term, "value", term))

    return _VARIABLE.sub(replace, message)


def sparql_message(message: str, solution: Mapping[str, Term]) -> str:
    """The message for a solution of a SPARQL constraint. Its own ?message comes first."""
    return fill("{?message}" if solution.get("message") is not None else message, solution)


class Shapes:
    """The bundled shapes, and those in a team's own files or folders."""

    def __init__(self, team_paths: Iterable[str | Path] = ()) -> None:
        self.nodes: dict[Term, dict[str, list[Term]]] = defaultdict(dict)
        self.rules: dict[str, Rule] = {}
        self.team_triples: list[ox.Quad] = []
        self._added: set[ox.Quad] = set()
        for path in sorted(places.SHAPES.glob("*.ttl")):
            self._add(_parse(path), path, bundled=True)
        for given in team_paths:
            self._read_team_shapes(Path(given))

    def all(self, subject: Term, property: str) -> list[Term]:
        return self.nodes.get(subject, {}).get(property, [])

    def value(self, subject: Term, property: str) -> Term:
        """Return the first value of a property; `None` if it has none."""
        return next(iter(self.all(subject, property)), None)

    def text(self, subject: Term, property: str) -> str:
        """A property's text: of several, the one without a language, else the English one."""
        literals = [each for each in self.all(subject, property) if isinstance(each, ox.Literal)]
        if not literals:
            return ""
        return min(literals, key=_by_language).value

    def items(self, head: Term) -> Iterator[Term]:
        """The members of an RDF list."""
        seen = set()
        while head not in seen and self.all(head, "rdf:first"):
            seen.add(head)
            yield self.value(head, "rdf:first")
            head = self.value(head, "rdf:rest")

    def declarations(self, holder: Term) -> list[Term]:
        """The `sh:declare` values of a value of `sh:prefixes`, and of all that it imports."""
        holders = [holder]
        for each in holders:  # the list grows
            holders += [other for other in self.all(each, "owl:imports") if other not in holders]
        return [declaration for each in holders for declaration in self.all(each, "sh:declare")]

    def targets(self, shape: Term) -> list[tuple[str, Term]]:
        """The properties and values that give a shape its focus nodes."""
        targets = []
        for kind in (*TARGETS, "sh:target"):
            targets += [(kind, target) for target in self.all(shape, kind)]
        types = self.all(shape, "rdf:type")
        if node("sh:NodeShape") in types or node("sh:PropertyShape") in types:
            for kind_of_class in (node("rdfs:Class"), node("owl:Class")):
                if kind_of_class in types:  # a shape that is a class targets its instances
                    targets.append(("rdf:type", kind_of_class))
        return targets

    def _read_team_shapes(self, given: Path) -> None:
        rules_before = len(self.rules)
        paths = sorted(given.rglob("*.ttl")) if given.is_dir() else [given]
        for path in paths:
            quads = _parse(path)
            subjects = {quad.subject for quad in quads}
            for id, rule in self.rules.items():
                if rule.bundled and rule.shape in subjects:
                    raise SemrolesError(
                        f"{path} changes the bundled rule {id}; --ignore it, and write your own"
                    )
            self.team_triples += quads
            self._add(quads, path, bundled=False)
        if len(self.rules) == rules_before:
            raise SemrolesError(f"{given} has no shape with a target, so it would check nothing")

    def _add(self, quads: Sequence[ox.Quad], path: Path, bundled: bool) -> None:
        for quad in quads:
            if quad not in self._added:
                self._added.add(quad)
                name = ids.compact(quad.predicate.value)
                self.nodes[quad.subject].setdefault(name, []).append(quad.object)
        known = {rule.shape for rule in self.rules.values()}
        for shape in dict.fromkeys(quad.subject for quad in quads):
            if shape not in known and self.targets(shape):
                self._add_rule(shape, path, bundled)

    def _add_rule(self, shape: Term, path: Path, bundled: bool) -> None:
        id = self._rule_id(shape, path.stem)
        if id in self.rules:
            raise SemrolesError(f"{path}: there is a rule called {id} already; rename the shape")
        info = RuleInfo(
            id=id,
            severity=severity(self.value(shape, "sh:severity")),
            description=self.text(shape, "rdfs:comment") or self.text(shape, "sh:description"),
            scheme=path.stem,
            needs_hub=node("sr:Source") in self.all(shape, "dct:requires"),
        )
        self.rules[id] = Rule(info, shape, bundled)

    def _rule_id(self, shape: Term, scheme: str) -> str:
        """The last part of a shape's IRI; without one, its file's name and its number there."""
        if isinstance(shape, ox.NamedNode):
            name = re.split("[/#:]", shape.value)[-1]
            if name:
                return name
        earlier = [rule for rule in self.rules.values() if rule.info["scheme"] == scheme]
        return f"{scheme}-{len(earlier) + 1}"


def _by_language(literal: ox.Literal) -> tuple[int, str]:
    """Return a sort key that puts text without a language first, and English second."""
    if not literal.language:
        return 0, literal.value
    if literal.language == "en":
        return 1, literal.value
    return 2, literal.value


def _parse(path: Path) -> list[ox.Quad]:
    try:
        text = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
        base = path.resolve().as_uri()
        return list(ox.parse(text, ox.RdfFormat.TURTLE, base_iri=base, rename_blank_nodes=True))
    except OSError as error:
        raise SemrolesError(f"cannot read the shapes in {path}: {error.strerror}") from None
    except SyntaxError as error:
        raise SemrolesError(f"{path}:{error.lineno}: not Turtle: {error.msg}") from None


def matching(known: Sequence[str], patterns: Iterable[str]) -> set[str]:
    """The rule ids that these ids, or patterns such as ancora-*, stand for."""
    chosen = set()
    for pattern in patterns:
        matches = [id for id in known if fnmatchcase(id, pattern)]
        if not matches:
            near = get_close_matches(pattern, known, 1)
            advice = f"did you mean {near[0]}?" if near else "--list-rules shows them"
            raise SemrolesError(f"there is no rule {pattern!r}; {advice}")
        chosen.update(matches)
    return chosen
