{
"format": 2,
"name": "leaderboard-large",
"config": {
"name": "leaderboard-large",
"datasets": [{"name": "bdgp-2view", "card": "bdgp-2view"}, {"name": "wikipedia", "card": "wikipedia"}, {"name": "scene-15", "card": "scene-15"}, {"name": "mnist-usps", "card": "mnist-usps"}, {"name": "ccv", "card": "ccv"}, {"name": "acm", "card": "acm"}, {"name": "citeseer", "card": "citeseer"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.5], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 5,
"preprocess": "auto",
"repairs": true,
"methods": [{"name": "zf-mkkm"}],
"tune": {"select": ["other-datasets", "silhouette", "best"], "search_seeds": 1, "max_seconds": 10.0},
"paper_rows": true,
"metrics": null,
"table": "wide",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": true,
"max_seconds": 60.0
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
"bdgp-2view": {"title": "BDGP-2view", "n_samples": 2500, "n_views": 2, "n_classes": 5, "sorted_by_class": true, "hash": "b6e342ceb841822a", "card": "bdgp-2view", "credit": "Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012", "bibtex": "@article{cai2012joint,\n  author = {Xiao Cai and Hua Wang and Heng Huang and Chris Ding},\n  title = {{Joint stage recognition and anatomical annotation of drosophila gene expression patterns}},\n  journal = {Bioinformatics},\n  volume = {28},\n  number = {12},\n  pages = {i16--i24},\n  year = {2012}\n}", "features": [1750, 79], "classes_hash": "2a79f0fdc43d61a2", "view_hashes": ["ff3333304b5cc831", "b227a79f09d175e0"]},
"wikipedia": {"title": "Wikipedia", "n_samples": 2866, "n_views": 2, "n_classes": 10, "sorted_by_class": false, "hash": "347441095b4f4b25", "card": "wikipedia", "credit": "N. Rasiwasia et al. 2010", "bibtex": "@inproceedings{rasiwasia2010new,\n  author = {Nikhil Rasiwasia and Jose Costa Pereira and Emanuele Coviello and Gabriel Doyle and Gert R. G. Lanckriet and Roger Levy and Nuno Vasconcelos},\n  title = {{A new approach to cross-modal multimedia retrieval}},\n  booktitle = {ACM International Conference on Multimedia},\n  pages = {251--260},\n  year = {2010},\n  doi = {10.1145/1873951.1873987}\n}", "features": [128, 10], "classes_hash": "9a66d042ad5ba4e4", "view_hashes": ["32b6678422196953", "164129fc640299ee"]},
"scene-15": {"title": "Scene-15", "n_samples": 4485, "n_views": 3, "n_classes": 15, "sorted_by_class": true, "hash": "bd6e85e1d73035ea", "card": "scene-15", "credit": "A. Oliva, A. Torralba; L. Fei-Fei, P. Perona; S. Lazebnik, C. Schmid, J. Ponce", "bibtex": "@inproceedings{lazebnik2006beyond,\n  author = {Svetlana Lazebnik and Cordelia Schmid and Jean Ponce},\n  title = {{Beyond bags of features: Spatial pyramid matching for recognizing natural scene categories}},\n  booktitle = {IEEE Conference on Computer Vision and Pattern Recognition},\n  volume = {2},\n  pages = {2169--2178},\n  year = {2006}\n}", "features": [20, 59, 40], "classes_hash": "129b55fa45ff3789", "view_hashes": ["1387bafb2e88df25", "b5440bb6c58c722b", "159633d8cbebc200"]},
"mnist-usps": {"title": "MNIST-USPS", "n_samples": 5000, "n_views": 2, "n_classes": 10, "sorted_by_class": false, "hash": "2a5dd6e84181c237", "card": "mnist-usps", "credit": "Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS); pairing: X. Peng et al. 2019", "bibtex": "@article{lecun1998gradient,\n  author = {Yann LeCun and L{\\'{e}}on Bottou and Yoshua Bengio and Patrick Haffner},\n  title = {{Gradient-based learning applied to document recognition}},\n  journal = {Proceedings of the IEEE},\n  volume = {86},\n  number = {11},\n  pages = {2278--2324},\n  year = {1998},\n  doi = {10.1109/5.726791}\n}\n\n@article{hull1994database,\n  author = {Jonathan J. Hull},\n  title = {{A database for handwritten text recognition research}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {16},\n  number = {5},\n  pages = {550--554},\n  year = {1994},\n  doi = {10.1109/34.291440}\n}", "features": [784, 784], "classes_hash": "1a99c8340b23ea1e", "view_hashes": ["dcc019ddbc62ef0d", "1e2669b7c8eeacb3"]},
"ccv": {"title": "CCV", "n_samples": 6773, "n_views": 3, "n_classes": 20, "sorted_by_class": false, "hash": "ac507f395b29bb20", "card": "ccv", "credit": "Y.-G. Jiang et al. (Columbia Consumer Video)", "bibtex": "@inproceedings{jiang2011consumer,\n  author = {Yu-Gang Jiang and Guangnan Ye and Shih-Fu Chang and Daniel Ellis and Alexander C. Loui},\n  title = {{Consumer video understanding: A benchmark database and an evaluation of human and machine performance}},\n  booktitle = {ACM International Conference on Multimedia Retrieval},\n  pages = {1--8},\n  year = {2011}\n}", "features": [20, 20, 20], "classes_hash": "7d65d48ab2908719", "view_hashes": ["7bacf9b8e959112a", "3e8ac46bd46c19ea", "f95e2251f7bb993d"]},
"acm": {"title": "ACM", "n_samples": 3025, "n_views": 3, "n_classes": 3, "sorted_by_class": true, "hash": "65cfe7e2a0c66521", "card": "acm", "credit": "ACM Digital Library; X. Wang et al. 2019 (HAN; not confirmed)", "features": [1870, 3025, 3025], "classes_hash": "1dc3c4c5d53ca14f", "view_hashes": ["aab398ec72933781", "f52e4ab5047e5a13", "39bf1a9e01ff8faa"]},
"citeseer": {"title": "CiteSeer", "n_samples": 3312, "n_views": 2, "n_classes": 6, "sorted_by_class": false, "hash": "27b924e21556f4e4", "card": "citeseer", "credit": "P. Sen et al. (LINQS)", "features": [3312, 3703], "classes_hash": "b54400af3ae59684", "view_hashes": ["6361a36e769a7912", "9b8793c31fe9e439"]}
},
"methods": {
"zf-mkkm": {"title": "ZF+MKKM", "origin": "paper", "citation": "X. Liu, M. Li, L. Wang, Y. Dou, J. Yin et al. Multiple kernel k-means with incomplete kernels. AAAI Conference on Artificial Intelligence, 2259-2265, 2017.", "bibtex": "@inproceedings{liu2017multiple,\n  author = {X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others},\n  title = {{Multiple kernel k-means with incomplete kernels}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  pages = {2259--2265},\n  year = {2017}\n}", "preprocess": "none"}
},
"cells": [
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "zf-mkkm", "method": "zf-mkkm", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 6]},
{"label": "ZF+MKKM (paper)", "method": "zf-mkkm", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 7]},
{"label": "ZF+MKKM (paper)", "method": "zf-mkkm", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 8]},
{"label": "ZF+MKKM (paper)", "method": "zf-mkkm", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 9]},
{"label": "ZF+MKKM (paper)", "method": "zf-mkkm", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 10]},
{"label": "ZF+MKKM (paper)", "method": "zf-mkkm", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 11]},
{"label": "ZF+MKKM (paper)", "method": "zf-mkkm", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 12]},
{"label": "ZF+MKKM (paper)", "method": "zf-mkkm", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 13]}
],
"grids": [
[[{}, null]]
],
"keys": [
["93345614eb29f545 c9d50709ffc2187f e76639eeb892f7e0 1df7f9dcb554ee17 4a2cbef6e1ec7076"],
["9e4c671f71a85838 68e10270e8de3f80 ef7bcec29d961ea9 edf5f7b523cae541 b044dbbc53569600"],
["6da8357f361370a4 82e6eb12ea28ac5c b6acbbbc991e52bf 686f0dee83abd2ae d87ffdac1394da9b"],
["b5ae2a8347b4dd65 8fffe418154572dc c36d3eeface73fc3 24bd82590b2a5654 3dec18a0e2cff4c3"],
["0d5e4dab50e90610 d1d6ea8c65c9fd12 09075eb3efbeb19d 2330a0e25275dec6 2c94bf6f3694f919"],
["d4920f09a294fd85 aa858b1dff3b0235 24c5503e6db34e6e c3933c2136aa6591 6048ecb8f1307090"],
["53f757abc5b24a24 31caf5658f5b3ebf bb2093d8bb044389 fc4767062bb79c4e 8e7c99d56dc46547"],
["fdcc74378de0210c 877709164d9ed778 aad4799b973afa9e e64ab9a848a9da99 26917052293c838c"],
["c5bd95ae6109f3a7 b030d1b57effa642 2851513bbaafd6bb 716923e7f3d17f6e d48318d524f3014a"],
["9468597495047570 9a581ee14076f6c9 7820aa89c00c920a e7367a218cc363e0 c826db37f6780f55"],
["7b6709fa18be33f5 f809abc5700709f0 d7d526b29558adb2 f9372dba0c931561 e787f51e8c05cd41"],
["edeea28697245fa7 c73eab9f6e31c31a 84a82c87c156c0e0 4b1c5a2b9435fde6 05ec01f0e563710d"],
["d2259503b90a2d31 778d50918d91b910 c752ca66a69b0c8b 32a78d3d06ae1584 ef570c5a279304ae"],
["07c871aab6251771 a3f69ddc06884689 445c5fa2a67324ee 04bed0723a5de696 488b0d383152c870"]
]
}
