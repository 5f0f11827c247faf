"""Writing a user's file, so that an earlier one stays until the new one is whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..errors import SemrolesError


@contextmanager
def replacing(output: str | Path | BinaryIO) -> Iterator[BinaryIO]:
    """Open a stream whose content replaces `output` if the block ends without an error.

    An open stream, a pipe or a device is written to directly.
    """
    if not isinstance(output, str | Path):
        yield output
        return
    try:
        if Path(output).exists() and not Path(output).is_file():  # a pipe or a device stays one
            with Path(output).open("wb") as out:
                yield out
            return
        path = Path(output).resolve()
        partial = _hidden_beside(path)
        try:
            with partial.open("xb") as out:
                if path.exists():
                    partial.chmod(path.stat().st_mode & 0o777)
                yield out
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise SemrolesError(f"cannot write {output}: {error.strerror or error}") from None


@contextmanager
def new_folder(output: Path) -> Iterator[Path]:
    """Yield a folder that becomes `output` if the block ends without an error.

    `output` must not exist yet, or be empty.
    """
    try:
        path = output.resolve()
        if path.exists() and (not path.is_dir() or any(path.iterdir())):
            raise SemrolesError(f"{output} exists and is not an empty folder; choose another")
        partial = _hidden_beside(path)
        partial.mkdir(parents=True)
        try:
            yield partial
            if path.exists():  # it may be someone's working directory, so it stays
                for entry in list(partial.iterdir()):
                    entry.rename(path / entry.name)
            else:
                partial.rename(path)
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    except OSError as error:
        raise SemrolesError(f"cannot write {output}: {error.strerror or error}") from None


def _hidden_beside(path: Path) -> Path:
    """A new name in the same folder, from which a rename to `path` is one step."""
    return path.with_name(f".{path.name[:100]}.{os.urandom(4).hex()}.partial")
