"""`agree`: how far annotators of the same text say the same."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence

from ...errors import SemrolesError
from ...lookup.graph import Graph
from ...model.lexicons import BUILT_IN
from ...sources.catalogue import ByPath
from ...system.memory import without_collector
from .. import core_roles, layers
from ..aligning.alignment import Alignment
from ..answers import Agreement, AnnotatorValue, Disagreement
from ..antecedents import implicit
from ..layers import HasGraph, Layer, Where
from . import judgements, measures
from .coefficients import unanimous
from .judgements import CoreRoles, JudgedItem


@without_collector()
def agree(
    paths: Sequence[Where] | Where,
    *,
    heads: bool = False,
    hub: HasGraph | None = None,
    slots: bool = True,
    languages: ByPath = None,
    schemes: ByPath = None,
) -> Agreement:
    """Compare annotators on readings, senses, roles and antecedents.

    Each path is one annotator's file, folder, archive or glob pattern; a single path holds them
    all. With `heads`, arguments and mentions are the same if their heads are. With a `hub`,
    senses are sought in its lexicons, and every empty core role of those is a slot, not only the
    ones that someone marked; `slots=False` turns the latter off.
    """
    lexicons = hub.graph.lexicons if hub else BUILT_IN
    annotations, problems = layers.read(paths, languages, schemes, lexicons=lexicons)
    if len(annotations) == 1:
        annotations = layers.by_annotator(annotations[0])
    if len(annotations) < 2:
        raise SemrolesError("agreement needs two annotators: give a path for each")
    alignment = _align(_named(annotations))
    names = [layer.name for layer in alignment.layers]
    roles = _core_roles(hub.graph, alignment) if hub and slots else {}
    items = judgements.items(alignment, heads, roles)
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
        disagreements=list(_disagreements(items, alignment)),
        unaligned=alignment.unaligned(),
        problems=problems,
    )


def _named(annotations: list[Layer]) -> list[Layer]:
    """Name the layers by their annotators, if the files tell them apart; else by their paths."""
    names = [_only_annotator(layer) for layer in annotations]
    if not all(names) or len(set(names)) < len(names):
        names = [layer.name for layer in annotations]
    repeated = [name for name, count in Counter(names).items() if count > 1]
    if repeated:
        raise SemrolesError(f"{repeated[0]} is given twice")
    return [Layer(name, layer.documents) for name, layer in zip(names, annotations, strict=True)]


def _only_annotator(layer: Layer) -> str:
    """Return the annotator that all of a layer's documents name; "" if they do not name one."""
    annotators = {document.annotator for _, document in layer.documents}
    return annotators.pop() if len(annotators) == 1 else ""


def _align(annotations: list[Layer]) -> Alignment:
    """Align the layers, leaving out any that shares no sentence with another."""
    alignment = Alignment(annotations)
    sharing: set[int] = set()
    for passage in alignment.passages:
        if len(passage.holders) > 1:
            sharing.update(passage.holders)
    alone = ", ".join(layer.name for n, layer in enumerate(annotations) if n not in sharing)
    if not sharing:
        raise SemrolesError(f"no two of these have a sentence in common: {alone}")
    if not alone:
        return alignment
    logging.getLogger("semroles").warning("Left out, sharing no sentence with another: %s", alone)
    return Alignment([annotations[n] for n in sorted(sharing)])


def _core_roles(graph: Graph, alignment: Alignment) -> CoreRoles:
    """Return the core roles of the senses, for the parts of speech that have implicit arguments.

    Iarg-AnCora leaves verbs alone, so their empty roles are no judgements.
    """
    instances = [instance for copy in alignment.copies for instance in copy.document.instances]
    kinds = {instance.pos for instance in instances if implicit(instance)}
    wanted = {instance.sense for instance in instances if instance.sense and instance.pos in kinds}
    known = core_roles.senses(graph, sorted(wanted))
    if not known:
        raise SemrolesError("the hub has no core roles for the predicates with implicit arguments")
    return {(id, pos): list(sense.roles) for id, sense in known.items() for pos in kinds}


def _disagreements(
    items: dict[str, list[JudgedItem]], alignment: Alignment
) -> Iterator[Disagreement]:
    for name, kind in measures.KINDS.items():
        if not kind.listed:
            continue
        for item in items.get(name, ()):
            if not unanimous(measures.values(item), kind.similarity):
                yield _disagreement(name, item, alignment)


def _same_values(first: Sequence[JudgedItem], second: Sequence[JudgedItem]) -> bool:
    return list(map(measures.values, first)) == list(map(measures.values, second))


def _disagreement(measure: str, item: JudgedItem, alignment: Alignment) -> Disagreement:
    passage, argument = alignment.passage_of(item.predicate), item.argument
    return Disagreement(
        measure=measure,
        sentence=passage.sentence.text,
        predicate=alignment.words(item.predicate),
        argument=argument if isinstance(argument, str) else alignment.words(argument),
        verdicts=[
            AnnotatorValue(
                annotator=alignment.layers[layer].name,
                value=judgement.words or measures.shown(judgement.value),
                file=passage.holders[layer].file,
                line=judgement.line,
            )
            for layer, judgement in sorted(item.judgements.items())
        ],
    )
