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
"methods": [{"name": "daimc"}],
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
"daimc": {"title": "DAIMC", "origin": "paper", "citation": "Menglei Hu, Songcan Chen. Doubly aligned incomplete multi-view clustering. International Joint Conference on Artificial Intelligence, 2262-2268, 2018.", "bibtex": "@inproceedings{hu2018doubly,\n  author = {Menglei Hu and Songcan Chen},\n  title = {{Doubly aligned incomplete multi-view clustering}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2262--2268},\n  year = {2018}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "daimc", "method": "daimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "daimc", "method": "daimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "daimc", "method": "daimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "daimc", "method": "daimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "daimc", "method": "daimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "DAIMC (other-datasets)", "method": "daimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "DAIMC (other-datasets)", "method": "daimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "DAIMC (other-datasets)", "method": "daimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "DAIMC (other-datasets)", "method": "daimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "DAIMC (other-datasets)", "method": "daimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "DAIMC (silhouette)", "method": "daimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "DAIMC (silhouette)", "method": "daimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "DAIMC (silhouette)", "method": "daimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "DAIMC (silhouette)", "method": "daimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "DAIMC (silhouette)", "method": "daimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "DAIMC (best)", "method": "daimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "DAIMC (best)", "method": "daimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "DAIMC (best)", "method": "daimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "DAIMC (best)", "method": "daimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "DAIMC (best)", "method": "daimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "DAIMC (paper)", "method": "daimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 16]},
{"label": "DAIMC (paper)", "method": "daimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 17]},
{"label": "DAIMC (paper)", "method": "daimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "DAIMC (paper)", "method": "daimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "DAIMC (paper)", "method": "daimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]}
],
"grids": [
[[{}, null]],
[[{"alpha": 0.0001, "beta": 10000.0}, null], [{"alpha": 0.001, "beta": 0.01}, null], [{"alpha": 0.0001, "beta": 100.0}, null], [{"alpha": 10.0, "beta": 0.1}, null], [{"alpha": 0.1, "beta": 1000.0}, null], [{"alpha": 0.001, "beta": 1.0}, null], [{"alpha": 10.0, "beta": 10.0}, null], [{"alpha": 0.1, "beta": 0.01}, null]]
],
"keys": [
["3b1eebd58210e82d 5915a15f344689e3 cecdaada0e5a092e fb6d4b8a7dad174c 2f9558069030cfa9"],
["e48a00e6274415c6 a71db400e148df24 dfaa92147cb62226 889eddd910106073 2abdb7a5ddd93d5e"],
["b6a7769a5f38b396 cb02ce91f7d95221 dbb2a877812fc924 4355a199d20f8961 620061eb634b754e"],
["35b0e5c846277452 6081c1c4616b7006 95915b536522682a 5b5c32fc2ac56615 463fc8c61b43dfa7"],
["594989a1e727cbd5 85710cfdfa1a12be 3dac7bd495ac24fc 275757d92548d743 b54cdde138e449e9"],
["3b1eebd58210e82d", "221e6aa2727840eb", "55781574c7017cd4", "e961ac6ad706d445", "e16c393cb5c62bc2 8641110b591b0feb 926c03982caddc82 c00e90e8e82480b5 ac8f7acd5718c0e9", "41e26b8dcb091d8e", "ffde0b31cdd2c906", "c7a54c3a7cf661c2"],
["e48a00e6274415c6", "68c46881fe717022", "13be82958ad51e26", "2465a48c7676d9ed", "cb3378113f883ad7", "52c37d90794cf1ef", "a7297aa0ef15a333 49cce4c01e49f8e8 052de80926d90623 84ee12af7c26edd1 c900900ddaec8c2f", "5db12de4ff6fb6bd"],
["b6a7769a5f38b396", "03725e12a667760a", "290512d3a7720cb6", "c5365c44f7a5d10e", "0418935a0cf96afa 468b52b614ecd53f cb218bb9ab45872b 425947936686363c 5b1c320984ce18cf", "0aa7dcedabe48c58", "ee7536cf65f0204f", "2ec5e15e2b15effd"],
["35b0e5c846277452", "c05ff88534718f24", "63cb35f54be715ab", "06b90795aa74e038", "b449ab35f66147a1 05983ee23b472382 1e76ffb1f2c61ac3 3ce76731120bb4d7 7c2d501cf75d3c1a", "98195bdb02791ab8", "fde17706fd08ff79", "ce233eea76216254"],
["594989a1e727cbd5", "b081e647d764176b", "581dda45f6daaf00", "bcc478fa1981a696", "d6e4c6612ca934de d96b139645f3a4cf 491665076039c036 926bfd963f452a6c 2b562ed116fe01ef", "67280c3b1c8ef933", "d1c531641c50ea2b", "548ce91ddef900ef"],
["3b1eebd58210e82d", "221e6aa2727840eb", "55781574c7017cd4", "e961ac6ad706d445 d2346027aeadea21 1f36c8498ae5dc2c b61c4c5f3c41fb4b 2d62afb43ec5f3fd", "e16c393cb5c62bc2", "41e26b8dcb091d8e", "ffde0b31cdd2c906", "c7a54c3a7cf661c2"],
["b6a7769a5f38b396", "03725e12a667760a", "290512d3a7720cb6", "c5365c44f7a5d10e", "0418935a0cf96afa", "0aa7dcedabe48c58", "ee7536cf65f0204f 179021c84df26f6b af5f836ecedcd86a 361d89d75ba8e823 59faceea3b0947e6", "2ec5e15e2b15effd"],
["35b0e5c846277452", "c05ff88534718f24", "63cb35f54be715ab", "06b90795aa74e038", "b449ab35f66147a1", "98195bdb02791ab8", "fde17706fd08ff79 58c45b8e64051dc6 8b2f312e4c91a787 92e09b8052dda63c 3e8239fced48d25d", "ce233eea76216254"],
["594989a1e727cbd5", "b081e647d764176b", "581dda45f6daaf00", "bcc478fa1981a696", "d6e4c6612ca934de", "67280c3b1c8ef933", "d1c531641c50ea2b cde6d56871b9172c 1ad9f9d12ba0c149 03e80efc4626526f 3242359ab5acb33e", "548ce91ddef900ef"],
["3b1eebd58210e82d", "221e6aa2727840eb", "55781574c7017cd4", "e961ac6ad706d445", "e16c393cb5c62bc2", "41e26b8dcb091d8e", "ffde0b31cdd2c906 2b4fe755b9524d7d 7c3a262753397ee4 3e1cfb829734f789 255a420a30b836df", "c7a54c3a7cf661c2"],
["e48a00e6274415c6", "68c46881fe717022 1a35503393bf5a89 96710f51c274dc50 72dd3daa7f333212 f03caa378463fc96", "13be82958ad51e26", "2465a48c7676d9ed", "cb3378113f883ad7", "52c37d90794cf1ef", "a7297aa0ef15a333", "5db12de4ff6fb6bd"],
["d9226f96e0a16ef8 c95855270d7ecdb7 16d754dac064032b 1ccc5f5d4d0ffd4a ef458eb7b4b2b103"],
["7382f391782bfb5b a425046804e713ee 8904627021b58f51 ff7acbcb3ad559a9 766f9a5c3dbae61b"],
["f7d1984c7262547f b726a4ec6867f863 8a2a82a39c6d69a3 6e97437bcbe17fcd 9bdb8063ccc72c77"],
["3c5f82bac7fb83f2 01f772628fd7d278 15a84dcb0b65a54c de1d2a75b5c5add9 c25f58d1b201ae6b"],
["17390845d89e2f89 fd5bb89cd2fc7921 184df9a226b9dfe8 bd504c6da36fe7f8 1cc497d28098b56f"]
]
}
