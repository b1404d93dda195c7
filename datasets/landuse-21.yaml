title: LandUse-21
description: Three descriptors of aerial images of 21 kinds of land use.
credit: Y. Yang and S. Newsam (UC Merced)
papers:
- key: yang2010bag
  authors: Yi Yang and Shawn Newsam
  title: Bag-of-visual-words and spatial extensions for land-use classification
  venue: ACM SIGSPATIAL International Conference on Advances in Geographic Information Systems
  year: 2010
  pages: 270-279
  doi: 10.1145/1869790.1869829
licence: The hosting repository is under MIT; no separate terms for the data are known.
domain: images
shape: {samples: 2100, features: [20, 59, 40], classes: 21}
layout: {views: [X], labels: Y, orientation: rows}
files:
- name: LandUse-21.mat
  sha256: 6441fc42e84a83729e5a6436f4c1544dcc3fe115558458495b165677a732b67f
  urls:
  - https://raw.githubusercontent.com/XLearning-SCU/2021-CVPR-Completer/ad37110046234341dab63b0ed0c862680a69e27a/data/LandUse-21.mat
  - https://raw.githubusercontent.com/UeharaSetsuYu/Multi-view-Datasets/03e5a826bd0659e1e5dab71864c81b589fe12f05/LandUse_21.mat
  - https://raw.githubusercontent.com/XLearning-SCU/2022-TPAMI-DCP/d7a4b474e73032e9e04cf471901b292de8d6bc37/data/LandUse_21.mat
  - https://raw.githubusercontent.com/yinjun8429/Incomplete-Multi-View-Clustering-via-Multi-Level-Contrastive-Learning/3238d11056c3d8c9f98e2e4b0f4b83f9a763d2f0/data/LandUse-21.mat
