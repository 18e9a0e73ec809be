// iree-conformance graphs, format 1
// case: modules/CosineEmbeddingLoss/f32-0
func.func @main(%arg0: !torch.vtensor<[15,10],f32>, %arg1: !torch.vtensor<[15,10],f32>, %arg2: !torch.vtensor<[15],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float0.000000e00, %int1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: modules/CosineEmbeddingLoss/f32-1
func.func @main(%arg0: !torch.vtensor<[15,10],f32>, %arg1: !torch.vtensor<[15,10],f32>, %arg2: !torch.vtensor<[15],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int2 = torch.constant.int 2
  %0 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float0.000000e00, %int2 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: modules/CosineEmbeddingLoss/f16-2
func.func @main(%arg0: !torch.vtensor<[15,10],f16>, %arg1: !torch.vtensor<[15,10],f16>, %arg2: !torch.vtensor<[15],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float0.000000e00, %int1 : !torch.vtensor<[15,10],f16>, !torch.vtensor<[15,10],f16>, !torch.vtensor<[15],f16>, !torch.float, !torch.int -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: modules/CosineEmbeddingLoss/bf16-0
func.func @main(%arg0: !torch.vtensor<[15,10],bf16>, %arg1: !torch.vtensor<[15,10],bf16>, %arg2: !torch.vtensor<[15],bf16>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int1 = torch.constant.int 1
  %0 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float0.000000e00, %int1 : !torch.vtensor<[15,10],bf16>, !torch.vtensor<[15,10],bf16>, !torch.vtensor<[15],bf16>, !torch.float, !torch.int -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}

// -----
// case: modules/CosineEmbeddingLoss/f32-grad
func.func @main(%arg0: !torch.vtensor<[15,10],f32>, %arg1: !torch.vtensor<[15,10],f32>, %arg2: !torch.vtensor<[15],f32>, %arg3: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[15,10],f32>, !torch.none -> !torch.vtensor<[15,10],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[15,10],f32>, !torch.none -> !torch.vtensor<[15,10],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[15],f32>, !torch.none -> !torch.vtensor<[15],f32>
  %3 = torch.aten.mul.Tensor %0, %1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.aten.sum.dim_IntList %3, %4, %false, %none : !torch.vtensor<[15,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[15],f32>
  %6 = torch.aten.mul.Tensor %0, %0 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %8 = torch.aten.sum.dim_IntList %6, %7, %false, %none : !torch.vtensor<[15,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[15],f32>
  %float9.999990e-13 = torch.constant.float 9.999999960041972E-13
  %9 = torch.aten.add.Scalar %8, %float9.999990e-13, %int1 : !torch.vtensor<[15],f32>, !torch.float, !torch.int -> !torch.vtensor<[15],f32>
  %10 = torch.aten.mul.Tensor %1, %1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %11 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.sum.dim_IntList %10, %11, %false, %none : !torch.vtensor<[15,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[15],f32>
  %13 = torch.aten.add.Scalar %12, %float9.999990e-13, %int1 : !torch.vtensor<[15],f32>, !torch.float, !torch.int -> !torch.vtensor<[15],f32>
  %14 = torch.aten.mul.Tensor %9, %13 : !torch.vtensor<[15],f32>, !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %15 = torch.aten.sqrt %14 : !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %16 = torch.aten.div.Tensor %5, %15 : !torch.vtensor<[15],f32>, !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %17 = torch.aten.sub.Scalar %16, %float0.000000e00, %int1 : !torch.vtensor<[15],f32>, !torch.float, !torch.int -> !torch.vtensor<[15],f32>
  %18 = torch.aten.clone %17, %none : !torch.vtensor<[15],f32>, !torch.none -> !torch.vtensor<[15],f32>
  %19 = torch.aten.eq.Scalar %2, %int1 : !torch.vtensor<[15],f32>, !torch.int -> !torch.vtensor<[15],i1>
  %int-1 = torch.constant.int -1
  %20 = torch.aten.eq.Scalar %2, %int-1 : !torch.vtensor<[15],f32>, !torch.int -> !torch.vtensor<[15],i1>
  %int15 = torch.constant.int 15
  %21 = torch.prim.ListConstruct %int15 : (!torch.int) -> !torch.list<int>
  %22 = torch.aten.expand %arg3, %21, %false : !torch.vtensor<[],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[15],f32>
  %23 = torch.aten.div.Scalar %22, %int15 : !torch.vtensor<[15],f32>, !torch.int -> !torch.vtensor<[15],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %24 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %25 = torch.aten.where.self %20, %23, %24 : !torch.vtensor<[15],i1>, !torch.vtensor<[15],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[15],f32>
  %26 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %27 = torch.aten.where.self %19, %23, %26 : !torch.vtensor<[15],i1>, !torch.vtensor<[15],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[15],f32>
  %28 = torch.aten.scalar_tensor %float0.000000e00, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %29 = torch.aten.ge.Scalar %18, %int0 : !torch.vtensor<[15],f32>, !torch.int -> !torch.vtensor<[15],i1>
  %30 = torch.aten.where.self %29, %25, %28 : !torch.vtensor<[15],i1>, !torch.vtensor<[15],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[15],f32>
  %31 = torch.aten.neg %27 : !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %32 = torch.aten.add.Tensor %30, %31, %int1 : !torch.vtensor<[15],f32>, !torch.vtensor<[15],f32>, !torch.int -> !torch.vtensor<[15],f32>
  %33 = torch.aten.div.Tensor %5, %15 : !torch.vtensor<[15],f32>, !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %34 = torch.aten.div.Tensor %33, %15 : !torch.vtensor<[15],f32>, !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %35 = torch.aten.neg %32 : !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %36 = torch.aten.mul.Tensor %35, %34 : !torch.vtensor<[15],f32>, !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %37 = torch.aten.div.Tensor %32, %15 : !torch.vtensor<[15],f32>, !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %int2 = torch.constant.int 2
  %38 = torch.aten.mul.Scalar %15, %int2 : !torch.vtensor<[15],f32>, !torch.int -> !torch.vtensor<[15],f32>
  %39 = torch.aten.div.Tensor %36, %38 : !torch.vtensor<[15],f32>, !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %40 = torch.aten.mul.Tensor %39, %9 : !torch.vtensor<[15],f32>, !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %41 = torch.aten.mul.Tensor %39, %13 : !torch.vtensor<[15],f32>, !torch.vtensor<[15],f32> -> !torch.vtensor<[15],f32>
  %42 = torch.aten.unsqueeze %40, %int1 : !torch.vtensor<[15],f32>, !torch.int -> !torch.vtensor<[15,1],f32>
  %int10 = torch.constant.int 10
  %43 = torch.prim.ListConstruct %int15, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %44 = torch.aten.expand %42, %43, %false : !torch.vtensor<[15,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[15,10],f32>
  %45 = torch.aten.mul.Tensor %44, %1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %46 = torch.aten.mul.Tensor %44, %1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %47 = torch.aten.add.Tensor %46, %45, %int1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.int -> !torch.vtensor<[15,10],f32>
  %48 = torch.aten.unsqueeze %41, %int1 : !torch.vtensor<[15],f32>, !torch.int -> !torch.vtensor<[15,1],f32>
  %49 = torch.prim.ListConstruct %int15, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %50 = torch.aten.expand %48, %49, %false : !torch.vtensor<[15,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[15,10],f32>
  %51 = torch.aten.mul.Tensor %50, %0 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %52 = torch.aten.mul.Tensor %50, %0 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %53 = torch.aten.add.Tensor %52, %51, %int1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.int -> !torch.vtensor<[15,10],f32>
  %54 = torch.aten.unsqueeze %37, %int1 : !torch.vtensor<[15],f32>, !torch.int -> !torch.vtensor<[15,1],f32>
  %55 = torch.prim.ListConstruct %int15, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %56 = torch.aten.expand %54, %55, %false : !torch.vtensor<[15,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[15,10],f32>
  %57 = torch.aten.mul.Tensor %56, %0 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %58 = torch.aten.mul.Tensor %56, %1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32> -> !torch.vtensor<[15,10],f32>
  %59 = torch.aten.add.Tensor %53, %58, %int1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.int -> !torch.vtensor<[15,10],f32>
  %60 = torch.aten.add.Tensor %47, %57, %int1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.int -> !torch.vtensor<[15,10],f32>
  %61 = torch.aten.zeros_like %arg2, %none, %none, %none, %false, %none : !torch.vtensor<[15],f32>, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[15],f32>
  %62 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float0.000000e00, %int1 : !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  return %62, %59, %60, %61 : !torch.vtensor<[],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15,10],f32>, !torch.vtensor<[15],f32>
}
