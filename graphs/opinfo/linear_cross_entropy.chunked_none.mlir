// iree-conformance graphs, format 1
// case: opinfo/linear_cross_entropy.chunked_none/f32-0
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[8,8],f32>, %arg2: !torch.vtensor<[8,8],f32>, %arg3: !torch.vtensor<[8],f32>, %arg4: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linear %arg0, %arg1, %arg3 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8,8],f32>
  %int8 = torch.constant.int 8
  %1 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.reshape %0, %1 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %int0 = torch.constant.int 0
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.cross_entropy_loss %2, %arg2, %arg4, %int0, %int-100, %float0.000000e00 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[8],f32>
  return %3 : !torch.vtensor<[8],f32>
}

// -----
// case: opinfo/linear_cross_entropy.chunked_none/f32-1
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[2,3,8],f32>, %arg2: !torch.vtensor<[8,3],si64>, %arg3: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[8,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %int8 = torch.constant.int 8
  %0 = torch.prim.ListConstruct %int6, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg1, %0 : !torch.vtensor<[2,3,8],f32>, !torch.list<int> -> !torch.vtensor<[6,8],f32>
  %2 = torch.prim.ListConstruct %int6 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %arg3, %2 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %4 = torch.aten.linear %arg0, %1, %3 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[6,8],f32>, !torch.vtensor<[6],f32> -> !torch.vtensor<[8,6],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %5 = torch.prim.ListConstruct %int8, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[8,6],f32>, !torch.list<int> -> !torch.vtensor<[8,2,3],f32>
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %7 = torch.aten.cross_entropy_loss %6, %arg2, %none, %int0, %int1, %float0.000000e00 : !torch.vtensor<[8,2,3],f32>, !torch.vtensor<[8,3],si64>, !torch.none, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[8,3],f32>
  return %7 : !torch.vtensor<[8,3],f32>
}

// -----
// case: opinfo/linear_cross_entropy.chunked_none/f16-2
func.func @main(%arg0: !torch.vtensor<[4,2],f16>, %arg1: !torch.vtensor<[2,1,2,1,2],f16>, %arg2: !torch.vtensor<[4,2,1,2,1],f16>, %arg3: !torch.vtensor<[2,1,2,1],f16>, %arg4: !torch.vtensor<[2],f16>) -> !torch.vtensor<[4,1,2,1],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int4, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg1, %0 : !torch.vtensor<[2,1,2,1,2],f16>, !torch.list<int> -> !torch.vtensor<[4,2],f16>
  %2 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %arg3, %2 : !torch.vtensor<[2,1,2,1],f16>, !torch.list<int> -> !torch.vtensor<[4],f16>
  %4 = torch.aten.linear %arg0, %1, %3 : !torch.vtensor<[4,2],f16>, !torch.vtensor<[4,2],f16>, !torch.vtensor<[4],f16> -> !torch.vtensor<[4,4],f16>
  %int1 = torch.constant.int 1
  %5 = torch.prim.ListConstruct %int4, %int2, %int1, %int2, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[4,4],f16>, !torch.list<int> -> !torch.vtensor<[4,2,1,2,1],f16>
  %int0 = torch.constant.int 0
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %7 = torch.aten.cross_entropy_loss %6, %arg2, %arg4, %int0, %int-100, %float0.000000e00 : !torch.vtensor<[4,2,1,2,1],f16>, !torch.vtensor<[4,2,1,2,1],f16>, !torch.vtensor<[2],f16>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[4,1,2,1],f16>
  return %7 : !torch.vtensor<[4,1,2,1],f16>
}

// -----
// case: opinfo/linear_cross_entropy.chunked_none/bf16-0
func.func @main(%arg0: !torch.vtensor<[8,8],bf16>, %arg1: !torch.vtensor<[8,8],bf16>, %arg2: !torch.vtensor<[8,8],bf16>, %arg3: !torch.vtensor<[8],bf16>, %arg4: !torch.vtensor<[8],bf16>) -> !torch.vtensor<[8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.linear %arg0, %arg1, %arg3 : !torch.vtensor<[8,8],bf16>, !torch.vtensor<[8,8],bf16>, !torch.vtensor<[8],bf16> -> !torch.vtensor<[8,8],bf16>
  %int8 = torch.constant.int 8
  %1 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.reshape %0, %1 : !torch.vtensor<[8,8],bf16>, !torch.list<int> -> !torch.vtensor<[8,8],bf16>
  %int0 = torch.constant.int 0
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.cross_entropy_loss %2, %arg2, %arg4, %int0, %int-100, %float0.000000e00 : !torch.vtensor<[8,8],bf16>, !torch.vtensor<[8,8],bf16>, !torch.vtensor<[8],bf16>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[8],bf16>
  return %3 : !torch.vtensor<[8],bf16>
}

