{
"format": 2,
"name": "cofuse-held-out",
"config": {
"name": "cofuse-held-out",
"datasets": [{"name": "cub", "card": "cub"}, {"name": "aloi-10", "card": "aloi-10"}, {"name": "wikipedia", "card": "wikipedia"}, {"name": "bdgp-2view", "card": "bdgp-2view"}, {"name": "mnist-usps", "card": "mnist-usps"}, {"name": "hdigit", "card": "hdigit"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null},
"seeds": 5,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "cofuse"}, {"name": "cofuse", "label": "Plain", "params": {"denoise": false, "screen_views": false, "share_neighbors": false, "refine": false}}],
"metrics": ["acc"],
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
"cub": {"title": "CUB", "n_samples": 600, "n_views": 2, "n_classes": 10, "sorted_by_class": true, "hash": "2261c772ccc928bf", "card": "cub", "credit": "C. Wah et al. (Caltech-UCSD Birds); features: C. Zhang et al. 2019 (CPM-Nets)", "bibtex": "@misc{data-cub,\n  author = {C. Wah and others},\n  title = {{CUB}},\n  howpublished = {Data set}\n}", "view_hashes": ["23414c57009680b0", "0cfa716030353ef7"]},
"aloi-10": {"title": "ALOI-10", "n_samples": 1079, "n_views": 4, "n_classes": 10, "sorted_by_class": true, "hash": "580056056ecc0f44", "card": "aloi-10", "credit": "J.-M. Geusebroek, G. Burghouts, A. Smeulders (ALOI)", "bibtex": "@misc{data-aloi-10,\n  author = {J.-M. Geusebroek and G. Burghouts and A. Smeulders},\n  title = {{ALOI-10}},\n  howpublished = {Data set}\n}", "view_hashes": ["bfa3fb8408be6a4d", "4aeaf6534666e757", "93025f9b3b2e01b8", "e0cdff621289292c"]},
"wikipedia": {"title": "Wikipedia", "n_samples": 2866, "n_views": 2, "n_classes": 10, "sorted_by_class": false, "hash": "347441095b4f4b25", "card": "wikipedia", "credit": "N. Rasiwasia et al. 2010", "bibtex": "@misc{data-wikipedia,\n  author = {N. Rasiwasia and others},\n  title = {{Wikipedia}},\n  howpublished = {Data set}\n}", "view_hashes": ["32b6678422196953", "164129fc640299ee"]},
"bdgp-2view": {"title": "BDGP-2view", "n_samples": 2500, "n_views": 2, "n_classes": 5, "sorted_by_class": true, "hash": "b6e342ceb841822a", "card": "bdgp-2view", "credit": "Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012", "bibtex": "@article{cai2012joint,\n  author = {Xiao Cai and Hua Wang and Heng Huang and Chris Ding},\n  title = {{Joint stage recognition and anatomical annotation of drosophila gene expression patterns}},\n  journal = {Bioinformatics},\n  volume = {28},\n  number = {12},\n  pages = {i16--i24},\n  year = {2012}\n}", "view_hashes": ["ff3333304b5cc831", "b227a79f09d175e0"]},
"mnist-usps": {"title": "MNIST-USPS", "n_samples": 5000, "n_views": 2, "n_classes": 10, "sorted_by_class": false, "hash": "2a5dd6e84181c237", "card": "mnist-usps", "credit": "Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS); pairing: X. Peng et al. 2019", "bibtex": "@misc{data-mnist-usps,\n  author = {Y. LeCun and C. Cortes and C. Burges and J. Hull},\n  title = {{MNIST-USPS}},\n  howpublished = {Data set}\n}", "view_hashes": ["dcc019ddbc62ef0d", "1e2669b7c8eeacb3"]},
"hdigit": {"title": "Hdigit", "n_samples": 10000, "n_views": 2, "n_classes": 10, "sorted_by_class": true, "hash": "8cd3629911baa3f5", "card": "hdigit", "credit": "Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS)", "bibtex": "@misc{data-hdigit,\n  author = {Y. LeCun and C. Cortes and C. Burges and J. Hull},\n  title = {{Hdigit}},\n  howpublished = {Data set}\n}", "view_hashes": ["512ae7cee655f477", "92754597c27bb39a"]}
},
"methods": {
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet"]}
},
"cells": [
{"label": "cofuse", "method": "cofuse", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "cofuse", "method": "cofuse", "dataset": "aloi-10", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "cofuse", "method": "cofuse", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "cofuse", "method": "cofuse", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "cofuse", "method": "cofuse", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "cofuse", "method": "cofuse", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "Plain", "method": "cofuse", "dataset": "cub", "ratio": 0.5, "row_order": "shuffled", "params": {"denoise": false, "screen_views": false, "share_neighbors": false, "refine": false}, "select": "best", "points": [0, 6]},
{"label": "Plain", "method": "cofuse", "dataset": "aloi-10", "ratio": 0.5, "row_order": "shuffled", "params": {"denoise": false, "screen_views": false, "share_neighbors": false, "refine": false}, "select": "best", "points": [0, 7]},
{"label": "Plain", "method": "cofuse", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"denoise": false, "screen_views": false, "share_neighbors": false, "refine": false}, "select": "best", "points": [0, 8]},
{"label": "Plain", "method": "cofuse", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"denoise": false, "screen_views": false, "share_neighbors": false, "refine": false}, "select": "best", "points": [0, 9]},
{"label": "Plain", "method": "cofuse", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"denoise": false, "screen_views": false, "share_neighbors": false, "refine": false}, "select": "best", "points": [0, 10]},
{"label": "Plain", "method": "cofuse", "dataset": "hdigit", "ratio": 0.5, "row_order": "shuffled", "params": {"denoise": false, "screen_views": false, "share_neighbors": false, "refine": false}, "select": "best", "points": [0, 11]}
],
"grids": [
[[{}, null]]
],
"keys": [
["a0720c2b11cc23b1 90906b94fefad516 85322218e078663d f63d3b600476ecd0 c0047076096b876a"],
["f06f907c4aaa07ef f70ec567d27f42cf 4245378aaab7313f e72e43c4915f7ada 159ed6f72c474399"],
["49a72fb95db694a0 37c04a3db0071d87 0e67eb3629185fc5 3215eab44dc69bd9 75f8987a3d74406c"],
["429470787f2aa5ac 001263e2f221b3ae a6046925cb7c2fbb 931ae01a2fa64b49 a6f3bce7f52a8bb0"],
["412c612987229b76 9314c64b70d33010 b47b4bb48717a9f0 3de43ae1ff86a578 0091516c305abe42"],
["c5916c54668b9e9c fcfa45f678cd27e4 f3ef00ad400a5b33 80757b51eb58d812 13e1670723313781"],
["5d718fd5054498f6 cb2f214f37883fbd b91be99d9484cc66 a8d467d842cf18bb 465543148fa7680a"],
["ca4ec2c3f40ed332 bb0f64c2dae65814 a165a0753d568ca9 16d802e234d849d1 b0ad89ccc957c358"],
["926b6cf254894972 89b21ee9c23b1a08 984947721931436a 9c303ca3ed136098 e4edef27f1d358c9"],
["611327745efa7f3c 9e810d9d88aff0b0 6b93222c90ff2c4d 8a5ce1351a5fcc0e 3d80f5e4ce9c0fda"],
["d93e0a46d87dcc83 6dc1680e7e79f713 491929c62239ecc9 9db908cdb07e9eb8 6a54d47c4ec12ea1"],
["b1e82b95cdb6c87f ca39cc691c46014a 17f45012dfc6ce42 353f73fbf33bad63 0ef71ac6788a0bcf"]
]
}
