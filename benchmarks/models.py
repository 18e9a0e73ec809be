"""Compares the verdicts and the cost of `add` and `run` on public models with those of the stock route.

    pip install transformers pillow
    python benchmarks/models.py -o DIR [MODEL ...]
    python benchmarks/models.py -o DIR t5 --dtype float16 --on gfx942 --on llama

The stock route loads the model, exports it with torch.export and torch-mlir, and calls iree-compile and iree-run-module
once, for the same target and preset. Its result counts as right if it is near eager PyTorch's. Both routes emulate
gfx942 and its presets. A model that fails in `run` is reduced. The exit status is 1 if the two verdicts on a model
differ. Weights are downloaded from Hugging Face. Times and peak memory are summed over each whole process tree.
"""

import argparse
import json
import os
import shutil
import sys
import sysconfig
import textwrap
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
from cpu_time import cpu_of_children
from public_models import MODELS, exported

from conformance.process.current import adopt_orphans
from conformance.targets.configs import make_config

MAX_MEMORY = 14 << 30
NEAR = {"float32": 1e-3, "float16": 0.1}  # the root mean square of the error, over that of eager's result
OURS = [sys.executable, "-m", "conformance"]
GFX942 = {"target": "rocm", "arch": "gfx942"}  # always emulated
CONFIGURATIONS = {"llvm-cpu": {}, "gfx942": GFX942} | {name: GFX942 | {"preset": name} for name in ("llama", "sdxl")}


def export(name, args):
    """Exports for both routes. Prints the bytes of the weights, and the CPU time of what only our route needs."""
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


class Measurement(NamedTuple):
    status: int
    stdout: str
    seconds: float
    peak: int  # bytes


def measured(command, folder, name):
    """Runs the command in `folder`, and keeps its output there in `name`.out and `name`.err."""
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    before, peak = cpu_of_children(), 0
    with (folder / f"{name}.out").open("w+") as out, (folder / f"{name}.err").open("w") as err:
        process = psutil.Popen(command, cwd=folder, stdout=out, stderr=err, env=os.environ | {"PATH": path})
        while process.poll() is None:
            try:
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(True))))
            except psutil.Error:
                continue
            if peak > MAX_MEMORY:
                process.terminate()
            time.sleep(0.5)
        out.seek(0)
        return Measurement(process.returncode, out.read().strip(), cpu_of_children() - before, peak)


def stock_verdict(folder, dtype, where):
    """Returns the verdict of the stock route, and the CPU seconds that compiling and running took."""
    config = make_config(**CONFIGURATIONS[where])
    flags = [flag for flag in config.flags if "demote" not in flag]
    command = ["iree-run-module", "--module=stock.vmfb", f"--device={config.target.device}", "--function=main"]
    if where != "llvm-cpu":
        flags += [f"--iree-hal-dump-executable-{kind}-to=stock.dumps" for kind in ("intermediates", "binaries")]
        command = [*OURS, "emulate", "--arch", config.arch, "--dumps", "stock.dumps", "--jobs", "1", "--", *command]
    shutil.rmtree(folder / "stock.dumps", ignore_errors=True)
    built = measured(["iree-compile", "stock.mlirbc", *flags, "-o", "stock.vmfb"], folder, f"compile-{where}")
    if built.status:
        return "does not compile", built.seconds
    eager = sorted(folder.glob("eager_*.npy"))
    command += [f"--input=@{path.name}" for path in sorted(folder.glob("input_*.npy"))]
    command += [f"--output=@stock.{path.name}" for path in eager]
    run = measured(command, folder, f"run-module-{where}")
    if run.status:
        return "does not run", built.seconds + run.seconds
    pairs = ([np.load(folder / name).astype(float) for name in (path.name, f"stock.{path.name}")] for path in eager)
    error = np.max([np.linalg.norm(theirs - right) / (np.linalg.norm(right) or 1) for right, theirs in pairs])
    return f"{'right' if error <= NEAR[dtype] else 'wrong'}, off by {error:.1g}", built.seconds + run.seconds


