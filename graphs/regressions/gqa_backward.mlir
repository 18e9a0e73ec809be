// iree-conformance graphs, format 1
// case: regressions/gqa_backward/bf16-8
// export-error: the exported graph disagrees with its source: output 1, value

// -----
// case: regressions/gqa_backward/bf16-4
// export-error: the exported graph disagrees with its source: output 1, precision

// -----
// case: regressions/gqa_backward/bf16-2
// export-error: the exported graph disagrees with its source: output 1, precision

// -----
// case: regressions/gqa_backward/bf16-1
// export-error: the exported graph disagrees with its source: output 1, precision

// -----
// case: regressions/gqa_backward/f16-8
// export-error: the exported graph disagrees with its source: output 1, precision

// -----
// case: regressions/gqa_backward/f16-4
// export-error: the exported graph disagrees with its source: output 1, precision

// -----
// case: regressions/gqa_backward/f16-2
// export-error: the exported graph disagrees with its source: output 1, precision

// -----
// case: regressions/gqa_backward/f16-1
// export-error: the exported graph disagrees with its source: output 1, precision

// -----
// case: regressions/gqa_backward/f32-8
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],f32>, %arg1: !torch.vtensor<[2,8,12,16],f32>, %arg2: !torch.vtensor<[2,8,12,16],f32>, %arg3: !torch.vtensor<[2,8,12,16],f32>) -> (!torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,8,12,16],f32>, !torch.none -> !torch.vtensor<[2,8,12,16],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,8,12,16],f32>, !torch.none -> !torch.vtensor<[2,8,12,16],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[2,8,12,16],f32>, !torch.none -> !torch.vtensor<[2,8,12,16],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %3 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[2,8,12,16],f32>, !torch.float -> !torch.vtensor<[2,8,12,16],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %4 = torch.aten.transpose.int %1, %int-2, %int-1 : !torch.vtensor<[2,8,12,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,8,16,12],f32>
  %5 = torch.aten.mul.Scalar %4, %float5.000000e-01 : !torch.vtensor<[2,8,16,12],f32>, !torch.float -> !torch.vtensor<[2,8,16,12],f32>
  %int2 = torch.constant.int 2
  %int8 = torch.constant.int 8
  %int12 = torch.constant.int 12
  %int16 = torch.constant.int 16
  %6 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.aten.expand %3, %6, %false : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  %8 = torch.prim.ListConstruct %int16, %int12, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[16,12,16],f32>
  %10 = torch.prim.ListConstruct %int2, %int8, %int16, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.expand %5, %10, %false : !torch.vtensor<[2,8,16,12],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,16,12],f32>
  %12 = torch.prim.ListConstruct %int16, %int16, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.view %11, %12 : !torch.vtensor<[2,8,16,12],f32>, !torch.list<int> -> !torch.vtensor<[16,16,12],f32>
  %14 = torch.aten.bmm %9, %13 : !torch.vtensor<[16,12,16],f32>, !torch.vtensor<[16,16,12],f32> -> !torch.vtensor<[16,12,12],f32>
  %15 = torch.prim.ListConstruct %int2, %int8, %int12, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten._unsafe_view %14, %15 : !torch.vtensor<[16,12,12],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,12],f32>
  %17 = torch.aten._safe_softmax %16, %int-1, %none : !torch.vtensor<[2,8,12,12],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,8,12,12],f32>
  %18 = torch.prim.ListConstruct %int2, %int8, %int12, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.expand %17, %18, %false : !torch.vtensor<[2,8,12,12],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,12,12],f32>
  %20 = torch.prim.ListConstruct %int16, %int12, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.view %19, %20 : !torch.vtensor<[2,8,12,12],f32>, !torch.list<int> -> !torch.vtensor<[16,12,12],f32>
  %22 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.expand %2, %22, %false : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  %24 = torch.prim.ListConstruct %int16, %int12, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.view %23, %24 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[16,12,16],f32>
  %26 = torch.prim.ListConstruct %int16, %int12, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten.view %arg3, %26 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[16,12,16],f32>
  %int1 = torch.constant.int 1
  %28 = torch.aten.transpose.int %21, %int1, %int2 : !torch.vtensor<[16,12,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,12,12],f32>
  %29 = torch.aten.bmm %28, %27 : !torch.vtensor<[16,12,12],f32>, !torch.vtensor<[16,12,16],f32> -> !torch.vtensor<[16,12,16],f32>
  %30 = torch.aten.transpose.int %25, %int1, %int2 : !torch.vtensor<[16,12,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,16,12],f32>
  %31 = torch.aten.bmm %27, %30 : !torch.vtensor<[16,12,16],f32>, !torch.vtensor<[16,16,12],f32> -> !torch.vtensor<[16,12,12],f32>
  %32 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.view %29, %32 : !torch.vtensor<[16,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %34 = torch.prim.ListConstruct %int2, %int8, %int12, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.view %31, %34 : !torch.vtensor<[16,12,12],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,12],f32>
  %int6 = torch.constant.int 6
  %36 = torch.aten._softmax_backward_data %35, %17, %int-1, %int6 : !torch.vtensor<[2,8,12,12],f32>, !torch.vtensor<[2,8,12,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,8,12,12],f32>
  %37 = torch.prim.ListConstruct %int16, %int12, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %38 = torch.aten.view %36, %37 : !torch.vtensor<[2,8,12,12],f32>, !torch.list<int> -> !torch.vtensor<[16,12,12],f32>
  %39 = torch.aten.transpose.int %9, %int1, %int2 : !torch.vtensor<[16,12,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,16,12],f32>
  %40 = torch.aten.bmm %39, %38 : !torch.vtensor<[16,16,12],f32>, !torch.vtensor<[16,12,12],f32> -> !torch.vtensor<[16,16,12],f32>
  %41 = torch.aten.transpose.int %13, %int1, %int2 : !torch.vtensor<[16,16,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,12,16],f32>
  %42 = torch.aten.bmm %38, %41 : !torch.vtensor<[16,12,12],f32>, !torch.vtensor<[16,12,16],f32> -> !torch.vtensor<[16,12,16],f32>
  %43 = torch.prim.ListConstruct %int2, %int8, %int16, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %44 = torch.aten.view %40, %43 : !torch.vtensor<[16,16,12],f32>, !torch.list<int> -> !torch.vtensor<[2,8,16,12],f32>
  %45 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %46 = torch.aten.view %42, %45 : !torch.vtensor<[16,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %47 = torch.aten.mul.Scalar %44, %float5.000000e-01 : !torch.vtensor<[2,8,16,12],f32>, !torch.float -> !torch.vtensor<[2,8,16,12],f32>
  %48 = torch.aten.transpose.int %47, %int-2, %int-1 : !torch.vtensor<[2,8,16,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,8,12,16],f32>
  %49 = torch.aten.mul.Scalar %46, %float5.000000e-01 : !torch.vtensor<[2,8,12,16],f32>, !torch.float -> !torch.vtensor<[2,8,12,16],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %true = torch.constant.bool true
  %50 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  return %50, %49, %48, %33 : !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>
}

