title: CCV
description: >-
  Three descriptors of consumer videos in 20 categories. This is not the CCV in the tables of the
  MFLVC paper, whose views have 5,000, 5,000 and 4,000 features. Scores on the two cannot be
  compared.
credit: Y.-G. Jiang et al. (Columbia Consumer Video)
papers:
- key: jiang2011consumer
  authors: Yu-Gang Jiang and Guangnan Ye and Shih-Fu Chang and Daniel Ellis and Alexander
    C. Loui
  title: 'Consumer video understanding: A benchmark database and an evaluation of human and
    machine performance'
  venue: ACM International Conference on Multimedia Retrieval
  year: 2011
  pages: 1-8
licence: The hosting repository has no licence file.
shape: {samples: 6773, features: [20, 20, 20], classes: 20}
layout: {views: [X], labels: Y, orientation: rows}
files:
- name: CCV.mat
  sha256: 1a18848a34c5d6d6f054c24cfbda7a9936ff1ca5060e2b9cc7022a9a8c6a415a
  urls:
  - https://raw.githubusercontent.com/UeharaSetsuYu/Multi-view-Datasets/03e5a826bd0659e1e5dab71864c81b589fe12f05/CCV.mat
