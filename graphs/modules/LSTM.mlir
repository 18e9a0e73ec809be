// iree-conformance graphs, format 1
// case: modules/LSTM/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[2,2],f32>, %arg2: !torch.vtensor<[2,3],f32>) -> (!torch.vtensor<[3,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[1,3,2],f32>
  %int1 = torch.constant.int 1
  %1 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[2,2],f32>, !torch.int -> !torch.vtensor<[2,1,2],f32>
  %2 = torch.aten.unsqueeze %arg2, %int1 : !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,1,3],f32>
  %3 = torch.aten.unbind.int %1, %int0 : !torch.vtensor<[2,1,2],f32>, !torch.int -> !torch.list<vtensor>
  %4:2 = torch.prim.ListUnpack %3 : !torch.list<vtensor> -> !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,2],f32>
  %5 = torch.aten.unbind.int %2, %int0 : !torch.vtensor<[2,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %6:2 = torch.prim.ListUnpack %5 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %7 = torch.aten.transpose.int %0, %int0, %int1 : !torch.vtensor<[1,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,1,2],f32>
  %8 = torch.aten.unsqueeze %4#0, %int0 : !torch.vtensor<[1,2],f32>, !torch.int -> !torch.vtensor<[1,1,2],f32>
  %9 = torch.aten.unsqueeze %6#0, %int0 : !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %10 = torch.vtensor.literal(dense_resource<w_478b4a18fd661126> : tensor<12x2xf32>) : !torch.vtensor<[12,2],f32>
  %11 = torch.vtensor.literal(dense_resource<w_f9fb852c1c0fbf81> : tensor<12xf32>) : !torch.vtensor<[12],f32>
  %12 = torch.aten.linear %7, %10, %11 : !torch.vtensor<[3,1,2],f32>, !torch.vtensor<[12,2],f32>, !torch.vtensor<[12],f32> -> !torch.vtensor<[3,1,12],f32>
  %13 = torch.aten.unbind.int %12, %int0 : !torch.vtensor<[3,1,12],f32>, !torch.int -> !torch.list<vtensor>
  %14:3 = torch.prim.ListUnpack %13 : !torch.list<vtensor> -> !torch.vtensor<[1,12],f32>, !torch.vtensor<[1,12],f32>, !torch.vtensor<[1,12],f32>
  %15 = torch.vtensor.literal(dense_resource<w_733c76ff69268017> : tensor<12x2xf32>) : !torch.vtensor<[12,2],f32>
  %16 = torch.vtensor.literal(dense_resource<w_6940353f997c13e6> : tensor<12xf32>) : !torch.vtensor<[12],f32>
  %17 = torch.aten.linear %8, %15, %16 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[12,2],f32>, !torch.vtensor<[12],f32> -> !torch.vtensor<[1,1,12],f32>
  %18 = torch.aten.add.Tensor %17, %14#0, %int1 : !torch.vtensor<[1,1,12],f32>, !torch.vtensor<[1,12],f32>, !torch.int -> !torch.vtensor<[1,1,12],f32>
  %int4 = torch.constant.int 4
  %int2 = torch.constant.int 2
  %19 = torch.aten.chunk %18, %int4, %int2 : !torch.vtensor<[1,1,12],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %20:4 = torch.prim.ListUnpack %19 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>
  %21 = torch.aten.sigmoid %20#0 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %22 = torch.aten.sigmoid %20#1 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %23 = torch.aten.tanh %20#2 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %24 = torch.aten.sigmoid %20#3 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %25 = torch.aten.mul.Tensor %22, %9 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %26 = torch.aten.mul.Tensor %21, %23 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %27 = torch.aten.add.Tensor %25, %26, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %28 = torch.aten.tanh %27 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %29 = torch.aten.mul.Tensor %24, %28 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %30 = torch.vtensor.literal(dense_resource<w_cac6f4c9c6b7d768> : tensor<2x3xf32>) : !torch.vtensor<[2,3],f32>
  %none = torch.constant.none
  %31 = torch.aten.linear %29, %30, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[2,3],f32>, !torch.none -> !torch.vtensor<[1,1,2],f32>
  %32 = torch.aten.linear %31, %15, %16 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[12,2],f32>, !torch.vtensor<[12],f32> -> !torch.vtensor<[1,1,12],f32>
  %33 = torch.aten.add.Tensor %32, %14#1, %int1 : !torch.vtensor<[1,1,12],f32>, !torch.vtensor<[1,12],f32>, !torch.int -> !torch.vtensor<[1,1,12],f32>
  %34 = torch.aten.chunk %33, %int4, %int2 : !torch.vtensor<[1,1,12],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %35:4 = torch.prim.ListUnpack %34 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>
  %36 = torch.aten.sigmoid %35#0 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %37 = torch.aten.sigmoid %35#1 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %38 = torch.aten.tanh %35#2 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %39 = torch.aten.sigmoid %35#3 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %40 = torch.aten.mul.Tensor %37, %27 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %41 = torch.aten.mul.Tensor %36, %38 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %42 = torch.aten.add.Tensor %40, %41, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %43 = torch.aten.tanh %42 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %44 = torch.aten.mul.Tensor %39, %43 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %45 = torch.aten.linear %44, %30, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[2,3],f32>, !torch.none -> !torch.vtensor<[1,1,2],f32>
  %46 = torch.aten.linear %45, %15, %16 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[12,2],f32>, !torch.vtensor<[12],f32> -> !torch.vtensor<[1,1,12],f32>
  %47 = torch.aten.add.Tensor %46, %14#2, %int1 : !torch.vtensor<[1,1,12],f32>, !torch.vtensor<[1,12],f32>, !torch.int -> !torch.vtensor<[1,1,12],f32>
  %48 = torch.aten.chunk %47, %int4, %int2 : !torch.vtensor<[1,1,12],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %49:4 = torch.prim.ListUnpack %48 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>
  %50 = torch.aten.sigmoid %49#0 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %51 = torch.aten.sigmoid %49#1 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %52 = torch.aten.tanh %49#2 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %53 = torch.aten.sigmoid %49#3 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %54 = torch.aten.mul.Tensor %51, %42 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %55 = torch.aten.mul.Tensor %50, %52 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %56 = torch.aten.add.Tensor %54, %55, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %57 = torch.aten.tanh %56 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %58 = torch.aten.mul.Tensor %53, %57 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %59 = torch.aten.linear %58, %30, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[2,3],f32>, !torch.none -> !torch.vtensor<[1,1,2],f32>
  %60 = torch.prim.ListConstruct %31, %45, %59 : (!torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,1,2],f32>) -> !torch.list<vtensor>
  %61 = torch.aten.cat %60, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,2],f32>
  %62 = torch.aten.squeeze.dim %59, %int0 : !torch.vtensor<[1,1,2],f32>, !torch.int -> !torch.vtensor<[1,2],f32>
  %63 = torch.aten.squeeze.dim %56, %int0 : !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %64 = torch.aten.unsqueeze %4#1, %int0 : !torch.vtensor<[1,2],f32>, !torch.int -> !torch.vtensor<[1,1,2],f32>
  %65 = torch.aten.unsqueeze %6#1, %int0 : !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %66 = torch.vtensor.literal(dense_resource<w_16719f98deaf9fdb> : tensor<12x2xf32>) : !torch.vtensor<[12,2],f32>
  %67 = torch.vtensor.literal(dense_resource<w_d8317592b7ffaebc> : tensor<12xf32>) : !torch.vtensor<[12],f32>
  %68 = torch.aten.linear %61, %66, %67 : !torch.vtensor<[3,1,2],f32>, !torch.vtensor<[12,2],f32>, !torch.vtensor<[12],f32> -> !torch.vtensor<[3,1,12],f32>
  %69 = torch.aten.unbind.int %68, %int0 : !torch.vtensor<[3,1,12],f32>, !torch.int -> !torch.list<vtensor>
  %70:3 = torch.prim.ListUnpack %69 : !torch.list<vtensor> -> !torch.vtensor<[1,12],f32>, !torch.vtensor<[1,12],f32>, !torch.vtensor<[1,12],f32>
  %71 = torch.vtensor.literal(dense_resource<w_fca26caafe6f86e5> : tensor<12x2xf32>) : !torch.vtensor<[12,2],f32>
  %72 = torch.vtensor.literal(dense_resource<w_11ae0744639494a7> : tensor<12xf32>) : !torch.vtensor<[12],f32>
  %73 = torch.aten.linear %64, %71, %72 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[12,2],f32>, !torch.vtensor<[12],f32> -> !torch.vtensor<[1,1,12],f32>
  %74 = torch.aten.add.Tensor %73, %70#0, %int1 : !torch.vtensor<[1,1,12],f32>, !torch.vtensor<[1,12],f32>, !torch.int -> !torch.vtensor<[1,1,12],f32>
  %75 = torch.aten.chunk %74, %int4, %int2 : !torch.vtensor<[1,1,12],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %76:4 = torch.prim.ListUnpack %75 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>
  %77 = torch.aten.sigmoid %76#0 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %78 = torch.aten.sigmoid %76#1 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %79 = torch.aten.tanh %76#2 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %80 = torch.aten.sigmoid %76#3 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %81 = torch.aten.mul.Tensor %78, %65 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %82 = torch.aten.mul.Tensor %77, %79 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %83 = torch.aten.add.Tensor %81, %82, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %84 = torch.aten.tanh %83 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %85 = torch.aten.mul.Tensor %80, %84 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %86 = torch.vtensor.literal(dense_resource<w_a88808b91b9fb036> : tensor<2x3xf32>) : !torch.vtensor<[2,3],f32>
  %87 = torch.aten.linear %85, %86, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[2,3],f32>, !torch.none -> !torch.vtensor<[1,1,2],f32>
  %88 = torch.aten.linear %87, %71, %72 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[12,2],f32>, !torch.vtensor<[12],f32> -> !torch.vtensor<[1,1,12],f32>
  %89 = torch.aten.add.Tensor %88, %70#1, %int1 : !torch.vtensor<[1,1,12],f32>, !torch.vtensor<[1,12],f32>, !torch.int -> !torch.vtensor<[1,1,12],f32>
  %90 = torch.aten.chunk %89, %int4, %int2 : !torch.vtensor<[1,1,12],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %91:4 = torch.prim.ListUnpack %90 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>
  %92 = torch.aten.sigmoid %91#0 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %93 = torch.aten.sigmoid %91#1 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %94 = torch.aten.tanh %91#2 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %95 = torch.aten.sigmoid %91#3 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %96 = torch.aten.mul.Tensor %93, %83 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %97 = torch.aten.mul.Tensor %92, %94 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %98 = torch.aten.add.Tensor %96, %97, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %99 = torch.aten.tanh %98 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %100 = torch.aten.mul.Tensor %95, %99 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %101 = torch.aten.linear %100, %86, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[2,3],f32>, !torch.none -> !torch.vtensor<[1,1,2],f32>
  %102 = torch.aten.linear %101, %71, %72 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[12,2],f32>, !torch.vtensor<[12],f32> -> !torch.vtensor<[1,1,12],f32>
  %103 = torch.aten.add.Tensor %102, %70#2, %int1 : !torch.vtensor<[1,1,12],f32>, !torch.vtensor<[1,12],f32>, !torch.int -> !torch.vtensor<[1,1,12],f32>
  %104 = torch.aten.chunk %103, %int4, %int2 : !torch.vtensor<[1,1,12],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %105:4 = torch.prim.ListUnpack %104 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>
  %106 = torch.aten.sigmoid %105#0 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %107 = torch.aten.sigmoid %105#1 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %108 = torch.aten.tanh %105#2 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %109 = torch.aten.sigmoid %105#3 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %110 = torch.aten.mul.Tensor %107, %98 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %111 = torch.aten.mul.Tensor %106, %108 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %112 = torch.aten.add.Tensor %110, %111, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %113 = torch.aten.tanh %112 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %114 = torch.aten.mul.Tensor %109, %113 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %115 = torch.aten.linear %114, %86, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[2,3],f32>, !torch.none -> !torch.vtensor<[1,1,2],f32>
  %116 = torch.prim.ListConstruct %87, %101, %115 : (!torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,1,2],f32>) -> !torch.list<vtensor>
  %117 = torch.aten.cat %116, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,2],f32>
  %118 = torch.aten.squeeze.dim %115, %int0 : !torch.vtensor<[1,1,2],f32>, !torch.int -> !torch.vtensor<[1,2],f32>
  %119 = torch.aten.squeeze.dim %112, %int0 : !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %120 = torch.aten.transpose.int %117, %int0, %int1 : !torch.vtensor<[3,1,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3,2],f32>
  %121 = torch.prim.ListConstruct %62, %118 : (!torch.vtensor<[1,2],f32>, !torch.vtensor<[1,2],f32>) -> !torch.list<vtensor>
  %122 = torch.aten.stack %121, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,1,2],f32>
  %123 = torch.prim.ListConstruct %63, %119 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %124 = torch.aten.stack %123, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,1,3],f32>
  %125 = torch.aten.squeeze.dim %120, %int0 : !torch.vtensor<[1,3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %126 = torch.aten.squeeze.dim %122, %int1 : !torch.vtensor<[2,1,2],f32>, !torch.int -> !torch.vtensor<[2,2],f32>
  %127 = torch.aten.squeeze.dim %124, %int1 : !torch.vtensor<[2,1,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  return %125, %126, %127 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2,3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_478b4a18fd661126: "0x040000007721AB3ECC95FC3E1B23E63E6A8F2C3E7005FABE9A26A3BE9E38EFBE9142803E4EEC06BF32844A3EF4D499BDD208113EF71EF5BE7F81E2BE6B4EED3E077FBC3E44CDE4BE413846BEDE00FE3E822363BE2C2AEC3ECDB6763E50F374BD6862023F",
      w_f9fb852c1c0fbf81: "0x04000000055E02BE1912FF3D792282BEFAB9443E0522F23DC509D5BE88D670BE045902BFBD4FBBBE02FF94BD9C986FBE330001BE",
      w_733c76ff69268017: "0x0400000012F51BBD534883BEA45896BE6B430B3F2AC8CE3D69B8613E9D1A8BBEE3AA093EBD90E7BC4368913D1F7C8CBEC794B3BD8F4B12BD36A75ABE295DED3EF6F4B43EC50CDBBE1E5B073FAF4322BE04A5E53E6ADFBABEA496C5BE5ECC813E6799513E",
      w_6940353f997c13e6: "0x0400000090F53D3D1B6FF13E7524263DF24AC63D7A8E753E0BE411BF2E8DA03EEF46BC3CC58CA9BE8648F13E8B42E73EBBEBE13E",
      w_cac6f4c9c6b7d768: "0x04000000C81AEA3E1084093FD81C0F3D8A457F3E98C1633D5044923E",
      w_16719f98deaf9fdb: "0x04000000957C7B3E85E8A43E12B318BE8045983DF7961F3DD45B293CC2B0DEBD0E90D03EF6C4F13E5558FABE33C80EBF47A2D03DE6D192BDCC0C393E3BB311BFB3C600BB792272BEAB2BBA3EA54078BEE787BEBE0CDD8F3E9494D6BE68A9B1BE313AABBE",
      w_d8317592b7ffaebc: "0x040000000151F6BEC92F06BFDCA072BD5781003FA44F103F726FB03D7417B0BEA3E4C4BE21B4113EC837EABE429DD8BEC1413CBE",
      w_fca26caafe6f86e5: "0x04000000B87C8E3EB03B03BF3B340FBF9F7446BEA691FFBEF1CFDCBE3D110FBFEF7F453D7091A0BE0B6038BDB7A23D3DC940F3BDB87ADB3D513FAB3EFE1E90BA2454053F1FCE123F8E7DDFBE3C175D3E8F79EE3DA8A35A3DF8E2E13DB5F3CC3E9B29BBBE",
      w_11ae0744639494a7: "0x04000000EFF624BE56C8763D303512BF8619B23E021ED03E9AAEEC3B5188383D314D3ABE1750A23E04E4863EDF763DBEE3A8C2BE",
      w_a88808b91b9fb036: "0x040000009171CB3ECE04D13EF4810C3FFF7940BED00D253D3796903E"
    }
  }
