{
"format": 2,
"name": "grimvc",
"config": {
"name": "grimvc",
"datasets": [{"name": "bbcsport", "card": "bbcsport"}, {"name": "3sources", "card": "3sources"}],
"protocol": {"name": "random-missing", "ratios": [0.1, 0.3, 0.5], "masks": "published", "shared_draw": false, "path": null},
"seeds": 5,
"methods": [{"name": "grimvc"}],
"metrics": null,
"table": "mimb",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.2.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "random-missing",
"sentence": "Under the random-missing protocol, the share of samples removed from each view is {ratios}.",
"ratio_meaning": "share of samples removed from each view",
"shared": "published masks"
},
"datasets": {
"bbcsport": {"title": "BBCSport", "n_samples": 116, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "e4259e52807fa1ad", "card": "bbcsport", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC; masks: Jie Wen et al.", "bibtex": "@misc{data-bbcsport,\n  author = {D. Greene and P. Cunningham},\n  title = {{BBCSport}},\n  howpublished = {Data set}\n}", "published_as": "bbcsport", "view_hashes": ["4db1b04d519ab744", "c8fb5d2df045f69c", "f6fa6e832eb77711", "f2b7ef3f551b4f7d"]},
"3sources": {"title": "3Sources", "n_samples": 169, "n_views": 3, "n_classes": 6, "sorted_by_class": false, "hash": "88efcda9ba1ae1c9", "card": "3sources", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.", "bibtex": "@misc{data-3sources,\n  author = {D. Greene and P. Cunningham},\n  title = {{3Sources}},\n  howpublished = {Data set}\n}", "published_as": "3sources", "view_hashes": ["c161a39c1b1bf8bf", "b82dffe6618a120a", "efa11734a9f19262"]}
},
"methods": {
"grimvc": {"title": "GRIMVC", "origin": "paper", "citation": "Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng Liu, Wei Jia, Xianping Fu, Yang Wang. Manifold-based incomplete multi-view clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.", "bibtex": "@article{wang2024manifold,\n  author = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu Xu and Haipeng Liu and Wei Jia and Xianping Fu and Yang Wang},\n  title = {{Manifold-based incomplete multi-view clustering via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}", "preprocess": "unit", "reconstructed": true}
},
"cells": [
{"label": "grimvc", "method": "grimvc", "dataset": "bbcsport", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "grimvc", "method": "grimvc", "dataset": "bbcsport", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "grimvc", "method": "grimvc", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "grimvc", "method": "grimvc", "dataset": "3sources", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "grimvc", "method": "grimvc", "dataset": "3sources", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "grimvc", "method": "grimvc", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]}
],
"grids": [
[[{}, null]]
],
"keys": [
["c117cdfe4efa4f11 a0703878056f6550 00a33290d058602b 2af19576f730dc99 9c016ce4292f2a84"],
["10c744562479d427 190a4293f3bdfa65 e32448fc9281db6a 46affabafbbdd022 4610abf2845edc64"],
["74fcab3e213008f1 85d96fbc6fda66dd 88b7b3463470200f d5a3261a5e860ff1 c38581abb71ba461"],
["1b26068ed2f822d2 bc4d2dcb2d967646 71f844251ed02b85 568d357d6ce06bf1 c7ffbe4116dfa9d4"],
["e1144a82dd130c2e 28a7662a9cc863b6 4c91860be8bad0ea 448d1e645a8c58b4 5a60a67e7ad77e73"],
["2ea5f9e37b8c1ead e4b81b4a7a9658e5 7ac29bddafe35ba4 474ac6e693395ebb 574e64206f4de048"]
]
}
