// iree-conformance graphs, format 1
// case: found/uint8_above_127/abs
func.func @main(%arg0: !torch.vtensor<[1,1,2,2],ui8>) -> !torch.vtensor<[1,1,2,2],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten.abs %arg0 : !torch.vtensor<[1,1,2,2],ui8> -> !torch.vtensor<[1,1,2,2],ui8>
  return %0 : !torch.vtensor<[1,1,2,2],ui8>
}

// -----
// case: found/uint8_above_127/max_pool2d
func.func @main(%arg0: !torch.vtensor<[1,1,2,2],ui8>) -> !torch.vtensor<[1,1,1,1],ui8> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.max_pool2d %arg0, %0, %1, %2, %3, %false : !torch.vtensor<[1,1,2,2],ui8>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,1,1,1],ui8>
  return %4 : !torch.vtensor<[1,1,1,1],ui8>
}

// -----
// case: found/uint8_above_127/prod
func.func @main(%arg0: !torch.vtensor<[1,1,2,2],ui8>) -> !torch.vtensor<[1,1,2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.prod.dim_int %arg0, %int-1, %false, %none : !torch.vtensor<[1,1,2,2],ui8>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[1,1,2],si64>
  return %0 : !torch.vtensor<[1,1,2],si64>
}

// -----
// case: found/uint8_above_127/sum
func.func @main(%arg0: !torch.vtensor<[1,1,2,2],ui8>) -> !torch.vtensor<[1,1,2],si64> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.sum.dim_IntList %arg0, %0, %false, %none : !torch.vtensor<[1,1,2,2],ui8>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1,2],si64>
  return %1 : !torch.vtensor<[1,1,2],si64>
}
