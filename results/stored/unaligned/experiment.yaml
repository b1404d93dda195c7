{
"format": 2,
"name": "unaligned",
"config": {
"name": "unaligned",
"datasets": [{"name": "cub", "card": "cub"}, {"views": ["0", "1"], "name": "scene-15", "card": "scene-15"}],
"protocol": {"name": "unaligned", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 3,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "view1"}, {"name": "knn-spectral", "label": "kNN-spectral (drop)", "realign": "drop"}, {"name": "knn-spectral", "label": "kNN-spectral (match)", "realign": "match"}, {"name": "cofuse", "label": "CoFuse (drop)", "realign": "drop"}, {"name": "cofuse", "label": "CoFuse (match)", "realign": "match"}],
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
"name": "unaligned",
"sentence": "Under the unaligned protocol, the rows of {ratios} of the samples are permuted in every view but view 0 (counted from 0). Methods are told which, and are scored against the labels of that view.",
"ratio_meaning": "share of samples that are known to be unaligned",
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
{"label": "kNN-spectral (drop)", "method": "knn-spectral", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "kNN-spectral (drop)", "method": "knn-spectral", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "kNN-spectral (match)", "method": "knn-spectral", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "kNN-spectral (match)", "method": "knn-spectral", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "CoFuse (drop)", "method": "cofuse", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 6]},
{"label": "CoFuse (drop)", "method": "cofuse", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 7]},
{"label": "CoFuse (match)", "method": "cofuse", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 8]},
{"label": "CoFuse (match)", "method": "cofuse", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 9]}
],
"grids": [
[[{}, null]]
],
"keys": [
["263859c17e26cb56 92c66136c04e7b62 7e8bec527fe81b52"],
["a7751f047266bbdd 6af66d74baadc156 60339dea48d1f72e"],
["5cc9ecc9fda7ec19 3efdfe41ba7b62eb b2bc7db481d58efd"],
["84fa76d9070a81e6 8fdf119aa01dce17 7ec2235789c27921"],
["d1d6fc5e1d904877 0c2cc1de91c3da9b e2b7a631bcc0b49a"],
["cc0c639cc9fc77f8 92e8ae302224a291 0ed585d4c97f7912"],
["80c32dc8cf797aa5 3bc5d1fc286848c1 c710172a20c7eb87"],
["4683f9d7e9abb67f 85036c799f3710d7 b9746e3e7855202d"],
["b91bd60cbee2a848 8e74a578c1e18449 0a7e0c35adcf8c73"],
["e02da47626a71551 52f8e62e7233c4d4 9b2fc2789c43d395"]
]
}
