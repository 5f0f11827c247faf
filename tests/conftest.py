"""Hubs that the tests share, and the rule that nothing may skip where everything is provided."""

import os
import shutil
import subprocess
import sys

import pytest
from filelock import FileLock

from semroles import Hub
from support import real
from support.browsing import FLAGS


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """No test touches the user's hub or cache, or downloads from a publisher."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SEMROLES_HUB", str(tmp_path_factory.mktemp("home") / "hub"))
        patch.setenv("SEMROLES_CACHE", str(tmp_path_factory.mktemp("cache")))
        if not os.environ.get("SEMROLES_MIRROR"):
            patch.setenv("SEMROLES_MIRROR", str(tmp_path_factory.mktemp("empty-mirror")))
        yield


@pytest.fixture(scope="session", autouse=True)
def unhurried_hints():
    """Which hints a test gets does not depend on how busy the machine is."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("semroles.kg.hub.sparql._SECONDS_FOR_HINTS", 60)
        yield


@pytest.fixture(scope="session")
def sample(own_folders):
    return Hub.sample()


@pytest.fixture(scope="session")
def full(tmp_path_factory):
    """The real lexicons and corpora. SEMROLES_TEST_HUB names such a hub that is built already."""
    mirror = real("propbank-3.4.tar.gz").parent
    if built := os.environ.get("SEMROLES_TEST_HUB"):
        return Hub(built)
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:  # the first worker builds it for all
        folder = folder.parent
    path = folder / "full"
    command = ["build", "lexicons", "corpora", "--hub", path, "--mirror", mirror]
    with FileLock(folder / "full.lock"):
        if not path.exists():
            build = [sys.executable, "-m", "semroles", *command]
            subprocess.run(build, check=True, capture_output=True)
    return Hub(path)


@pytest.fixture
def cli(own_folders):
    """Run the command line in a process of its own, and check that no traceback shows."""

    def run(*arguments, status=0, **options):
        command = [sys.executable, "-m", "semroles", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture(scope="module")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api")
    path = shutil.which("chromium") or pytest.skip("needs chromium on PATH")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("SEMROLES_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report
