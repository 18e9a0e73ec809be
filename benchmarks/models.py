"""The verdicts of `add` and `run` on public models, and their cost, against those of the stock route.

    pip install transformers pillow
    python benchmarks/models.py -o /tmp/models [MODEL ...]
    python benchmarks/models.py -o /tmp/models t5 --dtype float16 --run="--target rocm --emulate --preset llama"

The stock route is torch-mlir's export, iree-compile for llvm-cpu with its default flags, and one iree-run-module. It is
right if it is near eager PyTorch. A model that fails here is reduced, and one whose two verdicts differ makes the exit
status 1. Weights are downloaded from Hugging Face. Times are CPU time of whole process trees, and memory is their peak
together.
"""

import argparse
import json
import os
import resource
import shlex
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import numpy as np
import psutil
from public_models import MODELS, exported

from conformance.targets.configs import make_config

MOST_MEMORY = 14 << 30
NEAR = {"float32": 1e-3, "float16": 0.1}  # the root mean square of the error, over that of eager's result
OURS = [sys.executable, "-m", "conformance"]


def export(name, args):
    """Prints the size of the weights, and the CPU time of what the stock route does not need."""
    import torch
    from torch.utils._pytree import tree_leaves
    from torch_mlir import fx

    program = exported(name, getattr(torch, args.dtype), args.tiny)
    before = time.process_time()
    torch.export.save(program, f"{name}.pt2")
    positional, named = program.example_inputs
    with torch.no_grad():
        outputs = program.module()(*positional, **named)
    for kind, tree in {"input": program.example_inputs, "eager": outputs}.items():
        for number, tensor in enumerate(filter(torch.is_tensor, tree_leaves(tree))):
            np.save(f"{kind}_{number:03}.npy", tensor.contiguous().numpy())
    weights = {tensor.data_ptr(): tensor.nbytes for tensor in program.state_dict.values()}  # tied ones count once
    print(sum(weights.values()), time.process_time() - before, flush=True)
    with Path("stock.mlirbc").open("wb") as file:
        fx.export_and_import(program, experimental_support_mutation=True).operation.write_bytecode(file)


def measured(command, folder):
    """The exit status, the last line, CPU seconds and peak bytes."""

    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    before, peak = spent(), 0
    with (folder / "log").open("w+") as log:
        process = psutil.Popen(
            command, cwd=folder, stdout=log, stderr=subprocess.DEVNULL, env=os.environ | {"PATH": path}
        )
        while process.poll() is None:
            try:
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(True))))
            except psutil.Error:
                continue
            if peak > MOST_MEMORY:
                process.terminate()
            time.sleep(0.1)
        log.seek(0)
        return process.returncode, "".join(log.read().splitlines()[-1:]), spent() - before, peak


def stock_verdict(folder, dtype):
    """And its CPU seconds after the export."""
    flags = [flag for flag in make_config("llvm-cpu").flags if "demote" not in flag]
    status, _, seconds, _ = measured(["iree-compile", "stock.mlirbc", *flags, "-o", "stock.vmfb"], folder)
    if status:
        return "does not compile", seconds
    eager = sorted(folder.glob("eager_*.npy"))
    files = [f"--input=@{path.name}" for path in sorted(folder.glob("input_*.npy"))]
    files += [f"--output=@stock.{path.name}" for path in eager]
    run = measured(["iree-run-module", "--module=stock.vmfb", "--device=local-sync", "--function=main", *files], folder)
    if run[0]:
        return "does not run", seconds + run[2]
    pairs = ([np.load(folder / name).astype(float) for name in (path.name, f"stock.{path.name}")] for path in eager)
    error = np.max([np.linalg.norm(theirs - right) / (np.linalg.norm(right) or 1) for right, theirs in pairs])
    return f"{'right' if error <= NEAR[dtype] else 'wrong'}, off by {error:.1g}", seconds + run[2]


def compare(name, args):
    """Whether the two routes agree."""
    folder = args.output / f"{name}-{args.dtype}{'-tiny' * args.tiny}"
    folder.mkdir(parents=True, exist_ok=True)
    options = ["--export", "-o", ".", "--dtype", args.dtype, *["--tiny"] * args.tiny]
    status, said, stock, _ = measured([sys.executable, Path(__file__).resolve(), name, *options], folder)
    if not said:
        sys.exit(f"{name} could not be exported")
    weights, saving = map(float, said.split())
    theirs, seconds = ("is not imported", 0) if status else stock_verdict(folder, args.dtype)
    stock += seconds - saving
    for file in [*folder.glob("stock.*"), *folder.glob("results.json")]:
        file.unlink()
    add = measured([*OURS, "add", f"{name}.pt2", "--corpus", "corpus", "--replace"], folder)
    options = ["--corpus", "corpus", "--no-cache", "--timeout", "900", *shlex.split(args.run)]
    run = None if add[0] else measured([*OURS, "run", *options, "--json", "results.json"], folder)
    if run is None or not (folder / "results.json").exists():
        print(f"{name}: no verdict, since {'add' if add[0] else 'run'} failed in {folder}; stock: {theirs}", flush=True)
        return False
    results = json.loads((folder / "results.json").read_text())["results"]
    failed = [result for result in results if result["status"] != "pass"]
    rewritten = sorted({op for result in results for op in result.get("rewritten", ())})
    agree = theirs.startswith("right") != bool(failed)
    print(f"{name}: {weights / 1e6:,.0f} MB of weights; {run[1]}")
    print(f"  stock: {theirs}{'' if agree else '; THE VERDICTS DIFFER'}")
    print(f"  rewritten: {', '.join(rewritten) or 'nothing'}")
    ratio = (add[2] + run[2]) / stock
    print(f"  stock {stock:.0f} s, add {add[2]:.0f} s, run {run[2]:.0f} s: {ratio:.1f} times (goal: 3)")
    goal = 6 * weights / 1e9 + 1.5
    print(f"  peak: add {add[3] / 1e9:.2f} GB, run {run[3] / 1e9:.2f} GB (goal: {goal:.2f})", flush=True)
    if failed and failed[0]["status"] != "compiled":
        reduce = measured([*OURS, "reduce", failed[0]["id"], *options, "-o", "repro"], folder)
        print((folder / "log").read_text(), end="")
        print(
            f"  reduce: {reduce[2]:.0f} s, {reduce[2] / run[2]:.1f} times its run (goal: 10), {reduce[3] / 1e9:.2f} GB"
        )
    return agree


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("models", nargs="*", metavar="MODEL", help=", ".join(MODELS))
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--dtype", choices=NEAR, default="float32")
    parser.add_argument("--tiny", action="store_true", help="the same architectures, small and with random weights")
    parser.add_argument("--run", default="", metavar="OPTIONS", help="for run and reduce, such as a target")
    parser.add_argument("--export", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if unknown := set(args.models) - MODELS.keys():
        parser.error(f"there is no model {min(unknown)}")
    if args.export:
        return export(args.models[0], args)
    agreements = [compare(name, args) for name in args.models or MODELS]
    sys.exit(0 if all(agreements) else 1)


if __name__ == "__main__":
    main()
