import os
from concurrent.futures import ThreadPoolExecutor

from hypothesis import given
from hypothesis import strategies as st

from conformance.engine.cache import BuildCache, digest


@given(data=st.binary(max_size=40), place=st.integers(0, 43), flip=st.integers(1, 255))
def test_any_damage_is_a_miss(tmp_path_factory, data, place, flip):
    cache = BuildCache(folder := tmp_path_factory.mktemp("cache"), 1 << 20)
    cache.put("key", data)
    assert cache.get("key") == data
    (path,) = folder.glob("*/*")
    content = bytearray(path.read_bytes())
    content[place % len(content)] ^= flip
    path.write_bytes(content)
    assert cache.get("key") is None


def test_the_entries_used_longest_ago_go_first(tmp_path):
    cache = BuildCache(tmp_path, 3 * 4096)
    for age, key in enumerate("abc"):
        cache.put(key, b"data")
        os.utime(tmp_path / key / key, (age, age))
    cache.get("a")
    cache.put("d", b"data")
    assert [key for key in "abcd" if key in cache] == ["a", "c", "d"]


def test_concurrent_writers_never_show_half_an_entry(tmp_path):
    values = [bytes([n]) * 100_000 for n in range(4)]

    def churn(value):
        cache = BuildCache(tmp_path, 1 << 30)
        return [cache.put("key", value) or cache.get("key") for _ in range(30)]

    with ThreadPoolExecutor(4) as pool:
        assert {seen for reads in pool.map(churn, values) for seen in reads} <= set(values)


def test_parts_of_a_key_do_not_run_together():
    assert digest("ab", "c") != digest("a", "bc")
