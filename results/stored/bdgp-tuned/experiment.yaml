{
"format": 2,
"name": "bdgp-tuned",
"config": {
"name": "bdgp-tuned",
"datasets": [{"name": "bdgp", "card": "bdgp"}],
"protocol": {"name": "paired-preserve", "ratios": [0.1, 0.3, 0.5], "masks": "generated", "shared_draw": false, "path": null},
"seeds": 5,
"preprocess": "paper",
"repairs": false,
"methods": [{"name": "daimc", "label": "DAIMC tuned", "grid": "paper", "trials": 8, "search_seeds": 1}, {"name": "opimc", "label": "OPIMC tuned", "grid": "paper", "trials": 8, "search_seeds": 1}, {"name": "pic", "label": "PIC tuned", "grid": "paper", "trials": 8, "search_seeds": 1}, {"name": "gpmvc", "label": "GPMVC tuned", "grid": "paper", "trials": 8, "search_seeds": 1}, {"name": "ueaf", "label": "UEAF tuned", "grid": "paper", "trials": 8, "search_seeds": 1}, {"name": "mimb", "label": "MIMB tuned", "grid": "paper", "trials": 8, "search_seeds": 1}],
"metrics": null,
"table": "mimb",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.2.0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "paired-preserve",
"sentence": "Under the paired-preserve protocol, the share of samples that stay complete is {ratios}.",
"ratio_meaning": "share of samples that stay complete",
"shared": "random masks"
},
"datasets": {
"bdgp": {"title": "BDGP", "n_samples": 2500, "n_views": 3, "n_classes": 5, "sorted_by_class": true, "hash": "d9c402f9a8b3ce70", "card": "bdgp", "credit": "Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012", "bibtex": "@article{cai2012joint,\n  author = {Xiao Cai and Hua Wang and Heng Huang and Chris Ding},\n  title = {{Joint stage recognition and anatomical annotation of drosophila gene expression patterns}},\n  journal = {Bioinformatics},\n  volume = {28},\n  number = {12},\n  pages = {i16--i24},\n  year = {2012}\n}", "published_as": "bdgp", "view_hashes": ["ffb51dd101d7a8d8", "ce070d7ceb73e93a", "31e4dcf17803234b"]}
},
"methods": {
"daimc": {"title": "DAIMC", "origin": "paper", "citation": "Menglei Hu, Songcan Chen. Doubly aligned incomplete multi-view clustering. International Joint Conference on Artificial Intelligence, 2262-2268, 2018.", "bibtex": "@inproceedings{hu2018doubly,\n  author = {Menglei Hu and Songcan Chen},\n  title = {{Doubly aligned incomplete multi-view clustering}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2262--2268},\n  year = {2018}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]},
"opimc": {"title": "OPIMC", "origin": "paper", "citation": "M. Hu, S. Chen. One-pass incomplete multi-view clustering. AAAI Conference on Artificial Intelligence, 33(1), 3838-3845, 2019.", "bibtex": "@inproceedings{hu2019one,\n  author = {M. Hu and S. Chen},\n  title = {{One-pass incomplete multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {33},\n  pages = {3838--3845},\n  year = {2019},\n  doi = {10.1609/aaai.v33i01.33013838}\n}", "preprocess": "unit", "repairs": ["fill_empty"], "chosen_on": ["bbcsport"]},
"pic": {"title": "PIC", "origin": "paper", "citation": "H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation meets incomplete multi-view data. International Joint Conference on Artificial Intelligence, 3677-3683, 2019.", "bibtex": "@inproceedings{wang2019spectral,\n  author = {H. Wang and L. Zong and B. Liu and Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets incomplete multi-view data}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {3677--3683},\n  year = {2019},\n  doi = {10.24963/ijcai.2019/510}\n}", "preprocess": "sample-zscore"},
"gpmvc": {"title": "GPMVC", "origin": "paper", "citation": "N. Rai, S. Negi, S. Chaudhury, O. Deshmukh. Partial multi-view clustering using graph regularized NMF. International Conference on Pattern Recognition, 2192-2197, 2016.", "bibtex": "@inproceedings{rai2016partial,\n  author = {N. Rai and S. Negi and S. Chaudhury and O. Deshmukh},\n  title = {{Partial multi-view clustering using graph regularized NMF}},\n  booktitle = {International Conference on Pattern Recognition},\n  pages = {2192--2197},\n  year = {2016}\n}", "preprocess": "sum", "chosen_on": ["bbcsport", "3sources"]},
"ueaf": {"title": "UEAF", "origin": "paper", "citation": "Jie Wen, Zheng Zhang, Yong Xu, Bob Zhang, Lunke Fei, Hong Liu. Unified embedding alignment with missing views inferring for incomplete multi-view clustering. AAAI Conference on Artificial Intelligence, 33, 5393-5400, 2019.", "bibtex": "@inproceedings{wen2019unified,\n  author = {Jie Wen and Zheng Zhang and Yong Xu and Bob Zhang and Lunke Fei and Hong Liu},\n  title = {{Unified embedding alignment with missing views inferring for incomplete multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {33},\n  pages = {5393--5400},\n  year = {2019},\n  doi = {10.1609/aaai.v33i01.33015393}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["bbcsport", "3sources"]},
"mimb": {"title": "MIMB", "origin": "paper", "citation": "Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng Liu, Wei Jia, Xianping Fu, Yang Wang. Manifold-based incomplete multi-view clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.", "bibtex": "@article{wang2024manifold,\n  author = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu Xu and Haipeng Liu and Wei Jia and Xianping Fu and Yang Wang},\n  title = {{Manifold-based incomplete multi-view clustering via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["bbcsport", "3sources"]}
},
"cells": [
{"label": "DAIMC tuned", "method": "daimc", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [0, 0]},
{"label": "DAIMC tuned", "method": "daimc", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [0, 1]},
{"label": "DAIMC tuned", "method": "daimc", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [0, 2]},
{"label": "OPIMC tuned", "method": "opimc", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 3]},
{"label": "OPIMC tuned", "method": "opimc", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 4]},
{"label": "OPIMC tuned", "method": "opimc", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "PIC tuned", "method": "pic", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 6]},
{"label": "PIC tuned", "method": "pic", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 7]},
{"label": "PIC tuned", "method": "pic", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 8]},
{"label": "GPMVC tuned", "method": "gpmvc", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [3, 9]},
{"label": "GPMVC tuned", "method": "gpmvc", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [3, 10]},
{"label": "GPMVC tuned", "method": "gpmvc", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [3, 11]},
{"label": "UEAF tuned", "method": "ueaf", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [4, 12]},
{"label": "UEAF tuned", "method": "ueaf", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [4, 13]},
{"label": "UEAF tuned", "method": "ueaf", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [4, 14]},
{"label": "MIMB tuned", "method": "mimb", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [5, 15]},
{"label": "MIMB tuned", "method": "mimb", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [5, 16]},
{"label": "MIMB tuned", "method": "mimb", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [5, 17]}
],
"grids": [
[[{"alpha": 0.0001, "beta": 10000.0}, null], [{"alpha": 0.001, "beta": 0.01}, null], [{"alpha": 0.0001, "beta": 100.0}, null], [{"alpha": 10.0, "beta": 0.1}, null], [{"alpha": 0.1, "beta": 1000.0}, null], [{"alpha": 0.001, "beta": 1.0}, null], [{"alpha": 10.0, "beta": 10.0}, null], [{"alpha": 0.1, "beta": 0.01}, null]],
[[{"alpha": null, "chunk_size": null, "n_passes": 1}, null], [{"alpha": 1.0, "chunk_size": 30, "n_passes": 1}, null], [{"alpha": 0.1, "chunk_size": 250, "n_passes": 5}, null], [{"alpha": 100.0, "chunk_size": 100, "n_passes": 1}, null], [{"alpha": 100.0, "chunk_size": 30, "n_passes": 5}, null], [{"alpha": 10.0, "chunk_size": 250, "n_passes": 1}, null], [{"alpha": 1.0, "chunk_size": 100, "n_passes": 5}, null], [{"alpha": 0.1, "chunk_size": 30, "n_passes": 1}, null]],
[[{"beta": 0.1, "n_neighbors": 15}, null], [{"beta": 0.1, "n_neighbors": 5}, null], [{"beta": 0.01, "n_neighbors": 30}, null], [{"beta": 10.0, "n_neighbors": 10}, null], [{"beta": 1.0, "n_neighbors": 30}, null], [{"beta": 0.1, "n_neighbors": 10}, null], [{"beta": 0.01, "n_neighbors": 50}, null], [{"beta": 10.0, "n_neighbors": 15}, null]],
[[{"delta": 0.1, "edge_weights": "cosine", "gamma": 0.01}, null], [{"delta": 0.1, "edge_weights": "binary", "gamma": 0.001}, null], [{"delta": 0.01, "edge_weights": "cosine", "gamma": 0.1}, null], [{"delta": 10.0, "edge_weights": "cosine", "gamma": 0.001}, null], [{"delta": 10.0, "edge_weights": "binary", "gamma": 0.1}, null], [{"delta": 1.0, "edge_weights": "cosine", "gamma": 0.001}, null], [{"delta": 0.1, "edge_weights": "cosine", "gamma": 1.0}, null], [{"delta": 0.01, "edge_weights": "binary", "gamma": 0.01}, null]],
[[{"lambda1": 0.01, "lambda2": 0.1, "lambda3": 1e-05}, null], [{"lambda1": 0.001, "lambda2": 0.01, "lambda3": 1e-05}, null], [{"lambda1": 1e-05, "lambda2": 10.0, "lambda3": 0.001}, null], [{"lambda1": 10.0, "lambda2": 1.0, "lambda3": 1e-05}, null], [{"lambda1": 1.0, "lambda2": 0.01, "lambda3": 0.001}, null], [{"lambda1": 0.1, "lambda2": 10.0, "lambda3": 1e-05}, null], [{"lambda1": 0.001, "lambda2": 1.0, "lambda3": 0.01}, null], [{"lambda1": 0.0001, "lambda2": 0.01, "lambda3": 0.0001}, null]],
[[{"beta": 0.01, "lambda1": 0.01, "lambda2": 0.0001, "lambda3": 0.0001, "r": 3}, null], [{"beta": 0.01, "lambda1": 0.1, "lambda2": 1e-07, "lambda3": 1e-07, "r": 2}, null], [{"beta": 0.01, "lambda1": 0.01, "lambda2": 0.001, "lambda3": 0.0001, "r": 5}, null], [{"beta": 0.0001, "lambda1": 1000.0, "lambda2": 1e-05, "lambda3": 1e-06, "r": 2}, null], [{"beta": 0.0001, "lambda1": 100.0, "lambda2": 1e-06, "lambda3": 0.001, "r": 6}, null], [{"beta": 10000.0, "lambda1": 1.0, "lambda2": 0.001, "lambda3": 1e-05, "r": 3}, null], [{"beta": 100.0, "lambda1": 0.1, "lambda2": 0.0001, "lambda3": 1e-07, "r": 6}, null], [{"beta": 100.0, "lambda1": 10000.0, "lambda2": 1e-06, "lambda3": 0.0001, "r": 3}, null]]
],
"keys": [
["0e24ef41957a7794", "987de50337e5190b", "1e0688f945bb3494", "9f9348f1212e4c99", "a0f5b95b7c82229c a05d8c2607ea88c4 7b3ac8f0eaaf8bc9 c74b463421e02561 2c9377d5669ef8c9", "bca1297958dfd513", "f0bf2dad7af294bb", "96478a21216d1890"],
["f5d0478a24e4bed7", "af6fed28988bfdc4", "0d5f30344984d587", "6543c424cd328309", "2e9dce334703d288", "e31f8a3da85ad04c", "ea94fd9d90c20544 0e21b01ea7580398 b48917261eece91b e2df08511a3f1dcc b11dae566230bd81", "811003cfb8fc96b9"],
["7a4e23a5a23ceaf8", "b35d42de9c8c15be", "8342074cf4034759", "f94c62657af99021", "b2d072712dbe10e4", "20a5b19e7822ca2b", "208c1b2a02e164b7", "b06bb9e8f10c3b5d 35aaff3a02e09245 335ed85936703726 a0e69e35ea017211 df4702d8ac97b131"],
["7376d8e6d2153a2f", "0c4d7f20f4b5b8a8", "c93ca90d94763154", "903192716d27886d", "45c0f25fdac7092b", "c36fec1df39c2de3 d41161df0bc0c53b 28e1f82f5fcc1fdd 2f001ac13cbb6ce6 53cc8d11df09f509", "9ae3c36d596a7356", "7ea30bc7476d1f21"],
["140f1bfc02752e18 40abd9e92030f5a2 3ef151a9525b94e1 29709ab1abffc48d cbbe2b4e1df5a3bb", "c425868193100f4d", "910d2a4b447f34cc", "ff60b28fa5ebb2a3", "cf3e32ac1dfd8994", "01926732e60285f7", "069ee9fbf8a5d9df", "04a7d4ec2a3f93b8"],
["0b27b9bf7d048051", "feaa46ec95b27798", "a50cc8eecae4e7c9 f9415fbe58ab03f3 3b87b15ed8436c5c d1d4ca836b834d6a 616405e20adf0e0e", "5de88eeda81e21ed", "f895d4e436c1b3a6", "ea9b8f9579528e5b", "e3a3099808295442", "55690e0f87b0c9d7"],
["2665c75be82c5621", "b723e16f4dd77a12 134a20d9063fa265 9041e396943c6d5a e2191c58bfd81b83 b4d139494ee0bda8", "8552c72c48ebf675", "ae83f15beb979dc3", "a1c50b6e93c2f8af", "ae1f4e112dbf995d", "6ccebdb208f189b7", "3938b0626f3d7644"],
["88136b2ad068d453", "df60ba0f95b3cffd", "ead0876796f3a1bb 1c67526751ecd0b4 03df994b190c9b68 6378e2d8ada19409 0bc54857c2144d79", "a6e3a162a1c35695", "61a572e8ea988ef7", "6ce1637ad0ad3feb", "ec0e0992f067fd6c", "ed3e53a758262087"],
["27905aec5fb97bd7", "7af67ecb1cd3b450 04911c5a90068b45 201108fe1d354901 d1eef7ec9818dbcb 6653b22b4c67fa17", "f56fbe75c6a9027d", "85d0e43979373fae", "bf45674479a1a814", "48cf852d97126e3c", "de6d6a013247f3e4", "bdb07d225b9f9ee1"],
["fec68f71cf4ed16e 3b9b1b73b851c9e5 df24700244b3ee73 7d76e31ee8e4f221 aa9995a8357bedc0", "7fa5a9fefdf60778", "ab0e3bfaafc06f90", "d1fc31ab13169686", "27697fddee3f83c6", "3756eceea7248737", "483ca8fc6da7d8e0", "7cc0925f25a06a03"],
["0d2ec1a92bfb0e0a 00eb5d29c691e5cf 89e21a28b72c4a5b 47018b4679448821 706411da8aee669b", "5a70734aa945f012", "68ed65a39842644d", "a92e1fce770e3c74", "e9312d8968229d75", "a21454582eec42c0", "6bba40ed64f94623", "d190f1be4e19184b"],
["6eeb7c9fa9422c32 bf1e8ec2927b5173 ae6225e37788958f 5363f76d3cc881e1 41c5a3168f005ec7", "234e88cc5eb600ef", "e354b2acd7fc3ce1", "108f9e77156aecd4", "8a1214ddd537a0a1", "388c47424bbb3619", "c2d9ea1e3d001763", "8cae73a63bc44906"],
["1da52b15f51b0645", "f7e87206d3e47e0a", "b6c5e86ca76eaa7a", "66029c33cb7fc92b", "7715d75533e2321d", "540325bc0a8ae6fb", "a7b0f1cfbad32613 6f9dbfc76d7b6fa5 10b74c3c1f36f663 279f35e1035d3f25 3c2376100e4f3f4c", "501b835006717ce2"],
["d984d34c06d5f46b 0df86d9337244831 c30393b8528d8a49 f74c0c5cb52587c2 1f6e5dbd203b08e3", "05e10569e2d5ecae", "95292842d2551104", "6e39cb91f509fbf3", "d1a2e87880b25e94", "d9f2b2983f007b07", "5c0af28f91b713d9", "56e5278bf0658eb3"],
["8e9f07126f72d7fd", "d78dedbda963fbe6", "e5e11a763648694f ad73ce0e41ea58b3 42274d716e880854 a6ca30e508170922 a1152e83b03fe700", "c7f7a65c90c7c89d", "3455edad82960464", "a76d6c0bf3c7496b", "008c5943c4727b43", "aa2a700efba5b2a9"],
["73b08be17a306310", "47e98f8bb7f3776b", "407a02628e82667a 241bc41edfa41476 ec223f40d5dcd9fd 9658f5ee387b0b6c b40491fac9275057", "d4c7980567afd9a6", "d38d6c0c86cac2c9", "c85856e61e14ed27", "6020634013f742ae", "fbcac67ac2d24013"],
["1f6c7055b6fa22a6", "4c71ea67c9b56a70", "55eee22669d752a5 1b68f70fa7836f1c 2e78215436fba5a0 636691c777bfb769 b7bd51a939259005", "d65d38a651f16d73", "25836e48e0445637", "c9d3f23096fdff68", "54e6fccf9b7c1124", "a5af3da3efd9f053"],
["049207a2d6e27ee1 2c1de52ba2e1e092 dcb3eb980a082844 9f7213049c75b180 175c6278d083616c", "2ac3085acfb57e4d", "46bb2615b791c123", "46721ff178fa3ad8", "cd1564b2dce03502", "27c9262acec5f394", "4e9ac88ebc92887b", "bb9fdec3e5d953b6"]
]
}
