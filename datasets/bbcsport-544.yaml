title: BBCSport-544
description: >-
  Weighted terms of 544 sports articles in two segments, as released with ETLMSC, the nearest
  baseline of ELRTA.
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
layout: {views: [data], labels: truth, orientation: rows}
files:
- name: bbcsport_2view.mat
  sha256: b0a09b60a3a81ad430ff49b2dfcc2abbd5c8969b33444cc05ee3f82e2f126fc7
  urls:
  - https://raw.githubusercontent.com/sikid/Code-for-ETLMSC/37139d29f475671fd2830ab6a073e27ab8844427/bbcsport_2view.mat
  - https://raw.githubusercontent.com/qinghai-zheng/FCMSC/d8ff4b29910c5e1fa857e2dd3fee60449e4c9167/data/bbcsport_2view.mat
