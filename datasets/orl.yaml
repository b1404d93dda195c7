title: ORL
description: Ten images of each of 40 faces, as released with PIC.
stand_in: >-
  The MIMB paper's four deep features of ORL are not public; these views are the four quarters of
  each face's 1,024 pixels.
credit: AT&T Laboratories Cambridge (F. Samaria, A. Harter)
papers:
- key: samaria1994parameterisation
  authors: F. S. Samaria and A. C. Harter
  title: Parameterisation of a stochastic model for human face identification
  venue: IEEE Workshop on Applications of Computer Vision
  year: 1994
  pages: 138-142
licence: The hosting repository has no licence file.
published_as: orl
domain: images
shape: {samples: 400, features: [256, 256, 256, 256], classes: 40}
layout: {views: [data], labels: truelabel, orientation: columns}
files:
- name: ORL.mat
  sha256: 393b0161bd07869dae12c54eaf2aeb7593df8879c6acad083fad24d2dd35b141
  urls:
  - https://raw.githubusercontent.com/cshaowang/pic/fff90b395397a3b4f451682691f3000c4cd708a0/Dataset/ORL.mat
