// iree-conformance graphs, format 1
// case: modules/LSTMCell/f32-0
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[10],f32>, %arg2: !torch.vtensor<[10],f32>) -> (!torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %2 = torch.aten.unsqueeze %arg2, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %3 = torch.vtensor.literal(dense_resource<w_3e52ebf4c5696222> : tensor<40x10xf32>) : !torch.vtensor<[40,10],f32>
  %4 = torch.aten.t %3 : !torch.vtensor<[40,10],f32> -> !torch.vtensor<[10,40],f32>
  %5 = torch.vtensor.literal(dense_resource<w_afdd78a9d3603616> : tensor<40xf32>) : !torch.vtensor<[40],f32>
  %int1 = torch.constant.int 1
  %6 = torch.aten.addmm %5, %1, %4, %int1, %int1 : !torch.vtensor<[40],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,40],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %7 = torch.vtensor.literal(dense_resource<w_be8aebbd4a63606e> : tensor<40x5xf32>) : !torch.vtensor<[40,5],f32>
  %8 = torch.aten.t %7 : !torch.vtensor<[40,5],f32> -> !torch.vtensor<[5,40],f32>
  %9 = torch.vtensor.literal(dense_resource<w_a00bf0b2b61b14fa> : tensor<40xf32>) : !torch.vtensor<[40],f32>
  %10 = torch.aten.addmm %9, %0, %8, %int1, %int1 : !torch.vtensor<[40],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,40],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %11 = torch.aten.add.Tensor %6, %10, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,40],f32>, !torch.int -> !torch.vtensor<[1,40],f32>
  %int10 = torch.constant.int 10
  %12 = torch.aten.split.Tensor %11, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %13:4 = torch.prim.ListUnpack %12 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %14 = torch.aten.sigmoid %13#0 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %15 = torch.aten.slice_scatter %11, %14, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %16 = torch.aten.split.Tensor %15, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %17:4 = torch.prim.ListUnpack %16 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %18 = torch.aten.sigmoid %17#1 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %int20 = torch.constant.int 20
  %19 = torch.aten.slice_scatter %15, %18, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %20 = torch.aten.split.Tensor %19, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %21:4 = torch.prim.ListUnpack %20 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %22 = torch.aten.tanh %21#2 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %int30 = torch.constant.int 30
  %23 = torch.aten.slice_scatter %19, %22, %int1, %int20, %int30, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %24 = torch.aten.split.Tensor %23, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %25:4 = torch.prim.ListUnpack %24 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %26 = torch.aten.sigmoid %25#3 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %int40 = torch.constant.int 40
  %27 = torch.aten.slice_scatter %23, %26, %int1, %int30, %int40, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %28 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %29:4 = torch.prim.ListUnpack %28 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %30 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %31:4 = torch.prim.ListUnpack %30 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %32 = torch.aten.mul.Tensor %31#1, %2 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %33 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %34:4 = torch.prim.ListUnpack %33 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %35 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %36:4 = torch.prim.ListUnpack %35 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %37 = torch.aten.mul.Tensor %34#0, %36#2 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %38 = torch.aten.add.Tensor %32, %37, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %39 = torch.aten.tanh %38 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %40 = torch.aten.mul.Tensor %29#3, %39 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %41 = torch.aten.squeeze.dim %40, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %42 = torch.aten.squeeze.dim %38, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  return %41, %42 : !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_3e52ebf4c5696222: "0x040000000C999BBECFD11CBE1110853E1189B83D26E17FBEB1DEBFBDB47D7D3E121A26BEB34A293E79006EBE59051B3E2FB365B9B75037BDBAA2CF3D44AAB7BDD7A2013EBDF4A4BC01783D3D2134633E9B7C893E104D9E3E22A8873D2608EC3D59A2883D031C423E838040BE19C9473DD3D311BE9BC25CBD0E52203E9C00853E23ED9D3E80F0293EE6A24B3DE701083EF01F343DE4C7D7BD5575D0BCCADDBDBDB35ABEBC30703ABE8DC7883E47906EBC41D9A53DFB605C3E199992BE8A6290BEE5352FBE3FFD4C3E2C0EDB3D4CD71BBD40EDEEBC22CBEA3D9FB5AC3D116CBA3D3685243E78BB1B3E7764FF3D198448BE97278F3E5B4814BE1A975A3E091FA23DAB02CEBD8D2094BDB9A99F3ED550353ED1E7013E91AD17BD39CD98BE0205F63DCFDC9CBE85F80E3DC64BEE3D63A58D3E17DDFC3DD3C147BA264D9C3D35332CBE1862823E9438093EA63915BE945F2F3EF054683E5F1CE33D6BD429BC356C933E29F2943E79C92F3EAE255BBECD6176BD22349DBDC2FC2E3E8E52C1BD40FADA3C29477EBED30B67BECBF518BEF6C0983E0DEED63D30CD4DBE19369A3E20504E3EBC07A23DFD2019BE63C5FB3C2A3CAEBD4CF2AFBD495C12BD361A7F3E8DC62C3E1C1C99BEBA3DFF3DCE0DB63D3CF49F3D15AD32BB348D9DBEB8676F3E4E25BCBDD1E2863E4FE6F4BD10109F3EF124F2BC950471BE4E34983E9D79D8BD8D4B92BE2E6E77BE3A90793E33D1673C432B6EBE2EEA16BC4F119DBE32C5BC3D90C4673EFF85A33D6148283EF2B590BEE148663DE587833E595EE03C73048BBDD0085E3EA9EC703ECDE1863DD61C19BE0343EDBD884AEBBD65309BBEF40B8A3E27C54ABE77DF70BCE2D54DBEAA0C4DBD145873BEDE3885BD2D4531BDA26D983EACE3743E3F50BBBDA32C983E085C4C3EE65D7EBD671627BE725D6BBE2407893E8BEEC63DAA8D983E3300CB3DD611C93D3B304ABE798960BE89F285BDCCB0D2BD8DC7963E063B83BEACD6283EE63F8DBED4E42CBE419991BE0AFEE3BDCDB685BEF99B063D8A43DF3DFB7D4B3D0355FC3D45010DBEE59A1BBEC3E06DBE64C6793EF5515DBE4D5143BE4D6F84BE43731ABE1B2D90BEC78B7F3C34D2313E3D3C17BE065496BE99799FBD3EE56FBE5115393D31BA1BBEB82BA4BDA0945CBE6C0258BE13FCEBBDB585483E6B7D97BE8725253EB70844BB630C82BE411ECDBC206581BEF9B3843DE9E8903EE0C7DB3BFAAC01BE5369813E35139D3B1ADFE23C7AF383BE465BBEBD24D251BEFFCC583E467184BE13F78D3EDCEDFEBD6AF1873E2930103D7B15893EE263283E3F67473EB7E151BEE844BCBDDBFD7DBE12A466BD431E8B3E92425FBE50A506BE43E60ABEDD4D063D2176443E115F66BE2FDF853B2AE9323D6C1656BED55F88BEA71F7BBE87088EBEE34A78BEE803893E3E698D3D68497D3ED4EE3ABDCB4355BED325423E39B6523E0FD599BE3728863D9AA4423D2CD2373EF5068B3EBDDE9ABD9028F93D8FF2303DB9B0903E6FC3423ED9971FBEB56E4CBE9E00183EE7A2C2BC3F3D353EDE9E2E3EBB757CBEDCE5603E3B8E023E9E3204BDD47C6EBB0D128EBEAEF405BEDB253A3E6AFA6B3DD491873EBA5A463E573054BD78AE213EA490713E88BB563EB2A48B3E5889F23D155A903D8D46753E267F553D961AD5BC38D2373E3F244EBCEB1B19BE0C069BBEE80F443D43A69BBE5639E8BDB19D96BD5F9F09BEA23E9C3E5D20463D08B9173EC31B7A3E9B018FBE577F873C4BD8963D3C3C773E5AC66CBE21C9893EF6A0843E0B79D2BD03B7103E4B2C9EBED5B11E3ECA695EBEEB9C41BE3DC68B3DDB499D3E0C966F3E1F5A573E3346803E16D6813E80FE54BE85E7143CBBDFAE38125D493E5EC9213E2D7DE9BD6CDF023D62AC12BE9D9FEE3B26C78ABE7454783D812419BE5905863D008FBF3D7D0F6D3EB27E22BED0495A3E55272EBE28BC3B3EC1CE89BEF71E153E01FA853EF0709FBE6EB26E3DE27D45BED76E68BD038E723DE3091BBE904E213D4E73CE3C24CD5C3E9745E13D15EFE73CA69C893E297CE83D07658D3E3B3D94BC0862753E873387BEBBB93F3E68D23D3E36BD44BE1D08683EA210A13EB0E002BD36048E3D588AFABC85FB9DBEDA2B90BE777363BEF8BE083D8280683ECA3D443ECF9F5D3E6969743E9D886A3EE6C2253EF3498C3EF3BE89BE4572BD3B2EB22DBE8437C43CA3298BBE8BCF313E55A2043EDDBB0B3E1F0F04BEB754643EDE7279BEC919ED3C68FA103E9756F2BC74BF27BE",
      w_afdd78a9d3603616: "0x04000000BA6E763D9E369DBE4B1F52BE5F237DBE5759673E1EAFF93DDE0CD13DD66F173E38BEA2BCC3B93ABEB1B278BE3CFD4ABCDF340C3E738732BE7591533E79B61CBEBABC893E2FD90BBEC8B9F13D9810633ED40629BDD16033BDB4AB90BE5B351EBEF17FACBDC8B68E3D4E2D55BE03015FBE6A5AA33DC8F0033E5510693E9DBA6E3E707E723DD9D1ED3D629878BEB41A0CBE0AF88B3ECA3E663EEDA600BD528CD03D",
      w_be8aebbd4a63606e: "0x04000000B205B5BD3AB20B3E7C12FCBD9036EA3D17B5193D5456243EE0EC783E91732DBE22D16C3D0E0A2DBDE4F314BD6B34433E4D5029BE03CB2BBEA809163ED16A193D01B4583ECDD17ABE44C320BEB7166FBEC291743EA1DF473D5C639DBE60F6773DF2DB9CBDB859E6BD8C975ABE721E22BDCE029A3E0A0643BCE4E38FBE6834DD3C8C2284BE5BE4B4BD0CA906BE2F6640BE193A66BE5DCF1DBE37D88B3EC6C5013E7B6939BE51ECB7BD6240FD3DF3D26FBEB5731FBD69358DBE8445813E70EE0BBE5F7DE93BCC25833EBDA18E3E9F94003DCB008BBB8C88033E88AF523DB4C091BD45FBCC3DFDB2F5BD049E813EEEF594BEE26B2CBE0238373CC2E4823D006A72BD0CD477BEC563983E3ED8963E87B3E33D708529BD7ACAEDBDC70B49BE0989933ECAEEC73DBABDA63DA4C19DBE824896BD2AA403BEF9C7C13D860B06BE34DF953C907766BCCE72553ED91676BE4CAC63BEF2BD193EBAAE4EBED9441CBEDD5581BEFD5B62BD36371C3E6333B1BDBC80073EF264803EE3E898BCB3C14BBECCD27BBE536023BD8B7CCCBD8888113E07F084BE214D9BBEBC7EA23DDD53623EA08735BEBB71003EEE9903BE68E7F93B3E81D23D2F993B3EEBD74A3E21E57DBEFDA15E3E34EE9F3ED1DBFBBD36CC22BD4E8F483E98D55BBE335C7B3E5B4C2D3E4B20B73D86C1063D2F367BBE753C733E17295EBD04C3CBBD2DB1B93C3F5C88BEF20E35BE12C3D4BD0BAF733DD5DA913C4E3257BE13FFCA3DDC8674BE12A636BCAEB766BD603A8DBE309C993BCDF58E3EE6F0A9BD318902BE872602BE61965ABE6698913ED4AE9BBE470C383D884800BD69FC913EA07C463DC6D05FBE2CD92EBED3A1AABDF6D6723EBEFD17BE6D6DA63DF9B866BE5F5A93BE9E166E3EB5CA7CBD952687BE3B7ED4BDCF22F23D84CF243E5931AA3D6D0371BEDB68803E314E753EF468853E010E963D53B7E33D6D4883BEE46768BE8FF69CBE70A264BC2906C3BD17EA4BBE81ACCB3CAC499CBE6D850ABD719A48BD8F20B23D5E87533EF2C1A13EAB4C23BE9D6972BE33EB843E033A3B3B18B1A1BED3F330BE9E81843EDE7C1A3D11E593BE256C23BE923E173D329599BE8E0C353E3EC2DBBD5AA44BBE606334BEF64493BE",
      w_a00bf0b2b61b14fa: "0x04000000394D06BE104BF1BDE3599B3EE67A48BE62065EBE0BBC1F390E530B3D76CA8DBEF48E5E3E834755BEF12792BEBAFB5B3E09AD79BEF2FE79BECC8ADD3D8BE2A1BEB6536E3E12BF8CBC3EF46ABEC87CAC3CDAB10BBE91F7EB3DD34BE9BD3685D1BD461D833ECCB7493ED9DC13BE47B590BEE2B3593E080295BE1118F73D5421DF3DEEA5123D2A36D3BDAB28C3BC74D87F3EFE1F38BEB462F8BD0F084FBE7E9DB3BC"
    }
  }
