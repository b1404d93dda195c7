{
"format": 2,
"name": "leaderboard-noisy",
"config": {
"name": "leaderboard-noisy",
"datasets": [{"name": "bbcsport", "card": "bbcsport"}, {"name": "webkb", "card": "webkb"}, {"name": "orl-descriptors", "card": "orl-descriptors"}, {"name": "prokaryotic", "card": "prokaryotic"}, {"name": "yaleb-10", "card": "yaleb-10"}, {"name": "handwritten", "card": "handwritten"}, {"name": "pie", "card": "pie"}, {"name": "dermatology", "card": "dermatology"}],
"protocol": {"name": "noisy-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 3,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "ee-imvc"}],
"metrics": null,
"table": "wide",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": true,
"max_seconds": 10.0
},
"provenance": {
"versions": {"mvclust": "0.3.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "noisy-samples",
"sentence": "Under the noisy-samples protocol, the share of samples with noise in one view is {ratios}. Each feature takes its value from another random sample.",
"ratio_meaning": "share of samples with noise in one view",
"shared": "changed data"
},
"datasets": {
"bbcsport": {"title": "BBCSport", "n_samples": 116, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "e4259e52807fa1ad", "card": "bbcsport", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC; masks: Jie Wen et al.", "bibtex": "@inproceedings{greene2006practical,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{Practical solutions to the problem of diagonal dominance in kernel document clustering}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {377--384},\n  year = {2006}\n}", "published_as": "bbcsport", "features": [1991, 2063, 2113, 2158], "classes_hash": "8a0fe8757b930fc5", "view_hashes": ["4db1b04d519ab744", "c8fb5d2df045f69c", "f6fa6e832eb77711", "f2b7ef3f551b4f7d"]},
"webkb": {"title": "WebKB", "n_samples": 203, "n_views": 3, "n_classes": 4, "sorted_by_class": false, "hash": "d4a522b3cbe8d5b0", "card": "webkb", "credit": "M. Craven et al. (CMU WebKB); P. Sen et al. (LINQS)", "bibtex": "@inproceedings{craven1998learning,\n  author = {M. Craven and D. DiPasquo and D. Freitag and A. McCallum and T. Mitchell and K. Nigam and S. Slattery},\n  title = {{Learning to extract symbolic knowledge from the World Wide Web}},\n  booktitle = {National Conference on Artificial Intelligence (AAAI)},\n  pages = {509--516},\n  year = {1998}\n}", "features": [1703, 230, 230], "classes_hash": "48c632ef584d79ef", "view_hashes": ["371039fa06bd9490", "f15797ccedc8308a", "61361d0a0bb65b85"]},
"orl-descriptors": {"title": "ORL (descriptors)", "n_samples": 400, "n_views": 4, "n_classes": 40, "sorted_by_class": true, "hash": "63bbe088ed6d65d0", "card": "orl-descriptors", "credit": "AT&T Laboratories Cambridge (F. Samaria, A. Harter)", "bibtex": "@inproceedings{samaria1994parameterisation,\n  author = {F. S. Samaria and A. C. Harter},\n  title = {{Parameterisation of a stochastic model for human face identification}},\n  booktitle = {IEEE Workshop on Applications of Computer Vision},\n  pages = {138--142},\n  year = {1994}\n}", "stand_in": "The MIMB paper's four deep features of ORL are not public; these views are four classical image descriptors.", "published_as": "orl", "features": [512, 59, 864, 254], "classes_hash": "54e441a07bf934bb", "view_hashes": ["fee6c8a7cc5dff86", "0ff39f3767c4e04b", "0c6c36744ea7a364", "5f3ffb313a379ebe"]},
"prokaryotic": {"title": "Prokaryotic", "n_samples": 551, "n_views": 3, "n_classes": 4, "sorted_by_class": false, "hash": "abc4329d5e0af002", "card": "prokaryotic", "credit": "M. Brbic et al. 2016", "bibtex": "@article{brbic2016landscape,\n  author = {M. Brbi{\\'{c}} and M. Pi{\\v{s}}korec and V. Vidulin and A. Kri{\\v{s}}ko and T. {\\v{S}}muc and F. Supek},\n  title = {{The landscape of microbial phenotypic traits and associated genes}},\n  journal = {Nucleic Acids Research},\n  volume = {44},\n  number = {21},\n  pages = {10074--10090},\n  year = {2016},\n  doi = {10.1093/nar/gkw964}\n}", "features": [393, 3, 438], "classes_hash": "3d61e27540b036c4", "view_hashes": ["f08a5498aeca18dc", "f858f222adcb457c", "8a78db591223ee90"]},
"yaleb-10": {"title": "Extended YaleB-10", "n_samples": 640, "n_views": 3, "n_classes": 10, "sorted_by_class": true, "hash": "5b9d5ca5cff3ea5b", "card": "yaleb-10", "credit": "A. Georghiades, P. Belhumeur, D. Kriegman; K.-C. Lee, J. Ho", "bibtex": "@article{georghiades2001few,\n  author = {A. S. Georghiades and P. N. Belhumeur and D. J. Kriegman},\n  title = {{From few to many: Illumination cone models for face recognition under variable lighting and pose}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {23},\n  number = {6},\n  pages = {643--660},\n  year = {2001}\n}", "features": [1024, 1239, 256], "classes_hash": "875ab57591457abd", "view_hashes": ["7301b963e901e284", "d516d35a10ca3529", "930f939c7118cbd9"]},
"handwritten": {"title": "Handwritten", "n_samples": 2000, "n_views": 6, "n_classes": 10, "sorted_by_class": true, "hash": "2e84b686f4564317", "card": "handwritten", "credit": "R. P. W. Duin (UCI Multiple Features)", "bibtex": "@misc{duin1998multiple,\n  author = {Robert Duin},\n  title = {{Multiple Features}},\n  howpublished = {UCI Machine Learning Repository},\n  year = {1998},\n  doi = {10.24432/C5HC70}\n}", "features": [240, 76, 216, 47, 64, 6], "classes_hash": "2b1636e92dc42ddc", "view_hashes": ["3e810b4cf1b4a5eb", "e74ca721d694551b", "b65757355eddf829", "3245915c83bc5f4c", "3438eb1e9175f784", "5a9fc93840686e38"]},
"pie": {"title": "PIE", "n_samples": 680, "n_views": 3, "n_classes": 68, "sorted_by_class": true, "hash": "2fad84c97d049a3d", "card": "pie", "credit": "T. Sim, S. Baker, M. Bsat (CMU PIE; not confirmed)", "features": [484, 256, 279], "classes_hash": "dd3428c1b67a29f4", "view_hashes": ["e692e14453397576", "b2953611245a8026", "4737aed5d0690542"]},
"dermatology": {"title": "Dermatology", "n_samples": 358, "n_views": 2, "n_classes": 6, "sorted_by_class": false, "hash": "b8f2c3e0f797b2d0", "card": "dermatology", "credit": "N. Ilter and H. A. Guvenir (UCI Dermatology; not confirmed)", "features": [12, 22], "classes_hash": "7e3a9d82462420e1", "view_hashes": ["ed7ec822bc43dd54", "6f94b380bb3cd891"]}
},
"methods": {
"ee-imvc": {"title": "EE-IMVC", "origin": "paper", "citation": "Xinwang Liu, Miaomiao Li, Chang Tang, Jingyuan Xia, Jian Xiong, Li Liu, Marius Kloft, En Zhu. Efficient and effective regularized incomplete multi-view clustering. IEEE Transactions on Pattern Analysis and Machine Intelligence, 43(8), 2634-2646, 2021.", "bibtex": "@article{liu2021efficient,\n  author = {Xinwang Liu and Miaomiao Li and Chang Tang and Jingyuan Xia and Jian Xiong and Li Liu and Marius Kloft and En Zhu},\n  title = {{Efficient and effective regularized incomplete multi-view clustering}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {43},\n  number = {8},\n  pages = {2634--2646},\n  year = {2021},\n  doi = {10.1109/TPAMI.2020.2974828}\n}", "preprocess": "none"}
},
"cells": [
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "prokaryotic", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "yaleb-10", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "handwritten", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "pie", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 6]},
{"label": "ee-imvc", "method": "ee-imvc", "dataset": "dermatology", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 7]}
],
"grids": [
[[{}, null]]
],
"keys": [
["544eda38ff7ee4b2 d16afb792e4e882a e117ceb8f019f991"],
["270227f44063b923 8e0f9c1c042d7dca d0b1c232ef346b82"],
["6deb92a786e3b470 8bf295c487f01ffb 805aa897d98d0c43"],
["f79b531325b7daff 4783541eee446e8d 9480a824f67452a3"],
["25a0dde1ef3c66d4 ee8ae5128343e8e5 580a4b5a05581391"],
["3be915f39a97c4ce 38ca23d6dd463687 891d0a1f00a610a3"],
["450c7202c543f59e f18c2c1b7a1dd661 1a8cbff95817c848"],
["5ee5db0e28909ee7 47110c795e989294 31c1fe29057e7fa6"]
]
}
