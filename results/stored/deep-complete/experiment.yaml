{
"format": 2,
"name": "deep-complete",
"config": {
"name": "deep-complete",
"datasets": [{"name": "synthetic3d", "card": "synthetic3d"}, {"name": "prokaryotic", "card": "prokaryotic"}, {"name": "cub", "card": "cub"}],
"protocol": {"name": "as-is", "ratios": null, "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 3,
"preprocess": "paper",
"repairs": false,
"methods": [{"name": "mflvc"}, {"name": "gcfagg"}, {"name": "scmvc"}, {"name": "quoted", "label": "MFLVC in GCFAgg", "cite": "yan2023gcfagg", "path": "deep-complete.csv"}, {"name": "quoted", "label": "GCFAgg by its authors", "cite": "yan2023gcfagg", "path": "deep-complete.csv"}, {"name": "quoted", "label": "SCMVC by its authors", "cite": "wu2024selfweighted", "path": "deep-complete.csv"}, {"name": "quoted", "label": "MFLVC in VITAL", "cite": "@inproceedings{vital2024, key = {VITAL}, year = {2024}, booktitle = {ACM International Conference on Multimedia}}", "path": "deep-complete.csv"}, {"name": "quoted", "label": "GCFAgg in VITAL", "cite": "@inproceedings{vital2024, key = {VITAL}, year = {2024}, booktitle = {ACM International Conference on Multimedia}}", "path": "deep-complete.csv"}],
"metrics": ["acc", "nmi"],
"table": "wide",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"base": "../../../configs/baselines",
"provenance": {
"versions": {"mvclust": "0.3.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "as-is",
"sentence": "No view is removed from any sample."
},
"datasets": {
"synthetic3d": {"title": "Synthetic3d", "n_samples": 600, "n_views": 3, "n_classes": 3, "sorted_by_class": true, "hash": "3a1bb3cf1f6b9557", "card": "synthetic3d", "credit": "A. Kumar, P. Rai, H. Daume III 2011 (not confirmed)", "features": [3, 3, 3], "classes_hash": "83433ce0bdeeb85d", "view_hashes": ["bbc4d6c9d95c5358", "ac8c1a7069ef1bd6", "e886a3654346e3d7"]},
"prokaryotic": {"title": "Prokaryotic", "n_samples": 551, "n_views": 3, "n_classes": 4, "sorted_by_class": false, "hash": "abc4329d5e0af002", "card": "prokaryotic", "credit": "M. Brbic et al. 2016", "bibtex": "@article{brbic2016landscape,\n  author = {M. Brbi{\\'{c}} and M. Pi{\\v{s}}korec and V. Vidulin and A. Kri{\\v{s}}ko and T. {\\v{S}}muc and F. Supek},\n  title = {{The landscape of microbial phenotypic traits and associated genes}},\n  journal = {Nucleic Acids Research},\n  volume = {44},\n  number = {21},\n  pages = {10074--10090},\n  year = {2016},\n  doi = {10.1093/nar/gkw964}\n}", "features": [393, 3, 438], "classes_hash": "3d61e27540b036c4", "view_hashes": ["f08a5498aeca18dc", "f858f222adcb457c", "8a78db591223ee90"]},
"cub": {"title": "CUB", "n_samples": 600, "n_views": 2, "n_classes": 10, "sorted_by_class": true, "hash": "2261c772ccc928bf", "card": "cub", "credit": "C. Wah et al. (Caltech-UCSD Birds); features: C. Zhang et al. 2019 (CPM-Nets)", "bibtex": "@misc{wah2011caltech,\n  author = {Catherine Wah and Steve Branson and Peter Welinder and Pietro Perona and Serge Belongie},\n  title = {{The Caltech-UCSD Birds-200-2011 dataset}},\n  howpublished = {Technical report CNS-TR-2011-001, California Institute of Technology},\n  year = {2011}\n}", "features": [1024, 300], "classes_hash": "611d28693746791e", "view_hashes": ["23414c57009680b0", "0cfa716030353ef7"]}
},
"methods": {
"mflvc": {"title": "MFLVC", "origin": "paper", "citation": "J. Xu, H. Tang, Y. Ren, L. Peng, X. Zhu, L. He. Multi-level feature learning for contrastive multi-view clustering. IEEE/CVF Conference on Computer Vision and Pattern Recognition, 16051-16060, 2022.", "bibtex": "@inproceedings{xu2022multilevel,\n  author = {J. Xu and H. Tang and Y. Ren and L. Peng and X. Zhu and L. He},\n  title = {{Multi-level feature learning for contrastive multi-view clustering}},\n  booktitle = {IEEE/CVF Conference on Computer Vision and Pattern Recognition},\n  pages = {16051--16060},\n  year = {2022}\n}", "preprocess": "minmax"},
"gcfagg": {"title": "GCFAgg", "origin": "paper", "citation": "W. Yan, Y. Zhang, C. Lv, C. Tang, G. Yue, L. Liao, W. Lin. GCFAgg: global and cross-view feature aggregation for multi-view clustering. IEEE/CVF Conference on Computer Vision and Pattern Recognition, 19863-19872, 2023.", "bibtex": "@inproceedings{yan2023gcfagg,\n  author = {W. Yan and Y. Zhang and C. Lv and C. Tang and G. Yue and L. Liao and W. Lin},\n  title = {{GCFAgg: global and cross-view feature aggregation for multi-view clustering}},\n  booktitle = {IEEE/CVF Conference on Computer Vision and Pattern Recognition},\n  pages = {19863--19872},\n  year = {2023}\n}", "preprocess": "minmax"},
"scmvc": {"title": "SCMVC", "origin": "paper", "citation": "S. Wu, Y. Zheng, Y. Ren, J. He, X. Pu, S. Huang, Z. Hao, L. He. Self-weighted contrastive fusion for deep multi-view clustering. IEEE Transactions on Multimedia, 2024.", "bibtex": "@article{wu2024selfweighted,\n  author = {S. Wu and Y. Zheng and Y. Ren and J. He and X. Pu and S. Huang and Z. Hao and L. He},\n  title = {{Self-weighted contrastive fusion for deep multi-view clustering}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024},\n  doi = {10.1109/TMM.2024.3387298}\n}", "preprocess": "minmax"}
},
"cells": [
{"label": "mflvc", "method": "mflvc", "dataset": "synthetic3d", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "mflvc", "method": "mflvc", "dataset": "prokaryotic", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "mflvc", "method": "mflvc", "dataset": "cub", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "gcfagg", "method": "gcfagg", "dataset": "synthetic3d", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "gcfagg", "method": "gcfagg", "dataset": "prokaryotic", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "gcfagg", "method": "gcfagg", "dataset": "cub", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]},
{"label": "scmvc", "method": "scmvc", "dataset": "synthetic3d", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 6]},
{"label": "scmvc", "method": "scmvc", "dataset": "prokaryotic", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 7]},
{"label": "scmvc", "method": "scmvc", "dataset": "cub", "ratio": null, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 8]}
],
"quoted": [
{"label": "MFLVC in GCFAgg", "dataset": "synthetic3d", "ratio": null, "metric": "acc", "mean": 0.965, "std": null},
{"label": "MFLVC in GCFAgg", "dataset": "synthetic3d", "ratio": null, "metric": "nmi", "mean": 0.854, "std": null},
{"label": "MFLVC in GCFAgg", "dataset": "prokaryotic", "ratio": null, "metric": "acc", "mean": 0.43, "std": null},
{"label": "MFLVC in GCFAgg", "dataset": "prokaryotic", "ratio": null, "metric": "nmi", "mean": 0.222, "std": null},
{"label": "GCFAgg by its authors", "dataset": "synthetic3d", "ratio": null, "metric": "acc", "mean": 0.97, "std": null},
{"label": "GCFAgg by its authors", "dataset": "synthetic3d", "ratio": null, "metric": "nmi", "mean": 0.871, "std": null},
{"label": "GCFAgg by its authors", "dataset": "prokaryotic", "ratio": null, "metric": "acc", "mean": 0.623, "std": null},
{"label": "GCFAgg by its authors", "dataset": "prokaryotic", "ratio": null, "metric": "nmi", "mean": 0.378, "std": null},
{"label": "SCMVC by its authors", "dataset": "synthetic3d", "ratio": null, "metric": "acc", "mean": 0.982, "std": null},
{"label": "SCMVC by its authors", "dataset": "synthetic3d", "ratio": null, "metric": "nmi", "mean": 0.918, "std": null},
{"label": "SCMVC by its authors", "dataset": "prokaryotic", "ratio": null, "metric": "acc", "mean": 0.742, "std": null},
{"label": "SCMVC by its authors", "dataset": "prokaryotic", "ratio": null, "metric": "nmi", "mean": 0.472, "std": null},
{"label": "MFLVC in VITAL", "dataset": "cub", "ratio": null, "metric": "acc", "mean": 0.7, "std": null},
{"label": "MFLVC in VITAL", "dataset": "cub", "ratio": null, "metric": "nmi", "mean": 0.67, "std": null},
{"label": "GCFAgg in VITAL", "dataset": "cub", "ratio": null, "metric": "acc", "mean": 0.712, "std": null},
{"label": "GCFAgg in VITAL", "dataset": "cub", "ratio": null, "metric": "nmi", "mean": 0.671, "std": null}
],
"grids": [
[[{}, null]]
],
"keys": [
["0d20951008662166 28b4b94c411f38d3 ba28116b9dabd4e4"],
["467be6acf473ee12 37d1d88f8d7785d6 43cffe792b85283a"],
["96dcdf0f0d380cea ac978e80e8658c76 d2847a0a9cc9ae2a"],
["825e1eca2809a215 2a0c271a4505e4bb 4cb77a076b593fdf"],
["e88ffc5047d39673 56fcab07a629efef f444ecdd806f7d21"],
["4943d8ab5ebad617 1bdbc14a06eab9df f9c6ac0d3d20568b"],
["c3ef132658f30ad6 d8d447c7403b3106 ebec2c1f59816ae3"],
["bea4f8595dcb8bf9 8ce0e5de5a02cc80 a5f993bd46b3ed54"],
["18db61d16f7c6bf3 b7579ebb8b741acf 5d21d881b18c9c70"]
]
}
