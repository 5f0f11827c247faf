"""`annotate new`: from a corpus and a plan to a project's folder."""

import json
import math
import re
import secrets
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from fnmatch import fnmatchcase
from itertools import groupby
from pathlib import Path

from ..errors import SemrolesError
from ..lookup.graph import Graph
from ..model import ids, packing
from ..model.corpus import CURATOR, Document
from ..model.families import RI, WORDNET
from ..model.languages import LANGUAGE, primary_language
from ..model.lexicons import BUILT_IN, Lexicon
from ..sources import bundled, catalogue, download
from ..sources.catalogue import Source
from ..system.memory import without_collector
from ..system.writing import new_folder
from . import database, targets, texts
from .answers import ProjectPlan, ProjectSettings
from .database import Item
from .inventory import SenseInventory, plain

_NAME = re.compile(r"\w[\w.-]{0,39}")


@without_collector()
def create(graph: Graph, hub: str, folder: Path, where: str, plan: ProjectPlan) -> None:
    """Make the project. The folder appears only when it is whole."""
    _check(plan)
    with new_folder(folder) as partial:
        sources = _sources(graph, where, plan)
        documents = _documents(graph, sources, plan)
        lexicon = _lexicon(graph, documents, plan)
        scheme = _scheme(lexicon)
        _prepare(documents, plan.language or lexicon.language)
        inventory = SenseInventory(graph, lexicon.prefix, scheme)
        items = targets.items(documents, inventory, scheme, plan)
        if plan.model:
            from .proposing import add_proposals

            add_proposals(graph, Path(plan.model), documents, items)
        settings = ProjectSettings(
            task=plan.task,
            scheme=scheme,
            lexicon=lexicon.prefix,
            annotators=list(plan.annotators),
            adjudicator=plan.adjudicator,
            credits=_credits(folder, sources[0], documents[0], plan),
            hub=hub,
        )
        _write(partial / database.FILE, settings, documents, items, plan.overlap)


def _check(plan: ProjectPlan) -> None:
    names = [*plan.annotators, plan.adjudicator]
    for name in names:
        if not _NAME.fullmatch(name) or name in (CURATOR, "INITIAL_CAS"):
            raise SemrolesError(
                f"{name!r} cannot be a person's name here: use up to 40 letters, digits, . and -"
            )
    if len({name.casefold() for name in names}) < len(names) or not plan.annotators:
        raise SemrolesError("the annotators and the adjudicator each need a name of their own")
    if not 0 <= plan.overlap <= 100:
        raise SemrolesError("the overlap is a percentage, from 0 to 100")
    if plan.model and plan.task != "implicit":
        raise SemrolesError("--model proposes antecedents, so it is for --task implicit")
    if plan.language and not LANGUAGE.fullmatch(plan.language):
        raise SemrolesError(f"{plan.language!r} is not a language tag, such as es or de")


def _sources(graph: Graph, where: str, plan: ProjectPlan) -> list[Source]:
    """Return what a path or a name stands for. With the sample, its corpora have names too."""
    own = [source for source in bundled.sample() if graph.sample and source.name == where]
    selected = own or catalogue.select([where], {"": plan.language})
    return [each if each.path else download.fetched(each, plan.mirror) for each in selected]


def _documents(graph: Graph, sources: Sequence[Source], plan: ProjectPlan) -> list[Document]:
    every = [each for source in sources for each in texts.read(source, graph.lexicons, plan.scheme)]
    chosen = [each for each in every if fnmatchcase(each.name, plan.documents)]
    if not chosen:
        raise SemrolesError(f"no document matches {plan.documents}; one is {every[0].name}")
    ((name, count),) = Counter(each.name for each in chosen).most_common(1)
    if count > 1:
        raise SemrolesError(
            f"{count} documents are called {name}; a project starts from one layer of each text"
        )
    return chosen


