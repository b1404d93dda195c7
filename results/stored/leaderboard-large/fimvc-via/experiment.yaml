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
"methods": [{"name": "fimvc-via"}],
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
"fimvc-via": {"title": "FIMVC-VIA", "origin": "paper", "citation": "Suyuan Liu, Xinwang Liu, Siwei Wang, Xin Niu, En Zhu. Fast incomplete multi-view clustering with view-independent anchors. IEEE Transactions on Neural Networks and Learning Systems, 35(6), 7740-7751, 2024.", "bibtex": "@article{liu2024fast,\n  author = {Suyuan Liu and Xinwang Liu and Siwei Wang and Xin Niu and En Zhu},\n  title = {{Fast incomplete multi-view clustering with view-independent anchors}},\n  journal = {IEEE Transactions on Neural Networks and Learning Systems},\n  volume = {35},\n  number = {6},\n  pages = {7740--7751},\n  year = {2024}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["3sources", "webkb", "prokaryotic", "orl", "orl-descriptors"]}
},
"cells": [
{"label": "fimvc-via", "method": "fimvc-via", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "fimvc-via", "method": "fimvc-via", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "fimvc-via", "method": "fimvc-via", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "fimvc-via", "method": "fimvc-via", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "fimvc-via", "method": "fimvc-via", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "FIMVC-VIA (other-datasets)", "method": "fimvc-via", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "FIMVC-VIA (other-datasets)", "method": "fimvc-via", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "FIMVC-VIA (other-datasets)", "method": "fimvc-via", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "FIMVC-VIA (other-datasets)", "method": "fimvc-via", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "FIMVC-VIA (other-datasets)", "method": "fimvc-via", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "FIMVC-VIA (silhouette)", "method": "fimvc-via", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "FIMVC-VIA (silhouette)", "method": "fimvc-via", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "FIMVC-VIA (silhouette)", "method": "fimvc-via", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "FIMVC-VIA (silhouette)", "method": "fimvc-via", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "FIMVC-VIA (silhouette)", "method": "fimvc-via", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "FIMVC-VIA (best)", "method": "fimvc-via", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "FIMVC-VIA (best)", "method": "fimvc-via", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "FIMVC-VIA (best)", "method": "fimvc-via", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "FIMVC-VIA (best)", "method": "fimvc-via", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "FIMVC-VIA (best)", "method": "fimvc-via", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "FIMVC-VIA (paper)", "method": "fimvc-via", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "FIMVC-VIA (paper)", "method": "fimvc-via", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "FIMVC-VIA (paper)", "method": "fimvc-via", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]},
{"label": "FIMVC-VIA (paper)", "method": "fimvc-via", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 21]},
{"label": "FIMVC-VIA (paper)", "method": "fimvc-via", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 22]}
],
"grids": [
[[{}, null]],
[[{"anchors_per_cluster": 2, "lam": 10}, null], [{"anchors_per_cluster": 2, "lam": 0.001}, null], [{"anchors_per_cluster": 1, "lam": 10}, null], [{"anchors_per_cluster": 5, "lam": 0.1}, null], [{"anchors_per_cluster": 3, "lam": 100}, null], [{"anchors_per_cluster": 2, "lam": 1}, null], [{"anchors_per_cluster": 1, "lam": 1000}, null], [{"anchors_per_cluster": 5, "lam": 1}, null]]
],
"keys": [
["c2a9426bc72dea3d 1b5e19904cf8a524 eebacf8655cc5eb9 41a92d7c9b0f5018 f7608df74c6c1cdf"],
["f30357df7bacb5a0 e1c4c88b41f085d9 04ef3cdea8fc6bb5 e786d1620f3ca2f8 ae384a401579995b"],
["63d1591ac3ab9de7 64b253f2532bd192 7bd90f74a0515276 1c3c3fcbc9629764 fb071a2f3b4f52bc"],
["8b4c2570cb2a4e83 08a3eaa477397e88 d43a06605f78508b 9fdb720d8aef73a4 1fbd7a58d30dc892"],
["4ce0035eb282e5d8 c02e1000375b9233 02110e929d7d7901 c5cea5ac60c83fe8 0d51d5107038f980"],
["c2a9426bc72dea3d", "49f20d08da4993f6", "55fab5caf48b60cb", "9773a05e1daccb34", "ac5f06a3b8b0bd25", "9e7b7d2b32c7b9ad c98f1215b703ddde 227ada6f929ba18f 5599d59e61456a8e a2699a48622d6f96", "a230c88215d354af", "7eba2405c7915e85"],
["f30357df7bacb5a0", "1a7da79d3c45a44a", "2be459ed94f73f5b", "2f5c3e3895a3c2b9", "0dd2203efa523734", "13d371e106ace8de cccf13a80d831a76 28e1faa8d36f1029 976ee2e842d7eddb ca833d58d1e60958", "19f30029edeb7d0b", "01afde5720ecbae2"],
["63d1591ac3ab9de7", "cd5b8a9e652dc405", "ea5d8b5e576d7b69", "2e32feb85c60dab3", "e0016f7373964e57", "7fa1528feb48d210", "43c92b8e8b34bfa5", "a36de554238b48de b8ed820125b5fd19 3428e20aa230e816 e906be2727149fb5 d0c38a1b92c419d9"],
["8b4c2570cb2a4e83", "ff94c1b721a1c33b", "2c650347bb6f6a43", "41dc3e10ef413ede", "c4ec2eb1918c267e", "15e6dddf0553e547 0a95748cbf612ff6 75e216a9a7af5d01 618a73e4728581d8 59707d7f5eebd538", "768cb1a452eba7e8", "052bc869b1c6dc09"],
["4ce0035eb282e5d8", "a2e051430c364ae2", "dc708bad7956aa38", "ca87a5dc2a441795", "48cc0558e1bb02fe", "434d3b8c4de42456 732ad1d4eca570a3 4fea691d496442e9 3963497570388967 764d52af914fb0d1", "dfe76955f5413631", "a0ca1bcfb9c53fbd"],
["c2a9426bc72dea3d", "49f20d08da4993f6", "55fab5caf48b60cb", "9773a05e1daccb34", "ac5f06a3b8b0bd25", "9e7b7d2b32c7b9ad", "a230c88215d354af", "7eba2405c7915e85 59037303d7d7895f af495adeec3b1769 6047a737284881e7 0cae360f3fd025cd"],
["f30357df7bacb5a0", "1a7da79d3c45a44a", "2be459ed94f73f5b", "2f5c3e3895a3c2b9 a70f97c583fd4716 281a1ee50db5f6e4 9db7250c96470009 c5f1ee9d9f7f082c", "0dd2203efa523734", "13d371e106ace8de", "19f30029edeb7d0b", "01afde5720ecbae2"],
["63d1591ac3ab9de7", "cd5b8a9e652dc405 63580561957c7dda a723ebf05e82411d ed098b79fc4e2ade 963ce6aced2725e9", "ea5d8b5e576d7b69", "2e32feb85c60dab3", "e0016f7373964e57", "7fa1528feb48d210", "43c92b8e8b34bfa5", "a36de554238b48de"],
["8b4c2570cb2a4e83", "ff94c1b721a1c33b 900b9565e378932f 5553788839ac5fe1 749fbb1f48b800e0 9bfd1ba6fb04906c", "2c650347bb6f6a43", "41dc3e10ef413ede", "c4ec2eb1918c267e", "15e6dddf0553e547", "768cb1a452eba7e8", "052bc869b1c6dc09"],
["4ce0035eb282e5d8", "a2e051430c364ae2 1b228637672e0086 f453718dc7f01138 d8e5384ec5ee8e1e 344a8fe7165824dd", "dc708bad7956aa38", "ca87a5dc2a441795", "48cc0558e1bb02fe", "434d3b8c4de42456", "dfe76955f5413631", "a0ca1bcfb9c53fbd"],
["f30357df7bacb5a0", "1a7da79d3c45a44a", "2be459ed94f73f5b f8c3838a527257bd a4eaa7871b70c909 1dfe623c43eeda98 21aa71290bb07205", "2f5c3e3895a3c2b9", "0dd2203efa523734", "13d371e106ace8de", "19f30029edeb7d0b", "01afde5720ecbae2"],
["63d1591ac3ab9de7 64b253f2532bd192 7bd90f74a0515276 1c3c3fcbc9629764 fb071a2f3b4f52bc", "cd5b8a9e652dc405", "ea5d8b5e576d7b69", "2e32feb85c60dab3", "e0016f7373964e57", "7fa1528feb48d210", "43c92b8e8b34bfa5", "a36de554238b48de"],
["8b4c2570cb2a4e83", "ff94c1b721a1c33b", "2c650347bb6f6a43", "41dc3e10ef413ede", "c4ec2eb1918c267e", "15e6dddf0553e547", "768cb1a452eba7e8", "052bc869b1c6dc09 13d61cbb645dd41d 03fc31974f0409dd 0f3302f51f6ea99d 4654d5a7b111b4b4"],
["fbaae2141cf85d89 b00be3756051a5f3 6e35f10a487328ad 6fd3d9091a10e4bb 98c1a4c96d911abc"],
["28c20337cb96b336 feeb2f0a885efd24 4b016037dc78e4fe 37a43d73fa47e937 a0a6b6db05b495e0"],
["56f11da5441ddc4f 92a1a267bd131328 364ea8af72044547 8224bed6a9d5ed1a dd1d1280760e630c"],
["134cb55f306184be 0f62c071dcadf310 7ea8cdf22055ae7d c448c5ea99baa31f 85c18b7b977cebd4"],
["e9f693959b12c817 75ad8f30ffc0e53c 36d19197b34addfd ce0411643a3e360b a2337f8c3a4d0189"]
]
}
