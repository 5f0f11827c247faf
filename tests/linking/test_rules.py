"""The linking rules, each on the smallest lexicon that shows it."""

import cProfile

from semroles.kg.linking.synsets import KeyTable
from support.tiny_lexicons import Result, predicate, says

GIVE = [
    predicate("pb:give.01", "give", "ARG0 ARG1 ARG2"),
    predicate("pb:sell.01", "sell", "ARG0 ARG1"),
    predicate("pb:pay.01", "pay", "ARG0 ARG1"),
    predicate("vn:give-13.1", "lend", "Agent Theme Recipient"),
    predicate("vn:give-13.1-1", "give sell", "Agent Theme Recipient Causer", "vn:give-13.1"),
    predicate("vn:send-11.1", "give", "Agent Theme"),
    predicate("fn:Giving", "give", "Donor Theme Recipient"),
    predicate("fn:Commerce_sell", "sell", "Seller Goods"),
]


class TestDrift:
    def test_a_role_link_implies_the_link_of_its_predicates(self):
        result = Result(GIVE, says("pb:give.01:ARG0", "fn:Giving:donor"))
        assert result.of("pb:give.01") == {"fn:Giving": "stated"}
        assert result.of("fn:Giving:Donor") == {"pb:give.01:ARG0": "stated"}
        assert result.rules == [{"letter-case"}]

    def test_each_repair_is_named(self):
        written = [
            "13.1-1:Agent",
            "give-13.1-1-2:Agent",
            "give-14:Agent",
            "13:Agent",
            "13.1-1:Cause",
        ]
        result = Result(GIVE, *(says("pb:sell.01:ARG0", f"vn:{name}", "3.3") for name in written))
        assert result.rules == [
            {"class-number"},
            {"surviving-ancestor"},
            {"renumbered-class", "class-family"},
            {"split-class", "class-family"},
            {"class-number", "renamed-role"},
        ]
        assert set(result.of("pb:sell.01")) == {"vn:give-13.1-1"}

    def test_a_reused_number_is_not_the_old_class(self):
        lexicon = [
            predicate("pb:benefit.01", "benefit"),
            predicate("vn:help-72.1", "help"),
            predicate("vn:benefit-72.2", "benefit"),
        ]
        bare = Result(lexicon, says("pb:benefit.01", "vn:72.1", "3.2"))
        assert (bare.of("pb:benefit.01"), bare.outcomes) == ({}, ["left-class"])
        named = Result(lexicon, says("pb:benefit.01", "vn:benefit-72.1", "3.2"))
        assert named.of("pb:benefit.01") == {"vn:benefit-72.2": "stated"}

    def test_what_dangles_is_kept_and_is_the_reason_for_the_gap(self):
        result = Result(
            GIVE, says("pb:give.01:ARG0", "fn:Gift:Donor"), says("pb:sell.01:ARG0", "fn:Giving:X")
        )
        assert result.outcomes == ["dangling", "dangling"]
        assert "fn:Gift is not in this release" in result.gap("pb:give.01:ARG0", "fn").reason
        assert result.of("pb:sell.01") == {"fn:Giving": "stated"}
        assert result.gap("pb:sell.01:ARG1", "fn").code == "no-role-link"


class TestOlderLinks:
    def test_they_corroborate_and_fill_gaps(self):
        result = Result(
            GIVE,
            says("pb:give.01:ARG0", "vn:give-13.1-1:Agent", "3.4"),
            says("pb:give.01:ARG0", "vn:13.1:Agent", "3.3", source="semlink"),
            says("pb:give.01:ARG1", "vn:13.1:Theme", "3.3", source="semlink"),
        )
        assert result.mapping("pb:give.01:ARG0", "vn:give-13.1-1:Agent").sources == {
            "propbank",
            "semlink",
        }
        assert result.of("pb:give.01:ARG1") == {"vn:give-13.1-1:Theme": "stated"}

    def test_they_lose_to_current_ones_and_the_disagreement_shows(self):
        result = Result(
            GIVE,
            says("pb:give.01:ARG0", "vn:give-13.1-1:Theme", "3.3"),
            says("pb:give.01:ARG1", "vn:give-13.1-1:Agent", "3.3"),
            says("pb:give.01", "vn:send-11.1", "3.3"),
            says("pb:give.01:ARG0", "vn:give-13.1-1:Agent", "3.4"),
        )
        assert result.outcomes == ["contradicted", "contradicted", "superseded", ""]
        assert len(result.mapping("pb:give.01:ARG0", "vn:give-13.1-1:Agent").against) == 2

    def test_they_count_only_while_the_verb_is_a_member(self):
        result = Result(GIVE, says("pb:pay.01:ARG0", "vn:give-13.1-1:Agent", "3.3"))
        assert (result.of("pb:pay.01"), result.outcomes) == ({}, ["left-class"])

    def test_they_fill_in_for_a_current_link_that_is_denied(self):
        result = Result(
            GIVE,
            says("pb:give.01:ARG0", "vn:give-13.1-1:Theme", "3.4"),
            says("pb:give.01:ARG0", "vn:give-13.1-1:Agent", "3.3"),
            says("vn:give-13.1-1:Theme", "pb:give.01:ARG0", source="fixes", status="rejected"),
        )
        assert result.of("pb:give.01:ARG0") == {"vn:give-13.1-1:Agent": "stated"}


