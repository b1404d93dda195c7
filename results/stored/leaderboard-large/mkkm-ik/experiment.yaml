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
"methods": [{"name": "mkkm-ik"}],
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
"mkkm-ik": {"title": "MKKM-IK", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none"}
},
"cells": [
{"label": "mkkm-ik", "method": "mkkm-ik", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "mkkm-ik", "method": "mkkm-ik", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "mkkm-ik", "method": "mkkm-ik", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "mkkm-ik", "method": "mkkm-ik", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "mkkm-ik", "method": "mkkm-ik", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "mkkm-ik", "method": "mkkm-ik", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "MKKM-IK (other-datasets)", "method": "mkkm-ik", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "MKKM-IK (other-datasets)", "method": "mkkm-ik", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "MKKM-IK (other-datasets)", "method": "mkkm-ik", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "MKKM-IK (other-datasets)", "method": "mkkm-ik", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "MKKM-IK (other-datasets)", "method": "mkkm-ik", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "MKKM-IK declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "MKKM-IK (other-datasets)", "method": "mkkm-ik", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "MKKM-IK declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]},
{"label": "MKKM-IK (silhouette)", "method": "mkkm-ik", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "MKKM-IK (silhouette)", "method": "mkkm-ik", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "MKKM-IK (silhouette)", "method": "mkkm-ik", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "MKKM-IK (silhouette)", "method": "mkkm-ik", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "MKKM-IK (silhouette)", "method": "mkkm-ik", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "MKKM-IK declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "MKKM-IK (silhouette)", "method": "mkkm-ik", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "MKKM-IK declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]},
{"label": "MKKM-IK (best)", "method": "mkkm-ik", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "MKKM-IK (best)", "method": "mkkm-ik", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "MKKM-IK (best)", "method": "mkkm-ik", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "MKKM-IK (best)", "method": "mkkm-ik", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "MKKM-IK (best)", "method": "mkkm-ik", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "MKKM-IK declares over 10 seconds a fit on 'ccv', too many to tune it", "points": [2, 10]},
{"label": "MKKM-IK (best)", "method": "mkkm-ik", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "MKKM-IK declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 10]}
],
"grids": [
[[{}, null]],
[[{"delta": 0.001, "fill": "zero", "preprocess": "none"}, null], [{"delta": 0.001, "fill": "knn", "preprocess": "none"}, null], [{"delta": 0.0001, "fill": "zero", "preprocess": "unit"}, null], [{"delta": 0.1, "fill": "mean", "preprocess": "none"}, null], [{"delta": 0.1, "fill": "knn", "preprocess": "zscore"}, null], [{"delta": 0.01, "fill": "zero", "preprocess": "none"}, null], [{"delta": 0.001, "fill": "mean", "preprocess": "zscore"}, null], [{"delta": 0.0001, "fill": "knn", "preprocess": "unit"}, null]],
[]
],
"keys": [
["453e8871f794594e 47ef502784b2d6c5 91276d057d65a51d b77bf54efbd8fc33 e9e6bdd4e78d36bf"],
["31ed0a02916e5a44 0f9c0521a3fa56ea 5dddcf89579839c1 7be07d826306208e 97e4e355f0dc4d5a"],
["8bc36af9aac9ecc7 a108017236de1ea5 171be04b6c91f1f4 cd3b4ec7b94b8c57 30f9cc090c50ce6a"],
["efcb6014863df638 f5f9327e483aaa9e fcbf75bd8d01fff6 54de63cfc0973eb1 001158fc0e78c04b"],
["17fca62a118f7f51 a18b6b3ab5b32ea4 b8a3573f59178b51 2ce7ade63eed1c06 506a654bc725ac54"],
["a92c86cce4f319fe 7a33030a22f707d8 7fe022d8f643bc86 871dbe9ec55927cd 104b1a519def43cd"],
["453e8871f794594e", "e802fcf36ab66b3f 27b3da32afbe3c07 d70df3c1bd435e40 af9b1b3c91cf8b2a f0da6163cbbd08da", "fddaef552777ef84", "49cb78d1821a8b3c", "03698b798c2e82f9", "761fa9cddc4217eb", "e08275cae53c9395", "6bf5cef905a355f6"],
["31ed0a02916e5a44", "cf3a9ce04ea88902", "64d8ee1bfa52a9ae", "63c3fe7dc898f333", "8efde3e02415e909", "89b66f5236a30aa0", "3817f8299d5070fa", "e0aef74cd584831a 71d3ad5b6e347fb8 d183af69a524c3fd beeee4d469ff60b9 1a085cd0cee2ad06"],
["8bc36af9aac9ecc7", "f494735eae673f60", "18e676ad727da416", "d39da853636e2577", "fc72868b972f1efe", "a05839a4bae8e3a7", "e77751c5d6ded299", "148af7734b2d707c 576c5796617a0c2a c2d70abbab48a9a4 4dd5ffc4405e225a e430f74c3ad92f59"],
["efcb6014863df638", "af3d9ceb36819b45", "3334e37358da54fc", "f71d687e23de2797", "95e71a8b84bf8df0", "dc9ca4e0e0e993f4", "380fdcacf34f0773", "448c63fc234ae08d a8d291704bb1485b 0629c01196948308 6335365eb788a979 3e492dc6eed7521d"],
[],
["453e8871f794594e", "e802fcf36ab66b3f", "fddaef552777ef84 93e03643e51b0e24 f54d81b5fd9ea469 dc5b2ee02b6696ea 9a555d500ad02360", "49cb78d1821a8b3c", "03698b798c2e82f9", "761fa9cddc4217eb", "e08275cae53c9395", "6bf5cef905a355f6"],
["31ed0a02916e5a44", "cf3a9ce04ea88902", "64d8ee1bfa52a9ae", "63c3fe7dc898f333", "8efde3e02415e909 911ba8bb472a6512 b707373eb6b3a974 2932774286023cb2 4f3754fdcd96cbc7", "89b66f5236a30aa0", "3817f8299d5070fa", "e0aef74cd584831a"],
["8bc36af9aac9ecc7", "f494735eae673f60", "18e676ad727da416 15277564faf1ef92 60b1579a488702dc d1775b49a03337d8 5c3b8e1c2b253dcb", "d39da853636e2577", "fc72868b972f1efe", "a05839a4bae8e3a7", "e77751c5d6ded299", "148af7734b2d707c"],
["efcb6014863df638", "af3d9ceb36819b45", "3334e37358da54fc", "f71d687e23de2797", "95e71a8b84bf8df0 ceddca4901890b47 f950a0ee44a9fe92 5b0c94842ca3d14f faedb695c3c71fe7", "dc9ca4e0e0e993f4", "380fdcacf34f0773", "448c63fc234ae08d"],
["31ed0a02916e5a44", "cf3a9ce04ea88902", "64d8ee1bfa52a9ae", "63c3fe7dc898f333 2f2aa7153af9ce3d f689e84c312d8912 b520d050760472fb ed906e9a6cd2ecde", "8efde3e02415e909", "89b66f5236a30aa0", "3817f8299d5070fa", "e0aef74cd584831a"],
["8bc36af9aac9ecc7", "f494735eae673f60 7fe49c5fa67e4786 acf043338585a0bd f6bb1df7f902010d 29629a7d5c40b979", "18e676ad727da416", "d39da853636e2577", "fc72868b972f1efe", "a05839a4bae8e3a7", "e77751c5d6ded299", "148af7734b2d707c"],
["efcb6014863df638", "af3d9ceb36819b45", "3334e37358da54fc", "f71d687e23de2797", "95e71a8b84bf8df0", "dc9ca4e0e0e993f4 90b8dca465e119c2 baa0f39e41c7195c 542555e586bc3a46 00d798594d662ab0", "380fdcacf34f0773", "448c63fc234ae08d"]
]
}
