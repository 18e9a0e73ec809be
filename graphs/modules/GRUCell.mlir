// iree-conformance graphs, format 1
// case: modules/GRUCell/f32-0
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[10],f32>) -> !torch.vtensor<[10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %2 = torch.vtensor.literal(dense_resource<w_cecdee3de3ffb229> : tensor<30x5xf32>) : !torch.vtensor<[30,5],f32>
  %3 = torch.aten.t %2 : !torch.vtensor<[30,5],f32> -> !torch.vtensor<[5,30],f32>
  %4 = torch.vtensor.literal(dense_resource<w_9fef31e10b7822e5> : tensor<30xf32>) : !torch.vtensor<[30],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.addmm %4, %0, %3, %int1, %int1 : !torch.vtensor<[30],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,30],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %int10 = torch.constant.int 10
  %6 = torch.aten.split.Tensor %5, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %7:3 = torch.prim.ListUnpack %6 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %8 = torch.vtensor.literal(dense_resource<w_d06099a509b9cad9> : tensor<30x10xf32>) : !torch.vtensor<[30,10],f32>
  %9 = torch.aten.t %8 : !torch.vtensor<[30,10],f32> -> !torch.vtensor<[10,30],f32>
  %10 = torch.vtensor.literal(dense_resource<w_bbcd245bfb2036af> : tensor<30xf32>) : !torch.vtensor<[30],f32>
  %11 = torch.aten.addmm %10, %1, %9, %int1, %int1 : !torch.vtensor<[30],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,30],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %12 = torch.aten.split.Tensor %11, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %13:3 = torch.prim.ListUnpack %12 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %14 = torch.aten.add.Tensor %13#0, %7#0, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %15 = torch.aten.slice_scatter %11, %14, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %16 = torch.aten.split.Tensor %15, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %17:3 = torch.prim.ListUnpack %16 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %18 = torch.aten.sigmoid %17#0 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %19 = torch.aten.slice_scatter %15, %18, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %20 = torch.aten.split.Tensor %19, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %21:3 = torch.prim.ListUnpack %20 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %22 = torch.aten.add.Tensor %21#1, %7#1, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %int20 = torch.constant.int 20
  %23 = torch.aten.slice_scatter %19, %22, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %24 = torch.aten.split.Tensor %23, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %25:3 = torch.prim.ListUnpack %24 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %26 = torch.aten.sigmoid %25#1 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %27 = torch.aten.slice_scatter %23, %26, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %28 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %29:3 = torch.prim.ListUnpack %28 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %30 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %31:3 = torch.prim.ListUnpack %30 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %32 = torch.aten.mul.Tensor %29#2, %31#0 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %int30 = torch.constant.int 30
  %33 = torch.aten.slice_scatter %27, %32, %int1, %int20, %int30, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %34 = torch.aten.split.Tensor %33, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %35:3 = torch.prim.ListUnpack %34 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %36 = torch.aten.add.Tensor %7#2, %35#2, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %37 = torch.aten.tanh %36 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %38 = torch.aten.sub.Tensor %1, %37, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %39 = torch.aten.split.Tensor %33, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %40:3 = torch.prim.ListUnpack %39 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %41 = torch.aten.mul.Tensor %38, %40#1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %42 = torch.aten.add.Tensor %41, %37, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %43 = torch.aten.squeeze.dim %42, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  return %43 : !torch.vtensor<[10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_cecdee3de3ffb229: "0x04000000E25E67BEDE2F31BD86496EBDBF308F3D73E400BE66D79A3E4B5A98BEDDA22FBEFFD86A3E4EF427BE0557473E87ED0C3E59535BBE00E902BE43B28ABE075D813EF26E793E43C187BE38EE5EBD6CD9643E003C3A3D2061083C2842E23D84FE8CBDBB3506BE967191BE70A9C43CC312B2BBB4FB833E84CB653E9A2357BE0455843E404E823E5DB585BE05EFA0BE4BB918BDFE1B85BDB239A8BD721A50BE8EB16A3E0C82023E092D89BE349677BD0F1B6D3E91075CBE13A378BD34625A3E57E5183E14A8AEB90E57433EC438D8BD3ADD54BE5BE188BE93A4473C51EE8FBEB722AC3D49C5DEBD3C129EBEE3681ABE0DAC8B3E75C71D3DAE345C3E38E1D23DE75F79BD0CB49D3E0F1EEEBD0A9B90BE4C3880BED67C053E638930BE31618A3EF1752F3DBA3A67BE02E34A3EA12338BE0A3C08BEFEBEB6BD52D68E3E4A3E84BED4CC213E30D895BD9275263E71235FBE8CCB2A3DCA4EA93DBAA49F3EF82F8CBE2F8764BED39672BD768CAA3DFDB283BE9735833E4BE30E3ED099763C34DD8DBE1478C63CA36A66BD7AA00CBD75537DBEFBAC3A3E7477143EC2F43ABD8A86883DED90323E41582FBD58097A3EC37A95BE5C0B25BEE6E79DBE59BD323EB6E24F3E8E162D3E38D98FBD55E505BED197243EA00269BE6C03783DBF84E93D6B27983E11E571BE65C6633E090CFE3CE17881BDCCD6973C2283F1BDF88D8D3EE2A30DBEF72C813CF78A603EF4D39A3EC29290BE8274DE3C94B093BEE2EB0ABED6FD553E9823A73C689B9D3EE722873D3B405CBE18E3583EF08A38BEA6FC9E3E14586B3E824D8BBE10C15FBE3708DDBB90B1913EB9CF8B3ED77D16BE93F953BE",
      w_9fef31e10b7822e5: "0x040000004ED0493E30BBFBBC92E2303E3EF0273EA7A7403E7D1A5FBED4F381BE93C7803EB36096BC7BCA4CBE73EB0A3E3CA88A3E05A0733C2928803EF70789BE13D09D3CEB22033E7407533E41F728BE14745DBE099426BE5C15AD3D10FF153DCF4AABBD7C6392BE62A707BEFD706F3ED017E73D826C9EBD03CE933E",
      w_d06099a509b9cad9: "0x0400000055EBC1BC66CD93BE683486BDD5F697BD9866C13C3380D9BDDA0E51BEB04DEABD62CD653EEC4FC73D53C7B83CF0408DBEEB8CF13DD1BD813DD94175BED558FDBD088EC23DC70C1C3DFB0E0F3E68BD983CE9A8D5BD42222FBD22EF90BE7A3370BE7031ECBDD2B0243E0BFE60BE5321BBBD3B51CEBCBAA429BED0966B3E955EF63D5A5C9B3ECBBD69BE90D26A3E409185BE4CEE393E5FFFA0BECC2E90BE97AF20BEE227413EF691213D6A79F2BDECB68C3E20F4123E05FA4EBCFCA880BEC84953BEE6B64BBD9AB87D3EBC4D213E21F6323CF73E6FBE98B3103D8F79073ED85F3C3EB8BAB2BD8234033E045E6E3E0D8A1DBE0F24C63D847F1D3C28CE22BE84608DBEF1E1E73DBC8A49BED1A811BEB5D064BE09327A3B0634A5BDC0CEE73D4336AFBD0268733E717558BE9D10923EBF5750BEF30684BEBC7E1FBED77791BE2A249ABA44DD033E70EE33BEDCEA8DBE92CAEFBD23AEA3BDCB4B79BE3D299C3EF28FA13DB7BBB03D1A706EBD6C8A5ABD1699D03D9204C5BDADF8CBBD241B5DBE69168ABDAC09ECBD7CCD8CBEE18785BE8996943EC2FF643EA8C895BE1AEBB5BD2FDB02BE2F3CABBDE39F653E8DF725BE6801E2BDF3FA4B3EC064263DE00F13BE9F17D83B0DB8A2BCAF2A263E2485213ECDCB433DCDCF943DAF49263E352842BCFA34123EFCB55FBE748C9B3E473C37BEDF773B3DA5C5283DDD234E3E47ED4FBECBECE1BAB33E493EA4744EBE971F223E914F003E91B6D53B45931A3E6DFA8FBEE8065EBE3CDB9FBD962A9D3D014753BE56AE10BD922561BB12C82DBD2762D83D546DA33C9CCA47BE0AF9903E7B639F3D1D7A1F3CCEEE7FBE7958243E2BDB2E3E0F622A3E15633B3E79C634BE944833BE909D91BC09889BBEFB07D73CD1CADABCD6961A3EFD9F4C3E798D913E6271E7BDE1A995BED74E76BE81B8953EC7228E3EDAE78EBE9250163ED524C33D451D2C3E5EDCBD3DD4AB6E3EB57CDDBD7F5A28BE077D9C3E34E918BB5B762FBEA677B73DBE6229BE7E62A13E67466A3E984F72BE55F1FD3D4F63333DA12240BEBF90D03D9427A0BECDFC2D3D2A7AA1BC4FAB28BE05768B3E3330923E793934BCF05744BE6962F53DAA501D3EEB4B833E571F7FBE01F32B3EDADF3B3E7218A73BFC5476BEBA3B313C7B85913E0425F4BDA61A02BE59113A3DECAA33BEC09A543DAF89913EE79A243E9D3C47BE01E7CEBD5EF9EBBDACA41DBE72B1333E42A2EABDD5D9753ED7903CBD50CF1DBE120A41BE9167933EB1A730BEFF8B053E763B2CBE45BE8CBE71B870BED612F8BD51381C3EE9BE3CBE5F730FBE2F005ABE1297E33D1DA23A3E5CCB743E6C9127BEA59068BE42C0B3BD063C5EBE1EBC063E03AAA03E6DB25A3DF0ADB63DAD9584BEDB002A3EA4FA493E9C02113B3A8F7CBE3B977FBE73E89ABE48F400BEB3143ABE83128DBED7F1993E764C8D3EB9A7203E23C9823E476F25BCB5E6213EBFE70FBD23D38DBCA385503E4F6D233EFD13993EA480833D100E313E12EE913EFC6D3D3EE9506F3E0876943D8160A03D892B2ABA4DB680BCAACFF5BC5661E1BD1DC87B3DFC06F6BDDFF90CBE7AD147BC95DE0A3E8A9E49BDADB99D3E4B7FA1BEC4DA833E23962C3E9627243D00EC45BEFEF647BEA603803E71547EBE5F62873EFBE3633E5AA7963E7F3480BE132E5F3E6BF209BD70E8F3BD91ED463E226357BE",
      w_bbcd245bfb2036af: "0x040000008766463E620F05BEB0975C3E660D643EAE8384BE8291653E923A3C3E4C8E13BEFCC9233D2B0E32BE267574BE99FB6E3EDF4D51BD21B3983BF1295D3E91C49ABEA10A3A3E471D9BBE2337D7BD204F073E1B0C493EBA9C2FBEF1E8BB3D4B3607BEF22C88BE6C0ABF3D6572313D56EA803E6C6D17BE984EED3C"
    }
  }
