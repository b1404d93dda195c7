title: MSRC-v1
description: Five descriptors of 210 photographs of seven kinds of object.
credit: J. Winn, A. Criminisi, T. Minka (Microsoft Research Cambridge)
papers:
- key: winn2005object
  authors: J. Winn and A. Criminisi and T. Minka
  title: Object categorization by learned universal visual dictionary
  venue: IEEE International Conference on Computer Vision
  year: 2005
  volume: '2'
  pages: 1800-1807
licence: The hosting repository has no licence file.
domain: images
shape: {samples: 210, features: [24, 576, 512, 256, 254], classes: 7}
layout: {views: [fea], labels: gt, orientation: rows}
files:
- name: MSRC_v1.mat
  sha256: 38d89aa41ae984f0b026f4baa8b5dcb7c569c471e2fb42b73a0f6743398e9103
  urls:
  - https://raw.githubusercontent.com/UeharaSetsuYu/Multi-view-Datasets/03e5a826bd0659e1e5dab71864c81b589fe12f05/MSRC_v1.mat
  - https://raw.githubusercontent.com/youweiliang/Multi-view_Clustering/838536e3118c19782358b2550bbee6119baa90bd/data/MSRC_v1.mat
