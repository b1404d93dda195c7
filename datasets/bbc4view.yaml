title: BBC4view
description: >-
  Word counts of 685 news articles in four segments. The classes have 134, 82, 226, 70 and 173
  articles, where the ELRTA paper states 137 each.
credit: >-
  D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC
papers:
- key: greene2006practical
  authors: Derek Greene and Pádraig Cunningham
  title: Practical solutions to the problem of diagonal dominance in kernel document clustering
  venue: International Conference on Machine Learning
  year: 2006
  pages: 377-384
licence: The hosting repository has no licence file.
published_as: bbc4view
domain: text
shape: {samples: 685, features: [4659, 4633, 4665, 4684], classes: 5}
layout: {views: [data], labels: truelabel, orientation: columns}
files:
- name: BBC.mat
  sha256: 330742c260a0d167db08e0ef593bb80ad4876f36a1d3069c516223c596b8a40f
  urls:
  - https://raw.githubusercontent.com/cshaowang/gmc/bceab2fe2c3c9aab0d5bf2dcce2ee255a53560c9/Dataset/BBC.mat
  - https://raw.githubusercontent.com/vast-wang/Clustering/96ce40a712b728a40ea5c680eb8045b42e227d4b/Code_MVCC/Dataset/BBC4view_685.mat
  - https://raw.githubusercontent.com/AeroAsukara/Multi-view-clustering-via-deep-concept-factorization/7d204353efda3fedd65126dcebd8b41d7db606d4/Multi-view%20Clustering%20Via%20Deep%20Concept%20Factorization/Dataset/BBC.mat
