"""`learn`: the models. Their libraries are optional, so each is imported only when it runs."""

from pathlib import Path

import click

from . import Commands

FILE = click.Path(dir_okay=False, path_type=Path)
model_argument = click.argument(
    "model", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
seed_option = click.option(
    "--seed",
    type=click.IntRange(0, 2**31 - 1),
    default=0,
    show_default=True,
    help="Decides the folds, and all else that is random.",
)

learn = Commands(
    "learn",
    {"implicit": "learn_implicit", "nominals": "learn_nominals", "mappings": "learn_mappings"},
    help="Train, evaluate and apply models: implicit arguments, event nominals, missing mappings.",
)
