"""The command line. A command's module is imported only when it runs, to keep start-up short."""

import io
import logging
import os
import sys
from importlib import import_module

import click

from ...kg.errors import SemrolesError
from .options import hub_options

COMMANDS = {
    "build": "building",
    "sources": "building",
    "map": "mapping",
    "show": "showing",
    "search": "showing",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"{__name__}.{COMMANDS[cmd_name]}")
        commands = (value for value in vars(module).values() if isinstance(value, click.Command))
        return next(command for command in commands if command.name == cmd_name)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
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
