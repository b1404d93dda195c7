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
"methods": [{"name": "bsv"}],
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
"bsv": {"title": "BSV", "origin": "paper", "citation": "Handong Zhao, Hongfu Liu, Yun Fu. Incomplete multi-modal visual data grouping. International Joint Conference on Artificial Intelligence, 2392-2398, 2016.", "bibtex": "@inproceedings{zhao2016incomplete,\n  author = {Handong Zhao and Hongfu Liu and Yun Fu},\n  title = {{Incomplete multi-modal visual data grouping}},\n  booktitle = {International Joint Conference on Artificial Intelligence},\n  pages = {2392--2398},\n  year = {2016}\n}", "preprocess": "unit", "chosen_on": ["bbcsport"]}
},
"cells": [
{"label": "bsv", "method": "bsv", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 0]},
{"label": "bsv", "method": "bsv", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 1]},
{"label": "bsv", "method": "bsv", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 2]},
{"label": "bsv", "method": "bsv", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 3]},
{"label": "bsv", "method": "bsv", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 4]},
{"label": "bsv", "method": "bsv", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [1, 5]},
{"label": "bsv", "method": "bsv", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {}, "select": "best", "points": [0, 6]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "bdgp-2view", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 7]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "wikipedia", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 8]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "scene-15", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [1, 9]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "mnist-usps", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 10]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "ccv", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [1, 11]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "acm", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [1, 12]},
{"label": "BSV (paper)", "method": "bsv", "dataset": "citeseer", "ratio": 0.5, "row_order": "shuffled", "params": {"preprocess": "paper"}, "select": "best", "points": [0, 13]}
],
"grids": [
[[{}, 0], [{}, 1]],
[[{}, 0], [{}, 1], [{}, 2]]
],
"keys": [
["b4d0ce513bd30996 8226b1b290545263 809c0d334fb910d5 fed06937e6ffb87b 4a81a9bfa284c1cb", "7a5a4228efd6f29f 760534b4a8dfd405 0ce49c654927564b 7b2ffd88741b3772 c0537402b167f7b5"],
["e4ddda8eda4a66d4 99524ad797fa5f46 6e19a0718fe698a0 f4256cb69bf7ddb8 ca163bca8da31247", "765b3c38b5e12472 c6c54e0e61a6a1d4 9513ac2ba44e89c6 af9fdd870697747e 0b6704aded5095db"],
["3022724ad6f7ef97 8ba9e29109060bdd 3b849c18d1154657 e1ece76934ee0215 ca798402605eb6d1", "9f691671e52613c8 7f0272304641e6ce 624e5431f7d9f321 eaeecc5ed4b417bb 0895712c921de8eb", "7df762d56bbf9a57 2216695ec7199336 55c9a3809a84890a aad97c4976db6481 0fe10d8ab3c8cd7f"],
["3daad98e19695f99 967c973813b92936 f5bfaa08dd5621f9 74c626ac07952e67 6fbe20efd1c2916c", "37a1a3d6227a4de6 aa7935c14ef1080a 8d80062e138cb382 37c2ad21a6461ee0 c1361bb5841cb141"],
["3465db289f6b17b2 b085b4d0ab89c971 86c0fab16acb9a15 45dbda79dce61214 9aff54c5a3977f36", "2e93bc2c2e27f370 d6d6874ef99e3c81 52f651a06e727d24 aaa8e0c934d32241 f6090b9d8a6b882a", "e747b39372e729ec 17cd849a47b03d87 6e02a74c104273a9 4a780026d24de169 d3296006272d9183"],
["503da844ea3801df c7d039db33534a48 5284d81211277e9e bad0b41e73372541 d2b5ccbe1c52625f", "568c81ec799fb3e1 5f05e30e9e9ea932 260462ed0cd502e3 e74cd71c35986d91 61c3e5211cd7fdb6", "bfdf4fe49b875676 6258a191fc116124 79eec6df9a0295a5 88e04f906e23e115 12493b0d56bf3dd7"],
["549d5455cb277472 41a7417083166870 26a71ac93f6fd24b d3ff17094af86600 77a3f34ad4a34ada", "557262e86a0642d3 3557df57e412d3e0 473a978190863a82 24cbf2319785d216 b04afcedaba4930b"],
["310cba6a487afc28 c0ee6f21c5bf005e c3c3814c6e4d05a0 1c8dfef7327d5f59 73f26079d3e69642", "00fb8c2ef26a7034 f82258e5d0639ee5 7ae4fd2ed430b20a bc9dfac9374f1ed0 3fbdbb4f52c0d83c"],
["eaf59cefd0617997 35343c82ad8019e8 833ac43fb3f4765c 6e97e63c4ac2c09b b43a93d93daf343d", "8378e4b3780045e3 342d32966e31652f 8fe4492304781543 83b8dc1894fefac5 67c82ca83f27ba57"],
["d4b1632994f00155 5470a0c4880020df 2b0fa962e97a4702 9f1dbc12313a0038 ba2aa7fa12e34f14", "0673b4e7ea1de69e c1fc9ca1dca49279 31b7eb347c0f7a6b 33aee5972feefcc9 65dbf325c5100ee3", "e4b559214329a860 5e796a971611736c 5340ea47a9af51b9 aa9753c65ace466c 291176ac421fce31"],
["36205fb57a5d33be 4337bac074d0e83d 75bb84e459a352fc 35e4c780adf465f2 4fe531b22088398f", "ae88f62adcb902ac b06c2947081fc2e0 4c0e0bb1b5103b82 47753491d166809d 9569de1f20e8736b"],
["e9670063f9ddc294 5cda83990a3ecbde 8ca642b5b439ff99 81cb2a81ae98a70c a0e3b75fa496a51e", "3b70a52dd0633571 77e50b0bb2e3aecb 13fff3ed869b9fc7 9e889d619fd9654c 8d5b965b142d4a29", "6071d7c225fbde21 2d864455d2eb52b9 3e281faee34d4a74 9f2b0bf56a65dca0 471d09832a1e1900"],
["095d2af6b371a591 8d9a0d75cb51e025 b27103d0e6d835f4 adea182186a08334 e1c95f0c64baa7aa", "f8c263fba453e8b3 135ccd9073612e4a 9bd4ce0f3e92a022 9fd7798b133aeaef 7ad9d0a19917ba2f", "d3fdeb3c07cd5106 12ec536b8946eba5 9e398c363e0c3ddd c4fff9980dda6c6c 139acdaf4135cdee"],
["ebf6d269a2b41347 c692cd16051a85c8 9d3c3a8c47207206 a036434c0448bebf f67f3df483961ef5", "f7f8b0f816483052 74b7231a10f73f1d 2b51d0cf000f74a9 15754ec8c2556b05 262f978db8fca52f"]
]
}
