"""The report without a mouse, in windows of several sizes."""

import pytest
from playwright.sync_api import expect

from conformance.model.tensor import DType
from tests.made_results import report, result
from tests.report.browser import IN_SIGHT, button, in_sight

PANEL = "&case=s/long/0"
# Too wide and too long for the window in every tab.
WIDE = [
    result(f"s/wide/{dtype}", "mismatch", ops=("aten.scaled_dot_product_attention",), dtypes=(str(dtype),))
    for dtype in list(DType)[::2]
]
LONG = [result(f"s/long/{n}", "crash", f"cause {n // 2}", ops=(f"aten.op{n}",)) for n in range(8)]
RUNS = [report(*WIDE, *LONG), report(result("s/wide/bool", config="gpu")), report(result("s/wide/i8", config="npu"))]
WATCH_FOCUS = f"""() => {{
    window.stops = [];
    addEventListener("keyup", ({{key, target}}) => {{
        if (key === "Tab" && target.tabIndex >= 0) stops.push([target, ({IN_SIGHT})(target)]);
    }});
}}"""
CONTROLS = "[...document.querySelectorAll('button, a, input, select, summary')].filter(node => node.checkVisibility())"


@pytest.mark.parametrize(("width", "panel"), [(400, PANEL), (640, ""), (800, PANEL), (1280, PANEL)])
def test_tab_reaches_every_control_and_each_is_in_sight(show, width, panel):
    page = show(*RUNS, width=width, height=500)
    page.evaluate(WATCH_FOCUS)
    for tab in ("overview", "map", "cases"):
        page.goto(f"{page.url.partition('#')[0]}#tab={tab}{panel}")
        expect(page.locator("#detail .ir")).to_have_count(1 if panel else 0)
        count = page.evaluate(f"stops.length = 0, {CONTROLS}[0].focus(), {CONTROLS}.length")
        for key in ["Tab"] * (count - 1) + ["Shift+Tab"] * (count - 1):
            page.keyboard.press(key)
        assert page.evaluate("new Set(stops.map(([node]) => node)).size") == count, tab
        assert page.evaluate("stops.filter(([, seen]) => !seen).map(([node]) => node.outerHTML)") == [], tab


@pytest.mark.parametrize("width", [640, 800, 1280])
def test_slash_and_escape_move_the_focus_to_what_can_be_seen(show, width):
    page = show(*RUNS, width=width, height=500, address="#tab=cases&case=s/wide/i8")
    expect(page.locator("#detail")).to_be_focused()
    page.keyboard.press("/")
    assert in_sight(page.locator("input:focus"))
    page.keyboard.press("Escape")
    assert in_sight(page.locator('[data-case="s/wide/i8"]:focus'))


@pytest.mark.parametrize(("width", "address"), [(1280, ""), (640, ""), (640, "#tab=map")])
def test_the_keys_scroll_a_fresh_page_to_its_end(show, width, address):
    page = show(*RUNS, width=width, height=400, address=address)
    page.keyboard.press("PageDown")
    expect(page.locator("h1")).not_to_be_in_viewport()
    page.keyboard.press("End")
    expect(page.locator("#view tr").last).to_be_in_viewport()
    if address:
        expect(page.locator(".map th").last).not_to_be_in_viewport()
        for _ in range(15):
            page.keyboard.press("ArrowRight")
        expect(page.locator(".map th").last).to_be_in_viewport()
        assert in_sight(button(page, "aten.op7"))
