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
"methods": [{"name": "concat"}],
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
"concat": {"title": "Concat", "origin": "paper", "citation": "Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International Joint Conference on Artificial Intelligence, 2392-2398, 2016.", "bibtex": "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "concat", "method": "concat", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "concat", "method": "concat", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "concat", "method": "concat", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "concat", "method": "concat", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "concat", "method": "concat", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "concat", "method": "concat", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "Concat (other-datasets)", "method": "concat", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "Concat (other-datasets)", "method": "concat", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "Concat (other-datasets)", "method": "concat", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 8]},
{"label": "Concat (other-datasets)", "method": "concat", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "Concat declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [2, 9]},
{"label": "Concat (other-datasets)", "method": "concat", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "search_seeds": 1, "seeds": 5, "points": [1, 10]},
{"label": "Concat (other-datasets)", "method": "concat", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "Concat declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 9]},
{"label": "Concat (silhouette)", "method": "concat", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "Concat (silhouette)", "method": "concat", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "Concat (silhouette)", "method": "concat", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "Concat (silhouette)", "method": "concat", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "Concat declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [2, 9]},
{"label": "Concat (silhouette)", "method": "concat", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "Concat (silhouette)", "method": "concat", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "Concat declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 9]},
{"label": "Concat (best)", "method": "concat", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 6]},
{"label": "Concat (best)", "method": "concat", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 7]},
{"label": "Concat (best)", "method": "concat", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 11]},
{"label": "Concat (best)", "method": "concat", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "Concat declares over 10 seconds a fit on 'mnist-usps', too many to tune it", "points": [2, 9]},
{"label": "Concat (best)", "method": "concat", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "search_seeds": 1, "seeds": 5, "points": [1, 12]},
{"label": "Concat (best)", "method": "concat", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "Concat declares over 10 seconds a fit on 'hdigit', too many to tune it", "points": [2, 9]}
],
"grids": [
[[{}, null]],
[[{"preprocess": "unit"}, null], [{"preprocess": "zscore"}, null]],
[]
],
"keys": [
["1f0ce7578ffb7d83 97bf39b28ae78135 fc4eeda4103e0ed8 5bb302a9d7d25566 b6a8e5e66c82884a"],
["089f64bcda7cc128 481aeac88d1619b0 826af3af16774152 a423dace7144c66f e417955bbc4db4ef"],
["8183b9aebfc9900e fdc9a862943530a2 e72bd4b5a67c7586 337260f39e14e589 c58d0c81886f3e2f"],
["106a382393ad4602 5e9ed3a62157b6f7 5b18dfd917a3a003 c28a389cc42adf9c 10b1726615ff0dea"],
["b265753ee52b0c0a c64af268d1fb655a ea5b04234cdf4107 a4f41e59777e7a9c d1add0e97c292923"],
["b27bcfee78fbb002 ebdae897a39eedfe 73a285c17bc253b7 dd58e8125d90d79c 457512371dd16690"],
["1f0ce7578ffb7d83 97bf39b28ae78135 fc4eeda4103e0ed8 5bb302a9d7d25566 b6a8e5e66c82884a", "b61886a883c980bb"],
["089f64bcda7cc128 481aeac88d1619b0 826af3af16774152 a423dace7144c66f e417955bbc4db4ef", "ba5d36774f725585"],
["8183b9aebfc9900e fdc9a862943530a2 e72bd4b5a67c7586 337260f39e14e589 c58d0c81886f3e2f", "2a8bf0c7c93ab0a6"],
[],
["b265753ee52b0c0a c64af268d1fb655a ea5b04234cdf4107 a4f41e59777e7a9c d1add0e97c292923", "1a451b84d02473c0"],
["8183b9aebfc9900e", "2a8bf0c7c93ab0a6 f3135a7afb5a7629 be5a8c913b4b1c40 b3a66dedb2a04bfc d68a55b5a05f9815"],
["b265753ee52b0c0a", "1a451b84d02473c0 675cd45b028f6172 f372acfa3587c453 f2abe8a84155ff6c b77574cfe143784c"]
]
}
