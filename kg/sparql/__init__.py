"""Users' SPARQL queries: prepared, guarded, and run in processes that can be killed."""

import io
from dataclasses import replace
from typing import TYPE_CHECKING

from .limits import LOCAL
from .pool import Pool

if TYPE_CHECKING:
    from rdflib.query import Result

    from ..hub import Hub

_POOL = Pool(LOCAL)


def query(
    hub: "Hub",
    sparql: str,
    *,
    timeout: float = LOCAL.timeout,
    memory: float = LOCAL.memory,
    result_size: float = LOCAL.result_size,
) -> "Result":
    """Run a query. Limits are in seconds and megabytes, and 0 means none."""
    from rdflib import Graph
    from rdflib.query import Result

    from .formats import GRAPH_FORMS
    from .text import form

    limits = replace(LOCAL, timeout=timeout, memory=memory, result_size=result_size)
    kind = form(sparql)
    if kind not in GRAPH_FORMS:
        return Result.parse(io.BytesIO(_POOL.run(hub, sparql, "json", limits)), format="json")
    result = Result(kind)
    result.graph = Graph().parse(data=_POOL.run(hub, sparql, "ntriples", limits), format="nt")
    return result
