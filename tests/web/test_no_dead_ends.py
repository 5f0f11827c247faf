"""What a reader can reach from each page, and what the page explains on the way."""

import pytest

from semroles import UnknownIdError
from semroles.kg.model import glossary
from support.varied_hub import LONG

PAYMENT, ARRIVAL = "ancora:noun.pago.1", "ancora:verb.llegar.3.default"


def texts(page, path):
    return [" ".join(node.text_content().split()) for node in page.xpath(path)]


def follow(client, page, text):
    return client.page(page.xpath(f"//main//a[contains(., '{text}')]/@href")[0])


def test_a_finding_in_a_corpus_shows_its_sentence_and_leads_to_it(varied):
    page = varied.page("/findings", rule="unknown-sense")
    assert texts(page, "//p[@class='sentence']") == ["La panadera llegó"]
    assert texts(page, "//p[@class='sentence']/mark") == ["llegó"]
    assert page.xpath(f"//a[.='{LONG}:s1:p1']/@href") == [f"/document?id={LONG}:s1#s1"]
    assert "not in this hub" in texts(follow(varied, page, ARRIVAL), "//header/p")[0]


@pytest.mark.parametrize("typed", [ARRIVAL, "llegar.3"])
def test_a_sense_that_only_a_corpus_names_has_its_uses(varied_hub, typed):
    answer = varied_hub.show(typed)
    assert [(entry["id"], "missing" in entry) for entry in answer["entries"]] == [(ARRIVAL, True)]
    assert [one["text"] for one in answer["sentences"]["examples"]] == ["La panadera llegó"]
    assert varied_hub.examples(typed)["total"] == 1
    with pytest.raises(UnknownIdError):
        varied_hub.map(typed)


def test_the_target_of_a_dangling_link_leads_to_what_cites_it(varied, varied_hub):
    page = varied.page("/show", id="fn:Tipping:Tipper")
    assert texts(page, "//dl[contains(@class, 'named')]//a")[0] == "pb:tip.01:ARG0"
    assert "tip.xml:3" in follow(varied, page, "The links that name it").text_content()
    assert "missing" not in varied_hub.show("vn:role.Agent")["entries"][0]
    varied.page("/show", 404, id="fn:Tipping:Tippee")


def test_a_subclass_shows_and_marks_what_it_inherits(varied, varied_hub):
    (above,), (entry,) = (varied_hub.show(id)["entries"] for id in ("give-13.1", "give-13.1-1"))
    inherited = entry["details"]["inheritedSyntacticFrame"]
    mark = {"inheritedFrom": "vn:give-13.1"}
    assert inherited == [mark | frame for frame in above["details"]["syntacticFrame"]]
    page = varied.page("/show", id="give-13.1-1")
    assert len(page.xpath("//ul[@class='examples']//*[@class='inherited']")) == len(inherited)
    assert texts(page, "//th[small[@class='inherited']]/a") == ["Agent", "Theme", "Recipient"]


def test_a_long_list_gives_its_total_and_the_rest(varied, varied_hub):
    assert len(varied_hub.search("Cause")["named"]) == 16
    assert texts(varied.page("/search", q="Cause"), "//summary") == ["4 more, of 16"]
    agents = varied_hub.show("vn:role.Agent")["entries"][0]["referenced_by"]["thematicRole"]
    assert texts(varied.page("/show", id="vn:role.Agent"), "//dd//a") == agents


def test_statements_have_the_links_of_roles_and_those_that_end_here(varied, varied_hub):
    donor = varied_hub.show("pb:give.01")["entries"][0]["roles"][0]
    assert "fn:Giving:Donor" in [link["target"] for link in donor["links"]]
    targets = texts(varied.page("/statements", id="pb:give.01"), "//td[@class='target']/a")
    assert "fn:Giving:Recipient" in targets
    element = varied.page("/statements", id="fn:Giving:Recipient")
    assert "pb:give.01:ARG2" in texts(element, "//h2[@id='incoming']/following::tr/td[1]")


