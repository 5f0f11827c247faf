"""Identifiers: the one prefix table, and CURIEs that are valid as typed in SPARQL and Turtle."""

import re
import unicodedata
from hashlib import blake2b
from urllib.parse import unquote

from .families import TABLE

BASE = "https://w3id.org/semroles/"
_PREMON = "http://premon.fbk.eu/ontology/"

_OTHER_DATA = ("entry", "doc", "semtype", "src", "link", "map", "basis", "gap", "problem")

PREFIXES = {
    "sr": BASE + "ontology#",
    **{prefix: f"{BASE}{prefix}/" for prefix in (*TABLE["lexicons"], *_OTHER_DATA)},
    "rule": BASE + "rule/",
    "ili": "http://globalwordnet.org/ili/",
    "pmo": _PREMON + "core#",
    "pmopb": _PREMON + "pb#",
    "pmonb": _PREMON + "nb#",
    "pmovn": _PREMON + "vn#",
    "pmofn": _PREMON + "fn#",
    "ontolex": "http://www.w3.org/ns/lemon/ontolex#",
    "synsem": "http://www.w3.org/ns/lemon/synsem#",
    "lime": "http://www.w3.org/ns/lemon/lime#",
    "lexinfo": "http://www.lexinfo.net/ontology/3.0/lexinfo#",
    "nif": "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "prov": "http://www.w3.org/ns/prov#",
    "void": "http://rdfs.org/ns/void#",
    "dct": "http://purl.org/dc/terms/",
    "sssom": "https://w3id.org/sssom/",
    "semapv": "https://w3id.org/semapv/vocab/",
    "sh": "http://www.w3.org/ns/shacl#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
"""Those of every hub. `Lexicons.namespaces` adds the prefixes of one hub's own lexicons."""
URI_SCHEMES = ("urn", "mailto", "tag", "doi", "file", "data", "info", "tel", "http", "https")
"""What starts an IRI that could be taken for an id."""
_LEXICON_NAMESPACE = re.compile(re.escape(BASE) + "([a-z][a-z0-9-]*)/")
_PREFIX_OF = {namespace: prefix for prefix, namespace in PREFIXES.items()}

_PLAIN = re.compile(r"[A-Za-z0-9_](?:[A-Za-z0-9_.-]*[A-Za-z0-9_-])?")
# All but the letters of SPARQL's PN_CHARS_BASE, digits, and "-" and "." where they may stand.
_UNSAFE = re.compile(
    r"[^A-Za-z0-9_.\-\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02ff\u0370-\u037d\u037f-\u1fff"
    r"\u3041-\ud7ff]|^[.-]|\.\Z"
)
_ACCENTS = re.compile("[\u0300-\u036f]")


class Ref(str):
    """An id, where a value could also be text."""

    __slots__ = ()


def local(name: str) -> str:
    """One part of an id: the resource's spelling, with what SPARQL forbids percent-encoded."""
    if _PLAIN.fullmatch(name):
        return name
    name = unicodedata.normalize("NFC", name)
    return _UNSAFE.sub(_percent_encoded, name) or "_"


def _percent_encoded(unsafe: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in unsafe[0].encode(errors="replace"))


def make(prefix: str, name: str) -> Ref:
    """The id of a predicate, synset or document: ``make("pb", "give.01")``."""
    return Ref(f"{prefix}:{local(name)}")


def child(owner: str, name: str) -> Ref:
    """The id of a role, or of another part of something: ``child("pb:give.01", "ARG2")``."""
    return Ref(f"{owner}:{local(name)}")


def role_or_owner(owner: str, role: str) -> str:
    """The id of a role, or that of its owner if `role` is empty."""
    return child(owner, role) if role else owner


def hashed(prefix: str, text: str) -> Ref:
    """The id of something that has no name, from what it says."""
    return Ref(f"{prefix}:{blake2b(text.encode(errors='replace'), digest_size=8).hexdigest()}")


def mapping(a: str, b: str) -> Ref:
    """The id of the mapping between two ids, whichever is named first."""
    return hashed("map", f"{a} {b}" if a < b else f"{b} {a}")


def repeat(name: str, occurrence: int | str) -> str:
    """What the second and later definitions of a name or id are called."""
    return f"{name}--{occurrence}"


def original(id: str) -> str:
    """An id or name as its file has it, without the suffix that `repeat` adds."""
    return id.partition("--")[0]


def is_role(id: str) -> bool:
    """Whether an id names a part of a predicate, and not the predicate itself."""
    return id.count(":") > 1


def prefix(id: str) -> str:
    return id.partition(":")[0]


def owner(id: str) -> str:
    """The predicate or document that an id belongs to: itself, if it is one.

    >>> owner("pb:give.01:ARG2"), owner("pb:give.01")
    ('pb:give.01', 'pb:give.01')
    """
    end = id.find(":", id.find(":") + 1)
    return id[:end] if end > 0 else str(id)


def name(id: str) -> str:
    """The last part of an id, as its resource spells it."""
    return unquote(id.rpartition(":")[2])


def namespace(prefix: str) -> str:
    """The IRI that a prefix stands for. Any lexicon's is below `BASE`."""
    return PREFIXES.get(prefix) or f"{BASE}{prefix}/"


def expand(id: str) -> str:
    """The IRI of an id. For what may be an IRI already, there is `iri`."""
    prefix, _, rest = id.partition(":")
    return namespace(prefix) + rest


def compact(iri: str) -> Ref:
    """The CURIE of an IRI, or the IRI itself if it has no known prefix."""
    cut = iri.rfind("#") + 1 or iri.rfind("/") + 1
    prefix = _PREFIX_OF.get(iri[:cut])
    if not prefix and (lexicon := _LEXICON_NAMESPACE.fullmatch(iri, 0, cut)):
        prefix = lexicon[1]
    return Ref(f"{prefix}:{iri[cut:]}" if prefix else iri)


def iri(id: str) -> str:
    """The IRI for anything that `compact` returns."""
    start, colon, rest = id.partition(":")
    if start in PREFIXES:
        return PREFIXES[start] + rest
    if not colon or "/" in rest or start in URI_SCHEMES or start == "_":
        return id
    return namespace(start) + rest


def fold(text: str) -> str:
    """The key under which case, accents and the spelling of word breaks do not matter.

    >>> fold("Dañar_Algo")
    'danar algo'
    """
    if not text.isascii():
        text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
    return " ".join(text.casefold().replace("_", " ").split())


def typed(text: str) -> str:
    """An id as a person gave it, in its canonical spelling. It need not exist."""
    text = compact(text.strip().removeprefix("<").removesuffix(">")).replace("\\.", ".")
    return ":".join(local(unquote(part)) for part in text.split(":"))


def class_number(name: str) -> str:
    """The number in a VerbNet class name: 13.1-1 for give-13.1-1, and for 13.1-1 itself."""
    match = re.search(r"(?:^|-)(\d.*)", name)
    return match[1] if match else name


def natural(value: object) -> list[str | int]:
    """A sort key under which example.2 comes before example.10."""
    parts = re.split(r"([0-9]{1,18})", str(value))
    return [int(part) if n % 2 else part for n, part in enumerate(parts)]
