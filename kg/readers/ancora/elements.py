"""The elements and attributes of the AnCora treebank.

A `Schema` would take as long as the rest of the reading, so `Tree` checks them as it goes.
"""

_PHRASES = """
    sentence S sn sp sa s.a sadv spec grup.nom grup.verb grup.a grup.adv infinitiu gerundi
    participi prep conj relatiu neg inc interjeccio morfema.pronominal morfema.verbal
"""
_WORDS = "a c d f i n p r s v w z"
ELEMENTS = frozenset(f"{_PHRASES} {_WORDS}".split())

_IMPLICIT = [f"iarg{position}" for position in "01234LM"]
PREDICATE_MARKS = frozenset(
    ("lexicalid", "lss", "origin", "originlexicalid", "denotationtype", *_IMPLICIT)
)
_READ = "wd lem pos postype func elliptic missing coreftype lexicalframetype toreviewcomment"
_LEFT_OUT = """
    case gen mood num person polite posfunction possessornum tense contracted clitics_contained
    punct punctenclose conjunctiontype complex adjunct anomaly clausetype clausesubtype coord
    functype impersonal verbless title repetition predicate id lng sense ne alt_lexicalid cousin
    lexicalized lexicalizationtype lexicalizedlemma multiwordid multiwordlemma multiwordpos
    entityref corefsubtype homophoricDD identdegree nearidentfeature toreview toreviewtype
"""
"""Morphology, kinds of clause, WordNet senses, names, multiwords, and the finer coreference."""
PLAIN_ATTRIBUTES = frozenset(f"{_READ} {_LEFT_OUT}".split())
"""Those that make a node neither a predicate, an argument nor a mention."""
ATTRIBUTES = PLAIN_ATTRIBUTES | PREDICATE_MARKS | {"arg", "tem", "entity", "discid"}
