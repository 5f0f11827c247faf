"""CorefUD's attribute Entity: brackets such as (e1-person-2, e1) and (e2[1/2]-place-1)."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from ...model.corpus import Entity, Mention
from ...model.records import Problem
from ..file import File
from ..noting import UnreadNames
from ..tabular import coreference
from .nodes import ConlluNode, SentenceNodes

_FIELDS = re.compile(r"^#\s*global\.Entity\s*=\s*(\S+)", re.M)
_USUAL_FIELDS = "eid-etype-head-other"
_BRACKETS = re.compile(r"(?:\([^()]++\)?|[^()]++\))++")
_BRACKET = re.compile(r"\(([^()]+)(\)?)|([^()]+)\)")
_PART = re.compile(r"(.+)\[([0-9]{1,3})/([0-9]{1,3})\]")
MAX_MENTIONS = 1000
"""The most mentions in one sentence. Each takes time in proportion to the sentence."""
_POSITION = re.compile(r"[0-9]{1,6}")


@dataclass
class _OpenMention:
    """A mention while its brackets are read."""

    entity: str
    line: int
    fields: dict[str, str]
    indexes: set[int] = field(default_factory=set)
    parts_left: int = 1


class Chains:
    """Collects the mentions of a document's sentences."""

    def __init__(self, file: File, problems: list[Problem]) -> None:
        declared = _FIELDS.search(file.tabbed_head)
        self._names = (declared[1] if declared else _USUAL_FIELDS).split("-")
        self._file, self._problems = file, problems
        read = (self._names[0], "etype", "head", "minspan")
        self._unread = UnreadNames("in Entity, the field", read, problems)
        self._mentions: list[tuple[str, Mention]] = []

    def take(self) -> list[Entity]:
        """Return the entities of the sentences that were added since the last call."""
        mentions, self._mentions = self._mentions, []
        return coreference.entities(mentions)

    def add(self, nodes: SentenceNodes) -> None:
        marked: list[_OpenMention] = []
        waiting: defaultdict[str, list[tuple[int, _OpenMention]]] = defaultdict(list)
        for index, node in enumerate(nodes.all):
            for opening, closes, closing in self._brackets(node):
                name = closing or opening.partition("-")[0]
                if opening:
                    waiting[name].append((index, self._open(name, opening, node.line, marked)))
                if opening and not closes:
                    continue
                if waiting[name]:
                    first, mention = waiting[name].pop()
                    mention.indexes.update(range(first, index + 1))
                    mention.parts_left -= 1
                else:
                    self._report(f"'{name})' closes no mention of this sentence", node.line)
        for mention in marked:
            if mention.parts_left:
                self._report(f"'({mention.entity}' is not complete in its sentence", mention.line)
            else:
                self._mentions.append((mention.entity, self._mention(mention, nodes)))

    def _brackets(self, node: ConlluNode) -> list[tuple[str, str, str]]:
        _, value = node.attribute("Entity")
        if not value:
            return []
        if _BRACKETS.fullmatch(value):
            return _BRACKET.findall(value)
        message = f"Entity={value} is not a list of brackets such as (e1-person-1 and e1)"
        self._problems.append(Problem("odd-value", message, node.line))
        return []

    def _open(self, name: str, opening: str, line: int, marked: list[_OpenMention]) -> _OpenMention:
        """Return the mention that a bracket begins, or that it continues as a later part."""
        part = _PART.fullmatch(name)
        entity, number, parts = name, 1, 1
        if part:
            entity, number, parts = part[1], int(part[2]), int(part[3])
        if number > 1:
            for earlier in reversed(marked):
                if earlier.entity == entity and earlier.parts_left == parts - number + 1:
                    return earlier
        if len(marked) == MAX_MENTIONS:
            raise self._file.error(line, f"this sentence has more than {MAX_MENTIONS:,} mentions")
        values = opening.split("-")
        fields = dict(zip(self._names, values, strict=False))
        fields[f"after {self._names[-1]}"] = "".join(values[len(self._names) :])
        self._unread.add(filter(fields.get, fields), line)
        marked.append(_OpenMention(entity, line, fields, parts_left=parts))
        return marked[-1]

    def _mention(self, marked: _OpenMention, nodes: SentenceNodes) -> Mention:
        inside = [nodes.all[index] for index in sorted(marked.indexes)]
        minimal = self._listed(marked, "minspan", inside)
        heads = self._listed(marked, "head", inside)
        if not heads:
            inside_ids = {node.id for node in inside}
            heads = [node for node in inside if node.governor not in inside_ids] or inside
        mention = Mention(nodes.extent(inside, heads[0]), marked.line)
        if minimal:
            mention.minimal = (minimal[0].token.start, minimal[-1].token.end)
        if marked.fields.get("etype"):
            mention.details["referentType"] = marked.fields["etype"]
        return mention

    def _listed(
        self, marked: _OpenMention, name: str, inside: list[ConlluNode]
    ) -> list[ConlluNode]:
        """Return the nodes that a field names by their places in the mention, from 1."""
        written = marked.fields.get(name, "")
        places = sorted(map(int, _POSITION.findall(written)))
        if written and not (places and places[0] >= 1 and places[-1] <= len(inside)):
            message = f"the {name} {written!r} is not one of the mention's {len(inside)} words"
            self._problems.append(Problem("odd-value", message, marked.line))
            return []
        return [inside[place - 1] for place in places]

    def _report(self, message: str, line: int) -> None:
        self._problems.append(Problem("unbalanced-bracket", message, line))
