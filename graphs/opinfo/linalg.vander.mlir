// iree-conformance graphs, format 1
// case: opinfo/linalg.vander/f32-0
func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,5,1],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int2, %int5, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.expand %0, %1, %false : !torch.vtensor<[2,5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,4],f32>
  %none = torch.constant.none
  %3 = torch.aten.cumprod %2, %int-1, %none : !torch.vtensor<[2,5,4],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,5,4],f32>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int2, %int5, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.new_ones %3, %4, %none, %none, %none, %none : !torch.vtensor<[2,5,4],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2,5,1],f32>
  %6 = torch.prim.ListConstruct %5, %3 : (!torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,5,4],f32>) -> !torch.list<vtensor>
  %7 = torch.aten.cat %6, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  return %7 : !torch.vtensor<[2,5,5],f32>
}

// -----
// case: opinfo/linalg.vander/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %int5 = torch.constant.int 5
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int5, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.expand %0, %1, %false : !torch.vtensor<[5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,3],f32>
  %none = torch.constant.none
  %3 = torch.aten.cumprod %2, %int-1, %none : !torch.vtensor<[5,3],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,3],f32>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int5, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.new_ones %3, %4, %none, %none, %none, %none : !torch.vtensor<[5,3],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,1],f32>
  %6 = torch.prim.ListConstruct %5, %3 : (!torch.vtensor<[5,1],f32>, !torch.vtensor<[5,3],f32>) -> !torch.list<vtensor>
  %7 = torch.aten.cat %6, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,4],f32>
  return %7 : !torch.vtensor<[5,4],f32>
}

// -----
// case: opinfo/linalg.vander/i32-3
func.func @main(%arg0: !torch.vtensor<[2,5],si32>) -> !torch.vtensor<[2,5,5],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[2,5],si32>, !torch.int -> !torch.vtensor<[2,5,1],si32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int2, %int5, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.expand %0, %1, %false : !torch.vtensor<[2,5,1],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,4],si32>
  %none = torch.constant.none
  %3 = torch.aten.cumprod %2, %int-1, %none : !torch.vtensor<[2,5,4],si32>, !torch.int, !torch.none -> !torch.vtensor<[2,5,4],si64>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int2, %int5, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.new_ones %3, %4, %none, %none, %none, %none : !torch.vtensor<[2,5,4],si64>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2,5,1],si64>
  %6 = torch.prim.ListConstruct %5, %3 : (!torch.vtensor<[2,5,1],si64>, !torch.vtensor<[2,5,4],si64>) -> !torch.list<vtensor>
  %7 = torch.aten.cat %6, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5,5],si64>
  return %7 : !torch.vtensor<[2,5,5],si64>
}

// -----
// case: opinfo/linalg.vander/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[5,1],f32>
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int5, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.expand %0, %1, %false : !torch.vtensor<[5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[5,4],f32>
  %none = torch.constant.none
  %3 = torch.aten.cumprod %2, %int-1, %none : !torch.vtensor<[5,4],f32>, !torch.int, !torch.none -> !torch.vtensor<[5,4],f32>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int5, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.new_ones %3, %4, %none, %none, %none, %none : !torch.vtensor<[5,4],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,1],f32>
  %6 = torch.prim.ListConstruct %5, %3 : (!torch.vtensor<[5,1],f32>, !torch.vtensor<[5,4],f32>) -> !torch.list<vtensor>
  %7 = torch.aten.cat %6, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,5],f32>
  return %7 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/linalg.vander/f32-4
func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,5,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,5,1],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %1 = torch.prim.ListConstruct %int2, %int5, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.expand %0, %1, %false : !torch.vtensor<[2,5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,5],f32>
  %none = torch.constant.none
  %3 = torch.aten.cumprod %2, %int-1, %none : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,5,5],f32>
  %int1 = torch.constant.int 1
  %4 = torch.prim.ListConstruct %int2, %int5, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.new_ones %3, %4, %none, %none, %none, %none : !torch.vtensor<[2,5,5],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2,5,1],f32>
  %6 = torch.prim.ListConstruct %5, %3 : (!torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,5,5],f32>) -> !torch.list<vtensor>
  %7 = torch.aten.cat %6, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5,6],f32>
  return %7 : !torch.vtensor<[2,5,6],f32>
}

