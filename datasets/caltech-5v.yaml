title: Caltech-5V
description: >-
  Five descriptors of 1,400 photographs from 7 categories of Caltech101, as released with DSMVC. The
  names of the file's variables are not known, so the reader finds the views and the labels by their
  shapes.
untested: >-
  This file has never been opened with mvclust. It is pinned by its git blob id, and its shape is
  checked on every load against the one that MFLVC's program expects.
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
domain: images
shape: {samples: 1400, features: [40, 254, 1984, 512, 928], classes: 7}
files:
- name: caltech_5m.npz
  git_blob_id: 347ab26323d56a8d00dfc5f484ee1b94ba71b775
  urls:
  - https://raw.githubusercontent.com/Gasteinh/DSMVC/e2de5693073d5876528133b3dd947cca923d4c5d/data/caltech_5m.npz
