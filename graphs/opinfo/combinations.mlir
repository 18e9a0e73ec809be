// iree-conformance graphs, format 1
// case: opinfo/combinations/f32-0
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[?,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4],f32>
  %4 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %int11 = torch.constant.int 11
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %6 = torch.aten.full %4, %5, %int11, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[4],i1>
  %7 = torch.aten.masked_select %3, %6 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],i1> -> !torch.vtensor<[?],f32>
  %8 = torch.prim.ListConstruct %7 : (!torch.vtensor<[?],f32>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %9 = torch.aten.stack %8, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,1],f32>
  return %9 : !torch.vtensor<[?,1],f32>
}

// -----
// case: opinfo/combinations/f32-1
// export-error: PendingUnbackedSymbolNotFound: Pending unbacked symbols {u1} not in returned outputs FakeTensor(..., size=(u0, 2)) ((2, 1), 0).

// -----
// case: opinfo/combinations/f16-2
// export-error: PendingUnbackedSymbolNotFound: Pending unbacked symbols {u1, u2, u3} not in returned outputs FakeTensor(..., size=(u0, 4), dtype=torch.float16) ((4, 1), 0).

// -----
// case: opinfo/combinations/bf16-0
func.func @main(%arg0: !torch.vtensor<[4],bf16>) -> !torch.vtensor<[?,1],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[4],bf16>, !torch.list<int> -> !torch.vtensor<[4],bf16>
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[4],bf16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4],bf16>
  %4 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %int11 = torch.constant.int 11
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %6 = torch.aten.full %4, %5, %int11, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[4],i1>
  %7 = torch.aten.masked_select %3, %6 : !torch.vtensor<[4],bf16>, !torch.vtensor<[4],i1> -> !torch.vtensor<[?],bf16>
  %8 = torch.prim.ListConstruct %7 : (!torch.vtensor<[?],bf16>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %9 = torch.aten.stack %8, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,1],bf16>
  return %9 : !torch.vtensor<[?,1],bf16>
}

// -----
// case: opinfo/combinations/i32-3
func.func @main(%arg0: !torch.vtensor<[4],si32>) -> !torch.vtensor<[?,1],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[4],si32>, !torch.list<int> -> !torch.vtensor<[4],si32>
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[4],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4],si32>
  %4 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %int11 = torch.constant.int 11
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %6 = torch.aten.full %4, %5, %int11, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[4],i1>
  %7 = torch.aten.masked_select %3, %6 : !torch.vtensor<[4],si32>, !torch.vtensor<[4],i1> -> !torch.vtensor<[?],si32>
  %8 = torch.prim.ListConstruct %7 : (!torch.vtensor<[?],si32>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %9 = torch.aten.stack %8, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,1],si32>
  return %9 : !torch.vtensor<[?,1],si32>
}

// -----
// case: opinfo/combinations/bool-0
func.func @main(%arg0: !torch.vtensor<[4],i1>) -> !torch.vtensor<[?,1],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[4],i1>, !torch.list<int> -> !torch.vtensor<[4],i1>
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[4],i1>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4],i1>
  %4 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %int11 = torch.constant.int 11
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %6 = torch.aten.full %4, %5, %int11, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[4],i1>
  %7 = torch.aten.masked_select %3, %6 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[?],i1>
  %8 = torch.prim.ListConstruct %7 : (!torch.vtensor<[?],i1>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %9 = torch.aten.stack %8, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,1],i1>
  return %9 : !torch.vtensor<[?,1],i1>
}

// -----
// case: opinfo/combinations/f32-plain
func.func @main(%arg0: !torch.vtensor<[2],f32>) -> !torch.vtensor<[?,1],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %3 = torch.aten.expand %1, %2, %false : !torch.vtensor<[2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2],f32>
  %4 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %5 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %int11 = torch.constant.int 11
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %none = torch.constant.none
  %6 = torch.aten.full %4, %5, %int11, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[2],i1>
  %7 = torch.aten.masked_select %3, %6 : !torch.vtensor<[2],f32>, !torch.vtensor<[2],i1> -> !torch.vtensor<[?],f32>
  %8 = torch.prim.ListConstruct %7 : (!torch.vtensor<[?],f32>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %9 = torch.aten.stack %8, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,1],f32>
  return %9 : !torch.vtensor<[?,1],f32>
}

// -----
// case: opinfo/combinations/f32-4
// export-error: PendingUnbackedSymbolNotFound: Pending unbacked symbols {u1} not in returned outputs FakeTensor(..., size=(u0, 2)) ((2, 1), 0).

// -----
// case: opinfo/combinations/f32-5
// export-error: PendingUnbackedSymbolNotFound: Pending unbacked symbols {u1} not in returned outputs FakeTensor(..., size=(u0, 2)) ((2, 1), 0).

// -----
// case: opinfo/combinations/f32-grad
func.func @main(%arg0: !torch.vtensor<[4],f32>, %arg1: !torch.vtensor<[4,1],f32>) -> (!torch.vtensor<[?,1],f32>, !torch.vtensor<[4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[4],f32>, !torch.none -> !torch.vtensor<[4],f32>
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %int4 = torch.constant.int 4
  %3 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %4 = torch.aten.expand %2, %3, %false : !torch.vtensor<[4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4],f32>
  %5 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %6 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %int11 = torch.constant.int 11
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %7 = torch.aten.full %5, %6, %int11, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[4],i1>
  %int1 = torch.constant.int 1
  %8 = torch.aten.select.int %arg1, %int1, %int0 : !torch.vtensor<[4,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[4],f32>
  %9 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %10 = torch.aten.expand %4, %9, %false : !torch.vtensor<[4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4],f32>
  %11 = torch.aten.zeros_like %10, %none, %none, %none, %none, %int1 : !torch.vtensor<[4],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.int -> !torch.vtensor<[4],f32>
  %12 = torch.aten.masked_scatter %11, %7, %8 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],i1>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %13 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %14 = torch.aten.view %12, %13 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %15 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %16 = torch.aten.view %arg0, %15 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %17 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %18 = torch.aten.expand %16, %17, %false : !torch.vtensor<[4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4],f32>
  %19 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %20 = torch.aten.Int.bool %true : !torch.bool -> !torch.int
  %21 = torch.aten.full %19, %20, %int11, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[4],i1>
  %22 = torch.aten.masked_select %18, %21 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],i1> -> !torch.vtensor<[?],f32>
  %23 = torch.prim.ListConstruct %22 : (!torch.vtensor<[?],f32>) -> !torch.list<vtensor>
  %24 = torch.aten.stack %23, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,1],f32>
  return %24, %14 : !torch.vtensor<[?,1],f32>, !torch.vtensor<[4],f32>
}
