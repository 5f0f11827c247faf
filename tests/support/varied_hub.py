"""A small hub with some of everything that the workbench can show, and of what can go wrong."""

import json

from semroles import Hub
from support import SAMPLE, roleset

LONG = "doc:anotado.feria"
"""It has 60 sentences. The first names the baker, the second has "su", and the 55th points back."""
_MADE_UP_CLASSES, _MADE_UP_FRAMES = 32, 14


def build_varied_hub(folder):
    _write(folder / "corpus" / "anotado" / "feria.tbf.xml", _fair())
    _write(folder / "corpus" / "sin" / "nota.tbf.xml", _article([_payments("", count=1)]))
    _write(folder / "linked.jsonl", "\n".join(map(json.dumps, _proposals())))
    for n in range(_MADE_UP_CLASSES):
        _write(folder / "more" / f"made-9{n}.xml", _class(f"made-9{n}"))
    for n in range(_MADE_UP_FRAMES):
        _write(folder / "more" / f"Cause_{n}.xml", _frame(f"Cause_{n}", 9000 + n))
    roleset(folder / "pt" / "pagar.xml", "pagar.01", "dar dinheiro", "pagador", "dinheiro")
    _write(folder / "more" / "tip.xml", _TIP)
    _write(folder / "fixes.tsv", _FIXES)
    own = [folder / name for name in ("corpus", "linked.jsonl", "more", "pt")]
    return Hub.build(
        [*sorted(path for path in SAMPLE.iterdir() if path.is_dir()), *own],
        folder / "hub",
        corrections=[folder / "fixes.tsv"],
        languages={str(folder / "pt"): "pt"},
    )


_TIP = """<frameset><predicate lemma="tip"><roleset id="tip.01" name="leave a gratuity">
<roles><role n="0" descr="tipper"><rolelinks>
<rolelink class="Tipping" resource="FrameNet" version="1.7">Tipper</rolelink>
</rolelinks></role></roles></roleset></predicate></frameset>"""
_FIXES = """\
subject_id\tobject_id\tpredicate_modifier\tmapping_tool\tconfidence
pb-pt:pagar.01\tpb:pay.01\t\t\t
pb:damage.01\tfn:Giving\t\ta tool\t0.4
pb:give.01:ARG0\tfn:Giving:Donor\tNot\t\t
"""


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def _class(name):
    roles = '<THEMROLES><THEMROLE type="Agent"><SELRESTRS/></THEMROLE></THEMROLES>'
    return f'<VNCLASS ID="{name}"><MEMBERS/>{roles}<FRAMES/><SUBCLASSES/></VNCLASS>'


def _frame(name, number):
    return (
        f'<frame xmlns="http://framenet.icsi.berkeley.edu" name="{name}" ID="{number}">'
        f'<definition>Made up.</definition><FE name="Evaluee" coreType="Core" ID="{number}0">'
        "<definition>Who is judged.</definition></FE></frame>"
    )


def _article(sentences):
    body = "\n".join(f"<sentence>{sentence}</sentence>" for sentence in sentences)
    return f'<article lng="es">\n{body}\n</article>'


def _phrase(article, noun, attributes="", of_noun=""):
    return (
        f'<sn {attributes}><spec><d wd="{article}" lem="el" pos="da0000"/></spec>'
        f'<grup.nom><n wd="{noun}" lem="{noun}" pos="nc00000" {of_noun}/></grup.nom></sn>'
    )


def _verb(word, sense):
    lemma = sense.partition(".")[0]
    attributes = f'wd="{word}" lem="{lemma}" pos="vmis3s0" lexicalid="verb.{sense}.default"'
    return f"<grup.verb><v {attributes}/></grup.verb>"


def _payments(implicit, count):
    noun = f'origin="deverbal" lexicalid="noun.pago.1.default" {implicit}'
    return '<conj><c wd="y" lem="y" pos="cc"/></conj>'.join(
        [_phrase("el", "pago", "", noun)] * count
    )


def _fair():
    payer = 'func="suj" arg="arg0" tem="agt"'
    sentences = [_phrase("La", "gente", payer) + _verb("pagó", "pagar.1")] * 60
    sentences[0] = _phrase("La", "panadera", 'entity="entity1"') + _verb("llegó", "llegar.3")
    sentences[1] = (
        '<sn><spec><d wd="Su" lem="su" pos="dp3cs0" entity="entity1"/></spec>'
        f'<grup.nom><n wd="puesto" lem="puesto" pos="ncms000"/></grup.nom></sn>'
        f"{_verb('abrió', 'abrir.1')}"
    )
    sentences[2] = _payments('iarg0="agt:entity1"', count=2)
    sentences[3] = _payments('iarg0="agt:entity9"', count=1)
    sentences[4] = _phrase("El", "alcalde", 'entity="singleton1"') + _verb("salió", "salir.1")
    sentences[54] = _payments('iarg0="agt:singleton1"', count=1)
    return _article(sentences)


def _proposals():
    """That the baker is paid in sentence 55, and a proposal for a text that the hub lacks."""
    for name in "anotado/feria", "perdido":
        yield {"proposalsFor": name, "language": "es", "scheme": "ancora"}
        texts = {1: "La panadera llegó", 55: "el pago"}
        yield from ({"sentence": n, "text": texts.get(n, "")} for n in range(1, 56))
        yield {
            "predicate": {"sentence": 55, "start": 3, "end": 7, "text": "pago"},
            "sense": "ancora:noun.pago.1.default",
            "label": "arg2",
            "rank": 1,
            "modelScore": 0.61,
            "antecedent": {"sentence": 1, "start": 0, "end": 11, "text": "La panadera"},
        }
