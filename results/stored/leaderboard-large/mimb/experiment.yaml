{
"format": 2,
"name": "leaderboard-large",
"config": {
"name": "leaderboard-large",
"datasets": [{"name": "bdgp-2view", "card": "bdgp-2view"}, {"name": "wikipedia", "card": "wikipedia"}, {"name": "scene-15", "card": "scene-15"}, {"name": "mnist-usps", "card": "mnist-usps"}, {"name": "ccv", "card": "ccv"}, {"name": "hdigit", "card": "hdigit"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null},
"seeds": 5,
"preprocess": "paper",
"repairs": false,
"methods": [{"name": "mimb"}],
"tune": {"select": ["other-datasets", "silhouette", "best"], "preprocess": ["unit", "zscore"], "search_seeds": 1, "max_seconds": 10.0},
"metrics": null,
"table": "wide",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": true,
"max_seconds": 60.0
},
"provenance": {
"versions": {"mvclust": "0.2.0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "incomplete-samples",
"sentence": "Under the incomplete-samples protocol, the share of samples that lose views is {ratios}.",
"ratio_meaning": "share of samples that lose views",
"shared": "random masks"
},
"datasets": {
"bdgp-2view": {"title": "BDGP-2view", "n_samples": 2500, "n_views": 2, "n_classes": 5, "sorted_by_class": true, "hash": "b6e342ceb841822a", "card": "bdgp-2view", "credit": "Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012", "bibtex": "@article{cai2012joint,\n  author = {Xiao Cai and Hua Wang and Heng Huang and Chris Ding},\n  title = {{Joint stage recognition and anatomical annotation of drosophila gene expression patterns}},\n  journal = {Bioinformatics},\n  volume = {28},\n  number = {12},\n  pages = {i16--i24},\n  year = {2012}\n}", "view_hashes": ["ff3333304b5cc831", "b227a79f09d175e0"]},
"wikipedia": {"title": "Wikipedia", "n_samples": 2866, "n_views": 2, "n_classes": 10, "sorted_by_class": false, "hash": "347441095b4f4b25", "card": "wikipedia", "credit": "N. Rasiwasia et al. 2010", "bibtex": "@misc{data-wikipedia,\n  author = {N. Rasiwasia and others},\n  title = {{Wikipedia}},\n  howpublished = {Data set}\n}", "view_hashes": ["32b6678422196953", "164129fc640299ee"]},
"scene-15": {"title": "Scene-15", "n_samples": 4485, "n_views": 3, "n_classes": 15, "sorted_by_class": true, "hash": "bd6e85e1d73035ea", "card": "scene-15", "credit": "A. Oliva, A. Torralba; L. Fei-Fei, P. Perona; S. Lazebnik, C. Schmid, J. Ponce", "bibtex": "@misc{data-scene-15,\n  author = {A. Oliva and A. Torralba and L. Fei-Fei and P. Perona and S. Lazebnik and C. Schmid and J. Ponce},\n  title = {{Scene-15}},\n  howpublished = {Data set}\n}", "view_hashes": ["1387bafb2e88df25", "b5440bb6c58c722b", "159633d8cbebc200"]},
"mnist-usps": {"title": "MNIST-USPS", "n_samples": 5000, "n_views": 2, "n_classes": 10, "sorted_by_class": false, "hash": "2a5dd6e84181c237", "card": "mnist-usps", "credit": "Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS); pairing: X. Peng et al. 2019", "bibtex": "@misc{data-mnist-usps,\n  author = {Y. LeCun and C. Cortes and C. Burges and J. Hull},\n  title = {{MNIST-USPS}},\n  howpublished = {Data set}\n}", "view_hashes": ["dcc019ddbc62ef0d", "1e2669b7c8eeacb3"]},
"ccv": {"title": "CCV", "n_samples": 6773, "n_views": 3, "n_classes": 20, "sorted_by_class": false, "hash": "ac507f395b29bb20", "card": "ccv", "credit": "Y.-G. Jiang et al. (Columbia Consumer Video)", "bibtex": "@inproceedings{jiang2011consumer,\n  author = {Yu-Gang Jiang and Guangnan Ye and Shih-Fu Chang and Daniel Ellis and Alexander C. Loui},\n  title = {{Consumer video understanding: A benchmark database and an evaluation of human and machine performance}},\n  booktitle = {ACM International Conference on Multimedia Retrieval},\n  pages = {1--8},\n  year = {2011}\n}", "view_hashes": ["7bacf9b8e959112a", "3e8ac46bd46c19ea", "f95e2251f7bb993d"]},
"hdigit": {"title": "Hdigit", "n_samples": 10000, "n_views": 2, "n_classes": 10, "sorted_by_class": true, "hash": "8cd3629911baa3f5", "card": "hdigit", "credit": "Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS)", "bibtex": "@misc{data-hdigit,\n  author = {Y. LeCun and C. Cortes and C. Burges and J. Hull},\n  title = {{Hdigit}},\n  howpublished = {Data set}\n}", "view_hashes": ["512ae7cee655f477", "92754597c27bb39a"]}
},
"methods": {
"mimb": {"title": "MIMB", "origin": "paper", "citation": "Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng Liu, Wei Jia, Xianping Fu, Yang Wang. Manifold-based incomplete multi-view clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.", "bibtex": "@article{wang2024manifold,\n  author = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu Xu and Haipeng Liu and Wei Jia and Xianping Fu and Yang Wang},\n  title = {{Manifold-based incomplete multi-view clustering via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["bbcsport", "3sources"]}
},
"cells": [
{"label": "mimb", "method": "mimb", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "mimb", "method": "mimb", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "mimb", "method": "mimb", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "mimb", "method": "mimb", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "mimb", "method": "mimb", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "mimb", "method": "mimb", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "MIMB declares over 60 seconds a fit on 'hdigit'", "points": [1, 5]},
{"label": "MIMB (other-datasets)", "method": "mimb", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [2, 6]},
{"label": "MIMB (other-datasets)", "method": "mimb", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [2, 7]},
{"label": "MIMB (other-datasets)", "method": "mimb", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "MIMB declares over 10 seconds a fit on 'scene-15', too many to tune it", "points": [1, 5]},
{"label": "MIMB (other-datasets)", "method": "mimb", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "MIMB declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [1, 5]},
{"label": "MIMB (other-datasets)", "method": "mimb", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "MIMB declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [1, 5]},
{"label": "MIMB (other-datasets)", "method": "mimb", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "MIMB declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [1, 5]},
{"label": "MIMB (silhouette)", "method": "mimb", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [2, 8]},
{"label": "MIMB (silhouette)", "method": "mimb", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [2, 7]},
{"label": "MIMB (silhouette)", "method": "mimb", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "MIMB declares over 10 seconds a fit on 'scene-15', too many to tune it", "points": [1, 5]},
{"label": "MIMB (silhouette)", "method": "mimb", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "MIMB declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [1, 5]},
{"label": "MIMB (silhouette)", "method": "mimb", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "MIMB declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [1, 5]},
{"label": "MIMB (silhouette)", "method": "mimb", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "MIMB declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [1, 5]},
{"label": "MIMB (best)", "method": "mimb", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 8]},
{"label": "MIMB (best)", "method": "mimb", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 9]},
{"label": "MIMB (best)", "method": "mimb", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "MIMB declares over 10 seconds a fit on 'scene-15', too many to tune it", "points": [1, 5]},
{"label": "MIMB (best)", "method": "mimb", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "MIMB declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [1, 5]},
{"label": "MIMB (best)", "method": "mimb", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "MIMB declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [1, 5]},
{"label": "MIMB (best)", "method": "mimb", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "MIMB declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [1, 5]}
],
"grids": [
[[{}, null]],
[],
[[{"beta": 0.01, "lambda1": 0.01, "lambda2": 0.0001, "lambda3": 0.0001, "preprocess": "unit", "r": 3}, null], [{"beta": 0.01, "lambda1": 1.0, "lambda2": 1e-06, "lambda3": 1e-07, "preprocess": "unit", "r": 2}, null], [{"beta": 0.01, "lambda1": 0.01, "lambda2": 0.001, "lambda3": 0.001, "preprocess": "zscore", "r": 5}, null], [{"beta": 0.0001, "lambda1": 10000.0, "lambda2": 0.0001, "lambda3": 1e-05, "preprocess": "unit", "r": 2}, null], [{"beta": 0.0001, "lambda1": 1000.0, "lambda2": 1e-05, "lambda3": 1e-07, "preprocess": "zscore", "r": 6}, null], [{"beta": 10000.0, "lambda1": 10.0, "lambda2": 1e-07, "lambda3": 0.0001, "preprocess": "unit", "r": 2}, null], [{"beta": 10000.0, "lambda1": 1.0, "lambda2": 0.001, "lambda3": 1e-05, "preprocess": "unit", "r": 6}, null], [{"beta": 100.0, "lambda1": 0.1, "lambda2": 1e-05, "lambda3": 1e-07, "preprocess": "zscore", "r": 3}, null]]
],
"keys": [
["84289e4a786c3f9e f6de279a219a2c18 dd86228437e3647b c0bd7f88972161df 4262d524e8018764"],
["7a2819d4911aab68 44ee127dfb6c879b 7bd37acc505a5f28 9f0d06f9e0e2b828 b4bdb3af59cb317a"],
["0cdd5372a2e1ab0b c3aba4eccf0b8430 c9d5ec6590e8d1e8 f477a707c48ebb7c 49792d421cd30267"],
["5895e4d2af4c631e 7f8b31370ededb7c 0e57bf58d541e410 acdc405564b3c9ba 317c1ab2c72e923d"],
["87930e50d8afc545 d6653ad916844153 92cdbcabf385d06d b94244adf0438998 a5474bc327dd4023"],
[],
["84289e4a786c3f9e", "7ad189110f855c2a", "45b1063da210ac01", "662385d58210de44", "9ecae44a05a01f54", "944b04eb23895e98", "b4e4a75cc233d451", "ee2da6089acc91b6 87f3e3d88f162c34 0e7e578abb7ef5d4 bcb5a7263a329420 996ce6f373ad8447"],
["7a2819d4911aab68", "a13de62449f26d47", "7371ec60392cd92e", "b82a5fa30db2184b", "2ca042cdf87b4241 c90da1826ddd668c 3aa6bb40ade2ad7a 40c7b51bdbbf15a7 c5f7770af97f69fb", "a3a178d634de55d2", "1a53d3ccd8ec2793", "90c4963aa56e39fb"],
["84289e4a786c3f9e", "7ad189110f855c2a", "45b1063da210ac01", "662385d58210de44", "9ecae44a05a01f54 b0399b9721f58b2a d0b4c9fb38dd343a 06e5f6a96396106a 9aaa017d80ba600c", "944b04eb23895e98", "b4e4a75cc233d451", "ee2da6089acc91b6"],
["7a2819d4911aab68", "a13de62449f26d47", "7371ec60392cd92e", "b82a5fa30db2184b", "2ca042cdf87b4241", "a3a178d634de55d2", "1a53d3ccd8ec2793", "90c4963aa56e39fb d3ec2161b43caae4 ec1c5e75da1185fe 2992e6ab012f8e57 2489a389fada73c5"]
]
}
