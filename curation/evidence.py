"""What a reader needs to know of each entry, taken from a hub that holds upstream as it is."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from semroles import Hub
from semroles.kg.model import ids
from semroles.kg.queries import prologue

_WORDS_OF_AN_ARGUMENT = 7


@dataclass
class EntryProfile:
    """A roleset, class, frame, AnCora sense or AnCora frame."""

    id: str
    definition: str = ""
    parent: str = ""
    children: list[str] = field(default_factory=list)
    roles: dict[str, str] = field(default_factory=dict)
    """Each role's description, by name."""
    core: list[str] = field(default_factory=list)
    """The core elements of a FrameNet frame."""
    words: list[str] = field(default_factory=list)
    """As give.v and gift.n."""
    examples: list[str] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    """From a corpus, unless it says that the sense must still be disambiguated."""
    uses: int = 0
    unnamed_uses: int = 0
    """Those of an AnCora frame that the corpus gives only a lemma and a class."""
    patterns: str = ""
    """The sets of numbered arguments that occur, with their counts."""
    published: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    """The predicates that a source links it to, each with the pairs of roles that it links."""
    older: list[str] = field(default_factory=list)
    """Classes that only a superseded link names."""
    derived: list[str] = field(default_factory=list)
    """Predicates that it reaches by a chain or a rule."""


@dataclass
class Profiles:
    """Every entry's profile, and what is known of words and frames across entries."""

    entries: dict[str, EntryProfile] = field(default_factory=dict)
    by_word: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The entries that list a word such as give.v."""
    in_running_text: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How often a word evokes a frame in FrameNet's full text."""
    valences: dict[tuple[str, str], tuple[int, str]] = field(default_factory=dict)
    """For a word and a frame: the annotated sentences, and how each element is expressed."""
    member_frames: dict[tuple[str, str], set[str]] = field(default_factory=dict)
    """For a top class and a frame, the members that are linked to it."""

    def of(self, prefix: str) -> list[EntryProfile]:
        return [entry for id, entry in self.entries.items() if id.startswith(prefix)]

    def top(self, id: str) -> str:
        while self.entries[id].parent:
            id = self.entries[id].parent
        return id


def gather(hub: Hub, usage: Path, lexical_units: Path | None) -> Profiles:
    """Take the profiles from a hub.

    `usage` is a table of roleset, uses and patterns, and `lexical_units` is FrameNet's lu folder.
    """
    profiles = Profiles()
    _add_entries(profiles, hub)
    _add_examples(profiles, hub)
    _add_links(profiles, hub)
    _add_corpora(profiles, hub)
    for line in usage.read_text("utf-8").splitlines()[1:]:
        name, uses, patterns = line.split("\t")
        if entry := profiles.entries.get(ids.make("pb", name)):
            entry.uses, entry.patterns = int(uses), patterns
    if lexical_units:
        for path in lexical_units.glob("lu*.xml"):
            _add_valence(profiles, path)
    return profiles


def word_key(text: str, part_of_speech: str) -> str:
    """A word as all resources share it: give up.v for give_up, give-up and give (up)."""
    text = re.sub(r"\[.*?\]|[()]", "", text).replace("-", " ")
    initial = part_of_speech.removeprefix("lexinfo:").replace("adverb", "r")[:1]
    return f"{ids.fold(text)}.{initial}"


def _select(hub: Hub, pattern: str, variables: str) -> list[tuple[Any, ...]]:
    query = f"SELECT {variables} {{ {pattern} }}"
    return hub.graph.store.select(prologue(query) + query)


