"""The tree of RI-II as a list of roles, and as a guide of yes-or-no questions.

The guide asks the children of a node in turn. Yes goes down to that child. If all say no, the
answer is the node itself; if that only groups roles, the guide goes on with the next node.
"""

from collections import defaultdict
from collections.abc import Iterator

from ..lookup.graph import Graph
from ..lookup.trees import Subtree, ri_tree
from ..model import ids
from ..system import places
from .answers import GuideStep, RoleOption

FIRST = "?"
"""The name of the first step. Every step's name starts so, and no role's does."""


class Guide:
    def __init__(self, graph: Graph) -> None:
        self._texts: dict[str, dict[str, str]] = defaultdict(dict)
        self._roles = set()
        for id, question, language, is_role in graph.run("annotation-questions"):
            self._texts[id][language] = question
            if is_role:
                self._roles.add(id)
        self._source = (places.ONTOLOGY / "ri.ttl").read_text("utf-8")
        tops = self._in_order(ri_tree(graph))
        self.steps: dict[str, GuideStep] = {}
        first = self._ask(tops, otherwise="")
        self.steps[FIRST] = self.steps.pop(first)
        self.roles = [role for top in tops for role in self._list(top, ids.name(top["id"]), 0)]

    def _in_order(self, branches: list[Subtree]) -> list[Subtree]:
        """Sort siblings as the ontology defines them, which puts the commonest first."""
        return sorted(branches, key=lambda branch: self._source.find(f"\n{branch['id']} a "))

    def _ask(self, branches: list[Subtree], otherwise: str) -> str:
        """Add the steps that ask for these siblings, and return the name of the first."""
        following = otherwise
        for branch in reversed(self._in_order(branches)):
            id = branch["id"]
            fallback = ids.name(id) if id in self._roles else following
            yes = self._ask(branch["children"], fallback)
            self.steps[FIRST + ids.name(id)] = GuideStep(
                text=self._texts[id], yes=yes, no=following
            )
            following = FIRST + ids.name(id)
        return following

    def _list(self, branch: Subtree, group: str, depth: int) -> Iterator[RoleOption]:
        if branch["id"] in self._roles:
            label, description = ids.name(branch["id"]), branch["description"]
            yield RoleOption(label=label, description=description, depth=depth, group=group.title())
            depth += 1
        for child in self._in_order(branch["children"]):
            yield from self._list(child, group, depth)
