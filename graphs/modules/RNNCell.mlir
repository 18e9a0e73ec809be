// iree-conformance graphs, format 1
// case: modules/RNNCell/f32-0
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[10],f32>) -> !torch.vtensor<[10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %2 = torch.vtensor.literal(dense_resource<w_20d7323f282238ab> : tensor<10x10xf32>) : !torch.vtensor<[10,10],f32>
  %3 = torch.aten.t %2 : !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %4 = torch.vtensor.literal(dense_resource<w_02d5bcafd5dd5021> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.addmm %4, %1, %3, %int1, %int1 : !torch.vtensor<[10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,10],f32>
  %6 = torch.vtensor.literal(dense_resource<w_6bb946d630ae5860> : tensor<10x5xf32>) : !torch.vtensor<[10,5],f32>
  %7 = torch.aten.t %6 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,10],f32>
  %8 = torch.vtensor.literal(dense_resource<w_6af86f40afad7e51> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %9 = torch.aten.addmm %8, %0, %7, %int1, %int1 : !torch.vtensor<[10],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,10],f32>
  %10 = torch.aten.add.Tensor %5, %9, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %11 = torch.aten.tanh %10 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %12 = torch.aten.squeeze.dim %11, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  return %12 : !torch.vtensor<[10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_20d7323f282238ab: "0x04000000234C22BD1F7146BDCAF30F3E27DA5DBD7051833E74BF4A3D2DCCFD3D6266523EA79B8FBE84758F3EB256823E98F4263DC74D72BE028448BEB83690BE8F6BE53CCEC868BC7D2015BE1194873E4C96693E227F393C4D51433C622F6C3EEFCB823ED909283E40B4C1BDDBA67F3DDB974F3D1F143EBE685BC4BC0FC880BE1A6CD63D2EE2763E545F283EC449853EDEE7DABD83050A3DD0E5003D594C243C261B38BE8E8515BE3A89683E516DFB3DC230A43C99C79EBEF39A8B3E37D0A13D4A1E683EB97400BD36A65A3CCE9096BE13930CBE327DD9BD20DE4DBE4D521BBE1334A1BE0FD7B8BC65C8853D5478773E2F9887BD67CC943DE9FA9EBDD87880BEE137983D95EFBE3DDD8FA03E3DAD523ED28DC0BDFFCD263E7BEA4FBE361D53BE9E71283E593D563EBD208F3E67A888BEEFD7173EFD1E37BEAC2CC2BD3BD1E23DE26F743E44C71B3E5C36473ED33CACBDA497E9BD9FED6A3D65A2063E25D796BD1A8623BE70C9813E8BE531BD2597FCBD9C9C343D0D7206BE1B194ABE673A993E74F2B5BC8C80FE3DEF8013BEEFF99ABB7B8CD7BC",
      w_02d5bcafd5dd5021: "0x040000006FC799BC812A2B3E58C2DBBC857E8BBEDC15873DEC0CAABDB391D73DA1CF4DBE2AF495BE19769ABE",
      w_6bb946d630ae5860: "0x040000006ABF66BEC000243E2E089DBDCA10593E526F833EC1168C3E87BF133D5B759D3DDD725A3DB31097BEA54A20BE6EADDEBB91609CBE28623CBDBBB55E3E4BB6023E6388623EF6B980BE1D0C57BE6BC74F3E5675623E101EDBBC61FA47BEF6A4F63DE59F8C3EBA3E97BE57708DBE7300773E720E9F3E25FF8A3E3FA3983E35103B3E538F1B3EE0C3D3BBDC1CE5BDC0C2203E16836B3E8A6288BE69FD8B3ECE4F823E51760ABE4A5AB2BD81E74F3EA7E9DEBDECFD2BBE9EB1A1BE378E9ABE56321ABE3FB1513EAD2450BE",
      w_6af86f40afad7e51: "0x04000000920B9BBE5A5A4CBDB438CBBD16D1413E3DFEB3BD4DBDB13C9E0F90BE9881F8BD7FC5963CAF1D34BE"
    }
  }
#-}