class TestFrames:
    LINKS = (
        says("pb:give.01:ARG0", "vn:give-13.1-1:Agent", "3.4"),
        says("vn:give-13.1-1", "fn:Giving", verb="give", source="verbnet"),
        says("vn:give-13.1-1", "fn:Commerce_sell", verb="sell", source="verbnet"),
        says("vn:13.1:Agent", "fn:Giving:Donor", "3.2", source="semlink"),
        says("vn:13.1:Agent", "fn:Commerce_sell:Seller", "3.2", source="semlink"),
    )

    def test_a_class_leads_only_to_the_frames_of_the_verb_itself(self):
        result = Result(GIVE, *self.LINKS)
        assert result.of("pb:give.01:ARG0", "fn:") == {"fn:Giving:Donor": "derived"}
        assert set(result.of("vn:give-13.1-1:Agent", "fn:")) == {
            "fn:Giving:Donor",
            "fn:Commerce_sell:Seller",
        }

    def test_a_stated_element_wins_over_a_chain_and_is_marked(self):
        result = Result(GIVE, *self.LINKS, says("pb:give.01:ARG0", "fn:Giving:Recipient"))
        assert result.of("pb:give.01:ARG0", "fn:") == {"fn:Giving:Recipient": "stated"}
        assert result.mapping("pb:give.01:ARG0", "fn:Giving:Recipient").disputed

    def test_a_denied_row_of_the_table_holds_in_no_subclass(self):
        denial = says("vn:give-13.1:Agent", "fn:Giving:Donor", source="fixes", status="rejected")
        assert Result(GIVE, *self.LINKS, denial).of("pb:give.01:ARG0", "fn:") == {}

    def test_denying_two_predicates_denies_their_roles(self):
        denial = says("pb:give.01", "fn:Giving", source="fixes", status="rejected")
        result = Result(GIVE, *self.LINKS, says("pb:give.01:ARG1", "fn:Giving:Theme"), denial)
        assert result.of("fn:Giving:Theme", "pb:") == result.of("fn:Giving:Donor", "pb:") == {}

    def test_a_row_for_a_frame_that_no_member_has_is_set_aside(self):
        assert Result(GIVE, self.LINKS[3]).outcomes == ["no-member"]

    def test_swapped_roles_are_flagged_by_their_descriptions(self):
        lexicon = [
            predicate("pb:pay.01", "pay", "ARG0=payer_or_buyer ARG2=seller"),
            predicate("fn:Commerce_pay", "pay", "Buyer Seller"),
            predicate("ancora:verb.pagar.1", "pagar"),
            predicate("ancora:verb.pagar.1.x", "", "arg0", "ancora:verb.pagar.1"),
        ]
        for first, second, swapped in ("Seller", "Buyer", True), ("Buyer", "Seller", False):
            links = [
                ("pb:pay.01:ARG0", f"fn:Commerce_pay:{first}"),
                ("pb:pay.01:ARG2", f"fn:Commerce_pay:{second}"),
            ]
            pagar = says("ancora:verb.pagar.1.x", "pb:pay.01", source="ancoranet")
            result = Result(lexicon, pagar, *(says(*link) for link in links))
            assert [bool(result.mapping(*link).suspicion) for link in links] == [swapped] * 2
            assert result.mapping("ancora:verb.pagar.1.x:arg0", links[0][1]).suspect == swapped


