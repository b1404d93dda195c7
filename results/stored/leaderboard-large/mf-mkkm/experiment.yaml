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
"methods": [{"name": "mf-mkkm"}],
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
"mf-mkkm": {"title": "MF+MKKM", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none"}
},
"cells": [
{"label": "mf-mkkm", "method": "mf-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "mf-mkkm", "method": "mf-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "mf-mkkm", "method": "mf-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "mf-mkkm", "method": "mf-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "mf-mkkm", "method": "mf-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "mf-mkkm", "method": "mf-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "MF+MKKM (other-datasets)", "method": "mf-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "MF+MKKM (other-datasets)", "method": "mf-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "MF+MKKM (other-datasets)", "method": "mf-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "MF+MKKM (other-datasets)", "method": "mf-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "MF+MKKM (other-datasets)", "method": "mf-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "MF+MKKM (other-datasets)", "method": "mf-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "MF+MKKM (silhouette)", "method": "mf-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "MF+MKKM (silhouette)", "method": "mf-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "MF+MKKM (silhouette)", "method": "mf-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "MF+MKKM (silhouette)", "method": "mf-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "MF+MKKM (silhouette)", "method": "mf-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "MF+MKKM (silhouette)", "method": "mf-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "MF+MKKM (best)", "method": "mf-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "MF+MKKM (best)", "method": "mf-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "MF+MKKM (best)", "method": "mf-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "MF+MKKM (best)", "method": "mf-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "MF+MKKM (best)", "method": "mf-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "MF+MKKM (best)", "method": "mf-mkkm", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]}
],
"grids": [
[[{}, null]],
[[{"preprocess": "none"}, null], [{"preprocess": "unit"}, null], [{"preprocess": "zscore"}, null]]
],
"keys": [
["aeca14f341bf382c 7bfcefdadbcc56bb 9c3dc5370973d8af cbad8d0460c0ae16 10bb8646cf9f8921"],
["42aed8b044923c14 202d3d7ee63bb6db ebdab38a806bbe7f 147fd397fec49b7a ce7cf7c7aea0a2c2"],
["287a6c96d064fa3c 9cfd14a0bf5de8a8 0f4b95cb515d595a 6845b6b1156980de b9981dab010638bb"],
["60501e392b909e59 8e33fc56d9bc7ef2 ed6da81b2edbe52d aad80be2e22ccd33 2de6c9d2ae9a984a"],
["6100c862d3cf27d6 da8e2218e7ea203e 4cbdca8df0a3b2a5 9c0fe73ca9f7d350 28d7651791efa0be"],
["3ff6cf4e3415ab08 248b98d62fa7cbc2 d5c6e0d12e9b0167 6134417b3023b460 b4c816763c67c1ed"],
["aeca14f341bf382c 7bfcefdadbcc56bb 9c3dc5370973d8af cbad8d0460c0ae16 10bb8646cf9f8921", "c486a26e22195c99", "551b8feb5cefc9df"],
["42aed8b044923c14", "73abae536ed2c1ff 55df2b46971d98e3 9f765f06a3d1c060 3215f4c5766be5ad 685f674f7694551b", "c7e8d2c9165eed9c"],
["287a6c96d064fa3c", "bb7349d078d9370f 34f0e9068b92a63a d25604a95af8e42f f278e3567eb7f62e 3741568e0e99ef2b", "8e64c02a466fa3da"],
["60501e392b909e59", "d508da68cbdbbe0e 5e978ac1ed56072c 60e0040353142d97 5c3d3cacf673f79f 62c63aa009b90f98", "602af4f7179030cc"],
["6100c862d3cf27d6", "f5414bec56eb072e e763fcbde4eeb641 6a4d53db01ca8838 bd2a053121517a33 b8602c84f2e2345f", "328fbb21b539564b"],
["3ff6cf4e3415ab08", "63b3827abc0ef7a8 c45b93d88f6d765b 9bac77699af81715 841c74744b702f1b de8104f49ed3b2e7", "dcf38d1fe7ec067a"],
["aeca14f341bf382c", "c486a26e22195c99 58b62506cab10180 eb49183bdd686ace 8dddf328133a33da 9462075bed25ef19", "551b8feb5cefc9df"],
["287a6c96d064fa3c 9cfd14a0bf5de8a8 0f4b95cb515d595a 6845b6b1156980de b9981dab010638bb", "bb7349d078d9370f", "8e64c02a466fa3da"],
["60501e392b909e59 8e33fc56d9bc7ef2 ed6da81b2edbe52d aad80be2e22ccd33 2de6c9d2ae9a984a", "d508da68cbdbbe0e", "602af4f7179030cc"],
["6100c862d3cf27d6", "f5414bec56eb072e", "328fbb21b539564b 45b365d596f394a8 bc5bcc14e337d3d8 3fef2b956e57189f 798fe8456a2e48d0"],
["3ff6cf4e3415ab08 248b98d62fa7cbc2 d5c6e0d12e9b0167 6134417b3023b460 b4c816763c67c1ed", "63b3827abc0ef7a8", "dcf38d1fe7ec067a"]
]
}
