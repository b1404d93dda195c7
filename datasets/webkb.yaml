title: WebKB
description: Three views of 203 university web pages.
authors: M. Craven and others
credit: M. Craven et al. (CMU WebKB); P. Sen et al. (LINQS)
licence: The hosting repository has no licence file.
shape: {samples: 203, features: [1703, 230, 230], classes: 4}
layout: {views: [data], labels: truelabel, orientation: columns}
files:
- name: WebKB.mat
  sha256: dda84f719e55a0010635df20c009e899f5dd1893682060762efeecb91cfeb36a
  urls:
  - https://raw.githubusercontent.com/cshaowang/gmc/bceab2fe2c3c9aab0d5bf2dcce2ee255a53560c9/Dataset/WebKB.mat
