{
"format": 2,
"name": "leaderboard-quick",
"config": {
"name": "leaderboard-quick",
"datasets": [{"name": "bbcsport", "card": "bbcsport"}, {"name": "3sources", "card": "3sources"}, {"name": "webkb", "card": "webkb"}, {"name": "msrc-v1", "card": "msrc-v1"}, {"name": "orl-descriptors", "card": "orl-descriptors"}, {"name": "ngs", "card": "ngs"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 5,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "bsv"}],
"tune": {"select": ["other-datasets", "silhouette", "best"], "search_seeds": 1, "max_seconds": 10.0},
"paper_rows": true,
"metrics": null,
"table": "wide",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": true,
"max_seconds": 600.0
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
"bbcsport": {"title": "BBCSport", "n_samples": 116, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "e4259e52807fa1ad", "card": "bbcsport", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC; masks: Jie Wen et al.", "bibtex": "@inproceedings{greene2006practical,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{Practical solutions to the problem of diagonal dominance in kernel document clustering}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {377--384},\n  year = {2006}\n}", "published_as": "bbcsport", "features": [1991, 2063, 2113, 2158], "classes_hash": "8a0fe8757b930fc5", "view_hashes": ["4db1b04d519ab744", "c8fb5d2df045f69c", "f6fa6e832eb77711", "f2b7ef3f551b4f7d"]},
"3sources": {"title": "3Sources", "n_samples": 169, "n_views": 3, "n_classes": 6, "sorted_by_class": false, "hash": "88efcda9ba1ae1c9", "card": "3sources", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.", "bibtex": "@inproceedings{greene2009matrix,\n  author = {Derek Greene and P{\\'{a}}draig Cunningham},\n  title = {{A matrix factorization approach for integrating multiple data views}},\n  booktitle = {European Conference on Machine Learning and Principles and Practice of Knowledge Discovery in Databases},\n  pages = {423--438},\n  year = {2009},\n  doi = {10.1007/978-3-642-04180-8_45}\n}", "published_as": "3sources", "features": [3560, 3631, 3068], "classes_hash": "3c3358f0ca854c05", "view_hashes": ["c161a39c1b1bf8bf", "b82dffe6618a120a", "efa11734a9f19262"]},
"webkb": {"title": "WebKB", "n_samples": 203, "n_views": 3, "n_classes": 4, "sorted_by_class": false, "hash": "d4a522b3cbe8d5b0", "card": "webkb", "credit": "M. Craven et al. (CMU WebKB); P. Sen et al. (LINQS)", "bibtex": "@inproceedings{craven1998learning,\n  author = {M. Craven and D. DiPasquo and D. Freitag and A. McCallum and T. Mitchell and K. Nigam and S. Slattery},\n  title = {{Learning to extract symbolic knowledge from the World Wide Web}},\n  booktitle = {National Conference on Artificial Intelligence (AAAI)},\n  pages = {509--516},\n  year = {1998}\n}", "features": [1703, 230, 230], "classes_hash": "48c632ef584d79ef", "view_hashes": ["371039fa06bd9490", "f15797ccedc8308a", "61361d0a0bb65b85"]},
"msrc-v1": {"title": "MSRC-v1", "n_samples": 210, "n_views": 5, "n_classes": 7, "sorted_by_class": true, "hash": "9411c81b13ad5bca", "card": "msrc-v1", "credit": "J. Winn, A. Criminisi, T. Minka (Microsoft Research Cambridge)", "bibtex": "@inproceedings{winn2005object,\n  author = {J. Winn and A. Criminisi and T. Minka},\n  title = {{Object categorization by learned universal visual dictionary}},\n  booktitle = {IEEE International Conference on Computer Vision},\n  volume = {2},\n  pages = {1800--1807},\n  year = {2005}\n}", "features": [24, 576, 512, 256, 254], "classes_hash": "6f59431fe14bbf70", "view_hashes": ["b001d06a57cf4140", "6861d06abe88941b", "41788258ab90fd2b", "30b8cc5b87f2a723", "bb8f98c9e136a06f"]},
"orl-descriptors": {"title": "ORL (descriptors)", "n_samples": 400, "n_views": 4, "n_classes": 40, "sorted_by_class": true, "hash": "63bbe088ed6d65d0", "card": "orl-descriptors", "credit": "AT&T Laboratories Cambridge (F. Samaria, A. Harter)", "bibtex": "@inproceedings{samaria1994parameterisation,\n  author = {F. S. Samaria and A. C. Harter},\n  title = {{Parameterisation of a stochastic model for human face identification}},\n  booktitle = {IEEE Workshop on Applications of Computer Vision},\n  pages = {138--142},\n  year = {1994}\n}", "stand_in": "The MIMB paper's four deep features of ORL are not public; these views are four classical image descriptors.", "published_as": "orl", "features": [512, 59, 864, 254], "classes_hash": "54e441a07bf934bb", "view_hashes": ["fee6c8a7cc5dff86", "0ff39f3767c4e04b", "0c6c36744ea7a364", "5f3ffb313a379ebe"]},
"ngs": {"title": "NGs", "n_samples": 500, "n_views": 3, "n_classes": 5, "sorted_by_class": true, "hash": "584a270a3fddded7", "card": "ngs", "credit": "K. Lang (20 Newsgroups); subset: C. Grimal, G. Bisson", "bibtex": "@inproceedings{lang1995newsweeder,\n  author = {Ken Lang},\n  title = {{NewsWeeder: Learning to filter netnews}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {331--339},\n  year = {1995},\n  doi = {10.1016/B978-1-55860-377-6.50048-7}\n}", "features": [2000, 2000, 2000], "classes_hash": "0dad1e24975f7308", "view_hashes": ["9c607bbbb2e6653a", "81e435a49cad17f1", "63cd193a012a1985"]}
},
"methods": {
"bsv": {"title": "BSV", "origin": "paper", "citation": "Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International Joint Conference on Artificial Intelligence, 2392-2398, 2016.", "bibtex": "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "bsv", "method": "bsv", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "bsv", "method": "bsv", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 1]},
{"label": "bsv", "method": "bsv", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 2]},
{"label": "bsv", "method": "bsv", "dataset": "msrc-v1", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [2, 3]},
{"label": "bsv", "method": "bsv", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "bsv", "method": "bsv", "dataset": "ngs", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 5]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "bbcsport", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 6]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "3sources", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [1, 7]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "webkb", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [1, 8]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "msrc-v1", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [2, 9]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "orl-descriptors", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 10]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "ngs", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [1, 11]}
],
"grids": [
[[{}, 0], [{}, 1], [{}, 2], [{}, 3]],
[[{}, 0], [{}, 1], [{}, 2]],
[[{}, 0], [{}, 1], [{}, 2], [{}, 3], [{}, 4]]
],
"keys": [
["e956e358f6c0b3c8 36603eb452eaeb78 83f4e8dfec89ccbf b1c7abdf0247188d 109612664055fdf8", "74f77635a1bb3dd9 15da35859620ea48 1d0d03a2cfdca17a b1d75617835c1dc8 d9b9b534a940f901", "756061ac94ae0c39 5e0c35eb21d55ac7 a433907fe07e1b1c b688b798109dcc2a b56b3988d52e115a", "84018d5f76e70244 c92bb6ab2ff48a8d 3cc58cc57077e977 b038eb0c7e1ed1ae 7e06633f91d02a72"],
["49a5405382161971 46e6d5f0e3a5b8f3 e5a6bddaad773b99 6968eb0c06f0f195 d4c189654b3d0246", "215b94a689e5a6e0 d21b33b818a7cea7 ba6058403cfdcc6a baa4ff930a187b81 78d5d5fb5be41a39", "f50ea653c83e2fb1 aa09da225ce37bd3 2fad286c84517d36 794e5cc527408ca7 9c555d88aa93e8c1"],
["d43b65d95ee28705 0d7d9654b148de2a 69a4c366b96d871c 265dc5276677ac9d da1f394d889dc310", "e5623610a9b2b0dd a0df60024d4de8b7 6d4e23fe704a4cc5 36e31cfc06577ee9 639c3e7e8872d2b1", "19e8e3496dd0d018 aed75e2ffff6791a 1a09a73734924494 3a6bb2f02817fff8 9fb68c070d65035e"],
["fcbfbf8616d3ba08 27a05c1debad1309 cd2b96108a16685c bab38e377d4bae71 109e915486b8d431", "bc959e0bb93187dd 160d0625522acce7 66ec32c11cb1eda5 d5651a91e8d80b4a 7201edf174cbd938", "31a4d8fa4e661fac 973bf27fa131c6c6 f9a83aeac0e8e422 734b0931c421f006 c96cb84e01d7b4e9", "9c6e163e87c64d62 c58f38edbfe55581 7f2f71337254030b 393ab152e2d5300f f89f06a5cb2051de", "9081a77d34b7f714 9110137064b7f152 becc80c5c71d3277 920aa8c60de82b33 76f6764384bb8911"],
["4af401218888e632 29b17cfda0aa5e95 9a6b2c70f4400d09 c35156abdcea00d1 56246fe0abf61136", "8bc77aad4a0fc2d6 88988ef778a232ca 972f73dbed781160 f2a95cf569e9308c 3e7a5d2db313782e", "349b9786cc363af9 c8f4bb5fea203a9d 30845de77443d1ec fbe0856cedd02111 9a2b6eedf3df58a5", "6e6fdcce710e9302 3df2785e28f76190 829d92d70955d74b 6e5af5bb19e3917d 4c79a3d2c012f199"],
["4b64e02be9924502 025e32e4687d4f69 36b340c77dfc835a 66af7b01a5613870 cd0595e06cc21085", "f6688e04ada19534 a9bcbefa42d2cd92 854d34464da2ed71 e48fc33bab8886fe 9e27eadbb0b9e617", "5d0417bcb79ba06d 4bfc0e0d27d8c30e b5a96768071091cd fa5c7cacf67bfe40 49883c9396600df7"],
["e01fb45d7cc30b69 5421708cecf791ea 5a2a20bda562e10c dc45774152284e94 2c90541dec5db119", "b2ff3b28696cfb10 5df1c42f28046320 d76f16ae69bea688 fec3fc2c95942383 a5fd7adaa6dc7a6f", "991ff4d39e0f8b63 0b241b3b929e94e0 b7e53328aa7bfdeb a45d2ceb6df4eae1 46018ca46cf9e8c3", "08463ff2383676ee 6264010f1e1a644c bf7c6b9e9ac894aa 6f07a80a02758ba1 23b778d9a721b02f"],
["6be0c8a6cce6640d 6f8a62c6f213c823 4435caabce6c936e 3f394ea8f62bddd6 e2bbd90c39845fde", "ac3ec4e81db3f36d 8faebd4c17b02ed9 ce09bd479b975a8b 92238af0e17fcd24 ae00cedbedbc0243", "ca55ce5572fd65eb ef788c68e7950596 b19792a6c1ab7c55 20d549eaa6e21b7f 99e8e32776c9068a"],
["4ca8e3372135a15f 0bf0934a31c852b9 5ca5a529f324544e 56d14fc48b0bd6b4 cc1896748b55717b", "2d58d5828d438f73 49d059406b7db505 0b3a0a9ecd9da4bc 9ebc2e07b4da215e 52fe9cc4f1297026", "0bf3a5974f2f0a22 2f84b2a1485e8a5f 53d26df36e4cc7d7 9202822c082b9e8f 62332605d78f76d0"],
["81c9e8f0ddd2ebed d1a5522e5b84b161 5d1c6045685f4dcd 5bbc0db01484c062 3816a411444c1ebe", "0e628c259732c7c0 73c1ad80c25876c3 4c8bfe9fb27c2914 369fc390cb0c4c09 39669a21bbc30211", "79f789b6c60ab4f7 850d13867f6819d5 6b392e1d672a9c78 cfb2aa799bbf0109 cc3425969de02f1c", "d2678a9e9368ba04 daca576fccd9e74b 900807acf2829ac2 9e2e64c2ea8cc400 39ec6f6e9f80feeb", "609e573644967f61 f1106b413a089eb2 c764d5f8a0579be8 e1fc9fdf28cb72ec b14aeb19ba92b666"],
["2bd550823a67b1b8 92abba75609276b7 564512ba0bb7ed93 b03a0ea874b7469a 6fac1da4135e264a", "39a777e8d25fac51 053f3e8522228d4a a9c2c4b275a6b1a8 3c483e9afcf64d4a 03d8f2f6d5247a53", "fa7a6aa72e569211 46fd8edbdcd5363f a5cb105d515b57f4 98b88489fc750511 ebf3de13031b1342", "47a3a2c1bbf8aac2 6a04607eb64e89da 962badb8b3c285e4 fb9057216ca4983c cd85f344ffaf27b4"],
["40ea49e78cab3a96 a002377d3f12d024 aaba72f70a9a906b 3b05538d43d21dd9 f81dbf3f871c4e9f", "c4c50ae72e3615b6 e4c9a7a50ad7aa3e a026d87bc62be702 d86866bbebdddfcc dd9bc93d026511f1", "af91f039707c73ef e2c7425543c6b3bd f21aee4f2ac83dbf 4258643c0a821d1a 4d52a9f3def7daea"]
]
}
