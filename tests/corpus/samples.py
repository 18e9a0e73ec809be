"""Small cases whose goldens can be told apart, and need no compiler."""

import numpy as np

from conformance.model.case import Call, Case, Expected, Golden, Origin, Provenance

PROVENANCE = Provenance(Origin.DECLARED, "a test")


def stored(case_id, number=0):
    mlir = f"func.func @main() {{\n  torch.aten.op{number} : !torch.vtensor<[2],bf16>\n}}\n"
    return Case(case_id, mlir), Golden((Call((), (Expected(np.array(number)),)),), PROVENANCE)
