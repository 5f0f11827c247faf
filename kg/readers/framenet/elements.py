"""The elements and attributes of FrameNet's annotation files, and what they can get wrong."""

from ...model.records import Problem
from .. import xml
from ..schema import TEXT, UNCHECKED, Schema, Tag, repeated_children, repeated_ids

READ_LAYERS = frozenset(("Target", "FE", "GF", "PT", "Sent", "PENN", "BNC"))
_SUPPORT_LAYERS = {"Noun", "Verb", "Adj", "Adv", "Prep", "Scon", "Art"}
"""The layers of support words, copulas and the like."""
_CONSTRUCTION_LAYERS = {"CE", "CEE", "CstrPT", "GovX"}
KNOWN_LAYERS = READ_LAYERS | _SUPPORT_LAYERS | _CONSTRUCTION_LAYERS | {"NER", "WSL", "Other"}

_SCHEMA = Schema(
    {
        "fullTextAnnotation": Tag("header sentence"),
        # What a unit's file says of the unit itself is read from its frame's file.
        "lexUnit": Tag(
            "header definition lexeme semType valences subCorpus sentence",
            optional="name frame",
            ignored="ID frameID POS status totalAnnotated incorporatedFE",
        ),
        **dict.fromkeys(("lexUnit/header", "definition", "lexeme", "semType"), UNCHECKED),
        "valences": UNCHECKED,  # they sum up the sentences
        "header": Tag("corpus"),
        "corpus": Tag("document", optional="name", ignored="ID description"),
        "document": Tag(optional="name description", ignored="ID"),
        "subCorpus": Tag("sentence", ignored="name"),
        # Its place in the corpus that it was drawn from.
        "sentence": Tag(
            "text annotationSet",
            optional="ID",
            ignored="corpID docID paragNo sentNo aPos externalID",
        ),
        "text": TEXT,
        # Each ID repeats a name.
        "annotationSet": Tag(
            "layer",
            optional="ID status frameName luName",
            ignored="frameID luID cxnID cxnName cDate",
        ),
        "layer": Tag("label", optional="name rank"),
        "label": Tag(optional="name start end itype cBy", ignored="feID bgColor fgColor"),
    },
    keeps_namespaces=True,
)


def check(root: xml.Element) -> list[Problem]:
    """Report what is not known or is there twice, and take out the elements that are not known."""
    problems = _SCHEMA.check(root)
    problems += repeated_children(root.iter("{*}text"))
    problems += repeated_ids(root.iter("{*}annotationSet"), "ID")
    # One exemplar may stand in two subcorpora, so those are spared.
    return problems + repeated_ids(root.iterchildren("{*}sentence"), "ID")
