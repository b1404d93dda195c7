{
"format": 2,
"name": "cofuse-bdgp",
"config": {
"name": "cofuse-bdgp",
"datasets": [{"name": "bdgp", "card": "bdgp"}],
"protocol": {"name": "paired-preserve", "ratios": [0.1, 0.3, 0.5], "masks": "generated", "shared_draw": false, "path": null},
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
"versions": {"mvclust": "0.2.0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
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
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet"]}
},
"cells": [
{"label": "cofuse", "method": "cofuse", "dataset": "bdgp", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "cofuse", "method": "cofuse", "dataset": "bdgp", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "cofuse", "method": "cofuse", "dataset": "bdgp", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]}
],
"grids": [
[[{}, null]]
],
"keys": [
["97c274375a45db07 c536420ff5f00494 c40276e9e0f042c3 e4794eeeb66e626a 0e27b9d93e7ca760"],
["9e697f1d3b3ccfc6 1f141a23107f966f d26e7b7716023bc2 34511720d04840b9 8926815585fd260a"],
["7dfd6781c4cd4606 c22ee0e01a4edc24 4276edacb1d49d07 a21b98ed6e09cd32 23e89c85bfa30c4a"]
]
}
