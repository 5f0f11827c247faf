"""From what a person types to ids: any case, no prefix, A2 for ARG2, a class number, a lemma."""

import re
from urllib.parse import unquote

from ..errors import IdError, UnknownIdError
from ..model import ids
from ..model.ids import Ref
from .graph import Graph
from .search import similar_keys

MAX_LENGTH = 500
_NEAREST = 12
_ONLY_CITED = ("ili:", "vn:role.")
"""The graph says nothing of these, apart from what points to them."""
_PREFIXES = {name.lower(): prefix for prefix, name in ids.FRAMEWORKS.items()}
_PREFIXES |= {prefix: prefix for prefix in (*ids.FRAMEWORKS, "doc")}


def exact(text: str) -> Ref | None:
    """The id that the text would be, if it has a prefix."""
    if len(text) > MAX_LENGTH:
        raise IdError(f"an id is at most {MAX_LENGTH} characters long")
    id = ids.typed(text)
    return Ref(id) if ":" in id and ids.prefix(id) in ids.PREFIXES else None


def resolve(graph: Graph, text: str) -> list[Ref]:
    """The ids that the text stands for. Raises `UnknownIdError`, with the nearest ones, if none."""
    id = exact(text)
    if id and (
        graph.run("incoming", id=id) if id.startswith(_ONLY_CITED) else graph.describe([id])
    ):
        return [id]
    parts = [unquote(part) for part in ids.typed(text).split(":")]
    prefix = _PREFIXES.get(parts[0].lower(), "") if len(parts) > 1 else ""
    name, *role = parts[1:] if prefix else parts
    predicates = _predicates(graph, prefix, name.replace("/", "."))
    if predicates and not role:
        return predicates
    if predicates:
        nouns = [id for id in predicates if id.startswith(ids.ANCORA_NOUNS)]
        rows = [*graph.run_for("roles", predicates), *graph.run_for("noun-roles-used", nouns)]
        roles = sorted({id for (id,) in rows}, key=ids.natural)
        if found := [id for id in roles if _role_key(ids.name(id)) == _role_key(":".join(role))]:
            return found
        raise UnknownIdError(text, roles[: 2 * _NEAREST] or predicates[:_NEAREST])
    raise UnknownIdError(text, _nearest(graph, prefix, name)[:_NEAREST])


def _predicates(graph: Graph, prefix: str, name: str) -> list[Ref]:
    rows = graph.run("by-key", key=ids.fold(name))
    rows = [row for row in rows if row[0].startswith(f"{prefix}:" if prefix else "")]
    named = [id for id, by_name in rows if by_name]
    spelt = [id for id in named if ids.name(id) == name]
    found = spelt or (named if prefix else []) or [id for id, _ in rows]
    order = list(ids.FRAMEWORKS)
    return sorted(
        set(found), key=lambda id: ([*order, ids.prefix(id)].index(ids.prefix(id)), ids.natural(id))
    )


def _role_key(name: str) -> str:
    name = ids.fold(name.partition("--")[0].replace("-", " "))
    return re.sub(r"^(?:arg ?|a)?(?=\d$)|^a(?=m\b)", "arg", name)


def _nearest(graph: Graph, prefix: str, name: str) -> list[str]:
    from rapidfuzz import distance, process

    lemma = ids.fold(re.sub(r"^(ca\.)?(verb|noun)\.|[.-]\d.*", "", name))
    found: list[str] = list(_predicates(graph, prefix, lemma))
    for key in [] if found else similar_keys(graph, lemma)[:3]:
        found += _predicates(graph, prefix, key)
    close = process.extract(
        ids.fold(name), list(graph.names), scorer=distance.OSA.distance, score_cutoff=2, limit=4
    )
    names = [graph.names[key] for key, edits, _ in close if edits < len(name) / 3]
    found.sort(key=lambda id: not ids.fold(ids.name(id)).startswith(lemma + "."))
    return list(dict.fromkeys([*(id for id in names if id.startswith(prefix)), *found]))
