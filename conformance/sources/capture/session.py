"""Runs pytest with the plugin, and then replays each spooled excerpt under `torch.export` to make a case of it.

A case is kept only if its MLIR reproduces the values that the test saw.
"""

import itertools
import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any

import torch
from msgspec.structs import replace
from torch import Tensor
from torch._ops import OpOverload

from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import Archiver, read_parameters
from conformance.corpus.selection import groups_without_graph, stored_groups
from conformance.corpus.store import Stored, read_sourceless, update_group
from conformance.export.exporter import export_source, quietly
from conformance.export.flat_function import FlatFunction
from conformance.export.locations import annotated, located
from conformance.ir.constants import MAX_INLINE_BYTES
from conformance.ir.parsing import parse
from conformance.ir.program import ProgramError
from conformance.model.case import Case, Golden, Observed, Origin, Provenance, Route
from conformance.model.declaration import Graph
from conformance.model.errors import HarnessError, InputError, first_line, suggestion
from conformance.oracle.blindness import blind_spot
from conformance.process.pool import Lost, map_forked
from conformance.process.shortages import KILLED, raise_if_shortage, raising_shortages
from conformance.reference import operators
from conformance.reference.goldens import Disagreement, reference_call
from conformance.reference.tensors import to_torch
from conformance.reference.undefined import NoGolden
from conformance.sources.capture.spool import VARIABLE, Capture, CaptureStatus, Excerpt, LeftOut, Spool
from conformance.sources.capture.tape import FLASH_BACKWARD, tensors_in
from conformance.sources.generate import make_golden

aten = torch.ops.aten

_PREFIX = re.compile(r"(torch\.)?(ops\.|nn\.functional\.|Tensor\.|F\.)?(aten(\.|::))?")


def overloads_matching(name: str) -> set[str]:
    """Reads `--op`. The name `add` stands for each overload of `add` and `add_`, and `add.Tensor` for just that one."""
    bare = _PREFIX.sub("", name, count=1)
    wanted, _, wanted_overload = re.sub(r"^(linalg|special|fft)\.", r"\1_", bare).partition(".")
    kernels = [
        (stem, overload or "default")
        for kernel in torch._C._dispatch_get_all_op_names()
        if kernel.startswith("aten::")
        for stem, _, overload in [kernel.removeprefix("aten::").partition(".")]
    ]
    found = {
        f"aten.{stem}.{overload}"
        for stem, overload in kernels
        if ((stem, overload) == (wanted, wanted_overload) if wanted_overload else stem in (wanted, f"{wanted}_"))
    }
    if not found:
        raise InputError(f"--op {name}: ATen has no such op{suggestion(wanted, {stem for stem, _ in kernels})}")
    return found


def stored_keys(corpus: Corpus, suite: str) -> frozenset[str]:
    """Reads the whole suite, so a damaged one is reported before the tests run."""
    groups = [*stored_groups(corpus, [suite]), *groups_without_graph(corpus, [suite])]
    return frozenset(case.id.rpartition("-")[2] for group in groups for case, _ in read_sourceless(corpus, group))


def run_tests(spool: Spool, arguments: Sequence[str]) -> int:
    """Returns pytest's exit status. Ctrl-C stops only the tests, so that what they captured is still stored."""
    command = [sys.executable, "-m", "pytest", "-p", f"{__package__}.plugin", *arguments]
    with subprocess.Popen(command, env={**os.environ, VARIABLE: str(spool.folder)}) as tests:
        try:
            return tests.wait()
        except KeyboardInterrupt:
            tests.wait()
            return -signal.SIGINT


def distinct(entries: Sequence[Capture]) -> list[Capture]:
    """Keeps one entry for each key. An entry with an excerpt is preferred to one that was over its test's limit."""
    first: dict[str, Capture] = {}
    for entry in sorted(entries, key=lambda entry: entry.status is not None):
        first.setdefault(entry.key, entry)
    return list(first.values())


def store(
    spool: Spool, entries: Sequence[Capture], corpus: Corpus, suite: str, jobs: int, route: Route
) -> Iterator[Capture]:
    """Yields each entry with its final status. A group is written as soon as all of its entries are exported."""

    def export(entry: Capture) -> tuple[Capture, Stored | None]:
        try:
            with raising_shortages():
                archiver = Archiver(corpus, spool.folder / entry.key)
                stored = make_case(entry.case_id(suite), entry, spool.excerpt(entry.key), route, archiver)
        except LeftOut as reason:
            return replace(entry, status=reason.status, detail=str(reason)), None
        except HarnessError as error:
            return replace(entry, status=CaptureStatus.SHORTAGE, detail=str(error)), None
        except Exception as error:  # one odd graph must not cost the others
            return replace(entry, status=CaptureStatus.CRASHED, detail=first_line(error)), None
        return replace(entry, status=CaptureStatus.ADDED, blind=blind_spot(stored[1].calls)), stored

    torch.set_num_threads(1)  # a thread pool does not survive a fork
    results = map_forked(export, sorted(entries, key=lambda entry: entry.group), jobs, ordered=True)
    for name, of_group in itertools.groupby(results, lambda pair: pair[0].group):
        new = {}
        for entry, result in of_group:
            if not isinstance(result, Lost):
                if stored := result[1]:
                    new[stored[0].id] = stored
                yield result[0]
            elif result.killed:
                yield replace(entry, status=CaptureStatus.SHORTAGE, detail=f"its export {KILLED}")
            else:
                yield replace(entry, status=CaptureStatus.CRASHED)
        if new:
            _extend(corpus, f"{suite}/{name}", new)


