"""The elements and attributes of SALSA/TIGER XML, and what they can get wrong."""

from ...model.records import Problem
from .. import xml
from ..schema import UNCHECKED, Schema, Tag, repeated_children, repeated_ids

_EDITING = "source"
"""Whether a person or a program made it."""
_SCHEMA = Schema(
    {
        "corpus": Tag("head body subcorpus s", optional="*:lang", ignored="id corpusname target"),
        # Declarations, searches' results, and tags on whole sentences or on single words.
        **dict.fromkeys(("head", "matches", "globals", "wordtags"), UNCHECKED),
        "body": Tag("subcorpus s"),
        "subcorpus": Tag("subcorpus s", ignored="name"),
        "s": Tag("graph matches sem", optional="id"),
        "graph": Tag("terminals nonterminals", optional="root", ignored="discontinuous"),
        "terminals": Tag("t"),
        "t": Tag(
            "secedge",
            optional="id word lemma pos",
            ignored="morph case number gender person degree tense mood",
        ),
        "nonterminals": Tag("nt"),
        "nt": Tag("edge secedge", optional="id cat"),
        "edge": Tag(optional="idref label"),
        "secedge": Tag(ignored="idref label"),
        "sem": Tag("globals splitwords frames usp wordtags"),
        "splitwords": Tag("splitword"),
        "splitword": Tag("part", optional="idref"),
        "part": Tag(optional="id word"),
        "frames": Tag("frame"),
        "frame": Tag("target fe flag", optional="id name usp", ignored=_EDITING),
        "target": Tag("fenode", optional="lemma", ignored="id headlemma"),
        "fe": Tag("fenode flag", optional="id name usp", ignored=_EDITING),
        "fenode": Tag(optional="idref", ignored="is_split"),
        "flag": Tag(optional="name", text=True),
        "usp": Tag("uspframes uspfes"),
        "uspframes": Tag("uspblock"),
        "uspfes": Tag("uspblock"),
        "uspblock": Tag("uspitem"),
        "uspitem": Tag(optional="idref"),
    }
)


def check(root: xml.Element) -> list[Problem]:
    """Report what is not known or is there twice, and take out the elements that are not known."""
    problems = _SCHEMA.check(root)
    problems += repeated_children(root.iter("target"))
    problems += repeated_ids(root.iter("s"), "id")
    for sentence in root.iter("s"):
        problems += repeated_ids(sentence.iter("frame", "fe", "part"), "id")
    return problems
