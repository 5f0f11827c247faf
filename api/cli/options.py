"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from ...kg.errors import HubError
from ...kg.hub import Hub

F = TypeVar("F", bound=Callable[..., Any])

mirror_option = click.option(
    "--mirror",
    default="",
    metavar="DIR_OR_URL",
    help="Get archives from here. Default: SEMROLES_MIRROR.",
)
corrections_option = click.option(
    "--corrections",
    multiple=True,
    metavar="FILE",
    help="An SSSOM table that adds or denies links. The hub keeps it until you remove it.",
)


def _remember(ctx: click.Context, parameter: click.Parameter, value: object) -> None:
    if value:
        ctx.meta[f"semroles.{parameter.name}"] = value


def given(name: str) -> Any:
    """The value of one of `hub_options`, which may stand before or after the command's name."""
    return click.get_current_context().meta.get(f"semroles.{name}")


def hub_options(command: F) -> F:
    """Add `--hub`, `--sample` and `--endpoint`. The command reads them with `open_hub`."""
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


def address_options(command: F) -> F:
    """Add `--host` and `--port`, which say where a server listens."""
    host = click.option(
        "--host", default="127.0.0.1", show_default=True, help="The address to listen on."
    )
    port = click.option(
        "--port",
        default=8000,
        show_default=True,
        type=click.IntRange(0, 65535),
        help="0 takes a free one.",
    )
    return host(port(command))


def open_hub() -> Hub:
    """The hub that `hub_options` name."""
    if sum(bool(given(name)) for name in ("sample", "hub", "endpoint")) > 1:
        raise click.UsageError("give only one of --sample, --hub and --endpoint")
    if not given("sample"):
        return Hub(given("hub"), endpoint=given("endpoint") or "")
    hub = Hub.sample()
    notice("From the sample, a model-labelled illustration. `semroles build` gives the real hub.")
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


def _by_path(
    ctx: click.Context, parameter: click.Parameter, values: tuple[str, ...]
) -> dict[str, str]:
    """Read `[PATH=]VALUE` options. A value for all files has the path ""."""
    by_path = {}
    for text in values:
        path, _, value = text.rpartition("=")
        by_path[path] = value
    return by_path


def _path_option(name: str, destination: str, value: str, help: str) -> Callable[[F], F]:
    return click.option(
        name, destination, multiple=True, callback=_by_path, metavar=f"[PATH=]{value}", help=help
    )


def hint_options(command: F) -> F:
    """Add `--language` and `--scheme`, which say what a file does not state itself."""
    language: Callable[[F], F] = _path_option(
        "--language",
        "languages",
        "CODE",
        "The language of files that do not state theirs, such as es or zh. "
        "Frame files with --language pt become the lexicon pb-pt.",
    )
    scheme: Callable[[F], F] = _path_option(
        "--scheme",
        "schemes",
        "PREFIX",
        "The lexicon whose labels a corpus uses, if it does not say: a prefix such as pb or pb-pt.",
    )
    return language(scheme(command))


def prefix_option(command: F) -> F:
    """Add `--prefix`, which names the lexicon that frame files become."""
    prefix: Callable[[F], F] = _path_option(
        "--prefix",
        "prefixes",
        "NAME",
        "The prefix of the lexicon that frame files become. "
        "Default: their family's and their language, as in pb-pt.",
    )
    return prefix(command)


def hub_if_any() -> Hub | None:
    """Return the hub that the options name, or else the default one if it has been built."""
    hub = open_hub()
    if given("hub") or given("sample") or given("endpoint"):
        return hub
    try:
        hub.lexicons()
    except HubError:
        return None
    return hub


def restriction_options(command: F) -> F:
    for name, text in (
        ("--include-restricted", "Pass on restricted sources too, if your licence allows it."),
        ("--without-restricted", "Leave out restricted sources, and what is derived from them."),
    ):
        command = click.option(name, is_flag=True, help=text)(command)
    return command