def make_case(case_id: str, entry: Capture, excerpt: Excerpt, route: Route, archiver: Archiver) -> tuple[Case, Golden]:
    """Raises `LeftOut`. A module's weights become inputs, unless they are large enough for an archive of parameters."""
    arrays = excerpt.inputs
    is_large = sum(arrays[slot].nbytes for slot in excerpt.weights) > MAX_INLINE_BYTES
    weights = {slot: to_torch(arrays[slot]) for slot in excerpt.weights if is_large}
    inputs = tuple(array for slot, array in enumerate(arrays) if slot not in weights)

    def function(*tensors: Tensor) -> list[Tensor]:
        given = iter(tensors)
        return _replay(excerpt, [weights[n] if n in weights else next(given) for n in range(len(arrays))])

    try:
        exported = export_source(FlatFunction(Graph(function, *map(to_torch, inputs))), route, as_model=is_large)
    except Exception as error:
        raise_if_shortage(error)
        raise LeftOut(CaptureStatus.NOT_EXPORTABLE, first_line(error)) from error
    case, archive = archiver.archived(Case(case_id, exported.mlir), exported.weights)
    try:
        with quietly():
            program = parse(case.mlir, weights=read_parameters(archive) if archive else None)
            call = reference_call(program, inputs, Observed(tuple(excerpt.seen), inputs))
    except (Disagreement, ProgramError) as error:
        raise LeftOut(CaptureStatus.NOT_REPRODUCED, str(error)) from error
    except NoGolden as error:
        raise LeftOut(CaptureStatus.NO_GOLDEN, located(error, exported.places)) from error
    doc = f"Captured at line {entry.line}." if entry.line else ""
    provenance = Provenance(Origin.CAPTURED, entry.test, doc, exported.decomposed, export=route)
    return case, make_golden([call], provenance, archive)


def _extend(corpus: Corpus, group: str, new: dict[str, Stored]) -> None:
    def extended() -> tuple[None, list[Stored]]:
        old = {stored[0].id: stored for stored in read_sourceless(corpus, group)}
        return None, list((old | new | old).values())  # a stored case keeps its position and its content

    update_group(corpus, group, extended)


def _replay(excerpt: Excerpt, inputs: Sequence[Tensor]) -> list[Tensor]:
    slots = [tensor.clone() if slot in excerpt.written else tensor for slot, tensor in enumerate(inputs)]
    for spooled, place in zip(excerpt.ops, excerpt.places, strict=True):
        arguments = {name: _decode(argument, slots) for name, argument in spooled.arguments.items()}
        with annotated(place):
            slots += tensors_in(_call(attrgetter(spooled.op)(torch.ops), arguments))
    return [slots[slot] for slot in excerpt.outputs]


def _decode(argument: Any, slots: list[Tensor]) -> Any:
    match argument:
        case list():
            return [_decode(item, slots) for item in argument]
        case {"slot": slot}:
            return slots[slot]
        case {"torch": name}:
            return getattr(torch, name)
        case {"device": name}:
            return torch.device(name)
        case {"complex": parts}:
            return complex(*parts)
    return argument


def _call(op: OpOverload, arguments: dict[str, Any]) -> Any:
    if op is FLASH_BACKWARD:
        return _attention_gradients(arguments)
    if op in (aten.view.default, aten._unsafe_view.default) and not arguments["self"].is_contiguous():
        return arguments["self"].reshape(arguments["size"])  # the inputs have lost the strides that allowed a view
    return operators.call(op, arguments)


def _attention_gradients(arguments: dict[str, Any]) -> tuple[Tensor, ...]:
    """The math form of the CPU's fused kernel, which neither compiles nor decomposes.

    It rounds where the fused kernel rounds, so that the bounds cover that kernel's errors.
    """
    dtype = arguments["query"].dtype
    wide = torch.promote_types(dtype, torch.float32)

    def rounded(x: Tensor) -> Tensor:
        return x if dtype is wide else x.to(dtype).to(wide)

    operands = (arguments[name] for name in ("grad_out", "query", "key", "value"))
    dy, q, k, v = (x if x.dtype is wide else x.to(wide) for x in operands)
    if (repeats := q.size(1) // k.size(1)) > 1:
        k, v = (x.unsqueeze(2).expand(-1, -1, repeats, -1, -1).flatten(1, 2) for x in (k, v))
    scale = q.size(-1) ** -0.5 if arguments.get("scale") is None else arguments["scale"]
    scores = q @ k.transpose(-2, -1) * scale
    if arguments["is_causal"]:
        scores = scores.masked_fill(torch.arange(k.size(-2)) > torch.arange(q.size(-2)).unsqueeze(1), -torch.inf)
    if (mask := arguments.get("attn_mask")) is not None:
        scores = scores + mask
    weights = aten._safe_softmax(scores, -1)
    out = rounded(rounded(weights) @ v)
    d_scores = rounded(weights * (dy @ v.transpose(-2, -1) - (dy * out).sum(-1, keepdim=True)))
    dq, dk, dv = d_scores @ k * scale, d_scores.transpose(-2, -1) @ q * scale, rounded(weights).transpose(-2, -1) @ dy
    if repeats > 1:
        dk, dv = (x.unflatten(1, (-1, repeats)).sum(2) for x in (dk, dv))
    return tuple(x if x.dtype is dtype else x.to(dtype) for x in (dq, dk, dv))