#-}

// -----
// case: modules/GRUCell/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[10],f32>) -> !torch.vtensor<[10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %2 = torch.vtensor.literal(dense_resource<w_77a79c5bf4421641> : tensor<30x5xf32>) : !torch.vtensor<[30,5],f32>
  %3 = torch.aten.t %2 : !torch.vtensor<[30,5],f32> -> !torch.vtensor<[5,30],f32>
  %4 = torch.vtensor.literal(dense_resource<w_47505f42e54ac6a4> : tensor<30xf32>) : !torch.vtensor<[30],f32>
  %int1 = torch.constant.int 1
  %5 = torch.aten.addmm %4, %0, %3, %int1, %int1 : !torch.vtensor<[30],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,30],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %int10 = torch.constant.int 10
  %6 = torch.aten.split.Tensor %5, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %7:3 = torch.prim.ListUnpack %6 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %8 = torch.vtensor.literal(dense_resource<w_982fd28b9f49b02e> : tensor<30x10xf32>) : !torch.vtensor<[30,10],f32>
  %9 = torch.aten.t %8 : !torch.vtensor<[30,10],f32> -> !torch.vtensor<[10,30],f32>
  %10 = torch.vtensor.literal(dense_resource<w_b6f26bcddd8bc9fd> : tensor<30xf32>) : !torch.vtensor<[30],f32>
  %11 = torch.aten.addmm %10, %1, %9, %int1, %int1 : !torch.vtensor<[30],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,30],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %12 = torch.aten.split.Tensor %11, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %13:3 = torch.prim.ListUnpack %12 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %14 = torch.aten.add.Tensor %13#0, %7#0, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %15 = torch.aten.slice_scatter %11, %14, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %16 = torch.aten.split.Tensor %15, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %17:3 = torch.prim.ListUnpack %16 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %18 = torch.aten.sigmoid %17#0 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %19 = torch.aten.slice_scatter %15, %18, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %20 = torch.aten.split.Tensor %19, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %21:3 = torch.prim.ListUnpack %20 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %22 = torch.aten.add.Tensor %21#1, %7#1, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %int20 = torch.constant.int 20
  %23 = torch.aten.slice_scatter %19, %22, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %24 = torch.aten.split.Tensor %23, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %25:3 = torch.prim.ListUnpack %24 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %26 = torch.aten.sigmoid %25#1 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %27 = torch.aten.slice_scatter %23, %26, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %28 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %29:3 = torch.prim.ListUnpack %28 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %30 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %31:3 = torch.prim.ListUnpack %30 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %32 = torch.aten.mul.Tensor %29#2, %31#0 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %int30 = torch.constant.int 30
  %33 = torch.aten.slice_scatter %27, %32, %int1, %int20, %int30, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %34 = torch.aten.split.Tensor %33, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %35:3 = torch.prim.ListUnpack %34 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %36 = torch.aten.add.Tensor %7#2, %35#2, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %37 = torch.aten.tanh %36 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %38 = torch.aten.sub.Tensor %1, %37, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %39 = torch.aten.split.Tensor %33, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %40:3 = torch.prim.ListUnpack %39 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %41 = torch.aten.mul.Tensor %38, %40#1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %42 = torch.aten.add.Tensor %41, %37, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %43 = torch.aten.squeeze.dim %42, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  return %43 : !torch.vtensor<[10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_77a79c5bf4421641: "0x0400000094CC6EBE168177BE4D4CC6BD0B2E7DBA3E3701BDAD364C3EB9684B3EF7C1173DCA1E273E71EEB2BD87C9483E7F5B613EA1BDD63DF6CBFA3D994F05BE60AB5E3E1B81ECBDBC054BBE75C00B3E9A6B1DBEA1280EBE16D77ABEDAE22CBEBF2F54BEF544213CBC08143CE2E390BE6772F93C0E98983E18F9B5BB671D5DBC8761953E23EA4B3E83935E3E6028C7BC9DC854BE172E4E3E8B628A3E48C7223E5F7454BE37841B3E4ADB84BE0F3A56BE53F5813E186405BEBEED4C3EB4C89DBE9039073E8AE0963E61EEA0BE41C789BD0F6C93BE5F89903E655D0FBCFEE69C3D8A5D38BEC810753DFF6BFF3D6CE4523EE22390BE29C491BD19E081BE265F3B3E767523BEDF4D9A3EEE44063E455C803E76176B3E9CF380BE79D86ABDDF8437BED37C08BE7E84973E382254BED6A4F53D332C2ABE867E093EC4E7343E3610573E0A4F783EA9F791BEB59DA93C7F237EBEB28665BED919A03D31F498BE9BDD3EBED51A83BBFA2165BE98DC423E2CFE423D3806703E44A281BE3AF1FFBD143A26BEF68C683E982B033D413E57BDEF32503E648426BE9A243FBE6709003E1DD69A3EFF6D8ABE15C15ABE9284F0BDEDDE8D3E1949823E58F22D3EF919623DA2B65DBEA76F42BEBD304EBE932DC73D5F6C423E4E4D823D601A893DC560483EF380853CFFEA53BE04F68C3B9E18E03D41EEBA3D20B1D13DD7F5993D46682ABE8F31C9BD0B93B43CA191DFBD877C30BEEA594FBD5E5B693E400A953EF1B944BEE894E2BD70363C3E2DA801BD8326EDBC6B8691BEC8A0F1BD4304C33D219B3C3E844E9F3E332C10BE3A6A3BBE7DB0F7BC24F49A3EFBFC1A3D52ADE93D4EEE1A3E",
      w_47505f42e54ac6a4: "0x04000000FBA3C43CF95C43BE4C877B3E3CB7C1BC98AD45BEE4EAE0BD036EB5BD1B591C3EBE67293E165417BE8E35FDBC2BBF9FBED5779E3C26FBEF3C355844BE62AD963C9F183ABED94F563E80448E3EB5A8B43C1326613EF3F7BFBD1FEA3D3B3631373EB885A1BE80F740BE4F6C923ED13CCBBD0E567DBEDBDF45BD",
      w_982fd28b9f49b02e: "0x040000008CD48EBD4C44A1BE0EA8873D92C303BE85FA8BBE56DF113B09979DBE0019FEBC119CD6BCC6602F3EE15496BE46A18EBEDA788ABEEB9209BC6290B23CE68F4A3D6685873E0C5A7B3E2CCE8A3E774F913E56C68CBE200B0D3D8BBF973E98A99ABEF46CB3BD6E45663E09E6943D5CBE63BD343843BE59AE953CB4EF2E3ED0928BBEB6C738BE15A3ACBDEF05283E85DEFABD4A4094BEF59E60BE06FD8E3D3C50403B686F103DE4791B3E65D5C13DC9D850BCD3E018BCD557FB3D69211C3D6CA418BE940E86BE2A379EBCCF6331BD78BD61BE7188443E3E853BBE9D0192BE903914BE1EE941BDB65092BED908A3BD2922DF3DCFCAE63D2786113E47526B3E72DE2FBE8187243E50C1A73CB05E7EBE5DAC84BC1B1A0FBE309D3E3EB0EF6C3D0D2B203E865525BE2533403E2264473EC631DFBC947B9D3E53B6B4BD2FFA0A3EE023773ED5161B3E9877413D5722413E1F225C3D9E01A13E76745B3E667E69BEBB84863DF89B4CBE60B765BD2851E2BD56279E3E65A7963E5D3D00BEBAB298BE6C4F8CBDFD4904BE3E8D59BE0A6324BEBE58E8BD18E923BDEF8D1A3E7F02A53C08AF873EF96121BDCA2206BEBA9483BE8490513DB1CF0ABEEABA38BDCA1967BD987A64BD075F1CBEC69B82BE634DC33DA853673DA65F8CBD2783893E400BB53D5AD91B3D76C3B0BDB2FD4E3DE207C73B8B8176BD2896153EF51B9C3E1EB534BCDF04833E4A0851BE21534E3EDDF2B4BD57D94D3E46B8893D1F12F4BDEE426CBE1E8185BE8612723A68AC48BEC7C8F03C875F953D876A74BE1956B5BD4DD39BBDFEBB283E698F11BD93D88E3ECF2D20BEA451483EF8EAED3D1A6B86BE3D0200BEAE42643E41110C3ED9C377BE1ED797BE98130A3E5FE4423EBFEF82BE7855833ED445A0BE4FBBB8BC315F8CBE3151CBBD9EDD7BBD187FF6BC4A974ABD74F9413E7DD3F33DB3FC9FBE13FABA3D63D093BE8AE962BD4D359D3D91567E3E3FD64BBE2C878CBE69B8703E6DA6953EF06E3E3E1A29093D225BAE3DEEC75A3D86687BBE43F789BD452B743E829407BE752D0CBEA388CF3D85B970BEC2D67B3E3AD519BEF97762BE8D9E58BE5CA95B3CC350ECBD2E599BBD3184CC3DD632C5BCD404923EAC6A4A3E78B8113E747F503D205C883EFFB41DBD8059173E819B94BEB4FD8CBDE8B9BB3D95BDBB3D6095893EB87E24BEEF90D53CB56E15BD2E6187BE1609983E222E45BE221E06BEA65F69BB1D65443E4EB093BEDF929EBCCDD68D3E6C96883E18ADB7BC8AF25DBE7B160ABE7A1C2D3C4C40163E506710BE6A9962BE880AE7BD6E351D3EC78D9EBEEEDB233EA9C995BDBD3AA0BE146827BED9675C3EBAA533BE606C3A3EE87D27BE10BD8F3EA566143EE0BE29BD2BED1ABDA0E933BD6C8D66BEA44CF73D26266F3E30FF04BEBD21A13D160064BE51C6F5BDD0DD87BDA3ED9BBEAF806B3E8D145A3D122CB73D6F29913ECF45213EED7725BED487BCBDACB017BEA44529BEC32F96BDE92D073D14841B3EE3C96ABD04F13EBE570075BE1F74543E31F7EE3DFCDAF1BD22CB5C3E42B315BE1C0E493E5618DF3D5524FFBDFF573FBDAD176C3E528628BDDA133C3E255D4F3E48658ABE9C1D583E7BCB823D866040BD8C8BEDBD5F5C823ED51ED13A1F70A43D0EE333BE178A993E5DC2973E210C84BEC842E13DE641823EF89425BEC2F1483E401540BE",
      w_b6f26bcddd8bc9fd: "0x04000000CB8AC93D1F8082BE21445B3DB9B369BED7A8863EAF3E5BBE2B41FFBD308CA0BE3E4ADC3CAF0A94BEA3079FBC971947BE03069E3DE171573DFEE13FBD87C06F3D9226263DC399953E22509F3C955C903E4BFC5DBEE371DFBD09BBD23D2A1680BE701F533CB03E353E932F213E066B2EBEF77E29BE065F84BE"
    }
  }
