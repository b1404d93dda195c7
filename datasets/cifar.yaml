title: CIFAR-10
description: >-
  Three batches of 1,000 colour images of 32 × 32 pixels, scaled to [0, 1]. Each row of a PNG file
  is one image. One view.
stand_in: >-
  The AMKC paper draws 300 images per class and names no features; these are the raw pixels of
  3,000 images, 269 to 319 per class.
credit: A. Krizhevsky, V. Nair, G. Hinton; PNG packing from the ConvNetJS demo (A. Karpathy)
papers:
- key: krizhevsky2009learning
  authors: A. Krizhevsky and G. Hinton
  title: Learning multiple layers of features from tiny images
  venue: Technical report
  year: 2009
licence: The hosting repository is under MIT; no separate terms for the data are known.
published_as: cifar
domain: images
shape: {samples: 3000, features: [3072], classes: 10}
reader: cifar
kernels:
  ["linear", "poly:2", "poly:3", "gaussian:1e2", "gaussian:1e4", "gaussian:1e6"]
kernels_stand_in: >-
  The AMKC paper does not say which 6 kernels it built on CIFAR-10; this bank is our choice.
files:
- name: cifar10_batch_0.png
  sha256: 0614720d69293a033786d5fe2924c4e9a9b48874f19ca4627c4662a864ee9f2d
  urls:
  - https://raw.githubusercontent.com/larrabeew/covnetJS/0d2866f3c12431c9044d3f275a588c12dc785926/demo/cifar10/cifar10_batch_0.png
- name: cifar10_batch_1.png
  sha256: 2927e26ea68602e34a7424826b76b7336ce36b8f6bcc2e9fce0c05568ff6b4c1
  urls:
  - https://raw.githubusercontent.com/larrabeew/covnetJS/0d2866f3c12431c9044d3f275a588c12dc785926/demo/cifar10/cifar10_batch_1.png
- name: cifar10_batch_50.png
  sha256: 5cea9e8fb7933540a2236a4bb25c1ed3a8447f345c55ae659143a95a5d8dac5e
  urls:
  - https://raw.githubusercontent.com/larrabeew/covnetJS/0d2866f3c12431c9044d3f275a588c12dc785926/demo/cifar10/cifar10_batch_50.png
- name: cifar10_labels.js
  sha256: f8e4cced3cb4ac08bc842380ad30f904622d1faea630a0c7e1a18bf29e39d845
  urls:
  - https://raw.githubusercontent.com/larrabeew/covnetJS/0d2866f3c12431c9044d3f275a588c12dc785926/demo/cifar10/cifar10_labels.js
