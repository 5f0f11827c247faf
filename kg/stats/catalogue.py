"""Every table: its name, what counts it, its title and its description."""

from collections.abc import Callable

from . import (
    antecedents,
    conflicts,
    cooccurrence,
    corpora,
    coverage,
    event_nominals,
    nouns,
    null_instantiation,
    omission,
    role_sets,
)
from .answers import About
from .counted import Counted
from .selection import CountedDocuments

TABLES: dict[str, About] = {}
COUNTERS: dict[str, Callable[[CountedDocuments], Counted]] = {}


def _add(
    name: str,
    count: Callable[[CountedDocuments], Counted],
    title: str,
    description: str,
    by_documents: bool = True,
) -> None:
    TABLES[name] = About(title=title, description=description, by_documents=by_documents)
    COUNTERS[name] = count


_add(
    "corpora",
    corpora.sizes,
    "The corpora in the hub",
    "A second annotator's copy of a sentence is not counted.",
)
_add(
    "realisation",
    nouns.realisation,
    "How the arguments of deverbal nouns are realised",
    "Unresolved: the noun's frame or its origin verb has the position, and the text does not.",
)
_add(
    "combinations",
    nouns.combinations,
    "Deverbal nouns by their numbers of explicit and implicit arguments",
    "Core arguments only.",
)
_add(
    "thematic-roles",
    nouns.thematic_roles,
    "The arguments of deverbal nouns by thematic role",
    "The columns arg0 to arg4 are explicit, and iarg0 to iarg4 implicit.",
)
_add(
    "distance",
    antecedents.distance,
    "The sentence in which an antecedent is found",
    "The nearest mention counts, and each part of a split antecedent.",
)
_add(
    "antecedents",
    antecedents.chains,
    "Antecedents in coreference chains, and singletons",
    "Each part of a split antecedent counts.",
)
_add(
    "valency",
    nouns.valency,
    "AnCora's verbs and deverbal nouns by their number of core arguments",
    "For nouns, implicit arguments count too; those of verbs are not annotated.",
)
_add(
    "nouns",
    nouns.by_lemma,
    "Deverbal nouns, with their implicit and explicit arguments",
    "Core arguments only. `frames` is how many different ones the instances have.",
)
_add(
    "null-types",
    null_instantiation.types,
    "Null instantiations by type and by whether they can be resolved",
    "FrameNet's types and the existence of an antecedent are separate classifications.",
)
_add(
    "null-predicates",
    null_instantiation.by_predicate,
    "Null instantiations by predicate",
    "Those of another reading than the frame's (NgFNS) are set apart, and not counted further.",
)
_add(
    "null-roles",
    null_instantiation.by_role,
    "Null instantiations by predicate and role",
    "Percentages are of all the predicate's null instantiations in the frame's own reading.",
)
_add(
    "role-sets",
    role_sets.by_set,
    "Sets of roles, and the lemmas that take them",
    "For corpora with RI-II or VerbNet roles. The percentage is among sets of the same size.",
)
_add(
    "role-set-sizes",
    role_sets.by_size,
    "Sets of roles by their size",
    "For corpora with RI-II or VerbNet roles. A lemma counts once for each of its sets.",
)
_add(
    "alternations",
    role_sets.alternations,
    "Senses that take several sets of roles",
    "For corpora with RI-II or VerbNet roles.",
)
_add(
    "readings",
    event_nominals.readings,
    "Readings of Mandarin predicates",
    "VV is a verb or fact, VN an event, NN an entity.",
)
_add(
    "entropy",
    event_nominals.entropy,
    "Entropy of the readings of Mandarin predicates",
    "Over the tags VV, VN and NN, and over words together with those tags.",
)
_add(
    "patterns",
    event_nominals.patterns,
    "Arguments of Mandarin event nominals by pattern",
    "ARG0 is an initiator, ARG1 an undergoer.",
)
_add(
    "omission",
    omission.side_by_side,
    "How often mapped roles are left unsaid, in two corpora side by side",
    "Only corpora that mark both explicit and implicit arguments. AnCora marks an omission only"
    " where the text has an antecedent, so its rates are lower bounds.",
)
_add(
    "unmapped",
    corpora.unmapped,
    "The most frequent predicates that have no mapping",
    "They have no counterpart in any other framework, in default answers.",
)
_add(
    "gaps",
    corpora.gaps,
    "The most frequent predicates that lack a mapping to some framework",
    "Of PropBank, VerbNet, FrameNet and AnCora, as far as the hub has them.",
)
_add(
    "coverage",
    coverage.by_pair,
    "Predicates and roles that have a counterpart, by pair of lexicons and by status",
    "Each id counts once, under its strongest status. Before chaining is what a source or a"
    " correction states; after it is all default answers."
    " AnCora's predicates are its senses and its frames.",
    by_documents=False,
)
_add(
    "conflicts",
    conflicts.listed,
    "Mappings that a source contradicts, or that look swapped",
    "`semroles map ID --explain` shows both sides.",
    by_documents=False,
)
_add(
    "cooccurrence",
    cooccurrence.agreement,
    "Links from two layers of annotation, against the mappings from the lexicons",
    "A link agrees if the lexicons give it too, and differs if they give its first end only other"
    " counterparts in that framework, or for a role in that predicate.",
    by_documents=False,
)
