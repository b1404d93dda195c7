{
"format": 2,
"name": "elrta-sweep",
"config": {
"name": "elrta-sweep",
"datasets": [{"name": "bbcsport-544", "card": "bbcsport-544"}, {"name": "still-db", "card": "still-db"}],
"protocol": {"name": "as-is", "ratios": null, "masks": "generated", "shared_draw": false, "path": null},
"seeds": 1,
"preprocess": "paper",
"repairs": false,
"methods": [{"name": "elrta", "label": "ELRTA sweep", "grid": {"lam": [0.001, 0.005, 0.01, 0.05, 0.1, 0.2, 0.4, 0.5], "beta": [0.01, 0.05, 0.1, 0.5, 1, 10]}}],
"metrics": ["acc"],
"table": "elrta",
"repeats": 1,
"row_order": ["stored", "shuffled"],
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
"bbcsport-544": {"title": "BBCSport-544", "n_samples": 544, "n_views": 2, "n_classes": 5, "sorted_by_class": true, "hash": "1f2c5a7aa150499c", "card": "bbcsport-544", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC", "bibtex": "@misc{data-bbcsport-544,\n  author = {D. Greene and P. Cunningham},\n  title = {{BBCSport-544}},\n  howpublished = {Data set}\n}", "published_as": "bbcsport-544", "view_hashes": ["fbe338a8cef25b86", "1ee1eaf91b3f7755"]},
"still-db": {"title": "Still-DB", "n_samples": 467, "n_views": 3, "n_classes": 6, "sorted_by_class": true, "hash": "f4e22a3d9cf4cf88", "card": "still-db", "credit": "N. Ikizler, R. G. Cinbis, S. Pehlivan, P. Duygulu (ICPR 2008)", "bibtex": "@misc{data-still-db,\n  author = {N. Ikizler and R. G. Cinbis and S. Pehlivan and P. Duygulu},\n  title = {{Still-DB}},\n  howpublished = {Data set}\n}", "published_as": "still-db", "view_hashes": ["79080c9536368032", "66b80e154dc6b34c", "d94c854ba00efd8c"]}
},
"methods": {
"elrta": {"title": "ELRTA", "origin": "paper", "citation": "Shuqin Wang, Yongyong Chen, Yi Jin, Yigang Cen, Yidong Li, Linna Zhang. Error-robust low-rank tensor approximation for multi-view clustering. Knowledge-Based Systems, 215, 106745, 2021.", "bibtex": "@article{wang2021error,\n  author = {Shuqin Wang and Yongyong Chen and Yi Jin and Yigang Cen and Yidong Li and Linna Zhang},\n  title = {{Error-robust low-rank tensor approximation for multi-view clustering}},\n  journal = {Knowledge-Based Systems},\n  volume = {215},\n  pages = {106745},\n  year = {2021},\n  doi = {10.1016/j.knosys.2021.106745}\n}", "preprocess": "none", "repairs": ["raise_weights"], "order_dependent": true, "chosen_on": ["bbc4view", "bbcsport-544", "bbcsport-544-counts", "still-db"]}
},
"cells": [
{"label": "ELRTA sweep", "method": "elrta", "dataset": "bbcsport-544", "ratio": null, "row_order": "stored", "params": {}, "select": "best", "points": [0, 0]},
{"label": "ELRTA sweep", "method": "elrta", "dataset": "bbcsport-544", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "ELRTA sweep", "method": "elrta", "dataset": "still-db", "ratio": null, "row_order": "stored", "params": {}, "select": "best", "points": [0, 2]},
{"label": "ELRTA sweep", "method": "elrta", "dataset": "still-db", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]}
],
"grids": [
[[{"beta": 0.01, "lam": 0.001}, null], [{"beta": 0.01, "lam": 0.005}, null], [{"beta": 0.01, "lam": 0.01}, null], [{"beta": 0.01, "lam": 0.05}, null], [{"beta": 0.01, "lam": 0.1}, null], [{"beta": 0.01, "lam": 0.2}, null], [{"beta": 0.01, "lam": 0.4}, null], [{"beta": 0.01, "lam": 0.5}, null], [{"beta": 0.05, "lam": 0.001}, null], [{"beta": 0.05, "lam": 0.005}, null], [{"beta": 0.05, "lam": 0.01}, null], [{"beta": 0.05, "lam": 0.05}, null], [{"beta": 0.05, "lam": 0.1}, null], [{"beta": 0.05, "lam": 0.2}, null], [{"beta": 0.05, "lam": 0.4}, null], [{"beta": 0.05, "lam": 0.5}, null], [{"beta": 0.1, "lam": 0.001}, null], [{"beta": 0.1, "lam": 0.005}, null], [{"beta": 0.1, "lam": 0.01}, null], [{"beta": 0.1, "lam": 0.05}, null], [{"beta": 0.1, "lam": 0.1}, null], [{"beta": 0.1, "lam": 0.2}, null], [{"beta": 0.1, "lam": 0.4}, null], [{"beta": 0.1, "lam": 0.5}, null], [{"beta": 0.5, "lam": 0.001}, null], [{"beta": 0.5, "lam": 0.005}, null], [{"beta": 0.5, "lam": 0.01}, null], [{"beta": 0.5, "lam": 0.05}, null], [{"beta": 0.5, "lam": 0.1}, null], [{"beta": 0.5, "lam": 0.2}, null], [{"beta": 0.5, "lam": 0.4}, null], [{"beta": 0.5, "lam": 0.5}, null], [{"beta": 1, "lam": 0.001}, null], [{"beta": 1, "lam": 0.005}, null], [{"beta": 1, "lam": 0.01}, null], [{"beta": 1, "lam": 0.05}, null], [{"beta": 1, "lam": 0.1}, null], [{"beta": 1, "lam": 0.2}, null], [{"beta": 1, "lam": 0.4}, null], [{"beta": 1, "lam": 0.5}, null], [{"beta": 10, "lam": 0.001}, null], [{"beta": 10, "lam": 0.005}, null], [{"beta": 10, "lam": 0.01}, null], [{"beta": 10, "lam": 0.05}, null], [{"beta": 10, "lam": 0.1}, null], [{"beta": 10, "lam": 0.2}, null], [{"beta": 10, "lam": 0.4}, null], [{"beta": 10, "lam": 0.5}, null]]
],
"keys": [
["0643ca0ef4ec8222", "a68880dcd9a9558e", "019a7178bf6c643b", "bf2dab8be54a0c00", "6f47586655d3dcf1", "7ce0311d1a499594", "4453a26bf74be714", "e5a51d5a9720b68a", "c7786ca1220440f7", "b78184033390db02", "8efe76c2f9869a1b", "c1f35b13f813971b", "39b49b4e665ad2c4", "900e585b09a5fa4c", "4767dede312c0d03", "22fcea6aec96789f", "add446f1c00b0b90", "c07d738953dfe0b3", "977d15eaebd9f97a", "79ca46fef7b3f3a2", "c87e049d20c4e7e9", "e9736dc19420b8c3", "8e5dbdc288407ead", "144172dfab3922e3", "d3f0e142a9399256", "4704808c677f6248", "aafb954e5aa1141b", "ad2a3b67ed62e6b8", "31761150d1bb9795", "b1f8ff784e97035e", "43bd11ed37ef83e6", "80ff9b6fd0b4752b", "58fb9f568263a41a", "864ad7752c5fdf35", "1d2d7e6a7648fa86", "3e180f1d3c154acf", "5a1cb70c4b5b6a7d", "5b9a95ffaecec3ce", "43a214edf7f7bdda", "605c717b3d0b9032", "e7eb6e55605dd82e", "f8cb27e974986580", "11ef476b39807b30", "7e2ded480da5cf28", "b75de8e66d1a77fd", "fb0afba902cfa5d4", "84c4fee0e99fb88a", "2d64444acd887d89"],
["1d31bf4c8c168360", "5957e0293d84622b", "23508d8552f6eef4", "a0386c7cd8776310", "f059b69138470bff", "28a96fb3e2ae431e", "ff180a5696b22aa4", "2cccb47e38dcb4dc", "8ad9625365624dee", "c9c79f9d5af869a2", "bae315b0ff40a346", "f052068c0e4c197b", "162ade145d6313fb", "73c7604557896645", "6545680bcbf784c5", "410060c487e0fda7", "9b5e4a2a03d32b45", "6504963326444cfa", "f0aa34878e5aa6e3", "06cfd3330510756d", "6244e764f78eb78d", "ddf15962a4bb5452", "fb3f511c9c60569e", "6422279eaca0cc9e", "7653ed08a7c6e077", "29fa088517c1cc6a", "7a41c1eaeeb0e5d8", "d2c20cc5360fb207", "7bd55d521972be9e", "89f5782ac46ed98e", "ce790bdac75bd271", "158696be549c54f2", "e220e2930a3de657", "104dd61636fceb43", "aaacd1886f0d280c", "de36a9285e5673d8", "3b293bfa4619a2a0", "253fd7c2c068efb1", "8ea757f15a7fedb3", "5237b5266c97ac77", "5553498ec3c7a80b", "566e3937d244cb2c", "c04dc6ae665d83ab", "dd7a8c7fd2159c58", "ecfe0f340458853c", "0cd1d6d3aa1c5c42", "72d95a15aa6f4823", "203b379864e54ee3"],
["ee1a0a5b076b2a64", "79e5e342968f68be", "6f816d5b37c04c22", "6a29fd383aed859d", "8a2364ee2a1230bd", "af2d39de359e4878", "c5b022e6dac69167", "b2d347169683a957", "10cd7525850a1788", "8a2bdccbac168aeb", "949c55b654c3b3c1", "4089943a649e98e7", "9204442fd999be6c", "cd2fd8550da8c9cb", "27e12632d1eb5cb4", "3e811a7d96c57789", "ae26fe25d88739ae", "98bc782bacc68405", "d4b4c37f8694f24f", "262048a8789412d9", "de51bfe846650ea8", "ceb054c3c8d6fd3a", "b990315049cfe34b", "1004d0bd6434dd38", "4b7b76ab4dfaa762", "7527d1e71ff93635", "18657984faf552c8", "73537c083842f5b0", "63fde2fff76d43e2", "612eece94a3a00f7", "d48c8b153e3be9bb", "ac58916ae38a8231", "c95d377991ee3a5b", "f74923bdfd900fe6", "ec78cb77a10aff53", "14949592606375ea", "89f8598cb0cf9215", "abfcbb325f7802dc", "b7edc449caaf7f50", "4ace91f0a5f602f9", "abf4f9c6bcda5ac8", "ebf1f5dea08dfdd5", "da93a6f8e1c45f92", "7c34298baf941583", "e67bb04e7dd0c537", "b58275cc5b291581", "6d4519b0e256b45f", "c3336ccaed157547"],
["024283b926936994", "685872087076fc94", "788141b36ea3cdc8", "bdbed5bc89e7f092", "9f564c7e84cb107c", "9a9e59e185e9a27e", "463b3a22149e56ed", "7594f7a98f6c2a5b", "a9e64d99762e9472", "d2fcbf74561ace76", "114b81c199f8b8dd", "14f4e2c4e79273ab", "31bf79c225417dfa", "d1bdf885d5002386", "f405f9ed29909435", "b04a3a9ba7b0803e", "ddf6fc7200725ed5", "78d8df82f14f9d57", "49560da4308b1fe5", "43e536294f8091f4", "917d7020dae7c19e", "0bc208fa7656a333", "56b73435a8f5af82", "5dc640397da3b162", "7994e97b50f623e5", "d0d0846d3359172c", "4c94356cb0c5e67b", "22f77f238b46d06f", "3deb67f00857c8ab", "0cb6e66ac9549885", "c69a51e5eaeb80ee", "6e74a12dd47e1aa6", "600b8d0f8dc9a16e", "c3023b52610488a1", "658e22c0d4265fdc", "4b21c6163101abbe", "d548123a6b6a05e3", "371760af7974c239", "9c546d2751b1dadb", "39727189c47dc8bc", "f65d9718689ff73c", "39324b8dbbb964ee", "5fc756e10a913493", "929a420052b91aa0", "246700475eca8c10", "5775148498a54448", "f9519bedde35f4a9", "3c66942ecde7af49"]
]
}
