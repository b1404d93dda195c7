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
"methods": [{"name": "pimvc"}],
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
"pimvc": {"title": "PIMVC", "origin": "paper", "citation": "Shijie Deng, Jie Wen, Chengliang Liu, Ke Yan, Gehui Xu, Yong Xu. Projective incomplete multi-view clustering. IEEE Transactions on Neural Networks and Learning Systems, 35(8), 10539-10551, 2024.", "bibtex": "@article{deng2024projective,\n  author = {Shijie Deng and Jie Wen and Chengliang Liu and Ke Yan and Gehui Xu and Yong Xu},\n  title = {{Projective incomplete multi-view clustering}},\n  journal = {IEEE Transactions on Neural Networks and Learning Systems},\n  volume = {35},\n  number = {8},\n  pages = {10539--10551},\n  year = {2024}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "pimvc", "method": "pimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "pimvc", "method": "pimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "pimvc", "method": "pimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "pimvc", "method": "pimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "pimvc", "method": "pimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "PIMVC (other-datasets)", "method": "pimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "PIMVC (other-datasets)", "method": "pimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "PIMVC (other-datasets)", "method": "pimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "PIMVC (other-datasets)", "method": "pimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "PIMVC (other-datasets)", "method": "pimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "PIMVC (silhouette)", "method": "pimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "PIMVC (silhouette)", "method": "pimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "PIMVC (silhouette)", "method": "pimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "PIMVC (silhouette)", "method": "pimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "PIMVC (silhouette)", "method": "pimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "PIMVC (best)", "method": "pimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "PIMVC (best)", "method": "pimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "PIMVC (best)", "method": "pimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "PIMVC (best)", "method": "pimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "PIMVC (best)", "method": "pimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "PIMVC (paper)", "method": "pimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "PIMVC (paper)", "method": "pimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "PIMVC (paper)", "method": "pimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]},
{"label": "PIMVC (paper)", "method": "pimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 21]},
{"label": "PIMVC (paper)", "method": "pimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 22]}
],
"grids": [
[[{}, null]],
[[{"beta": 0.1, "lam": 10.0, "n_neighbors": 13}, null], [{"beta": 0.01, "lam": 0.0001, "n_neighbors": 3}, null], [{"beta": 0.0001, "lam": 10000.0, "n_neighbors": 11}, null], [{"beta": 100000.0, "lam": 1.0, "n_neighbors": 5}, null], [{"beta": 1000.0, "lam": 0.001, "n_neighbors": 11}, null], [{"beta": 10.0, "lam": 10000.0, "n_neighbors": 5}, null], [{"beta": 0.1, "lam": 1.0, "n_neighbors": 13}, null], [{"beta": 0.001, "lam": 0.001, "n_neighbors": 7}, null]]
],
"keys": [
["5e788cc37ab7e3fd 86ba514f638454d7 af16593554ea2329 cf3435175c880e85 6615fc430f8c203e"],
["a7846bc1db7570d3 70dcba5d4aceeabc d90c497c7e2e8931 ca2a0e3f18c1e12d 77d4621c2286f36e"],
["b2a6d1fe83ebfa50 9ef4862f97fc5b3c 7c3ca88b78f97dea 07c27b537077b408 bd6d0c061c775223"],
["fc4ea6be4bbae62d 6a93731190e4e56b ba2aec4d0a3f7269 ce83bad0822d32a1 e7a4a10c37f27887"],
["2a55b014e52a92b9 b1f24ee553dffcb1 9ddb1dc36dd931ac d688fd5f3c705332 6080058edc496f4d"],
["5e788cc37ab7e3fd", "e5dd3473a3c0bb40", "4d41db0ee987e34a", "8e5c41dcc72c6323", "427fe8671c6ed92e 5333a484400a65c3 46b5bf338ce7461a 83760686ccec49b0 db1d0a3f8e49dc25", "62a06412715ab171", "f1533a1c39258ec2", "fcfc875bc59cbdbe"],
["a7846bc1db7570d3", "b8e5df60484c5926", "7e3dcff6e30334bc", "852dfbb504bf9b99", "e5c43d5981e3eaf9 deb8605305f8b5eb 2acebe54d18f75b7 58afd54a5d787bd7 9e675c223b2608c6", "6f7b337eb8725fcc", "7d0053b08a490c5e", "39543574da30d048"],
["b2a6d1fe83ebfa50", "dda9b15b0a924deb", "4a8ced3109140074", "4a5d5bea386cb996", "da6384e12bac5825", "7d9fab6630dda36b a64d5ddb899b5265 a5ceea09f05fd65f 5a1a89cc5053765f 03f486163fba4839", "aeafe1b55bd5699e", "a382b1ac023e625f"],
["fc4ea6be4bbae62d", "f3d854acc7449a26", "af2ffbef2ada0fea", "051788fec407280d", "fa07db4be4f05341", "a88bce51cfb204da", "6b671f4e3abff9bd 9d254388ff43a44d 403f1c2f9941de60 a04b4069cc979ed8 5cac583ca9ebf7d7", "65bc9e570d3f8aa3"],
["2a55b014e52a92b9", "bccb877259e973bc", "598a4214ab2105b0", "859a4e370e3dd847", "939aa4ec067bddce d0e0465b0bf710c6 f0929afd6dd14556 0f39d680960510ad cc1cdef8dcc40c7c", "871b9f8903822c93", "2cc6625209d19d21", "d56f8ae0e670c2df"],
["5e788cc37ab7e3fd", "e5dd3473a3c0bb40", "4d41db0ee987e34a", "8e5c41dcc72c6323", "427fe8671c6ed92e", "62a06412715ab171 0da7c3f47ba8a518 e1d09c541a11e752 a0ee2fbc9360f765 45a176f608946138", "f1533a1c39258ec2", "fcfc875bc59cbdbe"],
["a7846bc1db7570d3", "b8e5df60484c5926", "7e3dcff6e30334bc 50960035466a26c3 6c2fb71ea8f8f252 ae6fb540f04b42bb 66aa98f2f52ef521", "852dfbb504bf9b99", "e5c43d5981e3eaf9", "6f7b337eb8725fcc", "7d0053b08a490c5e", "39543574da30d048"],
["b2a6d1fe83ebfa50", "dda9b15b0a924deb", "4a8ced3109140074 139df914264bf5d4 c7c74fc42ee9cc4b 4bc4f123a0038ad9 960db8d3a091e243", "4a5d5bea386cb996", "da6384e12bac5825", "7d9fab6630dda36b", "aeafe1b55bd5699e", "a382b1ac023e625f"],
["fc4ea6be4bbae62d", "f3d854acc7449a26", "af2ffbef2ada0fea", "051788fec407280d 82cb8718944c50db d018675d51066b2e c0ff6ab280670dc3 3cf63d2094fd80e5", "fa07db4be4f05341", "a88bce51cfb204da", "6b671f4e3abff9bd", "65bc9e570d3f8aa3"],
["2a55b014e52a92b9", "bccb877259e973bc", "598a4214ab2105b0", "859a4e370e3dd847", "939aa4ec067bddce", "871b9f8903822c93", "2cc6625209d19d21", "d56f8ae0e670c2df c7e586ac63b8d709 26bdabc68a081e3d 5c03776d5bc5ec36 c10301c92a0c5cb4"],
["a7846bc1db7570d3", "b8e5df60484c5926", "7e3dcff6e30334bc", "852dfbb504bf9b99", "e5c43d5981e3eaf9", "6f7b337eb8725fcc 9d46264591a6e3ff 3c67e10a6afdc80d 5a77961a33aa4323 62ad8648cb5ba983", "7d0053b08a490c5e", "39543574da30d048"],
["b2a6d1fe83ebfa50", "dda9b15b0a924deb", "4a8ced3109140074", "4a5d5bea386cb996", "da6384e12bac5825", "7d9fab6630dda36b", "aeafe1b55bd5699e 0bbf393a194166a6 e5bba40daa7afb39 0064e34ac4503fdc e3c773b4237b8b5c", "a382b1ac023e625f"],
["2a55b014e52a92b9", "bccb877259e973bc", "598a4214ab2105b0", "859a4e370e3dd847", "939aa4ec067bddce", "871b9f8903822c93", "2cc6625209d19d21 d92473d4027d056d 122e5829a3bf55d5 0155c70bfbc58ec9 dcfa7450c2e79ac7", "d56f8ae0e670c2df"],
["be438271df3259a1 979e14d92174ebdb d7c11134b7e00ec7 ba9eeba6a35291af a02d2a00c4965255"],
["3225a83beba971f3 3a7150c23cf3239d e24f9e550b1bfb46 a86fa672fb654d5f 34bd6bfe19ab7454"],
["dec1731bacd117d3 11f9351490c68738 0b6aa0150d0bdfb0 e3e2d98a51ac7a7e 908080703d713a57"],
["87636ba08a44a9be c2b994a3e1d66c52 76e42fb13e0dc441 f9b0c0a7e8628c0a 3548cfbdcfb2ac52"],
["7181b715f9f3946a 7e1af10585c8981f 8b10986f80e805ff 10764188e68046a4 d5e4b54c9af8ff24"]
]
}
