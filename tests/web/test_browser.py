"""The workbench in headless Chromium, which can reach nothing but a server on loopback."""

import re

import pytest

from semroles.kg.hub import preparation
from support.browsing import LOWEST_CONTRAST, tab
from support.servers import in_a_thread

sync_api = pytest.importorskip("playwright.sync_api")
expect = sync_api.expect

_PAGES = [
    *("/", "/search?q=d", "/show?id=pb:give.01", "/show?id=fn:Giving", "/show?id=vn:give-13.1"),
    *("/show?id=ancora:noun.daño.1", "/statements?id=vn:give-13.1", "/map?id=ri:Agent&to=fn"),
    "/path?source=ancora:verb.criticar.1.default&target=fn:Judgment_communication",
    *("/examples?id=pb:pay.01&follow=1", "/document?id=doc:biblioteca", "/documents", "/roles"),
    *("/classes", "/stats?name=thematic-roles", "/findings", "/sources", "/query?example=valence"),
]


@pytest.fixture(scope="module")
def address(sample):
    with in_a_thread(sample) as url:
        yield url


def test_from_search_to_the_table_to_an_example_to_a_query(browser, address):
    with tab(browser, address) as page:
        page.goto("/")
        page.get_by_role("combobox").press_sequentially("dano")
        page.get_by_role("option", name="ancora:noun.daño.1").click()

        row = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name="arg1"))
        row.get_by_role("link", name="the path to pb:damage.01:ARG1").click()
        stops = page.get_by_role("dialog").locator("svg .name")
        expect(stops).to_have_text(["arg1", "arg1", "ARG1"])
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)

        page.get_by_role("link", name="granizo, sentence 2").click()
        expect(page.locator(":target .sentence").first).to_contain_text("daño")
        page.locator(".implicit").get_by_role("link", name="El granizo").click()
        expect(page.locator(":target mark").first).to_have_text("El granizo")

        page.get_by_role("link", name="SPARQL").click()
        page.get_by_role("link", name="The implicit arguments of a noun").click()
        expect(page.get_by_role("cell", name="El granizo")).to_be_visible()
        editor = page.get_by_label("SPARQL query")
        editor.fill("SELECT ?role { ancora:noun.daño.1.default:arg1 sr:mapsTo ?role }")
        editor.press("Control+Enter")
        page.get_by_role("link", name="pb:damage.01:ARG1").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("ARG1")


def test_the_same_way_is_open_without_javascript(browser, address):
    with tab(browser, address, java_script_enabled=False) as page:
        page.goto("/")
        page.get_by_role("searchbox").fill("give")
        page.keyboard.press("Enter")
        page.get_by_role("link", name="give.01").click()
        page.get_by_role("link", name="the path to fn:Giving:Donor").click()
        expect(page.locator("svg .name").first).to_have_text("ARG0")
        page.goto("/show?id=fn:Giving:Time")
        page.locator(".gap summary").first.click()
        expect(page.locator(".gap p").first).to_be_visible()


def test_search_works_by_keyboard_alone(browser, address):
    with tab(browser, address) as page:
        page.goto("/roles")
        page.keyboard.press("/")
        page.keyboard.type("geb")
        expect(page.get_by_role("option").first).to_contain_text("geben")
        page.keyboard.press("ArrowDown")
        expect(page.get_by_role("option", selected=True)).to_contain_text("gn:l1")
        page.keyboard.press("Enter")
        expect(page).to_have_url(re.compile("id=gn%3Al1$"))


def test_a_page_in_preparation_reloads_itself_but_not_while_one_types(browser, address, sample):
    with tab(browser, address) as page:
        with preparation._validating(sample):
            page.goto("/findings")
            page.get_by_role("combobox").fill("geb")
            page.wait_for_timeout(1300)
            expect(page.get_by_role("combobox")).to_have_value("geb")
            page.goto("/findings")
            expect(page.get_by_role("progressbar")).to_be_visible()
        expect(page.get_by_role("heading", name="By rule")).to_be_visible(timeout=60_000)


def test_the_cursor_goes_to_an_error(browser, address):
    with tab(browser, address) as page:
        page.goto("/query")
        page.get_by_label("SPARQL query").fill('\nSELECT * {\n  BIND ("𠮷" AS ?a) ?a zx:b ?c }')
        page.get_by_role("button", name="Run").click()
        expect(page.locator("textarea[aria-invalid]")).to_be_focused()
        assert (
            page.locator("textarea").evaluate("e => e.value.slice(e.selectionStart)") == "zx:b ?c }"
        )


@pytest.mark.parametrize(("width", "scheme"), [(400, "dark"), (1400, "light")])
def test_pages_fit_the_screen_and_their_text_has_contrast(browser, address, width, scheme):
    viewport = {"width": width, "height": 800}
    with tab(browser, address, viewport=viewport, color_scheme=scheme) as page:
        for path in _PAGES:
            assert page.goto(path).ok, path
            expect(page.get_by_role("progressbar")).to_have_count(0, timeout=60_000)
            page.wait_for_selector("footer")
            assert page.evaluate("document.documentElement.scrollWidth") <= width, path
            assert page.evaluate(LOWEST_CONTRAST) >= 4.5, path


def test_markup_stays_text_in_suggestions_and_dialogs(browser, odd_hub, markup):
    with in_a_thread(odd_hub) as address, tab(browser, address) as page:
        page.goto("/")
        page.get_by_role("combobox").fill("mark")
        page.get_by_role("option").filter(has_text=markup).first.click()
        page.get_by_role("link", name="the path to fn:Giving").click()
        expect(page.get_by_role("dialog")).to_contain_text(markup)
        expect(page.locator("img, body script")).to_have_count(0)
