"""The report as a browser shows it."""

import os
import shutil

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from conformance.model.golden import Expected
from conformance.model.kernel import Kernel
from conformance.model.mismatch import Kind, Role, TensorRef
from conformance.model.result import ReportedMismatch
from conformance.oracle.describe import describe
from conformance.report.columns import columns
from conformance.report.html import html, main_dtype
from tests.made_results import HOSTILE, MIXED, hostile, report, result

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ["google-chrome", "chromium"])), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report, and afterwards checks that it raised no error and fetched nothing."""
    page = browser.new_page(viewport={"width": 1440, "height": 900}, offline=True)
    path, trouble = tmp_path / "report.html", []
    for event in ("pageerror", "console", "dialog"):
        page.on(event, lambda happened: trouble.append(happened))
    page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request.url))

    def show(*runs):
        path.write_text(html(columns({f"{n}.json": run for n, run in enumerate(runs)})))
        page.goto(path.as_uri())
        return page

    yield show
    page.close()
    assert not trouble


def test_it_opens_on_the_score_and_the_first_new_failure(show):
    page = show(MIXED)
    expect(page.locator(".figure")).to_have_text("40%2 of 5 pass")
    expect(page.locator("#verdict")).to_contain_text("1 new failure1 known failure now passing")
    expect(page.locator(".causes").first.locator(".examples")).to_have_text(["s/new"])
    for text in ("the message of s/new", "run s/new", "reduce s/new -o repro", "func.func @main() // s/new"):
        expect(page.locator("#detail")).to_contain_text(text)


def test_compiled_only_never_looks_like_a_pass(show):
    page = show(report(result("s/a", "compiled"), no_device="no library"))
    expect(page.locator(".figure")).to_have_text("Not executed1 of 1 compile")
    for tab in ("Op map", "Cases"):
        page.get_by_role("button", name=tab, exact=True).click()
        assert page.locator("#view .compiled").count() and not page.locator(".pass").count()
    page.get_by_role("button", name="s/a").click()
    expect(page.locator("#detail")).to_contain_text("not executed")


def test_search_filters_and_the_map_lead_to_the_right_cases(show):
    cpu = report(result("s/a"), result("s/b", dtypes=("f16",)), result("s/c", "crash", ops=("aten.mul",)))
    gpu = report(result("s/a", config="gpu"), result("s/b", "mismatch", dtypes=("f16",), config="gpu"))
    page = show(cpu, gpu)
    ids = page.locator(".cases .signature")
    page.get_by_role("button", name="Op map").click()
    page.get_by_role("button", name="aten.add, f16, gpu: 1 wrong result").click()
    expect(ids).to_have_text(["s/b"])
    page.get_by_role("button", name="Clear filters").click()
    expect(page.locator(".cases tbody .status")).to_have_text(["pass"] * 3 + ["mismatchnew", "crashnew", "not run"])
    page.get_by_label("show", exact=True).select_option("differs")
    expect(ids).to_have_text(["s/b"])
    page.go_back()
    page.get_by_label("Search").fill("MESSAGE mul")
    expect(ids).to_have_text(["s/c"])
    page.reload()
    expect(ids).to_have_text(["s/c"])


def test_kernels_that_spill_can_be_found(show):
    kernels = [(Kernel(name="k", registers=256, spills=spills),) for spills in (0, 80)]
    page = show(report(*(result(f"s/{n}", "compiled", kernels=own) for n, own in enumerate(kernels))))
    expect(page.locator(".score")).to_contain_text("Kernels spill registers in 1 case.")
    page.get_by_role("button", name="Cases", exact=True).click()
    page.get_by_label("show", exact=True).select_option("spills")
    page.locator(".cases .signature").click()
    expect(page.locator("#detail")).to_contain_text("k: 256 registers, 80 spilled")


def test_a_masked_row_is_drawn_as_one_red_row(show):
    expected, actual = np.zeros((2, 2, 4, 8), np.float32)
    actual[1, 2] = np.nan
    mismatch = ReportedMismatch.of(
        describe(Kind.NAN, TensorRef(Role.OUTPUT, 0), 0, actual, Expected(expected), np.isnan(actual))
    )
    canvas = show(report(result("s/a", "mismatch", mismatch=mismatch))).locator("canvas")
    red = canvas.evaluate(
        """canvas => {
            const {data, width, height} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            const green = (x, y) => data[4 * (Math.floor(y * height) * width + Math.floor(x * width)) + 1];
            return [...Array(64).keys()].map(n => green((n % 8 + 0.5) / 8, ((n >> 3) + 0.5) / 8) < 80);
        }"""
    )
    assert red == np.isnan(actual).reshape(-1).tolist()


def test_hostile_text_stays_text(show):
    page = show(hostile())
    for place in ("#detail h2", "#detail .doc", "#detail .ir", ".score h2"):
        assert page.locator(place).text_content().rstrip("\n") == HOSTILE
    for tab in ("Op map", "Cases", "Causes"):
        page.get_by_role("button", name=tab, exact=True).click()
        assert HOSTILE in page.locator("#view").text_content()
        assert not page.locator("img, a").count()


def test_fifty_thousand_results_are_ranked_but_not_all_drawn(show):
    def one(n):
        fields = {"ops": (f"aten.op{n % 700}",), "known": True} if n % 5 == 0 else {}
        return result(f"s/{n:05}", "crash" if fields else "pass", f"cause {n % 1000 if n % 3 else 'common'}", **fields)

    page = show(report(*map(one, range(50_000))))
    expect(page.locator(".causes tr").first).to_contain_text("3,334crashcause common")
    for tab in ("Op map", "Cases"):
        page.get_by_role("button", name=tab, exact=True).click()
        assert page.locator("*").count() < 3000
    page.get_by_label("Search").fill("s/49995")
    page.get_by_role("button", name="s/49995").click()
    expect(page.locator(".ir")).to_contain_text("// s/49995")


@pytest.mark.parametrize(
    ("id", "dtypes", "main"),
    [("s/f/i32-2", ("f32", "i32"), "i32"), ("s/mask_bool", ("bool", "f16"), "f16"), ("s/f", ("bool",), "bool")],
)
def test_a_case_has_one_dtype_in_the_map(id, dtypes, main):
    assert main_dtype(result(id, dtypes=dtypes)) == main
