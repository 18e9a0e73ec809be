"""Writes `check.py`, for what iree-run-module can't show: an argument afterwards, or one element's own bound."""

import functools

import numpy as np

from conformance.iree import transients
from conformance.iree.commands import WRONG_RESULT
from conformance.iree.gpu_runtime import ALLOCATOR, driver_flag
from conformance.model.arrays import Array, as_real, type_of
from conformance.model.case import ENTRY_POINT
from conformance.model.golden import Expected
from conformance.model.mismatch import Kind, Role
from conformance.model.target import Config
from conformance.oracle.compare import wrong_elements
from conformance.triage.failing_case import FailingCase

_ELEMENTS_CHECKED = 8

_TEMPLATE = '''\
"""Calls the module and reads {what} back, which takes the Python runtime: pip install iree-base-runtime"""

import sys
from math import inf, nan
from pathlib import Path

{imports}import numpy as np
from iree import runtime as rt

INPUTS = [
{inputs}]
# flat index, the right answers, and how far from one a result may be
ELEMENTS = [
{elements}]

{opening}
instance = rt.VmInstance()
module = rt.VmModule.copy_buffer(instance, Path(sys.argv[1]).read_bytes())
context = rt.VmContext(instance, [rt.create_hal_module(instance, device), module])
views, arguments, results = [], rt.VmVariantList(0), rt.VmVariantList(0)
for file, shape, element_type in INPUTS:
    data = Path(file).read_bytes() if file else bytes(4)
    buffer = device.allocator.allocate_buffer_copy(rt.MemoryType.DEVICE_LOCAL, rt.BufferUsage.DEFAULT, device, data)
    views.append(rt.HalBufferView(buffer, shape, int(element_type)))
    arguments.push_ref(views[-1].ref)
{scratch}context.invoke(module.lookup_function("main"), arguments, results)
'''
_SCRATCH = f"""\
# The last argument is scratch memory, of a size that the module computes. It is filled with NaN.
size = 0
if query := module.lookup_function("{transients.size_function(ENTRY_POINT)}"):
    asked, answer = rt.VmVariantList(0), rt.VmVariantList(0)
    for argument in views + [rt.VmVariantList(0)] * {transients.UNUSED_ARGUMENTS}:  # placeholders, which it ignores
        asked.push_ref(argument.ref)
    context.invoke(query, asked, answer)
    size = answer.get_variant(0)
data = {transients.POISON!r} * max(size, {transients.LEAST_SIZE})
scratch = device.allocator.allocate_buffer_copy(rt.MemoryType.DEVICE_LOCAL, rt.BufferUsage.DEFAULT, device, data)
arguments.push_ref(scratch.ref)
"""
_COMPARISON = """
view = {view}
as_bytes = rt.HalBufferView(view.get_buffer(), [view.byte_length], int(rt.HalElementType.UINT_8))
actual = np.frombuffer(rt.DeviceArray(device, as_bytes).to_host().tobytes(), {dtype}).tolist()
wrong = False
for index, right, bound in ELEMENTS:
    got = actual[index]
    if not any({agrees} for value in right):
        print(f"{failed} {what}, element {{index}}: expected {{right[0]}}, got {{got}}")
        wrong = True
sys.exit(wrong)
"""
_CLOSE = "got == value or abs(got - value) <= bound or (got != got and value != value)"
_SAME_TEXT = "str(got) == str(value)"  # tells -0.0 from 0.0


def checker(failing: FailingCase, config: Config) -> str | None:
    """None if the failure is not one of single elements, or the call is not a plain one of tensors."""
    call, mismatch = failing.call, failing.failure.mismatch
    if failing.parameters or call.scalar_inputs or call.scalar_outputs or call.function != ENTRY_POINT:
        return None
    files = [f"input_{n}.bin" if array.size else "" for n, array in enumerate(call.inputs)]
    inputs = "".join(
        f'    ("{file}", {list(array.shape)}, rt.HalElementType.{_element_type(array)}),\n'
        for file, array in zip(files, call.inputs, strict=True)
    )
    scratch = _SCRATCH * transients.are_external(config.flags)
    calling = functools.partial(_TEMPLATE.format, opening=_opening(config.device), inputs=inputs, scratch=scratch)
    if mismatch is None:
        return calling(what="its results", imports="", elements="")
    tensor = mismatch.tensor_ref
    if tensor is None or mismatch.kind in (Kind.SHAPE, Kind.DTYPE, Kind.UNSTABLE) or not failing.outcome.observed:
        return None
    expected, actual = tensor.expected_in(call), failing.outcome.observed[0].tensors[tensor]
    view = f"results.get_variant({tensor.position}).deref(rt.HalBufferView)"
    view = view if tensor.role is Role.OUTPUT else f"views[{tensor.position}]"
    if expected.signs or expected.unordered_axis is not None:
        return None
    if actual.dtype == np.bool_:  # a byte above 1 is wrong too
        expected, actual = Expected(expected.values.view(np.uint8)), actual.view(np.uint8)
    part = as_real(actual).dtype
    library = "np" if part.kind != "V" and hasattr(np, part.name) else "ml_dtypes"
    head = calling(what=tensor, imports="import ml_dtypes\n" * (library != "np"), elements=_elements(actual, expected))
    dtype, agrees = f"{library}.{part.name}", _SAME_TEXT if expected.signed_zeros else _CLOSE
    return head + _COMPARISON.format(view=view, dtype=dtype, agrees=agrees, failed=WRONG_RESULT, what=tensor)


def _opening(device: str) -> str:
    if not (flag := driver_flag(device)):
        return "device = rt.get_device(sys.argv[2])"
    create = f'rt.get_driver(sys.argv[2]).create_device_by_uri(sys.argv[2], allocators=["{ALLOCATOR}"])'
    return f'rt.flags.parse_flags("{flag}")  # so that all new memory is poisoned\ndevice = {create}'


def _elements(actual: Array, expected: Expected) -> str:
    rows, values = [], as_real(expected.values).reshape(-1)
    for index in np.flatnonzero(wrong_elements(actual, expected))[:_ELEMENTS_CHECKED]:
        right, bounds = [values[index].item()], [0.0 if expected.bound is None else expected.bound.flat[index]]
        if others := expected.alternatives:
            right += others.values[others.index == index].tolist()
            bounds += others.bound[others.index == index].tolist()
        rows.append(f"    ({index}, {right}, {float(max(bounds))!r}),\n")
    return "".join(rows)


def _element_type(array: Array) -> str:
    """Its name in `HalElementType`."""
    dtype = type_of(array).dtype
    if dtype.is_float and dtype.itemsize == 1:
        return dtype.long_name.upper().replace("FLOAT8", "FLOAT_8").replace("FN", "_FN")
    return f"{dtype.long_name.upper().rstrip('0123456789').removeprefix('U')}_{dtype.itemsize * 8}"
