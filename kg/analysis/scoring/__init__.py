"""`score`: a system's senses, roles, coreference chains and implicit arguments against a key."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import TypeAlias

from ...errors import SemrolesError
from ...model.families import is_core
from ...model.lexicons import BUILT_IN
from ...model.proposals import Proposals
from ...sources.catalogue import ByPath
from ...system.memory import without_collector
from .. import layers
from ..aligning.alignment import Alignment, Place
from ..answers import LinkScores, Scores
from ..antecedents import Antecedents, implicit
from ..layers import HasGraph, Layer, Where
from . import propositions
from .mentions import KEY, RESPONSE, Mentions
from .metrics import coreference, counted_score
from .translation import Translation

_Links: TypeAlias = dict[tuple[Place, str], set[Hashable]]
"""For each slot, a predicate with a label, the places where its antecedent is mentioned."""


@without_collector()
def score(
    key: Where,
    response: Where,
    *,
    heads: bool = False,
    minimal: bool = False,
    singletons: bool = True,
    modifiers: bool = False,
    hub: HasGraph | None = None,
    languages: ByPath = None,
    schemes: ByPath = None,
) -> Scores:
    """Score the senses, roles, coreference chains and implicit arguments that the key has.

    Each side is a file, folder, archive or glob pattern. With `heads`, arguments and mentions match
    if their heads do. With `minimal`, a mention matches if it
    holds the key's minimal span and lies within its whole span. `singletons=False` leaves out
    entities of one mention; `modifiers` adds implicit modifiers to the core arguments.
    A `hub` is needed for files in two schemes, or with senses of its own lexicons, such as pb-pt.
    """
    if heads and minimal:
        raise SemrolesError("give only one of --heads and --minimal")
    lexicons = hub.graph.lexicons if hub else BUILT_IN
    both, problems = layers.read([key, response], languages, schemes, lexicons=lexicons)
    # Proposals may lie beside a corpus. They are never a key, and it is never their response.
    linker = any(isinstance(document, Proposals) for _, document in both[RESPONSE].documents)
    alignment = Alignment([_only(both[KEY], proposals=False), _only(both[RESPONSE], linker)])
    if not any(len(passage.holders) == 2 for passage in alignment.passages):
        raise SemrolesError(f"{key} and {response} have no sentence in common")
    mentions = Mentions(alignment, minimal, heads, singletons)
    answer = Scores(unaligned=alignment.unaligned(), problems=problems)
    if not linker and all(map(_has_predicates, alignment.layers)):
        answer = propositions.scores(alignment, Translation(alignment, hub), heads) | answer
    gold, proposed = _links(alignment, mentions, modifiers)
    if gold and (linker or any(d.instances for _, d in both[RESPONSE].documents)):
        answer["implicit"] = _link_scores(gold, proposed)
    # The entities of a linker's proposals are only its antecedents, and no claim about chains.
    if not linker:
        chains = list(mentions.chains())
        if any(gold_chains for gold_chains, _ in chains):
            corefud = all(document.corefud for _, document in both[KEY].documents)
            answer["coreference"] = coreference(chains, corefud)
    if not answer.keys() & {"roles", "implicit", "coreference"}:
        raise SemrolesError(
            f"{key} has no chains or linked implicit arguments to score {response} against, "
            "and one of them has no senses or roles; for readings, use `agree`"
        )
    return answer


def _has_predicates(layer: Layer) -> bool:
    instances = (instance for _, document in layer.documents for instance in document.instances)
    return any(each.sense or any(a.extent for a in each.arguments) for each in instances)


def _only(layer: Layer, proposals: bool) -> Layer:
    """Return a layer with only its proposals, or with only its other documents."""
    chosen = [
        (file, document)
        for file, document in layer.documents
        if isinstance(document, Proposals) == proposals
    ]
    if not chosen:
        raise SemrolesError(f"{layer.name} holds a linker's proposals, which cannot be a key")
    return Layer(layer.name, chosen)


def _links(alignment: Alignment, mentions: Mentions, modifiers: bool) -> tuple[_Links, _Links]:
    """Return the links of the key, and those of the response in the key's sentences."""
    by_layer: tuple[_Links, _Links] = defaultdict(set), defaultdict(set)
    for copy in alignment.copies:
        antecedents = Antecedents(copy, mentions.fitting)
        for instance in copy.document.instances:
            for argument in implicit(instance):
                if not argument.antecedents or not (modifiers or is_core(argument.label)):
                    continue
                place = copy.anchor(instance.extent)
                if KEY in alignment.passage_of(place).holders:
                    by_layer[copy.layer][place, argument.label] |= antecedents.places(argument)
    return by_layer


def _link_scores(key: _Links, response: _Links) -> LinkScores:
    """Score links. One is right if its antecedent shares a mention with the key's."""
    both = key.keys() & response.keys()
    right = Counter(label for place, label in both if key[place, label] & response[place, label])
    in_key = Counter(label for _, label in key)
    in_response = Counter(label for _, label in response)
    return {
        **counted_score(right.total(), len(key), len(response)),
        "slots": counted_score(len(both), len(key), len(response)),
        "roles": {
            label: counted_score(right[label], in_key[label], in_response[label])
            for label in sorted(in_key | in_response)
        },
    }
