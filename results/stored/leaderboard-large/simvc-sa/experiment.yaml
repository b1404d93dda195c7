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
"methods": [{"name": "simvc-sa"}],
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
"simvc-sa": {"title": "SIMVC-SA", "origin": "paper", "citation": "Y. Wen, S. Wang, K. Liang, W. Liang, X. Wan, X. Liu, S. Liu, J. Liu, E. Zhu. Scalable incomplete multi-view clustering with structure alignment. ACM International Conference on Multimedia, 2023.", "bibtex": "@inproceedings{wen2023scalable,\n  author = {Y. Wen and S. Wang and K. Liang and W. Liang and X. Wan and X. Liu and S. Liu and J. Liu and E. Zhu},\n  title = {{Scalable incomplete multi-view clustering with structure alignment}},\n  booktitle = {ACM International Conference on Multimedia},\n  year = {2023}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["3sources", "webkb", "prokaryotic", "orl", "orl-descriptors"]}
},
"cells": [
{"label": "simvc-sa", "method": "simvc-sa", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "simvc-sa", "method": "simvc-sa", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "simvc-sa", "method": "simvc-sa", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "simvc-sa", "method": "simvc-sa", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "simvc-sa", "method": "simvc-sa", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "simvc-sa", "method": "simvc-sa", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "SIMVC-SA (other-datasets)", "method": "simvc-sa", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "SIMVC-SA (other-datasets)", "method": "simvc-sa", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "SIMVC-SA (other-datasets)", "method": "simvc-sa", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "SIMVC-SA (other-datasets)", "method": "simvc-sa", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "SIMVC-SA (other-datasets)", "method": "simvc-sa", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "SIMVC-SA (other-datasets)", "method": "simvc-sa", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "SIMVC-SA (silhouette)", "method": "simvc-sa", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "SIMVC-SA (silhouette)", "method": "simvc-sa", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "SIMVC-SA (silhouette)", "method": "simvc-sa", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "SIMVC-SA (silhouette)", "method": "simvc-sa", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "SIMVC-SA (silhouette)", "method": "simvc-sa", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "SIMVC-SA (silhouette)", "method": "simvc-sa", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "SIMVC-SA (best)", "method": "simvc-sa", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "SIMVC-SA (best)", "method": "simvc-sa", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "SIMVC-SA (best)", "method": "simvc-sa", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "SIMVC-SA (best)", "method": "simvc-sa", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "SIMVC-SA (best)", "method": "simvc-sa", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "SIMVC-SA (best)", "method": "simvc-sa", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 18]}
],
"grids": [
[[{}, null]],
[[{"anchors_per_cluster": 1, "lam": 1.0, "mu": 1.0, "preprocess": "unit"}, null], [{"anchors_per_cluster": 2, "lam": 0.01, "mu": 0, "preprocess": "unit"}, null], [{"anchors_per_cluster": 1, "lam": 10000.0, "mu": 100.0, "preprocess": "zscore"}, null], [{"anchors_per_cluster": 1, "lam": 100.0, "mu": 0.01, "preprocess": "unit"}, null], [{"anchors_per_cluster": 5, "lam": 1.0, "mu": 0, "preprocess": "zscore"}, null], [{"anchors_per_cluster": 5, "lam": 0.0001, "mu": 1.0, "preprocess": "unit"}, null], [{"anchors_per_cluster": 2, "lam": 10000.0, "mu": 0.0001, "preprocess": "zscore"}, null], [{"anchors_per_cluster": 2, "lam": 100.0, "mu": 10000.0, "preprocess": "unit"}, null]]
],
"keys": [
["7d7fbee954d66c2c 571b492c1a2c0721 8e2999b2b393bb3a f8d6718ecb8902db ab1b2334b47ee665"],
["e0740375985986c8 660c8880cb444b8d 767b8c5a8914f801 b23debb5c38115dc 20727d705b519df7"],
["cda06d276aff3867 f5a9c7dd169dba7f 5f6776d48d748df2 194716ba094181ee 12adf08ce6514ec0"],
["0c0f4f83206a825d a5d1a48a776c86e4 a5335a110f50cd56 a239c56ba8bde3ce 633f959cdcdaa64e"],
["03cc34621617dcaa 4e28204674124688 d50bec27bc912de4 f4230c6ee410bcdf d5be1a9d470dcee5"],
["fd0b09c80211434f f5b59d3afb6c6e83 eea852a944d78fab 0ec30109409a6fcb f05b914131e822e9"],
["7d7fbee954d66c2c", "8d3c62d7c1d3a7ea", "c6ae31128044f510", "bc880f1ad34858f0", "ebf27839dccd39f6", "c275b78e6f6472df 5077fd65f08e348d 8fb73f1a6f076fe2 03d5452cb2597eb0 fdf4567db1d2db47", "11ea3f2a669b8d58", "bc0916761bf36770"],
["e0740375985986c8 660c8880cb444b8d 767b8c5a8914f801 b23debb5c38115dc 20727d705b519df7", "74696c359bf623c7", "26ba1493b2c133b8", "ab325943171e5612", "6f340738580a7a22", "aaad4b9619b7b5e1", "8f503c54405a9dc7", "782e288a34f3a8c4"],
["cda06d276aff3867 f5a9c7dd169dba7f 5f6776d48d748df2 194716ba094181ee 12adf08ce6514ec0", "13a004de6ca95e6d", "225c763c7a913ac2", "1b90ddccad559b53", "8018b6e2ca51c7e9", "938bc38a998de28e", "d69b9ce4b4443dcb", "487e6f464c485f2d"],
["0c0f4f83206a825d a5d1a48a776c86e4 a5335a110f50cd56 a239c56ba8bde3ce 633f959cdcdaa64e", "dfd12878d445f7e8", "ec9718d3ac5c99be", "1e2a2b97a64e8678", "84eda0e68dfe8770", "95b5ca0f333a7d16", "58be106c67e86b82", "525560250a48c654"],
["03cc34621617dcaa 4e28204674124688 d50bec27bc912de4 f4230c6ee410bcdf d5be1a9d470dcee5", "df93b280b073cb69", "bbfa38c7b6619825", "13d4d789346bbf5c", "839766fee737e6da", "327a157561891318", "72a0e2534e39a8fc", "e3a604f6ca45e325"],
["fd0b09c80211434f f5b59d3afb6c6e83 eea852a944d78fab 0ec30109409a6fcb f05b914131e822e9", "609c610981dc49b4", "95efa444b67931d3", "eb923647fc62c5b8", "042d72eaeee2727a", "03e55fdaa095e563", "8753fa8f6904901f", "7739c1e7207fc59b"],
["7d7fbee954d66c2c 571b492c1a2c0721 8e2999b2b393bb3a f8d6718ecb8902db ab1b2334b47ee665", "8d3c62d7c1d3a7ea", "c6ae31128044f510", "bc880f1ad34858f0", "ebf27839dccd39f6", "c275b78e6f6472df", "11ea3f2a669b8d58", "bc0916761bf36770"],
["e0740375985986c8", "74696c359bf623c7", "26ba1493b2c133b8", "ab325943171e5612", "6f340738580a7a22 02b0f00c787e605b 835d51ba8435e990 860ec1fc563edf53 e986728da96c82e4", "aaad4b9619b7b5e1", "8f503c54405a9dc7", "782e288a34f3a8c4"],
["0c0f4f83206a825d", "dfd12878d445f7e8 0c84beec39ea479a 8a1f6f0e2a89b9bc d923cff0a5130665 1d006994b04f22d0", "ec9718d3ac5c99be", "1e2a2b97a64e8678", "84eda0e68dfe8770", "95b5ca0f333a7d16", "58be106c67e86b82", "525560250a48c654"],
["03cc34621617dcaa", "df93b280b073cb69", "bbfa38c7b6619825", "13d4d789346bbf5c 5c5cea9a3176747f 6d61516fc83e06d7 ae78be6d0875c9bb 03070675186a1f7b", "839766fee737e6da", "327a157561891318", "72a0e2534e39a8fc", "e3a604f6ca45e325"],
["e0740375985986c8", "74696c359bf623c7", "26ba1493b2c133b8", "ab325943171e5612", "6f340738580a7a22", "aaad4b9619b7b5e1", "8f503c54405a9dc7", "782e288a34f3a8c4 d68ff57f9d93b9f6 bbc177bc27faac37 abaebed2ea8ed780 c803fd1fa10d6561"],
["0c0f4f83206a825d", "dfd12878d445f7e8", "ec9718d3ac5c99be", "1e2a2b97a64e8678", "84eda0e68dfe8770", "95b5ca0f333a7d16 4da2b47766876a75 2b071cfdd40c53af 219c07cc78f31c9f 5d1b7974e157e3af", "58be106c67e86b82", "525560250a48c654"],
["fd0b09c80211434f", "609c610981dc49b4 535dc12b35ab3eb3 17f5932317969c82 0f8c78ce0e65edf0 c86b8cc20359c910", "95efa444b67931d3", "eb923647fc62c5b8", "042d72eaeee2727a", "03e55fdaa095e563", "8753fa8f6904901f", "7739c1e7207fc59b"]
]
}
