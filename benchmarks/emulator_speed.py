"""Compares the emulator's speed with that of an earlier commit, on full-size kernels. See docs/measurements.md.

Each kernel is compiled once, for gfx942 at O3. Both emulators then execute it behind iree-run-module, with every check
on. The times are CPU seconds of the whole command, start-up included. Needs a git checkout.

examples:
  python benchmarks/emulator_speed.py
  python benchmarks/emulator_speed.py gemm matvec --baseline main
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import ml_dtypes
import numpy as np

from conformance.emulator.native.library import functions
from conformance.iree.kernel_ir import DUMP_FLAGS
from conformance.iree.toolchain import Toolchain

CHECKOUT = Path(__file__).parent.parent
FLAGS = ("--iree-hal-target-device=hip", "--iree-rocm-target=gfx942", "--iree-opt-level=O3")
DTYPES = {"f16": np.float16, "bf16": ml_dtypes.bfloat16}


class Kernel(NamedTuple):
    """`body` computes %r0, %r1... from %a0, %a1... In it, $0, $1... stand for the types of `shapes`."""

    dtype: str
    shapes: list[tuple[int, ...]]
    inputs: list[int]  # indices into `shapes`
    results: list[int]
    body: str


def linear(m, n, k):
    body = "%r0 = torch.aten.linear %a0, %a1, %none : $0, $1, !torch.none -> $2"
    return Kernel("f16", [(m, k), (n, k), (m, n)], [0, 1], [2], body)


ATTENTION = """%p = torch.constant.float 0.0
  %r0 = torch.aten.scaled_dot_product_attention %a0, %a1, %a2, %none, %p, %true, %none, %false
    : $0, $0, $0, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> $0"""

CONVOLUTION = """%zeros = torch.prim.ListConstruct %i0, %i0 : (!torch.int, !torch.int) -> $ints
  %ones = torch.prim.ListConstruct %i1, %i1 : (!torch.int, !torch.int) -> $ints
  %nchw = torch.prim.ListConstruct %i0, %i3, %i1, %i2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> $ints
  %nhwc = torch.prim.ListConstruct %i0, %i2, %i3, %i1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> $ints
  %wanted = torch.prim.ListConstruct %true, %true, %false : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %x = torch.aten.permute %a0, %nchw : $0, $ints -> $2
  %w = torch.aten.permute %a1, %nchw : $1, $ints -> $3
  %dy = torch.aten.permute %a2, %nchw : $0, $ints -> $2
  %y = torch.aten.convolution %x, %w, %none, %ones, %ones, %ones, %false, %zeros, %i1
    : $2, $3, !torch.none, $ints, $ints, $ints, !torch.bool, $ints, !torch.int -> $2
  %dx, %dw, %db = torch.aten.convolution_backward %dy, %x, %w, %none, %ones, %ones, %ones, %false, %zeros, %i1, %wanted
    : $2, $2, $3, !torch.none, $ints, $ints, $ints, !torch.bool, $ints, !torch.int, !torch.list<bool>
    -> $2, $3, !torch.none
  %r0 = torch.aten.permute %y, %nhwc : $2, $ints -> $0
  %r1 = torch.aten.permute %dx, %nhwc : $2, $ints -> $0
  %r2 = torch.aten.permute %dw, %nhwc : $3, $ints -> $1"""

KERNELS = {
    "gemm": linear(512, 4096, 4096),
    "matvec": linear(1, 4096, 14336),
    "attention": Kernel("f16", [(1, 8, 1024, 128)], [0, 0, 0], [0], ATTENTION),
    "convolution": Kernel(
        "bf16", [(16, 56, 56, 64), (64, 3, 3, 64), (16, 64, 56, 56), (64, 64, 3, 3)], [0, 1, 0], [0, 0, 1], CONVOLUTION
    ),
}


def mlir(kernel):
    arguments = ", ".join(f"%a{position}: ${n}" for position, n in enumerate(kernel.inputs))
    results = ", ".join(f"${n}" for n in kernel.results)
    lines = [
        f"func.func @main({arguments}) -> ({results}) {{",
        "%none = torch.constant.none",
        *(f"%{word} = torch.constant.bool {word}" for word in ("true", "false")),
        *(f"%i{n} = torch.constant.int {n}" for n in range(4)),
        kernel.body,
        f"return {', '.join(f'%r{n}' for n in range(len(kernel.results)))} : {results} }}",
    ]
    text = "\n".join(lines).replace("$ints", "!torch.list<int>")
    for n, shape in enumerate(kernel.shapes):
        text = text.replace(f"${n}", f"!torch.vtensor<{list(shape)},{kernel.dtype}>")
    return text


def prepare(kernel, folder):
    """Writes the module, its dumps and its inputs. Returns the command that runs it in that folder."""
    command = [Toolchain().find_compiler(), "-", *FLAGS, *(f"{flag}=." for flag in DUMP_FLAGS), "-o", "module.vmfb"]
    subprocess.run(command, input=mlir(kernel), text=True, cwd=folder, check=True)
    words = [Toolchain().find_run_module(), "--device=hip", "--module=module.vmfb", "--function=main"]
    rng = np.random.default_rng(0)
    for position, shape in enumerate(kernel.shapes[n] for n in kernel.inputs):
        rng.integers(-2, 3, shape, np.int8).astype(DTYPES[kernel.dtype]).tofile(folder / f"input{position}.bin")
        words.append(f"--input={'x'.join(map(str, shape))}x{kernel.dtype}=@input{position}.bin")
    return [*words, *(f"--output=@output{n}.bin" for n in range(len(kernel.results)))]


def emulate(source, words, folder):
    """With the package in `source`. Returns the CPU seconds and the outputs."""
    command = [sys.executable, "-m", "conformance", "emulate", "--arch=gfx942", "--dumps=.", "--timeout=3600", "--"]
    environment = {**os.environ, "PYTHONPATH": str(source), "OPENBLAS_NUM_THREADS": "1"}
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([*command, *words], cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return seconds, np.concatenate([np.fromfile(path, np.uint16) for path in sorted(folder.glob("output*.bin"))])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="KERNEL", default=list(KERNELS), help=", ".join(KERNELS))
    parser.add_argument("--baseline", default="a977552", metavar="COMMIT", help="default: %(default)s, all in numpy")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in KERNELS]:
        parser.error(f"no such kernel: {unknown[0]}")
    functions()  # built once for each user, and so not timed
    with tempfile.TemporaryDirectory() as baseline:
        archive = subprocess.check_output(["git", "archive", args.baseline, "conformance"], cwd=CHECKOUT)
        subprocess.run(["tar", "-x", "-C", baseline], input=archive, check=True)
        print(f"{'kernel':12} {'baseline':>9} {'checkout':>9} {'ratio':>6}  elements that differ")
        for name in args.names:
            with tempfile.TemporaryDirectory() as folder:
                words = prepare(KERNELS[name], Path(folder))
                (old, expected), (new, actual) = (emulate(each, words, Path(folder)) for each in (baseline, CHECKOUT))
            differing = f"{(expected != actual).sum():,} of {len(actual):,}"
            print(f"{name:12} {old:7.1f} s {new:7.1f} s {old / new:6.1f}  {differing}", flush=True)


if __name__ == "__main__":
    main()
