{
"format": 2,
"name": "leaderboard-quick",
"config": {
"name": "leaderboard-quick",
"datasets": [{"name": "bbcsport", "card": "bbcsport"}, {"name": "3sources", "card": "3sources"}, {"name": "webkb", "card": "webkb"}, {"name": "msrc-v1", "card": "msrc-v1"}, {"name": "orl-descriptors", "card": "orl-descriptors"}, {"name": "ngs", "card": "ngs"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 5,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "mf-mkkm"}],
"tune": {"select": ["other-datasets", "silhouette", "best"], "search_seeds": 1, "max_seconds": 10.0},
"paper_rows": true,
"metrics": null,
"table": "wide",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": true,
"max_seconds": 600.0
},
"provenance": {
"versions": {"mvclust": "0.3.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "incomplete-samples",
"sentence": "Under the incomplete-samples protocol, the share of samples that lose views is {ratios}.",
"ratio_meaning": "share of samples that lose views",
"shared": "random masks"
},
"datasets": {
"bbcsport": {"title": "BBCSport", "n_samples": 116, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "e4259e52807fa1ad", "card": "bbcsport", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC; masks: Jie Wen et al.", "bibtex": "@inproceedings{greene2006practical,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{Practical solutions to the problem of diagonal dominance in kernel document clustering}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {377--384},\n  year = {2006}\n}", "published_as": "bbcsport", "features": [1991, 2063, 2113, 2158], "classes_hash": "8a0fe8757b930fc5", "view_hashes": ["4db1b04d519ab744", "c8fb5d2df045f69c", "f6fa6e832eb77711", "f2b7ef3f551b4f7d"]},
"3sources": {"title": "3Sources", "n_samples": 169, "n_views": 3, "n_classes": 6, "sorted_by_class": false, "hash": "88efcda9ba1ae1c9", "card": "3sources", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.", "bibtex": "@inproceedings{greene2009matrix,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{A matrix factorization approach for integrating multiple data views}},\n  booktitle = {European Conference on Machine Learning and Principles and Practice of Knowledge Discovery in Databases},\n  pages = {423--438},\n  year = {2009},\n  doi = {10.1007/978-3-642-04180-8_45}\n}", "published_as": "3sources", "features": [3560, 3631, 3068], "classes_hash": "3c3358f0ca854c05", "view_hashes": ["c161a39c1b1bf8bf", "b82dffe6618a120a", "efa11734a9f19262"]},
"webkb": {"title": "WebKB", "n_samples": 203, "n_views": 3, "n_classes": 4, "sorted_by_class": false, "hash": "d4a522b3cbe8d5b0", "card": "webkb", "credit": "M. Craven et al. (CMU WebKB); P. Sen et al. (LINQS)", "bibtex": "@inproceedings{craven1998learning,\n  author = {M. Craven and D. DiPasquo and D. Freitag and A. McCallum and T. Mitchell and K. Nigam and S. Slattery},\n  title = {{Learning to extract symbolic knowledge from the World Wide Web}},\n  booktitle = {National Conference on Artificial Intelligence (AAAI)},\n  pages = {509--516},\n  year = {1998}\n}", "features": [1703, 230, 230], "classes_hash": "48c632ef584d79ef", "view_hashes": ["371039fa06bd9490", "f15797ccedc8308a", "61361d0a0bb65b85"]},
"msrc-v1": {"title": "MSRC-v1", "n_samples": 210, "n_views": 5, "n_classes": 7, "sorted_by_class": true, "hash": "9411c81b13ad5bca", "card": "msrc-v1", "credit": "J. Winn, A. Criminisi, T. Minka (Microsoft Research Cambridge)", "bibtex": "@inproceedings{winn2005object,\n  author = {J. Winn and A. Criminisi and T. Minka},\n  title = {{Object categorization by learned universal visual dictionary}},\n  booktitle = {IEEE International Conference on Computer Vision},\n  volume = {2},\n  pages = {1800--1807},\n  year = {2005}\n}", "features": [24, 576, 512, 256, 254], "classes_hash": "6f59431fe14bbf70", "view_hashes": ["b001d06a57cf4140", "6861d06abe88941b", "41788258ab90fd2b", "30b8cc5b87f2a723", "bb8f98c9e136a06f"]},
"orl-descriptors": {"title": "ORL (descriptors)", "n_samples": 400, "n_views": 4, "n_classes": 40, "sorted_by_class": true, "hash": "63bbe088ed6d65d0", "card": "orl-descriptors", "credit": "AT&T Laboratories Cambridge (F. Samaria, A. Harter)", "bibtex": "@inproceedings{samaria1994parameterisation,\n  author = {F. S. Samaria and A. C. Harter},\n  title = {{Parameterisation of a stochastic model for human face identification}},\n  booktitle = {IEEE Workshop on Applications of Computer Vision},\n  pages = {138--142},\n  year = {1994}\n}", "stand_in": "The MIMB paper's four deep features of ORL are not public; these views are four classical image descriptors.", "published_as": "orl", "features": [512, 59, 864, 254], "classes_hash": "54e441a07bf934bb", "view_hashes": ["fee6c8a7cc5dff86", "0ff39f3767c4e04b", "0c6c36744ea7a364", "5f3ffb313a379ebe"]},
"ngs": {"title": "NGs", "n_samples": 500, "n_views": 3, "n_classes": 5, "sorted_by_class": true, "hash": "584a270a3fddded7", "card": "ngs", "credit": "K. Lang (20 Newsgroups); subset: C. Grimal, G. Bisson", "bibtex": "@inproceedings{lang1995newsweeder,\n  author = {Ken Lang},\n  title = {{NewsWeeder: Learning to filter netnews}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {331--339},\n  year = {1995},\n  doi = {10.1016/B978-1-55860-377-6.50048-7}\n}", "features": [2000, 2000, 2000], "classes_hash": "0dad1e24975f7308", "view_hashes": ["9c607bbbb2e6653a", "81e435a49cad17f1", "63cd193a012a1985"]}
},
"methods": {
"mf-mkkm": {"title": "MF+MKKM", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none"}
},
"cells": [
{"label": "mf-mkkm", "method": "mf-mkkm", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "mf-mkkm", "method": "mf-mkkm", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "mf-mkkm", "method": "mf-mkkm", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "mf-mkkm", "method": "mf-mkkm", "dataset": "msrc-v1", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "mf-mkkm", "method": "mf-mkkm", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "mf-mkkm", "method": "mf-mkkm", "dataset": "ngs", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "MF+MKKM (paper)", "method": "mf-mkkm", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 6]},
{"label": "MF+MKKM (paper)", "method": "mf-mkkm", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 7]},
{"label": "MF+MKKM (paper)", "method": "mf-mkkm", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 8]},
{"label": "MF+MKKM (paper)", "method": "mf-mkkm", "dataset": "msrc-v1", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 9]},
{"label": "MF+MKKM (paper)", "method": "mf-mkkm", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 10]},
{"label": "MF+MKKM (paper)", "method": "mf-mkkm", "dataset": "ngs", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 11]}
],
"grids": [
[[{}, null]]
],
"keys": [
["91e79e33898c43fb 469055fccf968cc7 f62d71256e365e87 0967287adabfe0c7 64ae21ffbfc21fe9"],
["5d667147c44d1be1 7bcccfff3f9fa7f6 b89134e5529105d8 f430f219324d9e8c 2962520314675300"],
["ecaf8c0703447e40 e829054616df150d ed4f09f7c592aab2 67627d6b91b6ffa8 403012abe10c34e2"],
["c2a3cd7aae70ffeb 7f81155176c3f3b0 9a606c888b1a841e 64a51a5422eef302 098266d231e1621e"],
["7cf4282fef656f61 278bb607c76fc20c 153501819c6937b0 398da56e7b082332 14859a0b85a06cfa"],
["2302f7ea623792c0 038827933f8df922 81678d287b2a3ad1 c79b49227f0b1209 f6ba67a1eb9c6c12"],
["1d2d7b9ba4d0a5fe 487957291036e841 8fd3ed8b2538dfa5 b239cedbdb301ce0 f432912f9bb6a65a"],
["11260ac8e477d1df dd30172f4ca01534 f66bbb898089281b 8781e65c22369720 b32a263265e2f530"],
["e0b92efcb17f1a94 2f99d795a3ebe44f eb7c794c3dfd223a f11e615520780d8a 30e428009f0f4360"],
["f43542718f177cf2 cd72514a2eb241c8 a8e9cb8b96679b50 3bddd28c8f546806 e5b76530e483a943"],
["d1a1678bdc154564 dd99ad831b9bd59f 1257277828690e69 f29c4c7fcecf8e32 bd51bc4003704215"],
["173b57fb1fe99bc6 198e2382b9576f9a b25e0fa613747c24 c3ef3d4578271517 ffd1d1ec85063a5d"]
]
}
