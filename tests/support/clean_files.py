"""A small file without a fault for each format, by the name of its reader's module."""

import json

from semroles.kg import readers
from semroles.kg.annotation import webanno
from semroles.kg.model.corpus import Document
from semroles.kg.readers.file import Folder
from support import SAMPLE, only, read_text, system_output

SAMPLES = {
    "propbank.frames": "propbank/like.xml",
    "verbnet.classes": "verbnet/admire-31.2.xml",
    "framenet.frames": "framenet/frame/Giving.xml",
    "semlink.roles": "semlink/VN-FNRoleMapping.txt",
    "semlink.links": "semlink/pb-vn2.json",
    "ancora.lexicon": "ancora/nouns/critica.lex.xml",
    "ancora.net": "ancora/ancoranet-es.xml",
    "wordnets.germanet": "germanet/verben.Besitz.xml",
    "wordnets.lmf": "wordnet-it/wordnet-it.xml",
    "wordnets.keys": "wordnet-keys/index.sense",
    "ancora.corpus": "corpus-es/granizo.tbf.xml",
    "framenet.corpus": "corpus-en/maps.xml",
    "standoff.salsa": "corpus-de/markt-frames.xml",
    "standoff.webanno": "corpus-de/markt-roles.tsv",
    "tabular.universal_propositions": "corpus-it/it-up-vicino.conllu",
    "tabular.conll2009": "corpus-conll/bakery.conll",
    "tabular.event_nominals": "corpus-zh/library-Anno1.txt",
    "tabular.evalita": "corpus-it/quadro.txt",
}
TEXTS = {module: (SAMPLE / path).read_text("utf-8") for module, path in SAMPLES.items()} | {
    "tabular.conll_coreference": (
        "#begin document (d)\n1\ta\t(1\n2\tb\t(2)|1)\n\n1\tc\t-\n#end document\n"
    ),
    "tabular.span_columns": system_output.CONLL_2012,
    "tabular.conllu_plus": system_output.UP_2,
    "conllu": system_output.UD_ANCORA,
    "amr": system_output.AMR + system_output.UMR,
    "tagger": system_output.TAGGER,
    "propbank.finnish": "base\tnumber\tdescription\tnote\nmaksaa\t1\tPay\t(model:pay.01)\n",
    "sssom": "subject_id\tobject_id\tconfidence\treview\npb:pay.01:ARG0\tfn:A:B\t0.9\tyes\n",
    "standoff.semeval_implicit": (
        '<ISRLSPANS><implicit role="arg1|pay.01" sentence="0" predstart="1" predend="1">\n'
        '<candidate sentence="0" start="0" end="0"/></implicit></ISRLSPANS>'
    ),
    "proposals": (
        '{"proposalsFor": "d", "language": "en"}\n{"sentence": 1, "text": "Ann paid"}\n'
        '{"predicate": {"sentence": 1, "start": 4, "end": 8, "text": "paid"}, "label": "ARG0", '
        '"sense": "pb:pay.01", "rank": 1, "modelScore": 0.5, '
        '"antecedent": {"sentence": 1, "start": 0, "end": 3, "text": "Ann"}}\n'
    ),
}
FORMATS = {format.module: format for format in readers.FORMATS}
XML = [module for module, format in FORMATS.items() if format.roots]
NOT_XML = [module for module in FORMATS if module not in XML]


def _editors_export():
    (document,) = only(Document, read_text(TEXTS["ancora.corpus"]))
    return webanno.text(document)


DIALECTS = {
    "CoNLL-2005": ("tabular.span_columns", system_output.CONLL_2005),
    "props": ("tabular.span_columns", system_output.PROPS),
    "gold_skel": ("tabular.span_columns", system_output.SKELETON),
    "Finnish corpus": ("conllu", system_output.FINNISH),
    "JSON array": ("tagger", json.dumps([json.loads(system_output.TAGGER)] * 2, indent=1)),
    "editor's export": ("standoff.webanno", _editors_export()),
}
"""Further files, each with its module, that take another way through their reader."""
TEXT_FILES = {module: (module, TEXTS[module]) for module in NOT_XML} | DIALECTS

VALUES = ("", " ", "_", "0", "1", "-1", "99", "²", "٣", "9" * 5000, "1-2", ":", "+", ",", "|", ".")
PIECES = (
    *VALUES,
    *("\t", "\n", "\n\n", "#", '"', ";", "\\", "[1]", "*->1-1", "{", "]", "null", "Y", "V", "VN"),
    *("3-1", "2-99", "1.1", "C-", "C-A1", "(1", "1)", "@", "I-M_1=set_1", "arg0-agt"),
    *("\n# newdoc\n", "\n# text = a\n", "\n#begin document\n", "\n# a.json\n", "\n#Text=a\n"),
)
"""What the property tests put in the place of a value, or of any piece of a file."""


def file(text, encoding="utf-8"):
    files = {"x": text.encode(encoding), "x.txt": b"Ann paid"}
    if "\tdescription" not in text[:60]:
        return Folder(list(files), files.get).file("x")
    files["roles"] = b"base\tnumber\targnum\tdefinition\nmaksaa\t1\t0\tPayer\n"
    return Folder(list(files), files.get, "fi").file("x")
