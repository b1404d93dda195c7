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
"methods": [{"name": "concat"}],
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
"concat": {"title": "Concat", "origin": "paper", "citation": "Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International Joint Conference on Artificial Intelligence, 2392-2398, 2016.", "bibtex": "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "concat", "method": "concat", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "concat", "method": "concat", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "concat", "method": "concat", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "concat", "method": "concat", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "concat", "method": "concat", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "concat", "method": "concat", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "concat", "method": "concat", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 6]},
{"label": "Concat (paper)", "method": "concat", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 7]},
{"label": "Concat (paper)", "method": "concat", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 8]},
{"label": "Concat (paper)", "method": "concat", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 9]},
{"label": "Concat (paper)", "method": "concat", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 10]},
{"label": "Concat (paper)", "method": "concat", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 11]},
{"label": "Concat (paper)", "method": "concat", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 12]},
{"label": "Concat (paper)", "method": "concat", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 13]}
],
"grids": [
[[{}, null]]
],
"keys": [
["ec0c273267d13024 fb5d643aefc159ca 5147c5a324f6ef83 65347a5902fa2d32 24fdb6216b54c0ce"],
["b99be81ecae74e5e 15fd3c43d4757497 28c987116f1e8d3f 95a160323e50eabc 1730b798b1b993a4"],
["fc3c14ae120ba93b f4c87366d956dd82 c1f5355808472657 f5f6905eb0531d56 9eed05a6b692ddad"],
["61b84bc237377ed2 339852a2ab83c341 99e2433516c06412 b793498568e50c8a 833e360fa6c9dd12"],
["5e92d16f7d871f12 8a5aad1a003cbbec 579978cb4f14fd65 d828c9d8df65106b 3dd49caf22effc7c"],
["9e68ebc72470a6d8 fae33b9ecba2a4f2 c402c67014d30cca eba6d4ed6102ce89 6cabf5173af67dcb"],
["aeeba5f3e6d739c8 924b94eb6de19789 63bfad4f9968e1b2 29c0d8e2cb6654b7 27151c460ba3062c"],
["1f0ce7578ffb7d83 97bf39b28ae78135 fc4eeda4103e0ed8 5bb302a9d7d25566 b6a8e5e66c82884a"],
["089f64bcda7cc128 481aeac88d1619b0 826af3af16774152 a423dace7144c66f e417955bbc4db4ef"],
["8183b9aebfc9900e fdc9a862943530a2 e72bd4b5a67c7586 337260f39e14e589 c58d0c81886f3e2f"],
["106a382393ad4602 5e9ed3a62157b6f7 5b18dfd917a3a003 c28a389cc42adf9c 10b1726615ff0dea"],
["b265753ee52b0c0a c64af268d1fb655a ea5b04234cdf4107 a4f41e59777e7a9c d1add0e97c292923"],
["c7658f320ee57530 b2ed41ce221d194a 04f0a2eb4179c5ee f2c8d03875c4005b c6e012c15d058f0f"],
["44df1467e292bd01 c77cfce0938717e4 ce87cbe59577e5e8 6db79f5ee224b826 ca6c170dba440f57"]
]
}
