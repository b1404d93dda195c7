title: 3Sources
description: >-
  Word counts of 169 news stories that three outlets all covered. The data and the 0.5 fold file
  are those of the MIMB authors' repository.
credit: >-
  D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to BBC,
  Reuters, The Guardian; masks: Jie Wen et al.
papers:
- key: greene2009matrix
  authors: Derek Greene and Pádraig Cunningham
  title: A matrix factorization approach for integrating multiple data views
  venue: >-
    European Conference on Machine Learning and Principles and Practice of Knowledge Discovery in
    Databases
  year: 2009
  pages: 423-438
  doi: 10.1007/978-3-642-04180-8_45
licence: The hosting repository is under Apache-2.0; no separate terms for the data are known.
published_as: 3sources
domain: text
shape: {samples: 169, features: [3560, 3631, 3068], classes: 6}
layout: {views: [X], labels: truth, orientation: columns}
files:
- name: 3sources3vbigRnSp.mat
  sha256: 39197e8c7b86a021854db5e39bd38f130c668bac42daff2ac851179f7ec9759a
  urls:
  - https://raw.githubusercontent.com/whbdmu/MIMB/386f7e6c98bb43cdb59b43f88f64d847e04a22e9/datasets/3sources3vbigRnSp.mat
  - https://raw.githubusercontent.com/ckghostwj/ACMMM23_LBIMVC_demo/824652d4c207f0f03c6935cb1c84ac02d7dfaade/ACMMM23_LBIMVC_code-Matlab/3sources3vbigRnSp.mat
  - https://raw.githubusercontent.com/ckghostwj/NN2023_BGIMVSC/eeecf198dfd1f34d45d251bc410f5c1cffb3d27d/3sources3vbigRnSp.mat
  - https://raw.githubusercontent.com/ckghostwj/Unified-Embedding-Alignment-with-Missing-Views-Inferring-for-Incomplete-Multi-View-Clustering/418e21a17e1a0a2382c1ee3c98fde63914d3b2b1/3sources3vbigRnSp.mat
masks:
  0.1:
    name: 3sources3vbigRnSp_percentDel_0.1.mat
    sha256: 477446c7de20f2b0547f91c92b3d5713e73b98dcf82d1711fc2743a8b291bcd9
    urls:
    - https://raw.githubusercontent.com/ckghostwj/Unified-Embedding-Alignment-with-Missing-Views-Inferring-for-Incomplete-Multi-View-Clustering/418e21a17e1a0a2382c1ee3c98fde63914d3b2b1/3sources3vbigRnSp_percentDel_0.1.mat
  0.3:
    name: 3sources3vbigRnSp_percentDel_0.3.mat
    sha256: 72f5f1559113eb5925d0dd7fcc8032d82226ddaee235ea72f71e1a062a8e874a
    urls:
    - https://raw.githubusercontent.com/ckghostwj/Unified-Embedding-Alignment-with-Missing-Views-Inferring-for-Incomplete-Multi-View-Clustering/418e21a17e1a0a2382c1ee3c98fde63914d3b2b1/3sources3vbigRnSp_percentDel_0.3.mat
  0.5:
    name: 3sources3vbigRnSp_percentDel_0.5.mat
    sha256: 2f5a4eb6b949c09e8f097d10863723202e5519ed1fad634117b585ba4f4e414a
    urls:
    - https://raw.githubusercontent.com/whbdmu/MIMB/386f7e6c98bb43cdb59b43f88f64d847e04a22e9/datasets/3sources3vbigRnSp_percentDel_0.5.mat
    - https://raw.githubusercontent.com/ckghostwj/ACMMM23_LBIMVC_demo/824652d4c207f0f03c6935cb1c84ac02d7dfaade/ACMMM23_LBIMVC_code-Matlab/3sources3vbigRnSp_percentDel_0.5.mat
    - https://raw.githubusercontent.com/ckghostwj/Unified-Embedding-Alignment-with-Missing-Views-Inferring-for-Incomplete-Multi-View-Clustering/418e21a17e1a0a2382c1ee3c98fde63914d3b2b1/3sources3vbigRnSp_percentDel_0.5.mat
    - https://raw.githubusercontent.com/yg76cv/MIMB/7f22cb8175426359ca7198626720547ddabb5f21/datasets/3sources3vbigRnSp_percentDel_0.5.mat
