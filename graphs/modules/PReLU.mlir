// iree-conformance graphs, format 1
// case: modules/PReLU/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5,6],f32>) -> !torch.vtensor<[2,3,4,5,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<2.500000e-01> : tensor<1xf32>) : !torch.vtensor<[1],f32>
  %1 = torch.aten.prelu %arg0, %0 : !torch.vtensor<[2,3,4,5,6],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[2,3,4,5,6],f32>
  return %1 : !torch.vtensor<[2,3,4,5,6],f32>
}

// -----
// case: modules/PReLU/f32-1
func.func @main(%arg0: !torch.vtensor<[2,3,4,5],f32>) -> !torch.vtensor<[2,3,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_a77fe048968e0e0b> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %1 = torch.aten.prelu %arg0, %0 : !torch.vtensor<[2,3,4,5],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3,4,5],f32>
  return %1 : !torch.vtensor<[2,3,4,5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_a77fe048968e0e0b: "0x040000000000803E0000803E0000803E"
    }
  }
#-}

// -----
// case: modules/PReLU/f16-2
func.func @main(%arg0: !torch.vtensor<[2,3,4],f16>) -> !torch.vtensor<[2,3,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<2.500000e-01> : tensor<1xf16>) : !torch.vtensor<[1],f16>
  %1 = torch.aten.prelu %arg0, %0 : !torch.vtensor<[2,3,4],f16>, !torch.vtensor<[1],f16> -> !torch.vtensor<[2,3,4],f16>
  return %1 : !torch.vtensor<[2,3,4],f16>
}

// -----
// case: modules/PReLU/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4,5,6],bf16>) -> !torch.vtensor<[2,3,4,5,6],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<2.500000e-01> : tensor<1xbf16>) : !torch.vtensor<[1],bf16>
  %1 = torch.aten.prelu %arg0, %0 : !torch.vtensor<[2,3,4,5,6],bf16>, !torch.vtensor<[1],bf16> -> !torch.vtensor<[2,3,4,5,6],bf16>
  return %1 : !torch.vtensor<[2,3,4,5,6],bf16>
}

// -----
// case: modules/PReLU/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4,5,6],f32>, %arg1: !torch.vtensor<[2,3,4,5,6],f32>) -> (!torch.vtensor<[2,3,4,5,6],f32>, !torch.vtensor<[2,3,4,5,6],f32>, !torch.vtensor<[1],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,4,5,6],f32>, !torch.none -> !torch.vtensor<[2,3,4,5,6],f32>
  %1 = torch.vtensor.literal(dense<2.500000e-01> : tensor<1xf32>) : !torch.vtensor<[1],f32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %1, %2 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1,1,1],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.gt.Scalar %0, %int0 : !torch.vtensor<[2,3,4,5,6],f32>, !torch.int -> !torch.vtensor<[2,3,4,5,6],i1>
  %5 = torch.aten.mul.Tensor %3, %arg1 : !torch.vtensor<[1,1,1,1,1],f32>, !torch.vtensor<[2,3,4,5,6],f32> -> !torch.vtensor<[2,3,4,5,6],f32>
  %6 = torch.aten.where.self %4, %arg1, %5 : !torch.vtensor<[2,3,4,5,6],i1>, !torch.vtensor<[2,3,4,5,6],f32>, !torch.vtensor<[2,3,4,5,6],f32> -> !torch.vtensor<[2,3,4,5,6],f32>
  %7 = torch.aten.gt.Scalar %0, %int0 : !torch.vtensor<[2,3,4,5,6],f32>, !torch.int -> !torch.vtensor<[2,3,4,5,6],i1>
  %8 = torch.aten.mul.Tensor %0, %arg1 : !torch.vtensor<[2,3,4,5,6],f32>, !torch.vtensor<[2,3,4,5,6],f32> -> !torch.vtensor<[2,3,4,5,6],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %9 = torch.aten.where.ScalarSelf %7, %float0.000000e00, %8 : !torch.vtensor<[2,3,4,5,6],i1>, !torch.float, !torch.vtensor<[2,3,4,5,6],f32> -> !torch.vtensor<[2,3,4,5,6],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %10 = torch.prim.ListConstruct %int0, %int1, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %11 = torch.aten.sum.dim_IntList %9, %10, %true, %none : !torch.vtensor<[2,3,4,5,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1,1,1],f32>
  %12 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %13 = torch.aten.view %11, %12 : !torch.vtensor<[1,1,1,1,1],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
  %14 = torch.aten.prelu %arg0, %1 : !torch.vtensor<[2,3,4,5,6],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[2,3,4,5,6],f32>
  return %14, %6, %13 : !torch.vtensor<[2,3,4,5,6],f32>, !torch.vtensor<[2,3,4,5,6],f32>, !torch.vtensor<[1],f32>
}
