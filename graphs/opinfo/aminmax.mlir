// iree-conformance graphs, format 1
// case: opinfo/aminmax/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %min, %max = torch.aten.aminmax %arg0, %none, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %min, %max : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
}

// -----
// case: opinfo/aminmax/f32-1
func.func @main(%arg0: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %true = torch.constant.bool true
  %min, %max = torch.aten.aminmax %arg0, %int0, %true : !torch.vtensor<[],f32>, !torch.int, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %min, %max : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
}

// -----
// case: opinfo/aminmax/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5,5],f16>) -> (!torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %min, %max = torch.aten.aminmax %arg0, %int1, %false : !torch.vtensor<[5,5,5],f16>, !torch.int, !torch.bool -> !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16>
  return %min, %max : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16>
}

// -----
// case: opinfo/aminmax/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> (!torch.vtensor<[],bf16>, !torch.vtensor<[],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %min, %max = torch.aten.aminmax %arg0, %none, %false : !torch.vtensor<[5,5,5],bf16>, !torch.none, !torch.bool -> !torch.vtensor<[],bf16>, !torch.vtensor<[],bf16>
  return %min, %max : !torch.vtensor<[],bf16>, !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/aminmax/i32-3
func.func @main(%arg0: !torch.vtensor<[5,0,5],si32>) -> (!torch.vtensor<[0,5],si32>, !torch.vtensor<[0,5],si32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %min, %max = torch.aten.aminmax %arg0, %int0, %false : !torch.vtensor<[5,0,5],si32>, !torch.int, !torch.bool -> !torch.vtensor<[0,5],si32>, !torch.vtensor<[0,5],si32>
  return %min, %max : !torch.vtensor<[0,5],si32>, !torch.vtensor<[0,5],si32>
}

// -----
// case: opinfo/aminmax/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> (!torch.vtensor<[],i1>, !torch.vtensor<[],i1>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %min, %max = torch.aten.aminmax %arg0, %none, %false : !torch.vtensor<[5,5,5],i1>, !torch.none, !torch.bool -> !torch.vtensor<[],i1>, !torch.vtensor<[],i1>
  return %min, %max : !torch.vtensor<[],i1>, !torch.vtensor<[],i1>
}

// -----
// case: opinfo/aminmax/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[],f32>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %false = torch.constant.bool false
  %min, %max = torch.aten.aminmax %0, %none, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %arg1, %1 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1],f32>
  %3 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %min, %3 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1],f32>
  %5 = torch.aten.eq.Tensor %0, %4 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,1,1],f32> -> !torch.vtensor<[5,5,5],i1>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %6 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.sum.dim_IntList %5, %6, %true, %none : !torch.vtensor<[5,5,5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],si64>
  %8 = torch.aten.div.Tensor %2, %7 : !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],f32>
  %9 = torch.aten.mul.Tensor %8, %5 : !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[5,5,5],f32>
  %10 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %arg2, %10 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1],f32>
  %12 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.view %max, %12 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1],f32>
  %14 = torch.aten.eq.Tensor %0, %13 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[1,1,1],f32> -> !torch.vtensor<[5,5,5],i1>
  %15 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.sum.dim_IntList %14, %15, %true, %none : !torch.vtensor<[5,5,5],i1>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,1],si64>
  %17 = torch.aten.div.Tensor %11, %16 : !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[1,1,1],si64> -> !torch.vtensor<[1,1,1],f32>
  %18 = torch.aten.mul.Tensor %17, %14 : !torch.vtensor<[1,1,1],f32>, !torch.vtensor<[5,5,5],i1> -> !torch.vtensor<[5,5,5],f32>
  %19 = torch.aten.add.Tensor %9, %18, %int1 : !torch.vtensor<[5,5,5],f32>, !torch.vtensor<[5,5,5],f32>, !torch.int -> !torch.vtensor<[5,5,5],f32>
  %min_0, %max_1 = torch.aten.aminmax %arg0, %none, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %min_0, %max_1, %19 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/aminmax/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %min, %max = torch.aten.aminmax %arg0, %none, %false : !torch.vtensor<[5,5,5],f32>, !torch.none, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %min, %max : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
}
