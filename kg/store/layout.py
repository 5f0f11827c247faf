"""A hub on disk. Each build is a folder of its own, and one small file says which is current.

    semroles-hub.json     the format version and the current build
    semroles-hub.sqlite   what the user decided: see ledger.py
    build-XXXX/
        .semroles-build   names the folder, which a copy does not match, and has checksums
        manifest.json     sources, counts, and files that were passed over
        store/            the Oxigraph store
        graphs/           the same triples as Turtle, a folder for each source: see compressed.py
        converted/        each source as it was read, for the next build and for validation
        lemmas.txt        for search
        counts.json       triples by property and class, for planning users' queries
        neighbours.json   which entries have mappings between them, for linking a part again

A store opens its files lazily, so a build is deleted only when no reader holds its lock.
"""

import json
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

from ..errors import HubError, SemrolesError

FORMAT = 2
READABLE_FORMATS = (1, 2)
"""Format 1 has no names for the columns in converted/, no lexicons of a hub's own, no codes on
links, and no compressed files. kg/building/outlines.py, kg/validation/format_1.py and
compressed.py make up for that."""
POINTER, MANIFEST = "semroles-hub.json", "manifest.json"
MAPPINGS, RESTRICTED, ONTOLOGY = "mappings", "restricted-mappings", "ontology"
"""The folders of graphs/ that are not a source's."""
COMPRESSED = ".zst"
_MARKER = ".semroles-build"
_CHECKED_APART = ("store", "converted")
"""Oxigraph has checksums of its own, and each conversion has a receipt."""
_OURS = re.compile(
    rf"(manifest|neighbours|counts)\.json|lemmas\.txt|{re.escape(POINTER)}"
    r"|graphs/ontology/[^/]+\.ttl|(graphs|converted)/[^/]+/(content|links)\.ttl(\.zst)?"
    r"|converted/[^/]+/(predicates|statements|keys|documents|defined|texts|receipt)\.json(\.zst)?"
    r"|store(\.tmp)?/([^/]+\.(sst|dbtmp)|"
    r"\d+\.log|(MANIFEST|OPTIONS)-\d+|CURRENT|IDENTITY|LOCK|LOG[.old\d]*)"
)
"""The files that a build writes, finished or not. No other is ever deleted."""


class Build:
    """A finished build, safe from deletion for as long as this object lives."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # A copy may lack hidden files. It is never deleted, and deleting takes the manifest first.
        self._is_copy = not (path / _MARKER).exists() and (path / MANIFEST).exists()
        if self._is_copy:
            return
        self._marker = (path / _MARKER).open("rb")
        if not _lock(self._marker, exclusive=False) or not (path / _MARKER).exists():
            raise FileNotFoundError(path)

    def __del__(self) -> None:
        with suppress(AttributeError):
            self._marker.close()

    @cached_property
    def manifest(self) -> dict[str, Any]:
        return _read_json(self.checked(MANIFEST))

    def read(self, name: str) -> bytes:
        """One of the build's files, checked against its checksum."""
        try:
            return self.checked(name).read_bytes()
        except OSError as error:
            raise damaged(error) from None

    def graph_files(self, graph: str) -> list[Path]:
        """The Turtle files of one graph, for `compressed.reading`. Their checksums are checked."""
        if self._is_copy:
            folder = self.path / "graphs" / graph
            files = [*folder.glob("*.ttl"), *folder.glob(f"*.ttl{COMPRESSED}")]
            names = sorted(f"graphs/{graph}/{file.name}" for file in files)
        else:
            names = sorted(name for name in self._checksums if name.startswith(f"graphs/{graph}/"))
        if not names:
            raise damaged(f"the graph {graph} has no files")
        return [self.checked(name) for name in names]

    @cached_property
    def _checksums(self) -> dict[str, int]:
        if self._is_copy:
            return {}
        checksums = _read_json(self.path / _MARKER).get("checksums")
        if not checksums or not isinstance(checksums, dict):
            raise damaged(f"{self.path / _MARKER} has no checksums")
        return checksums

    def checksum_of_shared(self, name: str, file: Path) -> int | None:
        """The checksum of one of its files, if `file` is another name for that very file."""
        with suppress(HubError, OSError):
            if file.samefile(self.path / name):
                return self._checksums.get(name)
        return None

    def checked(self, name: str) -> Path:
        """The path of one of its files. Raises if the file is not as it was built."""
        if name + COMPRESSED in self._checksums:
            name += COMPRESSED
        path, expected = self.path / name, self._checksums.get(name)
        try:
            if expected is not None and _checksum(path) != expected:
                raise damaged(f"{path} has changed since it was built")
        except OSError as error:
            raise damaged(error) from None
        return path


