{
"format": 2,
"name": "cofuse-3sources",
"config": {
"name": "cofuse-3sources",
"datasets": [{"name": "3sources", "card": "3sources"}],
"protocol": {"name": "random-missing", "ratios": [0.1, 0.3, 0.5], "masks": "published", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 10,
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
"3sources": {"title": "3Sources", "n_samples": 169, "n_views": 3, "n_classes": 6, "sorted_by_class": false, "hash": "88efcda9ba1ae1c9", "card": "3sources", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.", "bibtex": "@inproceedings{greene2009matrix,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{A matrix factorization approach for integrating multiple data views}},\n  booktitle = {European Conference on Machine Learning and Principles and Practice of Knowledge Discovery in Databases},\n  pages = {423--438},\n  year = {2009},\n  doi = {10.1007/978-3-642-04180-8_45}\n}", "published_as": "3sources", "features": [3560, 3631, 3068], "classes_hash": "3c3358f0ca854c05", "view_hashes": ["c161a39c1b1bf8bf", "b82dffe6618a120a", "efa11734a9f19262"]}
},
"methods": {
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet", "acm", "citeseer"]}
},
"cells": [
{"label": "cofuse", "method": "cofuse", "dataset": "3sources", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "cofuse", "method": "cofuse", "dataset": "3sources", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "cofuse", "method": "cofuse", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]}
],
"grids": [
[[{}, null]]
],
"keys": [
["184531d8964bb4c8 9fae73c73e443645 72b66fc1719c6c3c 2795321c98269921 5ab8f724f3010348 6fc778587810ec58 69c0fc3a9ae56af5 5607d3776c134cb1 14c0d95cfbfe8b36 6a90d7732d07d798"],
["aaab30673b32e9ca 6b3976bd7edcb865 a25736d1f16b2080 cf26ed44c1903e0d 512302c8366efd92 87bef354fe30cdca 5ebfcb5119f24568 00397062ce2d7bf9 5cabb8133ebdc98b dcc5cf0c935f1842"],
["168cda52a5ea4871 91fb4f12245fee51 0cddd14727e115dd ba79b4bab314a864 068676d3f3abb13b ebd1ea206545a6d6 5472256df3aa9d5c e2d827fe79ff6441 48d64f72785dfbfb 82d1a9ad94643d65"]
]
}
