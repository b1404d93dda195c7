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
"methods": [{"name": "ee-imvc"}],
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
"ee-imvc": {"title": "EE-IMVC", "origin": "paper", "citation": "Xinwang Liu, Miaomiao Li, Chang Tang, Jingyuan Xia, Jian Xiong, Li Liu, Marius Kloft, En Zhu. Efficient and effective regularized incomplete multi-view clustering. IEEE Transactions on Pattern Analysis and Machine Intelligence, 43(8), 2634-2646, 2021.", "bibtex": "@article{liu2021efficient,\n  author = {Xinwang Liu and Miaomiao Li and Chang Tang and Jingyuan Xia and Jian Xiong and Li Liu and Marius Kloft and En Zhu},\n  title = {{Efficient and effective regularized incomplete multi-view clustering}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {43},\n  number = {8},\n  pages = {2634--2646},\n  year = {2021},\n  doi = {10.1109/TPAMI.2020.2974828}\n}", "preprocess": "none"}
},
"cells": [
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 6]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 7]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 8]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 9]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 10]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 11]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 12]},
{"label": "EE-IMVC (paper)", "method": "ee-imvc", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 13]}
],
"grids": [
[[{}, null]]
],
"keys": [
["cfdb21cfe8f88173 d424e8238501c545 37da16484e8eab6f b5a348df64a3d0f2 dfcde37aa76d564a"],
["ab77b8daf3fad978 3a92a3fdf26435ff 9c7e2ec49021ee61 bd354e561c44202d 5a8915d1f5102035"],
["2c5da3f3b371ae2e 95c5e673674ae58b 3c8302ff124b4aeb 014d2c83401665cd 7e5bf69b630dfae0"],
["f988e88ad8111fa4 fd46e004c7e54884 90d112afbb562e2f b3b5abab9f10384b 611fa416f3d12c0d"],
["bb3a3b0864c87a83 d753d20f55d72752 4983d374b75fdf39 1bd386630d726fd1 f2495107d99b388e"],
["3f6f0f14eef25bf4 a4454a79a2b1cf53 ba88718b1d47de76 5afe3b8d2b0390b9 588e8dc6d0660ab8"],
["2de1d397c0b14138 f61142c705fab176 4b238ff4685bf2f9 6e6ffaa0c24d9d55 7d7522ac4ba4ed82"],
["d707847142d3950b 76dc4c1211c362b7 604cb3bcfa9c8698 db88ac06cba2dc9f 5b2368409d2f2338"],
["00de2a35ea11cfd6 0ad2863a547b51a6 db8270c4a4b1c175 b8f41f04f9b30027 e5291cd211be46cb"],
["75c77c2f88f40619 0d9d4dd1d09099f8 5b01a401f708153b b49283034cb55926 5461c28186f67944"],
["6d4d2a9c80c463eb eea82821705a4100 78fee1535e47122b 8b66bfedfb70a678 a6641a9255880cf8"],
["d4b53de86cdbdadb 030216f97fb5f58b 3f15c54a6d0568c1 507aecd48843b33e 8f97e3fcc9cd84bb"],
["47684da86725ad02 dc72db8f441bf3b2 b41241c9dadabb58 48e75ace8a9deace 6a98ac51e8851be7"],
["76a00c640634b4da c7ffa0fdd19563da be7c28d90b408fb1 6d4ab89e1f5bd600 77dd15ec672d9821"]
]
}
