// iree-conformance graphs, format 1
// case: modules/Linear/f32-0
func.func @main(%arg0: !torch.vtensor<[4,10],f32>) -> !torch.vtensor<[4,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_486fe34c73b2fb1e> : tensor<8x10xf32>) : !torch.vtensor<[8,10],f32>
  %1 = torch.vtensor.literal(dense_resource<w_4de00d146e6f334a> : tensor<8xf32>) : !torch.vtensor<[8],f32>
  %2 = torch.aten.linear %arg0, %0, %1 : !torch.vtensor<[4,10],f32>, !torch.vtensor<[8,10],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[4,8],f32>
  return %2 : !torch.vtensor<[4,8],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_486fe34c73b2fb1e: "0x04000000A8018CBEC9BC593EC85D073E1F50E4BDBBDE443E4056B4BD44101CBE1D8B16BDE3DEEC3DD9103FBD12F7E4BDB64285BEDF70E43D4A69053E733ABFBDAA7296BE97AB773E9AD5E9BBE741823BA71B993E03FA0B3E55620DBEA7D5943DF2F9253CD6F59CBEDB49F1BDC9CC93BE4B5C1DBDB46821BE894FA8BC48DE063ECF6A8ABE25FA59BE979E583E40D7E13D78657B3E5D04EABDD4EA613EB2B202BEE023E8BD6A823C3EBB4232BE9DCC7FBE938066BCBCF6D73D3C47FFBCAF1F7D3E1C9D26BE609171BE8E5D263E1D10723EFE09FDBB633E8CBD9B936C3E7F1901BE759D1D3EA89D0A3CA537923E386025BE40509EBE435CCBBC9CB7143DB9E043BE72ED343E0EEB8C3E953B97BEAB0488BDD241123E88B15EBEDF11E2BD135BEEBD186F833E472A013DAD820B3ECE6D323EBC72823ED6A27BBD0808973E5480213D38BD253E",
      w_4de00d146e6f334a: "0x040000008B9345BE213C88BC216F573EF8A94FBE9257303C32DFFB3D3FA07EBED5DE933E"
    }
  }
#-}

// -----
// case: modules/Linear/f32-1
func.func @main(%arg0: !torch.vtensor<[3],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_9414ea55251c6967> : tensor<5x3xf32>) : !torch.vtensor<[5,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_85a0d71f78b122b4> : tensor<5xf32>) : !torch.vtensor<[5],f32>
  %2 = torch.aten.linear %arg0, %0, %1 : !torch.vtensor<[3],f32>, !torch.vtensor<[5,3],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  return %2 : !torch.vtensor<[5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_9414ea55251c6967: "0x040000001F61EFBECD03C13DCE4B03BF58C668BC561555BEFD88753DFB710B3EA9B6EE3EC8BAD33E815911BEA867E83D96D2443E4790003F93B40A3E662F02BD",
      w_85a0d71f78b122b4: "0x040000004F90C4BEC3A4FE3D04BF66BC2D20F8BEE327853E"
    }
  }
#-}

// -----
// case: modules/Linear/f16-2
func.func @main(%arg0: !torch.vtensor<[4,10],f16>) -> !torch.vtensor<[4,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_274b08bc3d211e60> : tensor<8x10xf16>) : !torch.vtensor<[8,10],f16>
  %none = torch.constant.none
  %1 = torch.aten.linear %arg0, %0, %none : !torch.vtensor<[4,10],f16>, !torch.vtensor<[8,10],f16>, !torch.none -> !torch.vtensor<[4,8],f16>
  return %1 : !torch.vtensor<[4,8],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_274b08bc3d211e60: "0x02000000D1A4B0348F2BF333D2295B3420B4F9343A2DF0B2A1B17E3238311D304DB3D02FD434B834E73445B2AA348734FD2AF830CAB3FA26E32E1EB225334FAFBEAD3DAC5F316330EA16CE2AD725F0A954B46B2512AF323229B26530AB2E63A993B25A32A3B469B0AF2459B407B347A86DB17027DCB4A2B11329A1B45AB407B3E13053ACB1335831F630E4326FAD632ED733CF2FB52D6AB45D1BB9B006AD1534B72B6225"
    }
  }
#-}

