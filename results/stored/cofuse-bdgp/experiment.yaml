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
["4cb182da72153881 0909004ec282708a c76dfa39f8a52b6a 42b5b93da3e3fb09 bf929d6abbafd377"],
["bd85edaa5675ccb7 55474f5f6ee4368e b0d175b9a648463e 0dfee2310438ee81 f5c9e7d77b8a10be"],
["76384d7cda0a7d66 2130590597edef5d bb5a97c6816940c2 a097a6df59c5192b b06080e9edbf26a6"]
]
}
