title: CiteSeer
description: >-
  The citation links and the words of 3,312 research papers. The view of links is square, but its
  rows are used as features. It is not a kernel.
credit: P. Sen et al. (LINQS)
licence: The hosting repository has no licence file.
domain: text
shape: {samples: 3312, features: [3312, 3703], classes: 6}
layout: {views: [fea], labels: gt, orientation: rows}
files:
- name: CiteSeer.mat
  sha256: 36808ee290d157afbaf30b0a056ba857c364be954892badb0e4952476bcdc160
  urls:
  - https://raw.githubusercontent.com/UeharaSetsuYu/Multi-view-Datasets/03e5a826bd0659e1e5dab71864c81b589fe12f05/CiteSeer.mat