@pytest.mark.parametrize(
    ("text", "field", "id"),
    [
        ("Comerce_pay", "nearest", "fn:Commerce_pay"),
        ("pb:abandn.01", "nearest", "pb:abandon.01"),
        ("evaluee", "roles", "fn:Cause_3:Evaluee"),
        ("initial location", "roles", "vn:bring-11.3:Initial_Location"),
        ("Empfänger", "named", "ri:Recipient"),
        ("llegar.3", "named", ARRIVAL),
    ],
)
def test_search_finds_names_roles_and_near_misses(varied, varied_hub, text, field, id):
    assert id in varied_hub.search(text)[field]
    assert id in texts(varied.page("/search", q=text), "//main//a")


def test_search_offers_the_languages_of_all_hits(varied, varied_hub):
    assert varied_hub.search("d", limit=1)["languages"] == ["en", "es", "it"]
    page = varied.page("/search", q="criticar", language="en")
    assert "Nothing in English has that lemma" in page.text_content()
    assert "verb.criticar.1" in texts(follow(varied, page, "Spanish"), "//td/a")


def test_the_command_line_puts_a_name_before_lemmas_that_are_only_like_it(cli, varied_hub):
    done = cli("search", "Seller", "--hub", varied_hub.path)
    first, *others = done.stdout.splitlines()
    assert first.startswith("Roles: fn:Commerce_")
    assert any("pb:sell.01" in line for line in others)
    assert "No lemma starts like that" in done.stderr


def test_the_command_line_says_the_same(cli, varied_hub):
    hub = "--hub", varied_hub.path
    assert "Nothing in English" in cli("search", "criticar", "--language", "en", *hub).stderr
    shown = cli("show", PAYMENT, "--sentences", 20, *hub).stdout
    assert "with an implicit argument (arg0 " in shown
    assert "[Su] puesto abrió (that is, La panadera)" in shown


def test_codes_are_spelt_out_where_they_stand(varied):
    page = varied.page("/show", id="ancora:verb.pagar.1.default")
    assert "agt (agent), suj (subject)" in texts(page, "//th/span")
    key = dict(zip(texts(page, "//dl/div/dt"), texts(page, "//dl/div/dd"), strict=True))
    assert set(texts(page, "//a[@class='path']/span[@title]")) <= key.keys()
    assert key["agt"] == "agent"
    rows = texts(varied.page("/document", id="doc:Sample.maps"), "//div[@class='row implicit']/p")
    assert any("(DNI, definite null instantiation) of" in row for row in rows)


def test_the_glossary_has_the_ontologys_names_for_thematic_roles(sample):
    rows = sample.query("SELECT ?code ?label { ?role skos:notation ?code ; rdfs:label ?label }")
    names = {str(code): str(label) for code, label in rows}
    assert len(names) == 20
    assert {code: glossary.meaning("thematicRole", code) for code in names} == names


def test_the_switch_is_kept_everywhere_and_offered_only_where_it_matters(varied):
    switch = "//a[contains(@class, 'switch')]"
    for view in "/frames", "/stats?name=nouns", "/findings", "/documents", "/sources":
        page = varied.page(f"{view}{'&' if '?' in view else '?'}all=1")
        assert all("all=1" in link for link in page.xpath("//header//nav/a/@href"))
        assert all(form.xpath(".//input[@name='all']") for form in page.xpath("//form"))
    (action,) = varied.page("/query", all=1).xpath("//form[@id='editor']/@action")
    assert varied.post(action, data={"query": "ASK {}"}).url.params["all"] == "1"
    assert varied.page("/show", id="pb:damage.01").xpath(switch)
    assert not varied.page("/show", id="fn:Cause_1").xpath(switch)
    assert varied.page("/document", id=LONG).xpath(switch)
    assert not varied.page("/document", id="doc:granizo").xpath(switch)


def test_a_pronoun_comes_with_a_full_mention_and_the_chain(varied, varied_hub):
    sentences = varied_hub.document(LONG, limit=60)["sentences"]
    (pronoun,) = sentences[2]["instances"][0]["arguments"][0]["antecedents"]
    assert (pronoun["text"], pronoun["full"]["text"]) == ("Su", "La panadera")
    assert "full" not in sentences[54]["instances"][0]["arguments"][0]["antecedents"][0]
    chain = follow(varied, varied.page("/document", id=LONG), "2 mentions")
    assert texts(chain, "//mark") == ["La panadera", "Su"]


