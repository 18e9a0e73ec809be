import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from conformance.report.grouping import columns
from conformance.report.html import html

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
    page = browser.new_page(offline=True)
    path, trouble = tmp_path / "report.html", []
    for event in ("pageerror", "console", "dialog"):
        page.on(event, lambda happened: trouble.append(happened))
    page.on("request", lambda request: request.url.startswith(path.as_uri()) or trouble.append(request.url))

    def show(*runs, width=1440, height=900, address=""):
        page.set_viewport_size({"width": width, "height": height})
        path.write_text(html(columns({f"{n}.json": run for n, run in enumerate(runs)})))
        page.goto(path.as_uri() + address)
        return page

    yield show
    page.close()
    assert not trouble
