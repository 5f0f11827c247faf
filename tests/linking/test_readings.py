"""What a bundled reading does to the published links, to chains, and to the order of answers."""

from semroles.kg.model.readings import Reading
from support.tiny_lexicons import Result, predicate, says

GROW, SENSE, NOUN = "pb:grow.01", "ancora:verb.ampliar.1", "ancora:noun.ampliación.1"
LEXICONS = [
    predicate(GROW, "grow", "ARG0 ARG1"),
    predicate("pb:swell.01", "swell", "ARG1"),
    predicate("vn:grow-1", "grow swell", "Agent Patient"),
    predicate("vn:farm-2", "grow", "Agent Product"),
    predicate("fn:Cause_expansion", "grow", "Agent Cause Item Time"),
    predicate("fn:Expansion", "grow swell", "Item Group"),
    predicate("fn:Agriculture", "grow", "Farmer Food"),
    predicate(SENSE, "ampliar"),
    predicate(f"{SENSE}.default", "", "arg0 arg1 argM-tmp", SENSE),
    predicate(f"{SENSE}.anticausative", "", "arg1", SENSE),
    predicate(f"{SENSE}.passive", "", "arg1", SENSE),
    predicate(NOUN, "ampliación", kind="AnCoraNounSense"),
    predicate(f"{NOUN}.default", "", "arg1", NOUN),
]
CHANGE = Reading(GROW, "fn:Expansion", "1", "!ARG0", "ARG1=Item/Group", use="10")
CAUSE = Reading(GROW, "fn:Cause_expansion", "2", "ARG0", "ARG0=Agent/Cause ARG1=Item", use="10")
FARMING = Reading(GROW, "fn:Agriculture", "no", reason="another sense")
SPANISH = [says(f"{SENSE}.{frame}", GROW) for frame in ("default", "anticausative", "passive")]


def user(subject, target, status="curated"):
    return says(subject, target, source="fixes", status=status)


class TestProvenance:
    def test_what_it_adds_is_model_labelled_and_what_it_confirms_stays_stated(self):
        result = Result(LEXICONS, says(f"{GROW}:ARG1", "fn:Expansion:Item"), CHANGE, CAUSE)
        assert result.of(GROW, "fn:") == {
            "fn:Expansion": "stated",
            "fn:Cause_expansion": "model-labelled",
        }
        assert not result.mapping(f"{GROW}:ARG1", "fn:Expansion:Item").model_labelled
        assert result.mapping(f"{GROW}:ARG1", "fn:Expansion:Group").model_labelled

    def test_a_chain_says_whether_it_needs_the_reading(self):
        result = Result(LEXICONS, says(GROW, "fn:Expansion"), CHANGE, CAUSE, *SPANISH)
        assert result.mapping(f"{SENSE}.default", "fn:Cause_expansion").model_labelled
        assert not result.mapping(f"{SENSE}.anticausative", "fn:Expansion").model_labelled

    def test_what_it_denies_is_rejected_with_the_reason(self):
        published = says(f"{GROW}:ARG0", "fn:Agriculture:Farmer")
        result = Result(LEXICONS, published, FARMING, Reading(GROW, "fn:", "none"))
        assert result.mapping(f"{GROW}:ARG0", "fn:Agriculture:Farmer").status == "rejected"
        assert result.linked.claims[0].note == "a correction denies it: another sense"
        assert result.gap(f"{GROW}:ARG0", "fn").code == "none-fits"

    def test_it_can_deny_one_role_of_a_frame_that_fits(self):
        denying = CAUSE._replace(denied="ARG0=Item", reason="the grower is not what grows")
        result = Result(LEXICONS, says(f"{GROW}:ARG0", "fn:Cause_expansion:Item"), denying)
        assert result.order(f"{GROW}:ARG0", "fn:") == [
            "fn:Cause_expansion:Agent",
            "fn:Cause_expansion:Cause",
        ]
        assert result.of(GROW, "fn:") == {"fn:Cause_expansion": "stated"}

    def test_it_does_not_hold_for_an_entry_whose_roles_have_changed(self):
        result = Result(LEXICONS, says(GROW, "fn:Agriculture"), FARMING._replace(entry="000000"))
        assert result.of(GROW) == {"fn:Agriculture": "stated"}
        assert result.linked.outdated_readings == [GROW]

    def test_what_it_names_and_this_release_lacks_is_reported(self):
        result = Result(
            LEXICONS, CHANGE._replace(roles="ARG1=Thing/Item"), CAUSE._replace(target="fn:Gone")
        )
        assert result.of(f"{GROW}:ARG1") == {"fn:Expansion:Item": "model-labelled"}
        assert [claim.note for claim in result.linked.claims if claim.outcome == "dangling"] == [
            "fn:Expansion:Thing is not in this release",
            "fn:Gone is not in this release",
        ]

    def test_a_link_that_the_reader_never_saw_counts_and_comes_last(self):
        result = Result(LEXICONS, says(GROW, "fn:Agriculture"), CHANGE)
        assert result.order(GROW, "fn:") == ["fn:Expansion", "fn:Agriculture"]


