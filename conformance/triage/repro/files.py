"""Makes the files of a repro, and proves from a clean folder that its script shows the bug."""

import keyword
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from conformance.iree.commands import PARAMETER_FILE, StockTools, call_files, flags_in_flag_file
from conformance.iree.gpu_runtime import tool_refuses
from conformance.iree.thresholds import Thresholds, thresholds
from conformance.model.arrays import Array, type_of
from conformance.model.mismatch import Kind, Role
from conformance.model.result import Stage, Status
from conformance.model.target import Config
from conformance.targets.settings import Settings
from conformance.triage.failing_case import FailingCase
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.passes.attributes import attributes
from conformance.triage.repro.check_py import checker
from conformance.triage.repro.pytorch_source import function_source, tensor_source
from conformance.triage.repro.script import BUG_IS_THERE, CHECKER, MODULE, Method, script

SCRIPT = "repro.sh"
INLINE_ELEMENTS = 64

_EARLIER_TRIED = 3
_PYTHON = '''\
"""The graph of repro.mlir in eager PyTorch. It prints what IREE should give."""

{imports}import torch{quantized}


{function}

{loader}
{tensors}
for n, result in enumerate(main({arguments})):
    print(f"result {{n}}:", result)
'''
_LOADER = """
def load(file, shape, dtype):
    data = bytearray((Path(__file__).parent / file).read_bytes())
    return torch.frombuffer(data, dtype=dtype).reshape(shape)

"""


class Repro(NamedTuple):
    failing: FailingCase
    method: Method
    limits: Thresholds
    files: dict[str, bytes]
    confirmed: bool = False
    log: str = ""  # what the script printed


def confirm(history: Sequence[FailingCase], config: Config, settings: Settings, tools: StockTools) -> Repro:
    """The plainest repro whose script exits 1. If none does, the smallest, marked as not confirmed."""
    failed = []
    for repro in _options(history, config, settings, tools):
        done = tools.run(f"sh {SCRIPT}", repro.files, seconds=8 * settings.timeout + 60)
        log = done.stdout.decode(errors="replace") + done.stderr
        if done.code == BUG_IS_THERE:
            return repro._replace(confirmed=True, log=log)
        failed.append(repro._replace(log=log))
    return failed[0]


def _options(history: Sequence[FailingCase], config: Config, settings: Settings, tools: StockTools) -> Iterator[Repro]:
    def option(failing: FailingCase, method: Method, relative: bool = False) -> Repro:
        limits = thresholds(failing.call, relative)
        files = call_files(failing.call, limits, failing.outcome.case.scopes)
        files |= {MODULE: failing.mlir.encode()} if failing.as_given else _sources(failing.candidate, failing.mlir)
        if failing.parameters:
            files[PARAMETER_FILE] = failing.parameters.read_bytes()
        text = script(failing.failure, config, settings, method, flags_in_flag_file(files), _nans(failing, limits))
        files[SCRIPT] = text.encode(errors="surrogateescape")
        if method is Method.PYTHON:
            files[CHECKER] = (checker(failing, config) or "").encode()
        return Repro(failing, method, limits, files)

    earlier = dict.fromkeys(len(history) * n // (_EARLIER_TRIED + 1) for n in reversed(range(_EARLIER_TRIED)))
    for failing in (history[step] for step in dict.fromkeys([len(history) - 1, *earlier])):
        failure = failing.failure
        plain_only = failure.stage is Stage.COMPILE or failure.status is Status.TIMEOUT or failure.kind is Kind.UNSTABLE
        readable = not plain_only and checker(failing, config) is not None
        is_in_argument = (tensor := failure.mismatch and failure.mismatch.tensor_ref) and tensor.role is Role.ARGUMENT
        if not (readable and (is_in_argument or tool_refuses(config.device, (a.size for a in failing.call.inputs)))):
            yield option(failing, Method.STOCK)
            if failure.mismatch and tools.has_rtol and thresholds(failing.call, True).flags:
                yield option(failing, Method.STOCK, relative=True)
            if not plain_only:
                yield option(failing, Method.POISONED)
        if readable:
            yield option(failing, Method.PYTHON)


def _nans(failing: FailingCase, limits: Thresholds) -> int | None:
    outputs = [expected.values for expected in failing.call.outputs]
    printed_as_bytes = any(type_of(array).dtype.is_complex or array.itemsize == 1 for array in outputs)
    if failing.failure.kind is not Kind.NAN or limits.ignored or printed_as_bytes:
        return None
    return sum(int(np.isnan(array).sum()) for array in outputs)


def _argument_names(candidate: Candidate) -> dict[int, str]:
    """In a graph of one op, those of its parameters."""
    names = {value.id: f"arg{n}" for n, value in enumerate(candidate.program.arguments)}
    taken = {"torch", "math", "main", "load", "n", "result", "none", "true", "false", "str", "cpu"}
    for attribute in attributes(candidate) if len(candidate.compute_ops) == 1 else ():
        name, id = attribute.name.replace("self", "x"), attribute.op.operands[attribute.position].id
        if names.get(id, "").startswith("arg") and name not in taken and not keyword.iskeyword(name):
            names[id] = name
            taken.add(name)
    return names


def _sources(candidate: Candidate, mlir: str) -> dict[str, bytes]:
    """For linalg, the Python has the ATen ops that gave its golden."""
    names = _argument_names(candidate)
    in_order = list(names.values())
    if candidate.text is None:
        renamed = {f"%arg{position}": f"%{name}" for position, name in enumerate(in_order)}
        mlir = re.sub(r"%arg\d+\b", lambda found: renamed.get(found[0], found[0]), mlir)  # the others are a loop's
    files, candidate = {MODULE: mlir.encode()}, candidate._replace(text=None)
    tensors = []
    for position, (id, array) in enumerate(candidate.sources.items()):
        stem = "input" if id in names else "weight"
        name, source = names.setdefault(id, f"weight{position}"), _short_source(array)
        if source is None:
            files[file := f"{stem}_{position}.bin"] = array.tobytes()
            source = f'load("{file}", {list(array.shape)}, torch.{type_of(array).dtype.long_name})'
        tensors.append(f"{name} = {source}")
    function, definitions = function_source(candidate.program, names), "\n".join(tensors)
    loads = "load(" in definitions
    imports = "import math\n" * ("math." in function + definitions) + "from pathlib import Path\n" * loads
    text = _PYTHON.format(
        imports=imports and f"{imports}\n",
        quantized="\nimport torch.ao.quantization.fx._decomposed" * ("ops.quantized_decomposed" in function),
        function=function,
        loader=_LOADER * loads,
        tensors=definitions,
        arguments=", ".join(in_order),
    )
    written = [names[value.id] for value in candidate.program.arguments if value.is_mutable]
    text += "".join(f'print("{name} afterwards:", {name})\n' for name in written)
    return files | {"repro.py": text.encode()}


def _short_source(array: Array) -> str | None:
    uniform = array.tobytes() == array.reshape(-1)[:1].tobytes() * array.size
    return tensor_source(array) if array.size <= INLINE_ELEMENTS or uniform else None
