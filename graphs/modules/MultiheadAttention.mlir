// iree-conformance graphs, format 1
// case: modules/MultiheadAttention/f32-0
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3,3],f32>, %arg2: !torch.vtensor<[3,3],f32>, %arg3: !torch.vtensor<[3],i1>, %arg4: !torch.vtensor<[3,3,3],i1>) -> (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.zeros_like %arg3, %int6, %none, %none, %false, %none : !torch.vtensor<[3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %1 = torch.aten.masked_fill.Scalar %0, %arg3, %float-Inf : !torch.vtensor<[3],f32>, !torch.vtensor<[3],i1>, !torch.float -> !torch.vtensor<[3],f32>
  %2 = torch.aten.zeros_like %arg4, %int6, %none, %none, %false, %none : !torch.vtensor<[3,3,3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3,3,3],f32>
  %3 = torch.aten.masked_fill.Scalar %2, %arg4, %float-Inf : !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],i1>, !torch.float -> !torch.vtensor<[3,3,3],f32>
  %int1 = torch.constant.int 1
  %4 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %5 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %6 = torch.aten.unsqueeze %arg2, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %7 = torch.vtensor.literal(dense_resource<w_033fa09a070312d1> : tensor<9x3xf32>) : !torch.vtensor<[9,3],f32>
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %8 = torch.aten.split.Tensor %7, %int3, %int0 : !torch.vtensor<[9,3],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %9:3 = torch.prim.ListUnpack %8 : !torch.list<vtensor> -> !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>
  %10 = torch.vtensor.literal(dense_resource<w_9b70c7a3f7c89e68> : tensor<9xf32>) : !torch.vtensor<[9],f32>
  %11 = torch.aten.split.Tensor %10, %int3, %int0 : !torch.vtensor<[9],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %12:3 = torch.prim.ListUnpack %11 : !torch.list<vtensor> -> !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
  %13 = torch.aten.linear %4, %9#0, %12#0 : !torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3,1,3],f32>
  %14 = torch.aten.linear %5, %9#1, %12#1 : !torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3,1,3],f32>
  %15 = torch.aten.linear %6, %9#2, %12#2 : !torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3,1,3],f32>
  %16 = torch.vtensor.literal(dense_resource<w_8a2f83fe4c5b3492> : tensor<1x1x3xf32>) : !torch.vtensor<[1,1,3],f32>
  %17 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.repeat %16, %17 : !torch.vtensor<[1,1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,1,3],f32>
  %19 = torch.prim.ListConstruct %14, %18 : (!torch.vtensor<[3,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %20 = torch.aten.cat %19, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %21 = torch.vtensor.literal(dense_resource<w_8f1b9552147d13c2> : tensor<1x1x3xf32>) : !torch.vtensor<[1,1,3],f32>
  %22 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.repeat %21, %22 : !torch.vtensor<[1,1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,1,3],f32>
  %24 = torch.prim.ListConstruct %15, %23 : (!torch.vtensor<[3,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %25 = torch.aten.cat %24, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %26 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %27 = torch.aten.pad %3, %26, %str, %none : !torch.vtensor<[3,3,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,4],f32>
  %28 = torch.aten.unsqueeze %1, %int0 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %29 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %30 = torch.aten.pad %28, %29, %str, %none : !torch.vtensor<[1,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,4],f32>
  %31 = torch.prim.ListConstruct %int3, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.aten.view %13, %31 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3,1],f32>
  %33 = torch.aten.transpose.int %32, %int0, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %int4 = torch.constant.int 4
  %34 = torch.prim.ListConstruct %int4, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.view %20, %34 : !torch.vtensor<[4,1,3],f32>, !torch.list<int> -> !torch.vtensor<[4,3,1],f32>
  %36 = torch.aten.transpose.int %35, %int0, %int1 : !torch.vtensor<[4,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4,1],f32>
  %37 = torch.prim.ListConstruct %int4, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %38 = torch.aten.view %25, %37 : !torch.vtensor<[4,1,3],f32>, !torch.list<int> -> !torch.vtensor<[4,3,1],f32>
  %39 = torch.aten.transpose.int %38, %int0, %int1 : !torch.vtensor<[4,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4,1],f32>
  %40 = torch.prim.ListConstruct %int3, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %cpu = torch.constant.device "cpu"
  %41 = torch.aten.zeros %40, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,1,1],f32>
  %42 = torch.prim.ListConstruct %36, %41 : (!torch.vtensor<[3,4,1],f32>, !torch.vtensor<[3,1,1],f32>) -> !torch.list<vtensor>
  %43 = torch.aten.cat %42, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,5,1],f32>
  %44 = torch.prim.ListConstruct %int3, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %45 = torch.aten.zeros %44, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,1,1],f32>
  %46 = torch.prim.ListConstruct %39, %45 : (!torch.vtensor<[3,4,1],f32>, !torch.vtensor<[3,1,1],f32>) -> !torch.list<vtensor>
  %47 = torch.aten.cat %46, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,5,1],f32>
  %48 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %49 = torch.aten.pad %27, %48, %str, %none : !torch.vtensor<[3,3,4],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,5],f32>
  %50 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %51 = torch.aten.pad %30, %50, %str, %none : !torch.vtensor<[1,4],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,5],f32>
  %int5 = torch.constant.int 5
  %52 = torch.prim.ListConstruct %int1, %int1, %int1, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.aten.view %51, %52 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1,5],f32>
  %int-1 = torch.constant.int -1
  %54 = torch.prim.ListConstruct %int-1, %int3, %int-1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %55 = torch.aten.expand %53, %54, %false : !torch.vtensor<[1,1,1,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,3,1,5],f32>
  %56 = torch.prim.ListConstruct %int3, %int1, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %57 = torch.aten.view %55, %56 : !torch.vtensor<[1,3,1,5],f32>, !torch.list<int> -> !torch.vtensor<[3,1,5],f32>
  %58 = torch.aten.add.Tensor %49, %57, %int1 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,1,5],f32>, !torch.int -> !torch.vtensor<[3,3,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %59 = torch.aten.mul.Scalar %33, %float1.000000e00 : !torch.vtensor<[3,3,1],f32>, !torch.float -> !torch.vtensor<[3,3,1],f32>
  %int-2 = torch.constant.int -2
  %60 = torch.aten.transpose.int %43, %int-2, %int-1 : !torch.vtensor<[3,5,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,1,5],f32>
  %61 = torch.aten.baddbmm %58, %59, %60, %int1, %int1 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,3,1],f32>, !torch.vtensor<[3,1,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5],f32>
  %62 = torch.aten.softmax.int %61, %int-1, %none : !torch.vtensor<[3,3,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[3,3,5],f32>
  %63 = torch.aten.bmm %62, %47 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,5,1],f32> -> !torch.vtensor<[3,3,1],f32>
  %64 = torch.aten.transpose.int %63, %int0, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %65 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %66 = torch.aten.view %64, %65 : !torch.vtensor<[3,3,1],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %67 = torch.vtensor.literal(dense_resource<w_9846b42e2b7fb010> : tensor<3x3xf32>) : !torch.vtensor<[3,3],f32>
  %68 = torch.vtensor.literal(dense_resource<w_8964435643515ac9> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %69 = torch.aten.linear %66, %67, %68 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3,3],f32>
  %70 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %71 = torch.aten.view %69, %70 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %72 = torch.prim.ListConstruct %int1, %int3, %int3, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %73 = torch.aten.view %62, %72 : !torch.vtensor<[3,3,5],f32>, !torch.list<int> -> !torch.vtensor<[1,3,3,5],f32>
  %74 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %75 = torch.aten.mean.dim %73, %74, %false, %none : !torch.vtensor<[1,3,3,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3,5],f32>
  %76 = torch.aten.squeeze.dim %71, %int1 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %77 = torch.aten.squeeze.dim %75, %int0 : !torch.vtensor<[1,3,5],f32>, !torch.int -> !torch.vtensor<[3,5],f32>
  return %76, %77 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,5],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_033fa09a070312d1: "0x04000000C6B91D3F4DDF0E3FA364243FF79A533E288AA3BEB690683E899AB73EE6E10DBF0C574D3E4185F73BF4F9ACBEC419F63E61EDCCBE53740EBF8B1030BF32F9273D0444C43EF4F713BFE5D15C3E00A511BF689CA8BEB8F11ABF23F79BBDE17717BF72F4233FA530A73CBDA20DBF",
      w_9b70c7a3f7c89e68: "0x04000000000000000000000000000000000000000000000000000000000000000000000000000000",
      w_8a2f83fe4c5b3492: "0x04000000F805E3BD7D6A053FBC772EBF",
      w_8f1b9552147d13c2: "0x040000009E4BD8BE996D9EBEFB726DBE",
      w_9846b42e2b7fb010: "0x0400000074DA93BEAB2DCEBE12D48FBE008B8DBE65BB0BBF8B4ABF3EDC9DCA3EABA908BFC17DA23E",
      w_8964435643515ac9: "0x04000000000000000000000000000000"
    }
  }
