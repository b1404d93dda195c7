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
"methods": [{"name": "cofuse"}],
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
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet"]}
},
"cells": [
{"label": "cofuse", "method": "cofuse", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "cofuse", "method": "cofuse", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "cofuse", "method": "cofuse", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "cofuse", "method": "cofuse", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "cofuse", "method": "cofuse", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "cofuse", "method": "cofuse", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "CoFuse (other-datasets)", "method": "cofuse", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "CoFuse (other-datasets)", "method": "cofuse", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "CoFuse (other-datasets)", "method": "cofuse", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "CoFuse (other-datasets)", "method": "cofuse", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "CoFuse (other-datasets)", "method": "cofuse", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "CoFuse (other-datasets)", "method": "cofuse", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "CoFuse (silhouette)", "method": "cofuse", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "CoFuse (silhouette)", "method": "cofuse", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "CoFuse (silhouette)", "method": "cofuse", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "CoFuse (silhouette)", "method": "cofuse", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "CoFuse (silhouette)", "method": "cofuse", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "CoFuse (silhouette)", "method": "cofuse", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "CoFuse (best)", "method": "cofuse", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "CoFuse (best)", "method": "cofuse", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 18]},
{"label": "CoFuse (best)", "method": "cofuse", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 19]},
{"label": "CoFuse (best)", "method": "cofuse", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 20]},
{"label": "CoFuse (best)", "method": "cofuse", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 21]},
{"label": "CoFuse (best)", "method": "cofuse", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 22]}
],
"grids": [
[[{}, null]],
[[{"damp": true, "n_neighbors": 40, "preprocess": "none", "whiten": true}, null], [{"damp": false, "n_neighbors": 10, "preprocess": "none", "whiten": false}, null], [{"damp": false, "n_neighbors": 80, "preprocess": "zscore", "whiten": true}, null], [{"damp": false, "n_neighbors": 40, "preprocess": "unit", "whiten": false}, null], [{"damp": true, "n_neighbors": 20, "preprocess": "none", "whiten": true}, null], [{"damp": true, "n_neighbors": 10, "preprocess": "unit", "whiten": false}, null], [{"damp": true, "n_neighbors": 80, "preprocess": "none", "whiten": true}, null], [{"damp": false, "n_neighbors": 40, "preprocess": "zscore", "whiten": false}, null]]
],
"keys": [
["58ae437da809ed9a 96d2b02116b76926 65452ddb8b50aaed 77984c47541c1ce6 ad708bf63edb7d28"],
["69fa8107780916ea 90a0c3258b82a77c a8ccd823095bdd79 6e1d30ed57b82562 7bea77d168b20bd6"],
["c86fa051fd49e24d 22be20401937b91a 8f96bf6711529cdc 7def1d7498c87df3 3998f9b926313ac5"],
["be3837ba8aaea1ea 666526a36e887241 45b3486e7a3e5b60 a4aa92c21bad3114 cfae4417524c641e"],
["6de62552410464e9 6f3e67e87e133bbb 964b947ff5ae7f57 1e2c3b92e4ba6ce5 554b71854af9ea00"],
["a8844d5a57306196 e22a91efab7f1908 bd6a97827fc7b932 4e46da3b31d3f873 3b9757875b34a320"],
["58ae437da809ed9a 96d2b02116b76926 65452ddb8b50aaed 77984c47541c1ce6 ad708bf63edb7d28", "da435241cb45c86b", "9a8e7fb3a8c7fd8d", "c7ae4ce00c7a1de6", "e15a7a97c4b09787", "39fe049af58fdfff", "fbd5959d5bd5c74d", "24d7c58160d499e5"],
["69fa8107780916ea", "827f55e084627864 68b0b34c517a7df2 dfff282fd13abf9c c456e5924ee625f4 6dd81ca4f959b793", "d17faec507868e48", "aa7bc731efa86933", "466c33a2bd34cce6", "eb9f01eeed1b429a", "4336a6fd50c974c8", "fec109edf200295d"],
["c86fa051fd49e24d", "0790d291a702def7", "31e217d8c9677674", "c62a13bc80d3b67e", "101efd89f71d7b4d", "8a6e701b8dcdf60a b12a5280028719ad 81dd1f061c6a417a 4ea8483854ea22b9 cfc615f363ead03c", "e165d4d2f42e554a", "712a403aa31b546a"],
["be3837ba8aaea1ea 666526a36e887241 45b3486e7a3e5b60 a4aa92c21bad3114 cfae4417524c641e", "42c42d834df73dbf", "70ea7a887a63c126", "79f9e537d37cf553", "588d780dc1650f00", "c1e7ac1028adf812", "88882f043493f8b9", "d8689531fc8761f4"],
["6de62552410464e9", "57db74114eda2775", "61a3a7989f90964a", "115d2346f200a710", "c500f90c70364e11", "8f1398020540b4a4 7d9ac11b1afd27cd c77560a2483f7f6a fc42c225ad2fe8a4 b5166f35354b6188", "b79ff0835839c2b6", "6784278004ae2944"],
["a8844d5a57306196 e22a91efab7f1908 bd6a97827fc7b932 4e46da3b31d3f873 3b9757875b34a320", "82d2268025557ceb", "8840fd9d69d1fcc3", "7eb613deb2386ce7", "833650b3e1914a11", "4253b0ff997e8f9b", "f6db08876868fa2b", "4f5fffbdc85d3a69"],
["58ae437da809ed9a", "da435241cb45c86b", "9a8e7fb3a8c7fd8d", "c7ae4ce00c7a1de6", "e15a7a97c4b09787", "39fe049af58fdfff 4245f99edc992be5 8dadf48cafba9907 01c49193694ab5c3 447b602cd700f990", "fbd5959d5bd5c74d", "24d7c58160d499e5"],
["c86fa051fd49e24d", "0790d291a702def7", "31e217d8c9677674", "c62a13bc80d3b67e", "101efd89f71d7b4d", "8a6e701b8dcdf60a", "e165d4d2f42e554a", "712a403aa31b546a 133a7d3d9ef04b82 f3f5c44e3a448bde 47164b1ab417f686 c6b00addc8e237c2"],
["be3837ba8aaea1ea", "42c42d834df73dbf", "70ea7a887a63c126", "79f9e537d37cf553", "588d780dc1650f00", "c1e7ac1028adf812", "88882f043493f8b9 a18f454ba6dc8810 f790e3d14426dd83 d6fa85958e872723 bc6c2a5790524b9a", "d8689531fc8761f4"],
["6de62552410464e9", "57db74114eda2775", "61a3a7989f90964a", "115d2346f200a710", "c500f90c70364e11", "8f1398020540b4a4", "b79ff0835839c2b6", "6784278004ae2944 d98dd782875685af acb6a032b7814c41 423b0c791f77d056 bc6ad6dbb4598e2c"],
["a8844d5a57306196", "82d2268025557ceb", "8840fd9d69d1fcc3", "7eb613deb2386ce7 7e43154667f93e64 a09b67b494c17520 ac55114665a99746 00f26dd571a57c4a", "833650b3e1914a11", "4253b0ff997e8f9b", "f6db08876868fa2b", "4f5fffbdc85d3a69"],
["58ae437da809ed9a", "da435241cb45c86b", "9a8e7fb3a8c7fd8d", "c7ae4ce00c7a1de6", "e15a7a97c4b09787", "39fe049af58fdfff", "fbd5959d5bd5c74d", "24d7c58160d499e5 43cd94ffb0d95fad cc776ffd47cfc4e4 6994182679390b89 b11fecc2197b8e5f"],
["69fa8107780916ea", "827f55e084627864", "d17faec507868e48", "aa7bc731efa86933", "466c33a2bd34cce6", "eb9f01eeed1b429a c02df05474bd2038 db888b00401f5f49 89592e0a322c7ea7 1e6aac7713247b4c", "4336a6fd50c974c8", "fec109edf200295d"],
["c86fa051fd49e24d 22be20401937b91a 8f96bf6711529cdc 7def1d7498c87df3 3998f9b926313ac5", "0790d291a702def7", "31e217d8c9677674", "c62a13bc80d3b67e", "101efd89f71d7b4d", "8a6e701b8dcdf60a", "e165d4d2f42e554a", "712a403aa31b546a"],
["be3837ba8aaea1ea", "42c42d834df73dbf", "70ea7a887a63c126", "79f9e537d37cf553", "588d780dc1650f00", "c1e7ac1028adf812 cbae0a0bd4a464d3 b0c490b0626c6ea5 4064db8bafd6288c 03ae95a3e169efaa", "88882f043493f8b9", "d8689531fc8761f4"],
["6de62552410464e9", "57db74114eda2775 3a4aec99bf2b1848 0cfb75b6a2edf150 f014b72de2a48885 806b7110f8b1814b", "61a3a7989f90964a", "115d2346f200a710", "c500f90c70364e11", "8f1398020540b4a4", "b79ff0835839c2b6", "6784278004ae2944"],
["a8844d5a57306196", "82d2268025557ceb", "8840fd9d69d1fcc3", "7eb613deb2386ce7", "833650b3e1914a11", "4253b0ff997e8f9b 9c999e8b041924f3 706d72e1f4060860 ee370cc4cecfb63c 419ec9fe47892b24", "f6db08876868fa2b", "4f5fffbdc85d3a69"]
]
}
