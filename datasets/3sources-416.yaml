title: 3Sources-416
description: >-
  All 416 stories of 3Sources, naturally incomplete: the three outlets cover 352, 302 and 294 of
  them.
credit: >-
  D. Greene and P. Cunningham, University College Dublin (mlg.ucd.ie); articles belong to BBC,
  Reuters, The Guardian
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
licence: The hosting repository has no licence file.
domain: text
shape: {samples: 416, features: [3560, 3631, 3068], classes: 6}
layout: {views: [data], labels: truelabel, orientation: columns}
files:
- name: 3sourceIncomplete.mat
  sha256: e42ffb53207b3feaf1e965d08d6441668781077f2157a709e1c8bf0fdf11c07d
  urls:
  - https://raw.githubusercontent.com/cshaowang/pic/fff90b395397a3b4f451682691f3000c4cd708a0/Dataset/3sourceIncomplete.mat
  - https://raw.githubusercontent.com/guanyuezhen/HCP-IMSC/3515ea6514d2dcea7baf51c838032118719abf3a/Exp/Incomplete/3sourceIncomplete.mat
