"""What the user docs and `--help` of a release showed keeps working. It may be added to, but not changed."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


@pytest.fixture(scope="module")
def released(release):
    """The release's interface, without the parts that were recorded although no user doc showed them."""
    interface = json.loads((release / "interface.json").read_text())
    for name in ("a Graph", "a declared case"):  # users pass these on, and read none of their attributes
        interface["python"].pop(name, None)
    return interface


@pytest.fixture(scope="module")
def current():
    done = subprocess.run([sys.executable, Path(__file__).with_name("interface.py")], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def accepts_as_much(new, old):
    return (
        (new["values"] == old["values"] or (old["values"], new["values"]) == (None, "+"))
        and new["required"] <= old["required"]
        and new["repeatable"] >= old["repeatable"]
        and (new["choices"] is None or set(new["choices"]) >= set(old["choices"] or [None]))
    )


def test_every_command_takes_the_flags_and_positionals_that_it_took(released, current):
    assert current["commands"].keys() >= released["commands"].keys()
    for name, old in released["commands"].items():
        new = current["commands"][name]
        assert not old["flags"].keys() - new["flags"].keys(), name
        for flag, argument in new["flags"].items():
            if flag in old["flags"]:
                assert accepts_as_much(argument, old["flags"][flag]), f"{name} {flag}"
            else:  # a new flag may be required only if it is another spelling of a required flag
                assert not argument["required"] or argument in old["flags"].values(), f"{name} {flag}"
        count = len(old["positionals"])
        assert len(new["positionals"]) >= count, name
        assert all(map(accepts_as_much, new["positionals"], old["positionals"])), name
        assert not any(argument["required"] for argument in new["positionals"][count:]), name


def test_every_python_name_keeps_its_attributes_and_bases(released, current):
    assert not released["python"].keys() - current["python"].keys()
    for name, old in released["python"].items():
        for part in ("attributes", "bases"):
            assert not set(old[part]) - set(current["python"][name][part]), name


def test_every_python_name_keeps_its_parameters(released, current):
    for name, described in released["python"].items():
        if name == "conformance.ConformanceError":  # the docs show how to catch it, and not how to make one
            continue
        old, new = described["parameters"], current["python"][name]["parameters"]
        assert not [parameter for parameter in old if parameter not in new], name
        old_order, new_order = ([p for p in parameters if p["kind"] in POSITIONAL] for parameters in (old, new))
        if any(parameter["kind"] == "VAR_POSITIONAL" for parameter in old):  # one more would take the first of *args
            assert new_order == old_order, name
        assert new_order[: len(old_order)] == old_order, name
        added = [parameter for parameter in new if parameter not in old and not parameter["kind"].startswith("VAR")]
        assert all(parameter["default"] is not None for parameter in added), name
