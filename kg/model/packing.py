"""The records of a corpus as JSON with named fields, and back."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from .corpus import Argument, Entity, Extent, Instance, Mention, Phrase, Sentence, Token
from .ids import Ref
from .records import Details, Part

Packed: TypeAlias = dict[str, Any]
_TERM = re.compile("[A-Za-z][A-Za-z0-9]*")


def pack_details(details: Details) -> Packed:
    """Return details as JSON, without the empty ones. An id becomes {"id": ...}."""
    return {name: _pack(value) for name, value in details.items() if value not in (None, "")}


def _pack(value: Any) -> Any:
    if isinstance(value, Ref):
        return {"id": value}
    if isinstance(value, Part):
        return {"kind": value.kind, "details": pack_details(value.details)}
    if isinstance(value, str | int | float):
        return value
    return [_pack(item) for item in value]


def unpack_details(packed: Mapping[str, Any], read_id: Callable[[str], Ref] = Ref) -> Details:
    """Undo `pack_details`. Raises `ValueError` for what could not be written as triples."""
    details: Details = {}
    for name, value in packed.items():
        if isinstance(value, list):
            details[_term(name)] = [_unpack(item, read_id) for item in value]
        else:
            details[_term(name)] = _unpack(value, read_id)
    return details


def _unpack(value: Any, read_id: Callable[[str], Ref]) -> Any:
    if isinstance(value, dict) and "id" in value:
        return read_id(str(value["id"]))
    if isinstance(value, dict):
        return Part(_term(value["kind"]), unpack_details(dict(value["details"]), read_id))
    if isinstance(value, str | int) or (isinstance(value, float) and abs(value) < 1e15):
        return value
    raise ValueError(f"{value!r} is not the value of a detail")


def _term(name: str) -> str:
    if not _TERM.fullmatch(name):
        raise ValueError(f"{name!r} is not the name of a detail")
    return name


def pack_sentence(sentence: Sentence) -> Packed:
    return {
        "text": sentence.text,
        "name": sentence.name,
        "tokens": list(sentence.tokens),
        "phrases": list(sentence.phrases),
    }


def unpack_sentence(packed: Packed) -> Sentence:
    tokens = [Token(*fields) for fields in packed["tokens"]]
    phrases = [Phrase(*fields) for fields in packed["phrases"]]
    return Sentence(packed["text"], 0, tokens, phrases, packed["name"])


def _unpack_extent(packed: Packed) -> Extent:
    return Extent(
        sentence=packed["sentence"],
        spans=tuple((start, end) for start, end in packed["spans"]),
        head=packed["head"] and tuple(packed["head"]),
        empty_nodes=tuple(packed["empty_nodes"]),
        concept=packed["concept"],
    )


def pack_entity(entity: Entity) -> Packed:
    mentions = [
        {
            "extent": mention.extent._asdict(),
            "category": mention.category,
            "minimal": mention.minimal,
            "details": pack_details(mention.details),
        }
        for mention in entity.mentions
    ]
    return {"name": entity.name, "mentions": mentions, "details": pack_details(entity.details)}


def unpack_entity(packed: Packed) -> Entity:
    mentions = [
        Mention(
            extent=_unpack_extent(mention["extent"]),
            line=0,
            category=mention["category"],
            minimal=mention["minimal"] and tuple(mention["minimal"]),
            details=unpack_details(mention["details"]),
        )
        for mention in packed["mentions"]
    ]
    return Entity(packed["name"], mentions, unpack_details(packed["details"]))


def pack_instance(instance: Instance) -> Packed:
    arguments = [
        {
            "label": argument.label,
            "role": argument.role,
            "extent": argument.extent and argument.extent._asdict(),
            "antecedents": list(argument.antecedents),
            "details": pack_details(argument.details),
        }
        for argument in instance.arguments
    ]
    return {
        "extent": instance.extent._asdict(),
        "lemma": instance.lemma,
        "pos": instance.pos,
        "sense": instance.sense,
        "fitting": list(instance.fitting),
        "arguments": arguments,
        "details": pack_details(instance.details),
    }


def unpack_instance(packed: Packed) -> Instance:
    arguments = [
        Argument(
            label=argument["label"],
            line=0,
            role=argument["role"],
            extent=argument["extent"] and _unpack_extent(argument["extent"]),
            antecedents=argument["antecedents"],
            details=unpack_details(argument["details"]),
        )
        for argument in packed["arguments"]
    ]
    return Instance(
        extent=_unpack_extent(packed["extent"]),
        line=0,
        lemma=packed["lemma"],
        pos=packed["pos"],
        sense=packed["sense"],
        fitting=packed["fitting"],
        arguments=arguments,
        details=unpack_details(packed["details"]),
    )
