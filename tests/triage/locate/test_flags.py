import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from conformance.targets.configs import make_config
from conformance.triage.locate.flags import lowers_precision, needed_flags, needed_passes

PIPELINE = "--iree-preprocessing-pass-pipeline"


@pytest.mark.parametrize(
    ("pipeline", "wanted", "left"),
    [
        ("builtin.module(aa,bb,cc)", ["bb"], "builtin.module(bb)"),
        ("aa, bb,cc", ["aa", "cc"], "aa,cc"),
        ("builtin.module(util.func(aa,bb),cc{x=1,2 y=z})", ["cc"], "builtin.module(cc{x=1,2 y=z})"),
        ("builtin.module(util.func(aa,bb),cc{x={1,2}})", ["bb"], "builtin.module(util.func(bb))"),
        ("builtin.module(aa,bb{pipeline=f(),,g})", ["bb"], "builtin.module(bb{pipeline=f(),,g})"),
        ("builtin.module( aa )", ["aa"], "builtin.module( aa )"),
    ],
)
def test_a_pipeline_keeps_the_passes_that_are_needed_with_their_nests_and_options(pipeline, wanted, left):
    assert needed_passes(pipeline, lambda text: all(name in text for name in wanted)) == left


nests = st.recursive(
    st.sampled_from(["cse", "pad{a=1,2}", "guilty"]),
    lambda inner: st.lists(inner, min_size=1, max_size=3).map(lambda parts: f"util.func({','.join(parts)})"),
)


@given(nests.filter(lambda text: "guilty" in text))
def test_one_pass_is_left_of_any_pipeline(pipeline):
    left = needed_passes(pipeline, lambda text: "guilty" in text)
    depth = left.count("(")
    assert left == f"{'util.func(' * depth}guilty{')' * depth}"


def test_unneeded_flags_are_dropped_except_those_that_choose_the_device():
    tried = []

    def fails(config):
        tried.append(config)
        return {"--iree-opt-level=O3", "7"} <= set(config.flags) and "pad-to-intrinsics" in " ".join(config.flags)

    config = make_config("rocm", preset="sdxl")
    config = replace(config, extra_flags=("--iree-rocm-target=gfx950", "--wanted", "7", "--unwanted", "8"))
    assert set(needed_flags(config, fails)) == {
        "--iree-opt-level=O3",
        f"{PIPELINE}=builtin.module(iree-preprocessing-pad-to-intrinsics{{pad-target-type=conv}})",
        *("--wanted", "7"),
    }
    assert {each.isa for each in tried} == {"gfx950"}


def test_of_a_targets_own_flags_only_one_that_lowers_precision_is_tried():
    config, demoting = make_config(), "--iree-input-demote-f32-to-f16"
    assert needed_flags(config, lambda _: pytest.fail("there is nothing to try")) == ()
    config = replace(config, target=replace(config.target, compile_flags=(*config.target.compile_flags, demoting)))
    assert needed_flags(config, lambda other: demoting in other.flags) == (demoting,)


@pytest.mark.parametrize(
    ("flag", "lowers"),
    [
        ("--iree-global-opt-demote-contraction-inputs-type=bf16", True),
        ("--iree-global-opt-demote-contraction-inputs-type=none", False),
        ("--iree-input-demote-f64-to-f32", True),
        ("--iree-input-demote-f64-to-f32=false", False),
        ("--iree-input-promote-f16-to-f32", False),
        (f"{PIPELINE}=builtin.module(iree-input-conversion-demote-f32-to-f16)", True),
    ],
)
def test_only_a_demoting_flag_that_is_turned_on_lowers_precision(flag, lowers):
    assert lowers_precision(flag) is lowers
