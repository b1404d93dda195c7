{
"format": 2,
"name": "leaderboard-large",
"config": {
"name": "leaderboard-large",
"datasets": [{"name": "bdgp-2view", "card": "bdgp-2view"}, {"name": "wikipedia", "card": "wikipedia"}, {"name": "scene-15", "card": "scene-15"}, {"name": "mnist-usps", "card": "mnist-usps"}, {"name": "ccv", "card": "ccv"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 5,
"preprocess": "paper",
"repairs": false,
"methods": [{"name": "ee-r-imvc"}],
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
"ee-r-imvc": {"title": "EE-R-IMVC", "origin": "paper", "citation": "Xinwang Liu, Miaomiao Li, Chang Tang, Jingyuan Xia, Jian Xiong, Li Liu, Marius Kloft, En Zhu. Efficient and effective regularized incomplete multi-view clustering. IEEE Transactions on Pattern Analysis and Machine Intelligence, 43(8), 2634-2646, 2021.", "bibtex": "@article{liu2021efficient,\n  author = {Xinwang Liu and Miaomiao Li and Chang Tang and Jingyuan Xia and Jian Xiong and Li Liu and Marius Kloft and En Zhu},\n  title = {{Efficient and effective regularized incomplete multi-view clustering}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {43},\n  number = {8},\n  pages = {2634--2646},\n  year = {2021},\n  doi = {10.1109/TPAMI.2020.2974828}\n}", "preprocess": "none", "chosen_on": ["3sources", "webkb", "prokaryotic", "orl", "orl-descriptors"]}
},
"cells": [
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]}
],
"grids": [
[[{}, null]]
],
"keys": [
["0114c6c13d2bf18f acf708acf5367564 e7761d3bcbacaf09 43172fae37d2f4c8 d27c08b7f25a6baa"],
["f5e3e556ad614d1f 161c0a6200ca1c6f 18c2e28424c65502 bf8d14e01e7de736 e23b3a3b4aecc27c"],
["2817de92a555c1a5 e99a3aba94729236 c5962623f87e2b8a 0ad256884ac55ee2 c21fddf04a84dc6b"],
["5ee76b3c4ae75e35 cf5425860a8c0d84 9797621041345f58 4e057fb8b5a02d04 effef9f574becc1b"],
["5f1f1ce8e5e15fab 36ba2f6cc79d61a6 372183485801f777 5681346b001f3624 daf628de93702df8"]
]
}
