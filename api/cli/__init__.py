"""The command line. A command's module is imported only when it runs, to keep start-up short."""

import io
import logging
import os
import sys
from importlib import import_module
from typing import Any

import click

from ...kg.errors import SemrolesError
from .options import hub_options

COMMANDS = (
    "build",
    "add",
    "remove",
    "correct",
    "sources",
    "map",
    "show",
    "search",
    "table",
    "query",
    "validate",
    "stats",
    "relabel",
    "export",
    "diff",
    "push",
    "agree",
    "score",
    "learn",
    "serve",
    "annotate",
)
"""Each is in the module of its name."""


class Commands(click.Group):
    """A group with a table that says which module of this package holds each command."""

    def __init__(self, name: str, modules: dict[str, str], **attributes: Any) -> None:
        super().__init__(name, **attributes)
        self._modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._modules:
            return None
        module = import_module(f"{__name__}.{self._modules[cmd_name]}")
        commands = (value for value in vars(module).values() if isinstance(value, click.Command))
        return next(command for command in commands if command.name == cmd_name)


@click.group(
    cls=Commands,
    modules={name: name for name in COMMANDS},
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="semroles")
@hub_options
def cli() -> None:
    """A multilingual SemLink: semantic-role lexicons, mappings and corpora as one RDF graph.

    Add --sample to any command to try it on a small bundled sample.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    log = logging.getLogger("semroles")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    try:
        status = cli.main(prog_name="semroles", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        error.show()
        status = 2
    except click.Abort:
        status = 130
    except SemrolesError as error:
        click.echo(f"semroles: {error}", err=True)
        status = error.exit_status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        click.echo(f"semroles: {where}{error.strerror or error}", err=True)
        status = 2
    sys.exit(status or 0)
