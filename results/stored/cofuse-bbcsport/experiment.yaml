{
"format": 2,
"name": "cofuse-bbcsport",
"config": {
"name": "cofuse-bbcsport",
"datasets": [{"name": "bbcsport", "card": "bbcsport"}],
"protocol": {"name": "random-missing", "ratios": [0.1, 0.3, 0.5], "masks": "published", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 30,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "cofuse"}],
"metrics": ["acc", "nmi"],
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
"name": "random-missing",
"sentence": "Under the random-missing protocol, the share of samples removed from each view is {ratios}.",
"ratio_meaning": "share of samples removed from each view",
"shared": "published masks"
},
"datasets": {
"bbcsport": {"title": "BBCSport", "n_samples": 116, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "e4259e52807fa1ad", "card": "bbcsport", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC; masks: Jie Wen et al.", "bibtex": "@inproceedings{greene2006practical,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{Practical solutions to the problem of diagonal dominance in kernel document clustering}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {377--384},\n  year = {2006}\n}", "published_as": "bbcsport", "features": [1991, 2063, 2113, 2158], "classes_hash": "8a0fe8757b930fc5", "view_hashes": ["4db1b04d519ab744", "c8fb5d2df045f69c", "f6fa6e832eb77711", "f2b7ef3f551b4f7d"]}
},
"methods": {
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet", "acm", "citeseer"]}
},
"cells": [
{"label": "cofuse", "method": "cofuse", "dataset": "bbcsport", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "cofuse", "method": "cofuse", "dataset": "bbcsport", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "cofuse", "method": "cofuse", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]}
],
"grids": [
[[{}, null]]
],
"keys": [
["0cf460d5cd88faef 336570d19178a22d 6f2b15b918aec25f 9755fc955167102e b53215a07a885783 5e984bc32d0af875 0b35a80ae9382735 9a64e574ff16c6c8 4a9e8f5c34ff559b 2bf605fa1b39ec5f 29b0664e50a8b641 f91224f443eabff2 d6f097e43a08dfb3 be45344dd0b6df81 8b66e329b2d90636 a017b72c08113c91 e0c9cf87e780640a 9bd9c34c67c48a4c 993b9c5c5ac83e15 5515c68f88e5a7e1 a6cacc8b7f61fa28 095b2ffa0ebc9c0c 2065af2835505a6a 43a23d4c2999c402 f6ebe51fe9842346 16db47d79d073cb5 f37694c0b0ffcc32 38dcefd055d4b168 9c3ef2ae0febd195 b421739608366486"],
["10dfe0f6cf9102d0 959a67fac62c0ed3 ca4067ea0bc13c70 de3d5f1f1ac7c854 521ea3b35e214b10 68cf4df929bf7945 26a2467904b3632c d68b750e00b791f2 c8cd2344372a49d6 d8b654cae7353b92 9890fc5a85aba756 12896dfda0979819 ff9ba56b2ba7318e 14ff51942e32712c 636d9055e73f2bc6 b1b17b9ae10ef957 c5d9808ea221e477 fa874d739256a98e 3ea43fbb6be5bd56 5ebcde2d6e39eb8b 1b0bcc5b98fb30f2 153482a24d756a60 7fc5ce198378f31a c017b3d5d3bbe0e3 a30aa1a444bc9af1 f6a3c1810ef31224 325a27b613f656e9 73dd30e9be19dd89 4d17fbd94b41b68d b0fc2128f852e3ad"],
["2a0b52d8ee31f7a2 df7570aaf34fb79f 759e99c0ddd117ac 0ed979f78ad3603d 6d7bb7a848dcc5ad fe5acb1bc79446aa 47d1631a69fff0df 58f129e7d1e55889 e4734b85f0036b60 fa0219ed01b88b6b 4eb63880d8162187 33b0009a40327273 908c33f3800bcf44 cbe32ef399895c6d f60ac1b2c5064b03 bed8116daee87449 1f291667b4359397 364215fb40ce9d49 6d41fce6d375b6a8 155eb42f8cc93fbd 658d54450e9731b5 7f450740990cc061 b3ad0dc7a012937a 01372870de213b2b 2c3793b29e962fe4 8b7ec923c3a3a585 7a0f6390191aaa87 4e7e2b0288401dbf 121f9ac6e959744e 9b323ae4db412e93"]
]
}
