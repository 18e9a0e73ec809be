import os
import time

import pytest
from tblib import pickling_support

from conformance.model.errors import InputError
from conformance.process.pool import Lost, map_forked


def test_a_crash_costs_only_its_own_item():
    results = dict(map_forked(lambda n: os.abort() if n in (2, 3) else n * n, range(6), 2))
    assert results == {0: 0, 1: 1, 2: Lost(), 3: Lost(), 4: 16, 5: 25}


@pytest.mark.parametrize(("ordered", "expected"), [(True, [0, 1, 2, 3]), (False, [1, 2, 0, 3])])
def test_results_come_in_order_only_if_that_is_asked_for(ordered, expected, tmp_path):
    def work(n):
        (tmp_path / str(n)).touch()
        while (n == 0 and not (tmp_path / "3").exists()) or (n == 3 and not (tmp_path / "seen 0").exists()):
            time.sleep(0.01)

    order = []
    for n, _ in map_forked(work, range(4), 2, ordered):
        order.append(n)
        (tmp_path / f"seen {n}").touch()
    assert order == expected


def test_an_exception_is_raised_again_with_its_traceback_and_no_worker_is_left(tmp_path):
    def refuse(n):
        (tmp_path / "pid").write_text(str(os.getpid()))
        raise InputError(f"item {n}")

    with pytest.raises(InputError, match="item 0") as raised:
        list(map_forked(refuse, [0], 1))
    assert "in refuse" in raised.value.__notes__[0]
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_an_exception_keeps_its_type_when_what_led_to_it_cannot_be_pickled():
    pickling_support.install(KeyError)  # as importing Dask does

    def fail(_):
        raise KeyError("ours") from ValueError(lambda: "theirs")

    with pytest.raises(KeyError, match="ours"):
        list(map_forked(fail, [0], 1))
