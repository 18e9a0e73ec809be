// iree-conformance graphs, format 1
// case: opinfo/fft.hfftn/f32-0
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
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %4 = torch.operator "torch.aten._fft_c2c"(%2, %3, %int1, %true) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %5 = torch.operator "torch.aten._conj"(%4) : (!torch.vtensor<[5,3,6],complex<f32>>) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %6 = torch.aten.clone %5, %none : !torch.vtensor<[5,3,6],complex<f32>>, !torch.none -> !torch.vtensor<[5,3,6],complex<f32>>
  %7 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %8 = torch.operator "torch.aten._fft_c2r"(%6, %7, %int1, %int10) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,3,10],f32> 
  return %8 : !torch.vtensor<[5,3,10],f32>
}

// -----
// case: opinfo/fft.hfftn/f32-1
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>) -> !torch.vtensor<[5,6,12],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %int0 = torch.constant.int 0
  %1 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %2 = torch.operator "torch.aten._fft_c2c"(%0, %1, %int0, %true) : (!torch.vtensor<[5,6,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %3 = torch.operator "torch.aten._conj"(%2) : (!torch.vtensor<[5,6,7],complex<f32>>) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %4 = torch.aten.clone %3, %none : !torch.vtensor<[5,6,7],complex<f32>>, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %int2 = torch.constant.int 2
  %5 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int12 = torch.constant.int 12
  %6 = torch.operator "torch.aten._fft_c2r"(%4, %5, %int0, %int12) : (!torch.vtensor<[5,6,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,6,12],f32> 
  return %6 : !torch.vtensor<[5,6,12],f32>
}

// -----
// case: opinfo/fft.hfftn/i32-3
func.func @main(%arg0: !torch.vtensor<[5,6,7],si32>) -> !torch.vtensor<[5,6,12],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int10 = torch.constant.int 10
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],si32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %1 = torch.operator "torch.aten._conj"(%0) : (!torch.vtensor<[5,6,7],complex<f32>>) -> !torch.vtensor<[5,6,7],complex<f32>> 
  %2 = torch.aten.clone %1, %none : !torch.vtensor<[5,6,7],complex<f32>>, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %int2 = torch.constant.int 2
  %3 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %int12 = torch.constant.int 12
  %4 = torch.operator "torch.aten._fft_c2r"(%2, %3, %int0, %int12) : (!torch.vtensor<[5,6,7],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,6,12],f32> 
  return %4 : !torch.vtensor<[5,6,12],f32>
}

// -----
// case: opinfo/fft.hfftn/bool-0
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
  %3 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %4 = torch.operator "torch.aten._fft_c2c"(%2, %3, %int1, %true) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %5 = torch.operator "torch.aten._conj"(%4) : (!torch.vtensor<[5,3,6],complex<f32>>) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %6 = torch.aten.clone %5, %none : !torch.vtensor<[5,3,6],complex<f32>>, !torch.none -> !torch.vtensor<[5,3,6],complex<f32>>
  %7 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %8 = torch.operator "torch.aten._fft_c2r"(%6, %7, %int1, %int10) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,3,10],f32> 
  return %8 : !torch.vtensor<[5,3,10],f32>
}

// -----
// case: opinfo/fft.hfftn/f32-plain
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
// case: opinfo/fft.hfftn/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,6,7],f32>, %arg1: !torch.vtensor<[5,3,10],f32>) -> (!torch.vtensor<[5,3,10],f32>, !torch.vtensor<[5,6,7],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %1 = torch.operator "torch.aten._fft_r2c"(%arg1, %0, %int1, %true) : (!torch.vtensor<[5,3,10],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %int5 = torch.constant.int 5
  %2 = torch.aten.slice.Tensor %1, %int2, %int1, %int5, %int1 : !torch.vtensor<[5,3,6],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,4],complex<f32>>
  %3 = torch.aten.mul.Scalar %2, %int2 : !torch.vtensor<[5,3,4],complex<f32>>, !torch.int -> !torch.vtensor<[5,3,4],complex<f32>>
  %4 = torch.aten.slice_scatter %1, %3, %int2, %int1, %int5, %int1 : !torch.vtensor<[5,3,6],complex<f32>>, !torch.vtensor<[5,3,4],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,6],complex<f32>>
  %5 = torch.operator "torch.aten._conj"(%4) : (!torch.vtensor<[5,3,6],complex<f32>>) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %none = torch.constant.none
  %6 = torch.aten.clone %5, %none : !torch.vtensor<[5,3,6],complex<f32>>, !torch.none -> !torch.vtensor<[5,3,6],complex<f32>>
  %7 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %8 = torch.operator "torch.aten._fft_c2c"(%6, %7, %int1, %false) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %int3 = torch.constant.int 3
  %int7 = torch.constant.int 7
  %9 = torch.prim.ListConstruct %int5, %int3, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.new_zeros %8, %9, %none, %none, %none, %false : !torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[5,3,7],complex<f32>>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %11 = torch.aten.slice_scatter %10, %8, %int2, %int0, %int6, %int1 : !torch.vtensor<[5,3,7],complex<f32>>, !torch.vtensor<[5,3,6],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],complex<f32>>
  %12 = torch.prim.ListConstruct %int5, %int6, %int7 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.new_zeros %11, %12, %none, %none, %none, %false : !torch.vtensor<[5,3,7],complex<f32>>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[5,6,7],complex<f32>>
  %14 = torch.aten.slice_scatter %13, %11, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],complex<f32>>, !torch.vtensor<[5,3,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,6,7],complex<f32>>
  %15 = torch.aten.view_as_real %14 : !torch.vtensor<[5,6,7],complex<f32>> -> !torch.vtensor<[5,6,7,2],f32>
  %16 = torch.aten.select.int %15, %int3, %int0 : !torch.vtensor<[5,6,7,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[5,6,7],f32>
  %int10 = torch.constant.int 10
  %17 = torch.aten._to_copy %arg0, %int10, %none, %none, %none, %false, %none : !torch.vtensor<[5,6,7],f32>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,6,7],complex<f32>>
  %18 = torch.aten.slice.Tensor %17, %int1, %int0, %int3, %int1 : !torch.vtensor<[5,6,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,7],complex<f32>>
  %19 = torch.aten.slice.Tensor %18, %int2, %int0, %int6, %int1 : !torch.vtensor<[5,3,7],complex<f32>>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3,6],complex<f32>>
  %20 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %21 = torch.operator "torch.aten._fft_c2c"(%19, %20, %int1, %true) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %22 = torch.operator "torch.aten._conj"(%21) : (!torch.vtensor<[5,3,6],complex<f32>>) -> !torch.vtensor<[5,3,6],complex<f32>> 
  %23 = torch.aten.clone %22, %none : !torch.vtensor<[5,3,6],complex<f32>>, !torch.none -> !torch.vtensor<[5,3,6],complex<f32>>
  %24 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %25 = torch.operator "torch.aten._fft_c2r"(%23, %24, %int1, %int10) : (!torch.vtensor<[5,3,6],complex<f32>>, !torch.list<int>, !torch.int, !torch.int) -> !torch.vtensor<[5,3,10],f32> 
  return %25, %16 : !torch.vtensor<[5,3,10],f32>, !torch.vtensor<[5,6,7],f32>
}
