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
["ff829f2ccedcf85e 5c14d41c9b1e0a19 434353e75bbd63e3 ad082632ef1c5487 7f75803fe1e1e283"],
["40d7edd462e496e3 8d2b65c212ce9be0 1103766b3b9c3230 15d59209011f1a79 278c509e2945aed8"],
["d77c92793df71840 5868cf285e5e3c19 618abde27a8a7af1 6c3487a811396aa1 d3074868bf91519f"],
["694a0666c9201197 43745bc0e2a4a659 c1fed02775a94a8e 2a15830a35b914db 7654a8980a910593"],
["498b7b0a0b6446d9 5910ee1ab7455cab d86287cac5c4fda9 c9c0b68b0c531e02 59cd9378bc7756b8"],
["e61b23bdc1354b27 26e75f1f8f755332 fa0371bc3991603e cbd86619ea4adcc8 3c71ade752478ba9"],
["ff829f2ccedcf85e", "81fed9b1380c7aae", "dd6c5a3a8d165383", "3025db38db112230", "21706e12cde5f995", "587f95308aa98a0c", "63bea13ac5f826ef", "4a0305d424fbf0e4 51463fb9ebac498c 241cfa600c81ee44 b95ceeb5248810d4 32cb6d796d37a031"],
["40d7edd462e496e3", "0966a5fe4ab18580", "04a4fc57664e5891", "f97c6e7df3c582f3", "eac6ce69b3499484", "a219f21b1aec364d", "f1e7d0b43524bde2", "631c56464d66e7cf da2e000415770be4 0c8dad0b5601f38e 793dae6372e6e3df 07be92efc6402b03"],
["d77c92793df71840", "b6950df1e540b7cd", "7f487dc953582f7a", "a0ad50bf2dd981e3", "7fb70248cc0ef167", "a28edff9681633bc", "77254bf27511efd1", "5992036d081fd87b 22c18df86f4894ab 5dd30c7c57d5538b 615ff7840c4f47e4 ae597900b679238f"],
["694a0666c9201197 43745bc0e2a4a659 c1fed02775a94a8e 2a15830a35b914db 7654a8980a910593", "9153c69e7a94977b", "9d502c0bf1122678", "35505a6b5dcd856e", "d74154e1f0add27f", "ec8854b0f71e1664", "6e31f5fc3536f776", "66f5428fa3daf34f"],
["498b7b0a0b6446d9", "1a4e71acbda9e4ee", "56eb3cc70cdc81ab", "0a73f5fe905231c4", "358b206ee4ed50ee", "9966e909857af27d", "557442a610fd07f5", "e5af166d1aa994f3 ddd682a347ff544f 31d531fc4320356e 2ca93c9d12f810a6 bbb4d90b06cac41c"],
[],
["ff829f2ccedcf85e 5c14d41c9b1e0a19 434353e75bbd63e3 ad082632ef1c5487 7f75803fe1e1e283", "81fed9b1380c7aae", "dd6c5a3a8d165383", "3025db38db112230", "21706e12cde5f995", "587f95308aa98a0c", "63bea13ac5f826ef", "4a0305d424fbf0e4"],
["40d7edd462e496e3 8d2b65c212ce9be0 1103766b3b9c3230 15d59209011f1a79 278c509e2945aed8", "0966a5fe4ab18580", "04a4fc57664e5891", "f97c6e7df3c582f3", "eac6ce69b3499484", "a219f21b1aec364d", "f1e7d0b43524bde2", "631c56464d66e7cf"],
["d77c92793df71840", "b6950df1e540b7cd", "7f487dc953582f7a", "a0ad50bf2dd981e3", "7fb70248cc0ef167 0902abba6d94ddfc 9321d6b5bd52e7d3 86289236b5ad77a3 1d239ec5ff1ab8e6", "a28edff9681633bc", "77254bf27511efd1", "5992036d081fd87b"],
["694a0666c9201197", "9153c69e7a94977b", "9d502c0bf1122678", "35505a6b5dcd856e", "d74154e1f0add27f", "ec8854b0f71e1664", "6e31f5fc3536f776", "66f5428fa3daf34f d41b63a86398f8a9 2c8774378ff00985 ef02a9a6d5a1f043 b8fa39f8be30e1bd"],
["498b7b0a0b6446d9", "1a4e71acbda9e4ee", "56eb3cc70cdc81ab", "0a73f5fe905231c4", "358b206ee4ed50ee 59819835fb51e6c8 d1923a54ae044469 cff2d69ce0c4b589 6f10cacf11b300ee", "9966e909857af27d", "557442a610fd07f5", "e5af166d1aa994f3"]
]
}
