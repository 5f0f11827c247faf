"""Train, evaluate and apply."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from ...analysis import core_roles
from ...errors import SemrolesError
from ...lookup.graph import Graph
from ...model.corpus import Document, Instance
from ...readers.proposals import lines
from ...system.memory import without_collector
from .. import one_thread
from . import evaluation, gold
from .answers import Application, Evaluation, Training
from .corpora import LinkerCorpus
from .evaluation import LinkedDocument
from .linker import FORMAT, Linker, Setting, digest
from .ranking.stages import SHORTLIST

log = logging.getLogger("semroles")


@one_thread()
def train(
    graph: Graph, corpus: LinkerCorpus, output: Path, *, seed: int = 0, chains: bool = True
) -> Training:
    """Learn from a corpus's linked implicit arguments, and write the model."""
    FORMAT.check_output(output)
    setting, languages, examples = _examples(graph, corpus, chains)
    model = evaluation.fit(examples, seed)
    Linker(setting, model, languages, {example.text for example in examples}).save(output)
    return Training(
        documents=len(examples),
        slots=sum(len(example.slots) for example in examples),
        links=sum(len(example.links) for example in examples),
        parts_of_speech=list(setting.parts_of_speech),
        threshold=round(model.threshold, 3),
    )


@one_thread()
def evaluate(
    graph: Graph, corpus: LinkerCorpus, *, folds: int = 5, seed: int = 0, chains: bool = True
) -> Evaluation:
    """Train and test by folds of documents."""
    _, _, examples = _examples(graph, corpus, chains)
    return evaluation.cross_validate(examples, folds, seed)


@one_thread()
@without_collector()
def apply(
    graph: Graph,
    model: Path,
    corpus: LinkerCorpus,
    output: TextIO,
    *,
    top: int = 3,
    threshold: float | None = None,
    parts_of_speech: Sequence[str] = (),
) -> Application:
    """Write the `top` candidates of each slot whose best one reaches the threshold."""
    if not 0 < top <= SHORTLIST:
        raise SemrolesError(f"a slot can have from 1 to {SHORTLIST} proposals")
    if threshold is not None and not 0 <= threshold <= 1:
        raise SemrolesError(f"the threshold is {threshold}; it must be from 0 to 1")
    linker = Linker.load(model).adjusted(parts_of_speech, threshold)
    documents = corpus.read(graph)
    senses = _senses(graph, documents)
    kinds = linker.setting.parts_of_speech
    present = {i.pos for document in documents for i in document.instances if i.sense in senses}
    if present.isdisjoint(kinds):
        raise SemrolesError(
            f"the model looks at {_listed(kinds)} predicates, and this corpus has only "
            f"{_listed(sorted(present))} ones; name those with --pos"
        )
    absent = sorted(set(parts_of_speech) - present)
    if absent:
        log.warning("this corpus has no %s predicates with core roles", _listed(absent))
    _warn(linker, documents)
    done = Application(documents=len(documents), slots=0, linked=0, proposals=0)
    for document in documents:
        table = linker.setting.table(document, senses)
        proposed = linker.proposals(document, table, top)
        output.writelines(lines(proposed))
        ranks = [a.details["rank"] for instance in proposed.instances for a in instance.arguments]
        done["slots"] += len(table.slots)
        done["linked"] += ranks.count(1)
        done["proposals"] += len(ranks)
    return done


def _warn(linker: Linker, documents: Sequence[Document]) -> None:
    """Point out where the documents are unlike the training documents, or are among them."""
    new = sorted({document.language for document in documents} - set(linker.languages))
    if new:
        log.warning("the model has not met %s, so its scores may be far off", ", ".join(new))
    entities = (entity for document in documents for entity in document.entities)
    if linker.setting.chains and not any(len(entity.mentions) > 1 for entity in entities):
        log.warning("this corpus has no coreference: a model trained with --no-chains suits it")
    known = sum(digest(document) in linker.texts for document in documents)
    if known:
        log.warning(
            "the model was trained on %d of these documents, and remembers many of their links",
            known,
        )


def _listed(parts_of_speech: Sequence[str]) -> str:
    return " and ".join(name or "untagged" for name in parts_of_speech)


def _senses(graph: Graph, documents: Sequence[Document]) -> dict[str, core_roles.SenseRoles]:
    named = {instance.sense for document in documents for instance in document.instances} - {""}
    if not named:
        raise SemrolesError("no predicate of this corpus names a sense, so none has slots")
    senses = core_roles.senses(graph, sorted(named))
    if not senses:
        lexicons = sorted({graph.lexicons.title(id) for id in named})
        raise SemrolesError(
            f"the hub has no roles for this corpus's senses, such as {min(named)}; "
            f"build it with {' and '.join(lexicons)}"
        )
    lacking = sorted(named - senses.keys())
    if lacking:
        message = "%d of %d senses have no core role in the hub, and so no slots: %s"
        log.info(message, len(lacking), len(named), ", ".join(lacking[:3]))
    return senses


@without_collector()
def _examples(
    graph: Graph, corpus: LinkerCorpus, chains: bool
) -> tuple[Setting, set[str], list[LinkedDocument]]:
    """Read a corpus to learn from. Return the setting that it calls for, and its languages too."""
    documents = corpus.read(graph)
    all_links = [gold.links(document) for document in documents]
    linked = list(map(_linked_predicates, documents, all_links))
    # Iarg-AnCora covers nouns only: a verb's empty slot is not evidence of anything.
    setting = Setting(sorted({i.pos for instances in linked for i in instances}), chains)
    if not setting.parts_of_speech:
        raise SemrolesError("this corpus links no implicit core argument to an antecedent")
    bare = sum(not links for links in all_links)
    if bare:
        message = "%d of %d documents have no link; their slots count as having no antecedent"
        log.info(message, bare, len(documents))
    senses, examples = _senses(graph, documents), []
    for document, links, instances in zip(documents, all_links, linked, strict=True):
        table = setting.table(document, senses)
        examples.append(
            LinkedDocument(
                text=digest(document),
                slots=table.slots,
                rows=table.rows,
                explicit=table.explicit,
                links=links,
                lemmas=[instance.lemma.lower() for instance in instances],
                answers=gold.answers(table, links),
            )
        )
    return setting, {document.language for document in documents}, examples


def _linked_predicates(document: Document, links: gold.GoldLinks) -> list[Instance]:
    """Return the predicate of each link."""
    instances = {(instance.extent, instance.sense): instance for instance in document.instances}
    return [instances[link.predicate, link.sense] for link in links]