// -----
// case: regressions/gqa_backward/f32-4
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],f32>, %arg1: !torch.vtensor<[2,4,12,16],f32>, %arg2: !torch.vtensor<[2,4,12,16],f32>, %arg3: !torch.vtensor<[2,8,12,16],f32>) -> (!torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,4,12,16],f32>, !torch.vtensor<[2,4,12,16],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,8,12,16],f32>, !torch.none -> !torch.vtensor<[2,8,12,16],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,4,12,16],f32>, !torch.none -> !torch.vtensor<[2,4,12,16],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[2,4,12,16],f32>, !torch.none -> !torch.vtensor<[2,4,12,16],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %3 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[2,8,12,16],f32>, !torch.float -> !torch.vtensor<[2,8,12,16],f32>
  %int2 = torch.constant.int 2
  %4 = torch.aten.unsqueeze %1, %int2 : !torch.vtensor<[2,4,12,16],f32>, !torch.int -> !torch.vtensor<[2,4,1,12,16],f32>
  %int4 = torch.constant.int 4
  %int12 = torch.constant.int 12
  %int16 = torch.constant.int 16
  %5 = torch.prim.ListConstruct %int2, %int4, %int2, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.aten.expand %4, %5, %false : !torch.vtensor<[2,4,1,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,4,2,12,16],f32>
  %int0 = torch.constant.int 0
  %7 = torch.aten.clone %6, %int0 : !torch.vtensor<[2,4,2,12,16],f32>, !torch.int -> !torch.vtensor<[2,4,2,12,16],f32>
  %int8 = torch.constant.int 8
  %8 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[2,4,2,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %10 = torch.aten.unsqueeze %2, %int2 : !torch.vtensor<[2,4,12,16],f32>, !torch.int -> !torch.vtensor<[2,4,1,12,16],f32>
  %11 = torch.prim.ListConstruct %int2, %int4, %int2, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.expand %10, %11, %false : !torch.vtensor<[2,4,1,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,4,2,12,16],f32>
  %13 = torch.aten.clone %12, %int0 : !torch.vtensor<[2,4,2,12,16],f32>, !torch.int -> !torch.vtensor<[2,4,2,12,16],f32>
  %14 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.view %13, %14 : !torch.vtensor<[2,4,2,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %16 = torch.aten.transpose.int %9, %int-2, %int-1 : !torch.vtensor<[2,8,12,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,8,16,12],f32>
  %17 = torch.aten.mul.Scalar %16, %float5.000000e-01 : !torch.vtensor<[2,8,16,12],f32>, !torch.float -> !torch.vtensor<[2,8,16,12],f32>
  %18 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.expand %3, %18, %false : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  %20 = torch.prim.ListConstruct %int16, %int12, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.view %19, %20 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[16,12,16],f32>
  %22 = torch.prim.ListConstruct %int2, %int8, %int16, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.expand %17, %22, %false : !torch.vtensor<[2,8,16,12],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,16,12],f32>
  %24 = torch.prim.ListConstruct %int16, %int16, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.view %23, %24 : !torch.vtensor<[2,8,16,12],f32>, !torch.list<int> -> !torch.vtensor<[16,16,12],f32>
  %26 = torch.aten.bmm %21, %25 : !torch.vtensor<[16,12,16],f32>, !torch.vtensor<[16,16,12],f32> -> !torch.vtensor<[16,12,12],f32>
  %27 = torch.prim.ListConstruct %int2, %int8, %int12, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten._unsafe_view %26, %27 : !torch.vtensor<[16,12,12],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,12],f32>
  %29 = torch.aten._safe_softmax %28, %int-1, %none : !torch.vtensor<[2,8,12,12],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,8,12,12],f32>
  %30 = torch.prim.ListConstruct %int2, %int8, %int12, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.expand %29, %30, %false : !torch.vtensor<[2,8,12,12],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,12,12],f32>
  %32 = torch.prim.ListConstruct %int16, %int12, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.view %31, %32 : !torch.vtensor<[2,8,12,12],f32>, !torch.list<int> -> !torch.vtensor<[16,12,12],f32>
  %34 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.expand %15, %34, %false : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  %36 = torch.prim.ListConstruct %int16, %int12, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %37 = torch.aten.view %35, %36 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[16,12,16],f32>
  %38 = torch.prim.ListConstruct %int16, %int12, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %39 = torch.aten.view %arg3, %38 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[16,12,16],f32>
  %int1 = torch.constant.int 1
  %40 = torch.aten.transpose.int %33, %int1, %int2 : !torch.vtensor<[16,12,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,12,12],f32>
  %41 = torch.aten.bmm %40, %39 : !torch.vtensor<[16,12,12],f32>, !torch.vtensor<[16,12,16],f32> -> !torch.vtensor<[16,12,16],f32>
  %42 = torch.aten.transpose.int %37, %int1, %int2 : !torch.vtensor<[16,12,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,16,12],f32>
  %43 = torch.aten.bmm %39, %42 : !torch.vtensor<[16,12,16],f32>, !torch.vtensor<[16,16,12],f32> -> !torch.vtensor<[16,12,12],f32>
  %44 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %45 = torch.aten.view %41, %44 : !torch.vtensor<[16,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %46 = torch.prim.ListConstruct %int2, %int8, %int12, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %47 = torch.aten.view %43, %46 : !torch.vtensor<[16,12,12],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,12],f32>
  %int6 = torch.constant.int 6
  %48 = torch.aten._softmax_backward_data %47, %29, %int-1, %int6 : !torch.vtensor<[2,8,12,12],f32>, !torch.vtensor<[2,8,12,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,8,12,12],f32>
  %49 = torch.prim.ListConstruct %int16, %int12, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %50 = torch.aten.view %48, %49 : !torch.vtensor<[2,8,12,12],f32>, !torch.list<int> -> !torch.vtensor<[16,12,12],f32>
  %51 = torch.aten.transpose.int %21, %int1, %int2 : !torch.vtensor<[16,12,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,16,12],f32>
  %52 = torch.aten.bmm %51, %50 : !torch.vtensor<[16,16,12],f32>, !torch.vtensor<[16,12,12],f32> -> !torch.vtensor<[16,16,12],f32>
  %53 = torch.aten.transpose.int %25, %int1, %int2 : !torch.vtensor<[16,16,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,12,16],f32>
  %54 = torch.aten.bmm %50, %53 : !torch.vtensor<[16,12,12],f32>, !torch.vtensor<[16,12,16],f32> -> !torch.vtensor<[16,12,16],f32>
  %55 = torch.prim.ListConstruct %int2, %int8, %int16, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %56 = torch.aten.view %52, %55 : !torch.vtensor<[16,16,12],f32>, !torch.list<int> -> !torch.vtensor<[2,8,16,12],f32>
  %57 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %58 = torch.aten.view %54, %57 : !torch.vtensor<[16,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %59 = torch.aten.mul.Scalar %56, %float5.000000e-01 : !torch.vtensor<[2,8,16,12],f32>, !torch.float -> !torch.vtensor<[2,8,16,12],f32>
  %60 = torch.aten.transpose.int %59, %int-2, %int-1 : !torch.vtensor<[2,8,16,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,8,12,16],f32>
  %61 = torch.prim.ListConstruct %int2, %int4, %int2, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %62 = torch.aten.view %45, %61 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,4,2,12,16],f32>
  %63 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %64 = torch.aten.sum.dim_IntList %62, %63, %true, %none : !torch.vtensor<[2,4,2,12,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,4,1,12,16],f32>
  %65 = torch.aten.squeeze.dim %64, %int2 : !torch.vtensor<[2,4,1,12,16],f32>, !torch.int -> !torch.vtensor<[2,4,12,16],f32>
  %66 = torch.prim.ListConstruct %int2, %int4, %int2, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %67 = torch.aten.view %60, %66 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,4,2,12,16],f32>
  %68 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %69 = torch.aten.sum.dim_IntList %67, %68, %true, %none : !torch.vtensor<[2,4,2,12,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,4,1,12,16],f32>
  %70 = torch.aten.squeeze.dim %69, %int2 : !torch.vtensor<[2,4,1,12,16],f32>, !torch.int -> !torch.vtensor<[2,4,12,16],f32>
  %71 = torch.aten.mul.Scalar %58, %float5.000000e-01 : !torch.vtensor<[2,8,12,16],f32>, !torch.float -> !torch.vtensor<[2,8,12,16],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %72 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,4,12,16],f32>, !torch.vtensor<[2,4,12,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  return %72, %71, %70, %65 : !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,4,12,16],f32>, !torch.vtensor<[2,4,12,16],f32>
}

