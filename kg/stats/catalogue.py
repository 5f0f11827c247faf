"""Every table: its name, what counts it, its title, what it counts and what it needs."""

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
ON_IMPLICIT = {
    "realisation",
    "combinations",
    "thematic-roles",
    "distance",
    "antecedents",
    "valency",
    "nouns",
}
"""The tables that by default count only what was searched for implicit arguments."""

_NOUNS = "a corpus in AnCora's scheme that marks deverbal nouns"
_ANTECEDENTS = "a corpus that links implicit arguments to antecedents"
_OMISSIONS = "a corpus that marks null instantiations, such as FrameNet's full text"
_SHARED_ROLES = "a corpus with RI-II or VerbNet roles"
_MANDARIN = "a corpus of Mandarin event nominals"


def _add(
    name: str,
    count: Callable[[CountedDocuments], Counted],
    title: str,
    description: str,
    needs: str,
    by_documents: bool = True,
) -> None:
    TABLES[name] = About(
        title=title, description=description, needs=needs, by_documents=by_documents
    )
    COUNTERS[name] = count


_add(
    "corpora",
    corpora.sizes,
    "The corpora in the hub",
    "Counts documents, sentences and annotated predicates (instances). A second annotator's copy"
    " of a sentence is not counted.",
    "a corpus",
)
_add(
    "realisation",
    nouns.realisation,
    "How the arguments of deverbal nouns are realised",
    "Counts the core arguments of deverbal nouns, by position. Unresolved: the noun's frame or"
    " its origin verb has the position, and the text does not.",
    _NOUNS,
)
_add(
    "combinations",
    nouns.combinations,
    "Deverbal nouns by their numbers of explicit and implicit arguments",
    "Counts occurrences of deverbal nouns, with a row for each number of explicit arguments."
    " Only core arguments count.",
    _NOUNS,
)
_add(
    "thematic-roles",
    nouns.thematic_roles,
    "The arguments of deverbal nouns by thematic role",
    "Counts the core arguments of deverbal nouns. The columns arg0 to arg4 are explicit, and"
    " iarg0 to iarg4 implicit.",
    _NOUNS,
)
_add(
    "distance",
    antecedents.distance,
    "The sentence in which an antecedent is found",
    "Counts the antecedents of implicit arguments, by their sentence as seen from the"
    " predicate's. The nearest mention counts, and each part of a split antecedent.",
    _ANTECEDENTS,
)
_add(
    "antecedents",
    antecedents.chains,
    "Antecedents in coreference chains, and singletons",
    "Counts the antecedents of implicit arguments. A singleton is mentioned only once. Each part"
    " of a split one counts.",
    _ANTECEDENTS,
)
_add(
    "valency",
    nouns.valency,
    "AnCora's verbs and deverbal nouns by their number of core arguments",
    "Counts occurrences of verbs and of deverbal nouns. For nouns, implicit arguments count too;"
    " those of verbs are not annotated.",
    "a corpus in AnCora's scheme",
)
_add(
    "nouns",
    nouns.by_lemma,
    "Deverbal nouns, with their implicit and explicit arguments",
    "Counts each noun's occurrences (instances) and their arguments. Only core arguments count."
    " `frames` is how many different ones the instances have.",
    _NOUNS,
)
_add(
    "null-types",
    null_instantiation.types,
    "Null instantiations by type and by whether they can be resolved",
    "Counts implicit arguments outside AnCora. One is resolvable if it has an antecedent, and"
    " unmarked if the corpus does not say. FrameNet's types and the existence of an antecedent"
    " are separate classifications.",
    _OMISSIONS,
)
_add(
    "null-predicates",
    null_instantiation.by_predicate,
    "Null instantiations by predicate",
    "Counts the occurrences (instances) and the implicit arguments of each lemma and sense"
    " outside AnCora. `ambiguity` is how many frames the lemma has. Those of another reading than"
    " the frame's (NgFNS) are set apart, and not counted further.",
    _OMISSIONS,
)
_add(
    "null-roles",
    null_instantiation.by_role,
    "Null instantiations by predicate and role",
    "Counts implicit arguments outside AnCora. Percentages are of all the predicate's null"
    " instantiations in the frame's own reading.",
    _OMISSIONS,
)
_add(
    "role-sets",
    role_sets.by_set,
    "Sets of roles, and the lemmas that take them",
    "Counts the lemmas and occurrences (instances) that express just these roles. The percentage"
    " is among sets of the same size.",
    _SHARED_ROLES,
)
_add(
    "role-set-sizes",
    role_sets.by_size,
    "Sets of roles by their size",
    "Counts the different sets of expressed roles. A lemma counts once for each of its sets.",
    _SHARED_ROLES,
)
_add(
    "alternations",
    role_sets.alternations,
    "Senses that take several sets of roles",
    "Counts a sense's occurrences (instances) with each set.",
    f"{_SHARED_ROLES}, in which a sense has several sets of them",
)
_add(
    "readings",
    event_nominals.readings,
    "Readings of Mandarin predicates",
    "Counts occurrences (instances) and different words. VV is a verb or fact, VN an event, NN"
    " an entity.",
    _MANDARIN,
)
_add(
    "entropy",
    event_nominals.entropy,
    "Entropy of the readings of Mandarin predicates",
    "Counts occurrences (instances), and gives their entropy in bits. Over the tags VV, VN and"
    " NN, and over words together with those tags.",
    _MANDARIN,
)
_add(
    "patterns",
    event_nominals.patterns,
    "Arguments of Mandarin event nominals by pattern",
    "Counts arguments by how they are attached to their event nominal. ARG0 is an initiator,"
    " ARG1 an undergoer.",
    f"{_MANDARIN} that marks their arguments",
)
_add(
    "omission",
    omission.side_by_side,
    "How often mapped roles are left unsaid, in two corpora side by side",
    "Counts the uses of a role, and the share of them that are implicit. Only corpora that mark"
    " both explicit and implicit arguments. AnCora marks an omission only where the text has an"
    " antecedent, so its rates are lower bounds.",
    "two corpora that mark implicit arguments, with roles that map to each other",
)
_add(
    "unmapped",
    corpora.unmapped,
    "The most frequent predicates that have no mapping",
    "Counts occurrences (instances) in the corpora. They have no counterpart in any other"
    " framework, in default answers.",
    "a corpus with a sense that has no mapping",
)
_add(
    "gaps",
    corpora.gaps,
    "The most frequent predicates that lack a mapping to some framework",
    "Counts occurrences (instances) in the corpora. Of PropBank, VerbNet, FrameNet and AnCora,"
    " as far as the hub has them.",
    "a corpus with a sense that lacks some mapping",
)
_add(
    "coverage",
    coverage.by_pair,
    "Predicates and roles that have a counterpart, by pair of lexicons and by status",
    "Counts the ids of one lexicon that have a counterpart in another. Each id counts once,"
    " under its strongest status. Before chaining is what a source or a correction states; after"
    " it is all default answers. AnCora's predicates are its senses and its frames.",
    "two lexicons",
    by_documents=False,
)
_add(
    "conflicts",
    conflicts.listed,
    "Mappings that a source contradicts, or that look swapped",
    "Lists each mapping with one thing that speaks against it. `semroles map ID --explain` shows"
    " both sides.",
    "sources that disagree",
    by_documents=False,
)
_add(
    "cooccurrence",
    cooccurrence.agreement,
    "Links from two layers of annotation, against the mappings from the lexicons",
    "Counts links between senses or roles that are annotated on the same words. A link agrees if"
    " the lexicons give it too, and differs if they give its first end only other counterparts in"
    " that framework, or for a role in that predicate.",
    "a text that is annotated in two schemes",
    by_documents=False,
)
