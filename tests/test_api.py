import functools
import inspect
import json
import pickle
import subprocess
import sys

import pytest
import torch

from conformance import ConformanceError, NotCheckedError, assert_conforms
from conformance.cli.main import main

# With float64 demoted, the compiled function loses x.
DEMOTING = "--iree-input-demote-f64-to-f32=true"


def widen(x):
    return (x.double() + 1e9 - 1e9).float()


class Accumulator(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("total", torch.zeros(3))

    def forward(self, x):
        return x.mul_(2) + self.total.add_(1)


def test_a_module_conforms_and_nothing_of_the_callers_changes():
    module, x = Accumulator(), torch.randn(3)
    original, random_state = x.clone(), torch.get_rng_state()
    assert_conforms(module, x)
    assert torch.equal(x, original) and torch.equal(torch.get_rng_state(), random_state)
    assert not module.total.any() and module.training


def test_a_failure_has_the_message_of_the_command_line(tmp_path, write_suite):
    with pytest.raises(ConformanceError) as raised:
        assert_conforms(widen, torch.ones(3), compile_flags=[DEMOTING])
    write_suite(tmp_path, f"{inspect.getsource(widen)}\n@case\ndef f(): return Graph(widen, torch.ones(3))")
    assert main(["regen", "--corpus", str(tmp_path), "-j1"]) == 0
    assert main(["run", f"--corpus={tmp_path}", f"--compile-flag={DEMOTING}", f"--json={tmp_path}/r.json"]) == 1
    [result] = json.loads((tmp_path / "r.json").read_text())["results"]
    error = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(error, AssertionError) and error.status == "mismatch"
    assert [error.kind, error.signature, error.message] == [result["kind"], result["signature"], result["message"]]
    assert str(error).startswith("widen on llvm-cpu") and str(error).endswith(result["message"])


class Both(torch.nn.Module):
    def forward(self, a, b):
        return a & b


def test_a_modules_ops_are_rewritten_and_a_functions_are_under_test():
    masks = torch.tensor([True, True, False]), torch.tensor([True, False, True])
    with pytest.warns(UserWarning, match=r"rewritten that have no lowering: aten\.__and__"):
        assert_conforms(Both(), *masks)
    with pytest.raises(ConformanceError, match=r"unsupported: aten\.__and__"):
        assert_conforms(Both().forward, *masks)
    assert_conforms(Both().forward, *masks, export="torch-mlir")


class WidensBeyondEight(torch.nn.Module):
    def forward(self, x):
        return torch.where(torch.arange(x.shape[0]) < 8, x, widen(x))


def test_a_dynamic_module_is_checked_at_a_larger_size_too():
    with pytest.raises(ConformanceError, match=r"3 of 11"):
        shapes = [{0: torch.export.Dim("n")}]
        assert_conforms(WidensBeyondEight(), torch.ones(8), dynamic_shapes=shapes, compile_flags=[DEMOTING])


class Hiding(torch.nn.Module):
    """Its bounds are too loose to show that `inner` loses its input."""

    def __init__(self):
        super().__init__()
        self.inner = WidensBeyondEight()

    def forward(self, x):
        noisy = x.bfloat16().tanh().add(400).mul(1.1).sub(400).abs().neg().sigmoid().log()
        return (noisy + self.inner(x) / 100).sin().cos().flip(0).clone().neg().abs()


def test_the_layers_of_a_module_with_loose_bounds_are_checked():
    with pytest.raises(ConformanceError, match=r"/model.inner on llvm-cpu"):
        assert_conforms(functools.partial(Hiding()), torch.linspace(0.5, 1, 16), compile_flags=[DEMOTING])


def test_a_function_that_does_not_export_fails():
    with pytest.raises(ConformanceError) as raised:
        assert_conforms(lambda x: x if x.sum() > 0 else -x, torch.ones(3))
    assert raised.value.status == "export-error"


@pytest.mark.parametrize(
    ("fn", "options", "cause"),
    [
        (torch.neg, {"target": "rocn"}, "did you mean 'rocm'"),
        (torch.neg, {"preset": "llama"}, "no flags for llvm-cpu"),
        (torch.neg, {"iree": "no/such"}, "no such folder"),
        (torch.neg, {"export": "onnx"}, "export takes one of default, torch-mlir"),
        (lambda x: x @ torch.ones(5), {}, "fails in eager PyTorch"),
    ],
)
def test_a_check_that_gives_no_verdict_raises_not_checked_error(fn, options, cause):
    with pytest.raises(NotCheckedError, match=cause):
        assert_conforms(fn, torch.ones(3), **options)


def test_a_preset_reaches_the_compiler(tmp_path):
    (tmp_path / "graphs").mkdir()
    (presets := tmp_path / "runners/presets").mkdir(parents=True)
    demote = "--iree-global-opt-demote-contraction-inputs"
    (presets / "ours.toml").write_text(
        f'[[flags]]\ncompile_flags = ["{demote}-type=bf16", "{demote}-operations=matmul"]'
    )
    with pytest.raises(ConformanceError, match=r"llvm-cpu \S+ ours: mismatch"):
        assert_conforms(torch.mm, torch.randn(4, 8), torch.randn(8, 3), preset="ours", corpus=tmp_path)


def test_compiling_without_a_device_is_not_a_pass(tmp_path):
    (tmp_path / "runners").mkdir()
    flags = '["--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=llvm-cpu"]'
    (tmp_path / "runners/nowhere.toml").write_text(f'device = "no-such-driver"\ncompile_flags = {flags}')
    (tmp_path / "graphs").mkdir()
    with pytest.raises(NotCheckedError, match="compiled, but there is no no-such-driver device"):
        assert_conforms(torch.neg, torch.ones(3), target="nowhere", corpus=tmp_path)


def test_importing_the_package_imports_nothing_heavy():
    code = "import sys, conformance; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert "conformance" in loaded and not {"torch", "numpy", "conformance.engine"} & set(loaded)
