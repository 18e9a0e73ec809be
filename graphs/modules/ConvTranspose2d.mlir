// iree-conformance graphs, format 1
// case: modules/ConvTranspose2d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,4,3,4],f32>) -> !torch.vtensor<[2,5,5,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_9f8ff9bd57d7b7e0> : tensor<4x5x3x3xf32>) : !torch.vtensor<[4,5,3,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_f6ae19e27b9d9e5a> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.conv_transpose2d.input %arg0, %0, %1, %2, %3, %4, %int1, %5 : !torch.vtensor<[2,4,3,4],f32>, !torch.vtensor<[4,5,3,3],f32>, !torch.vtensor<[5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,5,5,6],f32>
  return %6 : !torch.vtensor<[2,5,5,6],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_9f8ff9bd57d7b7e0: "0x04000000D3E2863D596C9EBC1FFB19BCCE9613BE39C34DBD3893A33DC32A54BC4763963D16FEB93B43DC7D3C71AADEBD37B390BD97B0DDBD4F64E73D6140023E76C6B2BC2D429D3DA657DCBC786BBF3D2A1591BD7C5205BDD490C4BD5A30633DF18A3ABD337F623D57C4163D352F05BE79D3AFBD8DCD51BDDA2F0F3E1E10AC3DA394ECBD1C5F9A3D17D0143EB88A46BC10AFC53C3EF907BDC55A963DD5B7233DDECCB13DA04610BE611B83BC2AB654BD3547BF3BE44E0CBD7431BCBD321C8ABDA918173D840B4CBC0A3287BD74E6C1BDD287F73CA096B1BD0EF78CBD9539163EAD29D0BD44E70E3B6A39D3BD88B7A13D1936CE3D690B173E8714F0BC50AEA4BDB32C0EBE481D08BE27577B3DC43E69BCFCA7313D6E7E98BC996C0D3E7FDE89BDFB07FB3DDDFCEFBB7EC2193DDAEFAF3CFB2F133C0FAB983D279311BE38E20DBED77D8DBD28CF7B3D4998E4BB6CA50FBEF04AC8BDE43C433D7564EA3D0BD54C3DC02617BE06140A3D59AA113D24949ABB0A0AEC3D11BEE63D79C98ABD1550133EF2FC0CBE916D2CBD06CCB7BDFF94F83D07472ABD46EB47BD670EACBCFE35B8BDB42AC83C40C75EBD6BCB00BDF9CD083E2D04FB3D5C6A9DBDEFE57A3C1711A93D0125A0BCB9FAD3BD7BB50D3EB1F6BF3D9A6FAEBDCC54483DE37AE8BB5C15F13D9C0CB43D11280EBED5D0BE3D376088BD6E76E1BB328788BD43F4D0BC0E5AEEBD686DCE3C7FAE833DB93F813D949AE6BC78A209BA2064083C832309BE9AD8D63C51A98A3CA2959B3D100FE33D8F0C01BE2889323C408EDEBDAB2F1ABB02500DBEB8C6D43D0768D3BD08A9C23D326A0D3E3FA03E3D60F006BEFDBC5DBD2E4CB53D2798BA3C277057BD127D0CBEDDA9CA3D1B8AA7BD451FC23C587526BCA822163E721BA23C83A8B0BDC61DF8BD5537A23D0DAFF73DBF05AC3D80DEDB3D9408163E0034A8BD66EDBD3CCCD92E3DB8AA52BD2A9D0D3D1EE4DBBCB175C1BDA41888BD12DB143BB856A53C0CD5B9BD3459DD3D3D1117BE",
      w_f6ae19e27b9d9e5a: "0x04000000849E8C3DE64D373C4C96B43C2823953D7586FBBD"
    }
  }
#-}

