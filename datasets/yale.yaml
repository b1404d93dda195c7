title: Yale
description: >-
  Three descriptors of 165 images of the faces of 15 people. It is not Extended Yale B, from which
  the card yaleb-10 comes.
untested: >-
  This file has never been opened with mvclust. It is pinned by its git blob id, and its shape is
  checked on every load.
credit: Yale Face Database (not confirmed)
licence: Not checked.
domain: images
shape: {samples: 165, features: [4096, 3304, 6750], classes: 15}
layout: {views: [X], labels: y}
files:
- name: Yale.mat
  git_blob_id: 4ebb646bb0f0b97b642cbcfa8f9370a393fa2a6f
  urls:
  - https://raw.githubusercontent.com/ChuanbinZhang/Multi-view-datasets/03ead31e6538322e4e0701c3c28a01595c1a015d/Yale.mat
