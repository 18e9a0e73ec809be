// iree-conformance graphs, format 1
// case: opinfo/cosine_embedding_loss/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-4.146210e-01 = torch.constant.float -0.41462139155735223
  %int0 = torch.constant.int 0
  %0 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float-4.146210e-01, %int0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/cosine_embedding_loss/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-7.555560e-01 = torch.constant.float -0.75555626810058474
  %int1 = torch.constant.int 1
  %0 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float-7.555560e-01, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/cosine_embedding_loss/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[5,5],f16>, %arg2: !torch.vtensor<[5],f16>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %float-1.718560e-01 = torch.constant.float -0.17185648768799
  %int2 = torch.constant.int 2
  %0 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float-1.718560e-01, %int2 : !torch.vtensor<[5,5],f16>, !torch.vtensor<[5,5],f16>, !torch.vtensor<[5],f16>, !torch.float, !torch.int -> !torch.vtensor<[],f16>
  return %0 : !torch.vtensor<[],f16>
}

// -----
// case: opinfo/cosine_embedding_loss/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,5],bf16>, %arg1: !torch.vtensor<[5,5],bf16>, %arg2: !torch.vtensor<[5],bf16>) -> !torch.vtensor<[5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %float-3.152860e-02 = torch.constant.float -0.031528579097753084
  %int0 = torch.constant.int 0
  %0 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float-3.152860e-02, %int0 : !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5,5],bf16>, !torch.vtensor<[5],bf16>, !torch.float, !torch.int -> !torch.vtensor<[5],bf16>
  return %0 : !torch.vtensor<[5],bf16>
}

// -----
// case: opinfo/cosine_embedding_loss/i32-3
func.func @main(%arg0: !torch.vtensor<[5,5],si32>, %arg1: !torch.vtensor<[5,5],si32>, %arg2: !torch.vtensor<[5],si32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float6.493670e-01 = torch.constant.float 0.64936736122405714
  %int1 = torch.constant.int 1
  %0 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float6.493670e-01, %int1 : !torch.vtensor<[5,5],si32>, !torch.vtensor<[5,5],si32>, !torch.vtensor<[5],si32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/cosine_embedding_loss/bool-0
func.func @main(%arg0: !torch.vtensor<[5,5],i1>, %arg1: !torch.vtensor<[5,5],i1>, %arg2: !torch.vtensor<[5],i1>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-9.062230e-01 = torch.constant.float -0.90622308834330533
  %int0 = torch.constant.int 0
  %0 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float-9.062230e-01, %int0 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],i1>, !torch.vtensor<[5],i1>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/cosine_embedding_loss/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[5],f32>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %float-6.107830e-01 = torch.constant.float -0.61078384037189948
  %int0 = torch.constant.int 0
  %0 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float-6.107830e-01, %int0 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/cosine_embedding_loss/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>, %arg2: !torch.vtensor<[5],f32>, %arg3: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,5],f32>, !torch.none -> !torch.vtensor<[5,5],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %3 = torch.aten.mul.Tensor %0, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %5 = torch.aten.sum.dim_IntList %3, %4, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %6 = torch.aten.mul.Tensor %0, %0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %8 = torch.aten.sum.dim_IntList %6, %7, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %float9.999990e-13 = torch.constant.float 9.999999960041972E-13
  %9 = torch.aten.add.Scalar %8, %float9.999990e-13, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %10 = torch.aten.mul.Tensor %1, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %11 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %12 = torch.aten.sum.dim_IntList %10, %11, %false, %none : !torch.vtensor<[5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %13 = torch.aten.add.Scalar %12, %float9.999990e-13, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %14 = torch.aten.mul.Tensor %9, %13 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %15 = torch.aten.sqrt %14 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %16 = torch.aten.div.Tensor %5, %15 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %float-8.139070e-01 = torch.constant.float -0.81390723740605764
  %17 = torch.aten.sub.Scalar %16, %float-8.139070e-01, %int1 : !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  %18 = torch.aten.clone %17, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %19 = torch.aten.eq.Scalar %2, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],i1>
  %int-1 = torch.constant.int -1
  %20 = torch.aten.eq.Scalar %2, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],i1>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %21 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %22 = torch.aten.where.self %20, %arg3, %21 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5],f32>
  %23 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %24 = torch.aten.where.self %19, %arg3, %23 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %25 = torch.aten.scalar_tensor %float0.000000e00, %int6, %int0, %cpu, %none : !torch.float, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %26 = torch.aten.ge.Scalar %18, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],i1>
  %27 = torch.aten.where.self %26, %22, %25 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5],f32>
  %28 = torch.aten.neg %24 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %29 = torch.aten.add.Tensor %27, %28, %int1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %30 = torch.aten.div.Tensor %5, %15 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %31 = torch.aten.div.Tensor %30, %15 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %32 = torch.aten.neg %29 : !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %33 = torch.aten.mul.Tensor %32, %31 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %34 = torch.aten.div.Tensor %29, %15 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %int2 = torch.constant.int 2
  %35 = torch.aten.mul.Scalar %15, %int2 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %36 = torch.aten.div.Tensor %33, %35 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %37 = torch.aten.mul.Tensor %36, %9 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %38 = torch.aten.mul.Tensor %36, %13 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[5],f32>
  %39 = torch.aten.unsqueeze %37, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %int5 = torch.constant.int 5
  %40 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %41 = torch.aten.expand %39, %40, %false : !torch.vtensor<[5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %42 = torch.aten.mul.Tensor %41, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %43 = torch.aten.mul.Tensor %41, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %44 = torch.aten.add.Tensor %43, %42, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %45 = torch.aten.unsqueeze %38, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %46 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %47 = torch.aten.expand %45, %46, %false : !torch.vtensor<[5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %48 = torch.aten.mul.Tensor %47, %0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %49 = torch.aten.mul.Tensor %47, %0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %50 = torch.aten.add.Tensor %49, %48, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %51 = torch.aten.unsqueeze %34, %int1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %52 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.aten.expand %51, %52, %false : !torch.vtensor<[5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,5],f32>
  %54 = torch.aten.mul.Tensor %53, %0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %55 = torch.aten.mul.Tensor %53, %1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %56 = torch.aten.add.Tensor %50, %55, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %57 = torch.aten.add.Tensor %44, %54, %int1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %58 = torch.aten.zeros_like %arg2, %none, %none, %none, %false, %none : !torch.vtensor<[5],f32>, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %59 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float-8.139070e-01, %int0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>, !torch.float, !torch.int -> !torch.vtensor<[5],f32>
  return %59, %56, %57, %58 : !torch.vtensor<[5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5],f32>
}
