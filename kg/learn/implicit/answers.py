"""What the linker's commands answer. Shares are in percent."""

from typing_extensions import TypedDict


class Figures(TypedDict):
    precision: float
    recall: float
    f1: float
    accuracy: float
    """The share of `linked_slots` whose top candidate is right, whatever the threshold."""
    links: int
    """The gold links of core roles, whether or not a lexicon gives their slot."""
    slots: int
    linked_slots: int
    proposed: int
    right: int


class Evaluation(Figures):
    baseline: Figures
    """The nearest preceding subject, for every slot."""
    unseen_lemmas: Figures
    roles: dict[str, Figures]
    folds: list[Figures]
    thresholds: list[float]
    reachable: float
    """The share of gold links that have a slot and a right candidate."""
    documents: int
    seed: int


class Training(TypedDict):
    documents: int
    slots: int
    links: int
    parts_of_speech: list[str]
    threshold: float


class Application(TypedDict):
    documents: int
    slots: int
    linked: int
    proposals: int
