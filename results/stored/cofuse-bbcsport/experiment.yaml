{
"format": 2,
"name": "cofuse-bbcsport",
"config": {
"name": "cofuse-bbcsport",
"datasets": [{"name": "bbcsport", "card": "bbcsport"}],
"protocol": {"name": "random-missing", "ratios": [0.1, 0.3, 0.5], "masks": "published", "shared_draw": false, "path": null},
"seeds": 30,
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
"name": "random-missing",
"sentence": "Under the random-missing protocol, the share of samples removed from each view is {ratios}.",
"ratio_meaning": "share of samples removed from each view",
"shared": "published masks"
},
"datasets": {
"bbcsport": {"title": "BBCSport", "n_samples": 116, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "e4259e52807fa1ad", "card": "bbcsport", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC; masks: Jie Wen et al.", "bibtex": "@misc{data-bbcsport,\n  author = {D. Greene and P. Cunningham},\n  title = {{BBCSport}},\n  howpublished = {Data set}\n}", "published_as": "bbcsport", "view_hashes": ["4db1b04d519ab744", "c8fb5d2df045f69c", "f6fa6e832eb77711", "f2b7ef3f551b4f7d"]}
},
"methods": {
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet"]}
},
"cells": [
{"label": "cofuse", "method": "cofuse", "dataset": "bbcsport", "ratio": 0.1, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "cofuse", "method": "cofuse", "dataset": "bbcsport", "ratio": 0.3, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "cofuse", "method": "cofuse", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]}
],
"grids": [
[[{}, null]]
],
"keys": [
["5137a28c8a5322d7 355efe58b11a565c ac84d93e0379f47f 6dcf921016d8614e 100c6afba414f6d6 5e102937f91fdb19 2a80612484301e05 d912c6cffad17190 1f174aecc72848b7 ded47939fd4582d2 5cd8471d41be0fae 4744022c3acb2e78 2e2538d2d21559a1 26a095c399de46c4 476f2b1ff7cbe6e0 d5015cfd33756f84 29721aeb801ab2b7 8719d7cdaf250203 37c206a2363b7185 891c12d31a430c5d 4b1ea6438b4c8973 2c06b4ac0fc8385c 802acc83a0bfeb02 222a1259f362039e 4cab80d514e88649 aca513ca384a4bab a00dd1cf99e3c69f 96c07f99cc171bc4 0fa00c5bc13a14a8 2ff08378c18faaad"],
["5f074dd007153f0e a8ce2cadd2d83c82 376cc00cee3ab189 23ce387666d998c6 b43f3f06ecdd5e9b 5b6028c7037c1514 6240d0e7e7f0e3e5 3228c90a6071f981 e996c50de82edaf6 eeaecb33e3c5d6c1 d7438c596138691a 9a5961034a49a347 347d586daacbe22c de827ef90c1097cb ab4edca6eb53acb2 1216d5e79138109b 89511a7d942336e6 8809648c9236fe6b f50eb2f5357f3ece 9272e8738c404f5e 892bd1ef1abaad12 50c9e21e4291bb55 f30ea598429d3e2e 2bde72f001f0b37e 3b7bbbee159f96f3 35ade60be2812570 ad009df4f0bce27b 51ac8d45b396d6d6 89111ec91ddaeb39 b917bd584e3f2574"],
["427e196d67269529 46751a5da864cf16 ae6e3a8fb18b47ac ab759f54848212c1 061fe9121e1159f1 bfcb705bd5089153 3c5e69dccb78f033 07fcb78363789a1f 28c7c48e046d3828 82c1b8879a803ba2 612d815aa68acc3a 4f239175a1586fd8 321c5552bdfa9253 c099a18b859712ec 455819f82f474e9c 8648006d5b26bca1 9277bf4b5616e4a6 f7f17643d1b909e3 b1ae4577a9b6532f 3caceab5f58ab0c3 2ba42af3072728d5 72bd8869bcd7408a 43cdfdc1b8e0c4bd 34a1d18be905d5b4 15a6d10bfd38b831 47c58a5a1342e4bf b980b52c185045a2 0161d2d9beae6d3f 413c3a3b80a9d984 3d27ed56d36fffb6"]
]
}
