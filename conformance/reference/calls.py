"""The goldens of calls to a module's functions."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from conformance.ir.module import Module
from conformance.model.golden import Call, Expected
from conformance.reference.answers import OnStep, reference_call


def reference_calls(
    module: Module, calls: Sequence[Call], has_state: bool, on_step: OnStep = lambda _: None
) -> list[Call]:
    """Of `calls` only the functions, the inputs and their recipes count. Raises what `reference_call` does."""
    runs = [calls] if has_state else [[call] for call in calls]
    return [call for run in runs for call in _in_a_row(module, run, on_step)]


def _in_a_row(module: Module, calls: Sequence[Call], on_step: OnStep) -> list[Call]:
    """As one program, so that a bound allows for the errors that earlier calls left in the state."""
    program = module.program(*(call.function for call in calls))
    whole = reference_call(program, [array for call in calls for array in call.inputs], None, on_step)
    parts, argument, result = [], 0, 0
    for call in calls:
        arguments, results = module.interface(call.function)
        parts.append(
            dataclasses.replace(
                call,
                outputs=tuple(_shifted(expected, result) for expected in whole.outputs[result:][: len(results)]),
                writes={n - argument: e for n, e in whole.writes.items() if 0 <= n - argument < len(arguments)},
                method=whole.method,
                scalar_inputs=frozenset(n for n, is_number in enumerate(arguments) if is_number),
                scalar_outputs=frozenset(n for n, is_number in enumerate(results) if is_number),
            )
        )
        argument, result = argument + len(arguments), result + len(results)
    return parts


def _shifted(expected: Expected, by: int) -> Expected:
    signs = expected.signs
    return dataclasses.replace(expected, signs=signs and replace(signs, leader=signs.leader - by))
