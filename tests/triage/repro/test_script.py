import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from iree.compiler import compile_str

from conformance.model.case import Call, Expected, Observed
from conformance.oracle.compare import compare
from conformance.targets.configs import make_config
from conformance.triage.repro.script import check_script
from tests import handmade as h

ZERO = np.float32([0.0])


@pytest.mark.parametrize(("op", "status"), [("abs", 1), ("neg", 0)])
def test_the_script_tells_the_two_zeros_apart(tmp_path, op, status):
    call = Call((ZERO,), (Expected(-ZERO, signed_zeros=True),))
    seen = Observed((ZERO,), (ZERO,))
    failure, outcome = SimpleNamespace(mismatch=compare(call, *seen)), SimpleNamespace(observed=[seen])
    (tmp_path / "check.py").write_text(
        check_script(SimpleNamespace(call=call, failure=failure, outcome=outcome, parameters=None), make_config())
    )
    (tmp_path / "input_0.bin").write_bytes(ZERO.tobytes())
    (tmp_path / "m.vmfb").write_bytes(compile_str(h.unary(op, op, ZERO, ZERO)[0].mlir, target_backends=["llvm-cpu"]))
    command = [sys.executable, "check.py", "m.vmfb", "local-sync"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == status and ("expected -0.0, got 0.0" in done.stdout) == bool(status), done.stderr
