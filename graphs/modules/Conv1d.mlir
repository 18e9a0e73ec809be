// iree-conformance graphs, format 1
// case: modules/Conv1d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,4,3],f32>) -> !torch.vtensor<[2,5,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_c605a8382620537e> : tensor<5x4x3xf32>) : !torch.vtensor<[5,4,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_b01fdc34d501c945> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.conv1d %arg0, %0, %1, %2, %3, %4, %int1 : !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[5,4,3],f32>, !torch.vtensor<[5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,5,1],f32>
  return %5 : !torch.vtensor<[2,5,1],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_c605a8382620537e: "0x040000003AF7913E7457CF3D7B19373D70A788BE7DF2653DADEE34BEE7760E3E9F840B3CE447D8BAEADA313E3D35913E869B22BEE39779BE3AFC1DBEC8A417BE3D215E3E921E833E5D3F7A3ED56411BE9F8C803EACF1F73C2C7667BECFE073BE85B800BD056D0CBE8FA632BE84AA90BED8445B3DBF9421BE93CF6DBE40749B3C212EAA3DDC72E6BDAE9B42BE57B6793E5F33873D7FF2083E7F7A3A3C077F3D3E52B70DBEE56912BE097109BE08A92ABDC6C8FD3D9E2C56BE542D1F3EE16121BEF49C1D3D9E87F43DD3281CBE4833BA3D4BA33D3DA97728BE2D9C813E31102CBE39B446BE919AF8BDAD8C643AD9D4513EEDB142BD",
      w_b01fdc34d501c945: "0x040000002C1579BEE45A0F3E8C161B3EED1AED3DD13422BE"
    }
  }
#-}

// -----
// case: modules/Conv1d/f32-1
func.func @main(%arg0: !torch.vtensor<[4,3],f32>) -> !torch.vtensor<[5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_e80f49757dd11daa> : tensor<5x4x3xf32>) : !torch.vtensor<[5,4,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_69ebe7f3324a4b66> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %str = torch.constant.str "same"
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %4 = torch.aten.conv1d.padding %arg0, %0, %1, %2, %str, %3, %int1 : !torch.vtensor<[4,3],f32>, !torch.vtensor<[5,4,3],f32>, !torch.vtensor<[5],f32>, !torch.list<int>, !torch.str, !torch.list<int>, !torch.int -> !torch.vtensor<[5,3],f32>
  return %4 : !torch.vtensor<[5,3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_e80f49757dd11daa: "0x040000001F351BBE4DB82DBE32D5BB3C82A439BE2D9C01BCCD19CB3D3BEEFE3D8BD93DBE4E69643E61D4863D8F1584BE05010D3D97274E3C87227FBE8CF192BDCB0A35BC0AC515BEE65D6BBEA4475ABE151C8D3E3E5D98BDEB58103E9B115F3E3D3740BD276C2EBEDE08EC3DAFCFC8BDD2B05D3E209B6D3E5BEBA9BD7B8B44BE040E813E0A944B3EA83B3BBE1FBE72BE9AF73EBEFC1982BE4EC0283E72F5AEBDB64674BE82CD6EBE432740BE3185743E46D28DBDE8B780BEB3D1033E2D67F1BDE4B9FDBD007637BD86D907BDB24B89BE43BF04BED649923EE7228EBE3F1587BE23B85FBD30EED9BDBC1AC63CFAC4D93D365DB5BC",
      w_69ebe7f3324a4b66: "0x04000000D43753BE493BF73DB764333E881233BEA693093E"
    }
  }
#-}