// -----
// case: regressions/gqa_backward/f32-2
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],f32>, %arg1: !torch.vtensor<[2,2,12,16],f32>, %arg2: !torch.vtensor<[2,2,12,16],f32>, %arg3: !torch.vtensor<[2,8,12,16],f32>) -> (!torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,2,12,16],f32>, !torch.vtensor<[2,2,12,16],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,8,12,16],f32>, !torch.none -> !torch.vtensor<[2,8,12,16],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,2,12,16],f32>, !torch.none -> !torch.vtensor<[2,2,12,16],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[2,2,12,16],f32>, !torch.none -> !torch.vtensor<[2,2,12,16],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %3 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[2,8,12,16],f32>, !torch.float -> !torch.vtensor<[2,8,12,16],f32>
  %int2 = torch.constant.int 2
  %4 = torch.aten.unsqueeze %1, %int2 : !torch.vtensor<[2,2,12,16],f32>, !torch.int -> !torch.vtensor<[2,2,1,12,16],f32>
  %int4 = torch.constant.int 4
  %int12 = torch.constant.int 12
  %int16 = torch.constant.int 16
  %5 = torch.prim.ListConstruct %int2, %int2, %int4, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.aten.expand %4, %5, %false : !torch.vtensor<[2,2,1,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,4,12,16],f32>
  %int0 = torch.constant.int 0
  %7 = torch.aten.clone %6, %int0 : !torch.vtensor<[2,2,4,12,16],f32>, !torch.int -> !torch.vtensor<[2,2,4,12,16],f32>
  %int8 = torch.constant.int 8
  %8 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[2,2,4,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %10 = torch.aten.unsqueeze %2, %int2 : !torch.vtensor<[2,2,12,16],f32>, !torch.int -> !torch.vtensor<[2,2,1,12,16],f32>
  %11 = torch.prim.ListConstruct %int2, %int2, %int4, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.expand %10, %11, %false : !torch.vtensor<[2,2,1,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,4,12,16],f32>
  %13 = torch.aten.clone %12, %int0 : !torch.vtensor<[2,2,4,12,16],f32>, !torch.int -> !torch.vtensor<[2,2,4,12,16],f32>
  %14 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.view %13, %14 : !torch.vtensor<[2,2,4,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %16 = torch.aten.transpose.int %9, %int-2, %int-1 : !torch.vtensor<[2,8,12,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,8,16,12],f32>
  %17 = torch.aten.mul.Scalar %16, %float5.000000e-01 : !torch.vtensor<[2,8,16,12],f32>, !torch.float -> !torch.vtensor<[2,8,16,12],f32>
  %18 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.expand %3, %18, %false : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  %20 = torch.prim.ListConstruct %int16, %int12, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.view %19, %20 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[16,12,16],f32>
  %22 = torch.prim.ListConstruct %int2, %int8, %int16, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.expand %17, %22, %false : !torch.vtensor<[2,8,16,12],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,16,12],f32>
  %24 = torch.prim.ListConstruct %int16, %int16, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.view %23, %24 : !torch.vtensor<[2,8,16,12],f32>, !torch.list<int> -> !torch.vtensor<[16,16,12],f32>
  %26 = torch.aten.bmm %21, %25 : !torch.vtensor<[16,12,16],f32>, !torch.vtensor<[16,16,12],f32> -> !torch.vtensor<[16,12,12],f32>
  %27 = torch.prim.ListConstruct %int2, %int8, %int12, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten._unsafe_view %26, %27 : !torch.vtensor<[16,12,12],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,12],f32>
  %29 = torch.aten._safe_softmax %28, %int-1, %none : !torch.vtensor<[2,8,12,12],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,8,12,12],f32>
  %30 = torch.prim.ListConstruct %int2, %int8, %int12, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.expand %29, %30, %false : !torch.vtensor<[2,8,12,12],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,12,12],f32>
  %32 = torch.prim.ListConstruct %int16, %int12, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.view %31, %32 : !torch.vtensor<[2,8,12,12],f32>, !torch.list<int> -> !torch.vtensor<[16,12,12],f32>
  %34 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.expand %15, %34, %false : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  %36 = torch.prim.ListConstruct %int16, %int12, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %37 = torch.aten.view %35, %36 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[16,12,16],f32>
  %38 = torch.prim.ListConstruct %int16, %int12, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %39 = torch.aten.view %arg3, %38 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[16,12,16],f32>
  %int1 = torch.constant.int 1
  %40 = torch.aten.transpose.int %33, %int1, %int2 : !torch.vtensor<[16,12,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,12,12],f32>
  %41 = torch.aten.bmm %40, %39 : !torch.vtensor<[16,12,12],f32>, !torch.vtensor<[16,12,16],f32> -> !torch.vtensor<[16,12,16],f32>
  %42 = torch.aten.transpose.int %37, %int1, %int2 : !torch.vtensor<[16,12,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,16,12],f32>
  %43 = torch.aten.bmm %39, %42 : !torch.vtensor<[16,12,16],f32>, !torch.vtensor<[16,16,12],f32> -> !torch.vtensor<[16,12,12],f32>
  %44 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %45 = torch.aten.view %41, %44 : !torch.vtensor<[16,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %46 = torch.prim.ListConstruct %int2, %int8, %int12, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %47 = torch.aten.view %43, %46 : !torch.vtensor<[16,12,12],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,12],f32>
  %int6 = torch.constant.int 6
  %48 = torch.aten._softmax_backward_data %47, %29, %int-1, %int6 : !torch.vtensor<[2,8,12,12],f32>, !torch.vtensor<[2,8,12,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,8,12,12],f32>
  %49 = torch.prim.ListConstruct %int16, %int12, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %50 = torch.aten.view %48, %49 : !torch.vtensor<[2,8,12,12],f32>, !torch.list<int> -> !torch.vtensor<[16,12,12],f32>
  %51 = torch.aten.transpose.int %21, %int1, %int2 : !torch.vtensor<[16,12,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,16,12],f32>
  %52 = torch.aten.bmm %51, %50 : !torch.vtensor<[16,16,12],f32>, !torch.vtensor<[16,12,12],f32> -> !torch.vtensor<[16,16,12],f32>
  %53 = torch.aten.transpose.int %25, %int1, %int2 : !torch.vtensor<[16,16,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,12,16],f32>
  %54 = torch.aten.bmm %50, %53 : !torch.vtensor<[16,12,12],f32>, !torch.vtensor<[16,12,16],f32> -> !torch.vtensor<[16,12,16],f32>
  %55 = torch.prim.ListConstruct %int2, %int8, %int16, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %56 = torch.aten.view %52, %55 : !torch.vtensor<[16,16,12],f32>, !torch.list<int> -> !torch.vtensor<[2,8,16,12],f32>
  %57 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %58 = torch.aten.view %54, %57 : !torch.vtensor<[16,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %59 = torch.aten.mul.Scalar %56, %float5.000000e-01 : !torch.vtensor<[2,8,16,12],f32>, !torch.float -> !torch.vtensor<[2,8,16,12],f32>
  %60 = torch.aten.transpose.int %59, %int-2, %int-1 : !torch.vtensor<[2,8,16,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,8,12,16],f32>
  %61 = torch.prim.ListConstruct %int2, %int2, %int4, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %62 = torch.aten.view %45, %61 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,2,4,12,16],f32>
  %63 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %64 = torch.aten.sum.dim_IntList %62, %63, %true, %none : !torch.vtensor<[2,2,4,12,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,2,1,12,16],f32>
  %65 = torch.aten.squeeze.dim %64, %int2 : !torch.vtensor<[2,2,1,12,16],f32>, !torch.int -> !torch.vtensor<[2,2,12,16],f32>
  %66 = torch.prim.ListConstruct %int2, %int2, %int4, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %67 = torch.aten.view %60, %66 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,2,4,12,16],f32>
  %68 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %69 = torch.aten.sum.dim_IntList %67, %68, %true, %none : !torch.vtensor<[2,2,4,12,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,2,1,12,16],f32>
  %70 = torch.aten.squeeze.dim %69, %int2 : !torch.vtensor<[2,2,1,12,16],f32>, !torch.int -> !torch.vtensor<[2,2,12,16],f32>
  %71 = torch.aten.mul.Scalar %58, %float5.000000e-01 : !torch.vtensor<[2,8,12,16],f32>, !torch.float -> !torch.vtensor<[2,8,12,16],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %72 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,2,12,16],f32>, !torch.vtensor<[2,2,12,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  return %72, %71, %70, %65 : !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,2,12,16],f32>, !torch.vtensor<[2,2,12,16],f32>
}

