"""Every command in the manual runs, in the order of its page, and prints what the page shows."""

import doctest
import re
import shlex
import subprocess
import sys
import textwrap
from contextlib import ExitStack, chdir, contextmanager
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from semroles.api import cli as program
from support import ROOT, virtuoso

ELSEWHERE = {
    r"python3 tasks\.py (demo|test|lint)\b": ".ci/run",
    r"pip install |\. \.venv/bin/activate": ".ci/run installs the wheel, from git, and the extras",
    r"(\S+ )?pytest tests/": "this suite, which compares where SEMROLES_RECORD would write",
    r"(\S+ )?python benchmarks/": "whoever takes the figures of docs/performance.md",
}
"""The commands that cannot run here, and what runs them."""

FILLED_IN = {
    "python3 tasks.py semroles": "semroles",
    "stats NAME": "stats realisation",
    "relabel PATH --to PREFIX": "relabel my-corpus --to fn",
}
SERVER, STORE = "http://127.0.0.1:8000", "http://localhost:8890"
"""The manual's addresses. A server of the test's own takes the place of each."""

_PROGRAMS = "semroles|python3?|pipx?|uv|pytest|pyshacl|curl|git|make|docker|micromamba|ruff|mypy"
_COMMAND = re.compile(rf"^(?:\$ |\. \.|(?:[A-Z_]+=\S+ )*(?:{_PROGRAMS}) \S)", re.MULTILINE)
_CODE = re.compile(
    r"^ *```(?P<language>\w*)\n(?P<fenced>(?s:.*?))^ *```"
    r"(?:\n\n```text\n(?P<shown>(?s:.*?))^```)?"
    r"|(?<=\n\n)(?P<indented>(?: {4}.*\n)+)"
    r"|`(?P<inline>[^`]+)`"
    r"|^ +(?:- )?run: (?P<step>.*)",
    re.MULTILINE,
)
_ONLY_A_NAME = re.compile(r"semroles (learn( [a-z]+){0,2}|[a-z]+)")
_ADDRESS = re.compile(r"(?<!<)\bhttps?://[^/\s'\"]*|\b(?:localhost|127\.0\.0\.1)[:\d]*")


class Command(NamedTuple):
    text: str
    shown: str = ""
    """Its output, in which `...` stands for anything."""

    @property
    def reads_the_real_hub(self):
        looks_up = re.match(r"semroles (map|show|search|table|query|stats) ", self.text)
        return bool(self.shown and looks_up) and not re.search("--(sample|hub|endpoint)", self.text)


def commands(page):
    """Those of its blocks, those in its sentences, and the steps of a workflow."""
    for code in _CODE.finditer(page):
        block = textwrap.dedent(code["fenced"] or code["indented"] or code["step"] or "")
        shown, inline = code["shown"] or "", " ".join((code["inline"] or "").split())
        if _COMMAND.match(inline) and not _ONLY_A_NAME.fullmatch(inline):
            yield Command(inline)
        elif code["language"] == "python":
            yield Command(shlex.join([sys.executable, "-c", block]), shown)
        elif code["language"] == "sparql":
            yield Command(f"semroles query --sample {shlex.quote(block)}", shown)
        elif block.startswith("$ "):
            for typed in re.split(r"(?m)^\$ ", block)[1:]:
                text = next(_lines(typed))
                yield Command(text, typed.removeprefix(text).strip())
        elif code["language"] in ("sh", "bash") or code["step"] or _COMMAND.search(block):
            *first, last = _lines(block)
            yield from (*map(Command, first), Command(last, shown))


def _lines(block):
    """A command goes on after a backslash, within quotes, and to the end of a here-document."""
    line = r"""(?ms)[^\n]*<<'(\w+)'\n.*?\n\1$|(?:'[^']*'|"[^"]*"|\\.|#[^\n]*|[^\n])+"""
    return (match[0] for match in re.finditer(line, block))


def runnable(path):
    text = path.read_text("utf-8")
    if path.name == "commands.md":  # its usage lines are the commands' own: see test_docs.py
        text = re.sub(r"(?m)^`semroles .*`$", "", text)
    return [c for c in commands(text) if not any(re.match(known, c.text) for known in ELSEWHERE)]


