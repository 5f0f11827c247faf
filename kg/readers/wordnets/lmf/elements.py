"""The elements and attributes of WN-LMF 1.0 to 1.4."""

from ...schema import UNCHECKED, Schema, Tag

_DUBLIN_CORE = (
    "contributor coverage creator date description format identifier publisher relation rights "
    "source subject title type"
)
_METADATA = " ".join(["status note confidenceScore", *(f"*:{n}" for n in _DUBLIN_CORE.split())])
"""A record of editing that most elements may have. Few values are read: the docs list them."""

_LEXICON = Tag(
    "LexicalEntry ExternalLexicalEntry Synset ExternalSynset SyntacticBehaviour Requires Extends",
    optional="id label language version license citation url",
    ignored=f"{_METADATA} email logo",
)
_DEPENDENCY = Tag(optional="id ref version", ignored="url")  # nothing is fetched
_ENTRY = Tag(
    "Lemma ExternalLemma Form ExternalForm Sense ExternalSense SyntacticBehaviour",
    optional="id",
    ignored=f"{_METADATA} index",  # with a sense's n, the order of a word's senses
)
# A word's sound, script, inflection and frequency have no bearing on its roles.
_FORM = Tag("Pronunciation Tag", optional="writtenForm partOfSpeech", ignored="id script")
_SENSE = Tag(
    "SenseRelation Example Count",
    optional="id synset subcat lexicalized",
    ignored=f"{_METADATA} adjposition n",
)
_SYNSET = Tag(
    "Definition ILIDefinition SynsetRelation Example",
    required="id",
    optional="ili lexfile lexicalized",
    ignored=f"{_METADATA} partOfSpeech members",  # its senses tell both
)
_RELATION = Tag(required="relType target", ignored=_METADATA)
_PROSE = Tag(optional="language", ignored=f"{_METADATA} sourceSense", text=True)

SCHEMA = Schema(
    {
        "LexicalResource": Tag("Lexicon LexiconExtension"),
        "Lexicon": _LEXICON,
        "LexiconExtension": _LEXICON,
        "Requires": _DEPENDENCY,
        "Extends": _DEPENDENCY,
        "LexicalEntry": _ENTRY,
        "ExternalLexicalEntry": _ENTRY,
        **dict.fromkeys(("Lemma", "ExternalLemma", "Form", "ExternalForm"), _FORM),
        **dict.fromkeys(("Pronunciation", "Tag", "Count"), UNCHECKED),
        "Sense": _SENSE,
        "ExternalSense": _SENSE,
        "SyntacticBehaviour": Tag(optional="id subcategorizationFrame senses"),
        "Synset": _SYNSET,
        "ExternalSynset": _SYNSET,
        "SenseRelation": _RELATION,
        "SynsetRelation": _RELATION,
        **dict.fromkeys(("Definition", "ILIDefinition", "Example"), _PROSE),
    },
    brief=True,
)