// -----
// case: regressions/gqa_backward/f32-1
func.func @main(%arg0: !torch.vtensor<[2,8,12,16],f32>, %arg1: !torch.vtensor<[2,1,12,16],f32>, %arg2: !torch.vtensor<[2,1,12,16],f32>, %arg3: !torch.vtensor<[2,8,12,16],f32>) -> (!torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,1,12,16],f32>, !torch.vtensor<[2,1,12,16],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,8,12,16],f32>, !torch.none -> !torch.vtensor<[2,8,12,16],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,1,12,16],f32>, !torch.none -> !torch.vtensor<[2,1,12,16],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[2,1,12,16],f32>, !torch.none -> !torch.vtensor<[2,1,12,16],f32>
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %3 = torch.aten.mul.Scalar %0, %float5.000000e-01 : !torch.vtensor<[2,8,12,16],f32>, !torch.float -> !torch.vtensor<[2,8,12,16],f32>
  %int2 = torch.constant.int 2
  %4 = torch.aten.unsqueeze %1, %int2 : !torch.vtensor<[2,1,12,16],f32>, !torch.int -> !torch.vtensor<[2,1,1,12,16],f32>
  %int1 = torch.constant.int 1
  %int8 = torch.constant.int 8
  %int12 = torch.constant.int 12
  %int16 = torch.constant.int 16
  %5 = torch.prim.ListConstruct %int2, %int1, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %6 = torch.aten.expand %4, %5, %false : !torch.vtensor<[2,1,1,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1,8,12,16],f32>
  %int0 = torch.constant.int 0
  %7 = torch.aten.clone %6, %int0 : !torch.vtensor<[2,1,8,12,16],f32>, !torch.int -> !torch.vtensor<[2,1,8,12,16],f32>
  %8 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[2,1,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %10 = torch.aten.unsqueeze %2, %int2 : !torch.vtensor<[2,1,12,16],f32>, !torch.int -> !torch.vtensor<[2,1,1,12,16],f32>
  %11 = torch.prim.ListConstruct %int2, %int1, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.expand %10, %11, %false : !torch.vtensor<[2,1,1,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1,8,12,16],f32>
  %13 = torch.aten.clone %12, %int0 : !torch.vtensor<[2,1,8,12,16],f32>, !torch.int -> !torch.vtensor<[2,1,8,12,16],f32>
  %14 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.view %13, %14 : !torch.vtensor<[2,1,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %16 = torch.aten.transpose.int %9, %int-2, %int-1 : !torch.vtensor<[2,8,12,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,8,16,12],f32>
  %17 = torch.aten.mul.Scalar %16, %float5.000000e-01 : !torch.vtensor<[2,8,16,12],f32>, !torch.float -> !torch.vtensor<[2,8,16,12],f32>
  %18 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.expand %3, %18, %false : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  %20 = torch.prim.ListConstruct %int16, %int12, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.view %19, %20 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[16,12,16],f32>
  %22 = torch.prim.ListConstruct %int2, %int8, %int16, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.expand %17, %22, %false : !torch.vtensor<[2,8,16,12],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,16,12],f32>
  %24 = torch.prim.ListConstruct %int16, %int16, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.view %23, %24 : !torch.vtensor<[2,8,16,12],f32>, !torch.list<int> -> !torch.vtensor<[16,16,12],f32>
  %26 = torch.aten.bmm %21, %25 : !torch.vtensor<[16,12,16],f32>, !torch.vtensor<[16,16,12],f32> -> !torch.vtensor<[16,12,12],f32>
  %27 = torch.prim.ListConstruct %int2, %int8, %int12, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten._unsafe_view %26, %27 : !torch.vtensor<[16,12,12],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,12],f32>
  %29 = torch.aten._safe_softmax %28, %int-1, %none : !torch.vtensor<[2,8,12,12],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,8,12,12],f32>
  %30 = torch.prim.ListConstruct %int2, %int8, %int12, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.expand %29, %30, %false : !torch.vtensor<[2,8,12,12],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,12,12],f32>
  %32 = torch.prim.ListConstruct %int16, %int12, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.view %31, %32 : !torch.vtensor<[2,8,12,12],f32>, !torch.list<int> -> !torch.vtensor<[16,12,12],f32>
  %34 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.expand %15, %34, %false : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  %36 = torch.prim.ListConstruct %int16, %int12, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %37 = torch.aten.view %35, %36 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[16,12,16],f32>
  %38 = torch.prim.ListConstruct %int16, %int12, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %39 = torch.aten.view %arg3, %38 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[16,12,16],f32>
  %40 = torch.aten.transpose.int %33, %int1, %int2 : !torch.vtensor<[16,12,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,12,12],f32>
  %41 = torch.aten.bmm %40, %39 : !torch.vtensor<[16,12,12],f32>, !torch.vtensor<[16,12,16],f32> -> !torch.vtensor<[16,12,16],f32>
  %42 = torch.aten.transpose.int %37, %int1, %int2 : !torch.vtensor<[16,12,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,16,12],f32>
  %43 = torch.aten.bmm %39, %42 : !torch.vtensor<[16,12,16],f32>, !torch.vtensor<[16,16,12],f32> -> !torch.vtensor<[16,12,12],f32>
  %44 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %45 = torch.aten.view %41, %44 : !torch.vtensor<[16,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %46 = torch.prim.ListConstruct %int2, %int8, %int12, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %47 = torch.aten.view %43, %46 : !torch.vtensor<[16,12,12],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,12],f32>
  %int6 = torch.constant.int 6
  %48 = torch.aten._softmax_backward_data %47, %29, %int-1, %int6 : !torch.vtensor<[2,8,12,12],f32>, !torch.vtensor<[2,8,12,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,8,12,12],f32>
  %49 = torch.prim.ListConstruct %int16, %int12, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %50 = torch.aten.view %48, %49 : !torch.vtensor<[2,8,12,12],f32>, !torch.list<int> -> !torch.vtensor<[16,12,12],f32>
  %51 = torch.aten.transpose.int %21, %int1, %int2 : !torch.vtensor<[16,12,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,16,12],f32>
  %52 = torch.aten.bmm %51, %50 : !torch.vtensor<[16,16,12],f32>, !torch.vtensor<[16,12,12],f32> -> !torch.vtensor<[16,16,12],f32>
  %53 = torch.aten.transpose.int %25, %int1, %int2 : !torch.vtensor<[16,16,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[16,12,16],f32>
  %54 = torch.aten.bmm %50, %53 : !torch.vtensor<[16,12,12],f32>, !torch.vtensor<[16,12,16],f32> -> !torch.vtensor<[16,12,16],f32>
  %55 = torch.prim.ListConstruct %int2, %int8, %int16, %int12 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %56 = torch.aten.view %52, %55 : !torch.vtensor<[16,16,12],f32>, !torch.list<int> -> !torch.vtensor<[2,8,16,12],f32>
  %57 = torch.prim.ListConstruct %int2, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %58 = torch.aten.view %54, %57 : !torch.vtensor<[16,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,8,12,16],f32>
  %59 = torch.aten.mul.Scalar %56, %float5.000000e-01 : !torch.vtensor<[2,8,16,12],f32>, !torch.float -> !torch.vtensor<[2,8,16,12],f32>
  %60 = torch.aten.transpose.int %59, %int-2, %int-1 : !torch.vtensor<[2,8,16,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,8,12,16],f32>
  %61 = torch.prim.ListConstruct %int2, %int1, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %62 = torch.aten.view %45, %61 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,1,8,12,16],f32>
  %63 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %64 = torch.aten.sum.dim_IntList %62, %63, %true, %none : !torch.vtensor<[2,1,8,12,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1,12,16],f32>
  %65 = torch.aten.squeeze.dim %64, %int2 : !torch.vtensor<[2,1,1,12,16],f32>, !torch.int -> !torch.vtensor<[2,1,12,16],f32>
  %66 = torch.prim.ListConstruct %int2, %int1, %int8, %int12, %int16 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %67 = torch.aten.view %60, %66 : !torch.vtensor<[2,8,12,16],f32>, !torch.list<int> -> !torch.vtensor<[2,1,8,12,16],f32>
  %68 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %69 = torch.aten.sum.dim_IntList %67, %68, %true, %none : !torch.vtensor<[2,1,8,12,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1,12,16],f32>
  %70 = torch.aten.squeeze.dim %69, %int2 : !torch.vtensor<[2,1,1,12,16],f32>, !torch.int -> !torch.vtensor<[2,1,12,16],f32>
  %71 = torch.aten.mul.Scalar %58, %float5.000000e-01 : !torch.vtensor<[2,8,12,16],f32>, !torch.float -> !torch.vtensor<[2,8,12,16],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %72 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,1,12,16],f32>, !torch.vtensor<[2,1,12,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,8,12,16],f32>
  return %72, %71, %70, %65 : !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,8,12,16],f32>, !torch.vtensor<[2,1,12,16],f32>, !torch.vtensor<[2,1,12,16],f32>
}
