// iree-conformance graphs, format 1
// case: opinfo/linear_cross_entropy.chunked/f32-0
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[8,8],f32>, %arg2: !torch.vtensor<[8,8],f32>, %arg3: !torch.vtensor<[8],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  %int8 = torch.constant.int 8
  %1 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.reshape %0, %1 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.cross_entropy_loss %2, %arg2, %arg3, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %3 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linear_cross_entropy.chunked/f32-1
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[2,3,8],f32>, %arg2: !torch.vtensor<[8,2,3],f32>, %arg3: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %int8 = torch.constant.int 8
  %0 = torch.prim.ListConstruct %int6, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg1, %0 : !torch.vtensor<[2,3,8],f32>, !torch.list<int> -> !torch.vtensor<[6,8],f32>
  %none = torch.constant.none
  %2 = torch.aten.linear %arg0, %1, %none : !torch.vtensor<[8,8],f32>, !torch.vtensor<[6,8],f32>, !torch.none -> !torch.vtensor<[8,6],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int8, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.reshape %2, %3 : !torch.vtensor<[8,6],f32>, !torch.list<int> -> !torch.vtensor<[8,2,3],f32>
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %5 = torch.aten.cross_entropy_loss %4, %arg2, %arg3, %int2, %int-100, %float0.000000e00 : !torch.vtensor<[8,2,3],f32>, !torch.vtensor<[8,2,3],f32>, !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linear_cross_entropy.chunked/bf16-0
func.func @main(%arg0: !torch.vtensor<[8,8],bf16>, %arg1: !torch.vtensor<[8,8],bf16>, %arg2: !torch.vtensor<[8,8],bf16>, %arg3: !torch.vtensor<[8],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[8,8],bf16>, !torch.vtensor<[8,8],bf16>, !torch.none -> !torch.vtensor<[8,8],bf16>
  %int8 = torch.constant.int 8
  %1 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.reshape %0, %1 : !torch.vtensor<[8,8],bf16>, !torch.list<int> -> !torch.vtensor<[8,8],bf16>
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.cross_entropy_loss %2, %arg2, %arg3, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[8,8],bf16>, !torch.vtensor<[8,8],bf16>, !torch.vtensor<[8],bf16>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],bf16>
  return %3 : !torch.vtensor<[],bf16>
}

// -----
// case: opinfo/linear_cross_entropy.chunked/f32-4
func.func @main(%arg0: !torch.vtensor<[4,2],f32>, %arg1: !torch.vtensor<[2,1,2,1,2],f32>, %arg2: !torch.vtensor<[4,2,1,2,1],f32>, %arg3: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int4, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg1, %0 : !torch.vtensor<[2,1,2,1,2],f32>, !torch.list<int> -> !torch.vtensor<[4,2],f32>
  %none = torch.constant.none
  %2 = torch.aten.linear %arg0, %1, %none : !torch.vtensor<[4,2],f32>, !torch.vtensor<[4,2],f32>, !torch.none -> !torch.vtensor<[4,4],f32>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int4, %int2, %int1, %int2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.reshape %2, %3 : !torch.vtensor<[4,4],f32>, !torch.list<int> -> !torch.vtensor<[4,2,1,2,1],f32>
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %5 = torch.aten.cross_entropy_loss %4, %arg2, %arg3, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[4,2,1,2,1],f32>, !torch.vtensor<[4,2,1,2,1],f32>, !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linear_cross_entropy.chunked/f32-5
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[2,3,8],f32>, %arg2: !torch.vtensor<[8,3],si64>, %arg3: !torch.vtensor<[2],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %int8 = torch.constant.int 8
  %0 = torch.prim.ListConstruct %int6, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg1, %0 : !torch.vtensor<[2,3,8],f32>, !torch.list<int> -> !torch.vtensor<[6,8],f32>
  %none = torch.constant.none
  %2 = torch.aten.linear %arg0, %1, %none : !torch.vtensor<[8,8],f32>, !torch.vtensor<[6,8],f32>, !torch.none -> !torch.vtensor<[8,6],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %3 = torch.prim.ListConstruct %int8, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.reshape %2, %3 : !torch.vtensor<[8,6],f32>, !torch.list<int> -> !torch.vtensor<[8,2,3],f32>
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %5 = torch.aten.cross_entropy_loss %4, %arg2, %arg3, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[8,2,3],f32>, !torch.vtensor<[8,3],si64>, !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %5 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/linear_cross_entropy.chunked/f32-grad
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[8,8],f32>, %arg2: !torch.vtensor<[8,8],f32>, %arg3: !torch.vtensor<[8],f32>, %arg4: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  %3 = torch.aten.clone %arg3, %none : !torch.vtensor<[8],f32>, !torch.none -> !torch.vtensor<[8],f32>
  %4 = torch.aten.t %1 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %5 = torch.aten.mm %0, %4 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %int8 = torch.constant.int 8
  %6 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.view %5, %6 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %8 = torch.aten._log_softmax %7, %int1, %false : !torch.vtensor<[8,8],f32>, !torch.int, !torch.bool -> !torch.vtensor<[8,8],f32>
  %9 = torch.prim.ListConstruct %int1, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %3, %9 : !torch.vtensor<[8],f32>, !torch.list<int> -> !torch.vtensor<[1,8],f32>
  %11 = torch.aten.mul.Tensor %8, %2 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %12 = torch.aten.div.Scalar %arg4, %int8 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %13 = torch.aten.neg %12 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %14 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.expand %13, %14, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[8,8],f32>
  %16 = torch.aten.mul.Tensor %15, %11 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %17 = torch.aten.mul.Tensor %15, %10 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[1,8],f32> -> !torch.vtensor<[8,8],f32>
  %int0 = torch.constant.int 0
  %18 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %19 = torch.aten.sum.dim_IntList %16, %18, %true, %none : !torch.vtensor<[8,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,8],f32>
  %20 = torch.aten.mul.Tensor %17, %8 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %21 = torch.aten.mul.Tensor %17, %2 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %22 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %23 = torch.aten.view %19, %22 : !torch.vtensor<[1,8],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %int6 = torch.constant.int 6
  %24 = torch.aten._log_softmax_backward_data %21, %8, %int1, %int6 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.int, !torch.int -> !torch.vtensor<[8,8],f32>
  %25 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.view %24, %25 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %27 = torch.aten.t %26 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %28 = torch.aten.mm %27, %0 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %29 = torch.aten.t %28 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %30 = torch.aten.t %4 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %31 = torch.aten.mm %26, %30 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %32 = torch.aten.t %29 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %33 = torch.aten.linear %arg0, %arg1, %none : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  %34 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.reshape %33, %34 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %36 = torch.aten.cross_entropy_loss %35, %arg2, %arg3, %int1, %int-100, %float0.000000e00 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %36, %31, %32, %20, %23 : !torch.vtensor<[],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32>
}
