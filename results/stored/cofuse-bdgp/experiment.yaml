{
"format": 2,
"name": "cofuse-bdgp",
"config": {
"name": "cofuse-bdgp",
"datasets": [{"name": "bdgp", "card": "bdgp"}],
"protocol": {"name": "paired-preserve", "ratios": [0.1, 0.3, 0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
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
"name": "paired-preserve",
"sentence": "Under the paired-preserve protocol, the share of samples that stay complete is {ratios}.",
"ratio_meaning": "share of samples that stay complete",
"shared": "random masks"
},
"datasets": {
"bdgp": {"title": "BDGP", "n_samples": 2500, "n_views": 3, "n_classes": 5, "sorted_by_class": true, "hash": "d9c402f9a8b3ce70", "card": "bdgp", "credit": "Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012", "bibtex": "@article{cai2012joint,\n  author = {Xiao Cai and Hua Wang and Heng Huang and Chris Ding},\n  title = {{Joint stage recognition and anatomical annotation of drosophila gene expression patterns}},\n  journal = {Bioinformatics},\n  volume = {28},\n  number = {12},\n  pages = {i16--i24},\n  year = {2012}\n}", "published_as": "bdgp", "features": [1000, 500, 250], "classes_hash": "2a79f0fdc43d61a2", "view_hashes": ["ffb51dd101d7a8d8", "ce070d7ceb73e93a", "31e4dcf17803234b"]}
},
"methods": {
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet", "acm", "citeseer"]}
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
["b05de2618e461f97 bdd162793d5c18c7 0d7079dacde37e92 ef34382bab335ae1 17f88c49f87aae32"],
["264203121e6a7c64 eb0db455ad6594b6 2ed0edb37c64a589 964acefaae965601 59e4557693e82187"],
["9f2cdc575b3be206 70152961007d8ee0 d2882677f6469aee 7386822b2fd0bd15 c236bb3ae0a0f257"]
]
}
