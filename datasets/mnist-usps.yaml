title: MNIST-USPS
description: An MNIST and a USPS image of each digit, both of 28 × 28 pixels.
labels_in_views: >-
  The two views of a sample are different images, which were paired because they have the same
  label. So the pairs themselves give information about the classes.
credit: >-
  Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS); pairing: X. Peng et al. 2019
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
shape: {samples: 5000, features: [784, 784], classes: 10}
layout: {views: [X1, X2], labels: Y, orientation: rows}
files:
- name: MNIST_USPS.mat
  sha256: 0130ae9ce7d395543df841d25e84d99354dcb77993006d390d3c42d4c2e3f056
  urls:
  - https://raw.githubusercontent.com/myliu2048/DSE-FDMC/b78d8506cad427013f1bce9ee13daf5ed6e62241/data/MNIST_USPS.mat
