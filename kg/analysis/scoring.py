"""`score`: a system's coreference chains and implicit arguments against a key."""

from ..errors import SemrolesError
from ..model.proposals import Proposals
from ..system.memory import without_collector
from . import coreference, layers, links
from .alignment import Alignment
from .answers import Scores
from .layers import Hints, Layer, Where
from .mentions import KEY, RESPONSE, Mentions


@without_collector()
def score(
    key: Where,
    response: Where,
    *,
    minimal: bool = False,
    singletons: bool = True,
    modifiers: bool = False,
    languages: Hints = None,
    schemes: Hints = None,
) -> Scores:
    """Score the coreference chains and the implicit arguments that the key has.

    Each side is a file, folder, archive or glob pattern. With `minimal`, a mention matches if it
    holds the key's minimal span and lies within its whole span. `singletons=False` leaves out
    entities of one mention; `modifiers` adds implicit modifiers to the core arguments.
    """
    both, problems = layers.read([key, response], languages, schemes)
    # Proposals may lie beside a corpus. They are never a key, and it is never their response.
    linker = any(isinstance(document, Proposals) for _, document in both[RESPONSE].documents)
    alignment = Alignment([_only(both[KEY], proposals=False), _only(both[RESPONSE], linker)])
    if not any(len(passage.holders) == 2 for passage in alignment.passages):
        raise SemrolesError(f"{key} and {response} have no sentence in common")
    mentions = Mentions(alignment, minimal)
    answer = Scores(unaligned=alignment.unaligned(), problems=problems)
    gold, proposed = links.links(alignment, mentions, modifiers)
    if gold and (linker or any(d.instances for _, d in both[RESPONSE].documents)):
        answer["implicit"] = links.scores(gold, proposed)
    # The entities of a linker's proposals are only its antecedents, and no claim about chains.
    if not linker:
        chains = list(mentions.chains(singletons))
        if any(gold_chains for gold_chains, _ in chains):
            answer["coreference"] = coreference.metrics(chains)
    if "implicit" not in answer and "coreference" not in answer:
        raise SemrolesError(
            f"{key} has no chains or linked implicit arguments to score {response} against; "
            "for senses, roles and readings, use `agree`"
        )
    return answer


def _only(layer: Layer, proposals: bool) -> Layer:
    kept = [each for each in layer.documents if isinstance(each[1], Proposals) == proposals]
    if not kept:
        raise SemrolesError(f"{layer.name} holds a linker's proposals, which cannot be a key")
    return Layer(layer.name, kept)
