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
"methods": [{"name": "mimb"}],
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
"mimb": {"title": "MIMB", "origin": "paper", "citation": "Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng Liu, Wei Jia, Xianping Fu, Yang Wang. Manifold-based incomplete multi-view clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.", "bibtex": "@article{wang2024manifold,\n  author = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu Xu and Haipeng Liu and Wei Jia and Xianping Fu and Yang Wang},\n  title = {{Manifold-based incomplete multi-view clustering via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["bbcsport", "3sources"]}
},
"cells": [
{"label": "mimb", "method": "mimb", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "mimb", "method": "mimb", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "mimb", "method": "mimb", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "mimb", "method": "mimb", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "mimb", "method": "mimb", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "MIMB (other-datasets)", "method": "mimb", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "MIMB (other-datasets)", "method": "mimb", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "MIMB (other-datasets)", "method": "mimb", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "MIMB is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "MIMB (other-datasets)", "method": "mimb", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "MIMB is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [2, 7]},
{"label": "MIMB (other-datasets)", "method": "mimb", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "MIMB is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "MIMB (silhouette)", "method": "mimb", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "MIMB (silhouette)", "method": "mimb", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "MIMB (silhouette)", "method": "mimb", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "MIMB is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "MIMB (silhouette)", "method": "mimb", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "MIMB is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [2, 7]},
{"label": "MIMB (silhouette)", "method": "mimb", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "MIMB is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "MIMB (best)", "method": "mimb", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "MIMB (best)", "method": "mimb", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "MIMB (best)", "method": "mimb", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "MIMB is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "MIMB (best)", "method": "mimb", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "MIMB is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [2, 7]},
{"label": "MIMB (best)", "method": "mimb", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "MIMB is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "MIMB (paper)", "method": "mimb", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 10]},
{"label": "MIMB (paper)", "method": "mimb", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 11]},
{"label": "MIMB (paper)", "method": "mimb", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 12]},
{"label": "MIMB (paper)", "method": "mimb", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 13]},
{"label": "MIMB (paper)", "method": "mimb", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 14]}
],
"grids": [
[[{}, null]],
[[{"beta": 0.01, "lambda1": 0.01, "lambda2": 0.0001, "lambda3": 0.0001, "r": 3}, null], [{"beta": 0.01, "lambda1": 0.1, "lambda2": 1e-07, "lambda3": 1e-07, "r": 2}, null], [{"beta": 0.01, "lambda1": 0.01, "lambda2": 0.001, "lambda3": 0.0001, "r": 5}, null], [{"beta": 0.0001, "lambda1": 1000.0, "lambda2": 1e-05, "lambda3": 1e-06, "r": 2}, null], [{"beta": 0.0001, "lambda1": 100.0, "lambda2": 1e-06, "lambda3": 0.001, "r": 6}, null], [{"beta": 10000.0, "lambda1": 1.0, "lambda2": 0.001, "lambda3": 1e-05, "r": 3}, null], [{"beta": 100.0, "lambda1": 0.1, "lambda2": 0.0001, "lambda3": 1e-07, "r": 6}, null], [{"beta": 100.0, "lambda1": 10000.0, "lambda2": 1e-06, "lambda3": 0.0001, "r": 3}, null]],
[]
],
"keys": [
["b7dcfb3415366d12 0252a06b76eecb37 4afe851b65e1c2e7 7d30baea44619fa4 a19a4e6fb4d183e2"],
["6972aa5056cf9a77 1e0e635b382a8057 5db01ae0a904162f 04dc71ffe12e4195 0361d765fbd9428c"],
["b86182a5b38dbb39 8605c66045052d74 4ad00b77c65ff214 907e199c672672da 25d91ea15863a195"],
["183a44378b5b62a2 27465288d9dd8573 1b3f8f61cce229d8 b0b082ddfd70b003 236b75097b542382"],
["0ee3c8ba49940e14 66ae69dba05547c5 aeec9cda676f22ab 91a8aa46668ecec5 d5e8a1cc3181f02c"],
["b7dcfb3415366d12", "af5dda66dea4c44e", "7ca1b1fceb0c9b90", "0d0583a4b4eaedf8", "3928006e681fe258", "96c96c5070ca0e69", "42ffd91f36ddbf9d", "56e38196f9fea4d7 1b2237058339ac86 7ae0f3cd4f06a319 c014bab49c73d13a e1afe1ce38e50357"],
["6972aa5056cf9a77 1e0e635b382a8057 5db01ae0a904162f 04dc71ffe12e4195 0361d765fbd9428c", "de664718b04103a2", "51d40a582806bcff", "fd611284a3c8fbbb", "9d2a0d4e78b5091d", "8d19104e7d4fced9", "2cad372019f79843", "26ade86ecb17dca5"],
[],
["b7dcfb3415366d12 0252a06b76eecb37 4afe851b65e1c2e7 7d30baea44619fa4 a19a4e6fb4d183e2", "af5dda66dea4c44e", "7ca1b1fceb0c9b90", "0d0583a4b4eaedf8", "3928006e681fe258", "96c96c5070ca0e69", "42ffd91f36ddbf9d", "56e38196f9fea4d7"],
["6972aa5056cf9a77", "de664718b04103a2", "51d40a582806bcff", "fd611284a3c8fbbb", "9d2a0d4e78b5091d", "8d19104e7d4fced9", "2cad372019f79843", "26ade86ecb17dca5 38031ccd32523fc6 8a6b060f3466ba0d d950ab8ecdf3b1ba 73949340b76721d7"],
["84289e4a786c3f9e f6de279a219a2c18 dd86228437e3647b c0bd7f88972161df 4262d524e8018764"],
["7a2819d4911aab68 44ee127dfb6c879b 7bd37acc505a5f28 9f0d06f9e0e2b828 b4bdb3af59cb317a"],
["0cdd5372a2e1ab0b c3aba4eccf0b8430 c9d5ec6590e8d1e8 f477a707c48ebb7c 49792d421cd30267"],
["5895e4d2af4c631e 7f8b31370ededb7c 0e57bf58d541e410 acdc405564b3c9ba 317c1ab2c72e923d"],
["87930e50d8afc545 d6653ad916844153 92cdbcabf385d06d b94244adf0438998 a5474bc327dd4023"]
]
}
