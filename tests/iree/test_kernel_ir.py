from conformance.iree import kernel_ir

LAYOUT = "layout(<constants = 3, bindings = [#hal.pipeline.binding<storage_buffer, Indirect>], flags = Indirect>)"


def subspan(binding, offset, tensor, sizes=""):
    type = f"!iree_tensor_ext.dispatch.tensor<readonly:tensor<{tensor}>>{sizes}"
    return f"%s = hal.interface.binding.subspan {LAYOUT} binding({binding}) alignment(64) offset({offset}) : {type}"


def source(*lines):
    start = ["%c32 = arith.constant 32 : i64", "%c128 = arith.constant 128 : index"]
    start += [f"%{n} = hal.interface.constant.load {LAYOUT} ordinal({n}) : i32" for n in range(3)]
    start += ["%3 = arith.extui %1 : i32 to i64", "%4 = arith.shli %3, %c32 : i64", "%5 = arith.ori %0, %4 : i64"]
    start += [
        "%6:2 = util.assume.int ",
        "    %5<umin = 0, umax = 9, udiv = 64>, ",
        "    %2<umin = 0>",
        "  : index, index",
    ]
    body = "".join(f"    {line}\n" for line in [*start, *lines])
    return f"hal.executable private @e {{\n  func.func @main$k() {{\n{body}  }}\n}}\n"


def ranges(*sources):
    return kernel_ir.Subspans("\n" + kernel_ir.subspan_comments("".join(sources))["main_k"]).ranges(
        "main$k", [64, 1, 5]
    )


def test_offsets_and_sizes_are_computed_from_the_kernels_constants():
    lines = [
        subspan(0, "%6#0", "?x33xf32", "{%6#1}"),
        subspan(0, "%c128", "129xi4"),
        subspan(1, "%c128", "complex<f64>"),
    ]
    assert ranges(source(*lines)) == {0: [range(2**32 + 64, 2**32 + 768), range(128, 256)], 1: [range(128, 192)]}


def test_a_binding_is_not_limited_unless_all_its_subspans_are_understood():
    known = [subspan(0, "%c128", "65xi1"), subspan(1, "%c128", "4xf32")]
    for unknown in (subspan(1, "%other", "4xf32"), subspan(1, "%c128", "4xf32, #iree_encoding.padding<[64]>")):
        assert ranges(source(*known, unknown)) == {0: [range(128, 256)]}
    assert ranges(source(*known, "%t = hal.interface.binding.subspan in some later syntax")) == {}
    assert ranges(source(*known), source(known[0])) == {}


def test_the_printed_sources_are_separated_from_the_compilers_messages():
    printed = (
        f"// -----// IR Dump Before ConfigureExecutablesPass: iree-hal-configure-executables //----- //\n{source()}\n"
    )
    assert kernel_ir.split_log(f"a warning\n{printed}{printed}an error\n") == (2 * source(), "a warning\nan error\n")
