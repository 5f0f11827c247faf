"""`map`."""

import sys
from collections.abc import Iterator, Sequence

import click

from .answer_text import Layout, answer_lines
from .options import format_option, hub_options, notice, open_hub
from .output import say, say_json


@click.command("map")
@click.argument("wanted", nargs=-1, required=True, metavar="ID...")
@click.option("--to", default="", metavar="PREFIX", help="Only this lexicon, in full: fn, vn, ...")
@click.option("--best", is_flag=True, help="Only the best counterpart in each lexicon.")
@click.option("--all", "everything", is_flag=True, help="Add suggested and rejected mappings.")
@click.option("--explain", is_flag=True, help="Show the path behind each mapping.")
@format_option("text", "json")
@hub_options
def map_command(
    wanted: tuple[str, ...], to: str, best: bool, everything: bool, explain: bool, format: str
) -> int:
    """The counterparts of a predicate or role in other lexicons, best first.

    An ID may be give.01:ARG2, give-01, fn:Giving, vn:13.1-1, pagar:arg2, a WordNet sense key or a
    full IRI. With -, ids are read from standard input, one a line.
    """
    hub = open_hub()
    layout = Layout(hub.lexicons(), folded=not (to or everything or explain), whole=bool(to))
    if len(wanted) == 1 and wanted != ("-",):
        answer = hub.map(wanted[0], to, all=everything, best=best, explain=explain)
        if format == "json":
            say_json(answer)
        else:
            say(answer_lines(answer, layout))
        return 0
    places = dict(_ids(wanted))
    batch = hub.map_many(places, to, all=everything, best=best, explain=explain)
    if format == "json":
        say_json(batch)
    else:
        say(answer_lines(batch, layout))
    for unknown in batch["unknown"]:
        notice(f"semroles: {places[unknown['id']]}{unknown['message']}")
    return int(bool(batch["unknown"]))


def _ids(wanted: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each id, with where it was given."""
    from ...kg.model.encoding import decode

    for text in wanted:
        if text != "-":
            yield text, ""
            continue
        lines = decode("standard input", sys.stdin.buffer.read()).splitlines()
        for number, line in enumerate(lines, 1):
            if id := line.strip().strip('"'):
                yield id, f"line {number}: "
