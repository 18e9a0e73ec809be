// iree-conformance graphs, format 1
// case: modules/ConvTranspose1d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,4,3],f32>) -> !torch.vtensor<[2,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_3ebe7b4a5ab2d2ae> : tensor<4x5x3xf32>) : !torch.vtensor<[4,5,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_ab3cdf70ecd9a2ec> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.conv_transpose1d %arg0, %0, %1, %2, %3, %4, %int1, %5 : !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  return %6 : !torch.vtensor<[2,5,5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_3ebe7b4a5ab2d2ae: "0x040000006EDA72BE5BB9B1BCF68E233EE95439BE6896453E9B3B7C3D61E5BD3DE0A8DE3DAAFDD33C8BA3623E807AB1BD962B443EAACA1E3E19F6F6BDFFD54BBEFFD7733ECF495ABE5D9E513EF098603E5A336F3DDA16E73D0A953F3E230802BE2FEF9CBD924C623EF896D03D1357283EC659573E073E6FBE358A77BE53E4A03DB249133E94CD30BED287D9BD7C57FE3D6627063E98CA51BE4FB46CBD39D0DBBD20A83C3ECD026BBE40A84CBEE312A7BD1629403C6C0C283DD2B9793D4ADE623D768432BE5720273EB24ED9BC23519D3D02C51CBE5E20603E08EE02BE566B6CBE6E2A003E7770E0BD8CAC413EA77241BE9BCE34BD",
      w_ab3cdf70ecd9a2ec: "0x04000000201DDABCD7E75BBE9A5B493C9553B63C559B1CBE"
    }
  }
#-}

// -----
// case: modules/ConvTranspose1d/f32-1
func.func @main(%arg0: !torch.vtensor<[4,3],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_c0ba7623a64f49ed> : tensor<4x5x3xf32>) : !torch.vtensor<[4,5,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_4359cab89793891b> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.conv_transpose1d %arg0, %0, %1, %2, %3, %4, %int1, %5 : !torch.vtensor<[4,3],f32>, !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[5,5],f32>
  return %6 : !torch.vtensor<[5,5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_c0ba7623a64f49ed: "0x04000000D6FE893CA90C813D379022BE4F66643E3384523EE0C87D3EE15000BEC76715BE65DFA23DD0CA713E434D11BD46ABF83D3C1C83BE9172723EF71825BD398F1E3E21A224BDF4A4663DBFEF053E9628B9BDF541973DA96B293E5DFB3A3CA25B51BD02A0E43B7A6B29BDDB8182BE3886BDBC188FFE3D3C39133E8DE51DBED91937BE1DADAF3DD77522BDB087AABC46E95D3DF085C73DCA3DCF3D92D77FBDA829E4BD547669BD3169143C7A49CC3DF470593E79BDBD3D2A95383E646A753E872418BC9D16F73D32CA983DFAB84ABDD2886ABEFD8586BD167C413EDCFB543CE11E353E57CA783DA67F76BDD3DA1CBE79FA97BD",
      w_4359cab89793891b: "0x0400000055B2623BAAAF053E07904C3CF194D2BDDBFA44BE"
    }
  }
#-}

// -----
// case: modules/ConvTranspose1d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,4,3],f16>) -> !torch.vtensor<[2,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_92f9d8b30d0128c0> : tensor<4x5x3xf16>) : !torch.vtensor<[4,5,3],f16>
  %1 = torch.vtensor.literal(dense_resource<w_e7654a4dbf9655e8> : tensor<5xf16>) : !torch.vtensor<[5],f16>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.conv_transpose1d %arg0, %0, %1, %2, %3, %4, %int1, %5 : !torch.vtensor<[2,4,3],f16>, !torch.vtensor<[4,5,3],f16>, !torch.vtensor<[5],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,5,5],f16>
  return %6 : !torch.vtensor<[2,5,5],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_92f9d8b30d0128c0: "0x02000000812EBB30EAB02EB0BAB0AAB29CA14C31DB0FA231D3B3D4328E3277AEDFAF562F2EB11AA5282EF5336327A31AAD291CADE8AF00AFAE31C3B36C2E79A8C52C8C31D7B38832AF3227319332B2B329A8C72473A01921F72D8B2DFFB270B1F0B18EB3952D5F2DD33047AABFAFED323DAC90AF492DD72FE2ADC7B1",
      w_e7654a4dbf9655e8: "0x020000005426FC305FAAAEB30FB0"
    }
  }
#-}

// -----
// case: modules/ConvTranspose1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,4,3],bf16>) -> !torch.vtensor<[2,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_e179dc4a9abca3e7> : tensor<4x5x3xbf16>) : !torch.vtensor<[4,5,3],bf16>
  %1 = torch.vtensor.literal(dense_resource<w_71dde2abaa99970a> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.conv_transpose1d %arg0, %0, %1, %2, %3, %4, %int1, %5 : !torch.vtensor<[2,4,3],bf16>, !torch.vtensor<[4,5,3],bf16>, !torch.vtensor<[5],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,5,5],bf16>
  return %6 : !torch.vtensor<[2,5,5],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_e179dc4a9abca3e7: "0x020000003E3E02BDCDB9393EA13D54BE0FBE08BEF23D3C3B5B3E99BD64BDAA3D3F3E74BC3EBE11BD54BB723E13BE683E803D80BE2DBED2BDE6BD4FBEE43D4FBEE0BAC4BD62BEB4BC45BE4F3E44BE793E593E9CBC783E5ABE203E7F3E323E813E273D21BE48BE4EBEB4BD7E3E54BEC83C17BE523ECABD3C3D41BE393D",
      w_71dde2abaa99970a: "0x02000000543E67BE9CBD4D3D513E"
    }
  }
#-}

// -----
// case: modules/ConvTranspose1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,4,3],f32>, %arg1: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,4,3],f32>, !torch.none -> !torch.vtensor<[2,4,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_af515fc61935519d> : tensor<4x5x3xf32>) : !torch.vtensor<[4,5,3],f32>
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %6 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg1, %0, %1, %2, %3, %4, %5, %true, %6, %int1, %7 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[4,5,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>
  %8 = torch.vtensor.literal(dense_resource<w_92190279735f613f> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %9 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %11 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %12 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.conv_transpose1d %arg0, %1, %8, %9, %10, %11, %int1, %12 : !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  return %13, %result0, %result1, %result2 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_af515fc61935519d: "0x0400000045C2E83D01E050BE212D813D5C2126BEC685053EDF45643ECF60BC3D28DEFCBD1A0FE63CF4CEDDBDA17707BD05BF2D3DF66D23BE0C1C48BE50430F3D9DD14DBD38A384BA5E0E583D4EFC68BE44A9A53DF7136BBCD80F473D196B543E36BEEE3D98F31DBEDD52C0BD17A1B23B24CC583E36197F3C9254803EBD07D93DD0C6F2BDE26D5C3D8B833ABEE68157BE9274DDBD1BAFC4BD7297DABD196E10BE2994FABCE26F3BBEC4EA29BE5E0CE0BD493E31BE5AE348BEF0E94A3DD1FE423EB2C92F3E67766BBEE6B4B43D45542BBEA403FCBB3DBFAF3D9110E53D451E28BD7F8161BEFC33603E39C144BE78ACBABD1BAC3CBC",
      w_92190279735f613f: "0x04000000CBA221BD4DBEB33D7A0CCCBBE162A6BCADFDB7BC"
    }
  }
#-}
