"""The shapes graph. A rule is a shape with a target, and is named by its IRI's last part."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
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


def node(id: str) -> ox.NamedNode:
    return ox.NamedNode(ids.iri(id))


def severity(term: Term) -> Severity:
    return _SEVERITIES.get(ids.compact(term.value) if term else "", "violation")


class Shapes:
    """The bundled shapes, and those in a team's own files or folders."""

    def __init__(self, own: Iterable[str | Path] = ()) -> None:
        self.nodes: dict[Term, dict[str, list[Term]]] = defaultdict(dict)
        self.rules: dict[str, Rule] = {}
        self.own: list[ox.Quad] = []
        for path in sorted(places.SHAPES.glob("*.ttl")):
            self._read(path, bundled=True)
        for given in map(Path, own):
            before = len(self.rules)
            for path in sorted(given.rglob("*.ttl")) if given.is_dir() else [given]:
                self._read(path, bundled=False)
            if len(self.rules) == before:
                raise SemrolesError(
                    f"{given} has no shape with a target, so it would check nothing"
                )

    def all(self, subject: Term, property: str) -> list[Term]:
        return self.nodes.get(subject, {}).get(property, [])

    def one(self, subject: Term, property: str) -> Term:
        return next(iter(self.all(subject, property)), None)

    def text(self, subject: Term, property: str) -> str:
        """Of several, the one without a language, else the English one."""
        values = [v for v in self.all(subject, property) if isinstance(v, ox.Literal)]
        values.sort(key=lambda v: (bool(v.language), v.language != "en", v.value))
        return values[0].value if values else ""

    def items(self, head: Term) -> Iterator[Term]:
        """The members of an RDF list."""
        seen = set()
        while head not in seen and (first := self.one(head, "rdf:first")) is not None:
            seen.add(head)
            yield first
            head = self.one(head, "rdf:rest")

    def targets(self, shape: Term) -> list[tuple[str, Term]]:
        """The statements that give a shape its focus nodes."""
        found = [(kind, t) for kind in (*TARGETS, "sh:target") for t in self.all(shape, kind)]
        types = {str(ids.compact(t.value)): t for t in self.all(shape, "rdf:type")}
        if "sh:NodeShape" in types or "sh:PropertyShape" in types:
            found += [("rdf:type", types[c]) for c in ("rdfs:Class", "owl:Class") if c in types]
        return found

    def _read(self, path: Path, bundled: bool) -> None:
        try:
            text = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
            base = path.resolve().as_uri()
            quads = list(
                ox.parse(text, ox.RdfFormat.TURTLE, base_iri=base, rename_blank_nodes=True)
            )
        except OSError as error:
            raise SemrolesError(f"cannot read the shapes in {path}: {error.strerror}") from None
        except SyntaxError as error:
            raise SemrolesError(f"{path}:{error.lineno}: not Turtle: {error.msg}") from None
        if not bundled:
            self.own += quads
            subjects = {quad.subject for quad in quads}
            for id, rule in self.rules.items():
                if rule.bundled and rule.shape in subjects:
                    raise SemrolesError(
                        f"{path} changes the bundled rule {id}; --ignore it, and write your own"
                    )
        for quad in quads:
            values = self.nodes[quad.subject].setdefault(ids.compact(quad.predicate.value), [])
            if quad.object not in values:
                values.append(quad.object)
        known = {rule.shape for rule in self.rules.values()}
        for shape in dict.fromkeys(quad.subject for quad in quads):
            if shape not in known and self.targets(shape):
                self._add_rule(shape, path, bundled)

    def _add_rule(self, shape: Term, path: Path, bundled: bool) -> None:
        name = re.split("[/#:]", shape.value)[-1] if isinstance(shape, ox.NamedNode) else ""
        id = (
            name
            or f"{path.stem}-{sum(r.info['scheme'] == path.stem for r in self.rules.values()) + 1}"
        )
        if id in self.rules:
            raise SemrolesError(f"{path}: there is a rule called {id} already; rename the shape")
        info = RuleInfo(
            id=id,
            severity=severity(self.one(shape, "sh:severity")),
            description=self.text(shape, "rdfs:comment") or self.text(shape, "sh:description"),
            scheme=path.stem,
            needs_hub=node("sr:Source") in self.all(shape, "dct:requires"),
        )
        self.rules[id] = Rule(info, shape, bundled)


def matching(known: Sequence[str], patterns: Iterable[str]) -> set[str]:
    """The rule ids that these ids, or patterns such as ancora-*, stand for."""
    chosen = set()
    for pattern in patterns:
        if not (found := [id for id in known if fnmatchcase(id, pattern)]):
            near = get_close_matches(pattern, known, 1)
            advice = f"did you mean {near[0]}?" if near else "--list-rules shows them"
            raise SemrolesError(f"there is no rule {pattern!r}; {advice}")
        chosen.update(found)
    return chosen
