"""What the tests share: paths and small helpers here, and inputs and servers in the modules."""

import os
import signal
from pathlib import Path

import pytest
from hypothesis import settings

import semroles.kg
from semroles.kg import readers
from semroles.kg.readers.file import Folder
from semroles.kg.sources.files import opened
from semroles.kg.system.memory import without_collector

ROOT = Path(__file__).parents[2]
SAMPLE = Path(semroles.kg.__file__).parent / "sample"
seeded = settings(derandomize=True, database=None, deadline=None)


def real(name):
    """A real resource: an archive of the mirror, or of the folder `more` beside it."""
    mirror = os.environ.get("SEMROLES_MIRROR")
    for path in (Path(mirror or "") / name, Path(mirror or "") / ".." / "more" / name):
        if mirror and path.exists():
            return path.resolve()
    return pytest.skip(f"needs {name}: set SEMROLES_MIRROR to a folder of the real resources")


def read_text(content, name="test.xml", **hints):
    """The records of one file, given as text or bytes."""
    data = content.encode() if isinstance(content, str) else content
    file = Folder([name], lambda _: data, **hints).file(name)
    return list(readers.read(file, readers.recognise(file)))


def read_path(path, patterns=(), **hints):
    """The records of a file, folder or archive; with `patterns`, of the files that match."""
    records = []
    with opened(path, patterns) as (contents, _), without_collector():
        folder = Folder(contents.names, contents.read, **hints)
        for name in folder.names:
            file = folder.file(name)
            if format := readers.recognise(file):
                try:
                    records += readers.read(file, format)
                except readers.NothingToReadError:
                    continue
    return records


def only(kind, records):
    return [record for record in records if isinstance(record, kind)]


def roleset(path, id, description, *roles):
    """Write a PropBank file with one roleset, whose arguments have these descriptions."""
    lines = [f'<role n="{n}" descr="{text}"/>' for n, text in enumerate(roles)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f'<frameset>\n<predicate lemma="{id.split(".")[0]}">\n'
        f'<roleset id="{id}" name="{description}">\n'
        + "\n".join(["<roles>", *lines, "</roles></roleset></predicate></frameset>"]),
        "utf-8",
    )
    return path


def heed_ctrl_c():
    """For a child process: a shell makes its background jobs, such as a CI run, ignore SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
