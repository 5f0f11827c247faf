"""What a person decides about an item, and what the editor is told to show."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from ..errors import SemrolesError
from ..model.records import Span

AnnotationTask: TypeAlias = Literal["roles", "implicit"]
Order: TypeAlias = Literal["lemma", "document"]
_Name: TypeAlias = Annotated[str, Field(max_length=300, pattern=r"^[^\x00-\x1f]*$")]


class StaleError(SemrolesError):
    """The item was changed since it was shown."""


class NotYoursError(SemrolesError):
    """There is no such person, or the item is not theirs."""


@dataclass(frozen=True)
class ProjectPlan:
    """What a new project is to be. docs/how-to/annotate.md explains each choice."""

    task: AnnotationTask
    annotators: tuple[str, ...] = ("annotator",)
    adjudicator: str = "adjudicator"
    overlap: float = 100
    scheme: str = ""
    language: str = ""
    lemmas: tuple[str, ...] = ()
    parts_of_speech: tuple[str, ...] = ()
    documents: str = "*"
    model: str = ""
    mirror: str = ""
    title: str = ""
    version: str = ""
    licence: str = ""
    citation: str = ""


class ProjectSettings(BaseModel):
    """What a project keeps of its plan."""

    task: AnnotationTask
    scheme: str
    """Whose labels its documents use."""
    lexicon: str
    """The prefix of the lexicon that has its senses."""
    annotators: list[str]
    adjudicator: str
    credits: dict[str, str]
    hub: str
    """The folder of the hub that it was made with; "" for the sample."""


class Filling(BaseModel):
    """An argument. One without spans is implicit, and one without a label is yet to be decided."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    label: _Name
    spans: tuple[Span, ...] = ()
    head: Span | None = None
    antecedents: tuple[_Name, ...] = ()
    resolvable: bool | None = None
    null_type: _Name = ""


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    target: tuple[Span, ...] = Field(min_length=1)
    lemma: _Name
    is_predicate: bool = True
    sense: _Name = ""
    fitting: tuple[_Name, ...] = ()
    no_sense: bool = False
    """Whether the lexicon was found to have no sense that fits."""
    arguments: tuple[Filling, ...] = Field((), max_length=200)
    note: str = Field("", max_length=2000)
    unsure: bool = False
    done: bool = False


class RoleOption(TypedDict):
    label: str
    description: str
    depth: int
    """Its depth in the tree of RI-II."""
    group: str
    """The heading that it stands under."""


class SenseOption(TypedDict):
    id: str
    name: str
    gloss: str
    examples: list[str]
    roles: list[RoleOption]


class GuideStep(TypedDict):
    """A step of the guide. Each answer names the next step, or a role, or is "" at a dead end."""

    text: dict[str, str]
    """By language."""
    yes: str
    no: str


class ScoredEntity(TypedDict):
    entity: str
    score: float


class SlotView(TypedDict):
    labels: list[str]
    """The usual label first. An AnCora position has one for each of its valid pairs."""
    description: str
    filling: int | None
    """Its index among the answer's arguments."""
    proposals: list[ScoredEntity]
    offered: list[str]
    """The names of all entities: those that are proposed, then the others by distance."""


class MentionView(TypedDict):
    sentence: int
    span: Span
    text: str


class EntityView(TypedDict):
    name: str
    mentions: list[MentionView]
    """The nearest first."""


class SentenceView(TypedDict):
    index: int
    text: str
    words: list[Span]


class AnnotatorProgress(TypedDict):
    done: int
    total: int


class Opinion(TypedDict):
    annotator: str
    answer: Answer


class View(TypedDict):
    """An item as one person sees it."""

    item: int
    revision: int
    """A save must name it, and is refused if it is not the latest."""
    document: str
    language: str
    sentence: int
    sentences: list[SentenceView]
    sentences_in_all: int
    answer: Answer
    senses: list[SenseOption]
    roles: list[RoleOption]
    slots: list[SlotView]
    entities: list[EntityView]
    opinions: list[Opinion]
    """Only the adjudicator has any."""
    progress: AnnotatorProgress


class Objection(TypedDict):
    rule: str
    severity: str
    message: str


class Listed(TypedDict):
    item: int
    lemma: str
    note: str
    unsure: bool


class ProjectStatus(TypedDict):
    people: dict[str, AnnotatorProgress]
    items: int
    settled: int
    """Items that the adjudicator decided, or on which all their annotators agree."""


class ExportedLayer(TypedDict):
    files: int
    decided: int
    """Items whose decision is in the files."""
    undecided: int