#-}

// -----
// case: modules/MultiheadAttention/f32-1
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3,3],f32>, %arg2: !torch.vtensor<[3,3],f32>) -> (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %1 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %2 = torch.aten.unsqueeze %arg2, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %3 = torch.vtensor.literal(dense_resource<w_3cc7e4ae14a1561d> : tensor<9x3xf32>) : !torch.vtensor<[9,3],f32>
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %4 = torch.aten.chunk %3, %int3, %int0 : !torch.vtensor<[9,3],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %5:3 = torch.prim.ListUnpack %4 : !torch.list<vtensor> -> !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>
  %none = torch.constant.none
  %6 = torch.aten.linear %0, %5#0, %none : !torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[3,1,3],f32>
  %7 = torch.aten.linear %1, %5#1, %none : !torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[3,1,3],f32>
  %8 = torch.aten.linear %2, %5#2, %none : !torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[3,1,3],f32>
  %9 = torch.prim.ListConstruct %int3, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %6, %9 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3,1],f32>
  %11 = torch.aten.transpose.int %10, %int0, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %12 = torch.prim.ListConstruct %int3, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.view %7, %12 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3,1],f32>
  %14 = torch.aten.transpose.int %13, %int0, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %15 = torch.prim.ListConstruct %int3, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.view %8, %15 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3,1],f32>
  %17 = torch.aten.transpose.int %16, %int0, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %18 = torch.aten.mul.Scalar %11, %float1.000000e00 : !torch.vtensor<[3,3,1],f32>, !torch.float -> !torch.vtensor<[3,3,1],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %19 = torch.aten.transpose.int %14, %int-2, %int-1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %20 = torch.aten.bmm %18, %19 : !torch.vtensor<[3,3,1],f32>, !torch.vtensor<[3,1,3],f32> -> !torch.vtensor<[3,3,3],f32>
  %21 = torch.aten.softmax.int %20, %int-1, %none : !torch.vtensor<[3,3,3],f32>, !torch.int, !torch.none -> !torch.vtensor<[3,3,3],f32>
  %22 = torch.aten.bmm %21, %17 : !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,1],f32> -> !torch.vtensor<[3,3,1],f32>
  %23 = torch.aten.transpose.int %22, %int0, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %24 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.reshape %23, %24 : !torch.vtensor<[3,3,1],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %26 = torch.vtensor.literal(dense_resource<w_193bf18109579cc2> : tensor<3x3xf32>) : !torch.vtensor<[3,3],f32>
  %27 = torch.aten.linear %25, %26, %none : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[3,3],f32>
  %28 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten.view %27, %28 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %30 = torch.prim.ListConstruct %int1, %int3, %int3, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.view %21, %30 : !torch.vtensor<[3,3,3],f32>, !torch.list<int> -> !torch.vtensor<[1,3,3,3],f32>
  %32 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %33 = torch.aten.mean.dim %31, %32, %false, %none : !torch.vtensor<[1,3,3,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3,3],f32>
  %34 = torch.aten.squeeze.dim %29, %int1 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %35 = torch.aten.squeeze.dim %33, %int0 : !torch.vtensor<[1,3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  return %34, %35 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_3cc7e4ae14a1561d: "0x04000000EE29B13EFFF01FBFC71B5F3E0E8C0A3F2F6DB73E109C173FD11E973EABC6A83EB5FE10BE62122CBF3C451F3E67E92A3E9FEAF33E60D188BE926EF3BE0A870BBF5D29FBBE0D89FCBE9411F2BE2B4A19BF59DD91BEFDDC313F56279B3E3A6A9FBD8B727E3E4BE6873E20B026BC",
      w_193bf18109579cc2: "0x04000000C357B53D43ADCFBD25F09DBED0AE493E4415CCBE3603E1BEF294DEBEDF0EB83E0FBEF43E"
    }
  }
#-}

