"""An open project with its hub: showing an item, taking an answer, and measuring agreement."""

import tempfile
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from ..analysis import agree
from ..analysis.answers import Agreement
from ..errors import SemrolesError
from ..lookup.graph import Graph
from ..model.corpus import LICENSING, Document, Entity, Sentence
from ..model.families import FRAMENET
from ..model.records import Span
from ..model.spans import outer
from . import decisions, publishing, showing
from .answers import Answer, Filling, GuideStep, Objection, Opinion, Order, SentenceView, View
from .database import Database, Item
from .inventory import SenseInventory
from .rules import Rules
from .team import Team
from .words import words

_CONTEXT = {"roles": 2, "implicit": 25}
"""The sentences that are shown on each side of an item's own, unless the whole text is wanted."""


class Project:
    """A project's database together with its hub. It can be shared between threads."""

    def __init__(self, database: Database, graph: Graph) -> None:
        self._database, self.graph = database, graph
        self.settings = settings = database.settings
        if settings.lexicon not in graph.frameworks:
            raise SemrolesError(
                f"the project takes its senses from {settings.lexicon}, which this hub lacks"
            )
        self.team = Team(database)
        self._inventory = SenseInventory(graph, settings.lexicon, settings.scheme)
        self._sentences = lru_cache(32)(database.sentences)
        self._entities = lru_cache(64)(self._read_entities)

    @property
    def guide(self) -> dict[str, GuideStep]:
        """The steps of the guide to RI-II's roles, by name; none in another scheme."""
        return self._inventory.guide.steps if self._inventory.guide else {}

    @property
    def null_types(self) -> list[str]:
        is_framenet = self.graph.lexicons.family(self.settings.lexicon) is FRAMENET
        return list(LICENSING) if is_framenet else []

    @cached_property
    def _rules(self) -> Rules:
        return Rules(self.graph, self.settings.scheme)

    def _read_entities(self, document: int) -> dict[str, Entity]:
        return {entity.name: entity for entity in self._database.entities(document)}

    def view(self, person: str, id: int, whole_text: bool = False) -> View:
        """Return an item with this person's own answer. Only the adjudicator sees the others'."""
        item, answer, revision, opinions = self._open(person, id)
        name, language, length = self._about(item)
        here = item.start.extent.sentence
        reach = length if whole_text else _CONTEXT[self.settings.task]
        sentences = dict(self._sentences(item.document, here - reach, here + reach))
        answers = [answer, *(opinion["answer"] for opinion in opinions)]
        view = View(
            item=id,
            revision=revision,
            document=name,
            language=language,
            sentence=here,
            sentences=[],
            sentences_in_all=length,
            answer=answer,
            senses=[],
            roles=self._inventory.roles(answer.sense),
            slots=[],
            entities=[],
            opinions=opinions,
            progress=self.team.progress(person),
        )
        lemma = answer.lemma or sentences[here].text[slice(*outer(answer.target))]
        senses = self._inventory.senses(lemma, item.start.pos, language)
        chosen = [id for each in answers for id in (each.sense, *each.fitting) if id]
        view["senses"] = [self._inventory.option(id) for id in dict.fromkeys(senses + chosen)]
        if self.settings.task == "implicit":
            sentences = self._add_slots(view, item, answers, sentences)
        marked = [*answer.target, *(span for each in answer.arguments for span in each.spans)]
        for index, sentence in sentences.items():
            spans = words(sentence, marked if index == here else ())
            view["sentences"].append(SentenceView(index=index, text=sentence.text, words=spans))
        return view

    def _add_slots(
        self, view: View, item: Item, answers: Sequence[Answer], sentences: dict[int, Sentence]
    ) -> dict[int, Sentence]:
        """Add the slots, and the entities that can fill them, to a view.

        Return the sentences to show: the given ones, and one for each entity that the answers or
        the proposals name.
        """
        view["slots"] = showing.slots(item, view["answer"], self._inventory, self.settings.scheme)
        named: list[str] = []
        for answer in answers:
            for argument in answer.arguments:
                named += argument.antecedents
        for slot in view["slots"]:
            named += [proposal["entity"] for proposal in slot["proposals"]]
        entities = self._with_new(item, named)
        needed = [entities[name] for name in named if name in entities]
        sentences = self._reaching(item, sentences, needed)
        view["entities"] = showing.entity_views(item, entities.values(), sentences)
        nearest_first = [entity["name"] for entity in view["entities"]]
        for slot in view["slots"]:
            proposed = [proposal["entity"] for proposal in slot["proposals"]]
            slot["offered"] = list(dict.fromkeys(proposed + nearest_first))
        return sentences

    def look_ahead(self, person: str, id: int, order: Order) -> None:
        """Look up what the lexicon says of the next item, while the person works on this one."""
        following = self.team.following(person, id, order)
        if following:
            (item,) = self._database.items("id", following)
            _, language, _ = self._about(item)
            start = item.start
            for sense in self._inventory.senses(start.lemma, start.pos, language):
                self._inventory.option(sense)
            if start.sense and self.settings.task == "implicit":
                self._inventory.core(start.sense)

    def _open(self, person: str, id: int) -> tuple[Item, Answer, int, list[Opinion]]:
        work = self.team.work(person, id)
        (item,) = self._database.items("id", id)
        revision, answer = work.pop(person)
        opinions = []
        if person == self.settings.adjudicator:
            for name, (_, theirs) in work.items():
                if theirs and theirs.done:
                    opinions.append(Opinion(annotator=name, answer=theirs))
        if not answer and opinions:
            answer = decisions.common([opinion["answer"] for opinion in opinions])
            answer = answer.model_copy(update={"unsure": False})
        return item, answer or decisions.starting_answer(item.start), revision, opinions

    def _about(self, item: Item) -> tuple[str, str, int]:
        """Return the name, the language and the number of sentences of an item's document."""
        statement = "SELECT name, language, length FROM documents WHERE id = ?"
        ((name, language, length),) = self._database.rows(statement, item.document)
        return name, language, length

    def _with_new(self, item: Item, names: Sequence[str]) -> dict[str, Entity]:
        """Return the document's entities, and the new ones that these names stand for."""
        new = filter(None, map(decisions.new_entity, names))
        return {entity.name: entity for entity in new} | self._entities(item.document)

    def _reaching(
        self, item: Item, sentences: dict[int, Sentence], entities: Sequence[Entity]
    ) -> dict[int, Sentence]:
        """Add a sentence for each of these entities that is not mentioned in them."""
        for entity in entities:
            places = [mention.extent.sentence for mention in entity.mentions]
            if places and not any(place in sentences for place in places):
                sentences |= self._database.sentences(item.document, places[0], places[0])
        return dict(sorted(sentences.items()))

    def save(self, person: str, id: int, revision: int, answer: Answer) -> None:
        """Record an answer. Raises `StaleError` if the item has changed since that revision."""
        item, before, _, _ = self._open(person, id)
        start = decisions.starting_answer(item.start)
        for sense in {answer.sense, *answer.fitting} - {"", start.sense, *start.fitting}:
            if not self._inventory.has(sense):
                raise SemrolesError(f"{sense!r} is not a sense of this project's lexicon")
        if answer.no_sense and (answer.sense or answer.fitting):
            raise SemrolesError("a predicate cannot have both a sense and none")
        if answer.target != before.target:
            self._check_spans(item, item.start.extent.sentence, answer.target)
            if answer.lemma == before.lemma:
                answer = answer.model_copy(update={"lemma": self._lemma(item, answer)})
        arguments = tuple(
            each if each in start.arguments else self._checked(item, each)
            for each in answer.arguments
        )
        self.team.record(person, id, revision, answer.model_copy(update={"arguments": arguments}))

    def _lemma(self, item: Item, answer: Answer) -> str:
        """Return the lemma of a predicate whose particles have changed."""
        extent = item.start.extent
        if answer.target == extent.spans:
            return item.start.lemma
        here = extent.sentence
        sentence = self._database.sentences(item.document, here, here)[here]
        own = extent.head or extent.spans[0]
        lemmas = (token.lemma for token in sentence.tokens if (token.start, token.end) == own)
        lemma = next(lemmas, "") or item.start.lemma
        particles = [sentence.text[slice(*span)] for span in answer.target if span != own]
        _, language, _ = self._about(item)
        return self._inventory.joined(lemma, particles, language) or lemma

    def _check_spans(self, item: Item, sentence: int, spans: Sequence[Span]) -> None:
        sentences = self._database.sentences(item.document, sentence, sentence)
        length = len(sentences[sentence].text) if sentences else -1
        if not all(0 <= start <= end <= length for start, end in spans):
            raise SemrolesError("a span lies outside its sentence")

    def _checked(self, item: Item, filling: Filling) -> Filling:
        """Return a new argument, with each antecedent under the name that everyone has for it."""
        spans = [*filling.spans, *filter(None, [filling.head])]
        self._check_spans(item, item.start.extent.sentence, spans)
        if filling.null_type and filling.null_type not in self.null_types:
            raise SemrolesError(f"{filling.null_type!r} is no kind of null instantiation here")
        entities, names = self._entities(item.document), set()
        dangling = {name for argument in item.start.arguments for name in argument.antecedents}
        for name in filling.antecedents:
            new = decisions.new_entity(name)
            if new and name not in entities:
                extent = new.mentions[0].extent
                self._check_spans(item, extent.sentence, extent.spans)
                known = decisions.places(entities.values())
                name = decisions.entity_at(known, extent.sentence, *extent.spans)
            elif name not in entities and name not in dangling:
                raise SemrolesError(f"the document has no entity {name!r}")
            names.add(name)
        in_order = {"antecedents": tuple(sorted(names)), "spans": tuple(sorted(filling.spans))}
        return filling.model_copy(update=in_order)

    def findings(self, person: str, id: int) -> list[Objection]:
        """Return the rules that this person's answer breaks."""
        item, answer, _, _ = self._open(person, id)
        if not answer.is_predicate or not (answer.sense or answer.no_sense or answer.arguments):
            return []
        instance = decisions.instance(item, answer, self.settings.scheme)
        named = [name for argument in instance.arguments for name in argument.antecedents]
        entities = [each for name, each in self._with_new(item, named).items() if name in named]
        places = [mention.extent.sentence for entity in entities for mention in entity.mentions]
        _, language, _ = self._about(item)
        document = Document("item", language, self.settings.scheme, 1, [], [instance], entities)
        needed: dict[int, Sentence] = {}
        for index in {instance.extent.sentence, *places}:
            needed |= self._database.sentences(item.document, index, index)
        return self._rules.findings(showing.excerpt(document, needed))

    def agreement(self) -> Agreement | None:
        """Run `agree` on the annotators' layers; `None` until two have finished the same item."""
        shared = self._database.rows(
            "SELECT DISTINCT document FROM items WHERE id IN (SELECT item FROM work "
            "WHERE done AND person != ? GROUP BY item HAVING count(*) > 1)",
            self.settings.adjudicator,
        )
        if not shared:
            return None
        with tempfile.TemporaryDirectory() as folder:
            layers = Path(folder, "layers")
            publishing.export(self._database, layers, "annotators", [id for (id,) in shared])
            return agree(layers, hub=self, slots=False)
