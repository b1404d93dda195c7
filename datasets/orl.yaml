title: ORL
description: Ten images of each of 40 faces, as released with PIC.
stand_in: >-
  The MIMB paper's four deep features of ORL are not public; these views are the four quarters of
  each face's 1,024 pixels.
authors: F. Samaria and A. Harter
credit: AT&T Laboratories Cambridge (F. Samaria, A. Harter)
licence: The hosting repository has no licence file.
published_as: orl
shape: {samples: 400, features: [256, 256, 256, 256], classes: 40}
layout: {views: [data], labels: truelabel, orientation: columns}
files:
- name: ORL.mat
  sha256: 393b0161bd07869dae12c54eaf2aeb7593df8879c6acad083fad24d2dd35b141
  urls:
  - https://raw.githubusercontent.com/cshaowang/pic/fff90b395397a3b4f451682691f3000c4cd708a0/Dataset/ORL.mat
