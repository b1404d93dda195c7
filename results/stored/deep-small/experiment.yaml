{
"format": 2,
"name": "deep-small",
"config": {
"name": "deep-small",
"datasets": [{"views": ["1", "2", "3"], "name": "msrc-v1", "card": "msrc-v1"}],
"protocol": {"name": "incomplete-samples", "ratios": [0.3], "masks": "generated", "shared_draw": false, "path": null, "reference": 0, "noise": "resample", "multipliers": null},
"seeds": 1,
"preprocess": "paper",
"repairs": false,
"methods": [{"name": "divide", "params": {"width": 64, "epochs": 40, "warmup_epochs": 20}}, {"name": "completer", "params": {"width": 64, "epochs": 40, "warmup_epochs": 5, "n_components": 7, "learning_rate": 0.005}, "preprocess": "minmax"}, {"name": "dcp", "params": {"width": 64, "epochs": 40, "warmup_epochs": 5, "n_components": 7, "learning_rate": 0.005}, "preprocess": "minmax"}, {"name": "proimp", "params": {"width": 64, "epochs": 20, "warmup_epochs": 10, "n_components": 32}}, {"name": "cpspan", "params": {"width": 32, "epochs": 10, "pretrain_epochs": 60, "pretrain_rate": 0.003}}, {"name": "dvimc", "params": {"width": 32, "epochs": 10, "pretrain_epochs": 40, "pretrain_rate": 0.003}}, {"name": "dsimvc", "params": {"width": 32, "epochs": 5, "pretrain_epochs": 10, "n_steps": 20, "n_components": 32, "learning_rate": 0.005}, "preprocess": "zscore"}, {"name": "mflvc", "params": {"width": 32, "epochs": 30, "pretrain_epochs": 10, "n_components": 32, "learning_rate": 0.003, "n_init": 10}, "preprocess": "zscore", "impute": "mean"}, {"name": "gcfagg", "params": {"width": 32, "epochs": 30, "pretrain_epochs": 10, "n_components": 32, "learning_rate": 0.003, "n_init": 10}, "preprocess": "zscore", "impute": "mean"}, {"name": "scmvc", "params": {"width": 32, "epochs": 30, "pretrain_epochs": 10, "n_components": 32, "learning_rate": 0.003, "n_init": 10}, "preprocess": "zscore", "impute": "mean"}, {"name": "sure", "params": {"width": 64, "epochs": 10, "n_negatives": 5, "batch_size": 128}, "preprocess": "zscore"}, {"name": "candy", "params": {"width": 64, "epochs": 30}, "impute": "mean"}],
"metrics": null,
"table": "mimb",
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
"msrc-v1": {"title": "MSRC-v1", "n_samples": 210, "n_views": 3, "n_classes": 7, "sorted_by_class": true, "hash": "98adaa785f4c5171", "card": "msrc-v1", "credit": "J. Winn, A. Criminisi, T. Minka (Microsoft Research Cambridge)", "bibtex": "@inproceedings{winn2005object,\n  author = {J. Winn and A. Criminisi and T. Minka},\n  title = {{Object categorization by learned universal visual dictionary}},\n  booktitle = {IEEE International Conference on Computer Vision},\n  volume = {2},\n  pages = {1800--1807},\n  year = {2005}\n}", "views": [1, 2, 3], "view_hashes": ["6861d06abe88941b", "41788258ab90fd2b", "30b8cc5b87f2a723"]}
},
"methods": {
"divide": {"title": "DIVIDE", "origin": "paper", "citation": "Yiding Lu, Yijie Lin, Mouxing Yang, Dezhong Peng, Peng Hu, Xi Peng. Decoupled contrastive multi-view clustering with high-order random walks. AAAI Conference on Artificial Intelligence, 38, 14193-14201, 2024.", "bibtex": "@inproceedings{lu2024decoupled,\n  author = {Yiding Lu and Yijie Lin and Mouxing Yang and Dezhong Peng and Peng Hu and Xi Peng},\n  title = {{Decoupled contrastive multi-view clustering with high-order random walks}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {38},\n  pages = {14193--14201},\n  year = {2024}\n}", "preprocess": "zscore", "repairs": ["reduce_views"], "chosen_on": ["scene-15"]},
"completer": {"title": "COMPLETER", "origin": "paper", "citation": "Yijie Lin, Yuanbiao Gou, Zitao Liu, Boyun Li, Jiancheng Lv, Xi Peng. COMPLETER: Incomplete multi-view clustering via contrastive prediction. IEEE/CVF Conference on Computer Vision and Pattern Recognition, 11174-11183, 2021.", "bibtex": "@inproceedings{lin2021completer,\n  author = {Yijie Lin and Yuanbiao Gou and Zitao Liu and Boyun Li and Jiancheng Lv and Xi Peng},\n  title = {{COMPLETER: Incomplete multi-view clustering via contrastive prediction}},\n  booktitle = {IEEE/CVF Conference on Computer Vision and Pattern Recognition},\n  pages = {11174--11183},\n  year = {2021}\n}", "preprocess": "none", "chosen_on": ["scene-15", "caltech101-20"]},
"dcp": {"title": "DCP", "origin": "paper", "citation": "Yijie Lin, Yuanbiao Gou, Xiaotian Liu, Jinfeng Bai, Jiancheng Lv, Xi Peng. Dual contrastive prediction for incomplete multi-view representation learning. IEEE Transactions on Pattern Analysis and Machine Intelligence, 45(4), 4447-4461, 2023.", "bibtex": "@article{lin2023dual,\n  author = {Yijie Lin and Yuanbiao Gou and Xiaotian Liu and Jinfeng Bai and Jiancheng Lv and Xi Peng},\n  title = {{Dual contrastive prediction for incomplete multi-view representation learning}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {45},\n  number = {4},\n  pages = {4447--4461},\n  year = {2023}\n}", "preprocess": "none", "chosen_on": ["scene-15", "caltech101-20"]},
"proimp": {"title": "ProImp", "origin": "paper", "citation": "Haobin Li, Yunfan Li, Mouxing Yang, Peng Hu, Dezhong Peng, Xi Peng. Incomplete multi-view clustering via prototype-based imputation. International Joint Conference on Artificial Intelligence, 3911-3919, 2023.", "bibtex": "@inproceedings{li2023incomplete,\n  author = {Haobin Li and Yunfan Li and Mouxing Yang and Peng Hu and Dezhong Peng and Xi Peng},\n  title = {{Incomplete multi-view clustering via prototype-based imputation}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {3911--3919},\n  year = {2023}\n}", "preprocess": "view-zscore", "chosen_on": ["scene-15"]},
"cpspan": {"title": "CPSPAN", "origin": "paper", "citation": "Jiaqi Jin, Siwei Wang, Zhibin Dong, Xinwang Liu, En Zhu. Deep incomplete multi-view clustering with cross-view partial sample and prototype alignment. IEEE/CVF Conference on Computer Vision and Pattern Recognition, 11600-11609, 2023.", "bibtex": "@inproceedings{jin2023deep,\n  author = {Jiaqi Jin and Siwei Wang and Zhibin Dong and Xinwang Liu and En Zhu},\n  title = {{Deep incomplete multi-view clustering with cross-view partial sample and prototype alignment}},\n  booktitle = {IEEE/CVF Conference on Computer Vision and Pattern Recognition},\n  pages = {11600--11609},\n  year = {2023}\n}", "preprocess": "minmax", "note": "CPSPAN sees no hidden view here; its authors' program does."},
"dvimc": {"title": "DVIMC", "origin": "paper", "citation": "Gehui Xu, Jie Wen, Chengliang Liu, Bing Hu, Yicheng Liu, Lunke Fei, Wei Wang. Deep variational incomplete multi-view clustering: Exploring shared clustering structures. AAAI Conference on Artificial Intelligence, 38(14), 16147-16155, 2024.", "bibtex": "@inproceedings{xu2024deep,\n  author = {Gehui Xu and Jie Wen and Chengliang Liu and Bing Hu and Yicheng Liu and Lunke Fei and Wei Wang},\n  title = {{Deep variational incomplete multi-view clustering: Exploring shared clustering structures}},\n  booktitle = {AAAI Conference on Artificial Intelligence},\n  volume = {38},\n  pages = {16147--16155},\n  year = {2024}\n}", "preprocess": "zscore", "repairs": ["final_kmeans"]},
"dsimvc": {"title": "DSIMVC", "origin": "paper", "citation": "Huayi Tang, Yong Liu. Deep safe incomplete multi-view clustering: Theorem and algorithm. International Conference on Machine Learning, 21090-21110, 2022.", "bibtex": "@inproceedings{tang2022deep,\n  author = {Huayi Tang and Yong Liu},\n  title = {{Deep safe incomplete multi-view clustering: Theorem and algorithm}},\n  booktitle = {International Conference on Machine Learning},\n  pages = {21090--21110},\n  year = {2022}\n}", "preprocess": "minmax"},
"mflvc": {"title": "MFLVC", "origin": "paper", "citation": "J. Xu, H. Tang, Y. Ren, L. Peng, X. Zhu, L. He. Multi-level feature learning for contrastive multi-view clustering. IEEE/CVF Conference on Computer Vision and Pattern Recognition, 16051-16060, 2022.", "bibtex": "@inproceedings{xu2022multilevel,\n  author = {J. Xu and H. Tang and Y. Ren and L. Peng and X. Zhu and L. He},\n  title = {{Multi-level feature learning for contrastive multi-view clustering}},\n  booktitle = {IEEE/CVF Conference on Computer Vision and Pattern Recognition},\n  pages = {16051--16060},\n  year = {2022}\n}", "preprocess": "minmax"},
"gcfagg": {"title": "GCFAgg", "origin": "paper", "citation": "W. Yan, Y. Zhang, C. Lv, C. Tang, G. Yue, L. Liao, W. Lin. GCFAgg: global and cross-view feature aggregation for multi-view clustering. IEEE/CVF Conference on Computer Vision and Pattern Recognition, 19863-19872, 2023.", "bibtex": "@inproceedings{yan2023gcfagg,\n  author = {W. Yan and Y. Zhang and C. Lv and C. Tang and G. Yue and L. Liao and W. Lin},\n  title = {{GCFAgg: global and cross-view feature aggregation for multi-view clustering}},\n  booktitle = {IEEE/CVF Conference on Computer Vision and Pattern Recognition},\n  pages = {19863--19872},\n  year = {2023}\n}", "preprocess": "minmax"},
"scmvc": {"title": "SCMVC", "origin": "paper", "citation": "S. Wu, Y. Zheng, Y. Ren, J. He, X. Pu, S. Huang, Z. Hao, L. He. Self-weighted contrastive fusion for deep multi-view clustering. IEEE Transactions on Multimedia, 2024.", "bibtex": "@article{wu2024selfweighted,\n  author = {S. Wu and Y. Zheng and Y. Ren and J. He and X. Pu and S. Huang and Z. Hao and L. He},\n  title = {{Self-weighted contrastive fusion for deep multi-view clustering}},\n  journal = {IEEE Transactions on Multimedia},\n  year = {2024},\n  doi = {10.1109/TMM.2024.3387298}\n}", "preprocess": "minmax"},
"sure": {"title": "SURE", "origin": "paper", "citation": "M. Yang, Y. Li, P. Hu, J. Bai, J. Lv, X. Peng. Robust multi-view clustering with incomplete information. IEEE Transactions on Pattern Analysis and Machine Intelligence, 45(1), 1055-1069, 2023.", "bibtex": "@article{yang2023robust,\n  author = {M. Yang and Y. Li and P. Hu and J. Bai and J. Lv and X. Peng},\n  title = {{Robust multi-view clustering with incomplete information}},\n  journal = {IEEE Transactions on Pattern Analysis and Machine Intelligence},\n  volume = {45},\n  number = {1},\n  pages = {1055--1069},\n  year = {2023}\n}", "preprocess": "none"},
"candy": {"title": "CANDY", "origin": "paper", "citation": "R. Guo, M. Yang, Y. Lin, X. Peng, P. Hu. Robust contrastive multi-view clustering against dual noisy correspondence. Conference on Neural Information Processing Systems, 37, 121401-121421, 2024.", "bibtex": "@inproceedings{guo2024robust,\n  author = {R. Guo and M. Yang and Y. Lin and X. Peng and P. Hu},\n  title = {{Robust contrastive multi-view clustering against dual noisy correspondence}},\n  booktitle = {Conference on Neural Information Processing Systems},\n  volume = {37},\n  pages = {121401--121421},\n  year = {2024}\n}", "preprocess": "zscore", "repairs": ["reduce_views"], "chosen_on": ["scene-15", "landuse-21"]}
},
"cells": [
{"label": "divide", "method": "divide", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {"width": 64, "epochs": 40, "warmup_epochs": 20}, "select": "best", "points": [0, 0]},
{"label": "completer", "method": "completer", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {"width": 64, "epochs": 40, "warmup_epochs": 5, "n_components": 7, "learning_rate": 0.005, "preprocess": "minmax"}, "select": "best", "points": [0, 1]},
{"label": "dcp", "method": "dcp", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {"width": 64, "epochs": 40, "warmup_epochs": 5, "n_components": 7, "learning_rate": 0.005, "preprocess": "minmax"}, "select": "best", "points": [0, 2]},
{"label": "proimp", "method": "proimp", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {"width": 64, "epochs": 20, "warmup_epochs": 10, "n_components": 32}, "select": "best", "points": [0, 3]},
{"label": "cpspan", "method": "cpspan", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {"width": 32, "epochs": 10, "pretrain_epochs": 60, "pretrain_rate": 0.003}, "select": "best", "points": [0, 4]},
{"label": "dvimc", "method": "dvimc", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {"width": 32, "epochs": 10, "pretrain_epochs": 40, "pretrain_rate": 0.003}, "select": "best", "points": [0, 5]},
{"label": "dsimvc", "method": "dsimvc", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {"width": 32, "epochs": 5, "pretrain_epochs": 10, "n_steps": 20, "n_components": 32, "learning_rate": 0.005, "preprocess": "zscore"}, "select": "best", "points": [0, 6]},
{"label": "mflvc", "method": "mflvc", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {"width": 32, "epochs": 30, "pretrain_epochs": 10, "n_components": 32, "learning_rate": 0.003, "n_init": 10, "preprocess": "zscore"}, "select": "best", "points": [0, 7]},
{"label": "gcfagg", "method": "gcfagg", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {"width": 32, "epochs": 30, "pretrain_epochs": 10, "n_components": 32, "learning_rate": 0.003, "n_init": 10, "preprocess": "zscore"}, "select": "best", "points": [0, 8]},
{"label": "scmvc", "method": "scmvc", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {"width": 32, "epochs": 30, "pretrain_epochs": 10, "n_components": 32, "learning_rate": 0.003, "n_init": 10, "preprocess": "zscore"}, "select": "best", "points": [0, 9]},
{"label": "sure", "method": "sure", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {"width": 64, "epochs": 10, "n_negatives": 5, "batch_size": 128, "preprocess": "zscore"}, "select": "best", "points": [0, 10]},
{"label": "candy", "method": "candy", "dataset": "msrc-v1", "ratio": 0.3, "row_order": "shuffled", "params": {"width": 64, "epochs": 30}, "select": "best", "points": [0, 11]}
],
"grids": [
[[{}, null]]
],
"keys": [
["1003fd9277e19f48"],
["738409befa488b22"],
["e2cc967e973c28fd"],
["7ae3a3ca6129324a"],
["d00689b19fd610e3"],
["fc20113be0b3b8e6"],
["5fd6eec57e4a37cb"],
["e1f8e0f8c7129377"],
["af9a8c463266083b"],
["bc05ca4ab7d0e8b9"],
["d466e145a6ad0043"],
["adf443d48143d703"]
]
}
