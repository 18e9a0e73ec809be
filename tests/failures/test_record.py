import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.failures.known_files import read_known_files
from conformance.failures.record import Depth, KnownFailure, Record, write_record
from conformance.model.errors import InputError
from conformance.model.result import Stage, Status
from conformance.model.target import ConfigKey
from tests.known_failures import CPU, GPU, Known, failed, off_by, passed, rocm


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("record", "format = 3", "format = 4", "newer"),
        ("record", 'status = "crash"', 'status = "pass"', "no failure"),
        ("record", '"0:1"', '"the first"', "regex"),
        ("causes", "format = 3", "format = 4", "newer"),
        ("record", 'targets = ["llvm-cpu"]', 'configs = ["cpu"]', "'cpu' is not defined"),
        ("record", '"llvm-cpu"]', '"rocm"]', "no such run"),
        ("record", "format = 3", "format = 2", "before format 3"),
        ("ran", "arch =", "ark =", "ark"),
        ("ran", 'executed = ["', 'executed = ["x', "is not defined"),
        ("causes", "reason =", "reason", "not valid TOML"),
        ("causes", "reason =", "resaon =", "resaon"),
        ("causes", '"theirs"', '"ours"', "already called 'ours'"),
        ("causes", '"other"', '"bug"', "'bug' already has a cause"),
        ("causes", "format = 3", '[[failure]]\nsignature = "old"\nstatus = "crash"\nstage = "execute"', "both"),
    ],
)
def test_an_error_names_the_bad_file_and_the_cause(known, file, old, new, message):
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


_configs = st.builds(
    ConfigKey,
    target=st.sampled_from(["rocm", "cuda"]),
    arch=st.sampled_from(["", "boo"]),
    preset=st.sampled_from(["", "boo"]),  # so that two of them print alike
    flags=st.sampled_from([(), ('--a="#\x7f',)]),
)
_outcomes = st.tuples(st.sampled_from(Depth), st.sampled_from([None, Stage.COMPILE, Stage.EXECUTE]), st.booleans())
_ids = st.sampled_from(["s/a", "s/a/1", "s/b", "s/c/" + "long" * 30, "s/c/x"])


@given(st.dictionaries(st.tuples(_ids, _configs), _outcomes, max_size=20))
def test_any_record_is_read_as_it_was_written(tmp_path_factory, outcomes):
    folder, record = tmp_path_factory.mktemp("known"), Record()
    for (case, config), (depth, stage, is_newer) in outcomes.items():
        record.ran.setdefault(case, {})[config] = depth
        if stage:
            wrong = {"output 0": "0:1"} if config.arch else None
            record.add(KnownFailure(case, config, stage.value, Status.CRASH, stage, "", "3.15" * is_newer, wrong))
    write_record(folder, record)
    again = read_known_files(folder).record
    assert again.ran == record.ran
    assert sorted(map(repr, again.all_failures)) == sorted(map(repr, record.all_failures))


def test_a_new_configuration_costs_only_its_differences(known):
    cases = [f"s/{n}" for n in range(50)]
    for config in (GPU, rocm("gfx950")):
        known.update(*(failed(case, config=config) for case in cases))
    failures, ran = known.record.read_text(), known.ran.read_text()
    known.update(*(failed(case, config=rocm(preset="boo")) for case in cases))
    assert known.record.read_text() == failures
    assert known.ran.read_text().count("\n") == ran.count("\n") + 6
    known.update(passed("s/7", rocm(preset="boo")))
    assert known.record.read_text().count("rocm gfx942 boo") == known.record.read_text().count("s/7") == 1


def test_a_compiler_takes_over_a_record_only_by_running_every_hang(known):
    def compilers():
        return read_known_files(known.causes.parent).record.compilers

    hang = msgspec.structs.replace(failed("s/hang", stage=Stage.COMPILE), status=Status.TIMEOUT)
    known.update(hang, passed(), compiler_digest="one")
    known.update(passed(), compiler_digest="one")
    assert compilers() == {CPU: "one"}
    known.update(passed(), compiler_digest="two")
    assert compilers() == {}
    known.update(hang, compiler_digest="two")
    assert compilers() == {CPU: "two"}
    known.update(hang)  # behind a wrapper
    assert compilers() == {}
