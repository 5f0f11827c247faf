"""The features of a slot, of an entity and of a mention, each alone. `table` has their names."""

from collections.abc import Sequence
from itertools import pairwise

from ...analysis.core_roles import CoreRole
from .discourse import MODIFIER, Event, Place
from .index import Index
from .syntax import ROOT
from .table import NONE, category
from .tagsets import VERBAL, Relation, Word

_QUOTES = frozenset('"“”„«»')


def of_slot(text: Index, event: Event, role: CoreRole, empty: list[CoreRole]) -> Sequence[float]:
    here, head = event.extent.sentence, event.head
    syntax = text.sentences[here]
    governor = syntax.governors[head]
    dependents = [syntax.words[n] for n in syntax.dependents[head]]
    filled = [filler.position for filler in event.fillers]
    family = text.relatives(event)
    path = syntax.paths[head]
    in_clause = next((a for a, b in pairwise(path) if syntax.words[b] in VERBAL), head)
    return (
        role.position,
        category(role.thematic),
        role.own,
        role.frames,
        len(empty),
        sum(other.position < role.position for other in empty),
        syntax.words[head],
        syntax.relations[head],
        len(path),
        head,
        here,
        len(text.sentences),
        syntax.forms[head] != syntax.lemmas[head],
        category(text.determiner(here, head)),
        len(dependents),
        any(word in VERBAL for word in dependents),
        len(filled),
        0 in filled,
        1 in filled,
        2 in filled,
        category(event.sense.kind),
        Word.OTHER if governor == ROOT else syntax.words[governor],
        min((f.position for f in text.discourse.fills.get((here, head), ())), default=NONE),
        max((len(text.entities[e]) for e in text.headed.get((here, head), ())), default=0),
        text.lemma_counts[event.lemma],
        len(family),
        sum(f.position == role.position for other in family for f in other.fillers),
        category(syntax.markers[head]),
        syntax.relations[in_clause],
        sum(form in _QUOTES for form in syntax.forms[:head]) % 2,
    )


def slot_words(text: Index, event: Event, role: CoreRole) -> Sequence[str]:
    here, head = event.extent.sentence, event.head
    syntax = text.sentences[here]
    return (
        event.lemma,
        event.family,
        f"{event.sense_id} {role.label}",
        str(role.position),
        role.thematic,
        text.governor(here, head),
        f"{syntax.markers[head]} {syntax.relations[head]:d}",
        f"{text.determiner(here, head)} {syntax.forms[head]}",
        str(sorted({filler.position for filler in event.fillers})),
    )


def of_entity(text: Index, number: int) -> Sequence[float]:
    entity, name, lemma = text.entities[number], text.names[number], text.name_lemmas[number]
    words = [text.word(place) for place in entity]
    positions = [filler.position for filler in text.roles[number]]
    thematic = [filler.thematic.lower()[-3:] for filler in text.roles[number]]
    relations = [text.sentences[place.sentence].relations[place.head] for place in entity]
    return (
        len(entity),
        text.sizes.index(len(entity)),
        len({place.sentence for place in entity}) / len(text.sentences),
        entity[0].sentence,
        text.word(name),
        words.count(Word.NAME) / len(entity),
        words.count(Word.PRONOUN) + words.count(Word.ELLIPSIS),
        words.count(Word.POSSESSIVE),
        relations.count(Relation.SUBJECT) / len(entity),
        *(positions.count(position) / len(entity) for position in (0, 1, 2, MODIFIER)),
        thematic.count("loc") / len(entity),
        text.lemma_counts[lemma],
        text.sentences[name.sentence].forms[name.head] != lemma,
        name.span[1] - name.span[0],
        text.chained_lemmas[lemma] - len(entity),
        (name.sentence, name.head) in text.discourse.event_at,
        max(text.lemma(place).count("_") for place in entity),
        sum(
            filler.position == 0 and not _QUOTES.isdisjoint(text.sentences[filler.word[0]].forms)
            for filler in text.roles[number]
        ),
    )


def entity_words(text: Index, number: int) -> Sequence[str]:
    entity, name, lemma = text.entities[number], text.names[number], text.name_lemmas[number]
    proper = next((place for place in entity if text.word(place) is Word.NAME), name)
    return (
        lemma,
        text.sentences[proper.sentence].tags[proper.head],
        text.lemma(proper).partition("_")[0],
        f"{text.word(name):d} {lemma[-3:]}",
        f"{text.determiner(name.sentence, name.head)} {text.word(name):d} {len(entity) > 1}",
    )


def of_mention(text: Index, place: Place) -> Sequence[float]:
    syntax, head = text.sentences[place.sentence], place.head
    governor = syntax.governors[head]
    fills = text.discourse.fills.get((place.sentence, head))
    filler = fills[0] if fills else None
    rivals = (p for e in text.headed[place.sentence, head] for p in text.entities[e])
    length = place.span[1] - place.span[0]
    return (
        syntax.words[head],
        syntax.relations[head],
        category(syntax.markers[head]),
        len(syntax.paths[head]),
        length,
        head,
        filler.position if filler else NONE,
        category(filler.thematic) if filler else 0,
        Word.OTHER if governor == ROOT else syntax.words[governor],
        bool(filler and filler.event.pos == "noun"),
        {"pred": 1, "dx": 2}.get(place.kind, 0),
        sum(
            (p.sentence, p.head) == (place.sentence, head) and p.span[1] - p.span[0] > length
            for p in rivals
        ),
        bool(text.determiner(place.sentence, head)),
    )


def mention_words(text: Index, place: Place) -> Sequence[str]:
    syntax = text.sentences[place.sentence]
    marker = f"{syntax.markers[place.head]} {syntax.relations[place.head]:d}"
    return text.governor(place.sentence, place.head), marker