PATHS = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *ROOT.glob("docs/**/*.yml")]
PAGES = {path.relative_to(ROOT).as_posix(): found for path in PATHS if (found := runnable(path))}


def assert_shows(shown, printed):
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.OutputChecker().check_output(shown, printed, flags), f"{shown}\n\n{printed}"


def readdressed(text, addresses):
    for address in _ADDRESS.findall(text):
        assert address in addresses, f"no server of the test's stands in for {address}"
    return _ADDRESS.sub(lambda match: addresses[match[0]], text)


@contextmanager
def serving(command, **place):
    """Yields the line in which the server says where it is."""
    line = [*shlex.split(command, comments=True), "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(line, stderr=subprocess.PIPE, **place) as server:
        try:
            announcement = next((line for line in server.stderr if "Serving at" in line), "")
            assert announcement, command
            yield announcement
        finally:
            server.terminate()


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_of_a_page_run(page, folder, environment, request, tmp_path):
    place = {"cwd": folder, "env": dict(environment), "encoding": "utf-8"}
    addresses = {}
    if any("--encoder" in command.text for command in PAGES[page]):
        request.getfixturevalue("encoder")
    with ExitStack() as servers:
        for command in PAGES[page]:
            if command.reads_the_real_hub:  # the next test runs it there
                continue
            if STORE in command.text and STORE not in addresses:
                addresses[STORE] = servers.enter_context(virtuoso.running(tmp_path))
            text = readdressed(command.text, addresses)
            for blank, filled in FILLED_IN.items():
                text = text.replace(blank, filled)
            if text.startswith("export "):
                place["env"].update(word.split("=", 1) for word in shlex.split(text)[1:])
                continue
            if re.search(r"semroles .*\bserve\b", text):
                printed = servers.enter_context(serving(text, **place))
                addresses[SERVER] = _ADDRESS.search(printed)[0]
                printed = printed.replace(addresses[SERVER], SERVER)
            elif "--encoder" in text:  # here, since a new process takes seconds to import torch
                with chdir(folder):
                    done = CliRunner().invoke(
                        program.cli, shlex.split(text)[1:], standalone_mode=False
                    )
                assert (done.exception, done.return_value or 0) == (None, 0), text
                printed = done.stdout
            else:
                shell = ["bash", "-e", "-o", "pipefail", "-c", text]
                done = subprocess.run(shell, capture_output=True, input="", **place)
                assert done.returncode == 0, f"{text}\n{done.stdout}{done.stderr}"
                printed = done.stdout
            if command.shown:
                assert_shows(command.shown, printed)


def test_what_is_shown_of_the_real_hub_is_true(full, cli):
    shown = [command for page in PAGES.values() for command in page if command.reads_the_real_hub]
    assert shown
    for command in shown:
        arguments = shlex.split(command.text, comments=True)[1:]
        assert_shows(command.shown, cli(*arguments, "--hub", full.path).stdout)


def test_the_scripts_that_run_elsewhere_exist():
    text = "".join(path.read_text("utf-8") for path in PATHS)
    named = re.findall(r"(?:python3?|pytest) (\S+\.py)", text)
    assert [name for name in named if not (ROOT / name).exists()] == [] != named


def test_a_command_is_found_however_it_is_written():
    page = (
        "`semroles map` is a name; `semroles\nshow a` is a command.\n\n"
        "    a > diagram\n\n"
        "1. In a list:\n\n       X=1 semroles show 'b\n       c'\n\n"
        "```text\nsemroles show d\n```\n\n"
        "```console\n$ semroles show e\nE\n```\n\n"
        "```sh\ncat > f <<'END'\nit's\nEND\nother \\\n  g\n```\n\n```text\nG\n```\n"
    )
    assert list(commands(page)) == [
        ("semroles show a", ""),
        ("X=1 semroles show 'b\nc'", ""),
        ("semroles show d", ""),
        ("semroles show e", "E"),
        ("cat > f <<'END'\nit's\nEND", ""),
        ("other \\\n  g", "G\n"),
    ]


def test_a_documented_address_is_replaced_or_refused():
    assert readdressed(f"curl {SERVER}/api", {SERVER: "own"}) == "curl own/api"
    for address in SERVER, "localhost:8000", "https://example.invalid":
        with pytest.raises(AssertionError, match="no server"):
            readdressed(f"curl {address}/api", {})
