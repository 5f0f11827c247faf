"""Precision, recall and F1 of the links from implicit arguments to their antecedents."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import TypeAlias

from .alignment import Alignment, Place
from .answers import LinkScores
from .antecedents import Antecedents, implicit, is_core
from .mentions import KEY, Mentions
from .ratios import counted

Links: TypeAlias = dict[tuple[Place, str], set[Hashable]]
"""For each slot, a predicate with a label, the places where its antecedent is mentioned."""


def links(alignment: Alignment, mentions: Mentions, modifiers: bool) -> tuple[Links, Links]:
    """Those of the key, and those of the response in the key's sentences."""
    found: tuple[Links, Links] = defaultdict(set), defaultdict(set)
    for copy in alignment.copies:
        antecedents = Antecedents(copy, mentions.fitting)
        for instance in copy.document.instances:
            for argument in implicit(instance):
                label = argument.label
                if argument.antecedents and (modifiers or is_core(label)):
                    place = copy.anchor(instance.extent)
                    if KEY in alignment.passage(place[0][0]).holders:
                        found[copy.layer][place, label] |= antecedents.places(argument)
    return found


def scores(key: Links, response: Links) -> LinkScores:
    """A link is right if its antecedent shares a mention with the key's."""
    both = key.keys() & response.keys()
    right = Counter(slot[1] for slot in both if not key[slot].isdisjoint(response[slot]))
    in_key, in_response = (Counter(label for _, label in side) for side in (key, response))
    return {
        **counted(right.total(), len(key), len(response)),
        "slots": counted(len(both), len(key), len(response)),
        "roles": {
            label: counted(right[label], in_key[label], in_response[label])
            for label in sorted(in_key | in_response)
        },
    }
