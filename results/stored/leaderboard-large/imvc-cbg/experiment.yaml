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
"methods": [{"name": "imvc-cbg"}],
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
"imvc-cbg": {"title": "IMVC-CBG", "origin": "paper", "citation": "Siwei Wang, Xinwang Liu, Li Liu, Wenxuan Tu, Xinzhong Zhu, Jiyuan Liu, Sihang Zhou, En Zhu. Highly-efficient incomplete large-scale multi-view clustering with consensus bipartite graph. IEEE/CVF Conference on Computer Vision and Pattern Recognition, 9776-9785, 2022.", "bibtex": "@inproceedings{wang2022highly,\n  author = {Siwei Wang and Xinwang Liu and Li Liu and Wenxuan Tu and Xinzhong Zhu and Jiyuan Liu and Sihang Zhou and En Zhu},\n  title = {{Highly-efficient incomplete large-scale multi-view clustering with consensus bipartite graph}},\n  booktitle = {IEEE/CVF Conference on Computer Vision and Pattern Recognition},\n  pages = {9776--9785},\n  year = {2022}\n}", "preprocess": "unit", "repairs": ["balance_views"], "reconstructed": true, "chosen_on": ["3sources", "webkb", "prokaryotic", "orl", "orl-descriptors"]}
},
"cells": [
{"label": "imvc-cbg", "method": "imvc-cbg", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "imvc-cbg", "method": "imvc-cbg", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "imvc-cbg", "method": "imvc-cbg", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "imvc-cbg", "method": "imvc-cbg", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "imvc-cbg", "method": "imvc-cbg", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "IMVC-CBG (other-datasets)", "method": "imvc-cbg", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "IMVC-CBG (other-datasets)", "method": "imvc-cbg", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "IMVC-CBG (other-datasets)", "method": "imvc-cbg", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "IMVC-CBG (other-datasets)", "method": "imvc-cbg", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "IMVC-CBG (other-datasets)", "method": "imvc-cbg", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "IMVC-CBG (silhouette)", "method": "imvc-cbg", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "IMVC-CBG (silhouette)", "method": "imvc-cbg", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "IMVC-CBG (silhouette)", "method": "imvc-cbg", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "IMVC-CBG (silhouette)", "method": "imvc-cbg", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "IMVC-CBG (silhouette)", "method": "imvc-cbg", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "IMVC-CBG (best)", "method": "imvc-cbg", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "IMVC-CBG (best)", "method": "imvc-cbg", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "IMVC-CBG (best)", "method": "imvc-cbg", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "IMVC-CBG (best)", "method": "imvc-cbg", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "IMVC-CBG (best)", "method": "imvc-cbg", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "IMVC-CBG (paper)", "method": "imvc-cbg", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 17]},
{"label": "IMVC-CBG (paper)", "method": "imvc-cbg", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 18]},
{"label": "IMVC-CBG (paper)", "method": "imvc-cbg", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "IMVC-CBG (paper)", "method": "imvc-cbg", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]},
{"label": "IMVC-CBG (paper)", "method": "imvc-cbg", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 21]}
],
"grids": [
[[{}, null]],
[[{"anchors_per_cluster": 1, "lam": 1}, null], [{"anchors_per_cluster": 2, "lam": 0.001}, null], [{"anchors_per_cluster": 5, "lam": 0.001}, null], [{"anchors_per_cluster": 3, "lam": 10}, null], [{"anchors_per_cluster": 2, "lam": 0.1}, null], [{"anchors_per_cluster": 1, "lam": 10}, null], [{"anchors_per_cluster": 5, "lam": 0.1}, null], [{"anchors_per_cluster": 3, "lam": 0.001}, null]]
],
"keys": [
["77878ff3298e68db 7c0f731bee33d437 2d6d69970c18c860 2004834be21b1c77 88e77a9e22ab45b5"],
["40fa9fb9414b9bfd 90767d27a1fdeab3 c202922933b613e2 ec90848145ac466b 772a70ab9fafbbb3"],
["a21f272b6c46eaa6 e95974890060aaf6 2e0cfd11ecf4fdea 789972506c9c3359 04b89d2f5b371e0b"],
["cd402f2ee6463a89 611ec4d684427bdd 257d2c13f57fd88d c55c85fcb63b48d7 c11cff56ba2ecad8"],
["773104dcb3cd2cd3 65f10eb01753672d 03cba5b5ca046f2e 1caf583db42cf0b7 74e44e1809f1e188"],
["77878ff3298e68db 7c0f731bee33d437 2d6d69970c18c860 2004834be21b1c77 88e77a9e22ab45b5", "5e244be2bd06bf57", "4d3ba2e1bb91fc0d", "7fc3934ee4657eef", "2cc1bfe4e652f0c5", "e5c7be240a4b23c5", "d5e40a0b93a82b61", "ec8697a50cdf28aa"],
["40fa9fb9414b9bfd", "443d7a7249f3ed1f 870f6a16204a557b 3595eb2c45c1c3ba 2ac0a7f7261a8fc9 839f9ee2cc0ffd72", "e9eab64cc13aadb4", "2d30aad0eecb39b1", "eba39ff32d903d51", "3e08b77bfdd6a4fc", "889d4d9b71608a42", "3645ace80174d3d8"],
["a21f272b6c46eaa6", "7b4c4cc0d9558d21", "25279d475afa40a6 c1e7ed5c77644750 05148e932ce5a6d4 927065289cab0817 75ecf90167db4f00", "4edf409b8694b114", "39ca7d7b60ee9d41", "07b893ca21318849", "c93241609d84df78", "2ef04799412d622e"],
["cd402f2ee6463a89 611ec4d684427bdd 257d2c13f57fd88d c55c85fcb63b48d7 c11cff56ba2ecad8", "08129784e3e136e9", "93296bedfbd1e5f1", "1531a5ef6752b015", "0bd04c997dce0a88", "d5c189600ecbb6ff", "b987049040621610", "d2f7844ddaeb1793"],
["773104dcb3cd2cd3", "8143a21b750c60c0 ee8dcbb5111ae6dd a72e643602a0d263 79880e9abd84cfde 21791af8391f67bd", "89c5f36e529fb78e", "b07a693b62424d2f", "a6a55bba47a7ad8e", "f720b8103c6e2fb5", "8fd03fde5f7b2df6", "dcfd313eb19120d5"],
["77878ff3298e68db", "5e244be2bd06bf57", "4d3ba2e1bb91fc0d 8114d14f68aae394 0bf53370882ab414 bcee8f0b31f31c2d c5abad81010d7c93", "7fc3934ee4657eef", "2cc1bfe4e652f0c5", "e5c7be240a4b23c5", "d5e40a0b93a82b61", "ec8697a50cdf28aa"],
["a21f272b6c46eaa6", "7b4c4cc0d9558d21", "25279d475afa40a6", "4edf409b8694b114", "39ca7d7b60ee9d41", "07b893ca21318849", "c93241609d84df78", "2ef04799412d622e c038079b1c441233 c2f58a9cbad19472 4641deceb8c934d4 846586c8776c364a"],
["cd402f2ee6463a89", "08129784e3e136e9 1e9c6edc90db934c 3668b6d6c408ff46 9df16693c1bf245d 12c42c0b8b4b09a9", "93296bedfbd1e5f1", "1531a5ef6752b015", "0bd04c997dce0a88", "d5c189600ecbb6ff", "b987049040621610", "d2f7844ddaeb1793"],
["773104dcb3cd2cd3", "8143a21b750c60c0", "89c5f36e529fb78e e162c2cf7e31fa8f a27b5207ec61d190 cd89742359641ccf 8e754fa56b7b57d3", "b07a693b62424d2f", "a6a55bba47a7ad8e", "f720b8103c6e2fb5", "8fd03fde5f7b2df6", "dcfd313eb19120d5"],
["40fa9fb9414b9bfd", "443d7a7249f3ed1f", "e9eab64cc13aadb4", "2d30aad0eecb39b1", "eba39ff32d903d51", "3e08b77bfdd6a4fc 5486f610482c4bb5 20ceefbba7bd19e0 005e029e8b272658 cd188263d420bb8c", "889d4d9b71608a42", "3645ace80174d3d8"],
["a21f272b6c46eaa6 e95974890060aaf6 2e0cfd11ecf4fdea 789972506c9c3359 04b89d2f5b371e0b", "7b4c4cc0d9558d21", "25279d475afa40a6", "4edf409b8694b114", "39ca7d7b60ee9d41", "07b893ca21318849", "c93241609d84df78", "2ef04799412d622e"],
["773104dcb3cd2cd3 65f10eb01753672d 03cba5b5ca046f2e 1caf583db42cf0b7 74e44e1809f1e188", "8143a21b750c60c0", "89c5f36e529fb78e", "b07a693b62424d2f", "a6a55bba47a7ad8e", "f720b8103c6e2fb5", "8fd03fde5f7b2df6", "dcfd313eb19120d5"],
["22944f537f902775 371685112c2c3bbf b6d8ee8edfa22d92 2e751ac2dd7d283f fbd80f15fe5c9cb2"],
["7b8259014a2dc0cb 16fa6b2832faf34b 82793cb4e6e90905 508b69dc36c16428 312246b2e68a94f7"],
["32362690a52c6924 db9697754f159e6e 38d59f2e13b67cb9 7390f82a224e86d8 a4b7ff0969669f07"],
["7458ccaa10ff901f fac82725f76e7f0c 15dd97fb01e288cf 11d4640ab6963051 4943d11c3565a19a"],
["07bdf653c9a454d3 6a75264b4e297bb8 3818fd492bf476e0 7b5056f67d08b018 ae9778b8543c184a"]
]
}
