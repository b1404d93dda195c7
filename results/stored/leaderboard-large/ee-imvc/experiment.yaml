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
"methods": [{"name": "ee-imvc"}],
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
"ee-imvc": {"title": "EE-IMVC", "origin": "paper", "citation": "X. Liu, M. Li, C. Tang, J. Xia, J. Xiong, L. Liu, M. Kloft, E. Zhu. Efficient and effective regularized incomplete multi-view clustering. IEEE Transactions on Pattern Analysis and Machine Intelligence, 2021.", "bibtex": "@article{liu2021efficient,\n  author = {X. Liu and M. Li and C. Tang and J. Xia and J. Xiong and L. Liu and M. Kloft and E. Zhu},\n  title = {{Efficient and effective regularized incomplete multi-view clustering}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  year = {2021}\n}", "preprocess": "none"}
},
"cells": [
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "EE-IMVC (other-datasets)", "method": "ee-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "EE-IMVC (other-datasets)", "method": "ee-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "EE-IMVC (other-datasets)", "method": "ee-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "EE-IMVC (other-datasets)", "method": "ee-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "EE-IMVC (other-datasets)", "method": "ee-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "EE-IMVC declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "EE-IMVC (other-datasets)", "method": "ee-imvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "EE-IMVC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]},
{"label": "EE-IMVC (silhouette)", "method": "ee-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "EE-IMVC (silhouette)", "method": "ee-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "EE-IMVC (silhouette)", "method": "ee-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "EE-IMVC (silhouette)", "method": "ee-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "EE-IMVC (silhouette)", "method": "ee-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "EE-IMVC declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "EE-IMVC (silhouette)", "method": "ee-imvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "EE-IMVC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]},
{"label": "EE-IMVC (best)", "method": "ee-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "EE-IMVC (best)", "method": "ee-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "EE-IMVC (best)", "method": "ee-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "EE-IMVC (best)", "method": "ee-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "EE-IMVC (best)", "method": "ee-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "EE-IMVC declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "EE-IMVC (best)", "method": "ee-imvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "EE-IMVC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]}
],
"grids": [
[[{}, null]],
[[{"preprocess": "none"}, null], [{"preprocess": "unit"}, null], [{"preprocess": "zscore"}, null]],
[]
],
"keys": [
["d707847142d3950b 76dc4c1211c362b7 604cb3bcfa9c8698 db88ac06cba2dc9f 5b2368409d2f2338"],
["00de2a35ea11cfd6 0ad2863a547b51a6 db8270c4a4b1c175 b8f41f04f9b30027 e5291cd211be46cb"],
["75c77c2f88f40619 0d9d4dd1d09099f8 5b01a401f708153b b49283034cb55926 5461c28186f67944"],
["6d4d2a9c80c463eb eea82821705a4100 78fee1535e47122b 8b66bfedfb70a678 a6641a9255880cf8"],
["d4b53de86cdbdadb 030216f97fb5f58b 3f15c54a6d0568c1 507aecd48843b33e 8f97e3fcc9cd84bb"],
["2ded654301f8fd7f 70bb4422927cc7a4 34b619d0337ea87a 6cc09c9baadb3c59 f039dbe2e4fb0e6e"],
["d707847142d3950b", "fefcea46fa5c5e6d fd20a410dfc24e00 513f4106937a2afe 67d84b215b7f5860 1048449adf34a93c", "e83e04904ca1a175"],
["00de2a35ea11cfd6", "b8dadd4223b007d6 208bccc06cdb9f93 00eacfc394d7f165 a60dba281aba427a 60db4e936b7c1373", "907a79ec244f6482"],
["75c77c2f88f40619", "9f41b99ada0d273e 3a5339efeb200eec dddbb7c9bfd3d793 7bcb4b35b6288a80 4bd1031c077b7ace", "a6431172f2db175a"],
["6d4d2a9c80c463eb", "4bea4d8095a11c16 31ede2ea999f2606 3083c17cc6b465f3 5f9be6ab08a6e9f8 9c80a0c75218cea5", "541d5df57cd7d787"],
[],
["00de2a35ea11cfd6", "b8dadd4223b007d6", "907a79ec244f6482 ad5b7d17e526c9b5 1e113ce1dd06fe56 793c045e30b435e2 8f463fddb668c3a4"],
["75c77c2f88f40619", "9f41b99ada0d273e", "a6431172f2db175a d4e9c97212c95b42 67dcc34ec013eb7e cc3c2e9b26151755 237be2eaa55ebbae"],
["6d4d2a9c80c463eb", "4bea4d8095a11c16", "541d5df57cd7d787 aa7a9803ff23edc0 8bb23a9034fa1e8b fa09aa218ad5f917 1e7f04a5406982d1"],
["6d4d2a9c80c463eb eea82821705a4100 78fee1535e47122b 8b66bfedfb70a678 a6641a9255880cf8", "4bea4d8095a11c16", "541d5df57cd7d787"]
]
}
