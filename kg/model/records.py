"""The records that readers yield for lexicons and mappings. `corpus.py` has those for corpora.

What every framework has is a field. What only one has goes in `details`, under the name of an
ontology term: ``details={"coreType": "Core"}`` is written as ``sr:coreType "Core"``. Likewise a
`kind` names a class. Every record has its line; the build adds the file and the source.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from .ids import Ref
from .statuses import Status

Span: TypeAlias = tuple[int, int]
"""Zero-based, end-exclusive code points."""


def spans_text(spans: Sequence[Span]) -> str:
    """Spans as the graph and the tables write them: "4-9 12-15"."""
    return " ".join([f"{start}-{end}" for start, end in spans])


class RoleName(str):
    """In `details`, a reference to a role of the predicate being defined."""

    __slots__ = ()


Value: TypeAlias = "str | int | float | bool | Ref | RoleName | Part"
Details: TypeAlias = dict[str, "Value | Sequence[Value] | None"]
"""`None`, an empty string and an empty list all mean that the source says nothing."""


@dataclass(slots=True)
class Part:
    """A structured detail, such as a syntactic frame. Its id comes from its owner and position."""

    kind: str
    details: Details
    line: int = 0


@dataclass(slots=True)
class Lemma:
    """A word that evokes a predicate: an alias, a class member, a lexical unit."""

    text: str
    pos: str
    """A LexInfo part of speech (verb, noun, adjective, adverb, ...), or "" if there is none."""
    line: int
    kind: str = ""
    variants: Sequence[str] = ()
    """Other spellings, which search also finds."""
    details: Details = field(default_factory=dict)


@dataclass(slots=True)
class Role:
    name: str
    """The last part of its id, as the resource spells it: ARG2, Recipient, argM-loc."""
    line: int
    description: str = ""
    kind: str = ""
    inherited_from: str = ""
    """The id of the class that declares it, if that is an ancestor."""
    details: Details = field(default_factory=dict)


@dataclass(slots=True)
class Filler:
    """An argument in an example."""

    label: str
    """As the resource writes it: ARG0, ARGM-TMP, Donor, arg1."""
    text: str
    line: int
    role: str = ""
    """The name of the predicate's role that it claims to fill; "" for a free modifier."""
    span: Span | None = None
    details: Details = field(default_factory=dict)


@dataclass(slots=True)
class Example:
    text: str
    line: int
    target: Sequence[Span] = ()
    """Where the predicate's word stands."""
    fillers: Sequence[Filler] = ()
    details: Details = field(default_factory=dict)


@dataclass(slots=True)
class Link:
    """One statement that joins two predicates, or two of their roles, exactly as it was written.

    Linking finds out what it refers to. A VerbNet class may be a bare number: ``vn:13.1-1``.
    """

    subject: str
    target: str
    line: int
    subject_role: str = ""
    target_role: str = ""
    says: Literal["corresponds", "origin", "no-counterpart", "placeholder"] = "corresponds"
    """`origin`: the noun derives from this verb. `no-counterpart`: the subject's role has none in
    the target. `placeholder`: the target is a marker such as NA, not a name."""
    release: str = ""
    """The VerbNet release that it was written for: "3.3". "" in VerbNet's own files, and where
    neither end is in VerbNet; "?" if the file does not say."""
    verb: str = ""
    """The member of the VerbNet class for which it holds, where the file names one."""
    status: Status = "stated"
    details: Details = field(default_factory=dict)


@dataclass(slots=True)
class SynsetLink:
    """A statement that a predicate, or one verb of a class, has the meaning of a synset."""

    subject: str
    key: str
    """``ili:i32755``, ``pwn30:02251743-v``, ``pwn16:05032854-n`` or ``sense:pay%2:40:00::``."""
    line: int
    verb: str = ""
    relation: str = "synonym"
    details: Details = field(default_factory=dict)


@dataclass(slots=True)
class Predicate:
    """A roleset, verb class, frame, word sense or diathesis."""

    id: str
    kind: str
    label: str
    language: str
    line: int
    description: str = ""
    parent: str = ""
    """The id of the class above a subclass, or of the sense that a diathesis belongs to. A
    parent is yielded before its children."""
    lemmas: Sequence[Lemma] = ()
    roles: Sequence[Role] = ()
    examples: Sequence[Example] = ()
    links: Sequence[Link | SynsetLink] = ()
    """Those stated inside its definition: they go when another source redefines it."""
    details: Details = field(default_factory=dict)


@dataclass(slots=True)
class Thing:
    """Anything else with an id of its own: a synset, a semantic type, a relation between frames."""

    id: str
    kind: str
    line: int
    details: Details = field(default_factory=dict)


@dataclass(slots=True)
class Addition:
    """Details of something that another file defines, such as a relation between two synsets."""

    subject: str
    line: int
    details: Details


@dataclass(slots=True)
class SynsetKeys:
    """A table from one kind of `SynsetLink.key` to another. Only linking uses it."""

    rows: dict[str, tuple[str, int]]
    """For each key, the key it stands for, and the line that says so."""


@dataclass(slots=True)
class Problem:
    """Something odd that the graph itself cannot show. Reading goes on."""

    code: str
    """The id of the rule that reports it."""
    message: str
    line: int
    focus: str = ""
    """The id that it is about, if there is one."""
