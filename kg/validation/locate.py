"""From results to findings: what each is about, and on which line of which file."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import pyoxigraph as ox

from ..lookup.graph import Graph
from ..model import ids
from ..model.lexicons import Lexicons
from ..sources.catalogue import Source
from ..store.embedded import Embedded
from .answers import SEVERITIES, Finding, ShaclResult
from .baseline import fingerprint
from .rdf import RdfFile
from .shapes import Result, Shapes, Term, node
from .wording import Wording

_ABOUT, _BASIS, _FROM = node("sr:about"), node("sr:basis"), node("sr:from")
_TO, _WRITTEN_TARGET, _VERB = node("sr:to"), node("sr:writtenTarget"), node("sr:verb")
_SOURCE, _FILE, _LINE = node("sr:source"), node("sr:file"), node("sr:line")
_CONTEXT, _TEXT = node("nif:referenceContext"), node("nif:isString")
_EVOKES = node("ontolex:evokes")
_NUMBERED_PART = re.compile(
    r"^([^:]*:[^:]*)(?::[A-Za-z]+\.[0-9]+(?::.*)?|(:[^:]*):danglingName\..*)$"
)
"""A part such as pb:pay.01:example.2, which its file does not name. The groups are its owner."""


class _SourceLine(NamedTuple):
    source: str
    file: str
    line: int


class Locator:
    """Makes findings of the results on one store.

    It reports on `sources`, by the name that each has in the graph, and on the `rdf` files.
    """

    def __init__(
        self,
        store: ox.Store,
        shapes: Shapes,
        lexicons: Lexicons,
        sources: Mapping[str, Source],
        rdf: Sequence[RdfFile] = (),
    ) -> None:
        self._store = store
        self._shapes = shapes
        self._lexicons = lexicons
        self._sources = sources
        self._rdf = rdf
        self._wording = Wording(Graph(Embedded(store)), shapes)

    def findings(self, results: Iterable[Result]) -> list[Finding]:
        """The findings in order, without results that repeat or that are about other sources."""
        findings = []
        for result in dict.fromkeys(results):
            term = self._nearest_to_fault(result)
            place = self._place(term)
            if place:
                findings.append(self._finding(result, term, place))
        return sorted(findings, key=order)

    def _nearest_to_fault(self, result: Result) -> Term:
        """Return the node whose line a finding gets: the result's value, or else its focus.

        The value is taken if it has a line, and is a mapping's link or a part of the focus.
        """
        is_mapping = self._get(result.focus, _BASIS)
        if (is_mapping or self._is_part(result.value, result.focus)) and self._line(result.value):
            return result.value
        return result.focus

    def _finding(self, result: Result, term: Term, place: _SourceLine) -> Finding:
        focus = self._focus(term, place)
        message = self._wording.message(result)
        sentence = self._sentence(term)
        has_stable_id = focus != place.file and not focus.startswith("_:")
        about = sentence
        if not sentence and has_stable_id:
            about = focus
        path = result.path or self._shapes.value(result.shape, "sh:path")
        severity = self._shapes.value(result.shape, "sh:severity")
        return Finding(
            rule=result.rule,
            severity=result.severity,
            focus=focus,
            message=message + self._link_named(term, message),
            file=place.file,
            line=place.line,
            source=place.source,
            sentence=sentence,
            fingerprint=fingerprint(result.rule, about, place.file, message),
            shacl=ShaclResult(
                focusNode=str(result.focus),
                value="" if result.value is None else str(result.value),
                resultPath=str(path) if isinstance(path, ox.NamedNode) else "",
                resultSeverity=str(severity or node(f"sh:{result.severity.title()}")),
                sourceShape=str(result.shape),
                sourceConstraintComponent=f"<{result.component}>",
            ),
        )

    def _link_named(self, term: Term, message: str) -> str:
        """A clause that names a link's target and verb, where its message lacks one of them.

        The focus is only a link's subject, and many links may share that and a line. The clause
        is no part of the fingerprint, by which older baselines know the finding.
        """
        target = self._get(term, _WRITTEN_TARGET) or self._get(term, _TO)
        if not target:
            return ""
        names = [_id(name) for name in (target, self._get(term, _TO)) if name]
        verb = self._get(term, _VERB)
        lacking = ""
        if not any(_mentions(message, name.split(":")[1:]) for name in names):
            lacking += f" to {_id(target)}"
        if verb and f" {_id(verb)} " not in f" {message} ":
            lacking += f" for {_id(verb)}"
        return f" (in the link{lacking})" if lacking else ""

    def _focus(self, term: Term, place: _SourceLine) -> str:
        """What a user knows a node by: a link's subject, a problem's file, a part's owner."""
        id = _id(self._get(term, _FROM) or self._get(term, _ABOUT) or term)
        if id.startswith("problem:"):
            return place.file
        if self._lexicons.of(id):
            return _NUMBERED_PART.sub(r"\1\2", id)
        return id

    def _is_part(self, part: Term, whole: Term) -> bool:
        """Whether one is in the other, as a role is in its predicate or a mention in a sentence."""
        return whole in self._with_owners(part) or self._get(part, _CONTEXT) == whole

    def _place(self, term: Term) -> _SourceLine | None:
        """Where a node stands; `None` if that is in a source which is not reported on."""
        for file in self._rdf:
            if term in file.subjects:
                return _SourceLine("", file.name, file.line(term))
        line = 0
        for each in self._with_owners(term):
            line = line or self._line(each)
            name = self._get(each, _FILE)
            if not name:
                continue
            source = self._sources.get(ids.name(_id(self._get(each, _SOURCE))))
            if not source:
                return None
            return _SourceLine(source.name, source.locate(_id(name)), line or 1)
        return self._place_of_word(term)

    def _place_of_word(self, term: Term) -> _SourceLine | None:
        """Return the place of the first predicate that a lexical entry, or its form, evokes.

        Several files share an entry, so it has no place itself.
        """
        for each in self._with_owners(term):
            predicates = [sense for sense in self._all(each, _EVOKES) if self._get(sense, _FILE)]
            if predicates:
                return min(filter(None, map(self._place, predicates)), default=None)
        return _SourceLine("", "", 0)

    def _sentence(self, term: Term) -> str:
        """The text of the sentence that a node of a corpus stands in; "" for any other node."""
        if not _id(term).startswith("doc:"):
            return ""
        for each in self._with_owners(term):
            text = self._get(self._get(each, _CONTEXT) or each, _TEXT)
            if text:
                return _id(text)
        return ""

    def _with_owners(self, term: Term) -> Iterator[Term]:
        """Yield a node, then each one whose id its own extends."""
        yield term
        if not isinstance(term, ox.NamedNode):
            return
        id = _id(term)
        while id.count(":") > 1 and ids.prefix(id) in self._lexicons.namespaces:
            id = id.rpartition(":")[0]
            yield node(id)

    def _get(self, term: Term, property: Term) -> Term:
        return next(iter(self._all(term, property)), None)

    def _line(self, term: Term) -> int:
        """A node's first line, or 0. A link that its file repeats has several."""
        lines = map(_id, self._all(term, _LINE))
        return min((int(line) for line in lines if line.isdecimal()), default=0)

    def _all(self, term: Term, property: Term) -> list[Term]:
        if not isinstance(term, ox.NamedNode | ox.BlankNode):
            return []
        quads = self._store.quads_for_pattern(term, property, None, ox.DefaultGraph())
        return [quad.object for quad in quads]


def order(finding: Finding) -> tuple[object, ...]:
    """The sort key of findings: the gravest first, then by place."""
    return (
        SEVERITIES.index(finding["severity"]),
        finding["source"],
        finding["file"],
        finding["line"],
        finding["rule"],
        finding["focus"],
        finding["message"],
    )


def _mentions(message: str, names: Iterable[str]) -> bool:
    """Whether each of these names ends a word, or a part of an id, in the message."""
    return all(re.search(rf"{re.escape(name)}(?![\w.-])", message) for name in names)


def _id(term: Term) -> str:
    """A node's id, or a literal's text."""
    if isinstance(term, ox.NamedNode):
        return ids.compact(term.value)
    if isinstance(term, ox.Literal):
        return term.value
    return str(term)
