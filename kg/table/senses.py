"""Which senses a word, a frame or a class brings into a table."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..errors import IdError, UnknownIdError
from ..lookup import words
from ..lookup.graph import Graph
from ..lookup.resolve import exact, resolve
from ..model import ids
from ..model.families import ANCORA, FRAMENET, RI, VERBNET
from ..model.ids import Ref


class Sense(NamedTuple):
    """A predicate that has roles of its own. So an AnCora sense is one for each diathesis."""

    id: str
    whole: str
    """The AnCora sense of which it is a diathesis; otherwise its own id."""
    noun_of: str = ""


class Listing(NamedTuple):
    """All that one term brings."""

    term: str
    senses: list[Sense]
    asked: tuple[str, ...] = ()
    """The frame, or the class and its subclasses, whose members the senses are."""


def listings(graph: Graph, term: str, language: str, nouns: bool) -> list[Listing]:
    """A listing for a word's or an id's senses, or one for each frame or class that is named."""
    evoked = [] if exact(graph, term) or _is_name(graph, term) else _evoked(graph, term, language)
    if evoked:
        return [Listing(term, _with_nouns(graph, evoked, nouns))]
    try:
        named = list(dict.fromkeys(map(ids.owner, resolve(graph, term))))
    except UnknownIdError:
        inflected = _own_senses(graph, words.of_form(graph, term, language))
        if not inflected:
            raise
        return [Listing(term, _with_nouns(graph, inflected, nouns))]
    if language and words.evocations(graph, [ids.fold(term)]) and not _is_name(graph, term):
        raise IdError(f"{term!r} is in this hub, but not in the language {language}")
    result, senses = [], []
    for id in named:
        family = graph.lexicons.family(id)
        if family is RI or ("pmo:SemanticClass",) not in graph.run("web/kinds", id=Ref(id)):
            raise IdError(f"{term} is no word, sense, frame or class; try `show`")
        if family in (FRAMENET, VERBNET):
            result.append(_members(graph, term, id, language, nouns))
        else:
            senses.append(id)
    if senses:
        result.append(Listing(term, _with_nouns(graph, senses, nouns)))
    return result


def is_noun(graph: Graph, id: str) -> bool:
    return ANCORA.is_noun(id) or graph.lexicons[ids.prefix(id)].nominal


def _is_name(graph: Graph, term: str) -> bool:
    """Whether the term is an entry's very name, as Giving is a frame's, and giving is a word."""
    rows = graph.run("by-key", key=ids.fold(term))
    return any(by_name and ids.name(id) == term for id, by_name in rows)


def _evoked(graph: Graph, term: str, language: str) -> list[str]:
    """The senses of a lemma. If it only is one without its accents, the form's come first."""
    alike = words.evocations(graph, [ids.fold(term)], language)
    if not alike:
        return []
    return _own_senses(
        graph, words.spelt_as(term, alike) or words.of_form(graph, term, language) or alike
    )


def _own_senses(graph: Graph, evocations: Sequence[words.Evocation]) -> list[str]:
    """The rolesets and AnCora senses that words evoke; failing any, their frames and classes."""
    own = [word for word in evocations if _is_numbered(graph, word.id)]
    covered = {word.language for word in own}
    own += [word for word in evocations if word.language not in covered]
    return sorted({word.id for word in own})


def _is_numbered(graph: Graph, id: str) -> bool:
    family = graph.lexicons.family(id)
    return bool(family and family.numbered)


def _with_nouns(graph: Graph, wholes: Sequence[str], nouns: bool) -> list[Sense]:
    verb_of = dict.fromkeys(wholes, "")
    if nouns:
        verbs = [id for id in wholes if _is_numbered(graph, id) and not is_noun(graph, id)]
        for verb, noun in sorted(_nouns(graph, verbs)):
            if not verb_of.get(noun):
                verb_of[noun] = verb
    diatheses = defaultdict(list)
    for whole, frame in graph.run_for("diatheses", verb_of):
        if ids.prefix(whole) == ids.prefix(frame) and _is_numbered(graph, whole):
            diatheses[whole].append(frame)
    return [
        Sense(id, whole, verb)
        for whole, verb in verb_of.items()
        for id in diatheses.get(whole, [whole])
    ]


def _nouns(graph: Graph, verbs: Sequence[str]) -> Iterable[tuple[str, str]]:
    """Each verb with each noun of its language that derives from it."""
    yield from graph.run_for("table/nouns", verbs)
    nominal = {p: row.language for p, row in graph.lexicons.items() if row.nominal}
    if graph.frameworks.isdisjoint(nominal):
        return
    for verb, other in graph.run_for("maps-to", verbs):
        if nominal.get(ids.prefix(other)) == graph.lexicons[ids.prefix(verb)].language:
            yield verb, other


def _members(graph: Graph, term: str, id: str, language: str, nouns: bool) -> Listing:
    """A frame or class, and the senses that map to it or to a class below it."""
    asked = (id, *graph.subclasses.get(id, ())) if graph.lexicons.family(id) is VERBNET else (id,)
    mapped = {other for _, other in graph.run_for("maps-to", asked) if _is_numbered(graph, other)}
    mapped -= {whole for whole, _ in graph.run_for("diatheses", mapped)}
    wholes: dict[str, str] = dict(graph.run_for("table/wholes", mapped))
    senses = [Sense(member, wholes.get(member, member)) for member in sorted(mapped)]
    if not nouns:
        senses = [sense for sense in senses if not is_noun(graph, sense.id)]
    if language:
        rows = graph.run_for("table/lemmas", (sense.whole for sense in senses))
        spoken = {whole for whole, _, tag in rows if tag.lower() == language}
        senses = [sense for sense in senses if sense.whole in spoken]
    return Listing(term, [Sense(id, id), *senses], asked)
