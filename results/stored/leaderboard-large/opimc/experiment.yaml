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
"methods": [{"name": "opimc"}],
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
"opimc": {"title": "OPIMC", "origin": "paper", "citation": "M. Hu, S. Chen. One-pass incomplete multi-view clustering. AAAI Conference on Artificial Intelligence, 33(1), 3838-3845, 2019.", "bibtex": "@inproceedings{hu2019one,\n  author = {M. Hu and S. Chen},\n  title = {{One-pass incomplete multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {33},\n  pages = {3838--3845},\n  year = {2019},\n  doi = {10.1609/aaai.v33i01.33013838}\n}", "preprocess": "unit", "repairs": ["fill_empty"], "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "opimc", "method": "opimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "opimc", "method": "opimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "opimc", "method": "opimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "opimc", "method": "opimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "opimc", "method": "opimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "OPIMC (other-datasets)", "method": "opimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "OPIMC (other-datasets)", "method": "opimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "OPIMC (other-datasets)", "method": "opimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "OPIMC (other-datasets)", "method": "opimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "OPIMC (other-datasets)", "method": "opimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "OPIMC (silhouette)", "method": "opimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "OPIMC (silhouette)", "method": "opimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "OPIMC (silhouette)", "method": "opimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "OPIMC (silhouette)", "method": "opimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "OPIMC (silhouette)", "method": "opimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "OPIMC (best)", "method": "opimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "OPIMC (best)", "method": "opimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "OPIMC (best)", "method": "opimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "OPIMC (best)", "method": "opimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "OPIMC (best)", "method": "opimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "OPIMC (paper)", "method": "opimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 16]},
{"label": "OPIMC (paper)", "method": "opimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 17]},
{"label": "OPIMC (paper)", "method": "opimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "OPIMC (paper)", "method": "opimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "OPIMC (paper)", "method": "opimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]}
],
"grids": [
[[{}, null]],
[[{"alpha": null, "chunk_size": null, "n_passes": 1}, null], [{"alpha": 1.0, "chunk_size": 30, "n_passes": 1}, null], [{"alpha": 0.1, "chunk_size": 250, "n_passes": 5}, null], [{"alpha": 100.0, "chunk_size": 100, "n_passes": 1}, null], [{"alpha": 100.0, "chunk_size": 30, "n_passes": 5}, null], [{"alpha": 10.0, "chunk_size": 250, "n_passes": 1}, null], [{"alpha": 1.0, "chunk_size": 100, "n_passes": 5}, null], [{"alpha": 0.1, "chunk_size": 30, "n_passes": 1}, null]]
],
"keys": [
["8331c6ac2fbe2395 89ad10e7633341f8 109a0bb6ec29cded 1d403df4a25ca87f d0d60e6144cc40ce"],
["01eaec9429580380 ca14179836ff4b4c c79fcb2b8b1a3af9 e833badc09bfca1d 986cd65bc852178e"],
["a20af55dac642799 a0a9a1258baac443 914cdaa9b7fc641d 0a90b80757ae84de 4aaceea0c6102380"],
["51c2db4f4c13ecdd e138a167f972e1a0 314501dc0eecba62 e48d6da806597d0e 67dee0d00c39e5cf"],
["858c1ae6c822a0b9 2d3102c35e5c4654 92062ba45de8aaed 3ee69bbcc2440e45 77168a07f549997e"],
["8331c6ac2fbe2395", "c172b8edb7563f79", "a9b5a6761bdb8dad", "d2735bd9fa9cf7b7", "78ba359afd6d3b09", "362afe829a6a07e7", "2cc10924cfba2afc 97491833a5ac4506 3f9c104559e516e3 d900fad505f9cdf5 9228763817caff9b", "3d966c0040256a52"],
["01eaec9429580380", "883f079b69025498", "af7b15b6a3de1954 410a30b62fbbef03 9f09a2f46d5a911f 67378757734c9078 1548ef6594330959", "68e248f72261ada9", "f3a5cf83823a0bbd", "424957cd144d2ec7", "69a3ae937bec6791", "5dfe8b37fdf934a8"],
["a20af55dac642799", "c4dd4a160a364ae5", "77ab027508d0c825 b23bf32ae782f787 6bf3c5a910b4fb97 7eb6419a842b0ced 6979f3ee860bed41", "64877a60624737b7", "8b29d53cd87da00b", "0104d4747c58e0b8", "ae213871578f35be", "47652d903a816c05"],
["51c2db4f4c13ecdd e138a167f972e1a0 314501dc0eecba62 e48d6da806597d0e 67dee0d00c39e5cf", "b009b5f7c853af08", "d2f00faf967f3e35", "f61398014c00c1a9", "d760d10bf2392a0f", "82d215f84f1a40f3", "ef033823dbef3ee0", "0b3c6075b978d453"],
["858c1ae6c822a0b9", "bb09b12f3922f97f", "76b7de98e5d713c5 8e700cf345b3d3cc fffa5b21e8e67f9e 76c4220d5d74932a 72463a832d0d2018", "7c30fcd57b30160c", "7d2c13d39361b404", "174df8603134c39b", "c5d439ffab36bf36", "77679dcbb8d8bbb7"],
["8331c6ac2fbe2395", "c172b8edb7563f79", "a9b5a6761bdb8dad", "d2735bd9fa9cf7b7", "78ba359afd6d3b09 b638a38ca2d0a02a e8392d3deffa8a2f 8f0a4bcdf1ee8ab6 65a1b620c25a4ff1", "362afe829a6a07e7", "2cc10924cfba2afc", "3d966c0040256a52"],
["01eaec9429580380", "883f079b69025498", "af7b15b6a3de1954", "68e248f72261ada9", "f3a5cf83823a0bbd", "424957cd144d2ec7", "69a3ae937bec6791 c9b0c0966ce6c846 f64384e96f77e317 2767214bf71fc822 e29a3d46f050023f", "5dfe8b37fdf934a8"],
["51c2db4f4c13ecdd", "b009b5f7c853af08", "d2f00faf967f3e35", "f61398014c00c1a9", "d760d10bf2392a0f", "82d215f84f1a40f3", "ef033823dbef3ee0 e2490959005dfe43 25cbb36ecdb81c5b ea2c12d646aa1152 6d5a247128e9752a", "0b3c6075b978d453"],
["858c1ae6c822a0b9", "bb09b12f3922f97f", "76b7de98e5d713c5", "7c30fcd57b30160c", "7d2c13d39361b404", "174df8603134c39b e5fc3cac8d67036b 4b5e6053aa2895ef 102fd641420b3e3d 7e18470a1fde6cb6", "c5d439ffab36bf36", "77679dcbb8d8bbb7"],
["01eaec9429580380", "883f079b69025498", "af7b15b6a3de1954", "68e248f72261ada9", "f3a5cf83823a0bbd", "424957cd144d2ec7 bca7f2e8d23dfb14 6484b23917df5741 6b86488be0a15a5d 50505cf331ed5889", "69a3ae937bec6791", "5dfe8b37fdf934a8"],
["858c1ae6c822a0b9", "bb09b12f3922f97f", "76b7de98e5d713c5", "7c30fcd57b30160c", "7d2c13d39361b404", "174df8603134c39b", "c5d439ffab36bf36 9bbc81289379781a 5fc30150835046e8 96d53be0d5d9cc1a 0ad3ed9fae5236af", "77679dcbb8d8bbb7"],
["6d82d46251dbe6ad 7a8b19b1592f1435 f4778d0f696da1b2 62a3f639d4e5b26a b242fd552f40aa69"],
["1aa42f15b5dba7e5 abecc0a96054bc3a a6171a07c27163b0 3b17b4b37926b6aa 4af364efdf1d463f"],
["8dedabe6ae904d8a 301640802419b879 dfacbcc01094622a 230b3d79f19f69b1 52ebe8a1221efd5f"],
["840d47a053a864c8 809ca0528d028179 5dd48248c05807fc 0840561359ed8fbd 03eca9841fd020e0"],
["fe1c043075a7d79d d3cc8922597d7b32 b1c7082723ef6d27 ab9c6ee91de7cfde 1e39a4edfcaf7f17"]
]
}
