"""Prints, as JSON, what the importable `conformance` offers to programs.

The same code describes a release and the checkout, so it relies on no private name.
"""

import argparse
import contextlib
import importlib
import inspect
import json
import re
import runpy
import sys
from unittest import mock

import conformance

# The other names in that module are messages between our own processes, which a user's worker never sees.
FOR_WORKERS = {"conformance.backend.protocol": "Device DeviceError GuardingDevice NoDevice Returned Tensor".split()}


class Parsing(BaseException):
    """Carries the parser out of the command."""


def parser_of(*words):
    def stop(parser, *args, **kwargs):
        raise Parsing(parser)

    stops = {"parse_known_args": stop, "parse_known_intermixed_args": stop}
    with mock.patch.multiple(argparse.ArgumentParser, **stops), mock.patch("sys.argv", ["conformance", *words]):
        try:
            runpy.run_module("conformance", run_name="__main__")
        except Parsing as parsing:
            return parsing.args[0]


def arguments(parser):
    def described(action):
        repeatable = isinstance(action, argparse._AppendAction | argparse._CountAction)
        choices = action.choices and list(action.choices)
        return {"values": action.nargs, "required": action.required, "repeatable": repeatable, "choices": choices}

    return {
        "flags": {flag: described(action) for action in parser._actions for flag in action.option_strings},
        "positionals": [described(action) for action in parser._actions if not action.option_strings],
    }


def command_line():
    top = parser_of()
    names = re.findall(r"^  ([a-z][a-z-]*) ", top.format_help(), re.MULTILINE)
    return {"": arguments(top)} | {name: arguments(parser_of(name)) for name in sorted(names)}


def parameters(function):
    with contextlib.suppress(TypeError, ValueError):  # not callable, or built in
        return [
            {"name": p.name, "kind": p.kind.name, "default": None if p.default is p.empty else repr(p.default)}
            for p in inspect.signature(function).parameters.values()
        ]
    return []


def python_name(value):
    bases = [base for base in getattr(value, "__mro__", type(value).__mro__) if base.__module__ == "builtins"]
    inherited = {name for base in bases for name in dir(base)}
    return {
        "parameters": parameters(value),
        "bases": [base.__name__ for base in bases if issubclass(base, BaseException)],
        "attributes": [name for name in dir(value) if not name.startswith("_") and name not in inherited],
    }


def python_names():
    values = {}
    for module, names in {"conformance": conformance.__all__, **FOR_WORKERS}.items():
        values |= {f"{module}.{name}": getattr(importlib.import_module(module), name) for name in names}
    # Its attributes exist only on instances.
    values["a ConformanceError"] = conformance.ConformanceError("f", "mismatch", "nan", "a signature", "a message")
    return {name: python_name(value) for name, value in values.items()}


if __name__ == "__main__":
    json.dump({"commands": command_line(), "python": python_names()}, sys.stdout)
