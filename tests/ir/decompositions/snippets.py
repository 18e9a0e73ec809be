"""Builds the text of small functions in linalg, and evaluates them."""

import numpy as np

from conformance.ir.parsing import parse
from conformance.model.tensor import type_of
from conformance.reference.undefined import evaluate_well_defined


def element(array):
    return type_of(array).dtype.mlir.removeprefix("s")


def tensor(array, dynamic=False):
    return f"tensor<{''.join('?x' if dynamic else f'{size}x' for size in array.shape)}{element(array)}>"


def function(arguments, results, body):
    """The body has to give %r0, %r1 and so on, from %a0, %a1 and so on."""
    given = ", ".join(f"%a{n}: {type}" for n, type in enumerate(arguments))
    returned, types = ", ".join(f"%r{n}" for n in range(len(results))), ", ".join(results)
    return f"func.func @main({given}) -> ({types}) {{\n{body}\nreturn {returned} : {types}\n}}"


def generic(arrays, maps, kinds, body, outs=1, dynamic=False):
    """The last arrays are the outs. In the body they are all %x0, %x1 and so on, and it gives %y0, %y1 and so on."""
    types, count = [tensor(array, dynamic) for array in arrays], len(arrays) - outs
    loops = ", ".join(f"d{n}" for n in range(len(kinds)))

    def operands(keyword, numbers):
        return f"{keyword}({', '.join(f'%a{n}' for n in numbers)} : {', '.join(types[n] for n in numbers)})"

    text = f"""{", ".join(f"%r{n}" for n in range(outs))} = linalg.generic {{
        indexing_maps = [{", ".join(f"affine_map<({loops}) -> ({each})>" for each in maps)}],
        iterator_types = [{", ".join('"reduction"' if kind == "r" else '"parallel"' for kind in kinds)}]}}
        {operands("ins", range(count))} {operands("outs", range(count, len(arrays)))} {{
      ^bb0({", ".join(f"%x{n}: {element(array)}" for n, array in enumerate(arrays))}):
        {body}
        linalg.yield {", ".join(f"%y{n}" for n in range(outs))} : {", ".join(map(element, arrays[count:]))}
    }} -> ({", ".join(types[count:])})"""
    return function(types, types[count:], text)


def results(mlir, *inputs):
    return evaluate_well_defined(parse(mlir), [np.asarray(each) for each in inputs]).outputs
