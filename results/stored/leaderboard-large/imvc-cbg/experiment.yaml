{
"format": 2,
"name": "leaderboard-large",
"config": {
"name": "leaderboard-large",
"datasets": [{"name": "bdgp-2view", "card": "bdgp-2view"}, {"name": "wikipedia", "card": "wikipedia"}, {"name": "scene-15", "card": "scene-15"}, {"name": "mnist-usps", "card": "mnist-usps"}, {"name": "ccv", "card": "ccv"}, {"name": "hdigit", "card": "hdigit"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null},
"seeds": 5,
"preprocess": "paper",
"repairs": false,
"methods": [{"name": "imvc-cbg"}],
"tune": {"select": ["other-datasets", "silhouette", "best"], "preprocess": ["unit", "zscore"], "search_seeds": 1, "max_seconds": 10.0},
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
"bdgp-2view": {"title": "BDGP-2view", "n_samples": 2500, "n_views": 2, "n_classes": 5, "sorted_by_class": true, "hash": "b6e342ceb841822a", "card": "bdgp-2view", "credit": "Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012", "bibtex": "@article{cai2012joint,\n  author = {Xiao Cai and Hua Wang and Heng Huang and Chris Ding},\n  title = {{Joint stage recognition and anatomical annotation of drosophila gene expression patterns}},\n  journal = {Bioinformatics},\n  volume = {28},\n  number = {12},\n  pages = {i16--i24},\n  year = {2012}\n}", "view_hashes": ["ff3333304b5cc831", "b227a79f09d175e0"]},
"wikipedia": {"title": "Wikipedia", "n_samples": 2866, "n_views": 2, "n_classes": 10, "sorted_by_class": false, "hash": "347441095b4f4b25", "card": "wikipedia", "credit": "N. Rasiwasia et al. 2010", "bibtex": "@misc{data-wikipedia,\n  author = {N. Rasiwasia and others},\n  title = {{Wikipedia}},\n  howpublished = {Data set}\n}", "view_hashes": ["32b6678422196953", "164129fc640299ee"]},
"scene-15": {"title": "Scene-15", "n_samples": 4485, "n_views": 3, "n_classes": 15, "sorted_by_class": true, "hash": "bd6e85e1d73035ea", "card": "scene-15", "credit": "A. Oliva, A. Torralba; L. Fei-Fei, P. Perona; S. Lazebnik, C. Schmid, J. Ponce", "bibtex": "@misc{data-scene-15,\n  author = {A. Oliva and A. Torralba and L. Fei-Fei and P. Perona and S. Lazebnik and C. Schmid and J. Ponce},\n  title = {{Scene-15}},\n  howpublished = {Data set}\n}", "view_hashes": ["1387bafb2e88df25", "b5440bb6c58c722b", "159633d8cbebc200"]},
"mnist-usps": {"title": "MNIST-USPS", "n_samples": 5000, "n_views": 2, "n_classes": 10, "sorted_by_class": false, "hash": "2a5dd6e84181c237", "card": "mnist-usps", "credit": "Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS); pairing: X. Peng et al. 2019", "bibtex": "@misc{data-mnist-usps,\n  author = {Y. LeCun and C. Cortes and C. Burges and J. Hull},\n  title = {{MNIST-USPS}},\n  howpublished = {Data set}\n}", "view_hashes": ["dcc019ddbc62ef0d", "1e2669b7c8eeacb3"]},
"ccv": {"title": "CCV", "n_samples": 6773, "n_views": 3, "n_classes": 20, "sorted_by_class": false, "hash": "ac507f395b29bb20", "card": "ccv", "credit": "Y.-G. Jiang et al. (Columbia Consumer Video)", "bibtex": "@inproceedings{jiang2011consumer,\n  author = {Yu-Gang Jiang and Guangnan Ye and Shih-Fu Chang and Daniel Ellis and Alexander C. Loui},\n  title = {{Consumer video understanding: A benchmark database and an evaluation of human and machine performance}},\n  booktitle = {ACM International Conference on Multimedia Retrieval},\n  pages = {1--8},\n  year = {2011}\n}", "view_hashes": ["7bacf9b8e959112a", "3e8ac46bd46c19ea", "f95e2251f7bb993d"]},
"hdigit": {"title": "Hdigit", "n_samples": 10000, "n_views": 2, "n_classes": 10, "sorted_by_class": true, "hash": "8cd3629911baa3f5", "card": "hdigit", "credit": "Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS)", "bibtex": "@misc{data-hdigit,\n  author = {Y. LeCun and C. Cortes and C. Burges and J. Hull},\n  title = {{Hdigit}},\n  howpublished = {Data set}\n}", "view_hashes": ["512ae7cee655f477", "92754597c27bb39a"]}
},
"methods": {
"imvc-cbg": {"title": "IMVC-CBG", "origin": "paper", "citation": "S. Wang, X. Liu, L. Liu, W. Tu, X. Zhu, J. Liu, S. Zhou, E. Zhu. Highly-efficient incomplete large-scale multi-view clustering with consensus bipartite graph. IEEE Conference on Computer Vision and Pattern Recognition, 2022.", "bibtex": "@inproceedings{wang2022highly,\n  author = {S. Wang and X. Liu and L. Liu and W. Tu and X. Zhu and J. Liu and S. Zhou and E. Zhu},\n  title = {{Highly-efficient incomplete large-scale multi-view clustering with consensus bipartite graph}},\n  booktitle = {IEEE Conference on Computer Vision and Pattern Recognition},\n  year = {2022}\n}", "preprocess": "unit", "repairs": ["balance_views"], "reconstructed": true, "chosen_on": ["3sources", "webkb", "prokaryotic", "orl", "orl-descriptors"]}
},
"cells": [
{"label": "imvc-cbg", "method": "imvc-cbg", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "imvc-cbg", "method": "imvc-cbg", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "imvc-cbg", "method": "imvc-cbg", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "imvc-cbg", "method": "imvc-cbg", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "imvc-cbg", "method": "imvc-cbg", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "imvc-cbg", "method": "imvc-cbg", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "IMVC-CBG (other-datasets)", "method": "imvc-cbg", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "IMVC-CBG (other-datasets)", "method": "imvc-cbg", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "IMVC-CBG (other-datasets)", "method": "imvc-cbg", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "IMVC-CBG (other-datasets)", "method": "imvc-cbg", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "IMVC-CBG (other-datasets)", "method": "imvc-cbg", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "IMVC-CBG (other-datasets)", "method": "imvc-cbg", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "IMVC-CBG (silhouette)", "method": "imvc-cbg", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "IMVC-CBG (silhouette)", "method": "imvc-cbg", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "IMVC-CBG (silhouette)", "method": "imvc-cbg", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "IMVC-CBG (silhouette)", "method": "imvc-cbg", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "IMVC-CBG (silhouette)", "method": "imvc-cbg", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "IMVC-CBG (silhouette)", "method": "imvc-cbg", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "IMVC-CBG (best)", "method": "imvc-cbg", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "IMVC-CBG (best)", "method": "imvc-cbg", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "IMVC-CBG (best)", "method": "imvc-cbg", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "IMVC-CBG (best)", "method": "imvc-cbg", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 18]},
{"label": "IMVC-CBG (best)", "method": "imvc-cbg", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 19]},
{"label": "IMVC-CBG (best)", "method": "imvc-cbg", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 20]}
],
"grids": [
[[{}, null]],
[[{"anchors_per_cluster": 1, "lam": 1, "preprocess": "unit"}, null], [{"anchors_per_cluster": 2, "lam": 0.001, "preprocess": "unit"}, null], [{"anchors_per_cluster": 1, "lam": 10, "preprocess": "zscore"}, null], [{"anchors_per_cluster": 5, "lam": 1, "preprocess": "unit"}, null], [{"anchors_per_cluster": 5, "lam": 0.001, "preprocess": "zscore"}, null], [{"anchors_per_cluster": 3, "lam": 10, "preprocess": "unit"}, null], [{"anchors_per_cluster": 2, "lam": 1, "preprocess": "zscore"}, null], [{"anchors_per_cluster": 1, "lam": 0.001, "preprocess": "unit"}, null]]
],
"keys": [
["22944f537f902775 371685112c2c3bbf b6d8ee8edfa22d92 2e751ac2dd7d283f fbd80f15fe5c9cb2"],
["7b8259014a2dc0cb 16fa6b2832faf34b 82793cb4e6e90905 508b69dc36c16428 312246b2e68a94f7"],
["32362690a52c6924 db9697754f159e6e 38d59f2e13b67cb9 7390f82a224e86d8 a4b7ff0969669f07"],
["7458ccaa10ff901f fac82725f76e7f0c 15dd97fb01e288cf 11d4640ab6963051 4943d11c3565a19a"],
["07bdf653c9a454d3 6a75264b4e297bb8 3818fd492bf476e0 7b5056f67d08b018 ae9778b8543c184a"],
["bbb06c3f66df418e defa0942239265e9 8822b9a9adbebae4 8a7a4f929222cb16 de2b967b33f097c3"],
["22944f537f902775 371685112c2c3bbf b6d8ee8edfa22d92 2e751ac2dd7d283f fbd80f15fe5c9cb2", "8883540a022d88db", "30d4cfd15843fb0e", "f43cfb934c65910b", "579a13dd28269f5a", "d95069e6e9424a4d", "624eead6ad4b57a5", "2afb66abed64779c"],
["7b8259014a2dc0cb", "cb571291244b0126", "20827e599e39704c", "7d86b50c3bb1dbb9", "73aaefe711dc3f32", "a4a9ea3743f6a067", "9bccd302572095a9 2fc71a7b7a993fa1 d65d08cf4e620f6e 8ed2ee6c6022a7c1 c72d4806ebb76e30", "03fb43dffc7fe944"],
["32362690a52c6924", "2b8338de1fd6456c", "56aa02b633499d55", "7c2919c4da56a593", "4ec7dc052cfcd454", "89b4b95dd767b36d", "1e14d3a2938d57f0 35c3e9813da709c2 fe0727b5b21ae592 12433927e0a82374 b8aaa0dbcbe4f77d", "b66cf97217ca286b"],
["7458ccaa10ff901f", "adc86eddbce40907", "7ac15f71af97b1ac", "d8d9a3262aa3e4ef", "b5d86ef5d8c0edd8", "768fab023dcaa243", "309697926e852a18 182c261201826bfb 8c01f0356807f631 96d48c75d63c142b 0dfa8364ef07cc46", "fa55abb8c2bfcd2a"],
["07bdf653c9a454d3", "f35a2c250165c79f", "e0db00c82b4624ab", "0c3b4c6fbcda3cc6", "9303b00ab82082ad", "b5fcd705c0e1240f", "e423794876600651 d74ddc2daadf5201 23a9da5ede8f2ed5 5672246ecec8f3e1 808037711c0a1b98", "c3f357b4ccaf983c"],
["bbb06c3f66df418e", "6e63ef1c9e5a95cf", "d88cb73fb86e3fd2", "4ff2a92fa184fa5a", "4b4bf9f87c8114dd", "65289caf1150f78f", "e33f513859df4617 90a5086477193cac ecb3e15e5fde365a 4e598c21e6fa4fe5 be5ae51beeda6f0d", "283bce74cad954a5"],
["22944f537f902775", "8883540a022d88db", "30d4cfd15843fb0e", "f43cfb934c65910b", "579a13dd28269f5a", "d95069e6e9424a4d", "624eead6ad4b57a5 38d3122af7286773 db0e6489bb6c5562 bbd5b06c6b19b41b 17e7e7be2f2e2f67", "2afb66abed64779c"],
["7b8259014a2dc0cb", "cb571291244b0126", "20827e599e39704c", "7d86b50c3bb1dbb9", "73aaefe711dc3f32 e9037ba8b9dff9f6 11b25f22bd520440 08e2110426f215e4 88a71f9f543a5b78", "a4a9ea3743f6a067", "9bccd302572095a9", "03fb43dffc7fe944"],
["07bdf653c9a454d3", "f35a2c250165c79f", "e0db00c82b4624ab", "0c3b4c6fbcda3cc6", "9303b00ab82082ad", "b5fcd705c0e1240f", "e423794876600651", "c3f357b4ccaf983c 3702385e61806abd e836e7aaeaab1bf7 654909a78b200cba 32833b39cbd3f7a9"],
["bbb06c3f66df418e", "6e63ef1c9e5a95cf", "d88cb73fb86e3fd2", "4ff2a92fa184fa5a", "4b4bf9f87c8114dd 36f0649cfb4a7132 2cb6aa1c68e57d3a 93070b52f40e8d13 4ffd0404b4a49195", "65289caf1150f78f", "e33f513859df4617", "283bce74cad954a5"],
["7b8259014a2dc0cb", "cb571291244b0126", "20827e599e39704c", "7d86b50c3bb1dbb9", "73aaefe711dc3f32", "a4a9ea3743f6a067", "9bccd302572095a9", "03fb43dffc7fe944 8d0b881039027c35 bb03d854e355c34a f6c9edc9289b58e0 42f5d5cf760a6e56"],
["32362690a52c6924", "2b8338de1fd6456c", "56aa02b633499d55 44257be86cd5d58b 15eb6a5b93b0c2c7 896647942c3c67a0 eab40321169a3bd0", "7c2919c4da56a593", "4ec7dc052cfcd454", "89b4b95dd767b36d", "1e14d3a2938d57f0", "b66cf97217ca286b"],
["7458ccaa10ff901f fac82725f76e7f0c 15dd97fb01e288cf 11d4640ab6963051 4943d11c3565a19a", "adc86eddbce40907", "7ac15f71af97b1ac", "d8d9a3262aa3e4ef", "b5d86ef5d8c0edd8", "768fab023dcaa243", "309697926e852a18", "fa55abb8c2bfcd2a"],
["07bdf653c9a454d3", "f35a2c250165c79f", "e0db00c82b4624ab", "0c3b4c6fbcda3cc6", "9303b00ab82082ad 9f87b866ec640ee9 1bc6a9f1e5c26661 97e2c5183fbee025 3fccc0b6d6e7d11a", "b5fcd705c0e1240f", "e423794876600651", "c3f357b4ccaf983c"],
["bbb06c3f66df418e", "6e63ef1c9e5a95cf", "d88cb73fb86e3fd2", "4ff2a92fa184fa5a 531f41d938b8b595 fdb31f02c917a562 3a78e214d1fda62b da86a2b50dee8b23", "4b4bf9f87c8114dd", "65289caf1150f78f", "e33f513859df4617", "283bce74cad954a5"]
]
}
