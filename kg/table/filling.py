"""Looking up what a table's cells hold. Each query is asked once, for all the senses."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from ..errors import SemrolesError
from ..lookup import pairs
from ..lookup.answers import Example, Frequency, Mapping, SourceInfo
from ..lookup.counterparts import check_lexicon
from ..lookup.frequency import commonest_first, tally
from ..lookup.graph import Graph
from ..lookup.uses import unsure, uses
from ..model import ids
from ..model.families import ANCORA, PROPBANK, is_core
from ..system.memory import without_collector
from .answers import TableAnswer, TableLine, TableSense
from .examples import examples
from .senses import Listing, Sense, is_noun, listings

_LONGEST_GLOSS = 160
_UNLISTED = "only in the corpus"


@dataclass(frozen=True)
class TableOptions:
    to: Sequence[str] = ()
    """The prefixes of the columns; without any, all lexicons that some line reaches."""
    language: str = ""
    nouns: bool = True
    modifiers: bool = False
    max_senses: int = 0


@without_collector()
def table(graph: Graph, terms: Sequence[str], options: TableOptions) -> TableAnswer:
    """The table of these words, senses, frames and classes, in the order given."""
    if not terms or not all(map(ids.fold, terms)):
        raise SemrolesError("a table needs a word, a frame or a class, and none may be empty")
    for prefix in options.to:
        check_lexicon(graph, prefix)
    listed: list[Listing] = []
    for term in dict.fromkeys(term.strip() for term in terms):
        listed += listings(graph, term, options.language, options.nouns)
        if 0 < options.max_senses < sum(len(listing.senses) for listing in listed):
            raise SemrolesError(
                f"this table would have more than {options.max_senses:,} senses; ask for fewer "
                "words, for one language or for no nouns, or use `semroles table`"
            )
    cells = _Cells(graph, [sense for listing in listed for sense in listing.senses], options)
    senses: dict[tuple[str, tuple[str, ...]], TableSense] = {}
    for listing in listed:
        for sense in cells.senses(listing):
            senses.setdefault((sense["id"], listing.asked), sense)
    lines = [line for sense in senses.values() for line in (sense, *sense["arguments"])]
    reached = {prefix for line in lines for prefix in line["counterparts"]}
    columns = options.to or sorted(reached, key=graph.lexicons.place)
    return TableAnswer(
        lexicons={prefix: graph.lexicons.title(prefix) for prefix in columns},
        senses=list(senses.values()),
        sources=_sources(graph, lines),
        sample=graph.sample,
    )


def _in_corpora(
    graph: Graph, languages: dict[str, str], roles: list[str]
) -> tuple[dict[str, Frequency], dict[str, Example]]:
    """Return the counts of senses and roles, and the examples. `languages` holds the senses."""
    senses = list(languages)
    corpus_uses, guesses = uses(graph, [*senses, *roles]), unsure(graph, senses)
    sure = [use for use in corpus_uses if use.instance not in guesses]
    frequencies = tally(graph, [*senses, *roles], corpus_uses, guesses)
    return frequencies, examples(graph, languages, set(roles), sure)


class _Cells:
    """All that the hub says of some senses and their arguments."""

    def __init__(self, graph: Graph, senses: Sequence[Sense], options: TableOptions) -> None:
        self._graph, self._to = graph, options.to
        own = list(dict.fromkeys(sense.id for sense in senses))
        self._roles = _roles(graph, own, options.modifiers)
        roles = [role for sense in own for role in self._roles[sense]]
        self._lemmas: dict[str, list[str]] = defaultdict(list)
        languages = {}
        wholes = [sense.whole for sense in senses]
        for whole, lemma, language in sorted(graph.run_for("table/lemmas", wholes)):
            self._lemmas[whole].append(lemma)
            languages[whole] = language
        sense_languages = {sense.id: languages.get(sense.whole, "") for sense in senses}

        # The store works without Python's lock, so the corpora are asked beside the lexicons.
        with ThreadPoolExecutor(1) as pool:
            in_corpora = pool.submit(_in_corpora, graph, sense_languages, roles)
            self._best = pairs.best_pairs(graph, [*own, *roles])
            targets = [pair.target for best in self._best.values() for pair in best]
            self._definitions: dict[str, str] = dict(
                graph.run_for("web/definitions", [*own, *roles, *targets])
            )
            self._denotations: dict[str, str] = dict(graph.run_for("table/denotations", wholes))
            self._labels: dict[str, str] = dict(graph.run_for("web/labels", wholes))
            self._frequencies, self._examples = in_corpora.result()

    def senses(self, listing: Listing) -> Iterable[TableSense]:
        """A listing's senses with their arguments, in the table's order."""
        asked = self._pairs_with_asked(listing)
        for sense in self._in_order(listing):
            line = self._line(sense.id, asked)
            yield TableSense(
                id=sense.id,
                term=listing.term,
                lemma=self._lemma(sense, listing.term),
                noun_of=sense.noun_of,
                gloss=self._gloss(sense),
                counterparts=line["counterparts"],
                frequency=line["frequency"],
                example=self._examples.get(sense.id),
                arguments=[self._line(role, asked) for role in self._roles[sense.id]],
            )

    def _in_order(self, listing: Listing) -> list[Sense]:
        """Lexicon by lexicon, verbs before nouns, commonest first. Diatheses stay together."""
        totals: dict[str, Frequency] = {}
        for sense in listing.senses:
            own = self._frequencies[sense.id]
            total = totals.setdefault(
                sense.whole, Frequency(sure=0, guessed=0, implicit=0, estimate=0)
            )
            total["sure"] += own["sure"]
            total["guessed"] += own["guessed"]
            total["estimate"] = (total["estimate"] or 0) + (own["estimate"] or 0)

        def place(sense: Sense) -> tuple[object, ...]:
            return (
                sense.id not in listing.asked,
                self._graph.lexicons.place(sense.id),
                is_noun(self._graph, sense.id),
                commonest_first(totals[sense.whole]),
                ids.natural(sense.whole),
                commonest_first(self._frequencies[sense.id]),
                sense.id,
            )

        return sorted(listing.senses, key=place)

    def _pairs_with_asked(self, listing: Listing) -> dict[str, dict[str, pairs.Pair | None]]:
        """The members' counterparts in their frame or class, even where others fit better."""
        if not listing.asked:
            return {}
        prefix = ids.prefix(listing.asked[0])
        members = [sense.id for sense in listing.senses if sense.id not in listing.asked]
        sources = [id for member in members for id in (member, *self._roles[member])]
        mapped = pairs.pairs_of(self._graph, sources, prefix)
        result: dict[str, dict[str, pairs.Pair | None]] = {}
        for source in sources:
            usual = [pair for pair in mapped.get(source, ()) if pair.basis.in_default]
            inside = (pair for pair in usual if ids.owner(pair.target) in listing.asked)
            result[source] = {prefix: next(inside, None)}
        return result

    def _line(self, id: str, asked: dict[str, dict[str, pairs.Pair | None]]) -> TableLine:
        chosen: dict[str, pairs.Pair | None] = {
            ids.prefix(pair.target): pair for pair in self._best.get(id, ())
        }
        counterparts: dict[str, Mapping] = {}
        for prefix, pair in (chosen | asked.get(id, {})).items():
            if pair and prefix != ids.prefix(id) and (prefix in self._to or not self._to):
                counterparts[prefix] = pair.as_answer(self._definition(pair.target))
        gloss = self._definition(id)
        if not gloss and self._graph.lexicons.family(id) is ANCORA:
            gloss = _UNLISTED
        return TableLine(
            id=id, gloss=gloss, counterparts=counterparts, frequency=self._frequencies[id]
        )

    def _definition(self, id: str) -> str:
        """The first sentence of an id's definition."""
        text = " ".join(self._definitions.get(id, "").split())
        end = text.find(". ", _LONGEST_GLOSS // 4)
        if len(text) > _LONGEST_GLOSS and end > 0:
            text = text[: end + 1]
        if len(text) > _LONGEST_GLOSS:
            text = text[:_LONGEST_GLOSS].rpartition(" ")[0] + " …"
        return text

    def _gloss(self, sense: Sense) -> str:
        """A sense's definition. AnCora has none, so there it is that of the best roleset."""
        parts = [self._definition(sense.id), self._denotations.get(sense.whole, "")]
        if self._graph.lexicons.family(sense.id) is ANCORA:
            for pair in self._best.get(sense.id, ()):
                if ids.prefix(pair.target) == PROPBANK.reference:
                    roleset = ids.name(pair.target) + ("*" if pair.basis.model_labelled else "")
                    parts.insert(0, f"like {roleset} “{self._definition(pair.target)}”")
        return "; ".join(filter(None, parts))

    def _lemma(self, sense: Sense, term: str) -> str:
        """The word that was asked for, or else the sense's own. A frame has none of its own."""
        lemmas = self._lemmas[sense.whole]
        name = ids.fold(self._labels.get(sense.whole, "")).rpartition(".")[0]
        for key in ids.fold(term), name:
            for lemma in lemmas:
                if ids.fold(lemma) == key:
                    return str(lemma)
        family = self._graph.lexicons.family(sense.id)
        if not lemmas or (family and family.named):
            return ""
        return str(lemmas[0])


def _roles(graph: Graph, senses: Sequence[str], modifiers: bool) -> dict[str, list[str]]:
    """Each sense's roles: the core ones by number or in the lexicon's order, then the others."""
    nouns = [id for id in senses if ANCORA.is_noun(id)]
    rows = {role: ("", 0) for (role,) in graph.run_for("noun-roles-used", nouns)}
    for role, core_type, line in graph.run_for("table/roles", senses):
        rows[role] = core_type or "", line or 0
    ordered = []
    for role, (core_type, line) in rows.items():
        core, family = is_core(ids.name(role), core_type), graph.lexicons.family(role)
        if core or modifiers:
            ordered.append((not core, 0 if family and family.numbered else line, role))
    roles = defaultdict(list)
    for *_, role in sorted(ordered):
        roles[ids.owner(role)].append(role)
    return roles


def _sources(graph: Graph, lines: Sequence[TableLine]) -> list[SourceInfo]:
    """The sources of the lines' lexicons and links, and the corpora if any use was counted."""
    mappings = [mapping for line in lines for mapping in line["counterparts"].values()]
    prefixes = {ids.prefix(line["id"]) for line in lines}
    prefixes |= {ids.prefix(mapping["target"]) for mapping in mappings}
    linking = {name for mapping in mappings for name in mapping["sources"]}
    counted = any(line["frequency"]["sure"] or line["frequency"]["guessed"] for line in lines)
    return [
        source
        for name, source in graph.sources.items()
        if name in linking
        or prefixes.intersection(source["frameworks"])
        or (counted and source["counts"].get("instances"))
    ]
