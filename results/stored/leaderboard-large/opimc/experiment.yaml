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
"methods": [{"name": "opimc"}],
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
"opimc": {"title": "OPIMC", "origin": "paper", "citation": "M. Hu, S. Chen. One-pass incomplete multi-view clustering. AAAI Conference on Artificial Intelligence, 33(1), 3838-3845, 2019.", "bibtex": "@inproceedings{hu2019one,\n  author = {M. Hu and S. Chen},\n  title = {{One-pass incomplete multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {33},\n  pages = {3838--3845},\n  year = {2019},\n  doi = {10.1609/aaai.v33i01.33013838}\n}", "preprocess": "unit", "repairs": ["fill_empty"], "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "opimc", "method": "opimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "opimc", "method": "opimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "opimc", "method": "opimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "opimc", "method": "opimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "opimc", "method": "opimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "opimc", "method": "opimc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "OPIMC (other-datasets)", "method": "opimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "OPIMC (other-datasets)", "method": "opimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "OPIMC (other-datasets)", "method": "opimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "OPIMC (other-datasets)", "method": "opimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "OPIMC (other-datasets)", "method": "opimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "OPIMC (other-datasets)", "method": "opimc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "OPIMC (silhouette)", "method": "opimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "OPIMC (silhouette)", "method": "opimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "OPIMC (silhouette)", "method": "opimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "OPIMC (silhouette)", "method": "opimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "OPIMC (silhouette)", "method": "opimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "OPIMC (silhouette)", "method": "opimc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "OPIMC (best)", "method": "opimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "OPIMC (best)", "method": "opimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 18]},
{"label": "OPIMC (best)", "method": "opimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 19]},
{"label": "OPIMC (best)", "method": "opimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 20]},
{"label": "OPIMC (best)", "method": "opimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 21]},
{"label": "OPIMC (best)", "method": "opimc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 11]}
],
"grids": [
[[{}, null]],
[[{"alpha": null, "chunk_size": null, "n_passes": 1, "preprocess": "unit"}, null], [{"alpha": 1.0, "chunk_size": 30, "n_passes": 1, "preprocess": "unit"}, null], [{"alpha": 0.1, "chunk_size": 250, "n_passes": 5, "preprocess": "zscore"}, null], [{"alpha": 0.1, "chunk_size": 250, "n_passes": 1, "preprocess": "unit"}, null], [{"alpha": 100.0, "chunk_size": 100, "n_passes": 1, "preprocess": "zscore"}, null], [{"alpha": 100.0, "chunk_size": 30, "n_passes": 5, "preprocess": "unit"}, null], [{"alpha": 10.0, "chunk_size": 250, "n_passes": 1, "preprocess": "zscore"}, null], [{"alpha": 1.0, "chunk_size": 100, "n_passes": 5, "preprocess": "unit"}, null]]
],
"keys": [
["6d82d46251dbe6ad 7a8b19b1592f1435 f4778d0f696da1b2 62a3f639d4e5b26a b242fd552f40aa69"],
["1aa42f15b5dba7e5 abecc0a96054bc3a a6171a07c27163b0 3b17b4b37926b6aa 4af364efdf1d463f"],
["8dedabe6ae904d8a 301640802419b879 dfacbcc01094622a 230b3d79f19f69b1 52ebe8a1221efd5f"],
["840d47a053a864c8 809ca0528d028179 5dd48248c05807fc 0840561359ed8fbd 03eca9841fd020e0"],
["fe1c043075a7d79d d3cc8922597d7b32 b1c7082723ef6d27 ab9c6ee91de7cfde 1e39a4edfcaf7f17"],
["b3aa33af63b45bef ea1e640d8ad378fa 532a60ff5b56d89e 3db802a944bd053d b52b307f588ea78b"],
["6d82d46251dbe6ad", "305ebddec4fd9128", "d0198f61d6c1cade", "9f4e42c8bf010cb1", "c7d8e60a5cc7aec3", "fe9c00b9ecb198b6", "47a56fd38ea6493f", "e02564b47c4ad454 9713d107d53c62b6 6db26df8e51bb565 607f2ed589efd6f7 685bf4bdf96ac02c"],
["1aa42f15b5dba7e5", "8d790bdb49dda765", "bc1e70ed5177870f", "784fce51af8ed4ce 54a9cac208c8fa95 8d529253764748bc 754e375a079c74f2 bc62b48d166e391e", "8ab571c04db113c3", "0868d4e0a60c8ba4", "2b245547d9847d46", "46eb3aacc51809aa"],
["8dedabe6ae904d8a", "ceb126def55483e2", "4dcddbfd327bd4a1", "5808cf22ba1891e8", "bc6e58c73df6d3d5", "7d49e13fb74331ca", "54550d0d409d746d", "ebb5858b266259f0 b742b859d24302eb 8b5e86c0788b5e89 862ccc158c27d9fe b83a85cdf8eb2a0e"],
["840d47a053a864c8 809ca0528d028179 5dd48248c05807fc 0840561359ed8fbd 03eca9841fd020e0", "3a83488736371b98", "ed57b6a39809f500", "e598ed215bae944f", "68f8c152757e2f69", "373dbc1ead5c0909", "026504ac88e8424b", "eda939cd527fe3e2"],
["fe1c043075a7d79d", "7d48b777864be5cb", "4c048350a92bae18", "94ad9e86013344d9", "17a986a49435b6af", "9ebe8a6054bfabcd", "2b2a54b0c14891ff", "a5471be7aba1c333 683230cd299ef71f f124ac71fa941af5 3c3b5f9457019fd3 e7b36979612f2ea8"],
["b3aa33af63b45bef", "8c490996b397f3a7", "42e4a86e50107c6f", "bf6dc635f86f2f01", "0b2ffc7ded51fe6c", "03323cd0981298d5", "30ac8b36beee000f", "0353a4b9096fa6b5 5b26a64e461eaffd 3ada0a015643ca88 e42e5718ea5f11ae c9331b2a83078798"],
["6d82d46251dbe6ad", "305ebddec4fd9128", "d0198f61d6c1cade", "9f4e42c8bf010cb1", "c7d8e60a5cc7aec3", "fe9c00b9ecb198b6 0dea1bd6c7a236d3 dfefdc62d088817a 43ea264b6c271d9e cfef507bb6c34aa8", "47a56fd38ea6493f", "e02564b47c4ad454"],
["1aa42f15b5dba7e5", "8d790bdb49dda765", "bc1e70ed5177870f", "784fce51af8ed4ce", "8ab571c04db113c3", "0868d4e0a60c8ba4", "2b245547d9847d46", "46eb3aacc51809aa 1eaa53e7a4198890 4f57950626618d32 b88179c66a99f120 bc79ffa6d18225a7"],
["8dedabe6ae904d8a", "ceb126def55483e2", "4dcddbfd327bd4a1 1e4386ab158a8af5 8d84ac2d5c35a531 977b5b9996660fe1 958400f717f3644d", "5808cf22ba1891e8", "bc6e58c73df6d3d5", "7d49e13fb74331ca", "54550d0d409d746d", "ebb5858b266259f0"],
["840d47a053a864c8", "3a83488736371b98", "ed57b6a39809f500", "e598ed215bae944f", "68f8c152757e2f69", "373dbc1ead5c0909", "026504ac88e8424b fe737a27334823bd 4accaeabcc274739 d79e78af2919be55 dd7d9a5805238135", "eda939cd527fe3e2"],
["fe1c043075a7d79d", "7d48b777864be5cb", "4c048350a92bae18 ae1c5a37b7a4883d be50982420b48b69 de9ef9ab4c33eee7 316585e1bc2d869b", "94ad9e86013344d9", "17a986a49435b6af", "9ebe8a6054bfabcd", "2b2a54b0c14891ff", "a5471be7aba1c333"],
["b3aa33af63b45bef", "8c490996b397f3a7", "42e4a86e50107c6f", "bf6dc635f86f2f01", "0b2ffc7ded51fe6c", "03323cd0981298d5", "30ac8b36beee000f 91ddb9a660532c67 2cb62273cdee6fb9 504b6efbdc2712a5 bd6e2b183fb49594", "0353a4b9096fa6b5"],
["1aa42f15b5dba7e5", "8d790bdb49dda765 b9db468432212f6f d48fffa3e12cf79e 10bfc82e3850017f 498f61b8c2d74fce", "bc1e70ed5177870f", "784fce51af8ed4ce", "8ab571c04db113c3", "0868d4e0a60c8ba4", "2b245547d9847d46", "46eb3aacc51809aa"],
["8dedabe6ae904d8a", "ceb126def55483e2", "4dcddbfd327bd4a1", "5808cf22ba1891e8", "bc6e58c73df6d3d5", "7d49e13fb74331ca", "54550d0d409d746d 5f7b7f22a65355a3 a1d978f33ca7169d bc1eef2f05d99e1c fd1e3b3e4f93f46a", "ebb5858b266259f0"],
["840d47a053a864c8", "3a83488736371b98", "ed57b6a39809f500", "e598ed215bae944f", "68f8c152757e2f69", "373dbc1ead5c0909", "026504ac88e8424b", "eda939cd527fe3e2 4a5cb059c604fdbe bf83549f74fd7d82 9fb92e7a22884227 34c6ee0a390b05be"],
["fe1c043075a7d79d", "7d48b777864be5cb", "4c048350a92bae18", "94ad9e86013344d9", "17a986a49435b6af", "9ebe8a6054bfabcd", "2b2a54b0c14891ff fb80635a28a37773 cf04a1b407aebf7b 1e88aedfea3c5f96 a90ddf724d35eabb", "a5471be7aba1c333"]
]
}
