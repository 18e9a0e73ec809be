// iree-conformance graphs, format 1
// case: modules/LazyConvTranspose2d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,4,3,4],f32>) -> !torch.vtensor<[2,5,5,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_4eb1a758a91e3d25> : tensor<4x5x3x3xf32>) : !torch.vtensor<[4,5,3,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_9bef48517f96788f> : tensor<5xf32>) : !torch.vtensor<[5],f32>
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
      w_4eb1a758a91e3d25: "0x04000000DCE2A83D12B4DBBD5DF243BD90FBE33D3DD789BC7457713DB865593CAE8FB8BDD8AF133E9341003E0A1939BCCD2BD73D8079013E59F7C23D4320C4BD0B6B8ABC8A9AF9BDAB0DF03D07904EBB378E07BE3B53573DB7BEA2BCEE0CFEBCF0B09D3D699507BE1BEF073EC71B253DBB700C3D132D40BC21E7D2BDAE7713BE9D0E013EBF4FB9BD948918BE2F255ABDC7F5023DBEA0973DBEAA0E3C862EB03D16A8CBBC8D43863DEDB6073D97CEE3BDA93B703D3B5DFC3DB3269BBD4D8B66BD99F9DE3BA3C0B7BDFED1F73D62B4923D72E708BED680153B67E90EBE3202363DEFEA013E0E50823D4212073E6DB8D4BD2DCBAE3D82A8EBBD13B47CBD2DC8143EEF1AACBD2FF293BCBF7E883DFCD1D03D36A3593CA4FD91BBF5E38DBD7DF3F4BDAF5E8B3D104E6CBDDB36923DD4A3073E21F2F9B9B1BCC8BDDAEADABD82E603BED8BED33DDC00A9BC14129FBD60CA993D2D7BCE3D959D20BD4204BD3D76F010BE34FAE23DD19CD3BD0D45393D9AD2E03A2253213D0D66523D614EC83D80EA2D3C55836A3DA30F42BD92E744BD900BEA3D332A39BDE5BFD1BB8A7FE43BEC6326BD2CCBE43D936ECB3D3857D2BD5C8C943B4F9816BE666C353DDD7CB13C6E3597BD0FA182BD890C25BD5031D9BDF4EBEF3D2B0FF03DBF8614BE0B41C83D802307BE811417BEA64A473D7DA0F7BC9C37D83DF17F33BDF45C1C3D9CAE93BDD927CABDC2F4993D1E14DB3D70BC1EBDE243C03BAB840EBE8FA5F3BD0382B93D9567E83C964DD7BDD7D6B8BD5B1EA83D51B338BD45ECFA3DE92B5A3DA98A49BCE000163EC5B3A23DD04BB7BCD9D37E3D1E8104BE36D072BDB18388BD07F8A8BCC9B7C63DD218A7BD39E351BAA091F9BDF88B413DF8BCF03DFD3E133E8A65673C56A4963DF2AD89BDEBEBD73D21A6DF3D1C05B4BD7CFAA6BD1BC2C93DA0BEB8BD057E79BDA4CBDA3C92E01BBA1C5754BDC48B34BDCA0FB6BDBB3ECB3C815FBFBB4D7DDABC9AE403BE4828523D7B800E3C9E1B5B3C138D0CBD",
      w_9bef48517f96788f: "0x04000000967FBBBDF861FABC1EB78ABD812D043EB2E7F43C"
    }
  }
#-}

