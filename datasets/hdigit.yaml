title: Hdigit
description: An MNIST and a USPS image of the same digit, paired by their labels.
labels_in_views: >-
  The two views of a sample are different images, which were paired because they have the same
  label. So the pairs themselves give information about the classes.
credit: >-
  Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS)
papers:
- key: lecun1998gradient
  authors: Yann LeCun and Léon Bottou and Yoshua Bengio and Patrick Haffner
  title: Gradient-based learning applied to document recognition
  venue: Proceedings of the IEEE
  year: 1998
  volume: 86(11)
  pages: 2278-2324
  doi: 10.1109/5.726791
- key: hull1994database
  authors: Jonathan J. Hull
  title: A database for handwritten text recognition research
  venue: IEEE Transactions on Pattern Analysis and Machine Intelligence
  year: 1994
  volume: 16(5)
  pages: 550-554
  doi: 10.1109/34.291440
licence: The hosting repository has no licence file.
domain: images
shape: {samples: 10000, features: [784, 256], classes: 10}
layout: {views: [X], labels: Y, orientation: rows}
files:
- name: Hdigit.mat
  sha256: e1dbd0f77d3050039be50cb81afc9af991e491acc80de7056e23fde0f9d34ce6
  urls:
  - https://raw.githubusercontent.com/ZihanFang11/MultiviewOMix_ACMMM2025/b2796f0694b258dfcb3afbbd69698153756ad11c/data/Hdigit.mat
