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
"versions": {"mvclust": "0.2.0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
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
["f9c5dd05a703ce69 60677fb42847af70 35b981ca75fcb2a1 d57d7b59730a5940 60dc1a138152d360 5cafa3b16b880ef1 d505c834ff66e334 a1c67c439d1b394b fbf18e5d784cad1d 1d602c4d748d17d6 b754157b68865448 34a2cbf5ce77dedd 86c841244692023a f8656e1a4535de69 f40c354c139b5ac5 f7ae741a7076fd32 18a82c730870e1f2 d95e78dcb525f0d4 ac75dd25f670f717 1fa3f0d2f7ba9da2 5989792acd79afa6 a38d445591dbf1d1 5b49862b62ee7f28 4b57000aeebf34a9 ab105c15a5b8da44 ca01a4ecb50fbb7a 07b27a40483df53f e44348c8e568ee72 99aa60669959a081 67ac2028bf61941b"],
["7c05e5a77df071ea c30b105a36f5f554 8c5be8c843a7ecf9 eb088dff5a2fd03f 03b76b0ef747f4d5 0f93ee2189119526 b7d2e980b85d24b6 a7215371a756a7e8 b70b689f465b66c7 a7f31d6f64eae8d5 6a70d45b4131ca77 1c130b399fb77f25 fbf26c6a2b5c1a29 1451846a5131d5ca d4d6badae67b18c4 ddc4d92ace4a3980 06027b435803b64e 1bcc867b87e34be4 3faa38d274dc745f 20e784f51da761f3 fd1a0680d595de4c 9e6385441df331a5 1703356ce2290ccf 639d1ed93673b909 976ae7b9091e84aa 5883343d19c717aa f3e545371c7e3b43 1b920c33e3341fd7 8b6c04bdf689db04 b2f2acd059990889"],
["2bde00cdce232062 d4dd780bb4164ac1 92fd7a07f5f41e78 8767299f0493ddb3 034e6ea816cf7a9c 68639a537667936e c8415c1c1aadf078 8d0ca16a056ba757 8411077721a53cfd acf3af3f6a56ae43 133f3230e05bd67a 018f450a55c01e96 d9cb16847cf03b5c 21c080d6512e2cf9 e9eef4048cf08512 68fca259cf610bbe c508e34e1002bea0 b00aba109234ec19 aed48093b11a1c76 2491742f86f67d97 dc19a0bcad6089f3 9bb5633f350ecc44 c8df3f41e0a2b267 5c863389470c3a2f de66c1a10be1e352 3adf7f6da6503bd4 9ee9a1c65e80063f 2ba21050ab427a30 38da0ff193fadaac 2f18fddb65354ffb"]
]
}
