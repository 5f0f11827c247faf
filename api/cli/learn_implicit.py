"""`learn implicit`."""

import io
from collections.abc import Callable, Iterator
from functools import wraps
from pathlib import Path
from typing import Any

import click

from ...kg.hub import learning
from ...kg.hub.learning import LinkerCorpus, outputs
from ...kg.learn.implicit.answers import Evaluation, Figures
from .learn import FILE, model_argument, seed_option
from .options import format_option, hint_options, hub_options, notice, open_hub
from .output import columns, say, say_json

_chains = click.option("--no-chains", is_flag=True, help="Do without the corpus's coreference.")


def _corpus_options(command: Callable[..., None]) -> Callable[..., None]:
    @click.argument("paths", nargs=-1, metavar="[CORPUS]...")
    @click.option("--documents", default="*", metavar="GLOB", help="Only those with such names.")
    @click.option("--mirror", default="", metavar="DIR_OR_URL", help="Where to get Iarg-AnCora.")
    @hint_options
    @hub_options
    @wraps(command)
    def with_corpus(**options: Any) -> None:
        names = ("paths", "documents", "languages", "schemes", "mirror")
        command(corpus=LinkerCorpus(**{name: options.pop(name) for name in names}), **options)

    return with_corpus


@click.group("implicit")
@hub_options
def implicit() -> None:
    """Link the empty core roles of predicates to antecedents in the text.

    A CORPUS is a file, folder, archive, quoted pattern or catalogue name, in any format that is
    read. Without one, it is Iarg-AnCora. The roles come from the hub's lexicons.
    """


@implicit.command()
@_corpus_options
@click.option("--output", "-o", type=FILE, required=True, help="The model.")
@seed_option
@_chains
def train(corpus: LinkerCorpus, output: Path, seed: int, no_chains: bool) -> None:
    """Learn from a corpus whose implicit arguments have antecedents."""
    done = learning.train_linker(open_hub(), corpus, output, seed=seed, chains=not no_chains)
    notice(
        f"learnt from {done['links']:,} links and {done['slots']:,} slots in "
        f"{done['documents']:,} documents; the threshold is {done['threshold']}; wrote {output}"
    )


@implicit.command()
@_corpus_options
@click.option("--folds", type=click.IntRange(2), default=5, show_default=True)
@seed_option
@_chains
@format_option("text", "json")
def evaluate(corpus: LinkerCorpus, folds: int, seed: int, no_chains: bool, format: str) -> None:
    """Train and test by folds of documents. The figures are in percent.

    A link is right if its top candidate is a mention of the gold antecedent. Recall is over all
    gold links of core roles; accuracy is over the slots that have one, with no abstaining.
    """
    evaluation = learning.evaluate_linker(
        open_hub(), corpus, folds=folds, seed=seed, chains=not no_chains
    )
    if format == "json":
        say_json(evaluation)
    else:
        say(_lines(evaluation))


@implicit.command()
@model_argument
@_corpus_options
@click.option("--output", "-o", type=FILE, help="Default: standard output.")
@click.option("--top", default=3, show_default=True, help="Proposals for each slot, up to 10.")
@click.option(
    "--threshold",
    type=click.FloatRange(0, 1),
    help="The least score for a slot's best candidate. Default: the model's own.",
)
@click.option(
    "--pos",
    multiple=True,
    metavar="NAME",
    help="Predicates to look at: noun, verb, adjective, untagged. Default: as in training.",
)
def apply(
    model: Path,
    corpus: LinkerCorpus,
    output: Path | None,
    top: int,
    threshold: float | None,
    pos: tuple[str, ...],
) -> None:
    """Write ranked proposals as JSON Lines, which `build` and `score` read."""
    if output:
        outputs.check_text(output, "a file of proposals", '{"proposalsFor"')
    text, kinds = io.StringIO(), [name.replace("untagged", "") for name in pos]
    done = learning.apply_linker(
        open_hub(), model, corpus, text, top=top, threshold=threshold, parts_of_speech=kinds
    )
    if output:
        outputs.write(output, text.getvalue().encode())
    else:
        click.echo(text.getvalue(), nl=False)
    summary = (
        f"{done['proposals']:,} proposals for {done['linked']:,} of {done['slots']:,} empty slots "
        f"in {done['documents']:,} documents"
    )
    if done["slots"] and not done["linked"]:
        summary += "; a lower --threshold gives some"
    notice(summary)


def _lines(evaluation: Evaluation) -> Iterator[str]:
    def row(name: str, figures: Figures) -> list[object]:
        shares = (figures["precision"], figures["recall"], figures["f1"], figures["accuracy"])
        return [name, *(round(share, 1) for share in shares), figures["links"], figures["proposed"]]

    heading = ["", "precision", "recall", "F1", "accuracy", "gold", "proposed"]
    rows = [row("all links", evaluation)]
    for label, figures in evaluation["roles"].items():
        if figures["links"] or figures["proposed"]:
            rows.append(row(label, figures))
    rows.append(row("unseen lemmas", evaluation["unseen_lemmas"]))
    rows.append(row("baseline: last subject", evaluation["baseline"]))
    yield from columns([heading, *rows])
    yield (
        f"\n{evaluation['documents']:,} documents in {len(evaluation['folds'])} folds, "
        f"{evaluation['slots']:,} slots; {evaluation['reachable']:.1f}% of the gold links have a "
        "slot and a right candidate"
    )
