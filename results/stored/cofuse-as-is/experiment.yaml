{
"format": 2,
"name": "cofuse-as-is",
"config": {
"name": "cofuse-as-is",
"datasets": [{"name": "bbc4view", "card": "bbc4view"}, {"name": "bbcsport-544", "card": "bbcsport-544"}, {"name": "bbcsport-544-counts", "card": "bbcsport-544-counts"}, {"name": "still-db", "card": "still-db"}, {"name": "3sources-416", "card": "3sources-416"}, {"name": "bbc-2225", "card": "bbc-2225"}],
"protocol": {"name": "as-is", "ratios": null, "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 5,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "cofuse"}],
"metrics": ["acc", "nmi"],
"table": "mimb",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.3.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "as-is",
"sentence": "No view is removed from any sample."
},
"datasets": {
"bbc4view": {"title": "BBC4view", "n_samples": 685, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "68f2969c2b00c9bd", "card": "bbc4view", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC", "bibtex": "@inproceedings{greene2006practical,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{Practical solutions to the problem of diagonal dominance in kernel document clustering}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {377--384},\n  year = {2006}\n}", "published_as": "bbc4view", "features": [4659, 4633, 4665, 4684], "classes_hash": "dcebc4a322db8032", "view_hashes": ["99f736d3fff6bcca", "7830fc68aaba1192", "febcffe5ee974c6c", "ba09c3a1fb9ccae8"]},
"bbcsport-544": {"title": "BBCSport-544", "n_samples": 544, "n_views": 2, "n_classes": 5, "sorted_by_class": true, "hash": "1f2c5a7aa150499c", "card": "bbcsport-544", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC", "bibtex": "@inproceedings{greene2006practical,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{Practical solutions to the problem of diagonal dominance in kernel document clustering}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {377--384},\n  year = {2006}\n}", "published_as": "bbcsport-544", "features": [3183, 3203], "classes_hash": "1f256b4bb1e53d01", "view_hashes": ["fbe338a8cef25b86", "1ee1eaf91b3f7755"]},
"bbcsport-544-counts": {"title": "BBCSport-544 (counts)", "n_samples": 544, "n_views": 2, "n_classes": 5, "sorted_by_class": true, "hash": "8681a0463b7f0074", "card": "bbcsport-544-counts", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC", "bibtex": "@inproceedings{greene2006practical,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{Practical solutions to the problem of diagonal dominance in kernel document clustering}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {377--384},\n  year = {2006}\n}", "published_as": "bbcsport-544", "features": [3183, 3203], "classes_hash": "1f256b4bb1e53d01", "view_hashes": ["a6be272c81c0a180", "3fac435c89159aff"]},
"still-db": {"title": "Still-DB", "n_samples": 467, "n_views": 3, "n_classes": 6, "sorted_by_class": true, "hash": "f4e22a3d9cf4cf88", "card": "still-db", "credit": "N. Ikizler, R. G. Cinbis, S. Pehlivan, P. Duygulu (ICPR 2008)", "published_as": "still-db", "features": [200, 200, 200], "classes_hash": "3955f45c5c0be077", "view_hashes": ["79080c9536368032", "66b80e154dc6b34c", "d94c854ba00efd8c"]},
"3sources-416": {"title": "3Sources-416", "n_samples": 416, "n_views": 3, "n_classes": 6, "sorted_by_class": false, "hash": "11b3737345254876", "card": "3sources-416", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to BBC, Reuters, The Guardian", "bibtex": "@inproceedings{greene2009matrix,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{A matrix factorization approach for integrating multiple data views}},\n  booktitle = {European Conference on Machine Learning and Principles and Practice of Knowledge Discovery in Databases},\n  pages = {423--438},\n  year = {2009},\n  doi = {10.1007/978-3-642-04180-8_45}\n}", "features": [3560, 3631, 3068], "classes_hash": "b7c850c8bdfcff39", "view_hashes": ["c285cec46096abb5", "c6e842bf68ac821b", "d696416b292c5358"]},
"bbc-2225": {"title": "BBC-2225", "n_samples": 2225, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "4ad69a0062b3ad42", "card": "bbc-2225", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC", "bibtex": "@inproceedings{greene2006practical,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{Practical solutions to the problem of diagonal dominance in kernel document clustering}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {377--384},\n  year = {2006}\n}", "features": [4659, 4633, 4665, 4684], "classes_hash": "f20348144a5aab99", "view_hashes": ["c39253b7cd523f82", "9820592b9f9acfd0", "14608be01091aead", "1ebe941f6eb24697"]}
},
"methods": {
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet", "acm", "citeseer"]}
},
"cells": [
{"label": "cofuse", "method": "cofuse", "dataset": "bbc4view", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "cofuse", "method": "cofuse", "dataset": "bbcsport-544", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "cofuse", "method": "cofuse", "dataset": "bbcsport-544-counts", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "cofuse", "method": "cofuse", "dataset": "still-db", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "cofuse", "method": "cofuse", "dataset": "3sources-416", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "cofuse", "method": "cofuse", "dataset": "bbc-2225", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]}
],
"grids": [
[[{}, null]]
],
"keys": [
["1b2ff152433ff3a4 2ee2d273b7e873ae ef63a4ca48be2204 cbd453adcbb4faf8 1bbe3e8df69dd599"],
["f0afed3f417f6a0b aeeebc119cd021a0 484c879b0b403089 845604bbf8fcec31 b4b1ac1c5052b6f8"],
["33addaa58a2af5ef 855dee9e38f89daf 24de6fcc546532a3 5623753f32878531 f674c67d76920e10"],
["17bd1b444136ca06 17785b73901110af 8c72ab919c534cb9 4858e313ca68b0f9 1a519551644fe4a7"],
["78991782a7ed7d20 5e6ca5d4769b3da6 40bea87c14879da2 b04ba39c689b3610 923dfce46648b9f9"],
["148e253e94fcdc88 fa53bb96583db786 c200263581ed9c5a 85f2a4121db4bafd 6349195f1019dd2a"]
]
}
