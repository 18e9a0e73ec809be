"""Each folder of releases/ was written by that release, through scripts/record_release.py, and is never changed."""

from pathlib import Path

import pytest

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("releases/*/recorded.json"))
assert RELEASES, "without a release, every test here would be skipped"


@pytest.fixture(scope="module", params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param
