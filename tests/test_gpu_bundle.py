"""`.ci/check-wheel` runs a bundle until it finds no GPU. This file tests what the bundle does after a real run."""

import runpy
from pathlib import Path

SCRIPTS = Path(__file__).parents[1] / "scripts"


def test_agreement_counts_only_executed_cases_and_names_those_that_differ():
    rows = [
        ("same", "pass", None, None, None),
        ("both_fail", "mismatch", "execute", "bug", None),
        ("only_emulated", "pass", None, None, "absent"),
        ("only_real", "mismatch", "execute", "bug", "new"),
        ("not_compiled", "unsupported", "compile", "no op", None),
    ]
    results = [dict(zip(["id", "status", "stage", "signature", "change"], row, strict=True), notes=[]) for row in rows]
    agreement = runpy.run_path(SCRIPTS / "run_gpu_bundle.py")["agreement"]
    assert agreement({"results": results, "configs": [{"device_name": "a GPU"}]}).splitlines() == [
        "The emulator agreed with a GPU on 2 of 4 cases (50.0%).",
        "  only_emulated: pass",
        "  only_real: bug",
    ]
