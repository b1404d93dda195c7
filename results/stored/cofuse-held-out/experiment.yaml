{
"format": 2,
"name": "cofuse-held-out",
"config": {
"name": "cofuse-held-out",
"datasets": [{"name": "cub", "card": "cub"}, {"name": "aloi-10", "card": "aloi-10"}, {"name": "wikipedia", "card": "wikipedia"}, {"name": "bdgp-2view", "card": "bdgp-2view"}, {"name": "mnist-usps", "card": "mnist-usps"}, {"name": "hdigit", "card": "hdigit"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null},
"seeds": 5,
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
["7b96ea9aae9458e9 92ed8679efdf9c18 23192c7077900b5e 8d05137b9cd0c610 aaadf1ad2fae9339"],
["d98af12fd3f5195c cf6eb1447b67b780 262f0f6ba26f9ad3 2e250b2b492516e9 7bdb14fbfd6d4c52"],
["69fa8107780916ea 90a0c3258b82a77c a8ccd823095bdd79 6e1d30ed57b82562 7bea77d168b20bd6"],
["58ae437da809ed9a 96d2b02116b76926 65452ddb8b50aaed 77984c47541c1ce6 ad708bf63edb7d28"],
["be3837ba8aaea1ea 666526a36e887241 45b3486e7a3e5b60 a4aa92c21bad3114 cfae4417524c641e"],
["a8844d5a57306196 e22a91efab7f1908 bd6a97827fc7b932 4e46da3b31d3f873 3b9757875b34a320"],
["0b3484a629209d0d bda44d8fe892b3f5 d70f77d361bd78ba c71e0d8f9931bb5c dbfa395b8baf1ac8"],
["dd63801a80e817b3 738b1b29da5d0c49 0db50d7552a6332d f18d5e1a83b0df01 024474d65181ad9c"],
["e22951bfc1f96415 44cc9397b4928919 8b432bd51ab96ad1 95ce388e72b25448 372fb1abfed0b566"],
["6b5fab84ef999bd5 7eda81b981b29932 dc7815da44526d32 323ab8089cfbe8b7 e6c6fff93a248c4f"],
["d4336dcc1297b82e 1f82611af8cc81d7 013c71ff2604544c ac9176c54769e92c fd5307d5b23c5b10"],
["4121bc59b2484bd2 ee39bb4efca8910f 262d36570455bbf9 fde40fee0075fe8a 5135202f14326eb5"]
]
}
