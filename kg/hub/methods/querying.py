"""Running users' SPARQL."""

from typing import TYPE_CHECKING

from .opening import OpenHub

if TYPE_CHECKING:
    from ...sparql.limits import Limits
    from ..query_result import QueryResult
    from ..sparql import Sparql


class QueryMethods(OpenHub):
    def query(
        self,
        sparql: str,
        *,
        timeout: float = 0,
        memory: float = 4000,
        result_size: float = 0,
        hints: bool = True,
    ) -> "QueryResult":
        """Run SPARQL, with the prefixes declared. Limits are seconds and megabytes; 0 is none.

        If it finds nothing, the result's `hints` say why, and mistakes are logged as warnings.
        """
        from dataclasses import replace

        from ...sparql.limits import LOCAL
        from ..sparql import rdflib_result

        limits = replace(LOCAL, timeout=timeout, memory=memory, result_size=result_size)
        return rdflib_result(self.graph, self.endpoint, sparql, limits, hints)

    def explain_query(self, sparql: str) -> str:
        """The SPARQL that `query` runs: a plan with the same solutions, or the query itself."""
        from ..sparql import explain

        return explain(self.graph, self.endpoint, sparql)

    def sparql(self, limits: "Limits", *, as_written: bool = False) -> "Sparql":
        """Workers that run queries within these limits, and give the results as bytes or rows."""
        from ..sparql import Sparql

        return Sparql(lambda: self.graph, self.endpoint, limits, as_written)
