"""The formats that can be read, and how each is recognised by its content.

A reader is a module with ``read(file: File) -> Iterator[Record]``. A new format is one such module
and one entry in `FORMATS`.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from importlib import import_module
from typing import NamedTuple, TypeAlias

from ..errors import SemrolesError
from ..model.corpus import Document
from ..model.families import FRAMENET, PROPBANK, VERBNET, Family
from ..model.records import Addition, Link, Predicate, Problem, SynsetKeys, SynsetLink, Thing
from . import xml
from .file import File
from .tagsets import SCHEMES

Record: TypeAlias = (
    Predicate | Link | SynsetLink | Thing | Addition | SynsetKeys | Document | Problem
)


class Format(NamedTuple):
    module: str
    title: str
    roots: tuple[str, ...] = ()
    """The root elements of an XML format. A text format's module has ``recognise(file)``."""
    restricted: bool = False
    """Whether its licence forbids passing the data on."""
    family: Family | None = None
    """For a schema that a lexicon in any language can use, the family of those lexicons."""
    takes_language: bool = False
    """Whether --language can give its files their language."""
    schemes: tuple[str, ...] = ()
    """The built-in schemes that --scheme can name for its files."""


class NothingToReadError(Exception):
    """Raised by a reader for a file that it knows but that adds nothing. The text says why."""


_corpus = partial(Format, takes_language=True)

SSSOM = Format("sssom", "SSSOM mappings")
FORMATS = (
    Format(
        "propbank.frames",
        "PropBank and NomBank frames",
        roots=("frameset",),
        family=PROPBANK,
        takes_language=True,
        schemes=("pb", "nb"),
    ),
    Format("propbank.finnish", "Finnish PropBank tables", family=PROPBANK, takes_language=True),
    Format("verbnet.classes", "VerbNet classes", ("VNCLASS",), family=VERBNET, takes_language=True),
    Format(
        "framenet.frames",
        "FrameNet frames",
        roots=("frame", "frameRelations", "semTypes"),
        family=FRAMENET,
        takes_language=True,
    ),
    Format("semlink.roles", "SemLink role table", ("verbnetRoles-framenetFEs_RoleMappingData",)),
    Format("proposals", "Proposals for implicit arguments"),
    _corpus("tagger", "A tagger's JSON with BIO tags", schemes=SCHEMES),
    Format("semlink.links", "SemLink JSON"),
    Format("ancora.lexicon", "AnCora-Verb and AnCora-Nom", ("lexentry",), takes_language=True),
    Format("ancora.net", "AnCoraNet", ("ancoranet",), takes_language=True),
    SSSOM,
    Format(
        "wordnets.germanet",
        "GermaNet",
        roots=("synsets", "relations", "interLingualIndex", "wiktionaryParaphrases"),
        restricted=True,
    ),
    Format("wordnets.lmf", "WN-LMF wordnets", ("LexicalResource",), takes_language=True),
    Format("wordnets.keys", "WordNet's sense index and CILI tables"),
    _corpus("ancora.corpus", "AnCora corpus", ("article",), schemes=("ancora",)),
    _corpus(
        "framenet.corpus", "FrameNet annotation", ("fullTextAnnotation", "lexUnit"), schemes=("fn",)
    ),
    _corpus("standoff.salsa", "SALSA/TIGER XML", ("corpus",), schemes=SCHEMES),
    _corpus("standoff.webanno", "WebAnno TSV 3", schemes=SCHEMES),
    _corpus("amr", "AMR and UMR in PENMAN", schemes=SCHEMES),
    _corpus("tabular.conllu_plus", "Universal Propositions 2.0", schemes=SCHEMES),
    _corpus("tabular.span_columns", "CoNLL-2005 and CoNLL-2012 spans", schemes=SCHEMES),
    _corpus("conllu", "CoNLL-U with coreference or roles", schemes=SCHEMES),
    _corpus("tabular.universal_propositions", "Universal Propositions", schemes=SCHEMES),
    _corpus("tabular.conll2009", "CoNLL-2009", schemes=SCHEMES),
    _corpus(
        "standoff.semeval_implicit",
        "SemEval-2010 PropBank conversion",
        roots=("ISRLSPANS",),
        schemes=("pb",),
    ),
    _corpus("tabular.event_nominals", "Mandarin event nominals", schemes=("event-nominals",)),
    _corpus("tabular.evalita", "Evalita 2011 anaphora"),
    _corpus("tabular.conll_coreference", "CoNLL coreference brackets"),
)
_BY_ROOT = {root: format for format in FORMATS for root in format.roots}
_MAY_BE_EMPTY = re.compile(r"(^|/)(interLingualIndex|wiktionary)[^/]*\.xml$")
_FIRST_TAG = re.compile(
    r"\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<![^>]*>\s*|\]\s*>\s*)*+<([\w.-]+)", re.S
)


def recognise(file: File) -> Format | None:
    """Return the file's format, or `None`. Raises `InputError` for an .xml file that is not XML."""
    if not file.head.strip() and _MAY_BE_EMPTY.search(file.name):
        raise NothingToReadError("an optional GermaNet file that is empty")
    first = _FIRST_TAG.match(file.head)
    if first and first[1] in _BY_ROOT:
        return _BY_ROOT[first[1]]
    if file.name.lower().endswith(".xml"):
        root = xml.tag(file.root)
        if root in _BY_ROOT:
            return _BY_ROOT[root]
        near = get_close_matches(root, _BY_ROOT, n=1, cutoff=0.9)
        if near:
            raise file.error(xml.line(file.root), f"the root is <{root}>; is <{near[0]}> meant?")
        return None
    for format in FORMATS:
        if not format.roots and import_module(f"{__name__}.{format.module}").recognise(file):
            return format
    return None


def format_of(file: File) -> Format:
    """Return the file's format, or raise `NothingToReadError` to say why it has none."""
    format = recognise(file)
    if format:
        return format
    if not file.data.strip():
        raise NothingToReadError("the file is empty")
    from .standoff.semeval_implicit import annotation_of

    owner = annotation_of(file)
    if owner:
        raise NothingToReadError(f"it is read as a part of {owner}")
    raise NothingToReadError("not in a known format")


def nothing_to_read(where: str, passed: Sequence[tuple[str, str]], *more: str) -> SemrolesError:
    """Return the error for input in no known format. Only the caller reads the formats `more`."""
    files = "".join(f"\n  {file}: {reason}" for file, reason in passed[:10])
    titles = [format.title for format in FORMATS] + list(more)
    known = "".join(f"\n  {title}" for title in titles)
    return SemrolesError(f"nothing to read in {where}{files}\nThese formats are known:{known}")


def read(file: File, format: Format) -> Iterator[Record]:
    records: Iterator[Record] = import_module(f"{__name__}.{format.module}").read(file)
    return records
