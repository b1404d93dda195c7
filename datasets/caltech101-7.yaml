title: Caltech101-7
description: Six descriptors of photographs from 7 categories of Caltech101.
untested: >-
  This file has never been opened with mvclust. It is pinned by its git blob id, and its shape is
  checked against the MIMB paper's on every load.
credit: L. Fei-Fei, R. Fergus, P. Perona (Caltech101)
papers:
- key: feifei2007learning
  authors: Li Fei-Fei and Rob Fergus and Pietro Perona
  title: >-
    Learning generative visual models from few training examples: An incremental Bayesian approach
    tested on 101 object categories
  venue: Computer Vision and Image Understanding
  year: 2007
  volume: 106(1)
  pages: 59-70
licence: Not checked.
published_as: caltech101-7
domain: images
shape: {samples: 1474, features: [48, 40, 254, 1984, 512, 928], classes: 7}
files:
- name: Caltech101-7.mat
  git_blob_id: df824ac7c58c1e6211b03108be16de924d0e27ab
  urls:
  - https://raw.githubusercontent.com/DarrenZZhang/AAAI21-IMVTSC-MVI/46b005fdc8eab71bc59e63380d74922c41571445/Caltech101-7.mat