class TestTheUserOutranksIt:
    def test_by_adding_what_it_denies(self):
        result = Result(LEXICONS, CHANGE, FARMING, user(f"{GROW}:ARG1", "fn:Agriculture:Food"))
        assert result.best(f"{GROW}:ARG1", "fn:") == ["fn:Agriculture:Food"]
        assert result.of(GROW, "fn:")["fn:Agriculture"] == "curated"

    def test_by_denying_its_first_choice(self):
        result = Result(LEXICONS, CHANGE, CAUSE, user(GROW, "fn:Expansion", "rejected"))
        assert result.best(GROW, "fn:") == ["fn:Cause_expansion"]
        assert result.of(f"{GROW}:ARG1", "fn:") == {"fn:Cause_expansion:Item": "model-labelled"}

    def test_by_choosing_its_second_choice_which_chains_then_follow(self):
        unconditional = CHANGE._replace(when=""), CAUSE._replace(when="")
        result = Result(LEXICONS, *unconditional, *SPANISH, user(GROW, "fn:Cause_expansion"))
        assert result.best(f"{SENSE}.default:arg1", "fn:") == ["fn:Cause_expansion:Item"]


class TestVerbNet:
    LINKS = (
        says(f"{GROW}:ARG1", "vn:farm-2:Product", "3.4"),
        says(f"{GROW}:ARG1", "vn:grow-1:Patient", "3.3"),
    )

    def test_an_older_link_that_it_confirms_is_not_superseded(self):
        assert Result(LEXICONS, *self.LINKS).outcomes == ["", "superseded"]
        result = Result(
            LEXICONS,
            *self.LINKS,
            Reading(GROW, "vn:grow-1", "1", roles="ARG1=Patient"),
            Reading(GROW, "vn:farm-2", "2", roles="ARG1=Product"),
        )
        assert result.best(f"{GROW}:ARG1", "vn:") == ["vn:grow-1:Patient"]
        assert set(result.of(f"{GROW}:ARG1", "vn:").values()) == {"stated"}

    def test_an_older_link_does_not_fill_the_gap_of_a_denial(self):
        denial = Reading(GROW, "vn:farm-2", "no", reason="another sense")
        result = Result(LEXICONS, *self.LINKS, denial, Reading(GROW, "vn:", "none"))
        assert result.of(GROW) == result.of(f"{GROW}:ARG1") == {}

    def test_no_chain_through_a_class_adds_to_it(self):
        member = says("vn:farm-2", "fn:Agriculture", verb="grow", source="verbnet")
        assert "fn:Agriculture" in Result(LEXICONS, *self.LINKS, member).of(GROW)
        assert "fn:Agriculture" not in Result(LEXICONS, *self.LINKS, member, CHANGE).of(GROW)

    def test_without_one_a_gap_says_where_the_chain_stops(self):
        member = says("vn:farm-2", "fn:Agriculture", verb="grow", source="verbnet")
        result = Result(LEXICONS, *self.LINKS, member)
        start = f"{GROW} reaches fn:Agriculture through vn:farm-2, "
        assert (
            result.gap(f"{GROW}:ARG0", "fn").reason == start + "where this role has no counterpart"
        )
        assert result.gap(f"{GROW}:ARG1", "fn").reason.endswith("leads on from its role Product")


