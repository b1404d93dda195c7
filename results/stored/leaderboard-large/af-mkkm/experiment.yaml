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
"methods": [{"name": "af-mkkm"}],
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
"af-mkkm": {"title": "AF+MKKM", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none"}
},
"cells": [
{"label": "af-mkkm", "method": "af-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "af-mkkm", "method": "af-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "af-mkkm", "method": "af-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "af-mkkm", "method": "af-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "af-mkkm", "method": "af-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "af-mkkm", "method": "af-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "AF+MKKM (other-datasets)", "method": "af-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "AF+MKKM (other-datasets)", "method": "af-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "AF+MKKM (other-datasets)", "method": "af-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "AF+MKKM (other-datasets)", "method": "af-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "AF+MKKM (other-datasets)", "method": "af-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "AF+MKKM (other-datasets)", "method": "af-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "AF+MKKM (silhouette)", "method": "af-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "AF+MKKM (silhouette)", "method": "af-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "AF+MKKM (silhouette)", "method": "af-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "AF+MKKM (silhouette)", "method": "af-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "AF+MKKM (silhouette)", "method": "af-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "AF+MKKM (silhouette)", "method": "af-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "AF+MKKM (best)", "method": "af-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "AF+MKKM (best)", "method": "af-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 18]},
{"label": "AF+MKKM (best)", "method": "af-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 19]},
{"label": "AF+MKKM (best)", "method": "af-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 20]},
{"label": "AF+MKKM (best)", "method": "af-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 21]},
{"label": "AF+MKKM (best)", "method": "af-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 22]}
],
"grids": [
[[{}, null]],
[[{"delta": 0.001, "preprocess": "none"}, null], [{"delta": 0.0001, "preprocess": "none"}, null], [{"delta": 1e-06, "preprocess": "unit"}, null], [{"delta": 1.0, "preprocess": "none"}, null], [{"delta": 0.01, "preprocess": "zscore"}, null], [{"delta": 0.0001, "preprocess": "unit"}, null], [{"delta": 1e-06, "preprocess": "zscore"}, null], [{"delta": 1.0, "preprocess": "unit"}, null]]
],
"keys": [
["e445a54bc1360fad b779beb142459542 9f5165431838a1ee 54b8db703f4b4b7e fb53dc0bc5d773f6"],
["cf14516f0c996045 7aae1231efe1432e 1058c82218bc3bb9 30e47d755a51cd9e 2f9aca672d58052f"],
["34c1748e098b13ed ae1ebcfe130149cb 6f1054794d7c7e60 000459f202498882 1330204634cb9157"],
["d375fd7b390ebcab 5f4ac8bbb590639c 172497b6753a26bd 720ba884b3f26948 01c3bae76ba0b40d"],
["58187c5b91e0c365 4f1812ab8f92c6c7 33ab16ff6bd190e2 a42e262273497b1b ce5160f0b0ea3bb7"],
["2b921729a87c35df 2f9aa512a8c3cd73 0e82089cb63a7fe5 d4af121fe9c977f1 501751387e29226d"],
["e445a54bc1360fad", "cddcf752ddd69e0a df0dd5695c3f7ae3 f114581bb9fce44a 95aca55cc3420d9c 388bcea8aafe7bb0", "9f2a20d174edf972", "3ea755694ad5d06f", "69b81d6d82d0cc3b", "228932ec500993e7", "133a91281c711d09", "838540bbc40e30a4"],
["cf14516f0c996045", "2212a543d11eabbb", "5a65c0277933c5e9 4d0bf1b88c493902 058efb80272696a6 313b1515f8518a9f f03bca2637e7d910", "2b29d5d19db4cef3", "45633f9dda7f4c4f", "4ebca3d3754a6cbf", "1603b4375bfa4415", "d224473a45c1da36"],
["34c1748e098b13ed", "0b5633bf81c3505e", "47a549faa5fe195a", "9a75ef2c8cc3fb2c", "70b7fecb90a9d6e2", "47dd5f8f3c64b0d1 d149777835c440af 121db1a2fe9a38fe b026d103d64eae4f 97b41a72f1938394", "c150debba2ea62a3", "88a5046c90a9bbc6"],
["d375fd7b390ebcab", "6692a1ee9203601a", "bc4ac833b2a84cdf fd963a801e0124bf 408e00dcbd38cb94 b24517926cf96a4c db3188204bec414e", "9770acee64234f66", "9f02d67505e79d2a", "0825537be894fe1a", "27ff145554038370", "bbe8be6dc33230e6"],
["58187c5b91e0c365", "065ca8fabaa893c5", "572949b94b4cba5b 7a0ee6c50511b1a3 07ad814eda2c14d4 dd7232008d7482cc 240ecb4e3d0eb247", "4d489945caf78c74", "62afd686f7911493", "0750494f1372e8f3", "e02fb61d83662c6e", "bec38e16a60b20e2"],
["2b921729a87c35df", "3980d671323ce3c4", "86c6e7ad59e8e81b a2ea5b8f93f57e32 c825f273d2c6a781 15c097848faf7bdd b8b1d4961c6ab87b", "232f2b62b05b4ddc", "7fdcd8b3e15bbd3a", "b7bdbfd97a6850de", "9f247b667427900f", "3f094a6bfb55ccf3"],
["e445a54bc1360fad", "cddcf752ddd69e0a", "9f2a20d174edf972", "3ea755694ad5d06f", "69b81d6d82d0cc3b", "228932ec500993e7 638e488a99118c1b 0b3d995680e26192 ac1f62eb6273d915 a7d5d8c2b027c90c", "133a91281c711d09", "838540bbc40e30a4"],
["cf14516f0c996045", "2212a543d11eabbb", "5a65c0277933c5e9", "2b29d5d19db4cef3", "45633f9dda7f4c4f", "4ebca3d3754a6cbf", "1603b4375bfa4415 e5b2408f252a3c74 9ecd2f2f6bde6dbd 36456fce82b95577 de81a2bd2737531c", "d224473a45c1da36"],
["34c1748e098b13ed", "0b5633bf81c3505e", "47a549faa5fe195a", "9a75ef2c8cc3fb2c 5e6e599f351f78ec 9f7d89ff21e13571 3c559913d5e458dd f22e2bcd4dc09dcb", "70b7fecb90a9d6e2", "47dd5f8f3c64b0d1", "c150debba2ea62a3", "88a5046c90a9bbc6"],
["d375fd7b390ebcab", "6692a1ee9203601a", "bc4ac833b2a84cdf", "9770acee64234f66", "9f02d67505e79d2a 4caf289a625b9ac6 1296850c5620b203 a64594f33700bcfe 9b152192be065ba8", "0825537be894fe1a", "27ff145554038370", "bbe8be6dc33230e6"],
["58187c5b91e0c365 4f1812ab8f92c6c7 33ab16ff6bd190e2 a42e262273497b1b ce5160f0b0ea3bb7", "065ca8fabaa893c5", "572949b94b4cba5b", "4d489945caf78c74", "62afd686f7911493", "0750494f1372e8f3", "e02fb61d83662c6e", "bec38e16a60b20e2"],
["2b921729a87c35df", "3980d671323ce3c4 0f3fe92c17e01e7d 25a149c0fdf10082 a2433b5972c3475b 7f4c3c36a02a9224", "86c6e7ad59e8e81b", "232f2b62b05b4ddc", "7fdcd8b3e15bbd3a", "b7bdbfd97a6850de", "9f247b667427900f", "3f094a6bfb55ccf3"],
["cf14516f0c996045", "2212a543d11eabbb", "5a65c0277933c5e9", "2b29d5d19db4cef3 68ad26ff91784983 d665802ad35c7893 4f96eec5e475fead a1b7981471443f94", "45633f9dda7f4c4f", "4ebca3d3754a6cbf", "1603b4375bfa4415", "d224473a45c1da36"],
["34c1748e098b13ed", "0b5633bf81c3505e", "47a549faa5fe195a", "9a75ef2c8cc3fb2c", "70b7fecb90a9d6e2", "47dd5f8f3c64b0d1", "c150debba2ea62a3 33b698be50d11b8e a307e1dc2568de1a 29991da1e7c1b2c6 b3c395723fe0429d", "88a5046c90a9bbc6"],
["d375fd7b390ebcab", "6692a1ee9203601a 9783000ee107fb53 c9eb91dff1abb855 3829c27b57330ad7 4b25ff85ab869809", "bc4ac833b2a84cdf", "9770acee64234f66", "9f02d67505e79d2a", "0825537be894fe1a", "27ff145554038370", "bbe8be6dc33230e6"],
["58187c5b91e0c365", "065ca8fabaa893c5", "572949b94b4cba5b", "4d489945caf78c74", "62afd686f7911493", "0750494f1372e8f3", "e02fb61d83662c6e 1a3b9e1c01154839 1c23b8a31c55a069 d2d0aafa8c43696f c401944a1a669a21", "bec38e16a60b20e2"],
["2b921729a87c35df", "3980d671323ce3c4", "86c6e7ad59e8e81b", "232f2b62b05b4ddc", "7fdcd8b3e15bbd3a 62bff629f29df94b 932bf009e01f2188 0f5457257d99086b 9f788cf9eca05c5f", "b7bdbfd97a6850de", "9f247b667427900f", "3f094a6bfb55ccf3"]
]
}
