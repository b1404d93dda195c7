title: Still-DB
description: >-
  Three descriptors of 467 still images of six actions, where the ELRTA paper states two views.
  The data are complete: the masks in the file (miss10 to miss50, per) are someone's experiment
  and are not used.
credit: N. Ikizler, R. G. Cinbis, S. Pehlivan, P. Duygulu (ICPR 2008)
licence: The hosting repository is under MIT; no separate terms for the data are known.
published_as: still-db
domain: images
shape: {samples: 467, features: [200, 200, 200], classes: 6}
layout: {views: [data], labels: truth, orientation: columns, mask: none}
files:
- name: still-2-mtv.mat
  sha256: 6b74ba2e95145c5cafc6e6bed9e2b4ba7e5a0999c2988b2f3f443b4a9bb40b09
  urls:
  - https://raw.githubusercontent.com/jingyachang/An-adaptive-weighted-self-representation-method-for-incomplete-multi-view-clustering/71d23e650c5c4c73ff8e7ef10f9efc3054b2cb3c/AWSR%E6%95%B0%E6%8D%AE%E9%9B%86/still-2-mtv.mat
