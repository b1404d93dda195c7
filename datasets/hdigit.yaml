title: Hdigit
description: An MNIST and a USPS image of the same digit, paired by their labels.
authors: Y. LeCun and C. Cortes and C. Burges and J. Hull
credit: >-
  Y. LeCun, C. Cortes, C. Burges (MNIST); J. Hull (USPS)
licence: The hosting repository has no licence file.
shape: {samples: 10000, features: [784, 256], classes: 10}
layout: {views: [X], labels: Y, orientation: rows}
files:
- name: Hdigit.mat
  sha256: e1dbd0f77d3050039be50cb81afc9af991e491acc80de7056e23fde0f9d34ce6
  urls:
  - https://raw.githubusercontent.com/ZihanFang11/MultiviewOMix_ACMMM2025/b2796f0694b258dfcb3afbbd69698153756ad11c/data/Hdigit.mat
