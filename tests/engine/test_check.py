import itertools

import ml_dtypes
import msgspec
import numpy as np
import pytest

from conformance.backend.protocol import Refused, Returned, Tensor
from conformance.devices.executor import Died
from conformance.engine.check import stray_access
from conformance.engine.runner import Runner
from conformance.failures.diagnosis import execution_failure
from conformance.model.case import Case, Golden
from conformance.model.errors import HarnessError
from conformance.model.result import Kind, Stage, Status
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from tests import handmade as h
from tests.faulty_worker import CORRUPTING_SIZE


@pytest.fixture(scope="module")
def runner():
    with Runner(make_config(), Settings(jobs=1)) as runner:
        yield runner


def results(pairs, config=None, **settings):
    with Runner(config or make_config(), Settings(jobs=1, **settings)) as runner:
        return [outcome.result for outcome in runner.check_all(pairs)]


def faulty(defect):
    config = make_config()
    target = msgspec.structs.replace(config.target, worker="tests.faulty_worker")
    return msgspec.structs.replace(config, target=target, device=defect)


def test_every_element_type_makes_the_round_trip(runner):
    arrays = [
        np.array([[True, False], [True, True]]),
        *(np.array([[200, 1], [2, 3]], dtype) for dtype in (np.uint8, np.int16, np.int64, np.float16, np.float64)),
        np.array([[4_000_000_000, 1], [2, 3]], np.uint32),
        *(np.array([[1.5, -2], [3, 4]]).astype(t) for t in (ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn)),
        np.array([[1 + 2j, 3j], [4, 5]], np.complex64),
        np.zeros((0, 3), np.float32),
    ]
    pairs = [h.unary("t", "t", array, array.T) for array in arrays]
    pairs.append(h.unary("scalar", "neg", np.array(2.5, np.float32), np.array(-2.5, np.float32)))
    outcomes = runner.check_all(pairs)
    assert [outcome.result.message for outcome in outcomes] == [""] * len(pairs)
    assert {outcome.result.status for outcome in outcomes} == {Status.PASS}
    assert outcomes[1].observed[0].outputs[0].tolist() == [[200, 2], [1, 3]]


@pytest.mark.parametrize(
    ("expected", "kind"),
    [
        (np.array([-1, -2, -3, -4], np.float32).view(np.int32), Kind.DTYPE),  # the same bits
        (np.array([-1, -2, -3, -4], np.float64), Kind.DTYPE),
        (np.array([[-1, -2], [-3, -4]], np.float32), Kind.SHAPE),
        (np.array([-1, -2, -3, 4], np.float32), Kind.VALUE),
    ],
)
def test_a_wrong_result_is_a_mismatch_of_its_kind(runner, expected, kind):
    case, golden = h.good()
    result = runner.check(case, h.golden(golden.calls[0].inputs, [expected])).result
    assert (result.status, result.kind, result.stage) == (Status.MISMATCH, kind, Stage.EXECUTE)
    assert result.ops == ("aten.neg",) and "torch.aten.neg" in result.ir


@pytest.mark.parametrize("other", [np.uint16, np.bool_])
def test_signless_results_are_reinterpreted_only_within_their_width_and_class(runner, other):
    ones = np.ones((2, 2), np.uint8)
    case, _ = h.unary("t", "t", ones, ones)
    assert runner.check(case, h.golden([ones], [ones.astype(other)])).result.kind is Kind.DTYPE


def test_a_boolean_that_is_neither_0_nor_1_is_wrong(runner):
    garbage = np.array([0x7F, 0], np.uint8).view(np.bool_)
    case = Case("s/same", f"func.func @main(%a: {(t := h.vtensor(garbage))}) -> {t} {{\n  return %a : {t}\n}}\n")
    result = runner.check(case, h.golden([garbage], [np.array([True, False])])).result
    assert "neither 0 nor 1" in result.message


def test_arguments_are_read_back(runner):
    mlir = """func.func @main(%a: !torch.tensor<[4],f32>) {
      %v = torch.copy.to_vtensor %a : !torch.vtensor<[4],f32>
      %n = torch.aten.neg %v : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
      torch.overwrite.tensor.contents %n overwrites %a : !torch.vtensor<[4],f32>, !torch.tensor<[4],f32>
      return
    }"""
    goldens = [h.golden([h.X], [], writes) for writes in ({0: -h.X}, {0: h.X}, {})]
    outcomes = runner.check_all([(Case("s/write", mlir), golden) for golden in goldens])
    assert [outcome.result.kind for outcome in outcomes] == [None, Kind.VALUE, Kind.CLOBBERED_INPUT]


