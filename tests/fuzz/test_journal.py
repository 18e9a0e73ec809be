import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.fuzz.journal import Journal, JournalEntry, Lineage, Step
from conformance.model.errors import InputError
from conformance.model.result import Result, Status


@given(st.lists(st.text(), min_size=1, max_size=4), st.floats(0, 1))
def test_a_journal_cut_anywhere_keeps_its_whole_lines_and_goes_on(tmp_path_factory, texts, share):
    path = tmp_path_factory.mktemp("journal") / "j.jsonl"
    entries = [
        JournalEntry(n, 1.5, Lineage(text, (Step(text, n),)), Result(id=text, status=Status.PASS), frozenset([text]))
        for n, text in enumerate([*texts, "later"])
    ]
    for entry in entries[:-1]:
        Journal(path).add(entry)
    header, _, rest = path.read_bytes().partition(b"\n")
    path.write_bytes(header + b"\n" + (kept := rest[: round(share * len(rest))]))
    Journal(path).add(entries[-1])
    assert Journal(path).entries == [*entries[: kept.count(b"\n")], entries[-1]]


@pytest.mark.parametrize(("text", "cause"), [('{"format": 2}\n', "later release"), ('{"format": 1}\n[]\n', "damaged")])
def test_a_journal_that_cannot_be_read_is_named(tmp_path, text, cause):
    (path := tmp_path / "j.jsonl").write_text(text)
    with pytest.raises(InputError, match=cause):
        Journal(path)
