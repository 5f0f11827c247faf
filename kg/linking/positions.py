"""Links that nobody writes down: equal numbers, equal names, and a noun with its verb."""

import re
from collections import defaultdict
from collections.abc import Iterable

from ..model import ids
from ..model.families import ANCORA, PROPBANK
from ..model.lexicons import Lexicon
from .index import PredicateIndex
from .mappings import Claim, Mapping, Mappings
from .outline import Statement
from .readings import Readings

_NUMBERED = re.compile(r"arg\d")


def link_frames_of_senses(
    claims: Iterable[Claim], index: PredicateIndex, mappings: Mappings
) -> None:
    """A correction that gives an AnCora verb sense a roleset gives it to the sense's frames."""
    for claim in claims:
        to_roleset = index.lexicons.family(claim.target) is PROPBANK
        if ANCORA.is_verb(claim.subject) and to_roleset and not claim.outcome:
            link = mappings.between(*claim.ends)
            assert link
            for frame in index.children.get(claim.subject, ()):
                mappings.imply(frame, claim.target, link.status_onward, [claim], "frame-of-sense")
                own = mappings.between(frame, claim.target)
                assert own
                own.misfit = min(own.misfit, link.misfit)


def link_namesakes(index: PredicateIndex, mappings: Mappings) -> list[Claim]:
    """A class or frame corresponds to the reference's one of the same name.

    Returns a claim for each, which stands where the class or frame is defined.
    """
    claims = []
    for lexicon in index.lexicons.own:
        if not lexicon.family.named:
            continue
        for predicate in index.of(lexicon.prefix):
            namesake = ids.make(lexicon.family.reference, ids.name(predicate.id))
            if namesake in index.predicates:
                statement = Statement(
                    source=predicate.source,
                    file=predicate.file,
                    owner=predicate.id,
                    line=predicate.line,
                    subject=predicate.id,
                    subject_role="",
                    target=namesake,
                    target_role="",
                    says="corresponds",
                    status="derived",
                )
                claims.append(Claim(statement, predicate.id, namesake, predicates_hold=True))
                mappings.add(predicate.id, namesake, "derived", claims[-1:], "same-name", misfit=0)
    return claims


def link_parallel_roles(
    claims: Iterable[Claim], readings: Readings, index: PredicateIndex, mappings: Mappings
) -> dict[str, Claim]:
    """The roles of two linked predicates go by number or by name, unless a link says otherwise.

    AnCoraNet, NomBank and the PropBanks of other languages list only the exceptions. Returns the
    roles whose place an exception has taken, each with that exception.
    """
    exceptions: dict[tuple[str, str], list[Claim]] = defaultdict(list)
    for claim in claims:
        binding = claim.outcome != "rejected" and claim.statement.status != "suggested"
        if claim.subject_role and binding:
            exceptions[claim.subject, claim.target].append(claim)
    displaced: dict[str, Claim] = {}
    for lexicon in index.lexicons.values():
        prefixes = _parallel_lexicons(lexicon, index)
        if not prefixes:
            continue
        for predicate in index.of(lexicon.prefix):
            for target, link in mappings.of(predicate.id, *prefixes).items():
                if not readings.fit(predicate.id, target):
                    listed = exceptions.get((predicate.id, target), [])
                    displaced |= _link_roles(predicate.id, target, link, listed, index, mappings)
    return displaced


def _parallel_lexicons(lexicon: Lexicon, index: PredicateIndex) -> list[str]:
    """The prefixes of the lexicons that this one links to, and whose roles are named as its own."""
    lexicons = index.lexicons
    if lexicon.family.numbered:
        alike = lexicons.members(PROPBANK)
    elif lexicon.family.named:
        alike = lexicons.members(lexicon.family)
    else:
        return []
    return [other for other in alike if not lexicons.runs_forward(other, lexicon.prefix)]


def _link_roles(
    subject: str,
    target: str,
    link: Mapping,
    exceptions: list[Claim],
    index: PredicateIndex,
    mappings: Mappings,
) -> dict[str, Claim]:
    """Link the roles of one pair of predicates. Returns those that an exception displaces."""
    family = index.lexicons.family(subject)
    numbered = bool(family and family.numbered)
    rule = "equal-number" if numbered else "same-name"
    places = {_position(role): role for role in reversed(index.roles(target))}
    taken = {_position(claim.target_role): claim for claim in exceptions}
    displaced = {}
    for role in index.roles(subject):
        position = _position(role)
        own = [claim for claim in exceptions if _position(claim.subject_role) == position]
        for claim in own:  # it holds for a repeat of the argument too
            if not claim.outcome and claim.statement.status == "stated":
                mappings.add(role, claim.target_role, "stated", [claim])
        if own:
            continue
        if position in taken:
            displaced[role] = taken[position]
        elif position in places and (not numbered or _NUMBERED.fullmatch(position)):
            evidence = [link.first_evidence]
            mappings.add(role, places[position], link.status_onward, evidence, rule, link.misfit)
    return displaced


def _position(role: str) -> str:
    """A role's name in small letters, which a repeat of it shares.

    >>> _position("pb:pay.01:ARG1"), _position("ancora:verb.pagar.1.default:arg1--2")
    ('arg1', 'arg1')
    """
    return ids.original(role.rpartition(":")[2]).lower()


def diathesis(frame: str) -> str:
    """The last part of an AnCora frame's id.

    >>> diathesis("ancora:verb.pagar.1.passive")
    'passive'
    """
    return frame.rpartition(".")[2]


def link_nouns(index: PredicateIndex, mappings: Mappings) -> None:
    """A noun's frame goes with its verb's frame of the same diathesis, else with the default."""
    for sense in index.in_family(ANCORA):
        if sense.kind != "AnCoraNounSense":
            continue
        for verb, link in mappings.of(sense.id, ANCORA.reference).items():
            verb_frames = {diathesis(id): id for id in index.children.get(verb, ())}
            for frame in index.children.get(sense.id, ()):
                names = dict.fromkeys([diathesis(frame), "default"])
                matches = [verb_frames[name] for name in names if name in verb_frames]
                if matches:
                    _link_noun_frame(frame, matches, link, index, mappings)


def _link_noun_frame(
    frame: str, matches: list[str], link: Mapping, index: PredicateIndex, mappings: Mappings
) -> None:
    """Each argument goes with its position in the first of the verb's frames that has it."""
    mappings.derive(frame, matches[0], link, "origin-frame")
    for role, outline in index.roles(frame).items():
        position = _position(role)
        if position == "argl" or mappings.defaults(role, ANCORA.reference):
            continue
        for match in matches:
            same = {id: one for id, one in index.roles(match).items() if _position(id) == position}
            alike = [id for id, one in same.items() if one.thematic_role == outline.thematic_role]
            for id in alike or same:
                mappings.imply(frame, match, link.status_onward, link.evidence, "origin-frame")
                mappings.derive(role, id, link, "same-position")
            if same:
                break