#-}

// -----
// case: modules/LSTMCell/f32-1
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[10],f32>, %arg2: !torch.vtensor<[10],f32>) -> (!torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %2 = torch.aten.unsqueeze %arg2, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %3 = torch.vtensor.literal(dense_resource<w_02b413b455486676> : tensor<40x10xf32>) : !torch.vtensor<[40,10],f32>
  %4 = torch.aten.t %3 : !torch.vtensor<[40,10],f32> -> !torch.vtensor<[10,40],f32>
  %5 = torch.vtensor.literal(dense_resource<w_7fa867aec6e5e58c> : tensor<40xf32>) : !torch.vtensor<[40],f32>
  %int1 = torch.constant.int 1
  %6 = torch.aten.addmm %5, %1, %4, %int1, %int1 : !torch.vtensor<[40],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,40],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %7 = torch.vtensor.literal(dense_resource<w_3f8576e6ba5bc48d> : tensor<40x5xf32>) : !torch.vtensor<[40,5],f32>
  %8 = torch.aten.t %7 : !torch.vtensor<[40,5],f32> -> !torch.vtensor<[5,40],f32>
  %9 = torch.vtensor.literal(dense_resource<w_0e95b1a9a7ccdd91> : tensor<40xf32>) : !torch.vtensor<[40],f32>
  %10 = torch.aten.addmm %9, %0, %8, %int1, %int1 : !torch.vtensor<[40],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,40],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %11 = torch.aten.add.Tensor %6, %10, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,40],f32>, !torch.int -> !torch.vtensor<[1,40],f32>
  %int10 = torch.constant.int 10
  %12 = torch.aten.split.Tensor %11, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %13:4 = torch.prim.ListUnpack %12 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %14 = torch.aten.sigmoid %13#0 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %15 = torch.aten.slice_scatter %11, %14, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %16 = torch.aten.split.Tensor %15, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %17:4 = torch.prim.ListUnpack %16 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %18 = torch.aten.sigmoid %17#1 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %int20 = torch.constant.int 20
  %19 = torch.aten.slice_scatter %15, %18, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %20 = torch.aten.split.Tensor %19, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %21:4 = torch.prim.ListUnpack %20 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %22 = torch.aten.tanh %21#2 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %int30 = torch.constant.int 30
  %23 = torch.aten.slice_scatter %19, %22, %int1, %int20, %int30, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %24 = torch.aten.split.Tensor %23, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %25:4 = torch.prim.ListUnpack %24 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %26 = torch.aten.sigmoid %25#3 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %int40 = torch.constant.int 40
  %27 = torch.aten.slice_scatter %23, %26, %int1, %int30, %int40, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %28 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %29:4 = torch.prim.ListUnpack %28 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %30 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %31:4 = torch.prim.ListUnpack %30 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %32 = torch.aten.mul.Tensor %31#1, %2 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %33 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %34:4 = torch.prim.ListUnpack %33 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %35 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %36:4 = torch.prim.ListUnpack %35 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %37 = torch.aten.mul.Tensor %34#0, %36#2 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %38 = torch.aten.add.Tensor %32, %37, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %39 = torch.aten.tanh %38 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %40 = torch.aten.mul.Tensor %29#3, %39 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %41 = torch.aten.squeeze.dim %40, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %42 = torch.aten.squeeze.dim %38, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  return %41, %42 : !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_02b413b455486676: "0x04000000E4CCAABC6E6E123C0AD886BEC0D5AEBDE9E3443E261899BE1D0B7C3BB893663E4CBD423E241C81BE946D1A3EE6DA463D96CF3BBD3CE069BD4CF625BECA52B73D122431BE06E1513E900408BEC1182C3EA3E05CBEBC826FBE8B378D3E5630A6BC75B511BE514776BD5CB09E3D8333A23D7E6A093EFD9B73BE3E1B2CBE070785BE6C7D713D412F87BC3EBA6DBE1F701FBE9F5725BE7C7A15BDD6DA7F3C9B2409BE9B28953EB525B43BE59988BEDD3E5A3E49AB973EA01409BE9455593E72445B3D1CD140BE0E4298BD38D881BE03163ABD444487BD4A913B3BBBB8E7BDB22BF1BD3B4F2ABD622F0F3E33C011BE3AB310BEC7208A3E0F07F2BDEBB7703E52B14A3E9F5D41BD42E2513DEF87283E2BD3E93D27F3B03D40E9B0BD3321893E4E14DCBDB5349DBE1DE197BD965042BEA29C23BE85A664BE6ED8B9BD60323F3EAB43FA3C46710BBE338345BEE909D6BD6F05293EFEA47B3E2ABD7B3E98A0513E428704BE919422BE9071843E5C2B6F3E1C182DBE73FE90BEB745D2BD37E1BEBDF95C2BBE45F73EBEA9899BBC41DA27BDBB46CDBB3E69953ED8005FBE739B3B3E6DF6CFBD63489DBEA65A19BEE5AE39BE1658C4BDBD459ABE9957303E181C4E3E086D48BECA8B903D8FA550BD0612EE3C554E253EABCD9E3DCC9F4D3E9F7154BE4C019DBEF593E83D519A1D3E9C7A803E0A2113BE957A9BBDB17492BE4E8381BE5217E1BD98B17DB916462EBD8D566FBD2B53343DF25C65BE53DC9EBEC7DB82BE6F4D593E5F3C70BD796A30BE476A32BD8BBB843E28916EBEAF887A3D5A24A13E6C363B3E15FCB9BD4D952BBC27D552BE0CB5423E41A368BEFF16493D6A6565BEDF316FBEEC01323D9194883EF5166B3ED3DC12BEA2CE7CBEDC83233E10285E3EAD518FBE30D08D3E5404A4BD63C2A5BDE6CDA03B2B70543E6491983D292C22BD28EE8FBED6FB813DBAF81E3EA8E7913DDAE79DBE6D6A2A3E22829CBE593B8A3D526484BE464F963E92C253BE932C183C0FD5DBBD8C3F38BD6E73223D0F0F3FBEC4F9ECBDC598E0BC0A122D3BE95390BE4E51A13E5D34D9BDC8FA50BDEF1D92BE86A78F3ED1CAD73D9B99EEBCB89FB8BDA5F5813E05B8933EB08B553E11641CBEA10204BE9CD5123EED1A053EA841FB3D6ECC793EFAC05EBE3A3A483D5A823C3E90C8653E9C949B3E2F1E063E61FA87BEC69964BE52AE17BEDDD9F53CD27C1C3E5FB147BEA51A913CABDB1F3B64591FBE9349EDBDCD6283BE84A00C3D1F840A3E81C92ABEC4C05FBE539FE53DFAA544BEE6E592BE779F5CBD5B7A4DBD58183A3DE51A903EACABFE3D68D19CBECC9F9EBE46CA743EA8E04A3D240C253EED54883ED3BC713CC62525BEB09F06BE828BD33DC1E2883E2D3A663ECF098BBC8A0AA5BDAB4598BE59D6C8BD0B2296BE71849B3C218E38BE1CDEE1BDE63BCDBCEB3160BE7DBE2E3E9B09CBBD5E157A3E81008DBE56BD723E9F0C213E937791BE603E83BED23C983DDEB6733E867BB4BDEEF9163EA77B8FBEA81659BC469993BEED5E8B3E15BE51BEACA10EBEDF83083D1DB8463EC9E6813E777A62BACCEB5B3EAF1FFBBC0BA6383D907DB43DE24455BE3C783C3E56ED3FBD418D1C3E96AF563E19A197BE9D8C14BE5BD79BBE624BBE3D49A19FBD22758DBE97A9813EC9D8983EDD2F003D588F903D94EE7F3ED269F8BDD876263EF6B5B33DB2F4B33DC379FABD10F98E3E1C1E8C3E811120BD8939DEBD43C5183E1E2B5B3EA17F43BE3B7238BEB7508ABD615C213E8BEF26BE9B864EBE168E04BE2D46E03DB6EF41BE5AAB03391AADA53B3F44A4BDF911323DE25144BE144060BE9606933EB3C422BA1A8E3CBE00A8623CC73629BEDDA87CBE20146FBE780411BDC1E0523E85ABA53D8BB25B3EC98B363D65C3B23D1BEB9FBDB08F38BE871C6CBD4107983E45B29ABE3BD9A1BDFA7948BE8F3163BD2B99E7BDC1E18C3EFC24223E0FCCCDBDE1EEF93D24D5603E988198BE374D863EC6058ABE92EFCFBDA22D47BD45639FBED0FD813D1E6ABBBDA06C243E75C20ABE076B1D3E6D056BBE9ABB9F3ED1668D3E7967A5BDE38A103E8F5A2FBE6DFC803C3E94803ED95CCABD6FE55BBED3A480BECC73A4BD54F42EBE78427DBEB10800BDA06997BE50C53A3E4AC1423E4663A03E7EC0923CE27B5BBE2B386C3EA76AA53DDBED97BE9E60683EBE1A703E60A3863E491A6B3EF538373DD4F922BA2FB62D3E759F543D3DF99EBEEA62A3BDDB93393E3F568D3DF464343C00AD523D7D03B93C",
      w_7fa867aec6e5e58c: "0x04000000DA709A3E0631833E1AB3323E1A5E96BEBED871BE123DD4BC121196BE452D833EB89187BEC85085BE9B648F3E3A7886BEF71CE3BDAE13DDBDB9C984BEF54D22BC5B67F3BDE1A485BD605C07BE007D19BD222B8E3E0C9A98BEA248D4BD606B773E5EE963BD6ABB393D01C52B3ECF05B7BDE6C980BECE03A1BE6ACF3C3DA427A13EEAF092BDDE790E3EAD14893EB02C433EE9F7CC3D9E197F3C66BE78BEDD5522BE",
      w_3f8576e6ba5bc48d: "0x0400000055F158BEE2F3133E0799163EABD1923EAC6B8D3D52EA37BE35C762BE8EDAAEBD0F076A3E1B01863EA7DF9EBE73C989BD447AFCBD5E18923E2A7AB1BD808C883E613552BEDD81863D62C0D4BD5B5DCC3CDE97793E89AF79BE89C75C3E511EB13B6321B23CEC3D6EBE94426ABD9A7015BC60EA093E6A17D03CA0548DBE718AA03E670F083EAADC9C3E045DB5BD920B59BEA6E27A3DBA28133E8FFF49BE5D09E73D90FB183EF05CA5BCA49F87BE8EA762BE3FD2F73B94B087BE22F22BBEAE7586BE9B79E73D731368BC00F4E3BD92DE553D40528C3D300395BC678A01BE73B10ABE2B4C8DBD0F0AFE3C0812823D253B56BED0A68EBDD85B7B3E80A69D3E88F3893EAABE14BECA456DBE94917A3ED09315BE4281293EACAD203E97FC6DBE2CB81C3D50A890BEC9558FBEC2FED1BDED2F763EEAC983BE26C075BE4CA3953E1D6D0BBE38412A3E835B03BEB8077DBE85071FBDC0D941BE0054A8BDBFF12EBE89E282BE03AD9A3EF64B2C3DA53787BE598410BE4491CEBDBB0F8B3E8FC78A3CDFC519BE18598D3DD3014C3EBDB997BEC78128BDA33BC93CD3C8A1BE864683BE1CEC6F3EB0FA74BD36909C3D61AE213EC2EE643E55B78ABD4C138E3E9EBA08BA822C543D514725BDA762E9BCA8ED8A3E31549D3D093D683E606EE0BD954F70BD700BDDBD5E1D71BE3A48CCBD8A0000BE2CE59EBEF237B6BCB74892BE9BAA8E3DCC9359BE9361143E17077A3EFE1D0CBD936A303E2C4E723D391F803D6AA9623E6FAF8D3EA5A6953EAD6036BE33CE123E1DB754BEA06114BE7C9858BDC2F1363ECBEA833EAC71273E8B58973D8736643D8958A1BE24BBC3BDA1212C3E13E002BE090E26BEB9747F3E3E3A963E35FDDF3D535623BE3895043E9324193DCEC11FBE66C4F53D4C41223E4DACF1BCBA5F923B888A16BECCB8653D7299083E2B29803E2C3A45BE37C180BE291686BE97C79CBE95031B3D1D40943E2BB298BE3B0289BEF27305BECC44D73D9492953D4F94E13D4C7FE7BCEA95813ED924C2BD3F1EECBD68916DBE92D1293DA3E497BE10C212BE736D883E7491F6BD7EF6DDBC05FDD43D0B03823E5B97263E357256BD9FE98D3E730906BE580CF3BB6F374DBD33456C3C83F83DBE",
      w_0e95b1a9a7ccdd91: "0x04000000B1D05B3D6EA094BE5CC28B3E24A240BDFC488FBE1DE9EABCD3E9CA3DD5C0CDBDB6D39A3D32F6233E2C24163EF3F4293E347212BEEAF8103EF8EEFB3BFEA46E3E03570FBE3E40E6BD350459BED57C9DBEF7B1743E2DC65E3E00671CBECF37523ED7A33D3E6422843D223F5F3E46AFC5BD4C4518BEDE0121BE7783933DFD81343EBB34893ECC62D7BDA9808FBECBA87C3D72E9C6BCE0797BBEB30DA8BDF98182BE"
    }
  }
