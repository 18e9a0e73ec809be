import pytest

from tests.known_failures import Known, failed


@pytest.fixture
def known(tmp_path):
    known = Known(tmp_path)
    known.update(failed())
    return known
