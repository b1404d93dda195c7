{
"format": 2,
"name": "bdgp-best-start",
"config": {
"name": "bdgp-best-start",
"datasets": [{"name": "bdgp", "card": "bdgp"}],
"protocol": {"name": "paired-preserve", "ratios": [0.1, 0.3, 0.5], "masks": "generated", "shared_draw": false, "path": null},
"seeds": 5,
"preprocess": "paper",
"repairs": false,
"methods": [{"name": "bsv", "best_start": 20}, {"name": "concat", "best_start": 20}, {"name": "daimc", "best_start": 20}, {"name": "pic", "best_start": 20}, {"name": "gpmvc", "best_start": 20}, {"name": "ueaf", "best_start": 20}, {"name": "mimb", "best_start": 20}],
"metrics": null,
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
"bsv": {"title": "BSV", "origin": "paper", "citation": "Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International Joint Conference on Artificial Intelligence, 2392-2398, 2016.", "bibtex": "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]},
"concat": {"title": "Concat", "origin": "paper", "citation": "Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International Joint Conference on Artificial Intelligence, 2392-2398, 2016.", "bibtex": "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]},
"daimc": {"title": "DAIMC", "origin": "paper", "citation": "Menglei Hu, Songcan Chen. Doubly aligned incomplete multi-view clustering. International Joint Conference on Artificial Intelligence, 2262-2268, 2018.", "bibtex": "@inproceedings{hu2018doubly,\n  author = {Menglei Hu and Songcan Chen},\n  title = {{Doubly aligned incomplete multi-view clustering}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2262--2268},\n  year = {2018}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]},
"pic": {"title": "PIC", "origin": "paper", "citation": "H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation meets incomplete multi-view data. International Joint Conference on Artificial Intelligence, 3677-3683, 2019.", "bibtex": "@inproceedings{wang2019spectral,\n  author = {H. Wang and L. Zong and B. Liu and Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets incomplete multi-view data}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {3677--3683},\n  year = {2019},\n  doi = {10.24963/ijcai.2019/510}\n}", "preprocess": "sample-zscore"},
"gpmvc": {"title": "GPMVC", "origin": "paper", "citation": "N. Rai, S. Negi, S. Chaudhury, O. Deshmukh. Partial multi-view clustering using graph regularized NMF. International Conference on Pattern Recognition, 2192-2197, 2016.", "bibtex": "@inproceedings{rai2016partial,\n  author = {N. Rai and S. Negi and S. Chaudhury and O. Deshmukh},\n  title = {{Partial multi-view clustering using graph regularized NMF}},\n  booktitle = {International Conference on Pattern Recognition},\n  pages = {2192--2197},\n  year = {2016}\n}", "preprocess": "sum", "chosen_on": ["bbcsport", "3sources"]},
"ueaf": {"title": "UEAF", "origin": "paper", "citation": "Jie Wen, Zheng Zhang, Yong Xu, Bob Zhang, Lunke Fei, Hong Liu. Unified embedding alignment with missing views inferring for incomplete multi-view clustering. AAAI Conference on Artificial Intelligence, 33, 5393-5400, 2019.", "bibtex": "@inproceedings{wen2019unified,\n  author = {Jie Wen and Zheng Zhang and Yong Xu and Bob Zhang and Lunke Fei and Hong Liu},\n  title = {{Unified embedding alignment with missing views inferring for incomplete multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {33},\n  pages = {5393--5400},\n  year = {2019},\n  doi = {10.1609/aaai.v33i01.33015393}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["bbcsport", "3sources"]},
"mimb": {"title": "MIMB", "origin": "paper", "citation": "Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng Liu, Wei Jia, Xianping Fu, Yang Wang. Manifold-based incomplete multi-view clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.", "bibtex": "@article{wang2024manifold,\n  author = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu Xu and Haipeng Liu and Wei Jia and Xianping Fu and Yang Wang},\n  title = {{Manifold-based incomplete multi-view clustering via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["bbcsport", "3sources"]}
},
"cells": [
{"label": "bsv", "method": "bsv", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "bsv", "method": "bsv", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "bsv", "method": "bsv", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "concat", "method": "concat", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 3]},
{"label": "concat", "method": "concat", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 4]},
{"label": "concat", "method": "concat", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 5]},
{"label": "daimc", "method": "daimc", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 6]},
{"label": "daimc", "method": "daimc", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 7]},
{"label": "daimc", "method": "daimc", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 8]},
{"label": "pic", "method": "pic", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 9]},
{"label": "pic", "method": "pic", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 10]},
{"label": "pic", "method": "pic", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 11]},
{"label": "gpmvc", "method": "gpmvc", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 12]},
{"label": "gpmvc", "method": "gpmvc", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 13]},
{"label": "gpmvc", "method": "gpmvc", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 14]},
{"label": "ueaf", "method": "ueaf", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 15]},
{"label": "ueaf", "method": "ueaf", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 16]},
{"label": "ueaf", "method": "ueaf", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 17]},
{"label": "mimb", "method": "mimb", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 18]},
{"label": "mimb", "method": "mimb", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 19]},
{"label": "mimb", "method": "mimb", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 20]}
],
"grids": [
[[{}, 0], [{}, 1], [{}, 2]],
[[{}, null]]
],
"keys": [
["3f748c09692e923c c7887c0854b810a4 5b450dfbea642f09 21ac4dd2b2c3b19f 3819706ba2b5f3f0", "698e13027ee3333c ef1bd99379521f6b 439fc16c24b0562b 4ffe601156bddfbd 81da8d6c6966697e", "95360acea9d1e5ae 181bf2ee9722f0a2 9c64b3e0742ec2b7 7f5aff527a05a93f 10aab0caeb2df099"],
["5ef2663930244890 dd51d363100b2c44 04e251e89cf830d8 dafbfcb1d380f300 6bb75f1c92f44613", "49a283238379f4af ab8eb0601e36b748 8246a335dc60b52c 9b1cd31a4178a873 ca875cbfcd3be6bd", "fdc1e6a2b396ef87 3e9b3cce6b551c1c a5ec5f96c18d0e90 6de711a144c5b50e 2a3bba97cb034e35"],
["eeb0a35cc47d5793 6bb6bcf6ec4fe689 f07cb1a0b33c661a e1d8491604876a38 6a9122695ee02aec", "76769435566fc990 9ec9771ddd2d7bcf afd85ca975e8865b e1dae3fae7992558 822b93d6ad23259d", "052e053b20d20318 43da8a28eb4936ec 326f18d6d0d16ffd 13b598c16d0f2237 843173f0bc932699"],
["39c870ca15067397 173a8f089d95321e 121fd2bf103df91c 573eeca1849a1ed9 7e294fde97aec863"],
["b814e12c05c7c093 2425cfddaac702d6 9c13c1b328740019 2fb46a16c4c23b26 e354a54dd3f3d5eb"],
["68821876eaf7e442 52338ecabe311d30 1f8d764856102e53 4063a79f36017995 b33068380382f1df"],
["8c185b4261f351c8 417081e3375d7fce bbf0456c93a66d4b 39b4469ff3db5c25 dd9b1eeb1ef9c327"],
["3255987f24cc07fb 6e01b066127f1033 930e7fd029012238 bee1bcaabfe2ca09 e056b5d04b8cc30b"],
["fc4a283f4c0e60f2 495fa5a396b27bd3 66797ba3d1edda38 eef23e64f5cf1b1e 9a2d6b78beb44f11"],
["2719113b4a26e8cd 308c72562847c0d8 6690b41121fc4103 68f759c17d04fc49 57a91d81183a7775"],
["81260b19c31d6b23 e4538ba57f2644b4 3469c072f0c7f020 14198ab0b4cf7f2f 982ae98aa5514aad"],
["7321b1f80aedf4cc d324a5613842bb05 6c340978fd050dc5 7999c7be71708df1 b8dfcd975b2d7b7a"],
["191e7753e9a585ec d387d56d6625d03f 624130e3402c3014 b95ff433871987b9 f0c795623ab15be4"],
["3fc283a9ea8da88e dfb94a3db16cab47 c70df88a5dd2e947 2c74c2a0e24e1cb0 a5db077e9f43fb54"],
["e7e134e473bd7497 7f4a48a057a9ba55 2b27cee4a85ba0bb a968c09bfb72a6d0 404a6f31c7040bff"],
["3653886f7738fcfc 193bdb50671a0d82 1accd12bdc98e308 46819b167b9fddd0 b6880957d48df2ba"],
["9bca29570e09e312 bb94ecbe7af29b5c 615922393465b33b 79da7fee00f1ef54 222972ec3e39dd8a"],
["d959fce343482cf6 e7766f77ce1bc39a 01376b35157c311e 376751be19b1c99e 0d58b76cba2f79da"],
["4a9ae2d1b3b00bbb b7d3c60f1edaf1a7 7fa7d1331a391dad 7411cd0dffc68950 741304c4be173cc3"],
["0f6f897b0d70bda3 bbb7714ac58cce55 4304e7d299aa8332 93139a4895756c1f c9033b8ae9a88ce7"],
["db6dc5c701125e40 14edc9ffff8a69a0 ad3f15f51d17a90d cda787fc724b605e 38e0c1454ee2a704"]
]
}
