{
"format": 2,
"name": "leaderboard-large",
"config": {
"name": "leaderboard-large",
"datasets": [{"name": "bdgp-2view", "card": "bdgp-2view"}, {"name": "wikipedia", "card": "wikipedia"}, {"name": "scene-15", "card": "scene-15"}, {"name": "mnist-usps", "card": "mnist-usps"}, {"name": "ccv", "card": "ccv"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 5,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "simvc-sa"}],
"tune": {"select": ["other-datasets", "silhouette", "best"], "search_seeds": 1, "max_seconds": 10.0},
"paper_rows": true,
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
"bdgp-2view": {"title": "BDGP-2view", "n_samples": 2500, "n_views": 2, "n_classes": 5, "sorted_by_class": true, "hash": "b6e342ceb841822a", "card": "bdgp-2view", "credit": "Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012", "bibtex": "@article{cai2012joint,\n  author = {Xiao Cai and Hua Wang and Heng Huang and Chris Ding},\n  title = {{Joint stage recognition and anatomical annotation of drosophila gene expression patterns}},\n  journal = {Bioinformatics},\n  volume = {28},\n  number = {12},\n  pages = {i16--i24},\n  year = {2012}\n}", "features": [1750, 79], "classes_hash": "2a79f0fdc43d61a2", "view_hashes": ["ff3333304b5cc831", "b227a79f09d175e0"]},
"wikipedia": {"title": "Wikipedia", "n_samples": 2866, "n_views": 2, "n_classes": 10, "sorted_by_class": false, "hash": "347441095b4f4b25", "card": "wikipedia", "credit": "N. Rasiwasia et al. 2010", "bibtex": "@inproceedings{rasiwasia2010new,\n  author = {Nikhil Rasiwasia and Jose Costa Pereira and Emanuele Coviello and Gabriel Doyle and Gert R. G. Lanckriet and Roger Levy and Nuno Vasconcelos},\n  title = {{A new approach to cross-modal multimedia retrieval}},\n  booktitle = {ACM International Conference on Multimedia},\n  pages = {251--260},\n  year = {2010},\n  doi = {10.1145/1873951.1873987}\n}", "features": [128, 10], "classes_hash": "9a66d042ad5ba4e4", "view_hashes": ["32b6678422196953", "164129fc640299ee"]},
"scene-15": {"title": "Scene-15", "n_samples": 4485, "n_views": 3, "n_classes": 15, "sorted_by_class": true, "hash": "bd6e85e1d73035ea", "card": "scene-15", "credit": "A. Oliva, A. Torralba; L. Fei-Fei, P. Perona; S. Lazebnik, C. Schmid, J. Ponce", "bibtex": "@inproceedings{lazebnik2006beyond,\n  author = {Svetlana Lazebnik and Cordelia Schmid and Jean Ponce},\n  title = {{Beyond bags of features: Spatial pyramid matching for recognizing natural scene categories}},\n  booktitle = {IEEE Conference on Computer Vision and Pattern Recognition},\n  volume = {2},\n  pages = {2169--2178},\n  year = {2006}\n}", "features": [20, 59, 40], "classes_hash": "129b55fa45ff3789", "view_hashes": ["1387bafb2e88df25", "b5440bb6c58c722b", "159633d8cbebc200"]},
"mnist-usps": {"title": "MNIST-USPS", "n_samples": 5000, "n_views": 2, "n_classes": 10, "sorted_by_class": false, "hash": "2a5dd6e84181c237", "card": "mnist-usps", "credit": "Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS); pairing: X. Peng et al. 2019", "bibtex": "@article{lecun1998gradient,\n  author = {Yann LeCun and L{\\'{e}}on Bottou and Yoshua Bengio and Patrick Haffner},\n  title = {{Gradient-based learning applied to document recognition}},\n  journal = {Proceedings of the IEEE},\n  volume = {86},\n  number = {11},\n  pages = {2278--2324},\n  year = {1998},\n  doi = {10.1109/5.726791}\n}\n\n@article{hull1994database,\n  author = {Jonathan J. Hull},\n  title = {{A database for handwritten text recognition research}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {16},\n  number = {5},\n  pages = {550--554},\n  year = {1994},\n  doi = {10.1109/34.291440}\n}", "features": [784, 784], "classes_hash": "1a99c8340b23ea1e", "view_hashes": ["dcc019ddbc62ef0d", "1e2669b7c8eeacb3"]},
"ccv": {"title": "CCV", "n_samples": 6773, "n_views": 3, "n_classes": 20, "sorted_by_class": false, "hash": "ac507f395b29bb20", "card": "ccv", "credit": "Y.-G. Jiang et al. (Columbia Consumer Video)", "bibtex": "@inproceedings{jiang2011consumer,\n  author = {Yu-Gang Jiang and Guangnan Ye and Shih-Fu Chang and Daniel Ellis and Alexander C. Loui},\n  title = {{Consumer video understanding: A benchmark database and an evaluation of human and machine performance}},\n  booktitle = {ACM International Conference on Multimedia Retrieval},\n  pages = {1--8},\n  year = {2011}\n}", "features": [20, 20, 20], "classes_hash": "7d65d48ab2908719", "view_hashes": ["7bacf9b8e959112a", "3e8ac46bd46c19ea", "f95e2251f7bb993d"]}
},
"methods": {
"simvc-sa": {"title": "SIMVC-SA", "origin": "paper", "citation": "Yi Wen, Siwei Wang, Ke Liang, Weixuan Liang, Xinhang Wan, Xinwang Liu, Suyuan Liu, Jiyuan Liu, En Zhu. Scalable incomplete multi-view clustering with structure alignment. ACM International Conference on Multimedia, 3031-3040, 2023.", "bibtex": "@inproceedings{wen2023scalable,\n  author = {Yi Wen and Siwei Wang and Ke Liang and Weixuan Liang and Xinhang Wan and Xinwang Liu and Suyuan Liu and Jiyuan Liu and En Zhu},\n  title = {{Scalable incomplete multi-view clustering with structure alignment}},\n  booktitle = {ACM International Conference on Multimedia},\n  pages = {3031--3040},\n  year = {2023}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["3sources", "webkb", "prokaryotic", "orl", "orl-descriptors"]}
},
"cells": [
{"label": "simvc-sa", "method": "simvc-sa", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "simvc-sa", "method": "simvc-sa", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "simvc-sa", "method": "simvc-sa", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "simvc-sa", "method": "simvc-sa", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "simvc-sa", "method": "simvc-sa", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "SIMVC-SA (other-datasets)", "method": "simvc-sa", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "SIMVC-SA (other-datasets)", "method": "simvc-sa", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "SIMVC-SA (other-datasets)", "method": "simvc-sa", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "SIMVC-SA (other-datasets)", "method": "simvc-sa", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "SIMVC-SA (other-datasets)", "method": "simvc-sa", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "SIMVC-SA (silhouette)", "method": "simvc-sa", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "SIMVC-SA (silhouette)", "method": "simvc-sa", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "SIMVC-SA (silhouette)", "method": "simvc-sa", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "SIMVC-SA (silhouette)", "method": "simvc-sa", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "SIMVC-SA (silhouette)", "method": "simvc-sa", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "SIMVC-SA (best)", "method": "simvc-sa", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "SIMVC-SA (best)", "method": "simvc-sa", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "SIMVC-SA (best)", "method": "simvc-sa", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "SIMVC-SA (best)", "method": "simvc-sa", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "SIMVC-SA (best)", "method": "simvc-sa", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "SIMVC-SA (paper)", "method": "simvc-sa", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 17]},
{"label": "SIMVC-SA (paper)", "method": "simvc-sa", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "SIMVC-SA (paper)", "method": "simvc-sa", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "SIMVC-SA (paper)", "method": "simvc-sa", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]},
{"label": "SIMVC-SA (paper)", "method": "simvc-sa", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 21]}
],
"grids": [
[[{}, null]],
[[{"anchors_per_cluster": 1, "lam": 1.0, "mu": 1.0}, null], [{"anchors_per_cluster": 1, "lam": 0.0001, "mu": 0}, null], [{"anchors_per_cluster": 1, "lam": 10000.0, "mu": 1.0}, null], [{"anchors_per_cluster": 5, "lam": 1.0, "mu": 0}, null], [{"anchors_per_cluster": 5, "lam": 0.0001, "mu": 100.0}, null], [{"anchors_per_cluster": 2, "lam": 10000.0, "mu": 0.0001}, null], [{"anchors_per_cluster": 2, "lam": 1.0, "mu": 100.0}, null], [{"anchors_per_cluster": 1, "lam": 0.0001, "mu": 0.01}, null]]
],
"keys": [
["8780d2d0f5bbab38 7f5ff5b1499af0eb 6a82007917514bf3 6016bc3c775f9a20 1e051a66908081b1"],
["41bbb0f4b1829823 95fd6ed22320c453 075478175667209e a53550f259ef5415 7a44fd6abb19b1f1"],
["cf5f358bb86f3705 169eb4b081a90064 b0cc0d6633abfc6b b8206cdb4d0d5ae2 767bb56c6b13d25f"],
["c47bd5f85e6ef8b6 f39f1d07d06a9f06 7164025fe3b8eea4 f31abbeccd966622 7e64a2198c189018"],
["b80f79a18d0faf74 49fc2e7424a4af2a 3e9ca41a580f0e59 2929f23494957106 09a61fd661c5bb53"],
["8780d2d0f5bbab38", "1556c9131c931870", "022a18c07a9460aa", "faddbc4947173659", "50a81b185071efcf", "d5596320ce41710f", "18c14128a0a0ff5b b082a37a52dcce64 4ba98265134a2754 c0654598366a50f3 0963cc8b8036b03e", "3f964ca60ffea387"],
["41bbb0f4b1829823", "46f82162fe34d64b", "be153a446761dcbd", "a2dc8730a60c790e", "916a8f2510c025fb", "cebe24d796cae1b5", "b8f5e898ba0c7b62 74b4ead54bc6f620 89b5f31e9ee0a395 13c3fdd10d2f4492 2280043305396c2a", "428416944463f564"],
["cf5f358bb86f3705 169eb4b081a90064 b0cc0d6633abfc6b b8206cdb4d0d5ae2 767bb56c6b13d25f", "97df3db56809a281", "1e54577c8a89053e", "c9393920c4a10559", "b0389f2d785af836", "dc4c4ac01fec1631", "c214e9fe1791f791", "55f3a0dfcb578d21"],
["c47bd5f85e6ef8b6 f39f1d07d06a9f06 7164025fe3b8eea4 f31abbeccd966622 7e64a2198c189018", "e8398a64c636f019", "03da92f9eeb673a6", "0b648825eb4a3095", "b5f3019ec96e4b63", "5aafe681f89f1575", "309c15b1f511980a", "3832777660caaa44"],
["b80f79a18d0faf74", "9877adc8a6cdebd3", "7969d02bdf6d43a8", "a33616d967b8b5b8", "de7211c7d02a12a0", "a1079de651e03cd7", "e0935c9bc094a95b 88116a40ab75498e 4470845ad089d6e5 5c88807b9181848b cdcd127fdc5680b3", "863d8f5dbf128b60"],
["8780d2d0f5bbab38 7f5ff5b1499af0eb 6a82007917514bf3 6016bc3c775f9a20 1e051a66908081b1", "1556c9131c931870", "022a18c07a9460aa", "faddbc4947173659", "50a81b185071efcf", "d5596320ce41710f", "18c14128a0a0ff5b", "3f964ca60ffea387"],
["41bbb0f4b1829823 95fd6ed22320c453 075478175667209e a53550f259ef5415 7a44fd6abb19b1f1", "46f82162fe34d64b", "be153a446761dcbd", "a2dc8730a60c790e", "916a8f2510c025fb", "cebe24d796cae1b5", "b8f5e898ba0c7b62", "428416944463f564"],
["cf5f358bb86f3705", "97df3db56809a281", "1e54577c8a89053e", "c9393920c4a10559", "b0389f2d785af836", "dc4c4ac01fec1631", "c214e9fe1791f791 6cae00f3738a4e93 7c1853196caba639 c8807367d1b05bf2 7f2657f9a122095d", "55f3a0dfcb578d21"],
["b80f79a18d0faf74", "9877adc8a6cdebd3 1dcc0146e360cbff 7967a624fe5dbdc2 31e362ab765b12ec a683b1a63ed24daf", "7969d02bdf6d43a8", "a33616d967b8b5b8", "de7211c7d02a12a0", "a1079de651e03cd7", "e0935c9bc094a95b", "863d8f5dbf128b60"],
["41bbb0f4b1829823", "46f82162fe34d64b", "be153a446761dcbd", "a2dc8730a60c790e", "916a8f2510c025fb", "cebe24d796cae1b5", "b8f5e898ba0c7b62", "428416944463f564 750439be9f60d04f fa1e6401e17f383c d050186efac7bff7 d55e2be839ed0473"],
["c47bd5f85e6ef8b6", "e8398a64c636f019", "03da92f9eeb673a6", "0b648825eb4a3095", "b5f3019ec96e4b63", "5aafe681f89f1575", "309c15b1f511980a c7faf8cd63effe6e bea0489553c975d3 07bc6f6203935e1c 9ab76f9536bf482c", "3832777660caaa44"],
["b80f79a18d0faf74 49fc2e7424a4af2a 3e9ca41a580f0e59 2929f23494957106 09a61fd661c5bb53", "9877adc8a6cdebd3", "7969d02bdf6d43a8", "a33616d967b8b5b8", "de7211c7d02a12a0", "a1079de651e03cd7", "e0935c9bc094a95b", "863d8f5dbf128b60"],
["7d7fbee954d66c2c 571b492c1a2c0721 8e2999b2b393bb3a f8d6718ecb8902db ab1b2334b47ee665"],
["e0740375985986c8 660c8880cb444b8d 767b8c5a8914f801 b23debb5c38115dc 20727d705b519df7"],
["cda06d276aff3867 f5a9c7dd169dba7f 5f6776d48d748df2 194716ba094181ee 12adf08ce6514ec0"],
["0c0f4f83206a825d a5d1a48a776c86e4 a5335a110f50cd56 a239c56ba8bde3ce 633f959cdcdaa64e"],
["03cc34621617dcaa 4e28204674124688 d50bec27bc912de4 f4230c6ee410bcdf d5be1a9d470dcee5"]
]
}
