from concurrent.futures import ThreadPoolExecutor

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.corpus.layout import builtin_corpus
from conformance.failures.known import KnownFailures, nearest_first
from conformance.iree.toolchain import HostCpu
from conformance.model.errors import InputError
from conformance.model.result import Change, Stage, Status
from tests.known_failures import EMULATED, GPU, O3, Known, compiled, cpu, failed, off_by, passed, rocm


@pytest.mark.parametrize(
    ("result", "iree", "is_known", "change", "fails_run"),
    [
        (failed(), "3.14", True, None, False),
        (failed(), "3.15", True, None, False),
        (failed(config=cpu("generic")), "3.14", True, None, False),
        (failed(signature="other"), "3.14", False, Change.CHANGED, True),
        (failed("s/a/variant"), "3.14", False, Change.NEW, True),
        (failed(config=GPU), "3.14", False, Change.NEW, True),
        (passed(), "3.14", False, Change.FIXED, True),
        (passed(), "3.15", False, Change.ABSENT, False),
        (passed(config=cpu(flags=O3)), "3.14", False, Change.ABSENT, False),
        (passed(status=Status.COMPILED), "3.14", False, Change.ABSENT, False),
        (passed(config=GPU), "3.14", False, None, False),
    ],
)
def test_a_result_is_judged_against_the_record(known, result, iree, is_known, change, fails_run):
    judged = known.judge(result, iree)
    assert (judged.known, judged.change, judged.is_unexpected()) == (is_known, change, fails_run)


def test_the_emulators_failures_are_expectations_on_hardware_and_no_excuses(known):
    known.explain("intermittent = true")
    known.update(failed(config=EMULATED), failed(signature="elsewhere", config=rocm("gfx1100", emulated=True)))
    assert known.judge(failed(config=GPU)).known
    assert known.judge(passed(config=GPU)).change is Change.ABSENT
    assert known.judge(passed(config=EMULATED)).change is Change.FIXED
    for config in (GPU, EMULATED):
        assert known.judge(failed(signature="elsewhere", config=config)).change is Change.CHANGED
    known.update(passed(config=EMULATED))
    assert known.judge(failed(config=EMULATED)).change is Change.NEW


def test_what_comes_of_a_hazard_on_hardware_is_known_if_its_cause_lists_it(known):
    known.explain("", '"crash: kernel: *", "garbage"')
    known.update(failed(signature="crash: kernel: use of unwritten memory: aten.index", config=EMULATED))
    assert known.judge(failed(signature="garbage", config=GPU)).known
    assert not known.judge(failed(signature="garbage", config=EMULATED)).known
    assert not known.judge(failed(signature="other", config=GPU)).known


def test_what_comes_of_a_hazard_on_hardware_is_known_if_the_cpu_shows_the_same(known):
    known.update(failed(signature="crash: kernel: out-of-bounds read: aten.index", config=EMULATED))
    assert known.judge(failed(config=GPU)).known
    assert not known.judge(failed(config=EMULATED)).known
    assert not known.judge(failed(signature="other", config=GPU)).known


def test_a_failure_with_no_message_is_recorded(known):
    known.update(msgspec.structs.replace(failed(signature="silent"), message=""))
    assert known.judge(failed(signature="silent")).reason == "First seen on llvm-cpu: there was no message"


def test_a_new_failure_that_the_cpu_shares_is_labelled(known):
    assert "shared with llvm-cpu" in known.judge(failed(config=GPU)).notes[0]
    assert known.judge(failed(config=GPU, signature="other")).notes == ()


@pytest.mark.parametrize("mark", ["host_dependent", "intermittent"])
def test_a_marked_cause_excuses_a_pass_and_its_own_signatures_and_nothing_else(known, mark):
    known.explain(f"{mark} = true", '"bug", "its *", "early"')
    assert not any(known.judge(result).is_unexpected() for result in (passed(), failed(), failed(signature="its twin")))
    for result in (failed(signature="another way"), failed(signature="early", stage=Stage.COMPILE)):
        assert known.judge(result).change is Change.CHANGED
    assert known.judge(failed("s/b")).change is Change.NEW
    known.update(passed())
    known.update(failed(signature="another way"))
    assert known.judge(failed()).known and known.judge(failed(signature="another way")).known


