"""Kernels in MLIR as libraries emit them: large, and with permuted operands."""

import numpy as np
import torch

from conformance import Graph
from tests.cli.test_add import add  # noqa: F401
from tests.cli.test_add_pasted import PASTED, statuses


def mlir_of(make, function, *shapes, dtype=torch.float32):

    return make(lambda: Graph(function, *(torch.ones(shape, dtype=dtype) for shape in shapes)))[0].mlir


def test_a_large_product_gets_whole_numbers_and_a_small_golden(add, make, tmp_path):  # noqa: F811
    small = mlir_of(make, lambda a, b: (a @ b, b @ a), (5, 7), (7, 5), dtype=torch.bfloat16)
    _, call = add(small)
    assert call.outputs[0].bound is not None and (call.inputs[0].astype(np.float32) % 1).any()
    _, call = add(small.replace("5,5", "1024,1024").replace("[5,", "[1024,").replace(",5]", ",1024]"), "--replace")
    assert call.outputs[0].digest
    assert sum(path.stat().st_size for path in (tmp_path / "corpus/golden/imported").iterdir()) < 20_000
    assert statuses(tmp_path / "corpus") == {"imported/case": "pass"}


def test_a_permuted_filter_that_onednn_misreads(add, make):  # noqa: F811
    def grouped(x, w):
        return torch.conv3d(x.permute(0, 4, 1, 2, 3), w.permute(0, 2, 1, 3, 4), groups=8)

    _, call = add(mlir_of(make, grouped, (2, 2, 4, 3, 128), (256, 2, 16, 1, 1)))
    x, w = (torch.tensor(array, dtype=torch.float64) for array in call.inputs)
    np.testing.assert_allclose(call.outputs[0].values, grouped(x, w), atol=1e-4)


def test_a_long_product_does_not_underflow(add):  # noqa: F811
    _, call = add((PASTED / "product_keeps_its_axis.mlir").read_text().replace("[3,5]", "[3,4096]"))
    assert (abs(np.log(call.outputs[0].values)) < 10).all()