#-}

// -----
// case: modules/LSTM/f16-2
func.func @main(%arg0: !torch.vtensor<[3,2],f16>, %arg1: !torch.vtensor<[4,3],f16>, %arg2: !torch.vtensor<[4,3],f16>) -> (!torch.vtensor<[3,6],f16>, !torch.vtensor<[4,3],f16>, !torch.vtensor<[4,3],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[3,2],f16>, !torch.int -> !torch.vtensor<[1,3,2],f16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[4,3],f16>, !torch.int -> !torch.vtensor<[4,1,3],f16>
  %2 = torch.aten.unsqueeze %arg2, %int1 : !torch.vtensor<[4,3],f16>, !torch.int -> !torch.vtensor<[4,1,3],f16>
  %3 = torch.aten.unbind.int %1, %int0 : !torch.vtensor<[4,1,3],f16>, !torch.int -> !torch.list<vtensor>
  %4:4 = torch.prim.ListUnpack %3 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>
  %5 = torch.aten.unbind.int %2, %int0 : !torch.vtensor<[4,1,3],f16>, !torch.int -> !torch.list<vtensor>
  %6:4 = torch.prim.ListUnpack %5 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>
  %7 = torch.aten.transpose.int %0, %int0, %int1 : !torch.vtensor<[1,3,2],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,1,2],f16>
  %8 = torch.aten.unsqueeze %4#0, %int0 : !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %9 = torch.aten.unsqueeze %6#0, %int0 : !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %10 = torch.vtensor.literal(dense_resource<w_f662c2418cafd55b> : tensor<12x2xf16>) : !torch.vtensor<[12,2],f16>
  %none = torch.constant.none
  %11 = torch.aten.linear %7, %10, %none : !torch.vtensor<[3,1,2],f16>, !torch.vtensor<[12,2],f16>, !torch.none -> !torch.vtensor<[3,1,12],f16>
  %12 = torch.aten.unbind.int %11, %int0 : !torch.vtensor<[3,1,12],f16>, !torch.int -> !torch.list<vtensor>
  %13:3 = torch.prim.ListUnpack %12 : !torch.list<vtensor> -> !torch.vtensor<[1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.vtensor<[1,12],f16>
  %14 = torch.vtensor.literal(dense_resource<w_862dea9de9abbb3f> : tensor<12x3xf16>) : !torch.vtensor<[12,3],f16>
  %15 = torch.aten.linear %8, %14, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[12,3],f16>, !torch.none -> !torch.vtensor<[1,1,12],f16>
  %16 = torch.aten.add.Tensor %15, %13#0, %int1 : !torch.vtensor<[1,1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.int -> !torch.vtensor<[1,1,12],f16>
  %int4 = torch.constant.int 4
  %int2 = torch.constant.int 2
  %17 = torch.aten.chunk %16, %int4, %int2 : !torch.vtensor<[1,1,12],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %18:4 = torch.prim.ListUnpack %17 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>
  %19 = torch.aten.sigmoid %18#0 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %20 = torch.aten.sigmoid %18#1 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %21 = torch.aten.tanh %18#2 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %22 = torch.aten.sigmoid %18#3 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %23 = torch.aten.mul.Tensor %20, %9 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %24 = torch.aten.mul.Tensor %19, %21 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %25 = torch.aten.add.Tensor %23, %24, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %26 = torch.aten.tanh %25 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %27 = torch.aten.mul.Tensor %22, %26 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %28 = torch.aten.linear %27, %14, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[12,3],f16>, !torch.none -> !torch.vtensor<[1,1,12],f16>
  %29 = torch.aten.add.Tensor %28, %13#1, %int1 : !torch.vtensor<[1,1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.int -> !torch.vtensor<[1,1,12],f16>
  %30 = torch.aten.chunk %29, %int4, %int2 : !torch.vtensor<[1,1,12],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %31:4 = torch.prim.ListUnpack %30 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>
  %32 = torch.aten.sigmoid %31#0 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %33 = torch.aten.sigmoid %31#1 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %34 = torch.aten.tanh %31#2 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %35 = torch.aten.sigmoid %31#3 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %36 = torch.aten.mul.Tensor %33, %25 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %37 = torch.aten.mul.Tensor %32, %34 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %38 = torch.aten.add.Tensor %36, %37, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %39 = torch.aten.tanh %38 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %40 = torch.aten.mul.Tensor %35, %39 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %41 = torch.aten.linear %40, %14, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[12,3],f16>, !torch.none -> !torch.vtensor<[1,1,12],f16>
  %42 = torch.aten.add.Tensor %41, %13#2, %int1 : !torch.vtensor<[1,1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.int -> !torch.vtensor<[1,1,12],f16>
  %43 = torch.aten.chunk %42, %int4, %int2 : !torch.vtensor<[1,1,12],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %44:4 = torch.prim.ListUnpack %43 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>
  %45 = torch.aten.sigmoid %44#0 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %46 = torch.aten.sigmoid %44#1 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %47 = torch.aten.tanh %44#2 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %48 = torch.aten.sigmoid %44#3 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %49 = torch.aten.mul.Tensor %46, %38 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %50 = torch.aten.mul.Tensor %45, %47 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %51 = torch.aten.add.Tensor %49, %50, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %52 = torch.aten.tanh %51 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %53 = torch.aten.mul.Tensor %48, %52 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %54 = torch.prim.ListConstruct %27, %40, %53 : (!torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>) -> !torch.list<vtensor>
  %55 = torch.aten.cat %54, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f16>
  %56 = torch.aten.squeeze.dim %53, %int0 : !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %57 = torch.aten.squeeze.dim %51, %int0 : !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %58 = torch.aten.unsqueeze %4#1, %int0 : !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %59 = torch.aten.unsqueeze %6#1, %int0 : !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %60 = torch.vtensor.literal(dense_resource<w_e64e726f130f8e9d> : tensor<12x2xf16>) : !torch.vtensor<[12,2],f16>
  %61 = torch.aten.linear %7, %60, %none : !torch.vtensor<[3,1,2],f16>, !torch.vtensor<[12,2],f16>, !torch.none -> !torch.vtensor<[3,1,12],f16>
  %62 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %63 = torch.aten.flip %61, %62 : !torch.vtensor<[3,1,12],f16>, !torch.list<int> -> !torch.vtensor<[3,1,12],f16>
  %64 = torch.aten.unbind.int %63, %int0 : !torch.vtensor<[3,1,12],f16>, !torch.int -> !torch.list<vtensor>
  %65:3 = torch.prim.ListUnpack %64 : !torch.list<vtensor> -> !torch.vtensor<[1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.vtensor<[1,12],f16>
  %66 = torch.vtensor.literal(dense_resource<w_8b96cb8fa58a56ff> : tensor<12x3xf16>) : !torch.vtensor<[12,3],f16>
  %67 = torch.aten.linear %58, %66, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[12,3],f16>, !torch.none -> !torch.vtensor<[1,1,12],f16>
  %68 = torch.aten.add.Tensor %67, %65#0, %int1 : !torch.vtensor<[1,1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.int -> !torch.vtensor<[1,1,12],f16>
  %69 = torch.aten.chunk %68, %int4, %int2 : !torch.vtensor<[1,1,12],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %70:4 = torch.prim.ListUnpack %69 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>
  %71 = torch.aten.sigmoid %70#0 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %72 = torch.aten.sigmoid %70#1 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %73 = torch.aten.tanh %70#2 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %74 = torch.aten.sigmoid %70#3 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %75 = torch.aten.mul.Tensor %72, %59 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %76 = torch.aten.mul.Tensor %71, %73 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %77 = torch.aten.add.Tensor %75, %76, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %78 = torch.aten.tanh %77 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %79 = torch.aten.mul.Tensor %74, %78 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %80 = torch.aten.linear %79, %66, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[12,3],f16>, !torch.none -> !torch.vtensor<[1,1,12],f16>
  %81 = torch.aten.add.Tensor %80, %65#1, %int1 : !torch.vtensor<[1,1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.int -> !torch.vtensor<[1,1,12],f16>
  %82 = torch.aten.chunk %81, %int4, %int2 : !torch.vtensor<[1,1,12],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %83:4 = torch.prim.ListUnpack %82 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>
  %84 = torch.aten.sigmoid %83#0 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %85 = torch.aten.sigmoid %83#1 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %86 = torch.aten.tanh %83#2 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %87 = torch.aten.sigmoid %83#3 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %88 = torch.aten.mul.Tensor %85, %77 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %89 = torch.aten.mul.Tensor %84, %86 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %90 = torch.aten.add.Tensor %88, %89, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %91 = torch.aten.tanh %90 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %92 = torch.aten.mul.Tensor %87, %91 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %93 = torch.aten.linear %92, %66, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[12,3],f16>, !torch.none -> !torch.vtensor<[1,1,12],f16>
  %94 = torch.aten.add.Tensor %93, %65#2, %int1 : !torch.vtensor<[1,1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.int -> !torch.vtensor<[1,1,12],f16>
  %95 = torch.aten.chunk %94, %int4, %int2 : !torch.vtensor<[1,1,12],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %96:4 = torch.prim.ListUnpack %95 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>
  %97 = torch.aten.sigmoid %96#0 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %98 = torch.aten.sigmoid %96#1 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %99 = torch.aten.tanh %96#2 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %100 = torch.aten.sigmoid %96#3 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %101 = torch.aten.mul.Tensor %98, %90 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %102 = torch.aten.mul.Tensor %97, %99 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %103 = torch.aten.add.Tensor %101, %102, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %104 = torch.aten.tanh %103 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %105 = torch.aten.mul.Tensor %100, %104 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %106 = torch.prim.ListConstruct %105, %92, %79 : (!torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>) -> !torch.list<vtensor>
  %107 = torch.aten.cat %106, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f16>
  %108 = torch.aten.squeeze.dim %105, %int0 : !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %109 = torch.aten.squeeze.dim %103, %int0 : !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %110 = torch.prim.ListConstruct %55, %107 : (!torch.vtensor<[3,1,3],f16>, !torch.vtensor<[3,1,3],f16>) -> !torch.list<vtensor>
  %111 = torch.aten.cat %110, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,6],f16>
  %112 = torch.aten.unsqueeze %4#2, %int0 : !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %113 = torch.aten.unsqueeze %6#2, %int0 : !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %114 = torch.vtensor.literal(dense_resource<w_27626d030b5d7b02> : tensor<12x6xf16>) : !torch.vtensor<[12,6],f16>
  %115 = torch.aten.linear %111, %114, %none : !torch.vtensor<[3,1,6],f16>, !torch.vtensor<[12,6],f16>, !torch.none -> !torch.vtensor<[3,1,12],f16>
  %116 = torch.aten.unbind.int %115, %int0 : !torch.vtensor<[3,1,12],f16>, !torch.int -> !torch.list<vtensor>
  %117:3 = torch.prim.ListUnpack %116 : !torch.list<vtensor> -> !torch.vtensor<[1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.vtensor<[1,12],f16>
  %118 = torch.vtensor.literal(dense_resource<w_86d7bcd146dc73dc> : tensor<12x3xf16>) : !torch.vtensor<[12,3],f16>
  %119 = torch.aten.linear %112, %118, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[12,3],f16>, !torch.none -> !torch.vtensor<[1,1,12],f16>
  %120 = torch.aten.add.Tensor %119, %117#0, %int1 : !torch.vtensor<[1,1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.int -> !torch.vtensor<[1,1,12],f16>
  %121 = torch.aten.chunk %120, %int4, %int2 : !torch.vtensor<[1,1,12],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %122:4 = torch.prim.ListUnpack %121 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>
  %123 = torch.aten.sigmoid %122#0 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %124 = torch.aten.sigmoid %122#1 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %125 = torch.aten.tanh %122#2 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %126 = torch.aten.sigmoid %122#3 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %127 = torch.aten.mul.Tensor %124, %113 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %128 = torch.aten.mul.Tensor %123, %125 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %129 = torch.aten.add.Tensor %127, %128, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %130 = torch.aten.tanh %129 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %131 = torch.aten.mul.Tensor %126, %130 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %132 = torch.aten.linear %131, %118, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[12,3],f16>, !torch.none -> !torch.vtensor<[1,1,12],f16>
  %133 = torch.aten.add.Tensor %132, %117#1, %int1 : !torch.vtensor<[1,1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.int -> !torch.vtensor<[1,1,12],f16>
  %134 = torch.aten.chunk %133, %int4, %int2 : !torch.vtensor<[1,1,12],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %135:4 = torch.prim.ListUnpack %134 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>
  %136 = torch.aten.sigmoid %135#0 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %137 = torch.aten.sigmoid %135#1 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %138 = torch.aten.tanh %135#2 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %139 = torch.aten.sigmoid %135#3 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %140 = torch.aten.mul.Tensor %137, %129 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %141 = torch.aten.mul.Tensor %136, %138 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %142 = torch.aten.add.Tensor %140, %141, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %143 = torch.aten.tanh %142 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %144 = torch.aten.mul.Tensor %139, %143 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %145 = torch.aten.linear %144, %118, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[12,3],f16>, !torch.none -> !torch.vtensor<[1,1,12],f16>
  %146 = torch.aten.add.Tensor %145, %117#2, %int1 : !torch.vtensor<[1,1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.int -> !torch.vtensor<[1,1,12],f16>
  %147 = torch.aten.chunk %146, %int4, %int2 : !torch.vtensor<[1,1,12],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %148:4 = torch.prim.ListUnpack %147 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>
  %149 = torch.aten.sigmoid %148#0 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %150 = torch.aten.sigmoid %148#1 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %151 = torch.aten.tanh %148#2 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %152 = torch.aten.sigmoid %148#3 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %153 = torch.aten.mul.Tensor %150, %142 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %154 = torch.aten.mul.Tensor %149, %151 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %155 = torch.aten.add.Tensor %153, %154, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %156 = torch.aten.tanh %155 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %157 = torch.aten.mul.Tensor %152, %156 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %158 = torch.prim.ListConstruct %131, %144, %157 : (!torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>) -> !torch.list<vtensor>
  %159 = torch.aten.cat %158, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f16>
  %160 = torch.aten.squeeze.dim %157, %int0 : !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %161 = torch.aten.squeeze.dim %155, %int0 : !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %162 = torch.aten.unsqueeze %4#3, %int0 : !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %163 = torch.aten.unsqueeze %6#3, %int0 : !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %164 = torch.vtensor.literal(dense_resource<w_bb968d6aaccfa885> : tensor<12x6xf16>) : !torch.vtensor<[12,6],f16>
  %165 = torch.aten.linear %111, %164, %none : !torch.vtensor<[3,1,6],f16>, !torch.vtensor<[12,6],f16>, !torch.none -> !torch.vtensor<[3,1,12],f16>
  %166 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %167 = torch.aten.flip %165, %166 : !torch.vtensor<[3,1,12],f16>, !torch.list<int> -> !torch.vtensor<[3,1,12],f16>
  %168 = torch.aten.unbind.int %167, %int0 : !torch.vtensor<[3,1,12],f16>, !torch.int -> !torch.list<vtensor>
  %169:3 = torch.prim.ListUnpack %168 : !torch.list<vtensor> -> !torch.vtensor<[1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.vtensor<[1,12],f16>
  %170 = torch.vtensor.literal(dense_resource<w_857c7ca440979811> : tensor<12x3xf16>) : !torch.vtensor<[12,3],f16>
  %171 = torch.aten.linear %162, %170, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[12,3],f16>, !torch.none -> !torch.vtensor<[1,1,12],f16>
  %172 = torch.aten.add.Tensor %171, %169#0, %int1 : !torch.vtensor<[1,1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.int -> !torch.vtensor<[1,1,12],f16>
  %173 = torch.aten.chunk %172, %int4, %int2 : !torch.vtensor<[1,1,12],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %174:4 = torch.prim.ListUnpack %173 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>
  %175 = torch.aten.sigmoid %174#0 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %176 = torch.aten.sigmoid %174#1 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %177 = torch.aten.tanh %174#2 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %178 = torch.aten.sigmoid %174#3 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %179 = torch.aten.mul.Tensor %176, %163 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %180 = torch.aten.mul.Tensor %175, %177 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %181 = torch.aten.add.Tensor %179, %180, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %182 = torch.aten.tanh %181 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %183 = torch.aten.mul.Tensor %178, %182 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %184 = torch.aten.linear %183, %170, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[12,3],f16>, !torch.none -> !torch.vtensor<[1,1,12],f16>
  %185 = torch.aten.add.Tensor %184, %169#1, %int1 : !torch.vtensor<[1,1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.int -> !torch.vtensor<[1,1,12],f16>
  %186 = torch.aten.chunk %185, %int4, %int2 : !torch.vtensor<[1,1,12],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %187:4 = torch.prim.ListUnpack %186 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>
  %188 = torch.aten.sigmoid %187#0 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %189 = torch.aten.sigmoid %187#1 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %190 = torch.aten.tanh %187#2 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %191 = torch.aten.sigmoid %187#3 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %192 = torch.aten.mul.Tensor %189, %181 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %193 = torch.aten.mul.Tensor %188, %190 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %194 = torch.aten.add.Tensor %192, %193, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %195 = torch.aten.tanh %194 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %196 = torch.aten.mul.Tensor %191, %195 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %197 = torch.aten.linear %196, %170, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[12,3],f16>, !torch.none -> !torch.vtensor<[1,1,12],f16>
  %198 = torch.aten.add.Tensor %197, %169#2, %int1 : !torch.vtensor<[1,1,12],f16>, !torch.vtensor<[1,12],f16>, !torch.int -> !torch.vtensor<[1,1,12],f16>
  %199 = torch.aten.chunk %198, %int4, %int2 : !torch.vtensor<[1,1,12],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %200:4 = torch.prim.ListUnpack %199 : !torch.list<vtensor> -> !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>
  %201 = torch.aten.sigmoid %200#0 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %202 = torch.aten.sigmoid %200#1 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %203 = torch.aten.tanh %200#2 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %204 = torch.aten.sigmoid %200#3 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %205 = torch.aten.mul.Tensor %202, %194 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %206 = torch.aten.mul.Tensor %201, %203 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %207 = torch.aten.add.Tensor %205, %206, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %208 = torch.aten.tanh %207 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %209 = torch.aten.mul.Tensor %204, %208 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %210 = torch.prim.ListConstruct %209, %196, %183 : (!torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>) -> !torch.list<vtensor>
  %211 = torch.aten.cat %210, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f16>
  %212 = torch.aten.squeeze.dim %209, %int0 : !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %213 = torch.aten.squeeze.dim %207, %int0 : !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %214 = torch.prim.ListConstruct %159, %211 : (!torch.vtensor<[3,1,3],f16>, !torch.vtensor<[3,1,3],f16>) -> !torch.list<vtensor>
  %215 = torch.aten.cat %214, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,6],f16>
  %216 = torch.aten.transpose.int %215, %int0, %int1 : !torch.vtensor<[3,1,6],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,3,6],f16>
  %217 = torch.prim.ListConstruct %56, %108, %160, %212 : (!torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>) -> !torch.list<vtensor>
  %218 = torch.aten.stack %217, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f16>
  %219 = torch.prim.ListConstruct %57, %109, %161, %213 : (!torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>) -> !torch.list<vtensor>
  %220 = torch.aten.stack %219, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f16>
  %221 = torch.aten.squeeze.dim %216, %int0 : !torch.vtensor<[1,3,6],f16>, !torch.int -> !torch.vtensor<[3,6],f16>
  %222 = torch.aten.squeeze.dim %218, %int1 : !torch.vtensor<[4,1,3],f16>, !torch.int -> !torch.vtensor<[4,3],f16>
  %223 = torch.aten.squeeze.dim %220, %int1 : !torch.vtensor<[4,1,3],f16>, !torch.int -> !torch.vtensor<[4,3],f16>
  return %221, %222, %223 : !torch.vtensor<[3,6],f16>, !torch.vtensor<[4,3],f16>, !torch.vtensor<[4,3],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_f662c2418cafd55b: "0x0200000006B0B9371FB7A4AF1F2CEBB25EB698353DA4D7A486B6EA375CB712B80C38A7AEC432EC36B2B6FBB74B319D95572481B6",
      w_862dea9de9abbb3f: "0x020000001DB175381EAD4CB6DE30BDB186B4E2B175B7F0375EB6433854355E38A135C9371CAB3635E337B436B3372E3156B294383C9F68B49CA00C36A133D1AF633204AC8F3842AEDE348238",
      w_e64e726f130f8e9d: "0x0200000065AD2AB0CFAECD2EE037372F97B0EE2DDFB23DB465B0D7B725B43CB7D0A8D2AEBA2811352E9D67B64635B2323AB88F37",
      w_8b96cb8fa58a56ff: "0x02000000FD225FB4E837BBB7A1B79A383F36B236EAB14A3640389134E7AA80331D31D2B5652C612E5D36C0345B89A72C993471B625B758B615B4213723336D2C4FB31F35D9350EB471B0A42E",
      w_27626d030b5d7b02: "0x020000004F382237A53322B8F02C3C301EAA68379C2A153330A8E73242B70832C621BBA871242AB84E35BC375F354F32ED362F3016B86A3524B165B8513002B89CB83432EEB02438911D0A325CB3F4A515B346B213366938B0AFCF2E0BB43434D1319CB1413731334F355B318CB48AB4E1B65BB8473898B534B8373506342EB0D72D3AB55D31782FD8346FB5CAA845277AB42638",
      w_86d7bcd146dc73dc: "0x020000005E37D4B77033CE368CB086B19F3390B4C23029364E380DB7DFB13237DA3629B819B5E4294AB09CB86FAD2E33042C42202635F334E9B395B7CD3673B8753886B4523495367FAF2933",
      w_bb968d6aaccfa885: "0x020000003032D0B08DB7C5B455B295B73DB12EB6BAB1EFB787B778B41BB834B812332CB55AB493388EB2D8B45BB22DB845357F2F2036F4B74137EAB79B306F2C5E36563809339E3818B45638FD30B7328A3835B4A2B58FA8D8B06931ECB7403655B7B433832A862CE43491385337D93682ADFDA9DC31B93391B79EB2EA364AACECB5573860B466AFBD34DAB0DBB4D3B7592B8335",
      w_857c7ca440979811: "0x02000000A5B371B0DC33FBB380321BB8C12BC622633836B392384435F1290FB7273718341133AF2CDDB45DB133B89CB8F62910B6E12F13B1D5B7BA3382B63AB0AC34D0B6AD3666B8013802AD"
    }
  }
#-}