// -----
// case: opinfo/linear_cross_entropy.chunked_none/f32-4
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[2,3,8],f32>, %arg2: !torch.vtensor<[8,2,3],f32>, %arg3: !torch.vtensor<[2,3],f32>, %arg4: !torch.vtensor<[2],f32>) -> !torch.vtensor<[8,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %int8 = torch.constant.int 8
  %0 = torch.prim.ListConstruct %int6, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.reshape %arg1, %0 : !torch.vtensor<[2,3,8],f32>, !torch.list<int> -> !torch.vtensor<[6,8],f32>
  %2 = torch.prim.ListConstruct %int6 : (!torch.int) -> !torch.list<int>
  %3 = torch.aten.reshape %arg3, %2 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %4 = torch.aten.linear %arg0, %1, %3 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[6,8],f32>, !torch.vtensor<[6],f32> -> !torch.vtensor<[8,6],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %5 = torch.prim.ListConstruct %int8, %int2, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.aten.reshape %4, %5 : !torch.vtensor<[8,6],f32>, !torch.list<int> -> !torch.vtensor<[8,2,3],f32>
  %int0 = torch.constant.int 0
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %7 = torch.aten.cross_entropy_loss %6, %arg2, %arg4, %int0, %int-100, %float0.000000e00 : !torch.vtensor<[8,2,3],f32>, !torch.vtensor<[8,2,3],f32>, !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[8,3],f32>
  return %7 : !torch.vtensor<[8,3],f32>
}

// -----
// case: opinfo/linear_cross_entropy.chunked_none/f32-grad
func.func @main(%arg0: !torch.vtensor<[8,8],f32>, %arg1: !torch.vtensor<[8,8],f32>, %arg2: !torch.vtensor<[8,8],f32>, %arg3: !torch.vtensor<[8],f32>, %arg4: !torch.vtensor<[8],f32>, %arg5: !torch.vtensor<[8],f32>) -> (!torch.vtensor<[8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[8,8],f32>, !torch.none -> !torch.vtensor<[8,8],f32>
  %3 = torch.aten.clone %arg3, %none : !torch.vtensor<[8],f32>, !torch.none -> !torch.vtensor<[8],f32>
  %4 = torch.aten.clone %arg4, %none : !torch.vtensor<[8],f32>, !torch.none -> !torch.vtensor<[8],f32>
  %5 = torch.aten.t %1 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %int1 = torch.constant.int 1
  %6 = torch.aten.addmm %3, %0, %5, %int1, %int1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.int, !torch.int -> !torch.vtensor<[8,8],f32>
  %int8 = torch.constant.int 8
  %7 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %6, %7 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %false = torch.constant.bool false
  %9 = torch.aten._log_softmax %8, %int1, %false : !torch.vtensor<[8,8],f32>, !torch.int, !torch.bool -> !torch.vtensor<[8,8],f32>
  %10 = torch.prim.ListConstruct %int1, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %4, %10 : !torch.vtensor<[8],f32>, !torch.list<int> -> !torch.vtensor<[1,8],f32>
  %12 = torch.aten.mul.Tensor %9, %2 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %13 = torch.aten.neg %arg5 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %14 = torch.aten.unsqueeze %13, %int1 : !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[8,1],f32>
  %15 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.expand %14, %15, %false : !torch.vtensor<[8,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[8,8],f32>
  %17 = torch.aten.mul.Tensor %16, %12 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %18 = torch.aten.mul.Tensor %16, %11 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[1,8],f32> -> !torch.vtensor<[8,8],f32>
  %int0 = torch.constant.int 0
  %19 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %20 = torch.aten.sum.dim_IntList %17, %19, %true, %none : !torch.vtensor<[8,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,8],f32>
  %21 = torch.aten.mul.Tensor %18, %9 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %22 = torch.aten.mul.Tensor %18, %2 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %23 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %24 = torch.aten.view %20, %23 : !torch.vtensor<[1,8],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %int6 = torch.constant.int 6
  %25 = torch.aten._log_softmax_backward_data %22, %9, %int1, %int6 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.int, !torch.int -> !torch.vtensor<[8,8],f32>
  %26 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten.view %25, %26 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %28 = torch.aten.t %5 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %29 = torch.aten.mm %27, %28 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %30 = torch.aten.t %27 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %31 = torch.aten.mm %30, %0 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %32 = torch.aten.t %31 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %33 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %34 = torch.aten.sum.dim_IntList %27, %33, %true, %none : !torch.vtensor<[8,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,8],f32>
  %35 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %36 = torch.aten.view %34, %35 : !torch.vtensor<[1,8],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %37 = torch.aten.t %32 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %38 = torch.aten.linear %arg0, %arg1, %arg3 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8,8],f32>
  %39 = torch.prim.ListConstruct %int8, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.aten.reshape %38, %39 : !torch.vtensor<[8,8],f32>, !torch.list<int> -> !torch.vtensor<[8,8],f32>
  %int-100 = torch.constant.int -100
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %41 = torch.aten.cross_entropy_loss %40, %arg2, %arg4, %int0, %int-100, %float0.000000e00 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[8],f32>
  return %41, %29, %37, %21, %36, %24 : !torch.vtensor<[8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>
}
