"""The shapes of what a hub says about itself."""

from typing import Literal

from typing_extensions import TypedDict  # pydantic does not take typing's before Python 3.12


class LexiconInfo(TypedDict):
    prefix: str
    family: str
    language: str
    """Empty if it holds several."""
    title: str
    namespace: str
    """The IRI that its prefix stands for."""
    sources: list[str]
    """Those that define its predicates. Their licences apply to it."""


class Health(TypedDict):
    status: Literal["ok"]
    built: str
    """When the hub was built; empty for a remote store."""
    sample: bool
