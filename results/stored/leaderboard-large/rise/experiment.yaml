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
"methods": [{"name": "rise"}],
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
"rise": {"title": "RISE", "origin": "paper", "citation": "Xinxin Wang, Yongshan Zhang, Yicong Zhou. Highly efficient rotation-invariant spectral embedding for scalable incomplete multi-view clustering. AAAI Conference on Artificial Intelligence, 39(20), 21312-21320, 2025.", "bibtex": "@inproceedings{wang2025highly,\n  author = {Xinxin Wang and Yongshan Zhang and Yicong Zhou},\n  title = {{Highly efficient rotation-invariant spectral embedding for scalable incomplete multi-view clustering}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {39},\n  pages = {21312--21320},\n  year = {2025}\n}", "preprocess": "unit", "chosen_on": ["3sources", "webkb", "prokaryotic", "orl", "orl-descriptors"]}
},
"cells": [
{"label": "rise", "method": "rise", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "rise", "method": "rise", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "rise", "method": "rise", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "rise", "method": "rise", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "rise", "method": "rise", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "RISE (other-datasets)", "method": "rise", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "RISE (other-datasets)", "method": "rise", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "RISE (other-datasets)", "method": "rise", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "RISE (other-datasets)", "method": "rise", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "RISE (other-datasets)", "method": "rise", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "RISE (silhouette)", "method": "rise", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "RISE (silhouette)", "method": "rise", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "RISE (silhouette)", "method": "rise", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "RISE (silhouette)", "method": "rise", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "RISE (silhouette)", "method": "rise", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "RISE (best)", "method": "rise", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "RISE (best)", "method": "rise", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "RISE (best)", "method": "rise", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "RISE (best)", "method": "rise", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "RISE (best)", "method": "rise", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "RISE (paper)", "method": "rise", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 17]},
{"label": "RISE (paper)", "method": "rise", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "RISE (paper)", "method": "rise", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "RISE (paper)", "method": "rise", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]},
{"label": "RISE (paper)", "method": "rise", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 21]}
],
"grids": [
[[{}, null]],
[[{"anchors_per_cluster": 4, "beta": 100, "dims_per_cluster": 1, "n_neighbors": 5}, null], [{"anchors_per_cluster": 3, "beta": 1, "dims_per_cluster": 1, "n_neighbors": 3}, null], [{"anchors_per_cluster": 3, "beta": 10000, "dims_per_cluster": 4, "n_neighbors": 5}, null], [{"anchors_per_cluster": 2, "beta": 500, "dims_per_cluster": 2, "n_neighbors": 3}, null], [{"anchors_per_cluster": 6, "beta": 20, "dims_per_cluster": 1, "n_neighbors": 6}, null], [{"anchors_per_cluster": 5, "beta": 0.1, "dims_per_cluster": 3, "n_neighbors": 3}, null], [{"anchors_per_cluster": 5, "beta": 10000, "dims_per_cluster": 2, "n_neighbors": 6}, null], [{"anchors_per_cluster": 4, "beta": 100, "dims_per_cluster": 4, "n_neighbors": 4}, null]]
],
"keys": [
["b41611198dc3b594 0cb21955c7275ea9 be4e48f3bb5ec071 9b43fdb77f279578 b76ad16a425fa586"],
["0df20f89a6dba237 4c7b60f0bb11c49a 128ffc808a3a4dbb 894cc19b06de5761 a168660bc03ea8dd"],
["2a8bc085d14fea02 df27e499a8227b6a 91766ac6e50a1879 de084780909b17f3 5726fa7225f37b38"],
["e9198340091192dc 29d81d4ee16b6290 925565647c70e24f 9290c02f068ca56c d91647092d9a0196"],
["04aad45d2d07353e d89a01ed54f96c09 6b3e804ca67656f1 82ef1ccbc7c38f28 1f8d15f6d0287ab2"],
["b41611198dc3b594", "c8b46a98295e513c", "2ae0e9beb38289c3", "351e6c3d3b6a9d8c", "ff26cb900bbca3a0", "aad8a9cd83813382", "c8fcaf6be054dbe8 b43c327c284cb0ca f095eb4c338ef417 b4f0c6f89a632e95 34ae0d23f15aad5b", "ad7ce92f77f07ebb"],
["0df20f89a6dba237", "cab77b931c731ec1", "3f3a2f1c059b5a19", "af1963325b484d04", "bdb738ae16f7c6b3", "a065a8d970260ab0", "98234e203a2607a5 0d449613c10b624a 2c46487d8c48ddd5 4cf36f287bd51850 dc65735be2a15df1", "a61708bd15093dd8"],
["2a8bc085d14fea02", "d6d9a97f44c5ee45", "cf982dd6ad8f3ef1", "b201b93cd998e8bb", "856e95660d762954", "a3145c987199fa0b", "33a5e9d7a610c189 b44cac1fb3fef77b c007f28fdd64b287 babcbf064b2c7238 1ed9df3e8cd53d07", "0509bd2ac995b775"],
["e9198340091192dc", "f66148e47048bfc4", "9cc332ae8dd3029c", "92027df42dad246b", "fad7d89c91a7393c 13e36566449a7a83 6447df3c43b200a9 c552708829d81489 a95d819e656866fd", "c007acb04c0ab9d4", "1d36eae249b3e0d0", "554ff22b981b347b"],
["04aad45d2d07353e", "41de107cd3220c3e", "86cb836cff0534af", "1789c00d34b840b4", "a876a27e39ded6aa", "98bb2da1d9a95496", "47e97b914221f414 c9d9794b23c07e39 489d66a2d61a3a82 e73b746dab28025b 2ca1a6f0217ce2b5", "2eedef38073156cd"],
["b41611198dc3b594", "c8b46a98295e513c", "2ae0e9beb38289c3", "351e6c3d3b6a9d8c", "ff26cb900bbca3a0", "aad8a9cd83813382", "c8fcaf6be054dbe8", "ad7ce92f77f07ebb 5c3c24277818d574 b754cafcf20c92ae 0100aceb5e9488bc a8564df875afb56a"],
["0df20f89a6dba237", "cab77b931c731ec1", "3f3a2f1c059b5a19", "af1963325b484d04", "bdb738ae16f7c6b3 dd2140f752f2acb2 bf868f6523b82c83 58bccd276e30d78c 294ade45ef2410df", "a065a8d970260ab0", "98234e203a2607a5", "a61708bd15093dd8"],
["e9198340091192dc", "f66148e47048bfc4", "9cc332ae8dd3029c", "92027df42dad246b", "fad7d89c91a7393c", "c007acb04c0ab9d4", "1d36eae249b3e0d0 10bb33b29f141520 b0170091cf90999b c0a4f66e9d2fed40 26697aa6ce8909f9", "554ff22b981b347b"],
["04aad45d2d07353e d89a01ed54f96c09 6b3e804ca67656f1 82ef1ccbc7c38f28 1f8d15f6d0287ab2", "41de107cd3220c3e", "86cb836cff0534af", "1789c00d34b840b4", "a876a27e39ded6aa", "98bb2da1d9a95496", "47e97b914221f414", "2eedef38073156cd"],
["b41611198dc3b594", "c8b46a98295e513c", "2ae0e9beb38289c3", "351e6c3d3b6a9d8c", "ff26cb900bbca3a0 17ad2e633b940dc1 a331f2fbda21b495 97ad445c2766feaf c4f99f8b1ca8f3ff", "aad8a9cd83813382", "c8fcaf6be054dbe8", "ad7ce92f77f07ebb"],
["0df20f89a6dba237 4c7b60f0bb11c49a 128ffc808a3a4dbb 894cc19b06de5761 a168660bc03ea8dd", "cab77b931c731ec1", "3f3a2f1c059b5a19", "af1963325b484d04", "bdb738ae16f7c6b3", "a065a8d970260ab0", "98234e203a2607a5", "a61708bd15093dd8"],
["2a8bc085d14fea02 df27e499a8227b6a 91766ac6e50a1879 de084780909b17f3 5726fa7225f37b38", "d6d9a97f44c5ee45", "cf982dd6ad8f3ef1", "b201b93cd998e8bb", "856e95660d762954", "a3145c987199fa0b", "33a5e9d7a610c189", "0509bd2ac995b775"],
["ff829f2ccedcf85e 5c14d41c9b1e0a19 434353e75bbd63e3 ad082632ef1c5487 7f75803fe1e1e283"],
["40d7edd462e496e3 8d2b65c212ce9be0 1103766b3b9c3230 15d59209011f1a79 278c509e2945aed8"],
["d77c92793df71840 5868cf285e5e3c19 618abde27a8a7af1 6c3487a811396aa1 d3074868bf91519f"],
["694a0666c9201197 43745bc0e2a4a659 c1fed02775a94a8e 2a15830a35b914db 7654a8980a910593"],
["498b7b0a0b6446d9 5910ee1ab7455cab d86287cac5c4fda9 c9c0b68b0c531e02 59cd9378bc7756b8"]
]
}
