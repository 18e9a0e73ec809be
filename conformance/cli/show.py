"""Print one case: where it came from, its inputs, its expected results with their error bounds, and its IR.

examples:
  iree-conformance show reported/masked_row_bool
  iree-conformance show reported/masked_row_bool --ir > case.mlir
"""

import argparse
import textwrap
from collections.abc import Iterator

import numpy as np

from conformance.cli.options import add_corpus
from conformance.corpus.layout import open_corpus
from conformance.corpus.selection import select_one
from conformance.corpus.store import read_golden
from conformance.model.case import ENTRY_POINT, Expected, Golden, Route
from conformance.model.tensor import Array, type_of
from conformance.oracle.blindness import blind_spot

_VALUES_SHOWN = 6


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="the case to print")
    add_corpus(parser)
    parser.add_argument("--ir", action="store_true", help="print only the MLIR, with its weights")


def execute(args: argparse.Namespace) -> int:
    corpus = open_corpus(args.corpus)
    case = select_one(corpus, args.id)
    if case.export_error:
        print(f"// {case.id} could not be exported: {case.export_error}")
    elif args.ir:
        print(case.mlir, end="")
    else:
        print(case.id, *_describe(read_golden(corpus, case)), "", case.function.rstrip(), sep="\n")
        if case.function != case.mlir:
            print("// The weights are left out; --ir prints them.")
    return 0


def _describe(golden: Golden) -> Iterator[str]:
    provenance = golden.provenance
    if provenance.doc:
        yield textwrap.indent(provenance.doc, "  ")
    yield f"\n{provenance.origin.value}: {provenance.source}"
    yield f"made with: torch {provenance.torch}, torch-mlir {provenance.torch_mlir}"
    if provenance.export is not Route.DEFAULT:
        yield f"exported by: {provenance.export.value}"
    if golden.parameters:
        yield f"parameters: {golden.parameters}"
    yield f"decomposed: {', '.join(provenance.decomposed) or 'nothing'}"
    if provenance.rewritten:
        yield f"rewritten, since IREE had no lowering: {', '.join(provenance.rewritten)}"
    if spot := blind_spot(golden.calls):
        yield f"a pass proves little: {spot}"
    for number, call in enumerate(golden.calls, 1):
        yield f"\ncall {number}" + f": @{call.function}" * (call.function != ENTRY_POINT)
        for position, array in enumerate(call.inputs):
            yield f"  argument {position}: {_preview(array)}"
        for label, results in (("output {}", enumerate(call.outputs)), ("argument {} afterwards", call.writes.items())):
            for position, expected in results:
                shown = expected.type if expected.digest else _preview(expected.values)
                yield f"  {label.format(position)}: {shown}\n    {_tolerance(expected)}"


def _preview(array: Array) -> str:
    head = array.reshape(-1)[:_VALUES_SHOWN].tolist()
    values = [f"{value:.5g}" if isinstance(value, float | complex) else str(value) for value in head]
    return f"{type_of(array)} [{', '.join(values + ['...'] * (array.size > _VALUES_SHOWN))}]"


def _tolerance(expected: Expected) -> str:
    bound = expected.bound
    notes = ["exact" if bound is None else f"bound: median {np.median(bound):.2g}, largest {bound.max():.2g}"]
    if expected.digest:
        notes.append(f"stored as a digest of each tile of {'x'.join(map(str, expected.digest.tile))}")
    if expected.signed_zeros:
        notes.append("the sign of a zero counts")
    if expected.alternatives is not None:
        notes.append(f"{len(np.unique(expected.alternatives.index))} elements have a second right answer")
    if expected.ties is not None:
        notes.append("ties may break either way")
    if expected.signs is not None:
        notes.append("vectors may have either sign")
    if expected.unordered_axis is not None:
        notes.append("in any order")
    return "; ".join(notes)
