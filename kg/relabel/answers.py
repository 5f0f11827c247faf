"""What `relabel` can write, and the summary that it gives."""

from typing_extensions import TypedDict

FORMATS = ("tsv", "jsonl", "conll", "same")
LOSSES = {
    "left_out": "left out, having no word in their predicate's sentence",
    "headless": "put on their first word, having no marked head",
    "repeated": "sentences written again, for a further predicate on one word",
}
"""The keys of `Coverage.losses`, each in words."""


class Coverage(TypedDict):
    """How much of a corpus was mapped."""

    documents: int
    predicates: dict[str, int]
    arguments: dict[str, int]
    """Both by outcome."""
    best: int
    """Arguments that got a best label, modifiers included."""
    model_labelled: int
    """Those among them whose label would not hold without a model-labelled link."""
    guessed: int
    """Predicates whose sense is a guess, be it the corpus's or ours."""
    one_label: int
    """Arguments whose several targets all have the same name."""
    suggested: int
    """Arguments with a suggested target."""
    reasons: dict[str, int]
    """Why arguments have no target, by code."""
    losses: dict[str, int]
    """What CoNLL-2009 could not hold."""
    problems: int
    unreadable: int
