{
"format": 2,
"name": "amkc-complete",
"config": {
"name": "amkc-complete",
"datasets": [{"name": "iris", "card": "iris"}, {"name": "libras", "card": "libras"}, {"name": "seeds", "card": "seeds"}],
"protocol": {"name": "absent-kernel", "ratios": [0.0], "masks": "generated", "shared_draw": false, "path": null},
"seeds": 3,
"methods": [{"name": "mkkm"}, {"name": "tumk-elm"}],
"metrics": ["acc"],
"table": "amkc",
"repeats": 1,
"row_order": ["shuffled"],
"skip_unsuitable": false
},
"provenance": {
"versions": {"mvclust": "0.2.0.dev0", "python": "3.11.7", "numpy": "2.4.6", "scipy": "1.17.1", "scikit-learn": "1.9.1"},
"platform": "Linux x86_64"
},
"protocol": {
"name": "absent-kernel",
"sentence": "Under the absent-kernel protocol, the share of samples that lose kernels is {ratios}.",
"ratio_meaning": "share of samples that lose kernels",
"shared": "random masks",
"builds_kernels": true
},
"datasets": {
"iris": {"title": "Iris", "n_samples": 150, "n_views": 8, "n_classes": 3, "sorted_by_class": true, "hash": "b1fa2e0842e64e79", "card": "iris", "credit": "R. A. Fisher and E. Anderson", "bibtex": "@misc{data-iris,\n  author = {R. A. Fisher},\n  title = {{Iris}},\n  howpublished = {Data set}\n}", "kernels_stand_in": "The AMKC paper does not say which 8 kernels it built on Iris; this bank is our choice.", "published_as": "iris", "kernels": ["linear", "poly:2", "poly:3", "poly:4", "gaussian:1e-2", "gaussian:1e0", "gaussian:1e2", "gaussian:1e4"], "view_hashes": ["8080ee54b049301a"]},
"libras": {"title": "Libras", "n_samples": 360, "n_views": 15, "n_classes": 15, "sorted_by_class": true, "hash": "35a5bd1a67ac27f2", "card": "libras", "credit": "D. B. Dias, S. M. Peres, H. H. Biscaro (UCI Libras Movement)", "bibtex": "@misc{data-libras,\n  author = {D. B. Dias and S. M. Peres and H. H. Biscaro},\n  title = {{Libras}},\n  howpublished = {Data set}\n}", "published_as": "libras", "kernels": ["linear", "poly:2", "poly:3", "poly:4", "gaussian:1e-10", "gaussian:1e-8", "gaussian:1e-6", "gaussian:1e-4", "gaussian:1e-2", "gaussian:1e0", "gaussian:1e2", "gaussian:1e4", "gaussian:1e6", "gaussian:1e8", "gaussian:1e10"], "view_hashes": ["0b19636039a383a3"]},
"seeds": {"title": "Seeds", "n_samples": 210, "n_views": 15, "n_classes": 3, "sorted_by_class": true, "hash": "4fa7d6dcbaaea259", "card": "seeds", "credit": "M. Charytanowicz et al. (UCI Seeds)", "bibtex": "@misc{charytanowicz2010seeds,\n  author = {M. Charytanowicz and J. Niewczas and P. Kulczycki and P. Kowalski and S. Lukasik},\n  title = {{Seeds}},\n  howpublished = {UCI Machine Learning Repository},\n  year = {2010},\n  doi = {10.24432/C5H30K}\n}", "published_as": "seeds", "kernels": ["linear", "poly:2", "poly:3", "poly:4", "gaussian:1e-10", "gaussian:1e-8", "gaussian:1e-6", "gaussian:1e-4", "gaussian:1e-2", "gaussian:1e0", "gaussian:1e2", "gaussian:1e4", "gaussian:1e6", "gaussian:1e8", "gaussian:1e10"], "view_hashes": ["afbe8abeef149154"]}
},
"methods": {
"mkkm": {"title": "MKKM", "origin": "paper", "citation": "Hsin-Chien Huang, Yung-Yu Chuang, Chu-Song Chen. Multiple kernel fuzzy clustering. IEEE Transactions on Fuzzy Systems, 20(1), 120-134, 2012.", "bibtex": "@article{huang2012multiple,\n  author = {Hsin-Chien Huang and Yung-Yu Chuang and Chu-Song Chen},\n  title = {{Multiple kernel fuzzy clustering}},\n  journal = {IEEE Transactions on Fuzzy Systems},\n  volume = {20},\n  number = {1},\n  pages = {120--134},\n  year = {2012}\n}", "preprocess": "none"},
"tumk-elm": {"title": "TUMK-ELM", "origin": "paper", "citation": "Lingyun Xiang, Guohan Zhao, Qian Li, Wei Hao, Feng Li. TUMK-ELM: A fast unsupervised heterogeneous data learning approach. IEEE Access, 6, 35305-35315, 2018.", "bibtex": "@article{xiang2018tumk,\n  author = {Lingyun Xiang and Guohan Zhao and Qian Li and Wei Hao and Feng Li},\n  title = {{TUMK-ELM: A fast unsupervised heterogeneous data learning approach}},\n  journal = {IEEE Access},\n  volume = {6},\n  pages = {35305--35315},\n  year = {2018},\n  doi = {10.1109/ACCESS.2018.2847037}\n}", "preprocess": "none", "reconstructed": true}
},
"cells": [
{"label": "mkkm", "method": "mkkm", "dataset": "iris", "ratio": 0.0, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "mkkm", "method": "mkkm", "dataset": "libras", "ratio": 0.0, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "mkkm", "method": "mkkm", "dataset": "seeds", "ratio": 0.0, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 2]},
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "iris", "ratio": 0.0, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "libras", "ratio": 0.0, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 4]},
{"label": "tumk-elm", "method": "tumk-elm", "dataset": "seeds", "ratio": 0.0, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 5]}
],
"grids": [
[[{}, null]]
],
"keys": [
["1583c52d413afc20 f566428472f501e2 ff45f19f727aa17b"],
["5eed5aa16127e531 91f8d21e9a4d5983 ce79cf7d1088b9cd"],
["b86a5f5f9877f87f cbe636af2ce305e7 b35608b7befd5770"],
["8614b78165117e72 48683300a8c50e51 adf86d2cd79a507e"],
["91fe97c8ba27d0c3 140c8de1aff6f6b4 ee5d36d868e87c85"],
["f41d06a74f9f79cf ff3460e5d611047a cd370bdf2701747e"]
]
}
