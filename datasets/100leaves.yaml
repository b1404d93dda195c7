title: 100leaves
description: Three descriptors of the leaves of 100 plant species.
credit: C. Mallah, J. Cope, J. Orwell (UCI)
papers:
- key: mallah2013plant
  authors: Charles Mallah and James Cope and James Orwell
  title: >-
    Plant leaf classification using probabilistic integration of shape, texture and margin features
  venue: Signal Processing, Pattern Recognition and Applications
  year: 2013
licence: The hosting repository has no licence file.
domain: images
shape: {samples: 1600, features: [64, 64, 64], classes: 100}
layout: {views: [data], labels: truelabel, orientation: columns}
files:
- name: 100leaves.mat
  sha256: 75dcd8873c074d4a61b05cb495c072712628fdc51f58db06512bc5bcf7831ef7
  urls:
  - https://raw.githubusercontent.com/cshaowang/gmc/bceab2fe2c3c9aab0d5bf2dcce2ee255a53560c9/Dataset/100leaves.mat
  - https://raw.githubusercontent.com/cshaowang/pic/fff90b395397a3b4f451682691f3000c4cd708a0/Dataset/100Leaves.mat
