title: Reuters-1200
description: 1,200 news articles in five languages.
credit: 'M.-R. Amini, N. Usunier, C. Goutte; subset: C. Grimal'
papers:
- key: amini2009learning
  authors: Massih R. Amini and Nicolas Usunier and Cyril Goutte
  title: >-
    Learning from multiple partially observed views - an application to multilingual text
    categorization
  venue: Advances in Neural Information Processing Systems
  year: 2009
  volume: '22'
  pages: 28-36
licence: The hosting repository has no licence file.
domain: text
shape: {samples: 1200, features: [2000, 2000, 2000, 2000, 2000], classes: 6}
layout: {views: [data], labels: labels, orientation: rows}
files:
- name: reuters_1200.mat
  sha256: 63c6962cc3eb484e8e1ea2ccdc8997ec2d24022a29d6f6548ee4b7feb4a40553
  urls:
  - https://raw.githubusercontent.com/sckangz/GFSC/bf84040427b91f9f926ad892212106a964476aa7/reuters_1200.mat
