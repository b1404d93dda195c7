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
"methods": [{"name": "ueaf"}],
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
"ueaf": {"title": "UEAF", "origin": "paper", "citation": "Jie Wen, Zheng Zhang, Yong Xu, Bob Zhang, Lunke Fei, Hong Liu. Unified embedding alignment with missing views inferring for incomplete multi-view clustering. AAAI Conference on Artificial Intelligence, 33, 5393-5400, 2019.", "bibtex": "@inproceedings{wen2019unified,\n  author = {Jie Wen and Zheng Zhang and Yong Xu and Bob Zhang and Lunke Fei and Hong Liu},\n  title = {{Unified embedding alignment with missing views inferring for incomplete multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {33},\n  pages = {5393--5400},\n  year = {2019},\n  doi = {10.1609/aaai.v33i01.33015393}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["bbcsport", "3sources"]}
},
"cells": [
{"label": "ueaf", "method": "ueaf", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "ueaf", "method": "ueaf", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "ueaf", "method": "ueaf", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "ueaf", "method": "ueaf", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "ueaf", "method": "ueaf", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "ueaf", "method": "ueaf", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "UEAF declares over 60 seconds a fit on 'hdigit'", "points": [1, 5]},
{"label": "UEAF (other-datasets)", "method": "ueaf", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [2, 6]},
{"label": "UEAF (other-datasets)", "method": "ueaf", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [2, 7]},
{"label": "UEAF (other-datasets)", "method": "ueaf", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "UEAF declares over 10 seconds a fit on 'scene-15', too many to tune it", "points": [1, 5]},
{"label": "UEAF (other-datasets)", "method": "ueaf", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "UEAF declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [1, 5]},
{"label": "UEAF (other-datasets)", "method": "ueaf", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "UEAF declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [1, 5]},
{"label": "UEAF (other-datasets)", "method": "ueaf", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "UEAF declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [1, 5]},
{"label": "UEAF (silhouette)", "method": "ueaf", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [2, 8]},
{"label": "UEAF (silhouette)", "method": "ueaf", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [2, 9]},
{"label": "UEAF (silhouette)", "method": "ueaf", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "UEAF declares over 10 seconds a fit on 'scene-15', too many to tune it", "points": [1, 5]},
{"label": "UEAF (silhouette)", "method": "ueaf", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "UEAF declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [1, 5]},
{"label": "UEAF (silhouette)", "method": "ueaf", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "UEAF declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [1, 5]},
{"label": "UEAF (silhouette)", "method": "ueaf", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "UEAF declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [1, 5]},
{"label": "UEAF (best)", "method": "ueaf", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 8]},
{"label": "UEAF (best)", "method": "ueaf", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 10]},
{"label": "UEAF (best)", "method": "ueaf", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "UEAF declares over 10 seconds a fit on 'scene-15', too many to tune it", "points": [1, 5]},
{"label": "UEAF (best)", "method": "ueaf", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "UEAF declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [1, 5]},
{"label": "UEAF (best)", "method": "ueaf", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "UEAF declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [1, 5]},
{"label": "UEAF (best)", "method": "ueaf", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "UEAF declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [1, 5]}
],
"grids": [
[[{}, null]],
[],
[[{"lambda1": 0.01, "lambda2": 0.1, "lambda3": 1e-05, "preprocess": "unit"}, null], [{"lambda1": 0.001, "lambda2": 0.01, "lambda3": 1e-05, "preprocess": "unit"}, null], [{"lambda1": 0.0001, "lambda2": 10.0, "lambda3": 0.01, "preprocess": "zscore"}, null], [{"lambda1": 1e-05, "lambda2": 1.0, "lambda3": 0.0001, "preprocess": "unit"}, null], [{"lambda1": 10.0, "lambda2": 0.1, "lambda3": 1e-05, "preprocess": "zscore"}, null], [{"lambda1": 1.0, "lambda2": 0.01, "lambda3": 0.001, "preprocess": "unit"}, null], [{"lambda1": 0.1, "lambda2": 10.0, "lambda3": 0.0001, "preprocess": "zscore"}, null], [{"lambda1": 0.01, "lambda2": 1.0, "lambda3": 0.01, "preprocess": "unit"}, null]]
],
"keys": [
["0374b1be52f94cfc ba165327e35eb493 2e8bd4d54b4bfb16 a18d8840b4800676 8a26e39c62cf7c4d"],
["29f21140cae41308 18750d363c9ba719 aaedc0f1b728edf0 61b42363a4d813eb 11d52f191f50db18"],
["53d1f92499cc7484 45ebd876b111d339 ef6bea0db0aa937b f885288193784356 da6aa2d788c2842a"],
["d9c47b375645a3b5 d631722411d80213 b75b60bffbe70f1b c0c0bbc78c364332 097cc8d0fd8581ba"],
["343ecb0337f88a97 372b97f4f7817c6f f7a09f82e06bdc7f 7495d6da5b3645cc c22a104282a7e346"],
[],
["0374b1be52f94cfc ba165327e35eb493 2e8bd4d54b4bfb16 a18d8840b4800676 8a26e39c62cf7c4d", "080d5ad57c7003ad", "68cf9fe8d71a9927", "1bb8f8b97a2d5ed8", "54d7526905d5e7b9", "a8b46106bf94e53f", "b5e5db5ac02f9fcf", "8c9925c966a4378d"],
["29f21140cae41308", "6352f27a356a72b4", "2fdb25eb13cfb6bc", "fd36bc0d09dbd2fd", "a834d83fc5668655 3dad0d0a2c3c2df4 1a2503319510eb5c cb8094b39f73b2b9 0e7f1e7077ac1504", "b95d50f0ea62eff8", "e44d0ad22474d19e", "c6796fd94542e2ae"],
["0374b1be52f94cfc", "080d5ad57c7003ad", "68cf9fe8d71a9927", "1bb8f8b97a2d5ed8", "54d7526905d5e7b9 b5ee9dab785fd625 5483ceeee9f16bdb 7eb391bd14a011e6 6ae5b5352c374155", "a8b46106bf94e53f", "b5e5db5ac02f9fcf", "8c9925c966a4378d"],
["29f21140cae41308", "6352f27a356a72b4", "2fdb25eb13cfb6bc", "fd36bc0d09dbd2fd", "a834d83fc5668655", "b95d50f0ea62eff8", "e44d0ad22474d19e 0e0aa35f67810915 344209d9a97b3840 19688f3824b4864d bbb2661895d84732", "c6796fd94542e2ae"],
["29f21140cae41308 18750d363c9ba719 aaedc0f1b728edf0 61b42363a4d813eb 11d52f191f50db18", "6352f27a356a72b4", "2fdb25eb13cfb6bc", "fd36bc0d09dbd2fd", "a834d83fc5668655", "b95d50f0ea62eff8", "e44d0ad22474d19e", "c6796fd94542e2ae"]
]
}
