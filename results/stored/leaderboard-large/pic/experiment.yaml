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
"methods": [{"name": "pic"}],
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
"pic": {"title": "PIC", "origin": "paper", "citation": "H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation meets incomplete multi-view data. International Joint Conference on Artificial Intelligence, 3677-3683, 2019.", "bibtex": "@inproceedings{wang2019spectral,\n  author = {H. Wang and L. Zong and B. Liu and Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets incomplete multi-view data}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {3677--3683},\n  year = {2019},\n  doi = {10.24963/ijcai.2019/510}\n}", "preprocess": "sample-zscore"}
},
"cells": [
{"label": "pic", "method": "pic", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "pic", "method": "pic", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "pic", "method": "pic", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "pic", "method": "pic", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "pic", "method": "pic", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "pic", "method": "pic", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "PIC (other-datasets)", "method": "pic", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "PIC (other-datasets)", "method": "pic", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "PIC (other-datasets)", "method": "pic", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "PIC (other-datasets)", "method": "pic", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "PIC (other-datasets)", "method": "pic", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "PIC (other-datasets)", "method": "pic", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "PIC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]},
{"label": "PIC (silhouette)", "method": "pic", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "PIC (silhouette)", "method": "pic", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "PIC (silhouette)", "method": "pic", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "PIC (silhouette)", "method": "pic", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "PIC (silhouette)", "method": "pic", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "PIC (silhouette)", "method": "pic", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "PIC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]},
{"label": "PIC (best)", "method": "pic", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "PIC (best)", "method": "pic", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "PIC (best)", "method": "pic", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "PIC (best)", "method": "pic", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 18]},
{"label": "PIC (best)", "method": "pic", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 19]},
{"label": "PIC (best)", "method": "pic", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "PIC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]}
],
"grids": [
[[{}, null]],
[[{"beta": 0.1, "n_neighbors": 15, "preprocess": "sample-zscore"}, null], [{"beta": 0.1, "n_neighbors": 5, "preprocess": "sample-zscore"}, null], [{"beta": 0.01, "n_neighbors": 50, "preprocess": "unit"}, null], [{"beta": 10.0, "n_neighbors": 15, "preprocess": "sample-zscore"}, null], [{"beta": 10.0, "n_neighbors": 5, "preprocess": "zscore"}, null], [{"beta": 1.0, "n_neighbors": 50, "preprocess": "sample-zscore"}, null], [{"beta": 0.1, "n_neighbors": 15, "preprocess": "zscore"}, null], [{"beta": 0.01, "n_neighbors": 5, "preprocess": "unit"}, null]],
[]
],
"keys": [
["5de584aeb99e301c f826dffd6e73e542 91d32616fbb1e108 b58da7d922b14693 d3bab747a6f4919f"],
["44326a47a2f0908d e0106f9a003b3275 0da1549a27c5eb0b 450d25b381ec8503 42acc3465fbd2cf7"],
["9e3024d58d49a29b 0c62de7cca0811ad 1fb9e13a16ad5a2a 0c8db29a6a0c6b0e 37f36318e1c3d84a"],
["66419ff8c03aae63 cb62d5f1b6e0b6c1 7878fc7827aaff48 6628c339cd592a63 f6223cab64366c5f"],
["e39c073d99d91f3c d8523aed8b35fe19 56257493ea5781d9 a65a46aebb5feff1 c7b69f966f440d71"],
["3686bf64272c9f90 f84016bfb0d73930 7491fa5af3fa0af0 16cb10fac00c3f41 ade4fcbce5fc1bdd"],
["5de584aeb99e301c f826dffd6e73e542 91d32616fbb1e108 b58da7d922b14693 d3bab747a6f4919f", "828f439760c3e37d", "b5432412a0c6a9a8", "9616f1ee1894ef99", "3c99fd38d3542322", "980a2c5baf3d8300", "eaaf74dbfc2b8f0f", "76acf3e34c21ed4f"],
["44326a47a2f0908d e0106f9a003b3275 0da1549a27c5eb0b 450d25b381ec8503 42acc3465fbd2cf7", "13d626048fb1ae3a", "ea3eb7a5162368c3", "162d018a4c7e3b0f", "58d80a9371b6081c", "dcd610b00c85d5df", "599b6792ca3e1f24", "bdb2d569f6dcac63"],
["9e3024d58d49a29b 0c62de7cca0811ad 1fb9e13a16ad5a2a 0c8db29a6a0c6b0e 37f36318e1c3d84a", "607c70b001df7d21", "0ebb917d4e82bb4b", "c88603273fa3c3ba", "8dda06485c29c1bc", "183083ddc68acd93", "dbd6033db6b05831", "083a1ae76d1fc969"],
["66419ff8c03aae63 cb62d5f1b6e0b6c1 7878fc7827aaff48 6628c339cd592a63 f6223cab64366c5f", "2f5e9c05036f12e5", "71316ce178a17a0f", "9c09470f6da34cbc", "5db06f3596708571", "1f7ba47e876077e8", "a608774fe8e99b2f", "49fb54f756c10737"],
["e39c073d99d91f3c d8523aed8b35fe19 56257493ea5781d9 a65a46aebb5feff1 c7b69f966f440d71", "33b7a4588e3744bf", "d23be41f6fa20a91", "fe5d683e959bb2d4", "f5bd0f170b9bedc5", "546aaf46b9b150a6", "d23fec218f74b660", "d9f6cc06282efc53"],
[],
["5de584aeb99e301c", "828f439760c3e37d", "b5432412a0c6a9a8", "9616f1ee1894ef99", "3c99fd38d3542322", "980a2c5baf3d8300", "eaaf74dbfc2b8f0f 19421842694fe60b 84d92f7a6e0dfeda 58b373e68245b590 7d5a9cebb58ba7af", "76acf3e34c21ed4f"],
["44326a47a2f0908d", "13d626048fb1ae3a", "ea3eb7a5162368c3", "162d018a4c7e3b0f", "58d80a9371b6081c", "dcd610b00c85d5df f424c1a16a4f2326 6471ff15334cc6c6 b72c74c022c396da e93c43241c7004b2", "599b6792ca3e1f24", "bdb2d569f6dcac63"],
["9e3024d58d49a29b", "607c70b001df7d21", "0ebb917d4e82bb4b", "c88603273fa3c3ba", "8dda06485c29c1bc dbca6474e7572008 33447c91025414e3 d2d62862e73100ca b4a8c925ea779f52", "183083ddc68acd93", "dbd6033db6b05831", "083a1ae76d1fc969"],
["e39c073d99d91f3c", "33b7a4588e3744bf", "d23be41f6fa20a91", "fe5d683e959bb2d4", "f5bd0f170b9bedc5", "546aaf46b9b150a6 c5da049038651eca d19a84987a5d2f90 3a629e510ee8201a ce147ab54b75d320", "d23fec218f74b660", "d9f6cc06282efc53"],
["44326a47a2f0908d", "13d626048fb1ae3a", "ea3eb7a5162368c3 52a5d5f449464cdd d6a9cdca85bcff73 8d5583d2752b5705 7f79538d36b3fdc4", "162d018a4c7e3b0f", "58d80a9371b6081c", "dcd610b00c85d5df", "599b6792ca3e1f24", "bdb2d569f6dcac63"],
["9e3024d58d49a29b", "607c70b001df7d21", "0ebb917d4e82bb4b", "c88603273fa3c3ba 79fa75fc8017ad7d cf0611b08fb057f8 49013061d55d7d3f 4cb23251850daa8c", "8dda06485c29c1bc", "183083ddc68acd93", "dbd6033db6b05831", "083a1ae76d1fc969"],
["66419ff8c03aae63", "2f5e9c05036f12e5", "71316ce178a17a0f", "9c09470f6da34cbc", "5db06f3596708571", "1f7ba47e876077e8", "a608774fe8e99b2f", "49fb54f756c10737 dd3dfe083cef9589 eba0d7b0d83beb36 17eebf75429dafb4 3583a6c071d45fc0"],
["e39c073d99d91f3c", "33b7a4588e3744bf", "d23be41f6fa20a91", "fe5d683e959bb2d4", "f5bd0f170b9bedc5", "546aaf46b9b150a6", "d23fec218f74b660 a3b6714d66fe46fa 37d1206be9b9cef1 fa8ec94a559d7834 01fabead46ddd447", "d9f6cc06282efc53"]
]
}
