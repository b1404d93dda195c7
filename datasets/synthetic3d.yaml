title: Synthetic3d
description: >-
  Artificial points in three classes of 200, with three views of three features each. It is small
  enough for a quick test of a deep method.
credit: A. Kumar, P. Rai, H. Daume III 2011 (not confirmed)
licence: The hosting repository has no licence file.
shape: {samples: 600, features: [3, 3, 3], classes: 3}
layout: {views: [X], labels: Y, orientation: rows}
files:
- name: Synthetic3d.mat
  sha256: c9fe4720ff07db882ea2cc10af88c36df06c5f99f65058ddc0779d00027589ab
  urls:
  - https://raw.githubusercontent.com/cleste-pome/SparseMVC/14aa9c4e2ba452d893eea16d2a2c6c606d050fea/datasets/Synthetic3d.mat
