{
"format": 2,
"name": "gaps-amkc",
"config": {
"name": "gaps-amkc",
"datasets": [{"name": "seeds", "card": "seeds"}],
"protocol": {"name": "absent-kernel", "ratios": [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9], "masks": "generated", "shared_draw": true, "path": null},
"seeds": 10,
"preprocess": "paper",
"repairs": false,
"methods": [{"name": "zf-mkkm", "label": "ZF one draw"}, {"name": "knn-mkkm", "label": "KNN one draw", "repairs": true}, {"name": "af-mkkm", "label": "AF one draw"}],
"metrics": ["acc"],
"table": "amkc",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.3.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "absent-kernel",
"sentence": "Under the absent-kernel protocol, the share of samples that lose kernels is {ratios}, and all incomplete samples lose the same ones.",
"ratio_meaning": "share of samples that lose kernels",
"shared": "random masks",
"builds_kernels": true
},
"datasets": {
"seeds": {"title": "Seeds", "n_samples": 210, "n_views": 15, "n_classes": 3, "sorted_by_class": true, "hash": "4fa7d6dcbaaea259", "card": "seeds", "credit": "M. Charytanowicz et al. (UCI Seeds)", "bibtex": "@misc{charytanowicz2010seeds,\n  author = {M. Charytanowicz and J. Niewczas and P. Kulczycki and P. Kowalski and S. Lukasik},\n  title = {{Seeds}},\n  howpublished = {UCI Machine Learning Repository},\n  year = {2010},\n  doi = {10.24432/C5H30K}\n}", "published_as": "seeds", "kernels": ["linear", "poly:2", "poly:3", "poly:4", "gaussian:1e-10", "gaussian:1e-8", "gaussian:1e-6", "gaussian:1e-4", "gaussian:1e-2", "gaussian:1e0", "gaussian:1e2", "gaussian:1e4", "gaussian:1e6", "gaussian:1e8", "gaussian:1e10"], "view_hashes": ["afbe8abeef149154"]}
},
"methods": {
"zf-mkkm": {"title": "ZF+MKKM", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none"},
"knn-mkkm": {"title": "KNN+MKKM", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none", "repairs": ["repair_kernels"]},
"af-mkkm": {"title": "AF+MKKM", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none"}
},
"cells": [
{"label": "ZF one draw", "method": "zf-mkkm", "dataset": "seeds", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "ZF one draw", "method": "zf-mkkm", "dataset": "seeds", "ratio": 0.2, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "ZF one draw", "method": "zf-mkkm", "dataset": "seeds", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "ZF one draw", "method": "zf-mkkm", "dataset": "seeds", "ratio": 0.4, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "ZF one draw", "method": "zf-mkkm", "dataset": "seeds", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "ZF one draw", "method": "zf-mkkm", "dataset": "seeds", "ratio": 0.6, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "ZF one draw", "method": "zf-mkkm", "dataset": "seeds", "ratio": 0.7, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 6]},
{"label": "ZF one draw", "method": "zf-mkkm", "dataset": "seeds", "ratio": 0.8, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 7]},
{"label": "ZF one draw", "method": "zf-mkkm", "dataset": "seeds", "ratio": 0.9, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 8]},
{"label": "KNN one draw", "method": "knn-mkkm", "dataset": "seeds", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 9]},
{"label": "KNN one draw", "method": "knn-mkkm", "dataset": "seeds", "ratio": 0.2, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 10]},
{"label": "KNN one draw", "method": "knn-mkkm", "dataset": "seeds", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 11]},
{"label": "KNN one draw", "method": "knn-mkkm", "dataset": "seeds", "ratio": 0.4, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 12]},
{"label": "KNN one draw", "method": "knn-mkkm", "dataset": "seeds", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 13]},
{"label": "KNN one draw", "method": "knn-mkkm", "dataset": "seeds", "ratio": 0.6, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 14]},
{"label": "KNN one draw", "method": "knn-mkkm", "dataset": "seeds", "ratio": 0.7, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 15]},
{"label": "KNN one draw", "method": "knn-mkkm", "dataset": "seeds", "ratio": 0.8, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 16]},
{"label": "KNN one draw", "method": "knn-mkkm", "dataset": "seeds", "ratio": 0.9, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 17]},
{"label": "AF one draw", "method": "af-mkkm", "dataset": "seeds", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 18]},
{"label": "AF one draw", "method": "af-mkkm", "dataset": "seeds", "ratio": 0.2, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 19]},
{"label": "AF one draw", "method": "af-mkkm", "dataset": "seeds", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 20]},
{"label": "AF one draw", "method": "af-mkkm", "dataset": "seeds", "ratio": 0.4, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 21]},
{"label": "AF one draw", "method": "af-mkkm", "dataset": "seeds", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 22]},
{"label": "AF one draw", "method": "af-mkkm", "dataset": "seeds", "ratio": 0.6, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 23]},
{"label": "AF one draw", "method": "af-mkkm", "dataset": "seeds", "ratio": 0.7, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 24]},
{"label": "AF one draw", "method": "af-mkkm", "dataset": "seeds", "ratio": 0.8, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 25]},
{"label": "AF one draw", "method": "af-mkkm", "dataset": "seeds", "ratio": 0.9, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 26]}
],
"grids": [
[[{}, null]]
],
"keys": [
["5bab21a9c243a99d 212ce59d575c0f95 67f464bdb5a6470a afa787c567959fea 3eb780846b899c74 3f66205226d20b9c 73bf64b021744c55 a078d8806494e514 5165ae7df18671cc fd30be5e925a1298"],
["53f19481752bb733 4b0241cc944ec19e 11fe92a9ba0c48df 33fa8fceb26e9782 69c8f3f963bb813e 5c7e04bc6f774f98 27da931a4eaf51b6 3e40df24239cdb19 b5090cbfc414f3be 8f75262fe69e5306"],
["03f392673c247a3b 01c2ac14b20d3d6d 5ef68e7db16e4840 a935daf22b106f5d 95dfb1e2d2db72c2 9e6f9177a9ff23e3 bff6be48af17d8f3 bf51b149817acd7d f3b2e13e12015a99 e7426ab6990c28a5"],
["a2bee30262d33c0a 2e2b35b8c0a0670a 311d8d48b2318899 4d6509f9d53b9fb4 c0b58f90b47dc4dd f9a872fb0c9ab5b0 a5c50202bd4612e2 7a554e89057a44e9 5f9662ed55ce5d83 666a6219235cbaaa"],
["37e9aa1120eb347d db5db1dab127edfd c45739fabaa6e794 ab743ff64bd62834 1ece31febc0e68a0 1fa5c043e0df6d7c 8bf22ac6e91d6b6a 0b607d3dfa8f647f bcfb7e1464beda95 c5f100da030d1151"],
["3b9bdf5392a9da59 02cb1cc86ced7595 5dc7647f53b79f07 a4b9724a05dbc055 696a32285b38b725 5e62c541786a567a 943159eb7b3f15ac 919b6cbe30e3f341 22da336182cf3a2c d29f7c2d1a126893"],
["78c790abf6f32d0a 016fa0d0705df5b0 bf2a1b5d06e98135 fc4acc6ba2f3a61f a2f6226f7bb9850c 23199ae4b6987111 d71b2137fb37eebc 2cf5e3aeea1783b6 fed83801e2ed0ed8 a556d9ae302a6427"],
["1b216711e6b79f41 959bfaa5f9974882 ce194ac7116bc6aa d98d9eaef5b5f230 bddddcd6facf58fc 4270d0cf4c2dd4c3 a9b69d4f42f4157c 3959b38b0fd1e826 65abe16639ac3f47 e9ee52d14dccf2d1"],
["9ddb4316cc561a51 e98ea872743252da d503f2f2e314696c 6779951b2fb7c2a2 80b86b8ec346316b 09e15a87b2e73c9d 41e460914610fb67 efb3545a94ed58d9 42f14a8e4c578a70 4168d2e944d25b0c"],
["edc8fc6b15a34c7a dca2951ea72adbc5 e62b3320f81c0165 0ebd8756d77853c6 dedb086c284358cd 545f1835c73cc6f8 660d1437fc436e0c cb505d3dd6491580 c31b150ffbc9d11a 7c8c8a0b5ccb2764"],
["c06853caafbd55cf 78f448568589ddc2 6228a4342e11e15b b720148c8c0f1ca8 d0a2ee08b9673621 6518a1bd6bc41de3 c88b1bee97429f34 7adb88fef6604186 638c147e6272ce9f 482a988e0fad7ba8"],
["5a4ba804c42d4340 3ca12d6e731e015d df8503653fcc6dae fd05b1af23c36b5e e0fcf31bd2b1f9ca 87ebff3bc7b3138e 4bef43fa4612e628 7589b777769195cc baa1a39f8358f524 191e0b33fada5bcf"],
["97e389abcf71652d b626b017345c0e54 965b7ab7dd698c84 a0f2e409822c221a 5f04abebf1c5fc6f c0dafb37cfd6a367 447293c801264153 4e73598cb7c2822b 59cdabcb9bd62ec9 a9ffa6659fab6369"],
["447142933fa0713a ad99f5d50b45e3ec 779590e6b4872f83 f32e1fc4ff84a055 c04d4081c1a5ec9e 7b61a70a0332d71b e8b106cbd48bfc33 55afeb64fced0015 7aab4c9e8e988d4e ab20f84237cc4c77"],
["a35e9524bcb968fd c0dbd79075935f8f d1a1e27c0035acf5 6ad2f92a460e6519 5a17c4c75e942174 83f390a126b1d7fd 8ef5ce2a636e084d 1ef3fc1b5b5d869e fbaaf49b4c8f7453 6369f865e6d7f5c6"],
["2214442383e29a90 251cc1f06bbcb9c0 efcd8030da2a1f68 80f208f614743b25 ddc06294725dd17a 2bd025f8ac1b5793 6ef29ec30b7b37a2 be9955f99d5c2440 8eaf079b1d1dac0f b57951e5ffacbc37"],
["373ebf84b32849ea ccf8333bb6813a11 8461e2cb0f5c8874 324ff90df49eece3 a4a774f65312fa56 c460091b9dc4754a 868c1a4eeae533e6 817610e122c5b312 9a9d53d00463b349 e257f7dca6fb1642"],
["d3f8af262932c74b c4d5c620853ecab9 cde7a086ff9cc058 d3a58d33f178f599 fca6f6fbec05e0df 1e5999531ed40e5e c3f287a3671ded99 7b18ba58ac788bd9 3a19ed1976cd7d8e 84e1cf2982f57621"],
["3b472b9768494b08 fc1103d55d0cdb26 90a7e72bb0767c6b ffa0a67b18d533b9 14ccdc21b0c8eeaf 8ad369d346eaef54 27d581fd4be02364 bcc10e6f908388b3 007c8b6e2cd729fb dd90d928503a80fb"],
["3161a006329facf4 e4a99f3d3cb065a4 7a03092e9e06dfc1 c3d2ae0887cb4c72 8baf5802322e82d1 06d829908e1f83cd 49efd7f4537544df 19e93209cc08114d b009dd1e5e6e7f37 d5542c4c133f1806"],
["31d97b29fe88a5cc 8294b93be7e359be 7f80151785167a24 90741a471c865424 6c77a8e83f3d300b 656d6eb6d4c3512a 119e2bb08ff922a2 edfa9b7912b9520f 14d1a44e1abafe03 341cab7c72bb0e6e"],
["1464d750c1c5e136 649bc1e2d21b88ea fa6d60e4c53c4301 e85a842634a59e82 d7b63b21d4eab78f 31fce6d75c316b86 368fb59aa2ade184 82b50a16c4624689 1239edf337c7aec8 13166b152e41a670"],
["1d4e14c9ef72e362 aa38bb8222abb705 fe0ecf00004888cd 50e9295f0ff55c7b 676b2cd0d88f62f5 38c3f386a3a1659c 5d5086e9bcdbd54a 54d2f38f62f64efa 8941dc9ef921e3e7 855d7a8c7170be2c"],
["f6d0f1aa9f96ad48 57501e880e025fd0 dbc715031c52b674 9b87efefbe10fbbd 5efa32f5569fce86 ee6e1fd35feb58f8 29d2522410f71102 fbcec92177a7aa1a a261732ae579617d cf3335d38f5a0a0e"],
["144b4b5f6f00852b 9837da9110597098 7deef5844ac05995 632a2740eb169d03 fcbf321f26e26681 3a31549ef30c5e57 bff440b1a192a211 b415dd831f81d93d 7294d9193ae888ed 4bff25cc1f8c6a26"],
["9df813f14f31feb1 84b91d1b63aeb12a 9aae40c2e62f1b7a 9a5a814b160a2ba7 89145df3c2918ec3 b41785fc4eec89c9 de66a3ee98dbdcb1 6fbd25322662ce8e 20e17f0bdde2c65f 8d883a8f39d046b3"],
["5696599cc43d3f09 3e10b0337fbe36a9 fffab04562f454ad 2301180c059284ab 6813b49074372071 37921f5f669931e3 ff3fe884392fef0d 7a0b3669e9903b79 79bc73337cac88b1 dfc75fa59f7cf94a"]
]
}
