"""What a statement refers to, when it was written for another release or spelt otherwise."""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..model import ids
from ..model.families import FRAMENET, PROPBANK, VERBNET
from .index import PredicateIndex
from .mappings import Claim
from .outline import Statement

_RENAMES = tomllib.loads(Path(__file__).with_name("renames.toml").read_text("utf-8"))
_UNDECLARED = re.compile(r"ARG[MA].*")
"""Labels that any roleset may use without declaring them."""
_OWN_RELEASE = 0.97
"""The least share of a release's links that name a class of that release by its full name."""
_SURE_WITHOUT_A_VERB = ("", "class-number", "renumbered-class")


class Successor(NamedTuple):
    """A class that a written one may have become."""

    id: str
    rule: str
    """The repair that leads to it; "" if it is the class as written."""


class Resolver:
    """Finds the predicates and roles of this hub that statements name."""

    def __init__(self, index: PredicateIndex, release: str) -> None:
        self.index, self.release = index, release
        self._lexicons = index.lexicons
        self._class_by_number: dict[str, str] = {}
        self._classes_by_stem = defaultdict(list)
        for verb_class in index.all_of(VERBNET.reference):
            self._class_by_number[ids.class_number(ids.name(verb_class.id))] = verb_class.id
            if not verb_class.parent:
                self._classes_by_stem[_stem(verb_class.id)].append(verb_class.id)
        self._splits = defaultdict(list)
        """For 13.5, the classes 13.5.1, 13.5.2 and so on."""
        for number, id in self._class_by_number.items():
            above = "" if "-" in number else number
            while above := above.rpartition(".")[0]:
                self._splits[above].append(id)
        frames = index.all_of(*index.lexicons.members(FRAMENET))
        self._frames = {frame.id.lower(): frame.id for frame in frames}
        self._role_names: dict[str, dict[str, str]] = {}
        self._successors: dict[str, list[Successor]] = {}
        self._english_verbs: dict[str, list[str]] = defaultdict(list)
        """For a roleset of another language, the verbs of the English rolesets that it names."""

    def is_current(self, statement: Statement) -> bool:
        """Whether it was written for the VerbNet in this hub."""
        return statement.release in ("", self.release)

    def claims(self, statements: Iterable[Statement]) -> list[Claim]:
        """Each statement with what its ends are in this hub, or with why it is set aside."""
        statements = list(statements)
        if self._lexicons.own:
            for statement in statements:
                english = self.index.predicates.get(statement.target)
                if english and ids.prefix(english.id) == PROPBANK.reference:
                    self._english_verbs[statement.subject] += english.verbs
        return [self._claim(statement) for statement in statements]

    def _claim(self, statement: Statement) -> Claim:
        claim = Claim(statement, statement.subject, self._in_own_language(statement))
        claim.outdated = not self.is_current(statement)
        absent = {ids.prefix(claim.subject), ids.prefix(claim.target)} - self.index.frameworks
        if statement.says == "placeholder":
            claim.set_aside("placeholder", f"{ids.name(written(statement))} is a placeholder")
        elif absent:
            claim.set_aside("not-in-hub", f"{self._lexicons.title(min(absent))} is not in this hub")
        else:
            claim.subject = self._predicate(claim, claim.subject)
            if not claim.outcome:
                claim.target = self._predicate(claim, claim.target)
            claim.predicates_hold = not claim.outcome
        self._find_roles(claim)
        return claim

    def _in_own_language(self, statement: Statement) -> str:
        """The target. A name that English lacks may be one in a lexicon of the file's language."""
        target = statement.target
        if not self._lexicons.own or target in self.index.predicates or not statement.owner:
            return target
        lexicon, family = self._lexicons.of(statement.subject), self._lexicons.family(target)
        if lexicon and family and self._is_foreign(statement):
            for sibling in self._lexicons.in_language(family, lexicon.language):
                id = ids.make(sibling.prefix, ids.name(target))
                if id in self.index.predicates and sibling != lexicon:
                    return id
        return target

    def _find_roles(self, claim: Claim) -> None:
        statement = claim.statement
        claim.subject_role = self._role(claim, claim.subject, statement.subject_role)
        claim.target_role = self._role(claim, claim.target, statement.target_role)
        if statement.says == "no-counterpart" and not claim.outcome:
            note = f"{statement.source} says that it has no counterpart in {claim.target}"
            claim.set_aside("no-counterpart", note)

    def move(self, claim: Claim, verb_class: str) -> Claim:
        """The claim, made about another class of its family."""
        moved = Claim(claim.statement, claim.subject, claim.target, predicates_hold=True)
        if self._lexicons.family(claim.target) is VERBNET:
            moved.target = verb_class
        else:
            moved.subject = verb_class
        moved.repaired(*(rule for rule in claim.rules if rule != "renamed-role"), "class-family")
        self._find_roles(moved)
        return moved

    def meanings(self, id: str) -> list[str]:
        """The other predicates that a written id may be taken for."""
        if ids.prefix(id) == VERBNET.reference:
            return [successor.id for successor in self.successors(id)]
        if id.lower() in self._frames:
            return [self._frames[id.lower()]]
        if ids.prefix(id) == FRAMENET.reference:
            names = _RENAMES["frames"].get(ids.name(id), ())
            return [ids.make(FRAMENET.reference, name) for name in names]
        return []

    def successors(self, id: str) -> list[Successor]:
        """The classes that a written class may have become, the likeliest first."""
        if id not in self._successors:
            self._successors[id] = list(self._find_successors(id))
        return self._successors[id]

    def _find_successors(self, id: str) -> Iterator[Successor]:
        number, by_number = ids.class_number(ids.name(id)), self._class_by_number
        if id in self.index.predicates:
            yield Successor(id, "")
        elif number in by_number:
            yield Successor(by_number[number], "class-number")
        above = _number_above(number)
        while above and above not in by_number:
            above = _number_above(above)
        if above:
            yield Successor(by_number[above], "surviving-ancestor")
        if stem := _stem(id):
            for other in self._classes_by_stem.get(stem, ()):
                yield Successor(other, "renumbered-class")
        for other in self._splits.get(number.partition("-")[0], ()):
            yield Successor(other, "split-class")

    def _verbs(self, statement: Statement) -> Sequence[str]:
        """The verbs of which a statement speaks. None, for SemLink's table of roles."""
        if statement.verb:
            return [ids.fold(statement.verb)]
        roleset = self.index.predicates.get(statement.subject)
        if roleset and self._lexicons.family(roleset.id) is not VERBNET:
            return roleset.verbs
        return ()

    def _is_foreign(self, statement: Statement) -> bool:
        """Whether its subject's verbs are of another language than the references' members."""
        lexicon = self._lexicons.of(statement.subject)
        if not lexicon or lexicon.is_reference:
            return False
        return lexicon not in self._lexicons.in_language(
            lexicon.family, self._lexicons[VERBNET.reference].language
        )

    def _predicate(self, claim: Claim, id: str) -> str:
        """The predicate that an end of a claim is. If there is none, the claim is set aside."""
        repairable = claim.statement.status == "stated"  # a correction means the id that it names
        if repairable and ids.prefix(id) == VERBNET.reference:
            if self._is_foreign(claim.statement):
                return self._class_of_foreign_verb(claim, id)
            return self._verb_class(claim, id)
        if id in self.index.predicates:
            return id
        if id.lower() in self._frames:
            claim.repaired("letter-case")
            return self._frames[id.lower()]
        if repairable and ids.prefix(id) == FRAMENET.reference:
            return self._renamed_frame(claim, id)
        return self._set_aside_as_dangling(claim, id)

    def _renamed_frame(self, claim: Claim, id: str) -> str:
        """The first new name of a frame that lists the claim's English verb, if it has one."""
        verbs: set[str] = set()
        if not self._is_foreign(claim.statement):
            verbs.update(self._verbs(claim.statement))
        for name in _RENAMES["frames"].get(ids.name(id), ()):
            frame = self.index.predicates.get(ids.make(FRAMENET.reference, name))
            if frame and (not verbs or not verbs.isdisjoint(frame.verbs)):
                claim.repaired("renamed-frame")
                return frame.id
        return self._set_aside_as_dangling(claim, id)

    def _verb_class(self, claim: Claim, id: str) -> str:
        """The class that an English verb's link means. If there is none, it is set aside."""
        successors, verbs = self.successors(id), self._verbs(claim.statement)
        if id in self.index.predicates and self.is_current(claim.statement):
            # Once for a roleset, and not for give away: few classes list any multiword.
            simple = any(" " not in verb for verb in verbs) and not claim.statement.subject_role
            claim.unlisted = simple and not self.index.holder(id, verbs)
            return id
        # Numbers get reused, so a repair needs the verb to be there. SemLink's table of roles names
        # no verb: `frames.py` checks it against the class's members instead.
        if successors and not verbs:
            claim.repaired(successors[0].rule)
            return successors[0].id
        if holder := self._class_with_verb(claim, successors, verbs):
            return holder
        if not successors or _stem(id) not in ("", _stem(successors[0].id)):
            return self._set_aside_as_dangling(claim, id)
        claim.set_aside("left-class", f"{verbs[0]} is not a member of {successors[0].id}")
        claim.code = "multiword" if " " in verbs[0] else ""
        return id

    def _class_of_foreign_verb(self, claim: Claim, id: str) -> str:
        """The class that a link from another language means.

        No English class lists the verb, so its English roleset's verbs stand in for it. Where
        those are not there either, only a class's own number or name is sure enough.
        """
        successors = self.successors(id)
        if holder := self._class_with_verb(
            claim, successors, self._english_verbs[claim.statement.subject]
        ):
            return holder
        for successor in successors:
            if successor.rule in _SURE_WITHOUT_A_VERB and ids.name(id) not in _RENAMES["reused"]:
                claim.repaired(successor.rule)
                return successor.id
        return self._set_aside_as_dangling(claim, id)

    def _class_with_verb(
        self, claim: Claim, successors: list[Successor], verbs: Sequence[str]
    ) -> str:
        """The first class among the successors' families that lists one of the verbs."""
        for successor in successors:
            if holder := self.index.holder(successor.id, verbs):
                claim.repaired(successor.rule, "class-family" if holder != successor.id else "")
                return holder
        return ""

    def _set_aside_as_dangling(self, claim: Claim, id: str) -> str:
        claim.set_aside("dangling", f"{id} is not in this release of {self._lexicons.title(id)}")
        return id

    def _role(self, claim: Claim, predicate: str, name: str) -> str:
        """The id of the role that a claim names. If there is none, the claim is set aside."""
        if not name:
            return ""
        id = ids.child(predicate, name)
        if not claim.predicates_hold or id in self.index.roles(predicate):
            return id
        stated = claim.statement.status == "stated"
        roles = self._roles_by_plain_name(predicate)
        if _plain(name) in roles:
            claim.repaired("letter-case")
            return roles[_plain(name)]
        for new_name in _new_names(ids.prefix(predicate), name):
            if stated and new_name in roles:
                claim.repaired("renamed-role")
                return roles[new_name]
        if stated and _UNDECLARED.fullmatch(name):
            note = f"it corresponds to {name}, which {predicate} does not declare as a role"
            claim.set_aside("modifier", note)
        elif not claim.outcome:
            claim.set_aside("dangling", f"{predicate} has no role {name} in this release")
        return id

    def _roles_by_plain_name(self, predicate: str) -> dict[str, str]:
        if predicate not in self._role_names:
            roles = self.index.roles(predicate).items()
            self._role_names[predicate] = {_plain(role.name): id for id, role in roles}
        return self._role_names[predicate]


