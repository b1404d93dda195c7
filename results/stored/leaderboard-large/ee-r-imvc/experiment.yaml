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
"methods": [{"name": "ee-r-imvc"}],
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
"ee-r-imvc": {"title": "EE-R-IMVC", "origin": "paper", "citation": "Xinwang Liu, Miaomiao Li, Chang Tang, Jingyuan Xia, Jian Xiong, Li Liu, Marius Kloft, En Zhu. Efficient and effective regularized incomplete multi-view clustering. IEEE Transactions on Pattern Analysis and Machine Intelligence, 43(8), 2634-2646, 2021.", "bibtex": "@article{liu2021efficient,\n  author = {Xinwang Liu and Miaomiao Li and Chang Tang and Jingyuan Xia and Jian Xiong and Li Liu and Marius Kloft and En Zhu},\n  title = {{Efficient and effective regularized incomplete multi-view clustering}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {43},\n  number = {8},\n  pages = {2634--2646},\n  year = {2021},\n  doi = {10.1109/TPAMI.2020.2974828}\n}", "preprocess": "none", "chosen_on": ["3sources", "webkb", "prokaryotic", "orl", "orl-descriptors"]}
},
"cells": [
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "ee-r-imvc", "method": "ee-r-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "EE-R-IMVC (other-datasets)", "method": "ee-r-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "EE-R-IMVC (other-datasets)", "method": "ee-r-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "EE-R-IMVC (other-datasets)", "method": "ee-r-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "EE-R-IMVC (other-datasets)", "method": "ee-r-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "EE-R-IMVC (other-datasets)", "method": "ee-r-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "EE-R-IMVC (silhouette)", "method": "ee-r-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "EE-R-IMVC (silhouette)", "method": "ee-r-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "EE-R-IMVC (silhouette)", "method": "ee-r-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "EE-R-IMVC (silhouette)", "method": "ee-r-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "EE-R-IMVC (silhouette)", "method": "ee-r-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "EE-R-IMVC (best)", "method": "ee-r-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "EE-R-IMVC (best)", "method": "ee-r-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "EE-R-IMVC (best)", "method": "ee-r-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "EE-R-IMVC (best)", "method": "ee-r-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "EE-R-IMVC (best)", "method": "ee-r-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "EE-R-IMVC (paper)", "method": "ee-r-imvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 17]},
{"label": "EE-R-IMVC (paper)", "method": "ee-r-imvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "EE-R-IMVC (paper)", "method": "ee-r-imvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "EE-R-IMVC (paper)", "method": "ee-r-imvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]},
{"label": "EE-R-IMVC (paper)", "method": "ee-r-imvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 21]}
],
"grids": [
[[{}, null]],
[[{"lam": 0.125}, null], [{"lam": 0.000244140625}, null], [{"lam": 512.0}, null], [{"lam": 0.015625}, null], [{"lam": 32768.0}, null], [{"lam": 8.0}, null], [{"lam": 0.001953125}, null], [{"lam": 4096.0}, null]]
],
"keys": [
["abe927dcbc3291af f92ceeba06823400 c54232529d3eee28 e3f5fb4d51f5fea8 344c977ff1c0aa26"],
["5b3cc57b16e2d2d1 d0603bc0b3680fb8 90a37b5bff01d181 ec392eb7c56dd699 d63e71e409b92d27"],
["115d539fbb7ca174 9f78a75810242ae5 e175268d4ce93c27 71e83aa5923179cc 1a9636175578725d"],
["0d9868c72a1ab4b8 3f99311bf60cd449 3d113d85e43a7536 321d75866d5779fd 2e86a344878f3cbb"],
["b3cb4067bb9a198e d227aaa2252b7b9c cf6a68055f788937 169ed3424fd7f848 9ca8fdcb8f2f3368"],
["abe927dcbc3291af", "aceb3ebc82130f74 50ca423e3693c5d1 d0ede78e6beaabff 804ac4962975e118 9f4847439fa53cf9", "102c80ef625820ea", "7fa03fabfd983b8e", "7ec2fcde60e52b07", "801592010f2f1dc9", "7dc3e39ce53bc99a", "2e65a64b6fdcbe9b"],
["5b3cc57b16e2d2d1", "e42becce7747b0bb 13758749b47e14b7 7332ed581d5f51b9 27f7dbc8f99dc162 45d7f713456624ba", "e70b3d85840eda17", "da13a147576fe1e4", "e928842945f61540", "a7cbcd6000264751", "43f0d8349721032c", "0f308abd866f4e1c"],
["115d539fbb7ca174", "f8587c8534ee4460", "a80901b6adc1bf4a", "8bf392a590c8aeaf c818b9490f7e5bf1 a217ebc1c0aeaf28 994911de4bfe2594 1b2276c23910968c", "069d4f6822f8491d", "110ed10596f0e220", "720b3d7ae394e5e4", "538acc71169a8903"],
["0d9868c72a1ab4b8", "11062c5cec7b4091", "07d4baa29f027d56", "5e212c065bbe3da1", "0caff90a7ddf19d5", "2ca7b5df3c3a583e e99b5617a39daacf 203064a4ff64736f 655586678f430f1e b54bc44a52b309bd", "771171ee831f80c6", "db7a607ec305760e"],
["b3cb4067bb9a198e", "3b795db030a1f830 e77f47046e364dba b2951f15dc56af28 b429655313c11f1b b9ba358bbe28ab06", "68c01985003ef156", "802cffa1c0736d7f", "725820472ad19468", "6d3c8b7088a83347", "d8fdce89dc592c6d", "3148633c47dabf74"],
["abe927dcbc3291af", "aceb3ebc82130f74", "102c80ef625820ea 878eb97a30b1cbe7 8bc956fcfe4c2d5f d2aa239a0b737772 fce2c19584341a2f", "7fa03fabfd983b8e", "7ec2fcde60e52b07", "801592010f2f1dc9", "7dc3e39ce53bc99a", "2e65a64b6fdcbe9b"],
["5b3cc57b16e2d2d1", "e42becce7747b0bb", "e70b3d85840eda17", "da13a147576fe1e4", "e928842945f61540", "a7cbcd6000264751 f07d628257bf9b09 cdd5c0d3e12354ff af6a4341bc36a84a 02a3003b41e75f5d", "43f0d8349721032c", "0f308abd866f4e1c"],
["0d9868c72a1ab4b8", "11062c5cec7b4091", "07d4baa29f027d56", "5e212c065bbe3da1", "0caff90a7ddf19d5", "2ca7b5df3c3a583e", "771171ee831f80c6", "db7a607ec305760e d82121e88d980bd9 c6c8e06f15a6e5c2 3efb23a061e1d2e7 1d75767f49d6d23e"],
["b3cb4067bb9a198e", "3b795db030a1f830", "68c01985003ef156", "802cffa1c0736d7f", "725820472ad19468", "6d3c8b7088a83347", "d8fdce89dc592c6d 309fa757ec43d04a b7fc0b8d42d07d10 6857863940f2e36b 140d5640b68de331", "3148633c47dabf74"],
["abe927dcbc3291af", "aceb3ebc82130f74", "102c80ef625820ea", "7fa03fabfd983b8e", "7ec2fcde60e52b07", "801592010f2f1dc9 ea0e34853fc4b600 86bd6efb8b8e9605 65437914bab40a81 b010ceaa8daed0fd", "7dc3e39ce53bc99a", "2e65a64b6fdcbe9b"],
["115d539fbb7ca174", "f8587c8534ee4460 a80ca512ca6795d7 c5dff36010f189d7 cd737dafa09cd75c ed0c58fd8194081e", "a80901b6adc1bf4a", "8bf392a590c8aeaf", "069d4f6822f8491d", "110ed10596f0e220", "720b3d7ae394e5e4", "538acc71169a8903"],
["0d9868c72a1ab4b8", "11062c5cec7b4091", "07d4baa29f027d56", "5e212c065bbe3da1 39e2386d7bed88cf 71d174a464c24b27 e73a8e0efa80a9c8 0391641dc3994d5b", "0caff90a7ddf19d5", "2ca7b5df3c3a583e", "771171ee831f80c6", "db7a607ec305760e"],
["0114c6c13d2bf18f acf708acf5367564 e7761d3bcbacaf09 43172fae37d2f4c8 d27c08b7f25a6baa"],
["f5e3e556ad614d1f 161c0a6200ca1c6f 18c2e28424c65502 bf8d14e01e7de736 e23b3a3b4aecc27c"],
["2817de92a555c1a5 e99a3aba94729236 c5962623f87e2b8a 0ad256884ac55ee2 c21fddf04a84dc6b"],
["5ee76b3c4ae75e35 cf5425860a8c0d84 9797621041345f58 4e057fb8b5a02d04 effef9f574becc1b"],
["5f1f1ce8e5e15fab 36ba2f6cc79d61a6 372183485801f777 5681346b001f3624 daf628de93702df8"]
]
}