def test_every_call_is_checked(runner):
    case, right = h.good()
    golden = Golden((*right.calls, *h.golden([h.X], [h.X]).calls), right.provenance)
    assert runner.check(case, golden).result.mismatch.call == 1


def test_an_error_of_the_runtime_is_a_run_error(runner):
    case, _ = h.good()
    short, long = (runner.check(case, h.good(size)[1]).result for size in (3, 9))
    assert short.status is Status.RUN_ERROR and "INVALID_ARGUMENT" in short.signature
    assert short.signature == long.signature and short.message != long.message


def test_failures_in_a_batch_get_their_own_verdicts_and_spare_their_neighbours():
    pairs = [h.good(5), h.unsupported(), h.crashes_compiler(), h.good(6), h.bystander(), h.fails_to_link()]
    pairs += [h.crashes_worker(), h.good(7), h.wrong(), (Case("s/lost", "", "Unsupported: at 0x7f00ab12"), None)]
    batched = results(pairs, cache=False)
    assert [result.signature for result in batched] == [
        None,
        "unsupported: aten.no_such_op",
        "crash: compiler: IREE::Flow::summarizeDispatchRegion",
        None,
        "unsupported: aten.fft_ifft",
        "compile-error: SerializeTargetExecutables: undefined symbol: sin",
        "crash: runtime: aten.index_put, aten.neg",
        None,
        "mismatch: value: float: aten.abs",
        "export-error: Unsupported: at N",
    ]
    assert "SIGFPE" in batched[2].message and batched[2].stage is Stage.COMPILE
    assert batched == results(pairs, batch=False)


def test_neighbours_never_share_weights(runner):
    outcomes = runner.check_all([h.weighted(f"w{n}", h.X + n) for n in range(3)])
    assert [(o.result.status, bool(o.executable.batch), o.result.batch_failure) for o in outcomes] == [
        (Status.PASS, True, None)
    ] * 3


def test_a_kernel_that_hangs_costs_one_case():
    pairs = [h.hangs_worker(), h.good()]
    results(pairs, batch=False, compile_only=True)
    hung, after = results(pairs, batch=False, timeout=1)
    assert (hung.status, hung.stage, after.status) == (Status.TIMEOUT, Stage.EXECUTE, Status.PASS)


def test_a_kernel_that_eats_memory_costs_one_case():
    pairs = [h.eats_memory(), h.good()]
    results(pairs, batch=False, compile_only=True)
    greedy, after = results(pairs, batch=False, memory_mb=150)
    assert (greedy.signature, after.status) == ("crash: runtime: out of memory: aten.mul, aten.sum", Status.PASS)


@pytest.mark.parametrize("batch", [False, True])
def test_a_kernel_that_damages_its_worker_spoils_no_other_verdict(batch):
    pairs = [h.good(CORRUPTING_SIZE), h.good(5), h.good(6)]
    corrupting, *others = results(pairs, faulty("corrupted-during-call"), batch=batch, cache=False)
    assert corrupting.kind is Kind.VALUE
    assert [(result.status, result.notes, result.batch_failure) for result in others] == [(Status.PASS, (), None)] * 2


def test_a_wrong_result_that_a_clean_process_does_not_repeat_is_unstable():
    first, second = results([h.good(5), h.good(6)], faulty("wrong-after-first"), batch=False)
    assert (first.status, second.signature) == (Status.PASS, "mismatch: unstable: float: aten.neg")
    assert "6 of 6 elements differ" in second.message and "right in a new process" in second.message


def test_a_passing_case_that_is_known_to_corrupt_its_worker_spoils_no_other_verdict():
    pairs, config = [h.good(CORRUPTING_SIZE), h.good(5)], faulty("corrupted-after-call")
    results(pairs, batch=False, compile_only=True)  # cached cases would go first
    assert results(pairs, config, batch=False)[1].kind is Kind.UNSTABLE
    assert results(pairs, config, batch=False, reset_worker_after=frozenset([pairs[0][0].id]))[1].status is Status.PASS


def test_a_crash_that_a_clean_process_does_not_repeat_still_counts():
    first, second = results([h.good(5), h.good(6)], faulty("dies-after-first"), batch=False)
    assert (first.status, second.signature) == (Status.PASS, "crash: runtime: aten.neg")
    assert "right in a new process" in second.message


