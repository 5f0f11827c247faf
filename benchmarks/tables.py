"""`table` for eight verbs, and `search` for a lemma and for a form, each from a new process.

    python benchmarks/tables.py HUB

Each figure is the median of five runs.
"""

import statistics
import sys
import tempfile

import common

EIGHT = {
    "Spanish verbs of transfer": "dar pagar vender comprar prestar enviar recibir ofrecer",
    "very common Spanish verbs": "dar decir hacer tener ir ver llevar poner",
    "very common English verbs": "give take make get go say have come",
}


def row(name, *arguments):
    costs = [common.semroles(*arguments) for _ in range(5)]
    wall, cpu, megabytes = map(statistics.median, zip(*costs, strict=True))
    return [name, f"{wall:.2f}", f"{cpu:.2f}", f"{megabytes:.0f}"]


def rows(hub, folder):
    for name, verbs in EIGHT.items():
        command = ["table", *verbs.split(), "--hub", hub]
        yield row(f"`table`, {name}", *command)
        yield row("The same as a workbook", *command, "--output", f"{folder}/table.xlsx")
    for text in "give", "decir", "gave", "dijo":
        yield row(f"`search {text}`", "search", text, "--hub", hub)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        common.table(["Command", "Seconds", "CPU seconds", "MB"], rows(sys.argv[1], folder))
