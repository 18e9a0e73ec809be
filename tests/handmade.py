"""Small cases written as MLIR, so that the tests that use them need no torch."""

from pathlib import Path

import numpy as np

from conformance.corpus.layout import Corpus
from conformance.corpus.store import write_group
from conformance.model.case import Call, Case, Expected, Golden, Origin, Provenance
from conformance.model.tensor import type_of

X = np.array([1, -2, 3, -4], np.float32)
PASTED = Path(__file__).parent / "fixtures" / "pasted"  # MLIR as it appears in bug reports
V = "!torch.vtensor<[2],f32>"


def function(body, name="f"):
    """The text of a function that computes %y from %x, both of the type `V`."""
    return f"func.func @{name}(%x: {V}) -> {V} {{\n  %y = {body}\n  return %y : {V}\n}}\n"


NEGATE = function(f"torch.aten.neg %x : {V} -> {V}")


def vtensor(array):
    return f"!torch.vtensor<[{','.join(map(str, array.shape))}],{type_of(array).dtype.mlir}>"


def golden(inputs, outputs, writes=None):
    written = {position: Expected(array) for position, array in (writes or {}).items()}
    call = Call(tuple(inputs), tuple(map(Expected, outputs)), written)
    return Golden((call,), Provenance(Origin.IMPORTED, "a test"))


def made(name, inputs, output, *body, resources=""):
    """`body` computes %r from %a0, %a1... In it, $0, $1... are their types and $r is its type."""
    text = "\n".join(f"  {line}" for line in body).replace("$r", vtensor(output))
    for n, array in enumerate(inputs):
        text = text.replace(f"${n}", vtensor(array))
    arguments = ", ".join(f"%a{n}: {vtensor(array)}" for n, array in enumerate(inputs))
    mlir = f"func.func @main({arguments}) -> {vtensor(output)} {{\n{text}\n  return %r : {vtensor(output)}\n}}\n"
    return Case(f"s/{name}", mlir + resources), golden(inputs, [output])


def unary(name, op, x, expected):
    return made(name, [x], expected, f"%r = torch.aten.{op} %a0 : $0 -> $r")


def good(size=4, name=None):
    x = np.arange(size, dtype=np.float32) + 1
    return unary(name or f"good/{size}", "neg", x, -x)


def wrong(name="wrong"):
    """A case that is sure to mismatch, since its golden says that abs changes nothing."""
    return unary(name, "abs", X, X)


def unsupported(name="unsupported"):
    return made(name, [X], X, '%r = torch.operator "torch.aten.no_such_op"(%a0) : ($0) -> $r')


def bystander(name="bystander"):
    """A case whose compile error points at a constant, and not at the op that has no lowering."""
    return made(
        name,
        [X],
        X.astype(np.complex64),
        "%none = torch.constant.none",
        "%dim = torch.constant.int 0",
        "%abs = torch.aten.abs %a0 : $0 -> $0",
        "%r = torch.aten.fft_ifft %abs, %none, %dim, %none : $0, !torch.none, !torch.int, !torch.none -> $r",
    )


def crashes_compiler(rows=5):
    c, a, b = (np.zeros(shape, np.float32) for shape in [(rows, 10), (rows, 0), (0, 10)])
    return made(
        f"crashes_compiler/{rows}",
        [c, a, b],
        c,
        "%beta = torch.constant.float 0.2",
        "%r = torch.aten.addmm %a0, %a1, %a2, %beta, %beta : $0, $1, $2, !torch.float, !torch.float -> $r",
    )


def fails_to_link(size=4):
    """The CPU backend has no float64 sine."""
    x = np.zeros(size)
    return unary(f"fails_to_link/{size}", "sin", x, x)


def scatter(name, indices):
    """Writes to a temporary at `indices`, which nothing checks."""
    indices = np.array(indices, np.int64)
    return made(
        name,
        [X, indices, np.full(len(indices), 7, np.float32)],
        -X,
        "%false = torch.constant.bool false",
        "%t = torch.aten.neg %a0 : $0 -> $0",
        "%i = torch.prim.ListConstruct %a1 : ($1) -> !torch.list<optional<vtensor>>",
        "%r = torch.aten.index_put %t, %i, %a2, %false : $0, !torch.list<optional<vtensor>>, $2, !torch.bool -> $r",
    )


def gather(name, indices):
    """Reads its argument at `indices`, which nothing checks."""
    indices = np.array(indices, np.int64)
    return made(
        name,
        [X, indices],
        X[indices % len(X)],
        "%i = torch.prim.ListConstruct %a1 : ($1) -> !torch.list<optional<vtensor>>",
        "%r = torch.aten.index.Tensor %a0, %i : $0, !torch.list<optional<vtensor>> -> $r",
    )


def scatter_in_place(name, index):
    """Writes 7 to its argument at `index`, which nothing checks."""
    inputs = [X, np.array([index], np.int64), np.full(1, 7, np.float32)]
    case, _ = made(
        name,
        inputs,
        -inputs[2],
        "%false = torch.constant.bool false",
        "%x = torch.copy.to_vtensor %a0 : $0",
        "%i = torch.prim.ListConstruct %a1 : ($1) -> !torch.list<optional<vtensor>>",
        "%w = torch.aten.index_put %x, %i, %a2, %false : $0, !torch.list<optional<vtensor>>, $2, !torch.bool -> $0",
        "torch.overwrite.tensor.contents %w overwrites %a0 : $0, !torch.tensor<[4],f32>",
        "%r = torch.aten.neg %a2 : $2 -> $r",
    )
    written = np.where(np.arange(len(X)) == index, np.float32(7), X)
    mutating = case._replace(mlir=case.mlir.replace("%a0: !torch.vtensor", "%a0: !torch.tensor"))
    return mutating, golden(inputs, [-inputs[2]], {0: written})


def crashes_worker():
    return scatter("crashes_worker", range(1 << 20, 1 << 30, 1 << 22))


def outer_product(name, size, reduce):
    column, square = np.ones((size, 1), np.float32), f"!torch.vtensor<[{size},{size}],f32>"
    body = [f"%p = torch.aten.mul.Tensor %a0, %a1 : $0, $1 -> {square}", "%none = torch.constant.none"]
    body.append(f"%r = torch.aten.sum %p, %none : {square}, !torch.none -> $r")
    case, expected = made(name, [column, column.T], np.zeros((), np.float32), *body)
    if not reduce:
        mlir = case.mlir.replace("-> !torch.vtensor<[],f32> {", f"-> {square} {{")
        case = case._replace(mlir=mlir.replace("return %r : !torch.vtensor<[],f32>", f"return %p : {square}"))
    return case, expected


def hangs_worker():
    return outer_product("hangs_worker", 1 << 20, reduce=True)


def eats_memory():
    return outer_product("eats_memory", 1 << 14, reduce=False)


def weighted(name, weights):
    """A case with weights. Every such case names its weights `w`, so that the names clash in a batch."""
    blob = f'w: "0x04000000{weights.tobytes().hex()}"'
    return made(
        name,
        [X],
        X * weights,
        "%w = torch.vtensor.literal(dense_resource<w> : tensor<4xf32>) : $0",
        "%r = torch.aten.mul.Tensor %a0, %w : $0, $0 -> $r",
        resources=f"\n{{-#\n  dialect_resources: {{\n    builtin: {{\n      {blob}\n    }}\n  }}\n#-}}\n",
    )


def write_corpus(root, *pairs):
    corpus = Corpus(root)
    for group in {case.group for case, _ in pairs}:
        write_group(corpus, group, [pair for pair in pairs if pair[0].group == group])
    return corpus
