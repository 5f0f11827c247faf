"""Set up .venv on first use, then run a task in it. Needs nothing but Python 3.11 or later.

python3 tasks.py demo       build the sample, validate it, map a role, run a query
python3 tasks.py test       run the tests on all cores; further arguments go to pytest
python3 tasks.py lint       run ruff, mypy and import-linter
python3 tasks.py semroles   run semroles with the further arguments
"""

import os
import shlex
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts" if os.name == "nt" else "bin") / "python"

QUERY = "SELECT * { fn:Commerce_pay:Seller sr:mapsTo ?role . ?role sr:preposition ?preposition }"
IN_PARALLEL = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]
"""A file's tests stay together, because they share its hubs and servers."""


def install(extras: str = "") -> None:
    receipt = VENV / f"installed-{extras or 'core'}"
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    if receipt.exists() and receipt.read_bytes() == wanted:
        return
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    print("Installing into .venv ...", file=sys.stderr)
    pip = ["install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
    run("pip", *pip, "-e", f".[{extras}]" if extras else ".", folder=ROOT)
    receipt.write_bytes(wanted)


def run(module: str, *arguments: str, folder: Path | None = None) -> None:
    call(PYTHON, "-P", "-m", module, *arguments, folder=folder)


def call(*command: str | Path, folder: Path | None = None) -> None:
    """Run a program, and exit with its status if it fails."""
    status = subprocess.call(command, cwd=folder)
    if status:
        sys.exit(status)


def main(task: str = "", *arguments: str) -> None:
    if task == "demo":
        install()
        for command in (["build"], ["validate"], ["map", "pagar.1.default:arg2"], ["query", QUERY]):
            print(f"\n$ semroles {shlex.join(command)} --sample", flush=True)
            run("semroles", *command, "--sample")
    elif task == "test":
        install("test,learn")
        run("pytest", *IN_PARALLEL, *arguments, folder=ROOT)
    elif task == "lint":
        install("lint,learn,encoder")
        run("ruff", "check", folder=ROOT)
        run("ruff", "format", "--check", folder=ROOT)
        run("mypy", folder=ROOT)
        call(PYTHON.with_name("lint-imports"), "--no-cache", folder=ROOT)
    elif task == "semroles":
        install()
        run("semroles", *arguments)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("semroles needs Python 3.11 or later")
    main(*sys.argv[1:])
