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
"methods": [{"name": "ee-imvc"}],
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
"ee-imvc": {"title": "EE-IMVC", "origin": "paper", "citation": "Xinwang Liu, Miaomiao Li, Chang Tang, Jingyuan Xia, Jian Xiong, Li Liu, Marius Kloft, En Zhu. Efficient and effective regularized incomplete multi-view clustering. IEEE Transactions on Pattern Analysis and Machine Intelligence, 43(8), 2634-2646, 2021.", "bibtex": "@article{liu2021efficient,\n  author = {Xinwang Liu and Miaomiao Li and Chang Tang and Jingyuan Xia and Jian Xiong and Li Liu and Marius Kloft and En Zhu},\n  title = {{Efficient and effective regularized incomplete multi-view clustering}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {43},\n  number = {8},\n  pages = {2634--2646},\n  year = {2021},\n  doi = {10.1109/TPAMI.2020.2974828}\n}", "preprocess": "none"}
},
"cells": [
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "msrc-v1", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "ngs", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 6]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 7]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 8]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "msrc-v1", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 9]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 10]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "ngs", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 11]}
],
"grids": [
[[{}, null]]
],
"keys": [
["174d926ba0a3d1b7 ffc090a7ad88b73e e9cc3041c843a849 c987b59dad8d6734 c68393bfe0644145"],
["fbf05ff7ebca0069 e444596f9e5d627d b608f92d17f13518 b22663d2a78bd4e1 85d7efd3e4c433b4"],
["4761906a768b4224 a3954e3da56229cd 91e15729959a2030 956a30cb658e4927 c3e2a4aa99d11786"],
["67be6f9d4dc5d889 24eef19f794d29db e97d033f88f1c3bc 23d0b6fbb5b7cfdf 76d5a1319a424dbb"],
["287a97a32bfede52 bbfa76896bab665c ca79caf47a78ed32 d246cc797feb0da8 97dc80d2dcf6aed4"],
["f805634f00826aed aebf254aa5c53693 b9413913e668d57f 560a6dbf311a277e fa55e96d835ae225"],
["7954b90e629e5daf ca4dbe4ea225e1a7 16cef8eab8191dcb 59f4e53a6004f728 fb2b113d0058422b"],
["0b4f6bdfeeb44b31 24d61ea5b812ba33 73ef625d2861acf7 25e6f767d301337e 2926371b05d9d229"],
["ae49da0e06a7aa05 8fe9052556ef0916 4b332568a8fe8af4 c6034ff6d09bd94e 4e0c038b3b5541a2"],
["2263f1ef8bd902cc c18aa8e3d28f4db7 74e89118db5306d4 e25f376f7dd6a9cc c6803c33b20b7f4b"],
["c532d58cf91f3f11 a586eeea0b4f2ee8 0a3f59828fef7b6a 66be737e8efd9eae 4d24133bb26bfd37"],
["057c276b7e047172 df4e291c2e271cf4 d13c68f6e96535ff 8194d2f4130eb306 b68fc2f5ea04f29b"]
]
}
