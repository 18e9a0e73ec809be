// iree-conformance graphs, format 1
// case: opinfo/prod/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.prod %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/prod/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[5,1,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %int6 = torch.constant.int 6
  %0 = torch.aten.prod.dim_int %arg0, %int1, %true, %int6 : !torch.vtensor<[5,5,5],f32>, !torch.int, !torch.bool, !torch.int -> !torch.vtensor<[5,1,5],f32>
  return %0 : !torch.vtensor<[5,1,5],f32>
}

// -----
// case: opinfo/prod/f16-2
func.func @main(%arg0: !torch.vtensor<[],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.prod.dim_int %arg0, %int0, %false, %none : !torch.vtensor<[],f16>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/prod/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.prod %arg0, %none : !torch.vtensor<[5,5,5],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/prod/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5,5],si32>) -> !torch.vtensor<[5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.prod.dim_int %arg0, %int2, %false, %none : !torch.vtensor<[5,5,5],si32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[5,5],si64>
  return %0 : !torch.vtensor<[5,5],si64>
}

// -----
// case: opinfo/prod/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],i1>) -> !torch.vtensor<[],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.prod %arg0, %none : !torch.vtensor<[5,5,5],i1>, !torch.none -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}

// -----
// case: opinfo/prod/f32-plain
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.prod %arg0, %none : !torch.vtensor<[4],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/prod/f32-4
func.func @main(%arg0: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.prod %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/prod/f32-5
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.prod %arg0, %none : !torch.vtensor<[4],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/prod/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[5,5,5],f32>
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[5,5,5],f32>, !torch.list<int> -> !torch.vtensor<[125],f32>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %4 = torch.aten.ones %3, %int6, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[1],f32>
  %int124 = torch.constant.int 124
  %5 = torch.aten.slice.Tensor %2, %int0, %int0, %int124, %int1 : !torch.vtensor<[125],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[124],f32>
  %6 = torch.prim.ListConstruct %4, %5 : (!torch.vtensor<[1],f32>, !torch.vtensor<[124],f32>) -> !torch.list<vtensor>
  %7 = torch.aten.cat %6, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[125],f32>
  %8 = torch.aten.cumprod %7, %int0, %none : !torch.vtensor<[125],f32>, !torch.int, !torch.none -> !torch.vtensor<[125],f32>
  %int125 = torch.constant.int 125
  %9 = torch.aten.slice.Tensor %2, %int0, %int1, %int125, %int1 : !torch.vtensor<[125],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[124],f32>
  %10 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %11 = torch.aten.flip %9, %10 : !torch.vtensor<[124],f32>, !torch.list<int> -> !torch.vtensor<[124],f32>
  %12 = torch.prim.ListConstruct %4, %11 : (!torch.vtensor<[1],f32>, !torch.vtensor<[124],f32>) -> !torch.list<vtensor>
  %13 = torch.aten.cat %12, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[125],f32>
  %14 = torch.aten.cumprod %13, %int0, %none : !torch.vtensor<[125],f32>, !torch.int, !torch.none -> !torch.vtensor<[125],f32>
  %15 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %16 = torch.aten.flip %14, %15 : !torch.vtensor<[125],f32>, !torch.list<int> -> !torch.vtensor<[125],f32>
  %17 = torch.aten.mul.Tensor %8, %16 : !torch.vtensor<[125],f32>, !torch.vtensor<[125],f32> -> !torch.vtensor<[125],f32>
  %18 = torch.aten.mul.Tensor %arg1, %17 : !torch.vtensor<[],f32>, !torch.vtensor<[125],f32> -> !torch.vtensor<[125],f32>
  %int5 = torch.constant.int 5
  %19 = torch.prim.ListConstruct %int5, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.aten.view %18, %19 : !torch.vtensor<[125],f32>, !torch.list<int> -> !torch.vtensor<[5,5,5],f32>
  %21 = torch.aten.prod %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %21, %20 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5,5],f32>
}

// -----
// case: opinfo/prod/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.prod %arg0, %none : !torch.vtensor<[5,5,5],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