VERB, NOUN = "ancora:verb.dar.1", "ancora:noun.don.1"
SPANISH = [
    *GIVE,
    predicate(VERB, "dar"),
    predicate(f"{VERB}.default", "", "arg0 arg1 arg2 argM-loc", VERB),
    predicate(NOUN, "don", kind="AnCoraNounSense"),
    predicate(f"{NOUN}.passive", "", "arg0 arg1", NOUN),
    predicate("nb:gift.01", "gift", "ARG0 ARG1"),
]
DAR = says(f"{VERB}.default", "pb:give.01", source="ancoranet")


class TestNumbers:
    def test_arguments_keep_their_numbers_and_a_sense_has_its_frames_links(self):
        result = Result(SPANISH, DAR)
        assert result.of(f"{VERB}.default:arg1") == {"pb:give.01:ARG1": "derived"}
        assert result.of(f"{VERB}.default:argM-loc") == {}
        assert result.of(VERB) == {"pb:give.01": "derived"}

    def test_the_default_never_lands_on_what_an_exception_has_taken(self):
        result = Result(
            SPANISH, DAR, says(f"{VERB}.default:arg2", "pb:give.01:ARG0", source="ancoranet")
        )
        assert result.of("pb:give.01:ARG0") == {f"{VERB}.default:arg2": "stated"}
        assert result.of(f"{VERB}.default:arg0") == result.of("pb:give.01:ARG2") == {}
        assert result.gap(f"{VERB}.default:arg0", "pb").code == "number-taken"

    def test_no_counterpart_stops_the_default_and_is_the_reason(self):
        none = says(f"{VERB}.default:arg2", "pb:give.01", source="ancoranet", says="no-counterpart")
        result = Result(SPANISH, DAR, none)
        assert result.of(f"{VERB}.default:arg2") == {}
        assert result.gap(f"{VERB}.default:arg2", "fn").code == "no-counterpart"

    def test_a_noun_reaches_everything_through_its_verb(self):
        result = Result(
            SPANISH,
            DAR,
            says(NOUN, VERB, source="ancora", says="origin"),
            says("nb:gift.01", "pb:give.01", source="nombank", says="origin"),
            says("pb:give.01:ARG0", "fn:Giving:Donor"),
        )
        reached = {f"{VERB}.default:arg0", "pb:give.01:ARG0", "fn:Giving:Donor", "nb:gift.01:ARG0"}
        assert set(result.of(f"{NOUN}.passive:arg0")) == reached
        assert result.mapping(f"{NOUN}.passive:arg0", "fn:Giving:Donor").steps == 3
        assert result.of("nb:gift.01:ARG0", "fn:") == {"fn:Giving:Donor": "derived"}

    def test_denying_a_sense_denies_its_frames(self):
        result = Result(SPANISH, DAR, says(VERB, "pb:give.01", source="fixes", status="rejected"))
        assert result.of("pb:give.01") == result.of("pb:give.01:ARG0") == {}

    def test_a_correction_for_a_sense_reaches_its_arguments(self):
        result = Result(SPANISH, says(VERB, "pb:sell.01", source="fixes", status="curated"))
        assert result.of(f"{VERB}.default:arg1") == {"pb:sell.01:ARG1": "derived"}

    def test_what_is_denied_of_a_frame_does_not_reach_its_sense_or_its_noun(self):
        result = Result(
            SPANISH,
            DAR,
            says(NOUN, VERB, source="ancora", says="origin"),
            says("pb:give.01:ARG0", "fn:Giving:Donor"),
            says(f"{VERB}.default", "fn:Giving", source="fixes", status="rejected"),
        )
        assert result.of("fn:Giving", "ancora:") == result.of("fn:Giving:Donor", "ancora:") == {}
        assert result.gap(f"{NOUN}.passive:arg0", "fn").code == "rejected"

    def test_a_suggestion_stays_one_along_the_chain(self):
        result = Result(
            SPANISH,
            DAR,
            says("pb:give.01:ARG0", "fn:Giving:Donor", source="model", status="suggested"),
        )
        assert result.of("fn:Giving:Donor") == result.of("fn:Giving") == {}
        assert result.mapping(f"{VERB}.default:arg0", "fn:Giving:Donor").status == "suggested"


def suggests(subject, target):
    return says(subject, target, source="model", status="suggested")


