// iree-conformance graphs, format 1
// case: opinfo/cosine_similarity/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,10],f32>, %arg1: !torch.vtensor<[5,5,10],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %0 = torch.aten.cosine_similarity %arg0, %arg1, %int2, %float1.000000e-08 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32>, !torch.int, !torch.float -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/cosine_similarity/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.cosine_similarity %arg0, %arg1, %int0, %float5.000000e-01 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/cosine_similarity/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %0 = torch.aten.cosine_similarity %arg0, %arg1, %int1, %float1.000000e-08 : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16>, !torch.int, !torch.float -> !torch.vtensor<[5],f16>
  return %0 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/cosine_similarity/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5,10],bf16>, %arg1: !torch.vtensor<[5,5,10],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %0 = torch.aten.cosine_similarity %arg0, %arg1, %int2, %float1.000000e-08 : !torch.vtensor<[5,5,10],bf16>, !torch.vtensor<[5,5,10],bf16>, !torch.int, !torch.float -> !torch.vtensor<[5,5],bf16>
  return %0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/cosine_similarity/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %0 = torch.aten.cosine_similarity %arg0, %arg1, %int1, %float1.000000e-08 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int, !torch.float -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/cosine_similarity/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5,10],f32>, %arg1: !torch.vtensor<[5,5,10],f32>, %arg2: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5,10],f32>, !torch.none -> !torch.vtensor<[5,5,10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5,10],f32>, !torch.none -> !torch.vtensor<[5,5,10],f32>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %3 = torch.aten.linalg_vector_norm %0, %int2, %2, %true, %none : !torch.vtensor<[5,5,10],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5,1],f32>
  %4 = torch.aten.clone %3, %none : !torch.vtensor<[5,5,1],f32>, !torch.none -> !torch.vtensor<[5,5,1],f32>
  %5 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %6 = torch.aten.linalg_vector_norm %1, %int2, %5, %true, %none : !torch.vtensor<[5,5,10],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5,1],f32>
  %7 = torch.aten.clone %6, %none : !torch.vtensor<[5,5,1],f32>, !torch.none -> !torch.vtensor<[5,5,1],f32>
  %float1.000000e-08 = torch.constant.float 1.000000e-08
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %8 = torch.aten.scalar_tensor %float1.000000e-08, %int6, %none, %cpu, %none : !torch.float, !torch.int, !torch.none, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %9 = torch.aten.clamp_min.Tensor %4, %8 : !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,1],f32>
  %10 = torch.aten.clamp_min.Tensor %7, %8 : !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5,1],f32>
  %11 = torch.aten.div.Tensor %1, %10 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,1],f32> -> !torch.vtensor<[5,5,10],f32>
  %12 = torch.aten.div.Tensor %0, %9 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,1],f32> -> !torch.vtensor<[5,5,10],f32>
  %13 = torch.aten.unsqueeze %arg2, %int2 : !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5,1],f32>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %14 = torch.prim.ListConstruct %int5, %int5, %int10 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %15 = torch.aten.expand %13, %14, %false : !torch.vtensor<[5,5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5,10],f32>
  %16 = torch.aten.mul.Tensor %15, %12 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32> -> !torch.vtensor<[5,5,10],f32>
  %17 = torch.aten.mul.Tensor %15, %11 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32> -> !torch.vtensor<[5,5,10],f32>
  %18 = torch.aten.div.Tensor %0, %9 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,1],f32> -> !torch.vtensor<[5,5,10],f32>
  %19 = torch.aten.div.Tensor %18, %9 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,1],f32> -> !torch.vtensor<[5,5,10],f32>
  %20 = torch.aten.neg %17 : !torch.vtensor<[5,5,10],f32> -> !torch.vtensor<[5,5,10],f32>
  %21 = torch.aten.mul.Tensor %20, %19 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32> -> !torch.vtensor<[5,5,10],f32>
  %22 = torch.aten.div.Tensor %17, %9 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,1],f32> -> !torch.vtensor<[5,5,10],f32>
  %23 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %24 = torch.aten.sum.dim_IntList %21, %23, %true, %none : !torch.vtensor<[5,5,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5,1],f32>
  %25 = torch.aten.div.Tensor %1, %10 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,1],f32> -> !torch.vtensor<[5,5,10],f32>
  %26 = torch.aten.div.Tensor %25, %10 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,1],f32> -> !torch.vtensor<[5,5,10],f32>
  %27 = torch.aten.neg %16 : !torch.vtensor<[5,5,10],f32> -> !torch.vtensor<[5,5,10],f32>
  %28 = torch.aten.mul.Tensor %27, %26 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32> -> !torch.vtensor<[5,5,10],f32>
  %29 = torch.aten.div.Tensor %16, %10 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,1],f32> -> !torch.vtensor<[5,5,10],f32>
  %30 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %31 = torch.aten.sum.dim_IntList %28, %30, %true, %none : !torch.vtensor<[5,5,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,5,1],f32>
  %32 = torch.aten.div.Tensor %1, %6 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,1],f32> -> !torch.vtensor<[5,5,10],f32>
  %int0 = torch.constant.int 0
  %33 = torch.aten.eq.Scalar %6, %int0 : !torch.vtensor<[5,5,1],f32>, !torch.int -> !torch.vtensor<[5,5,1],i1>
  %34 = torch.aten.masked_fill.Scalar %32, %33, %int0 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,1],i1>, !torch.int -> !torch.vtensor<[5,5,10],f32>
  %35 = torch.aten.mul.Tensor %31, %34 : !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,10],f32> -> !torch.vtensor<[5,5,10],f32>
  %int1 = torch.constant.int 1
  %36 = torch.aten.add.Tensor %29, %35, %int1 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32>, !torch.int -> !torch.vtensor<[5,5,10],f32>
  %37 = torch.aten.div.Tensor %0, %3 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,1],f32> -> !torch.vtensor<[5,5,10],f32>
  %38 = torch.aten.eq.Scalar %3, %int0 : !torch.vtensor<[5,5,1],f32>, !torch.int -> !torch.vtensor<[5,5,1],i1>
  %39 = torch.aten.masked_fill.Scalar %37, %38, %int0 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,1],i1>, !torch.int -> !torch.vtensor<[5,5,10],f32>
  %40 = torch.aten.mul.Tensor %24, %39 : !torch.vtensor<[5,5,1],f32>, !torch.vtensor<[5,5,10],f32> -> !torch.vtensor<[5,5,10],f32>
  %41 = torch.aten.add.Tensor %22, %40, %int1 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32>, !torch.int -> !torch.vtensor<[5,5,10],f32>
  %42 = torch.aten.cosine_similarity %arg0, %arg1, %int2, %float1.000000e-08 : !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32>, !torch.int, !torch.float -> !torch.vtensor<[5,5],f32>
  return %42, %41, %36 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5,10],f32>, !torch.vtensor<[5,5,10],f32>
}
