{
"format": 2,
"name": "repairs",
"config": {
"name": "repairs",
"datasets": [{"name": "bbcsport", "card": "bbcsport"}, {"name": "3sources", "card": "3sources"}, {"name": "cub", "card": "cub"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null},
"seeds": 3,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "divide", "datasets": ["bbcsport", "3sources"]}, {"name": "dvimc", "datasets": ["cub"], "seeds": 1}],
"metrics": ["acc"],
"table": "wide",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.3.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "incomplete-samples",
"sentence": "Under the incomplete-samples protocol, the share of samples that lose views is {ratios}.",
"ratio_meaning": "share of samples that lose views",
"shared": "random masks"
},
"datasets": {
"bbcsport": {"title": "BBCSport", "n_samples": 116, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "e4259e52807fa1ad", "card": "bbcsport", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC; masks: Jie Wen et al.", "bibtex": "@misc{data-bbcsport,\n  author = {D. Greene and P. Cunningham},\n  title = {{BBCSport}},\n  howpublished = {Data set}\n}", "published_as": "bbcsport", "view_hashes": ["4db1b04d519ab744", "c8fb5d2df045f69c", "f6fa6e832eb77711", "f2b7ef3f551b4f7d"]},
"3sources": {"title": "3Sources", "n_samples": 169, "n_views": 3, "n_classes": 6, "sorted_by_class": false, "hash": "88efcda9ba1ae1c9", "card": "3sources", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.", "bibtex": "@misc{data-3sources,\n  author = {D. Greene and P. Cunningham},\n  title = {{3Sources}},\n  howpublished = {Data set}\n}", "published_as": "3sources", "view_hashes": ["c161a39c1b1bf8bf", "b82dffe6618a120a", "efa11734a9f19262"]},
"cub": {"title": "CUB", "n_samples": 600, "n_views": 2, "n_classes": 10, "sorted_by_class": true, "hash": "2261c772ccc928bf", "card": "cub", "credit": "C. Wah et al. (Caltech-UCSD Birds); features: C. Zhang et al. 2019 (CPM-Nets)", "bibtex": "@misc{data-cub,\n  author = {C. Wah and others},\n  title = {{CUB}},\n  howpublished = {Data set}\n}", "view_hashes": ["23414c57009680b0", "0cfa716030353ef7"]}
},
"methods": {
"divide": {"title": "DIVIDE", "origin": "paper", "citation": "Yiding Lu, Yijie Lin, Mouxing Yang, Dezhong Peng, Peng Hu, Xi Peng. Decoupled contrastive multi-view clustering with high-order random walks. AAAI Conference on Artificial Intelligence, 14193-14201, 2024.", "bibtex": "@inproceedings{lu2024decoupled,\n  author = {Yiding Lu and Yijie Lin and Mouxing Yang and Dezhong Peng and Peng Hu and Xi Peng},\n  title = {{Decoupled contrastive multi-view clustering with high-order random walks}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {14193--14201},\n  year = {2024}\n}", "preprocess": "zscore", "chosen_on": ["scene-15"]},
"dvimc": {"title": "DVIMC", "origin": "paper", "citation": "Gehui Xu, Jie Wen, Chengliang Liu, Bing Hu, Yicheng Liu, Lunke Fei, Wei Wang. Deep variational incomplete multi-view clustering: exploring shared clustering structures. AAAI Conference on Artificial Intelligence, 16147-16155, 2024.", "bibtex": "@inproceedings{xu2024deep,\n  author = {Gehui Xu and Jie Wen and Chengliang Liu and Bing Hu and Yicheng Liu and Lunke Fei and Wei Wang},\n  title = {{Deep variational incomplete multi-view clustering: exploring shared clustering structures}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {16147--16155},\n  year = {2024}\n}", "preprocess": "zscore"}
},
"cells": [
{"label": "divide", "method": "divide", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "divide", "method": "divide", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "dvimc", "method": "dvimc", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]}
],
"grids": [
[[{}, null]]
],
"keys": [
["bf827d53982083f8 adc4486a8e0863ec 1d93990e0e6c007e"],
["02133cc045d12095 92c94ef8b2762503 4c25d00718003d9e"],
["13fd5f326c55db31"]
]
}
