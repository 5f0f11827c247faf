"""`agree`: how far annotators of the same text say the same."""

import logging
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..errors import SemrolesError
from ..system.memory import without_collector
from . import judgements, layers, measures
from .alignment import Alignment
from .answers import Agreement, Disagreement, Verdict
from .antecedents import implicit
from .coefficients import unanimous
from .judgements import CoreRoles, Item
from .layers import Hints, Layer, Where

if TYPE_CHECKING:
    from ..hub import Hub


@without_collector()
def agree(
    paths: Sequence[Where] | Where,
    *,
    heads: bool = False,
    hub: "Hub | None" = None,
    languages: Hints = None,
    schemes: Hints = None,
) -> Agreement:
    """Compare annotators on readings, senses, roles and antecedents.

    Each path is one annotator's file, folder, archive or glob pattern; a single path holds them
    all. With `heads`, arguments and mentions are the same if their heads are. With a `hub`,
    every empty core role of its lexicons is a slot, and not only those that someone marked.
    """
    found, problems = layers.read(paths, languages, schemes)
    if len(found) == 1:
        found = layers.by_annotator(found[0])
    if len(found) < 2:
        raise SemrolesError("agreement needs two annotators: give a path for each")
    alignment = _align(_named(found))
    names = [layer.name for layer in alignment.layers]
    items = judgements.items(alignment, heads, _core_roles(hub, alignment) if hub else {})
    if not items:
        raise SemrolesError(
            "the shared sentences have no predicates to compare; for coreference, use `score`"
        )
    if "sense" in items and _same_values(items["sense"], items["sense-set"]):
        del items["sense-set"]
    kinds = {name: kind for name, kind in measures.KINDS.items() if name in items}
    return Agreement(
        annotators=names,
        sentences=sum(len(passage.holders) > 1 for passage in alignment.passages),
        measures={name: measures.measure(items[name], kind, names) for name, kind in kinds.items()},
        hard_cases=measures.hard_cases(items.get("role", ())),
        disagreements=[
            _disagreement(name, item, alignment)
            for name, kind in kinds.items()
            if kind.listed
            for item in items[name]
            if not unanimous(measures.values(item), kind.similarity)
        ],
        unaligned=alignment.unaligned(),
        problems=problems,
    )


def _named(found: list[Layer]) -> list[Layer]:
    """By their annotators, if the files tell them apart; else as the user wrote them."""
    stated = [{document.annotator for _, document in layer.documents} for layer in found]
    names = [each.pop() if len(each) == 1 else "" for each in stated]
    if not all(names) or len(set(names)) < len(names):
        names = [layer.name for layer in found]
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise SemrolesError(f"{repeated[0]} is given twice")
    return [Layer(name, layer.documents) for name, layer in zip(names, found, strict=True)]


def _align(found: list[Layer]) -> Alignment:
    alignment = Alignment(found)
    sharing = {n for p in alignment.passages if len(p.holders) > 1 for n in p.holders}
    alone = ", ".join(layer.name for n, layer in enumerate(found) if n not in sharing)
    if not sharing:
        raise SemrolesError(f"no two of these have a sentence in common: {alone}")
    if not alone:
        return alignment
    logging.getLogger("semroles").warning("Left out, sharing no sentence with another: %s", alone)
    return Alignment([found[n] for n in sorted(sharing)])


def _core_roles(hub: "Hub", alignment: Alignment) -> CoreRoles:
    """Only for the parts of speech that were annotated: Iarg-AnCora leaves verbs alone."""
    from ..learn.implicit.lexicon import senses

    instances = [instance for copy in alignment.copies for instance in copy.document.instances]
    kinds = {instance.pos for instance in instances if implicit(instance)}
    known = senses(hub.graph, sorted({i.sense for i in instances if i.sense and i.pos in kinds}))
    if not known:
        raise SemrolesError("the hub has no core roles for the predicates with implicit arguments")
    return {(id, pos): list(sense.roles) for id, sense in known.items() for pos in kinds}


def _same_values(first: Sequence[Item], second: Sequence[Item]) -> bool:
    return list(map(measures.values, first)) == list(map(measures.values, second))


def _disagreement(measure: str, item: Item, alignment: Alignment) -> Disagreement:
    passage, argument = alignment.passage(item.predicate[0][0]), item.argument
    return Disagreement(
        measure=measure,
        sentence=passage.sentence.text,
        predicate=alignment.words(item.predicate),
        argument=argument if isinstance(argument, str) else alignment.words(argument),
        verdicts=[
            Verdict(
                annotator=alignment.layers[layer].name,
                value=judgement.words or measures.shown(judgement.value),
                file=passage.holders[layer][0],
                line=judgement.line,
            )
            for layer, judgement in sorted(item.judgements.items())
        ],
    )
