"""`remove`."""

import click

from .build_report import report
from .options import format_option, hub_options, notice, open_hub


@click.command()
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@format_option("text", "json")
@hub_options
def remove(names: tuple[str, ...], format: str) -> int:
    """Remove sources or corrections files from the hub. Their files are not touched.

    A NAME is one from `semroles sources`, a group, or the path of your own source.
    """
    hub = open_hub()
    before = [source["name"] for source in hub.sources()]
    hub.remove(names)
    remaining = {source["name"] for source in hub.sources()}
    notice(f"removed {', '.join(name for name in before if name not in remaining)}")
    return report(hub, format, ())
