title: ALOI-10
description: Four descriptors of photographs of ten objects. It is not ALOI-100.
credit: >-
  J.-M. Geusebroek, G. Burghouts, A. Smeulders (ALOI)
papers:
- key: geusebroek2005amsterdam
  authors: J. M. Geusebroek and G. J. Burghouts and A. W. M. Smeulders
  title: The Amsterdam library of object images
  venue: International Journal of Computer Vision
  year: 2005
  volume: 61(1)
  pages: 103-112
  doi: 10.1023/B:VISI.0000042993.50813.60
licence: The hosting repository has no licence file.
domain: images
shape: {samples: 1079, features: [64, 64, 77, 13], classes: 10}
layout: {views: [X], labels: truth, orientation: columns}
files:
- name: ALOI-1079.mat
  sha256: 1f5e540e0a83a6548cd9a25d99f619189861f737dd60bcbdfffbca9b69b964f1
  urls:
  - https://raw.githubusercontent.com/AllminerLab/Code-for-UIMC-master/c6b06be146850db6b56ee713e0359e6aa73175a6/data/ALOI.mat
