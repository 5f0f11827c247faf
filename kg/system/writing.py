"""Writing a user's file, so that an earlier one stays until the new one is whole."""

import os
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
        partial = path.with_name(f".{path.name[:100]}.{os.urandom(4).hex()}.partial")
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
