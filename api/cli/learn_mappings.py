"""`learn mappings`."""

from pathlib import Path

import click

from ...kg.hub.learning import THRESHOLD
from .learn import FILE, seed_option
from .options import format_option, hub_options, notice, open_hub
from .output import columns, say, say_json


@click.command("mappings")
@click.option(
    "--output",
    "-o",
    required=True,
    type=FILE,
    metavar="FILE",
    help="The SSSOM file to write. One that has been reviewed is never replaced.",
)
@click.option(
    "--threshold",
    type=float,
    default=THRESHOLD,
    show_default=True,
    help="Leave out suggestions with a lower score.",
)
@seed_option
@format_option("text", "json")
@hub_options
def mappings_command(output: Path, threshold: float, seed: int, format: str) -> None:
    """Suggest the frames, frame elements and VerbNet roles that PropBank's rolesets lack.

    Once you add the file with `add --corrections`, `map --all` shows the suggestions. To decide on
    one, write accept or reject in the file's column review.
    """
    summary = open_hub().suggest_mappings(output, threshold=threshold, seed=seed)
    if format == "json":
        say_json(summary)
        return
    kinds = {
        "Frames": summary["frames"],
        "Frame elements": summary["elements"],
        "VerbNet roles": summary["verbnet_roles"],
    }
    rows = [[name, kind["suggested"], kind["examples"]] for name, kind in kinds.items()]
    say(columns([["", "Suggested", "Learnt from"], *rows]))
    say(
        [
            f"Of {summary['arguments']:,} numbered arguments, {summary['with_element']:,} have a "
            f"frame element; with the suggestions, {summary['with_element_or_suggestion']:,}."
        ]
    )
    notice(f"Wrote {output}. To use it, give it to `semroles add --corrections`.")
