"""`add`."""

import click

from .build_report import report
from .options import (
    corrections_option,
    format_option,
    hint_options,
    hub_options,
    mirror_option,
    open_hub,
    prefix_option,
)


@click.command()
@click.argument("names", nargs=-1, metavar="[SOURCE]...")
@mirror_option
@corrections_option
@hint_options
@prefix_option
@format_option("text", "json")
@hub_options
def add(
    names: tuple[str, ...],
    mirror: str,
    corrections: tuple[str, ...],
    languages: dict[str, str],
    schemes: dict[str, str],
    prefixes: dict[str, str],
    format: str,
) -> int:
    """Add sources or corrections files to the hub.

    A SOURCE is as for `build`. It comes after the others, so its definitions win. One that the hub
    has already is read again, and keeps its place and options.
    """
    hub = open_hub()
    before = {source["name"]: source["digest"] for source in hub.sources()}
    hub.add(
        names,
        mirror=mirror,
        corrections=corrections,
        languages=languages,
        schemes=schemes,
        prefixes=prefixes,
    )
    changed = {one["name"] for one in hub.sources() if before.get(one["name"]) != one["digest"]}
    return report(hub, format, changed)
