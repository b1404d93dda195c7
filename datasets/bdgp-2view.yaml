title: BDGP-2view
description: The three visual views of BDGP side by side, and a view of text.
labels_in_views: 'The text view nearly is the label: 73 of its 79 terms occur in only one class.'
credit: >-
  Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012
papers:
- key: cai2012joint
  authors: Xiao Cai and Hua Wang and Heng Huang and Chris Ding
  title: Joint stage recognition and anatomical annotation of drosophila gene expression patterns
  venue: Bioinformatics
  year: 2012
  volume: 28(12)
  pages: i16-i24
licence: The hosting repository has no licence file.
domain: biology
shape: {samples: 2500, features: [1750, 79], classes: 5}
layout: {views: [data], labels: truth, orientation: columns}
files:
- name: BDGP_2view.mat
  sha256: dd53d29ad7cfd3adf4caf5203f51387b97981d60cd427798acfe1f2481363e11
  urls:
  - https://raw.githubusercontent.com/scutbioinformatics/CELT/3a66b240d7957e7b6dfbe52ba26d0f41f55255a7/BDGP.mat
