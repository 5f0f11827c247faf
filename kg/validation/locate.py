"""From results to findings: what each is about, and on which line of which file."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import pyoxigraph as ox

from ..lookup.graph import Graph
from ..model import ids
from ..sources.catalogue import Source
from ..store.embedded import Embedded
from .answers import SEVERITIES, Finding, ShaclResult
from .baseline import fingerprint
from .rdf import RdfFile
from .shapes import Result, Shapes, Term, node
from .wording import Wording

_ABOUT, _BASIS, _FROM = node("sr:about"), node("sr:basis"), node("sr:from")
_SOURCE, _FILE, _LINE = node("sr:source"), node("sr:file"), node("sr:line")
_CONTEXT, _TEXT = node("nif:referenceContext"), node("nif:isString")
_NUMBERED_PART = re.compile(
    r"^([^:]*:[^:]*)(?::[A-Za-z]+\.[0-9]+(?::.*)?|(:[^:]*):danglingName\..*)$"
)


class _Place(NamedTuple):
    source: str
    file: str
    line: int


class Locator:
    """`sources` are those to report on. The RDF files are reported on as well."""

    def __init__(
        self,
        store: ox.Store,
        shapes: Shapes,
        sources: Mapping[str, Source],
        rdf: Sequence[RdfFile] = (),
    ) -> None:
        self._store, self._shapes, self._sources, self._rdf = store, shapes, sources, rdf
        self._wording = Wording(Graph(Embedded(store)), shapes)

    def findings(self, results: Iterable[Result]) -> list[Finding]:
        found = [f for f in map(self._finding, dict.fromkeys(results)) if f]
        return sorted(found, key=order)

    def _finding(self, result: Result) -> Finding | None:
        term = result.focus
        # The value is nearer to the fault if it is a mapping's link, or a part of the same thing.
        within = self._get(term, _BASIS) or self._is_part(result.value, term)
        if within and self._line(result.value):
            term = result.value
        if not (place := self._place(term)):
            return None
        focus = _id(self._get(term, _FROM) or self._get(term, _ABOUT) or term)
        if focus.startswith("problem:"):
            focus = place.file
        elif ids.prefix(focus) in ids.FRAMEWORKS:
            focus = _NUMBERED_PART.sub(r"\1\2", focus)
        message, sentence = self._wording.message(result), self._sentence(term)
        stable = sentence or ("" if focus == place.file or focus.startswith("_:") else focus)
        path = self._shapes.one(result.shape, "sh:path")
        return Finding(
            rule=result.rule,
            severity=result.severity,
            focus=focus,
            message=message,
            file=place.file,
            line=place.line,
            source=place.source,
            sentence=sentence,
            fingerprint=fingerprint(result.rule, stable, place.file, message),
            shacl=ShaclResult(
                focusNode=str(result.focus),
                value="" if result.value is None else str(result.value),
                resultPath=str(path) if isinstance(path, ox.NamedNode) else "",
                sourceShape=str(result.shape),
                sourceConstraintComponent=f"<{result.component}>",
            ),
        )

    def _is_part(self, part: Term, whole: Term) -> bool:
        """Such as a role of a predicate, or a mention in a sentence."""
        return whole in self._outwards(part) or self._get(part, _CONTEXT) == whole

    def _place(self, term: Term) -> _Place | None:
        for file in self._rdf:
            if term in file.subjects:
                return _Place("", file.name, file.line(term))
        line = 0
        for each in self._outwards(term):
            line = line or self._line(each)
            if name := self._get(each, _FILE):
                source = self._sources.get(ids.name(_id(self._get(each, _SOURCE))))
                return _Place(source.name, source.locate(_id(name)), line or 1) if source else None
        return _Place("", "", 0)  # such as a lexical entry, which several files share

    def _sentence(self, term: Term) -> str:
        for each in self._outwards(term) if _id(term).startswith("doc:") else ():
            if text := self._get(self._get(each, _CONTEXT) or each, _TEXT):
                return _id(text)
        return ""

    def _outwards(self, term: Term) -> Iterable[Term]:
        """A node, then each one whose id its own extends."""
        yield term
        id = _id(term) if isinstance(term, ox.NamedNode) else ""
        while id.count(":") > 1 and ids.prefix(id) in ids.PREFIXES:
            id = id.rpartition(":")[0]
            yield node(id)

    def _get(self, term: Term, property: Term) -> Term:
        return next(iter(self._all(term, property)), None)

    def _line(self, term: Term) -> int:
        """The first, as a link that its file repeats has several."""
        lines = map(_id, self._all(term, _LINE))
        return min((int(line) for line in lines if line.isdecimal()), default=0)

    def _all(self, term: Term, property: Term) -> list[Term]:
        if not isinstance(term, ox.NamedNode | ox.BlankNode):
            return []
        quads = self._store.quads_for_pattern(term, property, None, ox.DefaultGraph())
        return [quad.object for quad in quads]


def order(finding: Finding) -> tuple[object, ...]:
    rest = finding["line"], finding["rule"], finding["focus"], finding["message"]
    return SEVERITIES.index(finding["severity"]), finding["source"], finding["file"], *rest


def _id(term: Term) -> str:
    if isinstance(term, ox.NamedNode):
        return ids.compact(term.value)
    return term.value if isinstance(term, ox.Literal) else str(term)
