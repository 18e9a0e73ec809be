import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.corpus.layout import Corpus
from conformance.corpus.selection import apply_filters, matches, may_match_below, select
from conformance.corpus.store import write_group
from conformance.model.case import group_of
from conformance.model.errors import InputError
from tests import handmade


@pytest.mark.parametrize(
    ("selectors", "filters", "count"),
    [
        (["suite"], {}, 3),
        (["suite/add"], {}, 2),
        (["suite/add/f32"], {}, 1),
        (["*/add"], {}, 2),
        (["*f32*", "suite/add/"], {}, 2),
        ([], {"ops": ["aten.op2"]}, 1),
        ([], {"dtypes": ["bfloat16"]}, 2),
    ],
)
def test_selectors_and_filters_choose_the_right_number_of_cases(corpus, selectors, filters, count):
    assert len(apply_filters(select(corpus, selectors), **filters)) == count


@pytest.mark.parametrize(
    ("selector", "nearest"),
    [("suit", "suite"), ("suite/ad", "suite/add"), ("suite/add/f31", "suite/add/f32"), ("add", "suite/add")],
)
def test_a_selector_that_matches_nothing_gets_a_suggestion(corpus, selector, nearest):
    with pytest.raises(InputError, match=f"no case matches '{selector}'; did you mean '{nearest}'"):
        select(corpus, ["suite/addmm", selector])


@given(st.from_regex(r"[ab]{1,2}(/[ab]{1,2}){1,2}", fullmatch=True), st.data())
def test_pruning_never_hides_a_match(case_id, data):
    selector = "".join(data.draw(st.sampled_from([letter, letter, "?", "*"])) for letter in case_id)
    assert matches(selector, case_id)
    assert may_match_below([selector], group_of(case_id)) and may_match_below([selector], case_id.split("/")[0])


@pytest.mark.parametrize("name", ["s/other.MLIR", "s/other.mlir.txt", "mine.PY"])
def test_a_file_that_nearly_has_its_suffix_is_named(tmp_path, name):
    write_group(corpus := Corpus(tmp_path), "s/wrong", [handmade.wrong()])
    (corpus.graphs / "s/wrong.mlir.txt").touch()  # a copy for an issue tracker
    assert select(corpus)
    (corpus.graphs / name).touch()
    with pytest.raises(InputError, match=f"{name}: not read, since its name does not end in"):
        select(corpus, ["s", "mine"])
