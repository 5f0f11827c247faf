"""The example queries give the answers that their titles promise."""

import re

import pytest

from semroles.kg.queries import example_queries
from semroles.kg.sparql.limits import LOCAL

EXAMPLES = example_queries.all()

# For each query, the starts of rows that the real resources give.
FULL = {
    "antecedent-distance": [(-38, 2)],
    "antecedents-of-noun": [("daño", "doc:CESS-CAST-A.10477_20001114:s7:p8", "arg0-cau", "le", 0)],
    "arg2-meanings": [("vn:role.Theme",), ("vn:role.Recipient",), ("vn:role.Instrument",)],
    "argument-switches": [("ancora:verb.abalanzar.1.default:arg1", "pb:swoop.01:ARG0")],
    "causative-alternation": [("abrir", "ancora:verb.abrir.1.default"), ("romper",)],
    "construct-alignment": [("pb:pay.01:ARG0", "sr:mapsTo", "fn:Commerce_pay:Buyer")],
    "dangling-links": [("src:semlink", "vn:run-51.3.2:location", 54)],
    "dative-alternation": [("vn:give-13.1",), ("vn:send-11.1-1",)],
    "experiencer-objects": [("pb:frighten.01",), ("pb:amuse.01",)],
    "frame-descendants": [("fn:Commerce_pay", "fn:Commerce_pay:Buyer"), ("fn:Funding",)],
    "frame-verbs-without-roleset": [("arrange",), ("bestow",)],
    "frequent-unlinked-senses": [("ancora:verb.desconocer.1.default", 15)],
    "gap-reasons": [("no-role-link",), ("dangling",)],
    "implicit-agents": [("venta", 24, 24), ("uso", 16, 20)],
    "lemma-senses": [("pb:leave.11", "src:propbank"), ("fn:Departing", "src:framenet")],
    "mapping-evidence": [("src:propbank", "frames/give.xml", 29), ("src:semlink",)],
    "nominalizations": [("construir", "construcción", "ancora:noun.construcción.2", "event")],
    "null-instantiation": [("fn:Leadership:Governed", 77)],
    "prepositions-by-role": [("ben", "a", 277), ("agt", "por", 174)],
    "repaired-links": [("src:propbank", "letter-case"), ("src:semlink", "class-number")],
    "ri-subtree": [("ri:Destination", 67), ("ri:Product",)],
    "role-counterparts": [("fn:Giving:Recipient", "stated"), ("ri:Recipient", "derived")],
    "role-fillers": [("impuestos", 4)],
    "selectional-restrictions": [("+animate | +organization", 21)],
    "sources-disagree": [
        (
            *("pb:abound.01:ARG1", "vn:swarm-47.5.1-2:Theme", "src:propbank", "3.4"),
            *("vn:swarm-47.5.1-2:Location", "src:propbank", "3.3"),
        )
    ],
    "spanish-verbs-for-frame": [
        ("entregar", "fn:Giving:Recipient", "ancora:verb.entregar.1.default:arg2", "a")
    ],
    "transfer-classes": [("vn:steal-10.5", 39), ("vn:give-13.1",)],
    "translations": [("dejar", "ancora:verb.dejar.3", "pb:allow.01", "allow")],
    "valence": [("fn:Giving:Recipient", "PP", "Dep", 21)],
}
# The starts of rows that would be wrong.
NOT_IN_FULL = {
    "causative-alternation": ("pagar",),
    "dative-alternation": ("vn:put-9.1",),
    "experiencer-objects": ("pb:fear.01",),
    "frame-descendants": ("fn:Giving",),
    "frame-verbs-without-roleset": ("put",),
    "frequent-unlinked-senses": ("ancora:verb.decir.1.default",),
    "ri-subtree": ("ri:Source",),
    "sources-disagree": ("pb:give.01:ARG2",),
    "transfer-classes": ("vn:break-45.1",),
}
SAMPLE = {
    "antecedent-distance": [(-1, 8), (1, 1)],
    "antecedents-of-noun": [("daño", "doc:granizo:s2:p2", "arg0-cau", "El granizo", -1)],
    "arg2-meanings": [("vn:role.Recipient", 5)],
    "argument-switches": [("ancora:verb.gustar.1.default:arg2", "pb:like.01:ARG0")],
    "causative-alternation": [("abrir",), ("romper",)],
    "construct-alignment": FULL["construct-alignment"],
    "frame-descendants": [("fn:Commerce_sell", "fn:Commerce_sell:Seller")],
    "gap-reasons": [("no-role-link",)],
    "lemma-senses": [("pb:leave.11",), ("vn:leave-51.2-1",), ("fn:Departing",)],
    "mapping-evidence": [("src:sample-propbank", "give.xml", 26)],
    "nominalizations": [("pagar", "pago", "ancora:noun.pago.2", "event")],
    "null-instantiation": [("fn:Commerce_pay:Goods", 1)],
    "prepositions-by-role": [("ben", "a", 4)],
    "repaired-links": [("src:sample-semlink", "class-number", 71)],
    "ri-subtree": [("ri:Destination", 4)],
    "role-counterparts": FULL["role-counterparts"],
    "role-fillers": [("factura", 1)],
    "selectional-restrictions": [("+animate | +organization", 3)],
    "spanish-verbs-for-frame": [
        ("dar", "fn:Giving:Recipient", "ancora:verb.dar.1.default:arg2", "a")
    ],
    "transfer-classes": [("vn:give-13.1-1", 2)],
    "translations": [("pagar", "ancora:verb.pagar.1", "pb:pay.01", "pay")],
    "valence": [("fn:Giving:Donor", "NP", "Ext", 2)],
}


