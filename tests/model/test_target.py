from hypothesis import given
from hypothesis import strategies as st

from conformance.model.target import normalized, overridden, value_of

# Each item is one option as the compiler reads it: its name, and the words that spell it.
OPTIONS = st.lists(
    st.builds(
        lambda name, dashes, value, apart: (name, [f"{dashes}{name}", value] if apart else [f"{dashes}{name}={value}"]),
        st.sampled_from(["a", "a-b", "c"]),
        st.sampled_from(["--", "-"]),
        st.sampled_from(["1", "-2", "x=y"]),
        st.booleans(),
    ),
    max_size=6,
)


def words(options):
    return tuple(word for _, spelled in options for word in spelled)


@given(OPTIONS)
def test_only_the_order_within_one_name_is_kept(options):
    by_name = [option for name in ("a", "a-b", "c") for option in options if option[0] == name]
    assert normalized(words(options)) == words(by_name)
    assert value_of(words(by_name), "--a") == value_of(words(options), "--a")


@given(OPTIONS, OPTIONS)
def test_an_override_removes_every_flag_of_its_name_with_its_value(first, second):
    kept = [option for option in first if option[0] not in dict(second)]
    assert overridden(words(first), words(second)) == words(kept + second)


def test_flags_around_a_response_file_stay_in_place():
    assert normalized(["--b", "@more.txt", "--a"]) == ("--b", "@more.txt", "--a")
