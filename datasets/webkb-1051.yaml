title: WebKB-1051
description: >-
  Two views of 1,051 university web pages. The classes have 230 and 821 pages, so a single cluster
  already has an ACC of 78.1%. The views have 1 and 324 rows of zeros. The file is called WebKB.mat
  at its source, but it is not the file of the card webkb.
credit: 'M. Craven et al. (CMU WebKB); the two views: A. Blum and T. Mitchell 1998 (not confirmed)'
papers:
- key: craven1998learning
  authors: >-
    M. Craven and D. DiPasquo and D. Freitag and A. McCallum and T. Mitchell and K. Nigam and S.
    Slattery
  title: Learning to extract symbolic knowledge from the World Wide Web
  venue: National Conference on Artificial Intelligence (AAAI)
  year: 1998
  pages: 509-516
licence: The hosting repository has no licence file.
domain: text
shape: {samples: 1051, features: [2949, 334], classes: 2}
layout: {views: [X], labels: Y, orientation: rows}
files:
- name: WebKB-1051.mat
  sha256: 172ddd8d02c324290506bcc58b44526b82cc4d5c10eeaa2f0617ff8c2e89e2e3
  urls:
  - https://raw.githubusercontent.com/UeharaSetsuYu/Multi-view-Datasets/03e5a826bd0659e1e5dab71864c81b589fe12f05/WebKB.mat
