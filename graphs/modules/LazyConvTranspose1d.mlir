// iree-conformance graphs, format 1
// case: modules/LazyConvTranspose1d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,4,3],f32>) -> !torch.vtensor<[2,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_8a1ffba332d76f45> : tensor<4x5x3xf32>) : !torch.vtensor<[4,5,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_1df0cb88df28faa5> : tensor<5xf32>) : !torch.vtensor<[5],f32>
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
      w_8a1ffba332d76f45: "0x04000000236CB8BD03535F3EA736953C3E2DD9BD022A2DBE644F053EBB815B3D70EA69BE4DA61F3C8E8B64BEE7A3FCBD8E7C80BDF5132C3EB9DC053E9F5722BE24AE833EC1DFA0BA6722B8BCE9D58C3D86777C3EB9CC933D445854BEB5A1BF3D576EF4BD5938A83C8FBDE13CB632143EBDF5B4BD47436EBEC7B8803E65B83C3E5EB363BC3B77533EC25E76BA345DA43DBE521BBE11DB83BD6691F63D0E8435BB754E5EBE7DA5163C17AA443E9F25193EC1363E3E9C6897BD1242DC3D5CE8153ED77519BEC785E23DC118783EDE0BA73C30F049BEFA2E6E3E19EB59BD19E3ACBC8D7AEB3D4F03CC3CBB6544BE156D9C3D6430B3BC",
      w_1df0cb88df28faa5: "0x04000000765F653E87E3643CB3A0EFBD97E92DBD219FF2BD"
    }
  }
#-}

// -----
// case: modules/LazyConvTranspose1d/f32-1
func.func @main(%arg0: !torch.vtensor<[4,3],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_299114905fba5c4a> : tensor<4x5x3xf32>) : !torch.vtensor<[4,5,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_91dc58b221bc7f8e> : tensor<5xf32>) : !torch.vtensor<[5],f32>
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
      w_299114905fba5c4a: "0x040000008F3538BE858875BD263C6FBEFF22283EAB2349BE1B04573E478B6DBE758E47BE6E938A3C7D3F77BDE231ADBD37B704BE30E9263EC2DBB0BC78B409BEFD3D2EBD3B0FEA3D42F27E3EC75723BE9EF3F43D5D528E3D1DF8F2BB30FF44BE34144DBE3843573E447558BEBBDF35BEB712C73DEC7836BD9F89833D6AB41B3EEF75103EAD063F3DFE11063E1B0AE7BDF4109CBD955447BEC0975FBE53A3663E78C40D3D3C7C553EF106DF3C7F1A703E869781BE525F7DBE677E6A3D0C5032BD8A782F3CCC67833DA8FC74BE18887F3E679F3C3E75F77BBE779056BEE3F9BC3C3C07883DAEF7673EE85D5ABECE99253E418ABABD",
      w_91dc58b221bc7f8e: "0x040000009BF95DBE28419C3DFB6EB53D9A3B00BDEC863C3C"
    }
  }
#-}

// -----
// case: modules/LazyConvTranspose1d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,4,3],f16>) -> !torch.vtensor<[2,5,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_92fce8a5b6bc9c0a> : tensor<4x5x3xf16>) : !torch.vtensor<[4,5,3],f16>
  %1 = torch.vtensor.literal(dense_resource<w_858c75a818a95caf> : tensor<5xf16>) : !torch.vtensor<[5],f16>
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
      w_92fce8a5b6bc9c0a: "0x020000001BB40831C319782F61AC16B38E3367B2493375A61620F52556AF052EA9AC1FB4B5B10C9F80B22B2F30B183B2A1B2083381AD2FB0CD29C5327DB1FEB14AAED53265AAED2ECBB0AD3264B116AFB92CD8B2E82D29B130AAFAAB302EBEB3FDB3C42552B17C319BA4302953B3CE33FFB3A033EE2E8EB3C7ACDB30",
      w_858c75a818a95caf: "0x0200000017A8AB32B1B30EB26731"
    }
  }
#-}

// -----
// case: modules/LazyConvTranspose1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,4,3],bf16>) -> !torch.vtensor<[2,5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_8f4a8211223ef12d> : tensor<4x5x3xbf16>) : !torch.vtensor<[4,5,3],bf16>
  %1 = torch.vtensor.literal(dense_resource<w_de3ea6e94c4e38c1> : tensor<5xbf16>) : !torch.vtensor<[5],bf16>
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
      w_8f4a8211223ef12d: "0x02000000553EAFBDEABD043E363E0BBE2ABED5BD6F3E6B3D723E463E7DBEC0BD1BBE323E47BE3EBD4BBE0F3EB23D25BE0B3ED03DFABD0E3E62BCA53D033C173E14BDB0BD2DBD5DBE3ABB0CBC1FBE963D013E3D3E023E03BE7F3EC7BD463E31BEEABD483E8E3B613E3D3E6FBE53BD373D033D60BDBABD73BE25BEFD3D",
      w_de3ea6e94c4e38c1: "0x02000000523D0BBE763E833E2CBE"
    }
  }
#-}

// -----
// case: modules/LazyConvTranspose1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,4,3],f32>, %arg1: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,4,3],f32>, !torch.vtensor<[4,5,3],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,4,3],f32>, !torch.none -> !torch.vtensor<[2,4,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_7facba5ae8b088eb> : tensor<4x5x3xf32>) : !torch.vtensor<[4,5,3],f32>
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
  %8 = torch.vtensor.literal(dense_resource<w_fcaa2b860c8cf69c> : tensor<5xf32>) : !torch.vtensor<[5],f32>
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
      w_7facba5ae8b088eb: "0x04000000139CC63C22806B3EC658E33D98F27A3C91C1A13DF7436F3E0D17D53D3748B53CCA0282BDEC35143E0E23833EE3E8233EAE786D3EA0FC2FBEB530793E497A37BD445E763E23BCB2BD834403BE372B573E3F102CBDF63A26BE086EFFBDC3D070BD42F8F6BDCB9BAABD822070BEE5B3CEBD60C74DBE7CCE79BE5E7604BE6DB6903D64C764BE87256C3C1FCD683E687BD43D9C4930BE768783BD053EE73D65EAE23DE3A465BEFDCB953DDE8E013E2993733DAC85D1BD98EB733D22B525BE0D67473D3738A7BD0DEBF43D4EEF7A3E01F2E83C8AFE71BE61D42F3E2B9D813EC47C553ECA23023EF7B01E3E48B8613EF7C7D1BD",
      w_fcaa2b860c8cf69c: "0x0400000003C404BE43297BBE2807313E70A0683EF2A108BC"
    }
  }
#-}
