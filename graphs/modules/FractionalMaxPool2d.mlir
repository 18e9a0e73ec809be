// iree-conformance graphs, format 1
// case: modules/FractionalMaxPool2d/f32-0
func.func @main(%arg0: !torch.vtensor<[1,3,7,6],f32>) -> !torch.vtensor<[1,3,4,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.vtensor.literal(dense_resource<w_cb1ea806cbab3106> : tensor<1x3x2xf32>) : !torch.vtensor<[1,3,2],f32>
  %3:2 = torch.operator "torch.aten.fractional_max_pool2d"(%arg0, %0, %1, %2) : (!torch.vtensor<[1,3,7,6],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,3,2],f32>) -> (!torch.vtensor<[1,3,4,3],f32>, !torch.vtensor<[1,3,4,3],si64>) 
  return %3#0 : !torch.vtensor<[1,3,4,3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_cb1ea806cbab3106: "0x04000000BAD9BC3E84B9B73EC6FBA03E4CC4C83ECA3B0B3F8EC9083F"
    }
  }
#-}

// -----
// case: modules/FractionalMaxPool2d/f32-1
func.func @main(%arg0: !torch.vtensor<[1,3,5,7],f32>) -> (!torch.vtensor<[1,3,2,3],f32>, !torch.vtensor<[1,3,2,3],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.vtensor.literal(dense_resource<w_96cf931fc0fc404b> : tensor<1x3x2xf32>) : !torch.vtensor<[1,3,2],f32>
  %3:2 = torch.operator "torch.aten.fractional_max_pool2d"(%arg0, %0, %1, %2) : (!torch.vtensor<[1,3,5,7],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,3,2],f32>) -> (!torch.vtensor<[1,3,2,3],f32>, !torch.vtensor<[1,3,2,3],si64>) 
  return %3#0, %3#1 : !torch.vtensor<[1,3,2,3],f32>, !torch.vtensor<[1,3,2,3],si64>
}

{-#
  dialect_resources: {
    builtin: {
      w_96cf931fc0fc404b: "0x04000000BA77BC3E86BBC43EB023543EDC75E23E3C79863E08FFDD3D"
    }
  }
#-}

// -----
// case: modules/FractionalMaxPool2d/f16-2
func.func @main(%arg0: !torch.vtensor<[3,7,6],f16>) -> !torch.vtensor<[3,4,3],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.vtensor.literal(dense_resource<w_ba713c9238c9baed> : tensor<1x3x2xf16>) : !torch.vtensor<[1,3,2],f16>
  %3:2 = torch.operator "torch.aten.fractional_max_pool2d"(%arg0, %0, %1, %2) : (!torch.vtensor<[3,7,6],f16>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,3,2],f16>) -> (!torch.vtensor<[3,4,3],f16>, !torch.vtensor<[3,4,3],si64>) 
  return %3#0 : !torch.vtensor<[3,4,3],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_ba713c9238c9baed: "0x02000000A434733A423A45384339B736"
    }
  }
#-}

// -----
// case: modules/FractionalMaxPool2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,3,7,6],bf16>) -> !torch.vtensor<[1,3,4,3],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.vtensor.literal(dense_resource<w_ec0b6618adfc2555> : tensor<1x3x2xbf16>) : !torch.vtensor<[1,3,2],bf16>
  %3:2 = torch.operator "torch.aten.fractional_max_pool2d"(%arg0, %0, %1, %2) : (!torch.vtensor<[1,3,7,6],bf16>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,3,2],bf16>) -> (!torch.vtensor<[1,3,4,3],bf16>, !torch.vtensor<[1,3,4,3],si64>) 
  return %3#0 : !torch.vtensor<[1,3,4,3],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_ec0b6618adfc2555: "0x02000000613F7F3F703F2A3E463E853E"
    }
  }
#-}

// -----
// case: modules/FractionalMaxPool2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,3,7,6],f32>, %arg1: !torch.vtensor<[1,3,4,3],f32>) -> (!torch.vtensor<[1,3,4,3],f32>, !torch.vtensor<[1,3,7,6],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[1,3,7,6],f32>, !torch.none -> !torch.vtensor<[1,3,7,6],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.vtensor.literal(dense_resource<w_5561886224a2b087> : tensor<1x3x2xf32>) : !torch.vtensor<[1,3,2],f32>
  %4:2 = torch.operator "torch.aten.fractional_max_pool2d"(%0, %1, %2, %3) : (!torch.vtensor<[1,3,7,6],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,3,2],f32>) -> (!torch.vtensor<[1,3,4,3],f32>, !torch.vtensor<[1,3,4,3],si64>) 
  %5 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.operator "torch.aten.fractional_max_pool2d_backward"(%arg1, %0, %5, %6, %4#1) : (!torch.vtensor<[1,3,4,3],f32>, !torch.vtensor<[1,3,7,6],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,3,4,3],si64>) -> !torch.vtensor<[1,3,7,6],f32> 
  %8 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int4, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %10:2 = torch.operator "torch.aten.fractional_max_pool2d"(%arg0, %8, %9, %3) : (!torch.vtensor<[1,3,7,6],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,3,2],f32>) -> (!torch.vtensor<[1,3,4,3],f32>, !torch.vtensor<[1,3,4,3],si64>) 
  return %10#0, %7 : !torch.vtensor<[1,3,4,3],f32>, !torch.vtensor<[1,3,7,6],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_5561886224a2b087: "0x040000005E9F9E3EE1EA023FB4DD403F3CCE0C3F0C6C2A3EB48C513E"
    }
  }
#-}
