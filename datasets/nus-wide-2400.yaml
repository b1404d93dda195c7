title: NUS-WIDE-2400
description: >-
  Five descriptors of 2,400 web images in 12 classes. Other papers use versions of NUS-WIDE with
  9,000 or 30,000 images. The file is called NUS-WIDE.mat at its source.
untested: >-
  This file has never been opened with mvclust. It is pinned by its git blob id, and its shape is
  checked on every load.
credit: T.-S. Chua et al. (NUS-WIDE; not confirmed)
licence: Not checked.
domain: images
shape: {samples: 2400, features: [64, 144, 75, 128, 225], classes: 12}
layout: {views: [X], labels: y}
files:
- name: NUS-WIDE-2400.mat
  git_blob_id: 7d27532e7e949a17578d399c15ae82a2980ceb76
  urls:
  - https://raw.githubusercontent.com/ChuanbinZhang/Multi-view-datasets/03ead31e6538322e4e0701c3c28a01595c1a015d/NUS-WIDE.mat