def test_a_cause_that_is_not_marked_excuses_only_what_was_seen(known):
    known.explain("", '"bug", "its twin"')
    assert known.judge(failed(signature="its twin")).change is Change.CHANGED


def test_two_causes_of_one_signature_are_told_apart_by_case_and_target(known):
    known.update(failed("s/b/1"), failed("s/b/1", config=GPU))
    known.explain('reason = "Anywhere."')
    known.explain('cases = ["s/b"]\ntargets = ["rocm"]\nupstream = "https://example.org/1"', name="theirs")
    judged = [known.judge(result) for result in (failed(), failed("s/b/1"), failed("s/b/1", config=GPU))]
    assert [(result.cause, result.reason, result.upstream) for result in judged] == [
        ("ours", "Anywhere.", None),
        ("ours", "Anywhere.", None),
        ("theirs", "First seen on llvm-cpu: died", "https://example.org/1"),
    ]


@pytest.mark.parametrize("recorded", [GPU, EMULATED])
def test_a_compile_failure_is_fixed_once_the_case_compiles(known, recorded):
    known.update(failed("s/b", "early", recorded, Stage.COMPILE))
    compiled = passed("s/b", GPU, Status.COMPILED)
    assert (known.judge(compiled).change, known.judge(compiled, "3.15").change) == (Change.FIXED, Change.ABSENT)
    known.update(compiled)
    assert known.judge(compiled).change is None


@pytest.mark.parametrize(
    ("recorded", "now", "mark", "is_known"),
    [
        ([[9, 0, 0]], [[np.nan, 0, 0]], "", True),
        ([[9, 9, 0]], [[0, 9, 0]], "", True),
        ([[9, 0, 0]], [[0, 9, 0]], "", False),
        ([[9, 0, 0]], [[9, 0, 1e-4]], "", False),
        ([[9], [0]], [[9], [1e-4]], "", False),
        ([[9, 1e-4, 0]], [[9, 0, 1e-4]], "", True),
        ([[9, 1e-4, 0]], [[9, 0, 9]], "", False),
        ([[9, 0, 0]], [[9, 0, 1e-4]], "host_dependent = true", True),
        ([[9, 0, 0]], [[9, 0, 9]], "intermittent = true", False),
        ([[9, 0, 0, 0, 0]], [[9, 0, 0, 0, 9]], "intermittent = true", True),
        ([[9, 0, 0, 0, 0]], [[9, 0, 0, 0, 9]], "host_dependent = true", False),
    ],
)
def test_a_mismatch_changes_when_what_was_right_goes_wrong(known, recorded, now, mark, is_known):
    known.explain(mark)
    known.update(off_by(*recorded))
    judged = known.judge(off_by(*now))
    assert (judged.known, judged.change) == (is_known, None if is_known else Change.CHANGED)


def test_the_wrong_part_of_a_flaky_mismatch_grows_with_each_update(known):
    known.explain("intermittent = true")
    known.update(off_by([9, 0, 0]))
    known.update(off_by([0, 9, 0]))
    assert known.judge(off_by([9, 9, 0])).known
    assert known.judge(off_by([9, 9, 9])).notes == ("worse than recorded: output 0 was right in its elements 2:3",)


@given(st.integers(1, 3000), st.data())
def test_less_of_a_tensor_of_any_size_is_known_and_much_more_is_not(tmp_path_factory, size, data):
    known, places = Known(tmp_path_factory.mktemp("known")), st.integers(0, size - 1)
    wrong = data.draw(st.lists(places, min_size=1, max_size=9))
    other = data.draw(places)

    def at(indices):
        return off_by(9 * np.isin(np.arange(size), indices))

    known.update(at(wrong))
    assert known.judge(at(wrong[:1])).known
    if min(abs(other - index) for index in wrong) > size / 256:
        assert not known.judge(at([*wrong, other])).known