// -----
// case: modules/ConvTranspose2d/f32-1
func.func @main(%arg0: !torch.vtensor<[4,3,4],f32>) -> !torch.vtensor<[5,5,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_d4afed1692115b1b> : tensor<4x5x3x3xf32>) : !torch.vtensor<[4,5,3,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_9bcd2f3d9079ba37> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.conv_transpose2d.input %arg0, %0, %1, %2, %3, %4, %int1, %5 : !torch.vtensor<[4,3,4],f32>, !torch.vtensor<[4,5,3,3],f32>, !torch.vtensor<[5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[5,5,6],f32>
  return %6 : !torch.vtensor<[5,5,6],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_d4afed1692115b1b: "0x040000005795E8BD842AA53D4EA1AE3D3BAEECBD317BB3BD1A0DD73DBAC0EDBDF54E53BC444582BD3A48B2BD12B81CBD90CD34BC78879DBD60D60A3D6946EABD79FA8C3C237C063EAD60173EE2BFDBBDC1E7F13885E8BF3D95210BBCF2CF003EEA37053D7863DB3BD7F0CABC0951D3BDE76FBBBD014DBCBC434EE53CF1EB27BD6FD893BB4B3696BCEDC9113E9CFCD63D07FCEB3D150E1B3C9030853DCFC8AD3AF80A9BBD3A28CF3D08A5A33CBE13E0BDF287BEBDD7969DBD46A7593D8004B8BDA0FCE7BDC7C4F63DD7243D3DA979893CC6364B3D7B52E43D3CD2EE3C93F579BD0EEF163E7B97AA3DAB30F8BD3A5A0BBDF7A816BE3B13BDBC04D9163EB00D85BC0033B7BDD57653BC6BE308BEEF8193BDEB862D3D8172B2BD009210BE836FD33D547606BDF8D7FABD3A11E43A9947DFBD7210B23C14A60DBE523FE5BD64C57BBDC78045BDFBDE84BD34F080BDF61FA9BD96E0BCBD3D1F03BD2F3A03BDF813E73D9264E2BD39676EBD32C9533BE0DBB93D6FB2963DBF1898BDAB45EC3D89A381BC39110C3E6AB4B33CD4E893BCE171123DA82D293B9D5910BEF80A813DF915CEBCF7DADABD451B97BC29FED7BC5069D7BCA1579A3D99E6A0BDFE75F53DB9D601BD3E51F43CBBFBBF3DFEFEC0BD17D4093DD8A2F6BCD18406BE7B4511BE8E36B4BB2BEB783D4D859F3D9088C33D50F064BDA72CB63DB5ECFA3D18A717BEDAF304BE912A17BE4B81FABD506E003E7062CD3D61F50DBD3B04FE3DD147EFBCE845413D189DDC3DDCF9ABBD982976BD80B8ED3DAA00E23D9F04F9BD3AF2E33DA1D9FC3D954BF6BDF919083E0D2FB2BDBFF5173E9254E4BC1BE8383D20707BBCFB549E3CA8E92B3D455417BECA7F003EAD21B0BDA3C693BDC5878F3DC720143EF2F6E93D3D1582BC0E91643DB76707BEBDFE4D3DF574B23D893205BEC544EF3D8298FD3C47D8203DC43D073E8F0203BCEB8117BEE9AE10BE212A98BC73AAF63C6ADD9B3DF059E53D4B16923DA5347B3DF30F313D820A01BE",
      w_9bcd2f3d9079ba37: "0x040000006DF8A63D09E02CBC1A908DBD467376BDA6BAB43D"
    }
  }
#-}

