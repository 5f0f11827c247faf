"""The shapes of answers. They are JSON as they stand, and the HTTP API's models."""

from typing import Any, NotRequired

from typing_extensions import TypedDict  # pydantic does not take typing's before Python 3.12

from ..model.statuses import Status


class Evidence(TypedDict):
    """One statement in a source."""

    id: str
    source: str
    version: str
    file: str
    line: int
    subject: str
    target: str
    written: NotRequired[str]
    rules: NotRequired[list[str]]
    release: NotRequired[str]
    """The VerbNet release that it was written for."""
    target_release: NotRequired[str]
    """The FrameNet release that it was written for."""
    verb: NotRequired[str]
    relation: NotRequired[str]
    confidence: NotRequired[float]
    model_score: NotRequired[float]
    count: NotRequired[int]
    out_of: NotRequired[int]
    outcome: NotRequired[str]
    note: NotRequired[str]
    repeats: NotRequired[int]


class Step(TypedDict):
    source: str
    target: str
    versions: list[str]
    """The releases of its two ends in this hub, such as PropBank 3.4 and FrameNet 1.7."""
    status: Status
    rule: str
    evidence: list[Evidence]
    contradicted_by: list[Evidence]
    suspicion: str


class Mapping(TypedDict):
    source: str
    target: str
    status: Status
    best: bool
    """Whether it is the source's best counterpart in the target's lexicon."""
    model_labelled: bool
    """Whether it would not hold without a model-labelled link."""
    sources: list[str]
    description: str
    via: list[str]
    steps: int
    conflict: bool
    suspect: bool
    in_default: bool
    when: NotRequired[str]
    """The arguments that a use must have for it to hold, and after ! those that it must lack."""
    reason: NotRequired[str]
    """Why it is rejected."""
    roles: NotRequired[dict[str, str]]
    paths: NotRequired[list[list[Step]]]


class Gap(TypedDict):
    source: str
    to: str
    code: str
    reason: str
    suggestion: bool
    via: NotRequired[str]
    """The one roleset that gives no answer, where the source has others that do."""


class Match(TypedDict):
    id: str
    description: str
    subclasses: NotRequired[list[str]]
    """For a VerbNet class or role, the same in each class below, whose links it does not have."""


class MapAnswer(TypedDict):
    matches: list[Match]
    mappings: list[Mapping]
    gaps: list[Gap]
    sample: bool


class Unknown(TypedDict):
    id: str
    message: str


class BatchAnswer(MapAnswer):
    unknown: list[Unknown]


class Frequency(TypedDict):
    sure: int
    """Uses in the hub's corpora whose sense is certain. For a role, those that have the role."""
    guessed: int
    implicit: int
    """How many of both leave the role, or any role of the predicate, implicit."""
    estimate: int | None
    """Roughly its count in its lexicon's own corpora, which the bundled readings record."""


class Hit(TypedDict):
    id: str
    lemma: str
    language: str
    pos: str
    description: str
    match: str
    """How the text matches the lemma: exact, form, prefix or typo."""
    gloss: NotRequired[str]
    """Its description; failing that, its rolesets or denotation, and an example."""
    frequency: NotRequired[Frequency]


class SearchAnswer(TypedDict):
    results: list[Hit]
    named: list[str]
    """Ids that the text stands for, and frames, classes and RI-II roles whose names start so."""
    roles: list[str]
    """The frame elements and thematic roles of just that name."""
    nearest: list[str]
    """If no lemma or name starts with the text, the ids that are spelt nearly so."""
    languages: list[str]
    """Those that have a result, on any page and whatever language was asked for."""
    more: bool
    sample: bool


class Mention(TypedDict):
    text: str
    sentence: str
    sentence_text: str
    spans: list[list[int]]


class Antecedent(Mention):
    """An entity, by the nearest of its mentions that has words."""

    entity: str
    mentions: int
    """How many the entity has. `show` lists them."""
    full: NotRequired[Mention]
    """If the nearest mention is a pronoun, the first one that is not."""


class Argument(TypedDict):
    label: str
    role: str
    text: str
    spans: list[list[int]]
    implicit: bool
    antecedents: list[Antecedent]
    details: dict[str, Any]


class Example(TypedDict):
    """A sentence of a corpus, or a lexicon's own example."""

    id: str
    text: str
    language: str
    sentence: str
    document: str
    sense: str
    target: list[list[int]]
    arguments: list[Argument]
    about: str
    """The role or predicate that it was found for."""
    guessed: bool
    """Whether its sense is a guess: the corpus says so, or its own class contradicts the sense."""
    details: dict[str, Any]


class ExamplesAnswer(TypedDict):
    examples: list[Example]
    total: int
    guessed: int
    """How many of the total have a guessed sense. They come last."""
    implicit: int
    """In how many the role, or some role of the predicate, is implicit."""
    implicit_by_role: dict[str, int]
    """For a predicate, those by role, the commonest first."""
    expressed: int
    """In how many the role is expressed, or the predicate has no implicit argument."""
    languages: list[str]
    """Those that have an occurrence, whatever was asked for."""
    sample: bool


class Sentence(TypedDict):
    id: str
    text: str
    instances: list[Example]


class NumberedMention(TypedDict):
    """An antecedent in a document. Its number is the same on every page."""

    number: int
    sentence: str
    spans: list[list[int]]
    suggested: bool
    supplies: list[str]
    """The sentences that have its implicit arguments."""


class DocumentAnswer(TypedDict):
    id: str
    name: str
    language: str
    sentences: list[Sentence]
    total: int
    antecedents: list[NumberedMention]
    """Those that stand in these sentences, or supply an argument in them."""
    has_suggestions: bool
    sample: bool


class Word(TypedDict):
    lemma: str
    pos: str
    language: str
    details: dict[str, Any]


class Missing(TypedDict):
    """What is known of an id that the hub does not define."""

    cited_by: list[str]
    nearest: list[str]


class Entry(TypedDict):
    """A predicate, a role, or anything else that has an id."""

    id: str
    kinds: list[str]
    label: str
    description: str
    source: str
    file: str
    line: int
    details: dict[str, Any]
    words: list[Word]
    roles: list["Entry"]
    frames: list["Entry"]
    """The diatheses of an AnCora sense."""
    examples: list[Example]
    ancestors: list[str]
    """From the top down."""
    children: list[str]
    referenced_by: dict[str, list[str]]
    links: list[Evidence]
    problems: list[str]
    spelt_out: NotRequired[str]
    """For an AnCora argument, its description with the meaning of each code."""
    mentions: NotRequired[list[Mention]]
    """For an entity in a document, its coreference chain."""
    missing: NotRequired[Missing]
    """For an id that a link or a corpus names, and no lexicon of the hub defines."""


class ShowAnswer(TypedDict):
    entries: list[Entry]
    others: list[str]
    """Further matches, past the limit."""
    mappings: list[Mapping]
    gaps: list[Gap]
    sentences: ExamplesAnswer
    sample: bool


class SourceInfo(TypedDict):
    name: str
    title: str
    version: str
    licence: str
    citation: str
    url: str
    group: str
    digest: str
    restricted: bool
    frameworks: list[str]
    counts: dict[str, int]