def test_a_cause_that_targets_share_is_written_once(known):
    known.update(failed(config=GPU))
    assert known.record.read_text().count("s/a") == known.record.read_text().count("[[failure]]") == 1
    known.update(passed())
    assert known.judge(failed(config=GPU)).known and not known.judge(failed()).known


def test_an_export_error_is_known_for_every_target(known):
    known.update(failed("s/b", "no export", stage=Stage.EXPORT))
    assert known.judge(failed("s/b", "no export", GPU, Stage.EXPORT), "9.9").known


def test_an_update_touches_only_what_ran(known):
    known.update(failed("s/b"), failed("s/c", "early", stage=Stage.COMPILE), failed("s/d"))
    known.update(passed("s/b", status=Status.COMPILED), passed("s/c", status=Status.COMPILED), gone={"s/d"})
    assert [failure.case for failure in KnownFailures(known.corpus).all_failures] == ["s/a", "s/b"]
    assert "s/d" not in KnownFailures(known.corpus).record.ran
    known.update(passed("s/a"), passed("s/b"))
    assert not known.record.exists()


def test_a_cause_outlives_a_run_in_which_its_case_times_out(known):
    known.explain('reason = "Ours."  # triaged')
    written = known.causes.read_text()
    update = known.update(failed(signature="timeout"))
    assert ([cause.name for cause in update.unseen], update.unexplained) == (["ours"], ["timeout"])
    known.update(failed())
    assert (known.causes.read_text(), known.judge(failed()).reason) == (written, "Ours.")


def test_updates_at_one_time_lose_nothing(known):
    results = [failed(f"s/{n}") for n in range(16)]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(known.update, results))
    assert all(known.judge(result).known for result in results)


def test_a_case_that_passed_under_a_configuration_is_excused_there_by_nothing(known):
    known.explain("intermittent = true")
    known.update(failed("s/b", config=cpu(flags=O3)), passed("s/b"))
    judged = known.judge(failed("s/b"))
    assert (judged.change, judged.borrowed_from, judged.notes) == (Change.NEW, None, ())
    assert known.judge(passed("s/b")).notes == ()


def test_a_case_that_never_ran_under_a_configuration_borrows_and_says_so(known):
    known.update(failed("s/b", config=cpu(flags=O3)), passed("s/c"))
    judged = known.judge(failed("s/b"))
    assert (judged.known, judged.borrowed_from) == (True, "llvm-cpu x86-64-v3 --iree-opt-level=O3")
    assert judged.borrowed_from in judged.notes[0]
    assert known.judge(failed()).borrowed_from is None
    assert known.judge(passed("s/c", cpu(flags=O3))).borrowed_from is None


def test_only_the_nearest_configuration_that_ran_the_case_is_borrowed_from(known):
    rdna, cdna4 = rocm("gfx1100", emulated=True), rocm("gfx950", emulated=True)
    known.update(*(failed(case, config=rdna) for case in ("s/a", "s/b", "s/c")))
    known.update(passed("s/a", EMULATED), failed("s/b", "other", EMULATED))
    judged = [known.judge(failed(case, config=cdna4)) for case in ("s/a", "s/b", "s/c")]
    assert [(result.change, result.borrowed_from) for result in judged] == [
        (Change.NEW, EMULATED.name),
        (Change.CHANGED, EMULATED.name),
        (None, rdna.name),
    ]


def test_having_compiled_a_case_says_nothing_of_its_execution(known):
    other = rocm("gfx950", emulated=True)
    known.update(compiled("s/a", GPU), compiled("s/b", GPU), device_name=None)
    known.update(failed("s/a", config=other), failed("s/b", "early", other, Stage.COMPILE))
    judged = known.judge(failed("s/a", config=GPU))
    assert (judged.known, judged.borrowed_from) == (True, other.name)
    judged = known.judge(failed("s/b", "early", GPU, Stage.COMPILE))
    assert (judged.change, judged.borrowed_from) == (Change.NEW, None)


