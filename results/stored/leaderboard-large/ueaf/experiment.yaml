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
"methods": [{"name": "ueaf"}],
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
"ueaf": {"title": "UEAF", "origin": "paper", "citation": "Jie Wen, Zheng Zhang, Yong Xu, Bob Zhang, Lunke Fei, Hong Liu. Unified embedding alignment with missing views inferring for incomplete multi-view clustering. AAAI Conference on Artificial Intelligence, 33, 5393-5400, 2019.", "bibtex": "@inproceedings{wen2019unified,\n  author = {Jie Wen and Zheng Zhang and Yong Xu and Bob Zhang and Lunke Fei and Hong Liu},\n  title = {{Unified embedding alignment with missing views inferring for incomplete multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {33},\n  pages = {5393--5400},\n  year = {2019},\n  doi = {10.1609/aaai.v33i01.33015393}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["bbcsport", "3sources"]}
},
"cells": [
{"label": "ueaf", "method": "ueaf", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "ueaf", "method": "ueaf", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "ueaf", "method": "ueaf", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "ueaf", "method": "ueaf", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "ueaf", "method": "ueaf", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "UEAF (other-datasets)", "method": "ueaf", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "UEAF (other-datasets)", "method": "ueaf", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "UEAF (other-datasets)", "method": "ueaf", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "UEAF is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "UEAF (other-datasets)", "method": "ueaf", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "UEAF is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [2, 7]},
{"label": "UEAF (other-datasets)", "method": "ueaf", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "UEAF is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "UEAF (silhouette)", "method": "ueaf", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "UEAF (silhouette)", "method": "ueaf", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "UEAF (silhouette)", "method": "ueaf", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "UEAF is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "UEAF (silhouette)", "method": "ueaf", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "UEAF is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [2, 7]},
{"label": "UEAF (silhouette)", "method": "ueaf", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "UEAF is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "UEAF (best)", "method": "ueaf", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "UEAF (best)", "method": "ueaf", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "UEAF (best)", "method": "ueaf", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "UEAF is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "UEAF (best)", "method": "ueaf", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "UEAF is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [2, 7]},
{"label": "UEAF (best)", "method": "ueaf", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "UEAF is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "UEAF (paper)", "method": "ueaf", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 12]},
{"label": "UEAF (paper)", "method": "ueaf", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 13]},
{"label": "UEAF (paper)", "method": "ueaf", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 14]},
{"label": "UEAF (paper)", "method": "ueaf", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 15]},
{"label": "UEAF (paper)", "method": "ueaf", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 16]}
],
"grids": [
[[{}, null]],
[[{"lambda1": 0.01, "lambda2": 0.1, "lambda3": 1e-05}, null], [{"lambda1": 0.001, "lambda2": 0.01, "lambda3": 1e-05}, null], [{"lambda1": 1e-05, "lambda2": 10.0, "lambda3": 0.001}, null], [{"lambda1": 10.0, "lambda2": 1.0, "lambda3": 1e-05}, null], [{"lambda1": 1.0, "lambda2": 0.01, "lambda3": 0.001}, null], [{"lambda1": 0.1, "lambda2": 10.0, "lambda3": 1e-05}, null], [{"lambda1": 0.001, "lambda2": 1.0, "lambda3": 0.01}, null], [{"lambda1": 0.0001, "lambda2": 0.01, "lambda3": 0.0001}, null]],
[]
],
"keys": [
["338f3ad1dc18d94f 3681555e4e5bb32f 9ee3e986f998b04d 9f9974a0371a6166 67e04e00f95cb23b"],
["9837a4cc6f8cdbce 593f169af4ee6479 68885fb112e5227a 97886afc455c0e8e 48c6fbbe50ecdfd2"],
["7e455da7c05eb596 71ff15e324fd06db e7d296cc25758153 76671b2922913e6c 3d68799468d8e847"],
["ecf410b010d30bd2 2c917609b01f2629 7f6eaaa590436146 36f4d3497fd19b61 809a6447f9536364"],
["5fb17412e904eb40 441ece8758ca31ac ebb07bf94eeed6b1 7bcff3d89e0a0d52 480c6afa3362fce8"],
["338f3ad1dc18d94f", "c6f252945a28ecec", "95af6efe3f8dc980", "d04687d65a5dbc67", "9b1eb363c06f0779", "e526f14a648eab38 5b37d11ebe61e301 6e5fab9eb65dca9c f720df8dc6a363a2 b2ee875cc36201b4", "22c5b90be6dc3edf", "ee61a5a95a07fc4d"],
["9837a4cc6f8cdbce", "3a5662ead9e65907", "1ba0ff6389bad368", "9c477e208e01efbd", "61c04cbc44488c61", "696b168a216eae4a", "d939de0e5a1039f3", "6e2fca2bfa6a91d5 fe8278eab27f6849 e9ce610db736c97b 677429fba070a02f 2fddba0a1c0bb7c9"],
[],
["338f3ad1dc18d94f", "c6f252945a28ecec b777c8fcf15cccde 7416c2a31906c878 0c2b4bf7e1a2671a 1428abcd9cde14b6", "95af6efe3f8dc980", "d04687d65a5dbc67", "9b1eb363c06f0779", "e526f14a648eab38", "22c5b90be6dc3edf", "ee61a5a95a07fc4d"],
["9837a4cc6f8cdbce", "3a5662ead9e65907 b9f1a60e2230672d a0d44ef7061a5b03 b8e3d872150a4c39 7c0a9f027589b34b", "1ba0ff6389bad368", "9c477e208e01efbd", "61c04cbc44488c61", "696b168a216eae4a", "d939de0e5a1039f3", "6e2fca2bfa6a91d5"],
["338f3ad1dc18d94f", "c6f252945a28ecec", "95af6efe3f8dc980", "d04687d65a5dbc67", "9b1eb363c06f0779", "e526f14a648eab38", "22c5b90be6dc3edf", "ee61a5a95a07fc4d ff0ec27326a566e8 bf6812a3034e2b0d ab18c280f9019b5f ff41b4c54329dc4d"],
["9837a4cc6f8cdbce", "3a5662ead9e65907", "1ba0ff6389bad368", "9c477e208e01efbd", "61c04cbc44488c61", "696b168a216eae4a 7205825f93009fdb e71eb3ee9867703a 43141910d9b81239 349f122aee924a37", "d939de0e5a1039f3", "6e2fca2bfa6a91d5"],
["0374b1be52f94cfc ba165327e35eb493 2e8bd4d54b4bfb16 a18d8840b4800676 8a26e39c62cf7c4d"],
["29f21140cae41308 18750d363c9ba719 aaedc0f1b728edf0 61b42363a4d813eb 11d52f191f50db18"],
["53d1f92499cc7484 45ebd876b111d339 ef6bea0db0aa937b f885288193784356 da6aa2d788c2842a"],
["d9c47b375645a3b5 d631722411d80213 b75b60bffbe70f1b c0c0bbc78c364332 097cc8d0fd8581ba"],
["343ecb0337f88a97 372b97f4f7817c6f f7a09f82e06bdc7f 7495d6da5b3645cc c22a104282a7e346"]
]
}
