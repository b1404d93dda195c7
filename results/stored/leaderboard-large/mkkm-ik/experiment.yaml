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
"methods": [{"name": "mkkm-ik"}],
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
"mkkm-ik": {"title": "MKKM-IK", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none"}
},
"cells": [
{"label": "mkkm-ik", "method": "mkkm-ik", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "mkkm-ik", "method": "mkkm-ik", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "mkkm-ik", "method": "mkkm-ik", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "mkkm-ik", "method": "mkkm-ik", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "mkkm-ik", "method": "mkkm-ik", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "MKKM-IK (other-datasets)", "method": "mkkm-ik", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "MKKM-IK (other-datasets)", "method": "mkkm-ik", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "MKKM-IK (other-datasets)", "method": "mkkm-ik", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "MKKM-IK is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "MKKM-IK (other-datasets)", "method": "mkkm-ik", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "MKKM-IK (other-datasets)", "method": "mkkm-ik", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "MKKM-IK is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "MKKM-IK (silhouette)", "method": "mkkm-ik", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "MKKM-IK (silhouette)", "method": "mkkm-ik", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "MKKM-IK (silhouette)", "method": "mkkm-ik", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "MKKM-IK is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "MKKM-IK (silhouette)", "method": "mkkm-ik", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "MKKM-IK (silhouette)", "method": "mkkm-ik", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "MKKM-IK is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "MKKM-IK (best)", "method": "mkkm-ik", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "MKKM-IK (best)", "method": "mkkm-ik", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "MKKM-IK (best)", "method": "mkkm-ik", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "MKKM-IK is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "MKKM-IK (best)", "method": "mkkm-ik", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "MKKM-IK (best)", "method": "mkkm-ik", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "MKKM-IK is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "MKKM-IK (paper)", "method": "mkkm-ik", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 14]},
{"label": "MKKM-IK (paper)", "method": "mkkm-ik", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 15]},
{"label": "MKKM-IK (paper)", "method": "mkkm-ik", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 16]},
{"label": "MKKM-IK (paper)", "method": "mkkm-ik", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 17]},
{"label": "MKKM-IK (paper)", "method": "mkkm-ik", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]}
],
"grids": [
[[{}, null]],
[[{"delta": 0.001, "fill": "zero"}, null], [{"delta": 0.001, "fill": "knn"}, null], [{"delta": 0.0001, "fill": "mean"}, null], [{"delta": 0.1, "fill": "knn"}, null], [{"delta": 0.01, "fill": "zero"}, null], [{"delta": 0.001, "fill": "mean"}, null], [{"delta": 0.0001, "fill": "zero"}, null], [{"delta": 0.1, "fill": "mean"}, null]],
[]
],
"keys": [
["31379779a61ee8f5 e57e890f1f98ae99 9de74f96f22d17ed 776391d6c2ad8a47 ca3c3797ea10758d"],
["b5026a04b78b69e5 14691fd06e8b3fc1 48b7249542ea20c4 80a1d2deca104577 ec1f51edf8c5a442"],
["5b0b6aa273f6230b 65a3939f09a5f39f 0d421d85d860e357 7f8ee68360ad77a2 895dcef21881fcec"],
["9ef40bcc765e29b9 3d70fdaa69f935df 96ff6b4714c45861 0f9941620f1d11d6 e78051da181f7b41"],
["f6c4268bf55304c8 0d5b42d251ccb92b 256bbfc6ab566824 9c0c05fde7ca91d1 2ccc625c74e8565a"],
["31379779a61ee8f5", "511f1cd7fb1cc48b", "dd1ed8030381d7ab f14bb0a82b8722fd 409a51a291fff368 1b3bb445564488ff b8f523ed08707906", "adb4125bb861edf0", "d791754338faa6dc", "32111a7ef720ed0e", "088611b2bb4a0c04", "b58956fc99273a37"],
["b5026a04b78b69e5 14691fd06e8b3fc1 48b7249542ea20c4 80a1d2deca104577 ec1f51edf8c5a442", "179b0a0c2201f0bf", "e459823c570db5d5", "4daa323a726efa0b", "7807259b09ce8bca", "a62c28fe043de014", "f499ef1df524bea9", "8fdee7c9b854c6c2"],
[],
["9ef40bcc765e29b9 3d70fdaa69f935df 96ff6b4714c45861 0f9941620f1d11d6 e78051da181f7b41", "8a4ca92c5ddae08e", "a68d2ff83485a844", "86da62542bc6c77b", "0b4dd277f99d0379", "0a1af6494c60615a", "fe0bfc5f31792d28", "49ffa24c867bee3e"],
["31379779a61ee8f5 e57e890f1f98ae99 9de74f96f22d17ed 776391d6c2ad8a47 ca3c3797ea10758d", "511f1cd7fb1cc48b", "dd1ed8030381d7ab", "adb4125bb861edf0", "d791754338faa6dc", "32111a7ef720ed0e", "088611b2bb4a0c04", "b58956fc99273a37"],
["b5026a04b78b69e5", "179b0a0c2201f0bf", "e459823c570db5d5 059312318df72d63 3824c40b75398b54 5de96ec74102d7ec 80ff0e3d2dbe1736", "4daa323a726efa0b", "7807259b09ce8bca", "a62c28fe043de014", "f499ef1df524bea9", "8fdee7c9b854c6c2"],
["9ef40bcc765e29b9", "8a4ca92c5ddae08e", "a68d2ff83485a844", "86da62542bc6c77b 9bb2a2d164407baa a69c7baff7fa0d10 19dbd5323e74d635 f09837ad0f6a177c", "0b4dd277f99d0379", "0a1af6494c60615a", "fe0bfc5f31792d28", "49ffa24c867bee3e"],
["b5026a04b78b69e5", "179b0a0c2201f0bf", "e459823c570db5d5", "4daa323a726efa0b f80701085d40fc75 6844123cd0ef601a 23efb7f23c1af0a6 92cca002b36edd3d", "7807259b09ce8bca", "a62c28fe043de014", "f499ef1df524bea9", "8fdee7c9b854c6c2"],
["9ef40bcc765e29b9", "8a4ca92c5ddae08e", "a68d2ff83485a844 5dff93ee3a1bdb2c 6a1b84764aa2ee87 a57fe3931467c948 ed6a021383aa62ce", "86da62542bc6c77b", "0b4dd277f99d0379", "0a1af6494c60615a", "fe0bfc5f31792d28", "49ffa24c867bee3e"],
["453e8871f794594e 47ef502784b2d6c5 91276d057d65a51d b77bf54efbd8fc33 e9e6bdd4e78d36bf"],
["31ed0a02916e5a44 0f9c0521a3fa56ea 5dddcf89579839c1 7be07d826306208e 97e4e355f0dc4d5a"],
["8bc36af9aac9ecc7 a108017236de1ea5 171be04b6c91f1f4 cd3b4ec7b94b8c57 30f9cc090c50ce6a"],
["efcb6014863df638 f5f9327e483aaa9e fcbf75bd8d01fff6 54de63cfc0973eb1 001158fc0e78c04b"],
["17fca62a118f7f51 a18b6b3ab5b32ea4 b8a3573f59178b51 2ce7ade63eed1c06 506a654bc725ac54"]
]
}
