// iree-conformance graphs, format 1
// case: opinfo/fft.irfftn/f32-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,3,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %1 = torch.aten.slice.Tensor %0, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],complex<f32>>
  %int2 = torch.constant.int 2
  %int6 = torch.constant.int 6
  %2 = torch.aten.slice.Tensor %1, %int2, %int0, %int6, %int1 : !torch.vtensor<[5,3,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,6],complex<f32>>
  %3 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.operator "torch.aten._fft_c2r"(%2, %3, %int1, %int10) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,3,10],f32> 
  return %4 : !torch.vtensor<[5,3,10],f32>
}

// -----
// case: opinfo/fft.irfftn/f32-1
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,12],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int12 = torch.constant.int 12
  %2 = torch.operator "torch.aten._fft_c2r"(%0, %1, %int2, %int12) : (!torch.vtensor<[5,6,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,6,12],f32> 
  return %2 : !torch.vtensor<[5,6,12],f32>
}

// -----
// case: opinfo/fft.irfftn/i32-3
func.func @main(%arg0: !torch.vtensor<[5,6,7],si32>) -> !torch.vtensor<[5,6,12],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],si32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int12 = torch.constant.int 12
  %2 = torch.operator "torch.aten._fft_c2r"(%0, %1, %int2, %int12) : (!torch.vtensor<[5,6,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,6,12],f32> 
  return %2 : !torch.vtensor<[5,6,12],f32>
}

// -----
// case: opinfo/fft.irfftn/bool-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],i1>) -> !torch.vtensor<[5,3,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],i1>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %1 = torch.aten.slice.Tensor %0, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],complex<f32>>
  %int2 = torch.constant.int 2
  %int6 = torch.constant.int 6
  %2 = torch.aten.slice.Tensor %1, %int2, %int0, %int6, %int1 : !torch.vtensor<[5,3,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,6],complex<f32>>
  %3 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.operator "torch.aten._fft_c2r"(%2, %3, %int1, %int10) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,3,10],f32> 
  return %4 : !torch.vtensor<[5,3,10],f32>
}

// -----
// case: opinfo/fft.irfftn/f32-plain
func.func @main(%arg0: !torch.vtensor<[31],f32>) -> !torch.vtensor<[60],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[31],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[31],complex<f32>>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int60 = torch.constant.int 60
  %2 = torch.operator "torch.aten._fft_c2r"(%0, %1, %int2, %int60) : (!torch.vtensor<[31],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[60],f32> 
  return %2 : !torch.vtensor<[60],f32>
}

// -----
// case: opinfo/fft.irfftn/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>, %arg1: !torch.vtensor<[5,3,10],f32>) -> (!torch.vtensor<[5,3,10],f32>, !torch.vtensor<[5,6,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten._fft_r2c"(%arg1, %0, %int1, %true) : (!torch.vtensor<[5,3,10],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %int5 = torch.constant.int 5
  %2 = torch.aten.slice.Tensor %1, %int2, %int1, %int5, %int1 : !torch.vtensor<[5,3,6],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,4],complex<f32>>
  %3 = torch.aten.mul.Scalar %2, %int2 : !torch.vtensor<[5,3,4],complex<f32>>, !torch.int -> !torch.vtensor<[5,3,4],complex<f32>>
  %4 = torch.aten.slice_scatter %1, %3, %int2, %int1, %int5, %int1 : !torch.vtensor<[5,3,6],complex<f32>>, !torch.vtensor<[5,3,4],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,6],complex<f32>>
  %int3 = torch.constant.int 3
  %int7 = torch.constant.int 7
  %5 = torch.prim.ListConstruct %int5, %int3, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %false = torch.constant.bool false
  %6 = torch.aten.new_zeros %4, %5, %none, %none, %none, %false : !torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[5,3,7],complex<f32>>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %7 = torch.aten.slice_scatter %6, %4, %int2, %int0, %int6, %int1 : !torch.vtensor<[5,3,7],complex<f32>>, !torch.vtensor<[5,3,6],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],complex<f32>>
  %8 = torch.prim.ListConstruct %int5, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.new_zeros %7, %8, %none, %none, %none, %false : !torch.vtensor<[5,3,7],complex<f32>>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[5,6,7],complex<f32>>
  %10 = torch.aten.slice_scatter %9, %7, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],complex<f32>>, !torch.vtensor<[5,3,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,6,7],complex<f32>>
  %11 = torch.aten.view_as_real %10 : !torch.vtensor<[5,6,7],complex<f32>> -> !torch.vtensor<[5,6,7,2],f32>
  %12 = torch.aten.select.int %11, %int3, %int0 : !torch.vtensor<[5,6,7,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,6,7],f32>
  %int10 = torch.constant.int 10
  %13 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %14 = torch.aten.slice.Tensor %13, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],complex<f32>>
  %15 = torch.aten.slice.Tensor %14, %int2, %int0, %int6, %int1 : !torch.vtensor<[5,3,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,6],complex<f32>>
  %16 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.operator "torch.aten._fft_c2r"(%15, %16, %int1, %int10) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,3,10],f32> 
  return %17, %12 : !torch.vtensor<[5,3,10],f32>, !torch.vtensor<[5,6,7],f32>
}
