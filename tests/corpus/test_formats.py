import hashlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.corpus import golden_format, store
from conformance.corpus.golden_format import GoldenFile, encode_goldens, replay
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import apply_filters, matches, may_match_below, select
from conformance.corpus.store import read_golden, read_stored, write_group
from conformance.model.arrays import from_bytes, identical
from conformance.model.case import Case, group_of
from conformance.model.dtype import DType, TensorType
from conformance.model.errors import InputError
from conformance.model.golden import Alternatives, Call, Expected, Golden, Origin, Provenance, Recipe, Ties

PROVENANCE = Provenance(Origin.DECLARED, "a test")


def stored(case_id, number=0):
    mlir = f"func.func @main() {{\n  torch.aten.op{number} : !torch.vtensor<[2],bf16>\n}}\n"
    return Case(case_id, mlir), Golden((Call((), (Expected(np.array(number)),)),), PROVENANCE)


@pytest.fixture
def corpus(tmp_path):
    corpus = Corpus(tmp_path)
    write_group(corpus, "suite/add", [stored("suite/add/f32", 1), stored("suite/add/f32-2", 2)])
    write_group(corpus, "suite/addmm", [(Case("suite/addmm", "", "no luck"), None)])
    return corpus


@given(st.data(), st.sampled_from(DType), st.lists(st.integers(0, 3), max_size=3))
def test_any_tensor_survives(data, dtype, shape):
    type = TensorType(tuple(shape), dtype)
    size = type.size * dtype.itemsize
    array = from_bytes(data.draw(st.binary(min_size=size, max_size=size)), type).T
    case = Case("s/f", "")
    others, ties = Alternatives(np.array([0]), array, np.array([0.25])), Ties(0, array, np.array([2.0]))
    golden = Golden((Call((array,), (), {0: Expected(array, np.array([0.5, 0]), others, ties)}),), PROVENANCE)
    (call,) = GoldenFile(encode_goldens([(case, golden)]), "file").golden(case).calls
    written = call.writes[0]
    assert all(
        identical(copy, array)
        for copy in (*call.inputs, written.values, written.alternatives.values, written.ties.keys)
    )
    assert written.bound.tolist() == [0.5, 0] and written.ties.key_bound.tolist() == [2]


@given(st.integers(0), st.integers(0, 7), st.booleans())
def test_damage_never_gives_other_values(place, bit, truncate):
    case, golden = stored("s/f", 7)
    data = bytearray(encode_goldens([(case, golden)]))
    if truncate:
        del data[place % len(data) :]
    else:
        data[place % len(data)] ^= 1 << bit
    try:
        assert GoldenFile(bytes(data), "file").golden(case).calls[0].outputs[0].values == 7
    except InputError as error:
        assert str(error).startswith("file: truncated or damaged")


def test_recipes_give_the_same_bits_for_ever():
    values = [replay(Recipe(kind, 1, 2.0, 0.5), TensorType((4096,), DType.F32)) for kind in ("normal", "uniform")]
    assert abs(values[0].std() - 2) < 0.1 and values[1].min() >= 0.5 and values[1].max() <= 2.5
    assert hashlib.sha256(b"".join(map(bytes, values))).hexdigest()[:16] == "aedff37a48d2d9ef"


def test_a_newer_golden_is_refused(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(golden_format, "FORMAT", 99)
        data = encode_goldens([])
    with pytest.raises(InputError, match="file: format 99 is newer"):
        GoldenFile(data, "file")


def test_windows_line_ends_and_a_bom_change_nothing(corpus):
    before = select(corpus)
    for path in corpus.graphs.glob("*/*.mlir"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert select(corpus) == before and before[2].export_error == "no luck"
    assert read_golden(corpus, before[1]).calls[0].outputs[0].values == 2


def test_an_edited_graph_and_missing_files_are_errors(corpus):
    graph = corpus.graph_file("suite/add")
    graph.write_text(graph.read_text().replace("op1", "op3"))
    with pytest.raises(InputError, match=r"add\.safetensors\.zst: the golden of suite/add/f32 no longer matches"):
        read_stored(corpus, "suite/add")
    graph.unlink()
    with pytest.raises(InputError, match=r"add\.mlir: missing"):
        select(corpus)
    corpus.golden_file("suite/addmm").unlink()
    with pytest.raises(InputError, match="the golden is missing"):
        read_stored(corpus, "suite/addmm")


@pytest.mark.parametrize("group", ["suite/add", "suite/new"])
@pytest.mark.parametrize("writes", range(4))
def test_a_write_that_stops_anywhere_leaves_the_corpus_whole(corpus, monkeypatch, group, writes):
    real, remaining = store.write_atomically, iter(range(writes))
    monkeypatch.setattr(store, "write_atomically", lambda *args: (next(remaining), real(*args)))
    try:
        write_group(corpus, group, [stored(f"{group}/f32", 5)])
    except StopIteration:
        assert writes < 3 or group == "suite/add"
    for case in select(corpus):
        if not case.export_error:
            assert f"op{read_golden(corpus, case).calls[0].outputs[0].values}" in case.mlir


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
def test_selection(corpus, selectors, filters, count):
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
