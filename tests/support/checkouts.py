"""A git repository for a test."""

import shutil
import subprocess
from pathlib import Path

from support import SAMPLE

SETTINGS = ("user.name=test", "user.email=test@example.org", "commit.gpgsign=false")


class Checkout:
    def __init__(self, path: Path):
        self.path = path

    @classmethod
    def of_sample(cls, path, **folders):
        """A repository whose one commit has these folders of the sample, under these names."""
        checkout = cls(path)
        path.mkdir(exist_ok=True)
        for name, original in folders.items():
            shutil.copytree(SAMPLE / original, path / name)
        checkout.git("init", "-b", "main")
        checkout.commit()
        return checkout

    def git(self, *arguments, **options):
        settings = [part for setting in SETTINGS for part in ("-c", setting)]
        options = {"check": True, "capture_output": True, "encoding": "utf-8", **options}
        return subprocess.run(["git", *settings, *map(str, arguments)], cwd=self.path, **options)

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "-m", "work")
        return self.git("rev-parse", "HEAD").stdout.strip()

    def edit(self, name, old, new, count=-1):
        text = (self.path / name).read_text("utf-8")
        assert old in text
        (self.path / name).write_text(text.replace(old, new, count), "utf-8")

    def line(self, name, text):
        """The number of the last line that has this text."""
        lines = (self.path / name).read_text("utf-8").split("\n")
        return max(number for number, line in enumerate(lines, 1) if text in line)
