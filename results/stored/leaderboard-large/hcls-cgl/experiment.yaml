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
"methods": [{"name": "hcls-cgl"}],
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
"hcls-cgl": {"title": "HCLS-CGL", "origin": "paper", "citation": "Jie Wen, Chengliang Liu, Gehui Xu, Zhihao Wu, Chao Huang, Lunke Fei, Yong Xu. Highly confident local structure based consensus graph learning for incomplete multi-view clustering. IEEE/CVF Conference on Computer Vision and Pattern Recognition, 15712-15721, 2023.", "bibtex": "@inproceedings{wen2023highly,\n  author = {Jie Wen and Chengliang Liu and Gehui Xu and Zhihao Wu and Chao Huang and Lunke Fei and Yong Xu},\n  title = {{Highly confident local structure based consensus graph learning for incomplete multi-view clustering}},\n  booktitle = {IEEE/CVF Conference on Computer Vision and Pattern Recognition},\n  pages = {15712--15721},\n  year = {2023}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "hcls-cgl", "method": "hcls-cgl", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "hcls-cgl", "method": "hcls-cgl", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "hcls-cgl", "method": "hcls-cgl", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "hcls-cgl", "method": "hcls-cgl", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "hcls-cgl", "method": "hcls-cgl", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "HCLS-CGL (other-datasets)", "method": "hcls-cgl", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "HCLS-CGL (other-datasets)", "method": "hcls-cgl", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "HCLS-CGL (other-datasets)", "method": "hcls-cgl", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "HCLS-CGL is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "HCLS-CGL (other-datasets)", "method": "hcls-cgl", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "HCLS-CGL is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [2, 7]},
{"label": "HCLS-CGL (other-datasets)", "method": "hcls-cgl", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "HCLS-CGL is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "HCLS-CGL (silhouette)", "method": "hcls-cgl", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "HCLS-CGL (silhouette)", "method": "hcls-cgl", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "HCLS-CGL (silhouette)", "method": "hcls-cgl", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "HCLS-CGL is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "HCLS-CGL (silhouette)", "method": "hcls-cgl", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "HCLS-CGL is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [2, 7]},
{"label": "HCLS-CGL (silhouette)", "method": "hcls-cgl", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "HCLS-CGL is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "HCLS-CGL (best)", "method": "hcls-cgl", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "HCLS-CGL (best)", "method": "hcls-cgl", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "HCLS-CGL (best)", "method": "hcls-cgl", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "HCLS-CGL is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [2, 7]},
{"label": "HCLS-CGL (best)", "method": "hcls-cgl", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "HCLS-CGL is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [2, 7]},
{"label": "HCLS-CGL (best)", "method": "hcls-cgl", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "HCLS-CGL is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [2, 7]},
{"label": "HCLS-CGL (paper)", "method": "hcls-cgl", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 10]},
{"label": "HCLS-CGL (paper)", "method": "hcls-cgl", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 11]},
{"label": "HCLS-CGL (paper)", "method": "hcls-cgl", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 12]},
{"label": "HCLS-CGL (paper)", "method": "hcls-cgl", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 13]},
{"label": "HCLS-CGL (paper)", "method": "hcls-cgl", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 14]}
],
"grids": [
[[{}, null]],
[[{"lambda1": 0.0001, "lambda2": 0.001, "n_neighbors": 5}, null], [{"lambda1": 0.0001, "lambda2": 1e-05, "n_neighbors": 5}, null], [{"lambda1": 1e-05, "lambda2": 0.1, "n_neighbors": 10}, null], [{"lambda1": 0.1, "lambda2": 0.001, "n_neighbors": 5}, null], [{"lambda1": 0.01, "lambda2": 1e-05, "n_neighbors": 15}, null], [{"lambda1": 0.001, "lambda2": 0.1, "n_neighbors": 5}, null], [{"lambda1": 0.001, "lambda2": 0.001, "n_neighbors": 15}, null], [{"lambda1": 0.0001, "lambda2": 1e-05, "n_neighbors": 10}, null]],
[]
],
"keys": [
["2c3570574dbf71f7 412d73cac7eae81c 1eb5d427c22cec00 5d321f56f104ac77 bc29cfb604ca273d"],
["b2514c9889ea18d1 deb7396c5bd7c411 75d36065409479c7 14e49172ced3f486 c2a1cd91a634bb0d"],
["fd4ce1851082e795 57537e1726a66a9e 7b070b848e25c875 2baf0f621d2e6936 a4f8831d279b1460"],
["5ef09ca4f39c92af 543ccb6c6f055d62 98b0fd949d5e1eb1 01f8805fe3584ba7 cdfd90c9464bdc53"],
["31174f16d765cd39 3d642ca6a15a96b5 133e3f172826e8db 799f649e88762ed3 dcbbfae7fcce4dea"],
["2c3570574dbf71f7", "33a17bc36087a703", "84df62c04a5c552d", "b73d9416f8373ef1", "0dd07dc97ee70ffd", "98b104e7a0e06a12", "6acd209c36b02ef9", "c0eb36a295b61685 90c7ff43e4a98081 864abc216adb5ea3 a5498e0475edcee0 862d8ec3fb6769ea"],
["b2514c9889ea18d1", "585cd2a68d380bd5", "dcb899a418223989 773795148a8c8700 5b415159694cc121 7892fe4e0b4354c8 fb66087dd6bcf1d4", "c825d79daeea88aa", "27438680cfe2ebbf", "60ca9ecca5b91b82", "bf1159d699775c72", "aa470f6e82e0331b"],
[],
["2c3570574dbf71f7", "33a17bc36087a703", "84df62c04a5c552d 7a543ed07e18f9c9 dfa256c7813b38c5 e926d65397edb493 7040fb5cde23ccab", "b73d9416f8373ef1", "0dd07dc97ee70ffd", "98b104e7a0e06a12", "6acd209c36b02ef9", "c0eb36a295b61685"],
["b2514c9889ea18d1", "585cd2a68d380bd5", "dcb899a418223989", "c825d79daeea88aa", "27438680cfe2ebbf", "60ca9ecca5b91b82", "bf1159d699775c72", "aa470f6e82e0331b cc08ac215a9f6af0 e0af9ae6cf7c86d1 fa66de20ea1a2cee 7d996e208b6ad7bc"],
["b68b9d17fd5722c2 6b476439702ae989 1e68fa54fa6193ea 99ef1bee12191dd5 0ce42c8596335af9"],
["fe775852d5ea6244 bed1e6935ddd47bd 9b15c8bb5212dfd7 0cb957968f731486 2ea4233098b33cd7"],
["75529b2cf11b09e3 fb3a38a3a8befe84 837292715591f37f 5a5010623114599f 483d86e87ea1f3e8"],
["005bead4bb397eab 17721b284c3c5017 5e1dd9517b45ba9e 9bb353ef67750921 73c20e70abf7f0a9"],
["b605eeb8ab166650 1f9465205dde98fc 9a0907e2214b3274 ffe35926d1ffa884 cd7c3df1c1776bc3"]
]
}
