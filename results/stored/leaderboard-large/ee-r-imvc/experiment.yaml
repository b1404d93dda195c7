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
"methods": [{"name": "ee-r-imvc"}],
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
"ee-r-imvc": {"title": "EE-R-IMVC", "origin": "paper", "citation": "X. Liu, M. Li, C. Tang, J. Xia, J. Xiong, L. Liu, M. Kloft, E. Zhu. Efficient and effective regularized incomplete multi-view clustering. IEEE Transactions on Pattern Analysis and Machine Intelligence, 2021.", "bibtex": "@article{liu2021efficient,\n  author = {X. Liu and M. Li and C. Tang and J. Xia and J. Xiong and L. Liu and M. Kloft and E. Zhu},\n  title = {{Efficient and effective regularized incomplete multi-view clustering}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  year = {2021}\n}", "preprocess": "none", "chosen_on": ["3sources", "webkb", "prokaryotic", "orl", "orl-descriptors"]}
},
"cells": [
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "EE-R-IMVC (other-datasets)", "method": "ee-r-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "EE-R-IMVC (other-datasets)", "method": "ee-r-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "EE-R-IMVC (other-datasets)", "method": "ee-r-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "EE-R-IMVC (other-datasets)", "method": "ee-r-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "EE-R-IMVC (other-datasets)", "method": "ee-r-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "EE-R-IMVC declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "EE-R-IMVC (other-datasets)", "method": "ee-r-imvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "EE-R-IMVC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]},
{"label": "EE-R-IMVC (silhouette)", "method": "ee-r-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "EE-R-IMVC (silhouette)", "method": "ee-r-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "EE-R-IMVC (silhouette)", "method": "ee-r-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "EE-R-IMVC (silhouette)", "method": "ee-r-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "EE-R-IMVC (silhouette)", "method": "ee-r-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "EE-R-IMVC declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "EE-R-IMVC (silhouette)", "method": "ee-r-imvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "EE-R-IMVC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]},
{"label": "EE-R-IMVC (best)", "method": "ee-r-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "EE-R-IMVC (best)", "method": "ee-r-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "EE-R-IMVC (best)", "method": "ee-r-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "EE-R-IMVC (best)", "method": "ee-r-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "EE-R-IMVC (best)", "method": "ee-r-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "EE-R-IMVC declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "EE-R-IMVC (best)", "method": "ee-r-imvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "EE-R-IMVC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]}
],
"grids": [
[[{}, null]],
[[{"lam": 0.125, "preprocess": "none"}, null], [{"lam": 0.001953125, "preprocess": "none"}, null], [{"lam": 3.0517578125e-05, "preprocess": "unit"}, null], [{"lam": 512.0, "preprocess": "none"}, null], [{"lam": 1.0, "preprocess": "zscore"}, null], [{"lam": 0.015625, "preprocess": "unit"}, null], [{"lam": 3.0517578125e-05, "preprocess": "zscore"}, null], [{"lam": 512.0, "preprocess": "unit"}, null]],
[]
],
"keys": [
["0114c6c13d2bf18f acf708acf5367564 e7761d3bcbacaf09 43172fae37d2f4c8 d27c08b7f25a6baa"],
["f5e3e556ad614d1f 161c0a6200ca1c6f 18c2e28424c65502 bf8d14e01e7de736 e23b3a3b4aecc27c"],
["2817de92a555c1a5 e99a3aba94729236 c5962623f87e2b8a 0ad256884ac55ee2 c21fddf04a84dc6b"],
["5ee76b3c4ae75e35 cf5425860a8c0d84 9797621041345f58 4e057fb8b5a02d04 effef9f574becc1b"],
["5f1f1ce8e5e15fab 36ba2f6cc79d61a6 372183485801f777 5681346b001f3624 daf628de93702df8"],
["f384a7666ce5bffe 9584bea3040934b7 c9d623274e941e3f ce40b6df3fca9184 36d2ed6893812584"],
["0114c6c13d2bf18f acf708acf5367564 e7761d3bcbacaf09 43172fae37d2f4c8 d27c08b7f25a6baa", "09944bcc48ff7170", "be41df9a0859ae83", "28d0ffd654dc740a", "add4dcbedeaf250c", "25b006950af23397", "d8e6c44061be15a9", "e6dbcfd3bd7dca8c"],
["f5e3e556ad614d1f", "f5cd9554dafbb7c4", "7ed762e756a78de7", "786fa40700b9042b", "640874093a8c6d47", "678d4806eb9dbd4a b5ebb770ecf55663 9edfd598b41c93e5 d719016ef6b5f6ea 9d060b984c512d11", "927d0aa84517d77d", "7aee5ac9192b5bf4"],
["2817de92a555c1a5", "6f35e9c90ea8ae85", "75ac0e9500b9d221", "e9128104df4ae476", "0e0d2db4e5cccb47", "9facefa9603b0ea2", "e434488e4ae6e041", "e2b94533689fcbba 6fdc8c171523efb3 23fca6cd24ad1fd2 913cd7f5129adb7c 2842b0be26c32551"],
["5ee76b3c4ae75e35", "d16dbf0d13994a16", "7c2936c04ed8319e", "f97a996bc9c4d42d", "d15aecd217400983", "5f84368500986b7b", "f4505084d06542f8", "92f215a80d714cbb 8f47b56cf75874e0 5d92d2c394c20177 11b9d27ee49ed968 7adcc6a8a468801d"],
[],
["0114c6c13d2bf18f", "09944bcc48ff7170", "be41df9a0859ae83", "28d0ffd654dc740a", "add4dcbedeaf250c", "25b006950af23397", "d8e6c44061be15a9", "e6dbcfd3bd7dca8c f92da02eed9bfe6b 7be6cc5db4c8ed76 3a51a2cb61aff45e 7d4bc9e66bf31254"],
["f5e3e556ad614d1f", "f5cd9554dafbb7c4", "7ed762e756a78de7", "786fa40700b9042b", "640874093a8c6d47 4c24025b6d8457d7 f357b7e596bdeb04 d4d90aff946eeaf0 66a735f0cfc45ff8", "678d4806eb9dbd4a", "927d0aa84517d77d", "7aee5ac9192b5bf4"],
["2817de92a555c1a5", "6f35e9c90ea8ae85", "75ac0e9500b9d221", "e9128104df4ae476", "0e0d2db4e5cccb47", "9facefa9603b0ea2", "e434488e4ae6e041 6ebe503773e380f8 feea4dbfec7b3e73 f444fccad4189bea 3b872acf5ad684b6", "e2b94533689fcbba"],
["f5e3e556ad614d1f", "f5cd9554dafbb7c4", "7ed762e756a78de7", "786fa40700b9042b 3bb0ae4fa5c602d7 62b43929d00c607f 28eb9711ada62863 9c36b0b6eb1b8b1e", "640874093a8c6d47", "678d4806eb9dbd4a", "927d0aa84517d77d", "7aee5ac9192b5bf4"],
["2817de92a555c1a5", "6f35e9c90ea8ae85", "75ac0e9500b9d221", "e9128104df4ae476", "0e0d2db4e5cccb47 c5d7dda81f9948d5 535a1a6696119f2a 8623c5f0dc09a081 55c711ab24479013", "9facefa9603b0ea2", "e434488e4ae6e041", "e2b94533689fcbba"],
["5ee76b3c4ae75e35 cf5425860a8c0d84 9797621041345f58 4e057fb8b5a02d04 effef9f574becc1b", "d16dbf0d13994a16", "7c2936c04ed8319e", "f97a996bc9c4d42d", "d15aecd217400983", "5f84368500986b7b", "f4505084d06542f8", "92f215a80d714cbb"]
]
}
