title: Caltech101-20
description: Six descriptors of photographs from 20 categories of Caltech101.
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
published_as: caltech101-20
domain: images
shape: {samples: 2386, features: [48, 40, 254, 1984, 512, 928], classes: 20}
files:
- name: Caltech101-20.mat
  git_blob_id: f61831f54343b90b1adc8da218a98ee855fe8974
  urls:
  - https://raw.githubusercontent.com/XLearning-SCU/2021-CVPR-Completer/ad37110046234341dab63b0ed0c862680a69e27a/data/Caltech101-20.mat
