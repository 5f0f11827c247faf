"""Lexicons of other languages, which reach everything through their family's English member."""

from semroles.kg.model.families import FRAMENET, PROPBANK, VERBNET
from semroles.kg.model.lexicons import Lexicons, for_files
from semroles.kg.model.readings import Reading
from support.tiny_lexicons import Result, predicate, says

LEXICONS = Lexicons(
    [
        for_files(PROPBANK, "pt"),
        for_files(PROPBANK, "fi"),
        for_files(VERBNET, "fr"),
        for_files(VERBNET, "pt"),
        for_files(FRAMENET, "de"),
    ]
)
SPANISH = "ancora:verb.dar.1.default"
PREDICATES = [
    predicate("pb:give.01", "give", "ARG0 ARG1 ARG2"),
    predicate("vn:give-13.1", "lend", "Agent Theme"),
    predicate("vn:give-13.1-1", "give", "Agent Theme", "vn:give-13.1"),
    predicate("vn:help-72.1", "help", "Agent"),
    predicate("fn:Giving", "give", "Donor Theme"),
    predicate("ancora:verb.dar.1", "dar"),
    predicate(SPANISH, "", "arg0 arg1", "ancora:verb.dar.1"),
    predicate("pb-pt:dar.01", "dar", "ARG0 ARG1 ARG2"),
    predicate("pb-fi:antaa.1", "antaa", "ARG0 ARG1"),
    predicate("vn-fr:give-13.1-1", "donner", "Agent Theme Asset"),
    predicate("vn-pt:oferta-900", "dar", "Agent"),
    predicate("fn-de:Giving", "geben", "Donor Theme"),
]
ENGLISH = (
    says("pb:give.01:ARG0", "vn:give-13.1-1:Agent", "3.4"),
    says("pb:give.01:ARG0", "fn:Giving:Donor"),
    says(SPANISH, "pb:give.01"),
)
DAR, ANTAA = says("pb-pt:dar.01", "pb:give.01"), says("pb-fi:antaa.1", "pb:give.01")


def linked(*statements):
    return Result(PREDICATES, *ENGLISH, *statements, lexicons=LEXICONS)


def test_one_link_to_english_reaches_every_lexicon_and_back():
    result = linked(DAR, ANTAA)
    reached = {
        "pb:give.01:ARG0",
        "vn:give-13.1-1:Agent",
        "fn:Giving:Donor",
        f"{SPANISH}:arg0",
        "pb-fi:antaa.1:ARG0",
        "vn-fr:give-13.1-1:Agent",
        "fn-de:Giving:Donor",
    }
    assert set(result.of("pb-pt:dar.01:ARG0")) == reached
    assert all(result.best(id, "pb-pt:") == ["pb-pt:dar.01:ARG0"] for id in reached)


def test_arguments_go_by_number_unless_a_link_says_otherwise():
    result = linked(DAR, says("pb:give.01:ARG2", "pb-pt:dar.01:ARG1", source="a", status="curated"))
    assert result.of("pb-pt:dar.01:ARG0", "pb:") == {"pb:give.01:ARG0": "derived"}
    assert result.of("pb-pt:dar.01:ARG1", "pb:") == {"pb:give.01:ARG2": "curated"}
    assert result.gap("pb-pt:dar.01:ARG2", "pb").code == "number-taken"
    assert result.gap("pb-pt:dar.01:ARG2", "fn").code == "number-taken"


def test_a_class_or_frame_corresponds_to_its_english_namesake_unless_denied():
    result = linked()
    assert result.mapping("fn-de:Giving", "fn:Giving").rule == "same-name"
    assert result.mapping("vn-fr:give-13.1-1:Theme", "vn:give-13.1-1:Theme").rule == "same-name"
    assert result.gap("vn-fr:give-13.1-1:Asset", "vn").code == "no-role-link"
    denied = linked(says("fn:Giving", "fn-de:Giving", source="fixes", status="rejected"))
    assert denied.of("fn-de:Giving") == denied.of("fn-de:Giving:Donor") == {}


def test_a_link_to_an_english_class_needs_no_membership():
    result = linked(says("pb-pt:dar.01:ARG0", "vn:13.1:Agent", "?"))
    assert result.of("pb-pt:dar.01:ARG0", "vn:") == {"vn:give-13.1:Agent": "stated"}


def test_the_english_rolesets_verb_settles_which_class_a_number_means():
    assert set(linked(DAR, says("pb-pt:dar.01", "vn:13.1", "?")).of("pb-pt:dar.01", "vn:")) == {
        "vn:give-13.1-1"
    }
    assert linked(says("pb-pt:dar.01", "vn:72.1", "?")).of("pb-pt:dar.01") == {}


def test_a_class_that_english_lacks_may_be_one_of_the_same_language():
    result = linked(says("pb-pt:dar.01:ARG0", "vn:oferta-900:Agent", "?"))
    assert result.of("pb-pt:dar.01:ARG0") == {"vn-pt:oferta-900:Agent": "stated"}


def test_a_frames_condition_is_passed_on_in_the_members_own_numbers():
    reading = Reading("pb:give.01", "fn:Giving", "1", "ARG0", "ARG0=Donor")
    result = linked(DAR, says("pb-pt:dar.01:ARG1", "pb:give.01:ARG0"), reading)
    assert result.mapping("pb-pt:dar.01", "fn:Giving").when == "ARG1"


def test_a_noun_whose_verb_is_missing_does_not_derive_from_another_noun():
    nouns = [predicate("nb:handful.01", "handful"), predicate("nb:hand.03", "hand")]
    origin = says("nb:handful.01", "pb:hand.03", says="origin")
    assert Result([*PREDICATES, *nouns], origin, lexicons=LEXICONS).outcomes[0] == "dangling"
