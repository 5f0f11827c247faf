"""What `semroles learn` needs: the models, and the guard on the files that they write.

The models' libraries are optional, so each model is imported only when it is asked for.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from ..learn import outputs
from ..learn.implicit.answers import Application, Evaluation, Training
from ..learn.implicit.corpora import LinkerCorpus
from ..learn.mappings import THRESHOLD
from ..readers.tabular.event_nominals import MODEL_MARK
from . import Hub

if TYPE_CHECKING:
    from ..learn.nominals.evaluation import TaggerEvaluation

__all__ = [
    "MODEL_MARK",
    "THRESHOLD",
    "LinkerCorpus",
    "TaggerEvaluation",
    "apply_linker",
    "apply_tagger",
    "evaluate_linker",
    "evaluate_tagger",
    "outputs",
    "train_linker",
    "train_tagger",
]


def train_linker(
    hub: Hub, corpus: LinkerCorpus, output: Path, *, seed: int, chains: bool
) -> Training:
    """Learn to link implicit arguments to their antecedents, and write the model."""
    from ..learn.implicit import commands

    return commands.train(hub.graph, corpus, output, seed=seed, chains=chains)


def evaluate_linker(
    hub: Hub, corpus: LinkerCorpus, *, folds: int, seed: int, chains: bool
) -> Evaluation:
    """Train and test the linker by folds of documents."""
    from ..learn.implicit import commands

    return commands.evaluate(hub.graph, corpus, folds=folds, seed=seed, chains=chains)


def apply_linker(
    hub: Hub,
    model: Path,
    corpus: LinkerCorpus,
    output: TextIO,
    *,
    top: int,
    threshold: float | None,
    parts_of_speech: Sequence[str],
) -> Application:
    """Write a linker's ranked proposals as JSON Lines."""
    from ..learn.implicit import commands

    return commands.apply(
        hub.graph,
        model,
        corpus,
        output,
        top=top,
        threshold=threshold,
        parts_of_speech=parts_of_speech,
    )


def train_tagger(corpus: Sequence[str], output: Path, **options: Any) -> int:
    """Learn to tag event nominals, write the model, and return the number of sentences."""
    from ..learn import nominals

    return nominals.train(corpus, output, **options)


def evaluate_tagger(corpus: Sequence[str], **options: Any) -> "TaggerEvaluation":
    """Train the tagger on a part of a corpus, and score it on the rest."""
    from ..learn import nominals

    return nominals.evaluate(corpus, **options)


def apply_tagger(model: Path, text: str) -> str:
    """Tag the text in a file, and return it in the format of the event-nominal corpus."""
    from ..learn import nominals

    return nominals.apply(model, text)