class TestSpanish:
    def test_each_diathesis_gets_the_frame_that_its_arguments_call_for(self):
        result = Result(LEXICONS, CHANGE, CAUSE, *SPANISH)
        assert result.order(f"{SENSE}.default", "fn:") == ["fn:Cause_expansion"]
        assert result.order(f"{SENSE}.anticausative", "fn:") == ["fn:Expansion"]
        assert result.order(f"{SENSE}.passive:arg1", "fn:") == ["fn:Cause_expansion:Item"]
        assert result.order(SENSE, "fn:") == ["fn:Cause_expansion", "fn:Expansion"]

    def test_a_modifier_has_the_element_of_its_kind(self):
        result = Result(LEXICONS, CHANGE, CAUSE, *SPANISH)
        assert result.best(f"{SENSE}.default:argM-tmp", "fn:") == ["fn:Cause_expansion:Time"]

    def test_its_pairs_replace_equal_numbers(self):
        reading = Reading(f"{SENSE}.default", GROW, "1", roles="arg0=ARG1")
        result = Result(LEXICONS, *SPANISH, reading)
        assert result.of(f"{SENSE}.default:arg0", "pb:") == {f"{GROW}:ARG1": "model-labelled"}
        assert result.of(f"{SENSE}.default:arg1", "pb:") == {}

    def test_a_direct_frame_replaces_those_of_the_rolesets_for_its_nouns_too(self):
        direct = Reading(f"{SENSE}.default", "fn:Agriculture", "1", roles="arg1=Food")
        origin = says(NOUN, SENSE, source="ancora", says="origin")
        result = Result(LEXICONS, CHANGE, CAUSE, *SPANISH, direct, origin)
        for frame in f"{SENSE}.default", f"{NOUN}.default":
            assert result.order(f"{frame}:arg1", "fn:") == ["fn:Agriculture:Food"]

    def test_a_noun_that_was_read_does_not_follow_its_verb(self):
        origin = says(NOUN, SENSE, source="ancora", says="origin")
        own = Reading(f"{NOUN}.default", "pb:swell.01", "1", roles="arg1=ARG1")
        result = Result(LEXICONS, *SPANISH, origin, own)
        assert (
            result.order(NOUN, "pb:") == result.order(f"{NOUN}.default", "pb:") == ["pb:swell.01"]
        )


class TestOrder:
    def test_a_roles_best_answer_lies_in_its_predicates_best_frame(self):
        result = Result(LEXICONS, CAUSE, CHANGE)
        assert result.order(f"{GROW}:ARG1", "fn:") == [
            "fn:Expansion:Item",
            "fn:Expansion:Group",
            "fn:Cause_expansion:Item",
        ]
        assert result.best(f"{GROW}:ARG1", "fn:") == ["fn:Expansion:Item"]
        assert result.best(f"{GROW}:ARG0", "fn:") == []

    def test_backwards_the_commoner_word_comes_first(self):
        for use, first in ("4", GROW), ("16", "pb:swell.01"):
            swell = Reading("pb:swell.01", "fn:Expansion", "1", roles="ARG1=Item", use=use)
            result = Result(LEXICONS, CHANGE, swell)
            assert result.best("fn:Expansion", "pb:") == [first]
            assert result.best("fn:Expansion:Item", "pb:") == [f"{first}:ARG1"]

    def test_backwards_a_verb_comes_before_a_noun_that_is_a_little_commoner(self):
        verb = Reading(f"{SENSE}.default", GROW, "1", roles="arg1=ARG1", use="6")
        for use, first in ("8", SENSE), ("16", NOUN):
            noun = Reading(f"{NOUN}.default", GROW, "1", roles="arg1=ARG1", use=use)
            assert Result(LEXICONS, verb, noun).best(GROW, "ancora:") == [first]

    def test_without_readings_a_frame_that_lists_the_word_comes_first(self):
        links = says("pb:swell.01", "fn:Agriculture"), says("pb:swell.01", "fn:Expansion")
        assert Result(LEXICONS, *links).best("pb:swell.01", "fn:") == ["fn:Expansion"]
