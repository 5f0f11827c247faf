"""The graphs of a PENMAN file, with what stands around each, and where its labels are written."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

import penman
from penman.models.amr import model as amr_model

from ...model.corpus import Mark
from ...model.records import Problem
from ..file import File
from ..noting import SeenIds, UnreadNames, repeated

# penman warns of a missing concept or target without its place. We report both, with their line.
logging.getLogger("penman").setLevel(logging.ERROR)

_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*+(?P<closed>")?|(?<![^\s()])#.*')
_NAME = r'[^\s"()/:~]'
_LABEL = re.compile(rf'(:{_NAME}*)|/\s*("[^"]*"|{_NAME}+)?')
_METADATA = re.compile(r"::(\w[\w-]*+)(?: (?!::\w)(.*?))??(?= ::\w|$)")
_KNOWN_METADATA = ("id", "snt", "tok", "date", "annotator", "preferred", "save-date", "file")
"""All but the first three are a record of editing."""
_ALIGNMENT = re.compile(r"(\S+?)\s*:\s*(-?[0-9]+--?[0-9]+(?:\s*,\s*-?[0-9]+--?[0-9]+)*)")
_UMR_SECTION = re.compile(r"#\s*(sentence level graph|alignments?|document level annotation)")
_UMR_SENTENCE = re.compile(r"#\s*::\s*(snt[0-9]+)\s*(.*)")
_RANGE = re.compile(r"(?<![-0-9])([1-9][0-9]{0,5})-([0-9]{1,6})")
_INLINE = re.compile(r"[0-9]{1,6}")


@dataclass(slots=True)
class AmrSentence:
    """One sentence of the file."""

    line: int = 0
    text: str = ""
    words: list[str] = field(default_factory=list)
    """The tokens that alignments count, where the file lists them."""
    graph: list[tuple[int, str]] = field(default_factory=list)
    """Its lines, with the content of strings and comments blanked."""
    aligned: dict[str, "WordAlignment"] = field(default_factory=dict)
    """By variable."""
    text_line: int = 0
    depth: int = 0


class WordAlignment(NamedTuple):
    line: int
    words: list[range]
    """Their indexes."""


class AmrNode(NamedTuple):
    concept: str
    mark: Mark


class Edge(NamedTuple):
    source: str
    role: Mark
    """Its `written` is the role without the colon."""
    target: str


@lru_cache(maxsize=1024)
def is_amr_relation(name: str) -> bool:
    """Whether AMR itself has this relation, as it has time and op1."""
    return bool(amr_model.has_role(f":{name}"))


def entries(file: File, problems: list[Problem]) -> Iterator[AmrSentence]:
    entry, section = AmrSentence(), ""
    comments = _Comments(file, problems)
    for number, line in enumerate(file.lines(), 1):
        line = line.replace("\xa0", " ")
        text = line.strip()
        if not text:
            continue
        heading = _UMR_SECTION.match(text) if text[0] == "#" else None
        if heading:
            section = heading[1]
        elif text[0] != "#" and section.startswith("document"):
            continue
        elif text[0] != "#" and section.startswith("align"):
            _add_alignment(entry, text, number, problems)
        else:
            if entry.graph and _ends_entry(entry, line, section):
                yield entry
                entry, section = AmrSentence(), ""
            if text[0] == "#":
                comments.add(entry, text, number)
            else:
                _add_line(entry, line, number, problems)
    if entry.graph:
        yield entry
    elif entry.text:
        problems.append(_without_graph(entry))


def _without_graph(entry: AmrSentence) -> Problem:
    return Problem("missing-value", "this sentence has no graph, and is not kept", entry.text_line)


def _ends_entry(entry: AmrSentence, line: str, section: str) -> bool:
    """Whether a line begins the next sentence, even if a bracket of this graph is missing."""
    if line.lstrip()[0] == "#":
        return "::" in line or "meta-info" in line or (entry.depth <= 0 and not section)
    return line[0] == "(" or (entry.depth <= 0 and line.lstrip()[0] == "(")


def _add_line(entry: AmrSentence, line: str, number: int, problems: list[Problem]) -> None:
    text = line.strip()
    if entry.graph or text[0] == "(":
        if '"' in line or "#" in line:
            line = _STRING_OR_COMMENT.sub(_blanked, line)
        entry.line = entry.line or number
        entry.graph.append((number, line))
        entry.depth += line.count("(") - line.count(")")
    elif text.startswith("Words:"):
        entry.words = text.removeprefix("Words:").split()
    elif not re.match(r"[A-Z][\w ()-]*:", text):  # UMR's Index:, glosses and translations
        problems.append(Problem("odd-value", "this line is outside any graph", number))


def _blanked(match: re.Match[str]) -> str:
    """Hide the brackets and colons of a string or comment, and keep every offset."""
    if match["closed"]:
        return f'"{"_" * (len(match[0]) - 2)}"'
    is_comment = match[0].startswith("#")
    return "" if is_comment else match[0]


class _Comments:
    """Reads the comments of one file, such as "# ::id pond.1 ::snt Ducks swim"."""

    def __init__(self, file: File, problems: list[Problem]) -> None:
        self._problems = problems
        self._checks_ids = not file.folder.piecemeal  # whose memory must not grow
        self._ids = SeenIds("the id", problems)
        self._unread = UnreadNames("the key", _KNOWN_METADATA, problems)

    def add(self, entry: AmrSentence, comment: str, line: int) -> None:
        sentence = _UMR_SENTENCE.match(comment)
        pairs = [("id", sentence[1]), ("snt", sentence[2])] if sentence else []
        for key, value in pairs or _METADATA.findall(comment):
            self._unread.add([key], line)
            if key == "tok":
                entry.words = value.split()
            elif key == "id" and self._checks_ids:
                self._ids.add(value.strip(), line)
            elif key == "snt":
                if entry.text:
                    self._problems.append(_without_graph(entry))
                entry.text, entry.text_line = value, line


def _add_alignment(entry: AmrSentence, text: str, number: int, problems: list[Problem]) -> None:
    """Take a line such as "s1p: 1-2, 5-5". Words count from 1; 0-0 and -1--1 stand for none."""
    match = _ALIGNMENT.fullmatch(text)
    if not match:
        problems.append(Problem("odd-value", "this is not an alignment like s1p: 1-2", number))
        return
    ranges = [range(int(first) - 1, int(last)) for first, last in _RANGE.findall(match[2])]
    if not all(ranges):
        problems.append(Problem("odd-value", "this alignment ends before it starts", number))
    elif match[1] in entry.aligned:
        problems.append(repeated(f"the alignment of {match[1]}", number))
    else:
        entry.aligned[match[1]] = WordAlignment(number, ranges)


def _marks(entry: AmrSentence) -> Iterator[Mark]:
    """Yield where each role and concept of a graph is written."""
    for number, line in entry.graph:
        for match in _LABEL.finditer(line):
            role, concept = match.groups()
            if role:
                yield Mark(number, None, match.start() + 1, role.removeprefix(":"))
            else:
                yield Mark(number, None, match.start(2), concept or "", "concept")


class AmrGraph:
    """The nodes and edges of an entry, in the order in which they are written."""

    def __init__(self, entry: AmrSentence) -> None:
        self.nodes: dict[str, AmrNode] = {}
        self.edges: list[Edge] = []
        self.repeated: list[AmrNode] = []
        """The nodes whose variable an earlier node has."""
        self._entry = entry
        # penman keeps no positions, but its tree has the roles and concepts in their written order.
        self.marks = _marks(entry)

    def add(self, node: Any) -> str:
        """Add a node of penman's tree and all below it, and return its variable."""
        variable, branches = node
        for role, target in branches:
            mark = next(self.marks)
            if role == "/":
                variable = self._add_concept(variable, target or "", mark)
            elif isinstance(target, tuple):
                place = len(self.edges)
                self.edges.insert(place, Edge(variable, mark, self.add(target)))
            else:
                self.edges.append(Edge(variable, mark, (target or "").partition("~")[0]))
        return variable or ""

    def _add_concept(self, variable: str, written: str, mark: Mark) -> str:
        concept, _, alignment = written.partition("~")
        node = AmrNode(concept, mark)
        if variable in self.nodes:
            self.repeated.append(node)
            variable = f"{variable}/{len(self.repeated)}"
        self.nodes[variable] = node
        if alignment:
            words = [range(index, index + 1) for index in map(int, _INLINE.findall(alignment))]
            self._entry.aligned[variable] = WordAlignment(mark.line, words)
        return variable


