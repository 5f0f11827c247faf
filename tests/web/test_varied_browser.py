"""In Chromium, what only a varied hub can show, and the dialog's place in the history."""

import re

import pytest

from support.browsing import LOWEST_CONTRAST, tab
from support.servers import in_a_thread
from support.varied_hub import LONG

expect = pytest.importorskip("playwright.sync_api").expect

_PAGES = [
    *(f"/document?id={LONG}&all=1", f"/show?id={LONG}:e.entity1", "/show?id=fn:Tipping:Tipper"),
    *("/show?id=gn:l5&all=1", "/search?q=Cause", "/statements?id=fn:Giving:Donor", "/findings"),
    *("/examples?id=ancora:noun.pago.1.default:arg0", "/stats?name=role-sets"),
]
_SMALLEST = """() => {
  const seen = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.offsetParent);
  const size = (e) => parseFloat(getComputedStyle(e).fontSize);
  const height = (e) => e.getBoundingClientRect().height;
  const badges = seen(".status, .chip").map(height);
  return [Math.min(...seen("main *").map(size)), Math.min(99, ...badges)];
}"""


@pytest.fixture(scope="module")
def address(varied_hub):
    varied_hub.findings()
    with in_a_thread(varied_hub) as url:
        yield url


@pytest.fixture
def page(browser, address):
    with tab(browser, address) as opened:
        yield opened


def test_a_suggested_mapping_comes_with_the_switch_which_survives_the_frames(page):
    page.goto("/show?id=pb:damage.01")
    suggestion = page.get_by_role("link", name="suggested : the path to fn:Giving")
    expect(suggestion).to_have_count(0)
    page.get_by_role("link", name="Show suggested").click()
    suggestion.click()
    expect(page.get_by_role("dialog")).to_contain_text("a model’s score is 0.4")
    expect(page.get_by_role("dialog")).to_contain_text("nobody has confirmed it")
    page.get_by_role("button", name="Close").click()
    page.get_by_role("link", name="Frames", exact=True).click()
    page.get_by_role("link", name="Giving", exact=True).click()
    expect(page.get_by_role("link", name="suggested : the path to pb:damage.01")).to_be_visible()


def test_an_attested_mapping_says_how_often_it_was_seen(page):
    page.goto("/show?id=gn:l5:Agent")
    page.get_by_role("link", name=re.compile("attested.*fn:Commerce_pay:Buyer")).click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"seen \d+ times out of \d+"))
    expect(page.get_by_role("dialog")).to_contain_text("annotated the same words in both schemes")


def test_a_proposal_is_dashed_and_has_its_number_on_both_pages(page):
    page.goto(f"/document?id={LONG}")
    expect(page.locator(".suggested")).to_have_count(0)
    page.get_by_role("link", name="Show a model’s suggestions").click()
    expect(page.locator("#s1 mark").first).to_have_css("border-bottom-style", "dashed")
    expect(page.locator("#s1 sub").first).to_have_text("as 3")
    page.get_by_label("Sentence", exact=True).fill("55")
    page.get_by_role("button", name="Go").click()
    expect(page.locator("#s55")).to_be_in_viewport()
    row = page.locator(".implicit.suggested")
    expect(row).to_contain_text(re.compile(r"3\s+arg2\s+of pago:\s+La panadera.*score 0.61", re.S))


@pytest.mark.parametrize(
    ("title", "name", "cell"),
    [
        ("Sets of roles, and the lemmas", "role-sets", re.compile(r"^Agent \+ ")),
        ("Readings of Mandarin", "readings", "VN an event nominal"),
    ],
)
def test_the_german_and_mandarin_tables_have_rows_and_bars(page, varied_hub, title, name, cell):
    rows = varied_hub.stats(name)["rows"]
    page.goto("/stats")
    page.get_by_role("link", name=re.compile(f"^{title}")).click()
    expect(page.locator("tbody tr")).to_have_count(len(rows))
    expect(page.get_by_role("cell", name=cell).first).to_be_visible()
    assert page.locator("figure rect").first.bounding_box()["width"] > 20


def test_a_dialog_has_an_address_and_an_entry_in_the_history(page):
    page.goto("/show?id=pb:give.01")
    entry, dialog = page.url, page.get_by_role("dialog")
    page.get_by_role("link", name="the path to fn:Giving:Recipient").click()
    expect(dialog).to_contain_text("resting on")
    expect(page).to_have_url(re.compile(r"/path\?source=pb:give.01:ARG2&"))
    page.go_back()
    expect(dialog).to_have_count(0)
    page.go_forward()
    expect(dialog).to_contain_text("resting on")
    page.keyboard.press("Escape")
    expect(page).to_have_url(entry)
    page.go_forward()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_contain_text("→")
    page.go_back()
    expect(page.get_by_role("heading", name="Alignment")).to_be_visible()


def test_a_dialog_shows_that_it_is_loading_and_a_double_click_opens_one(page):
    held = []
    page.goto("/show?id=pb:give.01")
    page.route("**/path?*", lambda route: held.append(route))
    page.get_by_role("link", name="the path to ri:Agent").first.dblclick()
    expect(page.get_by_role("dialog")).to_contain_text("Loading")
    (request,) = held
    request.continue_()
    expect(page.get_by_role("dialog")).to_contain_text("resting on")
    page.mouse.click(2, 2)
    expect(page).to_have_url(re.compile("id=pb:give.01$"))


def test_on_a_phone_nothing_scrolls_sideways_or_is_too_small(browser, address):
    viewport = {"width": 320, "height": 640}
    with tab(browser, address, viewport=viewport, color_scheme="dark") as page:
        for path in _PAGES:
            assert page.goto(path).ok, path
            page.wait_for_selector("main:not(:has(progress))")
            text, badge = page.evaluate(_SMALLEST)
            assert text >= 12 and badge >= 24, path
            assert page.evaluate("document.documentElement.scrollWidth") <= 320, path
            assert page.evaluate(LOWEST_CONTRAST) >= 4.5, path


def test_on_a_phone_the_counts_of_a_large_hub_do_not_widen_the_first_page(browser, address):
    with tab(browser, address, viewport={"width": 320, "height": 640}) as page:
        page.goto("/")
        page.locator("td.n").evaluate_all("cells => cells.forEach(c => c.append('00,000,000'))")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
