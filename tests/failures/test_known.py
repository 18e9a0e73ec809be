from concurrent.futures import ThreadPoolExecutor

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.corpus.layout import Corpus
from conformance.failures.known import KnownFailures
from conformance.failures.known_files import known_folder
from conformance.failures.known_update import update_known
from conformance.model.errors import InputError
from conformance.model.golden import Call, Expected
from conformance.model.mismatch import Kind, Observed
from conformance.model.result import Change, ReportedMismatch, Result, Stage, Status
from conformance.oracle.wrong_parts import wrong_parts

CPU, GPU = "llvm-cpu host", "rocm gfx942"


def failed(case="s/a", signature="bug", config=CPU, stage=Stage.EXECUTE):
    status = {Stage.EXECUTE: Status.CRASH, Stage.COMPILE: Status.CRASH, Stage.EXPORT: Status.EXPORT_ERROR}[stage]
    return Result(id=case, status=status, stage=stage, signature=signature, message="died", config=config)


def passed(case="s/a", config=CPU, status=Status.PASS):
    return Result(id=case, status=status, config=config)


def off_by(*errors):
    """A result for each list of errors, which are added to ones."""
    outputs = tuple(1 + np.array(error, np.float32) for error in errors)
    call = Call((), tuple(Expected(np.ones_like(output)) for output in outputs))
    parts = tuple(wrong_parts(call, Observed(outputs, ()), 0))
    return msgspec.structs.replace(failed(), mismatch=ReportedMismatch(Kind.VALUE, "", "", "", parts=parts))


class Known:
    def __init__(self, root):
        self.corpus = Corpus(root)
        self.causes = known_folder(self.corpus) / "causes.toml"
        self.record = known_folder(self.corpus) / "seen" / "crash.toml"

    def update(self, *results, iree="3.14", gone=()):
        return update_known(self.corpus, results, iree, lambda case_id: case_id not in gone)

    def judge(self, result, iree="3.14"):
        return KnownFailures(self.corpus).judge(result, iree)

    def explain(self, more="", signatures='"bug"', name="ours"):
        before = self.causes.read_text() if self.causes.exists() else "format = 2\n"
        self.causes.write_text(f'{before}[[cause]]\nname = "{name}"\nsignatures = [{signatures}]\n{more}\n')


@pytest.fixture
def known(tmp_path):
    known = Known(tmp_path)
    known.update(failed())
    return known


@pytest.mark.parametrize(
    ("result", "iree", "is_known", "change", "fails_run"),
    [
        (failed(), "3.14", True, None, False),
        (failed(), "3.15", True, None, False),
        (failed(config="llvm-cpu generic"), "3.14", True, None, False),
        (failed(signature="other"), "3.14", False, Change.CHANGED, True),
        (failed("s/a/variant"), "3.14", False, Change.NEW, True),
        (failed(config=GPU), "3.14", False, Change.NEW, True),
        (passed(), "3.14", False, Change.FIXED, True),
        (passed(), "3.15", False, Change.ABSENT, False),
        (passed(config="llvm-cpu host --iree-opt-level=O3"), "3.14", False, Change.ABSENT, False),
        (passed(status=Status.COMPILED), "3.14", False, Change.ABSENT, False),
        (passed(config=GPU), "3.14", False, None, False),
    ],
)
def test_results_are_held_against_what_was_recorded(known, result, iree, is_known, change, fails_run):
    judged = known.judge(result, iree)
    assert (judged.known, judged.change, judged.is_unexpected()) == (is_known, change, fails_run)


def test_the_emulators_failures_are_expectations_on_hardware_and_no_excuses(known):
    emulated = f"{GPU} emulated"
    known.explain("intermittent = true")
    known.update(failed(config=emulated), failed(signature="elsewhere", config="rocm gfx1100 emulated"))
    assert known.judge(failed(config=GPU)).known
    assert known.judge(passed(config=GPU)).change is Change.ABSENT
    assert known.judge(passed(config=emulated)).change is Change.FIXED
    for config in (GPU, emulated):
        assert known.judge(failed(signature="elsewhere", config=config)).change is Change.CHANGED
    known.update(passed(config=emulated))
    assert emulated not in known.record.read_text()


def test_a_recorded_configuration_is_not_excused_by_another_on_the_emulator(known):
    known.update(failed("s/b", config=f"{GPU} emulated"), failed(config=f"{GPU} --iree-opt-level=O3 emulated"))
    for config in (GPU, f"{GPU} emulated"):
        assert (known.judge(failed(config=config)).change, known.judge(passed(config=config)).notes) == (Change.NEW, ())
    assert known.judge(failed(config="rocm gfx90a")).known