def _text_after(entry: AmrSentence) -> Iterator[Problem]:
    """Report what follows the bracket that closes a graph, which penman passes over."""
    for line, text in reversed(entry.graph):
        _, bracket, rest = text.rpartition(")")
        if rest.strip():
            yield Problem("odd-value", "this text is outside any graph", line)
        if bracket:
            return


def parse(entry: AmrSentence, problems: list[Problem]) -> AmrGraph:
    """Return an entry's graph, which is empty if it is damaged."""
    graph, line = AmrGraph(entry), entry.line
    if entry.depth:
        lacks = "lacks a closing bracket" if entry.depth > 0 else "has a closing bracket too many"
        problems.append(Problem("unbalanced-bracket", f"this graph {lacks}, and is not read", line))
        return graph
    try:
        graph.add(penman.parse("\n".join([text for _, text in entry.graph])).node)
    except penman.DecodeError as error:
        line_in_graph = min(max(error.lineno or 1, 1), len(entry.graph))
        line, _ = entry.graph[line_in_graph - 1]
        cause = f"not valid PENMAN: {error.message}"
    except RecursionError:
        cause = "nested too deeply"
    else:
        unread = next(graph.marks, None)
        if not unread:
            problems += _text_after(entry)
            return graph
        line, cause = unread.line, "closed before this line"
    problems.append(Problem("odd-value", f"this graph is not read; it is {cause}", line))
    return AmrGraph(entry)
