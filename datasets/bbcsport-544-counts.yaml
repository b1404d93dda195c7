title: BBCSport-544 (counts)
description: >-
  The articles of bbcsport-544 as raw word counts. For a comparison with the ELRTA paper, prefer
  bbcsport-544.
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
published_as: bbcsport-544
domain: text
shape: {samples: 544, features: [3183, 3203], classes: 5}
layout: {views: [data], labels: truelabel, orientation: columns}
files:
- name: BBCSport.mat
  sha256: 73d5afadcc4d32f35ce85174af900a9ddb227e383ee163a192b4ee9f6c3d74fe
  urls:
  - https://raw.githubusercontent.com/cshaowang/gmc/bceab2fe2c3c9aab0d5bf2dcce2ee255a53560c9/Dataset/BBCSport.mat
  - https://raw.githubusercontent.com/vast-wang/Clustering/96ce40a712b728a40ea5c680eb8045b42e227d4b/Code_MVCC/Dataset/BBCSport2view_544.mat
  - https://raw.githubusercontent.com/AeroAsukara/Multi-view-clustering-via-deep-concept-factorization/7d204353efda3fedd65126dcebd8b41d7db606d4/Multi-view%20Clustering%20Via%20Deep%20Concept%20Factorization/Dataset/BBCSport.mat
  - https://raw.githubusercontent.com/xiyu1007/Multi-view-datasets/7a9df6db09f098919ce24457b791df2500fbd320/Datasets/BBCSport/BBCSport.mat