class TestSuggestions:
    CLASS = "vn:give-13.1-1"

    def test_a_chain_adds_no_rival_to_a_models_element(self):
        known = [
            says("pb:give.01:ARG0", f"{self.CLASS}:Agent"),
            says(self.CLASS, "fn:Giving", verb="sell", source="verbnet"),
            says(f"{self.CLASS}:Agent", "fn:Giving:Theme", source="semlink"),
            suggests("pb:give.01", "fn:Giving"),
        ]
        chained = "pb:give.01:ARG0", "fn:Giving:Theme"
        assert Result(GIVE, *known).mapping(*chained).status == "suggested"
        assert not Result(GIVE, *known, suggests(chained[0], "fn:Giving:Donor")).mapping(*chained)

    def test_a_suggested_class_gets_no_frame_in_default_answers(self):
        member = says("vn:give-13.1", "fn:Giving", verb="lend", source="verbnet")
        lexicon = [*GIVE, predicate("pb:lend.01", "lend")]
        result = Result(lexicon, member, suggests("pb:lend.01", self.CLASS))
        assert result.of(self.CLASS) == {}
        assert result.mapping("pb:lend.01", "fn:Giving").status == "suggested"

    def test_a_needless_suggestion_does_not_reword_a_gap(self):
        links = [says(f"pb:{verb}.01", self.CLASS) for verb in ("give", "sell")]
        results = Result(GIVE, *links), Result(GIVE, *links, suggests("pb:sell.01", self.CLASS))
        assert len({result.gap(f"{self.CLASS}:Agent", "pb") for result in results}) == 1


class TestGerman:
    TABLES = (
        KeyTable("wordnet", "index", {"sense:give": ("pwn30:1-v", 1)}),
        KeyTable("cili", "map", {"pwn30:1-v": ("ili:i1", 1)}),
    )

    def result(self, relation):
        def synset(subject, key, verb="", relation="synonym"):
            return says(subject, key, verb=verb, says="synset", details={"relation": relation})

        return Result(
            [*SPANISH, predicate("gn:l1", "geben")],
            DAR,
            *TestFrames.LINKS,
            says("pb:sell.01", "vn:give-13.1-1", "3.4"),
            synset("vn:give-13.1-1", "sense:give", "give"),
            synset("vn:give-13.1-1", "sense:sell", "sell"),
            synset("gn:l1", "pwn30:1-v", relation=relation),
            tables=self.TABLES,
        )

    def test_only_the_member_with_the_sense_key_leads_on(self):
        result = self.result("synonym")
        assert set(result.of("gn:l1")) == {"vn:give-13.1-1", "pb:give.01", "fn:Giving", VERB}
        assert result.outcomes.count("unknown-synset") == 1

    def test_only_a_synonym_is_identity(self):
        result = self.result("has_hypernym")
        assert result.of("gn:l1") == {}
        assert "has_hypernym" in result.gap("gn:l1", "vn").reason

    def test_ri_is_an_end_point(self):
        result = Result(
            [*GIVE, predicate("ri:Agent")],
            says("pb:give.01:ARG0", "vn:give-13.1-1:Agent", "3.4"),
            says("vn:role.Agent", "ri:Agent", source="crosswalk", status="curated"),
            says(
                "vn:role.Causer",
                "sssom:NoTermFound",
                says="no-counterpart",
                details={"note": "why"},
            ),
        )
        assert set(result.of("pb:give.01:ARG0")) == {"vn:give-13.1-1:Agent", "ri:Agent"}
        assert result.of("vn:send-11.1:Agent") == {"ri:Agent": "derived"}
        assert result.gap("vn:give-13.1-1:Causer", "ri").reason.endswith("RI-II: why")


def test_linking_a_class_takes_work_in_proportion_to_its_members():
    def calls(size):
        verbs = [f"verb{n}" for n in range(size)]
        lexicon = [predicate(f"pb:{verb}.01", verb, "ARG0") for verb in verbs]
        lexicon += [
            predicate("vn:big-1", " ".join(verbs), "Agent"),
            predicate("fn:Big", "", "Doer"),
        ]
        links = [says("vn:big-1:Agent", "fn:Big:Doer", source="semlink")]
        for verb in verbs:
            links.append(says(f"pb:{verb}.01:ARG0", "vn:big-1:Agent", "3.4"))
            links.append(says("vn:big-1", "fn:Big", verb=verb, source="verbnet"))
        with cProfile.Profile() as profile:
            result = Result(lexicon, *links)
        assert len(result.of("fn:Big:Doer", "pb:")) == size
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(800) < 4.5 * calls(200)