// -----
// case: modules/ConvTranspose2d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,4,3,4],f16>) -> !torch.vtensor<[2,5,5,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_77f0fdd94d905f78> : tensor<4x5x3x3xf16>) : !torch.vtensor<[4,5,3,3],f16>
  %1 = torch.vtensor.literal(dense_resource<w_4330b0187795f8a4> : tensor<5xf16>) : !torch.vtensor<[5],f16>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.conv_transpose2d.input %arg0, %0, %1, %2, %3, %4, %int1, %5 : !torch.vtensor<[2,4,3,4],f16>, !torch.vtensor<[4,5,3,3],f16>, !torch.vtensor<[5],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,5,5,6],f16>
  return %6 : !torch.vtensor<[2,5,5,6],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_77f0fdd94d905f78: "0x020000003D30F3AEDCA8AD30112DFE2BD52AEC1C4DAC722982B0A7A6F42A7A2CD02875AE51A6A9AD802C212920A596A015B017ADF2AD7730E329642D46290FAC60B073B0542D5026272D3FAA0B30782CA82C1530D42C9317AAAB6F24FCA3D72CC32B2CA7ED2CB22FB4AE212DA5AFB2AD7FAB352DB1A5D4AC82B0D1A4E425C82A02300E2F36AFA2297B27EAA6882CBEA663A419ABBE2C88305BAF0B28962980AFE92D749A823072B00D30D52CC12D662F5823A52FD12B592DB5A943AC36A347A876266B2E0024082A4AAE70AE01A841ABAC2D472F4A2C83AEC5A8D52F5E1AC9AA6E2414200E21592CDD2D722B03AC41B09EACB7A3172A4B2503AB602C47AD3530D822B5A5A6AFC1AD522926AE43AC1BAD7A1C882F742E9EA77E305B3012A95D2FA5260D2C7C30CC20FEA865AFEE2D0D29FE2E3428B91B332CCA2B452666AD5A2D4FABCC2ACC2C58AC3AA7AEA0D32C5F2C3B2D4E2E13B0A92AB5AF28AF03B0C6AB8CB044B0C12684300E2D6CB0",
      w_4330b0187795f8a4: "0x02000000622E592C3FAC852CD9A9"
    }
  }
#-}

// -----
// case: modules/ConvTranspose2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,4,3,4],bf16>) -> !torch.vtensor<[2,5,5,6],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_443b1bc5ab79f163> : tensor<4x5x3x3xbf16>) : !torch.vtensor<[4,5,3,3],bf16>
  %1 = torch.vtensor.literal(dense_resource<w_f07efe269af74105> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.conv_transpose2d.input %arg0, %0, %1, %2, %3, %4, %int1, %5 : !torch.vtensor<[2,4,3,4],bf16>, !torch.vtensor<[4,5,3,3],bf16>, !torch.vtensor<[5],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,5,5,6],bf16>
  return %6 : !torch.vtensor<[2,5,5,6],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_443b1bc5ab79f163: "0x02000000D1BCEB3D0F3C0E3E3D3C013E24BC3BBD03BE033EBDBD9C3DF53DDA3DD8BDA33C613C773D23BDEBBD3F3D0E3E30BB93BDA33DB03DC8BDFCBD02BE82BD87BD913C0ABDF5BC16BE8A3C7D3D0A3DB33C183E0B3ECB3D89BD163D813D493D233D393BF2BD0BBEDDBD883D46BDB43DD03C383DDA3D663D14BC003EA93D99BD58BD0D3ECFBD0B3E003D5A3C42BDEBBD473C083ECC3BF23DCC3D98BD9C3DC3BBA33DEC3DD9BDE73B153E723D5EBD16BE013E143D543D41BCDBBD3BBABD3D07BEBD3DB8BDF23D5D3DD5BD443D9F3C95BDC13DC23D90BDA23C083ECA3B1CBD373DEEBD52BB28BD4E3C013EB4BDC33DCA3D073E74BD123D9ABD04BEA6BDC2BCB33D1EBD91BDFDBDBFBDBEBD8CBD02BEEFBDD2BD98BDA93D6A3D3EBC233CF5BD113E093E133E343D2D3D583CF73DCCBDF0BD9BBD8BBDB63DA7BD13BDA9BCF23C4D3DB73CCABDF43DF23DFBBC023EF7BDDB3D223DDD3D2BBD8FBC2ABD9F3B243CF1BD073EB53DE93D1E3CB33C093D",
      w_f07efe269af74105: "0x0200000012BE3E3DD5BD15BDA6BD"
    }
  }
#-}