// -----
// case: modules/MultiheadAttention/f16-2
func.func @main(%arg0: !torch.vtensor<[3,3],f16>, %arg1: !torch.vtensor<[3,3],f16>, %arg2: !torch.vtensor<[3,3],f16>, %arg3: !torch.vtensor<[3],i1>, %arg4: !torch.vtensor<[3,3,3],i1>) -> (!torch.vtensor<[3,3],f16>, !torch.vtensor<[3,5],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.zeros_like %arg3, %int5, %none, %none, %false, %none : !torch.vtensor<[3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3],f16>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %1 = torch.aten.masked_fill.Scalar %0, %arg3, %float-Inf : !torch.vtensor<[3],f16>, !torch.vtensor<[3],i1>, !torch.float -> !torch.vtensor<[3],f16>
  %2 = torch.aten.zeros_like %arg4, %int5, %none, %none, %false, %none : !torch.vtensor<[3,3,3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3,3,3],f16>
  %3 = torch.aten.masked_fill.Scalar %2, %arg4, %float-Inf : !torch.vtensor<[3,3,3],f16>, !torch.vtensor<[3,3,3],i1>, !torch.float -> !torch.vtensor<[3,3,3],f16>
  %int1 = torch.constant.int 1
  %4 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,3],f16>, !torch.int -> !torch.vtensor<[3,1,3],f16>
  %5 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[3,3],f16>, !torch.int -> !torch.vtensor<[3,1,3],f16>
  %6 = torch.aten.unsqueeze %arg2, %int1 : !torch.vtensor<[3,3],f16>, !torch.int -> !torch.vtensor<[3,1,3],f16>
  %7 = torch.vtensor.literal(dense_resource<w_1d77c94b220b204d> : tensor<9x3xf16>) : !torch.vtensor<[9,3],f16>
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %8 = torch.aten.split.Tensor %7, %int3, %int0 : !torch.vtensor<[9,3],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %9:3 = torch.prim.ListUnpack %8 : !torch.list<vtensor> -> !torch.vtensor<[3,3],f16>, !torch.vtensor<[3,3],f16>, !torch.vtensor<[3,3],f16>
  %10 = torch.vtensor.literal(dense_resource<w_c60a16178be3231b> : tensor<9xf16>) : !torch.vtensor<[9],f16>
  %11 = torch.aten.split.Tensor %10, %int3, %int0 : !torch.vtensor<[9],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %12:3 = torch.prim.ListUnpack %11 : !torch.list<vtensor> -> !torch.vtensor<[3],f16>, !torch.vtensor<[3],f16>, !torch.vtensor<[3],f16>
  %13 = torch.aten.linear %4, %9#0, %12#0 : !torch.vtensor<[3,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.vtensor<[3],f16> -> !torch.vtensor<[3,1,3],f16>
  %14 = torch.aten.linear %5, %9#1, %12#1 : !torch.vtensor<[3,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.vtensor<[3],f16> -> !torch.vtensor<[3,1,3],f16>
  %15 = torch.aten.linear %6, %9#2, %12#2 : !torch.vtensor<[3,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.vtensor<[3],f16> -> !torch.vtensor<[3,1,3],f16>
  %16 = torch.vtensor.literal(dense_resource<w_ab6b2ae7ec4784c7> : tensor<1x1x3xf16>) : !torch.vtensor<[1,1,3],f16>
  %17 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.repeat %16, %17 : !torch.vtensor<[1,1,3],f16>, !torch.list<int> -> !torch.vtensor<[1,1,3],f16>
  %19 = torch.prim.ListConstruct %14, %18 : (!torch.vtensor<[3,1,3],f16>, !torch.vtensor<[1,1,3],f16>) -> !torch.list<vtensor>
  %20 = torch.aten.cat %19, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f16>
  %21 = torch.vtensor.literal(dense_resource<w_6ba1ae8b4562905a> : tensor<1x1x3xf16>) : !torch.vtensor<[1,1,3],f16>
  %22 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.repeat %21, %22 : !torch.vtensor<[1,1,3],f16>, !torch.list<int> -> !torch.vtensor<[1,1,3],f16>
  %24 = torch.prim.ListConstruct %15, %23 : (!torch.vtensor<[3,1,3],f16>, !torch.vtensor<[1,1,3],f16>) -> !torch.list<vtensor>
  %25 = torch.aten.cat %24, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f16>
  %26 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %27 = torch.aten.pad %3, %26, %str, %none : !torch.vtensor<[3,3,3],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,4],f16>
  %28 = torch.aten.unsqueeze %1, %int0 : !torch.vtensor<[3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %29 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %30 = torch.aten.pad %28, %29, %str, %none : !torch.vtensor<[1,3],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,4],f16>
  %31 = torch.prim.ListConstruct %int3, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.aten.view %13, %31 : !torch.vtensor<[3,1,3],f16>, !torch.list<int> -> !torch.vtensor<[3,3,1],f16>
  %33 = torch.aten.transpose.int %32, %int0, %int1 : !torch.vtensor<[3,3,1],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f16>
  %int4 = torch.constant.int 4
  %34 = torch.prim.ListConstruct %int4, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.view %20, %34 : !torch.vtensor<[4,1,3],f16>, !torch.list<int> -> !torch.vtensor<[4,3,1],f16>
  %36 = torch.aten.transpose.int %35, %int0, %int1 : !torch.vtensor<[4,3,1],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,4,1],f16>
  %37 = torch.prim.ListConstruct %int4, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %38 = torch.aten.view %25, %37 : !torch.vtensor<[4,1,3],f16>, !torch.list<int> -> !torch.vtensor<[4,3,1],f16>
  %39 = torch.aten.transpose.int %38, %int0, %int1 : !torch.vtensor<[4,3,1],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,4,1],f16>
  %40 = torch.prim.ListConstruct %int3, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %cpu = torch.constant.device "cpu"
  %41 = torch.aten.zeros %40, %int5, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,1,1],f16>
  %42 = torch.prim.ListConstruct %36, %41 : (!torch.vtensor<[3,4,1],f16>, !torch.vtensor<[3,1,1],f16>) -> !torch.list<vtensor>
  %43 = torch.aten.cat %42, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,5,1],f16>
  %44 = torch.prim.ListConstruct %int3, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %45 = torch.aten.zeros %44, %int5, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,1,1],f16>
  %46 = torch.prim.ListConstruct %39, %45 : (!torch.vtensor<[3,4,1],f16>, !torch.vtensor<[3,1,1],f16>) -> !torch.list<vtensor>
  %47 = torch.aten.cat %46, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,5,1],f16>
  %48 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %49 = torch.aten.pad %27, %48, %str, %none : !torch.vtensor<[3,3,4],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,5],f16>
  %50 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %51 = torch.aten.pad %30, %50, %str, %none : !torch.vtensor<[1,4],f16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,5],f16>
  %52 = torch.prim.ListConstruct %int1, %int1, %int1, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.aten.view %51, %52 : !torch.vtensor<[1,5],f16>, !torch.list<int> -> !torch.vtensor<[1,1,1,5],f16>
  %int-1 = torch.constant.int -1
  %54 = torch.prim.ListConstruct %int-1, %int3, %int-1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %55 = torch.aten.expand %53, %54, %false : !torch.vtensor<[1,1,1,5],f16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,3,1,5],f16>
  %56 = torch.prim.ListConstruct %int3, %int1, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %57 = torch.aten.view %55, %56 : !torch.vtensor<[1,3,1,5],f16>, !torch.list<int> -> !torch.vtensor<[3,1,5],f16>
  %58 = torch.aten.add.Tensor %49, %57, %int1 : !torch.vtensor<[3,3,5],f16>, !torch.vtensor<[3,1,5],f16>, !torch.int -> !torch.vtensor<[3,3,5],f16>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %59 = torch.aten.mul.Scalar %33, %float1.000000e00 : !torch.vtensor<[3,3,1],f16>, !torch.float -> !torch.vtensor<[3,3,1],f16>
  %int-2 = torch.constant.int -2
  %60 = torch.aten.transpose.int %43, %int-2, %int-1 : !torch.vtensor<[3,5,1],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,1,5],f16>
  %61 = torch.aten.baddbmm %58, %59, %60, %int1, %int1 : !torch.vtensor<[3,3,5],f16>, !torch.vtensor<[3,3,1],f16>, !torch.vtensor<[3,1,5],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5],f16>
  %62 = torch.aten.softmax.int %61, %int-1, %none : !torch.vtensor<[3,3,5],f16>, !torch.int, !torch.none -> !torch.vtensor<[3,3,5],f16>
  %63 = torch.aten.bmm %62, %47 : !torch.vtensor<[3,3,5],f16>, !torch.vtensor<[3,5,1],f16> -> !torch.vtensor<[3,3,1],f16>
  %64 = torch.aten.transpose.int %63, %int0, %int1 : !torch.vtensor<[3,3,1],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f16>
  %65 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %66 = torch.aten.view %64, %65 : !torch.vtensor<[3,3,1],f16>, !torch.list<int> -> !torch.vtensor<[3,3],f16>
  %67 = torch.vtensor.literal(dense_resource<w_7f71a665ea4936d1> : tensor<3x3xf16>) : !torch.vtensor<[3,3],f16>
  %68 = torch.vtensor.literal(dense_resource<w_b4c47fb289093052> : tensor<3xf16>) : !torch.vtensor<[3],f16>
  %69 = torch.aten.linear %66, %67, %68 : !torch.vtensor<[3,3],f16>, !torch.vtensor<[3,3],f16>, !torch.vtensor<[3],f16> -> !torch.vtensor<[3,3],f16>
  %70 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %71 = torch.aten.view %69, %70 : !torch.vtensor<[3,3],f16>, !torch.list<int> -> !torch.vtensor<[3,1,3],f16>
  %72 = torch.prim.ListConstruct %int1, %int3, %int3, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %73 = torch.aten.view %62, %72 : !torch.vtensor<[3,3,5],f16>, !torch.list<int> -> !torch.vtensor<[1,3,3,5],f16>
  %74 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %75 = torch.aten.mean.dim %73, %74, %false, %none : !torch.vtensor<[1,3,3,5],f16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3,5],f16>
  %76 = torch.aten.squeeze.dim %71, %int1 : !torch.vtensor<[3,1,3],f16>, !torch.int -> !torch.vtensor<[3,3],f16>
  %77 = torch.aten.squeeze.dim %75, %int0 : !torch.vtensor<[1,3,5],f16>, !torch.int -> !torch.vtensor<[3,5],f16>
  return %76, %77 : !torch.vtensor<[3,3],f16>, !torch.vtensor<[3,5],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_1d77c94b220b204d: "0x020000005D301739BC27E9B38BB925B94CB5F02F57ADC82F7C37C5B32F2D4E297D39232E4BB8AEB3133454B933B8DEB56CA8F9B68BB251391938",
      w_c60a16178be3231b: "0x02000000000000000000000000000000000000000000",
      w_ab6b2ae7ec4784c7: "0x02000000D12F76B427BC",
      w_6ba1ae8b4562905a: "0x0200000072BA62B2BB2F",
      w_7f71a665ea4936d1: "0x02000000F5B2492CB2B5A6377437CAB71B33E9B085B0",
      w_b4c47fb289093052: "0x02000000000000000000"
    }
  }
