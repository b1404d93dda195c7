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
"methods": [{"name": "hcls-cgl"}],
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
"hcls-cgl": {"title": "HCLS-CGL", "origin": "paper", "citation": "J. Wen, C. Liu, G. Xu, Z. Wu, C. Huang, L. Fei, Y. Xu. Highly confident local structure based consensus graph learning for incomplete multi-view clustering. IEEE Conference on Computer Vision and Pattern Recognition, 2023.", "bibtex": "@inproceedings{wen2023highly,\n  author = {J. Wen and C. Liu and G. Xu and Z. Wu and C. Huang and L. Fei and Y. Xu},\n  title = {{Highly confident local structure based consensus graph learning for incomplete multi-view clustering}},\n  booktitle = {IEEE Conference on Computer Vision and Pattern Recognition},\n  year = {2023}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "hcls-cgl", "method": "hcls-cgl", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "hcls-cgl", "method": "hcls-cgl", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "hcls-cgl", "method": "hcls-cgl", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "hcls-cgl", "method": "hcls-cgl", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "hcls-cgl", "method": "hcls-cgl", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "hcls-cgl", "method": "hcls-cgl", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "HCLS-CGL (other-datasets)", "method": "hcls-cgl", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "HCLS-CGL (other-datasets)", "method": "hcls-cgl", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "HCLS-CGL (other-datasets)", "method": "hcls-cgl", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "HCLS-CGL (other-datasets)", "method": "hcls-cgl", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "HCLS-CGL declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [2, 9]},
{"label": "HCLS-CGL (other-datasets)", "method": "hcls-cgl", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "HCLS-CGL declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 9]},
{"label": "HCLS-CGL (other-datasets)", "method": "hcls-cgl", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "HCLS-CGL declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 9]},
{"label": "HCLS-CGL (silhouette)", "method": "hcls-cgl", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "HCLS-CGL (silhouette)", "method": "hcls-cgl", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "HCLS-CGL (silhouette)", "method": "hcls-cgl", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "HCLS-CGL (silhouette)", "method": "hcls-cgl", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "HCLS-CGL declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [2, 9]},
{"label": "HCLS-CGL (silhouette)", "method": "hcls-cgl", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "HCLS-CGL declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 9]},
{"label": "HCLS-CGL (silhouette)", "method": "hcls-cgl", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "HCLS-CGL declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 9]},
{"label": "HCLS-CGL (best)", "method": "hcls-cgl", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "HCLS-CGL (best)", "method": "hcls-cgl", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "HCLS-CGL (best)", "method": "hcls-cgl", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "HCLS-CGL (best)", "method": "hcls-cgl", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "HCLS-CGL declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [2, 9]},
{"label": "HCLS-CGL (best)", "method": "hcls-cgl", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "HCLS-CGL declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 9]},
{"label": "HCLS-CGL (best)", "method": "hcls-cgl", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "HCLS-CGL declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 9]}
],
"grids": [
[[{}, null]],
[[{"lambda1": 0.0001, "lambda2": 0.001, "n_neighbors": 5, "preprocess": "unit"}, null], [{"lambda1": 0.0001, "lambda2": 0.0001, "n_neighbors": 5, "preprocess": "unit"}, null], [{"lambda1": 0.0001, "lambda2": 0.1, "n_neighbors": 15, "preprocess": "zscore"}, null], [{"lambda1": 1e-05, "lambda2": 0.01, "n_neighbors": 10, "preprocess": "unit"}, null], [{"lambda1": 0.1, "lambda2": 0.001, "n_neighbors": 5, "preprocess": "zscore"}, null], [{"lambda1": 0.01, "lambda2": 1e-05, "n_neighbors": 10, "preprocess": "unit"}, null], [{"lambda1": 0.01, "lambda2": 0.1, "n_neighbors": 5, "preprocess": "zscore"}, null], [{"lambda1": 0.001, "lambda2": 0.01, "n_neighbors": 15, "preprocess": "unit"}, null]],
[]
],
"keys": [
["b68b9d17fd5722c2 6b476439702ae989 1e68fa54fa6193ea 99ef1bee12191dd5 0ce42c8596335af9"],
["fe775852d5ea6244 bed1e6935ddd47bd 9b15c8bb5212dfd7 0cb957968f731486 2ea4233098b33cd7"],
["75529b2cf11b09e3 fb3a38a3a8befe84 837292715591f37f 5a5010623114599f 483d86e87ea1f3e8"],
["005bead4bb397eab 17721b284c3c5017 5e1dd9517b45ba9e 9bb353ef67750921 73c20e70abf7f0a9"],
["b605eeb8ab166650 1f9465205dde98fc 9a0907e2214b3274 ffe35926d1ffa884 cd7c3df1c1776bc3"],
["0a9cae34afea9e8b 30376f0bfe02a829 306477ebc3f34e2e ef6e442aeca87ecc a6c92607e348b92d"],
["b68b9d17fd5722c2", "d8fcf54941f5276c", "1d44438f85956cc2", "7dda530dac3aa9fb 20c39b7be393cd3b c2348f444dda7acb 18cee4918452b776 14d918022ab0fea0", "bd61e4adb1441201", "b469df5161171450", "d9b249f39206b847", "dd2a86f7ebabf9e6"],
["fe775852d5ea6244", "7788e38363e54a99", "476e5b15b677f441", "79b9594d25130509 cacd88d37d2269f7 c4a25ac435726bde d7aafe3640d8f485 d88fb0a11b2d2c40", "73bfe0112bb84808", "0c8442e903b85652", "e655e0bbf4149933", "ede9337f22d9c7ea"],
["75529b2cf11b09e3", "28e4aabc084c6177", "b722c5d5fabbbe00", "22b1027a8064a579 e172958ef45ee725 03ba0d91428c9daf 4dced4da83c2367f c485d2bfc2ef93c9", "78bf9132eac619a0", "be32b4435beecb5f", "f84094af70a42a51", "5a4ddc346c2fd70b"],
[]
]
}
