"""Reference pages for the API and the ontology, made from their own descriptions."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")), autoescape=True
)


def api(openapi: dict[str, Any]) -> str:
    return _TEMPLATES.get_template("api.html").render(openapi)


def ontology(terms: Mapping[str, Mapping[str, list[str]]]) -> str:
    return _TEMPLATES.get_template("ontology.html").render(terms=terms)