@pytest.fixture(scope="module")
def answer():
    workers = {}

    def rows(hub, name):
        if hub not in workers:
            workers[hub] = hub.sparql(LOCAL)
        return [row for batch in workers[hub].rows(EXAMPLES[name].text) for row in batch][1:]

    yield rows
    for sparql in workers.values():
        sparql.close()


def has(rows, start):
    return any(row[: len(start)] == start for row in rows)


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_answer_from_the_real_resources(full, answer, name):
    rows = answer(full, name)
    assert [start for start in FULL[name] if not has(rows, start)] == []
    assert name not in NOT_IN_FULL or not has(rows, NOT_IN_FULL[name])
    assert len(set(rows)) == len(rows)


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_answer_from_the_sample(sample, answer, name):
    rows = answer(sample, name)
    assert [start for start in SAMPLE.get(name, ()) if not has(rows, start)] == []
    assert bool(rows) == (name in SAMPLE)


def test_a_file_gives_title_description_and_query():
    example = EXAMPLES["antecedent-distance"]
    assert example.title == "How far away antecedents are"
    assert example.description.endswith("It is negative where the mention comes first.")
    assert example.text.startswith("SELECT ?distance")


@pytest.mark.parametrize(
    ("name", "usual"),
    [("translations", '"dejar"@es "pagar"@es'), ("lemma-senses", '"leave"@en')],
)
@pytest.mark.parametrize("verb", ["añadir", "sonar", "soñar"])
def test_an_example_gives_the_senses_of_a_verb_as_it_is_spelt(full, name, usual, verb):
    rows = full.query(EXAMPLES[name].text.replace(usual, f'"{verb}"@es'))
    assert set(re.findall(r"/verb\.(\w+)", str(list(rows)))) == {verb}


def test_an_example_gives_the_nouns_of_a_verb_with_an_accent(full):
    query = EXAMPLES["nominalizations"].text.replace('"pagar"@es "construir"@es', '"añadir"@es')
    assert {str(row.noun) for row in full.query(query)} == {"adición"}


def test_no_example_looks_for_a_word_by_its_folded_key():
    assert [name for name, one in EXAMPLES.items() if "sr:lemmaKey" in one.text] == []
