"""Reference pages for the API and the ontology, made from their own descriptions."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from fastapi import Request, Response

from ...kg.errors import SemrolesError, UnknownIdError
from ...kg.hub import linked_data
from ...kg.model.families import RI
from ...kg.sparql.answers import OntologyTerm
from ..state import hub_of, sparql_of
from .rendering import render

_MODULES = {
    "borrowed": "Borrowed from PreMOn, OntoLex-Lemon, NIF and others",
    "core": "Sources, predicates, links and mappings",
    "corpus": "Corpora",
    "propbank": "PropBank",
    "verbnet": "VerbNet",
    "framenet": "FrameNet",
    "ancora": "AnCora",
    "ri": "RI-II",
    "annotation": "FrameNet, SALSA and WebAnno annotation",
    "columns": "Corpora in columns",
    "proposals": "A model's proposals",
    "wordnets": "Wordnets",
}
"""The title of each file of the ontology, the most used first."""


def ontology_page(request: Request) -> Response:
    """Every term, with an index by file and by kind."""
    terms = linked_data.ontology_terms()
    modules: dict[str, dict[str, list[OntologyTerm]]] = {
        title: defaultdict(list) for title in _MODULES.values()
    }
    for term in terms.values():
        title = _MODULES.get(term.module, term.module)
        modules.setdefault(title, defaultdict(list))[term.kind].append(term)
    data = {"terms": {id: term._asdict() for id, term in terms.items()}}
    return render(request, "ontology", data, view=("/ontology", {}), modules=modules)


def api_page(request: Request, openapi: dict[str, Any]) -> Response:
    """Every request, with a form whose values work on this hub."""
    examples: dict[str, str] = {}
    with suppress(SemrolesError):  # the API is described even while its hub cannot be read
        examples = _working_examples(request)
    return render(request, "api", openapi, view=("/api/docs", {}), examples=examples)


def _working_examples(request: Request) -> dict[str, str]:
    """Values to try, by parameter or by path, where the description's own would find nothing."""
    hub = hub_of(request)
    pages = hub.pages
    documents = pages.document_list("", "", limit=1, offset=0)["documents"]
    examples = {"/api/document": documents[0]["id"] if documents else ""}
    try:
        for usual in ("pb:give.01:ARG2", "pagar", "pay"):
            pages.resolve(usual)
    except UnknownIdError:
        starts = [f"{lexicon['prefix']}:" for lexicon in hub.lexicons()] + [f"{RI.reference}:"]
        for start in starts:
            completions = sparql_of(request).complete(start)["completions"]
            if completions:
                examples["id"] = examples["q"] = completions[0]["text"]
                break
    return examples
