{
"format": 2,
"name": "gaps-amkc",
"config": {
"name": "gaps-amkc",
"datasets": [{"name": "seeds", "card": "seeds"}],
"protocol": {"name": "absent-kernel", "ratios": [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9], "masks": "generated", "shared_draw": true, "path": null},
"seeds": 10,
"methods": [{"name": "zf-mkkm", "label": "ZF one draw"}, {"name": "knn-mkkm", "label": "KNN one draw"}, {"name": "af-mkkm", "label": "AF one draw"}],
"metrics": ["acc"],
"table": "amkc",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.2.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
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
"knn-mkkm": {"title": "KNN+MKKM", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none"},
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
["c571f7d0a9d545b6 6d04eaf1465e4aa0 da0971931be54574 26b73a6dcd00df22 dc9d32ff53d915f9 53b9caac09214eb3 e7cd134466625cde f352e3938464964f fb646c9b2278eb97 c3e361046d66eb94"],
["08112aab10d4634b 34ad768bdd69fbd6 eaacc8d59917c6d0 ab0142611b153ccf 1a43339a88c04e5e 297cf8daa18d4d67 e0891cbe4deb1096 041a1c09274b2bd3 643d5cac3f17c68d 669ca95e4f87dfe7"],
["0df1100529ceb191 50c5b8a601555ceb 9c3dcb1bfb6ee49d a6ed7c41c19ac8fd 7d0998b84c48df02 4e67a1d820e3b17b f82d965dcd38b918 0de049c061fbe9f7 e46db24a217e7296 0e3d015e1e320b1f"],
["7a8964bbb0ad08fa 829ab5520d7f5058 90a78e8dc7616803 1e3d9487629e4582 f9a446b51c6cce33 9f7df81fb226815b 490900a3cbe1e5f1 545fda36a331f950 3b0a5738eec3c0a4 cb22e6a51d2acfda"],
["acf0689e25abb273 3868504650389723 759701f046a3ca49 d5ffe766e0d9f47b d1e62011c76ef3cb b51110dd72bf5199 758b0c469778eaf3 7d2cf0516b794bac 3d5e3f0cafde347c 6158e6b626cb4831"],
["501aef1d34811464 9bd37c34d3e08718 ebd1f4973aa9dee8 1438e01034fdbd57 be3afcd3364289b9 1ac9af9155cd3184 82d74dcb4b04cf42 58f7ba2310685f45 f87a4325ea0be057 26ec31c757414489"],
["a2f2bbc2c2c55678 127e2bfa0784b063 f445a39263ba6231 0b6eab587025fce3 4703bff91fb0e562 799c8bc2eb005c50 0337caff142fb783 39e0bed795c69859 9e174b4393e01fb4 d825a44730df0551"],
["5d3c7470f1b5cf47 3f851d3c52223f19 5d6dab5bfe80d27e b6d16673e309d795 179538268e868440 a4387c15bcd7466c 9239ee1c3bdccc8e 8cabe142888459a2 886a35d28e875dbb f183c77b126567b3"],
["a9d2b700494bb137 1d444ce2ad53129f ebf76edeaaa0b4f1 2c397727425bb24f 93476069298e22c1 1bcbb35e6e82fc5a 879ad9d7b72b7e40 1b326014e9f6cc42 516265be50624c3b 9c8243ed21468dc9"],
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
