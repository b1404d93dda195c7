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
"methods": [{"name": "af-mkkm"}],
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
"af-mkkm": {"title": "AF+MKKM", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none"}
},
"cells": [
{"label": "af-mkkm", "method": "af-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "af-mkkm", "method": "af-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "af-mkkm", "method": "af-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "af-mkkm", "method": "af-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "af-mkkm", "method": "af-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "AF+MKKM (other-datasets)", "method": "af-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "AF+MKKM (other-datasets)", "method": "af-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "AF+MKKM (other-datasets)", "method": "af-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "AF+MKKM (other-datasets)", "method": "af-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "AF+MKKM (other-datasets)", "method": "af-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "AF+MKKM is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 9]},
{"label": "AF+MKKM (silhouette)", "method": "af-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "AF+MKKM (silhouette)", "method": "af-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "AF+MKKM (silhouette)", "method": "af-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "AF+MKKM (silhouette)", "method": "af-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "AF+MKKM (silhouette)", "method": "af-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "AF+MKKM is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 9]},
{"label": "AF+MKKM (best)", "method": "af-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "AF+MKKM (best)", "method": "af-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "AF+MKKM (best)", "method": "af-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "AF+MKKM (best)", "method": "af-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "AF+MKKM (best)", "method": "af-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "AF+MKKM is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 9]},
{"label": "AF+MKKM (paper)", "method": "af-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 17]},
{"label": "AF+MKKM (paper)", "method": "af-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "AF+MKKM (paper)", "method": "af-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "AF+MKKM (paper)", "method": "af-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]},
{"label": "AF+MKKM (paper)", "method": "af-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 21]}
],
"grids": [
[[{}, null]],
[[{"delta": 0.001}, null], [{"delta": 1e-06}, null], [{"delta": 0.1}, null], [{"delta": 0.0001}, null], [{"delta": 10.0}, null], [{"delta": 0.01}, null], [{"delta": 1e-05}, null], [{"delta": 1.0}, null]],
[]
],
"keys": [
["92c68ef507bcea0c e5d44af75a32d749 f4f4b858a0946255 edc3ce9c7c2abbdd da9070715c9e8c1c"],
["abd44fdf2458a987 58bba10a1c87ff78 8229fd5661a54096 128d53d14df9bdda f986fef1ab5a1f06"],
["ba5a0d03fb25900f 1f1e16942b967e3f e24c3cdc66870537 4e6a0b37f6c380e7 e8e1aa65730eb8f6"],
["9a2f2bfd4f8826c2 ce7aff1f675ffd0f 86ba7f1dec7bf8e2 58afbe5b864830db 09ad23f9e1af3618"],
["f502eb70eaabc752 1369f49a5e1a4338 5ea5626917a97877 554ab815ceeb5377 c175bda92c44f533"],
["92c68ef507bcea0c", "c5bdfc93ed5c5b51", "e23c681e4e6362e8 48c026b37fc4e06f 40ed145811615067 3473945f13129708 0f368dd037cfee80", "4bcc83fac67739a7", "a22ff4ff34e8b796", "c48b6cbd5fbcfde2", "b93936dfe2a13d4c", "3194b2654f2ce53c"],
["abd44fdf2458a987", "317d9f5bc0505bca", "1a82df0dcb8cf271 18e00007c05201ac 5e83eaf59510bb27 92de1d68cf2cba60 30c4a220025fe876", "6822f02a54103307", "ad817be4cabd8513", "7c3ccc820691355d", "f6f246bb1239568b", "51d1c73729886de8"],
["ba5a0d03fb25900f", "b6ced834a90efb4f", "8ba5a92588bc9a45", "712b899185594ef2", "9df2f3790b464add", "a1a71f5842185784 55128cef2b7c801f 121bf88d2bda175b f1316cd8d4c72a40 4fefc4e6e0e7749f", "cb3c4531a77d18cb", "1f0aa7c1ebd8e397"],
["9a2f2bfd4f8826c2", "93fbc1794b081b65", "b40e085512f4c09d", "82752407f9b26cab", "e2ba34bcc9739d6e f4dcf52eca4b1122 e4550e0ab42f9e83 89e1ce89fa362900 fac0d3dfb4616b4f", "bf374609214299e2", "9890f6d68bd0ebed", "36d61f5c9a23d786"],
[],
["92c68ef507bcea0c", "c5bdfc93ed5c5b51", "e23c681e4e6362e8", "4bcc83fac67739a7", "a22ff4ff34e8b796", "c48b6cbd5fbcfde2 c678404aefd7db9f 0a66091774ef577f 2a2c63fe5a29222e 3581714a63871036", "b93936dfe2a13d4c", "3194b2654f2ce53c"],
["abd44fdf2458a987", "317d9f5bc0505bca", "1a82df0dcb8cf271", "6822f02a54103307", "ad817be4cabd8513", "7c3ccc820691355d", "f6f246bb1239568b", "51d1c73729886de8 8669e04eb95c060e 8127be5b07359936 a60d6a6990bab853 e6e01a604a104d61"],
["ba5a0d03fb25900f", "b6ced834a90efb4f", "8ba5a92588bc9a45 cc8b8096bb5cb8ab 40d23810c249c93c c89aa711e25e2abc c1236530ef56dfc4", "712b899185594ef2", "9df2f3790b464add", "a1a71f5842185784", "cb3c4531a77d18cb", "1f0aa7c1ebd8e397"],
["9a2f2bfd4f8826c2 ce7aff1f675ffd0f 86ba7f1dec7bf8e2 58afbe5b864830db 09ad23f9e1af3618", "93fbc1794b081b65", "b40e085512f4c09d", "82752407f9b26cab", "e2ba34bcc9739d6e", "bf374609214299e2", "9890f6d68bd0ebed", "36d61f5c9a23d786"],
["abd44fdf2458a987", "317d9f5bc0505bca", "1a82df0dcb8cf271", "6822f02a54103307", "ad817be4cabd8513 2862b47803980dfd c718e07692fd690c ae9510e60725a806 2695757500896081", "7c3ccc820691355d", "f6f246bb1239568b", "51d1c73729886de8"],
["ba5a0d03fb25900f", "b6ced834a90efb4f", "8ba5a92588bc9a45", "712b899185594ef2", "9df2f3790b464add 5eb07588d1d6bbc8 37dbf357a65f04e8 ffd44ec842eed7a7 66dcb28cbf712b32", "a1a71f5842185784", "cb3c4531a77d18cb", "1f0aa7c1ebd8e397"],
["9a2f2bfd4f8826c2", "93fbc1794b081b65", "b40e085512f4c09d", "82752407f9b26cab 59c4c29401330423 08473a6634d9e27f 36544437ae8d25bb 888a30c53d32658e", "e2ba34bcc9739d6e", "bf374609214299e2", "9890f6d68bd0ebed", "36d61f5c9a23d786"],
["e445a54bc1360fad b779beb142459542 9f5165431838a1ee 54b8db703f4b4b7e fb53dc0bc5d773f6"],
["cf14516f0c996045 7aae1231efe1432e 1058c82218bc3bb9 30e47d755a51cd9e 2f9aca672d58052f"],
["34c1748e098b13ed ae1ebcfe130149cb 6f1054794d7c7e60 000459f202498882 1330204634cb9157"],
["d375fd7b390ebcab 5f4ac8bbb590639c 172497b6753a26bd 720ba884b3f26948 01c3bae76ba0b40d"],
["58187c5b91e0c365 4f1812ab8f92c6c7 33ab16ff6bd190e2 a42e262273497b1b ce5160f0b0ea3bb7"]
]
}
