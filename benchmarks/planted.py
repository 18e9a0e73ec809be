"""A wrapper of the real iree-compile that has bugs: it negates or inverts the result of an op, under some conditions.

A bug is a dict. `op` names the op, and each other key narrows it, by the op's first operand: `above` so many elements,
`dynamic`, of that `dtype` or `rank`, or `after` an op whose result it is.
"""

import json
import math
import re
import subprocess
import sys
from pathlib import Path

OP = re.compile(r"^ *(%\w+) = torch\.(aten\.[\w.]+) (%[\w-]+)?.* : (.*) -> (!torch\.vtensor<[^ ]*>)$")
TENSOR = re.compile(r"vtensor<\[([^\]]*)\],(\w+)")


def sites(mlir):
    """Each line, with what a bug may ask of it, or with None."""
    producers = {}
    for line in mlir.split("\n"):
        if "func.func" in line:
            producers = {}
        if not (found := OP.match(line) if len(line) < 4000 else None) or "complex" in found[5] or "f8E" in found[5]:
            yield line, None
            continue
        sizes, dtype = (TENSOR.search(found[4]) or TENSOR.search(found[5])).groups()
        shape = [size for size in sizes.split(",") if size]
        elements = math.prod(int(size) for size in shape if size != "?")
        facts = {"op": found[2], "dtype": dtype, "rank": len(shape), "dynamic": "?" in shape, "above": elements}
        yield line, facts | {"after": producers.get(found[3])}
        producers[found[1]] = found[2]


def strikes(bug, facts):
    return bool(facts) and all(facts[k] > v if k == "above" else facts[k] == v for k, v in bug.items())


def plant(mlir, bugs):
    """Line numbers stay as they are."""

    def spoil(line):
        name, _, _, _, type = OP.match(line).groups()
        wrong = "neg" if "f" in TENSOR.search(type)[2] else "bitwise_not"
        right = name.replace("%", "%right_")
        return f"{line.replace(name, right, 1)} {name} = torch.aten.{wrong} {right} : {type} -> {type}"

    return "\n".join(spoil(line) if any(strikes(bug, facts) for bug in bugs) else line for line, facts in sites(mlir))


def install(folder, bugs):
    """Makes a folder for --iree."""
    from conformance.iree.toolchain import Toolchain

    folder.mkdir(parents=True)
    real = Toolchain()
    (folder / "iree-run-module").symlink_to(real.find_run_module())
    (wrapper := folder / "iree-compile").write_text(
        f"#!{sys.executable} -IS\nimport sys\nsys.path.insert(0, {str(Path(__file__).parent)!r})\n"
        f"import planted\nplanted.compile_with({json.dumps(bugs)!r}, {str(real.find_compiler())!r})\n"
    )
    wrapper.chmod(0o755)
    return folder


def compile_with(bugs, compiler):
    words = sys.argv[1:]
    source = next((word for word in words if word == "-" or word.endswith(".mlir")), None)
    data = b"" if source is None else sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
    if not data.startswith(b"ML\xefR"):  # bytecode is from a later stage
        data = plant(data.decode(), json.loads(bugs)).encode()
    code = subprocess.run([compiler, *("-" if word == source else word for word in words)], input=data).returncode
    sys.exit(code if code >= 0 else 128 - code)
