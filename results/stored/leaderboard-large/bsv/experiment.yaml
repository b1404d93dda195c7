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
"methods": [{"name": "bsv"}],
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
"bsv": {"title": "BSV", "origin": "paper", "citation": "Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International Joint Conference on Artificial Intelligence, 2392-2398, 2016.", "bibtex": "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "bsv", "method": "bsv", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "bsv", "method": "bsv", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "bsv", "method": "bsv", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 2]},
{"label": "bsv", "method": "bsv", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "bsv", "method": "bsv", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 4]},
{"label": "bsv", "method": "bsv", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "BSV (other-datasets)", "method": "bsv", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [2, 6]},
{"label": "BSV (other-datasets)", "method": "bsv", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [2, 7]},
{"label": "BSV (other-datasets)", "method": "bsv", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [3, 8]},
{"label": "BSV (other-datasets)", "method": "bsv", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [2, 9]},
{"label": "BSV (other-datasets)", "method": "bsv", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [3, 10]},
{"label": "BSV (other-datasets)", "method": "bsv", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [2, 11]},
{"label": "BSV (silhouette)", "method": "bsv", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [2, 6]},
{"label": "BSV (silhouette)", "method": "bsv", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [2, 12]},
{"label": "BSV (silhouette)", "method": "bsv", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [3, 13]},
{"label": "BSV (silhouette)", "method": "bsv", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [2, 9]},
{"label": "BSV (silhouette)", "method": "bsv", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [3, 14]},
{"label": "BSV (silhouette)", "method": "bsv", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [2, 15]},
{"label": "BSV (best)", "method": "bsv", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 6]},
{"label": "BSV (best)", "method": "bsv", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 7]},
{"label": "BSV (best)", "method": "bsv", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [3, 13]},
{"label": "BSV (best)", "method": "bsv", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 9]},
{"label": "BSV (best)", "method": "bsv", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [3, 14]},
{"label": "BSV (best)", "method": "bsv", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 11]}
],
"grids": [
[[{}, 0], [{}, 1]],
[[{}, 0], [{}, 1], [{}, 2]],
[[{"preprocess": "unit"}, 0], [{"preprocess": "unit"}, 1], [{"preprocess": "zscore"}, 0], [{"preprocess": "zscore"}, 1]],
[[{"preprocess": "unit"}, 0], [{"preprocess": "unit"}, 1], [{"preprocess": "unit"}, 2], [{"preprocess": "zscore"}, 0], [{"preprocess": "zscore"}, 1], [{"preprocess": "zscore"}, 2]]
],
"keys": [
["310cba6a487afc28 c0ee6f21c5bf005e c3c3814c6e4d05a0 1c8dfef7327d5f59 73f26079d3e69642", "00fb8c2ef26a7034 f82258e5d0639ee5 7ae4fd2ed430b20a bc9dfac9374f1ed0 3fbdbb4f52c0d83c"],
["eaf59cefd0617997 35343c82ad8019e8 833ac43fb3f4765c 6e97e63c4ac2c09b b43a93d93daf343d", "8378e4b3780045e3 342d32966e31652f 8fe4492304781543 83b8dc1894fefac5 67c82ca83f27ba57"],
["d4b1632994f00155 5470a0c4880020df 2b0fa962e97a4702 9f1dbc12313a0038 ba2aa7fa12e34f14", "0673b4e7ea1de69e c1fc9ca1dca49279 31b7eb347c0f7a6b 33aee5972feefcc9 65dbf325c5100ee3", "e4b559214329a860 5e796a971611736c 5340ea47a9af51b9 aa9753c65ace466c 291176ac421fce31"],
["36205fb57a5d33be 4337bac074d0e83d 75bb84e459a352fc 35e4c780adf465f2 4fe531b22088398f", "ae88f62adcb902ac b06c2947081fc2e0 4c0e0bb1b5103b82 47753491d166809d 9569de1f20e8736b"],
["e9670063f9ddc294 5cda83990a3ecbde 8ca642b5b439ff99 81cb2a81ae98a70c a0e3b75fa496a51e", "3b70a52dd0633571 77e50b0bb2e3aecb 13fff3ed869b9fc7 9e889d619fd9654c 8d5b965b142d4a29", "6071d7c225fbde21 2d864455d2eb52b9 3e281faee34d4a74 9f2b0bf56a65dca0 471d09832a1e1900"],
["bdf3d48a105548b7 cce93167a218ab93 eaad63751c00b184 2b3834d2d69b771b d39fd6315bd22809", "d3ec92b4fab4f132 f78a5aaae35db84d 499edcb5f3fe9f6b 057d630f3e48783f 0719c749f8434215"],
["310cba6a487afc28 c0ee6f21c5bf005e c3c3814c6e4d05a0 1c8dfef7327d5f59 73f26079d3e69642", "00fb8c2ef26a7034 f82258e5d0639ee5 7ae4fd2ed430b20a bc9dfac9374f1ed0 3fbdbb4f52c0d83c", "e78e582f0fb7246c", "2ff76c52e130c805"],
["eaf59cefd0617997 35343c82ad8019e8 833ac43fb3f4765c 6e97e63c4ac2c09b b43a93d93daf343d", "8378e4b3780045e3 342d32966e31652f 8fe4492304781543 83b8dc1894fefac5 67c82ca83f27ba57", "333693359c96eb36", "edba9827723b2711"],
["d4b1632994f00155 5470a0c4880020df 2b0fa962e97a4702 9f1dbc12313a0038 ba2aa7fa12e34f14", "0673b4e7ea1de69e c1fc9ca1dca49279 31b7eb347c0f7a6b 33aee5972feefcc9 65dbf325c5100ee3", "e4b559214329a860 5e796a971611736c 5340ea47a9af51b9 aa9753c65ace466c 291176ac421fce31", "c43d00909af56927", "cb33a6e305c3b003", "ddbf9f9130744e2e"],
["36205fb57a5d33be 4337bac074d0e83d 75bb84e459a352fc 35e4c780adf465f2 4fe531b22088398f", "ae88f62adcb902ac b06c2947081fc2e0 4c0e0bb1b5103b82 47753491d166809d 9569de1f20e8736b", "339ab6ee8b3ca3a2", "0a09347480789c95"],
["e9670063f9ddc294 5cda83990a3ecbde 8ca642b5b439ff99 81cb2a81ae98a70c a0e3b75fa496a51e", "3b70a52dd0633571 77e50b0bb2e3aecb 13fff3ed869b9fc7 9e889d619fd9654c 8d5b965b142d4a29", "6071d7c225fbde21 2d864455d2eb52b9 3e281faee34d4a74 9f2b0bf56a65dca0 471d09832a1e1900", "8786ca7c4caa5c3e", "1786273cfb1cd869", "4f8e622b7301e3b8"],
["bdf3d48a105548b7 cce93167a218ab93 eaad63751c00b184 2b3834d2d69b771b d39fd6315bd22809", "d3ec92b4fab4f132 f78a5aaae35db84d 499edcb5f3fe9f6b 057d630f3e48783f 0719c749f8434215", "1fb8d0d28a6e12bc", "fe081fcfa951d31d"],
["eaf59cefd0617997", "8378e4b3780045e3", "333693359c96eb36 f3875db32d6a4918 1a24bb988fb574ac 1edfece59f1997ec eb960e78f3ab2f54", "edba9827723b2711 fcc5a4b4e6cc6e61 29998b0719a0d2f7 52caddc668d60237 c74bca968f801032"],
["d4b1632994f00155", "0673b4e7ea1de69e", "e4b559214329a860", "c43d00909af56927 349d1bab9e45dcd2 9139783706e5dd95 0bfcc89cdd10c98e faffb3a498efe3b7", "cb33a6e305c3b003 d23d3736de9f5e57 ba838717be27ab2a 1191e7617003887f 44615ccaa8dd1162", "ddbf9f9130744e2e 5601545ead3677f2 15944c4edad11dbe 321ca1a81231f823 bbef86ecd6305004"],
["e9670063f9ddc294", "3b70a52dd0633571", "6071d7c225fbde21", "8786ca7c4caa5c3e 0193ebda31edf3c4 6104bbc78fd7b0cd 5befaba83f567513 9f5dfa7ed74db4db", "1786273cfb1cd869 4a04add22b74ce74 e2cc1f7804df1bd3 dd3afa8975b35581 4579b7bbb03d800f", "4f8e622b7301e3b8 56c20325fa6d255b af16c7d7fa4466d9 fc5565889b5a67d0 19a3e9c054e324a8"],
["bdf3d48a105548b7", "d3ec92b4fab4f132", "1fb8d0d28a6e12bc 5f85839f818a4827 e27cf09e1ff1acff a06f73ca5ab493a3 fd9dba06158d4d9e", "fe081fcfa951d31d da877b134152cd4b 65dd4a3021273bcc 4459ad1e4df08a96 6e67dcf279386d5a"]
]
}