// -----
// case: modules/RNNCell/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[10],f32>) -> !torch.vtensor<[10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %2 = torch.vtensor.literal(dense_resource<w_26a12a052aa97709> : tensor<10x10xf32>) : !torch.vtensor<[10,10],f32>
  %3 = torch.aten.t %2 : !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %4 = torch.vtensor.literal(dense_resource<w_2b41600cb9af1b76> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.addmm %4, %1, %3, %int1, %int1 : !torch.vtensor<[10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,10],f32>
  %6 = torch.vtensor.literal(dense_resource<w_98143e4e76237908> : tensor<10x5xf32>) : !torch.vtensor<[10,5],f32>
  %7 = torch.aten.t %6 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,10],f32>
  %8 = torch.vtensor.literal(dense_resource<w_d8d74997053c0447> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %9 = torch.aten.addmm %8, %0, %7, %int1, %int1 : !torch.vtensor<[10],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,10],f32>
  %10 = torch.aten.add.Tensor %5, %9, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %11 = torch.aten.relu %10 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %12 = torch.aten.squeeze.dim %11, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  return %12 : !torch.vtensor<[10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_26a12a052aa97709: "0x0400000086F780BC950D30BE3C782F3E0BA0033EF266133ECD2FEDBD6E9DC9BB2FAD8D3EABDE0E3EFDCCD0BD25FBC1BAA36954BEB1228F3EA7399BBE577B88BE578F833E63CB6A3D6DC92FBEB165A8BD6BAF843E6DE48D3EBDAC97BDE7B3BF3D3D1B96BE0FA952BE791E223E1AF903BD60D4883EAADC4ABDA3ACBDBD84B39ABE71294ABDD815D5BD0FB99F3ECF7F6D3D58B49C3E35165B3EBADE43BE2DAD91BEB65C5C3EE7990CBE7DDB4F3C20DB0C3E8330703E267054BEF08E433E43ECCB3D8CD878BE81950DBE991B793ED8BB853EB0DB12BA024454BE1FE59BBE6C127B3E8BF23A3DBB4B42BE08C463BECC99D3BDC1F080BEEE4D5BBDDAC9A43DD252733D7B54A0BE3C6927BE67E711BE2E1A333E3AAF8ABDD01C22BEA157E73D3777CA3D290BD0BCA5505F3EFAA3C0BD122086BDB0F054BD6AA8483E0246913D92A34B3C1937DDBC5B51893E04FD103EA8CC81BEB6ECC03D1A9B7ABEECE8013E90819BBEDE470DBEF1A347BE291B993E29D88C3E7DA48CBDD60F153A89CCCA3C2B3242BDB860A03E73F3583E4AD49B3DAC324FBE990090BE",
      w_2b41600cb9af1b76: "0x0400000023FCF23CA212103E38BD6FBE0B262F3EAEF84C3ED84F9EBE034438BCB63A9A3EA54797BE20052DBE",
      w_98143e4e76237908: "0x04000000E6BA5C3CFBCA9FBED6BEA1BE3651933E5732413C65F3593ECFC386BE4C87C9BDA78313BEC7668BBEA2E728BE936C8ABEF6DB653EF867493E5F9B4ABE28F62E3EE62D42BE1AA993BE1AB4B9BD2EC08F3EFC24F93D232A7BBE99ED993E1E27063E9EF585BE005A43BD0E86E0BD579AA0BE26B738BE9B8A5EBDDB399CBEEFFDE2BCDEFB7ABE524F2F3E42F1643EAF0D96BE643721BEDFFB843E23F800BE976FA1BE26212D3E1ADDB1BD3E0191BE96E174BD8CC57ABE826F1A3ED006E7BDE5F40ABD17691BBDF82D613E",
      w_d8d74997053c0447: "0x04000000F1194EBEF1F56C3E97D457BE981A0CBEA9C85DBE71DD28BC3CF7A8BDCEEC87BEF2F42FBEB49982BE"
    }
  }
#-}

