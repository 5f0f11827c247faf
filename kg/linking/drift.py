"""What a statement refers to, when it was written for another release or spelt otherwise."""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from ..model import ids
from .index import PredicateIndex
from .mappings import Claim
from .outline import Statement

_RENAMES = tomllib.loads(Path(__file__).with_name("renames.toml").read_text("utf-8"))
_OWN_RELEASE = 0.97
"""The least share of a release's links that name a class of that release by its full name."""


@cache
def _plain(name: str) -> str:
    return name.lower().replace("-", "_").replace(" ", "_")


def _stem(verb_class: str) -> str:
    name = ids.name(verb_class)
    return name.removesuffix(ids.class_number(name)).rstrip("-").lower()


class Resolver:
    def __init__(self, lexicon: PredicateIndex, release: str) -> None:
        self.lexicon, self.release = lexicon, release
        self._numbers = {ids.class_number(ids.name(p.id)): p.id for p in lexicon.of("vn")}
        self._stems = defaultdict(list)
        for verb_class in lexicon.of("vn"):
            if not verb_class.parent:
                self._stems[_stem(verb_class.id)].append(verb_class.id)
        self._frames = {p.id.lower(): p.id for p in lexicon.of("fn")}
        self._role_names: dict[str, dict[str, str]] = {}
        self._candidates: dict[str, list[tuple[str, str]]] = {}

    def is_current(self, statement: Statement) -> bool:
        """Whether it was written for the VerbNet in this hub."""
        return statement.release in ("", self.release)

    def claim(self, statement: Statement) -> Claim:
        claim = Claim(statement, statement.subject, statement.target)
        claim.outdated = not self.is_current(statement)
        absent = {ids.prefix(claim.subject), ids.prefix(claim.target)} - self.lexicon.frameworks
        if statement.says == "placeholder":
            claim.set_aside("placeholder", f"{ids.name(written(statement))} is a placeholder")
        elif absent:
            name = min(absent)
            claim.set_aside("not-in-hub", f"{ids.FRAMEWORKS.get(name, name)} is not in this hub")
        else:
            claim.subject = self._predicate(claim, claim.subject)
            if not claim.outcome:
                claim.target = self._predicate(claim, claim.target)
            claim.predicates_hold = not claim.outcome
        self.find_roles(claim)
        return claim

    def find_roles(self, claim: Claim) -> None:
        statement = claim.statement
        claim.subject_role = self._role(claim, claim.subject, statement.subject_role)
        claim.target_role = self._role(claim, claim.target, statement.target_role)
        if statement.says == "no-counterpart" and not claim.outcome:
            note = f"{statement.source} says that it has no counterpart in {claim.target}"
            claim.set_aside("no-counterpart", note)

    def move(self, claim: Claim, verb_class: str) -> Claim:
        """The claim, made about another class of its family."""
        moved = Claim(claim.statement, claim.subject, claim.target, predicates_hold=True)
        if claim.target.startswith("vn:"):
            moved.target = verb_class
        else:
            moved.subject = verb_class
        moved.repaired(*(rule for rule in claim.rules if rule != "renamed-role"), "class-family")
        self.find_roles(moved)
        return moved

    def verbs(self, statement: Statement) -> Sequence[str]:
        """The verbs of which a statement speaks. None, for SemLink's table of roles."""
        if statement.verb:
            return [ids.fold(statement.verb)]
        roleset = self.lexicon.predicates.get(statement.subject)
        return roleset.verbs if roleset and not roleset.id.startswith("vn:") else ()

    def candidates(self, id: str) -> list[tuple[str, str]]:
        """The classes that a written class may have become, each with the rule that says so."""
        if id not in self._candidates:
            self._candidates[id] = list(self._find_candidates(id))
        return self._candidates[id]

    def _find_candidates(self, id: str) -> Iterator[tuple[str, str]]:
        number, stem = ids.class_number(ids.name(id)), _stem(id)
        if id in self.lexicon.predicates:
            yield id, ""
        elif number in self._numbers:
            yield self._numbers[number], "class-number"
        above = number
        while above := re.sub(r"[.-]?[^.-]*$", "", above, count=1):
            if above in self._numbers:
                yield self._numbers[above], "surviving-ancestor"
                break
        number = number.partition("-")[0]
        for other in self._stems.get(stem, ()) if stem else ():
            yield other, "renumbered-class"
        for other_number, other in self._numbers.items():
            if other_number.startswith(number + ".") and "-" not in other_number:
                yield other, "split-class"

    def _predicate(self, claim: Claim, id: str) -> str:
        exact = claim.statement.status != "stated"  # a correction means the id that it names
        if id.startswith("vn:") and not exact:
            return self._verb_class(claim, id)
        if id in self.lexicon.predicates:
            return id
        if id.lower() in self._frames:
            claim.repaired("letter-case")
            return self._frames[id.lower()]
        for name in _RENAMES["frames"].get(ids.name(id), ()) if not exact else ():
            frame = self.lexicon.predicates.get(ids.make("fn", name))
            verbs = self.verbs(claim.statement)
            if frame and id.startswith("fn:") and (not verbs or set(verbs) & set(frame.verbs)):
                claim.repaired("renamed-frame")
                return frame.id
        _dangle(claim, id)
        return id

    def _verb_class(self, claim: Claim, id: str) -> str:
        candidates, verbs = self.candidates(id), self.verbs(claim.statement)
        if candidates and not candidates[0][1] and self.is_current(claim.statement):
            # Once for a roleset, and not for give away: few classes list any multiword.
            simple = any(" " not in verb for verb in verbs) and not claim.statement.subject_role
            claim.unlisted = simple and not self.lexicon.holder(id, verbs)
            return id
        # Numbers get reused, so a repair needs the verb to be there. SemLink's table of roles names
        # no verb: `frames.py` checks it against the class's members instead.
        for candidate, rule in candidates:
            if holder := self.lexicon.holder(candidate, verbs) if verbs else candidate:
                claim.repaired(rule, "class-family" if holder != candidate else "")
                return holder
        if candidates and _stem(id) in ("", _stem(candidates[0][0])):
            claim.set_aside("left-class", f"{verbs[0]} is not a member of {candidates[0][0]}")
            claim.code = "multiword" if " " in verbs[0] else ""
        else:
            _dangle(claim, id)
        return id

    def _role(self, claim: Claim, predicate: str, name: str) -> str:
        if not name:
            return ""
        id = ids.child(predicate, name)
        if not claim.predicates_hold or id in self.lexicon.roles(predicate):
            return id
        if predicate not in self._role_names:
            roles = self.lexicon.roles(predicate).items()
            self._role_names[predicate] = {_plain(role.name): id for id, role in roles}
        names = self._role_names[predicate]
        if found := names.get(_plain(name)):
            claim.repaired("letter-case")
            return found
        for old, news in _RENAMES["roles"].get(ids.prefix(predicate), {}).items():
            if _plain(old) == _plain(name) and claim.statement.status == "stated":
                for new in news:
                    if found := names.get(_plain(new)):
                        claim.repaired("renamed-role")
                        return found
        if re.fullmatch(r"ARG[MA].*", name) and claim.statement.status == "stated":
            note = f"it corresponds to {name}, which {predicate} does not declare as a role"
            claim.set_aside("modifier", note)
        elif not claim.outcome:
            claim.set_aside("dangling", f"{predicate} has no role {name} in this release")
        return id


def _dangle(claim: Claim, id: str) -> None:
    claim.set_aside("dangling", f"{id} is not in this release of {ids.FRAMEWORKS[ids.prefix(id)]}")


def written(statement: Statement) -> str:
    """The target as the source has it."""
    return (
        ids.child(statement.target, role) if (role := statement.target_role) else statement.target
    )


def release_written_for(lexicon: PredicateIndex, statements: Sequence[Statement]) -> str:
    """For a user's own VerbNet: the release whose links name its classes, if there is one."""
    named, found = Counter[str](), Counter[str]()
    for statement in statements:
        if statement.owner and statement.release[:1].isdigit() and _stem(statement.target):
            named[statement.release] += 1
            found[statement.release] += statement.target in lexicon.predicates
    shares = {release: found[release] / named[release] for release in sorted(named, reverse=True)}
    best = max(shares, key=shares.__getitem__, default="")
    return best if best and shares[best] >= _OWN_RELEASE else ""
