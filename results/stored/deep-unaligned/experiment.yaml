{
"format": 2,
"name": "deep-unaligned",
"config": {
"name": "deep-unaligned",
"datasets": [{"name": "cub", "card": "cub"}, {"name": "dermatology", "card": "dermatology"}],
"protocol": {"name": "unaligned", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 3,
"preprocess": "auto",
"repairs": false,
"methods": [{"name": "sure", "datasets": ["cub"], "preprocess": "paper"}, {"name": "sure", "datasets": ["dermatology"], "seeds": 1, "preprocess": "paper"}, {"name": "view1"}, {"name": "cofuse", "label": "CoFuse (match)", "realign": "match"}, {"name": "quoted", "label": "SURE in VITAL", "cite": "@inproceedings{vital2024, key = {VITAL}, year = {2024}, booktitle = {ACM International Conference on Multimedia}}", "path": "deep-unaligned.csv"}, {"name": "quoted", "label": "SURE in CPMN", "cite": "@inproceedings{cpmn2025, key = {CPMN}, year = {2025}, booktitle = {Advances in Neural Information Processing Systems}}", "path": "deep-unaligned.csv"}],
"metrics": ["acc", "nmi"],
"table": "wide",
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
"name": "unaligned",
"sentence": "Under the unaligned protocol, the rows of {ratios} of the samples are permuted in every view but view 0 (counted from 0). Methods are told which, and are scored against the labels of that view.",
"ratio_meaning": "share of samples that are known to be unaligned",
"shared": "changed data"
},
"datasets": {
"cub": {"title": "CUB", "n_samples": 600, "n_views": 2, "n_classes": 10, "sorted_by_class": true, "hash": "2261c772ccc928bf", "card": "cub", "credit": "C. Wah et al. (Caltech-UCSD Birds); features: C. Zhang et al. 2019 (CPM-Nets)", "bibtex": "@misc{wah2011caltech,\n  author = {Catherine Wah and Steve Branson and Peter Welinder and Pietro Perona and Serge Belongie},\n  title = {{The Caltech-UCSD Birds-200-2011 dataset}},\n  howpublished = {Technical report CNS-TR-2011-001, California Institute of Technology},\n  year = {2011}\n}", "features": [1024, 300], "classes_hash": "611d28693746791e", "view_hashes": ["23414c57009680b0", "0cfa716030353ef7"]},
"dermatology": {"title": "Dermatology", "n_samples": 358, "n_views": 2, "n_classes": 6, "sorted_by_class": false, "hash": "b8f2c3e0f797b2d0", "card": "dermatology", "credit": "N. Ilter and H. A. Guvenir (UCI Dermatology; not confirmed)", "features": [12, 22], "classes_hash": "7e3a9d82462420e1", "view_hashes": ["ed7ec822bc43dd54", "6f94b380bb3cd891"]}
},
"methods": {
"sure": {"title": "SURE", "origin": "paper", "citation": "M. Yang, Y. Li, P. Hu, J. Bai, J. Lv, X. Peng. Robust multi-view clustering with incomplete information. IEEE Transactions on Pattern Analysis and Machine Intelligence, 45(1), 1055-1069, 2023.", "bibtex": "@article{yang2023robust,\n  author = {M. Yang and Y. Li and P. Hu and J. Bai and J. Lv and X. Peng},\n  title = {{Robust multi-view clustering with incomplete information}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {45},\n  number = {1},\n  pages = {1055--1069},\n  year = {2023}\n}", "preprocess": "none"},
"view1": {"title": "First view", "origin": "paper", "preprocess": "auto"},
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet", "acm", "citeseer"]}
},
"cells": [
{"label": "sure", "method": "sure", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 0]},
{"label": "sure", "method": "sure", "dataset": "dermatology", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 1]},
{"label": "view1", "method": "view1", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "view1", "method": "view1", "dataset": "dermatology", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "CoFuse (match)", "method": "cofuse", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "CoFuse (match)", "method": "cofuse", "dataset": "dermatology", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]}
],
"quoted": [
{"label": "SURE in VITAL", "dataset": "cub", "ratio": 0.5, "metric": "acc", "mean": 0.545, "std": null},
{"label": "SURE in VITAL", "dataset": "cub", "ratio": 0.5, "metric": "nmi", "mean": 0.503, "std": null},
{"label": "SURE in CPMN", "dataset": "cub", "ratio": 0.5, "metric": "acc", "mean": 0.645, "std": null},
{"label": "SURE in CPMN", "dataset": "cub", "ratio": 0.5, "metric": "nmi", "mean": 0.62, "std": null}
],
"grids": [
[[{}, null]]
],
"keys": [
["75a4bf78a5c2d9db 5f6319954f1d6859 221957e601de2e16"],
["9cbc3cb9aab8c7b7"],
["263859c17e26cb56 92c66136c04e7b62 7e8bec527fe81b52"],
["5b63131a5c75936a f38082ebf339c4c4 e295e1f805769443"],
["b91bd60cbee2a848 8e74a578c1e18449 0a7e0c35adcf8c73"],
["4693a3e22ab9aa19 de5609f1912c0748 26c4cdbf8612ef09"]
]
}
