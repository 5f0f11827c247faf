"""Deciding on links in Chromium, against servers that are restarted and killed."""

import os
import signal

import pytest

from support.browsing import LOWEST_CONTRAST, tab
from support.servers import serving

expect = pytest.importorskip("playwright.sync_api").expect
APPLIED = {"timeout": 60_000}
_RUN = """async (targets) => {
  window.acknowledged = [];
  for (let n = 0; ; n++) {
    const target = targets[n % targets.length];
    const body = new URLSearchParams({ source: "pb:give.01", target, verdict: "add", comment: n });
    const sent = fetch("/decide?format=json", { method: "POST", body });
    const decision = await sent.then((response) => response.json()).catch(() => null);
    if (!decision) return (window.cut = true);
    acknowledged.push([decision.number, decision.comment]);
  }
}"""


def address(server):
    return str(server.base_url).rstrip("/")


def frame_cell(page):
    return page.locator(".alignment .predicate [data-framework=FrameNet]")


def test_a_decision_outlasts_a_restart_and_a_build_and_can_be_undone(browser, editable, cli):
    options = "--edit", "--hub", editable.path
    with serving(*options) as server, tab(browser, address(server)) as page:
        page.goto("/show?id=pb:give.01")
        page.get_by_role("link", name="Edit pb:give.01 in FrameNet").click()
        page.get_by_role("dialog").get_by_label("Comment").fill("a rare reading")
        page.keyboard.press("Enter")  # which must not choose a verdict
        page.keyboard.press("r")
        expect(page.locator("#notice")).to_contain_text("answers changed", **APPLIED)
        expect(frame_cell(page).get_by_role("link", name="Giving", exact=True)).to_have_count(0)

    sources = [one["source"] for one in editable.manifest["sources"]]
    before = editable.graph.local().path
    paths = [one["path"] for one in sources if one["group"] not in ("bundled", "decisions")]
    cli("build", *paths, "--hub", editable.path)
    assert editable.graph.local().path != before

    with serving(*options) as server, tab(browser, address(server)) as page:
        page.goto("/show?id=pb:give.01&all=1")
        expect(frame_cell(page).locator("li.rejected")).to_contain_text("a rare reading")
        page.get_by_role("link", name="Decisions", exact=True).click()
        page.get_by_role("button", name="Undo decision 1").click()
        expect(page.locator("table.log")).to_contain_text("undone by")
        expect(page.locator("#notice")).to_contain_text("answers changed", **APPLIED)
        page.goto("/show?id=pb:give.01")
        expect(frame_cell(page).locator("li.best")).to_contain_text("Giving stated")


def test_a_killed_server_has_every_decision_that_it_acknowledged(browser, editable):
    options = "--edit", "--hub", editable.path
    with serving(*options) as server, tab(browser, address(server)) as page:
        page.goto("/")
        page.evaluate(f"void ({_RUN})(['fn:Commerce_buy', 'fn:Commerce_pay'])")
        while page.evaluate("acknowledged.length") < 15:
            page.wait_for_timeout(10)
        os.kill(server.pid, signal.SIGKILL)
        while not page.evaluate("window.cut"):
            page.wait_for_timeout(10)
        acknowledged = page.evaluate("acknowledged")

    kept = [[one["number"], one["comment"]] for one in editable.decisions()]
    assert kept[: len(acknowledged)] == acknowledged
    with serving(*options) as server, tab(browser, address(server)) as page:
        page.goto("/show?id=pb:give.01")
        expect(page.locator(".pending")).to_have_count(0, **APPLIED)
        expect(frame_cell(page).locator("li.best")).to_contain_text("curated")
    assert "pending" not in {one["state"] for one in editable.decisions()}


def test_the_queue_works_by_keyboard_and_every_screen_fits_a_phone(browser, editable):
    with serving("--edit", "--hub", editable.path) as server:
        with tab(browser, address(server)) as page:
            page.goto("/review?kind=suggested")
            steps = [
                ("", "give.01"),
                ("j", "give.01:ARG0"),
                ("k", "give.01"),
                ("a", "give.01:ARG0"),
                ("r", "damage.01"),
            ]
            for key, shown in steps:
                if key:
                    page.keyboard.press(key)
                expect(page.locator(".side h2").first).to_have_text(shown)
                page.wait_for_load_state()
            page.keyboard.press("u")
            expect(page.locator("#notice")).to_contain_text("Undone")
        log = [(one["verdict"], bool(one["undone"])) for one in editable.decisions()]
        assert log == [("confirm", False), ("deny", True)]

        paths = ["/review?kind=model-labelled&decided=1", "/decide?source=pb:give.01&to=fn"]
        for scheme in ("light", "dark"):
            phone = {"viewport": {"width": 320, "height": 640}, "color_scheme": scheme}
            with tab(browser, address(server), **phone) as page:
                for path in (*paths, "/decisions", "/sign-in", "/show?id=pb:give.01"):
                    page.goto(path)
                    assert page.evaluate("document.documentElement.scrollWidth") == 320, path
                    assert page.evaluate(LOWEST_CONTRAST) >= 4.5, path
