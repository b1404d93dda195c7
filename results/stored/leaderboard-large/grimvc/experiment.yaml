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
"methods": [{"name": "grimvc"}],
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
"grimvc": {"title": "GRIMVC", "origin": "paper", "citation": "Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng Liu, Wei Jia, Xianping Fu, Yang Wang. Manifold-based incomplete multi-view clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.", "bibtex": "@article{wang2024manifold,\n  author = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu Xu and Haipeng Liu and Wei Jia and Xianping Fu and Yang Wang},\n  title = {{Manifold-based incomplete multi-view clustering via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}", "preprocess": "unit", "reconstructed": true}
},
"cells": [
{"label": "grimvc", "method": "grimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "grimvc", "method": "grimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "grimvc", "method": "grimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "grimvc", "method": "grimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "grimvc", "method": "grimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "GRIMVC (other-datasets)", "method": "grimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "GRIMVC (other-datasets)", "method": "grimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "GRIMVC (other-datasets)", "method": "grimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "GRIMVC (other-datasets)", "method": "grimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "GRIMVC (other-datasets)", "method": "grimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "GRIMVC (silhouette)", "method": "grimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "GRIMVC (silhouette)", "method": "grimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "GRIMVC (silhouette)", "method": "grimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "GRIMVC (silhouette)", "method": "grimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "GRIMVC (silhouette)", "method": "grimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "GRIMVC (best)", "method": "grimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 5]},
{"label": "GRIMVC (best)", "method": "grimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "GRIMVC (best)", "method": "grimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "GRIMVC (best)", "method": "grimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "GRIMVC (best)", "method": "grimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "GRIMVC (paper)", "method": "grimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 13]},
{"label": "GRIMVC (paper)", "method": "grimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 14]},
{"label": "GRIMVC (paper)", "method": "grimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 15]},
{"label": "GRIMVC (paper)", "method": "grimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 16]},
{"label": "GRIMVC (paper)", "method": "grimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "seeds": 5, "skipped": "GRIMVC needs non-negative data, but 'ccv' has negative values", "points": [2, 17]}
],
"grids": [
[[{}, null]],
[[{"lam": 0.1, "mu": 0.1, "n_neighbors": 5}, null], [{"lam": 0.1, "mu": 0.01, "n_neighbors": 5}, null], [{"lam": 0.01, "mu": 10.0, "n_neighbors": 10}, null], [{"lam": 10.0, "mu": 1.0, "n_neighbors": 5}, null], [{"lam": 10.0, "mu": 0.01, "n_neighbors": 10}, null], [{"lam": 1.0, "mu": 10.0, "n_neighbors": 5}, null], [{"lam": 0.1, "mu": 1.0, "n_neighbors": 10}, null], [{"lam": 0.01, "mu": 0.01, "n_neighbors": 5}, null]],
[]
],
"keys": [
["0c3a4992b43ec206 bc44d99b8e661bb6 28410757bbbcb3e8 4ce09cd112a316a3 512bc74fd4dcf773"],
["11cb8c795ba1310a 4996b86d25becdfe b886a0baf886c6e9 775b109b543870d2 82843df935081ef3"],
["21c3dea5632d994b 5df6f23cedda80bd 6c604cfca06239c7 a518e0fe1ce2adb6 fb4e132b0a9db9f8"],
["42c38b3840389676 11cdbc16715ddd7f 62b90bf5b836e33e 1abb2df17a62a1c5 2ffee37ee58abdd8"],
["31bd9a45514f8d58 efe4abe98fe06d66 7919955bd74d59c0 d9a2e3406cf1366a 767df9d04197139e"],
["0c3a4992b43ec206", "40df7a91cb9933c0", "1cd33d4d466cf9ad", "07997715ee76ae98", "3bfad7f90a27be2b", "3fa6a681a110fcd3 7ea18c6126c128ae b2b663093f5791c4 41d20450a089b8fb 2059f61119971552", "6ebf5e07f7b79c33", "9c17a98a9f07a8b6"],
["11cb8c795ba1310a", "3d6f78654ce6206a", "89ae5bf3d8762c5b", "56b45d709711cf85", "758f48af9e23e78a", "d900b45c3f36dc90 819866dc0ddb53d1 f2d7c85eebb9c99f 450b28eb7bb7dbcd e78df06e3059004a", "592f5289f5f10102", "f6fb90183fa8dc1b"],
["21c3dea5632d994b", "d7be048639ab8700", "25b59f2f536812c4", "573a85feda7ad53d", "5f461658d14f72b1", "91d0fc8e24df365a 8b61993c1aa7566c dad103fd9ad857e1 d775c5f1cb504942 79c59c285150b482", "504bc3e872c2663f", "9806e5ae96c8caf0"],
["42c38b3840389676", "18202203771a1cd4", "e7a6666869869898", "16125791584848e7", "d70179986d030f6c", "8ec77e7e3a7a7f9d 0da13f1b53e1eee9 66c2f243bae0c4cd 437fd9c96659b012 55e04c74da35f92f", "749152fa3f7d3110", "c66ff418b822ec7e"],
["31bd9a45514f8d58", "0609410a6ee94b83", "94d846760434f154", "e53f731dad381352", "0d6140ffad88dd39", "d97a6065c4da2fcb f94f5dc2735d16c5 0ae3c49a230dc3bb 1b904ef91eaaaa75 c157719d03359fc6", "d53b64449d0a651d", "0e78571d6d080a9a"],
["11cb8c795ba1310a", "3d6f78654ce6206a", "89ae5bf3d8762c5b", "56b45d709711cf85", "758f48af9e23e78a 7f7bd75389307272 c60eabe047e7a61b e04426fa12f47a98 92d62ee624374658", "d900b45c3f36dc90", "592f5289f5f10102", "f6fb90183fa8dc1b"],
["11cb8c795ba1310a", "3d6f78654ce6206a", "89ae5bf3d8762c5b 65676906ecdb8b9c 0e894847dbee4c01 b9191f57720db9cd 0fb834db919b8af9", "56b45d709711cf85", "758f48af9e23e78a", "d900b45c3f36dc90", "592f5289f5f10102", "f6fb90183fa8dc1b"],
["31bd9a45514f8d58", "0609410a6ee94b83", "94d846760434f154 6cb7737049e16e52 e89f426d2e8c08af 23512200e3a1c7ce 0caaf3818d44304a", "e53f731dad381352", "0d6140ffad88dd39", "d97a6065c4da2fcb", "d53b64449d0a651d", "0e78571d6d080a9a"],
["6b854e87a243668f f1df70322fcdcf4d a33a5958b5b0276d 8c398131d9d559f1 efbfbf2227b3e1d8"],
["153a5d010ddceb28 814be0ce6c0b633d 6f6af03137ea48eb d38f8b3eea622c9d a743a616e8ec525b"],
["b2129334277189d7 a3896f300f30e7dd f1661613aac8bf6e 790bf169ad227b73 71ea4b6a6d65401e"],
["62baaf6dd19028bc 85689fc73095f4f1 e949900e60417d06 61c501b1a23cb56e 3c305a6c3b5d95a6"],
[]
]
}