def _add_entries(profiles: Profiles, hub: Hub) -> None:
    entries = profiles.entries
    pattern = """?id a pmo:SemanticClass
        OPTIONAL { ?id skos:definition ?text } OPTIONAL { ?id sr:parent ?parent }"""
    rows = _select(hub, pattern, "?id ?text ?parent")
    for id, text, parent in sorted(rows, key=lambda row: ids.natural(row[0])):
        entries[id] = EntryProfile(id, text or "", parent or "")
    for entry in entries.values():
        if entry.parent:
            entries[entry.parent].children.append(entry.id)

    pattern = """?id pmo:semRole ?role . ?role sr:line ?line
        OPTIONAL { ?role skos:definition ?text } OPTIONAL { ?role sr:coreType ?type }"""
    rows = _select(hub, pattern, "?line ?id ?role ?text ?type")
    for _, id, role, text, core_type in sorted(rows, key=lambda row: row[0]):
        entries[id].roles[ids.name(role)] = text or ""
        if str(core_type).startswith("Core"):
            entries[id].core.append(ids.name(role))

    pattern = """?word ontolex:evokes ?id ; rdfs:label ?text
        OPTIONAL { ?word lexinfo:partOfSpeech ?pos }"""
    for id, text, pos in sorted(_select(hub, pattern, "?id ?text ?pos"), key=str):
        if id in entries:
            word = word_key(text, pos or "")
            entries[id].words.append(word)
            profiles.by_word[word].append(id)


def _add_examples(profiles: Profiles, hub: Hub) -> None:
    fillers = defaultdict(list)
    pattern = "?example sr:filler ?filler . ?filler rdfs:label ?label ; nif:anchorOf ?text"
    for example, label, text in _select(hub, pattern, "?example ?label ?text"):
        fillers[example].append((label, text))
    pattern = """?id sr:example ?example . ?example nif:isString ?text
        OPTIONAL { ?example sr:targetSpans ?spans }"""
    rows = _select(hub, pattern, "?example ?id ?text ?spans")
    for example, id, text, spans in sorted(rows, key=lambda row: ids.natural(row[0])):
        start, end = map(int, spans.split()[0].split("-")) if spans else (0, 0)
        if id.startswith("pb:") and fillers[example]:
            arguments = [(text.find(words), label, words) for label, words in fillers[example]]
            text = _bracketed(start, text[start:end], arguments)
        elif end:
            text = f"{text[max(start - 60, 0) : start]}*{text[start:end]}*{text[end : end + 70]}"
        if id in profiles.entries:
            profiles.entries[id].examples.append(text)
    pattern = "?id sr:syntacticFrame ?frame . ?frame sr:exampleText ?text ; sr:syntax ?syntax"
    for _, id, text, syntax in sorted(_select(hub, pattern, "?frame ?id ?text ?syntax")):
        roles = " ".join(re.findall(r"(?<=\.)[\w-]+|\bV\b", syntax))
        profiles.entries[id].examples.append(f"{text} ({roles})")


def _bracketed(start: int, word: str, arguments: list[tuple[int, str, str]]) -> str:
    """An example as [0 Japan] *expand* [1 its functions], without adjuncts that say little."""
    pieces = [(start, f"*{word}*")]
    for position, label, text in arguments:
        if re.search(r"TMP|MOD|DIS|NEG|ADV|^R-|LINK|tmp", label):
            continue
        words = text.split()
        text = " ".join(words[:_WORDS_OF_AN_ARGUMENT]) + "…" * (len(words) > _WORDS_OF_AN_ARGUMENT)
        pieces.append((position, f"[{label[3:] or label} {text}]"))
    return " ".join(text for _, text in sorted(pieces))


def _add_links(profiles: Profiles, hub: Hub) -> None:
    entries = profiles.entries
    order = ["ancora", "pb", "vn", "fn"]
    pattern = "?mapping pmo:item ?a, ?b ; sr:status ?status FILTER (STR(?a) < STR(?b))"
    for a, b, status in sorted(_select(hub, pattern, "?a ?b ?status")):
        if ids.prefix(a) not in order or ids.prefix(b) not in order:
            continue
        if order.index(ids.prefix(a)) > order.index(ids.prefix(b)):
            a, b = b, a
        entry, target = entries[ids.owner(a)], ids.owner(b)
        if status == "stated":
            pairs = entry.published.setdefault(target, [])
            if a != entry.id:
                pairs.append((ids.name(a), ids.name(b)))
        elif status == "derived" and a == entry.id:
            entry.derived.append(target)

    pattern = '?link sr:outcome "superseded" ; sr:from ?a ; sr:to ?b'
    for a, b in sorted(_select(hub, pattern, "DISTINCT ?a ?b")):
        if a in entries and b in entries and b not in entries[a].published:
            entries[a].older.append(b)
    pattern = """?link sr:verb ?verb ; sr:from ?a ; sr:to ?b . ?b a pmofn:Frame
        FILTER NOT EXISTS { ?link sr:outcome ?outcome }"""
    for a, b, verb in _select(hub, pattern, "?a ?b ?verb"):
        profiles.member_frames.setdefault((profiles.top(a), b), set()).add(verb)


