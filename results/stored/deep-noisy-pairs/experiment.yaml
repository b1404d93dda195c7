{
"format": 2,
"name": "deep-noisy-pairs",
"config": {
"name": "deep-noisy-pairs",
"datasets": [{"name": "cub", "card": "cub"}, {"views": ["1", "2"], "name": "landuse-21", "card": "landuse-21"}],
"protocol": {"name": "noisy-pairs", "ratios": [0.5, 0.0], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 3,
"preprocess": "auto",
"repairs": false,
"methods": [{"name": "candy", "datasets": ["cub"], "ratios": [0.5], "preprocess": "paper"}, {"name": "candy", "datasets": ["landuse-21"], "ratios": [0.0], "seeds": 1, "preprocess": "paper"}, {"name": "view1"}, {"name": "cofuse"}, {"name": "quoted", "label": "CANDY in RAC-DMVC", "cite": "@inproceedings{racdmvc2026, year = {2026}, pages = {20835--20843}, author = {Shihao Dong and Yue Liu and Xiaotong Zhou and Yuhui Zheng and Huiying Xu and Xinzhong Zhu}, title = {{RAC-DMVC}: Reliability-aware contrastive deep multi-view clustering under multi-source noise}, booktitle = {AAAI Conference on Artificial Intelligence}}", "path": "deep-noisy-pairs.csv"}],
"metrics": ["acc", "nmi"],
"table": "mimb",
"tables": [{"ratios": [0.5], "style": "wide"}, {"ratios": [0.0], "style": "wide"}],
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"base": "../../../configs/baselines",
"provenance": {
"versions": {"mvclust": "0.3.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "noisy-pairs",
"sentence": "Under the noisy-pairs protocol, the rows of {ratios} of the samples are permuted in every view but view 0 (counted from 0). Methods are not told which, and are scored against the labels of that view.",
"ratio_meaning": "share of samples whose rows are scrambled without notice",
"shared": "changed data"
},
"datasets": {
"cub": {"title": "CUB", "n_samples": 600, "n_views": 2, "n_classes": 10, "sorted_by_class": true, "hash": "2261c772ccc928bf", "card": "cub", "credit": "C. Wah et al. (Caltech-UCSD Birds); features: C. Zhang et al. 2019 (CPM-Nets)", "bibtex": "@misc{wah2011caltech,\n  author = {Catherine Wah and Steve Branson and Peter Welinder and Pietro Perona and Serge Belongie},\n  title = {{The Caltech-UCSD Birds-200-2011 dataset}},\n  howpublished = {Technical report CNS-TR-2011-001, California Institute of Technology},\n  year = {2011}\n}", "features": [1024, 300], "classes_hash": "611d28693746791e", "view_hashes": ["23414c57009680b0", "0cfa716030353ef7"]},
"landuse-21": {"title": "LandUse-21", "n_samples": 2100, "n_views": 2, "n_classes": 21, "sorted_by_class": true, "hash": "91fb08419c8b4347", "card": "landuse-21", "credit": "Y. Yang and S. Newsam (UC Merced)", "bibtex": "@inproceedings{yang2010bag,\n  author = {Yi Yang and Shawn Newsam},\n  title = {{Bag-of-visual-words and spatial extensions for land-use classification}},\n  booktitle = {ACM SIGSPATIAL International Conference on Advances in Geographic Information Systems},\n  pages = {270--279},\n  year = {2010},\n  doi = {10.1145/1869790.1869829}\n}", "views": [1, 2], "features": [59, 40], "classes_hash": "b62910fb356e1a91", "view_hashes": ["0170a129a1eff2aa", "2985dd4c29200802"]}
},
"methods": {
"candy": {"title": "CANDY", "origin": "paper", "citation": "R. Guo, M. Yang, Y. Lin, X. Peng, P. Hu. Robust contrastive multi-view clustering against dual noisy correspondence. Conference on Neural Information Processing Systems, 37, 121401-121421, 2024.", "bibtex": "@inproceedings{guo2024robust,\n  author = {R. Guo and M. Yang and Y. Lin and X. Peng and P. Hu},\n  title = {{Robust contrastive multi-view clustering against dual noisy correspondence}},\n  booktitle = {Conference on Neural Information Processing Systems},\n  volume = {37},\n  pages = {121401--121421},\n  year = {2024}\n}", "preprocess": "zscore", "repairs": ["reduce_views"], "chosen_on": ["scene-15", "landuse-21"]},
"view1": {"title": "First view", "origin": "paper", "preprocess": "auto"},
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet", "acm", "citeseer"]}
},
"cells": [
{"label": "candy", "method": "candy", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 0]},
{"label": "candy", "method": "candy", "dataset": "landuse-21", "ratio": 0.0, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 1]},
{"label": "view1", "method": "view1", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "view1", "method": "view1", "dataset": "cub", "ratio": 0.0, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "view1", "method": "view1", "dataset": "landuse-21", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "view1", "method": "view1", "dataset": "landuse-21", "ratio": 0.0, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "cofuse", "method": "cofuse", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 6]},
{"label": "cofuse", "method": "cofuse", "dataset": "cub", "ratio": 0.0, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 7]},
{"label": "cofuse", "method": "cofuse", "dataset": "landuse-21", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 8]},
{"label": "cofuse", "method": "cofuse", "dataset": "landuse-21", "ratio": 0.0, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 9]}
],
"quoted": [
{"label": "CANDY in RAC-DMVC", "dataset": "landuse-21", "ratio": 0.0, "metric": "acc", "mean": 0.306, "std": null},
{"label": "CANDY in RAC-DMVC", "dataset": "landuse-21", "ratio": 0.0, "metric": "nmi", "mean": 0.365, "std": null}
],
"grids": [
[[{}, null]]
],
"keys": [
["1c6ee3462c300c7b 0f66179363b3a969 639ab278dd3e1d84"],
["fa9dfb4598bede66"],
["4ce43401881a2f23 5d802a9d9960b28e f9aab21e992c5e53"],
["c7128791af3bfd1b 054d560962c66aa5 8d88b3829759d002"],
["03df407e565afe2e 80c582b2d1a9ab53 7c09d862a38ba153"],
["7f084f2deeb256d9 e6ef271dd04e0d20 8ca40f9e4c8a46a1"],
["2f785a0fe631bbc0 2144e39032d9882e 1b2eafcd5f217bfd"],
["43d92a5251b9c154 0b47c9f69211768c 61b65b195afdd822"],
["a17a71eff52f70c1 a4a237f795a219f1 4ff6a79fe99a943b"],
["100872614140e0df 33a1f99f2cf15df4 a256b8e4c7d082cb"]
]
}
