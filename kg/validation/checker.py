"""The rules that a user chose, with the engine that runs them.

pySHACL and owlready2 are slow to import, so their modules are imported only when they are needed.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import pyoxigraph as ox

from . import engine as fast_engine
from .answers import RuleInfo
from .rdf import RdfFile
from .shapes import Result, Rule, Shapes

ENGINES = ("fast", "pyshacl")


@dataclass(frozen=True)
class Checker:
    shapes: Shapes
    rules: Sequence[Rule]
    engine: str = "fast"
    reason: bool = False
    """Whether OWL consistency is checked as well."""

    @property
    def needs_whole_graph(self) -> bool:
        """False if documents can be checked a batch at a time, as the bundled rules allow."""
        return bool(self.shapes.team_triples) or self.reason or self.engine != "fast"

    def infos(self) -> list[RuleInfo]:
        """Describe every rule that `run` can report on."""
        infos = [rule.info for rule in self.rules]
        if self.reason:
            from . import reasoning

            infos.append(reasoning.RULE)
        return infos

    def run(self, store: ox.Store, rdf: Sequence[RdfFile] = ()) -> list[Result]:
        """Run the rules on a store. `rdf` are the RDF files that it holds."""
        results = []
        if self.reason:
            from . import reasoning

            results += reasoning.run(store)
        rules = self.rules
        if self.engine == "fast":
            bundled = [rule for rule in rules if rule.bundled]
            fast_results, untranslated = fast_engine.run(store, self.shapes, bundled)
            results += fast_results
            rules = untranslated + [rule for rule in rules if not rule.bundled]
        if rules:
            results += self._run_as_written(store, rules, rdf)
        return results

    def _run_as_written(
        self, store: ox.Store, rules: Sequence[Rule], rdf: Sequence[RdfFile]
    ) -> list[Result]:
        """Run each rule with an engine that sees its literals as the files have them."""
        from . import literals, pyshacl_engine

        results: list[Result] = []
        for_pyshacl = rules
        with literals.ill_formed_allowed():
            rewritten = literals.Rewritten(rdf)
            if self.engine == "fast":
                results, for_pyshacl = fast_engine.run(
                    store, self.shapes, rules, rewritten.properties
                )
            if for_pyshacl:
                results += pyshacl_engine.run(store, self.shapes, for_pyshacl, rewritten)
        return results
