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
"methods": [{"name": "nemo"}],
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
"nemo": {"title": "NEMO", "origin": "paper", "citation": "Nimrod Rappoport, Ron Shamir. NEMO: cancer subtyping by integration of partial multi-omic data. Bioinformatics, 35(18), 3348-3356, 2019.", "bibtex": "@article{rappoport2019nemo,\n  author = {Nimrod Rappoport and Ron Shamir},\n  title = {{NEMO: cancer subtyping by integration of partial multi-omic data}},\n  journal = {Bioinformatics},\n  volume = {35},\n  number = {18},\n  pages = {3348--3356},\n  year = {2019},\n  doi = {10.1093/bioinformatics/btz058}\n}", "preprocess": "zscore", "repairs": ["fill_empty"]}
},
"cells": [
{"label": "nemo", "method": "nemo", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "nemo", "method": "nemo", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "nemo", "method": "nemo", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "nemo", "method": "nemo", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "nemo", "method": "nemo", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "NEMO (other-datasets)", "method": "nemo", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "NEMO (other-datasets)", "method": "nemo", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "NEMO (other-datasets)", "method": "nemo", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "NEMO (other-datasets)", "method": "nemo", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "NEMO (other-datasets)", "method": "nemo", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "NEMO (silhouette)", "method": "nemo", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "NEMO (silhouette)", "method": "nemo", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "NEMO (silhouette)", "method": "nemo", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "NEMO (silhouette)", "method": "nemo", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "NEMO (silhouette)", "method": "nemo", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "NEMO (best)", "method": "nemo", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "NEMO (best)", "method": "nemo", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "NEMO (best)", "method": "nemo", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "NEMO (best)", "method": "nemo", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 18]},
{"label": "NEMO (best)", "method": "nemo", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 19]},
{"label": "NEMO (paper)", "method": "nemo", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]},
{"label": "NEMO (paper)", "method": "nemo", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 21]},
{"label": "NEMO (paper)", "method": "nemo", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 22]},
{"label": "NEMO (paper)", "method": "nemo", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 23]},
{"label": "NEMO (paper)", "method": "nemo", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 24]}
],
"grids": [
[[{}, null]],
[[{"neighbor_divisor": 6, "preprocess": "auto"}, null], [{"neighbor_divisor": 6, "preprocess": "unit"}, null], [{"neighbor_divisor": 3, "preprocess": "zscore"}, null], [{"neighbor_divisor": 24, "preprocess": "unit"}, null], [{"neighbor_divisor": 12, "preprocess": "zscore"}, null], [{"neighbor_divisor": 12, "preprocess": "unit"}, null], [{"neighbor_divisor": 6, "preprocess": "zscore"}, null], [{"neighbor_divisor": 3, "preprocess": "unit"}, null]]
],
"keys": [
["46f47a251381945c da3dd262997b0dc4 6d64f59f585ed689 1f8d56df76583d49 59e3557768753045"],
["326606c4c16ebebc 7b9a6575cf8d6c2d b44f44b60ea47523 ae6ddd2632f3155d 750e89021fd501a4"],
["e8d2808bfa0824ab bbe9002f57132c47 a0e5dc6431460bc1 f42fa3dea04178c8 ace2222d3365b8ad"],
["847fbdc016e744b0 e63d0259492891a4 b1bc2889dd265fdf 7afcdcf50da52374 e7946065c5010968"],
["5d9bd7c81d377552 2364e0f988c8732f c649cdc609a71adc 455b6e4ca7e63f2f 7f64fb85c17ce9e2"],
["46f47a251381945c", "5c1f72c581b3e971", "709a5e16e1f8deea", "8fd3fc1314a19878 9f441890693e73fa dcb93889ef064377 8efc0dbcc8f428ba e76d780b4b76dc82", "fce9fa63836a7755", "b4fbfee38d507f39", "1898fc529e0806d1", "e31ef9050d769991"],
["326606c4c16ebebc", "a9885bb86fbec22f", "946849ce58f6157c", "a5f8ec7d04f83bdb", "514156ba5ec8a5f8 78876ba036924823 087ceea949149696 72a544aa10eae85b ac7d8e379ea43770", "0e2c416c8534eb9a", "4788798cc0768aeb", "5586f812de7ac731"],
["e8d2808bfa0824ab", "78047c634da48a80", "e3888acfcf501265", "48b85a1c5da251a4", "f265d811d92fb616", "8857c855e0723ef9 8f388df762ebe3e3 90985ca622f57b89 c395264094e6dd56 edba80c2483d6af8", "43bd01746f1db7d5", "12fd4b680a3e4ebe"],
["847fbdc016e744b0 e63d0259492891a4 b1bc2889dd265fdf 7afcdcf50da52374 e7946065c5010968", "4dcf4cf4e7337020", "c695045a5f46542b", "3d6548242f7fd410", "58e5a877f585a8cd", "c2a31ca16527d1d2", "af442d1d0b7f962f", "678688ae8f69efa2"],
["5d9bd7c81d377552", "54f3cd553e5a7b62", "a6fb38e1eb683a02", "63721a2a89814262", "4739da4aa8ecbd7e", "69b4d7b5f20e8565 751054499d3ff245 4e34beb2c23c7710 ec3d0ea6a996d74b b142c8913876e649", "e64058db2d237237", "9ebf1d6ca85691b4"],
["46f47a251381945c", "5c1f72c581b3e971", "709a5e16e1f8deea", "8fd3fc1314a19878", "fce9fa63836a7755", "b4fbfee38d507f39", "1898fc529e0806d1 eab3aac275affc2e fed7d88a504a2379 f1d39a8292a6d0d5 0c821acc31b2885e", "e31ef9050d769991"],
["326606c4c16ebebc", "a9885bb86fbec22f", "946849ce58f6157c", "a5f8ec7d04f83bdb", "514156ba5ec8a5f8", "0e2c416c8534eb9a", "4788798cc0768aeb 5f673fe752c7a012 b6a8c6909629518d a440a8605dcf0976 0b593e4dbd178bf6", "5586f812de7ac731"],
["e8d2808bfa0824ab", "78047c634da48a80", "e3888acfcf501265 53aeae0f87be37b5 f24ca93cfc967afb 546f8b6af97cb74d 9a692f2ab608bfb7", "48b85a1c5da251a4", "f265d811d92fb616", "8857c855e0723ef9", "43bd01746f1db7d5", "12fd4b680a3e4ebe"],
["847fbdc016e744b0", "4dcf4cf4e7337020", "c695045a5f46542b 4317e483dce3e984 60f128af954877b6 b7ae96dd19c249ae 2104338d1ce6de96", "3d6548242f7fd410", "58e5a877f585a8cd", "c2a31ca16527d1d2", "af442d1d0b7f962f", "678688ae8f69efa2"],
["5d9bd7c81d377552", "54f3cd553e5a7b62", "a6fb38e1eb683a02 ef99f572680526a7 0ee28ab33ea6d629 07dc9a42276050ad 1a339e76e6eb485b", "63721a2a89814262", "4739da4aa8ecbd7e", "69b4d7b5f20e8565", "e64058db2d237237", "9ebf1d6ca85691b4"],
["46f47a251381945c", "5c1f72c581b3e971", "709a5e16e1f8deea", "8fd3fc1314a19878", "fce9fa63836a7755", "b4fbfee38d507f39 9a75fbec3de66ff8 c72c006476b27d5b f5c832b8d080e0bc 6d32b971deedd0dd", "1898fc529e0806d1", "e31ef9050d769991"],
["326606c4c16ebebc", "a9885bb86fbec22f", "946849ce58f6157c", "a5f8ec7d04f83bdb", "514156ba5ec8a5f8", "0e2c416c8534eb9a eeb99a47f5584a34 815ed41ebb845ae4 1f420b1998776220 810c9ca2943b70c0", "4788798cc0768aeb", "5586f812de7ac731"],
["e8d2808bfa0824ab", "78047c634da48a80", "e3888acfcf501265", "48b85a1c5da251a4 0e094d396417bbef df63d0ff27797189 c4033311a86613ed f0b977bd32d80bec", "f265d811d92fb616", "8857c855e0723ef9", "43bd01746f1db7d5", "12fd4b680a3e4ebe"],
["847fbdc016e744b0", "4dcf4cf4e7337020", "c695045a5f46542b", "3d6548242f7fd410 6486cccf2c5800e9 0cca2d090fcc27e0 99c809cf3fb6b2d2 344752f8cadf75b3", "58e5a877f585a8cd", "c2a31ca16527d1d2", "af442d1d0b7f962f", "678688ae8f69efa2"],
["5d9bd7c81d377552 2364e0f988c8732f c649cdc609a71adc 455b6e4ca7e63f2f 7f64fb85c17ce9e2", "54f3cd553e5a7b62", "a6fb38e1eb683a02", "63721a2a89814262", "4739da4aa8ecbd7e", "69b4d7b5f20e8565", "e64058db2d237237", "9ebf1d6ca85691b4"],
["1baad87bb06dabf0 67addbeceae2ef02 db3d0816d84591df 8097ca8c654a966f 558f4e519158ef9a"],
["63318432a790e26f 4ac0cafe4992c36d 8aaf98f8ffa07632 8e8e851d3edb0039 f359958d70c761b2"],
["f1713092a448bc54 450438fff7f85e65 3c9118c0fd4a4112 59291130390abe5e 738b5930397e1285"],
["896cd475784fa528 cc587cb7bb4ff895 a542f7b5970b5d36 9db01fc05273253a 7b9841e049009d04"],
["9a9121adf9d54bc1 0c5881c160ab46cf 86742c3e11186d25 f44fdd2e8423a907 1ed53d5cd6b23172"]
]
}
