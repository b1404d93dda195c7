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
"methods": [{"name": "pic"}],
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
"pic": {"title": "PIC", "origin": "paper", "citation": "H. Wang, L. Zong, B. Liu, Y. Yang, W. Zhou. Spectral perturbation meets incomplete multi-view data. International Joint Conference on Artificial Intelligence, 3677-3683, 2019.", "bibtex": "@inproceedings{wang2019spectral,\n  author = {H. Wang and L. Zong and B. Liu and Y. Yang and W. Zhou},\n  title = {{Spectral perturbation meets incomplete multi-view data}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {3677--3683},\n  year = {2019},\n  doi = {10.24963/ijcai.2019/510}\n}", "preprocess": "sample-zscore"}
},
"cells": [
{"label": "pic", "method": "pic", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "pic", "method": "pic", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "pic", "method": "pic", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "pic", "method": "pic", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "pic", "method": "pic", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "PIC (other-datasets)", "method": "pic", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "PIC (other-datasets)", "method": "pic", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "PIC (other-datasets)", "method": "pic", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "PIC (other-datasets)", "method": "pic", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "PIC (other-datasets)", "method": "pic", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "PIC (silhouette)", "method": "pic", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "PIC (silhouette)", "method": "pic", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "PIC (silhouette)", "method": "pic", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "PIC (silhouette)", "method": "pic", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "PIC (silhouette)", "method": "pic", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "PIC (best)", "method": "pic", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "PIC (best)", "method": "pic", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "PIC (best)", "method": "pic", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "PIC (best)", "method": "pic", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "PIC (best)", "method": "pic", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "PIC (paper)", "method": "pic", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 17]},
{"label": "PIC (paper)", "method": "pic", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "PIC (paper)", "method": "pic", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "PIC (paper)", "method": "pic", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]},
{"label": "PIC (paper)", "method": "pic", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 21]}
],
"grids": [
[[{}, null]],
[[{"beta": 0.1, "n_neighbors": 15}, null], [{"beta": 0.1, "n_neighbors": 5}, null], [{"beta": 0.01, "n_neighbors": 30}, null], [{"beta": 10.0, "n_neighbors": 10}, null], [{"beta": 1.0, "n_neighbors": 30}, null], [{"beta": 0.1, "n_neighbors": 10}, null], [{"beta": 0.01, "n_neighbors": 50}, null], [{"beta": 10.0, "n_neighbors": 15}, null]]
],
"keys": [
["9f1ee32f521f647c 0a849a245fcc0d5d 2e4626fcfaf6421a 25f2b657e7f3da4d 80738a6b3888774f"],
["a981394a150d55ac 65e039af3b91c9ba 45b32d0ddb9d6c59 cc712597d59f66a2 4dcd1d733225cff8"],
["a51a86f11724e819 941e118d0127d113 ba60629c013a7687 fd18a0ec95050ee4 f756c8f1552c35ae"],
["43bcee5121b895fd 3932f3e6cf143aa1 2df1b3f200ccd797 ee63df323e95690a 308a437655f65236"],
["5c2806a38e906754 dfee7eff37218afd 284a7eb974ad081d 6de2779b18a3ddfb 2afea21a8f87f68c"],
["9f1ee32f521f647c 0a849a245fcc0d5d 2e4626fcfaf6421a 25f2b657e7f3da4d 80738a6b3888774f", "51363e06bd585d95", "672f15e515b1b476", "e07c98039636acc3", "8a8b902f4af21aab", "8017c69ff5977f1b", "8de3c4b5028b86ad", "1093708636032e7e"],
["a981394a150d55ac", "b0736abd6b70ba5a", "6835d94a6c24d487", "a796d36c4402a222", "0b00166a88ce5816", "edddcac613bac29d 9c82388829259013 483815ea9db33288 be651803f7bf360b 67feba57d25dd87e", "6a4e52a3cc085e61", "bdcdc4566d38662c"],
["a51a86f11724e819 941e118d0127d113 ba60629c013a7687 fd18a0ec95050ee4 f756c8f1552c35ae", "aee8d3acc54b3881", "dcb0380ff73a6ddb", "4fd9183cfda7434a", "8a20fe1a7dae259e", "1fa19a027f541f1d", "f8906d704576abe6", "50681e73f13206a2"],
["43bcee5121b895fd 3932f3e6cf143aa1 2df1b3f200ccd797 ee63df323e95690a 308a437655f65236", "2bc04e856ae32174", "b22a1ddcf4e289d0", "158e81f1bd28f6b4", "af6b27ef511cf2e4", "c8dc71b57080d216", "430def7210e82695", "f64596b6a5e78d2a"],
["5c2806a38e906754 dfee7eff37218afd 284a7eb974ad081d 6de2779b18a3ddfb 2afea21a8f87f68c", "eb33f6ee35129745", "05badbb0175f99ba", "464f6dee455459db", "002de0572f6ccee1", "71c6b8e55e777698", "fcc208f472a9ec68", "cb6bb3763d2f3052"],
["9f1ee32f521f647c", "51363e06bd585d95", "672f15e515b1b476", "e07c98039636acc3", "8a8b902f4af21aab", "8017c69ff5977f1b e8138fa39c7cceb2 c78546b4ec547dac 36d5ff688462db1e 3dee22ae0df70745", "8de3c4b5028b86ad", "1093708636032e7e"],
["a981394a150d55ac", "b0736abd6b70ba5a", "6835d94a6c24d487", "a796d36c4402a222", "0b00166a88ce5816", "edddcac613bac29d", "6a4e52a3cc085e61 e5011240be39cb78 bdf71203fa43a85a eebfb936eaf17077 d97fc63724957086", "bdcdc4566d38662c"],
["a51a86f11724e819", "aee8d3acc54b3881", "dcb0380ff73a6ddb", "4fd9183cfda7434a", "8a20fe1a7dae259e", "1fa19a027f541f1d", "f8906d704576abe6 1e3974b9631a8343 5241f8056ef00c2d 374062b93d46336f 68136d05ea04f273", "50681e73f13206a2"],
["43bcee5121b895fd", "2bc04e856ae32174 89a55d3e27b2e9d2 3241ea1bcdda85a5 1072e77876719fc8 e3248a86a766de7d", "b22a1ddcf4e289d0", "158e81f1bd28f6b4", "af6b27ef511cf2e4", "c8dc71b57080d216", "430def7210e82695", "f64596b6a5e78d2a"],
["5c2806a38e906754", "eb33f6ee35129745", "05badbb0175f99ba", "464f6dee455459db", "002de0572f6ccee1", "71c6b8e55e777698", "fcc208f472a9ec68 9e0eae0c02872499 063ffa8eebc6510a a842bff04a703e22 6efab219e50f935b", "cb6bb3763d2f3052"],
["a981394a150d55ac", "b0736abd6b70ba5a", "6835d94a6c24d487 9bcb983fd966fa5d 2ea82d237a336b45 ff49a0f8c31ba6fa 31a2158731b4308c", "a796d36c4402a222", "0b00166a88ce5816", "edddcac613bac29d", "6a4e52a3cc085e61", "bdcdc4566d38662c"],
["a51a86f11724e819", "aee8d3acc54b3881", "dcb0380ff73a6ddb", "4fd9183cfda7434a", "8a20fe1a7dae259e", "1fa19a027f541f1d c9dc420fb0a0bf86 cf043a8a0797f0e8 a4b36c517f0aa805 e6c11f01805853ad", "f8906d704576abe6", "50681e73f13206a2"],
["5de584aeb99e301c f826dffd6e73e542 91d32616fbb1e108 b58da7d922b14693 d3bab747a6f4919f"],
["44326a47a2f0908d e0106f9a003b3275 0da1549a27c5eb0b 450d25b381ec8503 42acc3465fbd2cf7"],
["9e3024d58d49a29b 0c62de7cca0811ad 1fb9e13a16ad5a2a 0c8db29a6a0c6b0e 37f36318e1c3d84a"],
["66419ff8c03aae63 cb62d5f1b6e0b6c1 7878fc7827aaff48 6628c339cd592a63 f6223cab64366c5f"],
["e39c073d99d91f3c d8523aed8b35fe19 56257493ea5781d9 a65a46aebb5feff1 c7b69f966f440d71"]
]
}
