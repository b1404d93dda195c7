{
"format": 2,
"name": "cofuse-missing",
"config": {
"name": "cofuse-missing",
"datasets": [{"name": "orl", "card": "orl"}, {"name": "100leaves", "card": "100leaves"}, {"name": "prokaryotic", "card": "prokaryotic"}, {"name": "msrc-v1", "card": "msrc-v1"}, {"name": "ngs", "card": "ngs"}, {"name": "reuters-1200", "card": "reuters-1200"}],
"protocol": {"name": "random-missing", "ratios": [0.3], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 5,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "concat"}, {"name": "pic"}, {"name": "cofuse"}],
"metrics": ["acc", "nmi"],
"table": "mimb",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.3.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "random-missing",
"sentence": "Under the random-missing protocol, the share of samples removed from each view is {ratios}.",
"ratio_meaning": "share of samples removed from each view",
"shared": "random masks"
},
"datasets": {
"orl": {"title": "ORL", "n_samples": 400, "n_views": 4, "n_classes": 40, "sorted_by_class": true, "hash": "66bfe050b597b56a", "card": "orl", "credit": "AT&T Laboratories Cambridge (F. Samaria, A. Harter)", "bibtex": "@inproceedings{samaria1994parameterisation,\n  author = {F. S. Samaria and A. C. Harter},\n  title = {{Parameterisation of a stochastic model for human face identification}},\n  booktitle = {IEEE Workshop on Applications of Computer Vision},\n  pages = {138--142},\n  year = {1994}\n}", "stand_in": "The MIMB paper's four deep features of ORL are not public; these views are the four quarters of each face's 1,024 pixels.", "published_as": "orl", "features": [256, 256, 256, 256], "classes_hash": "54e441a07bf934bb", "view_hashes": ["5f6462991c9f2217", "f51f70a22a535504", "96db26ff7cbee6a0", "ac0d63ab29672dd1"]},
"100leaves": {"title": "100leaves", "n_samples": 1600, "n_views": 3, "n_classes": 100, "sorted_by_class": true, "hash": "46a5c8a396eaea33", "card": "100leaves", "credit": "C. Mallah, J. Cope, J. Orwell (UCI)", "bibtex": "@article{mallah2013plant,\n  author = {Charles Mallah and James Cope and James Orwell},\n  title = {{Plant leaf classification using probabilistic integration of shape, texture and margin features}},\n  journal = {Signal Processing, Pattern Recognition and Applications},\n  year = {2013}\n}", "features": [64, 64, 64], "classes_hash": "bc550f0f94929fdc", "view_hashes": ["3e55264e8a43f688", "8d5fc7b7094c4905", "290796f373a3874b"]},
"prokaryotic": {"title": "Prokaryotic", "n_samples": 551, "n_views": 3, "n_classes": 4, "sorted_by_class": false, "hash": "abc4329d5e0af002", "card": "prokaryotic", "credit": "M. Brbic et al. 2016", "bibtex": "@article{brbic2016landscape,\n  author = {M. Brbi{\\'{c}} and M. Pi{\\v{s}}korec and V. Vidulin and A. Kri{\\v{s}}ko and T. {\\v{S}}muc and F. Supek},\n  title = {{The landscape of microbial phenotypic traits and associated genes}},\n  journal = {Nucleic Acids Research},\n  volume = {44},\n  number = {21},\n  pages = {10074--10090},\n  year = {2016},\n  doi = {10.1093/nar/gkw964}\n}", "features": [393, 3, 438], "classes_hash": "3d61e27540b036c4", "view_hashes": ["f08a5498aeca18dc", "f858f222adcb457c", "8a78db591223ee90"]},
"msrc-v1": {"title": "MSRC-v1", "n_samples": 210, "n_views": 5, "n_classes": 7, "sorted_by_class": true, "hash": "9411c81b13ad5bca", "card": "msrc-v1", "credit": "J. Winn, A. Criminisi, T. Minka (Microsoft Research Cambridge)", "bibtex": "@inproceedings{winn2005object,\n  author = {J. Winn and A. Criminisi and T. Minka},\n  title = {{Object categorization by learned universal visual dictionary}},\n  booktitle = {IEEE International Conference on Computer Vision},\n  volume = {2},\n  pages = {1800--1807},\n  year = {2005}\n}", "features": [24, 576, 512, 256, 254], "classes_hash": "6f59431fe14bbf70", "view_hashes": ["b001d06a57cf4140", "6861d06abe88941b", "41788258ab90fd2b", "30b8cc5b87f2a723", "bb8f98c9e136a06f"]},
"ngs": {"title": "NGs", "n_samples": 500, "n_views": 3, "n_classes": 5, "sorted_by_class": true, "hash": "584a270a3fddded7", "card": "ngs", "credit": "K. Lang (20 Newsgroups); subset: C. Grimal, G. Bisson", "bibtex": "@inproceedings{lang1995newsweeder,\n  author = {Ken Lang},\n  title = {{NewsWeeder: Learning to filter netnews}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {331--339},\n  year = {1995},\n  doi = {10.1016/B978-1-55860-377-6.50048-7}\n}", "features": [2000, 2000, 2000], "classes_hash": "0dad1e24975f7308", "view_hashes": ["9c607bbbb2e6653a", "81e435a49cad17f1", "63cd193a012a1985"]},
"reuters-1200": {"title": "Reuters-1200", "n_samples": 1200, "n_views": 5, "n_classes": 6, "sorted_by_class": true, "hash": "fabb0025def87f6d", "card": "reuters-1200", "credit": "M.-R. Amini, N. Usunier, C. Goutte; subset: C. Grimal", "bibtex": "@inproceedings{amini2009learning,\n  author = {Massih R. Amini and Nicolas Usunier and Cyril Goutte},\n  title = {{Learning from multiple partially observed views - an application to multilingual text categorization}},\n  booktitle = {Advances in Neural Information Processing Systems},\n  volume = {22},\n  pages = {28--36},\n  year = {2009}\n}", "features": [2000, 2000, 2000, 2000, 2000], "classes_hash": "21f42922a2819ba8", "view_hashes": ["201cc047ec973a87", "9d6356c9155ad505", "fb1db43528a5b172", "81fe1a97d7fa10a5", "8660e463a779d32a"]}
},
"methods": {
"concat": {"title": "Concat", "origin": "paper", "citation": "Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International Joint Conference on Artificial Intelligence, 2392-2398, 2016.", "bibtex": "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]},
"pic": {"title": "PIC", "origin": "paper", "citation": "H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation meets incomplete multi-view data. International Joint Conference on Artificial Intelligence, 3677-3683, 2019.", "bibtex": "@inproceedings{wang2019spectral,\n  author = {H. Wang and L. Zong and B. Liu and Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets incomplete multi-view data}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {3677--3683},\n  year = {2019},\n  doi = {10.24963/ijcai.2019/510}\n}", "preprocess": "sample-zscore"},
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet", "acm", "citeseer"]}
},
"cells": [
{"label": "concat", "method": "concat", "dataset": "orl", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "concat", "method": "concat", "dataset": "100leaves", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "concat", "method": "concat", "dataset": "prokaryotic", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "concat", "method": "concat", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "concat", "method": "concat", "dataset": "ngs", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "concat", "method": "concat", "dataset": "reuters-1200", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "pic", "method": "pic", "dataset": "orl", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 6]},
{"label": "pic", "method": "pic", "dataset": "100leaves", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 7]},
{"label": "pic", "method": "pic", "dataset": "prokaryotic", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 8]},
{"label": "pic", "method": "pic", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 9]},
{"label": "pic", "method": "pic", "dataset": "ngs", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 10]},
{"label": "pic", "method": "pic", "dataset": "reuters-1200", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 11]},
{"label": "cofuse", "method": "cofuse", "dataset": "orl", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 12]},
{"label": "cofuse", "method": "cofuse", "dataset": "100leaves", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 13]},
{"label": "cofuse", "method": "cofuse", "dataset": "prokaryotic", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 14]},
{"label": "cofuse", "method": "cofuse", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 15]},
{"label": "cofuse", "method": "cofuse", "dataset": "ngs", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 16]},
{"label": "cofuse", "method": "cofuse", "dataset": "reuters-1200", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 17]}
],
"grids": [
[[{}, null]]
],
"keys": [
["9ae26636cc41dc2f c853341fa7f58688 9afefc9dbc888afe b0a7fbb5801b3797 86d0dfb9380c59ff"],
["a2212f89ee916a72 b688b258fddcd206 619a44cbeba5ede2 768341733591aa5a 2ca3db40b1e47f27"],
["19842eb5a142ed6f 88ed016ccc490a92 b2a485343be2da78 c8e8da4c02bb9f60 22c71ede2555a8d2"],
["b07304ea99d4a6e0 ad25002700568c09 cf16d379455af686 5cffbeadfad15b1d 0f1243d4111a35b4"],
["1bd13d5906a9a994 d367353243e9cbe0 652b6a48f94cc7a1 feceb977b22ebdab 9dcaf326c7c3b12a"],
["0f492ee5134bf299 04c9c75cecc3a741 3b0d26002b3b916e f03a6b1f3866106b e0da4cdaa0a820b2"],
["3983197edd3c1dea 8d903e43933eff9b 9447b70fe3212230 b1c437d333ef5bb4 c47bbe8ab89ea7d2"],
["24a07f4ec07bf024 04059562003c5c83 4357a2078a8eb96c b98ca153989fb8a3 0cbe1ea8b6c4eef6"],
["07c48440adffa63e 98b7d87b0b74e522 1c5f0f6223788649 7f413c7f65e66ed8 ccaac51d0b164855"],
["0f1364d34c87ffba b482f99bac4c6ba5 1a96171ddd55a40b aa7d82f730761be7 180b852ea5f60ad9"],
["13c8264121f35c87 4650e2e703a0d737 e363a734754ebea4 30ab6d434bb05d72 b28e5d0c83aa3f52"],
["06ab7ac1f5cfc1a4 344132c0e9a13c86 a7a4ab5cdba0064c c4c806dc3cd61128 7bc9c428b429fbb7"],
["776dd582e87316de d11f45701d9a0231 12b06a527f5137ae 936639cb8e9aed0c 3ed40efdb3c9f15f"],
["16cdad1e75dbb021 4b2109fd085ebb9a 0ec8d9d5a10c5168 c864c221cd33d531 26b3fcc6571fec90"],
["206fa45deb829d5d 177e4c0fa2c21df2 630190b8f8eced80 4c960a7ac05f3ec6 a00ad603ded1ff30"],
["9c1cf21df9986943 91771c193005b5ba 7369a7a4d5a83265 b7cba0893aca1505 285b51b7a8c47aed"],
["d60bc9f8db3f62f3 b91c2aef85d0b25f 9deafa2804e72d95 86e00409d7289761 00bd89fc681de688"],
["90c2d7f7f3f72dd1 bbc53dfb671efe50 5157dfe3f603a464 7e8743b555617a62 d8a705213f39bec4"]
]
}
