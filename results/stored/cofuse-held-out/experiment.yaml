{
"format": 2,
"name": "cofuse-held-out",
"config": {
"name": "cofuse-held-out",
"datasets": [{"name": "cub", "card": "cub"}, {"name": "aloi-10", "card": "aloi-10"}, {"name": "wikipedia", "card": "wikipedia"}, {"name": "bdgp-2view", "card": "bdgp-2view"}, {"name": "mnist-usps", "card": "mnist-usps"}, {"name": "hdigit", "card": "hdigit"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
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
"cub": {"title": "CUB", "n_samples": 600, "n_views": 2, "n_classes": 10, "sorted_by_class": true, "hash": "2261c772ccc928bf", "card": "cub", "credit": "C. Wah et al. (Caltech-UCSD Birds); features: C. Zhang et al. 2019 (CPM-Nets)", "bibtex": "@misc{wah2011caltech,\n  author = {Catherine Wah and Steve Branson and Peter Welinder and Pietro Perona and Serge Belongie},\n  title = {{The Caltech-UCSD Birds-200-2011 dataset}},\n  howpublished = {Technical report CNS-TR-2011-001, California Institute of Technology},\n  year = {2011}\n}", "features": [1024, 300], "classes_hash": "611d28693746791e", "view_hashes": ["23414c57009680b0", "0cfa716030353ef7"]},
"aloi-10": {"title": "ALOI-10", "n_samples": 1079, "n_views": 4, "n_classes": 10, "sorted_by_class": true, "hash": "580056056ecc0f44", "card": "aloi-10", "credit": "J.-M. Geusebroek, G. Burghouts, A. Smeulders (ALOI)", "bibtex": "@article{geusebroek2005amsterdam,\n  author = {J. M. Geusebroek and G. J. Burghouts and A. W. M. Smeulders},\n  title = {{The Amsterdam library of object images}},\n  journal = {International Journal of Computer Vision},\n  volume = {61},\n  number = {1},\n  pages = {103--112},\n  year = {2005},\n  doi = {10.1023/B:VISI.0000042993.50813.60}\n}", "features": [64, 64, 77, 13], "classes_hash": "bf344f284456e978", "view_hashes": ["bfa3fb8408be6a4d", "4aeaf6534666e757", "93025f9b3b2e01b8", "e0cdff621289292c"]},
"wikipedia": {"title": "Wikipedia", "n_samples": 2866, "n_views": 2, "n_classes": 10, "sorted_by_class": false, "hash": "347441095b4f4b25", "card": "wikipedia", "credit": "N. Rasiwasia et al. 2010", "bibtex": "@inproceedings{rasiwasia2010new,\n  author = {Nikhil Rasiwasia and Jose Costa Pereira and Emanuele Coviello and Gabriel Doyle and Gert R. G. Lanckriet and Roger Levy and Nuno Vasconcelos},\n  title = {{A new approach to cross-modal multimedia retrieval}},\n  booktitle = {ACM International Conference on Multimedia},\n  pages = {251--260},\n  year = {2010},\n  doi = {10.1145/1873951.1873987}\n}", "features": [128, 10], "classes_hash": "9a66d042ad5ba4e4", "view_hashes": ["32b6678422196953", "164129fc640299ee"]},
"bdgp-2view": {"title": "BDGP-2view", "n_samples": 2500, "n_views": 2, "n_classes": 5, "sorted_by_class": true, "hash": "b6e342ceb841822a", "card": "bdgp-2view", "credit": "Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012", "bibtex": "@article{cai2012joint,\n  author = {Xiao Cai and Hua Wang and Heng Huang and Chris Ding},\n  title = {{Joint stage recognition and anatomical annotation of drosophila gene expression patterns}},\n  journal = {Bioinformatics},\n  volume = {28},\n  number = {12},\n  pages = {i16--i24},\n  year = {2012}\n}", "features": [1750, 79], "classes_hash": "2a79f0fdc43d61a2", "view_hashes": ["ff3333304b5cc831", "b227a79f09d175e0"]},
"mnist-usps": {"title": "MNIST-USPS", "n_samples": 5000, "n_views": 2, "n_classes": 10, "sorted_by_class": false, "hash": "2a5dd6e84181c237", "card": "mnist-usps", "credit": "Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS); pairing: X. Peng et al. 2019", "bibtex": "@article{lecun1998gradient,\n  author = {Yann LeCun and L{\\'{e}}on Bottou and Yoshua Bengio and Patrick Haffner},\n  title = {{Gradient-based learning applied to document recognition}},\n  journal = {Proceedings of the IEEE},\n  volume = {86},\n  number = {11},\n  pages = {2278--2324},\n  year = {1998},\n  doi = {10.1109/5.726791}\n}\n\n@article{hull1994database,\n  author = {Jonathan J. Hull},\n  title = {{A database for handwritten text recognition research}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {16},\n  number = {5},\n  pages = {550--554},\n  year = {1994},\n  doi = {10.1109/34.291440}\n}", "features": [784, 784], "classes_hash": "1a99c8340b23ea1e", "view_hashes": ["dcc019ddbc62ef0d", "1e2669b7c8eeacb3"]},
"hdigit": {"title": "Hdigit", "n_samples": 10000, "n_views": 2, "n_classes": 10, "sorted_by_class": true, "hash": "8cd3629911baa3f5", "card": "hdigit", "credit": "Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS)", "bibtex": "@article{lecun1998gradient,\n  author = {Yann LeCun and L{\\'{e}}on Bottou and Yoshua Bengio and Patrick Haffner},\n  title = {{Gradient-based learning applied to document recognition}},\n  journal = {Proceedings of the IEEE},\n  volume = {86},\n  number = {11},\n  pages = {2278--2324},\n  year = {1998},\n  doi = {10.1109/5.726791}\n}\n\n@article{hull1994database,\n  author = {Jonathan J. Hull},\n  title = {{A database for handwritten text recognition research}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {16},\n  number = {5},\n  pages = {550--554},\n  year = {1994},\n  doi = {10.1109/34.291440}\n}", "features": [784, 256], "classes_hash": "d64499323028a3c6", "view_hashes": ["512ae7cee655f477", "92754597c27bb39a"]}
},
"methods": {
"cofuse": {"title": "CoFuse", "origin": "ours", "preprocess": "none", "chosen_on": ["bbcsport", "3sources", "3sources-416", "bbc4view", "bbcsport-544", "bbcsport-544-counts", "ngs", "reuters-1200", "bdgp", "handwritten", "still-db", "orl", "100leaves", "prokaryotic", "msrc-v1", "webkb", "orl-descriptors", "yaleb-10", "landuse-21", "scene-15", "ccv", "bbc-2225", "iris", "seeds", "libras", "isolet", "acm", "citeseer"]}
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
["5718f929167b0924 1de0ca39d754ac1f 36966ea7090d735f 348f4e9dde23da44 1905121508fa3789"],
["26d169167031961f 7b11b44e812b31b0 7eddbe960cc00cab e41da64fde6c5c10 829d38eb93d6739b"],
["01b9a43360ecb028 6ef184c36409274d 26ac7cd060471cef 2477632211d4bbc1 4906f16c14004e12"],
["d79c1731cd23e1b6 86201bbf3638f170 2f755965a5c76dfe a4bb08187b336feb f8b9eb0e757f9b85"],
["14cdaf6ff75fa393 f8ca3489edbcfe7f 4e17943fd7c97507 6ef6e3f249d9d4c0 a668194ce9c972bf"],
["553af28879fd0317 4fc49f6912647003 c3f43d09a439b8c3 dc63062a509573d4 8a50a0f74db05d82"],
["dda19da81619f2a3 f5aa79dfb59b7510 47a10ab0898f1dbd e87fb5bf21fac352 94533b6edc818d80"],
["36b78bfbda56ba55 292ce843205a9491 e8186a188e8c3d09 92f90136f9dd3550 ff84ea2989528d47"],
["17a7938a72b50c0b 993c4a802414c3e2 a219a5e2af0e90c5 faaeed068acf6b79 168a35b579b10d57"],
["0268f57fa9a0d686 608ae3c2b684fa4c 4dca48884b55d0b1 98f740c55078db72 3030db32af3ac569"],
["a24b9cb9fc3b4902 a64b3696e4dbd4f1 4ae3abb7fda656d2 add231f8b0e734ac d8a7edbabe4563db"],
["dfa33984a365c8f4 9e0159e12013ed5f 6e913a317073ad51 96306afdd928ed81 2c8d6988815853b2"]
]
}
