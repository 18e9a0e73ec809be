"""Compares the speed of an HTML report of 50,000 results with that of a report of 500. This needs Chromium.

    python benchmarks/report_speed.py results.json

The run's results are repeated under new ids until there are enough.
"""

import itertools
import shutil
import sys
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from conformance.report.grouping import columns
from conformance.report.html import html
from conformance.report.json_file import read_report

SIZES = (500, 50_000)
TRIES = 3
ACTIONS = {
    "op map": "change({tab: 'map'})",
    "cases": "change({tab: 'cases'})",
    "search": "change({search: 'soft f32'})",
    "open a failure": "choose(results.findLast((result) => result.failed))",
}
UNTIL_DRAWN = """async () => {
    const started = performance.now();
    await %s;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - started;
}"""


def resized(report, size):
    results = report.results[:: max(1, len(report.results) // size)]
    copies = (replace(result, id=f"{result.id}-{n}") for n in itertools.count() for result in results)
    return replace(report, results=tuple(itertools.islice(copies, size)))


def measure(browser, report, path):
    started = time.perf_counter()
    path.write_text(html(columns({"run": report})))
    figures = {"size (MB)": path.stat().st_size / 1e6, "write (ms)": (time.perf_counter() - started) * 1000}
    for _ in range(TRIES):
        page = browser.new_page()
        page.goto(path.as_uri())
        times = {"open": page.evaluate("performance.getEntriesByType('navigation')[0].domComplete")}
        times |= {name: page.evaluate(UNTIL_DRAWN % action) for name, action in ACTIONS.items()}
        figures |= {f"{name} (ms)": min(ms, figures.get(f"{name} (ms)", ms)) for name, ms in times.items()}
        page.close()
    return figures


def main(results):
    report = read_report(Path(results))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium") or shutil.which("google-chrome"))
        small, large = (measure(browser, resized(report, size), Path(folder, f"{size}.html")) for size in SIZES)
    print(f"{'results':20}{SIZES[0]:10,}{SIZES[1]:10,}{'ratio':>10}")
    for name in small:
        print(f"{name:20}{small[name]:10.1f}{large[name]:10.1f}{large[name] / small[name]:10.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
