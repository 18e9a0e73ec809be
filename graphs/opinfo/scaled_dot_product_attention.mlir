// iree-conformance graphs, format 1
// case: opinfo/scaled_dot_product_attention/f32-0
func.func @main(%arg0: !torch.vtensor<[4,3,8],f32>, %arg1: !torch.vtensor<[4,6,8],f32>, %arg2: !torch.vtensor<[4,6,8],f32>) -> !torch.vtensor<[4,3,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[4,3,8],f32>, !torch.vtensor<[4,6,8],f32>, !torch.vtensor<[4,6,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[4,3,8],f32>
  return %0 : !torch.vtensor<[4,3,8],f32>
}

// -----
// case: opinfo/scaled_dot_product_attention/f32-1
func.func @main(%arg0: !torch.vtensor<[4,3,8],f32>, %arg1: !torch.vtensor<[4,6,8],f32>, %arg2: !torch.vtensor<[4,6,8],f32>) -> !torch.vtensor<[4,3,8],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[4,3,8],f32>, !torch.vtensor<[4,6,8],f32>, !torch.vtensor<[4,6,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[4,3,8],f32>
  return %0 : !torch.vtensor<[4,3,8],f32>
}

// -----
// case: opinfo/scaled_dot_product_attention/f16-2
func.func @main(%arg0: !torch.vtensor<[4,3,8],f16>, %arg1: !torch.vtensor<[4,6,8],f16>, %arg2: !torch.vtensor<[4,6,8],f16>) -> !torch.vtensor<[4,3,8],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[4,3,8],f16>, !torch.vtensor<[4,6,8],f16>, !torch.vtensor<[4,6,8],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[4,3,8],f16>
  return %0 : !torch.vtensor<[4,3,8],f16>
}

// -----
// case: opinfo/scaled_dot_product_attention/bf16-0
func.func @main(%arg0: !torch.vtensor<[4,3,8],bf16>, %arg1: !torch.vtensor<[4,6,8],bf16>, %arg2: !torch.vtensor<[4,6,8],bf16>) -> !torch.vtensor<[4,3,8],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[4,3,8],bf16>, !torch.vtensor<[4,6,8],bf16>, !torch.vtensor<[4,6,8],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[4,3,8],bf16>
  return %0 : !torch.vtensor<[4,3,8],bf16>
}

