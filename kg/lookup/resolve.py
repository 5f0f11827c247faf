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
    sense_key = _SENSE_KEY.fullmatch(text.strip())
    if sense_key:
        return _concepts(graph, text, sense_key[1])
    prefix, name, role = _split(graph, text)
    predicates = _predicates(graph, prefix, name.replace("/", "."))
    if not predicates:
        predicates = _amr_rolesets(graph, prefix, name)
    if not predicates:
        raise UnknownIdError(text, _nearest(graph, prefix, name)[:_NEAREST])
    if role is None:
        return predicates
    return _roles(graph, text, predicates, role)


def _split(graph: Graph, text: str) -> tuple[str, str, str | None]:
    """The prefix in a text or "", the predicate's name, and the role's if it names one."""
    parts = [unquote(part) for part in ids.typed(text).split(":")]
    prefix = ""
    if len(parts) > 1:
        prefix = _prefix_meant(graph, parts[0])
    if prefix:
        del parts[0]
    name, *role = parts
    return prefix, name, ":".join(role) if role else None


def bare_label(label: str) -> str:
    """A label without what a tagger, a corpus or AMR adds to it.

    >>> [bare_label(label) for label in ("B-ARG2", "R-ARG2", "ARG2-of")]
    ['ARG2', 'ARG2', 'ARG2']
    """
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
    for lexicon in graph.lexicons.values():
        if lexicon.title.lower() == word:
            return lexicon.prefix
    return ""


def _concepts(graph: Graph, text: str, key: str) -> list[Ref]:
    """The predicates that have a WordNet sense key. Raises if there is none."""
    concepts = [id for (id,) in graph.run("sense-key", key=f"sense:{key.lower()}::")]
    if not concepts:
        lemma = key.partition("%")[0]
        raise UnknownIdError(text, _predicates(graph, "", lemma)[:_NEAREST])
    return concepts


def _predicates(graph: Graph, prefix: str, name: str) -> list[Ref]:
    """The predicates that a name stands for, in one lexicon or in all.

    They are those with this very name. Failing any, and after a prefix, they are those with the
    name in another case. Failing those too, they are all that have it as a name or as a word.
    """
    matching, named = [], []
    for id, is_by_name in graph.run("by-key", key=ids.fold(name)):
        if prefix in ("", ids.prefix(id)):
            matching.append(id)
            if is_by_name:
                named.append(id)
    chosen = [id for id in named if ids.name(id) == name]
    if not chosen and prefix:
        chosen = named
    return sorted(
        set(chosen or matching), key=lambda id: (graph.lexicons.place(id), ids.natural(id))
    )


def _amr_rolesets(graph: Graph, prefix: str, name: str) -> list[Ref]:
    """The rolesets of an AMR frame: give_up.07 for give-up-07.

    A hyphen may also be the roleset's own, as in co-occur-01.
    """
    frame = _AMR_FRAME.fullmatch(name)
    if not frame:
        return []
    word, number = frame.groups()
    hyphenated = _predicates(graph, prefix, f"{word}.{number}")
    return hyphenated or _predicates(graph, prefix, f"{word.replace('-', '_')}.{number}")


def _roles(graph: Graph, text: str, predicates: list[Ref], label: str) -> list[Ref]:
    """The roles of these predicates that a label names. Raises if there is none."""
    nouns = [id for id in predicates if ANCORA.is_noun(id)]
    rows = [*graph.run_for("roles", predicates), *graph.run_for("noun-roles-used", nouns)]
    roles = sorted({id for (id,) in rows}, key=ids.natural)
    for key in _role_key(label), _role_key(bare_label(label)):
        if matching := [id for id in roles if _role_key(ids.name(id)) == key]:
            return matching
    raise UnknownIdError(text, roles[: 2 * _NEAREST] or predicates[:_NEAREST])


def _role_key(name: str) -> str:
    """What all spellings of one role share.

    >>> [_role_key(name) for name in ("ARG2", "A2", "2", "arg2--2", "AM-TMP")]
    ['arg2', 'arg2', 'arg2', 'arg2', 'argm tmp']
    """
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
