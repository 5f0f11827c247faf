"""RDF files as input: their triples, and the line on which each subject is first described."""

import re
from collections import deque
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path, PurePosixPath

import pyoxigraph as ox

from ..readers.file import File
from .shapes import Term

FORMATS = {
    ".ttl": ox.RdfFormat.TURTLE,
    ".nt": ox.RdfFormat.N_TRIPLES,
    ".nq": ox.RdfFormat.N_QUADS,
    ".trig": ox.RdfFormat.TRIG,
    ".rdf": ox.RdfFormat.RDF_XML,
    ".jsonld": ox.RdfFormat.JSON_LD,
}
_SUBJECT = re.compile(
    r"(?:^[ \t]*(?=\S+\s+[^\s;,.])|\s\.[ ]+)"  # in Turtle, after a line's start or a full stop
    r"(?:<(?P<iri>[^>\s]*)>|(?P<prefix>[\w-]*):(?P<name>\S+))"
    r'|(?:"@id":\s*|rdf:about=)"(?P<quoted>[^"]*)"',  # in JSON-LD and RDF/XML
    re.MULTILINE,
)


class RdfFile:
    """An RDF file whose graphs are read as one. Raises `InputError` if it cannot be parsed."""

    def __init__(self, file: File) -> None:
        self.name, self.size, self._text = file.name, len(file.data), file.text
        self._format = FORMATS[PurePosixPath(file.name).suffix.lower()]
        if self._format == ox.RdfFormat.RDF_XML:
            file.root  # noqa: B018 (lxml's errors have a line, and Oxigraph's for XML do not)
        parser = self._parser()
        try:
            deque(parser, 0)  # half a file in the store would give findings that are not real
        except SyntaxError as error:
            raise file.error(error.lineno or 1, f"this is not valid RDF: {error.msg}") from None
        self._prefixes = parser.prefixes
        self._blank_prefix = ox.BlankNode().value
        self.subjects: set[Term] = set()

    def triples(self) -> Iterator[ox.Quad]:
        """Yield the file's triples. Its blank nodes are its own, and the same in each call."""
        numbers: dict[Term, int] = {}

        def renamed(term: Term) -> Term:
            if not isinstance(term, ox.BlankNode):
                return term
            return ox.BlankNode(f"{self._blank_prefix}n{numbers.setdefault(term, len(numbers))}")

        for written_subject, property, written_value, _ in self._parser():
            subject, value = renamed(written_subject), renamed(written_value)
            self.subjects.add(subject)
            yield ox.Quad(subject, property, value)

    def _parser(self) -> ox.QuadParser:
        base = Path(self.name).resolve().as_uri()
        return ox.parse(self._text, self._format, base_iri=base, rename_blank_nodes=True)

    def line(self, subject: Term) -> int:
        return self._lines.get(subject.value, 1)

    @cached_property
    def _lines(self) -> dict[str, int]:
        """The first line of each subject. The parser gives none, so the text is searched."""
        lines: dict[str, int] = {}
        line, at = 1, 0
        for match in _SUBJECT.finditer(self._text):
            line += self._text.count("\n", at, match.end())
            at = match.end()
            iri = match["iri"] or match["quoted"] or ""
            if match["name"]:
                iri = self._prefixes.get(match["prefix"], "") + match["name"]
            lines.setdefault(iri.replace("\\", ""), line)
        return lines