def _add_corpora(profiles: Profiles, hub: Hub) -> None:
    arguments = defaultdict(list)
    pattern = """?argument sr:pair ?label ; a sr:ExplicitArgument ; nif:beginIndex ?start ;
        nif:anchorOf ?text . ?use sr:argument ?argument"""
    for use, start, label, text in _select(hub, pattern, "?use ?start ?label ?text"):
        arguments[use].append((start, label, text or "Ø"))
    pattern = "?use sr:sense/sr:semanticClass ?code ; sr:semanticClass ?own FILTER (?code != ?own)"
    contradicted = {use for (use,) in _select(hub, pattern, "?use")}
    pattern = """?use sr:sense ?id ; sr:lemma ?lemma ; lexinfo:partOfSpeech ?pos ;
        nif:beginIndex ?start ; nif:anchorOf ?text OPTIONAL { ?use sr:senseGuess ?guess }"""
    rows = _select(hub, pattern, "?use ?id ?lemma ?pos ?start ?text ?guess")
    for use, id, lemma, pos, start, text, guess in sorted(rows, key=lambda row: row[0]):
        if id.startswith("fn:"):
            profiles.in_running_text[word_key(lemma, pos), id] += 1
        elif use not in contradicted and (entry := profiles.entries.get(id)):
            entry.uses += 1
            if entry.parent:
                profiles.entries[entry.parent].uses += 1
            if arguments[use] and guess != "ambiguous":
                entry.sentences.append(_bracketed(start, text, arguments[use]))
    for id, count in unnamed_uses(hub).items():
        profiles.entries[id].unnamed_uses = count


def unnamed_uses(hub: Hub) -> Counter[str]:
    """Count each use without a sense, as nearly all of ser are, for the first frame that fits."""
    frames = defaultdict(list)
    pattern = "?id a sr:AnCoraVerbFrame ; rdfs:label ?lemma ; sr:semanticClass ?code"
    for id, lemma, code in _select(hub, pattern, "?id ?lemma ?code"):
        frames[lemma, code].append(id)
    counts = Counter[str]()
    pattern = "?use sr:lemma ?lemma ; sr:semanticClass ?code MINUS { ?use sr:sense ?sense }"
    for lemma, code in _select(hub, pattern, "?lemma ?code"):
        if fitting := frames[lemma, code]:
            counts[min(fitting, key=lambda id: (not id.endswith(".default"), ids.natural(id)))] += 1
    return counts


def _add_valence(profiles: Profiles, path: Path) -> None:
    """Add how a lexical unit's elements are expressed, as in `Donor S37; Recipient O20 to18`.

    S is the subject and O the object. Anything else is a preposition or a phrase type.
    """
    head = path.read_text("utf-8").partition("<FEGroupRealization")[0]
    unit = dict(re.findall(r'(\w+)="([^"]*)"', head.partition("<lexUnit")[2].partition(">")[0]))
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    pattern = r'<pattern total="(\d+)">\s*<valenceUnit GF="(\w*)" PT="([^"]*)" FE="([^"]*)"'
    for total, function, phrase, element in re.findall(pattern, head):
        if function:
            form = {"Ext": "S", "Obj": "O"}.get(function) or re.sub(r".*\[|\]", "", phrase)
            forms[element][form] += int(total)
    sentences = int(unit.get("totalAnnotated", 0))
    summaries = []
    for element, counts in sorted(forms.items(), key=lambda item: -item[1].total()):
        common = [f"{form}{n}" for form, n in counts.most_common(3) if n * 15 >= sentences]
        if common and element not in ("Time", "Manner", "Place"):
            summaries.append(f"{element} {' '.join(common)}")
    text, _, pos = unit["name"].rpartition(".")
    word = word_key(text, {"a": "adjective", "adv": "adverb"}.get(pos, pos))
    profiles.valences[word, ids.make("fn", unit["frame"])] = sentences, "; ".join(summaries[:6])
