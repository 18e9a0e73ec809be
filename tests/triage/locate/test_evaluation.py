import numpy as np
import pytest

from conformance.model.case import Call
from conformance.triage.locate.evaluation import _evaluate_ir

ASSERTION = '%no = arith.constant false\ncf.assert %no, "too small"\n%y = arith.negf %x : tensor<2xf32>'
TIE = """%key = arith.constant dense<1.0> : tensor<2xf32>
%k, %y = iree_linalg_ext.sort dimension(0) ins(%key, %x : tensor<2xf32>, tensor<2xf32>)
    outs(%key, %x : tensor<2xf32>, tensor<2xf32>) {
^bb0(%a: f32, %b: f32, %u: f32, %v: f32):
  %less = arith.cmpf olt, %a, %b : f32
  iree_linalg_ext.yield %less : i1
} -> tensor<2xf32>, tensor<2xf32>"""


@pytest.mark.parametrize(("body", "is_bug"), [(ASSERTION, True), (TIE, False)], ids=["assertion", "tie"])
def test_a_failed_assertion_is_a_bug_of_the_ir_and_an_open_order_is_not(body, is_bug):
    mlir = f"func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {{\n{body}\nreturn %y : tensor<2xf32>\n}}"
    check = _evaluate_ir(mlir, Call((np.float32([1, 2]),), ()), None, None, quick=True)
    assert (check.is_wrong, bool(check.undefined)) == (None, is_bug)
