"""Compares the emulator's speed with that of an earlier commit. See docs/measurements.md.

Each kernel is compiled once, for gfx942 at O3. Both emulators then execute it behind iree-run-module, with every check
on. The times are CPU seconds of the whole command. The net ratio leaves out the time of a trivial kernel, which is the
start-up of Python and of IREE. This needs a git checkout.

examples:
  python benchmarks/emulator_speed.py
  python benchmarks/emulator_speed.py gemm matvec --baseline main
  python benchmarks/emulator_speed.py gemm_4096 --baseline '' --jobs 8
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import ml_dtypes
import numpy as np

from conformance.emulator.native.library import engine_library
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


def small(sizes):
    """Four kernels for each size, of the kind that most of the corpus has."""
    ops = ["mm %a, %a : $, $", "softmax.int %a, %i1, %none : $, !torch.int, !torch.none", "tanh %a : $"]
    ops.append("cumsum %a, %i0, %none : $, !torch.int, !torch.none")
    lines = [f"{op} -> $".replace("%a", f"%a{n}").replace("$", f"${n}") for n in range(len(sizes)) for op in ops]
    body = "\n".join(f"%r{n} = torch.aten.{line}" for n, line in enumerate(lines))
    inputs = list(range(len(sizes)))
    return Kernel("f16", [(size, size) for size in sizes], inputs, [n for n in inputs for _ in ops], body)


TRIVIAL = Kernel("f16", [(4,)], [0], [0], "%r0 = torch.aten.neg %a0 : $0 -> $0")
KERNELS = {
    "small": small([2, 3, 5, 8, 10, 16, 20, 33, 50, 64]),
    "gemm": linear(512, 4096, 4096),
    "matvec": linear(1, 4096, 14336),
    "attention": Kernel("f16", [(1, 8, 1024, 128)], [0, 0, 0], [0], ATTENTION),
    "convolution": Kernel(
        "bf16", [(16, 56, 56, 64), (64, 3, 3, 64), (16, 64, 56, 56), (64, 64, 3, 3)], [0, 1, 0], [0, 0, 1], CONVOLUTION
    ),
    "gemm_4096": linear(4096, 4096, 4096),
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
        with (folder / f"input{position}.bin").open("wb") as file:
            for _ in range(shape[0]):  # row by row, since a child inherits this process's peak memory
                file.write(rng.integers(-2, 3, shape[1:], np.int8).astype(DTYPES[kernel.dtype]).tobytes())
        words.append(f"--input={'x'.join(map(str, shape))}x{kernel.dtype}=@input{position}.bin")
    return [*words, *(f"--output=@output{n}.bin" for n in range(len(kernel.results)))]


class Run(NamedTuple):
    seconds: float  # CPU time
    wall: float
    megabytes: int  # the peak memory of the larger process
    outputs: np.ndarray


def emulate(source, options, words, folder, bytecode):
    """Runs the emulator of the package in `source`. Its bytecode is cached in `bytecode`, as if it were installed."""
    command = [sys.executable, "-m", "conformance", "emulate", "--arch=gfx942", "--dumps=.", *options, "--", *words]
    environment = {**os.environ, "PYTHONPATH": str(source), "OPENBLAS_NUM_THREADS": "1"}
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(bytecode)}
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"the emulator in {source} failed")
    outputs = np.concatenate([np.fromfile(path, np.uint16) for path in sorted(folder.glob("output*.bin"))])
    return Run(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, usage.ru_maxrss >> 10, outputs)


def numpy_seconds(kernel):
    """The time that numpy takes for the same product in f32, on one core."""
    a, b = (f"np.ones({shape}, 'f')" for shape in kernel.shapes[:2])
    timing = "min(timeit.repeat(lambda: a @ b.T, timer=time.process_time, number=1, repeat=3))"
    script = f"import numpy as np, time, timeit; a, b = {a}, {b}; print({timing})"
    return float(
        subprocess.check_output([sys.executable, "-c", script], env={**os.environ, "OPENBLAS_NUM_THREADS": "1"})
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="KERNEL", default=list(KERNELS)[:-1], help=", ".join(KERNELS))
    parser.add_argument(
        "--baseline", default="a977552", metavar="COMMIT", help="default: %(default)s, which used numpy"
    )
    parser.add_argument("--jobs", type=int, default=1, help="threads for this checkout (default: %(default)s)")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in KERNELS]:
        parser.error(f"no such kernel: {unknown[0]}")
    engine_library()  # built once for each user, and so not timed
    with tempfile.TemporaryDirectory() as scratch:
        emulators = [(CHECKOUT, [f"--jobs={args.jobs}"])]
        if args.baseline:
            archive = subprocess.check_output(["git", "archive", args.baseline, "conformance"], cwd=CHECKOUT)
            subprocess.run(["tar", "-x", "-C", scratch], input=archive, check=True)
            emulators.append((scratch, ["--timeout=3600"]))

        def runs(kernel, times=1):
            with tempfile.TemporaryDirectory() as folder:
                rest = prepare(kernel, Path(folder)), Path(folder), Path(scratch, "bytecode")
                return [
                    min((emulate(*each, *rest) for _ in range(times)), key=lambda run: run.seconds)
                    for each in emulators
                ]

        starts = runs(TRIVIAL, times=3)
        print(f"start-up: {' s, baseline '.join(f'{run.seconds:.2f}' for run in starts)} s; {starts[0].megabytes} MB")
        for name in args.names:
            kernel = KERNELS[name]
            new, *baseline = runs(kernel)
            buffers = sum(2 * int(np.prod(kernel.shapes[n])) for n in kernel.inputs + kernel.results) >> 20
            line = (
                f"{name:12} {new.seconds:6.2f} s, wall {new.wall:5.2f} s, {new.megabytes} MB for {buffers} of buffers"
            )
            for old in baseline:
                net = (old.seconds - starts[1].seconds) / (new.seconds - starts[0].seconds)
                line += f"; baseline {old.seconds:.2f} s and {old.megabytes} MB: {old.seconds / new.seconds:.1f} times"
                line += (
                    f", net {net:.1f}; {(old.outputs != new.outputs).sum():,} of {len(new.outputs):,} elements differ"
                )
            if name.startswith("gemm"):
                line += f"; {new.seconds / numpy_seconds(kernel):.1f} times numpy's"
            print(line, flush=True)


if __name__ == "__main__":
    main()
