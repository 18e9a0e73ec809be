from hypothesis import given
from hypothesis import strategies as st

from conformance.engine.bisection import bisect, first_alike, needed


@given(st.integers(0, 20), st.integers(0, 20), st.sets(st.integers(0, 40)))
def test_bisection_ends_at_the_nearest_two_that_can_be_judged(good, bad, skipped):
    asked = []

    def is_bad(position):
        asked.append(position)
        return None if position in skipped else position >= good

    judged = [position for position in range(good + bad) if position not in skipped]
    expected = max((n for n in judged if n < good), default=None), min((n for n in judged if n >= good), default=None)
    assert bisect(good + bad, is_bad) == expected
    assert len(asked) == len(set(asked)) and len(set(asked) - skipped) <= (good + bad).bit_length()


@given(st.lists(st.booleans(), max_size=12))
def test_only_the_items_that_a_failure_needs_are_kept(is_needed):
    wanted = [position for position, one in enumerate(is_needed) if one]
    assert needed(range(len(is_needed)), lambda chosen: set(wanted) <= set(chosen)) == wanted


@given(st.sets(st.frozensets(st.integers(0, 3))))
def test_what_is_kept_fails_even_if_one_item_hides_the_failure_of_others(failing):
    failing = {*failing, frozenset(range(4))}
    assert frozenset(needed(range(4), lambda chosen: frozenset(chosen) in failing)) in failing


def test_a_part_that_fails_alike_is_preferred_and_ends_the_search():
    parts = iter(["other", "alike", "later"])
    assert first_alike(parts, lambda part: part == "alike") == "alike" and list(parts) == ["later"]
    assert first_alike(["first", "second"], lambda _: False) == "first"
