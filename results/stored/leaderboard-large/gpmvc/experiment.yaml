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
"methods": [{"name": "gpmvc"}],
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
"gpmvc": {"title": "GPMVC", "origin": "paper", "citation": "N. Rai, S. Negi, S. Chaudhury, O. Deshmukh. Partial multi-view clustering using graph regularized NMF. International Conference on Pattern Recognition, 2192-2197, 2016.", "bibtex": "@inproceedings{rai2016partial,\n  author = {N. Rai and S. Negi and S. Chaudhury and O. Deshmukh},\n  title = {{Partial multi-view clustering using graph regularized NMF}},\n  booktitle = {International Conference on Pattern Recognition},\n  pages = {2192--2197},\n  year = {2016}\n}", "preprocess": "sum", "chosen_on": ["bbcsport", "3sources"]}
},
"cells": [
{"label": "gpmvc", "method": "gpmvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "gpmvc", "method": "gpmvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "gpmvc", "method": "gpmvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "gpmvc", "method": "gpmvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "GPMVC is estimated to take over 60 seconds a fit on 'mnist-usps'", "points": [1, 3]},
{"label": "gpmvc", "method": "gpmvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "GPMVC (other-datasets)", "method": "gpmvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "GPMVC is estimated to take over 10 seconds a fit on 'bdgp-2view', which is too long to tune it", "points": [1, 3]},
{"label": "GPMVC (other-datasets)", "method": "gpmvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [2, 5]},
{"label": "GPMVC (other-datasets)", "method": "gpmvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "GPMVC is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [1, 3]},
{"label": "GPMVC (other-datasets)", "method": "gpmvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "GPMVC is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [1, 3]},
{"label": "GPMVC (other-datasets)", "method": "gpmvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "GPMVC is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [1, 3]},
{"label": "GPMVC (silhouette)", "method": "gpmvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "GPMVC is estimated to take over 10 seconds a fit on 'bdgp-2view', which is too long to tune it", "points": [1, 3]},
{"label": "GPMVC (silhouette)", "method": "gpmvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [2, 6]},
{"label": "GPMVC (silhouette)", "method": "gpmvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "GPMVC is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [1, 3]},
{"label": "GPMVC (silhouette)", "method": "gpmvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "GPMVC is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [1, 3]},
{"label": "GPMVC (silhouette)", "method": "gpmvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "GPMVC is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [1, 3]},
{"label": "GPMVC (best)", "method": "gpmvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "GPMVC is estimated to take over 10 seconds a fit on 'bdgp-2view', which is too long to tune it", "points": [1, 3]},
{"label": "GPMVC (best)", "method": "gpmvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 7]},
{"label": "GPMVC (best)", "method": "gpmvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "GPMVC is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [1, 3]},
{"label": "GPMVC (best)", "method": "gpmvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "GPMVC is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [1, 3]},
{"label": "GPMVC (best)", "method": "gpmvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "GPMVC is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [1, 3]},
{"label": "GPMVC (paper)", "method": "gpmvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 8]},
{"label": "GPMVC (paper)", "method": "gpmvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 9]},
{"label": "GPMVC (paper)", "method": "gpmvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 10]},
{"label": "GPMVC (paper)", "method": "gpmvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "seeds": 5, "skipped": "GPMVC is estimated to take over 60 seconds a fit on 'mnist-usps'", "points": [1, 3]},
{"label": "GPMVC (paper)", "method": "gpmvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "seeds": 5, "skipped": "GPMVC needs non-negative data, but 'ccv' has negative values", "points": [1, 3]}
],
"grids": [
[[{}, null]],
[],
[[{"delta": 0.1, "edge_weights": "cosine", "gamma": 0.01}, null], [{"delta": 0.1, "edge_weights": "binary", "gamma": 0.001}, null], [{"delta": 0.01, "edge_weights": "cosine", "gamma": 0.1}, null], [{"delta": 10.0, "edge_weights": "cosine", "gamma": 0.001}, null], [{"delta": 10.0, "edge_weights": "binary", "gamma": 0.1}, null], [{"delta": 1.0, "edge_weights": "cosine", "gamma": 0.001}, null], [{"delta": 0.1, "edge_weights": "cosine", "gamma": 1.0}, null], [{"delta": 0.01, "edge_weights": "binary", "gamma": 0.01}, null]]
],
"keys": [
["4ca3b46aca46c644 5e40db472c2ae40d 937a27e26178395c 7e301d9ebf917733 8c793b3a282fc5d1"],
["1d3da8bee2a8a2d9 b58eedba3309652f f7f4df9695f1af40 f250634bf869d271 d3690ebb83e7b6f4"],
["5025d180aed9d75e c169b158b49593c3 385314f2e18c6a9d 5ca215864343f92a 9d18f0be88a5f01d"],
[],
["1e0bf7aac5187d2c e4e3f67e60335419 e1b526a13ee7aae2 03a13f02549ad196 2d359a44db495060"],
["1d3da8bee2a8a2d9", "2532115fcfe60418", "cd9f6e53e61d3a34", "2b84af369437c28c", "c52b88011b61f4bc", "ad5a7ddfd05b2421", "0036a1077ef63bb4", "623af4708347f726"],
["1d3da8bee2a8a2d9", "2532115fcfe60418", "cd9f6e53e61d3a34", "2b84af369437c28c", "c52b88011b61f4bc", "ad5a7ddfd05b2421 6b96f8563904571e 223a7c758b24626e b5ef7dc44ec2f60f 1822c796c464f215", "0036a1077ef63bb4", "623af4708347f726"],
["1d3da8bee2a8a2d9", "2532115fcfe60418", "cd9f6e53e61d3a34", "2b84af369437c28c", "c52b88011b61f4bc a802af17af260daf d86cde4aeac9acd2 fcc4f5df7546db70 ae03a1924e24ff27", "ad5a7ddfd05b2421", "0036a1077ef63bb4", "623af4708347f726"],
["3245a45609f82865 201b4bef7f9e28ee eb92b075767cfc71 30f6e8e138e999de deef5980efd27a26"],
["a3c6d73d443d6d30 b9bdd05cbcfa4456 c7b9a3ab914ccd8f 96d070720a3eafc6 d6bfd1a4bda58edd"],
["8d1bb705415ffa65 4485c3ad08649903 04d7ac6a69830223 8cf68d89cedda8d4 9c763bc27ee6f221"]
]
}
