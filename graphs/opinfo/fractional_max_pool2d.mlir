// iree-conformance graphs, format 1
// case: opinfo/fractional_max_pool2d/f32-0
func.func @main(%arg0: !torch.vtensor<[1,1,16,16],f32>, %arg1: !torch.vtensor<[1,1,2],f32>) -> (!torch.vtensor<[1,1,8,8],f32>, !torch.vtensor<[1,1,8,8],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %1 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %2:2 = torch.operator "torch.aten.fractional_max_pool2d"(%arg0, %0, %1, %arg1) : (!torch.vtensor<[1,1,16,16],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,1,2],f32>) -> (!torch.vtensor<[1,1,8,8],f32>, !torch.vtensor<[1,1,8,8],si64>) 
  return %2#0, %2#1 : !torch.vtensor<[1,1,8,8],f32>, !torch.vtensor<[1,1,8,8],si64>
}

// -----
// case: opinfo/fractional_max_pool2d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,1,16,16],f16>, %arg1: !torch.vtensor<[1,1,2],f16>) -> (!torch.vtensor<[1,1,8,8],f16>, !torch.vtensor<[1,1,8,8],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %1 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %2:2 = torch.operator "torch.aten.fractional_max_pool2d"(%arg0, %0, %1, %arg1) : (!torch.vtensor<[1,1,16,16],f16>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,1,2],f16>) -> (!torch.vtensor<[1,1,8,8],f16>, !torch.vtensor<[1,1,8,8],si64>) 
  return %2#0, %2#1 : !torch.vtensor<[1,1,8,8],f16>, !torch.vtensor<[1,1,8,8],si64>
}

// -----
// case: opinfo/fractional_max_pool2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,1,16,16],bf16>, %arg1: !torch.vtensor<[1,1,2],bf16>) -> (!torch.vtensor<[1,1,8,8],bf16>, !torch.vtensor<[1,1,8,8],si64>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %1 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %2:2 = torch.operator "torch.aten.fractional_max_pool2d"(%arg0, %0, %1, %arg1) : (!torch.vtensor<[1,1,16,16],bf16>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,1,2],bf16>) -> (!torch.vtensor<[1,1,8,8],bf16>, !torch.vtensor<[1,1,8,8],si64>) 
  return %2#0, %2#1 : !torch.vtensor<[1,1,8,8],bf16>, !torch.vtensor<[1,1,8,8],si64>
}

// -----
// case: opinfo/fractional_max_pool2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,1,16,16],f32>, %arg1: !torch.vtensor<[1,1,2],f32>, %arg2: !torch.vtensor<[1,1,8,8],f32>) -> (!torch.vtensor<[1,1,8,8],f32>, !torch.vtensor<[1,1,8,8],si64>, !torch.vtensor<[1,1,16,16],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[1,1,16,16],f32>, !torch.none -> !torch.vtensor<[1,1,16,16],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[1,1,2],f32>, !torch.none -> !torch.vtensor<[1,1,2],f32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int8 = torch.constant.int 8
  %3 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %4:2 = torch.operator "torch.aten.fractional_max_pool2d"(%0, %2, %3, %1) : (!torch.vtensor<[1,1,16,16],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,1,2],f32>) -> (!torch.vtensor<[1,1,8,8],f32>, !torch.vtensor<[1,1,8,8],si64>) 
  %5 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.operator "torch.aten.fractional_max_pool2d_backward"(%arg2, %0, %5, %6, %4#1) : (!torch.vtensor<[1,1,8,8],f32>, !torch.vtensor<[1,1,16,16],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,1,8,8],si64>) -> !torch.vtensor<[1,1,16,16],f32> 
  %8 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %10:2 = torch.operator "torch.aten.fractional_max_pool2d"(%arg0, %8, %9, %arg1) : (!torch.vtensor<[1,1,16,16],f32>, !torch.list<int>, !torch.list<int>, !torch.vtensor<[1,1,2],f32>) -> (!torch.vtensor<[1,1,8,8],f32>, !torch.vtensor<[1,1,8,8],si64>) 
  return %10#0, %10#1, %7 : !torch.vtensor<[1,1,8,8],f32>, !torch.vtensor<[1,1,8,8],si64>, !torch.vtensor<[1,1,16,16],f32>
}
