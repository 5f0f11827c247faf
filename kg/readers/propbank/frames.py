"""PropBank and NomBank frame files, in the schema of PropBank 3.4 and in the older one."""

from collections.abc import Iterator

from ...model import ids
from ...model.records import Details, Lemma, Part, Predicate, Problem, Role, RoleName
from .. import NothingToReadError, xml
from ..file import File, clean
from ..schema import TEXT, UNCHECKED, Schema, Tag
from ..xml_values import value
from .examples import argument_name, notes, read_example, tag_details
from .links import read_links
from .placement import Placement, placement_of

_SCHEMA = Schema(
    {
        "frameset": Tag("predicate note"),
        "predicate": Tag("roleset note", optional="lemma"),
        "roleset": Tag(
            "aliases roles usagenotes lexlinks example note entailments",
            required="id",
            optional="name source vncls framnet",
        ),
        "note": TEXT,
        "aliases": Tag("alias argalias mwp-descriptions"),
        "alias": Tag(optional="pos verbnet framenet", text=True),
        # It names a participant, and search does not take it for a word of the roleset.
        "argalias": Tag(required="arg", ignored="pos", text=True),
        "mwp-descriptions": Tag("syntaxdesc mapping", optional="id"),
        # Each token states its own slot.
        "syntaxdesc": Tag("token", ignored="slots"),
        "token": Tag(optional="slot pos dep head arg", text=True),
        "mapping": Tag("source target"),
        "source": TEXT,
        "target": TEXT,
        "roles": Tag("role rolelinks note"),
        "role": Tag("rolelinks vnrole note", required="n", optional="f descr source"),
        "rolelinks": Tag("rolelink"),
        "rolelink": Tag(required="class resource", optional="version", text=True),
        "vnrole": Tag(required="vncls", optional="vntheta version"),
        "usagenotes": Tag("usage"),
        "usage": Tag(optional="resource version inuse"),
        "lexlinks": Tag("lexlink"),
        "lexlink": Tag(required="class resource", optional="version confidence src"),
        "entailments": Tag("hobbsian"),
        "hobbsian": TEXT,
        "example": Tag("text propbank amr umr inflection arg rel note", optional="name src type"),
        "text": TEXT,
        "propbank": Tag("arg rel"),
        # The version is that of the annotation guidelines, which no look-up tells apart.
        "amr": Tag(ignored="version", text=True),
        "umr": Tag(ignored="version", text=True),
        "inflection": UNCHECKED,
        "arg": Tag(optional="type n f start end", text=True),
        "rel": Tag(optional="relloc start end", text=True),
    }
)
_POS = {"v": "verb", "l": "verb", "n": "noun", "j": "adjective", "r": "adverb", "p": "preposition"}
_ALIAS_TYPES = {"l": "light verb", "m": "multiword"}


def read(file: File) -> Iterator[Predicate | Problem]:
    problems = _SCHEMA.check(file.root)
    rolesets = list(file.root.iter("roleset"))
    if not rolesets and not problems:
        raise NothingToReadError("a frame file with no roleset")
    placement = placement_of(file)
    for roleset in rolesets:
        yield _roleset(roleset, placement, problems)
    for predicate in file.root.iterchildren("predicate"):
        if predicate.find("roleset") is None and notes(predicate):
            message = "a <predicate> has no roleset, so its notes are left out"
            problems.append(Problem("unknown-element", message, xml.line(predicate)))
    yield from problems


