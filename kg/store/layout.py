"""A hub on disk. Each build is a folder of its own, and one small file says which is current.

    semroles-hub.json     the format version and the current build
    build-XXXX/
        manifest.json     sources, counts, and files that were passed over
        store/            the Oxigraph store
        graphs/           the same triples as Turtle, a folder for each source
        converted/        each source as it was read, for the next build and for validation
        lemmas.txt        for search

A store opens its files lazily, so a build is deleted only when no reader holds its lock.
"""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

from ..errors import HubError, SemrolesError

FORMAT = 1
POINTER = "semroles-hub.json"
_MARKER = ".semroles-build"


class Build:
    """A finished build, safe from deletion for as long as this object lives."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._marker = (path / _MARKER).open("rb")
        if not _lock(self._marker, exclusive=False) or not (path / _MARKER).exists():
            raise FileNotFoundError(path)

    def __del__(self) -> None:
        with suppress(AttributeError):
            self._marker.close()

    @cached_property
    def manifest(self) -> dict[str, Any]:
        return _read_json(self.path / "manifest.json")

    def read(self, name: str) -> bytes:
        try:
            return (self.path / name).read_bytes()
        except OSError as error:
            raise damaged(error) from None

    def graph_files(self, graph: str) -> list[Path]:
        files = sorted((self.path / "graphs" / graph).glob("*.ttl"))
        if not files:
            raise damaged(f"the graph {graph} has no files")
        return files


def current(hub: Path) -> Build:
    name = current_name(hub)
    while True:
        try:
            return Build((hub / name).resolve())
        except OSError:
            tried, name = name, current_name(hub)  # a rebuild may just have replaced it
            if name == tried:
                raise damaged(f"{hub / name} cannot be opened") from None


def stamp(hub: Path) -> tuple[int, int] | None:
    """Changes when another build becomes the current one. Costs one system call."""
    try:
        stat = (hub / POINTER).stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_mtime_ns


def current_name(hub: Path) -> str:
    if not (hub / POINTER).exists():
        raise HubError(f"there is no hub in {hub}: run `semroles build`, or try --sample")
    pointer = _read_json(hub / POINTER)
    version, name = pointer.get("format"), pointer.get("build")
    if isinstance(version, int) and version > FORMAT:
        raise NewerHubError(
            f"the hub in {hub} has format {version}, and this release reads up to {FORMAT}: "
            "upgrade semroles, or build into another folder with --hub"
        )
    if version != FORMAT or not isinstance(name, str) or Path(name).name != name:
        raise damaged(f"{hub / POINTER} names no build")
    return name


def damaged(cause: object) -> HubError:
    return HubError(f"the hub is damaged ({cause}); run `semroles build` again")


class NewerHubError(HubError):
    """A later release wrote the hub. It is neither read nor replaced."""


@contextmanager
def new_build(hub: Path, wait: bool = False) -> Iterator[Path]:
    """An empty folder that becomes the current build if the block ends without an error."""
    import tempfile

    import filelock

    hub.mkdir(parents=True, exist_ok=True)
    try:
        lock = filelock.FileLock(hub / "semroles-hub.lock").acquire(blocking=wait)
    except filelock.Timeout:
        raise SemrolesError(f"another build is writing to {hub}; wait for it to end") from None
    with lock:
        _clean(hub)
        path = Path(tempfile.mkdtemp(prefix="build-", dir=hub))
        try:
            (path / _MARKER).touch()
            path.chmod(hub.stat().st_mode & 0o777)
            yield path
            with (path / POINTER).open("w") as pointer:
                json.dump({"format": FORMAT, "build": path.name}, pointer)
                pointer.flush()
                os.fsync(pointer.fileno())
            (path / POINTER).replace(hub / POINTER)
        except BaseException:
            if not (hub / POINTER).exists() or path.name not in (hub / POINTER).read_text(
                "latin-1"
            ):
                _delete(path)
            raise
        _clean(hub)


def _clean(hub: Path) -> None:
    """Delete our own old and unfinished builds, unless someone is reading them."""
    try:
        keep = current_name(hub) if (hub / POINTER).exists() else ""
    except NewerHubError:
        raise
    except HubError:
        return  # which build is the good one is unknown until this one has succeeded
    for marker in hub.glob(f"build-*/{_MARKER}"):
        if marker.parent.name != keep and not marker.parent.is_symlink():
            with marker.open("rb") as stream:
                if _lock(stream, exclusive=True):
                    _delete(marker.parent)


def _delete(path: Path) -> None:
    import shutil

    # The marker goes last, so that a deletion which is cut short is finished by the next build.
    for part in path.iterdir():
        if part.is_dir():
            shutil.rmtree(part, ignore_errors=True)
    shutil.rmtree(path, ignore_errors=True)


def _lock(stream: BinaryIO, exclusive: bool) -> bool:
    if sys.platform == "win32":
        return not exclusive  # no shared locks: old builds stay until the user deletes them
    import fcntl

    try:
        fcntl.flock(stream, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise damaged(f"{path}: {error}") from None
