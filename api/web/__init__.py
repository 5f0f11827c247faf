"""The workbench: pages rendered on the server. With `format=json`, each gives the data it draws."""

from fastapi import APIRouter

from . import assets, corpus, deciding, lexicon, querying, reports, reviewing
from .lexicon import resource_page
from .manuals import api_page, ontology_page
from .rendering import error_page
from .reviewing import Queues

__all__ = [
    "Queues",
    "api_page",
    "editing_router",
    "error_page",
    "ontology_page",
    "resource_page",
    "router",
]

router = APIRouter(include_in_schema=False)
for _module in (assets, lexicon, corpus, reports, querying):
    router.include_router(_module.router)

editing_router = APIRouter(include_in_schema=False)
for _module in (deciding, reviewing):
    editing_router.include_router(_module.router)
