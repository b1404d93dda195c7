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
"methods": [{"name": "grimvc"}],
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
"grimvc": {"title": "GRIMVC", "origin": "paper", "citation": "Huibing Wang, Mingze Yao, Yawei Chen, Yunqiu Xu, Haipeng Liu, Wei Jia, Xianping Fu, Yang Wang. Manifold-based incomplete multi-view clustering via bi-consistency guidance. IEEE Transactions on Multimedia, 2024.", "bibtex": "@article{wang2024manifold,\n  author = {Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu Xu and Haipeng Liu and Wei Jia and Xianping Fu and Yang Wang},\n  title = {{Manifold-based incomplete multi-view clustering via bi-consistency guidance}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024}\n}", "preprocess": "unit", "reconstructed": true}
},
"cells": [
{"label": "grimvc", "method": "grimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "grimvc", "method": "grimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "grimvc", "method": "grimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "grimvc", "method": "grimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "GRIMVC declares over 60 seconds a fit on 'mnist-usps'", "points": [1, 3]},
{"label": "grimvc", "method": "grimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "GRIMVC needs non-negative data, but 'ccv' has negative values", "points": [1, 3]},
{"label": "grimvc", "method": "grimvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "GRIMVC declares over 60 seconds a fit on 'hdigit'", "points": [1, 3]},
{"label": "GRIMVC (other-datasets)", "method": "grimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "GRIMVC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it", "points": [1, 3]},
{"label": "GRIMVC (other-datasets)", "method": "grimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [2, 4]},
{"label": "GRIMVC (other-datasets)", "method": "grimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [2, 5]},
{"label": "GRIMVC (other-datasets)", "method": "grimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "GRIMVC declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [1, 3]},
{"label": "GRIMVC (other-datasets)", "method": "grimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "GRIMVC needs non-negative data, but 'ccv' has negative values", "points": [1, 3]},
{"label": "GRIMVC (other-datasets)", "method": "grimvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "GRIMVC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [1, 3]},
{"label": "GRIMVC (silhouette)", "method": "grimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "GRIMVC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it", "points": [1, 3]},
{"label": "GRIMVC (silhouette)", "method": "grimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [2, 6]},
{"label": "GRIMVC (silhouette)", "method": "grimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [2, 7]},
{"label": "GRIMVC (silhouette)", "method": "grimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "GRIMVC declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [1, 3]},
{"label": "GRIMVC (silhouette)", "method": "grimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "GRIMVC needs non-negative data, but 'ccv' has negative values", "points": [1, 3]},
{"label": "GRIMVC (silhouette)", "method": "grimvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "GRIMVC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [1, 3]},
{"label": "GRIMVC (best)", "method": "grimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "GRIMVC declares over 10 seconds a fit on 'bdgp-2view', too many to tune it", "points": [1, 3]},
{"label": "GRIMVC (best)", "method": "grimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 8]},
{"label": "GRIMVC (best)", "method": "grimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [2, 9]},
{"label": "GRIMVC (best)", "method": "grimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "GRIMVC declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [1, 3]},
{"label": "GRIMVC (best)", "method": "grimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "GRIMVC needs non-negative data, but 'ccv' has negative values", "points": [1, 3]},
{"label": "GRIMVC (best)", "method": "grimvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "GRIMVC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [1, 3]}
],
"grids": [
[[{}, null]],
[],
[[{"lam": 0.1, "mu": 0.1, "n_neighbors": 5}, null], [{"lam": 0.1, "mu": 0.01, "n_neighbors": 5}, null], [{"lam": 0.01, "mu": 10.0, "n_neighbors": 10}, null], [{"lam": 10.0, "mu": 1.0, "n_neighbors": 5}, null], [{"lam": 10.0, "mu": 0.01, "n_neighbors": 10}, null], [{"lam": 1.0, "mu": 10.0, "n_neighbors": 5}, null], [{"lam": 0.1, "mu": 1.0, "n_neighbors": 10}, null], [{"lam": 0.01, "mu": 0.01, "n_neighbors": 5}, null]]
],
"keys": [
["6b854e87a243668f f1df70322fcdcf4d a33a5958b5b0276d 8c398131d9d559f1 efbfbf2227b3e1d8"],
["153a5d010ddceb28 814be0ce6c0b633d 6f6af03137ea48eb d38f8b3eea622c9d a743a616e8ec525b"],
["b2129334277189d7 a3896f300f30e7dd f1661613aac8bf6e 790bf169ad227b73 71ea4b6a6d65401e"],
[],
["153a5d010ddceb28", "d2b1931844d5fa42", "1caf4dc614e4ec18", "5b236a13877f10d0", "359a1e76e4ae4d05", "a329ab1b4b033d75 faf58e724b97a450 e28a66c765fef009 019544f82a8b6ce9 f28a3f0cb946ade4", "66c7a8ea690c48e5", "a2e1d507e56984e4"],
["b2129334277189d7", "74a432dc4b05d568", "46f9ca3b0520e533", "7703321a5d58ca9e", "767fd1925fb4c32c f463a2a480c59711 841d23c3f6b01f4c b637ed4d55dd432d 30ca0b5dc4e17661", "5e84cce39390fa01", "1a943f46ff4454a4", "64d0e1efadf5e0d8"],
["153a5d010ddceb28", "d2b1931844d5fa42", "1caf4dc614e4ec18", "5b236a13877f10d0 1ca22cd490fd048f 994ed61ad9369d42 c6cc589ebbed00ba 6be590c58fdef18d", "359a1e76e4ae4d05", "a329ab1b4b033d75", "66c7a8ea690c48e5", "a2e1d507e56984e4"],
["b2129334277189d7", "74a432dc4b05d568", "46f9ca3b0520e533", "7703321a5d58ca9e", "767fd1925fb4c32c", "5e84cce39390fa01", "1a943f46ff4454a4 24f67ec2b099c2d0 8bafe82d7bb95321 e47c741c035af191 dbb42df145928db0", "64d0e1efadf5e0d8"],
["153a5d010ddceb28", "d2b1931844d5fa42", "1caf4dc614e4ec18", "5b236a13877f10d0", "359a1e76e4ae4d05 c0bff144e66ccdbf 92adf5fd0a7c978d b4643f3e541fbbdf e114a978a4e38b87", "a329ab1b4b033d75", "66c7a8ea690c48e5", "a2e1d507e56984e4"],
["b2129334277189d7", "74a432dc4b05d568", "46f9ca3b0520e533", "7703321a5d58ca9e", "767fd1925fb4c32c", "5e84cce39390fa01 63becb5f566f99ad 4778884e07de0d0a e1f21aff4234d23a 5df40be5a9cfc2c4", "1a943f46ff4454a4", "64d0e1efadf5e0d8"]
]
}
