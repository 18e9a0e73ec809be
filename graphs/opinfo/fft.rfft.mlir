// iree-conformance graphs, format 1
// case: opinfo/fft.rfft/f32-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %int1 = torch.constant.int 1
  %str = torch.constant.str "ortho"
  %0 = torch.aten.fft_rfft %arg0, %int10, %int1, %str : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.str -> !torch.vtensor<[5,6,7],complex<f32>>
  return %0 : !torch.vtensor<[5,6,7],complex<f32>>
}

// -----
// case: opinfo/fft.rfft/f32-1
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,4],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %0 = torch.aten.fft_rfft %arg0, %int7, %int-1, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.none -> !torch.vtensor<[5,6,4],complex<f32>>
  return %0 : !torch.vtensor<[5,6,4],complex<f32>>
}

// -----
// case: opinfo/fft.rfft/i32-3
func.func @main(%arg0: !torch.vtensor<[5,6,7],si32>) -> !torch.vtensor<[5,4,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int-2 = torch.constant.int -2
  %0 = torch.aten.fft_rfft %arg0, %none, %int-2, %none : !torch.vtensor<[5,6,7],si32>, !torch.none, !torch.int, !torch.none -> !torch.vtensor<[5,4,7],complex<f32>>
  return %0 : !torch.vtensor<[5,4,7],complex<f32>>
}

// -----
// case: opinfo/fft.rfft/bool-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],i1>) -> !torch.vtensor<[5,6,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %int1 = torch.constant.int 1
  %str = torch.constant.str "ortho"
  %0 = torch.aten.fft_rfft %arg0, %int10, %int1, %str : !torch.vtensor<[5,6,7],i1>, !torch.int, !torch.int, !torch.str -> !torch.vtensor<[5,6,7],complex<f32>>
  return %0 : !torch.vtensor<[5,6,7],complex<f32>>
}

// -----
// case: opinfo/fft.rfft/f32-plain
func.func @main(%arg0: !torch.vtensor<[31],f32>) -> !torch.vtensor<[16],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int-1 = torch.constant.int -1
  %0 = torch.aten.fft_rfft %arg0, %none, %int-1, %none : !torch.vtensor<[31],f32>, !torch.none, !torch.int, !torch.none -> !torch.vtensor<[16],complex<f32>>
  return %0 : !torch.vtensor<[16],complex<f32>>
}

// -----
// case: opinfo/fft.rfft/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>, %arg1: !torch.vtensor<[5,6,7],complex<f32>>) -> (!torch.vtensor<[5,6,7],complex<f32>>, !torch.vtensor<[5,6,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %int7 = torch.constant.int 7
  %0 = torch.prim.ListConstruct %int5, %int10, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %1 = torch.aten.new_zeros %arg1, %0, %none, %none, %none, %none : !torch.vtensor<[5,6,7],complex<f32>>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,10,7],complex<f32>>
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %2 = torch.aten.slice.Tensor %1, %int1, %int0, %int6, %int1 : !torch.vtensor<[5,10,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,6,7],complex<f32>>
  %false = torch.constant.bool false
  %3 = torch.aten.copy %2, %arg1, %false : !torch.vtensor<[5,6,7],complex<f32>>, !torch.vtensor<[5,6,7],complex<f32>>, !torch.bool -> !torch.vtensor<[5,6,7],complex<f32>>
  %4 = torch.aten.slice_scatter %1, %3, %int1, %int0, %int6, %int1 : !torch.vtensor<[5,10,7],complex<f32>>, !torch.vtensor<[5,6,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,10,7],complex<f32>>
  %5 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %6 = torch.operator "torch.aten._fft_c2c"(%4, %5, %int1, %false) : (!torch.vtensor<[5,10,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,10,7],complex<f32>> 
  %7 = torch.aten.view_as_real %6 : !torch.vtensor<[5,10,7],complex<f32>> -> !torch.vtensor<[5,10,7,2],f32>
  %int3 = torch.constant.int 3
  %8 = torch.aten.select.int %7, %int3, %int0 : !torch.vtensor<[5,10,7,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,7],f32>
  %int-4 = torch.constant.int -4
  %9 = torch.prim.ListConstruct %int0, %int0, %int0, %int-4, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.constant_pad_nd %8, %9, %int0 : !torch.vtensor<[5,10,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,6,7],f32>
  %str = torch.constant.str "ortho"
  %11 = torch.aten.fft_rfft %arg0, %int10, %int1, %str : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.str -> !torch.vtensor<[5,6,7],complex<f32>>
  return %11, %10 : !torch.vtensor<[5,6,7],complex<f32>>, !torch.vtensor<[5,6,7],f32>
}