#-}

// -----
// case: modules/LSTMCell/f16-2
func.func @main(%arg0: !torch.vtensor<[5],f16>, %arg1: !torch.vtensor<[10],f16>, %arg2: !torch.vtensor<[10],f16>) -> (!torch.vtensor<[10],f16>, !torch.vtensor<[10],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f16>, !torch.int -> !torch.vtensor<[1,5],f16>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],f16>, !torch.int -> !torch.vtensor<[1,10],f16>
  %2 = torch.aten.unsqueeze %arg2, %int0 : !torch.vtensor<[10],f16>, !torch.int -> !torch.vtensor<[1,10],f16>
  %3 = torch.vtensor.literal(dense_resource<w_1e203eb04f80167d> : tensor<40x10xf16>) : !torch.vtensor<[40,10],f16>
  %4 = torch.aten.t %3 : !torch.vtensor<[40,10],f16> -> !torch.vtensor<[10,40],f16>
  %5 = torch.vtensor.literal(dense_resource<w_8bfb335871f6152f> : tensor<40xf16>) : !torch.vtensor<[40],f16>
  %int1 = torch.constant.int 1
  %6 = torch.aten.addmm %5, %1, %4, %int1, %int1 : !torch.vtensor<[40],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[10,40],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,40],f16>
  %7 = torch.vtensor.literal(dense_resource<w_006cf93d9ce390d1> : tensor<40x5xf16>) : !torch.vtensor<[40,5],f16>
  %8 = torch.aten.t %7 : !torch.vtensor<[40,5],f16> -> !torch.vtensor<[5,40],f16>
  %9 = torch.vtensor.literal(dense_resource<w_1b462cce22b97974> : tensor<40xf16>) : !torch.vtensor<[40],f16>
  %10 = torch.aten.addmm %9, %0, %8, %int1, %int1 : !torch.vtensor<[40],f16>, !torch.vtensor<[1,5],f16>, !torch.vtensor<[5,40],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,40],f16>
  %11 = torch.aten.add.Tensor %6, %10, %int1 : !torch.vtensor<[1,40],f16>, !torch.vtensor<[1,40],f16>, !torch.int -> !torch.vtensor<[1,40],f16>
  %int10 = torch.constant.int 10
  %12 = torch.aten.split.Tensor %11, %int10, %int1 : !torch.vtensor<[1,40],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %13:4 = torch.prim.ListUnpack %12 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %14 = torch.aten.sigmoid %13#0 : !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %15 = torch.aten.slice_scatter %11, %14, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,40],f16>, !torch.vtensor<[1,10],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f16>
  %16 = torch.aten.split.Tensor %15, %int10, %int1 : !torch.vtensor<[1,40],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %17:4 = torch.prim.ListUnpack %16 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %18 = torch.aten.sigmoid %17#1 : !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %int20 = torch.constant.int 20
  %19 = torch.aten.slice_scatter %15, %18, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,40],f16>, !torch.vtensor<[1,10],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f16>
  %20 = torch.aten.split.Tensor %19, %int10, %int1 : !torch.vtensor<[1,40],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %21:4 = torch.prim.ListUnpack %20 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %22 = torch.aten.tanh %21#2 : !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %int30 = torch.constant.int 30
  %23 = torch.aten.slice_scatter %19, %22, %int1, %int20, %int30, %int1 : !torch.vtensor<[1,40],f16>, !torch.vtensor<[1,10],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f16>
  %24 = torch.aten.split.Tensor %23, %int10, %int1 : !torch.vtensor<[1,40],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %25:4 = torch.prim.ListUnpack %24 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %26 = torch.aten.sigmoid %25#3 : !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %int40 = torch.constant.int 40
  %27 = torch.aten.slice_scatter %23, %26, %int1, %int30, %int40, %int1 : !torch.vtensor<[1,40],f16>, !torch.vtensor<[1,10],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f16>
  %28 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %29:4 = torch.prim.ListUnpack %28 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %30 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %31:4 = torch.prim.ListUnpack %30 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %32 = torch.aten.mul.Tensor %31#1, %2 : !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %33 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %34:4 = torch.prim.ListUnpack %33 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %35 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %36:4 = torch.prim.ListUnpack %35 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>
  %37 = torch.aten.mul.Tensor %34#0, %36#2 : !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %38 = torch.aten.add.Tensor %32, %37, %int1 : !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16>, !torch.int -> !torch.vtensor<[1,10],f16>
  %39 = torch.aten.tanh %38 : !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %40 = torch.aten.mul.Tensor %29#3, %39 : !torch.vtensor<[1,10],f16>, !torch.vtensor<[1,10],f16> -> !torch.vtensor<[1,10],f16>
  %41 = torch.aten.squeeze.dim %40, %int0 : !torch.vtensor<[1,10],f16>, !torch.int -> !torch.vtensor<[10],f16>
  %42 = torch.aten.squeeze.dim %38, %int0 : !torch.vtensor<[1,10],f16>, !torch.int -> !torch.vtensor<[10],f16>
  return %41, %42 : !torch.vtensor<[10],f16>, !torch.vtensor<[10],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_1e203eb04f80167d: "0x020000000A342A3045344B3412324AB46D2C9834AA346C345C28A52B2DA3AE33B0B035B13CB3742BBAAC5DACFA2F7AB28233C52F6434022C8F33F3AE0634632D6FB312B03534A92E4B32D6B355AE7D33923142AFC0B4F334E334A02DC032482BCCB07C26243105AE313436A8D2348AB2882D4A2F143225260B35332D73B21AB346AB6C29A3A909289F3497B4B4ACD5B4B6B27334322FE8AFC833F0B0E8B2829FE0B2F5AB55A96D2CA93145B3D1AA33B41EB3C333D91BD2AC9EA6E4AF0933902E44A203B167B445B3862B81A42EB43FB277A7E53414AF00B462B178B43D274034D1292B3405B5D2B49D338EB16F2E9B31DD336DB4712C2C33522EDA315B32A7907234B22F822567A865AC92AFF8B077B24DB31E2815B093322730A93018B0213214B429AF1D34D5ACDBAEC0A96BB101AD802C3E32342FC0B4FA31C230B33171B400302134FB318E317134EBB2EFAF79300AB46DB0A82FAB33443365150C35B7333F32C232E5B39FAE1F9B8E34A02BE42EB130553039B41E2F87346B30722C692F0032B826A7B0FE325632DBADF1B4652F20B4513319B4D130E334463400B328299CA8362C28B059AA66B029293A3417AEAF2EA9312BB35C34DAB497328633E4A6A13118B47F3479B451345834F5A9B8B287B4FDB0CDB0C530312F65ACCEB0BD300EAA01B5B3B338322A347433723170285234C33481B00B257E30E931982A67293BB00AB4942B9C0ADE318D24BD32F034042FC833113351B188307030D431B8B2FCB0D234A73344A530AB91B42DB425B2032E69296CB1C5B47C31C22EF6343AA754A83BAD3832512FD633743128B36C34C09F0DB539B44CB200B4FF3435A810B321A639ADDF342D29E8251F2E8634BA34702E78A82CA959B0D1306030DBB362B42EB0B8B3A430DBB391347BB47DAEDA2DECB43AB0C6AF2CA5612FB13091334B264FAC1FB480B1A9B009A737B0D2B40EB0B8B175B356B4101CD3B4453087AEC41BC5ACEA33C33056B12C28EC3376B445A47BB1992D4BAD07AC70B138A82DAF35AF9E310C34952CD42DA5B3D4A8C2AFA9225D309FB378B4CF343432352D2F2D733270ACCEB0DD33DFA61BB23BADE4B05D2EF38D41335E305A2FCCB1FBACB63238B462A97131",
      w_8bfb335871f6152f: "0x02000000F830BDB068B055B0802FA2A8D6B23833C820D9A4582976AD23B4962DA428BAA784341A31C72E49B389AA7F3210B009AC7AB40931BAB09FB462B0953242B440332DA9B332C4A65030E82BD9B11EAF8CB0",
      w_006cf93d9ce390d1: "0x0200000033AC4C2ECA28E8A5FC324E297EB1F2AEF02E1332D0B03A33CF31092F1E2A1F9C722949A657319C2D9734FDB1E8B4F0A48F30D7B46AB4A5B2932A7AB2AD317330BE3412A9C42B6BB10CA59BB455B4862F332E79A6CC2820B2D534519D602D33B4AB34F7242A318FB316B374B03EB2FEB023B4992E0DB419B163B09C27392EC5323130AB32E0B418329E2D9434613111B484B40B2DB6B34E2A7BB45C32CB244934B7310E2F93B251B0573274B18224B5299333E62032B442B4C0AD77341CA2F2A9753051B0AD309026952B51B14E2B3D2D8E2FEBA9DC34C5ACBEAFA2320B2E3B212EB1B2346AAD12343BB01AB48433DD2BBEB389ACCF34D3B3DD326334E334D2A8E43182339EB2C6AE3FB432AB9A34093373AB17B2B732E731F42820324C331733AAA33C3293B1F8348AB040B4632ACFB36C300C3525ABE5B1BA3151A510B4D430942FF4B01F31EBAACF34F9B1EFB4F7B48A34DA231AAC04B2AF2D2A335DA8203323AE76320135D5B0502BD534882A2A3449B48F28EFB2D9B108B2C02D8B34FEAAE6340B30942861349E3480ACCB2B07B0",
      w_1b462cce22b97974: "0x02000000462F7E346FA0E5B40BB5223132309432F9B0B031B132A3ABABACA4AA68272C2ECDA7FCB0333448B224B4B434C8A86BB4C630F234791D0C35EAB19933BA253EB33BB19334D725F22DAEB4B8B19D2F55B4"
    }
  }
