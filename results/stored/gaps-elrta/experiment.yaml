{
"format": 2,
"name": "gaps-elrta",
"config": {
"name": "gaps-elrta",
"datasets": [{"name": "bbcsport-544-counts", "card": "bbcsport-544-counts"}, {"name": "still-db", "card": "still-db"}],
"protocol": {"name": "as-is", "ratios": null, "masks": "generated", "shared_draw": false, "path": null},
"seeds": 1,
"methods": [{"name": "lt-msc", "label": "LT-MSC model", "params": {"form": "model", "lam": 1, "gamma": 1}, "datasets": ["bbcsport-544-counts"]}, {"name": "glta", "label": "GLTA tubal", "params": {"form": "tubal"}, "datasets": ["bbcsport-544-counts"]}, {"name": "glsr", "label": "GLSR retuned", "grid": {"lambda1": [0.01, 0.1, 1], "lambda2": [0.01, 0.1, 1]}, "datasets": ["still-db"]}],
"metrics": ["acc"],
"table": "elrta",
"repeats": 1,
"row_order": ["stored"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.2.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "as-is",
"sentence": "No view is removed from any sample."
},
"datasets": {
"bbcsport-544-counts": {"title": "BBCSport-544 (counts)", "n_samples": 544, "n_views": 2, "n_classes": 5, "sorted_by_class": true, "hash": "8681a0463b7f0074", "card": "bbcsport-544-counts", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC", "bibtex": "@misc{data-bbcsport-544-counts,\n  author = {D. Greene and P. Cunningham},\n  title = {{BBCSport-544 (counts)}},\n  howpublished = {Data set}\n}", "published_as": "bbcsport-544", "view_hashes": ["a6be272c81c0a180", "3fac435c89159aff"]},
"still-db": {"title": "Still-DB", "n_samples": 467, "n_views": 3, "n_classes": 6, "sorted_by_class": true, "hash": "f4e22a3d9cf4cf88", "card": "still-db", "credit": "N. Ikizler, R. G. Cinbis, S. Pehlivan, P. Duygulu (ICPR 2008)", "bibtex": "@misc{data-still-db,\n  author = {N. Ikizler and R. G. Cinbis and S. Pehlivan and P. Duygulu},\n  title = {{Still-DB}},\n  howpublished = {Data set}\n}", "published_as": "still-db", "view_hashes": ["79080c9536368032", "66b80e154dc6b34c", "d94c854ba00efd8c"]}
},
"methods": {
"lt-msc": {"title": "LT-MSC", "origin": "paper", "citation": "C. Zhang, H. Fu, S. Liu, G. Liu, X. Cao. Low-rank tensor constrained multiview subspace clustering. IEEE International Conference on Computer Vision, 1582-1590, 2015.", "bibtex": "@inproceedings{zhang2015low,\n  author = {C. Zhang and H. Fu and S. Liu and G. Liu and X. Cao},\n  title = {{Low-rank tensor constrained multiview subspace clustering}},\n  booktitle = {IEEE International Conference on Computer Vision},\n  pages = {1582--1590},\n  year = {2015},\n  doi = {10.1109/ICCV.2015.185}\n}", "preprocess": "unit", "note": "LT-MSC follows its released program, not its stated model, unless form is set."},
"glta": {"title": "GLTA", "origin": "paper", "citation": "Y. Chen, X. Xiao, Y. Zhou. Multi-view clustering via simultaneously learning graph regularized low-rank tensor representation and affinity matrix. IEEE International Conference on Multimedia and Expo, 1348-1353, 2019.", "bibtex": "@inproceedings{chen2019multi,\n  author = {Y. Chen and X. Xiao and Y. Zhou},\n  title = {{Multi-view clustering via simultaneously learning graph regularized low-rank tensor representation and affinity matrix}},\n  booktitle = {IEEE International Conference on Multimedia and Expo},\n  pages = {1348--1353},\n  year = {2019}\n}", "preprocess": "unit", "reconstructed": true, "order_dependent_if": ["form", "tubal"], "chosen_on": ["bbcsport-544", "bbcsport-544-counts"]},
"glsr": {"title": "GLSR", "origin": "paper", "citation": "Yongyong Chen, Shuqin Wang, Fangying Zheng, Yigang Cen. Graph-regularized least squares regression for multi-view subspace clustering. Knowledge-Based Systems, 194, 105482, 2020.", "bibtex": "@article{chen2020graph,\n  author = {Yongyong Chen and Shuqin Wang and Fangying Zheng and Yigang Cen},\n  title = {{Graph-regularized least squares regression for multi-view subspace clustering}},\n  journal = {Knowledge-Based Systems},\n  volume = {194},\n  pages = {105482},\n  year = {2020}\n}", "preprocess": "unit", "reconstructed": true}
},
"cells": [
{"label": "LT-MSC model", "method": "lt-msc", "dataset": "bbcsport-544-counts", "ratio": null, "row_order": "stored", "params": {"form": "model", "lam": 1, "gamma": 1}, "select": "best", "points": [0, 0]},
{"label": "GLTA tubal", "method": "glta", "dataset": "bbcsport-544-counts", "ratio": null, "row_order": "stored", "params": {"form": "tubal"}, "select": "best", "points": [0, 1]},
{"label": "GLSR retuned", "method": "glsr", "dataset": "still-db", "ratio": null, "row_order": "stored", "params": {}, "select": "best", "points": [1, 2]}
],
"grids": [
[[{}, null]],
[[{"lambda1": 0.01, "lambda2": 0.01}, null], [{"lambda1": 0.01, "lambda2": 0.1}, null], [{"lambda1": 0.01, "lambda2": 1}, null], [{"lambda1": 0.1, "lambda2": 0.01}, null], [{"lambda1": 0.1, "lambda2": 0.1}, null], [{"lambda1": 0.1, "lambda2": 1}, null], [{"lambda1": 1, "lambda2": 0.01}, null], [{"lambda1": 1, "lambda2": 0.1}, null], [{"lambda1": 1, "lambda2": 1}, null]]
],
"keys": [
["96c9349c57f2e1c2"],
["5622e8e410f7fc3d"],
["4d2e4612536af9f6", "31a96b53d0a60ae7", "9af07b566a607871", "5adf21e00e51082b", "c16e03cc62acc084", "b6d812f46645d9be", "c6bc68fa84c49e6f", "4ba652e9d7dfdb2b", "d8d2ed15c855d012"]
]
}
