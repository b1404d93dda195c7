title: OutdoorScene
description: Four descriptors of 2,688 photographs of eight kinds of outdoor scene.
untested: >-
  This file has never been opened with mvclust. It is pinned by its git blob id, and its shape is
  checked on every load.
credit: A. Oliva and A. Torralba (not confirmed)
licence: Not checked.
domain: images
shape: {samples: 2688, features: [512, 432, 256, 48], classes: 8}
layout: {views: [X], labels: y}
files:
- name: OutdoorScene.mat
  git_blob_id: 43126188e0dbbcf43e5964b66c023e1edd146a8f
  urls:
  - https://raw.githubusercontent.com/ChuanbinZhang/Multi-view-datasets/03ead31e6538322e4e0701c3c28a01595c1a015d/OutdoorScene.mat