// -----
// case: modules/RNNCell/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[10],f16>) -> !torch.vtensor<[10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[1,5],f16>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],f16>, !torch.int -> !torch.vtensor<[1,10],f16>
  %2 = torch.vtensor.literal(dense_resource<w_fe7e802d2108c8ef> : tensor<10x10xf16>) : !torch.vtensor<[10,10],f16>
  %3 = torch.aten.t %2 : !torch.vtensor<[10,10],f16> -> !torch.vtensor<[10,10],f16>
  %4 = torch.vtensor.literal(dense_resource<w_d392353f6342fe10> : tensor<10xf16>) : !torch.vtensor<[10],f16>
  %int1 = torch.constant.int 1
  %5 = torch.aten.addmm %4, %1, %3, %int1, %int1 : !torch.vtensor<[10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[10,10],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,10],f16>
  %6 = torch.vtensor.literal(dense_resource<w_9fb953d3a715d887> : tensor<10x5xf16>) : !torch.vtensor<[10,5],f16>
  %7 = torch.aten.t %6 : !torch.vtensor<[10,5],f16> -> !torch.vtensor<[5,10],f16>
  %8 = torch.vtensor.literal(dense_resource<w_2ed2b60a3cf6ebdc> : tensor<10xf16>) : !torch.vtensor<[10],f16>
  %9 = torch.aten.addmm %8, %0, %7, %int1, %int1 : !torch.vtensor<[10],f16>, !torch.vtensor<[1,5],f16>, !torch.vtensor<[5,10],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,10],f16>
  %10 = torch.aten.add.Tensor %5, %9, %int1 : !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.int -> !torch.vtensor<[1,10],f16>
  %11 = torch.aten.tanh %10 : !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %12 = torch.aten.squeeze.dim %11, %int0 : !torch.vtensor<[1,10],f16>, !torch.int -> !torch.vtensor<[10],f16>
  return %12 : !torch.vtensor<[10],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_fe7e802d2108c8ef: "0x02000000C1B2F1B3A4AAA7347730E7AC20B05C2FE7318B2A46280CB29FB4CAB1B3B4189E4AAE2334AEB43DB291B0A9A30325F22EA9B427B14D3170B349B0D6ADD3B187A8CD29DAAE0DAE82B490AEDA30D134F02FE8345F32B0B2CC27052E6F321229AC30CA2B642C0EB13FB420B3C22C80B255B3C429A62E2832182FCBB00BB2B23329B4C02E2B32CF254B3457AA3DB07DAE2B280A2CC02EA729F134232D8D2E59B111B31799C1B4DDAEBDAEA6B43AB23E2F181B49A28D34262BF8317130B6B4BA2DF13152309832F5349C2E",
      w_d392353f6342fe10: "0x020000001DB18CB17334B5AD6A1B3531D5349FAAAF2BE730",
      w_9fb953d3a715d887: "0x0200000081B461B2502C29AF84B2CA3486337DA8D6B3E0B37C31243360326BADEBAC8F2F8128E2B07A2C34A0BC33FBAD7B32742F73B089AF2DB1F3B03F3428B4B93126B134AD602F9931CEB2B034772E012FE6B2D833B7B0453083B335B2EE34C834CEB26530C52D",
      w_2ed2b60a3cf6ebdc: "0x02000000CAA3319C2FB0BA32C0AD86B41A2FB3B4EDAE511F"
    }
  }
#-}

// -----
// case: modules/RNNCell/bf16-0
func.func @main(%arg0: !torch.vtensor<[5],bf16>, %arg1: !torch.vtensor<[10],bf16>) -> !torch.vtensor<[10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[1,5],bf16>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],bf16>, !torch.int -> !torch.vtensor<[1,10],bf16>
  %2 = torch.vtensor.literal(dense_resource<w_30c8bb2ff507b6af> : tensor<10x10xbf16>) : !torch.vtensor<[10,10],bf16>
  %3 = torch.aten.t %2 : !torch.vtensor<[10,10],bf16> -> !torch.vtensor<[10,10],bf16>
  %4 = torch.vtensor.literal(dense_resource<w_b3d8a2f4d8d29b82> : tensor<10xbf16>) : !torch.vtensor<[10],bf16>
  %int1 = torch.constant.int 1
  %5 = torch.aten.addmm %4, %1, %3, %int1, %int1 : !torch.vtensor<[10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[10,10],bf16>, !torch.int, !torch.int -> !torch.vtensor<[1,10],bf16>
  %6 = torch.vtensor.literal(dense_resource<w_4b6c04d9efd665e4> : tensor<10x5xbf16>) : !torch.vtensor<[10,5],bf16>
  %7 = torch.aten.t %6 : !torch.vtensor<[10,5],bf16> -> !torch.vtensor<[5,10],bf16>
  %8 = torch.vtensor.literal(dense_resource<w_e764f63070fbb14b> : tensor<10xbf16>) : !torch.vtensor<[10],bf16>
  %9 = torch.aten.addmm %8, %0, %7, %int1, %int1 : !torch.vtensor<[10],bf16>, !torch.vtensor<[1,5],bf16>, !torch.vtensor<[5,10],bf16>, !torch.int, !torch.int -> !torch.vtensor<[1,10],bf16>
  %10 = torch.aten.add.Tensor %5, %9, %int1 : !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int -> !torch.vtensor<[1,10],bf16>
  %11 = torch.aten.tanh %10 : !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %12 = torch.aten.squeeze.dim %11, %int0 : !torch.vtensor<[1,10],bf16>, !torch.int -> !torch.vtensor<[10],bf16>
  return %12 : !torch.vtensor<[10],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_30c8bb2ff507b6af: "0x0200000049BEDABD903EB53DC83D52BD3D3D08BE88BC8D3E843D313E5FBE61BE863D99BEA13DBF3C65BD5FBE543EB83D4CBEE93D81BE04BAF63DDABD4DBE313E15BE75BE57BED5BD2E3E7BBE8B3E99BE553E54BD15BE76BE143D5FBE8F3DF33D6DBD3EBE68BE953E80BDAD3B30BD16BEC23D1A3EBA3DDA3DE83DADBD0BBD5DBD4DBE06BE5E3E133E50BB103C043D84BC8B3E30BDA03E76BE6E3E8F3E983E64BD193E7ABDF6BD763E36BDF13D3DBE683E89BC7D3EF8BD6ABE973DB13D45BE52BE753DBBBD90BD813D003D7FBD",
      w_b3d8a2f4d8d29b82: "0x02000000CDBD9D3DBA3CEFBC8CBE633D7A3E393E17BD84BD",
      w_4b6c04d9efd665e4: "0x02000000A03E2EBE2A3E58BE7A3E65BEFD3D1EBE633E823EE6BA83BDEC3DE43D413E15BE1CBE4F3E0CBD23BEED3D983E79BD2ABEA1BE17BE24BE773E99BE843E183E903EA4BD8B3E683EA53D1BBE49BE04BE30BEF93DA13E163E7D3D3E3D853C97BD9EBE9C3EA13E",
      w_e764f63070fbb14b: "0x020000007C3DD9BD213DACBDC83D60BE733D64BE92BE4DBE"
    }
  }