def test_a_case_that_comes_to_compile_has_not_thereby_passed(known):
    known.update(failed("s/b", "early", stage=Stage.COMPILE), failed("s/b", config=cpu(flags=O3)))
    known.update(compiled("s/b"), device_name=None)
    assert known.judge(failed("s/b")).known
    known.update(passed("s/b"))
    known.update(compiled("s/b"), device_name=None)
    assert not known.judge(failed("s/b")).known


def test_a_cause_is_narrowed_by_arch_and_preset(known):
    configs = [rocm("gfx1100", preset="boo"), rocm("mi300x"), rocm("mi300x", preset="boo"), rocm("gfx1100")]
    known.update(*(failed(config=config) for config in configs))
    known.explain()
    known.explain('presets = ["boo"]', name="of boo")
    known.explain('archs = ["gfx94*"]\npresets = ["boo"]', name="of both")
    known.explain('archs = ["gfx94*"]\npresets = ["none"]', name="of cdna3")
    assert [known.judge(failed(config=config)).cause for config in configs] == ["of boo", "of cdna3", "of both", "ours"]


def test_host_is_recorded_under_the_instruction_set_of_the_machine_that_ran(known, monkeypatch):
    host = cpu("host")
    known.update(failed("s/b", config=host), host_isa="x86-64-v4")
    known.update(passed("s/b", host), host_isa="x86-64-v3")
    for flags, is_known in (("avx2 avx512f", True), ("avx2", False)):
        monkeypatch.setattr("conformance.targets.configs.host_cpu", lambda flags=flags: HostCpu("ours", flags))
        judged = known.judge(failed("s/b", config=host))
        assert (judged.known, judged.borrowed_from) == (is_known, None)
    with pytest.raises(InputError, match="which instruction set"):
        known.update(failed("s/c", config=host), host_cpu="theirs")
    known.update(failed("s/c", config=host), host_cpu="ours")
    assert known.judge(passed("s/c")).change is Change.FIXED


RECORDED = [
    *(rocm(arch, preset=preset, emulated=True) for arch in ("gfx942", "gfx1100") for preset in ("", "boo")),
    rocm(flags=O3, emulated=True),
    rocm("mi300a", emulated=True),
    rocm("gfx90a", emulated=True),
    rocm(preset="deleted since"),
    *map(cpu, ("x86-64-v3", "x86-64-v4")),
]


@pytest.mark.parametrize(
    ("config", "nearest"),
    [
        (rocm(guard=True), "rocm gfx942 emulated"),
        (rocm("mi300x"), "rocm gfx942 emulated"),
        (rocm("mi300a"), "rocm mi300a emulated"),
        (rocm("mi300a", preset="boo"), "rocm gfx942 boo emulated"),
        (rocm("gfx950"), "rocm gfx942 emulated"),
        (rocm("gfx908"), "rocm gfx90a emulated"),
        (rocm("gfx950", flags=O3), "rocm gfx942 --iree-opt-level=O3 emulated"),
        (rocm("r9700", preset="boo"), "rocm gfx1100 boo emulated"),
        (rocm(preset="llama"), "rocm gfx942 --iree-opt-level=O3 emulated"),
        (rocm(flags=("--iree-opt-level=O0",)), "rocm gfx942 emulated"),
        (rocm(flags=("--iree-opt-level=O2",)), "rocm gfx942 --iree-opt-level=O3 emulated"),
        (cpu("znver4"), "llvm-cpu x86-64-v4"),
        (cpu("x86-64-v2"), "llvm-cpu x86-64-v3"),
        (cpu("aarch64"), "llvm-cpu x86-64-v3"),
    ],
)
def test_the_nearest_recorded_configuration_comes_first(config, nearest):
    assert nearest_first(config, RECORDED, builtin_corpus())[0].name == nearest


def test_a_configuration_is_nearest_to_itself_and_another_target_is_not_near_at_all():
    for config in RECORDED:
        ordered = nearest_first(config, RECORDED, builtin_corpus())
        assert ordered[0] == config and {other.target for other in ordered} == {config.target}