def test_an_antecedent_on_another_page_is_marked_under_the_same_number(varied):
    first, last = (varied.page("/document", id=f"{LONG}:s{n}") for n in (5, 55))
    assert texts(first, "//*[@id='s5']/div/p") == [
        *("El alcalde as 2 salió", "2 is an antecedent for sentence 55")
    ]
    assert texts(last, "//div[contains(@class, 'implicit')]/p") == [
        "2 arg0-agt of pago: El alcalde sentence 5"
    ]


def test_two_uses_of_one_word_have_different_rows(varied):
    one, other, *_ = texts(varied.page("/document", id=LONG), "//div[contains(@class, 'impl')]/p")
    assert one.startswith("1 arg0-agt of pago (occurrence 1): Su")
    assert other == one.replace("occurrence 1", "occurrence 2")


@pytest.mark.parametrize(("asked", "reached"), [(26, 26), (999, 60)])
def test_a_form_jumps_to_a_sentence(varied, asked, reached):
    response = varied.get("/document", params={"id": LONG, "sentence": asked})
    assert response.url.fragment == f"s{reached}"
    assert varied.parse(response).xpath(f"//*[@id='s{reached}']")


def test_sentences_come_in_the_order_of_the_text(varied_hub):
    examples = varied_hub.examples("pagar.1", limit=100)["examples"]
    numbers = [int(one["sentence"].rpartition(":s")[2]) for one in examples if LONG in one["id"]]
    assert numbers == [*range(6, 55), *range(56, 61)]


def test_a_roles_sentences_single_it_out_and_narrow_to_where_it_is_expressed(varied, varied_hub):
    page = varied.page("/examples", id="fn:Giving:Recipient", follow=1)
    sought = {text.split()[-1] for text in texts(page, "//sub[contains(@class, 'sought')]")}
    assert sought >= {"Recipient", "ARG2"}
    assert not sought & {"Donor", "ARG0"}
    role = f"{PAYMENT}.default:arg0"
    counts = [
        varied_hub.examples(role, **{name: True})["total"] for name in ("expressed", "implicit")
    ]
    assert sum(counts) == varied_hub.examples(role)["total"]
    unsaid = varied.get("/api/examples", params={"id": PAYMENT, "expressed": 1}).json()["examples"]
    assert unsaid
    assert not [one for example in unsaid for one in example["arguments"] if one["implicit"]]


def test_a_predicate_says_which_roles_are_implicit(varied, varied_hub):
    answer, role = varied_hub.examples(PAYMENT), f"{PAYMENT}.default:arg0"
    assert answer["implicit_by_role"][role] == varied_hub.examples(role)["implicit"] >= 4
    page = varied.page("/show", id=PAYMENT)
    assert f"{answer['implicit']} with an implicit argument" in texts(page, "//p/a")
    assert f"arg0 ({answer['implicit_by_role'][role]})" in texts(page, "//*[@class='by-role']//li")


def test_the_tables_on_nouns_leave_out_what_has_no_implicit_annotation(varied_hub):
    default, whole = varied_hub.stats("nouns"), varied_hub.stats("nouns", documents="*")
    instances = default["columns"].index("instances")
    assert whole["total"][instances] == default["total"][instances] + 1
    assert "Left out, for having no coreference annotation: sin (1 of" in default["note"]
    assert "Left out" not in whole["note"]


def test_an_empty_table_is_marked_and_says_what_it_needs(varied, varied_hub):
    assert "it needs a corpus of Mandarin" in varied_hub.stats("patterns")["note"]
    varied_hub.stats("readings")
    page = varied.page("/stats")
    assert texts(page, "//li[a[contains(@href, '=patterns')]]/span") == ["empty"]
    assert texts(page, "//li[a[contains(@href, '=readings')]]/small") == ["3 rows"]
