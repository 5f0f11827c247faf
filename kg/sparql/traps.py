"""The usual mistakes. A remedy is offered only after a query has shown that it gives a match."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple

from ..lookup.graph import Graph
from ..lookup.resolve import similar_keys
from ..model import ids
from ..queries import term
from . import vocabulary
from .answers import Hint
from .clauses import Clause, Replacement
from .probing import Probe, hint, quoted
from .text import QueryToken, is_string, significant

_MOST_STRINGS, _MOST_CONCATENATIONS = 6, 20
_TAG = re.compile(r"@[A-Za-z0-9-]+")
_NUMBER_OR_BOOLEAN = re.compile(r"-?[0-9]+|true|false")
_CONCATENATION = re.compile(
    r"GROUP_CONCAT\s*\(\s*(?:DISTINCT\s*)?(?P<variable>[?$]\w+)\s*[;)].*?\bAS\s+[?$](?P<column>\w+)",
    re.IGNORECASE | re.DOTALL,
)


class _Remedies(NamedTuple):
    """The changes that would mend one kind of mistake."""

    message: str
    changes: list[Replacement]


class TypedTriple(NamedTuple):
    """A triple pattern as it was typed."""

    subject: str
    property: str
    value: str


def find(graph: Graph, probe: Probe, failing: Sequence[Clause]) -> Hint | None:
    """A small change after which these clauses, which have no match together, have one."""
    return (
        _stray_variable(failing)
        or _misspelt(graph, probe, failing)
        or _namesake(graph, probe, failing)
        or _turned(probe, failing)
        or _roles_of_frames(probe, failing)
    )


def _stray_variable(failing: Sequence[Clause]) -> Hint | None:
    """A hint for a variable of the failing FILTER that nothing binds."""
    *before, last = failing
    if last.keyword != "FILTER" or any(word[0].upper() == "EXISTS" for word in last.words):
        return None
    bound: set[str] = set()
    for clause in before:
        if clause.keyword != "FILTER":
            bound |= clause.variables
    for word in last.words:
        if word[0] in last.variables - bound:
            message = f"{quoted(word[0])} stands in no pattern of this group, so it has no value."
            nearest = get_close_matches(word[0], sorted(bound), 2)
            return hint("trap", message, word.string, *word.span(), nearest)
    return None


def _misspelt(graph: Graph, probe: Probe, failing: Sequence[Clause]) -> Hint | None:
    """A hint for a string that matches with another tag or spelling. The latest is tried first."""
    strings = [word for clause in reversed(failing) for word in _strings(clause)]
    for word in strings[:_MOST_STRINGS]:
        for remedies in _respellings(graph, word):
            working = [
                change.text
                for change in remedies.changes
                if probe.has(change.text) and probe.matches(failing, change)
            ]
            if working:
                start, end, _ = remedies.changes[0]
                return hint("trap", remedies.message, word.string, start, end, working)
    return None


def _namesake(graph: Graph, probe: Probe, failing: Sequence[Clause]) -> Hint | None:
    """A hint for a term of the last clause that matches in another case or with another prefix."""
    for word in failing[-1].words:
        if word[0] not in vocabulary.terms():
            continue
        for other in vocabulary.namesakes(graph, word[0]):
            if probe.matches(failing, Replacement(*word.span(), other)):
                message = f"{word[0]} is another term than {other}, which matches here."
                return hint("trap", message, word.string, *word.span(), [other])
    return None


def _turned(probe: Probe, failing: Sequence[Clause]) -> Hint | None:
    """A hint for a last triple that matches with its two ends exchanged."""
    last = failing[-1]
    triple = plain_triple(last)
    if not triple or triple.property == "a" or is_string(triple.value):
        return None
    if last.subject:
        text = f"^{triple.property} {triple.value}"
    else:
        text = f"{triple.value} {triple.property} {triple.subject}"
    if not probe.matches(failing, Replacement(last.start, last.end, text)):
        return None
    message = f"{triple.property} runs the other way."
    return hint("trap", message, last.words[0].string, last.start, last.end, [text])


def _roles_of_frames(probe: Probe, failing: Sequence[Clause]) -> Hint | None:
    """A hint for a last triple that asks a sense for the roles which its frames have."""
    triple = plain_triple(failing[-1])
    if not triple or triple.property != "pmo:semRole":
        return None
    word, path = failing[-1].terms[1], "^sr:parent/pmo:semRole"
    if not probe.matches(failing, Replacement(*word.span(), path)):
        return None
    message = "The roles are one level down, as an AnCora sense has them in its frames."
    return hint("trap", message, word.string, *word.span(), [path])


def plain_triple(clause: Clause) -> TypedTriple | None:
    """The parts of a clause that is one triple pattern with one named property."""
    terms = clause.terms
    if clause.keyword or len(terms) not in (3, 4):
        return None
    subject, property, *value = terms
    if len(value) > 1 and not value[1][0].startswith("@"):
        return None
    if not (property["name"] or property["iri"] or property[0] == "a"):
        return None
    return TypedTriple(subject[0], property[0], "".join(word[0] for word in value))


def empty_concatenations(text: str, table: Sequence[Sequence[Any]]) -> list[Hint]:
    """A hint for each column of GROUP_CONCAT over a bare variable that no row has a value in."""
    heading, *rows = table
    hints = []
    starts = (word.start() for word in significant(text) if word[0].upper() == "GROUP_CONCAT")
    for start in islice(starts, _MOST_CONCATENATIONS):
        match = _CONCATENATION.match(text, start)
        if not (match and match["column"] in heading):
            continue
        column = heading.index(match["column"])
        if rows and all(row[column] is None for row in rows):
            message = (
                f"?{match['column']} is empty because GROUP_CONCAT joins only text, and gives "
                f"nothing if {match['variable']} is an id, a number or unbound in any row."
            )
            instead = [f'COALESCE(STR({match["variable"]}), "")']
            hints.append(hint("trap", message, text, *match.span("variable"), instead))
    return hints


def _strings(clause: Clause) -> list[QueryToken]:
    if clause.keyword in ("OPTIONAL", "MINUS"):
        return []
    return [word for word in clause.words if word["end"] and "\\" not in word[0]]


def _respellings(graph: Graph, word: QueryToken) -> Iterator[_Remedies]:
    """Other ways to write a string, the likeliest kind first."""
    query, text, written = word.string, word[0][1:-1], quoted(word[0])
    if query.startswith("^^", word.end()):
        return
    tagged = _TAG.match(query, word.end())
    tag = tagged[0] if tagged else ""

    def remedies(message: str, replacements: Iterable[str]) -> _Remedies:
        start, end = word.start(), word.end() + len(tag)
        return _Remedies(
            message, [Replacement(start, end, new) for new in dict.fromkeys(replacements)]
        )

    if tag:
        yield remedies(f"In this place, {written} has no language tag.", [word[0]])
    languages = sorted({*graph.lemma_languages, *graph.languages.values()})
    message = f"In this place, {written} needs {'another' if tag else 'a'} language tag."
    yield remedies(message, (f"{word[0]}@{language}" for language in languages))
    if _NUMBER_OR_BOOLEAN.fullmatch(text):
        yield remedies(f"In this place, {written} is not text, and has no quotation marks.", [text])
    if ":" in text and ids.prefix(text) in graph.lexicons.namespaces:
        yield remedies("An id has no quotation marks.", [ids.typed(text)])

    key = ids.fold(text)
    message = f"Case and accents count, and in this place {written} is spelt otherwise."
    cases = [unicodedata.normalize("NFC", text), text.lower(), text.upper(), text.capitalize()]
    yield remedies(message, (term(spelling) + tag for spelling in [*cases, key]))
    for lemmas in _lemmas(graph, [key], tagged_first=bool(tag)):
        yield remedies(message, lemmas)
    message = f"In this place, the hub has no {written}, but a word that is nearly the same."
    similar = similar_keys(graph, key)[:_MOST_STRINGS]
    for lemmas in _lemmas(graph, similar, tagged_first=bool(tag)):
        yield remedies(message, lemmas)


def _lemmas(graph: Graph, keys: list[str], tagged_first: bool) -> list[list[str]]:
    """The lemmas that have these keys: a list without language tags, and a list with them."""
    rows = sorted(graph.run("writing/lemmas", keys=keys)) if keys else []
    plain = [term(lemma) for lemma, _ in rows]
    tagged = [f"{term(lemma)}@{language}" for lemma, language in rows]
    return [tagged, plain] if tagged_first else [plain, tagged]
