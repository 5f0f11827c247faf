"""RDF files as input: their triples, and the line on which each subject is first described."""

import re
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
    r"(?:^[ \t]*(?=\S+\s+[^\s;,.])|\s\.[ ]+)(?:<([^>\s]*)>|([\w-]*):(\S+))"
    r'|(?:"@id":\s*|rdf:about=)"([^"]*)"',
    re.MULTILINE,
)


class RdfFile:
    """All its graphs are read as one. Raises `InputError` if it cannot be parsed."""

    def __init__(self, file: File) -> None:
        self.name, self._text = file.name, file.text
        format = FORMATS[PurePosixPath(file.name).suffix.lower()]
        if format == ox.RdfFormat.RDF_XML:
            file.root  # noqa: B018 (lxml's errors have a line, and Oxigraph's for XML do not)
        self._parser = ox.parse(
            self._text, format, base_iri=Path(file.name).resolve().as_uri(), rename_blank_nodes=True
        )
        self._error = file.error
        self.subjects: set[Term] = set()

    def triples(self) -> Iterator[ox.Quad]:
        try:
            for subject, property, value, _ in self._parser:
                self.subjects.add(subject)
                yield ox.Quad(subject, property, value)
        except SyntaxError as error:
            self.subjects.clear()
            raise self._error(error.lineno or 1, f"this is not valid RDF: {error.msg}") from None

    def line(self, subject: Term) -> int:
        return self._lines.get(subject.value, 1)

    @cached_property
    def _lines(self) -> dict[str, int]:
        """The parser gives no positions, so this looks where statements start."""
        lines: dict[str, int] = {}
        prefixes, line, at = self._parser.prefixes, 1, 0
        for match in _SUBJECT.finditer(self._text):
            line += self._text.count("\n", at, match.end())
            at = match.end()
            iri = match[1] or match[4] or prefixes.get(match[2], "") + (match[3] or "")
            lines.setdefault(iri.replace("\\", ""), line)
        return lines
