title: BBCSport
description: >-
  Word counts of 116 sports articles, each cut into four segments. The classes have 15, 29, 31, 36
  and 5 articles. The fold files follow the MIMB paper's protocol, but are not confirmed to be the
  folds that it used.
credit: >-
  D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to the BBC;
  masks: Jie Wen et al.
papers:
- key: greene2006practical
  authors: Derek Greene and Pádraig Cunningham
  title: Practical solutions to the problem of diagonal dominance in kernel document clustering
  venue: International Conference on Machine Learning
  year: 2006
  pages: 377-384
licence: The hosting repository has no licence file.
published_as: bbcsport
domain: text
shape: {samples: 116, features: [1991, 2063, 2113, 2158], classes: 5}
layout: {views: [X], labels: truth, orientation: columns}
files:
- name: bbcsport4vbigRnSp.mat
  sha256: 1ceb6efa76b37806aa35a083923d88e143ab1c63720b7f749cf3d0724dce226d
  urls:
  - https://raw.githubusercontent.com/ckghostwj/Generalized-Incomplete-Multi-view-Clustering-With-Flexible-Locality-Structure-Diffusion/b0cbe392eb76e75164402f49ea08f9ff6b6c8901/bbcsport4vbigRnSp.mat
  - https://raw.githubusercontent.com/ckghostwj/Adaptive-Graph-Completion-Based-Incomplete-Multi-view-Clustering/f4f67ea5fbf6ee072c033120395260276941956a/bbcsport4vbigRnSp.mat
  - https://raw.githubusercontent.com/ckghostwj/CVPR2023_code/cb3ab9a4af5d59a6133b8da7c88477c80725046d/HCLS_CGL_code/bbcsport4vbigRnSp.mat
  - https://raw.githubusercontent.com/ckghostwj/Incomplete-Multiview-Spectral-Clustering-with-Adaptive-Graph-Learning/04c808ab38d4d5cfb7acaf14f67da63902d2f07f/bbcsport4vbigRnSp.mat
masks:
  0.1:
    name: bbcsport4vbigRnSp_percentDel_0.1.mat
    sha256: 161550d0dd53dddc0095c6db5b5885cf076d4892c473737052054d009d2dbc34
    urls:
    - https://raw.githubusercontent.com/ckghostwj/Generalized-Incomplete-Multi-view-Clustering-With-Flexible-Locality-Structure-Diffusion/b0cbe392eb76e75164402f49ea08f9ff6b6c8901/bbcsport4vbigRnSp_percentDel_0.1.mat
    - https://raw.githubusercontent.com/whbdmu/CAL/cbd892215367df23e6fc45dfabbec8669d8a1d0a/datasets/bbcsport4vbigRnSp_percentDel_0.1.mat
  0.3:
    name: bbcsport4vbigRnSp_percentDel_0.3.mat
    sha256: 338aa5618692042be51cdaf84ada54e4a39c31b0a22d8a11dc329d06f56c22cc
    urls:
    - https://raw.githubusercontent.com/ckghostwj/Generalized-Incomplete-Multi-view-Clustering-With-Flexible-Locality-Structure-Diffusion/b0cbe392eb76e75164402f49ea08f9ff6b6c8901/bbcsport4vbigRnSp_percentDel_0.3.mat
    - https://raw.githubusercontent.com/LiangSDNULab/RTSL/c5ecc9e2736f628ba11a093f35ff2a2df27c4785/dataset/bbcsport4vbigRnSp_percentDel_0.3.mat
  0.5:
    name: bbcsport4vbigRnSp_percentDel_0.5.mat
    sha256: ede16a2599079d80aa3492779d4b51ce1661dcb68ffcf5ca2d95fcac88731769
    urls:
    - https://raw.githubusercontent.com/ckghostwj/Generalized-Incomplete-Multi-view-Clustering-With-Flexible-Locality-Structure-Diffusion/b0cbe392eb76e75164402f49ea08f9ff6b6c8901/bbcsport4vbigRnSp_percentDel_0.5.mat
