{
"format": 2,
"name": "leaderboard-ratios",
"config": {
"name": "leaderboard-ratios",
"datasets": [{"name": "bbcsport", "card": "bbcsport"}, {"name": "3sources", "card": "3sources"}, {"name": "webkb", "card": "webkb"}, {"name": "msrc-v1", "card": "msrc-v1"}, {"name": "orl-descriptors", "card": "orl-descriptors"}, {"name": "ngs", "card": "ngs"}, {"name": "prokaryotic", "card": "prokaryotic"}, {"name": "cub", "card": "cub"}, {"name": "yaleb-10", "card": "yaleb-10"}, {"name": "aloi-10", "card": "aloi-10"}, {"name": "handwritten", "card": "handwritten"}, {"name": "landuse-21", "card": "landuse-21"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.1, 0.3, 0.7], "masks": "generated", "shared_draw": false, "path": null},
"seeds": 5,
"preprocess": "paper",
"repairs": false,
"methods": [],
"metrics": null,
"table": "wide",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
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
"bbcsport": {"title": "BBCSport", "n_samples": 116, "n_views": 4, "n_classes": 5, "sorted_by_class": true, "hash": "e4259e52807fa1ad", "card": "bbcsport", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC; masks: Jie Wen et al.", "bibtex": "@misc{data-bbcsport,\n  author = {D. Greene and P. Cunningham},\n  title = {{BBCSport}},\n  howpublished = {Data set}\n}", "published_as": "bbcsport", "view_hashes": ["4db1b04d519ab744", "c8fb5d2df045f69c", "f6fa6e832eb77711", "f2b7ef3f551b4f7d"]},
"3sources": {"title": "3Sources", "n_samples": 169, "n_views": 3, "n_classes": 6, "sorted_by_class": false, "hash": "88efcda9ba1ae1c9", "card": "3sources", "credit": "D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to BBC, Reuters, The Guardian; masks: Jie Wen et al.", "bibtex": "@misc{data-3sources,\n  author = {D. Greene and P. Cunningham},\n  title = {{3Sources}},\n  howpublished = {Data set}\n}", "published_as": "3sources", "view_hashes": ["c161a39c1b1bf8bf", "b82dffe6618a120a", "efa11734a9f19262"]},
"webkb": {"title": "WebKB", "n_samples": 203, "n_views": 3, "n_classes": 4, "sorted_by_class": false, "hash": "d4a522b3cbe8d5b0", "card": "webkb", "credit": "M. Craven et al. (CMU WebKB); P. Sen et al. (LINQS)", "bibtex": "@inproceedings{craven1998learning,\n  author = {M. Craven and D. DiPasquo and D. Freitag and A. McCallum and T. Mitchell and K. Nigam and S. Slattery},\n  title = {{Learning to extract symbolic knowledge from the World Wide Web}},\n  booktitle = {National Conference on Artificial Intelligence (AAAI)},\n  pages = {509--516},\n  year = {1998}\n}", "view_hashes": ["371039fa06bd9490", "f15797ccedc8308a", "61361d0a0bb65b85"]},
"msrc-v1": {"title": "MSRC-v1", "n_samples": 210, "n_views": 5, "n_classes": 7, "sorted_by_class": true, "hash": "9411c81b13ad5bca", "card": "msrc-v1", "credit": "J. Winn, A. Criminisi, T. Minka (Microsoft Research Cambridge)", "bibtex": "@misc{data-msrc-v1,\n  author = {J. Winn and A. Criminisi and T. Minka},\n  title = {{MSRC-v1}},\n  howpublished = {Data set}\n}", "view_hashes": ["b001d06a57cf4140", "6861d06abe88941b", "41788258ab90fd2b", "30b8cc5b87f2a723", "bb8f98c9e136a06f"]},
"orl-descriptors": {"title": "ORL (descriptors)", "n_samples": 400, "n_views": 4, "n_classes": 40, "sorted_by_class": true, "hash": "63bbe088ed6d65d0", "card": "orl-descriptors", "credit": "AT&T Laboratories Cambridge (F. Samaria, A. Harter)", "bibtex": "@misc{data-orl-descriptors,\n  author = {F. Samaria and A. Harter},\n  title = {{ORL (descriptors)}},\n  howpublished = {Data set}\n}", "stand_in": "The MIMB paper's four deep features of ORL are not public; these views are four classical image descriptors.", "published_as": "orl", "view_hashes": ["fee6c8a7cc5dff86", "0ff39f3767c4e04b", "0c6c36744ea7a364", "5f3ffb313a379ebe"]},
"ngs": {"title": "NGs", "n_samples": 500, "n_views": 3, "n_classes": 5, "sorted_by_class": true, "hash": "584a270a3fddded7", "card": "ngs", "credit": "K. Lang (20 Newsgroups); subset: C. Grimal, G. Bisson", "bibtex": "@misc{data-ngs,\n  author = {K. Lang and C. Grimal and G. Bisson},\n  title = {{NGs}},\n  howpublished = {Data set}\n}", "view_hashes": ["9c607bbbb2e6653a", "81e435a49cad17f1", "63cd193a012a1985"]},
"prokaryotic": {"title": "Prokaryotic", "n_samples": 551, "n_views": 3, "n_classes": 4, "sorted_by_class": false, "hash": "abc4329d5e0af002", "card": "prokaryotic", "credit": "M. Brbic et al. 2016", "bibtex": "@article{brbic2016landscape,\n  author = {M. Brbi{\\'{c}} and M. Pi{\\v{s}}korec and V. Vidulin and A. Kri{\\v{s}}ko and T. {\\v{S}}muc and F. Supek},\n  title = {{The landscape of microbial phenotypic traits and associated genes}},\n  journal = {Nucleic Acids Research},\n  volume = {44},\n  number = {21},\n  pages = {10074--10090},\n  year = {2016},\n  doi = {10.1093/nar/gkw964}\n}", "view_hashes": ["f08a5498aeca18dc", "f858f222adcb457c", "8a78db591223ee90"]},
"cub": {"title": "CUB", "n_samples": 600, "n_views": 2, "n_classes": 10, "sorted_by_class": true, "hash": "2261c772ccc928bf", "card": "cub", "credit": "C. Wah et al. (Caltech-UCSD Birds); features: C. Zhang et al. 2019 (CPM-Nets)", "bibtex": "@misc{data-cub,\n  author = {C. Wah and others},\n  title = {{CUB}},\n  howpublished = {Data set}\n}", "view_hashes": ["23414c57009680b0", "0cfa716030353ef7"]},
"yaleb-10": {"title": "Extended YaleB-10", "n_samples": 640, "n_views": 3, "n_classes": 10, "sorted_by_class": true, "hash": "5b9d5ca5cff3ea5b", "card": "yaleb-10", "credit": "A. Georghiades, P. Belhumeur, D. Kriegman; K.-C. Lee, J. Ho", "bibtex": "@misc{data-yaleb-10,\n  author = {A. Georghiades and P. Belhumeur and D. Kriegman},\n  title = {{Extended YaleB-10}},\n  howpublished = {Data set}\n}", "view_hashes": ["7301b963e901e284", "d516d35a10ca3529", "930f939c7118cbd9"]},
"aloi-10": {"title": "ALOI-10", "n_samples": 1079, "n_views": 4, "n_classes": 10, "sorted_by_class": true, "hash": "580056056ecc0f44", "card": "aloi-10", "credit": "J.-M. Geusebroek, G. Burghouts, A. Smeulders (ALOI)", "bibtex": "@misc{data-aloi-10,\n  author = {J.-M. Geusebroek and G. Burghouts and A. Smeulders},\n  title = {{ALOI-10}},\n  howpublished = {Data set}\n}", "view_hashes": ["bfa3fb8408be6a4d", "4aeaf6534666e757", "93025f9b3b2e01b8", "e0cdff621289292c"]},
"handwritten": {"title": "Handwritten", "n_samples": 2000, "n_views": 6, "n_classes": 10, "sorted_by_class": true, "hash": "2e84b686f4564317", "card": "handwritten", "credit": "R. P. W. Duin (UCI Multiple Features)", "bibtex": "@misc{data-handwritten,\n  author = {R. P. W. Duin},\n  title = {{Handwritten}},\n  howpublished = {Data set}\n}", "view_hashes": ["3e810b4cf1b4a5eb", "e74ca721d694551b", "b65757355eddf829", "3245915c83bc5f4c", "3438eb1e9175f784", "5a9fc93840686e38"]},
"landuse-21": {"title": "LandUse-21", "n_samples": 2100, "n_views": 3, "n_classes": 21, "sorted_by_class": true, "hash": "d51ecc1eb275f622", "card": "landuse-21", "credit": "Y. Yang and S. Newsam (UC Merced)", "bibtex": "@misc{data-landuse-21,\n  author = {Y. Yang and S. Newsam},\n  title = {{LandUse-21}},\n  howpublished = {Data set}\n}", "view_hashes": ["83b652a289b1616b", "0170a129a1eff2aa", "2985dd4c29200802"]}
},
"methods": {},
"cells": [],
"grids": [],
"keys": []
}
