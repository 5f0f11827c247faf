"""PropBank and NomBank frame files, in the schema of PropBank 3.4 and in the older one."""

import posixpath
import re
from collections.abc import Iterator
from itertools import islice

from ...model import ids
from ...model.families import PROPBANK
from ...model.records import Details, Lemma, Part, Predicate, Problem, Role, RoleName
from .. import NothingToReadError, xml
from ..file import File, clean
from ..outline import Outline
from .examples import argument_name, notes, read_example, tag_details
from .links import links

_OUTLINE = Outline(
    {
        "frameset": "predicate note",
        "predicate": "roleset note",
        "roleset": "@id aliases roles usagenotes lexlinks example note entailments",
        "aliases": "alias argalias mwp-descriptions",
        "argalias": "@arg",
        "mwp-descriptions": "syntaxdesc mapping",
        "syntaxdesc": "token",
        "mapping": "source target",
        "roles": "role rolelinks note",
        "role": "@n rolelinks vnrole note",
        "rolelinks": "rolelink",
        "rolelink": "@class @resource",
        "vnrole": "@vncls",
        "usagenotes": "usage",
        "lexlinks": "lexlink",
        "lexlink": "@class @resource",
        "entailments": "hobbsian",
        "example": "text propbank amr inflection arg rel note",
        "propbank": "arg rel",
    }
)
_POS = {"v": "verb", "l": "verb", "n": "noun", "j": "adjective", "r": "adverb", "p": "preposition"}
_ALIAS_TYPES = {"l": "light verb", "m": "multiword"}

_NOMBANK_MARK = re.compile(
    rb"<roleset\s[^<>]*\bsource\s*=|<example\s+name\s*=\s*.autogen|\sn\s*=\s*.Support\b"
)
_PROPBANK_MARK = re.compile(rb"<(?:aliases|inflection|usagenotes|propbank)\b")
_NEIGHBOURS_ASKED = 25


def read(file: File) -> Iterator[Predicate | Problem]:
    problems = _OUTLINE.prune(file.root)
    rolesets = list(file.root.iter("roleset"))
    if not rolesets and not problems:
        raise NothingToReadError("a frame file with no roleset")
    lexicon = file.folder.lexicon(PROPBANK)
    prefix = _prefix(file) if lexicon.is_reference else lexicon.prefix
    for roleset in rolesets:
        yield _roleset(roleset, prefix, lexicon.language, problems)
    yield from problems


def _prefix(file: File) -> str:
    """NomBank has PropBank 1.0's schema, so a file with no mark of either goes with its folder."""
    folder = file.folder
    if folder.scheme in ("pb", "nb"):
        return folder.scheme
    if marked := _marked(file):
        return marked
    key = f"propbank:{posixpath.dirname(file.name)}"
    if key not in folder.memo:
        marks = list(map(_marked, islice(file.siblings(), _NEIGHBOURS_ASKED)))
        folder.memo[key] = "nb" if marks.count("nb") > marks.count("pb") else "pb"
    return str(folder.memo[key])


def _marked(file: File) -> str:
    data = file.markup
    if _PROPBANK_MARK.search(data):
        return "pb"
    return "nb" if _NOMBANK_MARK.search(data) else ""


def _roleset(
    element: xml.Element, prefix: str, language: str, problems: list[Problem]
) -> Predicate:
    name = clean(element.get("id"))
    id = ids.make(prefix, name)
    predicate, frameset = element.iterancestors()
    unified = next(element.iterchildren("aliases"), None) is not None
    lemmas = list(_aliases(element, id, problems))
    if not lemmas and (lemma := clean(predicate.get("lemma"))):
        pos = "noun" if prefix == "nb" else "" if unified else "verb"
        lemmas.append(Lemma(lemma, pos, xml.line(predicate)))
    examples = (read_example(e, id, unified, problems) for e in element.iterchildren("example"))
    return Predicate(
        id,
        "NounRoleset" if prefix == "nb" else "Roleset",
        name,
        language,
        xml.line(element),
        description=clean(element.get("name")),
        lemmas=lemmas,
        roles=[_role(role, unified) for role in element.iter("role")],
        examples=[example for example in examples if example],
        links=links(element, id, problems),
        details={
            "note": notes(frameset, predicate, element, *element.iterchildren("roles")),
            "usedIn": [
                clean(f"{usage.get('resource', '')} {usage.get('version', '')}")
                for usage in element.iter("usage")
                if usage.get("inuse", "").strip() == "+"
            ],
            "argumentAlias": [_argument_alias(alias) for alias in element.iter("argalias")],
            "multiwordPattern": [_multiword(mwp) for mwp in element.iter("mwp-descriptions")],
            "entailment": [clean(axiom.text) for axiom in element.iter("hobbsian")],
        },
    )


def _aliases(roleset: xml.Element, id: str, problems: list[Problem]) -> Iterator[Lemma]:
    for alias in roleset.iter("alias"):
        if not (text := clean(alias.text)):
            problems.append(Problem("missing-value", "an <alias> is empty", xml.line(alias), id))
            continue
        code = clean(alias.get("pos")).lower()
        alias_type = _ALIAS_TYPES.get(code, "" if code in _POS else code)
        yield Lemma(text, _POS.get(code, ""), xml.line(alias), details={"aliasType": alias_type})


def _role(element: xml.Element, unified: bool) -> Role:
    number, tag = clean(element.get("n")), clean(element.get("f"))
    details = tag_details(tag, unified)
    if len(element):
        details["note"] = notes(element)
    description = clean(element.get("descr"))
    return Role(argument_name(number, tag), xml.line(element), description, details=details)


def _argument_alias(element: xml.Element) -> Part:
    role = RoleName(argument_name(clean(element.get("arg"))))
    return Part("ArgumentAlias", {"label": clean(element.text), "role": role}, xml.line(element))


def _multiword(element: xml.Element) -> Part:
    details: Details = {
        "label": clean(element.get("id")),
        "syntax": [" ".join(map(_token, syntax)) for syntax in element.iter("syntaxdesc")],
        "literalAmr": [clean(graph.text) for graph in element.iter("source")],
        "figurativeAmr": [clean(graph.text) for graph in element.iter("target")],
    }
    return Part("MultiwordPattern", details, xml.line(element))


def _token(token: xml.Element) -> str:
    """``in[slot=A pos=IN dep=case head=B]``"""
    values = ((name, clean(token.get(name))) for name in ("slot", "pos", "dep", "head", "arg"))
    return f"{clean(token.text)}[{' '.join(f'{name}={value}' for name, value in values if value)}]"
