"""The features of a candidate beside a predicate, and beside a role. `table` has their names."""

from collections import Counter
from collections.abc import Sequence

from ...analysis.core_roles import CoreRole
from .discourse import Event, Place
from .index import Index
from .table import NONE, category
from .tagsets import NOMINAL, Relation


def with_predicate(
    text: Index, event: Event, candidates: list[int]
) -> tuple[list[Place], list[Sequence[float]], list[Sequence[str]]]:
    """Each candidate's closest mention, and how that and the entity stand to the predicate."""
    here, head = event.extent.sentence, event.head
    syntax, offsets = text.sentences[here], text.discourse.offsets
    path = syntax.paths[head]
    levels = {word: level for level, word in enumerate(path)}
    start, end = event.extent.spans[0]

    def steps(place: Place) -> tuple[int, int]:
        """Up from the predicate to the word above both, and down from that."""
        down = syntax.paths[place.head]
        meeting = ((levels[word], n) for n, word in enumerate(down) if word in levels)
        return next(meeting, (len(path), len(down)))

    def remoteness(place: Place) -> tuple[float, int]:
        apart = place.sentence - here
        if apart:
            depth = len(text.sentences[place.sentence].paths[place.head])
            return -apart if apart < 0 else 2 * apart + 0.5, depth
        return sum(steps(place)) / 1000, abs(place.head - head)

    events = text.discourse.event_at
    above = [events[here, word] for word in path[1:] if (here, word) in events]
    below = [events[here, word] for word in syntax.dependents[head] if (here, word) in events]
    governing = [text.positions(other.fillers) for other in above[:3]] + [{}] * 3
    governed = text.positions(f for other in below for f in other.fillers)
    own = text.positions(event.fillers)
    partners = (f.event for entity in own for f in text.roles[entity] if f.event is not event)
    co_arguments = Counter(e for other in partners for e, _ in text.fillers(other.fillers))
    beside_fillers = text.beside((p.sentence, p.head) for e in own for p in text.entities[e])
    beside_lemma = text.beside(
        (other.extent.sentence, other.head) for other in text.relatives(event)
    )
    subject_level: dict[int, int] = {}
    subjects = (
        n
        for word in path
        for n in syntax.dependents[word]
        if syntax.relations[n] is Relation.SUBJECT
    )
    for level, word in enumerate(subjects):
        for entity in text.headed.get((here, word), ()):
            subject_level.setdefault(entity, level)

    ranked = [min((remoteness(p), p) for p in text.entities[e]) for e in candidates]
    places = [place for _, place in ranked]
    gaps = [offsets[p.sentence] + p.head - offsets[here] - head for p in places]
    path_ranks = _ranks([key for key, _ in ranked])
    orders = _ranks([(gap > 0, abs(gap)) for gap in gaps])
    subject_gaps = [_last_subject(text, entity, event) for entity in candidates]
    subject_ranks = _ranks([gap or offsets[-1] for gap in subject_gaps])
    rows: list[Sequence[float]] = []
    words: list[Sequence[str]] = []
    for n, (entity, place) in enumerate(zip(candidates, places, strict=True)):
        apart = [p.sentence - here for p in text.entities[entity]]
        tree: Sequence[float] = (NONE, NONE, 0, 0, 0, 0, 0, 0)
        shape = top = ""
        if place.sentence == here:
            ups, downs = steps(place)
            down = syntax.paths[place.head]
            mine = syntax.relations[path[ups - 1]] if ups else Relation.NONE
            theirs = syntax.relations[down[downs - 1]] if downs else Relation.NONE
            marker = syntax.markers[down[downs - 1]] if downs else ""
            joint = path[min(ups, len(path) - 1)]
            contains = place.span[0] <= start and end <= place.span[1]
            joined = (syntax.words[joint], mine, theirs, category(marker))
            tree = (ups, downs, *joined, contains, not ups)
            branches = ([syntax.relations[w].value for w in b] for b in (path[:ups], down[:downs]))
            shape = f"{list(branches)} {marker} {syntax.words[joint] in NOMINAL}"
            top = f"{syntax.lemmas[joint]} {mine:d} {theirs:d} {min(ups, 2)} {min(downs, 2)}"
        lemma = text.name_lemmas[entity]
        rows.append(
            (
                place.sentence - here,
                gaps[n],
                min((-d for d in apart if d < 0), default=99),
                min((d for d in apart if d > 0), default=99),
                apart.count(0),
                sum(d < 0 for d in apart),
                sum(0.6 ** abs(d) for d in apart),
                *tree,
                path_ranks[n],
                subject_ranks[n],
                subject_gaps[n],
                orders[n],
                governing[0].get(entity, NONE),
                governing[1].get(entity, NONE),
                governing[2].get(entity, NONE),
                subject_level.get(entity, NONE),
                governed.get(entity, NONE),
                own.get(entity, NONE),
                lemma == event.lemma,
                co_arguments[entity],
                beside_fillers[entity],
                beside_lemma[entity],
                NONE
                if place.sentence != here
                else abs(syntax.breaks[place.head] - syntax.breaks[head]),
            )
        )
        words.append((shape, top))
    return places, rows, words


def with_role(
    text: Index, event: Event, role: CoreRole, candidates: list[int]
) -> list[Sequence[float]]:
    """The roles that each candidate fills elsewhere, as they compare with this one."""
    here, offsets = event.extent.sentence, text.discourse.offsets
    at = offsets[here] + event.head

    same = text.mapped(event, [role])
    others = text.mapped(event, (other for other in event.sense.roles.values() if other != role))
    coreferent = {
        text.discourse.event_at.get((place.sentence, place.head))
        for entity in text.headed.get((here, event.head), ())
        for place in text.entities[entity]
    }
    rows: list[list[float]] = []
    for entity in candidates:
        family = other = corefers = position = thematic = 0
        family_distance, distance, near = 99, 999, 0.0
        for filler in text.roles[entity]:
            if filler.event is event:
                continue
            apart = abs(filler.word[0] - here)
            thematic += filler.thematic == role.thematic
            if filler.position == role.position:
                position += 1
                near += 0.6**apart
                gap = offsets[filler.word[0]] + filler.event.head - at
                distance = min(distance, -gap if gap < 0 else 2 * gap)
                corefers += filler.event in coreferent
                if filler.event.family == event.family:
                    family += 1
                    family_distance = min(family_distance, apart)
            elif filler.event.family == event.family:
                other += 1
        related = (family, family_distance, other, same[entity], others[entity], corefers)
        rows.append([*related, position, thematic, distance, 0, near])
    for row, rank in zip(rows, _ranks([row[-3] for row in rows]), strict=True):
        row[-2] = rank
    return list(rows)


def _last_subject(text: Index, entity: int, event: Event) -> int:
    """How many tokens back the entity was last a subject, or 0."""
    offsets = text.discourse.offsets
    at = offsets[event.extent.sentence] + event.head
    gaps = (
        at - offsets[place.sentence] - place.head
        for place in text.entities[entity]
        if text.sentences[place.sentence].relations[place.head] is Relation.SUBJECT
    )
    return min((gap for gap in gaps if gap > 0), default=0)


def _ranks(keys: Sequence[float] | Sequence[tuple[float, int]]) -> list[int]:
    """For each key, how many others are less."""
    first: dict[object, int] = {}
    for rank, key in enumerate(sorted(keys)):
        first.setdefault(key, rank)
    return [first[key] for key in keys]
