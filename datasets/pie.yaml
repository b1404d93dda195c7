title: PIE
description: Three descriptors of the faces of 68 people, with ten images of each person.
credit: T. Sim, S. Baker, M. Bsat (CMU PIE; not confirmed)
licence: The hosting repository has no licence file.
domain: images
shape: {samples: 680, features: [484, 256, 279], classes: 68}
layout: {views: [X], labels: gt, orientation: columns}
files:
- name: PIE_face_10.mat
  sha256: 7b7f5b73b140c9e00d6d9a4ed78e0292b298bd12fbcfb2c96125795c7f8150f8
  urls:
  - https://raw.githubusercontent.com/UeharaSetsuYu/Multi-view-Datasets/03e5a826bd0659e1e5dab71864c81b589fe12f05/PIE_face_10.mat
