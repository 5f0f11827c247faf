"""How long validation takes, beside pySHACL with the same shapes, and what `--since` finds.

    python benchmarks/validation.py HUB
    python benchmarks/validation.py HUB --since

HUB holds `lexicons corpora`. Each figure is from one run, in a new process with an empty cache.
`--since` needs propbank-main.tar.gz in the folder `more` beside SEMROLES_MIRROR.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pyoxigraph as ox

import common
from semroles import Hub
from semroles.kg.system import places
from semroles.kg.validation import files, inputs

SECOND_PAY = (
    '<roleset id="pay.01" name="settle"><roles><role n="0" descr="payer"/></roles></roleset>'
)
FAST = """
import sys, pyoxigraph
from semroles.kg.validation import engine, shapes
store, book = pyoxigraph.Store(), shapes.Shapes()
store.bulk_load(path=sys.argv[1], lenient=True)
results, untranslated = engine.run(store, book, list(book.rules.values()))
assert results and not untranslated
"""
# `Data` spares pySHACL from parsing a constraint's query again for each focus node.
PYSHACL = """
import sys, pyshacl, rdflib
from semroles.kg.validation.pyshacl_engine import Data
data, shapes = Data().parse(sys.argv[1]), rdflib.Graph().parse(sys.argv[2])
assert not pyshacl.validate(data, shacl_graph=shapes, inference="none", inplace=True)[0]
"""


def costs(hub, scratch):
    def validate(*arguments):
        os.environ["SEMROLES_CACHE"] = tempfile.mkdtemp(dir=scratch)
        return common.semroles("validate", "--hub", hub, *arguments, status=(0, 1))

    for name in ("ancora", "verbnet", "propbank", "ancora-corpus"):
        last = common.unpack(name, scratch / name)[-1]
    for name in ("give.xml", "give-13.1.xml", "pago.lex.xml", last.name):
        yield f"One file against the hub: {name}", validate(next(scratch.rglob(name)))
    yield "The whole hub", validate()
    lexicons = scratch / "ancora"
    yield "The AnCora lexicons, the whole command", validate(lexicons)
    yield "The same with `--engine pyshacl`", validate(lexicons, "--engine", "pyshacl")

    data, shapes = scratch / "data.ttl", scratch / "shapes.ttl"
    common.command(sys.executable, __file__, hub, lexicons, data)  # to keep this process small
    shapes.write_bytes(b"".join(path.read_bytes() for path in places.SHAPES.glob("*.ttl")))
    yield "Loading and validating their triples", common.command(sys.executable, "-c", FAST, data)
    yield (
        "The same with rdflib and pySHACL",
        common.command(sys.executable, "-c", PYSHACL, data, shapes),
    )


def git(folder, *arguments):
    identity = ("-c", "user.name=benchmark", "-c", "user.email=benchmark@example.org")
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def commit(folder):
    git(folder, "init")
    git(folder, "config", "gc.auto", "0")
    git(folder, "add", "--all")
    git(folder, "commit", "--message=work")


def after_commit(hub, name, folder, edits):
    """The row for a commit of these edits, which is then taken back."""
    for file, old, new in edits:
        path = next(folder.rglob(file))
        assert old.encode() in path.read_bytes()
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    commit(folder)
    cost = common.semroles("validate", folder, "--since", "HEAD~1", "--hub", hub, status=(0, 1))
    report = Hub(hub).validate(folder, since="HEAD~1")
    git(folder, "reset", "--hard", "HEAD~1")
    findings = ", ".join(f"{one['rule']} in {Path(one['file']).name}" for one in report["findings"])
    links = [link for changed in report["change"]["ids"] for link in changed["links"]]
    by_source = Counter(link["source"] for link in links)
    broken = ", ".join(f"{count} {source}" for source, count in sorted(by_source.items()))
    arguments = {link["subject"] for link in links if re.match("pb:.*:ARG", link["subject"])}
    return [name, findings, broken, len(arguments), f"{cost.wall:.2f}", f"{cost.cpu:.2f}"]


def changes(hub, scratch):
    shutil.unpack_archive(
        Path(os.environ["SEMROLES_MIRROR"], "..", "more", "propbank-main.tar.gz"), scratch
    )
    frames = scratch / "propbank-main"
    commit(frames)
    typo = "give.xml", "The executives", "The executive"
    rename = "offer.xml", '"offer.01"', '"offer.09"'
    twin = "offer.xml", "</frameset>", f'<predicate lemma="pay">{SECOND_PAY}</predicate></frameset>'
    yield after_commit(hub, "PropBank: a typo", frames, [typo])
    yield after_commit(hub, "With a rename and a duplicate", frames, [typo, rename, twin])
    originals = list(frames.glob("frames/*.xml"))
    for copy in range(1, 10):
        for path in originals:
            text = re.sub(rb'(<roleset id="[^".]*)', rb"\1_%d" % copy, path.read_bytes())
            path.with_stem(f"{path.stem}_{copy}").write_bytes(text)
    commit(frames)
    yield after_commit(hub, "The same among ten copies", frames, [typo, rename, twin])

    for source, name, edit in (
        ("verbnet", "VerbNet: a role", ("give-13.1.xml", "Recipient", "Receiver")),
        ("framenet", "FrameNet: an element", ("Giving.xml", 'name="Donor"', 'name="Giver"')),
        ("ancora", "AnCora: a sense", ("pagar.lex.xml", 'sense id="1"', 'sense id="9"')),
        ("ancoranet", "AnCoraNet: some links", ("ancoranet-es.xml", "pay.03", "pay.77")),
    ):
        common.unpack(source, scratch / source)
        commit(scratch / source)
        yield after_commit(hub, name, scratch / source, [edit])


def dump(hub, path, data):
    """Write the graph on which these files are validated."""
    graph = Hub(hub).graph
    with tempfile.TemporaryDirectory() as folder:
        sources = inputs.sources([Path(path)], graph)
        store = files.graph_of(sources, graph, Path(folder), whole=True).store
        store.dump(data, from_graph=ox.DefaultGraph())


if __name__ == "__main__":
    if sys.argv[2:] == ["--since"]:
        with tempfile.TemporaryDirectory() as folder:
            head = ["Commit", "Findings", "Broken links", "PropBank arguments", "Wall s", "CPU s"]
            sys.exit(common.table(head, changes(sys.argv[1], Path(folder))))
    if sys.argv[2:]:
        sys.exit(dump(*sys.argv[1:]))
    with tempfile.TemporaryDirectory() as folder:
        rows = (
            [job, f"{cost.wall:.2f}", f"{cost.cpu:.2f}", f"{cost.megabytes:,.0f}"]
            for job, cost in costs(sys.argv[1], Path(folder))
        )
        common.table(["Job", "Wall s", "CPU s", "Peak MB"], rows)
