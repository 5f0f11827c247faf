import pytest

from semroles.kg.errors import InputError
from semroles.kg.model.records import Link, Predicate, Problem, SynsetLink
from support import SAMPLE, only, read_path, read_text, real


def classes(body):
    return read_text(f'<VNCLASS ID="lodge-46">{body}</VNCLASS>')


def frame(body):
    (verb_class,) = classes(f"<FRAMES><FRAME>{body}</FRAME></FRAMES>")
    return verb_class.details["syntacticFrame"][0].details


def test_a_subclass_inherits_the_roles_that_it_does_not_redeclare():
    _, middle, bottom = classes(
        '<THEMROLES><THEMROLE type="Agent"/>\n<THEMROLE type="Theme"/></THEMROLES><SUBCLASSES>'
        '<VNSUBCLASS ID="odge-46-1"><THEMROLES>\n<THEMROLE type="Theme"/></THEMROLES>'
        '<SUBCLASSES><VNSUBCLASS ID="lodge-46-1-1"/></SUBCLASSES></VNSUBCLASS></SUBCLASSES>'
    )
    assert (middle.parent, bottom.parent) == ("vn:lodge-46", "vn:odge-46-1")
    assert [(r.name, r.inherited_from, r.line) for r in middle.roles] == [
        ("Agent", "vn:lodge-46", 1),
        ("Theme", "", 3),
    ]
    assert [r.inherited_from for r in bottom.roles] == ["vn:lodge-46", "vn:odge-46-1"]
    assert bottom.roles[0].details["verbnetRole"] == "vn:role.Agent"


def test_restrictions_keep_their_nesting():
    (role,) = classes(
        '<THEMROLES><THEMROLE type="Goal"><SELRESTRS logic="or">'
        '<SELRESTR Value="+" type="animate"/><SELRESTRS/><SELRESTRS>'
        '<SELRESTR Value="+" type="location"/><SELRESTR Value="-" type="region"/>'
        "</SELRESTRS></SELRESTRS></THEMROLE></THEMROLES>"
    )[0].roles
    assert role.description == "+animate | (+location & -region)"
    assert role.details["restrictionAtom"] == ["+animate", "+location", "-region"]


def test_a_member_links_to_frames_and_senses_for_itself_only():
    (verb_class,) = classes(
        '<MEMBERS><MEMBER name="stay" fn_mapping="Residence" wn="stay%2:42:00 ?stay%2:38:01::"/>'
        '<MEMBER name="?camp" fn_mapping="None" wn=""/></MEMBERS>'
    )
    assert [(m.text, m.details["doubtful"]) for m in verb_class.lemmas] == [
        ("stay", None),
        ("camp", True),
    ]
    assert verb_class.links == [
        Link("vn:lodge-46", "fn:Residence", 1, verb="stay"),
        SynsetLink("vn:lodge-46", "sense:stay%2:42:00::", 1, "stay"),
        SynsetLink("vn:lodge-46", "sense:stay%2:38:01::", 1, "stay", details={"doubtful": True}),
    ]


def test_slots_name_their_roles_and_prepositions():
    details = frame(
        '<SYNTAX><NP value="Theme"><SYNRESTR Value="+" type="plural"/></NP><VERB/>'
        '<PREP value="like | as if"/><NP value="?Goal"/><LEX value="apart"/></SYNTAX>'
    )
    assert details["syntax"] == "NP.Theme[+plural] V PREP{like | as if} NP.?Goal LEX{apart}"
    slots = [slot.details for slot in details["slot"]]
    assert [slot.get("role") for slot in slots] == ["Theme", None, None, "Goal", None]
    assert (slots[2]["preposition"], slots[3]["optional"]) == (["like", "as if"], True)


def test_semantics_keep_negation_and_a_predicate_inside_another():
    details = frame(
        '<SEMANTICS><PRED bool="!" value="motion"><ARGS><ARG type="Event" value="e1"/>'
        '<ARG type="ThemRole" value="Theme"/></ARGS><PRED bool="?" value="do"><ARGS>'
        '<ARG type="Event" value="e2"/></ARGS></PRED></PRED></SEMANTICS>'
    )
    assert details["semantics"] == "!motion(e1, Theme) & ?do(e2)"
    first, second = (part.details for part in details["semanticPredicate"])
    assert (first["negated"], second["negated"]) == (True, False)
    assert first["typedArgument"] == ["Event:e1", "ThemRole:Theme"]


def test_misplaced_elements_keep_their_content():
    top, subclass = classes(
        '<THEMROLE type="Topic"><SELRESTR Value="+" type="question"/></THEMROLE>'
        '<SUBCLASS><VNSUBCLASS ID="lodge-46-1"/></SUBCLASS>'
    )
    assert [(role.name, role.description) for role in top.roles] == [("Topic", "+question")]
    assert subclass.parent == top.id


def test_a_member_without_a_name_is_reported():
    verb_class, problem = classes('<MEMBERS>\n<MEMBER/><MEMBER name="stay"/></MEMBERS>')
    assert (len(verb_class.lemmas), problem.code, problem.line) == (1, "missing-value", 2)


def test_a_class_without_an_id_cannot_be_read():
    with pytest.raises(InputError, match="has no ID"):
        read_text("<VNCLASS/>")


def test_every_member_in_the_sample_has_a_sense_key():
    records = read_path(SAMPLE / "verbnet")
    assert records == only(Predicate, records)
    members = {(c.id, member.text) for c in records for member in c.lemmas}
    assert ("vn:pay-68-1", "pay") in members
    assert members == {(c.id, x.verb) for c in records for x in only(SynsetLink, c.links)}


@pytest.mark.parametrize(
    ("release", "count", "members"), [("3.4", 609, 6_740), ("3.3", 601, 6_791), ("3.2", 501, 6_427)]
)
def test_a_release_is_read_whole(release, count, members):
    records = read_path(real(f"verbnet-{release}.tar.gz"))
    assert not only(Problem, records)
    assert (len(records), sum(len(c.lemmas) for c in records)) == (count, members)
