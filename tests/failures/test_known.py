import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.corpus.layout import Corpus
from conformance.failures.known import KnownFailures, known_folder, read_entries
from conformance.failures.known_update import update_known
from conformance.model.errors import InputError
from conformance.model.result import Change, Result, Stage, Status

CPU, GPU = "llvm-cpu host", "rocm gfx942"


def failed(case="s/a", signature="bug", config=CPU, stage=Stage.EXECUTE):
    status = {Stage.EXECUTE: Status.CRASH, Stage.COMPILE: Status.CRASH, Stage.EXPORT: Status.EXPORT_ERROR}[stage]
    return Result(id=case, status=status, stage=stage, signature=signature, message="died", config=config)


def passed(case="s/a", config=CPU, status=Status.PASS):
    return Result(id=case, status=status, config=config)


class Known:
    def __init__(self, root):
        self.corpus = Corpus(root)
        self.file = known_folder(self.corpus) / "crash.toml"

    def update(self, *results, iree="3.14", gone=()):
        return update_known(self.file.parent, results, iree, lambda case_id: case_id not in gone)

    def judge(self, result, iree="3.14"):
        return KnownFailures(self.corpus).judge(result, iree)

    def edit(self, old, new):
        assert old in self.file.read_text()
        self.file.write_text(self.file.read_text().replace(old, new))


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
    known.edit("reason =", "intermittent = true\nreason =")
    known.update(failed(config=emulated), failed(signature="elsewhere", config="rocm gfx1100 emulated"))
    assert known.judge(failed(config=GPU)).known
    assert known.judge(passed(config=GPU)).change is Change.ABSENT
    assert known.judge(passed(config=emulated)).change is Change.FIXED
    for config in (GPU, emulated):
        assert known.judge(failed(signature="elsewhere", config=config)).change is Change.CHANGED
    known.update(passed(config=emulated))
    assert emulated not in known.file.read_text()


def test_a_recorded_configuration_is_not_excused_by_another_on_the_emulator(known):
    known.update(failed("s/b", config=f"{GPU} emulated"), failed(config=f"{GPU} --iree-opt-level=O3 emulated"))
    for config in (GPU, f"{GPU} emulated"):
        assert (known.judge(failed(config=config)).change, known.judge(passed(config=config)).notes) == (Change.NEW, ())
    assert known.judge(failed(config="rocm gfx90a")).known


def test_what_comes_of_a_hazard_on_hardware_is_known_only_if_the_cpu_shows_the_same(known):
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
def test_a_marked_entry_tolerates_any_outcome_and_outlives_updates(known, mark):
    known.edit("reason =", f"{mark} = true\nreason =")
    before = known.file.read_text()
    for result in (passed(), failed(signature="another way"), failed()):
        assert not known.judge(result).is_unexpected()
        known.update(result)
        assert known.file.read_text() == before


def test_a_cause_that_targets_share_is_written_once(known):
    known.update(failed(config=GPU))
    assert known.file.read_text().count("s/a") == known.file.read_text().count("[[failure]]") == 1
    known.update(passed())
    assert known.judge(failed(config=GPU)).known and not known.judge(failed()).known


def test_an_export_error_is_known_for_every_target(known):
    known.update(failed("s/b", "no export", stage=Stage.EXPORT))
    assert known.judge(failed("s/b", "no export", GPU, Stage.EXPORT), "9.9").known


def test_an_update_touches_only_what_ran(known):
    known.update(failed("s/b"), failed("s/c", "early", stage=Stage.COMPILE), failed("s/d"))
    known.update(passed("s/b", status=Status.COMPILED), passed("s/c", status=Status.COMPILED), gone={"s/d"})
    ((_, entry),) = read_entries(known.file.parent)
    assert [seen.cases for seen in entry.seen] == [("s/a", "s/b")]
    known.update(passed("s/a"), passed("s/b"))
    assert not known.file.exists()


def test_an_update_keeps_what_people_wrote(known):
    known.update(failed("s/z", "a bug above"))
    written = ["# about the bug\n", 'upstream = "https://example.org/1"  # triaged\n', "# the smallest", "# on AVX2"]
    known.edit('[[failure]]\nsignature = "bug"\n', f'{written[0]}[[failure]]\nsignature = "bug"\n{written[1]}')
    known.edit('cases = ["s/a"]', f'{written[3]}\ncases = ["s/a"]  {written[2]}')
    known.file.write_bytes(b"\xef\xbb\xbf" + known.file.read_bytes().replace(b"\n", b"\r\n"))
    known.update(passed("s/z"), failed("s/b"))
    assert [text for text in written if text not in known.file.read_text()] == []
    assert known.judge(failed("s/b")).upstream == "https://example.org/1"


def test_an_entry_written_inline_can_be_updated(known):
    head = known.file.read_text().partition("[[failure.seen]]")[0]
    known.file.write_text(head + f'seen = [{{ configs = ["{CPU}"], cases = ["s/a"] }}]\n')
    known.update(failed("s/b"))
    assert known.judge(failed("s/a")).known and known.judge(failed("s/b")).known


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "newer"),
        ("reason =", "reason", "not valid TOML"),
        ("reason =", "resaon =", "resaon"),
        ('"crash"', '"pass"', "no failure"),
    ],
)
def test_a_bad_file_is_named(known, old, new, message):
    known.edit(old, new)
    with pytest.raises(InputError, match=rf"crash\.toml.*{message}"):
        known.judge(passed())


_signatures = st.none() | st.text("ab \"'#\\\n[]=é", min_size=1, max_size=3)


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
    assert known.update(*latest.values()) == ([], [], [])
