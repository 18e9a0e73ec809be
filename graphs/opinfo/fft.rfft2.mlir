// iree-conformance graphs, format 1
// case: opinfo/fft.rfft2/f32-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,3,6],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %0 = torch.aten.slice.Tensor %arg0, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],f32>
  %1 = torch.prim.ListConstruct %int0, %int3, %int0, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.constant_pad_nd %0, %1, %int0 : !torch.vtensor<[5,3,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,3,10],f32>
  %int2 = torch.constant.int 2
  %3 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %4 = torch.operator "torch.aten._fft_r2c"(%2, %3, %int1, %true) : (!torch.vtensor<[5,3,10],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  return %4 : !torch.vtensor<[5,3,6],complex<f32>>
}

// -----
// case: opinfo/fft.rfft2/f32-1
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten._fft_r2c"(%arg0, %0, %int0, %true) : (!torch.vtensor<[5,6,7],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,4],complex<f32>> 
  return %1 : !torch.vtensor<[5,6,4],complex<f32>>
}

// -----
// case: opinfo/fft.rfft2/i32-3
func.func @main(%arg0: !torch.vtensor<[5,6,7],si32>) -> !torch.vtensor<[5,6,4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],si32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],f32>
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %2 = torch.operator "torch.aten._fft_r2c"(%0, %1, %int0, %true) : (!torch.vtensor<[5,6,7],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,4],complex<f32>> 
  return %2 : !torch.vtensor<[5,6,4],complex<f32>>
}

// -----
// case: opinfo/fft.rfft2/bool-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],i1>) -> !torch.vtensor<[5,3,6],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],i1>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],f32>
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %1 = torch.aten.slice.Tensor %0, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],f32>
  %2 = torch.prim.ListConstruct %int0, %int3, %int0, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.constant_pad_nd %1, %2, %int0 : !torch.vtensor<[5,3,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,3,10],f32>
  %int2 = torch.constant.int 2
  %4 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.operator "torch.aten._fft_r2c"(%3, %4, %int1, %true) : (!torch.vtensor<[5,3,10],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  return %5 : !torch.vtensor<[5,3,6],complex<f32>>
}

// -----
// case: opinfo/fft.rfft2/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten._fft_r2c"(%arg0, %0, %int1, %true) : (!torch.vtensor<[5,6,7],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,4],complex<f32>> 
  return %1 : !torch.vtensor<[5,6,4],complex<f32>>
}

// -----
// case: opinfo/fft.rfft2/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>, %arg1: !torch.vtensor<[5,3,6],complex<f32>>) -> (!torch.vtensor<[5,3,6],complex<f32>>, !torch.vtensor<[5,6,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int3 = torch.constant.int 3
  %int10 = torch.constant.int 10
  %0 = torch.prim.ListConstruct %int5, %int3, %int10 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %1 = torch.aten.new_zeros %arg1, %0, %none, %none, %none, %none : !torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,3,10],complex<f32>>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %int1 = torch.constant.int 1
  %2 = torch.aten.slice.Tensor %1, %int2, %int0, %int6, %int1 : !torch.vtensor<[5,3,10],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,6],complex<f32>>
  %false = torch.constant.bool false
  %3 = torch.aten.copy %2, %arg1, %false : !torch.vtensor<[5,3,6],complex<f32>>, !torch.vtensor<[5,3,6],complex<f32>>, !torch.bool -> !torch.vtensor<[5,3,6],complex<f32>>
  %4 = torch.aten.slice_scatter %1, %3, %int2, %int0, %int6, %int1 : !torch.vtensor<[5,3,10],complex<f32>>, !torch.vtensor<[5,3,6],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,10],complex<f32>>
  %5 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %6 = torch.operator "torch.aten._fft_c2c"(%4, %5, %int1, %false) : (!torch.vtensor<[5,3,10],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,10],complex<f32>> 
  %7 = torch.aten.view_as_real %6 : !torch.vtensor<[5,3,10],complex<f32>> -> !torch.vtensor<[5,3,10,2],f32>
  %8 = torch.aten.select.int %7, %int3, %int0 : !torch.vtensor<[5,3,10,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,3,10],f32>
  %int-3 = torch.constant.int -3
  %9 = torch.prim.ListConstruct %int0, %int-3, %int0, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.constant_pad_nd %8, %9, %int0 : !torch.vtensor<[5,3,10],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,3,7],f32>
  %int7 = torch.constant.int 7
  %11 = torch.prim.ListConstruct %int5, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.new_zeros %10, %11, %none, %none, %none, %false : !torch.vtensor<[5,3,7],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[5,6,7],f32>
  %13 = torch.aten.slice_scatter %12, %10, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],f32>, !torch.vtensor<[5,3,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,6,7],f32>
  %14 = torch.aten.slice.Tensor %arg0, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],f32>
  %15 = torch.prim.ListConstruct %int0, %int3, %int0, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.constant_pad_nd %14, %15, %int0 : !torch.vtensor<[5,3,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,3,10],f32>
  %17 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %18 = torch.operator "torch.aten._fft_r2c"(%16, %17, %int1, %true) : (!torch.vtensor<[5,3,10],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  return %18, %13 : !torch.vtensor<[5,3,6],complex<f32>>, !torch.vtensor<[5,6,7],f32>
}
