title: ACM
description: >-
  The words of 3,025 research papers, and two graphs that probably link the papers with a common
  author and those with a common subject. The file has two more views, which are left out: the
  fourth only joins the two graphs, and the fifth links almost every pair of papers.
credit: ACM Digital Library; X. Wang et al. 2019 (HAN; not confirmed)
licence: The hosting repository has no licence file.
domain: text
shape: {samples: 3025, features: [1870, 3025, 3025], classes: 3}
layout: {views: ['X{1}', 'X{2}', 'X{3}'], labels: y, orientation: rows}
sparse: true
files:
- name: ACM.mat
  sha256: 026829f1ca80cae76c0298b2cd135dc851b9dfcf927a9550f0db543b9ecfbd89
  urls:
  - https://raw.githubusercontent.com/ChuanbinZhang/Multi-view-datasets/03ead31e6538322e4e0701c3c28a01595c1a015d/ACM.mat
  - https://raw.githubusercontent.com/UeharaSetsuYu/Multi-view-Datasets/03e5a826bd0659e1e5dab71864c81b589fe12f05/ACM.mat
