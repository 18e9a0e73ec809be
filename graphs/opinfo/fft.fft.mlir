// iree-conformance graphs, format 1
// case: opinfo/fft.fft/f32-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,10,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %int1 = torch.constant.int 1
  %str = torch.constant.str "ortho"
  %0 = torch.aten.fft_fft %arg0, %int10, %int1, %str : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.str -> !torch.vtensor<[5,10,7],complex<f32>>
  return %0 : !torch.vtensor<[5,10,7],complex<f32>>
}

// -----
// case: opinfo/fft.fft/f32-1
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %0 = torch.aten.fft_fft %arg0, %int7, %int-1, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  return %0 : !torch.vtensor<[5,6,7],complex<f32>>
}

// -----
// case: opinfo/fft.fft/i32-3
func.func @main(%arg0: !torch.vtensor<[5,6,7],si32>) -> !torch.vtensor<[5,6,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int-2 = torch.constant.int -2
  %0 = torch.aten.fft_fft %arg0, %none, %int-2, %none : !torch.vtensor<[5,6,7],si32>, !torch.none, !torch.int, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  return %0 : !torch.vtensor<[5,6,7],complex<f32>>
}

// -----
// case: opinfo/fft.fft/bool-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],i1>) -> !torch.vtensor<[5,10,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %int1 = torch.constant.int 1
  %str = torch.constant.str "ortho"
  %0 = torch.aten.fft_fft %arg0, %int10, %int1, %str : !torch.vtensor<[5,6,7],i1>, !torch.int, !torch.int, !torch.str -> !torch.vtensor<[5,10,7],complex<f32>>
  return %0 : !torch.vtensor<[5,10,7],complex<f32>>
}

// -----
// case: opinfo/fft.fft/f32-plain
func.func @main(%arg0: !torch.vtensor<[31],f32>) -> !torch.vtensor<[31],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int-1 = torch.constant.int -1
  %0 = torch.aten.fft_fft %arg0, %none, %int-1, %none : !torch.vtensor<[31],f32>, !torch.none, !torch.int, !torch.none -> !torch.vtensor<[31],complex<f32>>
  return %0 : !torch.vtensor<[31],complex<f32>>
}

// -----
// case: opinfo/fft.fft/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>, %arg1: !torch.vtensor<[5,10,7],complex<f32>>) -> (!torch.vtensor<[5,10,7],complex<f32>>, !torch.vtensor<[5,6,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.operator "torch.aten._fft_c2c"(%arg1, %0, %int1, %false) : (!torch.vtensor<[5,10,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,10,7],complex<f32>> 
  %2 = torch.aten.view_as_real %1 : !torch.vtensor<[5,10,7],complex<f32>> -> !torch.vtensor<[5,10,7,2],f32>
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %3 = torch.aten.select.int %2, %int3, %int0 : !torch.vtensor<[5,10,7,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,7],f32>
  %int-4 = torch.constant.int -4
  %4 = torch.prim.ListConstruct %int0, %int0, %int0, %int-4, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.constant_pad_nd %3, %4, %int0 : !torch.vtensor<[5,10,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,6,7],f32>
  %int10 = torch.constant.int 10
  %str = torch.constant.str "ortho"
  %6 = torch.aten.fft_fft %arg0, %int10, %int1, %str : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.str -> !torch.vtensor<[5,10,7],complex<f32>>
  return %6, %5 : !torch.vtensor<[5,10,7],complex<f32>>, !torch.vtensor<[5,6,7],f32>
}