#-}

// -----
// case: modules/LSTMCell/bf16-0
func.func @main(%arg0: !torch.vtensor<[5],bf16>, %arg1: !torch.vtensor<[10],bf16>, %arg2: !torch.vtensor<[10],bf16>) -> (!torch.vtensor<[10],bf16>, !torch.vtensor<[10],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],bf16>, !torch.int -> !torch.vtensor<[1,5],bf16>
  %1 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],bf16>, !torch.int -> !torch.vtensor<[1,10],bf16>
  %2 = torch.aten.unsqueeze %arg2, %int0 : !torch.vtensor<[10],bf16>, !torch.int -> !torch.vtensor<[1,10],bf16>
  %3 = torch.vtensor.literal(dense_resource<w_e782718c6343551a> : tensor<40x10xbf16>) : !torch.vtensor<[40,10],bf16>
  %4 = torch.aten.t %3 : !torch.vtensor<[40,10],bf16> -> !torch.vtensor<[10,40],bf16>
  %5 = torch.vtensor.literal(dense_resource<w_066291005250e289> : tensor<40xbf16>) : !torch.vtensor<[40],bf16>
  %int1 = torch.constant.int 1
  %6 = torch.aten.addmm %5, %1, %4, %int1, %int1 : !torch.vtensor<[40],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[10,40],bf16>, !torch.int, !torch.int -> !torch.vtensor<[1,40],bf16>
  %7 = torch.vtensor.literal(dense_resource<w_a27b45edda4c855c> : tensor<40x5xbf16>) : !torch.vtensor<[40,5],bf16>
  %8 = torch.aten.t %7 : !torch.vtensor<[40,5],bf16> -> !torch.vtensor<[5,40],bf16>
  %9 = torch.vtensor.literal(dense_resource<w_6a0339e6ceb56e45> : tensor<40xbf16>) : !torch.vtensor<[40],bf16>
  %10 = torch.aten.addmm %9, %0, %8, %int1, %int1 : !torch.vtensor<[40],bf16>, !torch.vtensor<[1,5],bf16>, !torch.vtensor<[5,40],bf16>, !torch.int, !torch.int -> !torch.vtensor<[1,40],bf16>
  %11 = torch.aten.add.Tensor %6, %10, %int1 : !torch.vtensor<[1,40],bf16>, !torch.vtensor<[1,40],bf16>, !torch.int -> !torch.vtensor<[1,40],bf16>
  %int10 = torch.constant.int 10
  %12 = torch.aten.split.Tensor %11, %int10, %int1 : !torch.vtensor<[1,40],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %13:4 = torch.prim.ListUnpack %12 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %14 = torch.aten.sigmoid %13#0 : !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %15 = torch.aten.slice_scatter %11, %14, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,40],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],bf16>
  %16 = torch.aten.split.Tensor %15, %int10, %int1 : !torch.vtensor<[1,40],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %17:4 = torch.prim.ListUnpack %16 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %18 = torch.aten.sigmoid %17#1 : !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %int20 = torch.constant.int 20
  %19 = torch.aten.slice_scatter %15, %18, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,40],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],bf16>
  %20 = torch.aten.split.Tensor %19, %int10, %int1 : !torch.vtensor<[1,40],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %21:4 = torch.prim.ListUnpack %20 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %22 = torch.aten.tanh %21#2 : !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %int30 = torch.constant.int 30
  %23 = torch.aten.slice_scatter %19, %22, %int1, %int20, %int30, %int1 : !torch.vtensor<[1,40],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],bf16>
  %24 = torch.aten.split.Tensor %23, %int10, %int1 : !torch.vtensor<[1,40],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %25:4 = torch.prim.ListUnpack %24 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %26 = torch.aten.sigmoid %25#3 : !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %int40 = torch.constant.int 40
  %27 = torch.aten.slice_scatter %23, %26, %int1, %int30, %int40, %int1 : !torch.vtensor<[1,40],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],bf16>
  %28 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %29:4 = torch.prim.ListUnpack %28 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %30 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %31:4 = torch.prim.ListUnpack %30 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %32 = torch.aten.mul.Tensor %31#1, %2 : !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %33 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %34:4 = torch.prim.ListUnpack %33 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %35 = torch.aten.split.Tensor %27, %int10, %int1 : !torch.vtensor<[1,40],bf16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %36:4 = torch.prim.ListUnpack %35 : !torch.list<vtensor> -> !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>
  %37 = torch.aten.mul.Tensor %34#0, %36#2 : !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %38 = torch.aten.add.Tensor %32, %37, %int1 : !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16>, !torch.int -> !torch.vtensor<[1,10],bf16>
  %39 = torch.aten.tanh %38 : !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %40 = torch.aten.mul.Tensor %29#3, %39 : !torch.vtensor<[1,10],bf16>, !torch.vtensor<[1,10],bf16> -> !torch.vtensor<[1,10],bf16>
  %41 = torch.aten.squeeze.dim %40, %int0 : !torch.vtensor<[1,10],bf16>, !torch.int -> !torch.vtensor<[10],bf16>
  %42 = torch.aten.squeeze.dim %38, %int0 : !torch.vtensor<[1,10],bf16>, !torch.int -> !torch.vtensor<[10],bf16>
  return %41, %42 : !torch.vtensor<[10],bf16>, !torch.vtensor<[10],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_e782718c6343551a: "0x02000000D03D9F3E9ABEB93D59BD84BB95BDC1BD153E943EB1BD9BBE973E48BD873EFA3D85BE03BD6DBE78BE433E98BED03C14BEC5BB863E543D7B3E233E68BBDDBDE0BD973E75BE953E65BE9E3E94BE2ABC09BE11BE363E133E4F3EF7BC9F3D3BBE98BEE7BC0B3E70BEA0BEFDBD8C3E323E893E853C0ABE55BE103E433E9B3E913E183E893E9DBD9DBCC13B66BE8C3E3DBEA13E363EBC3D4EBE98BE773E8D3EFDBD3DBEA43D5FBD9BBE653E9D3E87BD8DBEDC3D4FBED4BD98BDA0BDFA3D963E1FBE3F3E513E72BEBEBC273E04BEF6BD82BE943D4C3D643E9D3EA73D83BE0FBEB5BD663EC3BC243D033DC13DDEBDDEBD9E3EAC3D57BE7BBED1BD83BD6CBE0E3E983DF0BD35BEDD3D463D8FBD3D3EBEBD563E323E32BEA23E96BE0A3E973E7D3D873E313E273E99BE4ABE973EE73D9B3E18BE9DBE97BEAA3B40BE833E63BE86BE5BBEE9BD8E3E27BE40BE81BD0EBE0D3EA43A1FBB723E8E3E193EBCBC253E2BBA62BE123C04BE913E803EB63D8B3D90BEC63C383E3D3EE43D85BE10BD2BBE183ED73D87BE853E85BE7FBE6E3E1D3E17BD0EBE89BE7CBD1EBD4CBE6DBE1F3E1FBE96BE8EBE3CBEA6BDD4BD89BD8D3E6A3E5E3E873E8ABE643D253E893E26BE83BE393DF5BD2CBE4D3DDEBDC1BDFA3D4E3D76BD023E3BBE3D3DD1BCC0BCBF3CA0BD9DBE88BEF1BCC73D03BD423CAD3D993DF4BD533E9FBE79BD363E293E57BD213E3C3E643E453D3BBEC43C60BD1ABE3FBE55BEA73D6DBA8FBEB33D19BD9FBEBE3D4F3E4F3C443E613E983E8CBD38BEC7BC62BE89BECF3C10BE10BD573E6E3EA63D253EF0BD5FBE8F3D53BE6DBD9C3EA53C493D87BE3CBD853EC63C83BD0F3E0CBE32BC68BE86BE8E3E2F3E99BE9DBD9ABE3B3E95BE483E2A3EA03D93BE163D9ABE5A3EA73CF23CFDBC88BD9E3D333E81BE113E87BE96BE033EA03DFCBD3B3DE73D873EFF3D7EBE583E533E01BE73BE1F3E7ABE0F3D3F3E103EC8BDAD3D97BEA1BE953E09BEA13E183E9FBD973CB5BD553E603E933C0EBE3E3E2CBE703C963ED83DE43D9BBEDC3D6B3E49BE81BDD6BCAE3DCE3D0A3E21BD933EB5BDC3BD973A80BE213E8C3D58BE7F3C71BDC7BD1B3D0CBCB23D833EE13D2D3D62BE85BD75BE14BC74BE153D",
      w_066291005250e289: "0x020000004DBDFC3CB43D083E14BE14BDA33C513E97BE843E06BEC0BC183ECEBD233D283EE9BDD4BB443E93BE613E153E1DBE103E11BE403D853E573E7E3E5DBE693E22BE0ABE1D3E8CBE203DA8BD88BE873E683C",
      w_a27b45edda4c855c: "0x0200000076BD07BD983DC2BC943E133EA43D37BE0B3EBCBB413E513E61BE9C3DD0BD0A3E7A3C7C3E413E03BE9ABD9BBE20BE84BEEF3C06BE9DBE863E553E7BBE40BD83BD82BEA2BD3CBDFFBD8FBA993D84BE64BC03BE98BE183E0ABDACBD6D3E243D1FBE8BBE163E7B3D72BED8BC4EBEA03E77BE28BC98BC573EDBBC043C77BDD4BDB83D96BE8BBEF2BD953D48BE85BE673E9C3E883E763DF2BD603E8ABE1FBE05BE60BE64BE693D5C3E033D253E173E6C3E9ABD8C3E0DBD1BBEAE3D5A3E4FBE473E833EDCBD5EBE443E80BE99BE9C3E6BBCA4BC5EBEC8BB843D14BECDBC233DBD3DEABDCE3CB53D06BE933E183E2E3EE8BC9A3E04BEE83D2CBCA1BE2CBE68BE46BE22BE94BEB23DC3BD9DBE64BEB53D97BEDE3D62BECB3CB4BD98BCD6BD53BE35BE6FBE1E3EC73D5EBE02BD51BEA0BE98BD02BE263E17BC8B3E8ABE2E3E2F3E5E3E36BC403ED73D713C5BBC2C3DDBBC97BE673E09BEA0BD8B3E283E7F3EA3BD22BD67BD3CBD84BE8E3DA2BDE93C8EBE843E76BE233EFC3D953EDB3D4ABE3CBD613D88BE273B933E48BE30BE853D8D3D1CBE513C",
      w_6a0339e6ceb56e45: "0x02000000ADBD7BBE88BE11BECFBD733C5CBE1B3D7C3D263E92BE38BD0FBD4EBC943EA1BEE43D103E5C3D28BEF03D153EFFBC84BE0DBE813E30BE29BE1EBE833E22BDB6BD853E703D5F3E893E493E6C3EFBBD01BE"
    }
  }
