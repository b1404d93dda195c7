{
"format": 2,
"name": "leaderboard-complete",
"config": {
"name": "leaderboard-complete",
"datasets": [{"name": "bbcsport", "card": "bbcsport"}, {"name": "3sources", "card": "3sources"}, {"name": "webkb", "card": "webkb"}, {"name": "msrc-v1", "card": "msrc-v1"}, {"name": "orl-descriptors", "card": "orl-descriptors"}, {"name": "ngs", "card": "ngs"}, {"name": "prokaryotic", "card": "prokaryotic"}, {"name": "cub", "card": "cub"}, {"name": "yaleb-10", "card": "yaleb-10"}, {"name": "aloi-10", "card": "aloi-10"}, {"name": "handwritten", "card": "handwritten"}, {"name": "landuse-21", "card": "landuse-21"}, {"name": "pie", "card": "pie"}, {"name": "webkb-1051", "card": "webkb-1051"}, {"name": "dermatology", "card": "dermatology"}, {"name": "tcga-lgg", "card": "tcga-lgg"}],
"protocol": {"name": "as-is", "ratios": null, "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 3,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "random"}],
"tune": {"select": ["other-datasets", "silhouette", "best"], "search_seeds": 1, "max_seconds": 10.0},
"metrics": null,
"table": "wide",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": true,
"max_seconds": 120.0
},
"provenance": {
"versions": {"mvclust": "0.3.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "as-is",
"sentence": "No view is removed from any sample."
},
"datasets": {
"bbcsport": {"title": "BBCSport", "n_samples": 116, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "e4259e52807fa1ad", "card": "bbcsport", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC; masks: Jie Wen et al.", "bibtex": "@inproceedings{greene2006practical,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{Practical solutions to the problem of diagonal dominance in kernel document clustering}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {377--384},\n  year = {2006}\n}", "published_as": "bbcsport", "features": [1991, 2063, 2113, 2158], "classes_hash": "8a0fe8757b930fc5", "view_hashes": ["4db1b04d519ab744", "c8fb5d2df045f69c", "f6fa6e832eb77711", "f2b7ef3f551b4f7d"]},
"3sources": {"title": "3Sources", "n_samples": 169, "n_views": 3, "n_classes": 6, "sorted_by_class": false, "hash": "88efcda9ba1ae1c9", "card": "3sources", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.", "bibtex": "@inproceedings{greene2009matrix,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{A matrix factorization approach for integrating multiple data views}},\n  booktitle = {European Conference on Machine Learning and Principles and Practice of Knowledge Discovery in Databases},\n  pages = {423--438},\n  year = {2009},\n  doi = {10.1007/978-3-642-04180-8_45}\n}", "published_as": "3sources", "features": [3560, 3631, 3068], "classes_hash": "3c3358f0ca854c05", "view_hashes": ["c161a39c1b1bf8bf", "b82dffe6618a120a", "efa11734a9f19262"]},
"webkb": {"title": "WebKB", "n_samples": 203, "n_views": 3, "n_classes": 4, "sorted_by_class": false, "hash": "d4a522b3cbe8d5b0", "card": "webkb", "credit": "M. Craven et al. (CMU WebKB); P. Sen et al. (LINQS)", "bibtex": "@inproceedings{craven1998learning,\n  author = {M. Craven and D. DiPasquo and D. Freitag and A. McCallum and T. Mitchell and K. Nigam and S. Slattery},\n  title = {{Learning to extract symbolic knowledge from the World Wide Web}},\n  booktitle = {National Conference on Artificial Intelligence (AAAI)},\n  pages = {509--516},\n  year = {1998}\n}", "features": [1703, 230, 230], "classes_hash": "48c632ef584d79ef", "view_hashes": ["371039fa06bd9490", "f15797ccedc8308a", "61361d0a0bb65b85"]},
"msrc-v1": {"title": "MSRC-v1", "n_samples": 210, "n_views": 5, "n_classes": 7, "sorted_by_class": true, "hash": "9411c81b13ad5bca", "card": "msrc-v1", "credit": "J. Winn, A. Criminisi, T. Minka (Microsoft Research Cambridge)", "bibtex": "@inproceedings{winn2005object,\n  author = {J. Winn and A. Criminisi and T. Minka},\n  title = {{Object categorization by learned universal visual dictionary}},\n  booktitle = {IEEE International Conference on Computer Vision},\n  volume = {2},\n  pages = {1800--1807},\n  year = {2005}\n}", "features": [24, 576, 512, 256, 254], "classes_hash": "6f59431fe14bbf70", "view_hashes": ["b001d06a57cf4140", "6861d06abe88941b", "41788258ab90fd2b", "30b8cc5b87f2a723", "bb8f98c9e136a06f"]},
"orl-descriptors": {"title": "ORL (descriptors)", "n_samples": 400, "n_views": 4, "n_classes": 40, "sorted_by_class": true, "hash": "63bbe088ed6d65d0", "card": "orl-descriptors", "credit": "AT&T Laboratories Cambridge (F. Samaria, A. Harter)", "bibtex": "@inproceedings{samaria1994parameterisation,\n  author = {F. S. Samaria and A. C. Harter},\n  title = {{Parameterisation of a stochastic model for human face identification}},\n  booktitle = {IEEE Workshop on Applications of Computer Vision},\n  pages = {138--142},\n  year = {1994}\n}", "stand_in": "The MIMB paper's four deep features of ORL are not public; these views are four classical image descriptors.", "published_as": "orl", "features": [512, 59, 864, 254], "classes_hash": "54e441a07bf934bb", "view_hashes": ["fee6c8a7cc5dff86", "0ff39f3767c4e04b", "0c6c36744ea7a364", "5f3ffb313a379ebe"]},
"ngs": {"title": "NGs", "n_samples": 500, "n_views": 3, "n_classes": 5, "sorted_by_class": true, "hash": "584a270a3fddded7", "card": "ngs", "credit": "K. Lang (20 Newsgroups); subset: C. Grimal, G. Bisson", "bibtex": "@inproceedings{lang1995newsweeder,\n  author = {Ken Lang},\n  title = {{NewsWeeder: Learning to filter netnews}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {331--339},\n  year = {1995},\n  doi = {10.1016/B978-1-55860-377-6.50048-7}\n}", "features": [2000, 2000, 2000], "classes_hash": "0dad1e24975f7308", "view_hashes": ["9c607bbbb2e6653a", "81e435a49cad17f1", "63cd193a012a1985"]},
"prokaryotic": {"title": "Prokaryotic", "n_samples": 551, "n_views": 3, "n_classes": 4, "sorted_by_class": false, "hash": "abc4329d5e0af002", "card": "prokaryotic", "credit": "M. Brbic et al. 2016", "bibtex": "@article{brbic2016landscape,\n  author = {M. Brbi{\\'{c}} and M. Pi{\\v{s}}korec and V. Vidulin and A. Kri{\\v{s}}ko and T. {\\v{S}}muc and F. Supek},\n  title = {{The landscape of microbial phenotypic traits and associated genes}},\n  journal = {Nucleic Acids Research},\n  volume = {44},\n  number = {21},\n  pages = {10074--10090},\n  year = {2016},\n  doi = {10.1093/nar/gkw964}\n}", "features": [393, 3, 438], "classes_hash": "3d61e27540b036c4", "view_hashes": ["f08a5498aeca18dc", "f858f222adcb457c", "8a78db591223ee90"]},
"cub": {"title": "CUB", "n_samples": 600, "n_views": 2, "n_classes": 10, "sorted_by_class": true, "hash": "2261c772ccc928bf", "card": "cub", "credit": "C. Wah et al. (Caltech-UCSD Birds); features: C. Zhang et al. 2019 (CPM-Nets)", "bibtex": "@misc{wah2011caltech,\n  author = {Catherine Wah and Steve Branson and Peter Welinder and Pietro Perona and Serge Belongie},\n  title = {{The Caltech-UCSD Birds-200-2011 dataset}},\n  howpublished = {Technical report CNS-TR-2011-001, California Institute of Technology},\n  year = {2011}\n}", "features": [1024, 300], "classes_hash": "611d28693746791e", "view_hashes": ["23414c57009680b0", "0cfa716030353ef7"]},
"yaleb-10": {"title": "Extended YaleB-10", "n_samples": 640, "n_views": 3, "n_classes": 10, "sorted_by_class": true, "hash": "5b9d5ca5cff3ea5b", "card": "yaleb-10", "credit": "A. Georghiades, P. Belhumeur, D. Kriegman; K.-C. Lee, J. Ho", "bibtex": "@article{georghiades2001few,\n  author = {A. S. Georghiades and P. N. Belhumeur and D. J. Kriegman},\n  title = {{From few to many: Illumination cone models for face recognition under variable lighting and pose}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {23},\n  number = {6},\n  pages = {643--660},\n  year = {2001}\n}", "features": [1024, 1239, 256], "classes_hash": "875ab57591457abd", "view_hashes": ["7301b963e901e284", "d516d35a10ca3529", "930f939c7118cbd9"]},
"aloi-10": {"title": "ALOI-10", "n_samples": 1079, "n_views": 4, "n_classes": 10, "sorted_by_class": true, "hash": "580056056ecc0f44", "card": "aloi-10", "credit": "J.-M. Geusebroek, G. Burghouts, A. Smeulders (ALOI)", "bibtex": "@article{geusebroek2005amsterdam,\n  author = {J. M. Geusebroek and G. J. Burghouts and A. W. M. Smeulders},\n  title = {{The Amsterdam library of object images}},\n  journal = {International Journal of Computer Vision},\n  volume = {61},\n  number = {1},\n  pages = {103--112},\n  year = {2005},\n  doi = {10.1023/B:VISI.0000042993.50813.60}\n}", "features": [64, 64, 77, 13], "classes_hash": "bf344f284456e978", "view_hashes": ["bfa3fb8408be6a4d", "4aeaf6534666e757", "93025f9b3b2e01b8", "e0cdff621289292c"]},
"handwritten": {"title": "Handwritten", "n_samples": 2000, "n_views": 6, "n_classes": 10, "sorted_by_class": true, "hash": "2e84b686f4564317", "card": "handwritten", "credit": "R. P. W. Duin (UCI Multiple Features)", "bibtex": "@misc{duin1998multiple,\n  author = {Robert Duin},\n  title = {{Multiple Features}},\n  howpublished = {UCI Machine Learning Repository},\n  year = {1998},\n  doi = {10.24432/C5HC70}\n}", "features": [240, 76, 216, 47, 64, 6], "classes_hash": "2b1636e92dc42ddc", "view_hashes": ["3e810b4cf1b4a5eb", "e74ca721d694551b", "b65757355eddf829", "3245915c83bc5f4c", "3438eb1e9175f784", "5a9fc93840686e38"]},
"landuse-21": {"title": "LandUse-21", "n_samples": 2100, "n_views": 3, "n_classes": 21, "sorted_by_class": true, "hash": "d51ecc1eb275f622", "card": "landuse-21", "credit": "Y. Yang and S. Newsam (UC Merced)", "bibtex": "@inproceedings{yang2010bag,\n  author = {Yi Yang and Shawn Newsam},\n  title = {{Bag-of-visual-words and spatial extensions for land-use classification}},\n  booktitle = {ACM SIGSPATIAL International Conference on Advances in Geographic Information Systems},\n  pages = {270--279},\n  year = {2010},\n  doi = {10.1145/1869790.1869829}\n}", "features": [20, 59, 40], "classes_hash": "b62910fb356e1a91", "view_hashes": ["83b652a289b1616b", "0170a129a1eff2aa", "2985dd4c29200802"]},
"pie": {"title": "PIE", "n_samples": 680, "n_views": 3, "n_classes": 68, "sorted_by_class": true, "hash": "2fad84c97d049a3d", "card": "pie", "credit": "T. Sim, S. Baker, M. Bsat (CMU PIE; not confirmed)", "features": [484, 256, 279], "classes_hash": "dd3428c1b67a29f4", "view_hashes": ["e692e14453397576", "b2953611245a8026", "4737aed5d0690542"]},
"webkb-1051": {"title": "WebKB-1051", "n_samples": 1051, "n_views": 2, "n_classes": 2, "sorted_by_class": false, "hash": "ce09f68ca94edee4", "card": "webkb-1051", "credit": "M. Craven et al. (CMU WebKB); the two views: A. Blum and T. Mitchell 1998 (not confirmed)", "bibtex": "@inproceedings{craven1998learning,\n  author = {M. Craven and D. DiPasquo and D. Freitag and A. McCallum and T. Mitchell and K. Nigam and S. Slattery},\n  title = {{Learning to extract symbolic knowledge from the World Wide Web}},\n  booktitle = {National Conference on Artificial Intelligence (AAAI)},\n  pages = {509--516},\n  year = {1998}\n}", "features": [2949, 334], "classes_hash": "1bb45a2384ab9fa0", "view_hashes": ["d7f3e07cae31ab12", "2badda9786655596"]},
"dermatology": {"title": "Dermatology", "n_samples": 358, "n_views": 2, "n_classes": 6, "sorted_by_class": false, "hash": "b8f2c3e0f797b2d0", "card": "dermatology", "credit": "N. Ilter and H. A. Guvenir (UCI Dermatology; not confirmed)", "features": [12, 22], "classes_hash": "7e3a9d82462420e1", "view_hashes": ["ed7ec822bc43dd54", "6f94b380bb3cd891"]},
"tcga-lgg": {"title": "TCGA-LGG", "n_samples": 267, "n_views": 2, "n_classes": 3, "sorted_by_class": false, "hash": "d4e5147c9889bf51", "card": "tcga-lgg", "credit": "The Cancer Genome Atlas; prepared by A. Khan and P. Maji (CoALa)", "features": [333, 209], "classes_hash": "71f1f20bd53cde1b", "view_hashes": ["9180cad47610cd1c", "0b2ad7ce15360c9a"]}
},
"methods": {
"random": {"title": "Random", "origin": "paper", "preprocess": "none", "note": "A floor ignores the data, and takes no rank."}
},
"cells": [
{"label": "random", "method": "random", "dataset": "bbcsport", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "random", "method": "random", "dataset": "3sources", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "random", "method": "random", "dataset": "webkb", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "random", "method": "random", "dataset": "msrc-v1", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "random", "method": "random", "dataset": "orl-descriptors", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "random", "method": "random", "dataset": "ngs", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "random", "method": "random", "dataset": "prokaryotic", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 6]},
{"label": "random", "method": "random", "dataset": "cub", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 7]},
{"label": "random", "method": "random", "dataset": "yaleb-10", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 8]},
{"label": "random", "method": "random", "dataset": "aloi-10", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 9]},
{"label": "random", "method": "random", "dataset": "handwritten", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 10]},
{"label": "random", "method": "random", "dataset": "landuse-21", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 11]},
{"label": "random", "method": "random", "dataset": "pie", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 12]},
{"label": "random", "method": "random", "dataset": "webkb-1051", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 13]},
{"label": "random", "method": "random", "dataset": "dermatology", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 14]},
{"label": "random", "method": "random", "dataset": "tcga-lgg", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 15]}
],
"grids": [
[[{}, null]]
],
"keys": [
["a71c9dfb569bb4c0 a9338de1b96d65c4 5ca33f85a012d2ea"],
["1991441eab659e2a 9223498069bc7f9c 36b097a4fc8a8359"],
["e5dd3134b9703d7a 8a9ce97ad0391dc7 84117ec77dc96b70"],
["7027c3668f87ba1c 8516178913c98dfb 4144d55439dbaa34"],
["22730ccde6af8027 252494299301fa7b 8d37f3c55b3f7eb9"],
["ebdb862edbda7e27 42b1a632adf0b7fa ce5b522ae92bf571"],
["6a00e775d80a590f f4522bc5269d71e4 826b11733ee7edf5"],
["5a6fc89f909ca39d 96d74e7dc5c9b48a a51309e2e2d1b15f"],
["db22d8f1574161c5 96e82c5081990c6a 10e606a5ace157cf"],
["7bf61fd1cf0ace15 aa62e9935437c023 904666a533df74e9"],
["271485a4f785edaa c5b65b5c92b6dc25 0b8dca40cff6fe22"],
["ca555fe7937f2cd0 1124f5b8b7c3be8f 0d29861d2f213615"],
["ebbcb8a41e9d387f 6b21d87313e0fddb 9b96ce2bb33448ed"],
["2daea08521abf430 c999e2826d24c23c 2f527afa973cb041"],
["e218ede4bb592c62 e5b4f47bd1a1791c c4426e7817668b43"],
["6c5bdd8742b9e7bd 925c0b79d3d51a66 809d95e37f600293"]
]
}
