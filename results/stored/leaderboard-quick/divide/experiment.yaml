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
"methods": [{"name": "divide", "seeds": 2}],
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
"divide": {"title": "DIVIDE", "origin": "paper", "citation": "Yiding Lu, Yijie Lin, Mouxing Yang, Dezhong Peng, Peng Hu, Xi Peng. Decoupled contrastive multi-view clustering with high-order random walks. AAAI Conference on Artificial Intelligence, 38, 14193-14201, 2024.", "bibtex": "@inproceedings{lu2024decoupled,\n  author = {Yiding Lu and Yijie Lin and Mouxing Yang and Dezhong Peng and Peng Hu and Xi Peng},\n  title = {{Decoupled contrastive multi-view clustering with high-order random walks}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {38},\n  pages = {14193--14201},\n  year = {2024}\n}", "preprocess": "zscore", "repairs": ["reduce_views"], "chosen_on": ["scene-15"]}
},
"cells": [
{"label": "divide", "method": "divide", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "divide", "method": "divide", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "divide", "method": "divide", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "divide", "method": "divide", "dataset": "msrc-v1", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "divide", "method": "divide", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "divide", "method": "divide", "dataset": "ngs", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "DIVIDE (other-datasets)", "method": "divide", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'bbcsport', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (other-datasets)", "method": "divide", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on '3sources', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (other-datasets)", "method": "divide", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'webkb', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (other-datasets)", "method": "divide", "dataset": "msrc-v1", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'msrc-v1', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (other-datasets)", "method": "divide", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'orl-descriptors', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (other-datasets)", "method": "divide", "dataset": "ngs", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'ngs', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (silhouette)", "method": "divide", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'bbcsport', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (silhouette)", "method": "divide", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on '3sources', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (silhouette)", "method": "divide", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'webkb', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (silhouette)", "method": "divide", "dataset": "msrc-v1", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'msrc-v1', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (silhouette)", "method": "divide", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'orl-descriptors', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (silhouette)", "method": "divide", "dataset": "ngs", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'ngs', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (best)", "method": "divide", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'bbcsport', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (best)", "method": "divide", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on '3sources', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (best)", "method": "divide", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'webkb', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (best)", "method": "divide", "dataset": "msrc-v1", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'msrc-v1', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (best)", "method": "divide", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'orl-descriptors', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (best)", "method": "divide", "dataset": "ngs", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 2, "skipped": "DIVIDE is estimated to take over 10 seconds a fit on 'ngs', which is too long to tune it", "points": [1, 6]},
{"label": "DIVIDE (paper)", "method": "divide", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 7]},
{"label": "DIVIDE (paper)", "method": "divide", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 8]},
{"label": "DIVIDE (paper)", "method": "divide", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 9]},
{"label": "DIVIDE (paper)", "method": "divide", "dataset": "msrc-v1", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 10]},
{"label": "DIVIDE (paper)", "method": "divide", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 11]},
{"label": "DIVIDE (paper)", "method": "divide", "dataset": "ngs", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 12]}
],
"grids": [
[[{}, null]],
[]
],
"keys": [
["bf827d53982083f8 adc4486a8e0863ec"],
["02133cc045d12095 92c94ef8b2762503"],
["9a646c77624a1c42 6e4bbf4b80b67ccd"],
["e071dcc4dc2cdeb8 4449ab0f9cf96eb0"],
["95994003da9cc665 cc7329fff61a112b"],
["56873b73c4ab7032 63501297c20ce7bf"],
[],
["2082cb741cca85e9 c373ab770231d607"],
["57ce8d22d6506f5c 1a3b41f14872fa4f"],
["ac4a13a335d66eee 29db4eb2aa681bfa"],
["c84d438af5758ea7 5efa28c48b525cbf"],
["d4a1ce3b4e7b7705 670881b02ee486de"],
["6b5832dbceadc517 1bf691b2ada6848b"]
]
}
