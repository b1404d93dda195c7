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
"methods": [{"name": "daimc"}],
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
"daimc": {"title": "DAIMC", "origin": "paper", "citation": "Menglei Hu, Songcan Chen. Doubly aligned incomplete multi-view clustering. International Joint Conference on Artificial Intelligence, 2262-2268, 2018.", "bibtex": "@inproceedings{hu2018doubly,\n  author = {Menglei Hu and Songcan Chen},\n  title = {{Doubly aligned incomplete multi-view clustering}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2262--2268},\n  year = {2018}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "daimc", "method": "daimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "daimc", "method": "daimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "daimc", "method": "daimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "daimc", "method": "daimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "daimc", "method": "daimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "daimc", "method": "daimc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "DAIMC (other-datasets)", "method": "daimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "DAIMC (other-datasets)", "method": "daimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "DAIMC (other-datasets)", "method": "daimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "DAIMC (other-datasets)", "method": "daimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "DAIMC (other-datasets)", "method": "daimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "DAIMC (other-datasets)", "method": "daimc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "DAIMC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]},
{"label": "DAIMC (silhouette)", "method": "daimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "DAIMC (silhouette)", "method": "daimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "DAIMC (silhouette)", "method": "daimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "DAIMC (silhouette)", "method": "daimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "DAIMC (silhouette)", "method": "daimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "DAIMC (silhouette)", "method": "daimc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "DAIMC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]},
{"label": "DAIMC (best)", "method": "daimc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "DAIMC (best)", "method": "daimc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "DAIMC (best)", "method": "daimc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "DAIMC (best)", "method": "daimc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "DAIMC (best)", "method": "daimc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "DAIMC (best)", "method": "daimc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "DAIMC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]}
],
"grids": [
[[{}, null]],
[[{"alpha": 0.0001, "beta": 10000.0, "preprocess": "unit"}, null], [{"alpha": 0.01, "beta": 0.1, "preprocess": "unit"}, null], [{"alpha": 0.0001, "beta": 1000.0, "preprocess": "zscore"}, null], [{"alpha": 100.0, "beta": 10.0, "preprocess": "unit"}, null], [{"alpha": 10.0, "beta": 0.1, "preprocess": "zscore"}, null], [{"alpha": 1.0, "beta": 1000.0, "preprocess": "unit"}, null], [{"alpha": 0.01, "beta": 10.0, "preprocess": "zscore"}, null], [{"alpha": 0.001, "beta": 0.1, "preprocess": "unit"}, null]],
[]
],
"keys": [
["d9226f96e0a16ef8 c95855270d7ecdb7 16d754dac064032b 1ccc5f5d4d0ffd4a ef458eb7b4b2b103"],
["7382f391782bfb5b a425046804e713ee 8904627021b58f51 ff7acbcb3ad559a9 766f9a5c3dbae61b"],
["f7d1984c7262547f b726a4ec6867f863 8a2a82a39c6d69a3 6e97437bcbe17fcd 9bdb8063ccc72c77"],
["3c5f82bac7fb83f2 01f772628fd7d278 15a84dcb0b65a54c de1d2a75b5c5add9 c25f58d1b201ae6b"],
["17390845d89e2f89 fd5bb89cd2fc7921 184df9a226b9dfe8 bd504c6da36fe7f8 1cc497d28098b56f"],
["bb9dd1cd0b9c7ee3 ff22ecaf3d76de00 dfbd5c2a960c4353 992bc955b22c2d3f 01d8cb672d588486"],
["d9226f96e0a16ef8 c95855270d7ecdb7 16d754dac064032b 1ccc5f5d4d0ffd4a ef458eb7b4b2b103", "561b727f5d9b6537", "4a6c01cd03dc68c2", "0bdf727204cf5016", "2ce647ba6a087a83", "6a6c378999862b71", "098169f4353dd904", "ae45d21345527391"],
["7382f391782bfb5b", "b14d81ff7ae7fa62", "3c2643c9b5845515", "b4dba7d2e5b4c8e3 2320ef738cdaa15a 2ddad214d6a9ff82 63ef06744820fc64 d043dc9574bd3e99", "e18f3525881217ad", "cc659d896d28376f", "92ab385e808ff7da", "eefc1e310dae0483"],
["f7d1984c7262547f", "21c812afc29b06fa", "41dae8ab88007868", "5d4b596e4400447a 4a5dcc6dac379dd0 b87686e6b35deb57 63bb699c2e50b65e b9660bf9410e0e8f", "87ffd9c48519d79e", "71fc148158bd8eda", "9adab90aa3f07273", "0c5d4d49e666bdcd"],
["3c5f82bac7fb83f2", "a0ce943bb2618d67", "217e9cf30d951169", "c21c6df7cd61b07e a2ac61e4e224be62 d5c2d62e7f89e7cd d4d3f2f1e5974214 448ca69d4108e9bf", "e109a47f67b2300b", "0f1377ec82c4ab7d", "165262e09089dbd7", "209cf204c5523380"],
["17390845d89e2f89", "0f848f74e760d91d", "f385448f0805114e", "5f3749420aedc9a4 8cf65bb390d71f48 c67a0b40fdcfd4ea a8ea2d21db8b84a0 2374bc212f68da0d", "ac30d23393e43658", "e77ded5dd2bcab18", "62232c175b7a3ab4", "bdbcf9ddbbc641ff"],
[],
["d9226f96e0a16ef8", "561b727f5d9b6537", "4a6c01cd03dc68c2", "0bdf727204cf5016 4ba86ca93c18c44e 64a5893554de4c39 6cf3eaf9935e0120 16bc25aa50e4bea0", "2ce647ba6a087a83", "6a6c378999862b71", "098169f4353dd904", "ae45d21345527391"],
["f7d1984c7262547f", "21c812afc29b06fa", "41dae8ab88007868", "5d4b596e4400447a", "87ffd9c48519d79e", "71fc148158bd8eda", "9adab90aa3f07273 df86c2b0e288da10 221677c418170ef6 2cdfa994241efb10 c2e8b3fee6298c8e", "0c5d4d49e666bdcd"],
["3c5f82bac7fb83f2", "a0ce943bb2618d67", "217e9cf30d951169", "c21c6df7cd61b07e", "e109a47f67b2300b e62b9f975fddd472 75e4ad3ec46ffad1 b33c98b978889a80 ff7db2386a7d4fd4", "0f1377ec82c4ab7d", "165262e09089dbd7", "209cf204c5523380"],
["17390845d89e2f89", "0f848f74e760d91d", "f385448f0805114e", "5f3749420aedc9a4", "ac30d23393e43658 6b7f4eea5e96c2d1 6610d6836d4fa101 af6d08098748c427 771ef22ed388addf", "e77ded5dd2bcab18", "62232c175b7a3ab4", "bdbcf9ddbbc641ff"],
["f7d1984c7262547f b726a4ec6867f863 8a2a82a39c6d69a3 6e97437bcbe17fcd 9bdb8063ccc72c77", "21c812afc29b06fa", "41dae8ab88007868", "5d4b596e4400447a", "87ffd9c48519d79e", "71fc148158bd8eda", "9adab90aa3f07273", "0c5d4d49e666bdcd"],
["3c5f82bac7fb83f2 01f772628fd7d278 15a84dcb0b65a54c de1d2a75b5c5add9 c25f58d1b201ae6b", "a0ce943bb2618d67", "217e9cf30d951169", "c21c6df7cd61b07e", "e109a47f67b2300b", "0f1377ec82c4ab7d", "165262e09089dbd7", "209cf204c5523380"]
]
}
