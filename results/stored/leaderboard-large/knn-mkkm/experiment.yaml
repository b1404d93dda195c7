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
"methods": [{"name": "knn-mkkm"}],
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
"knn-mkkm": {"title": "KNN+MKKM", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none", "repairs": ["repair_kernels"]}
},
"cells": [
{"label": "knn-mkkm", "method": "knn-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "knn-mkkm", "method": "knn-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "knn-mkkm", "method": "knn-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "knn-mkkm", "method": "knn-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "knn-mkkm", "method": "knn-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "KNN+MKKM (other-datasets)", "method": "knn-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "KNN+MKKM (other-datasets)", "method": "knn-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "KNN+MKKM (other-datasets)", "method": "knn-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "KNN+MKKM (other-datasets)", "method": "knn-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "KNN+MKKM (other-datasets)", "method": "knn-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "KNN+MKKM is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 9]},
{"label": "KNN+MKKM (silhouette)", "method": "knn-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "KNN+MKKM (silhouette)", "method": "knn-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "KNN+MKKM (silhouette)", "method": "knn-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "KNN+MKKM (silhouette)", "method": "knn-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "KNN+MKKM (silhouette)", "method": "knn-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "KNN+MKKM is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 9]},
{"label": "KNN+MKKM (best)", "method": "knn-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "KNN+MKKM (best)", "method": "knn-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "KNN+MKKM (best)", "method": "knn-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "KNN+MKKM (best)", "method": "knn-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "KNN+MKKM (best)", "method": "knn-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "KNN+MKKM is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 9]},
{"label": "KNN+MKKM (paper)", "method": "knn-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 16]},
{"label": "KNN+MKKM (paper)", "method": "knn-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 17]},
{"label": "KNN+MKKM (paper)", "method": "knn-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "KNN+MKKM (paper)", "method": "knn-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "KNN+MKKM (paper)", "method": "knn-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]}
],
"grids": [
[[{}, null]],
[[{"n_neighbors": 7}, null], [{"n_neighbors": 1}, null], [{"n_neighbors": 15}, null], [{"n_neighbors": 5}, null], [{"n_neighbors": 30}, null], [{"n_neighbors": 10}, null], [{"n_neighbors": 3}, null], [{"n_neighbors": 20}, null]],
[]
],
"keys": [
["7a8ebe88097d2372 3c7dd41a9e45baa9 e66e9d0a97191473 1ca9f6995b57da40 1398f4ea8797e475"],
["653147bc826d8a1d 8af566124cb04480 d7443c2b07b777ae 2d2e67bd2f9dd6a2 cb1e2987b4d15b0c"],
["ad556c9044867599 7fc3ad46b81bf691 1e7af21948b0eca3 3b23a2edc2951ed9 94edc9abb6191e07"],
["8517ceb4c9a87e06 3a7ebb70d248b78b ee5faadc6be9a56b a01e69b79cf123d8 a09badad5c4fac86"],
["e4778e04cf9c30cb 60c4d20652200024 d8b38d90c5af85f3 f551460b9013d7d8 368d0814f3aa6e0e"],
["7a8ebe88097d2372", "a822dc02fc912281", "8ca1ef744bef860f", "e9fbd324193ba47e", "7faac7f53872f3c4", "c80cbd3408182588 e0c8f7c9519981b0 632b2a455c521989 356ddd7ef6006958 379214fe82956031", "a9e74b85ba827a3c", "ab2583c2e8d4e44a"],
["653147bc826d8a1d", "9bf6517a3c44370f", "830ddc41c79c3281", "2d0e0c7c3d73e533", "df8674bd2493b466", "396db94909cd6573 3293ac00df1ed398 c269b034f5b44152 f2027f7b77eab0c5 9b67a8df91a18e5a", "36ec5da1716fca83", "d5eaf7a9e43a98f7"],
["ad556c9044867599", "d933e68ea15a28bc", "199ec57136773145", "490db730878d9852", "99f9cf65d23761f0", "3b33b79b01d5db8e 14933c185843b570 fb3cccea9e201aa6 4d16bb22d5526095 2be836d376a4df93", "e2bab825d9ce4efd", "8fae23b4557ee9b8"],
["8517ceb4c9a87e06", "e82973ebd9714418", "5cc567e4d575a647", "6dfbeff9e1ef20bc", "c85484c24e95d4ea", "37fec96ce775b895 3d5fe9531f35de2b f5b1c97bdf890513 69cdd2285bab2689 a5523d3334388dd9", "2724e98694fbcb3f", "2021ba26d22e9634"],
[],
["7a8ebe88097d2372", "a822dc02fc912281", "8ca1ef744bef860f", "e9fbd324193ba47e", "7faac7f53872f3c4 5cbd4a84bb9bc84e c7daa7229e538dab df074707318f854c 5a097685a8962416", "c80cbd3408182588", "a9e74b85ba827a3c", "ab2583c2e8d4e44a"],
["653147bc826d8a1d", "9bf6517a3c44370f", "830ddc41c79c3281", "2d0e0c7c3d73e533", "df8674bd2493b466", "396db94909cd6573", "36ec5da1716fca83", "d5eaf7a9e43a98f7 ce1712dc8068b090 1239464c9ff9a072 7697ac9b28b9559c 7d5f520c7a02cd40"],
["ad556c9044867599", "d933e68ea15a28bc", "199ec57136773145", "490db730878d9852", "99f9cf65d23761f0", "3b33b79b01d5db8e", "e2bab825d9ce4efd 921ee6274ba40b8b fc07f62d164dca42 378a1b955a5cece3 33ec2c83d4c11d0d", "8fae23b4557ee9b8"],
["8517ceb4c9a87e06", "e82973ebd9714418", "5cc567e4d575a647", "6dfbeff9e1ef20bc", "c85484c24e95d4ea", "37fec96ce775b895", "2724e98694fbcb3f", "2021ba26d22e9634 8972c2be6b326ef4 131a58279d075594 84697637943e39cb 7ac4f501f7e1f571"],
["7a8ebe88097d2372 3c7dd41a9e45baa9 e66e9d0a97191473 1ca9f6995b57da40 1398f4ea8797e475", "a822dc02fc912281", "8ca1ef744bef860f", "e9fbd324193ba47e", "7faac7f53872f3c4", "c80cbd3408182588", "a9e74b85ba827a3c", "ab2583c2e8d4e44a"],
["8517ceb4c9a87e06", "e82973ebd9714418", "5cc567e4d575a647", "6dfbeff9e1ef20bc", "c85484c24e95d4ea 0f65c9ac849d1cee 9fc032181b606c8c db6620a40c19cddb edfb06b1d337c2ec", "37fec96ce775b895", "2724e98694fbcb3f", "2021ba26d22e9634"],
["6bb556b20babbd3a 1776229bd30836d3 7730c2103d2ba6fd 3cf5e2afa9da872c 51c79329d5aab8ac"],
["769f757e9b1c0d69 6d54269c3ba77711 271af1f1bb462f55 076ba515016167dc f527ecbc23864b77"],
["41b636ed18f11018 929698d82e60902c 033579f62b44d067 756acde6519112d1 81a0839f5f753519"],
["64d847fd3f861302 fc1d9940bbe5f451 643d2fbe6e6f0cb2 03eba0f0206e6dc6 0f3745d5651c4118"],
["69ea5f3ca038e465 572506d5819d3e4a 4dce60fdf6ef4785 473a239e0e04bf2a 32ff9fcd6cdff265"]
]
}