#-}

// -----
// case: modules/RNNCell/f32-grad
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[10],f32>, %arg2: !torch.vtensor<[10],f32>) -> (!torch.vtensor<[10],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,10],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[10],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.unsqueeze %0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %3 = torch.aten.unsqueeze %1, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %4 = torch.vtensor.literal(dense_resource<w_23ae3634f5df73c6> : tensor<10x10xf32>) : !torch.vtensor<[10,10],f32>
  %5 = torch.aten.t %4 : !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %6 = torch.vtensor.literal(dense_resource<w_9081310c1fca7336> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %int1 = torch.constant.int 1
  %7 = torch.aten.addmm %6, %3, %5, %int1, %int1 : !torch.vtensor<[10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,10],f32>
  %8 = torch.vtensor.literal(dense_resource<w_7d78b7b58d94c4d3> : tensor<10x5xf32>) : !torch.vtensor<[10,5],f32>
  %9 = torch.aten.t %8 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,10],f32>
  %10 = torch.vtensor.literal(dense_resource<w_f12d3137402cf16e> : tensor<10xf32>) : !torch.vtensor<[10],f32>
  %11 = torch.aten.addmm %10, %2, %9, %int1, %int1 : !torch.vtensor<[10],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,10],f32>
  %12 = torch.aten.add.Tensor %7, %11, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %13 = torch.aten.tanh %12 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %14 = torch.aten.unsqueeze %arg2, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %15 = torch.aten.tanh_backward %14, %13 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %16 = torch.aten.t %9 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[10,5],f32>
  %17 = torch.aten.mm %15, %16 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,5],f32> -> !torch.vtensor<[1,5],f32>
  %18 = torch.aten.t %15 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[10,1],f32>
  %19 = torch.aten.mm %18, %2 : !torch.vtensor<[10,1],f32>, !torch.vtensor<[1,5],f32> -> !torch.vtensor<[10,5],f32>
  %20 = torch.aten.t %19 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,10],f32>
  %21 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %22 = torch.aten.sum.dim_IntList %15, %21, %true, %none : !torch.vtensor<[1,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,10],f32>
  %int10 = torch.constant.int 10
  %23 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %24 = torch.aten.view %22, %23 : !torch.vtensor<[1,10],f32>, !torch.list<int> -> !torch.vtensor<[10],f32>
  %25 = torch.aten.t %20 : !torch.vtensor<[5,10],f32> -> !torch.vtensor<[10,5],f32>
  %26 = torch.aten.t %5 : !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %27 = torch.aten.mm %15, %26 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,10],f32> -> !torch.vtensor<[1,10],f32>
  %28 = torch.aten.t %15 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[10,1],f32>
  %29 = torch.aten.mm %28, %3 : !torch.vtensor<[10,1],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[10,10],f32>
  %30 = torch.aten.t %29 : !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %31 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %32 = torch.aten.sum.dim_IntList %15, %31, %true, %none : !torch.vtensor<[1,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,10],f32>
  %33 = torch.prim.ListConstruct %int10 : (!torch.int) -> !torch.list<int>
  %34 = torch.aten.view %32, %33 : !torch.vtensor<[1,10],f32>, !torch.list<int> -> !torch.vtensor<[10],f32>
  %35 = torch.aten.t %30 : !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %36 = torch.aten.squeeze.dim %27, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %37 = torch.aten.squeeze.dim %17, %int0 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %38 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %39 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %40 = torch.aten.t %4 : !torch.vtensor<[10,10],f32> -> !torch.vtensor<[10,10],f32>
  %41 = torch.aten.addmm %6, %39, %40, %int1, %int1 : !torch.vtensor<[10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,10],f32>
  %42 = torch.aten.t %8 : !torch.vtensor<[10,5],f32> -> !torch.vtensor<[5,10],f32>
  %43 = torch.aten.addmm %10, %38, %42, %int1, %int1 : !torch.vtensor<[10],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,10],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,10],f32>
  %44 = torch.aten.add.Tensor %41, %43, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %45 = torch.aten.tanh %44 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %46 = torch.aten.squeeze.dim %45, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  return %46, %37, %36, %25, %35, %24, %34 : !torch.vtensor<[10],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[10,5],f32>, !torch.vtensor<[10,10],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_23ae3634f5df73c6: "0x040000007E176A3D50B4523EF39246BE01BB8D3D52AA213EB518F5BD304E783E0CBF953E245746BEDB1D75BEDC5C513E0FD896BE20E6633BDFBE2C3DD27574BED915C93CE20F60BEF41CCE3D8CA953BE5B20BEBC7D152A3ED4C54CBD6139183E43DF40BE6DACF83D147B64BEB88A18BEF63A953D46ADDEBD337D993B489536BE1642C0BDD4D8B03DEC231E3EE5DF37BEA2E735BE898C563D1223143EC6BC1ABE54D8D93D68E138BE6E7E8A3E3DFD8ABEB47206BDEC3A423E4D3787BD1BB69F3E117BB0BC436DA83C8F47113EBDE621BE4527643D2C11613CF86388BE4C902ABEEAE2583D42F4393EFF691EBDAC1E833E3A05E33DE1F92CBEDC842BBE2D071B3D494D76BA8A536F3E91B18BBCA34A3F3D2B416C3E11033B3E79EEAABD8BD6F53C6191C03D2226EC3D2A4405BE35BD5ABE1312993DE2CF183E3BB0F03DB763C8BD8E2523BE89BCEF3C52DF983E4B13873E3D4C8D3EA5A69A3EE2CE2B3E32A38B3D5C9E313E500E9EBE4B359C3CD7B4973E631946BEA4D701BE6408433E34AE91BE8E56A5BDC0060F3C54DA193D26B44F3E455D6B3E",
      w_9081310c1fca7336: "0x040000001508B13D0B902B3D0A100FBE403391BE94BFB83C53C464BE18A68BBE26E871BDC321183E0808223E",
      w_7d78b7b58d94c4d3: "0x0400000068049A3E683D9C3E9C057FBE2FC4F53DF1E1373DBA9CF7BD23AF223EE884B3BD03DF53BEF76BE03DC70D1BBDCADF3C3E87748EBE99CC97BC0B7D873ED1EFB7BD266D5EBED5717B3EF85C02BEFCE2FD3D52AF3B3EB90AB33D67B554BE1278583E7743D63DE4BA113E5C1E563EF1D78ABD2D2A543E49255E3EF15A3DBE6AAA22BEEE728A3E3E540F3E1045713ECFDC97BE6C9F75BE3E39B5BDC287853E6306B5BDA1A5953D490A833ECBBE0ABEDB23883C741C9ABECA8C80BEC4EA52BE85912DBD6DE23C3E8166953E",
      w_f12d3137402cf16e: "0x040000005F3532BE493C88BDC572393E195195BD906264BE8E499F3E20E1263E0EEDAE3DC94A613E05BE1F3E"
    }
  }
#-}
