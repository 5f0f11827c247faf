"""The tags of the treebanks that we read, reduced to classes that hold across languages."""

from enum import IntEnum
from functools import cache


class Word(IntEnum):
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


class Relation(IntEnum):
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


NOMINAL = frozenset(Word(n) for n in range(Word.NOUN, Word.DATE + 1)) - {Word.POSSESSIVE}
VERBAL = frozenset((Word.VERB, Word.INFINITIVE, Word.PARTICIPLE))
FUNCTIONAL = frozenset((Word.DETERMINER, Word.ADPOSITION, Word.CONJUNCTION, Word.PUNCTUATION))

# Beginnings of tags: EAGLES in lower case; Universal, Penn, STTS and TANL in upper case.
_WORDS = {
    Word.NOUN: "n NOUN NN S",
    Word.NAME: "np PROPN NNP NE SP",
    Word.PRONOUN: "p PRON PRP PP PIS PDS PRF PE PC PD PI",
    Word.RELATIVE: "pr WP WDT PREL PR",
    Word.POSSESSIVE: "dp PRP$ PPOSAT AP",
    Word.NUMBER: "z NUM CD CARD",
    Word.DATE: "w",
    Word.VERB: "v V AUX MD",
    Word.INFINITIVE: "vmn van vsn VVINF VVIZU",
    Word.PARTICIPLE: "vmp vmg vap vag vsp vsg VBN VBG VVPP",
    Word.ADJECTIVE: "a ADJ JJ A",
    Word.ADVERB: "r ADV RB B",
    Word.DETERMINER: "d D ART PDAT PIAT RD RI",
    Word.ADPOSITION: "s ADP IN TO APP E",
    Word.CONJUNCTION: "c C SCONJ KO",
    Word.PUNCTUATION: "f PUNCT PUN $ , . : `` '' F",
    Word.OTHER: "PART INTJ SYM SENT",
}
# AnCora's functions, Universal Dependencies, CoNLL's English relations and TIGER's edges.
_RELATIONS = {
    Relation.SUBJECT: "suj nsubj csubj nsubjpass subj SBJ SB",
    Relation.OBJECT: "cd obj dobj ccomp xcomp OBJ OA OC",
    Relation.INDIRECT: "ci iobj DTV DA",
    Relation.AGENT: "cag obl:agent LGS SBP",
    Relation.OBLIQUE: "creg obl OP",
    Relation.ATTRIBUTE: "atr cpred PRD PD",
    Relation.ADVERBIAL: "cc ao advmod advcl ADV LOC TMP MO",
    Relation.COMPLEMENT: "cn nmod compound AG",
    Relation.MODIFIER: "sp amod NMOD MNR NK",
    Relation.APPOSITION: "appos APPO APP",
    Relation.CONJUNCT: "conj COORD CONJ CJ",
    Relation.CLAUSE: "S acl RC",
}
_WORD_OF = {tag: word for word, tags in _WORDS.items() for tag in tags.split()}
_RELATION_OF = {name: relation for relation, names in _RELATIONS.items() for name in names.split()}

NOUN_PHRASES = frozenset(("sn", "grup.nom", "NP", "NPB", "PN", "CNP", "MPN"))
CLAUSES = frozenset(("sentence", "S", "SBAR", "SG", "SINV", "VP", "CS", "CVP"))
VERB_GROUPS = frozenset(("grup.verb", "infinitiu", "gerundi", "participi", "VP"))


@cache
def word_class(tag: str) -> Word:
    beginnings = (tag[:n] for n in range(len(tag), 0, -1))
    unknown = Word.OTHER if tag else Word.UNTAGGED
    return next((_WORD_OF[start] for start in beginnings if start in _WORD_OF), unknown)


@cache
def relation(name: str) -> Relation:
    general = _RELATION_OF.get(name.partition(":")[0], Relation.OTHER)
    return _RELATION_OF.get(name, general) if name else Relation.NONE