def _roleset(element: xml.Element, placement: Placement, problems: list[Problem]) -> Predicate:
    name = placement.name(value(element, "id"))
    id = ids.make(placement.prefix, name)
    predicate, frameset = element.iterancestors()
    unified = element.find("aliases") is not None
    lemmas = list(_aliases(element, id, problems))
    if not lemmas:
        pos = placement.pos or ("" if unified else "verb")
        lemmas = [Lemma(_lemma(predicate, element, id, problems), pos, xml.line(predicate))]
    examples = []
    for child in element.iterchildren("example"):
        example = read_example(child, id, unified, problems)
        if example:
            examples.append(example)
    roles = [_role(role, unified) for role in element.iter("role")]
    aliases = [_argument_alias(alias) for alias in element.iter("argalias")]
    problems += _aliases_of_no_role(id, aliases, roles)
    return Predicate(
        id,
        "NounRoleset" if placement.pos == "noun" else "Roleset",
        name,
        placement.language,
        xml.line(element),
        description=value(element, "name"),
        lemmas=lemmas,
        roles=roles,
        examples=examples,
        links=read_links(element, id, placement, problems),
        details={
            "note": notes(frameset, predicate, element, *element.iterchildren("roles")),
            "usedIn": list(_uses(element)),
            "argumentAlias": aliases,
            "multiwordPattern": [_multiword(mwp) for mwp in element.iter("mwp-descriptions")],
            "entailment": [clean(axiom.text) for axiom in element.iter("hobbsian")],
        },
    )


def _lemma(predicate: xml.Element, roleset: xml.Element, id: str, problems: list[Problem]) -> str:
    """Return the lemma of a roleset without aliases: its predicate's, or else that in its id."""
    lemma = value(predicate, "lemma")
    if not lemma:
        name = value(roleset, "id")
        lemma = name.rpartition(".")[0] or name
        message = f"<predicate> has no lemma, so {lemma!r} is taken from the roleset's id"
        problems.append(Problem("missing-value", message, xml.line(predicate), id))
    return lemma


def _aliases(roleset: xml.Element, id: str, problems: list[Problem]) -> Iterator[Lemma]:
    for alias in roleset.iter("alias"):
        text = clean(alias.text)
        if not text:
            problems.append(Problem("missing-value", "an <alias> is empty", xml.line(alias), id))
            continue
        code = value(alias, "pos").lower()
        alias_type = _ALIAS_TYPES.get(code, "" if code in _POS else code)
        yield Lemma(text, _POS.get(code, ""), xml.line(alias), details={"aliasType": alias_type})


def _uses(roleset: xml.Element) -> Iterator[str]:
    """Yield each resource and release that uses the roleset."""
    for usage in roleset.iter("usage"):
        if usage.get("inuse", "").strip() == "+":
            yield clean(f"{usage.get('resource', '')} {usage.get('version', '')}")


def _role(element: xml.Element, unified: bool) -> Role:
    number, tag = value(element, "n"), value(element, "f")
    details = tag_details(tag, unified)
    if len(element):
        details["note"] = notes(element)
    description = value(element, "descr")
    return Role(argument_name(number, tag), xml.line(element), description, details=details)


def _argument_alias(element: xml.Element) -> Part:
    role = RoleName(argument_name(value(element, "arg")))
    return Part("ArgumentAlias", {"label": clean(element.text), "role": role}, xml.line(element))


def _aliases_of_no_role(id: str, aliases: list[Part], roles: list[Role]) -> Iterator[Problem]:
    """Report the aliases of numbered arguments that are not declared. A modifier need not be."""
    for alias in aliases:
        name = str(alias.details["role"])
        if not name.startswith("ARGM") and all(role.name != name for role in roles):
            message = f"{alias.details['label']} is an alias of {name}, which {id} does not declare"
            yield Problem("dangling-reference", message, alias.line, id)


def _multiword(element: xml.Element) -> Part:
    details: Details = {
        "label": value(element, "id"),
        "syntax": [" ".join(map(_token, syntax)) for syntax in element.iter("syntaxdesc")],
        "literalAmr": [clean(graph.text) for graph in element.iter("source")],
        "figurativeAmr": [clean(graph.text) for graph in element.iter("target")],
    }
    return Part("MultiwordPattern", details, xml.line(element))


def _token(token: xml.Element) -> str:
    """Write one word of a multiword as ``in[slot=A pos=IN dep=case head=B]``."""
    features = []
    for name in ("slot", "pos", "dep", "head", "arg"):
        if value(token, name):
            features.append(f"{name}={value(token, name)}")
    return f"{clean(token.text)}[{' '.join(features)}]"
