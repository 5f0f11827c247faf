"""Linking a part of a hub twice gives the difference that two whole builds have."""

import os

import pytest

from semroles.kg.building import decisions, graphs, relink
from semroles.kg.building.link import LinkingInputs
from semroles.kg.building.patch import SHARED, Patch
from semroles.kg.linking.dependencies import Entries, Neighbours
from semroles.kg.linking.index import PredicateIndex
from semroles.kg.model.decisions import Decision
from semroles.kg.system import places
from support.made_up_hubs import LEXICONS, World

SEEDS = range(int(os.environ.get("SEMROLES_SEEDS", 2)))
STEPS = 8


def lines(linked, about=None):
    """All that linking writes, but for the nodes whose ids already say what they hold."""
    written = graphs.lines_by_graph([], linked, about)
    return {line for _, line in written if not line.startswith(SHARED)}


def difference(before, after):
    """The triples that go, and those that come."""
    old, new = (Patch(LEXICONS).triples(own) for own in (before - after, after - before))
    return sorted(map(str, old - new)), sorted(map(str, new - old))


class History:
    """The inputs of a made-up hub, as decisions are made and undone and predicates come and go."""

    def __init__(self, world):
        self.world, self.decided, self.absent = world, [], set()

    def inputs(self):
        world = self.world
        present = [one for id, one in world.predicates.items() if id not in self.absent]
        stated = [one for one in world.statements if one.owner not in self.absent]
        statements = stated + list(map(decisions.statement, self.decided))
        index = PredicateIndex(present, LEXICONS)
        return LinkingInputs(index, statements, "3.4", world.tables, [], True, set())

    def step(self, number, linked):
        random = self.world.random
        draw = random.random()
        if draw < 0.15 and self.decided:
            self.decided.remove(random.choice(self.decided))
        elif draw < 0.3:
            kind = random.choice(["pb:", "pb-pt", "vn-fr", "fn-de", "wn:", "nb:"])
            self.absent ^= {self.world.near(random.randrange(3), kind)}
        elif draw < 0.7:
            mapping = random.choice(list(linked.mappings.all()))
            verdict = random.choice(["deny", "deny", "prefer", "confirm"])
            self.decided.append(Decision(number, mapping.a, mapping.b, verdict))
        else:
            verdict = random.choice(["add", "prefer", "deny"])
            self.decided.append(Decision(number, *self.world.pair(), verdict))


@pytest.mark.parametrize("seed", SEEDS)
def test_any_sequence_of_changes_gives_the_graph_of_a_whole_build(seed, tmp_path, monkeypatch):
    history = History(World(seed))
    rows = ["heading", *("\t".join(reading) for reading in history.world.readings)]
    (tmp_path / "readings.tsv").write_text("\n".join(rows))
    monkeypatch.setattr(places, "READINGS", tmp_path)
    old = history.inputs()
    whole = old.link()
    graph, neighbours, shares = lines(whole), Neighbours(), []
    neighbours.note(whole.mappings.all(), Entries(old.index.predicates), LEXICONS)
    for number in range(1, STEPS + 1):
        history.step(number, whole)
        new = history.inputs()
        before, after, reached = relink.relink(old, new, neighbours)
        whole = new.link()
        shares.append(len(after.claims) / len(whole.claims))
        rebuilt = lines(whole)
        found = difference(lines(before, reached), lines(after, reached))
        assert found == difference(graph, rebuilt), (history.decided, history.absent)
        old, graph = new, rebuilt
    assert min(shares) < 0.9, "the whole hub was linked each time, which proves nothing"
