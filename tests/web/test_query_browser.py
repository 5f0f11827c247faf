"""The SPARQL editor in headless Chromium."""

import re
import time
from pathlib import Path

import pytest

from support import hostile
from support.browsing import LOWEST_CONTRAST, tab
from support.servers import serving

sync_api = pytest.importorskip("playwright.sync_api")
expect = sync_api.expect

ROLES = "SELECT ?role { pb:give.01 pmo:semRole ?role }"


@pytest.fixture(scope="module")
def server(sample):
    """Without a limit on time, only stopping can end an endless query."""
    with serving("--hub", sample.path, "--timeout", 0, "--query-workers", 2) as client:
        yield client


@pytest.fixture
def address(server):
    return str(server.base_url).rstrip("/")


@pytest.fixture
def page(browser, address):
    with tab(browser, address) as opened:
        opened.goto("/query")
        yield opened


def editor(page):
    return page.get_by_label("SPARQL query")


def run(page, query):
    editor(page).evaluate("(editor, query) => { editor.value = query }", query)
    editor(page).press("Control+Enter")


def busy_workers(server):
    """The server's query workers that are computing, as Linux reports them."""
    count = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, parent = stat.read_text().rpartition(") ")[2].split()[:2]
            if int(parent) == server.pid and state == "R":
                count += b"sparql.worker" in stat.with_name("cmdline").read_bytes()
        except OSError:  # it has just ended
            continue
    return count


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_query_is_written_by_keyboard_with_completions(page):
    chosen = page.locator("#completions [aria-selected=true]")
    editor(page).focus()
    for keys, option in [
        ("sel", "SELECT"),
        (" ?element { pb:giv", "pb:give.01 PropBank hand something over"),
        (":arg2", "pb:give.01:ARG2"),
        (" mapst", "sr:mapsTo property A counterpart in default answers"),
        (" ?el", "?element"),
        (" ; a pmop", "pmopb:"),
        ("Sem", "pmopb:SemanticRole"),
    ]:
        page.keyboard.type(keys)
        expect(chosen).to_contain_text(option)
        page.keyboard.press("Tab")
    expect(page.locator("#definition")).to_contain_text("An argument of one PropBank roleset")
    page.keyboard.type(" }")
    expect(editor(page)).to_have_value(
        "SELECT ?element { pb:give.01:ARG2 sr:mapsTo ?element ; a pmopb:SemanticRole }"
    )
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("link", name="fn:Giving:Recipient")).to_be_visible()
    expect(editor(page)).to_be_focused()


def test_the_list_takes_only_the_keys_that_are_meant_for_it(page):
    options = page.get_by_role("listbox", name="Completions").get_by_role("option")
    editor(page).press_sequentially("pb:give.01:")
    expect(options).to_have_count(3)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.keyboard.type(" sr:ma")
    expect(options.first).to_be_visible()
    page.keyboard.press("Enter")
    expect(options).to_have_count(0)
    page.keyboard.press("Control+Space")
    expect(options.first).to_contain_text("pb:")
    page.keyboard.press("Escape")
    page.keyboard.type('"sr:ma')
    expect(editor(page)).to_have_value('pb:give.01:ARG1 sr:ma\n"sr:ma')
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Run")).to_be_focused()


@pytest.mark.parametrize("how", ["button", "key"])
def test_stop_ends_the_query_on_the_server(page, server, how):
    run(page, hostile.ENDLESS)
    expect(page.get_by_role("status")).to_contain_text("Running")
    until(lambda: busy_workers(server) == 1)
    if how == "button":
        page.get_by_role("button", name="Stop").click()
    else:
        page.keyboard.press("Escape")
    expect(page.get_by_role("status")).to_contain_text("Stopped after")
    until(lambda: not busy_workers(server))
    expect(editor(page)).to_be_focused()


def test_each_run_cancels_the_one_before(page, server):
    editor(page).fill(hostile.ENDLESS)
    for _ in range(5):
        page.get_by_role("button", name="Run").click()
        until(lambda: busy_workers(server))
    expect(page.get_by_role("status")).to_contain_text("Running")
    run(page, ROLES)
    expect(page.get_by_role("status")).to_contain_text("3 rows in", timeout=20_000)
    until(lambda: not busy_workers(server))


def test_without_javascript_the_form_runs_and_leaving_ends_the_query(browser, address, server):
    with tab(browser, address, java_script_enabled=False) as page:
        page.goto("/query")
        editor(page).fill(ROLES)
        page.get_by_role("button", name="Run").click()
        expect(page.get_by_role("heading", name="3 rows")).to_be_visible()
        expect(page).to_have_url(re.compile(r"/query\?query=SELECT"))
        expect(page.get_by_text("completes")).to_be_hidden()
        editor(page).fill(hostile.ENDLESS)
        page.get_by_role("button", name="Run").click(no_wait_after=True)
        until(lambda: busy_workers(server))
    until(lambda: not busy_workers(server))


@pytest.mark.parametrize("remarks", [0, 2750])
def test_the_address_shares_the_query_however_long(page, remarks):
    query = ROLES + "\n# a remark with ñ, & and %20" * remarks
    run(page, query)
    expect(page.get_by_role("heading", name="3 rows")).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_role("heading", name="3 rows")).to_be_visible()
    assert editor(other).input_value() == query


def test_a_hint_is_followed_and_back_brings_the_query_again(page):
    wrong = 'SELECT ("𠮷" AS ?c) ?role {\n  pb:give.01 sr:semRole ?role }'
    run(page, wrong)
    page.get_by_role("button", name="Line 2").first.click()
    selected = "e => e.value.slice(e.selectionStart, e.selectionEnd)"
    assert editor(page).evaluate(selected) == "sr:semRole"
    page.get_by_role("link", name="pmo:semRole").click()
    expect(page.get_by_role("heading", name="3 rows")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="No rows")).to_be_visible()
    expect(editor(page)).to_have_value(wrong)


def test_a_query_of_the_guide_runs_in_place_and_loses_nothing(page):
    editor(page).fill("SELECT half a thought")
    page.get_by_text("What is left unsaid?").click()
    page.get_by_role("link", name="Run this").click()
    expect(page.get_by_role("cell", name="El granizo").first).to_be_visible()
    expect(page.get_by_text("An implicit argument has no words")).to_be_visible()
    page.go_back()
    expect(editor(page)).to_have_value("SELECT half a thought")


@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1400, "light")])
def test_the_pages_fit_the_screen_and_have_contrast(browser, address, width, scheme):
    def check():
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url
        assert page.evaluate(LOWEST_CONTRAST) >= 4.5, page.url

    viewport = {"width": width, "height": 800}
    with tab(browser, address, viewport=viewport, color_scheme=scheme) as page:
        for path in "/ontology", "/api/docs", "/query?query=ASK { ?a sr:mapTo ?b }":
            page.goto(path)
            check()
        page.get_by_text("What corresponds to it").click()
        editor(page).fill("ASK { ?a_long_variable_name_that_goes_on_and_on ")
        editor(page).press_sequentially("sr:ne")
        expect(page.get_by_role("option").first).to_be_visible()
        check()
