"""Compares `add` of full-size kernels with a Python process that imports torch and evaluates the kernel in float64.

Each kernel is added as a driver line and as MLIR. Times are CPU seconds of whole processes on one thread, and the
fastest round counts.

    python benchmarks/adding.py [ROUNDS]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

CONVOLUTION = """
x, dy = (torch.randn(16, 56, 56, 64, dtype=torch.float64).permute(0, 3, 1, 2) for _ in range(2))
w = torch.randn(64, 3, 3, 64, dtype=torch.float64).permute(0, 3, 1, 2)
torch.ops.aten.convolution_backward(dy, x, w, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1, [True, True, False])
torch.conv2d(x, w, padding=1)
"""
MATVEC = "torch.randn(1, 14336, dtype=torch.float64) @ torch.randn(4096, 14336, dtype=torch.float64).T"
KERNELS = {
    "convolution with both gradients": (
        "MIOpenDriver convbfp16 -n 16 -c 64 -H 56 -W 56 -k 64 -y 3 -x 3 -p 1 -q 1 -F 0 -I NHWC -f NHWC -O NHWC",
        CONVOLUTION,
    ),
    "matvec": ("MIOpenDriver gemmfp16 -m 1 -n 4096 -k 14336 --transB 1", MATVEC),
}
COMMAND = [sys.executable, "-m", "conformance"]


class Cost(NamedTuple):
    seconds: float
    gigabytes: float


def cost(command):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env={**os.environ, "OMP_NUM_THREADS": "1"})
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e6)


def measure(folder, line, baseline):
    """Returns the baseline's cost, and for each form of input the cost of `add` and the bytes of the goldens."""
    theirs = cost([sys.executable, "-c", f"import torch\n{baseline}"])
    (folder / "line.txt").write_text(line)
    ours = {}
    # The MLIR to add is the graphs that adding the line has just stored.
    for form, source in (("line", folder / "line.txt"), ("MLIR", folder / "line" / "graphs" / "imported")):
        taken = cost([*COMMAND, "add", source, "--corpus", folder / form])
        ours[form] = taken, sum(path.stat().st_size for path in (folder / form / "golden" / "imported").iterdir())
    return theirs, ours


def main():
    for name, (line, baseline) in KERNELS.items():
        rounds = []
        for _ in range(int(sys.argv[1]) if len(sys.argv) > 1 else 3):
            with tempfile.TemporaryDirectory() as folder:
                rounds.append(measure(Path(folder), line, baseline))
        theirs = min(theirs for theirs, _ in rounds)
        print(f"{name}\n  float64: {theirs.seconds:.1f} s, {theirs.gigabytes:.2f} GB")
        for form in rounds[0][1]:
            (seconds, gigabytes), size = min(ours[form] for _, ours in rounds)
            ratio = seconds / theirs.seconds
            print(f"  {form}: {seconds:.1f} s, {ratio:.1f}x, {gigabytes:.2f} GB, goldens of {size / 1e3:.1f} KB")


if __name__ == "__main__":
    main()
