// iree-conformance graphs, format 1
// case: opinfo/fft.ihfft2/f32-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,3,6],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int3 = torch.constant.int 3
  %0 = torch.aten.slice.Tensor %arg0, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],f32>
  %1 = torch.prim.ListConstruct %int0, %int3, %int0, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.constant_pad_nd %0, %1, %int0 : !torch.vtensor<[5,3,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,3,10],f32>
  %int2 = torch.constant.int 2
  %3 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %4 = torch.operator "torch.aten._fft_r2c"(%2, %3, %int1, %true) : (!torch.vtensor<[5,3,10],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %5 = torch.operator "torch.aten._conj_physical"(%4) : (!torch.vtensor<[5,3,6],complex<f32>>) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %6 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %7 = torch.operator "torch.aten._fft_c2c"(%5, %6, %int1, %false) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  return %7 : !torch.vtensor<[5,3,6],complex<f32>>
}

// -----
// case: opinfo/fft.ihfft2/f32-1
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten._fft_r2c"(%arg0, %0, %int2, %true) : (!torch.vtensor<[5,6,7],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,4],complex<f32>> 
  %2 = torch.operator "torch.aten._conj_physical"(%1) : (!torch.vtensor<[5,6,4],complex<f32>>) -> !torch.vtensor<[5,6,4],complex<f32>> 
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.operator "torch.aten._fft_c2c"(%2, %3, %int2, %false) : (!torch.vtensor<[5,6,4],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,4],complex<f32>> 
  return %4 : !torch.vtensor<[5,6,4],complex<f32>>
}

// -----
// case: opinfo/fft.ihfft2/i32-3
func.func @main(%arg0: !torch.vtensor<[5,6,7],si32>) -> !torch.vtensor<[5,6,4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],si32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],f32>
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %2 = torch.operator "torch.aten._fft_r2c"(%0, %1, %int2, %true) : (!torch.vtensor<[5,6,7],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,4],complex<f32>> 
  %3 = torch.operator "torch.aten._conj_physical"(%2) : (!torch.vtensor<[5,6,4],complex<f32>>) -> !torch.vtensor<[5,6,4],complex<f32>> 
  %int0 = torch.constant.int 0
  %4 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %5 = torch.operator "torch.aten._fft_c2c"(%3, %4, %int2, %false) : (!torch.vtensor<[5,6,4],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,4],complex<f32>> 
  return %5 : !torch.vtensor<[5,6,4],complex<f32>>
}

// -----
// case: opinfo/fft.ihfft2/bool-0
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
  %4 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.operator "torch.aten._fft_r2c"(%3, %4, %int1, %true) : (!torch.vtensor<[5,3,10],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %6 = torch.operator "torch.aten._conj_physical"(%5) : (!torch.vtensor<[5,3,6],complex<f32>>) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %8 = torch.operator "torch.aten._fft_c2c"(%6, %7, %int1, %false) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  return %8 : !torch.vtensor<[5,3,6],complex<f32>>
}

// -----
// case: opinfo/fft.ihfft2/f32-plain
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten._fft_r2c"(%arg0, %0, %int1, %true) : (!torch.vtensor<[5,6,7],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,4],complex<f32>> 
  %2 = torch.operator "torch.aten._conj_physical"(%1) : (!torch.vtensor<[5,6,4],complex<f32>>) -> !torch.vtensor<[5,6,4],complex<f32>> 
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.operator "torch.aten._fft_c2c"(%2, %3, %int1, %false) : (!torch.vtensor<[5,6,4],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,4],complex<f32>> 
  return %4 : !torch.vtensor<[5,6,4],complex<f32>>
}

// -----
// case: opinfo/fft.ihfft2/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>, %arg1: !torch.vtensor<[5,3,6],complex<f32>>) -> (!torch.vtensor<[5,3,6],complex<f32>>, !torch.vtensor<[5,6,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten._fft_c2c"(%arg1, %0, %int1, %true) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %2 = torch.operator "torch.aten._conj_physical"(%1) : (!torch.vtensor<[5,3,6],complex<f32>>) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %int5 = torch.constant.int 5
  %int3 = torch.constant.int 3
  %int10 = torch.constant.int 10
  %3 = torch.prim.ListConstruct %int5, %int3, %int10 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %4 = torch.aten.new_zeros %2, %3, %none, %none, %none, %none : !torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,3,10],complex<f32>>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %5 = torch.aten.slice.Tensor %4, %int2, %int0, %int6, %int1 : !torch.vtensor<[5,3,10],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,6],complex<f32>>
  %false = torch.constant.bool false
  %6 = torch.aten.copy %5, %2, %false : !torch.vtensor<[5,3,6],complex<f32>>, !torch.vtensor<[5,3,6],complex<f32>>, !torch.bool -> !torch.vtensor<[5,3,6],complex<f32>>
  %7 = torch.aten.slice_scatter %4, %6, %int2, %int0, %int6, %int1 : !torch.vtensor<[5,3,10],complex<f32>>, !torch.vtensor<[5,3,6],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,10],complex<f32>>
  %8 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %9 = torch.operator "torch.aten._fft_c2c"(%7, %8, %int1, %false) : (!torch.vtensor<[5,3,10],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,10],complex<f32>> 
  %10 = torch.aten.view_as_real %9 : !torch.vtensor<[5,3,10],complex<f32>> -> !torch.vtensor<[5,3,10,2],f32>
  %11 = torch.aten.select.int %10, %int3, %int0 : !torch.vtensor<[5,3,10,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,3,10],f32>
  %int-3 = torch.constant.int -3
  %12 = torch.prim.ListConstruct %int0, %int-3, %int0, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.constant_pad_nd %11, %12, %int0 : !torch.vtensor<[5,3,10],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,3,7],f32>
  %int7 = torch.constant.int 7
  %14 = torch.prim.ListConstruct %int5, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.new_zeros %13, %14, %none, %none, %none, %false : !torch.vtensor<[5,3,7],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[5,6,7],f32>
  %16 = torch.aten.slice_scatter %15, %13, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],f32>, !torch.vtensor<[5,3,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,6,7],f32>
  %17 = torch.aten.slice.Tensor %arg0, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],f32>
  %18 = torch.prim.ListConstruct %int0, %int3, %int0, %int0, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.constant_pad_nd %17, %18, %int0 : !torch.vtensor<[5,3,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,3,10],f32>
  %20 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %21 = torch.operator "torch.aten._fft_r2c"(%19, %20, %int1, %true) : (!torch.vtensor<[5,3,10],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %22 = torch.operator "torch.aten._conj_physical"(%21) : (!torch.vtensor<[5,3,6],complex<f32>>) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %23 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %24 = torch.operator "torch.aten._fft_c2c"(%22, %23, %int1, %false) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  return %24, %16 : !torch.vtensor<[5,3,6],complex<f32>>, !torch.vtensor<[5,6,7],f32>
}