// -----
// case: modules/Linear/bf16-0
func.func @main(%arg0: !torch.vtensor<[4,10],bf16>) -> !torch.vtensor<[4,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_e3564654af380c2c> : tensor<8x10xbf16>) : !torch.vtensor<[8,10],bf16>
  %1 = torch.vtensor.literal(dense_resource<w_000272e74a137261> : tensor<8xbf16>) : !torch.vtensor<[8],bf16>
  %2 = torch.aten.linear %arg0, %0, %1 : !torch.vtensor<[4,10],bf16>, !torch.vtensor<[8,10],bf16>, !torch.vtensor<[8],bf16> -> !torch.vtensor<[4,8],bf16>
  return %2 : !torch.vtensor<[4,8],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_e3564654af380c2c: "0x02000000A63DEBBD223E843E5EBE50BE52BEA0BE7A3C94BEC63D9EBD6E3ECABD743E9E3E27BD8DBEF0BDF6BD573EDF3C3CBE3BBCF1BD9DBD34BD64BE9FBE3F3E413E273E9CBE003EC73D883E79BE013ECE3D50BE25BC1EBE853E863E923E323D1DBEB93D2E3E88BE7E3E28BEE83C3FBE423D8F3EAABD3A3E99BE3DBAD43D57BE15BE9E3D553EA53DDA3CA1BE3E3E5BBE3CBE4BBEB1BD2F3E6DBE813E843E80BEBEBDACBC",
      w_000272e74a137261: "0x0200000022BE32BE8DBD163DA0BE95BDE5BC73BE"
    }
  }
#-}

// -----
// case: modules/Linear/f32-grad
func.func @main(%arg0: !torch.vtensor<[4,10],f32>, %arg1: !torch.vtensor<[4,8],f32>) -> (!torch.vtensor<[4,8],f32>, !torch.vtensor<[4,10],f32>, !torch.vtensor<[8,10],f32>, !torch.vtensor<[8],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[4,10],f32>, !torch.none -> !torch.vtensor<[4,10],f32>
  %1 = torch.vtensor.literal(dense_resource<w_2020bfa072bf0548> : tensor<8x10xf32>) : !torch.vtensor<[8,10],f32>
  %2 = torch.aten.t %1 : !torch.vtensor<[8,10],f32> -> !torch.vtensor<[10,8],f32>
  %3 = torch.aten.t %2 : !torch.vtensor<[10,8],f32> -> !torch.vtensor<[8,10],f32>
  %4 = torch.aten.mm %arg1, %3 : !torch.vtensor<[4,8],f32>, !torch.vtensor<[8,10],f32> -> !torch.vtensor<[4,10],f32>
  %5 = torch.aten.t %arg1 : !torch.vtensor<[4,8],f32> -> !torch.vtensor<[8,4],f32>
  %6 = torch.aten.mm %5, %0 : !torch.vtensor<[8,4],f32>, !torch.vtensor<[4,10],f32> -> !torch.vtensor<[8,10],f32>
  %7 = torch.aten.t %6 : !torch.vtensor<[8,10],f32> -> !torch.vtensor<[10,8],f32>
  %int0 = torch.constant.int 0
  %8 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %9 = torch.aten.sum.dim_IntList %arg1, %8, %true, %none : !torch.vtensor<[4,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,8],f32>
  %int8 = torch.constant.int 8
  %10 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.view %9, %10 : !torch.vtensor<[1,8],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %12 = torch.aten.t %7 : !torch.vtensor<[10,8],f32> -> !torch.vtensor<[8,10],f32>
  %13 = torch.vtensor.literal(dense_resource<w_f2c180b4c1f2b08a> : tensor<8xf32>) : !torch.vtensor<[8],f32>
  %14 = torch.aten.linear %arg0, %1, %13 : !torch.vtensor<[4,10],f32>, !torch.vtensor<[8,10],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[4,8],f32>
  return %14, %4, %12, %11 : !torch.vtensor<[4,8],f32>, !torch.vtensor<[4,10],f32>, !torch.vtensor<[8,10],f32>, !torch.vtensor<[8],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_2020bfa072bf0548: "0x04000000128D93BE8E567CBE9E16AFBD45D4CBBCD088C2BCA78C163D1CA300BE258D37BEA960943E3A980BBD815BBDBD502DD03C955B06BDED8B723EAA820BBE72E21DBEBB95473E66D71F3D8FD81E3D2112843E030849BE10924A3E6A0B393ED01785BE26B4073D6CFA343E93DE53BEEE6FFFBD2C11AD3C4F54653EBCED58BE01889D3E369D3CBD8DB0423EC269F83DA934A23D68CB9A3E5022AE3D5A4C453E70F09DBEF167DB3D8AB29ABE97E982BEE41E0ABEADA1E23C676E44BED7D9DE3DA4F7F73DB5F4643E7A258B3C1C0417BB06A82F3E6E70533DA88818BE38E192BC5C3892BE2774C43C7EF18A3E4BA2953E6FEB803E83A33E3D1666D2BDC91DA13D68A391BE44290FBE76E3FA3DA76983BDE76A6C3E71F437BED3E45DBDFD5A5DBD48CE1BBE4BB037BE1C0927BD9834A0BE72170BBD791583BE0C412BBE755C913ED569AABB",
      w_f2c180b4c1f2b08a: "0x04000000F71345BEC54ADB3D4AFB693E8A4E643E02DFD93D8A6784BE906794BDDF2E8C3C"
    }
  }
#-}
