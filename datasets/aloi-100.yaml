title: ALOI-100
description: >-
  Four descriptors of 10,800 photographs of 100 objects. The file is called ALOI.mat at its source.
untested: >-
  This file has never been opened with mvclust. It is pinned by its git blob id, and its shape is
  checked on every load.
credit: J.-M. Geusebroek, G. Burghouts, A. Smeulders (ALOI)
papers:
- key: geusebroek2005amsterdam
  authors: J. M. Geusebroek and G. J. Burghouts and A. W. M. Smeulders
  title: The Amsterdam library of object images
  venue: International Journal of Computer Vision
  year: 2005
  volume: 61(1)
  pages: 103-112
  doi: 10.1023/B:VISI.0000042993.50813.60
licence: Not checked.
domain: images
shape: {samples: 10800, features: [77, 13, 64, 125], classes: 100}
layout: {views: [X], labels: y}
files:
- name: ALOI-100.mat
  git_blob_id: 0e6faf88f7ee423d0ae9a2d0c2b8a24927ad2e64
  urls:
  - https://raw.githubusercontent.com/ChuanbinZhang/Multi-view-datasets/03ead31e6538322e4e0701c3c28a01595c1a015d/ALOI.mat