#-}

// -----
// case: modules/MultiheadAttention/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,3],bf16>, %arg1: !torch.vtensor<[3,3],bf16>, %arg2: !torch.vtensor<[3,3],bf16>, %arg3: !torch.vtensor<[3],i1>, %arg4: !torch.vtensor<[3,3,3],i1>) -> (!torch.vtensor<[3,3],bf16>, !torch.vtensor<[3,5],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int15 = torch.constant.int 15
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.zeros_like %arg3, %int15, %none, %none, %false, %none : !torch.vtensor<[3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3],bf16>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %1 = torch.aten.masked_fill.Scalar %0, %arg3, %float-Inf : !torch.vtensor<[3],bf16>, !torch.vtensor<[3],i1>, !torch.float -> !torch.vtensor<[3],bf16>
  %2 = torch.aten.zeros_like %arg4, %int15, %none, %none, %false, %none : !torch.vtensor<[3,3,3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3,3,3],bf16>
  %3 = torch.aten.masked_fill.Scalar %2, %arg4, %float-Inf : !torch.vtensor<[3,3,3],bf16>, !torch.vtensor<[3,3,3],i1>, !torch.float -> !torch.vtensor<[3,3,3],bf16>
  %int1 = torch.constant.int 1
  %4 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,3],bf16>, !torch.int -> !torch.vtensor<[3,1,3],bf16>
  %5 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[3,3],bf16>, !torch.int -> !torch.vtensor<[3,1,3],bf16>
  %6 = torch.aten.unsqueeze %arg2, %int1 : !torch.vtensor<[3,3],bf16>, !torch.int -> !torch.vtensor<[3,1,3],bf16>
  %7 = torch.vtensor.literal(dense_resource<w_764f7b58e97c0cbb> : tensor<9x3xbf16>) : !torch.vtensor<[9,3],bf16>
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %8 = torch.aten.split.Tensor %7, %int3, %int0 : !torch.vtensor<[9,3],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %9:3 = torch.prim.ListUnpack %8 : !torch.list<vtensor> -> !torch.vtensor<[3,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.vtensor<[3,3],bf16>
  %10 = torch.vtensor.literal(dense_resource<w_c60a16178be3231b> : tensor<9xbf16>) : !torch.vtensor<[9],bf16>
  %11 = torch.aten.split.Tensor %10, %int3, %int0 : !torch.vtensor<[9],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %12:3 = torch.prim.ListUnpack %11 : !torch.list<vtensor> -> !torch.vtensor<[3],bf16>, !torch.vtensor<[3],bf16>, !torch.vtensor<[3],bf16>
  %13 = torch.aten.linear %4, %9#0, %12#0 : !torch.vtensor<[3,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.vtensor<[3],bf16> -> !torch.vtensor<[3,1,3],bf16>
  %14 = torch.aten.linear %5, %9#1, %12#1 : !torch.vtensor<[3,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.vtensor<[3],bf16> -> !torch.vtensor<[3,1,3],bf16>
  %15 = torch.aten.linear %6, %9#2, %12#2 : !torch.vtensor<[3,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.vtensor<[3],bf16> -> !torch.vtensor<[3,1,3],bf16>
  %16 = torch.vtensor.literal(dense_resource<w_b337edad463ec03c> : tensor<1x1x3xbf16>) : !torch.vtensor<[1,1,3],bf16>
  %17 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.repeat %16, %17 : !torch.vtensor<[1,1,3],bf16>, !torch.list<int> -> !torch.vtensor<[1,1,3],bf16>
  %19 = torch.prim.ListConstruct %14, %18 : (!torch.vtensor<[3,1,3],bf16>, !torch.vtensor<[1,1,3],bf16>) -> !torch.list<vtensor>
  %20 = torch.aten.cat %19, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],bf16>
  %21 = torch.vtensor.literal(dense_resource<w_b0f32e7a3f1d1443> : tensor<1x1x3xbf16>) : !torch.vtensor<[1,1,3],bf16>
  %22 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.repeat %21, %22 : !torch.vtensor<[1,1,3],bf16>, !torch.list<int> -> !torch.vtensor<[1,1,3],bf16>
  %24 = torch.prim.ListConstruct %15, %23 : (!torch.vtensor<[3,1,3],bf16>, !torch.vtensor<[1,1,3],bf16>) -> !torch.list<vtensor>
  %25 = torch.aten.cat %24, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],bf16>
  %26 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %27 = torch.aten.pad %3, %26, %str, %none : !torch.vtensor<[3,3,3],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,4],bf16>
  %28 = torch.aten.unsqueeze %1, %int0 : !torch.vtensor<[3],bf16>, !torch.int -> !torch.vtensor<[1,3],bf16>
  %29 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %30 = torch.aten.pad %28, %29, %str, %none : !torch.vtensor<[1,3],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,4],bf16>
  %31 = torch.prim.ListConstruct %int3, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.aten.view %13, %31 : !torch.vtensor<[3,1,3],bf16>, !torch.list<int> -> !torch.vtensor<[3,3,1],bf16>
  %33 = torch.aten.transpose.int %32, %int0, %int1 : !torch.vtensor<[3,3,1],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],bf16>
  %int4 = torch.constant.int 4
  %34 = torch.prim.ListConstruct %int4, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.view %20, %34 : !torch.vtensor<[4,1,3],bf16>, !torch.list<int> -> !torch.vtensor<[4,3,1],bf16>
  %36 = torch.aten.transpose.int %35, %int0, %int1 : !torch.vtensor<[4,3,1],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,4,1],bf16>
  %37 = torch.prim.ListConstruct %int4, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %38 = torch.aten.view %25, %37 : !torch.vtensor<[4,1,3],bf16>, !torch.list<int> -> !torch.vtensor<[4,3,1],bf16>
  %39 = torch.aten.transpose.int %38, %int0, %int1 : !torch.vtensor<[4,3,1],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,4,1],bf16>
  %40 = torch.prim.ListConstruct %int3, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %cpu = torch.constant.device "cpu"
  %41 = torch.aten.zeros %40, %int15, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,1,1],bf16>
  %42 = torch.prim.ListConstruct %36, %41 : (!torch.vtensor<[3,4,1],bf16>, !torch.vtensor<[3,1,1],bf16>) -> !torch.list<vtensor>
  %43 = torch.aten.cat %42, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,5,1],bf16>
  %44 = torch.prim.ListConstruct %int3, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %45 = torch.aten.zeros %44, %int15, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,1,1],bf16>
  %46 = torch.prim.ListConstruct %39, %45 : (!torch.vtensor<[3,4,1],bf16>, !torch.vtensor<[3,1,1],bf16>) -> !torch.list<vtensor>
  %47 = torch.aten.cat %46, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,5,1],bf16>
  %48 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %49 = torch.aten.pad %27, %48, %str, %none : !torch.vtensor<[3,3,4],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,5],bf16>
  %50 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %51 = torch.aten.pad %30, %50, %str, %none : !torch.vtensor<[1,4],bf16>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,5],bf16>
  %int5 = torch.constant.int 5
  %52 = torch.prim.ListConstruct %int1, %int1, %int1, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.aten.view %51, %52 : !torch.vtensor<[1,5],bf16>, !torch.list<int> -> !torch.vtensor<[1,1,1,5],bf16>
  %int-1 = torch.constant.int -1
  %54 = torch.prim.ListConstruct %int-1, %int3, %int-1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %55 = torch.aten.expand %53, %54, %false : !torch.vtensor<[1,1,1,5],bf16>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,3,1,5],bf16>
  %56 = torch.prim.ListConstruct %int3, %int1, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %57 = torch.aten.view %55, %56 : !torch.vtensor<[1,3,1,5],bf16>, !torch.list<int> -> !torch.vtensor<[3,1,5],bf16>
  %58 = torch.aten.add.Tensor %49, %57, %int1 : !torch.vtensor<[3,3,5],bf16>, !torch.vtensor<[3,1,5],bf16>, !torch.int -> !torch.vtensor<[3,3,5],bf16>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %59 = torch.aten.mul.Scalar %33, %float1.000000e00 : !torch.vtensor<[3,3,1],bf16>, !torch.float -> !torch.vtensor<[3,3,1],bf16>
  %int-2 = torch.constant.int -2
  %60 = torch.aten.transpose.int %43, %int-2, %int-1 : !torch.vtensor<[3,5,1],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,1,5],bf16>
  %61 = torch.aten.baddbmm %58, %59, %60, %int1, %int1 : !torch.vtensor<[3,3,5],bf16>, !torch.vtensor<[3,3,1],bf16>, !torch.vtensor<[3,1,5],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5],bf16>
  %62 = torch.aten.softmax.int %61, %int-1, %none : !torch.vtensor<[3,3,5],bf16>, !torch.int, !torch.none -> !torch.vtensor<[3,3,5],bf16>
  %63 = torch.aten.bmm %62, %47 : !torch.vtensor<[3,3,5],bf16>, !torch.vtensor<[3,5,1],bf16> -> !torch.vtensor<[3,3,1],bf16>
  %64 = torch.aten.transpose.int %63, %int0, %int1 : !torch.vtensor<[3,3,1],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],bf16>
  %65 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %66 = torch.aten.view %64, %65 : !torch.vtensor<[3,3,1],bf16>, !torch.list<int> -> !torch.vtensor<[3,3],bf16>
  %67 = torch.vtensor.literal(dense_resource<w_46bd0cda482d842a> : tensor<3x3xbf16>) : !torch.vtensor<[3,3],bf16>
  %68 = torch.vtensor.literal(dense_resource<w_b4c47fb289093052> : tensor<3xbf16>) : !torch.vtensor<[3],bf16>
  %69 = torch.aten.linear %66, %67, %68 : !torch.vtensor<[3,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.vtensor<[3],bf16> -> !torch.vtensor<[3,3],bf16>
  %70 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %71 = torch.aten.view %69, %70 : !torch.vtensor<[3,3],bf16>, !torch.list<int> -> !torch.vtensor<[3,1,3],bf16>
  %72 = torch.prim.ListConstruct %int1, %int3, %int3, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %73 = torch.aten.view %62, %72 : !torch.vtensor<[3,3,5],bf16>, !torch.list<int> -> !torch.vtensor<[1,3,3,5],bf16>
  %74 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %75 = torch.aten.mean.dim %73, %74, %false, %none : !torch.vtensor<[1,3,3,5],bf16>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3,5],bf16>
  %76 = torch.aten.squeeze.dim %71, %int1 : !torch.vtensor<[3,1,3],bf16>, !torch.int -> !torch.vtensor<[3,3],bf16>
  %77 = torch.aten.squeeze.dim %75, %int0 : !torch.vtensor<[1,3,5],bf16>, !torch.int -> !torch.vtensor<[3,5],bf16>
  return %76, %77 : !torch.vtensor<[3,3],bf16>, !torch.vtensor<[3,5],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_764f7b58e97c0cbb: "0x0200000016BF8F3EA13C2BBF113E233E0B3F31BF0C3E313E8C3E253E223F333F55BE34BFB8BE193D313F303F903D453DB03E853EAEBE183F2A3E",
      w_c60a16178be3231b: "0x02000000000000000000000000000000000000000000",
      w_b337edad463ec03c: "0x02000000B73DF7BE6DBF",
      w_b0f32e7a3f1d1443: "0x02000000173FD43E18BE",
      w_46bd0cda482d842a: "0x02000000BE3ECC3EB4BE97BEFEBE9A3E68BE5ABE01BE",
      w_b4c47fb289093052: "0x02000000000000000000"
    }
  }