def current(hub: Path) -> Build:
    """Open the build that the hub's pointer names."""
    name = current_name(hub)
    while True:
        try:
            return Build((hub / name).resolve())
        except OSError:
            tried, name = name, current_name(hub)  # a rebuild may just have replaced it
            if name == tried:
                raise damaged(f"{hub / name} cannot be opened") from None


def stamp(hub: Path) -> tuple[int, int] | None:
    """A value that changes with the current build; `None` without a hub. Costs one system call."""
    try:
        stat = (hub / POINTER).stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_mtime_ns


def current_name(hub: Path) -> str:
    """The name of the current build's folder."""
    if not (hub / POINTER).exists():
        raise HubError(f"there is no hub in {hub}: run `semroles build`, or try --sample")
    pointer = _read_json(hub / POINTER)
    version, name = pointer.get("format"), pointer.get("build")
    if isinstance(version, int) and version > FORMAT:
        raise NewerHubError(
            f"the hub in {hub} has format {version}, and this release reads up to {FORMAT}: "
            "upgrade semroles, or build into another folder with --hub"
        )
    if version not in READABLE_FORMATS or not isinstance(name, str) or Path(name).name != name:
        raise damaged(f"{hub / POINTER} names no build")
    return name


def damaged(cause: object) -> HubError:
    """The error for a hub whose files cannot be used."""
    return HubError(f"the hub is damaged ({cause}); run `semroles build` again")


class NewerHubError(HubError):
    """A later release wrote the hub. It is neither read nor replaced."""


class OtherSeriesError(HubError):
    """Another series of Oxigraph wrote a build's store, which must be loaded again."""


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
            _mark(path, {})
            path.chmod(hub.stat().st_mode & 0o777)
            yield path
            _record_checksums(path, hub)
            with (path / POINTER).open("w") as pointer:
                json.dump({"format": FORMAT, "build": path.name}, pointer)
                pointer.flush()
                os.fsync(pointer.fileno())
            (path / POINTER).replace(hub / POINTER)
        except BaseException:
            if not _points_to(hub, path):  # Ctrl-C can come just after the switch
                _delete(path)
            raise
        _clean(hub)


def _points_to(hub: Path, build: Path) -> bool:
    pointer = hub / POINTER
    return pointer.exists() and build.name.encode() in pointer.read_bytes()


def _record_checksums(path: Path, hub: Path) -> None:
    """Write the checksums of a new build's files into its marker.

    A file that is shared with the current build keeps its checksum, and so any damage shows.
    """
    checksums, earlier = {}, None
    with suppress(HubError):
        earlier = current(hub)
    for top in path.iterdir():
        if top.name in (_MARKER, *_CHECKED_APART):
            continue
        for file in (top, *top.rglob("*")):
            if file.is_file():
                name = file.relative_to(path).as_posix()
                known = earlier.checksum_of_shared(name, file) if earlier else None
                checksums[name] = known or _checksum(file)
    _mark(path, checksums)


def _mark(path: Path, checksums: dict[str, int]) -> None:
    (path / _MARKER).write_text(json.dumps({"folder": path.name, "checksums": checksums}))


def _is_ours(path: Path) -> bool:
    """Whether a build made this folder. A user's copy has another name than its marker says."""
    try:
        return _read_json(path / _MARKER).get("folder") == path.name and not path.is_symlink()
    except HubError:
        return False


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as stream:
        while block := stream.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _clean(hub: Path) -> None:
    """Delete our own old and unfinished builds, unless someone is reading them."""
    try:
        keep = current_name(hub) if (hub / POINTER).exists() else ""
    except NewerHubError:
        raise
    except HubError:
        return  # which build is the good one is unknown until this one has succeeded
    for marker in hub.glob(f"build-????????/{_MARKER}"):
        path = marker.parent
        if path.name != keep and _is_ours(path):
            with suppress(OSError), marker.open("rb") as stream:
                if _lock(stream, exclusive=True):
                    _delete(path)


def _delete(path: Path) -> None:
    """Delete a build's files, the marker last, so that the next build can finish the job."""
    with suppress(OSError):
        for folder, _, names in os.walk(path, topdown=False):
            for file in (Path(folder, name) for name in names):
                if _OURS.fullmatch(file.relative_to(path).as_posix()):
                    file.unlink()
            if not any(Path(folder).iterdir()):
                Path(folder).rmdir()
        (path / _MARKER).unlink()
        path.rmdir()  # unless a user has put something there


def _lock(stream: BinaryIO, exclusive: bool) -> bool:
    """Lock an open file without waiting, and return whether that succeeded."""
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
