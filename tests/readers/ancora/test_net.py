from collections import Counter
from dataclasses import replace

import pytest

from semroles.kg.model import ids
from semroles.kg.model.records import Link, Predicate, Problem
from support import SAMPLE, only, read_path, read_text, real


def net(content="", language="es"):
    return read_text(
        f'<ancoranet lng="{language}">\n<link ancoralexid="verb.dar.1.default" '
        f'propbankid="give.01">\n{content}</link></ancoranet>'
    )


@pytest.fixture(scope="module")
def links():
    patterns = ["Resources/OriginalFiles/ancoranet-es.xml"]
    return read_path(real("ancora-lexicons-2.0.3.tar.gz"), patterns)


def test_a_link_joins_a_frame_to_a_roleset():
    assert net() == [Link("ancora:verb.dar.1.default", "pb:give.01", 2)]
    assert net(language="ca")[0].subject == "ancora:ca.verb.dar.1.default"


@pytest.mark.parametrize(
    ("written", "role"), [("2", "ARG2"), ("M/LOC", "ARGM-LOC"), ("m", "ARGM"), ("A", "ARGA")]
)
def test_role_links_are_respelled(written, role):
    _, link = net(f'<arglink ancoralexarg="argM/cau" propbankarg="{written}"/>')
    assert (link.subject_role, link.target_role) == ("argM-cau", role)
    assert link.details == {"written": written}


def test_an_empty_argument_means_no_counterpart_but_an_absent_one_does_not():
    _, link, problem = net(
        '<arglink ancoralexarg="arg2" propbankarg=""/><arglink ancoralexarg="arg1"/>'
    )
    assert (link.subject_role, link.target_role, link.says) == ("arg2", "", "no-counterpart")
    assert (problem.code, problem.line) == ("missing-value", 3)


def test_nested_links_hold_for_one_verb_of_verbnet_3_2():
    _, *nested = net(
        '<verbnet class="13.1-1" member="give"><framenet>Giving</framenet>'
        "<framenet>DS</framenet><grouping>give.01</grouping></verbnet>"
    )
    assert nested == [
        Link("pb:give.01", "vn:13.1-1", 3, release="3.2", verb="give"),
        Link("vn:13.1-1", "fn:Giving", 3, release="3.2", verb="give"),
        Link("vn:13.1-1", "fn:DS", 3, says="placeholder", release="3.2", verb="give"),
    ]


def test_the_sample_links_its_own_frames_and_roles():
    records = read_path(SAMPLE / "ancora")
    known = {(p.id, n) for p in only(Predicate, records) for n in ("", *(r.name for r in p.roles))}
    stated = {(k.subject, k.subject_role) for k in only(Link, records) if k.target[:3] == "pb:"}
    assert set() < stated <= known
    assert not only(Problem, records)


def test_the_real_file_is_read_whole(links):
    assert Counter((ids.prefix(k.target), bool(k.subject_role), k.says) for k in links) == {
        ("pb", False, "corresponds"): 7973,
        ("pb", True, "corresponds"): 1639,
        ("pb", True, "no-counterpart"): 289,
        ("vn", False, "corresponds"): 7261,
        ("fn", False, "corresponds"): 3785,
        ("fn", False, "placeholder"): 2881,
    }


def test_the_file_as_first_published_differs_only_in_four_damaged_letters(links):
    records = read_path(real("ancoranet-unedited.tar.gz"))
    assert [problem.line for problem in only(Problem, records)] == [7427, 7434, 28536, 28546]
    assert [
        replace(link, line=0, subject=link.subject.replace("%EF%BF%BD", "ñ"))
        for link in only(Link, records)
    ] == [replace(link, line=0) for link in links]