def _lexicon(graph: Graph, documents: Sequence[Document], plan: ProjectPlan) -> Lexicon:
    """Return the lexicon that has the project's senses. Those of RI-II are a wordnet's."""
    lexicons = graph.lexicons
    held = [prefix for prefix in lexicons if prefix in graph.frameworks]
    used = Counter(ids.prefix(i.sense) for each in documents for i in each.instances if i.sense)
    prefix = plan.scheme or max(used, key=used.__getitem__, default="")
    if not prefix:
        raise SemrolesError(f"the text names no senses; choose a --scheme: {', '.join(held)}")
    if lexicons.family(prefix) is RI:
        language = plan.language or documents[0].language
        wordnets = [lexicons[each] for each in lexicons.members(WORDNET) if each in held]
        for wordnet in wordnets:
            if language == "und" or wordnet.language in ("", primary_language(language)):
                return wordnet
        raise SemrolesError("RI-II takes its senses from a wordnet; build the hub with one")
    if prefix not in held:
        raise SemrolesError(f"the hub has no lexicon {prefix}; it has {', '.join(held)}")
    return lexicons[prefix]


def _scheme(lexicon: Lexicon) -> str:
    if lexicon.family is WORDNET:
        return RI.reference
    return lexicon.prefix if lexicon.prefix in BUILT_IN else lexicon.family.reference


def _prepare(documents: Sequence[Document], language: str) -> None:
    for document in documents:
        if document.language == "und":
            if not language:
                raise SemrolesError(f"{document.name} does not state its language; give --language")
            document.language = language
        if texts.is_plain(document):
            texts.tokenise(document)


def _credits(folder: Path, source: Source, first: Document, plan: ProjectPlan) -> dict[str, str]:
    """Return what the plan says. The source's licence and citation hold unless it gives others."""
    credits = {
        "title": plan.title or folder.resolve().name,
        "version": plan.version,
        "licence": plan.licence or first.credits.get("licence", source.licence),
        "citation": plan.citation or first.credits.get("citation", source.citation),
    }
    return {key: value for key, value in credits.items() if value}


def _shares(
    items: Sequence[Item], annotators: Sequence[str], overlap: float
) -> Iterator[tuple[str, int]]:
    """Yield who annotates which item. A sentence's items stay together.

    The sentences that are annotated twice are spread evenly, and each goes to whoever has least.
    """
    load = Counter[str]()
    sentences = groupby(items, lambda item: (item.document, item.start.extent.sentence))
    for number, (_, together) in enumerate(sentences):
        is_twice = math.ceil((number + 1) * overlap / 100) > math.ceil(number * overlap / 100)
        turn = number % len(annotators)
        rotated = [*annotators[turn:], *annotators[:turn]]
        chosen = sorted(rotated, key=load.__getitem__)[: 2 if is_twice else 1]
        for item in together:
            load.update(chosen)
            yield from ((name, item.id) for name in chosen)


def _write(
    path: Path,
    settings: ProjectSettings,
    documents: list[Document],
    items: list[Item],
    overlap: float,
) -> None:
    by_lemma = sorted(items, key=lambda item: (ids.fold(item.start.lemma), plain(item.start.lemma)))
    ranks = {item.id: rank for rank, item in enumerate(by_lemma, 1)}
    path.touch(0o600)  # it holds the secret links
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(database.SCHEMA)

        def insert(table: str, *values: object) -> None:
            connection.execute(f"INSERT INTO {table} VALUES (?{', ?' * (len(values) - 1)})", values)

        insert("settings", settings.model_dump_json())
        for name in (*settings.annotators, settings.adjudicator):
            insert("people", name, secrets.token_urlsafe(18))
        for id, document in enumerate(documents):
            insert(
                "documents",
                id,
                document.name,
                document.language,
                len(document.sentences),
                document.automatic,
                json.dumps(packing.pack_details(document.details)),
                json.dumps([packing.pack_entity(entity) for entity in document.entities]),
                json.dumps([packing.pack_instance(instance) for instance in document.instances]),
            )
            for number, sentence in enumerate(document.sentences):
                insert("sentences", id, number, json.dumps(packing.pack_sentence(sentence)))
        for item in items:
            start, proposals = packing.pack_instance(item.start), json.dumps(item.proposals)
            place = (item.id, item.document, item.place, ranks[item.id])
            insert("items", *place, json.dumps(start), proposals)
        for name, id in _shares(items, settings.annotators, overlap):
            insert("work", name, id, ranks[id], None, False)
        connection.commit()
        connection.execute("PRAGMA journal_mode = WAL")
