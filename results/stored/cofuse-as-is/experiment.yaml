{
"format": 2,
"name": "cofuse-as-is",
"config": {
"name": "cofuse-as-is",
"datasets": [{"name": "bbc4view", "card": "bbc4view"}, {"name": "bbcsport-544", "card": "bbcsport-544"}, {"name": "bbcsport-544-counts", "card": "bbcsport-544-counts"}, {"name": "still-db", "card": "still-db"}, {"name": "3sources-416", "card": "3sources-416"}, {"name": "bbc-2225", "card": "bbc-2225"}],
"protocol": {"name": "as-is", "ratios": null, "masks": "generated", "shared_draw": false, "path": null},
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
"versions": {"mvclust": "0.2.0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "as-is",
"sentence": "No view is removed from any sample."
},
"datasets": {
"bbc4view": {"title": "BBC4view", "n_samples": 685, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "68f2969c2b00c9bd", "card": "bbc4view", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC", "bibtex": "@misc{data-bbc4view,\n  author = {D. Greene and P. Cunningham},\n  title = {{BBC4view}},\n  howpublished = {Data set}\n}", "published_as": "bbc4view", "view_hashes": ["99f736d3fff6bcca", "7830fc68aaba1192", "febcffe5ee974c6c", "ba09c3a1fb9ccae8"]},
"bbcsport-544": {"title": "BBCSport-544", "n_samples": 544, "n_views": 2, "n_classes": 5, "sorted_by_class": true, "hash": "1f2c5a7aa150499c", "card": "bbcsport-544", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC", "bibtex": "@misc{data-bbcsport-544,\n  author = {D. Greene and P. Cunningham},\n  title = {{BBCSport-544}},\n  howpublished = {Data set}\n}", "published_as": "bbcsport-544", "view_hashes": ["fbe338a8cef25b86", "1ee1eaf91b3f7755"]},
"bbcsport-544-counts": {"title": "BBCSport-544 (counts)", "n_samples": 544, "n_views": 2, "n_classes": 5, "sorted_by_class": true, "hash": "8681a0463b7f0074", "card": "bbcsport-544-counts", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC", "bibtex": "@misc{data-bbcsport-544-counts,\n  author = {D. Greene and P. Cunningham},\n  title = {{BBCSport-544 (counts)}},\n  howpublished = {Data set}\n}", "published_as": "bbcsport-544", "view_hashes": ["a6be272c81c0a180", "3fac435c89159aff"]},
"still-db": {"title": "Still-DB", "n_samples": 467, "n_views": 3, "n_classes": 6, "sorted_by_class": true, "hash": "f4e22a3d9cf4cf88", "card": "still-db", "credit": "N. Ikizler, R. G. Cinbis, S. Pehlivan, P. Duygulu (ICPR 2008)", "bibtex": "@misc{data-still-db,\n  author = {N. Ikizler and R. G. Cinbis and S. Pehlivan and P. Duygulu},\n  title = {{Still-DB}},\n  howpublished = {Data set}\n}", "published_as": "still-db", "view_hashes": ["79080c9536368032", "66b80e154dc6b34c", "d94c854ba00efd8c"]},
"3sources-416": {"title": "3Sources-416", "n_samples": 416, "n_views": 3, "n_classes": 6, "sorted_by_class": false, "hash": "11b3737345254876", "card": "3sources-416", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to BBC, Reuters, The Guardian", "bibtex": "@misc{data-3sources-416,\n  author = {D. Greene and P. Cunningham},\n  title = {{3Sources-416}},\n  howpublished = {Data set}\n}", "view_hashes": ["c285cec46096abb5", "c6e842bf68ac821b", "d696416b292c5358"]},
"bbc-2225": {"title": "BBC-2225", "n_samples": 2225, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "4ad69a0062b3ad42", "card": "bbc-2225", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC", "bibtex": "@misc{data-bbc-2225,\n  author = {D. Greene and P. Cunningham},\n  title = {{BBC-2225}},\n  howpublished = {Data set}\n}", "view_hashes": ["c39253b7cd523f82", "9820592b9f9acfd0", "14608be01091aead", "1ebe941f6eb24697"]}
},
"methods": {
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet"]}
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
["89bfb8779d6036ca 22177fb489a7ab8e 257b469aec4870fd b46ff0ffd566c8f1 aed6281fa1f985ee"],
["bfff76eec2d546e3 4c1e0527a84148be 80f72dcc14e447bd f512348b1d25b9aa 94409e7e9d7179c8"],
["1844e9ad0f5dc67e 6fdf4f050c0600ec 2b3bd15be9dec2c9 e71615abec91ede3 98c0cad932a4f20c"],
["73a0cd99f4060abf c5fcd1a4b9365e87 31d4a647c4c6dc0d dfaa4ea0bf1e01d7 d67249b31eeaa65b"],
["5eae587937c70943 4a7d0d268671b822 35580b7e0a17d11e 9a1e7229c8e6e1d8 9dd63d17fbddfe1c"],
["4cf2f2ace032b7c8 72f475ee11faa401 29630b81eefeb83d 2210b978d9b5be8f 703b9933f001780f"]
]
}
