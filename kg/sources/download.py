"""Getting a catalogue source's archive: from a mirror, the cache, or its publisher."""

import hashlib
import logging
import os
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..errors import InputError, SemrolesError
from ..system import places
from . import files
from .catalogue import Source

MAX_DOWNLOAD_BYTES = 2 << 30
PAUSES = (1.0, 4.0, 15.0)
"""Seconds before each new attempt at a download."""
log = logging.getLogger("semroles")


class _DownloadError(SemrolesError):
    """One attempt failed. If `is_transient`, another may succeed."""

    def __init__(self, cause: str, is_transient: bool) -> None:
        super().__init__(cause)
        self.is_transient = is_transient


def fetched(source: Source, mirror: str = "") -> Source:
    """Return the source with its path on this machine. `mirror` defaults to SEMROLES_MIRROR."""
    if not source.url:
        return source
    mirror = mirror or os.environ.get("SEMROLES_MIRROR", "")
    return replace(source, path=str(fetch(source, mirror)))


def cache() -> Path:
    """Where downloads are kept."""
    return places.cache() / "downloads"


def fetch(source: Source, mirror: str = "") -> Path:
    if mirror and not mirror.startswith(("http://", "https://")):
        path = Path(mirror) / source.archive
        if not path.is_file():
            raise SemrolesError(f"the mirror {mirror} lacks {source.archive}; it is {source.url}")
        return path
    path = cache() / source.archive
    receipt = path.with_name(path.name + ".sha256")
    if path.exists():
        if receipt.exists() and receipt.read_bytes() == _checksum(source, path):
            return path
        log.warning("the cached %s is damaged or outdated; downloading it again", path)
    path.parent.mkdir(parents=True, exist_ok=True)
    url = f"{mirror.rstrip('/')}/{source.archive}" if mirror else source.url
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        part = Path(scratch) / source.archive
        _download(source, url, part)
        receipt.write_bytes(_checksum(source, part))
        part.replace(path)
    return path


def verify(source: Source, digest: str, where: str) -> None:
    if digest != source.digest:
        raise SemrolesError(
            f"{where} is not {source.title} {source.version}: its files have the digest "
            f"{digest[:12]}, not {source.digest[:12]}. To build from it anyway, give it as a path."
        )


def _checksum(source: Source, path: Path) -> bytes:
    with path.open("rb") as stream:
        return f"{hashlib.file_digest(stream, 'sha256').hexdigest()} {source.url}".encode()


def _download(source: Source, url: str, path: Path) -> None:
    from ..system import network  # httpx is slow to import

    log.info("downloading %s", source.archive)
    try:
        network.retried(
            partial(_attempt, source, url, path),
            PAUSES,
            lambda error: isinstance(error, _DownloadError) and error.is_transient,
        )
    except _DownloadError as error:
        raise SemrolesError(
            f"cannot download {source.archive}: {error}\n"
            f"Get {source.url} on another machine, save it in a folder as {source.archive}, and "
            "pass that folder, or a URL that serves it, as --mirror. "
            "`semroles sources --downloads` lists every file. `--sample` needs no download."
        ) from None


def _attempt(source: Source, url: str, path: Path) -> None:
    """Download the archive once, and check that it holds the pinned files."""
    is_whole = _save(url, path)
    try:
        with files.opened(path, source.files) as (folder, _):
            verify(source, files.digest(folder), url)
    except InputError as error:
        raise _DownloadError(f"{url}: {error.cause}", is_transient=not is_whole) from None


def _save(url: str, path: Path) -> bool:
    """Write a URL's content to a file, and return whether the response marked its own end.

    If it did not, a download that was cut short looks like a whole one.
    """
    import httpx
    from tqdm import tqdm

    from ..system import network

    try:
        with (
            network.client(httpx.Timeout(30)) as client,
            client.stream("GET", url, follow_redirects=True) as response,
        ):
            status = response.status_code
            if response.is_error:
                is_transient = status in (408, 500, *network.TRANSIENT_STATUSES)
                raise _DownloadError(f"HTTP {status}", is_transient)
            total = int(response.headers.get("Content-Length", 0)) or None
            bar = tqdm(total=total, unit="B", unit_scale=True, leave=False, disable=None)
            with bar, path.open("wb") as out:
                for block in response.iter_bytes():
                    bar.update(out.write(block))
                    if out.tell() > MAX_DOWNLOAD_BYTES:
                        cause = f"more than {MAX_DOWNLOAD_BYTES >> 30} GB"
                        raise _DownloadError(cause, is_transient=False)
            return bool(total) or "Transfer-Encoding" in response.headers
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        # Without a network, the advice should come at once.
        is_offline = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
        is_cut = isinstance(error, httpx.TransportError) and not is_offline
        raise _DownloadError(str(error), is_transient=is_cut) from None
