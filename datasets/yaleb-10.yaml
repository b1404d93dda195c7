title: Extended YaleB-10
description: >-
  Three descriptors of 640 images of ten faces from Extended Yale B. It is not the Yale set of 165
  images.
credit: A. Georghiades, P. Belhumeur, D. Kriegman; K.-C. Lee, J. Ho
papers:
- key: georghiades2001few
  authors: A. S. Georghiades and P. N. Belhumeur and D. J. Kriegman
  title: >-
    From few to many: Illumination cone models for face recognition under variable lighting and pose
  venue: IEEE Transactions on Pattern Analysis and Machine Intelligence
  year: 2001
  volume: 23(6)
  pages: 643-660
licence: The hosting repository has no licence file.
domain: images
shape: {samples: 640, features: [1024, 1239, 256], classes: 10}
layout: {views: [X], labels: gt, orientation: columns}
files:
- name: EYaleB10_mtv.mat
  sha256: 83b27d716838cec585fe9c4d8424bcf5900b5d99cf013844ca3a73952128f70e
  urls:
  - https://raw.githubusercontent.com/jyh-learning/MVSC-TLRR/418d095cb32347a8b08f0a8f9979ff4bcf926dd0/EYaleB10_mtv.mat
  - https://raw.githubusercontent.com/bingly/HMRMSC/4909edfa7e4ea0ebb66a4dbff5b320473bc4be64/data/EYaleB10_mtv.mat
