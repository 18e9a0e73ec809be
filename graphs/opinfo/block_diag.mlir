// iree-conformance graphs, format 1
// case: opinfo/block_diag/f32-0
func.func @main(%arg0: !torch.vtensor<[1,5],f32>, %arg1: !torch.vtensor<[2,5],f32>, %arg2: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[6,15],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.zeros %0, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,0],f32>
  %int10 = torch.constant.int 10
  %2 = torch.prim.ListConstruct %int1, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.zeros %2, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,10],f32>
  %4 = torch.prim.ListConstruct %1, %arg0, %3 : (!torch.vtensor<[1,0],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[1,10],f32>) -> !torch.list<vtensor>
  %5 = torch.aten.cat %4, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,15],f32>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %6 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.zeros %6, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,5],f32>
  %8 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.zeros %8, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,5],f32>
  %10 = torch.prim.ListConstruct %7, %arg1, %9 : (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],f32>) -> !torch.list<vtensor>
  %11 = torch.aten.cat %10, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,15],f32>
  %int3 = torch.constant.int 3
  %12 = torch.prim.ListConstruct %int3, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.zeros %12, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,10],f32>
  %14 = torch.prim.ListConstruct %int3, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.zeros %14, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,0],f32>
  %16 = torch.prim.ListConstruct %13, %arg2, %15 : (!torch.vtensor<[3,10],f32>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,0],f32>) -> !torch.list<vtensor>
  %17 = torch.aten.cat %16, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,15],f32>
  %18 = torch.prim.ListConstruct %5, %11, %17 : (!torch.vtensor<[1,15],f32>, !torch.vtensor<[2,15],f32>, !torch.vtensor<[3,15],f32>) -> !torch.list<vtensor>
  %19 = torch.aten.cat %18, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[6,15],f32>
  return %19 : !torch.vtensor<[6,15],f32>
}

// -----
// case: opinfo/block_diag/f32-1
func.func @main(%arg0: !torch.vtensor<[1],f32>, %arg1: !torch.vtensor<[2],f32>, %arg2: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3,6],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int1, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[1,1],f32>
  %2 = torch.prim.ListConstruct %int1, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %arg1, %2 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
  %4 = torch.prim.ListConstruct %int1, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %arg2, %4 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[1,3],f32>
  %int0 = torch.constant.int 0
  %6 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %7 = torch.aten.zeros %6, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,0],f32>
  %int5 = torch.constant.int 5
  %8 = torch.prim.ListConstruct %int1, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.zeros %8, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,5],f32>
  %10 = torch.prim.ListConstruct %7, %1, %9 : (!torch.vtensor<[1,0],f32>, !torch.vtensor<[1,1],f32>, !torch.vtensor<[1,5],f32>) -> !torch.list<vtensor>
  %11 = torch.aten.cat %10, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,6],f32>
  %12 = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.zeros %12, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,1],f32>
  %int3 = torch.constant.int 3
  %14 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.zeros %14, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,3],f32>
  %16 = torch.prim.ListConstruct %13, %3, %15 : (!torch.vtensor<[1,1],f32>, !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %17 = torch.aten.cat %16, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,6],f32>
  %18 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.zeros %18, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,3],f32>
  %20 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.zeros %20, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,0],f32>
  %22 = torch.prim.ListConstruct %19, %5, %21 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,0],f32>) -> !torch.list<vtensor>
  %23 = torch.aten.cat %22, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,6],f32>
  %24 = torch.prim.ListConstruct %11, %17, %23 : (!torch.vtensor<[1,6],f32>, !torch.vtensor<[1,6],f32>, !torch.vtensor<[1,6],f32>) -> !torch.list<vtensor>
  %25 = torch.aten.cat %24, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,6],f32>
  return %25 : !torch.vtensor<[3,6],f32>
}

// -----
// case: opinfo/block_diag/f16-2
func.func @main(%arg0: !torch.vtensor<[5,1],f16>, %arg1: !torch.vtensor<[5,2],f16>, %arg2: !torch.vtensor<[5,3],f16>) -> !torch.vtensor<[15,6],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int5, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.zeros %0, %int5, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5,0],f16>
  %2 = torch.prim.ListConstruct %int5, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.zeros %2, %int5, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5,5],f16>
  %4 = torch.prim.ListConstruct %1, %arg0, %3 : (!torch.vtensor<[5,0],f16>, !torch.vtensor<[5,1],f16>, !torch.vtensor<[5,5],f16>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %5 = torch.aten.cat %4, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,6],f16>
  %6 = torch.prim.ListConstruct %int5, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.zeros %6, %int5, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5,1],f16>
  %int3 = torch.constant.int 3
  %8 = torch.prim.ListConstruct %int5, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.zeros %8, %int5, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5,3],f16>
  %10 = torch.prim.ListConstruct %7, %arg1, %9 : (!torch.vtensor<[5,1],f16>, !torch.vtensor<[5,2],f16>, !torch.vtensor<[5,3],f16>) -> !torch.list<vtensor>
  %11 = torch.aten.cat %10, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,6],f16>
  %12 = torch.prim.ListConstruct %int5, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.zeros %12, %int5, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5,3],f16>
  %14 = torch.prim.ListConstruct %int5, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.zeros %14, %int5, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5,0],f16>
  %16 = torch.prim.ListConstruct %13, %arg2, %15 : (!torch.vtensor<[5,3],f16>, !torch.vtensor<[5,3],f16>, !torch.vtensor<[5,0],f16>) -> !torch.list<vtensor>
  %17 = torch.aten.cat %16, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,6],f16>
  %18 = torch.prim.ListConstruct %5, %11, %17 : (!torch.vtensor<[5,6],f16>, !torch.vtensor<[5,6],f16>, !torch.vtensor<[5,6],f16>) -> !torch.list<vtensor>
  %19 = torch.aten.cat %18, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[15,6],f16>
  return %19 : !torch.vtensor<[15,6],f16>
}

