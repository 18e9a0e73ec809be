"""A case for each distinct layer of a model, with the activations that the model gives it."""

from collections.abc import Iterator

from conformance.corpus.additions import segment_from
from conformance.corpus.parameters import weights_of
from conformance.export.exporter import quietly
from conformance.ir.excerpts import Excerpts
from conformance.ir.parsing import parse
from conformance.ir.printer import spelling_of, to_mlir
from conformance.ir.program import Program
from conformance.model.case import Case
from conformance.model.golden import Golden, Provenance
from conformance.reference.answers import OnStep, reference_call, stamped
from conformance.reference.determinacy import NoGolden
from conformance.reference.interpreter import trace
from conformance.reference.tensors import to_numpy

_IDLE = ("alias", "clone", "contiguous", "detach", "dropout")


def layer_cases(model: Case, golden: Golden, on_step: OnStep) -> Iterator[tuple[Case, Golden]]:
    """Of layers that differ in their weights alone, the first. A module that is most of the model is no layer."""
    weights, whole = weights_of(golden), golden.provenance
    program = parse(model.mlir, weights=weights)
    excerpts, spelling = Excerpts(program, keeps=lambda _: True), spelling_of(program, model.mlir)
    modules: dict[str, list[int]] = {}
    for position in excerpts.steps:
        place = whole.places.get(program.ops[position].line)
        names = place.module.split(".") if place and place.module else []
        for depth in range(len(names)):
            modules.setdefault(".".join(names[: depth + 1]), []).append(position)
    layers: dict[object, tuple[str, Program]] = {}
    for name, steps in modules.items():
        layer = excerpts.of(steps)
        if 2 * len(steps) <= len(excerpts.steps) and any(op.computes and op.stem not in _IDLE for op in layer.ops):
            layers.setdefault(_form(layer), (name, layer))
    with quietly():
        needed = {value.id for _, layer in layers.values() for value in layer.arguments}
        values = trace(program, golden.calls[0].inputs, keep=needed)
    for number, (name, layer) in enumerate(layers.values(), 1):
        on_step(f"layer {number} of {len(layers)}, {name}")
        case = Case(f"{model.id}/{segment_from(name)}", to_mlir(layer, spelling))
        stored = parse(case.mlir, weights=weights)
        try:
            with quietly():
                call = reference_call(stored, [to_numpy(values[value.id]) for value in layer.arguments])
        except NoGolden:  # it gives an undefined value, which a later layer discards
            continue
        pairs = zip(*([op for op in each.ops if op.is_aten] for each in (stored, layer)), strict=True)
        places = {new.line: whole.places[old.line] for new, old in pairs if old.line in whole.places}
        rewritten = tuple(sorted({place.rewritten for place in places.values()} - {""}))
        source = f"{whole.source}:{name}"
        provenance = Provenance(whole.origin, source, rewritten=rewritten, export=whole.export, places=places)
        yield case, Golden((call,), stamped(provenance, [call]), golden.parameters if case.scopes else None)


def _form(layer: Program) -> object:
    """A constant is shared by the whole model, so where it stands says nothing."""
    constants = {op.results[0].id: repr(op.constant) for op in layer.ops if op.name.startswith("constant.")}
    return tuple(
        (op.name, *(constants.get(value.id, value.type) for value in (*op.operands, *op.results)))
        for op in layer.ops
        if not op.name.startswith("constant.")
    )