// -----
// case: opinfo/scaled_dot_product_attention/f32-grad
func.func @main(%arg0: !torch.vtensor<[4,3,8],f32>, %arg1: !torch.vtensor<[4,6,8],f32>, %arg2: !torch.vtensor<[4,6,8],f32>, %arg3: !torch.vtensor<[4,3,8],f32>) -> (!torch.vtensor<[4,3,8],f32>, !torch.vtensor<[4,3,8],f32>, !torch.vtensor<[4,6,8],f32>, !torch.vtensor<[4,6,8],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[4,3,8],f32>, !torch.none -> !torch.vtensor<[4,3,8],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[4,6,8],f32>, !torch.none -> !torch.vtensor<[4,6,8],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[4,6,8],f32>, !torch.none -> !torch.vtensor<[4,6,8],f32>
  %float5.946040e-01 = torch.constant.float 0.59460355750136051
  %3 = torch.aten.mul.Scalar %0, %float5.946040e-01 : !torch.vtensor<[4,3,8],f32>, !torch.float -> !torch.vtensor<[4,3,8],f32>
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %4 = torch.prim.ListConstruct %int3, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %int11 = torch.constant.int 11
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %5 = torch.aten.ones %4, %int11, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[3,6],i1>
  %6 = torch.aten.tril %5, %int0 : !torch.vtensor<[3,6],i1>, !torch.int -> !torch.vtensor<[3,6],i1>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %7 = torch.aten.scalar_tensor %float-Inf, %int6, %none, %cpu, %none : !torch.float, !torch.int, !torch.none, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %8 = torch.aten.scalar_tensor %float0.000000e00, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %9 = torch.aten.where.self %6, %8, %7 : !torch.vtensor<[3,6],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,6],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %10 = torch.aten.transpose.int %1, %int-2, %int-1 : !torch.vtensor<[4,6,8],f32>, !torch.int, !torch.int -> !torch.vtensor<[4,8,6],f32>
  %11 = torch.aten.mul.Scalar %10, %float5.946040e-01 : !torch.vtensor<[4,8,6],f32>, !torch.float -> !torch.vtensor<[4,8,6],f32>
  %int4 = torch.constant.int 4
  %int8 = torch.constant.int 8
  %12 = torch.prim.ListConstruct %int4, %int3, %int8 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %13 = torch.aten.expand %3, %12, %false : !torch.vtensor<[4,3,8],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,3,8],f32>
  %14 = torch.prim.ListConstruct %int4, %int3, %int8 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.view %13, %14 : !torch.vtensor<[4,3,8],f32>, !torch.list<int> -> !torch.vtensor<[4,3,8],f32>
  %16 = torch.prim.ListConstruct %int4, %int8, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten.expand %11, %16, %false : !torch.vtensor<[4,8,6],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,8,6],f32>
  %18 = torch.prim.ListConstruct %int4, %int8, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.view %17, %18 : !torch.vtensor<[4,8,6],f32>, !torch.list<int> -> !torch.vtensor<[4,8,6],f32>
  %20 = torch.aten.bmm %15, %19 : !torch.vtensor<[4,3,8],f32>, !torch.vtensor<[4,8,6],f32> -> !torch.vtensor<[4,3,6],f32>
  %21 = torch.prim.ListConstruct %int4, %int3, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten._unsafe_view %20, %21 : !torch.vtensor<[4,3,6],f32>, !torch.list<int> -> !torch.vtensor<[4,3,6],f32>
  %int1 = torch.constant.int 1
  %23 = torch.aten.add.Tensor %22, %9, %int1 : !torch.vtensor<[4,3,6],f32>, !torch.vtensor<[3,6],f32>, !torch.int -> !torch.vtensor<[4,3,6],f32>
  %24 = torch.aten._safe_softmax %23, %int-1, %none : !torch.vtensor<[4,3,6],f32>, !torch.int, !torch.none -> !torch.vtensor<[4,3,6],f32>
  %25 = torch.prim.ListConstruct %int4, %int3, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.expand %24, %25, %false : !torch.vtensor<[4,3,6],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,3,6],f32>
  %27 = torch.prim.ListConstruct %int4, %int3, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten.view %26, %27 : !torch.vtensor<[4,3,6],f32>, !torch.list<int> -> !torch.vtensor<[4,3,6],f32>
  %29 = torch.prim.ListConstruct %int4, %int6, %int8 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %30 = torch.aten.expand %2, %29, %false : !torch.vtensor<[4,6,8],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,6,8],f32>
  %31 = torch.prim.ListConstruct %int4, %int6, %int8 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.aten.view %30, %31 : !torch.vtensor<[4,6,8],f32>, !torch.list<int> -> !torch.vtensor<[4,6,8],f32>
  %33 = torch.prim.ListConstruct %int4, %int3, %int8 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %34 = torch.aten.view %arg3, %33 : !torch.vtensor<[4,3,8],f32>, !torch.list<int> -> !torch.vtensor<[4,3,8],f32>
  %int2 = torch.constant.int 2
  %35 = torch.aten.transpose.int %28, %int1, %int2 : !torch.vtensor<[4,3,6],f32>, !torch.int, !torch.int -> !torch.vtensor<[4,6,3],f32>
  %36 = torch.aten.bmm %35, %34 : !torch.vtensor<[4,6,3],f32>, !torch.vtensor<[4,3,8],f32> -> !torch.vtensor<[4,6,8],f32>
  %37 = torch.aten.transpose.int %32, %int1, %int2 : !torch.vtensor<[4,6,8],f32>, !torch.int, !torch.int -> !torch.vtensor<[4,8,6],f32>
  %38 = torch.aten.bmm %34, %37 : !torch.vtensor<[4,3,8],f32>, !torch.vtensor<[4,8,6],f32> -> !torch.vtensor<[4,3,6],f32>
  %39 = torch.prim.ListConstruct %int4, %int6, %int8 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %40 = torch.aten.view %36, %39 : !torch.vtensor<[4,6,8],f32>, !torch.list<int> -> !torch.vtensor<[4,6,8],f32>
  %41 = torch.prim.ListConstruct %int4, %int3, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %42 = torch.aten.view %38, %41 : !torch.vtensor<[4,3,6],f32>, !torch.list<int> -> !torch.vtensor<[4,3,6],f32>
  %43 = torch.aten._softmax_backward_data %42, %24, %int-1, %int6 : !torch.vtensor<[4,3,6],f32>, !torch.vtensor<[4,3,6],f32>, !torch.int, !torch.int -> !torch.vtensor<[4,3,6],f32>
  %44 = torch.prim.ListConstruct %int4, %int3, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %45 = torch.aten.view %43, %44 : !torch.vtensor<[4,3,6],f32>, !torch.list<int> -> !torch.vtensor<[4,3,6],f32>
  %46 = torch.aten.transpose.int %15, %int1, %int2 : !torch.vtensor<[4,3,8],f32>, !torch.int, !torch.int -> !torch.vtensor<[4,8,3],f32>
  %47 = torch.aten.bmm %46, %45 : !torch.vtensor<[4,8,3],f32>, !torch.vtensor<[4,3,6],f32> -> !torch.vtensor<[4,8,6],f32>
  %48 = torch.aten.transpose.int %19, %int1, %int2 : !torch.vtensor<[4,8,6],f32>, !torch.int, !torch.int -> !torch.vtensor<[4,6,8],f32>
  %49 = torch.aten.bmm %45, %48 : !torch.vtensor<[4,3,6],f32>, !torch.vtensor<[4,6,8],f32> -> !torch.vtensor<[4,3,8],f32>
  %50 = torch.prim.ListConstruct %int4, %int8, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %51 = torch.aten.view %47, %50 : !torch.vtensor<[4,8,6],f32>, !torch.list<int> -> !torch.vtensor<[4,8,6],f32>
  %52 = torch.prim.ListConstruct %int4, %int3, %int8 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.aten.view %49, %52 : !torch.vtensor<[4,3,8],f32>, !torch.list<int> -> !torch.vtensor<[4,3,8],f32>
  %54 = torch.aten.mul.Scalar %51, %float5.946040e-01 : !torch.vtensor<[4,8,6],f32>, !torch.float -> !torch.vtensor<[4,8,6],f32>
  %55 = torch.aten.transpose.int %54, %int-2, %int-1 : !torch.vtensor<[4,8,6],f32>, !torch.int, !torch.int -> !torch.vtensor<[4,6,8],f32>
  %56 = torch.aten.mul.Scalar %53, %float5.946040e-01 : !torch.vtensor<[4,3,8],f32>, !torch.float -> !torch.vtensor<[4,3,8],f32>
  %true = torch.constant.bool true
  %57 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %true, %none, %false : !torch.vtensor<[4,3,8],f32>, !torch.vtensor<[4,6,8],f32>, !torch.vtensor<[4,6,8],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[4,3,8],f32>
  return %57, %56, %55, %40 : !torch.vtensor<[4,3,8],f32>, !torch.vtensor<[4,3,8],f32>, !torch.vtensor<[4,6,8],f32>, !torch.vtensor<[4,6,8],f32>
}
