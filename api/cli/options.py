"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from ...kg.hub import Hub

F = TypeVar("F", bound=Callable[..., Any])


def _remember(ctx: click.Context, parameter: click.Parameter, value: object) -> None:
    if value:
        ctx.meta[f"semroles.{parameter.name}"] = value


def given(name: str) -> Any:
    """The value of one of `hub_options`, which may stand before or after the command's name."""
    return click.get_current_context().meta.get(f"semroles.{name}")


def hub_options(command: F) -> F:
    shared: dict[str, Any] = {"expose_value": False, "callback": _remember}
    for option in (
        click.option(
            "--endpoint", metavar="URL", help="Use a pushed hub's SPARQL store.", **shared
        ),
        click.option("--sample", is_flag=True, help="Use the bundled sample.", **shared),
        click.option(
            "--hub",
            type=click.Path(file_okay=False, path_type=Path),
            metavar="DIR",
            help="The hub's folder. Default: SEMROLES_HUB, then your data folder.",
            **shared,
        ),
    ):
        command = option(command)
    return command


def open_hub() -> Hub:
    if sum(bool(given(name)) for name in ("sample", "hub", "endpoint")) > 1:
        raise click.UsageError("give only one of --sample, --hub and --endpoint")
    hub = Hub.sample() if given("sample") else Hub(given("hub"), endpoint=given("endpoint") or "")
    if given("sample"):
        notice(
            "From the sample, a model-labelled illustration. `semroles build` gives the real hub."
        )
    return hub


def notice(text: str) -> None:
    click.echo(text, err=True)


def format_option(*choices: str) -> Callable[[F], F]:
    return click.option(
        "--format",
        "-f",
        type=click.Choice(choices),
        default=choices[0],
        show_default=True,
        help="How to write the answer.",
    )


def hint_options(command: F) -> F:
    """For commands that read files: what a file does not state itself."""

    def by_path(ctx: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> Any:
        return {path: value for path, _, value in (text.rpartition("=") for text in values)}

    for name, example in (("scheme", "pb, nb, vn, fn, ancora or ri"), ("language", "es, de, zh")):
        command = click.option(
            f"--{name}",
            f"{name}s",
            multiple=True,
            callback=by_path,
            metavar="[PATH=]CODE",
            help=f"The {name} of files that do not state theirs: {example}.",
        )(command)
    return command
