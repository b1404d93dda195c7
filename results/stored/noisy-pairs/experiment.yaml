{
"format": 2,
"name": "noisy-pairs",
"config": {
"name": "noisy-pairs",
"datasets": [{"name": "cub", "card": "cub"}, {"views": ["0", "1"], "name": "scene-15", "card": "scene-15"}],
"protocol": {"name": "noisy-pairs", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 3,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "view1"}, {"name": "knn-spectral"}, {"name": "cofuse"}],
"metrics": ["acc", "nmi"],
"table": "wide",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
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
"scene-15": {"title": "Scene-15", "n_samples": 4485, "n_views": 2, "n_classes": 15, "sorted_by_class": true, "hash": "cb0bcabd804929dd", "card": "scene-15", "credit": "A. Oliva, A. Torralba; L. Fei-Fei, P. Perona; S. Lazebnik, C. Schmid, J. Ponce", "bibtex": "@inproceedings{lazebnik2006beyond,\n  author = {Svetlana Lazebnik and Cordelia Schmid and Jean Ponce},\n  title = {{Beyond bags of features: Spatial pyramid matching for recognizing natural scene categories}},\n  booktitle = {IEEE Conference on Computer Vision and Pattern Recognition},\n  volume = {2},\n  pages = {2169--2178},\n  year = {2006}\n}", "views": [0, 1], "features": [20, 59], "classes_hash": "129b55fa45ff3789", "view_hashes": ["1387bafb2e88df25", "b5440bb6c58c722b"]}
},
"methods": {
"view1": {"title": "First view", "origin": "paper", "preprocess": "auto"},
"knn-spectral": {"title": "kNN-spectral", "origin": "paper", "preprocess": "auto"},
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet", "acm", "citeseer"]}
},
"cells": [
{"label": "view1", "method": "view1", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "view1", "method": "view1", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "knn-spectral", "method": "knn-spectral", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "knn-spectral", "method": "knn-spectral", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "cofuse", "method": "cofuse", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "cofuse", "method": "cofuse", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]}
],
"grids": [
[[{}, null]]
],
"keys": [
["4ce43401881a2f23 5d802a9d9960b28e f9aab21e992c5e53"],
["be8985b1f088497e d4abb570149bbcc7 66ad1b029a187303"],
["1ce962f79679caeb fb940a53f49c8d45 eab1d4c038aee2c6"],
["bd070dc3238f18c3 313df3b682812c64 2323177fabc05c42"],
["2f785a0fe631bbc0 2144e39032d9882e 1b2eafcd5f217bfd"],
["011ff26a1bdb95b0 f6cad0cb32881f37 5e1c642b76cdf965"]
]
}
