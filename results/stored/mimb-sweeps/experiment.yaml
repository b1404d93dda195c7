{
"format": 2,
"name": "mimb-sweeps",
"config": {
"name": "mimb-sweeps",
"datasets": [{"name": "bbcsport", "card": "bbcsport"}, {"name": "3sources", "card": "3sources"}],
"protocol": {"name": "random-missing", "ratios": [0.3], "masks": "published", "shared_draw": false, "path": null},
"seeds": 2,
"preprocess": "paper",
"repairs": false,
"methods": [{"name": "mimb", "label": "MIMB lambda1", "grid": {"lambda1": [0.01, 0.1, 1, 10.0, 100.0, 1000.0, 10000.0]}}, {"name": "mimb", "label": "MIMB beta", "grid": {"beta": [0.0001, 0.01, 1, 100.0, 10000.0]}}, {"name": "mimb", "label": "MIMB r", "grid": {"r": [2, 3, 4, 5, 6, 7, 8]}}, {"name": "mimb", "label": "MIMB lambda2 and lambda3", "grid": {"lambda2": [1e-07, 1e-06, 1e-05, 0.0001, 0.001], "lambda3": [1e-07, 1e-06, 1e-05, 0.0001, 0.001]}}],
"metrics": null,
"table": "mimb",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.2.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "random-missing",
"sentence": "Under the random-missing protocol, the share of samples removed from each view is {ratios}.",
"ratio_meaning": "share of samples removed from each view",
"shared": "published masks"
},
"datasets": {
"bbcsport": {"title": "BBCSport", "n_samples": 116, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "e4259e52807fa1ad", "card": "bbcsport", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC; masks: Jie Wen et al.", "bibtex": "@misc{data-bbcsport,\n  author = {D. Greene and P. Cunningham},\n  title = {{BBCSport}},\n  howpublished = {Data set}\n}", "published_as": "bbcsport", "view_hashes": ["4db1b04d519ab744", "c8fb5d2df045f69c", "f6fa6e832eb77711", "f2b7ef3f551b4f7d"]},
"3sources": {"title": "3Sources", "n_samples": 169, "n_views": 3, "n_classes": 6, "sorted_by_class": false, "hash": "88efcda9ba1ae1c9", "card": "3sources", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.", "bibtex": "@misc{data-3sources,\n  author = {D. Greene and P. Cunningham},\n  title = {{3Sources}},\n  howpublished = {Data set}\n}", "published_as": "3sources", "view_hashes": ["c161a39c1b1bf8bf", "b82dffe6618a120a", "efa11734a9f19262"]}
},
"methods": {
"mimb": {"title": "MIMB", "origin": "paper", "citation": "Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng Liu, Wei Jia, Xianping Fu, Yang Wang. Manifold-based incomplete multi-view clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.", "bibtex": "@article{wang2024manifold,\n  author = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu Xu and Haipeng Liu and Wei Jia and Xianping Fu and Yang Wang},\n  title = {{Manifold-based incomplete multi-view clustering via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["bbcsport", "3sources"]}
},
"cells": [
{"label": "MIMB lambda1", "method": "mimb", "dataset": "bbcsport", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "MIMB lambda1", "method": "mimb", "dataset": "3sources", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "MIMB beta", "method": "mimb", "dataset": "bbcsport", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 2]},
{"label": "MIMB beta", "method": "mimb", "dataset": "3sources", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 3]},
{"label": "MIMB r", "method": "mimb", "dataset": "bbcsport", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [2, 4]},
{"label": "MIMB r", "method": "mimb", "dataset": "3sources", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [2, 5]},
{"label": "MIMB lambda2 and lambda3", "method": "mimb", "dataset": "bbcsport", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [3, 6]},
{"label": "MIMB lambda2 and lambda3", "method": "mimb", "dataset": "3sources", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [3, 7]}
],
"grids": [
[[{"lambda1": 0.01}, null], [{"lambda1": 0.1}, null], [{"lambda1": 1}, null], [{"lambda1": 10.0}, null], [{"lambda1": 100.0}, null], [{"lambda1": 1000.0}, null], [{"lambda1": 10000.0}, null]],
[[{"beta": 0.0001}, null], [{"beta": 0.01}, null], [{"beta": 1}, null], [{"beta": 100.0}, null], [{"beta": 10000.0}, null]],
[[{"r": 2}, null], [{"r": 3}, null], [{"r": 4}, null], [{"r": 5}, null], [{"r": 6}, null], [{"r": 7}, null], [{"r": 8}, null]],
[[{"lambda2": 1e-07, "lambda3": 1e-07}, null], [{"lambda2": 1e-07, "lambda3": 1e-06}, null], [{"lambda2": 1e-07, "lambda3": 1e-05}, null], [{"lambda2": 1e-07, "lambda3": 0.0001}, null], [{"lambda2": 1e-07, "lambda3": 0.001}, null], [{"lambda2": 1e-06, "lambda3": 1e-07}, null], [{"lambda2": 1e-06, "lambda3": 1e-06}, null], [{"lambda2": 1e-06, "lambda3": 1e-05}, null], [{"lambda2": 1e-06, "lambda3": 0.0001}, null], [{"lambda2": 1e-06, "lambda3": 0.001}, null], [{"lambda2": 1e-05, "lambda3": 1e-07}, null], [{"lambda2": 1e-05, "lambda3": 1e-06}, null], [{"lambda2": 1e-05, "lambda3": 1e-05}, null], [{"lambda2": 1e-05, "lambda3": 0.0001}, null], [{"lambda2": 1e-05, "lambda3": 0.001}, null], [{"lambda2": 0.0001, "lambda3": 1e-07}, null], [{"lambda2": 0.0001, "lambda3": 1e-06}, null], [{"lambda2": 0.0001, "lambda3": 1e-05}, null], [{"lambda2": 0.0001, "lambda3": 0.0001}, null], [{"lambda2": 0.0001, "lambda3": 0.001}, null], [{"lambda2": 0.001, "lambda3": 1e-07}, null], [{"lambda2": 0.001, "lambda3": 1e-06}, null], [{"lambda2": 0.001, "lambda3": 1e-05}, null], [{"lambda2": 0.001, "lambda3": 0.0001}, null], [{"lambda2": 0.001, "lambda3": 0.001}, null]]
],
"keys": [
["9b20665eced2dff8 48640d612e160d69", "d759d9118f9af74d ae391a540df1ef48", "44099372679e3c5d 45b2675ce1336cab", "dbba1c959d53b505 28870fc27082befd", "cf0a5196eed2bf3d 29adf1a8cd1117d5", "f062a48a952ac03a efa18acb6c40a132", "f607b2f97740ba70 676109024dcf7ad7"],
["b3c18fa9a94d429e 13527a437df3250f", "5390ba2c62bb9b90 dd9d467d0d145c49", "8a00c06511119171 30e34188e75a9e68", "48da3ea72db473f7 2d6dce311f4a9fed", "d8937b84d4322332 d4193c7290334826", "ddb353010be2910d a07aa1fa045c4baa", "3fbd8bf9db48be73 d5d6eb40e1429d45"],
["59a72b1806fb6e6d 59ce39838f9dc957", "9b20665eced2dff8 48640d612e160d69", "4d9e6dd0d35af848 4247b35ea93c3159", "5f52b96c513b8f24 7710fc74df10f7a6", "6add20e66ae3b20a 52cb6da2ad42f3a0"],
["5933efcaa331069d 55c015c1fe9f4665", "b3c18fa9a94d429e 13527a437df3250f", "eb2532497d2d9855 3580efc4247d52ba", "5187511263d379e1 64ad09e1853ed5fd", "0539a22a7b18668b cbe21f6544e38db9"],
["5db287230a6611b4 2c4109664f1c3906", "9b20665eced2dff8 48640d612e160d69", "0fb3f8a6803aecfc e8973c0d0832c64e", "7117abcba84689d4 7720617f3681ff93", "77c0de70c314b657 59c802deeeb22413", "63a9884a11d5be43 fa49077c0d81d74e", "5b330edf2356b871 49197ee136518186"],
["1de9e5aa2bf11a22 0e8b1027a99c5981", "b3c18fa9a94d429e 13527a437df3250f", "37c5ba42648a1a8e 12521c4ac47b8748", "41a24e4ef9dc58c6 644d9dce044e54f9", "67879fc1db6ae627 9dd1e2e183d0847b", "188a1d01474421b6 964f4066e2dd2715", "36553470a0152534 a7e286b401d6e50d"],
["2d1a8cf32bb0f877 a366cc668c74a5fb", "cd614c8cb7f2da75 a0dc5a2665663cae", "6747c815a5568a6f d831c41585ab5a58", "e0f3ce5fd20bb49a b0a0dcc69ba78608", "4b061db7cf96bbb4 c0e2a760bdb56ae1", "8f5eb7c31aa21354 2b087de292f2e8ce", "3ad7af08503cb385 758c606df3cd0418", "ff9d06406c111f13 fc8cd004200b3ea8", "2eff5d7a4323a54f 3d16b25678846d23", "d0dfcabd30765de4 c0b9e693e9207a1d", "5070b99079a815c5 4ef00fea1fcd2c2a", "6e53523aa823bef6 68228d7dadd364af", "b5280bce974f8b12 0f5ec51cf78e7eec", "e4f6980084c96a4e 319733887ceb25b5", "f8726d546e5f1a4c aae3430aa1ad2029", "0b1456c1c8624a7a 74a318839ecf8a0a", "7987a550bf79b889 fdac8ed289a801a1", "2152606f34a2a6b2 bd335139937b4284", "9b20665eced2dff8 48640d612e160d69", "23e0c268323d5980 b6e7dce031cd392b", "ac3e151385cfd315 960081e04c096421", "588a54f88f1a524e 9ae1b96754719325", "2ded8c7826930dfb f9e8a0c0177e99f6", "1c5040f9b4bf4911 250b89e60ba8bcfc", "382c9856be13bf60 403b72f340b960c5"],
["23fa344247f41a0d 4e7aeb549d88959f", "ef14ba7a3a0d6167 6630a1bd1052868f", "b137caeb88643cdb c4ce102f19b0b686", "2134b14a1b7c363e 61c0f19944fd8316", "9e6a6c56541f1d76 e7c7b8fe47ceea2d", "24ab06287b9c9f85 db6241104bd5106d", "5f0c5168a500166b 1a923ee4ab036cf0", "7b7e64a1e83f64c8 d0891df7347b5be9", "27b4a9810aad2b49 eb399c8ce77154d4", "e74e923e0e4cd0ba 1212d722d4c53f1b", "45d2ce5b8ffbc272 7896eeab1bf7a853", "47882f5a5f4a92fd da8419e53b40fb11", "d298e82f8c93ded2 238dcb7736425625", "7fd27e24c5fa6b43 4dc75dfae4c080f3", "8f3d8ded86c5c5e9 56f8192dd226a77a", "1efdac3a334aa201 165f6f56d25795bc", "17febcb422869c83 7ed3aedd36478651", "cd4677de1be3e4cc 716ce62e2757db45", "b3c18fa9a94d429e 13527a437df3250f", "8479d3acc47e1e63 f512f9d70226cb04", "38358a4e33d66eed d1c4bf7d9135e6bb", "3fcca8773b5a7950 57571dfb9c4d0a5f", "47040507135edcf8 877083cfa07f1506", "338dca6ec9e62354 7814c758dcb79943", "50906fcb3f59bc02 7e09142570eaca0a"]
]
}