// -----
// case: modules/LazyConvTranspose2d/f32-1
func.func @main(%arg0: !torch.vtensor<[4,3,4],f32>) -> !torch.vtensor<[5,5,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_d3d4a425427b03fa> : tensor<4x5x3x3xf32>) : !torch.vtensor<[4,5,3,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_347da4ed9178a6cb> : tensor<5xf32>) : !torch.vtensor<[5],f32>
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
      w_d3d4a425427b03fa: "0x0400000043D40BBE116EECBDD88B20BD889D09BD7CAC69BAC1B6283DEAE5C63CC071DF3CD04787BCCC9D0D3D9C2DD8BDB71F7E3DE214203DA6332F3D8DB50EBD59E2D2BD8D82153C82A2C83D7CEB553D7B070DBDF1A9B7BDCAA7643B6850FA3D9829163E040EFF3DB329AF3D60D00C3E88CDC0BD04C191BDB702B9BD16B9AB3DFD471C3D02862D3D8E67D83D62D22BBD9DD4F9BBF0E48BBCD9D0CABDF4EC8BBDD4CF3ABBAC5E85BBF30E0CBEA764DBBD5F27823DDF18823D0447B7BD8E5511BE75C825BD972B3A3D528A89BDAE5515BCD4ABD83C3AB01CBD56EB4BBD0646FC3D9BEE93BC72471A3C2D6D8E3C5F74033EE8B0A53DBBBE39BD4A2CDDBD2681E8BACBD70ABD8641133E5A7E033E6B8E133D223C123E2428AEBDF4AEB2BD03A5C5BDF90413BD5B4B0E3ED995703D0511BB3DA4719FBDADCCB73D3AFFDE3CA85101BC9E4020BC88DAE13C299CE4BBAAB9C5BDC0BD133C58EA333D0EB079BDEBF3603C7AF9E83D493D4FBDB529163E114E8EBD5B160E3EE22603BE79A10CBE88D613BECA81ECBCD95E09BD5E91E63DF379B6BD40A9EEBD8D06993DA126093D39CA733C9D0ACD3D02A5C4BC1C3BCDBD6595DA3D5E6CFABA7428CB3DD1CE8E3DD6C5BB3C1F5CAA3CFD04703DE9BC47BD1581113EDF173D3D0FE7063EF777AD3D8EB5C4BDFB7E80BD11CAEFBC7609FCBD71B8053E868219BCFD23583D4AAC9EBD6E61053E45136ABDEF0B5FBC6997073E84D4DE3D77079ABD5BDD9ABD7668DF3D9BA3FEBD24C80A3D7B2ED03C4A6F463B59B6E83D368B9B3DC376283D1FDB62BD39D013BE805DC9BD26B0423D4099143E2E7A363D24F10FBE3269123C383121BCB6A3003DC62A03BE1804023D44C7D83DEA640A3EFC003B3D5814483D3CB3B9BD511A1C3DF384133E680FD9BC5238DBBDE43C393D6EA2003E205B7DBD1B13A53D04CA5DBC6079043EA7B7123EB99714BEE2ED4C3C323DEFBDF62401BEECBFE53D92B9053EE7B78C3D22CC10BEBEFF99BD22FB62BDF7D1B6BD",
      w_347da4ed9178a6cb: "0x040000001C5BEFBD68F39F3DF053173E3DA6EC3DD63B023E"
    }
  }
#-}

// -----
// case: modules/LazyConvTranspose2d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,4,3,4],f16>) -> !torch.vtensor<[2,5,5,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_ef62d2bd30817243> : tensor<4x5x3x3xf16>) : !torch.vtensor<[4,5,3,3],f16>
  %1 = torch.vtensor.literal(dense_resource<w_7c4ee7c00c35e369> : tensor<5xf16>) : !torch.vtensor<[5],f16>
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
      w_ef62d2bd30817243: "0x020000007C2E14279BAD58B059AC8B2DBB2D7BA8FF2E1228132E4B2490A702AE59ACD2AC842D19B01C276F2F8BAED4ACEA2CC1AC0530D2A93B2D80AC8D0628B0C19D2D2F8A30C4A83BB05925AB2E29B07EACD9ADF82CF09CD5AFC2AC0629952D2FB0A72EFFA352AAF52755285AAE9A2DEFAC57308C2303ADB12A7524032494AC522F58A823303E2833295D304728F72FB1A3AFAD5B301F1DE8AC99AC48A92BB0032E0123D2A0C2AE1CAACDA0D1A9BE302A2CCF2F13A8E818A42DCC1245A77B25C2A52AAC47284D2D2C2B4DA78123F7AC9B309C2DA42FD3AF25B02B203D2988B03814E99D252AA02C70A8102E1AA4EBAFEAAE6FA55E2A9F26CEAF492FCCAC9FAE85AECA9EC3279130BAABDF25F3A5E0AC3730B5308AA745A93A2D492E2FA80E1B16A3DC2E08263E28C32274A999A6D62C8EAC592CD52E72AC562C8A3043AFD2ABF52E8B2B61300E1E4CA9B12486982B289F2D28AA1DA7BE250E306DA42FAAB62D322ECF2AAEA6E5AF87B01F29",
      w_7c4ee7c00c35e369: "0x020000008DA81BAB8CAC6AAC88A4"
    }
  }
#-}

