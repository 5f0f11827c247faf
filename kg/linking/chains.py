"""Chains from the other lexicons, through the English ones, to everything that those reach."""

from collections.abc import Collection

from ..model import ids, modifiers
from ..model.families import ANCORA, FRAMENET, PROPBANK, RI, VERBNET, is_core
from ..model.lexicons import Lexicon
from ..model.statuses import holds_for
from .index import PredicateIndex
from .mappings import Mappings
from .positions import diathesis
from .readings import Readings

_ROLESETS = PROPBANK.reference
_ONWARD = (VERBNET.reference, FRAMENET.reference)
_HIDING_THE_AGENT = ("passive", "impersonal")
"""Diatheses that leave out an argument of the default frame, but still mean it."""
_RARER_FRAME = 0.5
"""What a sense's misfit gains if only one of its rarer frames has the counterpart."""


def chain_ancora(readings: Readings, index: PredicateIndex, mappings: Mappings) -> None:
    """From AnCora through PropBank to VerbNet and FrameNet.

    Frames go first, since a sense has what its frames have. Verbs go before nouns, since a noun
    that was not read has what its verb has.
    """
    senses = [sense.id for sense in index.in_family(ANCORA) if not sense.parent]
    for sense in sorted(senses, key=lambda id: ANCORA.is_noun(id)):
        frames = index.children.get(sense, [])
        was_read = any(readings.fits(frame, _ROLESETS) is not None for frame in frames)
        for frame in frames:
            _chain_frame(frame, readings, index, mappings)
        _chain_sense(sense, readings, index, mappings)
        if ANCORA.is_noun(sense) and not was_read:
            for noun in (sense, *frames):
                _chain_noun(noun, index, mappings)
        for frame in frames:
            _link_modifiers(frame, index, mappings)


def _chain_frame(frame: str, readings: Readings, index: PredicateIndex, mappings: Mappings) -> None:
    """Take a frame and its arguments through each of its rolesets."""
    prefixes = [prefix for prefix in _ONWARD if readings.fits(frame, prefix) is None]
    for roleset, link in mappings.of(frame, _ROLESETS).items():
        arguments = _arguments_meant(frame, roleset, index, mappings)
        ends: set[str] = set()
        for prefix in prefixes:
            for end in _ends_for(arguments, roleset, prefix, readings, mappings):
                ends.add(end)
                chain = mappings.chain(frame, roleset, end)
                if chain and readings.fit(
                    roleset, end
                ):  # for these arguments it is the first choice
                    chain.misfit = min(chain.misfit, link.misfit)
        for role in index.roles(frame):
            for argument in mappings.of(role, _ROLESETS):
                if ids.owner(argument) == roleset:
                    _chain_into(ends, role, argument, mappings)


def _chain_into(predicates: Collection[str], role: str, via: str, mappings: Mappings) -> None:
    for end in mappings.of(via, *_ONWARD):
        if ids.owner(end) in predicates:
            mappings.chain(role, via, end)


def _arguments_meant(
    frame: str, roleset: str, index: PredicateIndex, mappings: Mappings
) -> set[str]:
    """The names of the roleset's arguments that an AnCora frame has, or implies."""
    roles = list(index.roles(frame))
    default = f"{index.predicates[frame].parent}.default"
    if diathesis(frame) in _HIDING_THE_AGENT and default in index.predicates:
        roles += index.roles(default)
    arguments = [argument for role in roles for argument in mappings.of(role, _ROLESETS)]
    return {ids.name(argument) for argument in arguments if ids.owner(argument) == roleset}


def _ends_for(
    arguments: set[str], roleset: str, prefix: str, readings: Readings, mappings: Mappings
) -> list[str]:
    """A roleset's counterparts in a lexicon, for a use with these arguments.

    Of those that a reading ranks, only the first that holds is passed on. The others are for other
    uses of the English word, which a translation seldom shares.
    """
    ends = mappings.of(roleset, prefix)
    ranked = [end for end in readings.fits(roleset, prefix) or () if end in ends]
    ranked.sort(key=lambda end: ends[end].misfit)
    holding = [end for end in ranked if holds_for(ends[end].when, arguments)]
    return [*(holding or ranked)[:1], *(end for end in ends if end not in ranked)]


