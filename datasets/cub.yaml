title: CUB
description: Image and text features of 600 photographs of ten kinds of bird.
credit: >-
  C. Wah et al. (Caltech-UCSD Birds); features: C. Zhang et al. 2019 (CPM-Nets)
papers:
- key: wah2011caltech
  authors: Catherine Wah and Steve Branson and Peter Welinder and Pietro Perona and Serge Belongie
  title: The Caltech-UCSD Birds-200-2011 dataset
  venue: Technical report CNS-TR-2011-001, California Institute of Technology
  year: 2011
licence: The hosting repository is under MIT; no separate terms for the data are known.
shape: {samples: 600, features: [1024, 300], classes: 10}
layout: {views: [X], labels: gt, orientation: rows}
files:
- name: cub_googlenet_doc2vec_c10.mat
  sha256: 3ab7dc9917c520e6931fa3338cb9c6e8b2f6a4050ca8a25c97360e87d7bbfc3a
  urls:
  - https://raw.githubusercontent.com/XLearning-SCU/2023-IJCAI-ProImp/7f993ecc3e3ca29aa2d7d6a6c3bea0bac0e932c1/data/cub_googlenet_doc2vec_c10.mat
  - https://raw.githubusercontent.com/UeharaSetsuYu/Multi-view-Datasets/03e5a826bd0659e1e5dab71864c81b589fe12f05/cub_googlenet_doc2vec_c10.mat
