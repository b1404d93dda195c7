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
"methods": [{"name": "lsimvc"}],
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
"lsimvc": {"title": "LSIMVC", "origin": "paper", "citation": "Chengliang Liu, Zhihao Wu, Jie Wen, Yong Xu, Chao Huang. Localized sparse incomplete multi-view clustering. IEEE Transactions on Multimedia, 25, 5539-5551, 2023.", "bibtex": "@article{liu2023localized,\n  author = {Chengliang Liu and Zhihao Wu and Jie Wen and Yong Xu and Chao Huang},\n  title = {{Localized sparse incomplete multi-view clustering}},\n  journal = {IEEE Transactions on Multimedia},\n  volume = {25},\n  pages = {5539--5551},\n  year = {2023}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["3sources"]}
},
"cells": [
{"label": "lsimvc", "method": "lsimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "lsimvc", "method": "lsimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "lsimvc", "method": "lsimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "lsimvc", "method": "lsimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "lsimvc", "method": "lsimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "LSIMVC (other-datasets)", "method": "lsimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "LSIMVC (other-datasets)", "method": "lsimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "LSIMVC (other-datasets)", "method": "lsimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "LSIMVC (other-datasets)", "method": "lsimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "LSIMVC (other-datasets)", "method": "lsimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "LSIMVC (silhouette)", "method": "lsimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "LSIMVC (silhouette)", "method": "lsimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "LSIMVC (silhouette)", "method": "lsimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "LSIMVC (silhouette)", "method": "lsimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "LSIMVC (silhouette)", "method": "lsimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "LSIMVC (best)", "method": "lsimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "LSIMVC (best)", "method": "lsimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "LSIMVC (best)", "method": "lsimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "LSIMVC (best)", "method": "lsimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "LSIMVC (best)", "method": "lsimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 18]},
{"label": "LSIMVC (paper)", "method": "lsimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 19]},
{"label": "LSIMVC (paper)", "method": "lsimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 20]},
{"label": "LSIMVC (paper)", "method": "lsimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 21]},
{"label": "LSIMVC (paper)", "method": "lsimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 22]},
{"label": "LSIMVC (paper)", "method": "lsimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 23]}
],
"grids": [
[[{}, null]],
[[{"beta": 0.01, "lam": 1.0}, null], [{"beta": 0.001, "lam": 0.01}, null], [{"beta": 0.0001, "lam": 1.0}, null], [{"beta": 0.1, "lam": 0.01}, null], [{"beta": 0.01, "lam": 10.0}, null], [{"beta": 0.001, "lam": 0.1}, null], [{"beta": 0.0001, "lam": 10.0}, null], [{"beta": 0.1, "lam": 0.1}, null]]
],
"keys": [
["812eb8012953f5eb 6d75d2dcf09ba2d7 9adddf6d9d149c94 3b611fd41b11c15f 349248d332d693ee"],
["fc7d50b164b2c202 813cbfe4111b23db 4ed0355878070e16 436da0e5c0e59b22 ccf86e66e6b25298"],
["fdac464173a864c7 cb0769c353ac0a81 c4c7a8ea2b6228b4 e7e23a305782951e ed37ae60c10c7d8b"],
["9a52ee62d356f894 dc7f89451581f95c 06d0a68c59ea896f 887268c97baccacc a3d00e510472b950"],
["87a72ceefb9e9eef 3d3236662e95edad ac40c6ab6469cb34 0d91086c891e4e8c a29bb73c5dd6c97e"],
["812eb8012953f5eb", "37844901357b5a08", "f7647f9e0bba366e c8dfb505296b38b8 480621fd5dfac309 4f94fb0d622bd7e4 32685eb075d7878e", "c62f6219e2f6591b", "934d6074b44ef189", "abc5fad79c663326", "6a236c2eea4a7f8c", "ecc0acc30211359e"],
["fc7d50b164b2c202", "66b2a8c2abcc154d", "83e9fcf3b6a542eb e86d5c7455dd89c0 9bf192db6cb011ff fd4be4dd84e9ac23 16dc606709b454c9", "24c40553780fbf80", "6cfc30f8159f8909", "631e20ed09f7ea89", "89f6974fe9b3ac9d", "d6c459bea9cd4c65"],
["fdac464173a864c7", "b0478ef1ebec710c", "95768212ef09c171", "ed9dee025fe32170", "cc808ac0b1fa0d94", "3aaf44a3903d41fc", "ee6fa86757226e69 7eb58739fe2cebd7 90ba4105aeb6a14e 5e249b05e68e0112 ef8238d9b3dc73cd", "c0f492270e8a7165"],
["9a52ee62d356f894", "8ce28dc13dbdbc0b", "1aeba8fca2175aef 169fb59cb607aa20 6baebcca137a9451 58fe04b83d4491c2 44469a694ed4e59c", "749246b4a4602741", "0a1f49c87df7dd2b", "9669117cc946c475", "7564282542adcb77", "18f224581a3d7073"],
["87a72ceefb9e9eef", "08a711d86b749cfa", "6445d2bb3192308f 252973be7ffbd80e b69509546f841f56 f5d3fb9fe5081348 01da07a37b3a9b5a", "f3da8b94b94e4e31", "d168bd54ce69b891", "ef61b30a7482f08f", "dd4c2080ece43340", "6c5311b55e8bb7a5"],
["812eb8012953f5eb 6d75d2dcf09ba2d7 9adddf6d9d149c94 3b611fd41b11c15f 349248d332d693ee", "37844901357b5a08", "f7647f9e0bba366e", "c62f6219e2f6591b", "934d6074b44ef189", "abc5fad79c663326", "6a236c2eea4a7f8c", "ecc0acc30211359e"],
["fc7d50b164b2c202", "66b2a8c2abcc154d 80a046bddce17e8a 26104faf16252093 2444475be45809b4 611ed66ef176e92e", "83e9fcf3b6a542eb", "24c40553780fbf80", "6cfc30f8159f8909", "631e20ed09f7ea89", "89f6974fe9b3ac9d", "d6c459bea9cd4c65"],
["fdac464173a864c7", "b0478ef1ebec710c b3e861cfac755d6e eeda59b827b27086 1bf46865073020b3 48507d96d3753068", "95768212ef09c171", "ed9dee025fe32170", "cc808ac0b1fa0d94", "3aaf44a3903d41fc", "ee6fa86757226e69", "c0f492270e8a7165"],
["9a52ee62d356f894", "8ce28dc13dbdbc0b", "1aeba8fca2175aef", "749246b4a4602741", "0a1f49c87df7dd2b a5978139e90d1047 7f2de43ee23c28c2 03c6bd80de8aa445 74186c384b62bec6", "9669117cc946c475", "7564282542adcb77", "18f224581a3d7073"],
["87a72ceefb9e9eef", "08a711d86b749cfa", "6445d2bb3192308f", "f3da8b94b94e4e31", "d168bd54ce69b891", "ef61b30a7482f08f 1ae68fd1bb0ce41a 375cee78c1786f83 3315914a8e1e4a2b b1cd55c634b5ec70", "dd4c2080ece43340", "6c5311b55e8bb7a5"],
["fc7d50b164b2c202", "66b2a8c2abcc154d", "83e9fcf3b6a542eb", "24c40553780fbf80", "6cfc30f8159f8909", "631e20ed09f7ea89 801bf4447ef3467f fcadd7ae28a14748 eb262021730a3e75 c3b77916daa38e37", "89f6974fe9b3ac9d", "d6c459bea9cd4c65"],
["fdac464173a864c7", "b0478ef1ebec710c", "95768212ef09c171 f200da7e571fbfb6 0eebda3863a04308 c4453970a5884b9c 86855abd2c182c25", "ed9dee025fe32170", "cc808ac0b1fa0d94", "3aaf44a3903d41fc", "ee6fa86757226e69", "c0f492270e8a7165"],
["9a52ee62d356f894", "8ce28dc13dbdbc0b", "1aeba8fca2175aef", "749246b4a4602741", "0a1f49c87df7dd2b", "9669117cc946c475", "7564282542adcb77 56a8106342dac7f7 6a1e40d421ec9298 a168759689a89875 f0f2adc754976d6e", "18f224581a3d7073"],
["87a72ceefb9e9eef", "08a711d86b749cfa", "6445d2bb3192308f", "f3da8b94b94e4e31", "d168bd54ce69b891", "ef61b30a7482f08f", "dd4c2080ece43340 73807704d0e22cb4 f137c55b0377b5bb fc62f216a34de659 695880f5c8e77f51", "6c5311b55e8bb7a5"],
["ac94c1358a6c1e66 e6e7bc733a3c08ef 36df132c09257e6b 3e4d6b488b0e0197 cd2abc5013116e44"],
["23aed515dd1b7487 14ac7b969e7fd482 b7ab4cfd700fcb25 61a3d63c7d151d34 6ebb577c1a66d3e0"],
["149ec0df4d978f15 d85a061cfc728203 0935aa3053a232bc 91ab366c117b5349 27fcb6797aca045c"],
["3d2a5694bb5028b4 9d41e825b2c86856 fb538d1c33418f5c a341e2d9e981039d 5bd20c791928a95f"],
["ea90ad306bd04c1a 3e5abecf73c010dc fea1827db7578d2e abee7eff2e5f7e03 1a10d71a8c77132f"]
]
}
