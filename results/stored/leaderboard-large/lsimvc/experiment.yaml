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
"methods": [{"name": "lsimvc"}],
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
"lsimvc": {"title": "LSIMVC", "origin": "paper", "citation": "C. Liu, Z. Wu, J. Wen, Y. Xu, C. Huang. Localized sparse incomplete multi-view clustering. IEEE Transactions on Multimedia, 2023.", "bibtex": "@article{liu2023localized,\n  author = {C. Liu and Z. Wu and J. Wen and Y. Xu and C. Huang},\n  title = {{Localized sparse incomplete multi-view clustering}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2023}\n}", "preprocess": "unit", "repairs": ["balance_views"], "chosen_on": ["3sources"]}
},
"cells": [
{"label": "lsimvc", "method": "lsimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "lsimvc", "method": "lsimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "lsimvc", "method": "lsimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "lsimvc", "method": "lsimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "lsimvc", "method": "lsimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "lsimvc", "method": "lsimvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "LSIMVC (other-datasets)", "method": "lsimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "LSIMVC (other-datasets)", "method": "lsimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "LSIMVC (other-datasets)", "method": "lsimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "LSIMVC (other-datasets)", "method": "lsimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "LSIMVC (other-datasets)", "method": "lsimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "LSIMVC (other-datasets)", "method": "lsimvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "LSIMVC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]},
{"label": "LSIMVC (silhouette)", "method": "lsimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "LSIMVC (silhouette)", "method": "lsimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 13]},
{"label": "LSIMVC (silhouette)", "method": "lsimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "LSIMVC (silhouette)", "method": "lsimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 9]},
{"label": "LSIMVC (silhouette)", "method": "lsimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 15]},
{"label": "LSIMVC (silhouette)", "method": "lsimvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "LSIMVC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]},
{"label": "LSIMVC (best)", "method": "lsimvc", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "LSIMVC (best)", "method": "lsimvc", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 16]},
{"label": "LSIMVC (best)", "method": "lsimvc", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 14]},
{"label": "LSIMVC (best)", "method": "lsimvc", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 17]},
{"label": "LSIMVC (best)", "method": "lsimvc", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 18]},
{"label": "LSIMVC (best)", "method": "lsimvc", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "LSIMVC declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 11]}
],
"grids": [
[[{}, null]],
[[{"beta": 0.01, "lam": 1.0, "preprocess": "unit"}, null], [{"beta": 0.001, "lam": 0.01, "preprocess": "unit"}, null], [{"beta": 0.0001, "lam": 10.0, "preprocess": "zscore"}, null], [{"beta": 0.1, "lam": 1.0, "preprocess": "unit"}, null], [{"beta": 0.1, "lam": 0.01, "preprocess": "zscore"}, null], [{"beta": 0.01, "lam": 10.0, "preprocess": "unit"}, null], [{"beta": 0.001, "lam": 1.0, "preprocess": "zscore"}, null], [{"beta": 0.0001, "lam": 0.01, "preprocess": "unit"}, null]],
[]
],
"keys": [
["ac94c1358a6c1e66 e6e7bc733a3c08ef 36df132c09257e6b 3e4d6b488b0e0197 cd2abc5013116e44"],
["23aed515dd1b7487 14ac7b969e7fd482 b7ab4cfd700fcb25 61a3d63c7d151d34 6ebb577c1a66d3e0"],
["149ec0df4d978f15 d85a061cfc728203 0935aa3053a232bc 91ab366c117b5349 27fcb6797aca045c"],
["3d2a5694bb5028b4 9d41e825b2c86856 fb538d1c33418f5c a341e2d9e981039d 5bd20c791928a95f"],
["ea90ad306bd04c1a 3e5abecf73c010dc fea1827db7578d2e abee7eff2e5f7e03 1a10d71a8c77132f"],
["c525a12792bdd469 d9f862a338192275 4d4d9b0c2a083d16 790167497fa95848 4efe0160e13d0592"],
["ac94c1358a6c1e66 e6e7bc733a3c08ef 36df132c09257e6b 3e4d6b488b0e0197 cd2abc5013116e44", "174aab3dee95417f", "27458cd5200b8338", "fcade677ddd245f9", "0cd9c403aab12c06", "db171e5e7c81b957", "fec4861054acf16c", "c514406942d5927f"],
["23aed515dd1b7487 14ac7b969e7fd482 b7ab4cfd700fcb25 61a3d63c7d151d34 6ebb577c1a66d3e0", "8fdd7f99e5f08d65", "4d59d19e3574cacf", "f93ef92433e12edd", "79486fcf063c2fdf", "8817cfec55b9104b", "1e3d3f3bf8f21da8", "1d8d540268c3275f"],
["149ec0df4d978f15", "2328328507848d67", "7418392599efbdfa", "a44bd24279355b09", "b8d3f4a06b83bab0", "8f64c20827b9dbf4 a5ecd08e568aa8d5 2d1289e35b895595 b1aac28ad668f1d1 c1a6b725f9b19419", "b67c62d59333cf6f", "9f71292d79a1711c"],
["3d2a5694bb5028b4", "60a9d2f706c6b013", "82169afdb809dd00", "86b9daec4ec531ad", "47675f32352e62a6", "8e2e417ca164b345", "b2aad445a5aad7c9 c10f2f6be0cd2e13 37dececf7a0db3cf e4e6235117e9fe51 6fad0494fadf3ff2", "fc6a1d6d70629048"],
["ea90ad306bd04c1a 3e5abecf73c010dc fea1827db7578d2e abee7eff2e5f7e03 1a10d71a8c77132f", "06caefde4b80645d", "141220638f8332f9", "ba0cfd9cb064d687", "1bb9231f949046fb", "047970d5d95a2422", "807f0e3cb87029bc", "75ea5c44de8f13e4"],
[],
["ac94c1358a6c1e66", "174aab3dee95417f", "27458cd5200b8338 c21ad80fdda2fbe5 7ee88a97caead156 9bd3076fdd97d0eb cfd6144f1333cffe", "fcade677ddd245f9", "0cd9c403aab12c06", "db171e5e7c81b957", "fec4861054acf16c", "c514406942d5927f"],
["23aed515dd1b7487", "8fdd7f99e5f08d65", "4d59d19e3574cacf", "f93ef92433e12edd", "79486fcf063c2fdf", "8817cfec55b9104b", "1e3d3f3bf8f21da8 a0ce8dce27a4fba1 229ad1ffb5faef5e 0ebcbea5f1349713 8a74e01e09cf313a", "1d8d540268c3275f"],
["149ec0df4d978f15", "2328328507848d67", "7418392599efbdfa", "a44bd24279355b09", "b8d3f4a06b83bab0", "8f64c20827b9dbf4", "b67c62d59333cf6f", "9f71292d79a1711c c60cfb099332c312 f14be39ea057c034 7d2f97b9f720d4ae 7ae90911e016d57e"],
["ea90ad306bd04c1a", "06caefde4b80645d c77d223645db98c8 9316776f12ab7879 16c27ecd9a484cea a264b8628af585f2", "141220638f8332f9", "ba0cfd9cb064d687", "1bb9231f949046fb", "047970d5d95a2422", "807f0e3cb87029bc", "75ea5c44de8f13e4"],
["23aed515dd1b7487", "8fdd7f99e5f08d65", "4d59d19e3574cacf", "f93ef92433e12edd", "79486fcf063c2fdf", "8817cfec55b9104b 1c538b9d87fe3271 c78e94a099870194 26a0cd11e66ebe1b 934fda94e8248148", "1e3d3f3bf8f21da8", "1d8d540268c3275f"],
["3d2a5694bb5028b4", "60a9d2f706c6b013", "82169afdb809dd00", "86b9daec4ec531ad", "47675f32352e62a6", "8e2e417ca164b345 5d0737a505aa48f6 00fa2792657a0507 0c5cb9e529abc59a fd8ef3d2711995e5", "b2aad445a5aad7c9", "fc6a1d6d70629048"],
["ea90ad306bd04c1a", "06caefde4b80645d", "141220638f8332f9", "ba0cfd9cb064d687", "1bb9231f949046fb", "047970d5d95a2422", "807f0e3cb87029bc 7856b5662a0e949c 2c230810b9022b75 6a2b9b575b72318e 3a56e881bde87444", "75ea5c44de8f13e4"]
]
}
