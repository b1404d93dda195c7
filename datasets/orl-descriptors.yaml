title: ORL (descriptors)
description: >-
  Ten images of each of 40 faces. The file is called ORL.mat at its source, like that of the card
  orl.
stand_in: >-
  The MIMB paper's four deep features of ORL are not public; these views are four classical image
  descriptors.
credit: AT&T Laboratories Cambridge (F. Samaria, A. Harter)
papers:
- key: samaria1994parameterisation
  authors: F. S. Samaria and A. C. Harter
  title: Parameterisation of a stochastic model for human face identification
  venue: IEEE Workshop on Applications of Computer Vision
  year: 1994
  pages: 138-142
licence: The hosting repository has no licence file.
published_as: orl
domain: images
shape: {samples: 400, features: [512, 59, 864, 254], classes: 40}
layout: {views: [X], labels: Y, orientation: rows}
files:
- name: ORL-descriptors_ORL.mat
  sha256: 1ec6bc9c24ab158cf1680a002d33f436ce63e933600350cea80b119e4f8b6525
  urls:
  - https://raw.githubusercontent.com/sudalvxin/2019-PR-Sparse-Multi-view-clustering/69e77781ebf6fdfde0ba90e33c3d8da6321df507/Data/ORL.mat
  - https://raw.githubusercontent.com/sudalvxin/SMSC/494178866c933d1ab148a8d94714f8fc9054ea1d/data/ORL.mat
  - https://raw.githubusercontent.com/zskong/Multi-view-data/7e06a445cc6867cf1c6574b0d49e461eceac404a/data/ORL.mat