def written(statement: Statement) -> str:
    """The target as the source has it."""
    if statement.target_role:
        return ids.child(statement.target, statement.target_role)
    return statement.target


def release_written_for(index: PredicateIndex, statements: Sequence[Statement]) -> str:
    """For a user's own VerbNet: the release whose links name its classes, if there is one."""
    named, present = Counter[str](), Counter[str]()
    for statement in statements:
        if statement.owner and statement.release[:1].isdigit() and _stem(statement.target):
            named[statement.release] += 1
            present[statement.release] += statement.target in index.predicates
    shares = {one: present[one] / named[one] for one in sorted(named, reverse=True)}
    best = max(shares, key=shares.__getitem__, default="")
    return best if best and shares[best] >= _OWN_RELEASE else ""


@cache
def _plain(name: str) -> str:
    """A role's name in the spelling by which names are compared.

    >>> _plain("Co-Theme")
    'co_theme'
    """
    return name.lower().replace("-", "_").replace(" ", "_")


@cache
def _new_names(prefix: str, name: str) -> list[str]:
    """What a role of this lexicon may be called today, as `_plain` spells it."""
    renames = {_plain(old): new for old, new in _RENAMES["roles"].get(prefix, {}).items()}
    return [_plain(new) for new in renames.get(_plain(name), ())]


def _stem(verb_class: str) -> str:
    """The word in a class's name.

    >>> _stem("vn:give-13.1-1"), _stem("vn:13.1-1")
    ('give', '')
    """
    name = ids.name(verb_class)
    return name.removesuffix(ids.class_number(name)).rstrip("-").lower()


def _number_above(number: str) -> str:
    """A class number without its last part.

    >>> _number_above("13.1-1"), _number_above("13")
    ('13.1', '')
    """
    return re.sub(r"[.-]?[^.-]*$", "", number, count=1)
