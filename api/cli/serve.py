"""`serve`."""

from typing import Any

import click

from ...kg.sparql.limits import Limits
from .limits import limit_options
from .options import address_options, hub_options, open_hub


@click.command()
@address_options
@click.option(
    "--workers", default=1, show_default=True, type=click.IntRange(1), help="Server processes."
)
@click.option(
    "--allow-host", multiple=True, metavar="NAME", help="Answer to this name, as behind a proxy."
)
@click.option(
    "--cors", multiple=True, metavar="ORIGIN", help="Let pages of this origin, or *, read answers."
)
@click.option("--include-restricted", is_flag=True, help="Serve restricted data to others too.")
@click.option("--edit", is_flag=True, help="Let the workbench accept, reject and add links.")
@click.option("--access-log", is_flag=True, help="Print a line for each request.")
@limit_options(Limits())
@hub_options
def serve(
    host: str,
    port: int,
    workers: int,
    allow_host: tuple[str, ...],
    cors: tuple[str, ...],
    include_restricted: bool,
    edit: bool,
    access_log: bool,
    **limits: Any,
) -> None:
    """Serve the workbench, /sparql and /api. A rebuild is picked up without a restart."""
    from ..guard import is_loopback, secret_for
    from ..http import server
    from ..http.settings import Settings

    if edit and workers > 1:
        raise click.UsageError("--edit has one writer, so it needs --workers 1")
    secret = secret_for(shared=bool(allow_host) or not is_loopback(host)) if edit else ""
    settings = Settings(host, allow_host, cors, include_restricted, Limits(**limits), edit, secret)
    server.serve(open_hub(), settings, port, workers, access_log)
