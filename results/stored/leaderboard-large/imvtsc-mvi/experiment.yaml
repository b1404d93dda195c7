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
"methods": [{"name": "imvtsc-mvi"}],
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
"imvtsc-mvi": {"title": "IMVTSC-MVI", "origin": "paper", "citation": "Jie Wen, Zheng Zhang, Zhao Zhang, Lei Zhu, Lunke Fei, Bob Zhang, Yong Xu. Unified tensor framework for incomplete multi-view clustering and missing-view inferring. AAAI Conference on Artificial Intelligence, 35, 10273-10281, 2021.", "bibtex": "@inproceedings{wen2021unified,\n  author = {Jie Wen and Zheng Zhang and Zhao Zhang and Lei Zhu and Lunke Fei and Bob Zhang and Yong Xu},\n  title = {{Unified tensor framework for incomplete multi-view clustering and missing-view inferring}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {35},\n  pages = {10273--10281},\n  year = {2021}\n}", "preprocess": "unit", "repairs": ["lambda2"], "order_dependent": true, "chosen_on": ["caltech101-7"]}
},
"cells": [
{"label": "imvtsc-mvi", "method": "imvtsc-mvi", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 60 seconds a fit on 'bdgp-2view'", "points": [0, 0]},
{"label": "imvtsc-mvi", "method": "imvtsc-mvi", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 1]},
{"label": "imvtsc-mvi", "method": "imvtsc-mvi", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 60 seconds a fit on 'scene-15'", "points": [0, 0]},
{"label": "imvtsc-mvi", "method": "imvtsc-mvi", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 60 seconds a fit on 'mnist-usps'", "points": [0, 0]},
{"label": "imvtsc-mvi", "method": "imvtsc-mvi", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 60 seconds a fit on 'ccv'", "points": [0, 0]},
{"label": "imvtsc-mvi", "method": "imvtsc-mvi", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 60 seconds a fit on 'acm'", "points": [0, 0]},
{"label": "imvtsc-mvi", "method": "imvtsc-mvi", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 60 seconds a fit on 'citeseer'", "points": [0, 0]},
{"label": "IMVTSC-MVI (other-datasets)", "method": "imvtsc-mvi", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'bdgp-2view', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (other-datasets)", "method": "imvtsc-mvi", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'wikipedia', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (other-datasets)", "method": "imvtsc-mvi", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (other-datasets)", "method": "imvtsc-mvi", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (other-datasets)", "method": "imvtsc-mvi", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (other-datasets)", "method": "imvtsc-mvi", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'acm', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (other-datasets)", "method": "imvtsc-mvi", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "other-datasets", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'citeseer', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (silhouette)", "method": "imvtsc-mvi", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'bdgp-2view', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (silhouette)", "method": "imvtsc-mvi", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'wikipedia', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (silhouette)", "method": "imvtsc-mvi", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (silhouette)", "method": "imvtsc-mvi", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (silhouette)", "method": "imvtsc-mvi", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (silhouette)", "method": "imvtsc-mvi", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'acm', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (silhouette)", "method": "imvtsc-mvi", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "silhouette", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'citeseer', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (best)", "method": "imvtsc-mvi", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'bdgp-2view', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (best)", "method": "imvtsc-mvi", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'wikipedia', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (best)", "method": "imvtsc-mvi", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'scene-15', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (best)", "method": "imvtsc-mvi", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'mnist-usps', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (best)", "method": "imvtsc-mvi", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'ccv', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (best)", "method": "imvtsc-mvi", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'acm', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (best)", "method": "imvtsc-mvi", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 10 seconds a fit on 'citeseer', which is too long to tune it", "points": [0, 0]},
{"label": "IMVTSC-MVI (paper)", "method": "imvtsc-mvi", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 60 seconds a fit on 'bdgp-2view'", "points": [0, 0]},
{"label": "IMVTSC-MVI (paper)", "method": "imvtsc-mvi", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [1, 2]},
{"label": "IMVTSC-MVI (paper)", "method": "imvtsc-mvi", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 60 seconds a fit on 'scene-15'", "points": [0, 0]},
{"label": "IMVTSC-MVI (paper)", "method": "imvtsc-mvi", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 60 seconds a fit on 'mnist-usps'", "points": [0, 0]},
{"label": "IMVTSC-MVI (paper)", "method": "imvtsc-mvi", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 60 seconds a fit on 'ccv'", "points": [0, 0]},
{"label": "IMVTSC-MVI (paper)", "method": "imvtsc-mvi", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 60 seconds a fit on 'acm'", "points": [0, 0]},
{"label": "IMVTSC-MVI (paper)", "method": "imvtsc-mvi", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "seeds": 5, "skipped": "IMVTSC-MVI is estimated to take over 60 seconds a fit on 'citeseer'", "points": [0, 0]}
],
"grids": [
[],
[[{}, null]]
],
"keys": [
[],
["790cc307a51ca2b5 853c0efd05ad6fa7 eb25fbd0849bde25 71fefc41a0ceb5a8 66063fbbba6271c6"],
["baffc4c3879a9dbc 35e833da969147c1 de3a3c196b3ac0d0 1f3c5daf9c77ea2f 389b57a8aa1cdd74"]
]
}
