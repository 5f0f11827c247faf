"""What `validate --since` finds in commits to the real resources, and how long it takes.

    python benchmarks/since.py HUB

HUB holds `lexicons corpora`. Needs propbank-main.tar.gz in the folder `more` beside
SEMROLES_MIRROR. Each figure is from one run, and the CPU time includes git's.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import common
from semroles import Hub

SECOND_PAY = (
    '<roleset id="pay.01" name="settle"><roles><role n="0" descr="payer"/></roles></roleset>'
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
    places = Counter(f"{one['rule']} in {Path(one['file']).name}" for one in report["findings"])
    findings = ", ".join(f"{count} {place}" for place, count in places.items())
    links = [link for changed in report["change"]["ids"] for link in changed["links"]]
    by_source = Counter(link["source"] or "in the checkout" for link in links)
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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        head = ["Commit", "Findings", "Broken links", "PropBank arguments", "Wall s", "CPU s"]
        common.table(head, changes(sys.argv[1], Path(folder)))
