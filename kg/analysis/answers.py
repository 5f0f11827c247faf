"""What `agree` and `score` return. Shares are in percent; what is undefined is `None`."""

from typing import NotRequired

from typing_extensions import TypedDict


class ReadingProblem(TypedDict):
    file: str
    line: int
    code: str
    message: str


class Unaligned(TypedDict):
    """A run of sentences that not everyone has alike."""

    file: str
    line: int
    sentences: int
    text: str
    """The first of them."""
    reason: str
    compared: bool


class Confusion(TypedDict):
    first: str
    second: str
    count: int


class AnnotatorPair(TypedDict):
    annotators: list[str]
    items: int
    agreed: int
    observed: float | None
    kappa: float | None
    confusion: NotRequired[list[Confusion]]


class Category(TypedDict):
    label: str
    items: int
    """Those to which at least one annotator gave this label."""
    agreed: int
    observed: float | None
    alpha: float | None


class Measure(TypedDict):
    items: int
    """Those that at least two annotators judged."""
    agreed: int
    observed: float | None
    """Total agreement: all who judged an item say the same."""
    pairwise: float | None
    kappa: float | None
    """Both are means over `pairs`."""
    alpha: float | None
    alpha_masi: NotRequired[float | None]
    pairs: list[AnnotatorPair]
    categories: NotRequired[list[Category]]


class HardCases(TypedDict):
    pattern: str
    """Or "all"."""
    items: int
    hard: int
    agreed: int
    with_hard: float | None
    without_hard: float | None


class AnnotatorValue(TypedDict):
    annotator: str
    value: str
    file: str
    line: int


class Disagreement(TypedDict):
    measure: str
    sentence: str
    predicate: str
    argument: str
    """The words of an explicit argument, the label of an implicit one, or ""."""
    verdicts: list[AnnotatorValue]


class Agreement(TypedDict):
    annotators: list[str]
    sentences: int
    """Those that at least two annotators have."""
    measures: dict[str, Measure]
    hard_cases: list[HardCases]
    disagreements: list[Disagreement]
    unaligned: list[Unaligned]
    problems: list[ReadingProblem]


class Score(TypedDict):
    recall: float
    precision: float
    f1: float


class CountedScore(Score):
    key: int
    response: int
    right: int


class CoreferenceScores(TypedDict):
    mentions: CountedScore
    muc: Score
    bcub: Score
    ceafm: Score
    ceafe: Score
    blanc: Score
    mean: float
    """Of the F1 of MUC, B3 and entity CEAF, by which CoNLL and Evalita rank systems."""


class LinkScores(CountedScore):
    slots: CountedScore
    """Whether the right slots were linked, to whatever antecedent."""
    roles: dict[str, CountedScore]


class SemanticScores(CountedScore):
    """The labelled scores of senses and roles together, and the unlabelled ones."""

    unlabelled: CountedScore


class RoleScores(SemanticScores):
    matching: str
    """span or head."""
    labels: dict[str, CountedScore]


class Scores(TypedDict):
    predicates: NotRequired[CountedScore]
    """Whether the right words are predicates."""
    senses: NotRequired[CountedScore]
    roles: NotRequired[RoleScores]
    semantic: NotRequired[SemanticScores]
    """Senses and roles together, by which CoNLL-2009 ranks systems."""
    compared_in: NotRequired[str]
    """The key's lexicon, if the response's labels had to be mapped to it."""
    coreference: NotRequired[CoreferenceScores]
    implicit: NotRequired[LinkScores]
    unaligned: list[Unaligned]
    problems: list[ReadingProblem]
