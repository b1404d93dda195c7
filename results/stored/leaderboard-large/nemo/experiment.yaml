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
"methods": [{"name": "nemo"}],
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
"nemo": {"title": "NEMO", "origin": "paper", "citation": "N. Rappoport, R. Shamir. NEMO: cancer subtyping by integration of partial multi-omic data. Bioinformatics, 2019.", "bibtex": "@article{rappoport2019nemo,\n  author = {N. Rappoport and R. Shamir},\n  title = {{NEMO: cancer subtyping by integration of partial multi-omic data}},\n  journal = {Bioinformatics},\n  year = {2019}\n}", "preprocess": "zscore"}
},
"cells": [
{"label": "nemo", "method": "nemo", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "nemo", "method": "nemo", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "nemo", "method": "nemo", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "nemo", "method": "nemo", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "nemo", "method": "nemo", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "nemo", "method": "nemo", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "NEMO (other-datasets)", "method": "nemo", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "NEMO (other-datasets)", "method": "nemo", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "NEMO (other-datasets)", "method": "nemo", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "NEMO (other-datasets)", "method": "nemo", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "NEMO (other-datasets)", "method": "nemo", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "NEMO (other-datasets)", "method": "nemo", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "NEMO declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]},
{"label": "NEMO (silhouette)", "method": "nemo", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "NEMO (silhouette)", "method": "nemo", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "NEMO (silhouette)", "method": "nemo", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "NEMO (silhouette)", "method": "nemo", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "NEMO (silhouette)", "method": "nemo", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "NEMO (silhouette)", "method": "nemo", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "NEMO declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]},
{"label": "NEMO (best)", "method": "nemo", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "NEMO (best)", "method": "nemo", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 18]},
{"label": "NEMO (best)", "method": "nemo", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 19]},
{"label": "NEMO (best)", "method": "nemo", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 20]},
{"label": "NEMO (best)", "method": "nemo", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 21]},
{"label": "NEMO (best)", "method": "nemo", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "NEMO declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]}
],
"grids": [
[[{}, null]],
[[{"neighbor_divisor": 6, "preprocess": "zscore"}, null], [{"neighbor_divisor": 6, "preprocess": "unit"}, null], [{"neighbor_divisor": 3, "preprocess": "zscore"}, null], [{"neighbor_divisor": 24, "preprocess": "unit"}, null], [{"neighbor_divisor": 12, "preprocess": "zscore"}, null], [{"neighbor_divisor": 12, "preprocess": "unit"}, null], [{"neighbor_divisor": 3, "preprocess": "unit"}, null], [{"neighbor_divisor": null, "preprocess": "zscore"}, null]],
[]
],
"keys": [
["1baad87bb06dabf0 67addbeceae2ef02 db3d0816d84591df 8097ca8c654a966f 558f4e519158ef9a"],
["63318432a790e26f 4ac0cafe4992c36d 8aaf98f8ffa07632 8e8e851d3edb0039 f359958d70c761b2"],
["f1713092a448bc54 450438fff7f85e65 3c9118c0fd4a4112 59291130390abe5e 738b5930397e1285"],
["896cd475784fa528 cc587cb7bb4ff895 a542f7b5970b5d36 9db01fc05273253a 7b9841e049009d04"],
["9a9121adf9d54bc1 0c5881c160ab46cf 86742c3e11186d25 f44fdd2e8423a907 1ed53d5cd6b23172"],
["1328476e40db5c2b c9e980e43b27f8e7 c569daf3b1cf45ff 06ccede3577eb355 0926236f001d961f"],
["1baad87bb06dabf0", "e30b71264c1564fe", "9768cd214ea96d3b", "979d2c3f8bf4ae9e 6339a940ceb06e0a ce89e3095cd9cfce 3359dad0cfe44e20 1eea173336cffb7a", "498b573d2b625bdb", "c74434c3d9c37fe1", "f820a0b39f8bde1a", "850308be0b7b1c54"],
["63318432a790e26f", "319db2100321c83b", "f68c72efab515f79", "f22271aa0be5da72", "6b97abf5eee22055 13528a4167e6494c 5c24f461340eef8a a6e68344bd0d0a2d 0182ed9b7ac8cee1", "cc4b356276dfe349", "a3d9b406494f6ef4", "1072bbc763fde8ae"],
["f1713092a448bc54", "e598184d96be38a0", "5f376beea28d119c", "eca434cac829724f", "2c6cd76ce63ec990", "9626c1ddb0e29970 003261afde5e24ea b179980249cef1e8 e68688bdc4a0cc16 7961a7a963c0adf8", "d9e3707899f6300f", "258e01a935600c84"],
["896cd475784fa528", "06c3b46a3712a98b", "331353de57915d8e", "b4f4697a8e5513a4", "c0b491409f3de446", "3d8a70b9322b800c", "fa36a036d7d388d6", "85286669ba8c0333 fa5d5aff38a8cbc1 f1fabf35b4563712 9a8686caaaf56911 8fbd221e414da3c0"],
["9a9121adf9d54bc1", "08b536b91e90acfd", "bda2c072e5462024", "75313d5b8d8d1e51", "86c2399a6a98bb1a", "f5a425b0b67f4add caa2dd093f674c79 d13059d88059ece2 55f14d3a2d3b06b1 141248ae5f438739", "fbef29eec6363c71", "17363e889d192fe3"],
[],
["1baad87bb06dabf0", "e30b71264c1564fe", "9768cd214ea96d3b", "979d2c3f8bf4ae9e", "498b573d2b625bdb", "c74434c3d9c37fe1", "f820a0b39f8bde1a", "850308be0b7b1c54 b1743388355b6f82 2c674a48ebbc72e9 6c0aeb3a0139105e a78278a660a31df1"],
["63318432a790e26f 4ac0cafe4992c36d 8aaf98f8ffa07632 8e8e851d3edb0039 f359958d70c761b2", "319db2100321c83b", "f68c72efab515f79", "f22271aa0be5da72", "6b97abf5eee22055", "cc4b356276dfe349", "a3d9b406494f6ef4", "1072bbc763fde8ae"],
["f1713092a448bc54", "e598184d96be38a0", "5f376beea28d119c ea8802e1c3143ea2 7403832d562b0464 0620981160d3f68a a0a1af424f5817b9", "eca434cac829724f", "2c6cd76ce63ec990", "9626c1ddb0e29970", "d9e3707899f6300f", "258e01a935600c84"],
["896cd475784fa528", "06c3b46a3712a98b", "331353de57915d8e 64c5314cee4bd9c7 cbc180f60610813c 9e7c33aef6c77c70 5404f877545a6c9f", "b4f4697a8e5513a4", "c0b491409f3de446", "3d8a70b9322b800c", "fa36a036d7d388d6", "85286669ba8c0333"],
["9a9121adf9d54bc1", "08b536b91e90acfd", "bda2c072e5462024 03aa173a2a6d9a15 95f829e226bce926 075b609e57f989e5 9b2d4b3767eb9122", "75313d5b8d8d1e51", "86c2399a6a98bb1a", "f5a425b0b67f4add", "fbef29eec6363c71", "17363e889d192fe3"],
["1baad87bb06dabf0", "e30b71264c1564fe", "9768cd214ea96d3b", "979d2c3f8bf4ae9e", "498b573d2b625bdb", "c74434c3d9c37fe1 f98ed0a86b3372d7 65fe78f499732ec0 0e493d630466f2e2 e86e6dddc61db5d8", "f820a0b39f8bde1a", "850308be0b7b1c54"],
["63318432a790e26f", "319db2100321c83b", "f68c72efab515f79", "f22271aa0be5da72", "6b97abf5eee22055", "cc4b356276dfe349 56247d0f330b138f 531295fa063a4ac8 fc210bdf15f3dc45 85de0cda79b96dd6", "a3d9b406494f6ef4", "1072bbc763fde8ae"],
["f1713092a448bc54", "e598184d96be38a0", "5f376beea28d119c", "eca434cac829724f b5c0f87444e29287 ffc194721f860765 618aeb45525b3ac3 efb9fd053d7c99c0", "2c6cd76ce63ec990", "9626c1ddb0e29970", "d9e3707899f6300f", "258e01a935600c84"],
["896cd475784fa528", "06c3b46a3712a98b", "331353de57915d8e", "b4f4697a8e5513a4 6d6d647e4c5bc36e a6b07bf4cb1bcf76 bd384b4282541686 3fe3e5d433d7902a", "c0b491409f3de446", "3d8a70b9322b800c", "fa36a036d7d388d6", "85286669ba8c0333"],
["9a9121adf9d54bc1", "08b536b91e90acfd", "bda2c072e5462024", "75313d5b8d8d1e51", "86c2399a6a98bb1a", "f5a425b0b67f4add", "fbef29eec6363c71", "17363e889d192fe3 57d08f069656c4f2 09dac8c93671a856 7af1611b3309e8a9 5a08c15bca8ef7a0"]
]
}
