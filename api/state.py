"""What the routes of the HTTP API and of the pages share: the hub, and its workers for queries."""

from fastapi import Request

from ..kg.hub import Hub
from ..kg.hub.sparql import Sparql
from ..kg.sparql.limits import Limits


def hub_of(request: Request) -> Hub:
    hub: Hub = request.app.state.hub
    return hub


def sparql_of(request: Request) -> Sparql:
    sparql: Sparql = request.app.state.sparql
    return sparql


def limits_of(request: Request) -> Limits:
    return sparql_of(request).limits
