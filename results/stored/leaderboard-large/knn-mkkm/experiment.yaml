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
"methods": [{"name": "knn-mkkm"}],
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
"knn-mkkm": {"title": "KNN+MKKM", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none", "repairs": ["repair_kernels"]}
},
"cells": [
{"label": "knn-mkkm", "method": "knn-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "knn-mkkm", "method": "knn-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "knn-mkkm", "method": "knn-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "knn-mkkm", "method": "knn-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "knn-mkkm", "method": "knn-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "knn-mkkm", "method": "knn-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "KNN+MKKM (other-datasets)", "method": "knn-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "KNN+MKKM (other-datasets)", "method": "knn-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "KNN+MKKM (other-datasets)", "method": "knn-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "KNN+MKKM (other-datasets)", "method": "knn-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "KNN+MKKM (other-datasets)", "method": "knn-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "KNN+MKKM declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "KNN+MKKM (other-datasets)", "method": "knn-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "KNN+MKKM declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]},
{"label": "KNN+MKKM (silhouette)", "method": "knn-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "KNN+MKKM (silhouette)", "method": "knn-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "KNN+MKKM (silhouette)", "method": "knn-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "KNN+MKKM (silhouette)", "method": "knn-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "KNN+MKKM (silhouette)", "method": "knn-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "KNN+MKKM declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "KNN+MKKM (silhouette)", "method": "knn-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "KNN+MKKM declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]},
{"label": "KNN+MKKM (best)", "method": "knn-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "KNN+MKKM (best)", "method": "knn-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "KNN+MKKM (best)", "method": "knn-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "KNN+MKKM (best)", "method": "knn-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "KNN+MKKM (best)", "method": "knn-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "KNN+MKKM declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "KNN+MKKM (best)", "method": "knn-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "KNN+MKKM declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]}
],
"grids": [
[[{}, null]],
[[{"n_neighbors": 7, "preprocess": "none"}, null], [{"n_neighbors": 5, "preprocess": "none"}, null], [{"n_neighbors": 1, "preprocess": "unit"}, null], [{"n_neighbors": 20, "preprocess": "none"}, null], [{"n_neighbors": 10, "preprocess": "zscore"}, null], [{"n_neighbors": 5, "preprocess": "unit"}, null], [{"n_neighbors": 1, "preprocess": "zscore"}, null], [{"n_neighbors": 20, "preprocess": "unit"}, null]],
[]
],
"keys": [
["6bb556b20babbd3a 1776229bd30836d3 7730c2103d2ba6fd 3cf5e2afa9da872c 51c79329d5aab8ac"],
["769f757e9b1c0d69 6d54269c3ba77711 271af1f1bb462f55 076ba515016167dc f527ecbc23864b77"],
["41b636ed18f11018 929698d82e60902c 033579f62b44d067 756acde6519112d1 81a0839f5f753519"],
["64d847fd3f861302 fc1d9940bbe5f451 643d2fbe6e6f0cb2 03eba0f0206e6dc6 0f3745d5651c4118"],
["69ea5f3ca038e465 572506d5819d3e4a 4dce60fdf6ef4785 473a239e0e04bf2a 32ff9fcd6cdff265"],
["4d2b01ce4173cd30 9cd961d6a8b22a53 477b531ff323b038 6c0fcf551cabfefe c084ba3de402522d"],
["6bb556b20babbd3a", "21b5aed625adde11", "2a2e581d6ef672cf", "ba41ed9512e1d15f", "1a60b5907977dccf", "23c6f3ceb984807b", "33d05fc719e4e429", "f9754cc9597911eb 372b0c382af2c437 4db6a2857d8db2c3 c2f3e8bcb4f4e5fb fb2f6e1dca605102"],
["769f757e9b1c0d69", "272c2ae17895fc77", "cf65662c671cdf93", "ba2e086fd4aa7a61", "29bbd232a02852d9", "e50c78e3ca23b9e1", "e1e31ca769ecfd76", "f5c01b1f748075b2 1a12565e1b30047e 3abeec13430da838 586ae5a9da8b3011 0720c7e1dc5addd7"],
["41b636ed18f11018", "430f4191365b0849", "937f484a9f385b21", "78847e930ddbc40c", "b97ad4bc197e5506", "ce97dfc82c447430", "bbdd4be98196a6f8", "caa45a711ef2ae87 bcd30c58f1afeea5 bffce8a0c0c8e0a4 161e77522b24e3b2 0916565f1ffb2ded"],
["64d847fd3f861302", "674b0bb335ec8e82", "8bdabd0f16f395f7", "f055ee287f0f0ec0", "f830d3ae27cf1e54", "c66a17cfab2c94b6", "a938b188bf966334", "5be1f1b2284b23df 1aacde9708af4a3a 4a759143edb65127 0f96e0951274c949 1a339a402b0fab95"],
[],
["41b636ed18f11018", "430f4191365b0849", "937f484a9f385b21", "78847e930ddbc40c", "b97ad4bc197e5506", "ce97dfc82c447430", "bbdd4be98196a6f8 d4d6f86a9a9eb497 7d77ddab482b65ac 4fbb282a4d404126 8256d5e16f96af08", "caa45a711ef2ae87"],
["64d847fd3f861302", "674b0bb335ec8e82", "8bdabd0f16f395f7 93cdb7161e6e82d1 c0b34135eb0b84ad 60841ffb506e99ce 18e295fdd1b4dc6d", "f055ee287f0f0ec0", "f830d3ae27cf1e54", "c66a17cfab2c94b6", "a938b188bf966334", "5be1f1b2284b23df"],
["6bb556b20babbd3a", "21b5aed625adde11", "2a2e581d6ef672cf", "ba41ed9512e1d15f", "1a60b5907977dccf", "23c6f3ceb984807b ae175603d1a29ba9 dfb7a819ba003176 48518361fb97f153 dc8634bf0eadfcf8", "33d05fc719e4e429", "f9754cc9597911eb"]
]
}
