from collections import Counter

import pytest

from semroles.kg.model.records import Predicate, Problem
from semroles.kg.readers import NothingToReadError
from support import SAMPLE, only, read_path, read_text, real


def frameset(body, attributes=""):
    return (
        f'<frameset><predicate lemma="pay"><roleset id="pay.01" name="settle" {attributes}>\n'
        f"{body}</roleset></predicate></frameset>"
    )


def roleset(body, attributes="", **hints):
    return read_text(frameset(body, attributes), **hints)[0]


def stated(predicate):
    return [(x.subject_role, x.target, x.target_role, x.release, x.says) for x in predicate.links]


def rolelink(name, role, version):
    return roleset(
        f'<roles><role n="1"><rolelinks><rolelink resource="VerbNet" class="{name}"'
        f' version="{version}">{role}</rolelink></rolelinks></role></roles>'
    )


def test_roles_are_named_by_number_and_modifiers_by_tag():
    roles = roleset(
        '<aliases/><roles><role n="0" f="pag" descr="payer"/><role n="m" f="loc"/>'
        '<role n="M"/><role n="a"/></roles>'
    ).roles
    assert [role.name for role in roles] == ["ARG0", "ARGM-LOC", "ARGM", "ARGA"]
    assert (roles[0].description, roles[0].details) == ("payer", {"functionTag": "PAG"})


def test_light_verbs_and_multiwords_are_lemmas():
    lemmas = roleset(
        '<aliases><alias pos="n">payment</alias><alias pos="l">make_payment</alias>'
        '<alias pos="m">pay_dues</alias></aliases>'
    ).lemmas
    assert [(x.text, x.pos, x.details["aliasType"]) for x in lemmas] == [
        ("payment", "noun", ""),
        ("make_payment", "verb", "light verb"),
        ("pay_dues", "", "multiword"),
    ]


def test_usage_notes_argument_aliases_and_multiword_patterns_are_kept():
    details = roleset(
        '<aliases><argalias arg="0">payer</argalias><mwp-descriptions id="pay_dues"><syntaxdesc>'
        '<token slot="B" head="A" dep="">dues</token></syntaxdesc></mwp-descriptions></aliases>'
        '<usagenotes><usage resource="AMR" version="2019" inuse="+"/>'
        '<usage resource="PropBank" version="1.0" inuse="-"/></usagenotes><note>a\n b</note>'
    ).details
    assert (details["usedIn"], details["note"]) == (["AMR 2019"], ["a b"])
    assert details["argumentAlias"][0].details == {"label": "payer", "role": "ARG0"}
    assert details["multiwordPattern"][0].details["syntax"] == ["dues[slot=B head=A]"]


def test_token_offsets_become_code_point_spans():
    (example,) = roleset(
        "<example><text>Zoe\u0308 paid\n  it off today</text><propbank>"
        '<rel relloc="1 3">paid off</rel><arg type="R-ARG0" start="0" end="0">Zoë</arg>'
        '<arg type="ARGM-TMP" start="4" end="4">today</arg></propbank></example>'
    ).examples
    assert example.target == [(4, 8), (12, 15)]
    assert [(f.label, f.role, f.span) for f in example.fillers] == [
        ("R-ARG0", "ARG0", (0, 3)),
        ("ARGM-TMP", "", (16, 21)),
    ]


@pytest.mark.parametrize(("start", "end"), [("?", "?"), (1, 1), (0, 9), (-2, -2), (1, 0), ("", "")])
def test_wrong_offsets_keep_the_filler_without_a_span(start, end):
    predicate, problem = read_text(
        frameset(
            "<example><text>Ann paid</text><propbank>\n"
            f'<arg type="ARG0" start="{start}" end="{end}">Ann</arg></propbank></example>'
        )
    )
    assert [(f.text, f.span) for f in predicate.examples[0].fillers] == [("Ann", None)]
    assert (problem.code, problem.line, problem.focus) == ("example-offsets", 3, "pb:pay.01")


def test_the_older_schema_has_spans_for_whole_words_that_occur_once():
    (example,) = roleset(
        '<example><text>Then he paid it for it.</text><arg n="0">he</arg><rel>paid</rel>'
        '<arg n="3" f="for">it</arg></example>'
    ).examples
    assert example.target == [(8, 12)]
    assert [(f.span, f.details) for f in example.fillers] == [
        ((5, 7), {}),
        (None, {"preposition": "for"}),
    ]


