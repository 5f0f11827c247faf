"""The API's parameters, and the shapes that it has beside those of `Hub`'s answers."""

from typing import Annotated, Any

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from ...kg.hub.answers import LexiconInfo
from ...kg.hub.reach import MAX_LENGTH
from ...kg.lookup.answers import SourceInfo
from ...kg.stats.answers import About

LARGEST_PAGE = 1000


def text(description: str, **more: Any) -> Any:
    """A text parameter that is no longer than an id may be."""
    return Query(description=description, max_length=MAX_LENGTH, **more)


Id = Annotated[str, text("An id, a lemma or a full IRI.", examples=["pb:give.01:ARG2"])]
Language = Annotated[str, text("Only this language, such as es.")]
Follow = Annotated[bool, Query(description="Add the sentences of its counterparts.")]
Limit = Annotated[int, Query(description="The size of a page.", ge=0, le=LARGEST_PAGE)]


class Batch(BaseModel):
    """Ids to map, all with the same options."""

    model_config = ConfigDict(extra="forbid", strict=True)

    ids: list[Annotated[str, Field(max_length=MAX_LENGTH)]]
    to: Annotated[str, Field(max_length=MAX_LENGTH)] = ""
    all: bool = False
    best: bool = False
    explain: bool = False


class SourcesAnswer(TypedDict):
    sources: list[SourceInfo]


class LexiconsAnswer(TypedDict):
    lexicons: list[LexiconInfo]


class TablesAnswer(TypedDict):
    tables: dict[str, About]
