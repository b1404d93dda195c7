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
"methods": [{"name": "amkc"}],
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
"amkc": {"title": "AMKC", "origin": "paper", "citation": "Lingyun Xiang, Guohan Zhao, Qian Li, Gwang-Jun Kim, Osama Alfarraj, Amr Tolba. A fast and effective multiple kernel clustering method on incomplete data. Computers, Materials & Continua, 67(1), 2021.", "bibtex": "@article{xiang2021amkc,\n  author = {Lingyun Xiang and Guohan Zhao and Qian Li and Gwang-Jun Kim and Osama Alfarraj and Amr Tolba},\n  title = {{A fast and effective multiple kernel clustering method on incomplete data}},\n  journal = {Computers, Materials \\& Continua},\n  volume = {67},\n  number = {1},\n  year = {2021},\n  doi = {10.32604/cmc.2021.013488}\n}", "preprocess": "none", "chosen_on": ["iris", "seeds", "libras"]}
},
"cells": [
{"label": "amkc", "method": "amkc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "amkc", "method": "amkc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "amkc", "method": "amkc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "amkc", "method": "amkc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "amkc", "method": "amkc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "AMKC (other-datasets)", "method": "amkc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "AMKC (other-datasets)", "method": "amkc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "AMKC (other-datasets)", "method": "amkc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "AMKC is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "AMKC (other-datasets)", "method": "amkc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "AMKC (other-datasets)", "method": "amkc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "AMKC is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "AMKC (silhouette)", "method": "amkc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "AMKC (silhouette)", "method": "amkc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "AMKC (silhouette)", "method": "amkc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "AMKC is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "AMKC (silhouette)", "method": "amkc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "AMKC (silhouette)", "method": "amkc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "AMKC is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "AMKC (best)", "method": "amkc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "AMKC (best)", "method": "amkc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "AMKC (best)", "method": "amkc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "AMKC is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "AMKC (best)", "method": "amkc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "AMKC (best)", "method": "amkc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "AMKC is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "AMKC (paper)", "method": "amkc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 11]},
{"label": "AMKC (paper)", "method": "amkc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 12]},
{"label": "AMKC (paper)", "method": "amkc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 13]},
{"label": "AMKC (paper)", "method": "amkc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 14]},
{"label": "AMKC (paper)", "method": "amkc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 15]}
],
"grids": [
[[{}, null]],
[[{"C": 1.0, "delta": 0.001}, null], [{"C": 0.01, "delta": 0.0001}, null], [{"C": 0.0001, "delta": 0.01}, null], [{"C": 100.0, "delta": 0.0001}, null], [{"C": 1.0, "delta": 0.1}, null], [{"C": 0.01, "delta": 0.001}, null], [{"C": 0.0001, "delta": 0.1}, null], [{"C": 100.0, "delta": 0.001}, null]],
[]
],
"keys": [
["2ab0bb0c37e64017 05253b1a8f4f71ce c2a161f8842a4a9f 0a1b37cd50d7b7a3 1bf01335b83cac4b"],
["2352fdb753ae25da 3510e1ed88d2bfef 6d90f2acdb001b6c f833c9497c98ea9c ada29e3a6fc28ebc"],
["690eae9f276a9fed d60fead8cf2df04a 7a5876b7f0baf489 98c0e24f16a0eb50 fc23241c55b60686"],
["1ab675c35115bcdc bccaad19fed83ee6 60175af5b45d62e1 271d8e675cc6e0ef c68292cca824d427"],
["2640a5b6cfcacf41 f34086529b2d487d 66616bfe3f8108fe 1d8d87aa3fb4f050 774e582b5550fb5d"],
["2ab0bb0c37e64017", "da630c876c77981a", "d6610d8bddc09724 2476dad5fc5a2f6b 696342e1fb993acb 223b5832722eb24b 632f88327253e560", "7c574175b669cc3c", "8160f5a8923e975f", "95aad80ad6cbce2c", "0a50233652ac20e5", "4a689a807a12f20c"],
["2352fdb753ae25da", "72b357861af3a8d5", "a3e4bc3b4054e095 37d76ae46176b116 70de92fa90c8c907 87e4ee732bb0297c ed7e66a8cc21786a", "b3b8e50f4756ac9c", "6b2674fa2e72835d", "9fecc23fa3c91bfd", "b6e466ee7e288d8c", "eaf79276e5b60f46"],
[],
["1ab675c35115bcdc", "62a61029a8d7a957", "1917c4501e066b03 85ba4c9f222e3ca3 fc5f7cb78a812494 9b10017fa03205e5 4b5c5923e5ca5f5b", "63660e667e226d8a", "69d575e7f367978d", "631a9387f9a821c8", "065012fe103ba6af", "20db7f6f37574bb5"],
["2352fdb753ae25da 3510e1ed88d2bfef 6d90f2acdb001b6c f833c9497c98ea9c ada29e3a6fc28ebc", "72b357861af3a8d5", "a3e4bc3b4054e095", "b3b8e50f4756ac9c", "6b2674fa2e72835d", "9fecc23fa3c91bfd", "b6e466ee7e288d8c", "eaf79276e5b60f46"],
["1ab675c35115bcdc", "62a61029a8d7a957", "1917c4501e066b03", "63660e667e226d8a", "69d575e7f367978d aa1822f5bf2ca248 d36c4355d0704586 afb698cfda6dca87 e42fe39f108c51ee", "631a9387f9a821c8", "065012fe103ba6af", "20db7f6f37574bb5"],
["c7598c8c512b3154 137f2d1661209920 750ecb6baaa21f23 06500aca38f3022f 269f072516d158f8"],
["3e9e01ded9ddb657 662bbeedf789a486 80759e28d4683548 499e5ae58f606b7e 7ce0976e244fea68"],
["e6364ffdd78d89b9 11616e215c8028c0 33e986f2439d8286 3ee2111f49428457 0308eb432f6c6904"],
["0f6c4efac0f618da 115cf91feca74f37 463e08af0d1059e9 b86b5f5c756bb2aa d8ddb4ca24228f12"],
["86564881a3905629 34416fa6d1fae62b ad2925c6af21a4ce 6216734e5b91fc83 35c85cbce3d97d50"]
]
}
