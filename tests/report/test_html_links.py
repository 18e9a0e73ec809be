"""The report's address: what a link to it opens."""

import pytest
from playwright.sync_api import expect

from tests.made_results import report, result
from tests.report.browser import button, in_sight

RUN = report(
    *(result(f"s/good/{n:03}") for n in range(250)),
    *(result(f"s/bad/{n:03}", "crash", f"cause {n // 3:03}", ops=(f"aten.op{n:03}",)) for n in range(330)),
)


def follow(page):
    """Opens the page's address as someone else would, with no history."""
    address = page.url
    page.goto("about:blank")
    page.goto(address)


@pytest.mark.parametrize(
    ("width", "address", "id", "row"),
    [
        (640, "#case=", "s/good/222", "s/good/222"),
        (800, "#tab=cases&rows.cases=0-200&case=", "s/good/111", "s/good/111"),
        (1280, "#case=", "s/bad/329", "s/bad/329"),
        (640, "#tab=map&case=", "s/bad/200", "aten.op200"),
    ],
)
def test_a_link_shows_the_row_of_its_case(show, width, address, id, row):
    page = show(RUN, width=width, address=address + id)
    expect(page.locator("#detail h2")).to_have_text(id)
    assert in_sight(page.locator(".chosen").get_by_role("button", name=row, exact=True))
    assert page.locator("#view tbody tr").count() <= 100
    button(page, "Show in the list").click()
    assert in_sight(page.locator(".cases .chosen").get_by_role("button", name=id))


def test_a_link_that_was_made_for_another_run_says_what_this_one_lacks(show):
    gpu = report(result("s/other", config="gpu"))
    page = show(RUN, gpu, address="#tab=cases&case=s/good/999&dtype=f64&rows.cases=900-1000")
    expect(page.locator("#detail [role=alert]")).to_have_text("This report has no such case.")
    expect(page.locator(".pills button")).to_have_text(["\u00d7 f64", "Clear filters"])
    button(page, "250 cases under s/good/").click()
    expect(page.locator("#view h2")).to_have_text("Cases250")
    page.goto(f"{page.url.partition('#')[0]}#case=s/good/001&column=1")
    expect(page.locator("#detail .caveat")).to_have_text("This case was not run under gpu.")


def test_the_address_holds_a_closed_panel_an_open_card_and_unfolded_rows(show):
    page = show(RUN)
    expect(page.locator("#detail")).to_be_visible()
    page.keyboard.press("Escape")
    follow(page)
    expect(page.locator("#detail")).to_be_hidden()
    page.locator("summary").click()
    page.wait_for_url("**about=0")
    page.locator(".sheet > .more").click()
    for leave_and_return in (
        page.reload,
        lambda: (button(page, "Cases").click(), page.go_back()),
        lambda: follow(page),
    ):
        leave_and_return()
        expect(page.locator(".causes tr")).to_have_count(108)
        expect(page.locator("details dl")).to_be_visible()


def test_the_rows_before_a_linked_one_can_be_unfolded(show):
    page = show(RUN, address="#case=s/good/000")
    button(page, "Show earlier (300 left)").press("Enter")
    expect(button(page, "s/bad/299")).to_be_focused()
    assert in_sight(button(page, "s/bad/299"))
    follow(page)
    assert page.locator(".cases .signature").all_text_contents() == sorted(own.id for own in RUN.results)[200:400]
