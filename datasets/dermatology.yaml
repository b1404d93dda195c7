title: Dermatology
description: >-
  Clinical findings and tissue findings of 358 patients with six skin diseases. The first view
  includes the age, which goes up to 75, while no value of the second view is above 3.
credit: N. Ilter and H. A. Guvenir (UCI Dermatology; not confirmed)
licence: The hosting repository has no licence file.
domain: biology
shape: {samples: 358, features: [12, 22], classes: 6}
layout: {views: [X], labels: Y, orientation: rows}
files:
- name: Dermatology.mat
  sha256: 9a4e35485b5f0c99eb5175415144ac84baf2db0741d25a3c5290f86b7b0c1b7e
  urls:
  - https://raw.githubusercontent.com/Tracesource/RCAGL/f7947ce721c4252950ea747955888a1297aa1c3f/datasets/Dermatology.mat
