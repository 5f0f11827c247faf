"""The AnCora corpus, with the implicit arguments of Iarg-AnCora: a file is one document."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from lxml import etree

from ...model import ids
from ...model.corpus import Argument, Document, Entity, Extent, Instance, Mention
from ...model.records import Problem
from .. import NothingToReadError, xml
from ..file import File
from ..schema import UNCHECKED, Schema, Tag, stray_text
from ..xml_values import value
from .common import argument_details, language_of, predicate_id, role_name
from .tree import Tree

_POS = {"v": "verb", "n": "noun", "a": "adjective"}
_REGULAR = re.compile(r"[a-z]+:[a-z]+\d+(\+[a-z]+\d+)*")
_GUESSES = {"Must disambiguate": "ambiguous", "choosen from examples": "from-examples"}
"""The values of `toreviewcomment` that mark a sense as a guess."""
_SCHEMA = Schema({"article": Tag("sentence", optional="lng"), "sentence": UNCHECKED}, brief=True)


def read(file: File) -> Iterator[Document | Problem]:
    root = file.root
    if root.find("sentence") is None:
        raise NothingToReadError("an <article> without <sentence> is not an AnCora document")
    problems: list[Problem] = []
    path = PurePosixPath(re.sub(r"(\.tbf)?\.xml$", "", file.name, flags=re.IGNORECASE))
    name = "/".join(path.parts[-2:])
    document = Document(name, language_of(file, problems), "ancora", xml.line(root))
    entities: dict[str, Entity] = {}
    problems += _SCHEMA.check(root)
    problems += _stray_texts(root)
    of_trees: dict[str, Problem] = {}
    for index, element in enumerate(root):
        tree = Tree(element, index)
        for problem in tree.problems:
            is_once_a_file = problem.code == "unknown-element"
            of_trees.setdefault(problem.message if is_once_a_file else repr(problem), problem)
        document.sentences.append(tree.sentence)
        document.instances += _instances(tree, document, problems)
        for node in tree.mentions:
            _add_mention(tree, node, entities)
        for node in tree.blanks:
            message = f"<{xml.tag(node)}> has no word, and is not marked as elliptic"
            problems.append(Problem("missing-value", message, xml.line(node)))
    document.entities = list(entities.values())
    yield document
    yield from problems
    yield from of_trees.values()
    yield from _unknown_parts(entities)


def _stray_texts(root: xml.Element) -> Iterator[Problem]:
    """Report any text inside a sentence, whose words are attributes."""
    if etree.tostring(root, method="text", encoding="utf-8").isspace():
        return
    for sentence in root:
        for node in sentence.iter():
            if node.text and not node.text.isspace():
                yield stray_text(node.text, node, node)
            for child in node:
                if child.tail and not child.tail.isspace():
                    yield stray_text(child.tail, node, child)


def _unknown_parts(entities: dict[str, Entity]) -> Iterator[Problem]:
    """Report the parts of a sum, such as entity1+entity7, that have no mention of their own."""
    for name, entity in entities.items():
        for part in name.split("+"):
            if part not in entities:
                message = f"{name} names {part}, which is not in this document"
                yield Problem("dangling-reference", message, entity.mentions[0].line)


def _instances(tree: Tree, document: Document, problems: list[Problem]) -> list[Instance]:
    instances = {word: _instance(tree, word, document.language) for word in tree.predicates}
    governors = {node: tree.governors(node) for node in tree.arguments if value(node, "arg")}
    # Coordinated predicates share an argument unless they have their own, so those come first.
    for node in sorted(governors, key=lambda node: len(governors[node]) > 1):
        position, words = value(node, "arg"), governors[node]
        line, shared = xml.line(node), len(words) > 1
        thematic_role, function = value(node, "tem"), value(node, "func")
        extent = tree.extent(node, joined=True)
        attached = False
        for word in words:
            if word not in instances:
                instances[word] = _instance(tree, word, document.language)
            instance = instances[word]
            if shared and _fills(instance, position):
                continue
            if (
                word is not words[0]
                and function == "suj"
                and not _suits_as_subject(instance, position)
            ):
                continue
            argument = _argument(instance, position, thematic_role, line, function)
            argument.extent = extent
            if word is node:
                argument.details["incorporated"] = True
            if shared:
                argument.details["sharedByConjuncts"] = True
            instance.arguments.append(argument)
            attached = True
        if not attached:
            message = (
                f"the tree does not show which predicate takes {position} "
                f"{document.words(extent) or '(elliptic)'!r}, so it is not kept"
            )
            problems.append(Problem("odd-value", message, line))
    return sorted(instances.values(), key=lambda instance: instance.extent.spans)


def _fills(instance: Instance, position: str) -> bool:
    """Whether an instance already has an unshared numbered argument in this position."""
    return position != "argM" and any(
        argument.label == position
        and argument.extent
        and "sharedByConjuncts" not in argument.details
        for argument in instance.arguments
    )


def _suits_as_subject(instance: Instance, position: str) -> bool:
    """Whether a shared subject's position suits this verb too.

    A shared subject is labelled for the first verb. Only in classes A and D is it an arg0.
    """
    semantic_class = str(instance.details.get("semanticClass", ""))
    return not semantic_class or (position == "arg0") == (semantic_class[0] in "AD")


def _instance(tree: Tree, word: xml.Element, language: str) -> Instance:
    token, line = tree.token(word), xml.line(word)
    span = (token.start, token.end)
    key = value(word, "lexicalid")
    instance = Instance(
        Extent(tree.index, (span,), span),
        line,
        token.lemma,
        _POS.get(str(word.tag), ""),
        predicate_id(key, language) if key else "",
    )
    details = instance.details
    semantic_class = value(word, "lss")
    if semantic_class:
        details["semanticClass"] = semantic_class.partition(".")[0]
    guess = _GUESSES.get(value(word, "toreviewcomment"))
    if guess:
        details["doubtful"] = True
        details["senseGuess"] = guess
    if word.tag == "n":
        # Version 2.0 has no `origin`: there a deverbal noun is one that names its verb.
        origin = value(word, "originlexicalid")
        if origin:
            details["originSense"] = predicate_id(origin, language)
        if origin or value(word, "origin") == "deverbal":
            details["deverbal"] = True
        denotation = value(word, "denotationtype") or value(word, "lexicalframetype")
        if denotation:
            details["denotation"] = denotation
    for attribute in word.keys():  # noqa: SIM118 (iterating over an element gives its children)
        if attribute.startswith("iarg"):
            instance.arguments += _implicit(instance, attribute[1:], value(word, attribute))
    return instance


def _argument(
    instance: Instance, position: str, thematic_role: str, line: int, function: str = ""
) -> Argument:
    role = instance.sense and ids.child(instance.sense, role_name(position, thematic_role))
    return Argument(
        position, line, role, details=argument_details(position, thematic_role, function)
    )


def _implicit(instance: Instance, position: str, written: str) -> Iterator[Argument]:
    """Yield the implicit arguments that one iarg attribute states.

    A sum, "tem:entity1+entity2", is one argument with a split antecedent.

    An element can have iargM only once, so "loc:entity3,tmp:entity4" lists two modifiers.
    """
    items = written.split(",") if position == "argM" else [written]
    for item in items:
        thematic_role, targets = item.split(":", 1) if ":" in item else _role_or_antecedent(item)
        argument = _argument(instance, position, thematic_role.strip("+ "), instance.line)
        names = [part.rpartition(":")[2] for part in _parts(targets.replace(",", "+"))]
        argument.antecedents = [name for name in dict.fromkeys(names) if name not in ("", "null")]
        if not _REGULAR.fullmatch(item):
            argument.details["written"] = written
        yield argument


def _role_or_antecedent(item: str) -> tuple[str, str]:
    """Return the role and the antecedent of a value without a colon, one of them empty.

    A value without its colon is a role or an antecedent. Only an entity's name has a number.
    """
    return ("", item) if any(map(str.isdigit, item)) else (item, "")


def _parts(names: str) -> list[str]:
    return names.replace("+", " ").split()


def _add_mention(tree: Tree, node: xml.Element, entities: dict[str, Entity]) -> None:
    """Add a node to the entity that it names.

    A sum, entity1+entity7, refers to neither part but to both together: an entity of its own.
    """
    parts = sorted(_parts(value(node, "entity")))
    name = "+".join(parts)
    if not name:
        return
    if name not in entities:
        entities[name] = Entity(name, [])
        if len(parts) > 1:
            entities[name].details["sumOf"] = parts
        elif name.startswith("singleton"):
            entities[name].details["singleton"] = True
    mention = Mention(tree.extent(node), xml.line(node), str(node.tag))
    relation = value(node, "coreftype")
    if relation not in ("", "ident"):
        mention.details["coreferenceType"] = relation
    entities[name].mentions.append(mention)