// -----
// case: modules/ConvTranspose2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,4,3,4],f32>, %arg1: !torch.vtensor<[2,5,5,6],f32>) -> (!torch.vtensor<[2,5,5,6],f32>, !torch.vtensor<[2,4,3,4],f32>, !torch.vtensor<[4,5,3,3],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,4,3,4],f32>, !torch.none -> !torch.vtensor<[2,4,3,4],f32>
  %1 = torch.vtensor.literal(dense_resource<w_37d09b937e55856d> : tensor<4x5x3x3xf32>) : !torch.vtensor<[4,5,3,3],f32>
  %int5 = torch.constant.int 5
  %2 = torch.prim.ListConstruct %int5 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %6 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0, %result1, %result2 = torch.aten.convolution_backward %arg1, %0, %1, %2, %3, %4, %5, %true, %6, %int1, %7 : !torch.vtensor<[2,5,5,6],f32>, !torch.vtensor<[2,4,3,4],f32>, !torch.vtensor<[4,5,3,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int, !torch.list<bool> -> !torch.vtensor<[2,4,3,4],f32>, !torch.vtensor<[4,5,3,3],f32>, !torch.vtensor<[5],f32>
  %8 = torch.vtensor.literal(dense_resource<w_3a2a32d94256f423> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %9 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.conv_transpose2d.input %arg0, %1, %8, %9, %10, %11, %int1, %12 : !torch.vtensor<[2,4,3,4],f32>, !torch.vtensor<[4,5,3,3],f32>, !torch.vtensor<[5],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,5,5,6],f32>
  return %13, %result0, %result1, %result2 : !torch.vtensor<[2,5,5,6],f32>, !torch.vtensor<[2,4,3,4],f32>, !torch.vtensor<[4,5,3,3],f32>, !torch.vtensor<[5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_37d09b937e55856d: "0x04000000A1AAEDBCE673BF3D54831B3DA1E105BE8FFF14BEA1D3B5BDC9D90C3E16FDC13D72A315BE6168FE3D1CE5E8BD2B7B0ABE0E0D483D89C0143BD78E953DA969B13DE3A6F4BC2ABAEABD45D63BBC629CF33D429EF03DC417413DDF9E9C3DC458B9BCB6633DBD9D28AE3D2DBDB43D792EF93D60DCE5BDE405B9BD5506EEBDFEAF11BD3A4E023E75750A3E8DDB1C3D810D043EEBF004BDFB9C92BD069AF7BD7CE9073EEFFFE8BDB1C9A1BDA8A265BDA9980FBCB925463C40EA87BD2930503CD6E07EBDA0F930BD37EFDCBD5B211A3C7A60983D163744BD32948EBD64D7093C674B0BBE533EB4BD6C1CB53BB19A3E3D86E8B8BD7CF7BB3D4A42D03DFD22C8BD8CB4243D6B73103E86A001BE0A220CBEE14FF63D56D10DBEE7CB9ABD41AFF13CE9D6F83DAC5C0D3D55DB003DAAE65E3CB53A003EAEC7FD3D72AF3F3D3C5C0E3E6BEFE63D90EAFDBD9A88FCBD1C2EA8BD240827BD5ADD453D938D7ABD540AE23D3C6A293DE269C9BD21FFF6BDF97B563D133D523D18873B3D8E30B03D96F6BF3C036408BE3CFA13BE27A67F3DA1A454BB3D207B3DFFABB5BD18DB163E5EC149BC721AB9BDB40907BE278257BD1D470DBE8139D0BD463FDCBC7A51DF3D56A7F13D1AF7A13D196AFDBD0EB6173E3F59EFBD4BC5823D766B8DBDEB6C24BD4EEACC3D6CC8AFBB9A03263AA46B373D716FEFBDE2AF9DBC03EACB3D280CF8BD3FEE8BBD0EA4B4BDD62B3CBD5256A3BB648B013E0C6CDA3D1008A4BDCD2312BB72746ABDE2B4173EC352123D172D2A3C813CB13C2544A23DCAC93D3DEEEEE2BDA331AFBDF4B6F7BD26F2C1BD1E68D03D94B1013E84CECF3C8F2EF5BD08F26D3DA4E3FDBC68110CBEF0C5C13D4B338A3C93E00E3E09D0BFBD74048EBCADF4C8BD09540ABE6B4013BE59ABFF3B34C412BC0457043EF9D492BC8D7A023D496E063EDE54DB3D551BB5BDC4C499BDF39ED13C3C680D3ED8A28F3D8FA4293D81CDC13D6B673BBD90A2F93CBEF80ABE4F7AA53D5EE5FA3DD172B43C",
      w_3a2a32d94256f423: "0x0400000085BD07BD7D9ECABDA4667BBD4B138C3D1C07163E"
    }
  }
#-}
