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
["db6d794bdd1ae4d3 364d6980eff66dc5 cded0fe9f9be59e6 b1f10aea5515e85a d0f39985913351a7 4bcd818f01e55552 a97cd5e74e019d37 5e5212719048c8f6 a3caaa572410f6a8 0d027c87fff85cbf"],
["76bfaa4b293a07ce c0ee440796870105 51f81826e8ed0785 b3e1aa1ee0b523be 2b12643b81b3d2a5 21071088421fc872 36de740945befbbc 9f807d84f563faca a44a1f72406780b6 de08ad5fe4af7e2d"],
["96487c82e5e15ce7 e30fe175ef9c2136 b0ff397bfdbed39e 028fb0e5afba82c9 04646c5d47a21952 82f4eeebd069b4c3 b749ed5dc92e64cc 3ec6b15abb7d34fd fa395312ece86e71 0c4cecb7f1d2cb34"]
]
}
