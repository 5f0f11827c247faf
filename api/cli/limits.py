"""Options for the table of limits."""

from collections.abc import Callable
from dataclasses import fields

import click

from ...kg.sparql.limits import Limits, option
from .options import F


def limit_options(defaults: Limits, *names: str) -> Callable[[F], F]:
    """An option for each of these limits, or for all."""

    def add(command: F) -> F:
        for limit in reversed(fields(Limits)):
            if limit.name in names or not names:
                command = click.option(
                    option(limit.name),
                    type=limit.type,
                    default=getattr(defaults, limit.name),
                    show_default=True,
                    metavar=limit.metadata["unit"].upper(),
                    help=f"Limit on {limit.metadata['what']}; 0 for none.",
                )(command)
        return command

    return add
