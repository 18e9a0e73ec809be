// iree-conformance graphs, format 1
// case: reported/signed_zeros_moved
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[2],si64>) -> (!torch.vtensor<[3,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[6,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.numpy_T %arg0 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %1 = torch.prim.ListConstruct %arg1 : (!torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %2 = torch.aten.index.Tensor %arg0, %1 : !torch.vtensor<[3,3],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,3],f32>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %none = torch.constant.none
  %4 = torch.aten.pad %arg0, %3, %str, %none : !torch.vtensor<[3,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,5],f32>
  %int0 = torch.constant.int 0
  %5 = torch.aten.tril %arg0, %int0 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %6 = torch.prim.ListConstruct %arg0, %arg0 : (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>) -> !torch.list<vtensor>
  %7 = torch.aten.cat %6, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[6,3],f32>
  %8 = torch.aten.gt.Scalar %arg0, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],i1>
  %9 = torch.aten.neg %arg0 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %10 = torch.aten.where.self %8, %9, %arg0 : !torch.vtensor<[3,3],i1>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %11 = torch.aten.neg %arg0 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %12 = torch.aten.abs %arg0 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %int5 = torch.constant.int 5
  %false = torch.constant.bool false
  %13 = torch.aten.to.dtype %arg0, %int5, %false, %false, %none : !torch.vtensor<[3,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,3],f16>
  return %0, %2, %4, %5, %7, %10, %11, %12, %13 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[6,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f16>
}