#-}

// -----
// case: modules/MultiheadAttention/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,3],f32>, %arg1: !torch.vtensor<[3,3],f32>, %arg2: !torch.vtensor<[3,3],f32>, %arg3: !torch.vtensor<[3],i1>, %arg4: !torch.vtensor<[3,3,3],i1>, %arg5: !torch.vtensor<[3,3],f32>, %arg6: !torch.vtensor<[3,5],f32>) -> (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[9,3],f32>, !torch.vtensor<[9],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[3,3],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[3,3],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[3,3],f32>
  %3 = torch.aten.clone %arg3, %none : !torch.vtensor<[3],i1>, !torch.none -> !torch.vtensor<[3],i1>
  %4 = torch.aten.clone %arg4, %none : !torch.vtensor<[3,3,3],i1>, !torch.none -> !torch.vtensor<[3,3,3],i1>
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %5 = torch.aten.zeros_like %3, %int6, %none, %none, %false, %none : !torch.vtensor<[3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %6 = torch.aten.masked_fill.Scalar %5, %3, %float-Inf : !torch.vtensor<[3],f32>, !torch.vtensor<[3],i1>, !torch.float -> !torch.vtensor<[3],f32>
  %7 = torch.aten.zeros_like %4, %int6, %none, %none, %false, %none : !torch.vtensor<[3,3,3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3,3,3],f32>
  %8 = torch.aten.masked_fill.Scalar %7, %4, %float-Inf : !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],i1>, !torch.float -> !torch.vtensor<[3,3,3],f32>
  %int1 = torch.constant.int 1
  %9 = torch.aten.unsqueeze %0, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %10 = torch.aten.unsqueeze %1, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %11 = torch.aten.unsqueeze %2, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %12 = torch.vtensor.literal(dense_resource<w_a8b5fc4986ed043c> : tensor<9x3xf32>) : !torch.vtensor<[9,3],f32>
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %13 = torch.aten.split.Tensor %12, %int3, %int0 : !torch.vtensor<[9,3],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %14:3 = torch.prim.ListUnpack %13 : !torch.list<vtensor> -> !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>
  %15 = torch.vtensor.literal(dense_resource<w_9b70c7a3f7c89e68> : tensor<9xf32>) : !torch.vtensor<[9],f32>
  %16 = torch.aten.split.Tensor %15, %int3, %int0 : !torch.vtensor<[9],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %17:3 = torch.prim.ListUnpack %16 : !torch.list<vtensor> -> !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
  %18 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.view %9, %18 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %20 = torch.aten.t %14#0 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %21 = torch.aten.addmm %17#0, %19, %20, %int1, %int1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %22 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.view %21, %22 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %24 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.view %10, %24 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %26 = torch.aten.t %14#1 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %27 = torch.aten.addmm %17#1, %25, %26, %int1, %int1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %28 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten.view %27, %28 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %30 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.view %11, %30 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %32 = torch.aten.t %14#2 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %33 = torch.aten.addmm %17#2, %31, %32, %int1, %int1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %34 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %35 = torch.aten.view %33, %34 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %36 = torch.vtensor.literal(dense_resource<w_f2ef2a1b9b59466b> : tensor<1x1x3xf32>) : !torch.vtensor<[1,1,3],f32>
  %37 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %38 = torch.aten.repeat %36, %37 : !torch.vtensor<[1,1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,1,3],f32>
  %39 = torch.prim.ListConstruct %29, %38 : (!torch.vtensor<[3,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %40 = torch.aten.cat %39, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %41 = torch.vtensor.literal(dense_resource<w_fbc09934ee5c13b6> : tensor<1x1x3xf32>) : !torch.vtensor<[1,1,3],f32>
  %42 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %43 = torch.aten.repeat %41, %42 : !torch.vtensor<[1,1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,1,3],f32>
  %44 = torch.prim.ListConstruct %35, %43 : (!torch.vtensor<[3,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %45 = torch.aten.cat %44, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %46 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %47 = torch.aten.constant_pad_nd %8, %46, %float0.000000e00 : !torch.vtensor<[3,3,3],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[3,3,4],f32>
  %48 = torch.aten.unsqueeze %6, %int0 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %49 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %50 = torch.aten.constant_pad_nd %48, %49, %float0.000000e00 : !torch.vtensor<[1,3],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,4],f32>
  %51 = torch.prim.ListConstruct %int3, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %52 = torch.aten.view %23, %51 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3,1],f32>
  %53 = torch.aten.transpose.int %52, %int0, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %int4 = torch.constant.int 4
  %54 = torch.prim.ListConstruct %int4, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %55 = torch.aten.view %40, %54 : !torch.vtensor<[4,1,3],f32>, !torch.list<int> -> !torch.vtensor<[4,3,1],f32>
  %56 = torch.aten.transpose.int %55, %int0, %int1 : !torch.vtensor<[4,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4,1],f32>
  %57 = torch.prim.ListConstruct %int4, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %58 = torch.aten.view %45, %57 : !torch.vtensor<[4,1,3],f32>, !torch.list<int> -> !torch.vtensor<[4,3,1],f32>
  %59 = torch.aten.transpose.int %58, %int0, %int1 : !torch.vtensor<[4,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4,1],f32>
  %60 = torch.prim.ListConstruct %int3, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %cpu = torch.constant.device "cpu"
  %61 = torch.aten.zeros %60, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,1,1],f32>
  %62 = torch.prim.ListConstruct %56, %61 : (!torch.vtensor<[3,4,1],f32>, !torch.vtensor<[3,1,1],f32>) -> !torch.list<vtensor>
  %63 = torch.aten.cat %62, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,5,1],f32>
  %64 = torch.prim.ListConstruct %int3, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %65 = torch.aten.zeros %64, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,1,1],f32>
  %66 = torch.prim.ListConstruct %59, %65 : (!torch.vtensor<[3,4,1],f32>, !torch.vtensor<[3,1,1],f32>) -> !torch.list<vtensor>
  %67 = torch.aten.cat %66, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,5,1],f32>
  %68 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %69 = torch.aten.constant_pad_nd %47, %68, %float0.000000e00 : !torch.vtensor<[3,3,4],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[3,3,5],f32>
  %70 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %71 = torch.aten.constant_pad_nd %50, %70, %float0.000000e00 : !torch.vtensor<[1,4],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,5],f32>
  %int5 = torch.constant.int 5
  %72 = torch.prim.ListConstruct %int1, %int1, %int1, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %73 = torch.aten.view %71, %72 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1,5],f32>
  %int-1 = torch.constant.int -1
  %74 = torch.prim.ListConstruct %int-1, %int3, %int-1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %75 = torch.aten.expand %73, %74, %false : !torch.vtensor<[1,1,1,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,3,1,5],f32>
  %76 = torch.prim.ListConstruct %int3, %int1, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %77 = torch.aten.view %75, %76 : !torch.vtensor<[1,3,1,5],f32>, !torch.list<int> -> !torch.vtensor<[3,1,5],f32>
  %78 = torch.aten.add.Tensor %69, %77, %int1 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,1,5],f32>, !torch.int -> !torch.vtensor<[3,3,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %79 = torch.aten.mul.Scalar %53, %float1.000000e00 : !torch.vtensor<[3,3,1],f32>, !torch.float -> !torch.vtensor<[3,3,1],f32>
  %int-2 = torch.constant.int -2
  %80 = torch.aten.transpose.int %63, %int-2, %int-1 : !torch.vtensor<[3,5,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,1,5],f32>
  %81 = torch.aten.baddbmm %78, %79, %80, %int1, %int1 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,3,1],f32>, !torch.vtensor<[3,1,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5],f32>
  %82 = torch.aten._softmax %81, %int-1, %false : !torch.vtensor<[3,3,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[3,3,5],f32>
  %83 = torch.aten.bmm %82, %67 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,5,1],f32> -> !torch.vtensor<[3,3,1],f32>
  %84 = torch.aten.transpose.int %83, %int0, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %85 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %86 = torch.aten.view %84, %85 : !torch.vtensor<[3,3,1],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %87 = torch.vtensor.literal(dense_resource<w_b27dedcb549795ac> : tensor<3x3xf32>) : !torch.vtensor<[3,3],f32>
  %88 = torch.aten.t %87 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %89 = torch.aten.unsqueeze %arg6, %int0 : !torch.vtensor<[3,5],f32>, !torch.int -> !torch.vtensor<[1,3,5],f32>
  %90 = torch.aten.unsqueeze %arg5, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %91 = torch.aten.unsqueeze %89, %int1 : !torch.vtensor<[1,3,5],f32>, !torch.int -> !torch.vtensor<[1,1,3,5],f32>
  %92 = torch.prim.ListConstruct %int1, %int3, %int3, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %93 = torch.aten.expand %91, %92, %false : !torch.vtensor<[1,1,3,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,3,3,5],f32>
  %94 = torch.aten.div.Scalar %93, %int3 : !torch.vtensor<[1,3,3,5],f32>, !torch.int -> !torch.vtensor<[1,3,3,5],f32>
  %95 = torch.prim.ListConstruct %int3, %int3, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %96 = torch.aten.view %94, %95 : !torch.vtensor<[1,3,3,5],f32>, !torch.list<int> -> !torch.vtensor<[3,3,5],f32>
  %97 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %98 = torch.aten.view %90, %97 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %99 = torch.aten.t %98 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %100 = torch.aten.mm %88, %99 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %101 = torch.aten.t %100 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %102 = torch.aten.t %98 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %103 = torch.aten.mm %102, %86 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %104 = torch.aten.t %103 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %105 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %106 = torch.aten.sum.dim_IntList %98, %105, %true, %none : !torch.vtensor<[3,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3],f32>
  %107 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %108 = torch.aten.view %106, %107 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %109 = torch.aten.t %104 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %110 = torch.prim.ListConstruct %int3, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %111 = torch.aten.view %101, %110 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3,1],f32>
  %112 = torch.aten.transpose.int %111, %int0, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %int2 = torch.constant.int 2
  %113 = torch.aten.transpose.int %82, %int1, %int2 : !torch.vtensor<[3,3,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,5,3],f32>
  %114 = torch.aten.bmm %113, %112 : !torch.vtensor<[3,5,3],f32>, !torch.vtensor<[3,3,1],f32> -> !torch.vtensor<[3,5,1],f32>
  %115 = torch.aten.transpose.int %67, %int1, %int2 : !torch.vtensor<[3,5,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,1,5],f32>
  %116 = torch.aten.bmm %112, %115 : !torch.vtensor<[3,3,1],f32>, !torch.vtensor<[3,1,5],f32> -> !torch.vtensor<[3,3,5],f32>
  %117 = torch.aten.add.Tensor %96, %116, %int1 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,3,5],f32>, !torch.int -> !torch.vtensor<[3,3,5],f32>
  %118 = torch.aten._softmax_backward_data %117, %82, %int-1, %int6 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,3,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5],f32>
  %119 = torch.aten.transpose.int %80, %int1, %int2 : !torch.vtensor<[3,1,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,5,1],f32>
  %120 = torch.aten.bmm %118, %119 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,5,1],f32> -> !torch.vtensor<[3,3,1],f32>
  %121 = torch.aten.transpose.int %79, %int1, %int2 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %122 = torch.aten.bmm %121, %118 : !torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,3,5],f32> -> !torch.vtensor<[3,1,5],f32>
  %123 = torch.aten.transpose.int %122, %int-2, %int-1 : !torch.vtensor<[3,1,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,5,1],f32>
  %124 = torch.aten.mul.Scalar %120, %float1.000000e00 : !torch.vtensor<[3,3,1],f32>, !torch.float -> !torch.vtensor<[3,3,1],f32>
  %125 = torch.aten.slice.Tensor %114, %int1, %int0, %int4, %int1 : !torch.vtensor<[3,5,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4,1],f32>
  %126 = torch.aten.slice.Tensor %123, %int1, %int0, %int4, %int1 : !torch.vtensor<[3,5,1],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4,1],f32>
  %127 = torch.aten.transpose.int %125, %int0, %int1 : !torch.vtensor<[3,4,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[4,3,1],f32>
  %128 = torch.prim.ListConstruct %int4, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %129 = torch.aten.view %127, %128 : !torch.vtensor<[4,3,1],f32>, !torch.list<int> -> !torch.vtensor<[4,1,3],f32>
  %130 = torch.aten.transpose.int %126, %int0, %int1 : !torch.vtensor<[3,4,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[4,3,1],f32>
  %131 = torch.prim.ListConstruct %int4, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %132 = torch.aten.view %130, %131 : !torch.vtensor<[4,3,1],f32>, !torch.list<int> -> !torch.vtensor<[4,1,3],f32>
  %133 = torch.aten.transpose.int %124, %int0, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %134 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %135 = torch.aten.view %133, %134 : !torch.vtensor<[3,3,1],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %136 = torch.aten.slice.Tensor %129, %int0, %int0, %int3, %int1 : !torch.vtensor<[4,1,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %137 = torch.aten.slice.Tensor %129, %int0, %int3, %int4, %int1 : !torch.vtensor<[4,1,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %138 = torch.aten.slice.Tensor %132, %int0, %int0, %int3, %int1 : !torch.vtensor<[4,1,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %139 = torch.aten.slice.Tensor %132, %int0, %int3, %int4, %int1 : !torch.vtensor<[4,1,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %140 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %141 = torch.aten.view %136, %140 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %142 = torch.aten.t %32 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %143 = torch.aten.mm %141, %142 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %144 = torch.aten.t %141 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %145 = torch.aten.mm %144, %31 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %146 = torch.aten.t %145 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %147 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %148 = torch.aten.sum.dim_IntList %141, %147, %true, %none : !torch.vtensor<[3,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3],f32>
  %149 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %150 = torch.aten.view %148, %149 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %151 = torch.aten.t %146 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %152 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %153 = torch.aten.view %143, %152 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %154 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %155 = torch.aten.view %138, %154 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %156 = torch.aten.t %26 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %157 = torch.aten.mm %155, %156 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %158 = torch.aten.t %155 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %159 = torch.aten.mm %158, %25 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %160 = torch.aten.t %159 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %161 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %162 = torch.aten.sum.dim_IntList %155, %161, %true, %none : !torch.vtensor<[3,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3],f32>
  %163 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %164 = torch.aten.view %162, %163 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %165 = torch.aten.t %160 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %166 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %167 = torch.aten.view %157, %166 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %168 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %169 = torch.aten.view %135, %168 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %170 = torch.aten.t %20 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %171 = torch.aten.mm %169, %170 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %172 = torch.aten.t %169 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %173 = torch.aten.mm %172, %19 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %174 = torch.aten.t %173 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %175 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %176 = torch.aten.sum.dim_IntList %169, %175, %true, %none : !torch.vtensor<[3,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3],f32>
  %177 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %178 = torch.aten.view %176, %177 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %179 = torch.aten.t %174 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %180 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %181 = torch.aten.view %171, %180 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %182 = torch.prim.ListConstruct %178, %164, %150 : (!torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>) -> !torch.list<vtensor>
  %183 = torch.aten.cat %182, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[9],f32>
  %184 = torch.prim.ListConstruct %179, %165, %151 : (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>) -> !torch.list<vtensor>
  %185 = torch.aten.cat %184, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[9,3],f32>
  %186 = torch.aten.squeeze.dim %153, %int1 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %187 = torch.aten.squeeze.dim %167, %int1 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %188 = torch.aten.squeeze.dim %181, %int1 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %189 = torch.aten.zeros_like %arg3, %int6, %none, %none, %false, %none : !torch.vtensor<[3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %190 = torch.aten.masked_fill.Scalar %189, %arg3, %float-Inf : !torch.vtensor<[3],f32>, !torch.vtensor<[3],i1>, !torch.float -> !torch.vtensor<[3],f32>
  %191 = torch.aten.zeros_like %arg4, %int6, %none, %none, %false, %none : !torch.vtensor<[3,3,3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3,3,3],f32>
  %192 = torch.aten.masked_fill.Scalar %191, %arg4, %float-Inf : !torch.vtensor<[3,3,3],f32>, !torch.vtensor<[3,3,3],i1>, !torch.float -> !torch.vtensor<[3,3,3],f32>
  %193 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %194 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %195 = torch.aten.unsqueeze %arg2, %int1 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %196 = torch.aten.split.Tensor %12, %int3, %int0 : !torch.vtensor<[9,3],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %197:3 = torch.prim.ListUnpack %196 : !torch.list<vtensor> -> !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>
  %198 = torch.aten.split.Tensor %15, %int3, %int0 : !torch.vtensor<[9],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %199:3 = torch.prim.ListUnpack %198 : !torch.list<vtensor> -> !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
  %200 = torch.aten.linear %193, %197#0, %199#0 : !torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3,1,3],f32>
  %201 = torch.aten.linear %194, %197#1, %199#1 : !torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3,1,3],f32>
  %202 = torch.aten.linear %195, %197#2, %199#2 : !torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3,1,3],f32>
  %203 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %204 = torch.aten.repeat %36, %203 : !torch.vtensor<[1,1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,1,3],f32>
  %205 = torch.prim.ListConstruct %201, %204 : (!torch.vtensor<[3,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %206 = torch.aten.cat %205, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %207 = torch.prim.ListConstruct %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %208 = torch.aten.repeat %41, %207 : !torch.vtensor<[1,1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,1,3],f32>
  %209 = torch.prim.ListConstruct %202, %208 : (!torch.vtensor<[3,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %210 = torch.aten.cat %209, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %211 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %212 = torch.aten.pad %192, %211, %str, %none : !torch.vtensor<[3,3,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,4],f32>
  %213 = torch.aten.unsqueeze %190, %int0 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %214 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %215 = torch.aten.pad %213, %214, %str, %none : !torch.vtensor<[1,3],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,4],f32>
  %216 = torch.prim.ListConstruct %int3, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %217 = torch.aten.view %200, %216 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3,1],f32>
  %218 = torch.aten.transpose.int %217, %int0, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %219 = torch.prim.ListConstruct %int4, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %220 = torch.aten.view %206, %219 : !torch.vtensor<[4,1,3],f32>, !torch.list<int> -> !torch.vtensor<[4,3,1],f32>
  %221 = torch.aten.transpose.int %220, %int0, %int1 : !torch.vtensor<[4,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4,1],f32>
  %222 = torch.prim.ListConstruct %int4, %int3, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %223 = torch.aten.view %210, %222 : !torch.vtensor<[4,1,3],f32>, !torch.list<int> -> !torch.vtensor<[4,3,1],f32>
  %224 = torch.aten.transpose.int %223, %int0, %int1 : !torch.vtensor<[4,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4,1],f32>
  %225 = torch.prim.ListConstruct %int3, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %226 = torch.aten.zeros %225, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,1,1],f32>
  %227 = torch.prim.ListConstruct %221, %226 : (!torch.vtensor<[3,4,1],f32>, !torch.vtensor<[3,1,1],f32>) -> !torch.list<vtensor>
  %228 = torch.aten.cat %227, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,5,1],f32>
  %229 = torch.prim.ListConstruct %int3, %int1, %int1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %230 = torch.aten.zeros %229, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[3,1,1],f32>
  %231 = torch.prim.ListConstruct %224, %230 : (!torch.vtensor<[3,4,1],f32>, !torch.vtensor<[3,1,1],f32>) -> !torch.list<vtensor>
  %232 = torch.aten.cat %231, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,5,1],f32>
  %233 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %234 = torch.aten.pad %212, %233, %str, %none : !torch.vtensor<[3,3,4],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[3,3,5],f32>
  %235 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %236 = torch.aten.pad %215, %235, %str, %none : !torch.vtensor<[1,4],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[1,5],f32>
  %237 = torch.prim.ListConstruct %int1, %int1, %int1, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %238 = torch.aten.view %236, %237 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1,5],f32>
  %239 = torch.prim.ListConstruct %int-1, %int3, %int-1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %240 = torch.aten.expand %238, %239, %false : !torch.vtensor<[1,1,1,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,3,1,5],f32>
  %241 = torch.prim.ListConstruct %int3, %int1, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %242 = torch.aten.view %240, %241 : !torch.vtensor<[1,3,1,5],f32>, !torch.list<int> -> !torch.vtensor<[3,1,5],f32>
  %243 = torch.aten.add.Tensor %234, %242, %int1 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,1,5],f32>, !torch.int -> !torch.vtensor<[3,3,5],f32>
  %244 = torch.aten.mul.Scalar %218, %float1.000000e00 : !torch.vtensor<[3,3,1],f32>, !torch.float -> !torch.vtensor<[3,3,1],f32>
  %245 = torch.aten.transpose.int %228, %int-2, %int-1 : !torch.vtensor<[3,5,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,1,5],f32>
  %246 = torch.aten.baddbmm %243, %244, %245, %int1, %int1 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,3,1],f32>, !torch.vtensor<[3,1,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,5],f32>
  %247 = torch.aten.softmax.int %246, %int-1, %none : !torch.vtensor<[3,3,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[3,3,5],f32>
  %248 = torch.aten.bmm %247, %232 : !torch.vtensor<[3,3,5],f32>, !torch.vtensor<[3,5,1],f32> -> !torch.vtensor<[3,3,1],f32>
  %249 = torch.aten.transpose.int %248, %int0, %int1 : !torch.vtensor<[3,3,1],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,3,1],f32>
  %250 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %251 = torch.aten.view %249, %250 : !torch.vtensor<[3,3,1],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %252 = torch.vtensor.literal(dense_resource<w_8964435643515ac9> : tensor<3xf32>) : !torch.vtensor<[3],f32>
  %253 = torch.aten.linear %251, %87, %252 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3,3],f32>
  %254 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %255 = torch.aten.view %253, %254 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %256 = torch.prim.ListConstruct %int1, %int3, %int3, %int5 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %257 = torch.aten.view %247, %256 : !torch.vtensor<[3,3,5],f32>, !torch.list<int> -> !torch.vtensor<[1,3,3,5],f32>
  %258 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %259 = torch.aten.mean.dim %257, %258, %false, %none : !torch.vtensor<[1,3,3,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3,5],f32>
  %260 = torch.aten.squeeze.dim %255, %int1 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %261 = torch.aten.squeeze.dim %259, %int0 : !torch.vtensor<[1,3,5],f32>, !torch.int -> !torch.vtensor<[3,5],f32>
  return %260, %261, %188, %187, %186, %185, %183, %139, %137, %109, %108 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,5],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[9,3],f32>, !torch.vtensor<[9],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_a8b5fc4986ed043c: "0x040000001DB8B7BEDA78413E9DBF303FB2FB983E23C0BF3E7D28323F7164B73D86E043BE0ECABE3E0C45BF3E3E8E113F7DE76C3C3824BDBEFB1CC83EB02F8DBE7670A73EEF86EABD0B8BD53DD3CB01BF461EB93E03CAB73EE57D03BF8752753EADFBD93E7F651C3F6C77FFBE4DC3A3BE",
      w_9b70c7a3f7c89e68: "0x04000000000000000000000000000000000000000000000000000000000000000000000000000000",
      w_f2ef2a1b9b59466b: "0x040000008C2C963D5793DF3EE49F11BD",
      w_fbc09934ee5c13b6: "0x04000000B4D9B63ED7118CBECCED70BC",
      w_b27dedcb549795ac: "0x04000000384B16BE91F8E23D041DCC3D473C5EBE4065D2BE48AAFC3E8A8C973EC993173D930600BF",
      w_8964435643515ac9: "0x04000000000000000000000000000000"
    }
  }
#-}
