title: Handwritten
description: >-
  Six descriptors of 2,000 handwritten digits: pixel averages, Fourier coefficients, profile
  correlations, Zernike moments, Karhunen-Loève coefficients and morphological features.
credit: R. P. W. Duin (UCI Multiple Features)
papers:
- key: duin1998multiple
  authors: Robert Duin
  title: Multiple Features
  venue: UCI Machine Learning Repository
  year: 1998
  doi: 10.24432/C5HC70
licence: The hosting repository has no licence file.
domain: images
shape: {samples: 2000, features: [240, 76, 216, 47, 64, 6], classes: 10}
layout: {views: [X], labels: Y, orientation: rows}
files:
- name: handwritten.mat
  sha256: 8a9ad81f11c05fd7f07f1369bcbbaefc3d391bad10d3aa32366bd47d608eb05d
  urls:
  - https://raw.githubusercontent.com/youweiliang/ConsistentGraphLearning/63b053c07e019c57507892f63a510cdfcdece655/data/handwritten.mat
  - https://raw.githubusercontent.com/zhoujie05/Hierarchical-bipartite-graph-based-multi-view-subspace-clustering/5006b3793f7dab1ebd56bde5cb2f904eddc1f854/dataset/handwritten.mat
