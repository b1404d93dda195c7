{
"format": 2,
"name": "leaderboard-unaligned",
"config": {
"name": "leaderboard-unaligned",
"datasets": [{"name": "bbcsport", "card": "bbcsport"}, {"name": "webkb", "card": "webkb"}, {"name": "orl-descriptors", "card": "orl-descriptors"}, {"name": "prokaryotic", "card": "prokaryotic"}, {"name": "yaleb-10", "card": "yaleb-10"}, {"name": "handwritten", "card": "handwritten"}, {"name": "pie", "card": "pie"}, {"name": "dermatology", "card": "dermatology"}],
"protocol": {"name": "unaligned", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 3,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "bsv"}],
"metrics": null,
"table": "wide",
"repeats": 1,
"row_order": ["shuffled"],
"realign": "match",
"skip_unsuitable": true,
"max_seconds": 10.0
},
"provenance": {
"versions": {"mvclust": "0.3.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "unaligned",
"sentence": "Under the unaligned protocol, the rows of {ratios} of the samples are permuted in every view but view 0 (counted from 0). Methods are told which, and are scored against the labels of that view.",
"ratio_meaning": "share of samples that are known to be unaligned",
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
"bsv": {"title": "BSV", "origin": "paper", "citation": "Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International Joint Conference on Artificial Intelligence, 2392-2398, 2016.", "bibtex": "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "bsv", "method": "bsv", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "bsv", "method": "bsv", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 1]},
{"label": "bsv", "method": "bsv", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "bsv", "method": "bsv", "dataset": "prokaryotic", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 3]},
{"label": "bsv", "method": "bsv", "dataset": "yaleb-10", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 4]},
{"label": "bsv", "method": "bsv", "dataset": "handwritten", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [2, 5]},
{"label": "bsv", "method": "bsv", "dataset": "pie", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 6]},
{"label": "bsv", "method": "bsv", "dataset": "dermatology", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [3, 7]}
],
"grids": [
[[{}, 0], [{}, 1], [{}, 2], [{}, 3]],
[[{}, 0], [{}, 1], [{}, 2]],
[[{}, 0], [{}, 1], [{}, 2], [{}, 3], [{}, 4], [{}, 5]],
[[{}, 0], [{}, 1]]
],
"keys": [
["ffe677540eb1cd10 259fa6f926e04258 23345dc2650b96d1", "919f7d3a53292f3e 2b8fc9fb8df0d25c 82f3674dc091338b", "fae9cb02357ddc90 d86d359049516cb4 12df96c6d07c555e", "39c4bcbee2357043 22c0ce61cbd5e0d1 5a7023a7a831eb8d"],
["f985fbc9a826a41f f5b3c4f79abc20ef a86d0b4307697705", "80f3f3fc92b3c5a4 33ad4f8d7a1fdd83 e4866f1b5546b99e", "32570cfd46eb4363 28715ec272c7e708 e042f5d77824379f"],
["0f9056ad4b2c0ea8 1f737ecbf2af2178 aaa8b023b3162006", "47595c1d73869f6a adb71879bab57d3d 70e47fa25e6cb835", "8773251f8caf373b c641e27c71fabb7f feb518783e0382cf", "ffbcf44e9c6885f9 526de992fa005afb f4f02a46209307f0"],
["a23c7239e575c829 ac89c46854bfd05e f750c9f001d841df", "339d3feccd7d44a0 48ec3167930591d6 832f7658637f4c7f", "2eedee2592c30b43 4fc879637b52dd79 118bc11e234f2b61"],
["0280e1e402b22e06 5cc34231c667beb6 5d756d4dc77a3960", "c3d6082fc5f4142d 84f72a857fe7c58c 634bf56a82870020", "9fa39702fd652001 eeb5e2f3fd5b6ebd 3c77859665bf7d12"],
["63a834d9c343a333 31bfa4c3db9b18a1 e211bb8a0f39b352", "8d4fbfca894bb67f c2874c53f05656b4 5d3e0bec2a5bb509", "6c16dfd12c858214 ce400005e15368e2 596d7d9b46fa86b6", "51e7718976fda3b0 fffb8018c614f3ee ce54e5569f397daa", "ec88b4fe206e5de4 f7a16824ab8d1dc5 3f8acd1abe387cbc", "974085c9b6b28551 dd2eca3e230fd3c5 9f203f7ab940d36d"],
["63039d87e391eaf8 92d2434a77013ee0 90c04d0bedd05955", "62d55bca234fb542 3c118c074dbb7e0c b7e7c5d35ea89304", "7bc9007063b2d998 043598a6cb8615f7 5457329f82ce202a"],
["6edd8953ad1493e3 fc44d6d10da54b14 8be547e747d3ef70", "37a06c94721e3231 4a4f0eadfba70b2e f21570e2262a8dce"]
]
}