// -----
// case: opinfo/block_diag/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,5],bf16>, %arg1: !torch.vtensor<[2,5],bf16>, %arg2: !torch.vtensor<[3,5],bf16>) -> !torch.vtensor<[6,15],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.zeros %0, %int15, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,0],bf16>
  %int10 = torch.constant.int 10
  %2 = torch.prim.ListConstruct %int1, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.zeros %2, %int15, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,10],bf16>
  %4 = torch.prim.ListConstruct %1, %arg0, %3 : (!torch.vtensor<[1,0],bf16>, !torch.vtensor<[1,5],bf16>, !torch.vtensor<[1,10],bf16>) -> !torch.list<vtensor>
  %5 = torch.aten.cat %4, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,15],bf16>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %6 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.zeros %6, %int15, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,5],bf16>
  %8 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.zeros %8, %int15, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,5],bf16>
  %10 = torch.prim.ListConstruct %7, %arg1, %9 : (!torch.vtensor<[2,5],bf16>, !torch.vtensor<[2,5],bf16>, !torch.vtensor<[2,5],bf16>) -> !torch.list<vtensor>
  %11 = torch.aten.cat %10, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,15],bf16>
  %int3 = torch.constant.int 3
  %12 = torch.prim.ListConstruct %int3, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.zeros %12, %int15, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,10],bf16>
  %14 = torch.prim.ListConstruct %int3, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.zeros %14, %int15, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,0],bf16>
  %16 = torch.prim.ListConstruct %13, %arg2, %15 : (!torch.vtensor<[3,10],bf16>, !torch.vtensor<[3,5],bf16>, !torch.vtensor<[3,0],bf16>) -> !torch.list<vtensor>
  %17 = torch.aten.cat %16, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,15],bf16>
  %18 = torch.prim.ListConstruct %5, %11, %17 : (!torch.vtensor<[1,15],bf16>, !torch.vtensor<[2,15],bf16>, !torch.vtensor<[3,15],bf16>) -> !torch.list<vtensor>
  %19 = torch.aten.cat %18, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[6,15],bf16>
  return %19 : !torch.vtensor<[6,15],bf16>
}

// -----
// case: opinfo/block_diag/i32-3
func.func @main(%arg0: !torch.vtensor<[2,5],si32>, %arg1: !torch.vtensor<[5],si32>) -> !torch.vtensor<[3,10],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int1, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg1, %0 : !torch.vtensor<[5],si32>, !torch.list<int> -> !torch.vtensor<[1,5],si32>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %2 = torch.prim.ListConstruct %int2, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %3 = torch.aten.zeros %2, %int3, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,0],si32>
  %int5 = torch.constant.int 5
  %4 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.zeros %4, %int3, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,5],si32>
  %6 = torch.prim.ListConstruct %3, %arg0, %5 : (!torch.vtensor<[2,0],si32>, !torch.vtensor<[2,5],si32>, !torch.vtensor<[2,5],si32>) -> !torch.list<vtensor>
  %7 = torch.aten.cat %6, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,10],si32>
  %8 = torch.prim.ListConstruct %int1, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.zeros %8, %int3, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,5],si32>
  %10 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.zeros %10, %int3, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,0],si32>
  %12 = torch.prim.ListConstruct %9, %1, %11 : (!torch.vtensor<[1,5],si32>, !torch.vtensor<[1,5],si32>, !torch.vtensor<[1,0],si32>) -> !torch.list<vtensor>
  %13 = torch.aten.cat %12, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,10],si32>
  %14 = torch.prim.ListConstruct %7, %13 : (!torch.vtensor<[2,10],si32>, !torch.vtensor<[1,10],si32>) -> !torch.list<vtensor>
  %15 = torch.aten.cat %14, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,10],si32>
  return %15 : !torch.vtensor<[3,10],si32>
}