#-}

// -----
// case: modules/GRUCell/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[10],f16>) -> !torch.vtensor<[10],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[1,5],f16>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],f16>, !torch.int -> !torch.vtensor<[1,10],f16>
  %2 = torch.vtensor.literal(dense_resource<w_79d04687d094b5e5> : tensor<30x5xf16>) : !torch.vtensor<[30,5],f16>
  %3 = torch.aten.t %2 : !torch.vtensor<[30,5],f16> -> !torch.vtensor<[5,30],f16>
  %4 = torch.vtensor.literal(dense_resource<w_1f0dbb26b95e7841> : tensor<30xf16>) : !torch.vtensor<[30],f16>
  %int1 = torch.constant.int 1
  %5 = torch.aten.addmm %4, %0, %3, %int1, %int1 : !torch.vtensor<[30],f16>, !torch.vtensor<[1,5],f16>, !torch.vtensor<[5,30],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,30],f16>
  %int10 = torch.constant.int 10
  %6 = torch.aten.split.Tensor %5, %int10, %int1 : !torch.vtensor<[1,30],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %7:3 = torch.prim.ListUnpack %6 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %8 = torch.vtensor.literal(dense_resource<w_6b0782998f5e004d> : tensor<30x10xf16>) : !torch.vtensor<[30,10],f16>
  %9 = torch.aten.t %8 : !torch.vtensor<[30,10],f16> -> !torch.vtensor<[10,30],f16>
  %10 = torch.vtensor.literal(dense_resource<w_da198d0538f8851c> : tensor<30xf16>) : !torch.vtensor<[30],f16>
  %11 = torch.aten.addmm %10, %1, %9, %int1, %int1 : !torch.vtensor<[30],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[10,30],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,30],f16>
  %12 = torch.aten.split.Tensor %11, %int10, %int1 : !torch.vtensor<[1,30],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %13:3 = torch.prim.ListUnpack %12 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %14 = torch.aten.add.Tensor %13#0, %7#0, %int1 : !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.int -> !torch.vtensor<[1,10],f16>
  %15 = torch.aten.slice_scatter %11, %14, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,30],f16>, !torch.vtensor<[1,10],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f16>
  %16 = torch.aten.split.Tensor %15, %int10, %int1 : !torch.vtensor<[1,30],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %17:3 = torch.prim.ListUnpack %16 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %18 = torch.aten.sigmoid %17#0 : !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %19 = torch.aten.slice_scatter %15, %18, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,30],f16>, !torch.vtensor<[1,10],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f16>
  %20 = torch.aten.split.Tensor %19, %int10, %int1 : !torch.vtensor<[1,30],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %21:3 = torch.prim.ListUnpack %20 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %22 = torch.aten.add.Tensor %21#1, %7#1, %int1 : !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.int -> !torch.vtensor<[1,10],f16>
  %int20 = torch.constant.int 20
  %23 = torch.aten.slice_scatter %19, %22, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,30],f16>, !torch.vtensor<[1,10],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f16>
  %24 = torch.aten.split.Tensor %23, %int10, %int1 : !torch.vtensor<[1,30],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %25:3 = torch.prim.ListUnpack %24 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %26 = torch.aten.sigmoid %25#1 : !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %27 = torch.aten.slice_scatter %23, %26, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,30],f16>, !torch.vtensor<[1,10],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f16>
  %28 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,30],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %29:3 = torch.prim.ListUnpack %28 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %30 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,30],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %31:3 = torch.prim.ListUnpack %30 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %32 = torch.aten.mul.Tensor %29#2, %31#0 : !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %int30 = torch.constant.int 30
  %33 = torch.aten.slice_scatter %27, %32, %int1, %int20, %int30, %int1 : !torch.vtensor<[1,30],f16>, !torch.vtensor<[1,10],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f16>
  %34 = torch.aten.split.Tensor %33, %int10, %int1 : !torch.vtensor<[1,30],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %35:3 = torch.prim.ListUnpack %34 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %36 = torch.aten.add.Tensor %7#2, %35#2, %int1 : !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.int -> !torch.vtensor<[1,10],f16>
  %37 = torch.aten.tanh %36 : !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %38 = torch.aten.sub.Tensor %1, %37, %int1 : !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.int -> !torch.vtensor<[1,10],f16>
  %39 = torch.aten.split.Tensor %33, %int10, %int1 : !torch.vtensor<[1,30],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %40:3 = torch.prim.ListUnpack %39 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %41 = torch.aten.mul.Tensor %38, %40#1 : !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %42 = torch.aten.add.Tensor %41, %37, %int1 : !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.int -> !torch.vtensor<[1,10],f16>
  %43 = torch.aten.squeeze.dim %42, %int0 : !torch.vtensor<[1,10],f16>, !torch.int -> !torch.vtensor<[10],f16>
  return %43 : !torch.vtensor<[10],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_79d04687d094b5e5: "0x02000000A130212EF9B156AC56B1139CC9B04FA83D303FB44631322E46AD2A18472F0030D0B04C345CB48AB12B328E2A24B2E5314324F3B4161B252A4D3307A79C32B0AC85B109B477A61EA4B8B442B1E03252349C34D034A12A70B41E2CD2B1D0A967B470A69AA89FB47233AF32E12ED4A879300B2ED2B4B330D1330FA29134771CB930E82E5531BDB3F4B0C13161B34DAF33AAA2B4DFB2EBAE869CAEB170342FB18A30EBB2E2313AB41FB0C9AD5F242F3050AFC220F2A5202746AD313332B4F9AAEEB457282D34ADB42724952D88B1C928F32F43A175ACBBB466AC3C284332A4AF0EB4852DF7B3EF2C9FB2ED2EE519FAA4E934A424112B71AC59B34FB12B34862351309334DCAB9033EFB39EACEA2C932F82AE24B12D349AAEDAB2A8B29DAF5FB469AD50B14F338AA761244432BC32",
      w_1f0dbb26b95e7841: "0x0200000060B1C5B21530AD2F32312AB4222FFE2836B1C432ACB09E990034C8AD023259A9B834E832C7B20D96FDB1EFA39D2F5824A72D29B3FD3137B35B339A33",
      w_6b0782998f5e004d: "0x02000000C4AC2F32832EC5A6183054AECAB479B1A4A49A333FB01BB40D35C6B476B3B4323D33E32F76AD71B2902F66320EAA7EAE2E34F1AEB6B413B2F9AFF42E56339F3134B2F2B1EE347E2F94304331F42E712EEF2C5A315830552894AA22A90623083570AF9234BEB263313DAD64B1D0AE52B4BDB2C8B3BB3388B455B45CACB6B466B308AE86B4D21CB8A89931393103B5E32EBD327CB2A73331B14FB397AB3E29A2328B28CEAE67B0C12D2AB4EE18F1B2272C983074B38530ACAE8EAE9020EF3143B1A932B5B307B2ADADA4308DB480AF142C4232433328B1DAAC361D07341933A9B2C9B3472D90B44F34B2AFA431C2B421AD762C063556B48C327CB0CC3429B4CCB2EFB21BB06A31D3212AAFB22975B453B288A9C93488B476B423B0CFB3233066B078A9FFB12EB32EAE242CBE2FD3ACFF316732D2B40BB4ED3414AE892895340F3533B15C34DB2A6DB391B443B22534D4B33EAB5732E3B3A6AC1CA5BCB0EAA603B40CB5FAB1C8302E34732D75B0AB23F4B48EB4B32D442EABB3E82E0534B92E07B51FB264B21AAD7FAA3EB3D3B4C4A6E5B439B4C19F5C3419B4ADB30BB5493379327E34A7A98E32D0B4383486AB002ED6AC53B4DCB44B31AEB3ED347EAE54321331002AF43244B2F6340FB3DB2DD72E7F30F6302AB1D0B22F344523F62C482BD1AA52B04CB0D0B4D82CDAB412B1F433A432B72CB8A24EACABB46F30A72C7CB47FB215308B34952EA234E8AE4BB4422C57AB302637ADE2AD41AE75B4F43495AAA12D393119B43A34D32D5C32A8ACB432F2B478B2EBB121AC28B3952127B490335CAC03B4B72A88AECA3073B24C9AC9B42734DE34EB2690B40526",
      w_da198d0538f8851c: "0x02000000F63100B5632DE4B4F431DA2E2A3421B3912F4E340AAA5930692EDE232631A4B202B53AB1583358AE57AA03331EB28DAE3EAD3DB46FA99A29B59FCE31"
    }
  }
