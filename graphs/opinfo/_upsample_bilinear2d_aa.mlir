// iree-conformance graphs, format 1
// case: opinfo/_upsample_bilinear2d_aa/f32-0
func.func @main(%arg0: !torch.vtensor<[6,3,10,20],f32>) -> !torch.vtensor<[6,3,3,3],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.operator "torch.aten._upsample_bilinear2d_aa"(%arg0, %0, %false, %none, %none) : (!torch.vtensor<[6,3,10,20],f32>, !torch.list<int>, !torch.bool, !torch.none, !torch.none) -> !torch.vtensor<[6,3,3,3],f32> 
  return %1 : !torch.vtensor<[6,3,3,3],f32>
}

// -----
// case: opinfo/_upsample_bilinear2d_aa/f32-1
func.func @main(%arg0: !torch.vtensor<[6,3,10,20],f32>) -> !torch.vtensor<[6,3,8,20],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int8 = torch.constant.int 8
  %int20 = torch.constant.int 20
  %0 = torch.prim.ListConstruct %int8, %int20 : (!torch.int, !torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %float8.000000e-01 = torch.constant.float 8.000000e-01
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %1 = torch.operator "torch.aten._upsample_bilinear2d_aa"(%arg0, %0, %true, %float8.000000e-01, %float1.000000e00) : (!torch.vtensor<[6,3,10,20],f32>, !torch.list<int>, !torch.bool, !torch.float, !torch.float) -> !torch.vtensor<[6,3,8,20],f32> 
  return %1 : !torch.vtensor<[6,3,8,20],f32>
}

// -----
// case: opinfo/_upsample_bilinear2d_aa/f32-grad
func.func @main(%arg0: !torch.vtensor<[6,3,10,20],f32>, %arg1: !torch.vtensor<[6,3,3,3],f32>) -> (!torch.vtensor<[6,3,3,3],f32>, !torch.vtensor<[6,3,10,20],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int10 = torch.constant.int 10
  %int20 = torch.constant.int 20
  %1 = torch.prim.ListConstruct %int6, %int3, %int10, %int20 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %2 = torch.operator "torch.aten._upsample_bilinear2d_aa_backward"(%arg1, %0, %1, %false, %none, %none) : (!torch.vtensor<[6,3,3,3],f32>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.none, !torch.none) -> !torch.vtensor<[6,3,10,20],f32> 
  %3 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.operator "torch.aten._upsample_bilinear2d_aa"(%arg0, %3, %false, %none, %none) : (!torch.vtensor<[6,3,10,20],f32>, !torch.list<int>, !torch.bool, !torch.none, !torch.none) -> !torch.vtensor<[6,3,3,3],f32> 
  return %4, %2 : !torch.vtensor<[6,3,3,3],f32>, !torch.vtensor<[6,3,10,20],f32>
}
