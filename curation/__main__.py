"""python -m curation: list what needs reading, lay it out, and file the answers."""

import pickle
from pathlib import Path

import click

from semroles import Hub
from semroles.kg.model import ids
from semroles.kg.system import places

from . import agreement, audit, evidence, review, scope, table
from .sheets import EntrySheet

_EVIDENCE = places.cache() / "curation" / "evidence.pickle"
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.group()
def main() -> None:
    """Prepare and check the readings. Start with `gather`; GUIDE.md says how to read."""


@main.command()
@click.argument("hub", type=_FOLDER)
@click.argument("usage", type=_FILE)
@click.option("--lexical-units", type=_FOLDER, help="FrameNet's folder lu/.")
def gather(hub: Path, usage: Path, lexical_units: Path | None) -> None:
    """Collect the evidence from HUB, built of `lexicons corpora --no-bundled-corrections`.

    USAGE is a table with a header, and for each roleset its name, its uses and their patterns.
    """
    _EVIDENCE.parent.mkdir(parents=True, exist_ok=True)
    _EVIDENCE.write_bytes(pickle.dumps(evidence.gather(Hub(hub), usage, lexical_units)))


@main.command("list")
def list_unread() -> None:
    """List the entries that need reading, each with the reason."""
    sheet = _sheet()
    for id, reason in scope.unread(sheet.profiles, sheet.readings).items():
        click.echo(f"{id}\t{reason}")


@main.command("sheet")
@click.argument("entries", type=_FILE)
def print_sheet(entries: Path) -> None:
    """Lay out the evidence for ENTRIES, some lines of what `list` prints."""
    sheet = _sheet()
    for id in _ids(entries):
        click.echo(sheet.entry(id), nl=False)


@main.command()
@click.argument("prefix", type=click.Choice(["pb", "vn", "fn"]))
@click.argument("words", nargs=-1)
def look(prefix: str, words: tuple[str, ...]) -> None:
    """Define the rolesets, classes or frames that have these names, or list these words."""
    sheet = _sheet()
    for word in words:
        click.echo("\n".join(review.look_up(sheet, prefix, word)))


@main.command()
@click.argument("entries", type=_FILE)
@click.argument("answers", type=_FILE)
@click.argument("batch", type=click.Path(dir_okay=False, path_type=Path))
def check(entries: Path, answers: Path, batch: Path) -> None:
    """Check a reader's ANSWERS for ENTRIES. If they are whole, write them to BATCH as rows."""
    sheet, wanted = _sheet(), _ids(entries)
    for id in wanted:  # to learn which definitions the reader has seen
        sheet.entry(id)
    rows, mistakes = review.check(sheet, wanted, answers.read_text("utf-8"))
    for line in review.unseen_targets(sheet, rows):
        click.echo(line)
    if mistakes:
        raise click.ClickException("\n".join(mistakes))
    table.save(rows, batch)


@main.command()
@click.argument("first", type=_FILE)
@click.argument("second", type=_FILE)
def compare(first: Path, second: Path) -> None:
    """Count how far two batches of the same entries agree, and list those to settle."""
    ours, theirs = table.load([first]), table.load([second])
    for prefix in ("pb", "vn", "fn"):
        counts = agreement.compare(ours, theirs, prefix)
        if counts["roles under the same best"]:
            click.echo(f"{prefix}: " + "; ".join(f"{name} {n}" for name, n in counts.items()))
    click.echo("\n".join(agreement.differing(ours, theirs)))


@main.command("file")
@click.argument("batches", nargs=-1, type=_FILE)
def file_batches(batches: tuple[Path, ...]) -> None:
    """Put BATCHES into the tables under ontology/readings, in place of earlier readings."""
    sheet = _sheet()
    new = table.stamped(table.load(batches), sheet.profiles)
    table.save_all(sheet.readings | new, places.READINGS)


@main.command("audit")
@click.argument("hub", type=_FOLDER)
@click.argument("source")
@click.argument("target")
@click.option("--count", default=200, show_default=True)
@click.option("--seed", default=0, show_default=True)
def print_audit(hub: Path, source: str, target: str, count: int, seed: int) -> None:
    """Lay out random default role answers of HUB, from one prefix to another, for a blind check."""
    pairs = audit.draw(Hub(hub), source, target, count, seed)
    click.echo("\n".join(audit.lines(_sheet().profiles, pairs)))


def _sheet() -> EntrySheet:
    if not _EVIDENCE.exists():
        raise click.ClickException("there is no evidence yet; run `gather` first")
    readings = table.load(sorted(places.READINGS.glob("*.tsv")))
    return EntrySheet(pickle.loads(_EVIDENCE.read_bytes()), readings, set())


def _ids(entries: Path) -> list[str]:
    lines = entries.read_text("utf-8").splitlines()
    return [ids.typed(line.split()[0]) for line in lines if line.strip()]


if __name__ == "__main__":
    main()
