title: WebKB
description: Three views of 203 university web pages.
credit: M. Craven et al. (CMU WebKB); P. Sen et al. (LINQS)
papers:
- key: craven1998learning
  authors: M. Craven and D. DiPasquo and D. Freitag and A. McCallum and T. Mitchell and K.
    Nigam and S. Slattery
  title: Learning to extract symbolic knowledge from the World Wide Web
  venue: National Conference on Artificial Intelligence (AAAI)
  year: 1998
  pages: 509-516
licence: The hosting repository has no licence file.
domain: text
shape: {samples: 203, features: [1703, 230, 230], classes: 4}
layout: {views: [data], labels: truelabel, orientation: columns}
files:
- name: WebKB.mat
  sha256: dda84f719e55a0010635df20c009e899f5dd1893682060762efeecb91cfeb36a
  urls:
  - https://raw.githubusercontent.com/cshaowang/gmc/bceab2fe2c3c9aab0d5bf2dcce2ee255a53560c9/Dataset/WebKB.mat
