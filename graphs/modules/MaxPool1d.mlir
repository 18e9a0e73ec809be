// iree-conformance graphs, format 1
// case: modules/MaxPool1d/f32-0
func.func @main(%arg0: !torch.vtensor<[2,10,4],f32>) -> !torch.vtensor<[2,10,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.max_pool1d %arg0, %0, %1, %2, %3, %false : !torch.vtensor<[2,10,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,10,1],f32>
  return %4 : !torch.vtensor<[2,10,1],f32>
}

// -----
// case: modules/MaxPool1d/f32-1
func.func @main(%arg0: !torch.vtensor<[2,10,4],f32>) -> !torch.vtensor<[2,10,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.max_pool1d %arg0, %0, %1, %2, %3, %false : !torch.vtensor<[2,10,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,10,1],f32>
  return %4 : !torch.vtensor<[2,10,1],f32>
}

// -----
// case: modules/MaxPool1d/f16-2
func.func @main(%arg0: !torch.vtensor<[2,10,4],f16>) -> (!torch.vtensor<[2,10,1],f16>, !torch.vtensor<[2,10,1],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.max_pool1d_with_indices %arg0, %0, %1, %2, %3, %false : !torch.vtensor<[2,10,4],f16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,10,1],f16>, !torch.vtensor<[2,10,1],si64>
  return %result0, %result1 : !torch.vtensor<[2,10,1],f16>, !torch.vtensor<[2,10,1],si64>
}

// -----
// case: modules/MaxPool1d/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,10,4],bf16>) -> !torch.vtensor<[2,10,1],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.max_pool1d %arg0, %0, %1, %2, %3, %false : !torch.vtensor<[2,10,4],bf16>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,10,1],bf16>
  return %4 : !torch.vtensor<[2,10,1],bf16>
}

// -----
// case: modules/MaxPool1d/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,10,4],f32>, %arg1: !torch.vtensor<[2,10,1],f32>) -> (!torch.vtensor<[2,10,1],f32>, !torch.vtensor<[2,10,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,10,4],f32>, !torch.none -> !torch.vtensor<[2,10,4],f32>
  %int-2 = torch.constant.int -2
  %1 = torch.aten.unsqueeze %0, %int-2 : !torch.vtensor<[2,10,4],f32>, !torch.int -> !torch.vtensor<[2,10,1,4],f32>
  %int1 = torch.constant.int 1
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int1, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.prim.ListConstruct %int1, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.max_pool2d_with_indices %1, %2, %3, %4, %5, %false : !torch.vtensor<[2,10,1,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,10,1,1],f32>, !torch.vtensor<[2,10,1,1],si64>
  %int2 = torch.constant.int 2
  %6 = torch.aten.unsqueeze %arg1, %int2 : !torch.vtensor<[2,10,1],f32>, !torch.int -> !torch.vtensor<[2,10,1,1],f32>
  %7 = torch.prim.ListConstruct %int1, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.prim.ListConstruct %int1, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.max_pool2d_with_indices_backward %6, %1, %7, %8, %9, %10, %false, %result1 : !torch.vtensor<[2,10,1,1],f32>, !torch.vtensor<[2,10,1,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.vtensor<[2,10,1,1],si64> -> !torch.vtensor<[2,10,1,4],f32>
  %12 = torch.aten.squeeze.dim %11, %int-2 : !torch.vtensor<[2,10,1,4],f32>, !torch.int -> !torch.vtensor<[2,10,4],f32>
  %13 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %14 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %15 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %16 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %17 = torch.aten.max_pool1d %arg0, %13, %14, %15, %16, %false : !torch.vtensor<[2,10,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,10,1],f32>
  return %17, %12 : !torch.vtensor<[2,10,1],f32>, !torch.vtensor<[2,10,4],f32>
}
