"""Two bugs with one signature are told apart by their dispatches."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from conformance.corpus.layout import builtin_corpus
from conformance.failures.causes import Evidence
from conformance.failures.known import KnownFailures
from conformance.model.dispatch import CodePath, Location, Phase
from conformance.model.errors import InputError
from conformance.model.result import Change
from conformance.model.target import ConfigKey
from tests.known_failures import CPU, EMULATED, Known, failed, off_by, rocm
from tests.made_results import DIRECT, IGEMM, MMA, dispatch

WRONG_CONV = "mismatch: value: float: aten.convolution"
NEEDS_IGEMM = 'needs = { option = "use_igemm_convolution" }'


def failed_in(*dispatches, case="s/a", config=EMULATED, signature="bug"):
    return replace(failed(case, signature, config), dispatches=dispatches)


@pytest.fixture
def known(tmp_path):
    known = Known(tmp_path)
    known.update(failed_in(IGEMM))
    return known


@pytest.mark.parametrize("config", [EMULATED, rocm("gfx950", emulated=True)], ids=["its own", "borrowed"])
def test_a_failure_that_has_left_its_pipeline_is_not_known(known, config):
    assert known.judge(failed_in(IGEMM, config=config)).known
    moved = known.judge(failed_in(DIRECT, config=config))
    assert (moved.known, moved.change) == (False, Change.CHANGED)
    assert moved.notes[-1] == "recorded as failing in TileAndFuse+IGEMM, and now fails in VectorDistribute"


@pytest.mark.parametrize(
    "dispatches",
    [
        [replace(IGEMM, name="dispatch_3_convolution_8x8", lowering_configs=("{workgroup = [2]}",))],
        [IGEMM, dispatch("transpose", "Distribute")],
        [dispatch("conv", "TileAndFuseUnderANewName")],
        [],
    ],
    ids=["other tiles", "another copy", "a renamed pipeline", "a compiler that does not say"],
)
def test_a_failure_stays_known_when_an_upgrade_changes_only_details_of_its_dispatches(known, dispatches):
    assert known.judge(failed_in(*dispatches), iree="3.15").known


def test_a_bug_that_does_not_depend_on_the_pipeline_may_move(known):
    known.update(failed_in(dispatch("conv", "Default"), config=CPU), failed_in(IGEMM, case="s/b"))
    assert known.judge(failed_in(DIRECT)).known and not known.judge(failed_in(DIRECT, case="s/b")).known
    known.explain('needs = { pass = "convert-torch-to-linalg" }')
    assert known.judge(failed_in(DIRECT, case="s/b")).known


@pytest.mark.parametrize(("errors", "is_known"), [([0, 5, 0, 0], True), ([5, 5, 5, 5], False)])
def test_the_very_same_few_elements_show_that_a_bug_has_moved_with_its_case(known, errors, is_known):
    known.update(replace(failed_in(IGEMM), mismatch=off_by(errors).mismatch))
    assert known.judge(replace(failed_in(DIRECT), mismatch=off_by(errors).mismatch)).known is is_known


def test_an_update_files_each_failure_under_the_cause_whose_needs_it_meets(known):
    known.explain(NEEDS_IGEMM, name="im2col")
    known.explain('needs = { pipeline = "TileAndFuse", intrinsic = ["NV_MMA_SYNC*", "WMMA*"] }', name="swapped")
    results = [failed_in(each, case=f"s/{n}") for n, each in enumerate([IGEMM, MMA, DIRECT])]
    known.update(failed_in(IGEMM))
    assert known.update(*results).unexplained == ["bug"]
    assert [(r.known, r.cause) for r in map(known.judge, results)] == [
        (True, "im2col"),
        (True, "swapped"),
        (True, None),
    ]
    assert 'dispatches = ["conv by TileAndFuse with use_igemm_convolution, MFMA_F16"]' in known.record.read_text()


def test_a_record_without_dispatches_is_held_to_the_needs_of_its_cause_unless_this_compiler_made_it(known):
    known.explain(NEEDS_IGEMM)
    known.update(failed_in(), compiler_digest="recorder")
    assert "dispatches" not in known.record.read_text()
    assert known.judge(failed_in(IGEMM)).cause == "ours"
    other = known.judge(failed_in(DIRECT))
    assert (other.change, other.cause) == (Change.CHANGED, None) and "needs a dispatch with use_igemm" in other.notes[0]
    same = KnownFailures(known.corpus).judge(failed_in(DIRECT), EMULATED, "3.14", "recorder")
    assert (same.known, same.cause) == (True, None)


def test_a_need_that_is_misspelt_is_refused(known):
    known.explain('needs = { pipline = "TileAndFuse" }')
    with pytest.raises(InputError, match=r"causes\.toml.*pipline"):
        known.judge(failed())


def test_a_draft_names_only_a_cause_that_fits_where_the_bug_was_located(known):
    known.explain('cases = ["s/a"]\nneeds = { pipeline = "TileAndFuse", pass = "im2col", cured_by = "--no-igemm" }')

    def is_like(case, *dispatches, **found):
        evidence = Evidence.of(failed_in(*dispatches), Location(**found))
        return KnownFailures(known.corpus).cause_like("bug", case, EMULATED, evidence) is not None

    assert is_like("s/a", IGEMM, DIRECT) and is_like("s/a", IGEMM, switches=("--other",))
    assert not is_like("s/a", IGEMM, replace(DIRECT, name="dispatch_1_sum_4"), dispatch="main$async_dispatch_1_sum_4")
    assert not is_like("s/a", IGEMM, passes=("vectorize",))
    assert not is_like("s/a", IGEMM, cleared=frozenset({"im2col", "tile"}))
    assert is_like("s/a", IGEMM, cleared=frozenset({"tile"}))
    assert not is_like("s/a", IGEMM, switches=("--no-igemm",))
    assert not is_like("s/a", IGEMM, phase=Phase.BEFORE_DISPATCHES)
    assert is_like("mine/b", IGEMM, passes=("im2col",)) and not is_like("mine/b", IGEMM)


def test_the_built_in_wrong_convolutions_and_sums_do_not_stand_for_each_other():
    known, cuda = KnownFailures(builtin_corpus()), ConfigKey(target="cuda", arch="sm_80", emulated=True)

    def cause(case, dispatch, config=cuda):
        result = known.judge(failed_in(dispatch, case=f"workloads/conv2d/{case}", signature=WRONG_CONV), config, "")
        return result.known and result.cause

    assert cause("3x3-forward-fusilli", IGEMM) == "im2col-permutes-its-window"
    assert cause("1x1-forward-nchw", MMA) == "mma-elements-swapped"
    assert not (cause("3x3-forward-fusilli", MMA) or cause("1x1-forward-nchw", IGEMM))
    assert not cause("3x3-forward-fusilli", DIRECT, rocm("gfx1101", emulated=True))
    for ops, is_like in ((["aten.add.Tensor"], False), (["aten.add.Tensor", "aten.clone"], True)):
        evidence = Evidence.of(failed(), ops=ops)
        assert bool(known.cause_like("mismatch: value: float: aten.add", "s/a", CPU, evidence)) is is_like


_WORD = st.text("MF_16x", min_size=1, max_size=8)


@given(
    st.builds(CodePath, _WORD, _WORD, st.tuples(_WORD.map("use_{}".format)) | st.just(()), st.lists(_WORD).map(tuple))
)
def test_a_code_path_is_read_as_it_was_written(path):
    assert CodePath.parse(str(path)) == path
