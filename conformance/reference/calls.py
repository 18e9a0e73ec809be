"""The goldens of calls to a module's functions."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from conformance.corpus.parameters import weights_of
from conformance.ir.module import Module
from conformance.ir.parsing import parse_module
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.golden import Call, Expected, Golden
from conformance.oracle.digest import digest_of
from conformance.oracle.drift import same_answers
from conformance.reference.answers import OnStep, reference_call

_MOST_STORED = 4096  # elements of an exact result; a digest takes about as much room as these


def reference_calls(
    module: Module, calls: Sequence[Call], has_state: bool, on_step: OnStep = lambda _: None
) -> list[Call]:
    """Of `calls` only the functions, the inputs and their recipes count. Raises what `reference_call` does."""
    runs = [calls] if has_state else [[call] for call in calls]
    return [call for run in runs for call in _in_a_row(module, run, on_step)]


def with_digests(call: Call) -> Call:
    """As it is stored: where every input is drawn as integers and every result is exact, a large result is a digest."""
    drawn = [recipe for recipe in call.recipes.values() if recipe.distribution == "integers"]
    if not (call.is_exact and len(drawn) == len(call.inputs) > 0):
        return call

    def stored(expected: Expected) -> Expected:
        values = expected.values
        is_large = values.size > _MOST_STORED and values.itemsize <= 4 and values.any()
        return Expected(digest_of(values)) if is_large else expected

    writes = {position: stored(expected) for position, expected in call.writes.items()}
    return dataclasses.replace(call, outputs=tuple(map(stored, call.outputs)), writes=writes)


def with_values(case: Case, golden: Golden) -> Golden:
    """With the results that digests stand for, computed again."""
    if not any(call.has_digests for call in golden.calls):
        return golden
    calls = reference_calls(parse_module(case.mlir, weights_of(golden)), golden.calls, case.has_state)
    if not all(map(same_answers, golden.calls, map(with_digests, calls))):
        raise InputError(f"{case.id}: PyTorch no longer gives the stored golden; run regen {case.id}")
    return dataclasses.replace(golden, calls=tuple(calls))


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
                parts=whole.parts,
                is_exact=whole.is_exact,
                scalar_inputs=frozenset(n for n, is_number in enumerate(arguments) if is_number),
                scalar_outputs=frozenset(n for n, is_number in enumerate(results) if is_number),
            )
        )
        argument, result = argument + len(arguments), result + len(results)
    return parts


def _shifted(expected: Expected, by: int) -> Expected:
    signs = expected.signs
    return dataclasses.replace(expected, signs=signs and replace(signs, leader=signs.leader - by))
