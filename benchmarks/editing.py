"""How long changing a hub takes, and that the changed hub equals a fresh build.

    python benchmarks/editing.py HUB

HUB is a hub of `lexicons corpora` that this code built. It is not changed.
"""

import hashlib
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyoxigraph as ox

from semroles import Hub

ROLESET = """<frameset><predicate lemma="pagar"><roleset id="pagar.01" framnet="pay.01">
<roles><role n="0" descr="pagador"/><role n="1" descr="soma"/></roles>
</roleset></predicate></frameset>"""
FIXES = "subject_id,predicate_modifier,object_id\npb:buy.01:ARG0,Not,fn:Commerce_buy:Buyer\n"
STEPS = (
    "correct pb:give.01 fn:Giving --deny",
    "correct pb:teach.01:ARG0 fn:Education_teaching:Institution --prefer",
    "correct ancora:verb.pagar.1 pb:repay.01",
    "correct pb:abandon.01 vn:leave-51.2 --prefer",
    "correct vn:give-13.1 fn:Giving --deny",
    "correct --undo 1",
    "add pagar.xml --language pt",
    "add --corrections fixes.csv",
    "remove pagar",
)


def timed(command: str, hub: Path) -> None:
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    arguments = [sys.executable, "-m", "semroles", *command.split(), "--hub", str(hub)]
    subprocess.run(arguments, check=True, stdout=subprocess.DEVNULL, cwd=hub.parent)
    after, clock = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter() - start
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(f"{clock:6.1f} s  {cpu:6.1f} CPU s  {command}", flush=True)


class Digest:
    """A file that only keeps a digest. Two stores with equal triples dump them in one order."""

    def __init__(self) -> None:
        self.state = hashlib.sha256()

    def write(self, data: bytes) -> int:
        self.state.update(data)
        return len(data)

    def flush(self) -> None:
        pass


def digest(hub: Hub) -> str:
    out = Digest()
    store = ox.Store.read_only(str(hub.graph.local().path / "store"))
    store.dump(out, ox.RdfFormat.N_QUADS)  # type: ignore[call-overload]
    return f"{hub.manifest['triples']:,} triples, SHA-256 {out.state.hexdigest()[:16]}"


def main(original: Path) -> None:
    with tempfile.TemporaryDirectory(dir=original.parent) as name:
        folder = Path(name)
        (folder / "pagar.xml").write_text(ROLESET)
        (folder / "fixes.csv").write_text(FIXES)
        hub = folder / "hub"
        for build in original.glob("build-*"):  # nothing in a build is ever changed
            shutil.copytree(build, hub / build.name, copy_function=os.link)
        for file in original.glob("semroles-hub.*"):
            shutil.copy(file, hub)
        for step in STEPS:
            timed(step, hub)
        changed = Hub(hub)
        print("changed:", digest(changed), flush=True)
        timed("build", hub)
        print("rebuilt:", digest(changed))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