def our_verdict(folder, where):
    """Returns the results, with the whole model's first, and the cost of `run`. Each distinct failure is reduced."""
    options = ["--corpus", "corpus", "--no-cache", "--timeout", "900", "--jobs", "1"]
    for option, value in CONFIGURATIONS[where].items():
        options += [f"--{option}", value]
    options += ["--emulate"] * (where != "llvm-cpu")
    (file := folder / f"{where}.json").unlink(missing_ok=True)
    run = measured([*OURS, "run", *options, "--json", file.name], folder, f"run-{where}")
    if not file.exists():
        sys.exit(f"run gave no verdict; see {folder}")
    results = sorted(json.loads(file.read_text())["results"], key=lambda result: result["id"])
    print(f"  {where}: {results[0]['status']}; {run.stdout.splitlines()[-1]}", flush=True)
    failed = [result for result in results if result["status"] not in ("pass", "compiled")]
    for number, case in enumerate({result["signature"]: result["id"] for result in reversed(failed)}.values()):
        name = f"repro-{where}-{number}"
        reduce = measured([*OURS, "reduce", case, *options, "-o", name], folder, name)
        print(textwrap.indent(f"{reduce.stdout}\nreduce: {reduce.seconds:.0f} s, {reduce.peak / 1e9:.2f} GB", "    "))
    return results, run


def compare(name, args):
    """Returns whether the two routes agree under every configuration."""
    folder = args.output / f"{name}-{args.dtype}{'-tiny' * args.tiny}"
    folder.mkdir(parents=True, exist_ok=True)
    options = ["--export", "-o", ".", "--dtype", args.dtype, *["--tiny"] * args.tiny]
    exporting = measured([sys.executable, Path(__file__).resolve(), name, *options], folder, "export")
    if not exporting.stdout:
        sys.exit(f"{name} could not be exported; see {folder}")
    weights, saving = map(float, exporting.stdout.splitlines()[-1].split())
    add = measured([*OURS, "add", f"{name}.pt2", "--corpus", "corpus", "--replace"], folder, "add")
    if add.status:
        print(f"{name}: no verdict, since add failed; see {folder}", flush=True)
        return False
    print(f"{name}: {weights / 1e6:,.0f} MB of weights; add {add.seconds:.0f} s, {add.peak / 1e9:.2f} GB", flush=True)
    agreements = []
    for where in args.on or ["llvm-cpu"]:
        theirs, seconds = ("is not imported", 0) if exporting.status else stock_verdict(folder, args.dtype, where)
        results, run = our_verdict(folder, where)
        agreements.append(theirs.startswith("right") == (results[0]["status"] == "pass"))
        stock = exporting.seconds - saving + seconds
        print(f"    rewritten: {', '.join(results[0].get('rewritten', ())) or 'nothing'}")
        print(f"    stock: {theirs}{'' if agreements[-1] else '; THE VERDICTS DIFFER'}")
        print(
            f"    stock {stock:.0f} s, {seconds:.0f} of them in IREE; run {run.seconds:.0f} s, {run.peak / 1e9:.2f} GB"
        )
        print(f"    add and run take {(add.seconds + run.seconds) / stock:.1f} times the stock route", flush=True)
    return all(agreements)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("models", nargs="*", metavar="MODEL", help=", ".join(MODELS))
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--dtype", choices=NEAR, default="float32")
    parser.add_argument("--tiny", action="store_true", help="the same architectures, small and with random weights")
    parser.add_argument("--on", action="append", choices=CONFIGURATIONS, help="default: llvm-cpu; may be repeated")
    parser.add_argument("--export", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if unknown := set(args.models) - MODELS.keys():
        parser.error(f"there is no model {min(unknown)}")
    if args.export:
        return export(args.models[0], args)
    adopt_orphans()
    agreements = [compare(name, args) for name in args.models or MODELS]
    sys.exit(0 if all(agreements) else 1)


if __name__ == "__main__":
    main()
