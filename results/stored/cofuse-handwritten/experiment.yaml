{
"format": 2,
"name": "cofuse-handwritten",
"config": {
"name": "cofuse-handwritten",
"datasets": [{"name": "handwritten", "card": "handwritten"}],
"protocol": {"name": "random-missing", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 5,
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
"shared": "random masks"
},
"datasets": {
"handwritten": {"title": "Handwritten", "n_samples": 2000, "n_views": 6, "n_classes": 10, "sorted_by_class": true, "hash": "2e84b686f4564317", "card": "handwritten", "credit": "R. P. W. Duin (UCI Multiple Features)", "bibtex": "@misc{duin1998multiple,\n  author = {Robert Duin},\n  title = {{Multiple Features}},\n  howpublished = {UCI Machine Learning Repository},\n  year = {1998},\n  doi = {10.24432/C5HC70}\n}", "features": [240, 76, 216, 47, 64, 6], "classes_hash": "2b1636e92dc42ddc", "view_hashes": ["3e810b4cf1b4a5eb", "e74ca721d694551b", "b65757355eddf829", "3245915c83bc5f4c", "3438eb1e9175f784", "5a9fc93840686e38"]}
},
"methods": {
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet", "acm", "citeseer"]}
},
"cells": [
{"label": "cofuse", "method": "cofuse", "dataset": "handwritten", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]}
],
"grids": [
[[{}, null]]
],
"keys": [
["85c17049daade09d e99b9184a22d5e1c ad30645b79a55326 960c932bac135292 89ade878f94e4582"]
]
}