// -----
// case: modules/Conv1d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,4,3],f16>) -> !torch.vtensor<[2,5,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_e89117b4d29cc307> : tensor<5x4x3xf16>) : !torch.vtensor<[5,4,3],f16>
  %1 = torch.vtensor.literal(dense_resource<w_d39573068d78e79c> : tensor<5xf16>) : !torch.vtensor<[5],f16>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %str = torch.constant.str "same"
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %4 = torch.aten.conv1d.padding %arg0, %0, %1, %2, %str, %3, %int1 : !torch.vtensor<[2,4,3],f16>, !torch.vtensor<[5,4,3],f16>, !torch.vtensor<[5],f16>, !torch.list<int>, !torch.str, !torch.list<int>, !torch.int -> !torch.vtensor<[2,5,3],f16>
  return %4 : !torch.vtensor<[2,5,3],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_e89117b4d29cc307: "0x02000000B8ACCE2BCA32A023ACB3A22F19AC0BB4592CDEA42EB0C7B26EB4DAB26FB42D3442B03134C830DFA9303487B45FB3AB24F93281B08934603466AF5C2BE92F45AB00B4BCB2CE335B321A288AAC752C7EAFEAA9B52113B494317FB0812A1DAB9EAD293355A988AE34ACD9B3C120BB30E233673164AD26303B2D",
      w_d39573068d78e79c: "0x02000000EAB115B14C34F2A799A8"
    }
  }
#-}

// -----
// case: modules/Conv1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,4,3],bf16>) -> !torch.vtensor<[2,5,1],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_7fc62a83be5f686a> : tensor<5x4x3xbf16>) : !torch.vtensor<[5,4,3],bf16>
  %1 = torch.vtensor.literal(dense_resource<w_cb468e0e329e0071> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %5 = torch.aten.conv1d %arg0, %0, %1, %2, %3, %4, %int1 : !torch.vtensor<[2,4,3],bf16>, !torch.vtensor<[5,4,3],bf16>, !torch.vtensor<[5],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,5,1],bf16>
  return %5 : !torch.vtensor<[2,5,1],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_7fc62a83be5f686a: "0x0200000090BE3E3E53BE3A3DFF3CBBBDA1BB8FBE6B3CD13D15BDDFBA5C3D3ABDABBD1D3EC63D0A3EA5BDFDBD473E1A3CFBBD663E613E15BE48BDC0BDCE3D0D3D063E863E0EBE353E833E87BCEF3D91BE003E103EC1BD7E3E5B3EE73D083E6D3E923E923CCE3C8BBE483E63BE71BD053C933E80BD0D3E223E933EBC3C",
      w_cb468e0e329e0071: "0x02000000493E37BED9BDA6BC713E"
    }
  }
#-}

// -----
// case: modules/Conv1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,4,3],f32>, %arg1: !torch.vtensor<[2,5,1],f32>) -> (!torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[5,4,3],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,4,3],f32>, !torch.none -> !torch.vtensor<[2,4,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_5e46226a5809ebe6> : tensor<5x4x3xf32>) : !torch.vtensor<[5,4,3],f32>
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg1, %0, %1, %2, %3, %4, %5, %false, %6, %int1, %7 : !torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[5,4,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[5,4,3],f32>, !torch.vtensor<[5],f32>
  %8 = torch.vtensor.literal(dense_resource<w_4f62b77b58349771> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %9 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %11 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.conv1d %arg0, %1, %8, %9, %10, %11, %int1 : !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[5,4,3],f32>, !torch.vtensor<[5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,5,1],f32>
  return %12, %result0, %result1, %result2 : !torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[5,4,3],f32>, !torch.vtensor<[5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_5e46226a5809ebe6: "0x040000004707843D8C0647BDB133CCBDC80B0C3ECFAF07BD367F293E825962BD073CCDBB2315873E1EFFAF3CDC85383E7695C6BD1E7703BD493386BE8412913EE2B02A3E9E626F3E207F2E3EA412273E3411F0BC022D813EB18C15BE748F95BD68CE3F3E89DF27BDF939643D1B5B273D468BEABB9253063E7740CABD728C4E3D88E1B53D849CF93D8DEF5A3EE1BB5D3E3BA8453EC916AF3D021D2DBE3FFCC43D886A3D3E267E923E929A683EE0734ABE14B46F3E863C243E36C67A3DD4156DBE9029833E9353E7BD07C187BE8CC5813ED067DFBC10784CBE3AC9B13DC52A003EBDDBFDBDA95978BE979B723D435A80BED8AC3C3E",
      w_4f62b77b58349771: "0x04000000A292923EA6E9CABD8BBA863CEFCEEDBD9901093D"
    }
  }
#-}
