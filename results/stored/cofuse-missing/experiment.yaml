{
"format": 2,
"name": "cofuse-missing",
"config": {
"name": "cofuse-missing",
"datasets": [{"name": "orl", "card": "orl"}, {"name": "100leaves", "card": "100leaves"}, {"name": "prokaryotic", "card": "prokaryotic"}, {"name": "msrc-v1", "card": "msrc-v1"}, {"name": "ngs", "card": "ngs"}, {"name": "reuters-1200", "card": "reuters-1200"}],
"protocol": {"name": "random-missing", "ratios": [0.3], "masks": "generated", "shared_draw": false, "path": null},
"seeds": 5,
"methods": [{"name": "concat"}, {"name": "pic"}, {"name": "cofuse"}],
"metrics": ["acc", "nmi"],
"table": "mimb",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.2.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "random-missing",
"sentence": "Under the random-missing protocol, the share of samples removed from each view is {ratios}.",
"ratio_meaning": "share of samples removed from each view",
"shared": "random masks"
},
"datasets": {
"orl": {"title": "ORL", "n_samples": 400, "n_views": 4, "n_classes": 40, "sorted_by_class": true, "hash": "66bfe050b597b56a", "card": "orl", "credit": "AT&T Laboratories Cambridge (F. Samaria, A. Harter)", "bibtex": "@misc{data-orl,\n  author = {F. Samaria and A. Harter},\n  title = {{ORL}},\n  howpublished = {Data set}\n}", "stand_in": "The MIMB paper's four deep features of ORL are not public; these views are the four quarters of each face's 1,024 pixels.", "published_as": "orl", "view_hashes": ["5f6462991c9f2217", "f51f70a22a535504", "96db26ff7cbee6a0", "ac0d63ab29672dd1"]},
"100leaves": {"title": "100leaves", "n_samples": 1600, "n_views": 3, "n_classes": 100, "sorted_by_class": true, "hash": "46a5c8a396eaea33", "card": "100leaves", "credit": "C. Mallah, J. Cope, J. Orwell (UCI)", "bibtex": "@misc{data-100leaves,\n  author = {C. Mallah and J. Cope and J. Orwell},\n  title = {{100leaves}},\n  howpublished = {Data set}\n}", "view_hashes": ["3e55264e8a43f688", "8d5fc7b7094c4905", "290796f373a3874b"]},
"prokaryotic": {"title": "Prokaryotic", "n_samples": 551, "n_views": 3, "n_classes": 4, "sorted_by_class": false, "hash": "abc4329d5e0af002", "card": "prokaryotic", "credit": "M. Brbic et al. 2016", "bibtex": "@article{brbic2016landscape,\n  author = {M. Brbi{\\'{c}} and M. Pi{\\v{s}}korec and V. Vidulin and A. Kri{\\v{s}}ko and T. {\\v{S}}muc and F. Supek},\n  title = {{The landscape of microbial phenotypic traits and associated genes}},\n  journal = {Nucleic Acids Research},\n  volume = {44},\n  number = {21},\n  pages = {10074--10090},\n  year = {2016},\n  doi = {10.1093/nar/gkw964}\n}", "view_hashes": ["f08a5498aeca18dc", "f858f222adcb457c", "8a78db591223ee90"]},
"msrc-v1": {"title": "MSRC-v1", "n_samples": 210, "n_views": 5, "n_classes": 7, "sorted_by_class": true, "hash": "9411c81b13ad5bca", "card": "msrc-v1", "credit": "J. Winn, A. Criminisi, T. Minka (Microsoft Research Cambridge)", "bibtex": "@misc{data-msrc-v1,\n  author = {J. Winn and A. Criminisi and T. Minka},\n  title = {{MSRC-v1}},\n  howpublished = {Data set}\n}", "view_hashes": ["b001d06a57cf4140", "6861d06abe88941b", "41788258ab90fd2b", "30b8cc5b87f2a723", "bb8f98c9e136a06f"]},
"ngs": {"title": "NGs", "n_samples": 500, "n_views": 3, "n_classes": 5, "sorted_by_class": true, "hash": "584a270a3fddded7", "card": "ngs", "credit": "K. Lang (20 Newsgroups); subset: C. Grimal, G. Bisson", "bibtex": "@misc{data-ngs,\n  author = {K. Lang and C. Grimal and G. Bisson},\n  title = {{NGs}},\n  howpublished = {Data set}\n}", "view_hashes": ["9c607bbbb2e6653a", "81e435a49cad17f1", "63cd193a012a1985"]},
"reuters-1200": {"title": "Reuters-1200", "n_samples": 1200, "n_views": 5, "n_classes": 6, "sorted_by_class": true, "hash": "fabb0025def87f6d", "card": "reuters-1200", "credit": "M.-R. Amini, N. Usunier, C. Goutte; subset: C. Grimal", "bibtex": "@misc{data-reuters-1200,\n  author = {M.-R. Amini and N. Usunier and C. Goutte},\n  title = {{Reuters-1200}},\n  howpublished = {Data set}\n}", "view_hashes": ["201cc047ec973a87", "9d6356c9155ad505", "fb1db43528a5b172", "81fe1a97d7fa10a5", "8660e463a779d32a"]}
},
"methods": {
"concat": {"title": "Concat", "origin": "paper", "citation": "Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International Joint Conference on Artificial Intelligence, 2392-2398, 2016.", "bibtex": "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]},
"pic": {"title": "PIC", "origin": "paper", "citation": "H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation meets incomplete multi-view data. International Joint Conference on Artificial Intelligence, 3677-3683, 2019.", "bibtex": "@inproceedings{wang2019spectral,\n  author = {H. Wang and L. Zong and B. Liu and Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets incomplete multi-view data}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {3677--3683},\n  year = {2019},\n  doi = {10.24963/ijcai.2019/510}\n}", "preprocess": "sample-zscore"},
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet"]}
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
["308d0d8ff0b5b7f2 e5140ab2220303ac 745d043130f0c485 47e3ec67f8ad653d 0007950746f28ad8"],
["a7dc22862ca2126e ba054ee90c5a4cb9 12b60fe97dff4c47 4f220bf2de05fe11 03646a73273afdf0"],
["adde22219bad6e2a 6276d118c5f2b961 9438d882b321ad88 fd8a0a035bbf362d 9d58bba00048550c"],
["d2ca83a431fb69b8 618f08ce2dec0996 11feb9cc070ec6a9 f61fc39d8b2014cb 1774a993e9207fac"],
["87608671fbedff30 6e1022fc94131c5a 27a096fa1921b116 aa136fba9cf3abea 5b111af05cf89877"],
["fc17bca091891fc9 34e5efa48bce7bf1 d7fb144463e61d03 5b304981e1b19ac4 31d6311b468be40c"],
["8dee344e24a13abf 988dc9448227a4b0 e5edd24f39d88f72 a0dfb420d7b7d5af 1a1bbf67af8d8094"],
["bc55133b496d0dd2 6ae261ea1a7659bf c2c783807c1a637a 59303de3f953f2a4 c80450ac62662a7e"],
["b70607b0aabbe207 b44503c99b3bdd2a 85d233c6cd01f7ba 91502ed569e22974 d2234cd2dbb73fd9"],
["b83f05929faba53f 302168af172744d9 5273f4c90a9b00ce 887af83bcde1a926 be31a47ab0edfe63"],
["d6acc4637cbad5a0 af6a1b269edf22c8 0195d113cdb34e31 7cc8a54df1b78548 79c923b78539bd5c"],
["aeaeec643e88e7f4 2541276eb2453e2b 7dcc7b7e911ae1c0 5d5dafe7e0ab8de3 c395df0c54bfbf9a"],
["9955a348d6539a3a df065072e19aed44 f632cc5a722f8b82 ca712a8b61ab98e3 2706b1d523066dce"],
["2a8ffd649756a6f4 2e999ec62ec6e109 3ecf598a7fa452fd 31c821f2acffb991 88aa76a60939eb6c"],
["bd1a894f13d41eb8 54ae3fdf1a580e52 7a9cd0c90c32c3df 1e634d7823e4d0e6 17ef2b06002c5526"],
["5e8d3c85799f3106 795913fbf3b14873 4ac2d35862684d7d e8e9c4d01f814d23 6186b3ebe09d0020"],
["776a6ee693772e35 a8a7915bdc0f063e 6c1c563eb6afcc51 4fcdcf9aa3ab0240 e3d4e187b12d5231"],
["5da3af2f26ba6332 4689a73d4728e23b e99ed051fa64ecb6 b82d884454522b33 b51f8a6f97540045"]
]
}
