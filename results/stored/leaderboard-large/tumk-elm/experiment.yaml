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
"methods": [{"name": "tumk-elm"}],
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
"tumk-elm": {"title": "TUMK-ELM", "origin": "paper", "citation": "Lingyun Xiang, Guohan Zhao, Qian Li, Wei Hao, Feng Li. TUMK-ELM: A fast unsupervised heterogeneous data learning approach. IEEE Access, 6, 35305-35315, 2018.", "bibtex": "@article{xiang2018tumk,\n  author = {Lingyun Xiang and Guohan Zhao and Qian Li and Wei Hao and Feng Li},\n  title = {{TUMK-ELM: A fast unsupervised heterogeneous data learning approach}},\n  journal = {IEEE Access},\n  volume = {6},\n  pages = {35305--35315},\n  year = {2018},\n  doi = {10.1109/ACCESS.2018.2847037}\n}", "preprocess": "none", "reconstructed": true}
},
"cells": [
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "TUMK-ELM (other-datasets)", "method": "tumk-elm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "TUMK-ELM (other-datasets)", "method": "tumk-elm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "TUMK-ELM (other-datasets)", "method": "tumk-elm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "TUMK-ELM (other-datasets)", "method": "tumk-elm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "TUMK-ELM (other-datasets)", "method": "tumk-elm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "TUMK-ELM is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 9]},
{"label": "TUMK-ELM (silhouette)", "method": "tumk-elm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "TUMK-ELM (silhouette)", "method": "tumk-elm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "TUMK-ELM (silhouette)", "method": "tumk-elm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "TUMK-ELM (silhouette)", "method": "tumk-elm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "TUMK-ELM (silhouette)", "method": "tumk-elm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "TUMK-ELM is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 9]},
{"label": "TUMK-ELM (best)", "method": "tumk-elm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "TUMK-ELM (best)", "method": "tumk-elm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "TUMK-ELM (best)", "method": "tumk-elm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "TUMK-ELM (best)", "method": "tumk-elm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "TUMK-ELM (best)", "method": "tumk-elm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "TUMK-ELM is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 9]},
{"label": "TUMK-ELM (paper)", "method": "tumk-elm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 17]},
{"label": "TUMK-ELM (paper)", "method": "tumk-elm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "TUMK-ELM (paper)", "method": "tumk-elm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "TUMK-ELM (paper)", "method": "tumk-elm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]},
{"label": "TUMK-ELM (paper)", "method": "tumk-elm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 21]}
],
"grids": [
[[{}, null]],
[[{"C": 1.0, "fill": "zero"}, null], [{"C": 0.01, "fill": "knn"}, null], [{"C": 0.0001, "fill": "mean"}, null], [{"C": 100.0, "fill": "knn"}, null], [{"C": 0.01, "fill": "mean"}, null], [{"C": 0.0001, "fill": "zero"}, null], [{"C": 100.0, "fill": "mean"}, null], [{"C": 1.0, "fill": "knn"}, null]],
[]
],
"keys": [
["f82257d63eab8586 faf0d9998bcee823 2ce62a07b4f89b49 f26ff6e41ee0abc6 fe3efb47e35c8fad"],
["af25a5c2d02dddf8 bae64f3d1763bfb9 f06218868a7f1a51 524cc11b475d9dbc 1f20305e7eaccb08"],
["23f3935d27b1f9f0 94dc2251f4ad35e2 bedf95b7445a8079 09e1dbd9854ef61e 520e9eba9e984643"],
["5153f77b4a642c6b 6d29f0a8c1a8608e ef74e93ddb6b0402 570583df1a58aad5 1953b813bb185b4e"],
["1291ea562d7d4602 ac16725c2450f9a0 25fede0015af26a6 99e6f3e61ea27c1b 8c7ce5a8d9910b7a"],
["f82257d63eab8586 faf0d9998bcee823 2ce62a07b4f89b49 f26ff6e41ee0abc6 fe3efb47e35c8fad", "9707d1ca9b7b2b00", "a7d0b1d962e1f793", "f3b8db7fb927ac18", "a610afd115c14001", "51ee3e648798f43a", "301aff13b4efcacf", "2b890985c28afe85"],
["af25a5c2d02dddf8", "67d71a6cc353aa00", "24e59d970ce5da6e 07487786f79624c6 b5d64ab7bd6e8366 0e7264f17354d3b8 8aacf26c43928b5d", "e7ae8e56ee6ab7b5", "87c7f4bcec3b8dff", "399356fa5c30bd84", "749d922676b96b9c", "b26187596c28f4e5"],
["23f3935d27b1f9f0", "e1e031a30a842adb", "469f94236ddc6b79 6908e4658265591f 9b804d8adf8167d1 c87374e3999069e9 c484945f148886c3", "36765e224731e073", "3aa3decf5ab30844", "9e1ae8fa271caee9", "1ead98a34d23a1bb", "9eeb87d086b36612"],
["5153f77b4a642c6b", "bc64a9f5faba93cb", "43f62541445c5d05 c43cc9230a17e223 57094de2fc26e107 a69e4f6d5c4bc50b e2b34e93e071ed01", "83757dd6da14df69", "86c26173e0ec6d57", "c30356a5261c5cb0", "e204ca2bba3a2278", "652ba6bdec1e6393"],
[],
["f82257d63eab8586", "9707d1ca9b7b2b00", "a7d0b1d962e1f793", "f3b8db7fb927ac18", "a610afd115c14001", "51ee3e648798f43a d55ebda5a1b8a59b 4c30a8c27030f7ae b99af821b12f40cc 7c1f153d4f408ca2", "301aff13b4efcacf", "2b890985c28afe85"],
["af25a5c2d02dddf8", "67d71a6cc353aa00", "24e59d970ce5da6e", "e7ae8e56ee6ab7b5", "87c7f4bcec3b8dff", "399356fa5c30bd84", "749d922676b96b9c 840e52be4e203dca dcea1465472962ed bc2f9cc09b49b741 50b27f18adfa07be", "b26187596c28f4e5"],
["23f3935d27b1f9f0", "e1e031a30a842adb", "469f94236ddc6b79", "36765e224731e073", "3aa3decf5ab30844", "9e1ae8fa271caee9", "1ead98a34d23a1bb", "9eeb87d086b36612 30abb5dcd91fc3db 612f5f571c78cea6 2e2a3fb7eeddcdd4 14f1978a13c727d2"],
["5153f77b4a642c6b", "bc64a9f5faba93cb 495bd11324458e5e 504ba8af0569d4a7 dc39b070b381a82d c7505bc28beff7d9", "43f62541445c5d05", "83757dd6da14df69", "86c26173e0ec6d57", "c30356a5261c5cb0", "e204ca2bba3a2278", "652ba6bdec1e6393"],
["f82257d63eab8586", "9707d1ca9b7b2b00", "a7d0b1d962e1f793 d85073ee0a42692e 6bc48b723293d0fc e4938688ccb9134c 931302fe31014065", "f3b8db7fb927ac18", "a610afd115c14001", "51ee3e648798f43a", "301aff13b4efcacf", "2b890985c28afe85"],
["23f3935d27b1f9f0 94dc2251f4ad35e2 bedf95b7445a8079 09e1dbd9854ef61e 520e9eba9e984643", "e1e031a30a842adb", "469f94236ddc6b79", "36765e224731e073", "3aa3decf5ab30844", "9e1ae8fa271caee9", "1ead98a34d23a1bb", "9eeb87d086b36612"],
["5153f77b4a642c6b 6d29f0a8c1a8608e ef74e93ddb6b0402 570583df1a58aad5 1953b813bb185b4e", "bc64a9f5faba93cb", "43f62541445c5d05", "83757dd6da14df69", "86c26173e0ec6d57", "c30356a5261c5cb0", "e204ca2bba3a2278", "652ba6bdec1e6393"],
["3e35728fbce367a3 21c0800452798dee e23b8980ab81bc40 d51a265a0b2a3104 f522ca6727a6013d"],
["4f5503c8ccfa17c0 e82cc1d3f1dfd8dd 56fe79d17d03222d 174b8ec5ed21f839 6773433610a0f81f"],
["23cb2612ab5a2c34 7fa5516056a63175 f2c6c35dcf4c02c1 537163ff151b202e c29a8acb74710860"],
["8e7debdc16f82be5 348f93ac1bedff11 4bdb5f1e97ada58f 43956469e4a2ef81 1a81a025b369861e"],
["f03d12838cd60b5f 45f5682b6548a5ce 3773d4551195afe6 71ff373b66f444b9 f284c522fc68315a"]
]
}
