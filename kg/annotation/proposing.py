"""A linker's antecedents for a project's slots. They are worked out once, when it is made."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from ..analysis import core_roles
from ..errors import SemrolesError
from ..learn import one_thread
from ..learn.implicit.linker import Linker
from ..learn.implicit.ranking.stages import SHORTLIST
from ..lookup.graph import Graph
from ..model.corpus import Document
from ..model.spans import outer
from .answers import ScoredEntity
from .database import Item
from .decisions import entity_at, places


@one_thread()
def add_proposals(
    graph: Graph, model: Path, documents: Sequence[Document], items: Sequence[Item]
) -> None:
    """Fill each item's `proposals`. The model never abstains here, since a person decides."""
    kinds = sorted({item.start.pos for item in items})
    linker = Linker.load(model).adjusted(kinds, threshold=0)
    named = {instance.sense for document in documents for instance in document.instances} - {""}
    if not named:
        raise SemrolesError("--model needs a corpus whose predicates have their senses already")
    senses = core_roles.senses(graph, sorted(named))
    for number, of_document in groupby(items, lambda item: item.document):
        document = documents[number]
        by_word = {}
        for item in of_document:
            extent = item.start.extent
            by_word[extent.sentence, extent.head or extent.spans[0], item.start.sense] = item
        proposed = linker.proposals(document, linker.setting.table(document, senses), SHORTLIST)
        mentions = {entity.name: entity.mentions[0].extent for entity in proposed.entities}
        known = places(document.entities)
        for instance in proposed.instances:
            owner = by_word.get(
                (instance.extent.sentence, instance.extent.spans[0], instance.sense)
            )
            if not owner:
                continue
            for argument in instance.arguments:
                extent = mentions[argument.antecedents[0]]
                entity = entity_at(known, extent.sentence, outer(extent.spans))
                listed = owner.proposals.setdefault(argument.label, [])
                if all(earlier["entity"] != entity for earlier in listed):
                    score = float(str(argument.details["modelScore"]))
                    listed.append(ScoredEntity(entity=entity, score=score))