#-}

// -----
// case: modules/LSTMCell/f32-grad
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[10],f32>, %arg2: !torch.vtensor<[10],f32>, %arg3: !torch.vtensor<[10],f32>, %arg4: !torch.vtensor<[10],f32>) -> (!torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[40,5],f32>, !torch.vtensor<[40,10],f32>, !torch.vtensor<[40],f32>, !torch.vtensor<[40],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5],f32>, !torch.none -> !torch.vtensor<[5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[10],f32>
  %2 = torch.aten.clone %arg2, %none : !torch.vtensor<[10],f32>, !torch.none -> !torch.vtensor<[10],f32>
  %int0 = torch.constant.int 0
  %3 = torch.aten.unsqueeze %0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %4 = torch.aten.unsqueeze %1, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %5 = torch.aten.unsqueeze %2, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %6 = torch.vtensor.literal(dense_resource<w_0b25c4f19cce961d> : tensor<40x10xf32>) : !torch.vtensor<[40,10],f32>
  %7 = torch.aten.t %6 : !torch.vtensor<[40,10],f32> -> !torch.vtensor<[10,40],f32>
  %8 = torch.vtensor.literal(dense_resource<w_0714c2cc25e11b8e> : tensor<40xf32>) : !torch.vtensor<[40],f32>
  %int1 = torch.constant.int 1
  %9 = torch.aten.addmm %8, %4, %7, %int1, %int1 : !torch.vtensor<[40],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,40],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %10 = torch.vtensor.literal(dense_resource<w_5e9aced7a140b2ff> : tensor<40x5xf32>) : !torch.vtensor<[40,5],f32>
  %11 = torch.aten.t %10 : !torch.vtensor<[40,5],f32> -> !torch.vtensor<[5,40],f32>
  %12 = torch.vtensor.literal(dense_resource<w_3b0c59eaba7facf7> : tensor<40xf32>) : !torch.vtensor<[40],f32>
  %13 = torch.aten.addmm %12, %3, %11, %int1, %int1 : !torch.vtensor<[40],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,40],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %14 = torch.aten.add.Tensor %9, %13, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,40],f32>, !torch.int -> !torch.vtensor<[1,40],f32>
  %int10 = torch.constant.int 10
  %15 = torch.aten.split.Tensor %14, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %16:4 = torch.prim.ListUnpack %15 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %17 = torch.aten.sigmoid %16#0 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %18 = torch.aten.sigmoid %16#1 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %19 = torch.aten.tanh %16#2 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %20 = torch.aten.sigmoid %16#3 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %21 = torch.aten.mul.Tensor %18, %5 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %22 = torch.aten.mul.Tensor %17, %19 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %23 = torch.aten.add.Tensor %21, %22, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %24 = torch.aten.tanh %23 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %25 = torch.aten.unsqueeze %arg4, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %26 = torch.aten.unsqueeze %arg3, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %27 = torch.aten.mul.Tensor %26, %20 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %28 = torch.aten.mul.Tensor %26, %24 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %29 = torch.aten.tanh_backward %27, %24 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %30 = torch.aten.add.Tensor %25, %29, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %31 = torch.aten.mul.Tensor %30, %17 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %32 = torch.aten.mul.Tensor %30, %19 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %33 = torch.aten.mul.Tensor %30, %18 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %34 = torch.aten.mul.Tensor %30, %5 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %35 = torch.aten.sigmoid_backward %28, %20 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %36 = torch.aten.tanh_backward %31, %19 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %37 = torch.aten.sigmoid_backward %34, %18 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %38 = torch.aten.sigmoid_backward %32, %17 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %39 = torch.prim.ListConstruct %38, %37, %36, %35 : (!torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>) -> !torch.list<vtensor>
  %40 = torch.aten.cat %39, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,40],f32>
  %41 = torch.aten.t %11 : !torch.vtensor<[5,40],f32> -> !torch.vtensor<[40,5],f32>
  %42 = torch.aten.mm %40, %41 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[40,5],f32> -> !torch.vtensor<[1,5],f32>
  %43 = torch.aten.t %40 : !torch.vtensor<[1,40],f32> -> !torch.vtensor<[40,1],f32>
  %44 = torch.aten.mm %43, %3 : !torch.vtensor<[40,1],f32>, !torch.vtensor<[1,5],f32> -> !torch.vtensor<[40,5],f32>
  %45 = torch.aten.t %44 : !torch.vtensor<[40,5],f32> -> !torch.vtensor<[5,40],f32>
  %46 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %47 = torch.aten.sum.dim_IntList %40, %46, %true, %none : !torch.vtensor<[1,40],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,40],f32>
  %int40 = torch.constant.int 40
  %48 = torch.prim.ListConstruct %int40 : (!torch.int) -> !torch.list<int>
  %49 = torch.aten.view %47, %48 : !torch.vtensor<[1,40],f32>, !torch.list<int> -> !torch.vtensor<[40],f32>
  %50 = torch.aten.t %45 : !torch.vtensor<[5,40],f32> -> !torch.vtensor<[40,5],f32>
  %51 = torch.aten.t %7 : !torch.vtensor<[10,40],f32> -> !torch.vtensor<[40,10],f32>
  %52 = torch.aten.mm %40, %51 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[40,10],f32> -> !torch.vtensor<[1,10],f32>
  %53 = torch.aten.t %40 : !torch.vtensor<[1,40],f32> -> !torch.vtensor<[40,1],f32>
  %54 = torch.aten.mm %53, %4 : !torch.vtensor<[40,1],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[40,10],f32>
  %55 = torch.aten.t %54 : !torch.vtensor<[40,10],f32> -> !torch.vtensor<[10,40],f32>
  %56 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %57 = torch.aten.sum.dim_IntList %40, %56, %true, %none : !torch.vtensor<[1,40],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,40],f32>
  %58 = torch.prim.ListConstruct %int40 : (!torch.int) -> !torch.list<int>
  %59 = torch.aten.view %57, %58 : !torch.vtensor<[1,40],f32>, !torch.list<int> -> !torch.vtensor<[40],f32>
  %60 = torch.aten.t %55 : !torch.vtensor<[10,40],f32> -> !torch.vtensor<[40,10],f32>
  %61 = torch.aten.squeeze.dim %33, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %62 = torch.aten.squeeze.dim %52, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %63 = torch.aten.squeeze.dim %42, %int0 : !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[5],f32>
  %64 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[1,5],f32>
  %65 = torch.aten.unsqueeze %arg1, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %66 = torch.aten.unsqueeze %arg2, %int0 : !torch.vtensor<[10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %67 = torch.aten.t %6 : !torch.vtensor<[40,10],f32> -> !torch.vtensor<[10,40],f32>
  %68 = torch.aten.addmm %8, %65, %67, %int1, %int1 : !torch.vtensor<[40],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[10,40],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %69 = torch.aten.t %10 : !torch.vtensor<[40,5],f32> -> !torch.vtensor<[5,40],f32>
  %70 = torch.aten.addmm %12, %64, %69, %int1, %int1 : !torch.vtensor<[40],f32>, !torch.vtensor<[1,5],f32>, !torch.vtensor<[5,40],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %71 = torch.aten.add.Tensor %68, %70, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,40],f32>, !torch.int -> !torch.vtensor<[1,40],f32>
  %72 = torch.aten.split.Tensor %71, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %73:4 = torch.prim.ListUnpack %72 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %74 = torch.aten.sigmoid %73#0 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %75 = torch.aten.slice_scatter %71, %74, %int1, %int0, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %76 = torch.aten.split.Tensor %75, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %77:4 = torch.prim.ListUnpack %76 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %78 = torch.aten.sigmoid %77#1 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %int20 = torch.constant.int 20
  %79 = torch.aten.slice_scatter %75, %78, %int1, %int10, %int20, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %80 = torch.aten.split.Tensor %79, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %81:4 = torch.prim.ListUnpack %80 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %82 = torch.aten.tanh %81#2 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %int30 = torch.constant.int 30
  %83 = torch.aten.slice_scatter %79, %82, %int1, %int20, %int30, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %84 = torch.aten.split.Tensor %83, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %85:4 = torch.prim.ListUnpack %84 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %86 = torch.aten.sigmoid %85#3 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %87 = torch.aten.slice_scatter %83, %86, %int1, %int30, %int40, %int1 : !torch.vtensor<[1,40],f32>, !torch.vtensor<[1,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,40],f32>
  %88 = torch.aten.split.Tensor %87, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %89:4 = torch.prim.ListUnpack %88 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %90 = torch.aten.split.Tensor %87, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %91:4 = torch.prim.ListUnpack %90 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %92 = torch.aten.mul.Tensor %91#1, %66 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %93 = torch.aten.split.Tensor %87, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %94:4 = torch.prim.ListUnpack %93 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %95 = torch.aten.split.Tensor %87, %int10, %int1 : !torch.vtensor<[1,40],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %96:4 = torch.prim.ListUnpack %95 : !torch.list<vtensor> -> !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>
  %97 = torch.aten.mul.Tensor %94#0, %96#2 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %98 = torch.aten.add.Tensor %92, %97, %int1 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[1,10],f32>
  %99 = torch.aten.tanh %98 : !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %100 = torch.aten.mul.Tensor %89#3, %99 : !torch.vtensor<[1,10],f32>, !torch.vtensor<[1,10],f32> -> !torch.vtensor<[1,10],f32>
  %101 = torch.aten.squeeze.dim %100, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  %102 = torch.aten.squeeze.dim %98, %int0 : !torch.vtensor<[1,10],f32>, !torch.int -> !torch.vtensor<[10],f32>
  return %101, %102, %63, %62, %61, %50, %60, %49, %59 : !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[5],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[10],f32>, !torch.vtensor<[40,5],f32>, !torch.vtensor<[40,10],f32>, !torch.vtensor<[40],f32>, !torch.vtensor<[40],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_0b25c4f19cce961d: "0x0400000022D5CABD0E768E3DDF41FEBD3EB60DBE2F2DB83D6CF2ED3D5193203D659044BEB2A299BEB080B8BD385EF5BC23509FBE1FA13D3EFC7F36BE02FD9CBE820C2ABEE006863EF196BEBC24889C3E2056C0BD809A52BDE324253D4E608BBE2E96B6BC8F1D46BC0211D63C798D0C3ECB66613EE626E83CF6F7CEBD9C722ABECD08723D51230A3DE1D57DBDD9FA343EA5104B3E605EDEBC487FAEBC281F853EFB96583D71C7843D93A2863EDCC59C3E4DCC8BBE4FA1B03D2D2C8ABEDAC61BBCA17BBBBCDE765FBCF67FC9BDF39DFABD8A81773ED23291BEE905FB3B18038BBEF01C48BDECD5B33D2AFF8DBE3FA28E3E061E70BEA26122BE8312A03D85EBDC3DDA8F053D80713DBE33C08A3EAC0095BE9584103E46853BBD0766903E9C28CD3C4B26E63B43CE913B4C839B3E53891EBE0B9A84BDE14A973E6826993EDA3D663E117960BC8A9B7ABEF2B02A3DA91B2C3E501294BEBBAC01BE13E5543E3E11D63CC73AE1BDC2E6893EFD10963E16D8D5BBE5BB823E6B45B53DDAED51BEE2489EBE09419A3EFFCB5BBE6A0A14BE0AA51C3D361055BE34D02FBEB2B87EB9957627BE0050743D660028BD7C9A54BE28459E3EA5DFC0BDD4116EBDCC0982BED68C77BE54EBF43DFDA4BDBDB195323E631D83BE312D0C3E93E78D3E8A1C4B3DAA73133E835C623E434EB73D87B274BE84B37CBE6D5C3CBE8FBF8A3EC87086BE4B1B1C3E3F54433EF016D63C61A274BD2E824DB9C4780A3E61438EBE51ACB6BC961AF5BD7D171ABE4FFA8CBE66FB97BAB8088DBE252690BE054D1A3EEA7C5ABE519683BE5A51973EEEB954BE6BFCB93D1BF81D3E2C95923EAB9C8DBEA69BB5BD351B9FBE817C793EE16F90BE01749EBEADC8903E3E11393C452204BE032B10BEBA77A03DFBC011BD42E9EBBCBA75893D586834BE9D749BBD662E3B3EE9047B3E8C7398BEC995ED3D6BEA943ED8291EBE06DB543EC2F4693E485B603EEAADA1BE76A1443E63A981BEB52FF73D8DBF05BEDA4C393CCCFD233EF549D4BD77183A3E53A3C33DA9EC48BCB886623D5025AA3D57B901BEBF5FAC3DB2C4A1BDEDEF923E7ADDE1BD8B176FBD21D6E23DD73889BEA4E1333E1AD807BEAB48833DE0D532BCAAC49A3E098291BE2B9C783ECCD920BDE991563DE65F96BE36B57DBE24D55D3E2AC3963EFA9397BE00DF913E29D98EBEC91992BE5B9EA5BDA6B2B4BD4BAEA1BEA85F8DBE9AAE953E24A427BEF6E3CE3D74FA833E0ADE24BE6E27E8BD23234CBE869194BD61AA9E3EEA64C73DA5159F3E540A993C25A161BEC12B52BE22B87EBEC6C4363E0A1D87BEDE04183E73BDAC3C1215D83D33CA8E3E95808C3EB2D84BBE8EFF9B3D5DD1993E9EC0523EAFF2473D381E46BED3F38DBE07128BBC2BDFD33D1AA0993E56F81FBEBC8805BE4D6138BE1B3A643E7D5C8CBCE4969C3DB5CF913E272D06BE11878D3D20D7F3BD4136813D77C5343E7E835E3EB231493E98071D3E41DCCBBC85A51DBE8AF721BED22934BE5206E7BD5DBFFF3DFD2961BE580F02BDAE14CFBD6D5E5D3EA71619BECF3B4E3E018E7EBC0B65833EA2A6913D3744733E04782ABEBD398F3DC13542BE5606DDBD2BAC89BE187595BE6FD78BBDB32A76BE195AA1BEA5FC513ECB42633D32F218BE5490F63DB0AE16BD5F830FBE455D8A3E98E006BC233106BEBED6C2BD1FF2E3BD9E45023E8222A1BD7D7318BD1B38F43D33F3CB3D484BF1BDCBE93EBE4CDE9B3EE38749BD36D0A0BD85305C3EF22BCCBD08F92EBAB290393ED9F4DCBCBA6D03BD0E9386BE79EC86BEC92054BEC8EC643E34F81D3EB9BC6ABD98CA873E6C13C0BDC740293EEFC513BD7C44FBBD3E1C6EBE3C04E2BDB68B24BD75E41BBD40EF333E4595933EA61E673E7C6587BE3DAE7E3E15B657BEE9FCFCBD223239BD9C4296BEB0B386BBDC94A1BE396F363EF505E63C536D4E3E75EB8CBEAC7A893EB7A29D3E1616243EF75D673EA82CC6BD995B1CBE7C5413BC8FA60DBE4D5B8DBE5938873E15711E3E4E6C9B3E5C24B0BD488B603EF9CB1ABEE617103E8F9DB7BDA20D8E3EEF3A3FBE0EF7383EA01784BE0B0AF2BDB3876EBD520599BEA6949D3E11BC81BEAF0D42BD31E58BBD2C840C3B7C67EEBC08F58CBEA6D6193ED819E3BAEDC288BE0DB896BE457D2D3EC33081BDA87F5B3D415C80BE39304FBE1B989F3E19978BBEE3FB983E62DA7B3E283F613E2ADA89BE34454E3E1EF312BE8E7DC03DDC840BBE3F14CF3D59BB533E9F0B943E605F91BE092F47BEA7A6FE3D",
      w_0714c2cc25e11b8e: "0x04000000E4A196BE6C298DBEDFE17FBDD6B0103EE6C434BEED7363BD5AED93BE7E0996BEA3FB973CDBFA9CBBA3E8A33DF6C366BE85444ABD1E47C2BDBB2F4B3E252E3F3E889565BE85FD523E28B7163E84E9213D191E05BE8DBA4ABD5D6394BE2A6E86BEBA12D6BD54CB7ABE1B7897BD5F5471BED14F9EBE547E00BC1EC5693E58CBF03DF3D4023DD92DFA3DF338D9BDB4C9443EA6248EBED7330A3ED6503E3E857650BD",
      w_5e9aced7a140b2ff: "0x04000000608280BE5C8039BEA8DD84BDAF5A903E67979CBDFB74BDBDE66231BE4BC486BC96E744BE93ACC33D5D69EBBDDE1BAEBD4B3B91BC2A94973E43126BBD70A9933ED74A19BE0B5D89BEF44C013EAD639BBEC980063EFE4636BE671090BE155CF8BD99759A3E9DFD8F3E71B79C3DECE4C3BDA67F56BD0F11E8BDA0D0863CFF34EC3DDDB081BE309F52BE33C98CBEAE946FBEC50B993D4E8D9CBE8EC0973E7CB5993E780533BEA8BE9EBE427E6F3E779A92BC28402E3EEAE258BE62D0873E807E513EF144B5BD0F46503DFA9622BE5F8C35BEFEE3843E2443363E6835033E21B303BE6845863CCA17FDBDD77A323E49CDB33D3C4D573E8B096C3E030152BDDAC35CBE228001BE55EF803EE49F913EC28F3B3EDB62323EC834313E6A4D373E8F10F73CB41715BE834188BE3F5A91BDA35691BE8CA18ABE48F4FA3D472C153E4D784ABD02DD92BE085F05BD2AC09CBE73F8C03D8AB51DBE99BC873E460D2E3EE668413E00AE03BD25717CBE6F8D39BE2B2E63BE08A68A3E6450833EE8DA3ABEF566FF3D4018EB3D29AC303D5AF709BE952B293E570FF2BDD2D3FCBD676509BE9B4A923EA9939E3D9E9190BEFD098EBE4E9E033DFF50C5BDFB0882BC62468E3DBBED7F3EBD07683E0F9BF33D8C9539BE26808D3E3FDB603EE8376DBCE316763E46AC293EE0A152BE87B822BE419221BE3337D4BD83CE1DBE90089B3C590FF03DF2A4923E1CDE313C92B693BE7DB8313EDDD4E23D5246CEBDBA75163D19614A3EC2A142BE45DA0B3E876D483E2C5B593E7DE3463E3FB29FBE9C400FBE9EE091BE6E7393BED5EB89BEB629293EC31177BE264B20BE56AB6EBEDF1257BEC3506FBEE0AD8ABE9DB21BBB608DA13C05FB03BED19622BE0EF79EBE9C32F73D31C7BC3C16A3ED3DDDE2F6BB4EF994BE76A7EEBD5643243E42A084BE5BA5D6BD76709D3E485DA0BE63CD1ABEFA6E213D9C15F6BD362A0BBED476A1BE2D876CBDBB823C3E45759BBEB02F2D3E5C47D6BDDF4E233EF72669BDC10421BE5280A9BD5AEE95BE7384B63DDC3D673E2EF779BDA79C5BBECDEE043E78C15A3EE261163D25CF943EB02DC0BDE2A75FBC05376CBE5C37093E390D963E8F9D12BE9E9165BEC7AB7E3EBA9D9ABE",
      w_3b0c59eaba7facf7: "0x04000000E86789BEBECB8B3E90FE2C3E3B83573ED6B92E3EA58308BE19C59CBA2A118ABEEC4EABBD33389C3D8B58B43DE48129BE86C063BEBF169D3DCAA6043D31BD223E54A170BC24D58EBD7E698D3E3418783EE1937D3E7E0A823E4C80A1BEA6D59E3EFF51CA3CA4D7703ED89E863E1DD2BEBD186099BECB8981BEC837693ECF80203EAB039B3E1BC00FBE4A2A433D1A3293BE316AE4BD8554273E96CB86BE90A3553E"
    }
  }
#-}
