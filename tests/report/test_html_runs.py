"""Reports of real runs, used as a reader would: with the keyboard, on a phone, with Back and reload."""

import itertools
import signal
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from conformance.cli.main import main
from conformance.model.case import Case
from conformance.report.json_file import read_report
from conformance.report.progress import Progress
from tests import handmade as h
from tests.report.browser import button, in_sight

DTYPES = ("f16", "bf16", "f32", "f64", "i8", "i16", "i32", "i64", "u8", "bool")


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")

    def run(*args):
        main(["run", f"--corpus={folder / 'corpus'}", f"--json={folder / 'r.json'}", "-j1", *args])
        return read_report(folder / "r.json")

    counted = itertools.count(1)

    def stop_at_the_fifth(progress, result):
        if next(counted) == 5:
            signal.raise_signal(signal.SIGINT)

    unexported = [(Case(f"s/allclose/{dtype}-0", "", "it depends on data"), None) for dtype in DTYPES]
    unexported += [(Case(f"s/g{n:02}", "", "it depends on data"), None) for n in range(40)]
    wrong = [h.wrong(f"wrong/{n}") for n in range(3)]
    good = [h.good(name=f"good/{n:03}") for n in range(120)]
    h.write_corpus(folder / "corpus", *unexported, *wrong, *good, h.wrong("mended"))
    run("--update-known")
    strict = run("--strict")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Progress, "count", stop_at_the_fifth)
        partial = run("s/good")
    h.write_corpus(folder / "corpus", *wrong, h.wrong("wrong/new"), h.good(name="mended"))
    return SimpleNamespace(strict=strict, partial=partial, new=run(), rocm=run("--target=rocm", "--compile-only"))


def test_a_strict_run_calls_no_known_failure_new(show, runs):
    page = show(runs.strict)
    expect(page.locator("#verdict .badge")).to_have_text(["54 known failures under --strict", "no new failures"])
    expect(page.locator("#view h2").first).to_have_text("New failuresnone")
    expect(page.locator(".causes .alarm")).to_have_text(["50 known", "4 known"])


def test_a_stopped_run_says_so_first_and_has_no_percentage(show, runs):
    page = show(runs.partial)
    expect(page.locator("#verdict .badge")).to_have_text(
        ["stopped early, after 5 of 120", "no new failures until then"]
    )
    expect(page.locator(".figure")).to_have_text("Stopped early5 of the first 5 pass")
    assert page.locator(".score .bar").bounding_box()["width"] < page.locator(".track").bounding_box()["width"] / 20


def test_new_known_and_fixed_are_counted_apart(show, runs):
    page = show(runs.new)
    expect(page.locator("#verdict .badge")).to_have_text(["1 new failure", "1 known failure fixed"])
    expect(page.locator("#view .badge")).to_have_text(["1 new", "fixed", "50 known", "3 known"])
    button(page, "3 known cases").click()
    expect(page.locator(".cases .signature")).to_have_text([f"s/wrong/{n}" for n in range(3)])


def test_export_errors_are_in_the_filters_and_the_map(show, runs):
    page = show(runs.new, runs.rocm)
    page.get_by_label("Search").fill("allclose")
    page.get_by_label("dtype", exact=True).select_option("bf16")
    expect(page.locator(".causes .examples")).to_have_text(["s/allclose/bf16-0"])
    button(page, "Op map").click()
    page.get_by_role("button", name="s/allclose, bf16, rocm").click()
    expect(page.locator(".cases .signature")).to_have_text(["s/allclose/bf16-0"])


def test_the_opening_tab_says_that_passes_match(show, runs):
    page = show(runs.new)
    page.get_by_label("Search").fill("good/007")
    expect(page.locator(".cases tbody tr")).to_have_text(["s/good/007pass"])
    page.get_by_label("Search").fill("f32")
    expect(page.locator(".matches button")).to_have_text(["5 failing cases", "121 passing cases"])
    button(page, "121 passing cases").click()
    expect(page.locator("#view h2")).to_have_text("Cases121")


@pytest.mark.parametrize("width", [1440, 400])
def test_focus_enters_the_panel_and_returns_to_what_opened_it(show, runs, width):
    page = show(runs.new, runs.rocm, width=width)
    button(page, "Cases").press("Enter")
    expect(button(page, "Cases")).to_be_focused()
    page.locator(".more").press("Enter")
    expect(button(page, "s/good/050")).to_be_focused()
    opener = page.locator('[data-case="s/good/090"]').last
    opener.press("Enter")
    expect(page.locator("#detail h2")).to_have_text("s/good/090")
    page.keyboard.press("Tab")
    expect(button(page, "Close")).to_be_focused()
    page.locator(".target").first.press("Enter")
    expect(page.locator("#detail")).to_be_focused()
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    assert in_sight(opener)


def test_everything_can_be_read_at_400_pixels(show, runs):
    page = show(runs.new, runs.rocm, width=400)
    assert all(title.bounding_box()["width"] > 200 for title in page.locator(".title > .link").all())
    for tab in ("Causes", "Cases"):
        button(page, tab).click()
        edges = page.locator(".badge, .chip").evaluate_all("all => all.map(own => own.getBoundingClientRect().right)")
        assert max(edges) < 388
    button(page, "Op map").click()
    page.evaluate("document.querySelector('main').scrollTo(1e5, 1e5)")
    assert page.locator("main").evaluate("node => node.scrollLeft > 0 && node.scrollTop > 0")
    assert in_sight(page.locator(".map th").last) and in_sight(page.locator(".map .link").last)


def test_back_and_reload_return_to_a_row_past_the_first_hundred(show, runs):
    page = show(runs.strict)
    button(page, "Cases").click()
    page.locator(".more").click()
    row = button(page, "s/good/080")
    row.click()
    for leave_and_return in (page.reload, lambda: (button(page, "Op map").click(), page.go_back())):
        top = row.bounding_box()["y"]
        leave_and_return()
        expect(page.locator("#detail h2")).to_have_text("s/good/080")
        assert row.bounding_box()["y"] == pytest.approx(top, abs=1)
    page.go_back()
    expect(row).to_be_focused()
    assert in_sight(row) and page.locator("#detail").is_hidden()
    button(page, "s/wrong/2").scroll_into_view_if_needed()
    page.evaluate(
        """async () => {  // a scroll is noted once it has come to rest
            const noted = () => history.state.scrolls[0][1] === document.querySelector("main").scrollTop;
            for (let frame = 0; frame < 600 && !noted(); frame++) await new Promise(requestAnimationFrame);
        }"""
    )
    page.reload()
    assert in_sight(button(page, "s/wrong/2"))


def test_each_step_of_the_history_changes_something(show, runs):
    page = show(runs.new)
    search, steps = page.get_by_label("Search"), page.evaluate("history.length")
    expect(page.locator("#detail")).to_be_visible()
    for _ in range(3):
        page.keyboard.press("Escape")
    button(page, "Causes").click()
    page.reload()
    expect(page.locator("#detail")).to_be_hidden()
    search.press_sequentially("good")
    assert page.evaluate("history.length") == steps + 2
    search.fill("")
    for text in ("good", ""):
        page.go_back()
        expect(search).to_have_value(text)
    page.go_back()
    expect(page.locator("#detail h2")).to_have_text("s/wrong/new")
