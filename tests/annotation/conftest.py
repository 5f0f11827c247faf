"""Projects on the sample, and a server for one in a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager

import pytest

from semroles.kg.annotation.answers import ProjectPlan
from semroles.kg.hub import annotation

GERMAN = """Die Kundin kauft einen Korb. Der Händler gibt ihr eine <b>Quittung</b>.

Später gibt er den Stand auf. Sie zahlt 😀 zwölf Euro.
"""


@pytest.fixture
def make(sample, tmp_path):
    """Make a project in `tmp_path / "project"`, from a source or from German text, and open it."""

    def make(source=None, task="roles", **plan):
        if not source:
            source = tmp_path / "markt.txt"
            source.write_text(GERMAN, "utf-8")
            plan.setdefault("scheme", "ri")
        plan.setdefault("annotators", ("A", "B"))
        annotation.create(sample, tmp_path / "project", str(source), ProjectPlan(task, **plan))
        return annotation.open_project(sample, tmp_path / "project")

    return make


@pytest.fixture
def serving(tmp_path):
    """Yield the process that serves the project, its address, and what it printed."""

    @contextmanager
    def serving(*options):
        command = [sys.executable, "-m", "semroles", "annotate", "serve", tmp_path / "project"]
        line = [*command, "--port", "0", *options]
        with subprocess.Popen(line, stderr=subprocess.PIPE, encoding="utf-8") as server:
            try:
                printed = ""
                for each in server.stderr:
                    printed += each
                    if "Serving at" in each:
                        break
                address = re.search(r"Serving at (\S+)/", printed)
                assert address, printed
                yield server, address[1], printed
            finally:
                server.kill()

    return serving
