"""`annotate`: the commands of the annotation editor."""

from pathlib import Path
from typing import Any

import click

from ...kg.annotation.answers import ProjectPlan
from ...kg.model.wording import counted
from .options import address_options, given, hub_options, notice, open_hub

_PROJECT = click.argument("project", type=click.Path(path_type=Path))


def _names(ctx: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> Any:
    """Read an option that can be repeated, and can list several with commas between."""
    return tuple(name.strip() for value in values for name in value.split(",") if name.strip())


@click.group()
def annotate() -> None:
    """Annotate senses and roles, or implicit arguments, in a browser."""


@annotate.command()
@_PROJECT
@click.argument("source")
@click.option(
    "--task",
    required=True,
    type=click.Choice(["implicit", "roles"]),
    help="Antecedents of implicit arguments, or senses and explicit roles.",
)
@click.option(
    "--scheme", default="", metavar="PREFIX", help="A lexicon, or ri. Default: the corpus's own."
)
@click.option("--language", default="", metavar="CODE", help="That of a text which does not say.")
@click.option(
    "--lemma", "lemmas", multiple=True, callback=_names, metavar="A,B", help="Only these lemmas."
)
@click.option(
    "--pos",
    "parts_of_speech",
    multiple=True,
    type=click.Choice(["verb", "noun", "adjective", "adverb"]),
    help="Only these parts of speech.",
)
@click.option("--documents", default="*", metavar="GLOB", help="Only documents with such names.")
@click.option(
    "--annotator",
    "annotators",
    multiple=True,
    default=["annotator"],
    callback=_names,
    metavar="A,B",
    help="The annotators' names. Default: one, called annotator.",
)
@click.option(
    "--adjudicator",
    default="adjudicator",
    show_default=True,
    metavar="NAME",
    help="Who settles disagreements.",
)
@click.option(
    "--overlap",
    default=100,
    show_default=True,
    type=click.IntRange(0, 100),
    metavar="PERCENT",
    help="How many of the sentences are annotated twice.",
)
@click.option("--model", default="", metavar="FILE", help="A linker that proposes antecedents.")
@click.option("--title", default="", help="The corpus's title. Default: the project's name.")
@click.option("--version", default="", help="Its version.")
@click.option("--licence", default="", help="Its licence. Default: the source's.")
@click.option("--citation", default="", help="How to cite it. Default: as the source.")
@click.option("--mirror", default="", metavar="DIR|URL", help="Where the catalogue's archives are.")
@hub_options
def new(project: Path, source: str, **choices: Any) -> None:
    """Make a project's folder.

    SOURCE is a corpus, plain text (.txt) or CoNLL-U: a file, a folder, an archive or a name in
    the catalogue. With --sample it can be one of the sample's, such as sample-corpus-es.
    """
    from ...kg.hub import annotation

    hub = open_hub()
    annotation.create(hub, project, source, ProjectPlan(**choices))
    status = annotation.open_project(hub, project).team.status()
    shares = [f"{name} has {p['total']:,}" for name, p in status["people"].items() if p["total"]]
    click.echo(f"{project}: {counted(status['items'], 'item')}; {', '.join(shares)}")


@annotate.command()
@_PROJECT
@address_options
@click.option(
    "--secret-links", is_flag=True, help="Ask for them on loopback too, as behind a proxy."
)
@click.option("--include-restricted", is_flag=True, help="Show restricted data to others too.")
@hub_options
def serve(
    project: Path, host: str, port: int, secret_links: bool, include_restricted: bool
) -> None:
    """Serve the editor, with the hub that the project was made with unless you name another.

    Beyond loopback, each person needs their secret link, which is printed.
    """
    from ...kg.hub import annotation
    from ..editor import server
    from ..guard import is_loopback

    is_named = given("hub") or given("sample") or given("endpoint")
    hub = open_hub() if is_named else annotation.hub_of(project)
    shared = secret_links or not is_loopback(host)
    if shared and not include_restricted:
        hub = hub.shareable()
    server.serve(annotation.open_project(hub, project), host, port, shared)


@annotate.command()
@_PROJECT
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A new or empty folder.",
)
@click.option(
    "--layer",
    type=click.Choice(["gold", "annotators"]),
    default="gold",
    show_default=True,
    help="The gold layer, or each annotator's finished items.",
)
@hub_options
def export(project: Path, output: Path, layer: str) -> None:
    """Write a project's annotation as WebAnno TSV 3."""
    from ...kg.hub import annotation

    counts = annotation.export(project, output, layer)
    files, decided = counted(counts["files"], "file"), counted(counts["decided"], "decided item")
    click.echo(f"{output}: {files}, {decided}")
    if counts["undecided"]:
        fate = (
            "Not settled, and left as at the start" if layer == "gold" else "Unfinished, left out"
        )
        notice(f"{fate}: {counted(counts['undecided'], 'item')}")
