"""The rules that a user chose, with the engine that runs them.

pySHACL and owlready2 are slow to import, so their modules are imported only when they are needed.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import pyoxigraph as ox

from . import engine as fast_engine
from .answers import RuleInfo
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
        return bool(self.shapes.own) or self.reason or self.engine != "fast"

    def infos(self) -> list[RuleInfo]:
        """Describe every rule that `run` can report on."""
        infos = [rule.info for rule in self.rules]
        if self.reason:
            from . import reasoning

            infos.append(reasoning.RULE)
        return infos

    def run(self, store: ox.Store) -> list[Result]:
        results = []
        if self.reason:
            from . import reasoning

            results += reasoning.run(store)
        for_pyshacl = self.rules
        if self.engine == "fast":
            fast_results, for_pyshacl = fast_engine.run(store, self.shapes, self.rules)
            results += fast_results
        if for_pyshacl:
            from . import pyshacl_engine

            results += pyshacl_engine.run(store, self.shapes, for_pyshacl)
        return results
