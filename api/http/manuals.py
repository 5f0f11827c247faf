"""Reference pages for the API and the ontology, made from their own descriptions."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import jinja2
import pyoxigraph as ox

from ...kg.model import ids

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")), autoescape=True
)


def api(openapi: dict[str, Any]) -> str:
    return _TEMPLATES.get_template("api.html").render(openapi)


def ontology(triples: list[ox.Triple]) -> str:
    terms: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for subject, property, value in triples:
        text = ids.compact(value.value) if isinstance(value, ox.NamedNode) else value.value
        terms[ids.compact(subject.value)][ids.compact(property.value)].append(text)
    return _TEMPLATES.get_template("ontology.html").render(terms=terms)