def test_a_mismatch_says_what_is_wrong_in_the_calls_after_it_too():
    case, golden = h.wrong()
    calls = (*golden.calls, *h.golden([-h.X], [-h.X]).calls, *h.golden([abs(h.X)], [abs(h.X)]).calls)
    (result,) = results([(case, Golden(calls, golden.provenance))])
    assert [(part.tensor, part.wrong) for part in result.mismatch.parts] == [
        ("output 0", ((1, 2), (3, 4))),
        ("output 0 of call 2", ((0, 1), (2, 3))),
    ]


def test_a_result_that_is_wrong_only_in_a_batch_is_a_failure():
    for result in results([h.good(11), h.good(12)], faulty("wrong-in-batch")):
        assert result.signature == "mismatch: value: float: aten.neg: only beside other functions"


def test_wrong_results_that_differ_are_not_put_down_to_the_batch():
    assert {result.kind for result in results([h.good(11), h.good(12)], faulty("varies-in-batch"))} == {Kind.UNSTABLE}


def test_repeat_finds_results_that_vary():
    (varying,) = results([h.good()], faulty("wrong-after-first"), repeat=2)
    (steady,) = results([h.good()], repeat=3)
    assert (varying.kind, steady.status) == (Kind.UNSTABLE, Status.PASS)


@pytest.mark.parametrize(("defect", "message"), [("own-bug", "a slip in the harness"), ("loads-nothing", "loads no")])
def test_a_broken_worker_or_runtime_is_an_error_and_no_verdict(defect, message):
    with pytest.raises(HarnessError, match=message):
        results([h.good()], faulty(defect))


def test_a_worker_that_cannot_be_imported_is_an_error():
    config = make_config()
    config = msgspec.structs.replace(config, target=msgspec.structs.replace(config.target, worker="nowhere"))
    with pytest.raises(HarnessError, match="No module named 'nowhere'"):
        results([h.good()], config)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Refused("a.c:1: INTERNAL; CUDA error 'CUDA_ERROR_ILLEGAL_ADDRESS' (700)", False), "GPU memory fault"),
        (
            Died(1, None, "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60\nREAD of size 4 at 0x60"),
            "AddressSanitizer: heap-buffer-overflow (read)",
        ),
        (
            Died(1, None, "/src/vm/ops.h:12:3: runtime error: shift exponent 40 is too large\nSUMMARY: Undefined"),
            "UndefinedBehaviorSanitizer: ops.h: shift exponent N is too large",
        ),
    ],
)
def test_a_report_of_a_fault_is_a_crash_that_names_it(reply, cause):
    if isinstance(reply, Died):
        reply = msgspec.structs.replace(reply, log="noise\n" + reply.log + "\nmore" * 999)
    failure = execution_failure(h.good()[0], reply, Settings())
    assert (failure.status, str(failure.signature)) == (Status.CRASH, f"crash: runtime: {cause}: aten.neg")
    assert "more" not in failure.message.splitlines()[0] and "noise" not in failure.message


def test_reads_and_writes_on_both_sides_are_caught():
    odd = np.array([1, 2, 3], np.int8)
    sound = [h.gather("in", [1, 3]), h.scatter_in_place("put", 3), h.unary("odd", "neg", odd, -odd)]
    sound.append(h.unary("empty", "neg", h.X[:0], h.X[:0]))
    stray = [h.gather("past", [1, 4]), h.gather("before", [-6, 1])]
    stray += [h.scatter_in_place("past", 4), h.scatter_in_place("before", -9)]
    with Runner(make_config(guard=True), Settings(jobs=1)) as runner:
        results = [outcome.result for outcome in runner.check_all(sound + stray)]
    read, write = "mismatch: out-of-bounds read: aten.index", "mismatch: out-of-bounds write: aten.index_put, aten.neg"
    assert [result.signature for result in results] == [None] * 4 + [read] * 2 + [write] * 2
    assert results[-2].message == "argument 0 (4xf32): written from 1 to 4 bytes past its end"
    assert "before its start" in results[-1].message and results[0].config == "llvm-cpu x86-64-v3 --guard"


def test_results_that_vary_by_themselves_are_no_stray_read():
    values = itertools.cycle([0, 1, 1])
    assert stray_access(lambda _: Returned([Tensor("u8", (), bytes([next(values)]))], []), 0) is None
