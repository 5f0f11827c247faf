"""The tags of the treebanks that we read, reduced to classes that hold across languages."""

from enum import IntEnum
from functools import cache


class WordClass(IntEnum):
    OTHER = 0
    NOUN = 1
    NAME = 2
    PRONOUN = 3
    RELATIVE = 4
    ELLIPSIS = 5
    POSSESSIVE = 6
    NUMBER = 7
    DATE = 8
    VERB = 9
    INFINITIVE = 10
    PARTICIPLE = 11
    ADJECTIVE = 12
    ADVERB = 13
    DETERMINER = 14
    ADPOSITION = 15
    CONJUNCTION = 16
    PUNCTUATION = 17
    UNTAGGED = 18


class GrammaticalRelation(IntEnum):
    NONE = 0
    SUBJECT = 1
    OBJECT = 2
    INDIRECT = 3
    AGENT = 4
    OBLIQUE = 5
    ATTRIBUTE = 6
    ADVERBIAL = 7
    COMPLEMENT = 8
    MODIFIER = 9
    APPOSITION = 10
    CONJUNCT = 11
    CLAUSE = 12
    OTHER = 13


NOMINAL = frozenset(WordClass(n) for n in range(WordClass.NOUN, WordClass.DATE + 1)) - {
    WordClass.POSSESSIVE
}
VERBAL = frozenset((WordClass.VERB, WordClass.INFINITIVE, WordClass.PARTICIPLE))
FUNCTIONAL = frozenset(
    (WordClass.DETERMINER, WordClass.ADPOSITION, WordClass.CONJUNCTION, WordClass.PUNCTUATION)
)

# Beginnings of tags: EAGLES in lower case; Universal, Penn, STTS and TANL in upper case.
_WORDS = {
    WordClass.NOUN: "n NOUN NN S",
    WordClass.NAME: "np PROPN NNP NE SP",
    WordClass.PRONOUN: "p PRON PRP PP PIS PDS PRF PE PC PD PI",
    WordClass.RELATIVE: "pr WP WDT PREL PR",
    WordClass.POSSESSIVE: "dp PRP$ PPOSAT AP",
    WordClass.NUMBER: "z NUM CD CARD",
    WordClass.DATE: "w",
    WordClass.VERB: "v V AUX MD",
    WordClass.INFINITIVE: "vmn van vsn VVINF VVIZU",
    WordClass.PARTICIPLE: "vmp vmg vap vag vsp vsg VBN VBG VVPP",
    WordClass.ADJECTIVE: "a ADJ JJ A",
    WordClass.ADVERB: "r ADV RB B",
    WordClass.DETERMINER: "d D ART PDAT PIAT RD RI",
    WordClass.ADPOSITION: "s ADP IN TO APP E",
    WordClass.CONJUNCTION: "c C SCONJ KO",
    WordClass.PUNCTUATION: "f PUNCT PUN $ , . : `` '' F",
    WordClass.OTHER: "PART INTJ SYM SENT",
}
# AnCora's functions, Universal Dependencies, CoNLL's English relations and TIGER's edges.
_RELATIONS = {
    GrammaticalRelation.SUBJECT: "suj nsubj csubj nsubjpass subj SBJ SB",
    GrammaticalRelation.OBJECT: "cd obj dobj ccomp xcomp OBJ OA OC",
    GrammaticalRelation.INDIRECT: "ci iobj DTV DA",
    GrammaticalRelation.AGENT: "cag obl:agent LGS SBP",
    GrammaticalRelation.OBLIQUE: "creg obl OP",
    GrammaticalRelation.ATTRIBUTE: "atr cpred PRD PD",
    GrammaticalRelation.ADVERBIAL: "cc ao advmod advcl ADV LOC TMP MO",
    GrammaticalRelation.COMPLEMENT: "cn nmod compound AG",
    GrammaticalRelation.MODIFIER: "sp amod NMOD MNR NK",
    GrammaticalRelation.APPOSITION: "appos APPO APP",
    GrammaticalRelation.CONJUNCT: "conj COORD CONJ CJ",
    GrammaticalRelation.CLAUSE: "S acl RC",
}
_WORD_OF = {tag: word for word, tags in _WORDS.items() for tag in tags.split()}
_RELATION_OF = {name: relation for relation, names in _RELATIONS.items() for name in names.split()}

NOUN_PHRASES = frozenset(("sn", "grup.nom", "NP", "NPB", "PN", "CNP", "MPN"))
CLAUSES = frozenset(("sentence", "S", "SBAR", "SG", "SINV", "VP", "CS", "CVP"))
VERB_GROUPS = frozenset(("grup.verb", "infinitiu", "gerundi", "participi", "VP"))


@cache
def word_class(tag: str) -> WordClass:
    beginnings = (tag[:n] for n in range(len(tag), 0, -1))
    unknown = WordClass.OTHER if tag else WordClass.UNTAGGED
    return next((_WORD_OF[start] for start in beginnings if start in _WORD_OF), unknown)


@cache
def relation(name: str) -> GrammaticalRelation:
    general = _RELATION_OF.get(name.partition(":")[0], GrammaticalRelation.OTHER)
    return _RELATION_OF.get(name, general) if name else GrammaticalRelation.NONE
