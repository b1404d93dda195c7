{
"format": 2,
"name": "leaderboard-large",
"config": {
"name": "leaderboard-large",
"datasets": [{"name": "bdgp-2view", "card": "bdgp-2view"}, {"name": "wikipedia", "card": "wikipedia"}, {"name": "scene-15", "card": "scene-15"}, {"name": "mnist-usps", "card": "mnist-usps"}, {"name": "ccv", "card": "ccv"}, {"name": "acm", "card": "acm"}, {"name": "citeseer", "card": "citeseer"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 5,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "majority"}],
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
"versions": {"mvclust": "0.3.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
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
"ccv": {"title": "CCV", "n_samples": 6773, "n_views": 3, "n_classes": 20, "sorted_by_class": false, "hash": "ac507f395b29bb20", "card": "ccv", "credit": "Y.-G. Jiang et al. (Columbia Consumer Video)", "bibtex": "@inproceedings{jiang2011consumer,\n  author = {Yu-Gang Jiang and Guangnan Ye and Shih-Fu Chang and Daniel Ellis and Alexander C. Loui},\n  title = {{Consumer video understanding: A benchmark database and an evaluation of human and machine performance}},\n  booktitle = {ACM International Conference on Multimedia Retrieval},\n  pages = {1--8},\n  year = {2011}\n}", "features": [20, 20, 20], "classes_hash": "7d65d48ab2908719", "view_hashes": ["7bacf9b8e959112a", "3e8ac46bd46c19ea", "f95e2251f7bb993d"]},
"acm": {"title": "ACM", "n_samples": 3025, "n_views": 3, "n_classes": 3, "sorted_by_class": true, "hash": "65cfe7e2a0c66521", "card": "acm", "credit": "ACM Digital Library; X. Wang et al. 2019 (HAN; not confirmed)", "features": [1870, 3025, 3025], "classes_hash": "1dc3c4c5d53ca14f", "view_hashes": ["aab398ec72933781", "f52e4ab5047e5a13", "39bf1a9e01ff8faa"]},
"citeseer": {"title": "CiteSeer", "n_samples": 3312, "n_views": 2, "n_classes": 6, "sorted_by_class": false, "hash": "27b924e21556f4e4", "card": "citeseer", "credit": "P. Sen et al. (LINQS)", "features": [3312, 3703], "classes_hash": "b54400af3ae59684", "view_hashes": ["6361a36e769a7912", "9b8793c31fe9e439"]}
},
"methods": {
"majority": {"title": "Majority", "origin": "paper", "preprocess": "none", "note": "A floor ignores the data, and takes no rank."}
},
"cells": [
{"label": "majority", "method": "majority", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "majority", "method": "majority", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "majority", "method": "majority", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "majority", "method": "majority", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "majority", "method": "majority", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "majority", "method": "majority", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "majority", "method": "majority", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 6]},
{"label": "Majority (paper)", "method": "majority", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 7]},
{"label": "Majority (paper)", "method": "majority", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 8]},
{"label": "Majority (paper)", "method": "majority", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 9]},
{"label": "Majority (paper)", "method": "majority", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 10]},
{"label": "Majority (paper)", "method": "majority", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 11]},
{"label": "Majority (paper)", "method": "majority", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 12]},
{"label": "Majority (paper)", "method": "majority", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 13]}
],
"grids": [
[[{}, null]]
],
"keys": [
["37da9af09ca6aa8d 2805fcf56c60e291 e18e9111e045b217 e5c0f0a7a1c18d1a da1698be87964af6"],
["53611f2c9d896522 88a88eb6c06d8589 fc7a648e3115d6b9 b4b3b68682d3a3e4 0d2348f2fa2304ae"],
["903a10a67be171e6 259327c4f5bf0cdd ad0f77da1b9ee431 c87b6f981d967413 ee5a4aa7e52e838b"],
["a619dc462f2e6f56 0a87fb8aed4e5364 53d6e072a76e506a ce6fd05e34dfd59d cb23ff328ac3b2cb"],
["b149fb92cf1f7e1f d1ed34673c2214be 2a345d3fd2ad88d1 1dac7230f1ecdeab 93234d60d342dd88"],
["f34ab93ad6706b1a 34e4f7adaf2d6575 aabe9fc06564ab82 3802756c2c69f182 62e1deebe18def99"],
["383f90deb8752a53 e04d52e025516354 d66e2fa68e8037b9 0b7ddaa317316fa9 6b1fe553149cfcda"],
["d89c1c6c3da3383d 492456563df04957 98a7174bc8d7754a d0347550c06c0456 d2b1aa884d219d3e"],
["948265dd7f1604a9 088548c8d94a233e 419993a3e2a63363 28a040e12029c817 47bb3e473175745b"],
["cd2d07adf6465e7a 00e9ce68485c8958 3f3757b9c88610a7 e31ce6bb1e624ba6 6aec2615b681b597"],
["d4e3614f72f09594 ebb917f3c0b852ad 7956d847c596b706 46abfa00cc5f1e90 30c64c51247f1b7f"],
["37b2467063dd11eb f93d401a829bce73 e21ca16400caa163 bb06f4b30c5e3819 d56a2c326f703743"],
["312833dda38c56dd f43fedc8238b9ce9 17623802f3bca6c0 fd2c964751aa6eaf 889cb65e99e4bbb4"],
["310c37f7ff2bcbf3 9b88369fa19e34f4 6b61b15bf3f3c8c7 ea64f85731b2d623 f6c856d04a0261fd"]
]
}
