// iree-conformance graphs, format 1
// case: opinfo/fft.hfft/f32-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,10,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %1 = torch.operator "torch.aten._conj"(%0) : (!torch.vtensor<[5,6,7],complex<f32>>) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %2 = torch.aten.clone %1, %none : !torch.vtensor<[5,6,7],complex<f32>>, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %4 = torch.operator "torch.aten._fft_c2r"(%2, %3, %int1, %int10) : (!torch.vtensor<[5,6,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,10,7],f32> 
  return %4 : !torch.vtensor<[5,10,7],f32>
}

// -----
// case: opinfo/fft.hfft/f32-1
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int4, %int1 : !torch.vtensor<[5,6,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,6,4],complex<f32>>
  %2 = torch.operator "torch.aten._conj"(%1) : (!torch.vtensor<[5,6,4],complex<f32>>) -> !torch.vtensor<[5,6,4],complex<f32>> 
  %3 = torch.aten.clone %2, %none : !torch.vtensor<[5,6,4],complex<f32>>, !torch.none -> !torch.vtensor<[5,6,4],complex<f32>>
  %4 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int7 = torch.constant.int 7
  %5 = torch.operator "torch.aten._fft_c2r"(%3, %4, %int0, %int7) : (!torch.vtensor<[5,6,4],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,6,7],f32> 
  return %5 : !torch.vtensor<[5,6,7],f32>
}

// -----
// case: opinfo/fft.hfft/i32-3
func.func @main(%arg0: !torch.vtensor<[5,6,7],si32>) -> !torch.vtensor<[5,10,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],si32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %1 = torch.operator "torch.aten._conj"(%0) : (!torch.vtensor<[5,6,7],complex<f32>>) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %2 = torch.aten.clone %1, %none : !torch.vtensor<[5,6,7],complex<f32>>, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %4 = torch.operator "torch.aten._fft_c2r"(%2, %3, %int0, %int10) : (!torch.vtensor<[5,6,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,10,7],f32> 
  return %4 : !torch.vtensor<[5,10,7],f32>
}

// -----
// case: opinfo/fft.hfft/bool-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],i1>) -> !torch.vtensor<[5,10,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],i1>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %1 = torch.operator "torch.aten._conj"(%0) : (!torch.vtensor<[5,6,7],complex<f32>>) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %2 = torch.aten.clone %1, %none : !torch.vtensor<[5,6,7],complex<f32>>, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %4 = torch.operator "torch.aten._fft_c2r"(%2, %3, %int1, %int10) : (!torch.vtensor<[5,6,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,10,7],f32> 
  return %4 : !torch.vtensor<[5,10,7],f32>
}

// -----
// case: opinfo/fft.hfft/f32-plain
func.func @main(%arg0: !torch.vtensor<[31],f32>) -> !torch.vtensor<[60],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[31],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[31],complex<f32>>
  %1 = torch.operator "torch.aten._conj"(%0) : (!torch.vtensor<[31],complex<f32>>) -> !torch.vtensor<[31],complex<f32>> 
  %2 = torch.aten.clone %1, %none : !torch.vtensor<[31],complex<f32>>, !torch.none -> !torch.vtensor<[31],complex<f32>>
  %int0 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int60 = torch.constant.int 60
  %4 = torch.operator "torch.aten._fft_c2r"(%2, %3, %int0, %int60) : (!torch.vtensor<[31],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[60],f32> 
  return %4 : !torch.vtensor<[60],f32>
}

// -----
// case: opinfo/fft.hfft/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>, %arg1: !torch.vtensor<[5,10,7],f32>) -> (!torch.vtensor<[5,10,7],f32>, !torch.vtensor<[5,6,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten._fft_r2c"(%arg1, %0, %int1, %true) : (!torch.vtensor<[5,10,7],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %int5 = torch.constant.int 5
  %2 = torch.aten.slice.Tensor %1, %int1, %int1, %int5, %int1 : !torch.vtensor<[5,6,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,4,7],complex<f32>>
  %int2 = torch.constant.int 2
  %3 = torch.aten.mul.Scalar %2, %int2 : !torch.vtensor<[5,4,7],complex<f32>>, !torch.int -> !torch.vtensor<[5,4,7],complex<f32>>
  %4 = torch.aten.slice_scatter %1, %3, %int1, %int1, %int5, %int1 : !torch.vtensor<[5,6,7],complex<f32>>, !torch.vtensor<[5,4,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,6,7],complex<f32>>
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %5 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %6 = torch.operator "torch.aten._conj"(%5) : (!torch.vtensor<[5,6,7],complex<f32>>) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %7 = torch.aten.clone %6, %none : !torch.vtensor<[5,6,7],complex<f32>>, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %8 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %9 = torch.operator "torch.aten._fft_c2r"(%7, %8, %int1, %int10) : (!torch.vtensor<[5,6,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,10,7],f32> 
  %10 = torch.operator "torch.aten._conj"(%4) : (!torch.vtensor<[5,6,7],complex<f32>>) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %11 = torch.operator "torch.aten._conj"(%10) : (!torch.vtensor<[5,6,7],complex<f32>>) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %12 = torch.aten.view_as_real %11 : !torch.vtensor<[5,6,7],complex<f32>> -> !torch.vtensor<[5,6,7,2],f32>
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %13 = torch.aten.select.int %12, %int3, %int0 : !torch.vtensor<[5,6,7,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,6,7],f32>
  return %9, %13 : !torch.vtensor<[5,10,7],f32>, !torch.vtensor<[5,6,7],f32>
}