def _chain_sense(sense: str, readings: Readings, index: PredicateIndex, mappings: Mappings) -> None:
    """Give a sense the counterparts of its frames, those of the commonest frame first."""
    frames = sorted(
        index.children.get(sense, []), key=lambda frame: -readings.commonness.get(frame, 0)
    )
    rolesets = index.lexicons.members(PROPBANK)
    for frame in frames:
        extra = 0 if frame == frames[0] else _RARER_FRAME
        for end, link in mappings.of(frame, *rolesets, *_ONWARD).items():
            misfit = link.misfit + extra
            if not link.via:
                status = link.status_onward
                mappings.add(sense, end, status, link.evidence, "frame-of-sense", misfit)
            for roleset in link.via:
                chain = mappings.usable(sense, roleset) and mappings.chain(sense, roleset, end)
                if chain:
                    chain.misfit = min(chain.misfit, misfit)


def _chain_noun(noun: str, index: PredicateIndex, mappings: Mappings) -> None:
    """Take a noun's sense or frame, and its arguments, through its verb."""
    for id in index.with_roles(noun):
        for verb in mappings.of(id, ANCORA.reference):
            if not ANCORA.is_verb(verb):
                continue
            for end, link in mappings.of(verb, _ROLESETS, *_ONWARD).items():
                if link.rule == "modifier":
                    continue
                # The chain is cut at the roleset, so that an answer can keep rolesets apart.
                for via in link.via or (verb,):
                    if mappings.usable(id, via):
                        mappings.chain(id, via, end)


def _link_modifiers(frame: str, index: PredicateIndex, mappings: Mappings) -> None:
    """A modifier that is no argument of a roleset has the role of its kind in a frame or class."""
    roles = index.roles(frame)
    unlinked = [id for id, role in roles.items() if not is_core(role.name)]
    unlinked = [id for id in unlinked if not mappings.defaults(id, _ROLESETS, *_ONWARD)]
    if not unlinked:
        return
    taken = {end for role in roles for end in mappings.defaults(role, *_ONWARD)}
    for target, link in mappings.defaults(frame, *_ONWARD).items():
        free = index.roles(target).keys() - taken
        family = index.lexicons[ids.prefix(target)].family
        for role in unlinked:
            end = modifiers.counterpart(ids.original(ids.name(role)), target, family, free)
            if end:
                evidence = mappings.links_behind(link)
                mapping = mappings.add(role, end, "derived", evidence, "modifier", link.misfit)
                mapping.model_labelled = True  # as the table of modifiers is


def chain_members(index: PredicateIndex, mappings: Mappings) -> None:
    """Give each member of a family all that its counterpart in the family's reference has.

    This comes last, so pb-pt reaches Spanish too, and the members that went before it.
    """
    for lexicon in index.lexicons.values():
        if lexicon.family in (PROPBANK, VERBNET, FRAMENET) and not lexicon.is_reference:
            for predicate in index.of(lexicon.prefix):
                _chain_member(predicate.id, lexicon, index, mappings)


def _chain_member(
    predicate: str, lexicon: Lexicon, index: PredicateIndex, mappings: Mappings
) -> None:
    reference = lexicon.family.reference
    onward = index.lexicons.keys() - {lexicon.prefix, reference, RI.reference}
    prefixes = sorted(onward, key=index.lexicons.place)
    for id in index.with_roles(predicate):
        for via in mappings.of(id, reference):
            for end, link in mappings.of(via, *prefixes).items():
                chain = mappings.chain(id, via, end)
                if chain and link.when and chain.via == (via,) and link.a == via:
                    chain.when = _translated(link.when, via, predicate, mappings)


def _translated(when: str, english: str, predicate: str, mappings: Mappings) -> str:
    """A condition on an English roleset's arguments, in terms of a counterpart's own."""
    conditions = []
    for condition in when.split():
        name = condition.removeprefix("!")
        counterparts = mappings.defaults(ids.child(english, name), ids.prefix(predicate))
        own = [ids.name(role) for role in counterparts if ids.owner(role) == predicate]
        conditions.append(condition.removesuffix(name) + (own[0] if own else name))
    return " ".join(conditions)
