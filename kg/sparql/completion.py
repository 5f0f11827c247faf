"""What the start of a word in a query may become: a prefix, a term or an id."""

from bisect import bisect_left
from itertools import islice, takewhile
from weakref import WeakKeyDictionary

from ..errors import IdError
from ..lookup.glosses import glosses
from ..lookup.graph import Graph
from ..lookup.resolve import MAX_LENGTH
from ..model import ids
from . import vocabulary
from .answers import Completion, Completions

_MOST = 40
_SHORTEST_INFIX = 3
_keys: WeakKeyDictionary[Graph, list[tuple[str, str]]] = WeakKeyDictionary()


def complete(graph: Graph, typed: str) -> Completions:
    """The first completions of a word, whatever its case and accents. An exact match leads."""
    if len(typed) > MAX_LENGTH:
        raise IdError(f"an id is at most {MAX_LENGTH} characters long")
    prefix, colon, name = typed.partition(":")
    if not colon:
        texts = [*_prefixes(graph, typed), *_terms(graph, "", typed)]
    elif ":" in name:
        texts = _roles(graph, typed)
    else:
        texts = _ids(graph, prefix, name) or _terms(graph, prefix, name)
    texts.sort(key=lambda text: text != typed)
    return Completions(completions=_described(graph, texts[:_MOST]), total=len(texts))


def _sorted_keys(graph: Graph) -> list[tuple[str, str]]:
    """Pairs of a prefix with a folded name, such as fn:commerce_pay, and the id of that name."""
    if graph not in _keys:
        named = graph.run("writing/keys")
        for (id,) in graph.run("writing/constants"):
            named += [(id, ids.fold(ids.name(id))), (id, vocabulary.short_name(id))]
        _keys[graph] = sorted({(_key(ids.prefix(id), key), id) for id, key in named})
    return _keys[graph]


def _key(prefix: str, folded: str) -> str:
    """A folded name as it is sorted: with _ for a blank, give.01 precedes give_up.07."""
    return f"{prefix}:{folded.replace(' ', '_')}"


def _prefixes(graph: Graph, typed: str) -> list[str]:
    """The prefixes that start so: first those of the lexicons that the hub holds, then others."""
    lexicons = graph.lexicons
    prefixes = [p for p in lexicons.namespaces if p in graph.frameworks or p not in lexicons]
    matching = [prefix for prefix in prefixes if prefix.startswith(typed.lower())]
    return [f"{prefix}:" for prefix in sorted(matching, key=lexicons.place)]


def _terms(graph: Graph, prefix: str, start: str) -> list[str]:
    """The terms whose names start so, and then those that have the letters further on.

    Few people know which vocabulary a term is from, so other prefixes follow the typed one.
    """
    start = start.lower()
    order = {}
    for id in vocabulary.terms():
        if id not in vocabulary.in_use(graph) or graph.lexicons.of(id):
            continue
        name = ids.name(id).lower()
        is_at_start, has_typed_prefix = name.startswith(start), ids.prefix(id) == prefix
        if len(start) >= _SHORTEST_INFIX:
            matches = start in name
        elif start and not prefix:
            matches = is_at_start
        else:
            matches = is_at_start and has_typed_prefix
        if matches:
            order[id] = not is_at_start, not has_typed_prefix
    return sorted(order, key=order.__getitem__)


def _ids(graph: Graph, prefix: str, start: str) -> list[str]:
    """The ids that start so, also by a short name: ancora:pag gives ancora:verb.pagar.1."""
    keys, key = _sorted_keys(graph), _key(prefix, ids.fold(ids.name(start)))
    from_key_on = islice(keys, bisect_left(keys, (key,)), None)
    matching = takewhile(lambda pair: pair[0].startswith(key), from_key_on)
    return list(dict.fromkeys(id for _, id in matching))


def _roles(graph: Graph, typed: str) -> list[str]:
    owner, start = ids.owner(ids.typed(typed)), ids.fold(ids.name(typed))
    if not graph.lexicons.of(owner):
        return []
    roles = {id for (id,) in graph.run_for("roles", [owner])}
    return sorted((id for id in roles if ids.fold(ids.name(id)).startswith(start)), key=ids.natural)


def _described(graph: Graph, texts: list[str]) -> list[Completion]:
    terms, lexicons = vocabulary.terms(), graph.lexicons
    glossed = glosses(graph, [id for id in texts if id not in terms and not id.endswith(":")])
    completions = []
    for text in texts:
        lexicon = lexicons.of(text)
        if text.endswith(":"):
            kind = "prefix"
            definition = lexicon.title if lexicon else ids.expand(text)
        elif text in terms:
            kind, definition = terms[text].kind, terms[text].definition
        else:
            kind = lexicon.title if lexicon else "id"
            definition = glossed[text]
        completions.append(Completion(text=str(text), kind=kind, definition=definition))
    return completions
