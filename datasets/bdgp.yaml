title: BDGP
description: >-
  Images of Drosophila embryos. The data are complete: the file's MissingStatus marks rows that
  hold values and is not used, and the 201, 1,203 and 1,915 rows of zeros in the three views are
  data. The MIMB paper gives no dimensions to compare with.
credit: Berkeley Drosophila Genome Project; X. Cai, H. Wang, H. Huang, C. Ding 2012
papers:
- key: cai2012joint
  authors: Xiao Cai and Hua Wang and Heng Huang and Chris Ding
  title: Joint stage recognition and anatomical annotation of drosophila gene expression patterns
  venue: Bioinformatics
  year: 2012
  volume: 28(12)
  pages: i16-i24
licence: The hosting repository has no licence file.
published_as: bdgp
domain: biology
shape: {samples: 2500, features: [1000, 500, 250], classes: 5}
layout: {views: [data], labels: truelabel, orientation: columns, mask: none}
files:
- name: BDGP_fea_Per1.mat
  sha256: 6d0ca61feaf7ed05a2e25b07e4dd9edc921438ce70d89b9f63ea782a09a9d996
  urls:
  - https://raw.githubusercontent.com/wangsiwei2010/CVPR22-IMVC-CBG/68eef0ac918b34396335aae43e87400d34ef9236/Incomplete/BDGP_fea_Per1.mat
  - https://raw.githubusercontent.com/wangsiwei2010/IMVC-CBG/68eef0ac918b34396335aae43e87400d34ef9236/Incomplete/BDGP_fea_Per1.mat
  - https://raw.githubusercontent.com/zskong/Multi-view-data/7e06a445cc6867cf1c6574b0d49e461eceac404a/Algorithm/large-scale/18.IMVC-CBG%2822CVPR%29/CVPR22-IMVC-CBG-main/Incomplete/BDGP_fea_Per1.mat
