"""`learn nominals`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import click
from click.core import ParameterSource

from ...kg.hub import learning
from ...kg.hub.learning import MODEL_MARK, outputs
from .learn import FILE, model_argument, seed_option
from .options import F, format_option, hub_options, notice
from .output import say, say_json
from .score_text import counted_table


def _training_options(command: F) -> F:
    for option in (
        hub_options,
        seed_option,
        click.option(
            "--epochs",
            type=click.IntRange(0),
            default=3,
            show_default=True,
            help="Of fine-tuning the encoder; 0 leaves it as it is, which is much faster.",
        ),
        click.option(
            "--encoder",
            default="",
            metavar="NAME_OR_DIR",
            help="A pretrained encoder, such as google-bert/bert-base-chinese.",
        ),
        click.argument("corpus", nargs=-1, required=True),
    ):
        command = option(command)
    return command


def _only_with(option: str, condition: str, holds: object) -> None:
    source = click.get_current_context().get_parameter_source(option)
    if source is ParameterSource.COMMANDLINE and not holds:
        raise click.UsageError(f"--{option} goes with {condition}")


@click.group("nominals")
@hub_options
def nominals() -> None:
    """Tag words of segmented Mandarin as verb or fact (VV), event (VN) or entity (NN).

    A CORPUS is a file, folder, archive or quoted pattern with such tags.
    """


@nominals.command()
@_training_options
@click.option("--output", "-o", type=FILE, required=True, help="The model.")
def train(corpus: tuple[str, ...], output: Path, encoder: str, epochs: int, seed: int) -> None:
    """Learn from every sentence of a corpus."""
    _only_with("epochs", "--encoder", encoder)
    count = learning.train_tagger(corpus, output, encoder=encoder, epochs=epochs, seed=seed)
    notice(f"learnt from {count:,} sentences; wrote {output}")


@nominals.command()
@_training_options
@click.option(
    "--split",
    type=click.Choice(["random", "documents"]),
    default="random",
    show_default=True,
    help="80/10/10 of the sentences, or folds of documents.",
)
@click.option("--runs", type=click.IntRange(1), default=1, show_default=True, help="Random splits.")
@click.option("--folds", type=click.IntRange(2), default=5, show_default=True)
@format_option("text", "json")
def evaluate(
    corpus: tuple[str, ...],
    split: Literal["random", "documents"],
    runs: int,
    folds: int,
    encoder: str,
    epochs: int,
    seed: int,
    format: str,
) -> None:
    """Train on a part of a corpus, and score on the rest. The figures are in percent."""
    _only_with("epochs", "--encoder", encoder)
    _only_with("runs", "--split random", split == "random")
    _only_with("folds", "--split documents", split == "documents")
    evaluation = learning.evaluate_tagger(
        corpus, split=split, runs=runs, folds=folds, encoder=encoder, epochs=epochs, seed=seed
    )
    if format == "json":
        say_json(evaluation)
    else:
        say(_lines(evaluation))


@nominals.command()
@model_argument
@click.argument("text")
@click.option("--output", "-o", type=FILE, help="Default: standard output.")
@hub_options
def apply(model: Path, text: str, output: Path | None) -> None:
    """Tag a text, and write it in the format of the event-nominal corpus.

    TEXT is a file with a sentence on each line and spaces between the words, or a corpus.
    """
    if output:
        if output.exists() and Path(text).exists() and output.samefile(text):
            raise click.UsageError(f"the output would overwrite the input {output}")
        outputs.check_text(output, "a text that a model tagged", MODEL_MARK)
    tagged = learning.apply_tagger(model, text)
    if output:
        outputs.write(output, tagged.encode())
    else:
        click.echo(tagged, nl=False)


def _lines(evaluation: "learning.TaggerEvaluation") -> Iterator[str]:
    if evaluation["development"]:
        yield from counted_table("development", evaluation["development"])
        yield ""
    yield from counted_table("test", evaluation["tags"])
