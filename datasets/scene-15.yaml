title: Scene-15
description: Three descriptors of photographs of 15 kinds of scene.
credit: A. Oliva, A. Torralba; L. Fei-Fei, P. Perona; S. Lazebnik, C. Schmid, J. Ponce
papers:
- key: lazebnik2006beyond
  authors: Svetlana Lazebnik and Cordelia Schmid and Jean Ponce
  title: >-
    Beyond bags of features: Spatial pyramid matching for recognizing natural scene categories
  venue: IEEE Conference on Computer Vision and Pattern Recognition
  year: 2006
  volume: '2'
  pages: 2169-2178
licence: The hosting repository is under MIT; no separate terms for the data are known.
domain: images
shape: {samples: 4485, features: [20, 59, 40], classes: 15}
layout: {views: [X], labels: Y, orientation: rows}
files:
- name: Scene-15.mat
  sha256: ec33b5e1f53eea04ccacc8b7bdfc6091ed490b04214eb41fd83c05a0a173221f
  urls:
  - https://raw.githubusercontent.com/XLearning-SCU/2021-CVPR-Completer/ad37110046234341dab63b0ed0c862680a69e27a/data/Scene-15.mat
  - https://raw.githubusercontent.com/UeharaSetsuYu/Multi-view-Datasets/03e5a826bd0659e1e5dab71864c81b589fe12f05/Scene_15.mat
  - https://raw.githubusercontent.com/XLearning-SCU/2022-TPAMI-DCP/d7a4b474e73032e9e04cf471901b292de8d6bc37/data/Scene_15.mat
  - https://raw.githubusercontent.com/yinjun8429/Incomplete-Multi-View-Clustering-via-Multi-Level-Contrastive-Learning/3238d11056c3d8c9f98e2e4b0f4b83f9a763d2f0/data/Scene-15.mat
