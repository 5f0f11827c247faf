"""What git knows: the revision to compare with, the files that differ, and those that hold a word.

Paths are as git has them: from the top of the checkout, with forward slashes. "" is the top itself.
"""

import os
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...errors import SemrolesError

_ORDINARY = ("100644", "100755")
"""The modes of files, as against links and submodules."""
_DEEPEN = "Fetch its history with `git fetch --unshallow`, or check it out with fetch-depth: 0."


class ChangedFile(NamedTuple):
    path: str
    old_blob: str
    """What it held in the revision; "" if it was not there as an ordinary file."""


class Repository:
    """The checkout that holds a folder."""

    def __init__(self, folder: Path) -> None:
        # A hook in a linked worktree has GIT_DIR, with which any folder would count as the top.
        self.top = Path.cwd() if "GIT_DIR" in os.environ else folder
        try:
            self.top = Path(self._line("rev-parse", "--show-toplevel")).resolve()
        except SemrolesError as error:
            raise SemrolesError(f"--since needs a git checkout at {folder}; {error}") from None

    def inside(self, path: str | Path) -> str:
        """Git's name for a path, which need not exist."""
        resolved = Path(path).resolve()
        if not resolved.is_relative_to(self.top):
            raise SemrolesError(f"{path} is outside the git checkout {self.top}")
        return "/".join(resolved.relative_to(self.top).parts)

    def base(self, ref: str) -> str:
        """The commit at which HEAD's history left that of `ref`, which may have moved on since."""
        commit = self._commit(ref)
        if not commit and ref == "HEAD":  # before the first commit
            return self.empty_tree()
        base = commit and self._line("merge-base", commit, "HEAD", may_fail=True)
        if base:
            return base
        if not commit and ".." in ref:
            raise SemrolesError(f"{ref} is a range; give only its start, and check out its end")
        cause = f"{ref} shares no commit with HEAD" if commit else f"git has no revision {ref}"
        if not commit and self._commit(f"origin/{ref}"):
            raise SemrolesError(f"{cause}; did you mean origin/{ref}?")
        if self._line("rev-parse", "--is-shallow-repository") == "true":
            raise SemrolesError(f"{cause} in this shallow clone. {_DEEPEN}")
        raise SemrolesError(cause)

    def empty_tree(self) -> str:
        """The revision in which there is no file."""
        return self._line("hash-object", "-t", "tree", "--stdin")

    def changed(self, base: str, paths: Sequence[str], untracked: bool) -> list[ChangedFile]:
        """The files that differ between a revision and the disk. A moved file is two of them."""
        options = ("--raw", "-z", "--no-renames", "--no-abbrev")
        fields = self._names("diff", *options, base, *_pathspec(paths))
        files = {}
        for status, path in zip(fields[::2], fields[1::2], strict=True):
            old_mode, _, old_blob, *_ = status.removeprefix(":").split()
            files[path] = old_blob if old_mode in _ORDINARY else ""
        if untracked:
            others = ("ls-files", "-z", "--others", "--exclude-standard")
            files = dict.fromkeys(self._names(*others, *_pathspec(paths)), "") | files
        return [ChangedFile(path, blob) for path, blob in sorted(files.items())]

    def tracked(self, paths: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(self._names("ls-files", "-z", *_pathspec(paths))))

    def holding(self, words: Iterable[bytes], paths: Sequence[str]) -> list[str]:
        """The tracked files in which any of these byte strings occurs."""
        options = ("-l", "-z", "--text", "--no-color", "--no-recurse-submodules", "-F", "-f", "-")
        return self._names("grep", *options, *_pathspec(paths), given=b"\n".join(words))

    def write_old(self, files: Iterable[ChangedFile], folder: Path) -> None:
        """Write the files as they were, as a checkout would: through git's filters, such as LFS."""
        rows = [f"100644 {file.old_blob}\t{file.path}\0" for file in files if file.old_blob]
        if rows:
            index = folder.with_suffix(".index")
            listing = os.fsencode("".join(rows))
            update = ("-c", "core.splitIndex=false", "update-index", "-z", "--index-info")
            self._run(update, listing, index)
            self._run(("checkout-index", "--all", f"--prefix={folder.as_posix()}/"), index=index)

    def _commit(self, ref: str) -> str:
        verify = ("rev-parse", "--verify", "--quiet", "--end-of-options")
        return self._line(*verify, f"{ref}^{{commit}}", may_fail=True)

    def _line(self, *arguments: str, may_fail: bool = False) -> str:
        return self._run(arguments, may_fail=may_fail).removesuffix("\n")

    def _names(self, *arguments: str, given: bytes = b"") -> list[str]:
        return self._run(arguments, given).split("\0")[:-1]

    def _run(
        self,
        arguments: Sequence[str],
        given: bytes = b"",
        index: Path | None = None,
        may_fail: bool = False,
    ) -> str:
        """Git's output. Status 1 without a message means that it found nothing."""
        environment = os.environ | {"LC_ALL": "C", "GIT_LITERAL_PATHSPECS": "1"}
        if index:
            environment["GIT_INDEX_FILE"] = str(index)
        try:
            done = subprocess.run(
                ["git", *arguments], input=given, capture_output=True, cwd=self.top, env=environment
            )
        except OSError as error:
            raise SemrolesError(f"git cannot be run: {error.strerror}") from None
        found_nothing = done.returncode == 1 and not done.stderr
        if done.returncode and not (found_nothing or may_fail):
            raise SemrolesError(f"git says: {done.stderr.decode(errors='replace').strip()}")
        return "" if done.returncode else os.fsdecode(done.stdout)


def is_within(path: str, folder: str) -> bool:
    return folder in ("", path) or path.startswith(f"{folder}/")


def _pathspec(paths: Sequence[str]) -> list[str]:
    return ["--", *(path or "." for path in paths)]
