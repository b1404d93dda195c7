{
"format": 2,
"name": "leaderboard-large",
"config": {
"name": "leaderboard-large",
"datasets": [{"name": "bdgp-2view", "card": "bdgp-2view"}, {"name": "wikipedia", "card": "wikipedia"}, {"name": "scene-15", "card": "scene-15"}, {"name": "mnist-usps", "card": "mnist-usps"}, {"name": "ccv", "card": "ccv"}, {"name": "hdigit", "card": "hdigit"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null},
"seeds": 5,
"methods": [{"name": "rise"}],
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
"rise": {"title": "RISE", "origin": "paper", "citation": "X. Wang, Y. Zhang, Y. Zhou. Highly efficient rotation-invariant spectral embedding for scalable incomplete multi-view clustering. AAAI Conference on Artificial Intelligence, 2025.", "bibtex": "@inproceedings{wang2025highly,\n  author = {X. Wang and Y. Zhang and Y. Zhou},\n  title = {{Highly efficient rotation-invariant spectral embedding for scalable incomplete multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  year = {2025}\n}", "preprocess": "unit", "chosen_on": ["3sources", "webkb", "prokaryotic", "orl", "orl-descriptors"]}
},
"cells": [
{"label": "rise", "method": "rise", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "rise", "method": "rise", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "rise", "method": "rise", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "rise", "method": "rise", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "rise", "method": "rise", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "rise", "method": "rise", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "RISE (other-datasets)", "method": "rise", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "RISE (other-datasets)", "method": "rise", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "RISE (other-datasets)", "method": "rise", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "RISE (other-datasets)", "method": "rise", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "RISE (other-datasets)", "method": "rise", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "RISE (other-datasets)", "method": "rise", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "RISE declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]},
{"label": "RISE (silhouette)", "method": "rise", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "RISE (silhouette)", "method": "rise", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "RISE (silhouette)", "method": "rise", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "RISE (silhouette)", "method": "rise", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "RISE (silhouette)", "method": "rise", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "RISE (silhouette)", "method": "rise", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "RISE declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]},
{"label": "RISE (best)", "method": "rise", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "RISE (best)", "method": "rise", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "RISE (best)", "method": "rise", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "RISE (best)", "method": "rise", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "RISE (best)", "method": "rise", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "RISE (best)", "method": "rise", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "RISE declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]}
],
"grids": [
[[{}, null]],
[[{"anchors_per_cluster": 4, "beta": 100, "dims_per_cluster": 1, "n_neighbors": 5, "preprocess": "unit"}, null], [{"anchors_per_cluster": 3, "beta": 1, "dims_per_cluster": 1, "n_neighbors": 3, "preprocess": "unit"}, null], [{"anchors_per_cluster": 3, "beta": 0.01, "dims_per_cluster": 4, "n_neighbors": 6, "preprocess": "zscore"}, null], [{"anchors_per_cluster": 2, "beta": 1000, "dims_per_cluster": 3, "n_neighbors": 4, "preprocess": "unit"}, null], [{"anchors_per_cluster": 2, "beta": 100, "dims_per_cluster": 1, "n_neighbors": 7, "preprocess": "zscore"}, null], [{"anchors_per_cluster": 6, "beta": 10, "dims_per_cluster": 4, "n_neighbors": 5, "preprocess": "unit"}, null], [{"anchors_per_cluster": 5, "beta": 0.1, "dims_per_cluster": 3, "n_neighbors": 3, "preprocess": "zscore"}, null], [{"anchors_per_cluster": 5, "beta": 10000, "dims_per_cluster": 2, "n_neighbors": 6, "preprocess": "unit"}, null]],
[]
],
"keys": [
["052f26e38daa5776 af2de0973c0bb501 f7ef24f2166f2656 82f7d15de72f1769 368a6e98e5391cf3"],
["9cb6db83c8a84b4e 10b0a0a0ca27fca4 6929d7a885a6df4c 1c008eef7fc2ac60 c38fcf1d0d2f7f3a"],
["81d6d48d445e7467 7f843a82786e5ccb 447849324194e1e2 0d188e63f4525951 4b754d3815ff4c75"],
["92e37dd3999d73bd 9692457040205238 5f6bf50f2ecb1055 5c74b5fd6d28c250 2a1369c7467d8652"],
["e81a4a063f03ec90 f03b0475e0240a6e 1df463861803a50b d5d145c417dd5a8f 3ff1aeed93e1c7ba"],
["ba07a6d3633913b4 740c04dacb8d68fc 570769fdd3186be0 57840e51231ad26e 3511dc8aca1bcc99"],
["052f26e38daa5776", "d7e20610d087ad70", "93d09d98df49e65c", "c9df0fa065dd49a7", "341a48d173ee704b", "7f1832f8f4bb9355", "4c26218fff09d3ab", "62872de13f35c71d bef24282ea72306e c62fcd610c7eaa49 9c8b72a51e604f99 5c0cee7c5f50660e"],
["9cb6db83c8a84b4e", "6a6b108021112e0b", "4d912026c98247df", "fe66bb9484662be9", "abb919afa2be9ba0", "22ec9ef8a1b44b3b", "b2cad151dfa7a947", "e7f5cec89f6d6b5d 7312a2f45ca07943 0636291a0d0ed50d 34c31a60ac1fc186 a083d366396bc54c"],
["81d6d48d445e7467", "ecb987e1ef6089fb", "03fc5205f1d0e0bc", "cebf630e719ac764", "6965cb48f8a0444f", "f1b9dc6e528c60c1", "cb7df18213bb3d8e", "53a849b8279f889e ea22d8f6286ac657 e8988ae2761d80fc 195f5fe0a82d2598 6c830de0ed9bf4c0"],
["92e37dd3999d73bd 9692457040205238 5f6bf50f2ecb1055 5c74b5fd6d28c250 2a1369c7467d8652", "626ed3614fa00ba6", "d75ecfadca2de6f8", "528c6ca131b63b63", "3a0e917a3e9cd3d1", "97c99343f2f02410", "ce417613349b1c71", "44a139ac19955780"],
["e81a4a063f03ec90", "3a71b4a9d41c04d0", "ebc22ea881924200", "e3b9a4479ee99f4e", "5e86f2bbf57293d1", "0ba0421a5e1973cd", "0ec1587d01f154e2", "01ff040392845cca a448cc59bbeadbc1 31fa3fbbbecdf22e 9aa1e4b00abd1625 7faa7adb7cbfcdb3"],
[],
["052f26e38daa5776 af2de0973c0bb501 f7ef24f2166f2656 82f7d15de72f1769 368a6e98e5391cf3", "d7e20610d087ad70", "93d09d98df49e65c", "c9df0fa065dd49a7", "341a48d173ee704b", "7f1832f8f4bb9355", "4c26218fff09d3ab", "62872de13f35c71d"],
["9cb6db83c8a84b4e 10b0a0a0ca27fca4 6929d7a885a6df4c 1c008eef7fc2ac60 c38fcf1d0d2f7f3a", "6a6b108021112e0b", "4d912026c98247df", "fe66bb9484662be9", "abb919afa2be9ba0", "22ec9ef8a1b44b3b", "b2cad151dfa7a947", "e7f5cec89f6d6b5d"],
["81d6d48d445e7467", "ecb987e1ef6089fb", "03fc5205f1d0e0bc", "cebf630e719ac764", "6965cb48f8a0444f d1b416924eb3a622 15541e78c32245fb 2c903b45b707ca91 147561d826f622c6", "f1b9dc6e528c60c1", "cb7df18213bb3d8e", "53a849b8279f889e"],
["92e37dd3999d73bd", "626ed3614fa00ba6", "d75ecfadca2de6f8", "528c6ca131b63b63", "3a0e917a3e9cd3d1", "97c99343f2f02410", "ce417613349b1c71", "44a139ac19955780 d2c4fba6010720d6 0f62b0a9a766139f f017a50d76085228 0f165b35f0bfc3d0"],
["e81a4a063f03ec90", "3a71b4a9d41c04d0", "ebc22ea881924200", "e3b9a4479ee99f4e", "5e86f2bbf57293d1 dfa9000e0fb52c10 2bc05636099a8b79 98c5014e2f6c5c43 9a7a9c09e7083da9", "0ba0421a5e1973cd", "0ec1587d01f154e2", "01ff040392845cca"]
]
}