def test_what_comes_of_a_hazard_on_hardware_is_known_if_its_cause_lists_it(known):
    known.explain("", '"crash: kernel: *", "garbage"')
    known.update(failed(signature="crash: kernel: use of unwritten memory: aten.index", config=f"{GPU} emulated"))
    assert known.judge(failed(signature="garbage", config=GPU)).known
    assert not known.judge(failed(signature="garbage", config=f"{GPU} emulated")).known
    assert not known.judge(failed(signature="other", config=GPU)).known


def test_what_comes_of_a_hazard_on_hardware_is_known_if_the_cpu_shows_the_same(known):
    known.update(failed(signature="crash: kernel: out-of-bounds read: aten.index", config=f"{GPU} emulated"))
    assert known.judge(failed(config=GPU)).known
    assert not known.judge(failed(config=f"{GPU} emulated")).known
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


@pytest.mark.parametrize("recorded", [GPU, f"{GPU} emulated"])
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


def test_the_wrong_part_of_an_erratic_mismatch_grows_with_each_update(known):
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
    (entry,) = KnownFailures(known.corpus).catalogue.entries
    assert [seen.cases for seen in entry.seen] == [("s/a", "s/b")]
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


OLD = f"""\
# Ours.
format = 1

# about the bug
[[failure]]
signature = "bug"
status = "crash"
stage = "execute"
reason = "It dies, as #1 says."
upstream = "https://example.org/1"  # triaged
notes = '''
# No comment.
[[failure]]'''
intermittent = true
[[failure.seen]]
configs = ["{CPU}"]
# on AVX2
cases = ["s/a"]  # the smallest

[[failure]]  # unexplained
signature = "other"
status = "crash"
stage = "execute"
reason = "First seen on rocm: it's dead"
seen = [{{ configs = ["{GPU}"], cases = ["s/b"] }}]
"""
TWINS = "".join(
    f'[[failure]]\nsignature = "{name}"\nstatus = "crash"\nstage = "execute"\nreason = "It dies, as #1 says."\n'
    for name in ("one", "two")
)


def test_an_update_migrates_format_1_with_nothing_lost(tmp_path):
    known = Known(tmp_path)
    known.causes.parent.mkdir(parents=True)
    known.causes.write_bytes(b"\xef\xbb\xbf" + OLD.replace("\n", "\r\n").encode())
    known.causes.with_name("twins.toml").write_text(TWINS)
    results = [failed(), passed(), failed("s/b", "other", GPU)]

    def meaning():
        return KnownFailures(known.corpus).catalogue.causes, [known.judge(result) for result in results]

    before = meaning()
    assert [(cause.name, cause.signatures) for cause in before[0]] == [
        ("it-dies-as-1-says", ("bug",)),
        ("it-dies-as-1-says-2", ("one", "two")),
    ]
    assert known.update()[:3] == ([], [], []) and meaning() == before
    assert [line for line in known.causes.read_text().splitlines() if line.startswith(("#", "format", "[["))] == [
        *("# Ours.", "format = 2", "# about the bug", "# triaged", "# on AVX2", "# the smallest (s/a)", "[[cause]]"),
        *('# On "other":', "# unexplained"),
    ]
    known.causes.write_text(OLD)  # as if the migration had been killed after the record was written
    assert meaning() == before


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("record", "format = 2", "format = 3", "newer"),
        ("record", 'status = "crash"', 'status = "pass"', "no failure"),
        ("record", '"0:1"', '"the first"', "regex"),
        ("causes", "format = 2", "format = 3", "newer"),
        ("causes", "reason =", "reason", "not valid TOML"),
        ("causes", "reason =", "resaon =", "resaon"),
        ("causes", '"theirs"', '"ours"', "already called 'ours'"),
        ("causes", '"other"', '"bug"', "'bug' already has a cause"),
        ("causes", "format = 2", TWINS, "both"),
    ],
)
def test_a_bad_file_is_named(known, file, old, new, message):
    known.update(off_by([9]))
    known.explain('reason = "Ours."')
    known.explain("", '"other"', "theirs")
    path = getattr(known, file)
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=rf"{path.name}.*{message}"):
        known.judge(passed())


_signatures = st.none() | st.text("ab \"'#\\\n[]=é\x1b\x7f😀", min_size=1, max_size=3)


@given(
    st.lists(st.dictionaries(st.tuples(st.sampled_from("abc"), st.sampled_from([CPU, GPU])), _signatures), max_size=3)
)
def test_after_any_updates_the_latest_results_are_expected(tmp_path_factory, runs):
    known, latest = Known(tmp_path_factory.mktemp("known")), {}
    for run in runs:
        results = {
            (name, config): failed(f"s/{name}", signature, config) if signature else passed(f"s/{name}", config)
            for (name, config), signature in run.items()
        }
        known.update(*results.values())
        latest |= results
    assert [result for result in latest.values() if known.judge(result).is_unexpected()] == []
    assert known.update(*latest.values()) == ([], [], [], [], [])
