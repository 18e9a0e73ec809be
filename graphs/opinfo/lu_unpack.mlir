// iree-conformance graphs, format 1
// case: opinfo/lu_unpack/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3,7,5],f32>, %arg1: !torch.vtensor<[3,3,5],si32>) -> (!torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0:3 = torch.operator "torch.aten.lu_unpack"(%arg0, %arg1, %true, %true) : (!torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5],si32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>) 
  return %0#0, %0#1, %0#2 : !torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>
}

// -----
// case: opinfo/lu_unpack/f32-1
func.func @main(%arg0: !torch.vtensor<[3,7,5],f32>, %arg1: !torch.vtensor<[3,5],si32>) -> (!torch.vtensor<[3,7,7],f32>, !torch.vtensor<[3,7,5],f32>, !torch.vtensor<[3,5,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %true = torch.constant.bool true
  %0:3 = torch.operator "torch.aten.lu_unpack"(%arg0, %arg1, %true, %true) : (!torch.vtensor<[3,7,5],f32>, !torch.vtensor<[3,5],si32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[3,7,7],f32>, !torch.vtensor<[3,7,5],f32>, !torch.vtensor<[3,5,5],f32>) 
  return %0#0, %0#1, %0#2 : !torch.vtensor<[3,7,7],f32>, !torch.vtensor<[3,7,5],f32>, !torch.vtensor<[3,5,5],f32>
}

// -----
// case: opinfo/lu_unpack/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3,7,5],f32>, %arg1: !torch.vtensor<[3,3,5],si32>, %arg2: !torch.vtensor<[3,3,7,7],f32>, %arg3: !torch.vtensor<[3,3,7,5],f32>, %arg4: !torch.vtensor<[3,3,5,5],f32>) -> (!torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,7,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.triu %arg4, %int0 : !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %int-2 = torch.constant.int -2
  %int5 = torch.constant.int 5
  %int1 = torch.constant.int 1
  %1 = torch.aten.slice.Tensor %arg3, %int-2, %int0, %int5, %int1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %int-1 = torch.constant.int -1
  %2 = torch.aten.tril %1, %int-1 : !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %3 = torch.aten.add.Tensor %2, %0, %int1 : !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.int -> !torch.vtensor<[3,3,5,5],f32>
  %int7 = torch.constant.int 7
  %4 = torch.aten.slice.Tensor %arg3, %int-2, %int5, %int7, %int1 : !torch.vtensor<[3,3,7,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3,2,5],f32>
  %5 = torch.prim.ListConstruct %3, %4 : (!torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,2,5],f32>) -> !torch.list<vtensor>
  %6 = torch.aten.cat %5, %int-2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,3,7,5],f32>
  %true = torch.constant.bool true
  %7:3 = torch.operator "torch.aten.lu_unpack"(%arg0, %arg1, %true, %true) : (!torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5],si32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>) 
  return %7#0, %7#1, %7#2, %6 : !torch.vtensor<[3,3,7,7],f32>, !torch.vtensor<[3,3,7,5],f32>, !torch.vtensor<[3,3,5,5],f32>, !torch.vtensor<[3,3,7,5],f32>
}
