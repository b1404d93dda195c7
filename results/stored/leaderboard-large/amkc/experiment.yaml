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
"methods": [{"name": "amkc"}],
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
"amkc": {"title": "AMKC", "origin": "paper", "citation": "Lingyun Xiang, Guohan Zhao, Qian Li, Gwang-Jun Kim, Osama Alfarraj, Amr Tolba. A fast and effective multiple kernel clustering method on incomplete data. Computers, Materials & Continua, 67(1), 2021.", "bibtex": "@article{xiang2021amkc,\n  author = {Lingyun Xiang and Guohan Zhao and Qian Li and Gwang-Jun Kim and Osama Alfarraj and Amr Tolba},\n  title = {{A fast and effective multiple kernel clustering method on incomplete data}},\n  journal = {Computers, Materials \\& Continua},\n  volume = {67},\n  number = {1},\n  year = {2021},\n  doi = {10.32604/cmc.2021.013488}\n}", "preprocess": "none", "chosen_on": ["iris", "seeds", "libras"]}
},
"cells": [
{"label": "amkc", "method": "amkc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "amkc", "method": "amkc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "amkc", "method": "amkc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "amkc", "method": "amkc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "amkc", "method": "amkc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "amkc", "method": "amkc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "AMKC (other-datasets)", "method": "amkc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "AMKC (other-datasets)", "method": "amkc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "AMKC (other-datasets)", "method": "amkc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "AMKC (other-datasets)", "method": "amkc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "AMKC (other-datasets)", "method": "amkc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "AMKC declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "AMKC (other-datasets)", "method": "amkc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "AMKC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]},
{"label": "AMKC (silhouette)", "method": "amkc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "AMKC (silhouette)", "method": "amkc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "AMKC (silhouette)", "method": "amkc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "AMKC (silhouette)", "method": "amkc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "AMKC (silhouette)", "method": "amkc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "AMKC declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "AMKC (silhouette)", "method": "amkc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "AMKC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]},
{"label": "AMKC (best)", "method": "amkc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "AMKC (best)", "method": "amkc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "AMKC (best)", "method": "amkc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "AMKC (best)", "method": "amkc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "AMKC (best)", "method": "amkc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "AMKC declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "AMKC (best)", "method": "amkc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "AMKC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]}
],
"grids": [
[[{}, null]],
[[{"C": 1.0, "delta": 0.001, "preprocess": "none"}, null], [{"C": 0.01, "delta": 0.0001, "preprocess": "none"}, null], [{"C": 0.0001, "delta": 0.1, "preprocess": "unit"}, null], [{"C": 10000.0, "delta": 0.01, "preprocess": "none"}, null], [{"C": 100.0, "delta": 0.0001, "preprocess": "zscore"}, null], [{"C": 1.0, "delta": 0.1, "preprocess": "none"}, null], [{"C": 1.0, "delta": 0.01, "preprocess": "zscore"}, null], [{"C": 0.01, "delta": 0.0001, "preprocess": "unit"}, null]],
[]
],
"keys": [
["c7598c8c512b3154 137f2d1661209920 750ecb6baaa21f23 06500aca38f3022f 269f072516d158f8"],
["3e9e01ded9ddb657 662bbeedf789a486 80759e28d4683548 499e5ae58f606b7e 7ce0976e244fea68"],
["e6364ffdd78d89b9 11616e215c8028c0 33e986f2439d8286 3ee2111f49428457 0308eb432f6c6904"],
["0f6c4efac0f618da 115cf91feca74f37 463e08af0d1059e9 b86b5f5c756bb2aa d8ddb4ca24228f12"],
["86564881a3905629 34416fa6d1fae62b ad2925c6af21a4ce 6216734e5b91fc83 35c85cbce3d97d50"],
["4438dcca041033d1 3b69589db84a2c28 3ef6d0b2e4ad46d0 f039d4b3f36e41a9 726ba6bde82cdc07"],
["c7598c8c512b3154", "a24b62f7f8369795 952fedd9dfd44a90 00845c32f3e23e47 3f7ad4d3108b11ad 298ec5e28bf6d5cc", "7f301aa8b97614a6", "2a5a3e52021a1890", "9edb660ea08fa1d2", "d760edab7c1a1d7d", "f1e46062cce8e8c2", "202530d9cfef10d7"],
["3e9e01ded9ddb657", "3a9022fa188b92b1 329d7c6405360e37 b23cd10ff5bba0c3 38ac0e9fe780213a 6e9072228bd7c11c", "cf2f45a48a281455", "9bf5d81e3ebbf092", "018bba597d2aca1b", "93e0d69e6b556fc8", "01e8b6f87b12aed2", "14009bf8874b65a3"],
["e6364ffdd78d89b9", "07ad93fbd6625595 b23642984269b814 dd95912f3353738b d61024809cbc67d8 65a83acadb1eef2c", "f327a7bed808b204", "de0410fcc8284dcc", "e41c0bb2aa5680fa", "23a5bd2e6ab0a83c", "93dc89cffdd27689", "4a1eee839f508866"],
["0f6c4efac0f618da 115cf91feca74f37 463e08af0d1059e9 b86b5f5c756bb2aa d8ddb4ca24228f12", "0dcb3b228aeee785", "1e111edba697f8fd", "c1c90f7e947ba3de", "d621d7c34f527b46", "a6c495d75301ced7", "74ed3458cf70b62e", "461cf5094523c3a4"],
[],
["c7598c8c512b3154", "a24b62f7f8369795", "7f301aa8b97614a6 f8c3ef2208980348 19065a1d59f44d2c bb94fa0f37e07b19 4daf2fb17b8c6b43", "2a5a3e52021a1890", "9edb660ea08fa1d2", "d760edab7c1a1d7d", "f1e46062cce8e8c2", "202530d9cfef10d7"],
["3e9e01ded9ddb657", "3a9022fa188b92b1", "cf2f45a48a281455", "9bf5d81e3ebbf092", "018bba597d2aca1b", "93e0d69e6b556fc8 4b74c3649031816d be3831f8919ec9fa a226e25a7895dcc9 79128496312130ca", "01e8b6f87b12aed2", "14009bf8874b65a3"],
["e6364ffdd78d89b9", "07ad93fbd6625595", "f327a7bed808b204", "de0410fcc8284dcc", "e41c0bb2aa5680fa", "23a5bd2e6ab0a83c", "93dc89cffdd27689 a07596785547d4c7 4aea05a1dec57265 abaa010f8afff4e1 3d8a675422fb7355", "4a1eee839f508866"],
["0f6c4efac0f618da", "0dcb3b228aeee785", "1e111edba697f8fd", "c1c90f7e947ba3de", "d621d7c34f527b46", "a6c495d75301ced7 d1241d9c76afe665 d27e9a53c1a14b4b d0e48469b50bea82 5405ce41060dc954", "74ed3458cf70b62e", "461cf5094523c3a4"],
["0f6c4efac0f618da", "0dcb3b228aeee785 2cfd4d468ceb2a13 6e1932fc708e7981 8d0f5230503c6273 5bf212c9d7aa831c", "1e111edba697f8fd", "c1c90f7e947ba3de", "d621d7c34f527b46", "a6c495d75301ced7", "74ed3458cf70b62e", "461cf5094523c3a4"]
]
}
