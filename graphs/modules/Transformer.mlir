// iree-conformance graphs, format 1
// case: modules/Transformer/f32-0
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: modules/Transformer/f32-1
func.func @main(%arg0: !torch.vtensor<[3,4],f32>, %arg1: !torch.vtensor<[3,4],f32>, %arg2: !torch.vtensor<[3],i1>, %arg3: !torch.vtensor<[3],i1>) -> !torch.vtensor<[3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.zeros_like %arg3, %int6, %none, %none, %false, %none : !torch.vtensor<[3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %1 = torch.aten.masked_fill.Scalar %0, %arg3, %float-Inf : !torch.vtensor<[3],f32>, !torch.vtensor<[3],i1>, !torch.float -> !torch.vtensor<[3],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,1,4],f32>
  %3 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,1,4],f32>
  %4 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,1,4],f32>
  %5 = torch.vtensor.literal(dense_resource<w_48254e12fa7860c0> : tensor<12x4xf32>) : !torch.vtensor<[12,4],f32>
  %int4 = torch.constant.int 4
  %int0 = torch.constant.int 0
  %6 = torch.aten.split.Tensor %5, %int4, %int0 : !torch.vtensor<[12,4],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %7:3 = torch.prim.ListUnpack %6 : !torch.list<vtensor> -> !torch.vtensor<[4,4],f32>, !torch.vtensor<[4,4],f32>, !torch.vtensor<[4,4],f32>
  %8 = torch.aten.linear %2, %7#0, %none : !torch.vtensor<[3,1,4],f32>, !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[3,1,4],f32>
  %9 = torch.aten.linear %3, %7#1, %none : !torch.vtensor<[3,1,4],f32>, !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[3,1,4],f32>
  %10 = torch.aten.linear %4, %7#2, %none : !torch.vtensor<[3,1,4],f32>, !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[3,1,4],f32>
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %11 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten.view %8, %11 : !torch.vtensor<[3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2],f32>
  %13 = torch.aten.transpose.int %12, %int0, %int1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %14 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %15 = torch.aten.view %9, %14 : !torch.vtensor<[3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2],f32>
  %16 = torch.aten.transpose.int %15, %int0, %int1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %17 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %18 = torch.aten.view %10, %17 : !torch.vtensor<[3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2],f32>
  %19 = torch.aten.transpose.int %18, %int0, %int1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %20 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.view %13, %20 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f32>
  %22 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.view %16, %22 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f32>
  %24 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.view %19, %24 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f32>
  %26 = torch.aten.unsqueeze %1, %int0 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %27 = torch.prim.ListConstruct %int1, %int1, %int1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten.view %26, %27 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1,3],f32>
  %int-1 = torch.constant.int -1
  %29 = torch.prim.ListConstruct %int-1, %int2, %int-1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %30 = torch.aten.expand %28, %29, %false : !torch.vtensor<[1,1,1,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,3],f32>
  %31 = torch.prim.ListConstruct %int2, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.aten.view %30, %31 : !torch.vtensor<[1,2,1,3],f32>, !torch.list<int> -> !torch.vtensor<[2,1,3],f32>
  %33 = torch.prim.ListConstruct %int1, %int2, %int-1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %34 = torch.aten.view %32, %33 : !torch.vtensor<[2,1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,2,1,3],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %35 = torch.aten.scaled_dot_product_attention %21, %23, %25, %34, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,3,2],f32>, !torch.vtensor<[1,2,3,2],f32>, !torch.vtensor<[1,2,3,2],f32>, !torch.vtensor<[1,2,1,3],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,3,2],f32>
  %36 = torch.prim.ListConstruct %int2, %int0, %int1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %37 = torch.aten.permute %35, %36 : !torch.vtensor<[1,2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[3,1,2,2],f32>
  %38 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %39 = torch.aten.view %37, %38 : !torch.vtensor<[3,1,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,4],f32>
  %40 = torch.vtensor.literal(dense_resource<w_d10d16b820dd580c> : tensor<4x4xf32>) : !torch.vtensor<[4,4],f32>
  %41 = torch.aten.linear %39, %40, %none : !torch.vtensor<[3,4],f32>, !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %42 = torch.prim.ListConstruct %int3, %int1, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %43 = torch.aten.view %41, %42 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[3,1,4],f32>
  %44 = torch.aten.squeeze.dim %43, %int1 : !torch.vtensor<[3,1,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  %45 = torch.aten.clone %44, %none : !torch.vtensor<[3,4],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %46 = torch.aten.add.Tensor %arg0, %45, %int1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  %47 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %48 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %49 = torch.aten.layer_norm %46, %47, %48, %none, %float1.000000e-05, %false : !torch.vtensor<[3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f32>
  %50 = torch.vtensor.literal(dense_resource<w_1a8c1cdbc4347fa8> : tensor<8x4xf32>) : !torch.vtensor<[8,4],f32>
  %51 = torch.aten.linear %49, %50, %none : !torch.vtensor<[3,4],f32>, !torch.vtensor<[8,4],f32>, !torch.none -> !torch.vtensor<[3,8],f32>
  %52 = torch.aten.relu %51 : !torch.vtensor<[3,8],f32> -> !torch.vtensor<[3,8],f32>
  %53 = torch.aten.clone %52, %none : !torch.vtensor<[3,8],f32>, !torch.none -> !torch.vtensor<[3,8],f32>
  %54 = torch.vtensor.literal(dense_resource<w_e60f34aa26aee250> : tensor<4x8xf32>) : !torch.vtensor<[4,8],f32>
  %55 = torch.aten.linear %53, %54, %none : !torch.vtensor<[3,8],f32>, !torch.vtensor<[4,8],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %56 = torch.aten.clone %55, %none : !torch.vtensor<[3,4],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %57 = torch.aten.add.Tensor %49, %56, %int1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  %58 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %59 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %60 = torch.aten.layer_norm %57, %58, %59, %none, %float1.000000e-05, %false : !torch.vtensor<[3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f32>
  %61 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %62 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %63 = torch.aten.layer_norm %60, %61, %62, %none, %float1.000000e-05, %false : !torch.vtensor<[3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f32>
  %64 = torch.aten.zeros_like %arg2, %int6, %none, %none, %false, %none : !torch.vtensor<[3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %65 = torch.aten.masked_fill.Scalar %64, %arg2, %float-Inf : !torch.vtensor<[3],f32>, !torch.vtensor<[3],i1>, !torch.float -> !torch.vtensor<[3],f32>
  %66 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,1,4],f32>
  %67 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,1,4],f32>
  %68 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,1,4],f32>
  %69 = torch.vtensor.literal(dense_resource<w_b23ac146860f6100> : tensor<12x4xf32>) : !torch.vtensor<[12,4],f32>
  %70 = torch.aten.split.Tensor %69, %int4, %int0 : !torch.vtensor<[12,4],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %71:3 = torch.prim.ListUnpack %70 : !torch.list<vtensor> -> !torch.vtensor<[4,4],f32>, !torch.vtensor<[4,4],f32>, !torch.vtensor<[4,4],f32>
  %72 = torch.aten.linear %66, %71#0, %none : !torch.vtensor<[3,1,4],f32>, !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[3,1,4],f32>
  %73 = torch.aten.linear %67, %71#1, %none : !torch.vtensor<[3,1,4],f32>, !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[3,1,4],f32>
  %74 = torch.aten.linear %68, %71#2, %none : !torch.vtensor<[3,1,4],f32>, !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[3,1,4],f32>
  %75 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %76 = torch.aten.view %72, %75 : !torch.vtensor<[3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2],f32>
  %77 = torch.aten.transpose.int %76, %int0, %int1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %78 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %79 = torch.aten.view %73, %78 : !torch.vtensor<[3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2],f32>
  %80 = torch.aten.transpose.int %79, %int0, %int1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %81 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %82 = torch.aten.view %74, %81 : !torch.vtensor<[3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2],f32>
  %83 = torch.aten.transpose.int %82, %int0, %int1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %84 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %85 = torch.aten.view %77, %84 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f32>
  %86 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %87 = torch.aten.view %80, %86 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f32>
  %88 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %89 = torch.aten.view %83, %88 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f32>
  %90 = torch.aten.unsqueeze %65, %int0 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %91 = torch.prim.ListConstruct %int1, %int1, %int1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %92 = torch.aten.view %90, %91 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1,3],f32>
  %93 = torch.prim.ListConstruct %int-1, %int2, %int-1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %94 = torch.aten.expand %92, %93, %false : !torch.vtensor<[1,1,1,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,3],f32>
  %95 = torch.prim.ListConstruct %int2, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %96 = torch.aten.view %94, %95 : !torch.vtensor<[1,2,1,3],f32>, !torch.list<int> -> !torch.vtensor<[2,1,3],f32>
  %97 = torch.prim.ListConstruct %int1, %int2, %int-1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %98 = torch.aten.view %96, %97 : !torch.vtensor<[2,1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,2,1,3],f32>
  %99 = torch.aten.scaled_dot_product_attention %85, %87, %89, %98, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,3,2],f32>, !torch.vtensor<[1,2,3,2],f32>, !torch.vtensor<[1,2,3,2],f32>, !torch.vtensor<[1,2,1,3],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,3,2],f32>
  %100 = torch.prim.ListConstruct %int2, %int0, %int1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %101 = torch.aten.permute %99, %100 : !torch.vtensor<[1,2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[3,1,2,2],f32>
  %102 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %103 = torch.aten.view %101, %102 : !torch.vtensor<[3,1,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,4],f32>
  %104 = torch.vtensor.literal(dense_resource<w_623586c67b833f25> : tensor<4x4xf32>) : !torch.vtensor<[4,4],f32>
  %105 = torch.aten.linear %103, %104, %none : !torch.vtensor<[3,4],f32>, !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %106 = torch.prim.ListConstruct %int3, %int1, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %107 = torch.aten.view %105, %106 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[3,1,4],f32>
  %108 = torch.aten.squeeze.dim %107, %int1 : !torch.vtensor<[3,1,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  %109 = torch.aten.clone %108, %none : !torch.vtensor<[3,4],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %110 = torch.aten.add.Tensor %arg1, %109, %int1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  %111 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %112 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %113 = torch.aten.layer_norm %110, %111, %112, %none, %float1.000000e-05, %false : !torch.vtensor<[3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f32>
  %114 = torch.aten.unsqueeze %113, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,1,4],f32>
  %115 = torch.aten.unsqueeze %63, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,1,4],f32>
  %116 = torch.aten.unsqueeze %63, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,1,4],f32>
  %117 = torch.vtensor.literal(dense_resource<w_34eee074072fe4e7> : tensor<12x4xf32>) : !torch.vtensor<[12,4],f32>
  %118 = torch.aten.split.Tensor %117, %int4, %int0 : !torch.vtensor<[12,4],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %119:3 = torch.prim.ListUnpack %118 : !torch.list<vtensor> -> !torch.vtensor<[4,4],f32>, !torch.vtensor<[4,4],f32>, !torch.vtensor<[4,4],f32>
  %120 = torch.aten.linear %114, %119#0, %none : !torch.vtensor<[3,1,4],f32>, !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[3,1,4],f32>
  %121 = torch.aten.linear %115, %119#1, %none : !torch.vtensor<[3,1,4],f32>, !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[3,1,4],f32>
  %122 = torch.aten.linear %116, %119#2, %none : !torch.vtensor<[3,1,4],f32>, !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[3,1,4],f32>
  %123 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %124 = torch.aten.view %120, %123 : !torch.vtensor<[3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2],f32>
  %125 = torch.aten.transpose.int %124, %int0, %int1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %126 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %127 = torch.aten.view %121, %126 : !torch.vtensor<[3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2],f32>
  %128 = torch.aten.transpose.int %127, %int0, %int1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %129 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %130 = torch.aten.view %122, %129 : !torch.vtensor<[3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2],f32>
  %131 = torch.aten.transpose.int %130, %int0, %int1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %132 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %133 = torch.aten.view %125, %132 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f32>
  %134 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %135 = torch.aten.view %128, %134 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f32>
  %136 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %137 = torch.aten.view %131, %136 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f32>
  %138 = torch.aten.scaled_dot_product_attention %133, %135, %137, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,3,2],f32>, !torch.vtensor<[1,2,3,2],f32>, !torch.vtensor<[1,2,3,2],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,3,2],f32>
  %139 = torch.prim.ListConstruct %int2, %int0, %int1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %140 = torch.aten.permute %138, %139 : !torch.vtensor<[1,2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[3,1,2,2],f32>
  %141 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %142 = torch.aten.view %140, %141 : !torch.vtensor<[3,1,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,4],f32>
  %143 = torch.vtensor.literal(dense_resource<w_706952de00078f9c> : tensor<4x4xf32>) : !torch.vtensor<[4,4],f32>
  %144 = torch.aten.linear %142, %143, %none : !torch.vtensor<[3,4],f32>, !torch.vtensor<[4,4],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %145 = torch.prim.ListConstruct %int3, %int1, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %146 = torch.aten.view %144, %145 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[3,1,4],f32>
  %147 = torch.aten.squeeze.dim %146, %int1 : !torch.vtensor<[3,1,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  %148 = torch.aten.clone %147, %none : !torch.vtensor<[3,4],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %149 = torch.aten.add.Tensor %113, %148, %int1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  %150 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %151 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %152 = torch.aten.layer_norm %149, %150, %151, %none, %float1.000000e-05, %false : !torch.vtensor<[3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f32>
  %153 = torch.vtensor.literal(dense_resource<w_3ead723c90c4366d> : tensor<8x4xf32>) : !torch.vtensor<[8,4],f32>
  %154 = torch.aten.linear %152, %153, %none : !torch.vtensor<[3,4],f32>, !torch.vtensor<[8,4],f32>, !torch.none -> !torch.vtensor<[3,8],f32>
  %155 = torch.aten.relu %154 : !torch.vtensor<[3,8],f32> -> !torch.vtensor<[3,8],f32>
  %156 = torch.aten.clone %155, %none : !torch.vtensor<[3,8],f32>, !torch.none -> !torch.vtensor<[3,8],f32>
  %157 = torch.vtensor.literal(dense_resource<w_afbe344be5ee8a27> : tensor<4x8xf32>) : !torch.vtensor<[4,8],f32>
  %158 = torch.aten.linear %156, %157, %none : !torch.vtensor<[3,8],f32>, !torch.vtensor<[4,8],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %159 = torch.aten.clone %158, %none : !torch.vtensor<[3,4],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %160 = torch.aten.add.Tensor %152, %159, %int1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  %161 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %162 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %163 = torch.aten.layer_norm %160, %161, %162, %none, %float1.000000e-05, %false : !torch.vtensor<[3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f32>
  %164 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %165 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %166 = torch.aten.layer_norm %163, %164, %165, %none, %float1.000000e-05, %false : !torch.vtensor<[3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f32>
  return %166 : !torch.vtensor<[3,4],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_48254e12fa7860c0: "0x040000003D1094BE2E16FE3E00DEF43D82A314BFF21F73BEC0E4B43E757D72BE7E67313E24511E3E9AB58D3E2F8E96BD2BE268BE9DC450BE1FCCF7BEB174C03D63680E3ECAE8AE3ECE6CBC3D42E80CBECFE8FBBE7B783EBEFDEDBC3E4FE7E7BE45C52A3C0FE0283E24F68C3E3F628EBE4BC3093F5335FB3DEBDFE63EE4A8663E0470C5BE749E183FAAE616BFACEA44BEB818CD3E6D34FEBEA2336B3E5946B13DC6C0B33EF97ACCBC499E8FBE317C363EE198273E50C1B9BE71C304BF89BF743E78F014BF",
      w_d10d16b820dd580c: "0x04000000C9EA06BF1241CC3E8D5ABA3E59052E3F0052203E74B116BFD6DA273FF34E553F2E5F01BF02E13B3FEC939A3E859BC73EDBF8A23EC79C7B3E84EAB2BDF0DD1CBF",
      w_cb48b95fd661b675: "0x040000000000803F0000803F0000803F0000803F",
      w_1a8c1cdbc4347fa8: "0x04000000A4E4913E580F62BEF89BEA3E72EB153FD61B43BE6F24323F97ACA8BEAC58BEBE5FD6513E7E29433EA886C0BEFC5C42BD7B4B17BFFBA7A0BC45794A3E1AB70ABEC5DE98BEF1CC233F3E32343F0EFDDBBEFB33263FE994A7BEDCBC473EB2D71FBE5F092A3F1B7CE03EF9BF2ABE08BDF0BE4D0F5DBE9EBB843E6ECEE63E4A64DDBD",
      w_e60f34aa26aee250: "0x04000000DFC4163F100B883EC3F015BFED64AF3C1851133F42F507BF05B1C43EBAE2213F04D7EEBE02C7CABCBA28143FB3B979BDEEA9EDBE6576043F600C8DBE3FF40CBF011B4A3D98E07D3E5DDAD53EA32B25BFA6920ABF2C5DDB3E422810BE36D9F1BD79D147BE8E87BBBE5178C23E5FE5023E49FC193FEEDD1ABE2D9D9CBDEBB7023D",
      w_b23ac146860f6100: "0x0400000067A6E2BE6937F73E4FABAD3E303095BEC1709BBE402219BF16B5193F061F9FBE98E3483E065F993CDC2F293ECBE055BEC393DB3E929E9D3E9F855CBDBEED153D83F711BFA9778E3E497F8DBD882DD63C43AAB33D4F5FF53E6702AD3E9AD3F13D415EBA3E80AA0EBF5E938A3E9E9850BE9DDDD0BEE7E3073F0EECF0BEBBB6833E645894BD02C817BE2B8390BEC7B21E3E1AFAD63DE5C6DF3E559D82BD7D394C3EC80A043F0EBDD03EA64FCE3EA81AF63E9191063E518C8DBEBE371B3F96DD393E",
      w_623586c67b833f25: "0x040000008A9C503DBBF60D3F63E1B3BDAABF64BEBC39BC3E54EE953E20DBE83B9893F9BE1606E33E567DA43E14F8F93E54B2153F8D0EC8BEA65337BDE64434BFCC92D03E",
      w_34eee074072fe4e7: "0x040000007CF8D9BE5B38F63E83660C3DC2ED52BE35FD623E5C58A33EFDEA13BF2651CA3EA10A73BEEFAED43EE8B56CBE55A5983E21FD2C3E0AE9A13C35AC0FBF4E97033F12420EBFD1A2FE3D5DF3803EE77D84BE686CBFBED1870FBFBFCDC63EFB5D16BE61608DBE0B23893D5D76D43E5136113FCDD4803E13B915BF991B11BFB6AB8C3D6B75EA3D4A5F1B3F672F2F3E8971DABEEB3F983EF21015BEA7FDDABEAC83853EB75ABF3EC566D23EFEE716BEA33D1B3F4FDD103F0CBBD4BC157D9E3EB28755BE",
      w_706952de00078f9c: "0x04000000A899623ED3D8153F8BFD123F8B33D73E1C7A503F772217BF9D0FCCBECDA93D3F877C51BFCD3C103F3A7619BF8E041D3F63082ABD0425953EEDD90EBFBAB84A3F",
      w_3ead723c90c4366d: "0x04000000827C193CF27C12BFB3C021BF340006BEF5AB2C3F9680103F57112F3FA8A4853B5CE7E1BE5456883EB5D1DCBEE519AF3E83FE3EBE119E0A3D6DF4A0BEC70029BF403AAABE1878E03ECE9B533C10DCA9BEAA6891BDB46922BDB2C5063FB9BBD1BD9CDB893EBB2D93BE332A323F91A668BEC34ABCBEC032D43E36D1B43E03AE19BF",
      w_afbe344be5ee8a27: "0x0400000011F518BF502BA2BEA4F3BC3E3290483EFC1A0C3F299A093F003DDDBDD8692B3F58DC883EA4F1BC3BC08ED2BC4009D6BEEF5DFDBE2563A5BE8128DBBEB6D5053FE06A28BFDC965FBEEEEAEFBEAFFB1C3F9E552B3F21FFC7BE5939DEBEF513953EEDAD7DBD03B21C3F4D963A3DCE70193F9B7B69BE7EB8143F52B5AA3B3AEFA63E"
    }
  }
#-}

// -----
// case: modules/Transformer/f16-2
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: modules/Transformer/bf16-0
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: modules/Transformer/f32-grad
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)
