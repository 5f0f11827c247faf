"""Draws random default answers of a hub for a blind check. The sheet shows no status or reason."""

import random
from collections.abc import Iterator

from semroles import Hub
from semroles.kg.lookup.pairs import all_pairs
from semroles.kg.model import ids

from .evidence import EntryProfile, Profiles
from .sheets import cut, spread, varied


def draw(hub: Hub, source: str, target: str, count: int, seed: int) -> list[tuple[str, str]]:
    """Pairs of roles in default answers from one lexicon to another, best or not."""
    pairs = [
        (pair.source, pair.target)
        for pair in all_pairs(hub.graph)
        if pair.basis.in_default
        and ids.is_role(pair.source)
        and (ids.prefix(pair.source), ids.prefix(pair.target)) == (source, target)
    ]
    return random.Random(seed).sample(sorted(pairs), min(count, len(pairs)))


def lines(profiles: Profiles, pairs: list[tuple[str, str]]) -> Iterator[str]:
    for number, (source, target) in enumerate(pairs, 1):
        yield f"## {number}. {source} = {target}"
        for role in source, target:
            yield from _describe(profiles.entries[ids.owner(role)], ids.name(role))


def _describe(entry: EntryProfile, role: str) -> Iterator[str]:
    yield f" {entry.id}: {cut(entry.definition, 260)} | {', '.join(spread(entry.words, 6))}"
    yield f"  THE ROLE {role}: {cut(entry.roles[role], 160)}"
    if entry.core:
        yield f"  core: {', '.join(entry.core)}"
    else:
        others = [f"{name} {cut(text, 40)}" for name, text in entry.roles.items() if name != role]
        yield f"  others: {'; '.join(others)}"
    for text in (*varied(entry.examples, 3), *varied(entry.sentences, 2)):
        yield f"    {cut(text, 160)}"
