"""Runs kernels that are written as LLVM IR on the emulator, with no compiler and no driver."""

import textwrap

import ml_dtypes
import numpy as np

from conformance.emulator.errors import EmulatorLimits
from conformance.emulator.gpu import Gpu, KernelSource

LLVM_TYPES = {"float16": "half", "bfloat16": "bfloat", "float32": "float", "float64": "double"}
BF16 = ml_dtypes.bfloat16
RELEASE, ACQUIRE = (f'fence syncscope("workgroup") {ordering}' for ordering in ("release", "acquire"))
BARE_BARRIER = "call void @llvm.amdgcn.s.barrier()"
BARRIER = f"{RELEASE}\n{BARE_BARRIER}\n{ACQUIRE}"


def kernel(body, parameters=2, above="", attributes=""):
    """Wraps `body` in a kernel whose buffers are %p0, %p1..., whose thread id is %t and whose workgroup id is %g."""
    pointers = ", ".join(f"ptr addrspace(1) noalias noundef align 16 %p{n}" for n in range(parameters))
    start = ["%t = tail call range(i32 0, 64) i32 @llvm.amdgcn.workitem.id.x()"]
    start.append("%g = call i32 @llvm.amdgcn.workgroup.id.x()")
    lines = [*start, *filter(None, map(str.strip, body.splitlines())), "ret void"]
    text = "\n".join(line if line.endswith(":") else f"  {line}" for line in lines)
    head = f"define amdgpu_kernel void @k({pointers}) #0 {{\nentry:"
    return f"{textwrap.dedent(above)}\n{head}\n{text}\n}}\n\nattributes #0 = {{ nounwind {attributes} }}\n"


def launch(ir, *buffers, threads=64, groups=1, arch="gfx942", shared=0, wave_size=None, jobs=1, **limits):
    """Each buffer is an array, or the dtype and the shape of an unwritten one. Returns the last buffer's content."""
    gpu = Gpu(
        arch,
        lambda _: KernelSource(ir, wave_size or (64 if arch.startswith("gfx9") else 32)),
        EmulatorLimits(threads=jobs, **limits),
    )
    arrays = [np.zeros(buffer[1], buffer[0]) if isinstance(buffer, tuple) else buffer for buffer in buffers]
    addresses = [gpu.allocate(array.nbytes) for array in arrays]
    for address, buffer in zip(addresses, buffers, strict=True):
        if not isinstance(buffer, tuple):
            gpu.upload(address, buffer.nbytes)[:] = np.frombuffer(buffer.tobytes(), np.uint8)
    gpu.launch(gpu.load(b""), "k", (groups, 1, 1), (threads, 1, 1), shared, addresses)
    return np.frombuffer(gpu.download(addresses[-1], arrays[-1].nbytes), arrays[-1].dtype).reshape(arrays[-1].shape)


def llvm_type(dtype, count=None):
    element = LLVM_TYPES.get(np.dtype(dtype).name, f"i{np.dtype(dtype).itemsize * 8}")
    return f"<{count} x {element}>" if count else element


def each_lane(body, *operands, result=None, attributes="", **options):
    """`body` computes %r from %a, %b and %c, of which each lane has one row. $a, $b, $c and $r are their types."""
    lanes, lines = len(operands[0]), []
    dtype, shape = (
        (result[0], (lanes, result[1])) if isinstance(result, tuple) else (result or operands[0].dtype, lanes)
    )
    for n, (name, x) in enumerate([*zip("abc", operands, strict=False), ("r", np.zeros(shape, dtype))]):
        type = llvm_type(x.dtype, x.shape[1] if x.ndim > 1 else None)
        body = body.replace(f"${name}", type)
        lines.append(f"%at{name} = getelementptr inbounds [{x[0].nbytes} x i8], ptr addrspace(1) %p{n}, i32 %t")
        if name != "r":
            lines.append(f"%{name} = load {type}, ptr addrspace(1) %at{name}, align 1")
    text = "\n".join([*lines, body, f"store {type} %r, ptr addrspace(1) %atr, align 1"])
    ir = kernel(text, len(operands) + 1, attributes=attributes)
    return launch(ir, *operands, (dtype, shape), threads=lanes, **options)


def same_floats(got, expected):
    """Tells the two zeros apart, and takes NaN as equal to NaN."""
    return [repr(float(x)) for x in got] == [repr(float(x)) for x in expected]
