"""The records that readers yield for annotated corpora: one `Document` for each text and layer.

Only what an annotation points to reaches the graph. Tokens and phrases are for the tools that
work on files: relabelling, agreement, scoring and learning.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from . import ids
from .records import Details, Span

CURATOR = "CURATION_USER"
"""The annotator of the adjudicated layer, as WebAnno and INCEpTION name it."""
LICENSING = {"DNI": "lexical", "INI": "lexical", "CNI": "constructional"}
"""What allows each of FrameNet's types of null instantiation: the word, or the construction."""


class Token(NamedTuple):
    start: int
    end: int
    """Equal to `start` for an elliptic token."""
    lemma: str = ""
    pos: str = ""
    head: int | None = None
    """The number of the governing token, from 1; 0 for the root."""
    relation: str = ""


class Phrase(NamedTuple):
    """A node of a constituency tree."""

    first: int
    last: int
    """Indexes of its first and last token."""
    category: str
    function: str
    parent: int | None
    """Index in `Sentence.phrases`."""


@dataclass(slots=True)
class Sentence:
    text: str
    line: int
    tokens: Sequence[Token] = ()
    phrases: Sequence[Phrase] = ()
    name: str = ""
    """An id that is unique in the whole corpus, if it has such ids. Sentences of the same name in
    two documents are two annotators' copies of one sentence."""
    forms: Sequence[str] = field(default=(), compare=False)
    """Each token's word, where the text may not show it: a and el both span the whole of al."""


class Extent(NamedTuple):
    """Some words of one sentence."""

    sentence: int
    """Index in `Document.sentences`."""
    spans: tuple[Span, ...]
    """In order; several if it is discontinuous; one of no length if it is elliptic."""
    head: Span | None = None
    empty_nodes: tuple[str, ...] = ()
    """The ids of CoNLL-U's empty nodes within it, such as 5.1. If the head is one, it is first."""
    concept: str = ""
    """For a node of a graph, a name that is unique in its sentence: give, or person (2). A node
    that is aligned to no word has a span of no length."""

    @property
    def start(self) -> int:
        start, _ = self.spans[0]
        return start

    @property
    def end(self) -> int:
        _, end = self.spans[-1]
        return end


class Mark(NamedTuple):
    """Where a file writes a sense or a label, so that another can be put in its place."""

    line: int
    cell: int | None
    """The column, from 0; `None` in a format without columns."""
    start: int
    """The offset in that cell, or in the line."""
    written: str
    notation: str = ""
    """For a format that spells labels in its own way, a key of `relabel.rewriting.NOTATIONS`."""


@dataclass(slots=True)
class Mention:
    extent: Extent
    line: int
    category: str = ""
    """Its syntactic category, as the corpus writes it."""
    minimal: Span | None = None
    """The part that a system's mention must contain, where a corpus marks it."""
    details: Details = field(default_factory=dict)


@dataclass(slots=True)
class Entity:
    """A coreference chain, or a single mention that something points to."""

    name: str
    """Unique in its document."""
    mentions: list[Mention]
    details: Details = field(default_factory=dict)


@dataclass(slots=True)
class Argument:
    label: str
    """In the scheme's canonical spelling: ARG0, ARGM-TMP, Donor, arg1, Agent."""
    line: int
    role: str = ""
    """The id of the lexicon role that it claims to fill; "" for a free modifier, or if the
    instance names no sense. It need not exist."""
    extent: Extent | None = None
    """`None` for an implicit argument."""
    antecedents: Sequence[str] = ()
    """For an implicit argument, names of entities: several if the antecedent is split. A name
    that the document lacks is kept, and is a finding."""
    details: Details = field(default_factory=dict)
    tokens: Sequence[int] = field(default=(), compare=False)
    """In a format of columns, the indexes of the tokens that bear its label; the head is first."""
    marks: Sequence[Mark] = field(default=(), compare=False)

    @property
    def full_label(self) -> str:
        """Its label; in AnCora, its position with its thematic role, as in arg1-pat."""
        return str(self.details.get("pair") or self.label)


@dataclass(slots=True)
class Instance:
    """One occurrence of a predicate."""

    extent: Extent
    line: int
    lemma: str = ""
    pos: str = ""
    """A LexInfo part of speech, as in `Lemma.pos`."""
    sense: str = ""
    """The id of its lexicon predicate: the best one, if several fit. It need not exist."""
    fitting: Sequence[str] = ()
    """All senses that fit, where the scheme allows several."""
    arguments: list[Argument] = field(default_factory=list)
    details: Details = field(default_factory=dict)
    tokens: Sequence[int] = field(default=(), compare=False)
    """As in `Argument`."""
    marks: Sequence[Mark] = field(default=(), compare=False)
    """Those of its sense."""


@dataclass(slots=True)
class Document:
    name: str
    """As people refer to it, whatever folder or archive it came in: CESS-CAST-P/54_19990902."""
    language: str
    """A BCP 47 tag; "und" if unknown."""
    scheme: str
    """Whose labels it uses: ancora, pb, nb, fn, vn, ri, event-nominals, coreference, or ""."""
    line: int
    sentences: list[Sentence] = field(default_factory=list)
    instances: list[Instance] = field(default_factory=list)
    entities: list[Entity] = field(default_factory=list)
    annotator: str = ""
    automatic: bool = False
    """Whether a model made the labels."""
    details: Details = field(default_factory=dict)
    corefud: bool = False
    """Whether its chains are in CorefUD's format, whose scorer has a few rules of its own."""
    credits: dict[str, str] = field(default_factory=dict)
    """The title, version, licence and citation of its corpus, where the file states them."""
    sentences_before: int = 0
    """For a later piece of a document that is read piecemeal, the sentences of the earlier ones."""

    @property
    def id(self) -> str:
        layer = "" if self.annotator in self.name else f"/{self.annotator}"
        return ids.make("doc", (self.name + layer).replace("/", ".").replace(" ", "_"))

    def words(self, extent: Extent) -> str:
        text = self.sentences[extent.sentence].text
        return " ".join([text[start:end] for start, end in extent.spans])