#-}

// -----
// case: modules/GRUCell/bf16-0
func.func @main(%arg0: !torch.vtensor<[5],bf16>, %arg1: !torch.vtensor<[10],bf16>) -> !torch.vtensor<[10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[1,5],bf16>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],bf16>, !torch.int -> !torch.vtensor<[1,10],bf16>
  %2 = torch.vtensor.literal(dense_resource<w_e4d294dc871b24c5> : tensor<30x5xbf16>) : !torch.vtensor<[30,5],bf16>
  %3 = torch.aten.t %2 : !torch.vtensor<[30,5],bf16> -> !torch.vtensor<[5,30],bf16>
  %4 = torch.vtensor.literal(dense_resource<w_8ee66d6e6906c9c7> : tensor<30xbf16>) : !torch.vtensor<[30],bf16>
  %int1 = torch.constant.int 1
  %5 = torch.aten.addmm %4, %0, %3, %int1, %int1 : !torch.vtensor<[30],bf16>, !torch.vtensor<[1,5],bf16>, !torch.vtensor<[5,30],bf16>, !torch.int, !torch.int -> !torch.vtensor<[1,30],bf16>
  %int10 = torch.constant.int 10
  %6 = torch.aten.split.Tensor %5, %int10, %int1 : !torch.vtensor<[1,30],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %7:3 = torch.prim.ListUnpack %6 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %8 = torch.vtensor.literal(dense_resource<w_bcd939721292263e> : tensor<30x10xbf16>) : !torch.vtensor<[30,10],bf16>
  %9 = torch.aten.t %8 : !torch.vtensor<[30,10],bf16> -> !torch.vtensor<[10,30],bf16>
  %10 = torch.vtensor.literal(dense_resource<w_4e93acb4fdca9327> : tensor<30xbf16>) : !torch.vtensor<[30],bf16>
  %11 = torch.aten.addmm %10, %1, %9, %int1, %int1 : !torch.vtensor<[30],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[10,30],bf16>, !torch.int, !torch.int -> !torch.vtensor<[1,30],bf16>
  %12 = torch.aten.split.Tensor %11, %int10, %int1 : !torch.vtensor<[1,30],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %13:3 = torch.prim.ListUnpack %12 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %14 = torch.aten.add.Tensor %13#0, %7#0, %int1 : !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int -> !torch.vtensor<[1,10],bf16>
  %15 = torch.aten.slice_scatter %11, %14, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,30],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],bf16>
  %16 = torch.aten.split.Tensor %15, %int10, %int1 : !torch.vtensor<[1,30],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %17:3 = torch.prim.ListUnpack %16 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %18 = torch.aten.sigmoid %17#0 : !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %19 = torch.aten.slice_scatter %15, %18, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,30],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],bf16>
  %20 = torch.aten.split.Tensor %19, %int10, %int1 : !torch.vtensor<[1,30],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %21:3 = torch.prim.ListUnpack %20 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %22 = torch.aten.add.Tensor %21#1, %7#1, %int1 : !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int -> !torch.vtensor<[1,10],bf16>
  %int20 = torch.constant.int 20
  %23 = torch.aten.slice_scatter %19, %22, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,30],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],bf16>
  %24 = torch.aten.split.Tensor %23, %int10, %int1 : !torch.vtensor<[1,30],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %25:3 = torch.prim.ListUnpack %24 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %26 = torch.aten.sigmoid %25#1 : !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %27 = torch.aten.slice_scatter %23, %26, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,30],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],bf16>
  %28 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,30],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %29:3 = torch.prim.ListUnpack %28 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %30 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,30],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %31:3 = torch.prim.ListUnpack %30 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %32 = torch.aten.mul.Tensor %29#2, %31#0 : !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %int30 = torch.constant.int 30
  %33 = torch.aten.slice_scatter %27, %32, %int1, %int20, %int30, %int1 : !torch.vtensor<[1,30],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],bf16>
  %34 = torch.aten.split.Tensor %33, %int10, %int1 : !torch.vtensor<[1,30],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %35:3 = torch.prim.ListUnpack %34 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %36 = torch.aten.add.Tensor %7#2, %35#2, %int1 : !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int -> !torch.vtensor<[1,10],bf16>
  %37 = torch.aten.tanh %36 : !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %38 = torch.aten.sub.Tensor %1, %37, %int1 : !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int -> !torch.vtensor<[1,10],bf16>
  %39 = torch.aten.split.Tensor %33, %int10, %int1 : !torch.vtensor<[1,30],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %40:3 = torch.prim.ListUnpack %39 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %41 = torch.aten.mul.Tensor %38, %40#1 : !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %42 = torch.aten.add.Tensor %41, %37, %int1 : !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int -> !torch.vtensor<[1,10],bf16>
  %43 = torch.aten.squeeze.dim %42, %int0 : !torch.vtensor<[1,10],bf16>, !torch.int -> !torch.vtensor<[10],bf16>
  return %43 : !torch.vtensor<[10],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_e4d294dc871b24c5: "0x0200000064BE90BE643E84BEDFBD2E3ECE3D85BEEE3DAABD33BE45BE97BD15BDBABD8F3E7DBEA8BD86BE51BE0E3E86BE7A3970BE833DEF3C84BE8ABE9CBECC3C5DBE77BDED3D773E49BC7F3E96BEC83B0EBC07BE963D823E15BC7C3EC63D163EC1BDB33C42BED3BD00BEAA3D6CBEDF3D4CBC983E9CBE94BE86BE8FBD94BD7F3E483E06BE89BE563E753E93BD11BEDE3D88BE85BE8EBEE03DC7BA533E133EB3BDC83CF7BD3C3E2BBE8FBE883EDF3C12BE1CBE8D3E013ECD3BE63D8EBE613ED0BDC23D5E3DD33D253E70BE963E04BD0C3D7BBDD6BDC7BDE13D3C3DC1BD733E43BE90BE253D763D8F3E113E613EC13C0BBE653E30BE363E2D3E253EB2BD8A3E1BBEE33C553E623EFC3D9A3E85BD7D3E1E3CF9BC77BE123E44BE1FBD94BEACBC83BECA3D4CBEA1BE59BE253EA1BE86BE03BE",
      w_8ee66d6e6906c9c7: "0x0200000064BCE23A823E083E2B3E983D1DBEA13D3A3E25BE073E893D29BD30BE6FBCE5BCEFBD8C3D05BD18BCE13D873E8ABE9CBD08BE31BE60BE503E99BE19BC",
      w_bcd939721292263e: "0x02000000743EE63D5DBDC1BD6FBE0B3DA2BE8F3EFB3D133B8F3E67BE2ABE8EBEFC3D46BE20BE183E113DED3D293E62BEAB3D1CBC873EC03C203E693D9DBE8F3E7DBC88BE8FBE2E3E19BEA1BE37BE49BE77BE8FBE98BE52BE033E28BE183E30BE8C3E98BEEF3D96BD8DBD1D3D543ED33DDDBC0D3E0BBED73B1BBD70BE86BE443E4C3E41BE4E3E8D3E653E79BE55BE8B3E66BEE63D913E84BEBF3DADBD23BEE43D3E3D04BD73BD11BE00BE65BEF73D04BD66BE363E7FBD19BDE9BC863E213C0ABEB0BD6ABE303E74BD99BEEB3DD93D283E173D0DBE13BE4A3E16BE5B3E15BE983E0D3EE13DF73D3C3E38BD983E26BD5B3E00BE8BBE89BE703E083ECE3B783E56BE8BBE57BD8D3EBDBDE53D6B3E3D3E613E8FBE873E69BECD3D7D3E74BD80BEAEBD8ABE883E923EACBAFA3DA83DC6BD0EBE07BE34BE52BD213EA13D943D743CA43D22BE563E3C3DC53D6E3E953E18BD46BD26BE353E4C3E82BE9FBE36BE003E863E84BE9E3D6D3D8FBEA1BE44BEED3D643E7C3D2EBEA4BD20BE9ABE01BD2EBE413EE1BC693EF9BDB73C9BBE8A3D573D913A883D923EA7BC8DBE6ABE293E8E3E473E8CB9BA3D8EBCD33DF43D6FBC88BE84BE263D53BE933E073EDEBD65BD313E9E3E15BD60BE033E12BE78BEA13E87BEEEBD27BD3E3E5D3EAFBD8D3E733D26BE66BEB2BDC23D753EDCBD99BD51BB163E413E9A3E80BB773E303E423E65BE3CBE18BD893E94BEB2BC43BE3B3E8B3E733ED83D7E3E9C3E30BD84BE35BE623E063EF7BD81BD77BE67BD98BE2E3D2FBD583C2A3D973D09BE413E883DE53C0CBED4BC6A3D613EE83C96BEA1BE363E1BBEB3BDD1BC5EBDCDBD9B3E0B3E4DBEA4BD",
      w_4e93acb4fdca9327: "0x0200000094BE7CBE8D3890BE0E3EA0BD2C3EC23DF3BD95BE943E033E3F3E55BE843D2C3EBDBD853C51BE72BEC53D903E19BE2BBDC43DB63D7CBEB2BD6DBE24BE"
    }
  }
