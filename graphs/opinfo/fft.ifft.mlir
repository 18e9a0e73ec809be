// iree-conformance graphs, format 1
// case: opinfo/fft.ifft/f32-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,10,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %int1 = torch.constant.int 1
  %str = torch.constant.str "ortho"
  %0 = torch.aten.fft_ifft %arg0, %int10, %int1, %str : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.str -> !torch.vtensor<[5,10,7],complex<f32>>
  return %0 : !torch.vtensor<[5,10,7],complex<f32>>
}

// -----
// case: opinfo/fft.ifft/f32-1
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int7 = torch.constant.int 7
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %0 = torch.aten.fft_ifft %arg0, %int7, %int-1, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  return %0 : !torch.vtensor<[5,6,7],complex<f32>>
}

// -----
// case: opinfo/fft.ifft/i32-3
func.func @main(%arg0: !torch.vtensor<[5,6,7],si32>) -> !torch.vtensor<[5,6,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int-2 = torch.constant.int -2
  %0 = torch.aten.fft_ifft %arg0, %none, %int-2, %none : !torch.vtensor<[5,6,7],si32>, !torch.none, !torch.int, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  return %0 : !torch.vtensor<[5,6,7],complex<f32>>
}

// -----
// case: opinfo/fft.ifft/bool-0
func.func @main(%arg0: !torch.vtensor<[5,6,7],i1>) -> !torch.vtensor<[5,10,7],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %int1 = torch.constant.int 1
  %str = torch.constant.str "ortho"
  %0 = torch.aten.fft_ifft %arg0, %int10, %int1, %str : !torch.vtensor<[5,6,7],i1>, !torch.int, !torch.int, !torch.str -> !torch.vtensor<[5,10,7],complex<f32>>
  return %0 : !torch.vtensor<[5,10,7],complex<f32>>
}

// -----
// case: opinfo/fft.ifft/f32-plain
func.func @main(%arg0: !torch.vtensor<[31],f32>) -> !torch.vtensor<[31],complex<f32>> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %int-1 = torch.constant.int -1
  %0 = torch.aten.fft_ifft %arg0, %none, %int-1, %none : !torch.vtensor<[31],f32>, !torch.none, !torch.int, !torch.none -> !torch.vtensor<[31],complex<f32>>
  return %0 : !torch.vtensor<[31],complex<f32>>
}

// -----
// case: opinfo/fft.ifft/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>, %arg1: !torch.vtensor<[5,10,7],complex<f32>>) -> (!torch.vtensor<[5,10,7],complex<f32>>, !torch.vtensor<[5,6,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten._conj"(%arg1) : (!torch.vtensor<[5,10,7],complex<f32>>) -> !torch.vtensor<[5,10,7],complex<f32>> 
  %none = torch.constant.none
  %1 = torch.aten.clone %0, %none : !torch.vtensor<[5,10,7],complex<f32>>, !torch.none -> !torch.vtensor<[5,10,7],complex<f32>>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.operator "torch.aten._fft_c2c"(%1, %2, %int1, %false) : (!torch.vtensor<[5,10,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,10,7],complex<f32>> 
  %4 = torch.aten.view_as_real %3 : !torch.vtensor<[5,10,7],complex<f32>> -> !torch.vtensor<[5,10,7,2],f32>
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %5 = torch.aten.select.int %4, %int3, %int0 : !torch.vtensor<[5,10,7,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,10,7],f32>
  %int-4 = torch.constant.int -4
  %6 = torch.prim.ListConstruct %int0, %int0, %int0, %int-4, %int0, %int0 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.constant_pad_nd %5, %6, %int0 : !torch.vtensor<[5,10,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[5,6,7],f32>
  %int10 = torch.constant.int 10
  %str = torch.constant.str "ortho"
  %8 = torch.aten.fft_ifft %arg0, %int10, %int1, %str : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.int, !torch.str -> !torch.vtensor<[5,10,7],complex<f32>>
  return %8, %7 : !torch.vtensor<[5,10,7],complex<f32>>, !torch.vtensor<[5,6,7],f32>
}
