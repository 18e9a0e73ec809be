// iree-conformance graphs, format 1
// case: modules/LazyConv1d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,4,3],f32>) -> !torch.vtensor<[2,5,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_9ad804372d7c4892> : tensor<5x4x3xf32>) : !torch.vtensor<[5,4,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_19d5a83efadf1f5f> : tensor<5xf32>) : !torch.vtensor<[5],f32>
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
      w_9ad804372d7c4892: "0x04000000F03711BEA71A033E73AF37BBBFEC78BE78EE9D3D33E020BEE9541D3EA544583E55BA59BE4765923E9225A03D33B70BBE87C25D3D070F133E6CEE0D3E8544033E8459A0BD4BC524BECBF9793D6D6D303EC42B883E9CD787BD7422233DB66810BD3A13C0BD9DF682BE0E5E32BC85799DBD2185033E59C7E3BD583716BEE65904BE607F06BE4C2D193ED5BC713E0325ECBD76612ABEA4C9B13DA9D75A3E786B3D3DCF03573E463C043E5D0B933DFA2776BED3AFFDBBAD06C73DA9A666BDDAB453BE815C583E0F2517BE1A5991BE6A6FB6BDA6E20FBE809731BEB156843E03699EBD3822A8BDAD07893D20542A3E1FA522BE",
      w_19d5a83efadf1f5f: "0x04000000B6F116BEF30D803CA858153E3F37E33C7FA27BBE"
    }
  }
#-}

// -----
// case: modules/LazyConv1d/f32-1
func.func @main(%arg0: !torch.vtensor<[4,3],f32>) -> !torch.vtensor<[5,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_d9b985e1a2087b7a> : tensor<5x4x3xf32>) : !torch.vtensor<[5,4,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_8d3db131db4e978a> : tensor<5xf32>) : !torch.vtensor<[5],f32>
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
      w_d9b985e1a2087b7a: "0x04000000358599BD5B2838BE60894A3E167301BEEA0DFF3D3BCFC7BD4CF2D33DE9A3773EB5A7343EBFB23DBED5BC3E3E77AE8ABE44EF093E447EBB3DECE784BEBB553E3DA5169BBD86EC8BBEF42920BEFC13403D5F6F85BEF4E602BEE01A1ABE97E440BD30E396BC04CE713E51CB2CBD9AEB873D57FF52BE0A3A793E33CF723E5628903EBA5ECFBD0B73473E5228673E70A234BCB565CD3D80C02EBEF2E190BE7A2763BD7F1050BDCC698C3EDFCF093ED2FEBCBBAADBE1BD0F206B3EE216113EE70D7DBE526B43BE281633BD459E903E044A523D868450BEDFB0273EA3BAD4BC7B8B6ABEDD0D1EBD7B6089BE60A81C3DDFFF463E",
      w_8d3db131db4e978a: "0x04000000B432CE3D781D2C3E6B55093E36C73A3DADC56CBE"
    }
  }
#-}

// -----
// case: modules/LazyConv1d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,4,3],f16>) -> !torch.vtensor<[2,5,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_2a3d61c22bde5a5d> : tensor<5x4x3xf16>) : !torch.vtensor<[5,4,3],f16>
  %1 = torch.vtensor.literal(dense_resource<w_c5a409390b15f143> : tensor<5xf16>) : !torch.vtensor<[5],f16>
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
      w_2a3d61c22bde5a5d: "0x02000000493278B0BCB058299F29D4A93DB4F6AC0FAFF427E432FDB3A8337F341C2C092CCF31693124AEDB2EA92E91B20EAC33B14031F9B211310CB427343B313E322E26AAB03F329331B1B12BB4D3AFD92CDCB0C3B3AFA45DAC3C33619C8AACBE3074B41AAE852A77308730E6A57A26ABB3872FD528393446317DB3",
      w_c5a409390b15f143: "0x02000000A2B0F133DCB097B0B328"
    }
  }
#-}

// -----
// case: modules/LazyConv1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,4,3],bf16>) -> !torch.vtensor<[2,5,1],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_e3c35776a8291c3f> : tensor<5x4x3xbf16>) : !torch.vtensor<[5,4,3],bf16>
  %1 = torch.vtensor.literal(dense_resource<w_b21144aea8ea84d7> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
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
      w_e3c35776a8291c3f: "0x020000003A3DD7BD543EEBBCDC3CC5BDC53C75BE8E3D76BC68BE773E3FBEC2BC553EA63D813EB63CBDBD5D3E83BE663E00BBCCBD8F3E8FBE9D3DE63D85BE4A3E193E54BD1CBD7FBD8EBD94BE6C3E82BE49BE03BE8D3E30BE23BE58BE79BEBD3D493E4F3E003E8E3E30BE873E27BE8B3E80BE7F3E1E3E023EC43D07BD",
      w_b21144aea8ea84d7: "0x0200000081BEA23D0B3DAB3C93BE"
    }
  }
#-}

// -----
// case: modules/LazyConv1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,4,3],f32>, %arg1: !torch.vtensor<[2,5,1],f32>) -> (!torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[5,4,3],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,4,3],f32>, !torch.none -> !torch.vtensor<[2,4,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_fbeef1568ec704bf> : tensor<5x4x3xf32>) : !torch.vtensor<[5,4,3],f32>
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
  %8 = torch.vtensor.literal(dense_resource<w_4f012ee47bad537f> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %9 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %11 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.conv1d %arg0, %1, %8, %9, %10, %11, %int1 : !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[5,4,3],f32>, !torch.vtensor<[5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,5,1],f32>
  return %12, %result0, %result1, %result2 : !torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[5,4,3],f32>, !torch.vtensor<[5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_fbeef1568ec704bf: "0x04000000A339313E363E7FBEAE649C3D5420C5BD37C45C3E313E7E3EF411343B9549D2BC848314BE33B975BD8114213EAD9F26BED385CEBDDE4D6A3ECF3B23BEDC30FDBD132F42BE4AAA9E3DBFAE53BE9E2F82BC355E883E91FC5C3DF056BF3DFD4AB9BDFF94823D9EB83B3E3BD53DBDB2F89B3D82FFBF3D18B0813D267D3DBDABF389BE5A3F8ABE0A99053DA9728BBEC29A7A3E318F213E244E7ABEFCD10B3C57B65B3E6A7A1F3E080B513ED19DE63BAA4DD8BCC7718BBEF9B7AC3DA3266E3DD52F5A3E08458BBEBC0D44BEE8703ABE86738FBEFB93E1BD57E992BEC87B8D3D6BE756BD7D6310BE8ABA22BE3567793E7ECC633D",
      w_4f012ee47bad537f: "0x040000004216F0BD32D3F03BA019E93DB83D43BDC31296BC"
    }
  }
#-}
