// iree-conformance graphs, format 1
// case: modules/FractionalMaxPool3d/f32-0
func.func @main(%arg0: !torch.vtensor<[4,7,7,7],f32>) -> !torch.vtensor<[4,4,4,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int4, %int4, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.vtensor.literal(dense_resource<w_a91e6a165f13a3c4> : tensor<2x4x3xf32>) : !torch.vtensor<[2,4,3],f32>
  %3:2 = torch.operator "torch.aten.fractional_max_pool3d"(%arg0, %0, %1, %2) : (!torch.vtensor<[4,7,7,7],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[2,4,3],f32>) -> (!torch.vtensor<[4,4,4,4],f32>, !torch.vtensor<[4,4,4,4],si64>) 
  return %3#0 : !torch.vtensor<[4,4,4,4],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_a91e6a165f13a3c4: "0x04000000E9113C3FB0FD033DAC00383EE63F4F3FC2040F3F5240313F62620C3FC8615D3E24DB703E16D8403F6A80943EFC957B3E22095E3FA8AC8D3D0016953CF2D8773FC06B093F628CE43E2707703FC20AF83E0164443F34951B3F04B41C3E68724E3F"
    }
  }
#-}

// -----
// case: modules/FractionalMaxPool3d/f32-1
func.func @main(%arg0: !torch.vtensor<[2,4,5,5,5],f32>) -> (!torch.vtensor<[2,4,2,2,2],f32>, !torch.vtensor<[2,4,2,2,2],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.vtensor.literal(dense_resource<w_a8254c01299538b9> : tensor<2x4x3xf32>) : !torch.vtensor<[2,4,3],f32>
  %3:2 = torch.operator "torch.aten.fractional_max_pool3d"(%arg0, %0, %1, %2) : (!torch.vtensor<[2,4,5,5,5],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[2,4,3],f32>) -> (!torch.vtensor<[2,4,2,2,2],f32>, !torch.vtensor<[2,4,2,2,2],si64>) 
  return %3#0, %3#1 : !torch.vtensor<[2,4,2,2,2],f32>, !torch.vtensor<[2,4,2,2,2],si64>
}

{-#
  dialect_resources: {
    builtin: {
      w_a8254c01299538b9: "0x04000000906C983E508A373EF0EDD83D24E2103EB0E11D3E0090C63EF0B6A83D06C11E3FEF8E483FA438163EF2866E3F6A91263FF4D1BE3EC00EC03DC836853E70954F3FF80F1E3FC00D3D3ED075503E9BC70D3FEE50433FCA1EBD3E4806243FBA45173F"
    }
  }
#-}

// -----
// case: modules/FractionalMaxPool3d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,4,5,5,5],f16>) -> !torch.vtensor<[2,4,2,2,2],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.vtensor.literal(dense_resource<w_cd4d5db532513253> : tensor<2x4x3xf16>) : !torch.vtensor<[2,4,3],f16>
  %3:2 = torch.operator "torch.aten.fractional_max_pool3d"(%arg0, %0, %1, %2) : (!torch.vtensor<[2,4,5,5,5],f16>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[2,4,3],f16>) -> (!torch.vtensor<[2,4,2,2,2],f16>, !torch.vtensor<[2,4,2,2,2],si64>) 
  return %3#0 : !torch.vtensor<[2,4,2,2,2],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_cd4d5db532513253: "0x02000000A9380F3A643B9A393539253210388939433927392F36F131433B5E351C2B453A59333A2EA131372F4939DD394C3AB235"
    }
  }
#-}

// -----
// case: modules/FractionalMaxPool3d/bf16-0
func.func @main(%arg0: !torch.vtensor<[4,7,7,7],bf16>) -> !torch.vtensor<[4,4,4,4],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int4, %int4, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.vtensor.literal(dense_resource<w_0100ea623268c770> : tensor<2x4x3xbf16>) : !torch.vtensor<[2,4,3],bf16>
  %3:2 = torch.operator "torch.aten.fractional_max_pool3d"(%arg0, %0, %1, %2) : (!torch.vtensor<[4,7,7,7],bf16>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[2,4,3],bf16>) -> (!torch.vtensor<[4,4,4,4],bf16>, !torch.vtensor<[4,4,4,4],si64>) 
  return %3#0 : !torch.vtensor<[4,4,4,4],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_0100ea623268c770: "0x02000000383F793F7E3F723F123F413F0E3F673E043E333FBD3E263FD93D633F123FDB3E0C3FF73E4C3FDE3EDC3E973E5B3F2B3F"
    }
  }
#-}

// -----
// case: modules/FractionalMaxPool3d/f32-grad
func.func @main(%arg0: !torch.vtensor<[4,7,7,7],f32>, %arg1: !torch.vtensor<[4,4,4,4],f32>) -> (!torch.vtensor<[4,4,4,4],f32>, !torch.vtensor<[4,7,7,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[4,7,7,7],f32>, !torch.none -> !torch.vtensor<[4,7,7,7],f32>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int4, %int4, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.vtensor.literal(dense_resource<w_10318a0a4fc33fa2> : tensor<2x4x3xf32>) : !torch.vtensor<[2,4,3],f32>
  %4:2 = torch.operator "torch.aten.fractional_max_pool3d"(%0, %1, %2, %3) : (!torch.vtensor<[4,7,7,7],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[2,4,3],f32>) -> (!torch.vtensor<[4,4,4,4],f32>, !torch.vtensor<[4,4,4,4],si64>) 
  %5 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int4, %int4, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.operator "torch.aten.fractional_max_pool3d_backward"(%arg1, %0, %5, %6, %4#1) : (!torch.vtensor<[4,4,4,4],f32>, !torch.vtensor<[4,7,7,7],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[4,4,4,4],si64>) -> !torch.vtensor<[4,7,7,7],f32> 
  %8 = torch.prim.ListConstruct %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int4, %int4, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10:2 = torch.operator "torch.aten.fractional_max_pool3d"(%arg0, %8, %9, %3) : (!torch.vtensor<[4,7,7,7],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[2,4,3],f32>) -> (!torch.vtensor<[4,4,4,4],f32>, !torch.vtensor<[4,4,4,4],si64>) 
  return %10#0, %7 : !torch.vtensor<[4,4,4,4],f32>, !torch.vtensor<[4,7,7,7],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_10318a0a4fc33fa2: "0x040000004293583FC965423F989C283E4748443F9AE4213F9023DB3E181EEC3E6083D53E0E6E253F966AEA3E76C9AA3EE7BB4B3FA78C633F10FAC63D4088993CEC70253E375B763F0009BC3B406C7D3C0021203D1AEC4B3F5418883E5F27513FDEC73E3F"
    }
  }
#-}
