"""The hub's corpus instances that have a sense or a role."""

from collections import Counter
from collections.abc import Collection, Set

from ...lookup.graph import Graph
from ...model import ids


def by_file(wanted: Collection[str], hub: Graph, but: Set[str]) -> Counter[tuple[str, str]]:
    """Count them by source and file, in all documents `but` some."""
    by_document = Counter(map(ids.owner, _in_hub(wanted, hub)))
    counts: Counter[tuple[str, str]] = Counter()
    for document, source, file in hub.run_for("validation/files-of", by_document.keys() - but):
        counts[ids.name(source), file] += by_document[document]
    return counts


def _in_hub(wanted: Collection[str], hub: Graph) -> set[str]:
    """The instances, without those whose sense is only a guess."""
    instances = set()
    for _, instance, argument in hub.run_for("occurrences", wanted):
        if instance:
            instances.add(instance)
        elif ids.prefix(argument) == "doc":  # and not a lexicon's example
            instances.add(argument.rpartition(":")[0])
    if instances:
        unsure = hub.run_for("unsure", map(ids.owner, wanted))
        instances -= {instance for instance, contradicted in unsure if not contradicted}
    return instances
