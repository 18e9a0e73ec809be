from pathlib import Path

import pytest

from conformance.corpus.graph_format import native_code_in
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import select
from conformance.corpus.store import read_golden, write_group
from conformance.model.errors import InputError
from tests import handmade


def test_windows_line_ends_and_a_bom_change_nothing(corpus):
    before = select(corpus)
    for path in corpus.graphs.glob("*/*.mlir"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert select(corpus) == before and before[2].export_error == "no luck"
    assert read_golden(corpus, before[1]).calls[0].outputs[0].values == 2


@pytest.mark.parametrize(
    "line",
    [
        'llvm.inline_asm has_side_effects "nop", "" : () -> ()',
        '"llvm.inline_asm"() {asm_string = "nop"} : () -> ()',
        '"\\6Clvm.inline_asm" // a comment\n () : () -> ()',
        '%0 = torch.constant.str "//" llvm.inline_asm "nop", "" : () -> ()',
        '%0 = torch.constant.int 1llvm.inline_asm "nop", "" : () -> ()',
        '%0 = hal.dispatch.extern "f"() : () -> tensor<4xf32>',
        '%0 = torch.constant.int 1 {objects = [#hal<executable.object<{path = "a.o"}>>]}',
        "%0 = hal.tensor.import.other %a0",
        '%0 = torch.constant.int 1 {how = #iree_codegen.pass_pipeline<"any">}',
        "flow.executable @e { builtin.module { func.func @f() { call @of_the_host() : () -> () } } }",
    ],
)
def test_a_graph_may_bring_no_native_code(tmp_path, line):
    stored = handmade.made("own", [handmade.X], handmade.X, line, "%r = torch.aten.abs %a0 : $0 -> $r")
    write_group(Corpus(tmp_path), "s/own", [stored])
    with pytest.raises(InputError, match=r"own\.mlir: s/own holds .* native code"):
        select(Corpus(tmp_path))


def test_names_and_attribute_keys_are_not_taken_for_native_code():
    assert not native_code_in("""
        util.global @cls.transform.weight = #stream.parameter.named<"model"::"transform.weight"> : tensor<4xf32>
        util.global @b = dense_resource<cls.transform.bias> : tensor<4xf32>  // from llvm.org
        func.func @main(%x: f32 {iree.abi.affinity = #hal.device.promise<@__device_0>})
            attributes {llvm.emit_c_interface, hal.abi.convention = 1} {
          %cls.transform.weight = util.global.load @cls.transform.weight : tensor<4xf32>
          %__auto.gpu-0.transform.weight = util.global.load @"gpu-0.transform.weight" : tensor<4xf32>
        {-# dialect_resources: { builtin: { cls.transform.bias: "0x04000000" } } #-}""")
    releases = Path(__file__).parents[1] / "compatibility" / "releases"
    assert {native_code_in(path.read_text()) for path in releases.rglob("*.mlir")} == {None}
