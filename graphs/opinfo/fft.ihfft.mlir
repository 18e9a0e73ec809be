// iree-conformance graphs, format 1
// case: opinfo/fft.ihfft/f32-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int0, %int0, %int0, %int4, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int0 : !torch.vtensor<[5,6,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,10,7],f32>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %3 = torch.operator "torch.aten._fft_r2c"(%1, %2, %int1, %true) : (!torch.vtensor<[5,10,7],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %4 = torch.operator "torch.aten._conj"(%3) : (!torch.vtensor<[5,6,7],complex<f32>>) -> !torch.vtensor<[5,6,7],complex<f32>> 
  return %4 : !torch.vtensor<[5,6,7],complex<f32>>
}

// -----
// case: opinfo/fft.ihfft/f32-1
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten._fft_r2c"(%arg0, %0, %int2, %true) : (!torch.vtensor<[5,6,7],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,4],complex<f32>> 
  %2 = torch.operator "torch.aten._conj"(%1) : (!torch.vtensor<[5,6,4],complex<f32>>) -> !torch.vtensor<[5,6,4],complex<f32>> 
  return %2 : !torch.vtensor<[5,6,4],complex<f32>>
}

// -----
// case: opinfo/fft.ihfft/i32-3
func.func @main(%arg0: !torch.vtensor<[5,6,7],si32>) -> !torch.vtensor<[5,4,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],si32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],f32>
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %true = torch.constant.bool true
  %2 = torch.operator "torch.aten._fft_r2c"(%0, %1, %int2, %true) : (!torch.vtensor<[5,6,7],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,4,7],complex<f32>> 
  %3 = torch.operator "torch.aten._conj"(%2) : (!torch.vtensor<[5,4,7],complex<f32>>) -> !torch.vtensor<[5,4,7],complex<f32>> 
  return %3 : !torch.vtensor<[5,4,7],complex<f32>>
}

// -----
// case: opinfo/fft.ihfft/bool-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],i1>) -> !torch.vtensor<[5,6,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int6, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],i1>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],f32>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int0, %int0, %int0, %int4, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.constant_pad_nd %0, %1, %int0 : !torch.vtensor<[5,6,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,10,7],f32>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %4 = torch.operator "torch.aten._fft_r2c"(%2, %3, %int1, %true) : (!torch.vtensor<[5,10,7],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %5 = torch.operator "torch.aten._conj"(%4) : (!torch.vtensor<[5,6,7],complex<f32>>) -> !torch.vtensor<[5,6,7],complex<f32>> 
  return %5 : !torch.vtensor<[5,6,7],complex<f32>>
}

// -----
// case: opinfo/fft.ihfft/f32-plain
func.func @main(%arg0: !torch.vtensor<[31],f32>) -> !torch.vtensor<[16],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten._fft_r2c"(%arg0, %0, %int2, %true) : (!torch.vtensor<[31],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[16],complex<f32>> 
  %2 = torch.operator "torch.aten._conj"(%1) : (!torch.vtensor<[16],complex<f32>>) -> !torch.vtensor<[16],complex<f32>> 
  return %2 : !torch.vtensor<[16],complex<f32>>
}

// -----
// case: opinfo/fft.ihfft/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>, %arg1: !torch.vtensor<[5,6,7],complex<f32>>) -> (!torch.vtensor<[5,6,7],complex<f32>>, !torch.vtensor<[5,6,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten._conj"(%arg1) : (!torch.vtensor<[5,6,7],complex<f32>>) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %none = torch.constant.none
  %1 = torch.aten.clone %0, %none : !torch.vtensor<[5,6,7],complex<f32>>, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %int7 = torch.constant.int 7
  %2 = torch.prim.ListConstruct %int5, %int10, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.new_zeros %1, %2, %none, %none, %none, %none : !torch.vtensor<[5,6,7],complex<f32>>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,10,7],complex<f32>>
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %4 = torch.aten.slice.Tensor %3, %int1, %int0, %int6, %int1 : !torch.vtensor<[5,10,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,6,7],complex<f32>>
  %5 = torch.aten.clone %0, %none : !torch.vtensor<[5,6,7],complex<f32>>, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %false = torch.constant.bool false
  %6 = torch.aten.copy %4, %5, %false : !torch.vtensor<[5,6,7],complex<f32>>, !torch.vtensor<[5,6,7],complex<f32>>, !torch.bool -> !torch.vtensor<[5,6,7],complex<f32>>
  %7 = torch.aten.slice_scatter %3, %6, %int1, %int0, %int6, %int1 : !torch.vtensor<[5,10,7],complex<f32>>, !torch.vtensor<[5,6,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,10,7],complex<f32>>
  %8 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %9 = torch.operator "torch.aten._fft_c2c"(%7, %8, %int1, %false) : (!torch.vtensor<[5,10,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,10,7],complex<f32>> 
  %10 = torch.aten.view_as_real %9 : !torch.vtensor<[5,10,7],complex<f32>> -> !torch.vtensor<[5,10,7,2],f32>
  %int3 = torch.constant.int 3
  %11 = torch.aten.select.int %10, %int3, %int0 : !torch.vtensor<[5,10,7,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,7],f32>
  %int-4 = torch.constant.int -4
  %12 = torch.prim.ListConstruct %int0, %int0, %int0, %int-4, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.constant_pad_nd %11, %12, %int0 : !torch.vtensor<[5,10,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,6,7],f32>
  %int4 = torch.constant.int 4
  %14 = torch.prim.ListConstruct %int0, %int0, %int0, %int4, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.constant_pad_nd %arg0, %14, %int0 : !torch.vtensor<[5,6,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,10,7],f32>
  %16 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %17 = torch.operator "torch.aten._fft_r2c"(%15, %16, %int1, %true) : (!torch.vtensor<[5,10,7],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %18 = torch.operator "torch.aten._conj"(%17) : (!torch.vtensor<[5,6,7],complex<f32>>) -> !torch.vtensor<[5,6,7],complex<f32>> 
  return %18, %13 : !torch.vtensor<[5,6,7],complex<f32>>, !torch.vtensor<[5,6,7],f32>
}