#-}

// -----
// case: modules/GRUCell/f32-grad
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[10],f32>, %arg2: !torch.vtensor<[10],f32>) -> (!torch.vtensor<[10],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[30,5],f32>, !torch.vtensor<[30,10],f32>, !torch.vtensor<[30],f32>, !torch.vtensor<[30],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[10],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.unsqueeze %0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %3 = torch.aten.unsqueeze %1, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %4 = torch.vtensor.literal(dense_resource<w_15815e83ac4b30fb> : tensor<30x5xf32>) : !torch.vtensor<[30,5],f32>
  %5 = torch.aten.t %4 : !torch.vtensor<[30,5],f32> -> !torch.vtensor<[5,30],f32>
  %6 = torch.vtensor.literal(dense_resource<w_703265b4fff8c68b> : tensor<30xf32>) : !torch.vtensor<[30],f32>
  %int1 = torch.constant.int 1
  %7 = torch.aten.addmm %6, %2, %5, %int1, %int1 : !torch.vtensor<[30],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,30],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %int10 = torch.constant.int 10
  %8 = torch.aten.split.Tensor %7, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %9:3 = torch.prim.ListUnpack %8 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %10 = torch.vtensor.literal(dense_resource<w_fd2a6308fe3694ab> : tensor<30x10xf32>) : !torch.vtensor<[30,10],f32>
  %11 = torch.aten.t %10 : !torch.vtensor<[30,10],f32> -> !torch.vtensor<[10,30],f32>
  %12 = torch.vtensor.literal(dense_resource<w_d9a9d99500c32411> : tensor<30xf32>) : !torch.vtensor<[30],f32>
  %13 = torch.aten.addmm %12, %3, %11, %int1, %int1 : !torch.vtensor<[30],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,30],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %14 = torch.aten.split.Tensor %13, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %15:3 = torch.prim.ListUnpack %14 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %16 = torch.aten.add.Tensor %15#0, %9#0, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %17 = torch.aten.sigmoid %16 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %18 = torch.aten.add.Tensor %15#1, %9#1, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %19 = torch.aten.sigmoid %18 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %20 = torch.aten.clone %15#2, %none : !torch.vtensor<[1,10],f32>, !torch.none -> !torch.vtensor<[1,10],f32>
  %21 = torch.aten.mul.Tensor %15#2, %17 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %22 = torch.aten.add.Tensor %9#2, %21, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %23 = torch.aten.tanh %22 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %24 = torch.aten.sub.Tensor %3, %23, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %25 = torch.aten.clone %24, %none : !torch.vtensor<[1,10],f32>, !torch.none -> !torch.vtensor<[1,10],f32>
  %26 = torch.aten.unsqueeze %arg2, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %27 = torch.aten.mul.Tensor %26, %25 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %28 = torch.aten.mul.Tensor %26, %19 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %29 = torch.aten.neg %28 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %30 = torch.aten.add.Tensor %26, %29, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %31 = torch.aten.tanh_backward %30, %23 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %32 = torch.aten.mul.Tensor %31, %20 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %33 = torch.aten.mul.Tensor %31, %17 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %34 = torch.aten.sigmoid_backward %27, %19 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %35 = torch.aten.sigmoid_backward %32, %17 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %36 = torch.prim.ListConstruct %35, %34, %33 : (!torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>) -> !torch.list<vtensor>
  %37 = torch.aten.cat %36, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,30],f32>
  %38 = torch.aten.t %11 : !torch.vtensor<[10,30],f32> -> !torch.vtensor<[30,10],f32>
  %39 = torch.aten.mm %37, %38 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[30,10],f32> -> !torch.vtensor<[1,10],f32>
  %40 = torch.aten.t %37 : !torch.vtensor<[1,30],f32> -> !torch.vtensor<[30,1],f32>
  %41 = torch.aten.mm %40, %3 : !torch.vtensor<[30,1],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[30,10],f32>
  %42 = torch.aten.t %41 : !torch.vtensor<[30,10],f32> -> !torch.vtensor<[10,30],f32>
  %43 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %44 = torch.aten.sum.dim_IntList %37, %43, %true, %none : !torch.vtensor<[1,30],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,30],f32>
  %int30 = torch.constant.int 30
  %45 = torch.prim.ListConstruct %int30 : (!torch.int) -> !torch.list<int>
  %46 = torch.aten.view %44, %45 : !torch.vtensor<[1,30],f32>, !torch.list<int> -> !torch.vtensor<[30],f32>
  %47 = torch.aten.add.Tensor %28, %39, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %48 = torch.aten.t %42 : !torch.vtensor<[10,30],f32> -> !torch.vtensor<[30,10],f32>
  %49 = torch.prim.ListConstruct %35, %34, %31 : (!torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>) -> !torch.list<vtensor>
  %50 = torch.aten.cat %49, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,30],f32>
  %51 = torch.aten.t %5 : !torch.vtensor<[5,30],f32> -> !torch.vtensor<[30,5],f32>
  %52 = torch.aten.mm %50, %51 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[30,5],f32> -> !torch.vtensor<[1,5],f32>
  %53 = torch.aten.t %50 : !torch.vtensor<[1,30],f32> -> !torch.vtensor<[30,1],f32>
  %54 = torch.aten.mm %53, %2 : !torch.vtensor<[30,1],f32>, !torch.vtensor<[1,5],f32> -> !torch.vtensor<[30,5],f32>
  %55 = torch.aten.t %54 : !torch.vtensor<[30,5],f32> -> !torch.vtensor<[5,30],f32>
  %56 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %57 = torch.aten.sum.dim_IntList %50, %56, %true, %none : !torch.vtensor<[1,30],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,30],f32>
  %58 = torch.prim.ListConstruct %int30 : (!torch.int) -> !torch.list<int>
  %59 = torch.aten.view %57, %58 : !torch.vtensor<[1,30],f32>, !torch.list<int> -> !torch.vtensor<[30],f32>
  %60 = torch.aten.t %55 : !torch.vtensor<[5,30],f32> -> !torch.vtensor<[30,5],f32>
  %61 = torch.aten.squeeze.dim %47, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %62 = torch.aten.squeeze.dim %52, %int0 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %63 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %64 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %65 = torch.aten.t %4 : !torch.vtensor<[30,5],f32> -> !torch.vtensor<[5,30],f32>
  %66 = torch.aten.addmm %6, %63, %65, %int1, %int1 : !torch.vtensor<[30],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,30],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %67 = torch.aten.split.Tensor %66, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %68:3 = torch.prim.ListUnpack %67 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %69 = torch.aten.t %10 : !torch.vtensor<[30,10],f32> -> !torch.vtensor<[10,30],f32>
  %70 = torch.aten.addmm %12, %64, %69, %int1, %int1 : !torch.vtensor<[30],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,30],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %71 = torch.aten.split.Tensor %70, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %72:3 = torch.prim.ListUnpack %71 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %73 = torch.aten.add.Tensor %72#0, %68#0, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %74 = torch.aten.slice_scatter %70, %73, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %75 = torch.aten.split.Tensor %74, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %76:3 = torch.prim.ListUnpack %75 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %77 = torch.aten.sigmoid %76#0 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %78 = torch.aten.slice_scatter %74, %77, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %79 = torch.aten.split.Tensor %78, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %80:3 = torch.prim.ListUnpack %79 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %81 = torch.aten.add.Tensor %80#1, %68#1, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %int20 = torch.constant.int 20
  %82 = torch.aten.slice_scatter %78, %81, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %83 = torch.aten.split.Tensor %82, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %84:3 = torch.prim.ListUnpack %83 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %85 = torch.aten.sigmoid %84#1 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %86 = torch.aten.slice_scatter %82, %85, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %87 = torch.aten.split.Tensor %86, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %88:3 = torch.prim.ListUnpack %87 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %89 = torch.aten.split.Tensor %86, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %90:3 = torch.prim.ListUnpack %89 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %91 = torch.aten.mul.Tensor %88#2, %90#0 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %92 = torch.aten.slice_scatter %86, %91, %int1, %int20, %int30, %int1 : !torch.vtensor<[1,30],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,30],f32>
  %93 = torch.aten.split.Tensor %92, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %94:3 = torch.prim.ListUnpack %93 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %95 = torch.aten.add.Tensor %68#2, %94#2, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %96 = torch.aten.tanh %95 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %97 = torch.aten.sub.Tensor %64, %96, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %98 = torch.aten.split.Tensor %92, %int10, %int1 : !torch.vtensor<[1,30],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %99:3 = torch.prim.ListUnpack %98 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %100 = torch.aten.mul.Tensor %97, %99#1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %101 = torch.aten.add.Tensor %100, %96, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %102 = torch.aten.squeeze.dim %101, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  return %102, %62, %61, %60, %48, %59, %46 : !torch.vtensor<[10],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[30,5],f32>, !torch.vtensor<[30,10],f32>, !torch.vtensor<[30],f32>, !torch.vtensor<[30],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_15815e83ac4b30fb: "0x04000000153CF1BDA81E72BE2587A13EF06E33BE53683C3D7DEB41BD361D6E3DBBE13DBEF3A606BED3B6903E9F768E3E2B987ABE750D64BE04235ABEFC00673E4211383DB81B1C3EF592853E5EBA0FBD945F34BE51C50CBAD5FB823EB76A813ED276853EF700993E63F747BE5EF4AB3DC68641BC81DC403E2FFCFABD8236AA3D1AE49E3EED2ED23D5BEC93BC1CBC38BE1063D23D85B25EBE5ED7123E41DB9F3E678214BE6C8AA33D33B29B3DD065713E2D1EC73D95B709BE0D2C02BE53EB9FBE59369A3D4FA9823B64B11A3E79AAA1BE41A654BE37B816BDC5DC8CBE12415A3EC3E3FBBD6B55883E23D1DD3DA3350DBEC5BCD83DD1993B3E14073DBE7CD2373D1208BFBD287326BE07C50ABE0E3DB53DC4068A3ECA33123E42141FBEDDBAF0BCDAA444BEED9C4C3E9CBD06BEFE7AA0BEF5C01C3E57D5423CA8383EBEE713873D627F723D990E973E98BB29BD40BD66BDB79A813E967D7FBE64F42ABE79CABFBB07E258BE76675F3E47232C3E66FD5BBD6B3E813EFD815EBDD95A9F3EF8AC9A3E35307DBE79EF95BEC6D177BC7320D4BD4F713E3D515C613D66509A3D22FBD93DB51637BEE5293D3E7D0ED8BD55631DBE231CA03DB2D1E1BD1DD012BEE345E83D475DA93CF60615BEB899993DAC9B98BEC9B0523E622624BEE8C639BE90F9EB3DC41D14BD0A5548BE40239D3E06DE7DBE1B229B3E940E91BE08FE6BBE495274BE05A0ECBDA1472D3E046FC13D40DF13BED96E1C3E2605243E658A373EE9C50CBEB486843E4D1584BECE9C9A3C310E5EBE1F4B89BE4AC936BED8C58E3E6FDD9ABE7702063E31021C3E94C3D63D6AB3FABD4FE3213D71E4DF3D615146BD",
      w_703265b4fff8c68b: "0x040000003F54213EA11E13BED30C82BE05C043BE73771D3DC94D28BEA51A893E9F8F153ECC78173EE2D1173E33DB133C992032BDB2435ABE9290DD3DCD1C97BE87E5573E270080BD7F11A13EE3AFE23D04DD06BE2C291EBEB4998D3DAF878BBD7CF68BBEC88153BEF553A0BE7C6309BBE4A8953B435DB03D622A923D",
      w_fd2a6308fe3694ab: "0x040000001EFE593E4A147B3E0FB01A3D5868CC3DB11E9B3E996CA0BD79C28ABE743332BDDA5A7F3E1F42993D583E543EC1F1983E88D867BE907401BE6F8773BEA82DA4BD284E4E3E24D4A63BA3562E3E3247A5BDB9E8123ED92E083C906C8FBEF74E44BE805A413A4718F93BFD8B7EBDE6DB263E9E0E7D3D97D4DC3CD8CA203E965A85BDCE9E80BECB821BBE712547BED2A8ADBD4F63813E812784BE6BF530BE7745B03CD51F26BE65968F3C24C4E8BCB06CD83C8037E53D0058833E54B1283E013292BE0F03AAB9D9A22CBEA1FB953E31CB2DBC1CDB203E9485A63DCBF035BE12AC0EBE4F06E5BD7E6854BE1376383E169E19BDDC0636BE112668BE4FC7983E7BE7233EFDF68DBE14E794BEC15773BE9BA6C03DA34D78BE768528BE705483BE88742E3E85F9743E55247CBE8128853D4F1A8B3DC4DA303D23A3483C1AF926BDB7D90CBEC83D973DD39755BECB30EA3D922C8B3E534E79BEE36E363CC9F68F3E2F0873BEEBB89A3EBCC13FBE659EDF3DDEDFA73DED32D03C069441BED9C79D3EC11EA0BEA21F733E6262183EA367D33D5E2751BC0F2A87BE1D118B3E4CC0093D67A7863E6C099D3DEE666EBE3A732E3D22B6F23DE1C2403E7C5790BEF0FA833E5313383EAA74183E610EC9BD262793BD2E23593E8B987DBE990020BE5647423E531B83BE59E2893E945B73BEA8362FBDB18B8ABECF90913E90C79BBDDA12D4BCFE3E60BE9E5A8E3E109F9EBE1A4B953E327A06BEC12038BE854A4CBE9EEE65BE13D2363EAFE3783EE89E70BE473A8FBEFA6B18BE6E5885BDCD1CD53C136E863EDF30833EFFBF9A3E6E2E353D1C2011BEC002723DB3E208BD3D7C51BD22E71C3D8177C93DCEC80FBEBDB654BC498B59BE727D553DF56D643EEA3F9ABDB66485BEE481C13D986E7F3E6516213EE75B3CBEF86FCFBC9C5D64BEA0A08EBE8D47B2BD40892ABEED1F94BE05C4343E1102ED3CDDC59BBE6B349C3E211944BEC23486BEF8D42FBE4691BF3DF778243ED09F763E02A547BDBBEE22BE66BE85BEA8EE4B3E8AD9673E0BE7B13DF842F93B39BE70BD8892143D2C6DFA3BABE88E3D6E4C5B3E29FB9ABE2B9C883E4CC55EBEFE3A643D006E433D8585D3BD8AEB4CBE419B25BEE49F8ABEA0F37DBE3C49243EAFCD0DBDF772ADBCBD7839BEFAD4973E04F01A3E486083BEB30352BD9430A7BD3CB010BC9BE2663D52FA883DD7EE993E9FB8253EFCEB97BCFE34C8BD3F8B8BBEFACA57BD61CAC3BDC9E4773DC77CFC3D48AA06BD6296AD3DE294BE3C85823C3E463E3FBE517A903E9B4592BE360D943E4EF0993C1D5556BD961CD93C759CA5BD4BABAABD8FF04FBD0CF1113CB284B73BF14920BE1B1D3BBE119F2BBEBC0C96BE43980ABE1F14C83DC454543E633413BC7CE509BE1E5B8E3D031DB4BD0A30193D8D4DA03E467873BE7BB985BE742636BE35C27A3E901BB33D103D9DBECD0D8CBEE162EBBD3DBA8C3E9A4FE3BD8DA4063E75A4A0BE12557F3C67558E3EB8AC693E4F0618BD680993BE8485AF3C823741BE671E283D67A24BBEA89C883E25629ABC603BE8BDF2AD01BD20EC43BEA5CB0EBEB084893BA0BCC0BD1B5B8B3EA914053E774497BEC227E0BD3F8C9BBE31A1BA3D0E2B9FBC3C4456BB33D498BE7C05493E5D73243D6542EFBD4EF7203E9EC65C3EC6DDA73D9A5B9F3EB30C883E589A883DDF48C1BC4A328C3E",
      w_d9a9d99500c32411: "0x04000000EC3F8BBEB90F2CBEF973A03E0CFD7FBEE88E863E5FDE843E41F4F6B910358D3E7C99A0BE721F3E3E2CBD393E68306D3E288B22BEBCB6E73DF39DB3BDBF9E9CBEE1B238BE1080A6BD567B913E5C9E053DFD2B55BE306C8B3EDEE0343E7D5596BE05AF0FBDB405803E40B30F3EA414223E5A37933DB75B9FBE"
    }
  }
#-}
