"""Both papers' procedures in headless Chromium, which can reach nothing but loopback."""

import re
from contextlib import contextmanager

import pytest

from semroles import Hub
from semroles.kg.analysis import layers
from semroles.kg.hub import annotation
from support import SAMPLE
from support.browsing import tab

expect = pytest.importorskip("playwright.sync_api").expect


def press(page, keys):
    """Type as fast as the browser can, and wait until all of it is done."""
    for key in keys.split():
        page.keyboard.press(key)
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


@contextmanager
def working(browser, address, name):
    with tab(browser, address) as page:
        page.goto(f"/work/{name}")
        press(page, "")
        yield page


def key_of(page, name):
    exactly = page.locator("b", has_text=re.compile(f"^{name}$"))
    return page.locator("#panel .option", has=exactly).first.locator("kbd").inner_text()


def click_word(page, word):
    page.locator("#text [data-word]", has_text=re.compile(f"^{word}$")).first.click()


def agreement(page, measure):
    press(page, "o")
    row = page.locator("#agreement tr", has=page.get_by_text(measure, exact=True))
    figures = row.locator("td").all_inner_texts()[:2]
    press(page, "Escape")
    return figures


def publish(tmp_path, lexicon):
    annotation.export(tmp_path / "project", tmp_path / "gold")
    hub = Hub.build([SAMPLE / lexicon, tmp_path / "gold"], tmp_path / "hub")
    report = hub.validate(tmp_path / "gold")
    assert [each for each in report["findings"] if each["severity"] == "violation"] == []
    (layer,), _ = layers.read(tmp_path / "gold")
    ((_, document),) = layer.documents
    return hub, document


def test_spanish_implicit_arguments(browser, make, serving, cli, tmp_path):
    pytest.importorskip("lightgbm")
    model, source = tmp_path / "linker.npz", tmp_path / "granizo.tbf.xml"
    cli("learn", "implicit", "train", "--sample", "-o", model)
    story = (SAMPLE / "corpus-es" / source.name).read_text("utf-8")
    source.write_text(re.sub(r' iarg\w="[^"]*"', "", story), "utf-8")
    make(source, "implicit", lemmas=("daño",), model=str(model))
    with serving() as (_, address, _):
        for name in "AB":
            with working(browser, address, name) as page:
                expect(page.locator("#panel")).to_contain_text("A model’s proposals")
                press(page, key_of(page, "El granizo"))
                press(page, key_of(page, "el tejado"))
                if name == "B":
                    click_word(page, "las")
                    press(page, "Shift+ArrowRight a m")
                    expect(page.locator("#decided")).to_contain_text("el tejado + las ventanas")
                else:
                    press(page, "0")
                press(page, "Enter")
                expect(page.locator("#finished")).to_be_visible()
        with working(browser, address, "adjudicator") as page:
            assert agreement(page, "antecedent") == ["2", "1"]
            expect(page.locator("#opinions .differs")).to_have_count(2)
            expect(page.locator("#decided")).to_contain_text("El granizo")
            press(page, "t 2 Enter")
            expect(page.locator("#finished")).to_be_visible()

    hub, gold = publish(tmp_path, "ancora")
    (noun,) = [instance for instance in gold.instances if instance.lemma == "daño"]
    linked = {each.details["pair"]: each.antecedents for each in noun.arguments}
    assert linked == {"arg0-cau": ["entity1"], "arg1-tem": ["singleton1", "singleton2"]}
    assert noun.arguments[0].details["acceptedProposal"]
    assert [row[:4] for row in hub.stats("antecedents")["rows"]] == [
        ["ancora", "arg0", 1, 0],
        ["ancora", "arg1", 0, 2],
    ]
    for table in "realisation", "combinations", "thematic-roles", "distance", "nouns":
        assert hub.stats(table)["rows"]


def test_german_senses_and_roles_from_plain_text(browser, make, serving, tmp_path):
    make(lemmas=("geben", "aufgeben"))
    with serving() as (_, address, _):
        for name, second_role in ("A", "Recipient"), ("B", "Beneficiary"):
            with working(browser, address, name) as page:
                expect(page.locator("#lemma")).to_have_text("aufgeben")
                press(page, "1 ArrowRight g y y y")
                expect(page.locator("#findings")).to_contain_text("Co-Agent needs Agent")
                press(page, "u ArrowRight g y y n")
                press(page, "ArrowRight Shift+ArrowRight " + key_of(page, "Theme"))
                expect(page.locator("#findings")).to_be_empty()
                press(page, "Enter")

                expect(page.locator("#text .own")).to_contain_text("<b>Quittung</b>")
                press(page, "a 2 a 1 1 ArrowLeft 1 ArrowRight ArrowRight")
                press(page, key_of(page, second_role) + " Enter")
                expect(page.locator("#finished")).to_be_visible()
        with working(browser, address, "adjudicator") as page:
            assert agreement(page, "role") == ["4", "3"]
            press(page, "Enter")
            expect(page.locator("#hint")).to_contain_text("Give the selected words a role")
            press(page, key_of(page, "Recipient") + " Enter")
            expect(page.locator("#finished")).to_be_visible()

    hub, gold = publish(tmp_path, "germanet")
    giving, giving_up = gold.instances
    assert (giving.sense, len(giving.fitting)) == ("gn:l1", 2)
    assert gold.words(giving_up.extent) == "gibt auf"
    roles = [(a.label, gold.words(a.extent)) for i in gold.instances for a in i.arguments]
    assert sorted(roles) == [
        ("Agent", "Händler"),
        ("Agent", "er"),
        ("Recipient", "ihr"),
        ("Theme", "den Stand"),
    ]
    assert len(hub.stats("role-sets")["rows"]) == 2


def test_a_save_that_fails_is_never_silent(browser, make, serving):
    project = make()
    note = "<img src=x onerror=alert(1)>"
    with serving("--secret-links") as (server, address, printed):
        link = re.search(r"/work/(A#\S+)", printed)[1]
        with working(browser, address, link) as first, working(browser, address, link) as second:
            press(first, "n")
            first.keyboard.type(note)
            press(first, "Enter")
            expect(first.locator("#decided")).to_contain_text(note)

            press(second, "1")
            expect(second.get_by_role("alert")).to_contain_text("changed in another tab")
            second.get_by_role("button", name="Show what is saved").click()
            expect(second.locator("#decided")).to_contain_text(note)

            server.kill()
            press(first, "1")
            expect(first.get_by_role("alert")).to_contain_text("Not saved")
    answer = project.view("A", 3)["answer"]
    assert (answer.note, answer.sense) == (note, "")
