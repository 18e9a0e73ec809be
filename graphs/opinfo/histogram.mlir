// iree-conformance graphs, format 1
// case: opinfo/histogram/f32-0
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[2],f32>) -> (!torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.histogram.bins_tensor"(%arg0, %arg1, %none, %false) : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[2],f32>, !torch.none, !torch.bool) -> (!torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/histogram/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten.histogram.bin_ct"(%arg0, %int1, %none, %arg1, %true) : (!torch.vtensor<[5,5],f32>, !torch.int, !torch.none, !torch.vtensor<[5,5],f32>, !torch.bool) -> (!torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/histogram/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.histogram.bin_ct"(%arg0, %int1, %none, %none, %false) : (!torch.vtensor<[5],f32>, !torch.int, !torch.none, !torch.none, !torch.bool) -> (!torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>
}

// -----
// case: opinfo/histogram/f32-4
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> (!torch.vtensor<[4],f32>, !torch.vtensor<[5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int4 = torch.constant.int 4
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.histogram.bin_ct"(%arg0, %int4, %none, %arg1, %false) : (!torch.vtensor<[5,5],f32>, !torch.int, !torch.none, !torch.vtensor<[5,5],f32>, !torch.bool) -> (!torch.vtensor<[4],f32>, !torch.vtensor<[5],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[4],f32>, !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/histogram/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5,5],f32>, %arg1: !torch.vtensor<[2],f32>) -> (!torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %0:2 = torch.operator "torch.aten.histogram.bins_tensor"(%arg0, %arg1, %none, %true) : (!torch.vtensor<[5,5,5],f32>, !torch.vtensor<[2],f32>, !torch.none, !torch.bool) -> (!torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>) 
  return %0#0, %0#1 : !torch.vtensor<[1],f32>, !torch.vtensor<[2],f32>
}
