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
"methods": [{"name": "pimvc"}],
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
"pimvc": {"title": "PIMVC", "origin": "paper", "citation": "S. Deng, J. Wen, C. Liu, K. Yan, G. Xu, Y. Xu. Projective incomplete multi-view clustering. IEEE Transactions on Neural Networks and Learning Systems, 2024.", "bibtex": "@article{deng2024projective,\n  author = {S. Deng and J. Wen and C. Liu and K. Yan and G. Xu and Y. Xu},\n  title = {{Projective incomplete multi-view clustering}},\n  journal = {IEEE Transactions on Neural Networks and Learning Systems},\n  year = {2024}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "pimvc", "method": "pimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "pimvc", "method": "pimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "pimvc", "method": "pimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "pimvc", "method": "pimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "pimvc", "method": "pimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "pimvc", "method": "pimvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "PIMVC (other-datasets)", "method": "pimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "PIMVC (other-datasets)", "method": "pimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "PIMVC (other-datasets)", "method": "pimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "PIMVC (other-datasets)", "method": "pimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "PIMVC (other-datasets)", "method": "pimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "PIMVC (other-datasets)", "method": "pimvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "PIMVC (silhouette)", "method": "pimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "PIMVC (silhouette)", "method": "pimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "PIMVC (silhouette)", "method": "pimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "PIMVC (silhouette)", "method": "pimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "PIMVC (silhouette)", "method": "pimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "PIMVC (silhouette)", "method": "pimvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "PIMVC (best)", "method": "pimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "PIMVC (best)", "method": "pimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 18]},
{"label": "PIMVC (best)", "method": "pimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 19]},
{"label": "PIMVC (best)", "method": "pimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 20]},
{"label": "PIMVC (best)", "method": "pimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 21]},
{"label": "PIMVC (best)", "method": "pimvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]}
],
"grids": [
[[{}, null]],
[[{"beta": 0.1, "lam": 10.0, "n_neighbors": 13, "preprocess": "unit"}, null], [{"beta": 0.01, "lam": 0.001, "n_neighbors": 3, "preprocess": "unit"}, null], [{"beta": 0.001, "lam": 100000.0, "n_neighbors": 13, "preprocess": "zscore"}, null], [{"beta": 1e-05, "lam": 100.0, "n_neighbors": 7, "preprocess": "unit"}, null], [{"beta": 100000.0, "lam": 0.1, "n_neighbors": 3, "preprocess": "zscore"}, null], [{"beta": 1000.0, "lam": 0.0001, "n_neighbors": 11, "preprocess": "unit"}, null], [{"beta": 100.0, "lam": 10000.0, "n_neighbors": 5, "preprocess": "zscore"}, null], [{"beta": 1.0, "lam": 100.0, "n_neighbors": 15, "preprocess": "unit"}, null]]
],
"keys": [
["be438271df3259a1 979e14d92174ebdb d7c11134b7e00ec7 ba9eeba6a35291af a02d2a00c4965255"],
["3225a83beba971f3 3a7150c23cf3239d e24f9e550b1bfb46 a86fa672fb654d5f 34bd6bfe19ab7454"],
["dec1731bacd117d3 11f9351490c68738 0b6aa0150d0bdfb0 e3e2d98a51ac7a7e 908080703d713a57"],
["87636ba08a44a9be c2b994a3e1d66c52 76e42fb13e0dc441 f9b0c0a7e8628c0a 3548cfbdcfb2ac52"],
["7181b715f9f3946a 7e1af10585c8981f 8b10986f80e805ff 10764188e68046a4 d5e4b54c9af8ff24"],
["570d69b9c1618f44 366ecb2ad1ab84c2 3a273d11f23ce836 0b05a242e4886e5d d52e78ba0f06421c"],
["be438271df3259a1", "47719d9d57a18782", "3657af6ed291eff9", "3961623c718e05ce", "c9013b870a0a8b94", "34b0659902ef4a41 2968488a79900b17 7ad02989fa826e09 f3185877f7e7e6fb 58bd3737626559f0", "7a939cd5b10174f1", "12969beea8d3ca41"],
["3225a83beba971f3", "d140f5546015cf50", "5fa30d25f3b8999d", "d1f0958e12230980", "c0be3957824e115f", "772faf730083de1f b81d3e8d52eeb347 ae05cd400ffca16c 78676a60996eed5e 4a971fd002cfdc98", "df883c3f6e3b28ac", "271c6bc17c50b9a4"],
["dec1731bacd117d3", "dc804c670f2b2a0f", "2d29516fc5c25bb2", "96273703d4de7680", "20946fabe44f40d9", "011b0dd701810ce6 bb1140543bb9d381 dbaba0f373c4e37b 81ebbb5b702da12b 7abe5b4be73296b9", "72d916f17f003a1d", "2920ead589ebbbea"],
["87636ba08a44a9be c2b994a3e1d66c52 76e42fb13e0dc441 f9b0c0a7e8628c0a 3548cfbdcfb2ac52", "c37205a0d00272ba", "4ad5464477d16de9", "e7f95c7f7039b462", "42a1849294c70b35", "cb34a63b9bc45b31", "6c6910ea72c70ae7", "37abea4ba05afa79"],
["7181b715f9f3946a", "c72b86cde28220a4", "81efcb4123a3df18", "9167a965c37a9e17", "7fe2b70f68714586", "174225ac419863cc c1290d8a69549acf c3c87d771bebdadb fa89979a8b7cc619 ed22bb806c9ff2ed", "d091ad2b07d8338f", "3051989d7c3f2030"],
["570d69b9c1618f44 366ecb2ad1ab84c2 3a273d11f23ce836 0b05a242e4886e5d d52e78ba0f06421c", "2323781d4134874f", "1091b426c12bc6ea", "b88de1a8b124e8a6", "c51b98abbba5f40a", "e2a3dd00ae7e47d6", "6b315873be6a38b5", "0e86e3aec805daa4"],
["be438271df3259a1", "47719d9d57a18782", "3657af6ed291eff9", "3961623c718e05ce", "c9013b870a0a8b94", "34b0659902ef4a41", "7a939cd5b10174f1", "12969beea8d3ca41 195198a8da8298c6 ecd2e8a5fde40d47 99cad2fb5de8b7c0 5379e395f5ab6c33"],
["3225a83beba971f3", "d140f5546015cf50 86c6957395af33db 811fc8481869479a 5ac6bc4afec9cd58 d48df54158f9649d", "5fa30d25f3b8999d", "d1f0958e12230980", "c0be3957824e115f", "772faf730083de1f", "df883c3f6e3b28ac", "271c6bc17c50b9a4"],
["dec1731bacd117d3", "dc804c670f2b2a0f", "2d29516fc5c25bb2 eddad11542cc486a f95c71cc9b81118f 5548c01398cf65f4 4d7e33182da5a592", "96273703d4de7680", "20946fabe44f40d9", "011b0dd701810ce6", "72d916f17f003a1d", "2920ead589ebbbea"],
["87636ba08a44a9be", "c37205a0d00272ba", "4ad5464477d16de9 fc981cd4ad1131f6 e8f6fc439db15d16 338f6c007c3d837f be44c24c199d8349", "e7f95c7f7039b462", "42a1849294c70b35", "cb34a63b9bc45b31", "6c6910ea72c70ae7", "37abea4ba05afa79"],
["7181b715f9f3946a", "c72b86cde28220a4 635a9aa3b068ccba 4ed7ed8573187ac8 0d4f33d6ab12818f 1ea7e034cdf5a9d6", "81efcb4123a3df18", "9167a965c37a9e17", "7fe2b70f68714586", "174225ac419863cc", "d091ad2b07d8338f", "3051989d7c3f2030"],
["570d69b9c1618f44", "2323781d4134874f", "1091b426c12bc6ea", "b88de1a8b124e8a6", "c51b98abbba5f40a", "e2a3dd00ae7e47d6 08394f26ea8c44ff fa9984c4b90a1fa7 39f75d327dd4c095 931f114658c25be7", "6b315873be6a38b5", "0e86e3aec805daa4"],
["3225a83beba971f3", "d140f5546015cf50", "5fa30d25f3b8999d", "d1f0958e12230980", "c0be3957824e115f", "772faf730083de1f", "df883c3f6e3b28ac", "271c6bc17c50b9a4 e585f6d9246cd7db d72f61f03ebb84c4 00b31397e633b2eb 4a0127ab448fdfd3"],
["dec1731bacd117d3 11f9351490c68738 0b6aa0150d0bdfb0 e3e2d98a51ac7a7e 908080703d713a57", "dc804c670f2b2a0f", "2d29516fc5c25bb2", "96273703d4de7680", "20946fabe44f40d9", "011b0dd701810ce6", "72d916f17f003a1d", "2920ead589ebbbea"],
["87636ba08a44a9be", "c37205a0d00272ba", "4ad5464477d16de9", "e7f95c7f7039b462", "42a1849294c70b35", "cb34a63b9bc45b31 1a0b687b83445d78 ab8534b209659b3c c723938baf919d63 27c99c70b0c9c737", "6c6910ea72c70ae7", "37abea4ba05afa79"],
["7181b715f9f3946a", "c72b86cde28220a4", "81efcb4123a3df18", "9167a965c37a9e17", "7fe2b70f68714586", "174225ac419863cc", "d091ad2b07d8338f 3b133f4f15bd75f1 f0d6bf65996f9902 9809e1df74badc25 2b4708f3a51fc071", "3051989d7c3f2030"]
]
}
