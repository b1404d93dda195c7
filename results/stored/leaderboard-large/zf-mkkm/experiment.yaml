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
"methods": [{"name": "zf-mkkm"}],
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
"zf-mkkm": {"title": "ZF+MKKM", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none"}
},
"cells": [
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "ZF+MKKM (other-datasets)", "method": "zf-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "ZF+MKKM (other-datasets)", "method": "zf-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "ZF+MKKM (other-datasets)", "method": "zf-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "ZF+MKKM (other-datasets)", "method": "zf-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "ZF+MKKM (other-datasets)", "method": "zf-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "ZF+MKKM (other-datasets)", "method": "zf-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "ZF+MKKM (silhouette)", "method": "zf-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "ZF+MKKM (silhouette)", "method": "zf-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "ZF+MKKM (silhouette)", "method": "zf-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "ZF+MKKM (silhouette)", "method": "zf-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "ZF+MKKM (silhouette)", "method": "zf-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "ZF+MKKM (silhouette)", "method": "zf-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "ZF+MKKM (best)", "method": "zf-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "ZF+MKKM (best)", "method": "zf-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "ZF+MKKM (best)", "method": "zf-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "ZF+MKKM (best)", "method": "zf-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "ZF+MKKM (best)", "method": "zf-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "ZF+MKKM (best)", "method": "zf-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]}
],
"grids": [
[[{}, null]],
[[{"preprocess": "none"}, null], [{"preprocess": "unit"}, null], [{"preprocess": "zscore"}, null]]
],
"keys": [
["fdcc74378de0210c 877709164d9ed778 aad4799b973afa9e e64ab9a848a9da99 26917052293c838c"],
["c5bd95ae6109f3a7 b030d1b57effa642 2851513bbaafd6bb 716923e7f3d17f6e d48318d524f3014a"],
["9468597495047570 9a581ee14076f6c9 7820aa89c00c920a e7367a218cc363e0 c826db37f6780f55"],
["7b6709fa18be33f5 f809abc5700709f0 d7d526b29558adb2 f9372dba0c931561 e787f51e8c05cd41"],
["edeea28697245fa7 c73eab9f6e31c31a 84a82c87c156c0e0 4b1c5a2b9435fde6 05ec01f0e563710d"],
["47b02361b2421c1b 6c5ff143f9206bfe 8fbbd9986ba41187 41b4e25ad6660203 a301b01f9b75bc75"],
["fdcc74378de0210c 877709164d9ed778 aad4799b973afa9e e64ab9a848a9da99 26917052293c838c", "3e9caa72e411e355", "9f9d76f0d6c99c6f"],
["c5bd95ae6109f3a7", "95dffe52e34956ad 8085c0010f11cbd4 12d0e6f64df4c775 025a796cd30725af ff8657b1ddfb0eeb", "2549a9215a058c2a"],
["9468597495047570", "57a8dddc7e93a543 5249552cb36ce461 ab2039492dea0fea 4c8ce7954089096f ea653c0d634628c5", "a6b759301f4352ad"],
["7b6709fa18be33f5", "71bcae65ad250b17 5818b67a49fb6c45 608f098c6b555a9b e986ddbe43d0fac7 8a4bee8cd759bdd2", "8b6fd40a162b7757"],
["edeea28697245fa7", "850004f8283d674b 4e052ce36c35d962 03911bccbf5daf97 bff83d66d194ce8f 97846d41d3b86ada", "04b1c0f6b00b57ab"],
["47b02361b2421c1b", "fcf5a643efd5e934 a259d49fd9e6a8c4 b6a7ccc94ab408a7 50466a6537999eba 5a54e5091f5a0365", "42124ced1ac9f326"],
["fdcc74378de0210c", "3e9caa72e411e355 6fa9d8cfb3ffe158 f5f9c1020a687da5 e571885465c2acbf f68139aca4a62e4e", "9f9d76f0d6c99c6f"],
["c5bd95ae6109f3a7 b030d1b57effa642 2851513bbaafd6bb 716923e7f3d17f6e d48318d524f3014a", "95dffe52e34956ad", "2549a9215a058c2a"],
["9468597495047570", "57a8dddc7e93a543", "a6b759301f4352ad f2a417a76a44b304 02377e438a53f1d4 7bce42078775712a da59c87278f7e87b"],
["7b6709fa18be33f5 f809abc5700709f0 d7d526b29558adb2 f9372dba0c931561 e787f51e8c05cd41", "71bcae65ad250b17", "8b6fd40a162b7757"],
["edeea28697245fa7", "850004f8283d674b", "04b1c0f6b00b57ab 8128c89973accb10 467653088b822f1d 9bc1bcd8b930a075 c1651c7abe15b020"],
["47b02361b2421c1b 6c5ff143f9206bfe 8fbbd9986ba41187 41b4e25ad6660203 a301b01f9b75bc75", "fcf5a643efd5e934", "42124ced1ac9f326"]
]
}
