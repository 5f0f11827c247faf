"""The examples in the source's docstrings run."""

import doctest
from importlib import import_module

import pytest

from support import ROOT


def modules_with_examples():
    for path in sorted([*ROOT.glob("kg/**/*.py"), *ROOT.glob("api/**/*.py")]):
        if ">>> " in path.read_text("utf-8"):
            parts = path.relative_to(ROOT).with_suffix("").parts
            yield ".".join(("semroles", *parts)).removesuffix(".__init__")


@pytest.mark.parametrize("name", list(modules_with_examples()))
def test_the_examples_in_a_module_give_what_they_show(name):
    failed, attempted = doctest.testmod(import_module(name))
    assert attempted and not failed
