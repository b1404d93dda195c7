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
"methods": [{"name": "cofuse"}],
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
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet", "acm", "citeseer"]}
},
"cells": [
{"label": "cofuse", "method": "cofuse", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "cofuse", "method": "cofuse", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "cofuse", "method": "cofuse", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "cofuse", "method": "cofuse", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "cofuse", "method": "cofuse", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "CoFuse (other-datasets)", "method": "cofuse", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "CoFuse (other-datasets)", "method": "cofuse", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "CoFuse (other-datasets)", "method": "cofuse", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "CoFuse (other-datasets)", "method": "cofuse", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "CoFuse (other-datasets)", "method": "cofuse", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "CoFuse (silhouette)", "method": "cofuse", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "CoFuse (silhouette)", "method": "cofuse", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "CoFuse (silhouette)", "method": "cofuse", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "CoFuse (silhouette)", "method": "cofuse", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "CoFuse (silhouette)", "method": "cofuse", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "CoFuse (best)", "method": "cofuse", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "CoFuse (best)", "method": "cofuse", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "CoFuse (best)", "method": "cofuse", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "CoFuse (best)", "method": "cofuse", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "CoFuse (best)", "method": "cofuse", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "CoFuse (paper)", "method": "cofuse", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 16]},
{"label": "CoFuse (paper)", "method": "cofuse", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 17]},
{"label": "CoFuse (paper)", "method": "cofuse", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "CoFuse (paper)", "method": "cofuse", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "CoFuse (paper)", "method": "cofuse", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]}
],
"grids": [
[[{}, null]],
[[{"damp": true, "n_neighbors": 40, "whiten": true}, null], [{"damp": false, "n_neighbors": 10, "whiten": false}, null], [{"damp": false, "n_neighbors": 80, "whiten": true}, null], [{"damp": true, "n_neighbors": 40, "whiten": false}, null], [{"damp": true, "n_neighbors": 10, "whiten": true}, null], [{"damp": true, "n_neighbors": 80, "whiten": false}, null], [{"damp": false, "n_neighbors": 40, "whiten": true}, null], [{"damp": true, "n_neighbors": 80, "whiten": true}, null]]
],
"keys": [
["abf8da2469ef2e36 c872ebcd73393eaa 500bad90a2be76aa 5c1a17ad79565f20 c8e02c9adc664d18"],
["11633318957e27d6 5254f76f4ca6096a ce0a14d9b99fd09f b04ba83057fa743e 1919df5d618a795a"],
["2a1610387d2f3a39 772a9449dc1e114f aad57609a20f41c3 a31db3dbf561ae2e c72cc9c0fac7976b"],
["dede3e248a78adfb b02c6b75544ebcf2 c4531652c8754961 76f3de08d181a019 a9c004f92b8405bf"],
["ae0fddfbe7841a44 e588dbfe26a3f4f9 c93a0cccf71b3f29 36b739049d301393 e3a1021b870b64ed"],
["abf8da2469ef2e36", "03ef0bfb5b56bab8", "97b5daadee03db9f", "eb3455350f136b4f", "20f04b803bcb5fb2 f9136898c16f9cf3 19f6027d09e93f75 ab4da405dc57e350 50233898c276e1a3", "2924977d526c3840", "6d1583126bc6df7d", "f2a001688f1869ea"],
["11633318957e27d6", "5e7b560b2070f6a6", "ca9f83de95276e59", "26d7e40fb9c85001", "b41aaea3c90834ee 93d47db3a4a58223 5d1e742f7044f8e4 007720d480cffa70 dd6c989ac7c801a8", "720e402bf009ae51", "61cd1bac843e700a", "0be75552eb8714e6"],
["2a1610387d2f3a39", "b0fa14128e6e2e3b", "dde0a9509b36255a", "19a0be56f82b306c", "304245f7a39a74d2 14f79dcaeb03778f 4b51dcdf633863d6 2f4f5bb729901c1e 1437229818e4c401", "58d3c365593c3587", "6a8bd60735581109", "512105a7e31731b1"],
["dede3e248a78adfb", "18188510d6fb4430", "238349ef13540720", "6d8d144e7b8274e3", "af7b1ee25213165f 8fa3496a95a19972 890c44a8dd43b286 5bb3f32ae26d4180 656e88e705a27b71", "bc32d58aa2879808", "29b20f454acd921c", "efdab9bec6b46959"],
["ae0fddfbe7841a44", "af33339653f12db6", "562e4bc82756a224", "bbe4450327197a03", "4bb68ce92f29ea8d 1d725abb13e497ca 96504b050efc0b82 cb62b7eacf0d9701 52540e303a1c6af5", "48f978df2212f2f8", "b594368a2615cb60", "10ceec38f080c9dc"],
["11633318957e27d6", "5e7b560b2070f6a6 e5f04cbf6466197b 362c83a03cb340d2 d12602732c1a9da1 179e551189519c62", "ca9f83de95276e59", "26d7e40fb9c85001", "b41aaea3c90834ee", "720e402bf009ae51", "61cd1bac843e700a", "0be75552eb8714e6"],
["2a1610387d2f3a39", "b0fa14128e6e2e3b", "dde0a9509b36255a", "19a0be56f82b306c", "304245f7a39a74d2", "58d3c365593c3587 9dbc61da683c1054 5db6302c10e60952 eeb83690ade6a835 98c37d8608e7ad7e", "6a8bd60735581109", "512105a7e31731b1"],
["dede3e248a78adfb", "18188510d6fb4430", "238349ef13540720 bf2043f8755095fb f5a2d715518860cb d6aa9952a8fd8934 b2cdc8ffd1182913", "6d8d144e7b8274e3", "af7b1ee25213165f", "bc32d58aa2879808", "29b20f454acd921c", "efdab9bec6b46959"],
["ae0fddfbe7841a44", "af33339653f12db6", "562e4bc82756a224", "bbe4450327197a03", "4bb68ce92f29ea8d", "48f978df2212f2f8", "b594368a2615cb60 9fafd5d338692301 b682317d9aa71d53 599bedc470929e6f cd5487cd59839c41", "10ceec38f080c9dc"],
["11633318957e27d6", "5e7b560b2070f6a6", "ca9f83de95276e59", "26d7e40fb9c85001", "b41aaea3c90834ee", "720e402bf009ae51 daf4c69224a962aa bc2fa520f3f3b1a5 377cddc042d6709c e7aa8655422827f0", "61cd1bac843e700a", "0be75552eb8714e6"],
["ae0fddfbe7841a44", "af33339653f12db6 87d524c4bbb4f7f2 48ab7659a7a6c1c6 43f7bc5584a46017 152f991fa03e0d35", "562e4bc82756a224", "bbe4450327197a03", "4bb68ce92f29ea8d", "48f978df2212f2f8", "b594368a2615cb60", "10ceec38f080c9dc"],
["bc4f3c9091d0c6be 1ea52f50d042eb5e 90cfd3d9caa218ba b4ab2af9675e1b57 a9136f7e83ec7d53"],
["acb690923c40cad8 922cf22d1c7807d9 7665b5c2af946b78 338aa07283483c5e d6e41b37fe8b3141"],
["af4539bbafa888c9 2226a25351d376a6 d54bd49209e23a8d 81a780060e7bfee1 ee9b5bb0102d967d"],
["941b84ba82191566 d6c91377e350223d b11e024ac46205a3 3994f5e5950d49d2 5f4797b970c460c5"],
["6ec5c7167d7f9267 bbb3d8c990e30493 b37b8a34ee77b649 26e71fe6c3178187 0d7132087c6412ab"]
]
}
