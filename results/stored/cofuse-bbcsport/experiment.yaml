{
"format": 2,
"name": "cofuse-bbcsport",
"config": {
"name": "cofuse-bbcsport",
"datasets": [{"name": "bbcsport", "card": "bbcsport"}],
"protocol": {"name": "random-missing", "ratios": [0.1, 0.3, 0.5], "masks": "published", "shared_draw": false, "path": null},
"seeds": 30,
"methods": [{"name": "cofuse"}],
"metrics": ["acc", "nmi"],
"table": "mimb",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.2.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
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
["eb6d2fa7245bcb68 0ceecc50cb7a7200 0943d15741e1edb2 d34a3d46065ac6f2 dad6094b6b5fe550 e32783b2ac1ca9a1 2bdecc0caf1359d8 7b4e0655ef3079d3 0485d3bf8ff37c2d 23c42446d3520dcc bd3204c513f3ceac 43d88c04755c79fc a517dab6b7f56c3a aca70227028034cc 1ad17e32c59f7bc5 1081a0d932ff4aec dbcd23c5e4fd8a70 e9693c2ca6708b12 70542514322c0795 b134989a23ed75af 024fe0c26f4cfe8a f51de02a47fe2839 b0c820e03d4f8e0e 21aaa885f58245cf 6df157c40e2d9997 a92e421ba68e6a26 19eef21aba58d6bb 9b32a6cef655eb7d 038b4175b97e450f 48dccda39f89f13d"],
["638d7c23a1194c30 4b094a3816ac58cf e2aeda4b20414023 dac026b6c9b82134 2a5dcdd7a04b4a1a 2abe8ae12fce2dc1 72ec628619991be6 f4aa35c226534c94 fd223a5bc97a524e 4e327dd970090a2b 9e6045f8767b63e0 e18b3028e0d15874 f6a72e19b2a40ea2 d5aa71bebeac2199 f03a17ab0e721233 d1b6f6c335de35ce 00ec3185f780a7f1 cde9a065c3dbff04 89b7d357e82b151f c8ea272f3ee429f0 74b2ccfc9aa75c9d 3361b938c6e8d614 c2717d7661bc91d0 2d8db3fb00461daf 984ce48a5c294787 11a9679137bf8b5d ba3055bde7bc3e2a 5dc105cea7b5ede6 d0cc3814c56b5d68 5a3ecc7bdfb72ab6"],
["a2888bb56ce91585 ebd0bc2c3307acc7 96d97c5ec8a1bc07 cad650ba09c38319 a4171f57f6e11e20 ea2baafc239ebf9a 0b5bcac751573571 24deb5faa33d40c7 ddba0d0daf0b02df d6bcd7cd3f7ad19f 39c8ee0124870928 1bb3c4faef4a600a 5c9e72c093869e02 dd0b09952f28cfd8 82bbe82cc8075742 26117489259e28b9 0c8d6ede56fc6037 f6ae0129ca6b6130 4d4a349ea00ff851 86c2ef5062876cc7 4abfb98a834f8e2f 73cafda3d463eb67 4d1835b653647f13 d9823b0c02aa9596 c60b891c5c25c205 9489500db23dab23 b40adcacce849f49 be0ee058234c7cc0 36c3aa2ff6564642 d1b5b84f9f2738cb"]
]
}
