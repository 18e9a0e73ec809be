import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.failures.known import KnownFailures
from conformance.failures.migration import parse_name
from conformance.iree.toolchain import HostCpu
from conformance.model.result import Stage
from conformance.model.target import ConfigKey, normalized
from tests.known_failures import CPU, GPU, O3, Known, cpu, failed, off_by, passed, rocm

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
configs = ["{CPU.name}"]
# on AVX2
cases = ["s/a"]  # the smallest

[[failure]]  # unexplained
signature = "other"
status = "crash"
stage = "execute"
reason = "First seen on rocm: it's dead"
seen = [{{ configs = ["{GPU.name}"], cases = ["s/b"] }}]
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
        return KnownFailures(known.corpus).causes, [known.judge(result) for result in results]

    before = meaning()
    assert [(cause.name, cause.signatures) for cause in before[0]] == [
        ("it-dies-as-1-says", ("bug",)),
        ("it-dies-as-1-says-2", ("one", "two")),
    ]
    assert known.update()[:3] == ([], [], []) and meaning() == before
    assert [line for line in known.causes.read_text().splitlines() if line.startswith(("#", "format", "[["))] == [
        *("# Ours.", "format = 3", "# about the bug", "# triaged", "# on AVX2", "# the smallest (s/a)", "[[cause]]"),
        *('# On "other":', "# unexplained"),
    ]
    known.causes.write_text(OLD)  # as if the migration had been killed after the record was written
    assert meaning() == before


def test_a_migration_keeps_the_comments_inside_lists_and_inline_tables(tmp_path):
    known = Known(tmp_path)
    known.causes.parent.mkdir(parents=True)
    cases = '[  # first\n"s/a",  # small\n# alone\n"s/b"\n]'
    known.causes.write_text(f'{TWINS}seen = [{{ configs = ["{CPU.name}"], cases = {cases} }}]  # last\n# end')
    known.update()
    comments = [line for line in known.causes.read_text().splitlines() if line.startswith("#")]
    assert comments == ["# first", "# small (s/a)", "# alone", "# last", "# end"]


FORMAT_2 = """\
format = 2

[[failure]]
signature = "bug"
status = "crash"
stage = "execute"
summary = "It died."
[[failure.seen]]
configs = ["llvm-cpu host", "rocm gfx942 --z '--a=b c' --guard emulated"]
iree = "3.14"
cases = ["s/a", "s/b"]
wrong."s/a" = { "output 0" = "0:1" }

[[failure]]
signature = "no export"
status = "export-error"
stage = "export"
[[failure.seen]]
configs = ["any"]
cases = ["s/c"]
"""


@pytest.mark.parametrize(("flags", "level"), [("avx2", "x86-64-v3"), ("avx2 avx512f", "x86-64-v4")])
def test_format_2_excuses_what_it_did_before_and_after_an_update(tmp_path, monkeypatch, flags, level):
    monkeypatch.setattr("conformance.targets.configs.host_cpu", lambda: HostCpu("a CPU", flags))
    known, flagged = Known(tmp_path), rocm(flags=("--a=b c", "--z"), guard=True, emulated=True)
    known.record.parent.mkdir(parents=True)
    known.record.write_text(FORMAT_2)
    excused = [off_by([9, 0]), *(failed("s/b", config=c) for c in (CPU, cpu("host"), cpu(flags=O3), flagged, GPU))]
    excused.append(failed("s/c", "no export", stage=Stage.EXPORT))
    news = [off_by([9, 9]), passed("s/b", cpu("host")), passed("s/b", cpu(level)), passed("s/b", flagged)]
    before = [known.judge(result) for result in excused + news]
    assert [result.is_unexpected() for result in before] == [False] * len(excused) + [True] * len(news)
    assert before[0].reason == "It died."
    assert known.update()[:3] == ([], [], [])
    assert "format = 3" in known.record.read_text() and level in known.ran.read_text()
    assert [known.judge(result) for result in excused + news] == before


_words = st.text("ab =\"'\\é", max_size=4)


@given(
    st.builds(
        ConfigKey,
        target=st.sampled_from(["rocm", "a_config.1"]),
        arch=st.sampled_from(["", "gfx942"]),
        frontend=st.sampled_from(["", "torch-mlir"]),
        flags=st.lists(st.tuples(st.sampled_from(["--a", "-b", "@c"]), _words).map("".join)).map(normalized),
        guard=st.booleans(),
        emulated=st.booleans(),
    )
)
def test_every_name_of_an_earlier_release_gives_its_configuration(config):
    assert parse_name(config.name) == config


@pytest.mark.parametrize("name", ["", "rocm 'open"])
def test_a_name_that_no_run_wrote_is_kept_as_it_is(name):
    assert parse_name(name) == ConfigKey(target=name)


def test_a_comment_after_a_dotted_header_is_kept_once(tmp_path):
    known = Known(tmp_path)
    known.causes.parent.mkdir(parents=True)
    seen = f'[[failure.seen]]\nconfigs = ["{CPU.name}"]\ncases = ["s/a"]\n'
    known.causes.write_text(f'{TWINS}{seen}[failure.seen.wrong."s/a"]  # once\n"output 0" = "0:1"\n')
    known.update()
    assert known.causes.read_text().count("# once") == 1
