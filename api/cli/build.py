"""`build`."""

import click

from ...kg.hub import Hub, standalone
from .build_report import report
from .options import (
    corrections_option,
    format_option,
    given,
    hint_options,
    hub_options,
    mirror_option,
    prefix_option,
)


@click.command()
@click.argument("names", nargs=-1, metavar="[SOURCE]...")
@mirror_option
@corrections_option
@click.option(
    "--from", "listing", metavar="FILE", help="Build what this file from `sources --write` lists."
)
@click.option("--no-bundled-corrections", is_flag=True, help="Keep the upstream links as they are.")
@hint_options
@prefix_option
@format_option("text", "json")
@hub_options
def build(
    names: tuple[str, ...],
    mirror: str,
    corrections: tuple[str, ...],
    listing: str | None,
    no_bundled_corrections: bool,
    languages: dict[str, str],
    schemes: dict[str, str],
    prefixes: dict[str, str],
    format: str,
) -> int:
    """Build a hub that holds exactly these sources, or without any, those that it has.

    A SOURCE is a name from `semroles sources`, a group (lexicons or corpora), or your own file,
    folder or archive. A new hub gets lexicons. Where two define one id, the later wins. Corrections
    and decisions stay. With --sample and --hub, your sources are added to a copy of the sample.
    """
    sample, path = bool(given("sample")), given("hub")
    if given("endpoint"):
        raise click.UsageError("a hub is built in a folder; `semroles push` then loads a store")
    if listing:
        options = corrections, no_bundled_corrections, languages, schemes, prefixes
        if names or sample or any(options):
            raise click.UsageError("--from gives the sources and their options; give no others")
        return report(Hub.build_from(listing, path, mirror=mirror), format)
    if sample and not path and (names or corrections or no_bundled_corrections):
        raise click.UsageError("to build on the sample, say where with --hub")
    if sample and not path:
        path = standalone.sample_folder()
    hub = Hub.build(
        names,
        path,
        mirror=mirror,
        corrections=corrections,
        bundled_corrections=not no_bundled_corrections,
        languages=languages,
        schemes=schemes,
        prefixes=prefixes,
        sample=sample,
    )
    return report(hub, format)
