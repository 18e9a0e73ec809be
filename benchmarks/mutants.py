"""Plants bugs in the LLVM IR of real kernels, and counts those that a run on the emulator catches.

Each mutant changes one line of one case of `workloads`. A hazard, a timeout or a wrong result catches it. The
survivors are listed, so that each can be read. See docs/measurements.md.

examples:
  python benchmarks/mutants.py
  python benchmarks/mutants.py --arch gfx950 --count 50 --survivors folder
"""

import argparse
import collections
import random
import re
import tempfile
from pathlib import Path

import msgspec

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import Goldens
from conformance.engine.check import Execution
from conformance.engine.runner import Runner
from conformance.iree import kernel_ir
from conformance.model.result import Status
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings

CASES = [
    "workloads/attention_prefill/mha-causal-f16",
    "workloads/attention_prefill/ragged-none-bf16",
    "workloads/conv2d_boo/3x3-weight",
    "workloads/conv2d_boo/3x3_depthwise-forward",
    "workloads/conv2d_boo/3x3_stride2-forward",
    "workloads/gemm_8_bit/77x200x136-nt-i8",
    "workloads/gemm_aligned/128x256x192-nt-f16",
    "workloads/gemm_aligned/128x256x192-tn-bf16",
    "workloads/gemm_aligned/128x256x192-nn-f32",
    "workloads/matvec/1-96x4096-nt",
    "workloads/matvec/4-250x1000-nn",
    "workloads/row_norm/layer-2x4096-f16-backward",
    "workloads/row_norm/rms-12x640-bf16-no_backward",
]
OPERAND = r"(?:<\d+ x \w+>|\w+) %[\w.]+"
OPPOSITES = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}

# For each kind of bug, the patterns that a line may match and their replacements.
MUTATIONS = {
    "barrier dropped": [(r".*@llvm\.amdgcn\.s\.barrier\(.*", "")],
    "fence dropped": [(r"  fence .*", "")],
    "wait dropped": [(r".*@llvm\.amdgcn\.wait\.asyncmark\(.*", "")],
    "index changed": [
        (r"(= (?:add|mul|shl|lshr)[a-z ]* i(?:32|64) %[\w.]+, )(\d+)$", lambda m: f"{m[1]}{int(m[2]) + 1}"),
        (r"(= getelementptr .*, i(?:32|64) )(\d+)$", lambda m: f"{m[1]}{2 * int(m[2])}"),
    ],
    "bound changed": [
        (r"(= icmp .*[lg][te] i(?:32|64) %[\w.]+, )([1-9]\d*)$", lambda m: f"{m[1]}{int(m[2]) // 2}"),
        (r"(= icmp .*[lg][te] i(?:32|64) %[\w.]+, )([1-9]\d*)$", lambda m: f"{m[1]}{int(m[2]) * 2}"),
        (r"(@llvm\.[us]min\.i\d+\(i\d+ %[\w.]+, i\d+ )([1-9]\d*)", lambda m: f"{m[1]}{int(m[2]) // 2}"),
    ],
    "predicate inverted": [(r"(= icmp (?:samesign )?[us]?)(eq|ne|[lg][te]) ", lambda m: f"{m[1]}{OPPOSITES[m[2]]} ")],
    "operands swapped": [
        (rf"(\.mfma\.\S+\()({OPERAND}), ({OPERAND})", r"\1\3, \2"),
        (r"(= (?:sub|fsub|fdiv)[a-z ]* (?:<\d+ x \w+>|\w+) )(%[\w.]+), (%[\w.]+)$", r"\1\3, \2"),
        (rf"(= select {OPERAND}, )({OPERAND}), ([^,]+)$", r"\1\3, \2"),
    ],
}


def every_mutant(programs):
    """Lists the mutants of each kind, each as its case, its file, a line number and the new line."""
    found = collections.defaultdict(list)
    for case, program in programs.items():
        for name, ir in kernel_ir.as_files(program.kernel_ir).items():
            for number, line in enumerate(ir.decode().splitlines()):
                for kind, rules in MUTATIONS.items() if line.startswith("  ") else ():
                    changed = (re.sub(pattern, new, line) for pattern, new in rules)
                    found[kind] += [(case, name, number, new) for new in changed if new != line]
    return found


def chosen(mutants, count, rng):
    """The kinds take turns, so that the many changed indices do not crowd out the rare kinds."""
    shuffled = [[(kind, *mutant) for mutant in rng.sample(each, len(each))] for kind, each in mutants.items()]
    return [each[n] for n in range(count) for each in shuffled if n < len(each)][:count]


def mutated(program, name, number, new, folder):
    """Writes the mutant's IR into `folder`. Returns the mutated program and the line that was replaced."""
    files = {each: ir.decode().splitlines() for each, ir in kernel_ir.as_files(program.kernel_ir).items()}
    old, files[name][number] = files[name][number], new
    folder.mkdir(parents=True, exist_ok=True)
    for each, lines in files.items():
        (folder / each).write_text("\n".join(lines) + "\n")
    return msgspec.structs.replace(program, kernel_ir=kernel_ir.collect(folder)), old


def measure(arch, count, seed, scratch, survivors_folder):
    config = make_config("rocm", arch, ["--iree-opt-level=O3"], emulate=True)
    settings, goldens = Settings(jobs=1, batch=False, execute_timeout=120), Goldens(builtin_corpus())
    with Runner(config, settings) as runner:
        outcomes = list(runner.run(select(builtin_corpus(), CASES), goldens))
    programs = {outcome.case: outcome.executable for outcome in outcomes if outcome.result.status is Status.PASS}
    verdicts, survivors = collections.defaultdict(collections.Counter), []
    with Runner(config, settings) as runner, runner.workers.borrow() as executor:
        for n, (kind, case, name, number, new) in enumerate(chosen(every_mutant(programs), count, random.Random(seed))):
            program, old = mutated(programs[case], name, number, new, scratch / f"{arch}-{n}")
            executor.reset()  # otherwise the worker would keep the previous mutant's module
            status = Execution(executor, program, case, goldens(case), config, settings).run().result.status
            verdict = "not executed" if status is Status.COMPILED else status.value
            verdicts[kind][verdict] += 1
            if not status.is_failure:
                survivors.append(f"  {n} {kind}, {verdict}: {case.id} line {number + 1}: {old.strip()[:90]}")
                if survivors_folder:
                    mutated(programs[case], name, number, new, survivors_folder / f"{arch}-{n}")
    total = sum(each.total() for each in verdicts.values())
    print(f"{config.name}, {len(programs)} cases: {total - len(survivors)} of {total} mutants caught")
    for kind, counts in verdicts.items():
        print(f"  {kind:20} {counts.total():4}  {dict(counts.most_common())}")
    print("survivors:", *survivors, sep="\n", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--arch", action="append", help="default: gfx942 and gfx950")
    parser.add_argument("--count", type=int, default=300, help="for each arch (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--survivors", type=Path, metavar="DIR", help="where to keep their IR")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for arch in args.arch or ["gfx942", "gfx950"]:
            measure(arch, args.count, args.seed, Path(scratch), args.survivors)


if __name__ == "__main__":
    main()