// -----
// case: opinfo/block_diag/bool-0
func.func @main(%arg0: !torch.vtensor<[1,5],i1>, %arg1: !torch.vtensor<[2,5],i1>, %arg2: !torch.vtensor<[3,5],i1>) -> !torch.vtensor<[6,15],i1> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int11 = torch.constant.int 11
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %1 = torch.aten.zeros %0, %int11, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,0],i1>
  %int10 = torch.constant.int 10
  %2 = torch.prim.ListConstruct %int1, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.zeros %2, %int11, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,10],i1>
  %4 = torch.prim.ListConstruct %1, %arg0, %3 : (!torch.vtensor<[1,0],i1>, !torch.vtensor<[1,5],i1>, !torch.vtensor<[1,10],i1>) -> !torch.list<vtensor>
  %5 = torch.aten.cat %4, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,15],i1>
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %6 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %7 = torch.aten.zeros %6, %int11, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,5],i1>
  %8 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.zeros %8, %int11, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,5],i1>
  %10 = torch.prim.ListConstruct %7, %arg1, %9 : (!torch.vtensor<[2,5],i1>, !torch.vtensor<[2,5],i1>, !torch.vtensor<[2,5],i1>) -> !torch.list<vtensor>
  %11 = torch.aten.cat %10, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,15],i1>
  %int3 = torch.constant.int 3
  %12 = torch.prim.ListConstruct %int3, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.zeros %12, %int11, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,10],i1>
  %14 = torch.prim.ListConstruct %int3, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.zeros %14, %int11, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,0],i1>
  %16 = torch.prim.ListConstruct %13, %arg2, %15 : (!torch.vtensor<[3,10],i1>, !torch.vtensor<[3,5],i1>, !torch.vtensor<[3,0],i1>) -> !torch.list<vtensor>
  %17 = torch.aten.cat %16, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,15],i1>
  %18 = torch.prim.ListConstruct %5, %11, %17 : (!torch.vtensor<[1,15],i1>, !torch.vtensor<[2,15],i1>, !torch.vtensor<[3,15],i1>) -> !torch.list<vtensor>
  %19 = torch.aten.cat %18, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[6,15],i1>
  return %19 : !torch.vtensor<[6,15],i1>
}

// -----
// case: opinfo/block_diag/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,5],f32>, %arg1: !torch.vtensor<[2,5],f32>, %arg2: !torch.vtensor<[3,5],f32>, %arg3: !torch.vtensor<[6,15],f32>) -> (!torch.vtensor<[6,15],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[2,5],f32>, !torch.vtensor<[3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg3, %int0, %int0, %int1, %int1 : !torch.vtensor<[6,15],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,15],f32>
  %int5 = torch.constant.int 5
  %1 = torch.aten.slice.Tensor %0, %int1, %int0, %int5, %int1 : !torch.vtensor<[1,15],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5],f32>
  %int3 = torch.constant.int 3
  %2 = torch.aten.slice.Tensor %arg3, %int0, %int1, %int3, %int1 : !torch.vtensor<[6,15],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,15],f32>
  %int10 = torch.constant.int 10
  %3 = torch.aten.slice.Tensor %2, %int1, %int5, %int10, %int1 : !torch.vtensor<[2,15],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %int6 = torch.constant.int 6
  %4 = torch.aten.slice.Tensor %arg3, %int0, %int3, %int6, %int1 : !torch.vtensor<[6,15],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,15],f32>
  %int15 = torch.constant.int 15
  %5 = torch.aten.slice.Tensor %4, %int1, %int10, %int15, %int1 : !torch.vtensor<[3,15],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5],f32>
  %6 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %7 = torch.aten.zeros %6, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,0],f32>
  %8 = torch.prim.ListConstruct %int1, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.zeros %8, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[1,10],f32>
  %10 = torch.prim.ListConstruct %7, %arg0, %9 : (!torch.vtensor<[1,0],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[1,10],f32>) -> !torch.list<vtensor>
  %11 = torch.aten.cat %10, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,15],f32>
  %int2 = torch.constant.int 2
  %12 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.zeros %12, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,5],f32>
  %14 = torch.prim.ListConstruct %int2, %int5 : (!torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.zeros %14, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,5],f32>
  %16 = torch.prim.ListConstruct %13, %arg1, %15 : (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],f32>) -> !torch.list<vtensor>
  %17 = torch.aten.cat %16, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,15],f32>
  %18 = torch.prim.ListConstruct %int3, %int10 : (!torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.zeros %18, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,10],f32>
  %20 = torch.prim.ListConstruct %int3, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.zeros %20, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,0],f32>
  %22 = torch.prim.ListConstruct %19, %arg2, %21 : (!torch.vtensor<[3,10],f32>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,0],f32>) -> !torch.list<vtensor>
  %23 = torch.aten.cat %22, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,15],f32>
  %24 = torch.prim.ListConstruct %11, %17, %23 : (!torch.vtensor<[1,15],f32>, !torch.vtensor<[2,15],f32>, !torch.vtensor<[3,15],f32>) -> !torch.list<vtensor>
  %25 = torch.aten.cat %24, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[6,15],f32>
  return %25, %1, %3, %5 : !torch.vtensor<[6,15],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[2,5],f32>, !torch.vtensor<[3,5],f32>
}
