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
"methods": [{"name": "fimvc-via"}],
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
"fimvc-via": {"title": "FIMVC-VIA", "origin": "paper", "citation": "S. Liu, X. Liu, S. Wang, X. Niu, E. Zhu. Fast incomplete multi-view clustering with view-independent anchors. IEEE Transactions on Neural Networks and Learning Systems, 2024.", "bibtex": "@article{liu2024fast,\n  author = {S. Liu and X. Liu and S. Wang and X. Niu and E. Zhu},\n  title = {{Fast incomplete multi-view clustering with view-independent anchors}},\n  journal = {IEEE Transactions on Neural Networks and Learning Systems},\n  year = {2024}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["3sources", "webkb", "prokaryotic", "orl", "orl-descriptors"]}
},
"cells": [
{"label": "fimvc-via", "method": "fimvc-via", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "fimvc-via", "method": "fimvc-via", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "fimvc-via", "method": "fimvc-via", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "fimvc-via", "method": "fimvc-via", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "fimvc-via", "method": "fimvc-via", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "fimvc-via", "method": "fimvc-via", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "FIMVC-VIA (other-datasets)", "method": "fimvc-via", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "FIMVC-VIA (other-datasets)", "method": "fimvc-via", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "FIMVC-VIA (other-datasets)", "method": "fimvc-via", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "FIMVC-VIA (other-datasets)", "method": "fimvc-via", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "FIMVC-VIA (other-datasets)", "method": "fimvc-via", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "FIMVC-VIA (other-datasets)", "method": "fimvc-via", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "FIMVC-VIA (silhouette)", "method": "fimvc-via", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "FIMVC-VIA (silhouette)", "method": "fimvc-via", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "FIMVC-VIA (silhouette)", "method": "fimvc-via", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "FIMVC-VIA (silhouette)", "method": "fimvc-via", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "FIMVC-VIA (silhouette)", "method": "fimvc-via", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "FIMVC-VIA (silhouette)", "method": "fimvc-via", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "FIMVC-VIA (best)", "method": "fimvc-via", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "FIMVC-VIA (best)", "method": "fimvc-via", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "FIMVC-VIA (best)", "method": "fimvc-via", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 18]},
{"label": "FIMVC-VIA (best)", "method": "fimvc-via", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "FIMVC-VIA (best)", "method": "fimvc-via", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 19]},
{"label": "FIMVC-VIA (best)", "method": "fimvc-via", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 11]}
],
"grids": [
[[{}, null]],
[[{"anchors_per_cluster": 2, "lam": 10, "preprocess": "unit"}, null], [{"anchors_per_cluster": 2, "lam": 0.1, "preprocess": "unit"}, null], [{"anchors_per_cluster": 1, "lam": 1000, "preprocess": "zscore"}, null], [{"anchors_per_cluster": 7, "lam": 10, "preprocess": "unit"}, null], [{"anchors_per_cluster": 5, "lam": 0.1, "preprocess": "zscore"}, null], [{"anchors_per_cluster": 3, "lam": 1000, "preprocess": "unit"}, null], [{"anchors_per_cluster": 3, "lam": 10, "preprocess": "zscore"}, null], [{"anchors_per_cluster": 3, "lam": 1000, "preprocess": "zscore"}, null]]
],
"keys": [
["fbaae2141cf85d89 b00be3756051a5f3 6e35f10a487328ad 6fd3d9091a10e4bb 98c1a4c96d911abc"],
["28c20337cb96b336 feeb2f0a885efd24 4b016037dc78e4fe 37a43d73fa47e937 a0a6b6db05b495e0"],
["56f11da5441ddc4f 92a1a267bd131328 364ea8af72044547 8224bed6a9d5ed1a dd1d1280760e630c"],
["134cb55f306184be 0f62c071dcadf310 7ea8cdf22055ae7d c448c5ea99baa31f 85c18b7b977cebd4"],
["e9f693959b12c817 75ad8f30ffc0e53c 36d19197b34addfd ce0411643a3e360b a2337f8c3a4d0189"],
["472ee772d83068f8 e4f0eac5c630fd1e 3cf8fb4b5a59da45 717f1c116669ef15 53b1d953958cb43d"],
["fbaae2141cf85d89", "43aec96001158fbf", "2f407390022cf750", "32a2624e1a23d027 1a05d77d056e363e 49ccadaffbcb52cd f53f0d4081bbb44f f145b5ba45b1560d", "18e59cfc07507850", "284480e39a9bea00", "77a29151d597288e", "8365688ff7490849"],
["28c20337cb96b336", "35731d2b261a764a", "852646e5d2974427", "9453f057824d2f90 b9a7a6cfd889b0c7 c3108c99bc21a712 fa87e2fde55b6afd d421f340e9ae8fd1", "c3d90dca085c7fc9", "78d19f653c61bac7", "5bb809056ed55628", "4b43696c04de862a"],
["56f11da5441ddc4f", "dc5989460d80409b", "cf82bf14c5fe04de", "ad8d65977efe163a 23c5715e659fd91b bf9d35333dcfc6c1 91e359d1adb46cd7 ebd260884082f6f6", "660c62bc5c270eb7", "77f427b923970827", "70863f8a397744a5", "2f7dd4ceddf447fe"],
["134cb55f306184be", "903e1384fc07d275", "85c0ed750b80ab49", "4172cf70299d0cdf 14b1ad5f2eb7f3e6 a0afecdb2ca5d9a5 4789a7cadf484f47 3000b2a1fa1b5ae2", "0fbf8e17b6f600fc", "d166a4fbb5529d4c", "b478071164a44ee4", "802e17135ce36848"],
["e9f693959b12c817", "16669032be0add79", "9e44c6c423961b41", "1efe1b4d07da877f 975f0e280ca20804 62f7c750388de4ce 6845773b6faaae40 bc3358f23db8fb03", "fefc74ce96db4af9", "82f3c79b6b2e2441", "359f76d2699e4e06", "3cd75c20989a1213"],
["472ee772d83068f8", "32d586e5f6b6bb09", "3e84a9bcf92aea83", "e363696df2a74e60 d5ac8ce65f4264a1 447074f45d20bdc5 5fff6e9456d7c36a adce08f278c1f3bd", "5807ca8e97ff9070", "dde4a6a06316b09d", "60f00bd9820f3ba4", "2d0d8aa714734e4c"],
["fbaae2141cf85d89", "43aec96001158fbf b184a90c154b4ead 34ebed3a28d8a1dc c13d557ea1311206 011a383bf2658add", "2f407390022cf750", "32a2624e1a23d027", "18e59cfc07507850", "284480e39a9bea00", "77a29151d597288e", "8365688ff7490849"],
["28c20337cb96b336", "35731d2b261a764a", "852646e5d2974427", "9453f057824d2f90", "c3d90dca085c7fc9 ccb662288bf111b7 fe4c7629fe162d08 d93e636cb0508671 1135ec12ac0d4319", "78d19f653c61bac7", "5bb809056ed55628", "4b43696c04de862a"],
["56f11da5441ddc4f", "dc5989460d80409b", "cf82bf14c5fe04de", "ad8d65977efe163a", "660c62bc5c270eb7 e6c8b485caa126af 873869876b75f892 bf6915ad7ca5175a 00d7a41a7065469e", "77f427b923970827", "70863f8a397744a5", "2f7dd4ceddf447fe"],
["134cb55f306184be", "903e1384fc07d275", "85c0ed750b80ab49", "4172cf70299d0cdf", "0fbf8e17b6f600fc", "d166a4fbb5529d4c", "b478071164a44ee4", "802e17135ce36848 a91b04faebf15ff6 4989c8007728089c 229c7a01d1b02613 21fe0fabb8eb3db6"],
["e9f693959b12c817", "16669032be0add79", "9e44c6c423961b41", "1efe1b4d07da877f", "fefc74ce96db4af9", "82f3c79b6b2e2441", "359f76d2699e4e06", "3cd75c20989a1213 e6a233d9931995c2 b3cf61a6b623f653 3aa5dd625961c648 9f0cad567de3e9d8"],
["472ee772d83068f8", "32d586e5f6b6bb09", "3e84a9bcf92aea83", "e363696df2a74e60", "5807ca8e97ff9070", "dde4a6a06316b09d", "60f00bd9820f3ba4", "2d0d8aa714734e4c 81e5876c71b725f5 2bac766b3f4ad5d2 994f22985f83aada 3b910f7e9ace9588"],
["56f11da5441ddc4f", "dc5989460d80409b", "cf82bf14c5fe04de", "ad8d65977efe163a", "660c62bc5c270eb7", "77f427b923970827", "70863f8a397744a5 ba234d9631cdcdf1 bee2b2ee80a321fc b1111783c6888cbd fbdacca66af98a43", "2f7dd4ceddf447fe"],
["e9f693959b12c817", "16669032be0add79", "9e44c6c423961b41", "1efe1b4d07da877f", "fefc74ce96db4af9", "82f3c79b6b2e2441 6e88cce4cb9fa922 5bc6f932e5df474c 203181a264c4e717 55d85c2298ae71c2", "359f76d2699e4e06", "3cd75c20989a1213"]
]
}
