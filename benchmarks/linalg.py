"""Does the evaluator of linalg agree with the goldens of the corpus?

IREE lowers each case that is not known to fail on llvm-cpu as far as --phase, and the lowered program is evaluated in
eager PyTorch. Its values agree if they are within the bounds of the case's golden. They also agree if the golden's
values are within the bounds of the lowered program, since that program may sum in a narrower type.

    python benchmarks/linalg.py [--phase flow] [--every N] [SELECT...]
"""

import argparse
import ctypes
import math
import re
import time
from collections import Counter

import torch
from iree.compiler.api import Output, Session, Source, ctypes_dl

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.parameters import weights_of
from conformance.corpus.selection import select
from conformance.corpus.store import read_stored
from conformance.failures.known import KnownFailures
from conformance.ir.parsing import parse_module
from conformance.ir.program import ProgramError, every_op
from conformance.model.case import Digest
from conformance.model.tensor import numpy_dtype
from conformance.oracle.compare import compare
from conformance.reference.goldens import reference_call
from conformance.reference.undefined import NoGolden, evaluate_well_defined
from conformance.targets.configs import make_config

FLAGS = (
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=generic",
    "--iree-input-demote-f64-to-f32=false",
    "--iree-opt-const-eval=false",  # or IREE would compute a part of the answer
)


def lowered(mlir, phase):
    """Runs the compiler in this process, which takes a tenth of the time of iree-compile."""
    with Session() as session:
        session.set_flags(*FLAGS)
        session.context.enable_multithreading(False)
        invocation, output = session.invocation(), Output.open_membuffer()
        stop_after = ctypes_dl._dylib.ireeCompilerInvocationSetCompileToPhase  # the bindings have no method for it
        stop_after.argtypes, stop_after.restype = (ctypes.c_void_p, ctypes.c_char_p), None
        stop_after(invocation._inv_p, phase.encode())
        if not (invocation.parse_source(Source.wrap_buffer(session, mlir.encode())) and invocation.execute()):
            return None
        invocation.output_ir(output)
        return bytes(output.map_memory()).decode()


def signless(array, dtype):
    """Input conversion drops the signs of integer types."""
    return array.view(dtype) if array.dtype.kind in "iu" and array.itemsize == dtype.itemsize else array


def multiplications(program):
    """Estimates the multiplications in the program's products and attentions from their declared shapes."""
    total = 0
    for op in every_op(program):
        if op.stem in ("bmm", "convolution", "scaled_dot_product_attention"):
            second = op.operands[1].shape
            terms = second[1:] if op.stem == "convolution" else second[-2:-1]
            total += math.prod(size or 1 for size in (*op.results[0].shape, *terms))
    return total


def judge(call, program):
    """Returns a verdict on one call, and the kind of any mismatch."""
    pairs = zip(call.inputs, program.arguments, strict=True)
    inputs = [signless(array, numpy_dtype(value.dtype)) if value.dtype else array for array, value in pairs]
    outputs, arguments = evaluate_well_defined(program, inputs)
    likes = [each.result for each in call.outputs]
    outputs = [a if isinstance(b, Digest) else signless(a, b.dtype) for a, b in zip(outputs, likes, strict=True)]
    arguments = [signless(array, like.dtype) for array, like in zip(arguments, call.inputs, strict=True)]
    if not (mismatch := compare(call, outputs, arguments)):
        return "within the golden", ""
    if not call.has_digests:
        own = reference_call(program, inputs)
        theirs = [signless(like, each.values.dtype) for like, each in zip(likes, own.outputs, strict=True)]
        written = [call.writes[n].values if n in call.writes else array for n, array in enumerate(call.inputs)]
        if not compare(own, theirs, [signless(a, b.dtype) for a, b in zip(written, inputs, strict=True)]):
            return "the golden is within its bounds", ""
    return "disagrees", mismatch.kind.value


def verdict(case, golden, options):
    if (mlir := lowered(case.mlir, options.phase)) is None:
        return "not lowered", ""
    try:
        module, found = parse_module(mlir, weights_of(golden)), ("within the golden", "")
        for call in golden.calls:
            program = module.program(call.function)
            if multiplications(program) > options.most_work:
                return "read, and too large to evaluate here", ""
            if (judged := judge(call, program))[0] != "within the golden" and found[0] != "disagrees":
                found = judged
    except NoGolden as error:
        return "undefined", re.sub(r"line \d+: ", "", str(error))
    except ProgramError as error:
        return "refused", re.sub(r"line \d+: ", "", str(error))
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("select", nargs="*")
    parser.add_argument("--phase", default="input", help="as for --compile-to")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth case")
    parser.add_argument("--most-work", type=float, default=math.inf, help="skip cases with more multiplications")
    options, corpus, config = parser.parse_args(), builtin_corpus(), make_config().key
    torch.set_num_threads(1)
    known, counts = KnownFailures(corpus), Counter()
    passing = [case for case in select(corpus, options.select) if not known.failures_of(case.id, config)]
    cases = {case for case in passing[:: options.every] if not case.export_error and not case.has_state}
    for group in sorted({case.group for case in cases}):
        for case, golden in read_stored(corpus, group):
            if case in cases:
                found, reason = verdict(case, golden, options)
                counts[found] += 1
                if found != "within the golden":
                    print(f"{found}: {case.id} {reason}", flush=True)
    for found, count in counts.most_common():
        print(f"{found}: {count:,} of {counts.total():,} ({count / counts.total():.2%})")
    print(f"{time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