// -----
// case: modules/LazyConvTranspose2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,4,3,4],bf16>) -> !torch.vtensor<[2,5,5,6],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_8a511f371a85fc26> : tensor<4x5x3x3xbf16>) : !torch.vtensor<[4,5,3,3],bf16>
  %1 = torch.vtensor.literal(dense_resource<w_d1a1ff17bb725063> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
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
      w_8a511f371a85fc26: "0x02000000B13DC83DF6BD143E853D7A3D0E3E8D3DA53D12BE08BEFFBD903DBF3DF53DAC3D003E033E36BD10BEA63D86BBBFBC013E14BD80BDCBBD833D653DE2BDD4BC0ABE0F3E59BB0D3E1BBD1B3DEFBD24BD803DB7BB3DB9813DA0BDC53D18BE50BD4EBDCE3DECBD043E083E17BEECBD3E3D32BD863CFFBD0CBE073D01BEACBD14BE39BC92BC9FBD493CAEBCCA3D04BE0BBEC83BA7BDF1BD5A3D7B3D85BD333D223C80BD1F3DB63D6E3D653D863D783D16BE983DF6BDA9BD17BC5C3B283D0E3EDBBD033EE73D9B3DD43D2CBD523DC33D9ABD15BE1BBD0DBCE93D83BB093DB23DA2BDE33C10BEE73D34BD053EEEBD093EFCBD96BC993D81BD3EBDA8BDFABC17BEC63D09BE663DA2BD0F3EC2BC9B3DC53D043D8DBDDA3D0C3E7ABD16BE883DB9BD44BD08BEB9BDAE3D0E3E043ED2BD0FBEA9BBF4BC18BEBDBC043D9BBCB2BD08BE94BDECBCBEBDD9BD153E8BBDE2BD01BE9FBD133EE23C2DBD083E063E063E273BEB3ABDBDA3BD913CA9BDCCBC",
      w_d1a1ff17bb725063: "0x020000004FBDF9BD07BE473DF03D"
    }
  }
#-}

// -----
// case: modules/LazyConvTranspose2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,4,3,4],f32>, %arg1: !torch.vtensor<[2,5,5,6],f32>) -> (!torch.vtensor<[2,5,5,6],f32>, !torch.vtensor<[2,4,3,4],f32>, !torch.vtensor<[4,5,3,3],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,4,3,4],f32>, !torch.none -> !torch.vtensor<[2,4,3,4],f32>
  %1 = torch.vtensor.literal(dense_resource<w_90bd3b3d9f8ee306> : tensor<4x5x3x3xf32>) : !torch.vtensor<[4,5,3,3],f32>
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
  %8 = torch.vtensor.literal(dense_resource<w_1e41fd22392792ac> : tensor<5xf32>) : !torch.vtensor<[5],f32>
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
      w_90bd3b3d9f8ee306: "0x04000000A6A20A3DB94B823BB92100BEE1F01D39A40F98BD4E46883DFCBAA0BD3CE6AFBA0F5CE43BAB086CBC834806BE02A5533D4181D5BC1F29E3BC703D003E392658BD42970CBE3EF5E6BD4A3010BE28B9413DE7D23F3DAA941F3A76A713BE6A23FF3DC724A5BDCB8455BD1961CE3D2CFA94BD312222BDAD70ED3DC126863D5FD306BEF1DED43D8110EB3CA0E2A23D34CE14BE0FE2EB3BF46214BE1B8D37BC22FF59BD0D53883D0F58033E954E05BE821345BCBF44083EF51780BD154415BEA933ABBDB28664BA6F4FD93C0D26EFBCD373FDBDB725C7BC2C175C3D99ACA9BDDC0D823C24A0AEBC2BBE153E0249053EFC2CE53C63DE0ABDD82B09BD4E8406BD82F2FCBDAF9D493D6CBA643DB78C9EBDA1C81D3DC96FBD3DA078FE3DF8E2D03B3105FA3D5CEE723D2652D6BD0A3D873CEDA7873CF1AFF9BD2EE99A3D529101BE140F003EAB04A83D26B25F3DDDE026BDD0EFF0BCD959A6BD283FDDBD9567F6BDDB658BBC79B18B3C46B251BDC69903BD11DFB6BCE686E8BD9F1EF8BDDF2A9ABDC5550E3CDEFFE7BDB99A783DAF0F9BBC6F42BA3CCBF404BDE0DAFE3DC582073DF303AD3D0648013DFC05D23D8F6F27BDF25ECEBD4506DA3CF561A83D5AAC0F3E918BF83D9356C63D2E88C9BD465EF63C8554CA3D6511AC3D0D33B9BBCCD3823DBD3187BDC822E03D10A49DBD204D89BC6AFA08BECD98C8BD3EC0D93D5D41D3BDDD881DBD348DCD3C6FB2903D682E9D3D934E7CBD1954E2BD1236253DD514F93DD4180ABEEF4E38BD42DE5C3C40130E3ECDC1283C4D68E43D874B6C3D37E0A5BD5D663ABC186567BD06BBDEBDC7311C3DB24F793DA088CC3CF4CBF73DD91CC83DB271E0BD3B99EDBDC045C23D345C713D0EF14EBDB476E8BDEB29EBBC072FBABD909F933C1AD1BD3D887EFCBD1D68F73DCA19C7BD0AE7103E112EE23D610BDC3D0D020ABE2F2E83BDAF6DBA3D92734CBCA4C111BE6BA9E33DAE4702BE1421CE3D23723A3DA4BC043E4107713D2EC2CA3C60A6943D",
      w_1e41fd22392792ac: "0x040000000CBA05BEF560C4BD4C9B113E68DF823D20A436BD"
    }
  }
#-}