def test_the_older_schema_links_to_an_unknown_release():
    predicate = roleset(
        '<aliases><alias pos="v" framenet="Giving , Commerce_pay" verbnet="-">pay</alias></aliases>'
        '<roles><role n="0"><vnrole vncls="68" vntheta="Agent"/></role></roles>',
        'vncls="68 13.1-1"',
    )
    assert stated(predicate) == [
        ("", "vn:68", "", "?", "corresponds"),
        ("", "vn:13.1-1", "", "?", "corresponds"),
        ("", "vn:%2D", "", "?", "placeholder"),
        ("", "fn:Giving", "", "", "corresponds"),
        ("", "fn:Commerce_pay", "", "", "corresponds"),
        ("ARG0", "vn:68", "Agent", "?", "corresponds"),
    ]


def test_a_placeholder_role_still_links_the_roleset_to_its_class():
    assert stated(rolelink("pay-68", "nm", "verbnet3.4")) == [
        ("ARG1", "vn:pay-68", "nm", "3.4", "placeholder"),
        ("", "vn:pay-68", "", "3.4", "corresponds"),
    ]


def test_a_placeholder_class_keeps_its_role_and_links_nothing():
    assert stated(rolelink("best_guess", "asset", "verbnet3.3")) == [
        ("ARG1", "vn:best_guess", "asset", "3.3", "placeholder")
    ]


def test_an_unknown_version_is_still_a_link():
    assert stated(rolelink("68", "asset", "UNK")) == [
        ("ARG1", "vn:68", "asset", "?", "corresponds")
    ]


@pytest.mark.parametrize(("written", "kept"), [("0.8", 0.8), ("nan", None), ("0,8", None)])
def test_a_confidence_is_a_number_or_a_problem(written, kept):
    link = f'<lexlink resource="Framenet" class="Giving" confidence="{written}"/>'
    predicate, *problems = read_text(frameset(f"<lexlinks>{link}</lexlinks>"))
    assert predicate.links[0].details.get("confidence") == kept
    assert [problem.code for problem in problems] == ([] if kept else ["odd-value"])


def test_a_noun_names_its_verb_and_the_arguments_that_it_renumbers():
    noun = roleset('<roles><role n="0"/><role n="1" source="2"/></roles>', 'source="verb-pay.01"')
    assert (noun.id, noun.kind, noun.lemmas[0].pos) == ("nb:pay.01", "NounRoleset", "noun")
    assert stated(noun) == [
        ("", "pb:pay.01", "", "", "origin"),
        ("ARG1", "pb:pay.01", "ARG2", "", "origin"),
    ]


def test_a_file_without_a_mark_goes_with_its_directory(tmp_path):
    for name, attributes in [("n/a", ""), ("n/b", 'source="verb-pay.01"'), ("v/a", "")]:
        path = tmp_path / f"{name}.xml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(frameset("", attributes))
    assert [p.id for p in read_path(tmp_path)] == ["nb:pay.01", "nb:pay.01", "pb:pay.01"]


def test_the_users_scheme_wins():
    assert roleset("", scheme="nb").id == "nb:pay.01"
    assert roleset("", 'source="verb-pay.01"', scheme="pb").id == "pb:pay.01"


def test_what_does_not_fit_is_reported_and_the_rest_is_read():
    predicate, *problems = read_text(
        frameset('<roles><role/>\n<role n="1"/></roles><note>a <b>bold</b> word</note>')
    )
    assert [role.name for role in predicate.roles] == ["ARG1"]
    assert predicate.details["note"] == ["a word"]
    assert [(p.code, p.line) for p in problems] == [("missing-value", 2), ("unknown-element", 3)]


def test_a_file_without_rolesets_says_so():
    with pytest.raises(NothingToReadError, match="no roleset"):
        read_text("<frameset/>")


def test_the_sample_is_clean():
    records = read_path(SAMPLE / "propbank") + read_path(SAMPLE / "nombank")
    assert not only(Problem, records)
    assert Counter(record.kind for record in records) == {"Roleset": 16, "NounRoleset": 2}
    assert all(f.span for p in records for example in p.examples for f in example.fillers)


def test_propbank_3_4_is_read_whole():
    records = read_path(real("propbank-3.4.tar.gz"))
    rolesets = only(Predicate, records)
    ids = {p.id for p in rolesets}
    assert (len(rolesets), len(ids), "pb:give_up.07" in ids) == (11_206, 11_205, True)
    assert sum(len(p.roles) for p in rolesets) == 28_619
    assert sum(len(p.examples) for p in rolesets) == 23_439
    releases = Counter(x.release for p in rolesets for x in p.links if x.subject_role)
    assert releases == {"3.4": 13_995, "3.3": 14_521, "?": 246, "": 6_115}
    problems = Counter(problem.code for problem in only(Problem, records))
    assert problems == {"example-offsets": 211, "missing-value": 1}


def test_propbank_3_1_is_read_whole():
    rolesets = only(Predicate, read_path(real("propbank-3.1.tar.gz")))
    assert Counter(p.kind for p in rolesets) == {"Roleset": 10_687}
    assert sum(len(p.roles) for p in rolesets) == 27_084
