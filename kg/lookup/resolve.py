"""From what a person or a tagger writes to ids.

Any case, no prefix, A2 or B-ARG2 for ARG2, a class number, AMR's give-01, a lemma, a sense key.
"""

import re
from urllib.parse import unquote

from ..errors import IdError, UnknownIdError
from ..model import ids
from ..model.families import ANCORA, VERBNET
from ..model.ids import Ref
from .graph import Graph

MAX_LENGTH = 500
_NEAREST = 12
ONLY_CITED = ("ili:", f"{VERBNET.reference}:role.")
"""The graph says nothing of these, apart from what points to them."""
_SENSE_KEY = re.compile(r"\??([^%:\s]+%[1-5]:\d\d:\d\d)(?::[^:]*:\d*)?")
_AMR_FRAME = re.compile(r"(.+)-(\d{2,3})")
_TAGGED = re.compile(r"(?:[BIESLU]-)?(?:[RC]-)?((?:ARG|A)[\dMA].*?)(?:-of)?", re.IGNORECASE)


def exact(graph: Graph, text: str) -> Ref | None:
    """The id that the text would be, if it has a prefix."""
    if len(text) > MAX_LENGTH:
        raise IdError(f"an id is at most {MAX_LENGTH} characters long")
    id = ids.typed(text)
    return Ref(id) if ":" in id and ids.prefix(id) in graph.lexicons.namespaces else None


def resolve(graph: Graph, text: str) -> list[Ref]:
    """The ids that the text stands for. Raises `UnknownIdError`, with the nearest ones, if none."""
    id = exact(graph, text)
    if id and _exists(graph, id):
        return [id]
    if key := _SENSE_KEY.fullmatch(text.strip()):
        return _concepts(graph, text, key[1])
    parts = [unquote(part) for part in ids.typed(text).split(":")]
    prefix = _prefix_meant(graph, parts[0]) if len(parts) > 1 else ""
    name, *role = parts[1:] if prefix else parts
    predicates = _predicates(graph, prefix, name.replace("/", "."))
    predicates = predicates or _amr_rolesets(graph, prefix, name)
    if not predicates:
        raise UnknownIdError(text, _nearest(graph, prefix, name)[:_NEAREST])
    return _roles(graph, text, predicates, ":".join(role)) if role else predicates


def bare_label(label: str) -> str:
    """ARG2, for a tagger's B-ARG2, a corpus's R-ARG2 and AMR's ARG2-of."""
    tagged = _TAGGED.fullmatch(label)
    return tagged[1] if tagged else label


def _exists(graph: Graph, id: Ref) -> bool:
    if id.startswith(ONLY_CITED):
        return bool(graph.run("incoming", id=id))
    return bool(graph.describe([id]))


def _prefix_meant(graph: Graph, word: str) -> str:
    """The prefix that a word stands for: itself in any case, or a lexicon's title."""
    word = word.lower()
    if word == "doc" or word in graph.lexicons:
        return word
    titled = [row.prefix for row in graph.lexicons.values() if row.title.lower() == word]
    return titled[0] if titled else ""


def _concepts(graph: Graph, text: str, key: str) -> list[Ref]:
    concepts = [id for (id,) in graph.run("sense-key", key=f"sense:{key.lower()}::")]
    if not concepts:
        lemma = key.partition("%")[0]
        raise UnknownIdError(text, _predicates(graph, "", lemma)[:_NEAREST])
    return concepts


def _predicates(graph: Graph, prefix: str, name: str) -> list[Ref]:
    """Those with this very name; else, after a prefix, with it in any case; else with the word."""
    rows = graph.run("by-key", key=ids.fold(name))
    rows = [(id, by_name) for id, by_name in rows if prefix in ("", ids.prefix(id))]
    named = [id for id, by_name in rows if by_name]
    chosen = [id for id in named if ids.name(id) == name]
    if not chosen:
        chosen = named if prefix and named else [id for id, _ in rows]
    return sorted(set(chosen), key=lambda id: (graph.lexicons.place(id), ids.natural(id)))


def _amr_rolesets(graph: Graph, prefix: str, name: str) -> list[Ref]:
    """give_up.07, for give-up-07. A hyphen may also be the roleset's own, as in co-occur-01."""
    frame = _AMR_FRAME.fullmatch(name)
    if not frame:
        return []
    word, number = frame.groups()
    hyphenated = _predicates(graph, prefix, f"{word}.{number}")
    return hyphenated or _predicates(graph, prefix, f"{word.replace('-', '_')}.{number}")


def _roles(graph: Graph, text: str, predicates: list[Ref], label: str) -> list[Ref]:
    nouns = [id for id in predicates if ANCORA.is_noun(id)]
    rows = [*graph.run_for("roles", predicates), *graph.run_for("noun-roles-used", nouns)]
    roles = sorted({id for (id,) in rows}, key=ids.natural)
    for key in _role_key(label), _role_key(bare_label(label)):
        if matching := [id for id in roles if _role_key(ids.name(id)) == key]:
            return matching
    raise UnknownIdError(text, roles[: 2 * _NEAREST] or predicates[:_NEAREST])


def _role_key(name: str) -> str:
    """arg2, for ARG2, A2, 2 and arg2--2; argm tmp, for AM-TMP."""
    name = ids.fold(ids.original(name).replace("-", " "))
    return re.sub(r"^(?:arg ?|a)?(?=\d$)|^a(?=m\b)", "arg", name)


def _nearest(graph: Graph, prefix: str, name: str) -> list[str]:
    """Frames and classes of nearly this name, then the predicates of this word or a similar one."""
    lemma = ids.fold(re.sub(r"^(ca\.)?(verb|noun)\.|[.-]\d.*", "", name))
    by_word: list[str] = list(_predicates(graph, prefix, lemma))
    if not by_word:
        for key in similar_keys(graph, lemma)[:3]:
            by_word += _predicates(graph, prefix, key)
    by_word.sort(key=lambda id: not ids.fold(ids.name(id)).startswith(lemma + "."))
    by_name = [id for id in similar_names(graph, name) if id.startswith(prefix)]
    return list(dict.fromkeys([*by_name, *by_word]))


def similar_names(graph: Graph, name: str) -> list[str]:
    """The frames, classes and RI-II roles whose names are an edit or two away."""
    from rapidfuzz import distance, process

    close = process.extract(
        ids.fold(name), list(graph.names), scorer=distance.OSA.distance, score_cutoff=2, limit=4
    )
    return [id for key, edits, _ in close if edits < len(name) / 3 for id in graph.names[key]]


def similar_keys(graph: Graph, key: str) -> list[str]:
    """The lemmas one edit away; failing those, for a long word, two edits."""
    from rapidfuzz import distance, process

    most_edits = min(len(key) // 3, 2)
    close = process.extract(
        key, graph.lemma_keys, scorer=distance.OSA.distance, score_cutoff=most_edits, limit=None
    )
    fewest = min((edits for _, edits, _ in close), default=0)
    return [lemma for lemma, edits, _ in close if edits == fewest]