// -----
// case: opinfo/linalg.vander/f32-5
func.func @main(%arg0: !torch.vtensor<[1],f32>) -> !torch.vtensor<[1,2],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[1],f32>, !torch.int -> !torch.vtensor<[1,1],f32>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %2 = torch.aten.expand %0, %1, %false : !torch.vtensor<[1,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,1],f32>
  %none = torch.constant.none
  %3 = torch.aten.cumprod %2, %int-1, %none : !torch.vtensor<[1,1],f32>, !torch.int, !torch.none -> !torch.vtensor<[1,1],f32>
  %4 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.new_ones %3, %4, %none, %none, %none, %none : !torch.vtensor<[1,1],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[1,1],f32>
  %6 = torch.prim.ListConstruct %5, %3 : (!torch.vtensor<[1,1],f32>, !torch.vtensor<[1,1],f32>) -> !torch.list<vtensor>
  %7 = torch.aten.cat %6, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,2],f32>
  return %7 : !torch.vtensor<[1,2],f32>
}

// -----
// case: opinfo/linalg.vander/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[2,5,5],f32>) -> (!torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,5],f32>, !torch.none -> !torch.vtensor<[2,5],f32>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.unsqueeze %0, %int-1 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,5,1],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int2, %int5, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[2,5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,4],f32>
  %4 = torch.aten.cumprod %3, %int-1, %none : !torch.vtensor<[2,5,4],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,5,4],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.slice.Tensor %arg1, %int2, %int1, %int5, %int1 : !torch.vtensor<[2,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5,4],f32>
  %6 = torch.aten.mul.Tensor %4, %5 : !torch.vtensor<[2,5,4],f32>, !torch.vtensor<[2,5,4],f32> -> !torch.vtensor<[2,5,4],f32>
  %int0 = torch.constant.int 0
  %7 = torch.aten.eq.Scalar %3, %int0 : !torch.vtensor<[2,5,4],f32>, !torch.int -> !torch.vtensor<[2,5,4],i1>
  %8 = torch.prim.ListConstruct %int2, %int5, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %9 = torch.aten.zeros %8, %int6, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[2,5,4],f32>
  %10 = torch.aten.cumsum %7, %int2, %none : !torch.vtensor<[2,5,4],i1>, !torch.int, !torch.none -> !torch.vtensor<[2,5,4],si64>
  %11 = torch.aten.eq.Scalar %10, %int0 : !torch.vtensor<[2,5,4],si64>, !torch.int -> !torch.vtensor<[2,5,4],i1>
  %12 = torch.aten.bitwise_not %11 : !torch.vtensor<[2,5,4],i1> -> !torch.vtensor<[2,5,4],i1>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %13 = torch.aten.masked_fill.Scalar %6, %12, %float0.000000e00 : !torch.vtensor<[2,5,4],f32>, !torch.vtensor<[2,5,4],i1>, !torch.float -> !torch.vtensor<[2,5,4],f32>
  %14 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %15 = torch.aten.flip %13, %14 : !torch.vtensor<[2,5,4],f32>, !torch.list<int> -> !torch.vtensor<[2,5,4],f32>
  %16 = torch.aten.cumsum %15, %int2, %none : !torch.vtensor<[2,5,4],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,5,4],f32>
  %17 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %18 = torch.aten.flip %16, %17 : !torch.vtensor<[2,5,4],f32>, !torch.list<int> -> !torch.vtensor<[2,5,4],f32>
  %19 = torch.aten.div.Tensor %18, %3 : !torch.vtensor<[2,5,4],f32>, !torch.vtensor<[2,5,4],f32> -> !torch.vtensor<[2,5,4],f32>
  %20 = torch.aten.where.self %11, %19, %9 : !torch.vtensor<[2,5,4],i1>, !torch.vtensor<[2,5,4],f32>, !torch.vtensor<[2,5,4],f32> -> !torch.vtensor<[2,5,4],f32>
  %21 = torch.aten.eq.Scalar %10, %int1 : !torch.vtensor<[2,5,4],si64>, !torch.int -> !torch.vtensor<[2,5,4],i1>
  %true = torch.constant.bool true
  %values, %indices = torch.aten.max.dim %21, %int2, %true : !torch.vtensor<[2,5,4],i1>, !torch.int, !torch.bool -> !torch.vtensor<[2,5,1],i1>, !torch.vtensor<[2,5,1],si64>
  %22 = torch.aten.zeros_like %21, %none, %none, %none, %none, %none : !torch.vtensor<[2,5,4],i1>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2,5,4],i1>
  %23 = torch.aten.scatter.value %22, %int2, %indices, %int1 : !torch.vtensor<[2,5,4],i1>, !torch.int, !torch.vtensor<[2,5,1],si64>, !torch.int -> !torch.vtensor<[2,5,4],i1>
  %24 = torch.aten.logical_and %23, %21 : !torch.vtensor<[2,5,4],i1>, !torch.vtensor<[2,5,4],i1> -> !torch.vtensor<[2,5,4],i1>
  %25 = torch.aten.bitwise_not %24 : !torch.vtensor<[2,5,4],i1> -> !torch.vtensor<[2,5,4],i1>
  %26 = torch.aten.bitwise_and.Tensor %21, %25 : !torch.vtensor<[2,5,4],i1>, !torch.vtensor<[2,5,4],i1> -> !torch.vtensor<[2,5,4],i1>
  %27 = torch.aten.bitwise_not %26 : !torch.vtensor<[2,5,4],i1> -> !torch.vtensor<[2,5,4],i1>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %28 = torch.aten.masked_fill.Scalar %3, %27, %float1.000000e00 : !torch.vtensor<[2,5,4],f32>, !torch.vtensor<[2,5,4],i1>, !torch.float -> !torch.vtensor<[2,5,4],f32>
  %29 = torch.aten.cumprod %28, %int2, %none : !torch.vtensor<[2,5,4],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,5,4],f32>
  %30 = torch.aten.ne.Scalar %10, %int1 : !torch.vtensor<[2,5,4],si64>, !torch.int -> !torch.vtensor<[2,5,4],i1>
  %31 = torch.aten.masked_fill.Scalar %5, %30, %float0.000000e00 : !torch.vtensor<[2,5,4],f32>, !torch.vtensor<[2,5,4],i1>, !torch.float -> !torch.vtensor<[2,5,4],f32>
  %32 = torch.aten.sub.Scalar %indices, %int1, %int1 : !torch.vtensor<[2,5,1],si64>, !torch.int, !torch.int -> !torch.vtensor<[2,5,1],si64>
  %33 = torch.aten.relu %32 : !torch.vtensor<[2,5,1],si64> -> !torch.vtensor<[2,5,1],si64>
  %34 = torch.aten.gather %4, %int2, %33, %false : !torch.vtensor<[2,5,4],f32>, !torch.int, !torch.vtensor<[2,5,1],si64>, !torch.bool -> !torch.vtensor<[2,5,1],f32>
  %35 = torch.aten.eq.Scalar %indices, %int0 : !torch.vtensor<[2,5,1],si64>, !torch.int -> !torch.vtensor<[2,5,1],i1>
  %36 = torch.aten.masked_fill.Scalar %34, %35, %float1.000000e00 : !torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,5,1],i1>, !torch.float -> !torch.vtensor<[2,5,1],f32>
  %37 = torch.aten.mul.Tensor %29, %31 : !torch.vtensor<[2,5,4],f32>, !torch.vtensor<[2,5,4],f32> -> !torch.vtensor<[2,5,4],f32>
  %38 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %39 = torch.aten.sum.dim_IntList %37, %38, %true, %none : !torch.vtensor<[2,5,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,5,1],f32>
  %40 = torch.aten.mul.Tensor %39, %36 : !torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,5,1],f32> -> !torch.vtensor<[2,5,1],f32>
  %41 = torch.aten.where.self %24, %40, %20 : !torch.vtensor<[2,5,4],i1>, !torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,5,4],f32> -> !torch.vtensor<[2,5,4],f32>
  %42 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %43 = torch.aten.sum.dim_IntList %41, %42, %true, %none : !torch.vtensor<[2,5,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,5,1],f32>
  %44 = torch.aten.squeeze.dim %43, %int-1 : !torch.vtensor<[2,5,1],f32>, !torch.int -> !torch.vtensor<[2,5],f32>
  %45 = torch.aten.unsqueeze %arg0, %int-1 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,5,1],f32>
  %46 = torch.prim.ListConstruct %int2, %int5, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %47 = torch.aten.expand %45, %46, %false : !torch.vtensor<[2,5,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,5,4],f32>
  %48 = torch.aten.cumprod %47, %int-1, %none : !torch.vtensor<[2,5,4],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,5,4],f32>
  %49 = torch.prim.ListConstruct %int2, %int5, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %50 = torch.aten.new_ones %48, %49, %none, %none, %none, %none : !torch.vtensor<[2,5,4],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2,5,1],f32>
  %51 = torch.prim.ListConstruct %50, %48 : (!torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,5,4],f32>) -> !torch.list<vtensor>
  %52 = torch.aten.cat %51, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  return %52, %44 : !torch.vtensor<[2,5,5],f32>, !torch.vtensor<[2,5],f32>
}
