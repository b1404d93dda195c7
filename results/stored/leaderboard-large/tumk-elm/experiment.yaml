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
"methods": [{"name": "tumk-elm"}],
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
"tumk-elm": {"title": "TUMK-ELM", "origin": "paper", "citation": "Lingyun Xiang, Guohan Zhao, Qian Li, Wei Hao, Feng Li. TUMK-ELM: A fast unsupervised heterogeneous data learning approach. IEEE Access, 6, 35305-35315, 2018.", "bibtex": "@article{xiang2018tumk,\n  author = {Lingyun Xiang and Guohan Zhao and Qian Li and Wei Hao and Feng Li},\n  title = {{TUMK-ELM: A fast unsupervised heterogeneous data learning approach}},\n  journal = {IEEE Access},\n  volume = {6},\n  pages = {35305--35315},\n  year = {2018},\n  doi = {10.1109/ACCESS.2018.2847037}\n}", "preprocess": "none", "reconstructed": true}
},
"cells": [
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "TUMK-ELM (other-datasets)", "method": "tumk-elm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "TUMK-ELM (other-datasets)", "method": "tumk-elm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "TUMK-ELM (other-datasets)", "method": "tumk-elm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "TUMK-ELM (other-datasets)", "method": "tumk-elm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "TUMK-ELM (other-datasets)", "method": "tumk-elm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "TUMK-ELM declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "TUMK-ELM (other-datasets)", "method": "tumk-elm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "TUMK-ELM declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]},
{"label": "TUMK-ELM (silhouette)", "method": "tumk-elm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "TUMK-ELM (silhouette)", "method": "tumk-elm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "TUMK-ELM (silhouette)", "method": "tumk-elm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "TUMK-ELM (silhouette)", "method": "tumk-elm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "TUMK-ELM (silhouette)", "method": "tumk-elm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "TUMK-ELM declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "TUMK-ELM (silhouette)", "method": "tumk-elm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "TUMK-ELM declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]},
{"label": "TUMK-ELM (best)", "method": "tumk-elm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "TUMK-ELM (best)", "method": "tumk-elm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "TUMK-ELM (best)", "method": "tumk-elm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "TUMK-ELM (best)", "method": "tumk-elm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "TUMK-ELM (best)", "method": "tumk-elm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "TUMK-ELM declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "TUMK-ELM (best)", "method": "tumk-elm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "TUMK-ELM declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]}
],
"grids": [
[[{}, null]],
[[{"C": 1.0, "fill": "zero", "preprocess": "none"}, null], [{"C": 0.01, "fill": "knn", "preprocess": "none"}, null], [{"C": 0.0001, "fill": "zero", "preprocess": "unit"}, null], [{"C": 10000.0, "fill": "mean", "preprocess": "none"}, null], [{"C": 100.0, "fill": "knn", "preprocess": "zscore"}, null], [{"C": 1.0, "fill": "mean", "preprocess": "zscore"}, null], [{"C": 0.01, "fill": "knn", "preprocess": "unit"}, null], [{"C": 0.0001, "fill": "zero", "preprocess": "zscore"}, null]],
[]
],
"keys": [
["3e35728fbce367a3 21c0800452798dee e23b8980ab81bc40 d51a265a0b2a3104 f522ca6727a6013d"],
["4f5503c8ccfa17c0 e82cc1d3f1dfd8dd 56fe79d17d03222d 174b8ec5ed21f839 6773433610a0f81f"],
["23cb2612ab5a2c34 7fa5516056a63175 f2c6c35dcf4c02c1 537163ff151b202e c29a8acb74710860"],
["8e7debdc16f82be5 348f93ac1bedff11 4bdb5f1e97ada58f 43956469e4a2ef81 1a81a025b369861e"],
["f03d12838cd60b5f 45f5682b6548a5ce 3773d4551195afe6 71ff373b66f444b9 f284c522fc68315a"],
["580f66b38383b6a3 2e06da92d84be109 20bb088c1136db13 5f72f78aad292628 e3c9b5b5fa4f4c82"],
["3e35728fbce367a3", "898c4788f5c395dd", "50912f99055f37d3", "a34c438ee8d7903e", "d1365f73ff4c91fa", "999318337a98cb16", "bcc1c00962310edf 5dc5df0ea9cc8e17 a3479da90fe11432 0e44b8bfaf14ddd9 daeb4fb538995f27", "8478477999f883f5"],
["4f5503c8ccfa17c0", "cec4ae7beea72f6c", "6f417c37c5dce53d", "62830a500c1d424e", "123edfb24c6164c2", "c6113f2094efabf8", "5dc327719f58dc0f 50525b6425d7fa12 64f2694aa8caa8ad 1541cf520990accf 1502742887ea4edd", "1f4089eaeffb1686"],
["23cb2612ab5a2c34", "126f701129ba36aa", "588314d96b409bb2", "9288917250a5328a", "cd8b34bfeb139f3b", "364c6585a93224b4", "59a1410751d364e3 f987c12bb7871dcd 7e1bdddcf02c057d 266efd8b77145e87 1ed355fd565ebc29", "a17cf1373700ff18"],
["8e7debdc16f82be5", "58b4ed7b78b7c60d", "904dfad50a54c038", "ba05ccec90608c4c", "0aaac94c48c689b8", "79d52e60d374d8ce", "bcde1da146819a1c 344ce07ab0ed6bf9 4094c3d0ad3ce030 333ed0ffee8f107b ec3a128a9d64e155", "5476ce2c48ca1ad2"],
[],
["3e35728fbce367a3", "898c4788f5c395dd", "50912f99055f37d3 4303dc235f9c8439 f8ef9db9d501f9fa d60b1c98a5f5387e c4df6e055c747a87", "a34c438ee8d7903e", "d1365f73ff4c91fa", "999318337a98cb16", "bcc1c00962310edf", "8478477999f883f5"],
["4f5503c8ccfa17c0", "cec4ae7beea72f6c", "6f417c37c5dce53d", "62830a500c1d424e", "123edfb24c6164c2", "c6113f2094efabf8", "5dc327719f58dc0f", "1f4089eaeffb1686 523da268721fa0df 9ac30f3131df088e a45b399a52cf5121 4ae84b6364bb74e9"],
["23cb2612ab5a2c34", "126f701129ba36aa", "588314d96b409bb2", "9288917250a5328a", "cd8b34bfeb139f3b", "364c6585a93224b4 8d3d70fe277265fc c395d5bd82d6a99a 6072a7e719cec18b 1248c17a7a683f63", "59a1410751d364e3", "a17cf1373700ff18"],
["8e7debdc16f82be5", "58b4ed7b78b7c60d 4550144e92e8a1cc dea8c81679c60590 2d22cd6b66a33558 e1deb8da164fea64", "904dfad50a54c038", "ba05ccec90608c4c", "0aaac94c48c689b8", "79d52e60d374d8ce", "bcde1da146819a1c", "5476ce2c48ca1ad2"]
]
}
