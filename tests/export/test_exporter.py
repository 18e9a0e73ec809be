import importlib.util
import json

import pytest

from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.corpus.store import read_stored

SUITE = """
@case
def unlowered():
    return Graph(lambda x: x & (x.flip(0) | x), torch.arange(8) % 3 == 0)

@case
def attention():
    return Graph(torch.nn.functional.scaled_dot_product_attention, *torch.randn(3, 1, 2, 4, 8))
"""


@pytest.fixture
def command(tmp_path, write_suite):
    write_suite(tmp_path, SUITE)
    return lambda *words: main([*words, "--corpus", str(tmp_path), "-j", "1"])


@pytest.mark.parametrize("route", ["torch-mlir", "core-aten"])
def test_a_route_decomposes_attention_and_later_regens_keep_the_route(tmp_path, command, route):
    def stored():
        ((case, golden),) = read_stored(Corpus(tmp_path), "suite/attention")
        return "aten.scaled_dot_product_attention" in case.ops, golden.provenance.export.value

    assert command("regen", "suite/attention", "--export", route) == 0
    assert stored() == (False, route)
    assert command("regen", "suite/attention", "--check") == 0
    assert command("regen", "suite/attention", "--export", "default") == 0
    assert stored() == (True, "default")


def test_an_unsupported_op_names_a_route_that_works(tmp_path, command, capsys):
    command("regen", "suite/unlowered")
    assert command("run", "--json", str(tmp_path / "results.json")) == 1
    (result,) = json.loads((tmp_path / "results.json").read_text())["results"]
    assert f"known to pass with --export {result['routes'][0]}" in capsys.readouterr().out
    command("regen", "suite/unlowered", "--export", result["routes"][0])
    assert command("run") == 0


@pytest.mark.skipif(importlib.util.find_spec("iree.turbine") is not None, reason="it is installed")
def test_a_missing_turbine_is_not_stored_as_an_export_error(tmp_path, command, capsys):
    assert command("regen", "--export", "turbine") == 2
    assert "pip install iree-turbine" in capsys.readouterr().err and not (tmp_path / "golden").exists()
