{
"format": 2,
"name": "gaps-bdgp",
"config": {
"name": "gaps-bdgp",
"datasets": [{"name": "bdgp", "card": "bdgp"}],
"protocol": {"name": "paired-preserve", "ratios": [0.1, 0.3, 0.5], "masks": "generated", "shared_draw": false, "path": null},
"seeds": 5,
"preprocess": "paper",
"repairs": false,
"methods": [{"name": "concat", "label": "Concat rescaled", "grid": {"preprocess": ["none", "zscore"]}, "ratios": [0.3]}, {"name": "daimc", "label": "DAIMC rescaled", "grid": {"preprocess": ["sample-zscore", "tfidf"]}, "ratios": [0.5]}, {"name": "gpmvc", "label": "GPMVC stopped early", "grid": {"max_iter": [3, 10, 30]}, "ratios": [0.1, 0.5]}, {"name": "imvtsc-mvi", "label": "IMVTSC-MVI retuned", "grid": {"lambda2": [0.005, 0.03]}, "ratios": [0.5], "row_order": ["stored"]}, {"name": "mimb", "label": "MIMB retuned", "grid": {"printed_step": [false, true], "absolute_tol": [false, true]}, "ratios": [0.5]}],
"metrics": ["acc"],
"table": "mimb",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.3.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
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
"concat": {"title": "Concat", "origin": "paper", "citation": "Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International Joint Conference on Artificial Intelligence, 2392-2398, 2016.", "bibtex": "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]},
"daimc": {"title": "DAIMC", "origin": "paper", "citation": "Menglei Hu, Songcan Chen. Doubly aligned incomplete multi-view clustering. International Joint Conference on Artificial Intelligence, 2262-2268, 2018.", "bibtex": "@inproceedings{hu2018doubly,\n  author = {Menglei Hu and Songcan Chen},\n  title = {{Doubly aligned incomplete multi-view clustering}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2262--2268},\n  year = {2018}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]},
"gpmvc": {"title": "GPMVC", "origin": "paper", "citation": "N. Rai, S. Negi, S. Chaudhury, O. Deshmukh. Partial multi-view clustering using graph regularized NMF. International Conference on Pattern Recognition, 2192-2197, 2016.", "bibtex": "@inproceedings{rai2016partial,\n  author = {N. Rai and S. Negi and S. Chaudhury and O. Deshmukh},\n  title = {{Partial multi-view clustering using graph regularized NMF}},\n  booktitle = {International Conference on Pattern Recognition},\n  pages = {2192--2197},\n  year = {2016}\n}", "preprocess": "sum", "chosen_on": ["bbcsport", "3sources"]},
"imvtsc-mvi": {"title": "IMVTSC-MVI", "origin": "paper", "citation": "Jie Wen, Zheng Zhang, Zhao Zhang, Lei Zhu, Lunke Fei, Bob Zhang, Yong Xu. Unified tensor framework for incomplete multi-view clustering and missing-view inferring. AAAI Conference on Artificial Intelligence, 35, 10273-10281, 2021.", "bibtex": "@inproceedings{wen2021unified,\n  author = {Jie Wen and Zheng Zhang and Zhao Zhang and Lei Zhu and Lunke Fei and Bob Zhang and Yong Xu},\n  title = {{Unified tensor framework for incomplete multi-view clustering and missing-view inferring}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {35},\n  pages = {10273--10281},\n  year = {2021}\n}", "preprocess": "unit", "repairs": ["lambda2"], "order_dependent": true, "chosen_on": ["caltech101-7"]},
"mimb": {"title": "MIMB", "origin": "paper", "citation": "Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng Liu, Wei Jia, Xianping Fu, Yang Wang. Manifold-based incomplete multi-view clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.", "bibtex": "@article{wang2024manifold,\n  author = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu Xu and Haipeng Liu and Wei Jia and Xianping Fu and Yang Wang},\n  title = {{Manifold-based incomplete multi-view clustering via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["bbcsport", "3sources"]}
},
"cells": [
{"label": "Concat rescaled", "method": "concat", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "DAIMC rescaled", "method": "daimc", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 1]},
{"label": "GPMVC stopped early", "method": "gpmvc", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [2, 2]},
{"label": "GPMVC stopped early", "method": "gpmvc", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [2, 3]},
{"label": "IMVTSC-MVI retuned", "method": "imvtsc-mvi", "dataset": "bdgp", "ratio": 0.5, "row_order": "stored", "params": {}, "select": "best", "points": [3, 4]},
{"label": "MIMB retuned", "method": "mimb", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [4, 5]}
],
"grids": [
[[{"preprocess": "none"}, null], [{"preprocess": "zscore"}, null]],
[[{"preprocess": "sample-zscore"}, null], [{"preprocess": "tfidf"}, null]],
[[{"max_iter": 3}, null], [{"max_iter": 10}, null], [{"max_iter": 30}, null]],
[[{"lambda2": 0.005}, null], [{"lambda2": 0.03}, null]],
[[{"absolute_tol": false, "printed_step": false}, null], [{"absolute_tol": false, "printed_step": true}, null], [{"absolute_tol": true, "printed_step": false}, null], [{"absolute_tol": true, "printed_step": true}, null]]
],
"keys": [
["05def5112b7ec81d 05ef597fdbcc27e7 4eee427f7347dbe7 fb9284061dc0416a ff117ea24c344172", "257c8a2e9aff1887 ae627b65df0decb6 1189758c48276719 c21bda6738fd01e1 97df56ae1a8c7c09"],
["f9002c891d9b3641 855c414dfe33c405 1d50cc2d4944f145 982a12552e8534a2 d7228518ab4e7020", "de38705e10ef2b85 0006911f109cdec0 0ba137d05bfa0e7b 2739e54a9e4c3c54 f153a2bc42ce9dbd"],
["d5719e4ce6801a9a 225cfab91879361c 422382e8cda931e9 b4113a4e4754a07d 56cf96e8b4e6b576", "a9b32d30b08fcadb 24b96f3126428ca3 c1e24b5ceb651427 4679f558ba7c549e 2b98c7de4fb88f4e", "573a54de11fe8db4 4c56fda592407146 321b0a731ac103e1 cee7bb1c411fcf0b 20640b924d3fbc10"],
["045302ecae0b932b cf1d7aaa8a2cdf40 b628ea1d037d36b1 25967ba092d77b69 5487748dd43b8401", "0f0664fe6c506d0b 8b506588c3f42df7 397a4b6c7413b6bd 1b9d48268483fdbe 9eb768472900d797", "a42847b6163159a0 a0dbc38d35654de5 b386fcfc31ce4ded 5be1811fbc3f87cd e866df8935745f4d"],
["851259c71287798a 2159aecb61da137d 182cdf43d9625ab2 786f2da925ba9c32 c73cb413fed293ec", "ff350a3bcdd0f7c6 7aa1e68d32e89fbb 33a57fa07500a773 b7024e108b484bc2 078f3f43960b5371"],
["049207a2d6e27ee1 2c1de52ba2e1e092 dcb3eb980a082844 9f7213049c75b180 175c6278d083616c", "0f670b34d0321f09 135074bad02edb2c e48bb9b9f16effd0 847564863f02756e 17c5588e60272ef1", "073890c4f1e11301 f74815a797e1cd16 a34eefc28d100129 e8864912b81bed08 6a3c12a434438f73", "01df355c605b3d65 620b79bc6828f7d3 afa9e66de597b883 9ad7738a0743d951 2997c9fc7267096f"]
]
}
